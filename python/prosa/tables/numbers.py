"""Numbers in cells, in Brazilian (1.234,50) or international (1,234.50) notation, read exactly."""

import re
import unicodedata
from decimal import Decimal
from typing import Literal, NamedTuple, get_args

from prosa.errors import ProsaError
from prosa.grammar.constants import shown
from prosa.tables.cells import wrong_type

Notation = Literal["brazilian", "international"]
NOTATIONS: tuple[Notation, ...] = get_args(Notation)

_MAX_LENGTH = 100
_DRESSED = re.compile(
    r"(?P<sign>[-+]?) ?(?P<currency>R\$)? ?(?P<inner_sign>-?) ?"
    r"(?P<digits>[0-9.,](?:[0-9., ]*[0-9])?)(?P<exponent>E[-+]?[0-9]{1,3})? ?"
    r"(?P<percent>%)?(?P<last_sign>-?)",
    re.IGNORECASE,
)
_BRACKETED = re.compile(r"(R\$ ?)?\((.*)\)")
_ACCOUNTING_ZERO = re.compile(r"R\$ ?-")
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")
_DIGITS: dict[Notation, re.Pattern[str]] = {
    "brazilian": re.compile(r"([0-9]*|[1-9][0-9]{0,2}(?:[. ][0-9]{3})+)(?:,([0-9]+))?"),
    "international": re.compile(r"([0-9]*|[1-9][0-9]{0,2}(?:[, ][0-9]{3})+)(?:\.([0-9]+))?"),
}
_REMEDY = "say which with --numbers brazilian (1.234,50) or --numbers international (1,234.50)"


class _Written(NamedTuple):
    readings: dict[Notation, Decimal]
    unit: str | None


class NumberReader:
    """Reads the numbers of one table, and remembers their notation so as to notice a mixture.

    A stated notation settles the numbers that can be read both ways, such as 1.500.
    """

    def __init__(self, notation: Notation | None = None) -> None:
        if notation not in (None, *NOTATIONS):
            raise ProsaError(f"unknown notation {notation!r}; use {' or '.join(NOTATIONS)}")
        self._stated = notation
        self._examples: dict[Notation, str] = {}

    def survey(self, text: str, row: int) -> None:
        """Take note of a cell ahead of its turn, so that the rows before it are not misread."""
        readings = _parse(text).readings
        if len(readings) == 1:
            self._note(next(iter(readings)), text, row)

    def read(
        self, text: str, row: int, *, comma_separated: bool = False, unit: str | None = None
    ) -> Decimal:
        """The number in a cell. `unit` is "R$" or "%" where the other would be a mistake."""
        readings, written_unit = _parse(text)
        if not readings:
            raise wrong_type(text, "a number", "write one like 12,50 or 12.50")
        check_unit(text, written_unit, unit)
        if len(readings) == 1:
            [(notation, number)] = readings.items()
            if not self._stated:
                self._note(notation, text, row)
                self._check_mixture(notation, text)
            return number
        brazilian, international = readings["brazilian"], readings["international"]
        if brazilian == international or self._stated:
            return readings[self._stated or "brazilian"]
        if example := self._examples.get("international"):
            cause = f"the table also has {example}"
        elif comma_separated and not (written_unit == "R$" and "." in text):
            cause = "the file is comma-separated"
        else:
            self._note("brazilian", text, row)
            return brazilian
        small, large = sorted(readings.values(), key=abs)
        raise ProsaError(
            f"{shown(text)} is ambiguous: it can be {large:f} or the decimal {small:f}, "
            f"since {cause}; {_REMEDY}"
        )

    def _note(self, notation: Notation, text: str, row: int) -> None:
        if notation not in self._examples:
            self._examples[notation] = f"{shown(text)} in row {row}"

    def _check_mixture(self, notation: Notation, text: str) -> None:
        first, example = next(iter(self._examples.items()))
        if first != notation:
            raise ProsaError(
                f"the table mixes number notations: {shown(text)} here, but {example}; {_REMEDY}"
            )


def check_unit(text: str, written: str | None, needed: str | None) -> None:
    """Refuse a percentage where money is needed, or the other way round."""
    if written and needed and written != needed:
        raise ProsaError(f"{shown(text)} is in {written}, where {needed} is needed")


def _parse(text: str) -> _Written:
    """What a text means in each notation that allows it."""
    if len(text) > _MAX_LENGTH:
        return _Written({}, None)
    if not text.isascii():
        text = "".join(map(_plain_character, text.translate(_DASHES)))
    text = " ".join(text.split())
    if _ACCOUNTING_ZERO.fullmatch(text):
        text = "R$ 0"
    elif bracketed := _BRACKETED.fullmatch(text):
        text = f"-{bracketed[1] or ''}{bracketed[2]}"
    match = _DRESSED.fullmatch(text)
    if not match or (match["currency"] and match["percent"]):
        return _Written({}, None)
    sign = match["sign"] + match["inner_sign"] + match["last_sign"]
    readings = {}
    for notation, pattern in _DIGITS.items():
        if len(sign) < 2 and (digits := pattern.fullmatch(match["digits"])):
            whole = re.sub(r"\D", "", digits[1])
            if match["exponent"] and whole != digits[1]:
                continue  # The point in 1.275E+01 does not group thousands.
            readings[notation] = Decimal(
                f"{sign}{whole}.{digits[2] or ''}{match['exponent'] or ''}"
            )
    return _Written(readings, "R$" if match["currency"] else match["percent"])


def _plain_character(character: str) -> str:
    """Full-width digits and marks become ASCII; NFKC would also turn 5² into 52."""
    wide = unicodedata.east_asian_width(character) == "F"
    return unicodedata.normalize("NFKC", character) if wide else character
