"""Numbers in cells, in Brazilian (1.234,50) or international (1,234.50) notation, read exactly."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Literal, get_args

from prosa.errors import ProsaError
from prosa.grammar.constants import shown
from prosa.tables.cells import wrong_type
from prosa.tables.units import Amount, is_currency, unit_named

Notation = Literal["brazilian", "international"]
NOTATIONS: tuple[Notation, ...] = get_args(Notation)

_MAX_LENGTH = 100
_COMMONEST = re.compile(r"(R\$[ \xa0]?)?([0-9]+|[1-9][0-9]{0,2}(?:\.[0-9]{3})+),([0-9]{1,2})")
_CURRENCY = r"[A-Z]{0,2}[$€£¥₹]|[A-Z]{3}"
_DRESSED = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<before>{_CURRENCY})? ?(?P<inner_sign>-?) ?"
    r"(?P<digits>[0-9.,](?:[0-9., ]*[0-9])?)(?P<exponent>E[-+]?[0-9]{1,3})? ?"
    rf"(?P<after>%|{_CURRENCY})?(?P<last_sign>-?)",
    re.IGNORECASE,
)
_BRACKETED = re.compile(rf"((?:{_CURRENCY}) ?)?\((.*)\)")
_ACCOUNTING_ZERO = re.compile(r"([A-Z]{0,2}[$€£]) ?-")
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")
_DIGITS: dict[Notation, re.Pattern[str]] = {
    "brazilian": re.compile(r"([0-9]*|[1-9][0-9]{0,2}(?:[. ][0-9]{3})+)(?:,([0-9]+))?"),
    "international": re.compile(r"([0-9]*|[1-9][0-9]{0,2}(?:[, ][0-9]{3})+)(?:\.([0-9]+))?"),
}
_REMEDY = "say which with --numbers brazilian (1.234,50) or --numbers international (1,234.50)"


def read_number(
    text: str,
    stated: Notation | None = None,
    evidence: Mapping[str, str] = {},
    comma_separated: bool = False,
) -> Decimal:
    """The number in a cell, as an `Amount` if it has a currency or is a percentage.

    A stated notation settles a number such as 1.500. Without one, it is Brazilian, unless the
    `evidence` of its table casts doubt on that. A decimal point is refused in a Brazilian table.
    """
    found = readings(text)
    if not found:
        raise wrong_type(text, "a number", "write one like 12,50 or 12.50")
    if len(found) == 1:
        [(notation, number)] = found.items()
        if notation == "international" and not stated:
            first = next((each for each in evidence if each in NOTATIONS), notation)
            if first != notation:
                mixture = f"{shown(text)} here, but {evidence[first]}"
                raise ProsaError(f"the table mixes number notations: {mixture}; {_REMEDY}")
        return number
    brazilian, international = found.values()
    if brazilian == international or stated:
        return found[stated or "brazilian"]
    if example := evidence.get("international"):
        cause = f"the table also has {example}"
    elif comma_separated and not (getattr(brazilian, "unit", "") == "BRL" and "." in text):
        cause = "the file is comma-separated"
    else:
        return brazilian
    small, large = sorted(found.values(), key=abs)
    raise ProsaError(
        f"{shown(text)} is ambiguous: it can be {large:f} or the decimal {small:f}, "
        f"since {cause}; {_REMEDY}"
    )


def notations(text: str) -> Collection[str]:
    """The notation that a cell shows, or both if it differs between them."""
    if "," not in text and "." not in text:
        return ()
    found = readings(text)
    return found if len(found) < 2 or found["brazilian"] != found["international"] else ()


@lru_cache(maxsize=16384)
def readings(text: str) -> dict[Notation, Decimal]:
    """What a text means in each notation that allows it."""
    if len(text) > _MAX_LENGTH:
        return {}
    if text.isascii() and text.isdecimal():
        return dict.fromkeys(NOTATIONS, Decimal(text))
    if match := _COMMONEST.fullmatch(text):
        plain = f"{match[2].replace('.', '')}.{match[3]}"
        return {"brazilian": Amount(plain, "BRL") if match[1] else Decimal(plain)}
    if not text.isascii():
        text = "".join(map(_plain_character, text.translate(_DASHES)))
    text = " ".join(text.split())
    if zero := _ACCOUNTING_ZERO.fullmatch(text):
        text = f"{zero[1]} 0"
    elif bracketed := _BRACKETED.fullmatch(text):
        text = f"-{bracketed[1] or ''}{bracketed[2]}"
    match = _DRESSED.fullmatch(text)
    if not match or (match["before"] and match["after"]):
        return {}
    mark = match["before"] or match["after"]
    unit = mark and unit_named(mark)
    if mark and unit != "%" and not is_currency(unit):
        return {}
    sign = match["sign"] + match["inner_sign"] + match["last_sign"]
    found: dict[Notation, Decimal] = {}
    for notation, pattern in _DIGITS.items():
        if len(sign) < 2 and (digits := pattern.fullmatch(match["digits"])):
            whole = re.sub(r"\D", "", digits[1])
            if match["exponent"] and whole != digits[1]:
                continue  # The point in 1.275E+01 does not group thousands.
            plain = f"{sign}{whole}.{digits[2] or ''}{match['exponent'] or ''}"
            found[notation] = Amount(plain, unit) if unit else Decimal(plain)
    return found


def _plain_character(character: str) -> str:
    """Full-width digits and marks become ASCII; NFKC would also turn 5² into 52."""
    wide = unicodedata.east_asian_width(character) == "F"
    return unicodedata.normalize("NFKC", character) if wide else character
