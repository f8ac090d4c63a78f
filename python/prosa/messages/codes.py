"""CPF, CNPJ, CEP and telephone numbers, with their usual punctuation."""

import re
from collections.abc import Collection

from prosa.errors import ProsaError

_MASKS = {"cpf": "###.###.###-##", "cnpj": "##.###.###/####-##", "cep": "#####-###"}
_CHARACTERS = {"cpf": r"[0-9*]{11}", "cnpj": r"[0-9A-Z*]{12}[0-9*]{2}", "cep": r"[0-9]{8}"}
_TOP_WEIGHTS = {"cpf": 11, "cnpj": 9}
_PHONES = [
    (r"(0[3589]00)(\d{3})(\d{3,4})", r"\1 \2 \3"),
    (r"0?([1-9]{2})(9?\d{4})(\d{4})", r"(\1) \2-\3"),
    (r"\+?55([1-9]{2})(9?\d{4})(\d{4})", r"+55 (\1) \2-\3"),
    (r"(9?[2-9]\d{3})(\d{4})", r"\1-\2"),
    (r"\d{3,5}", r"\g<0>"),
]
_PUNCTUATION = re.compile(r"[\s./()\-–]")

CODES = (*_MASKS, "phone")


def masked(text: str, kinds: Collection[str]) -> str:
    """Return a code in the mask of the first of some kinds that it fits."""
    bare = _PUNCTUATION.sub("", text).upper()
    if "phone" in kinds:
        return _phone(text, bare)
    fitting = [(kind, bare) for kind in kinds if re.fullmatch(_CHARACTERS[kind], bare)]
    if bare.isascii() and bare.isdigit():  # A spreadsheet drops the zeros at the start.
        padded = ((kind, bare.zfill(_MASKS[kind].count("#"))) for kind in kinds)
        checked = [(kind, code) for kind, code in padded if _checks(kind, code)]
        fitting = [each for each in fitting if each in checked] or checked or fitting
    if not fitting:
        usual = " or ".join(_MASKS[kind].replace("#", "0") for kind in kinds)
        raise ProsaError(f"it is no {' or '.join(kinds).upper().replace('OR', 'or')}, like {usual}")
    kind, code = fitting[0]
    return _MASKS[kind].replace("#", "{}").format(*code)


def _checks(kind: str, code: str) -> bool:
    """Whether a code is one that could be issued. No CEP opens with two zeros."""
    if len(code) != _MASKS[kind].count("#") or not code.strip("0"):
        return False
    if kind == "cep":
        return not code.startswith("00")
    cycle = _TOP_WEIGHTS[kind] - 1
    for end in (-2, -1):
        total = sum(int(digit) * (2 + at % cycle) for at, digit in enumerate(reversed(code[:end])))
        if int(code[end]) != total * 10 % 11 % 10:
            return False
    return True


def _phone(text: str, bare: str) -> str:
    for pattern, mask in _PHONES:
        if match := re.fullmatch(pattern, bare, re.ASCII):
            return match.expand(mask)
    if re.fullmatch(r"\+(?!55)[0-9]{7,15}", bare):  # Each country has a mask of its own.
        return text
    raise ProsaError("it is no telephone number, like (11) 91234-5678")
