"""What both kinds of workbook are made of."""

import datetime
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import IO, Any, NamedTuple

from lxml import etree

from prosa.tables.units import Amount, unit_in

MAX_ROWS, MAX_COLUMNS = 1 << 20, 1 << 14

_SHOWN = re.compile(r"(\D*)(\d(?:.*\d)?)(\D*)")
# Two groups of digits after dots may be an identity card. As text, they still read as a number.
_QUANTITY = re.compile(r"0|[1-9]\d*|[1-9]\d{0,2}([,\s]\d{3})+|[\d.,\s]*[.,]\d{1,2}|[\d.,]+E.*")
_FRACTION = re.compile(r"\d+[.,]\d+")

Line = tuple[int, list[object], bool, Mapping[int, int]]
"""Its number, its cells, whether it is hidden, and by column the last line of each merged cell."""


class Tab(NamedTuple):
    name: str
    visible: bool
    lines: Iterator[Line]


def elements(stream: IO[bytes], *tags: str) -> Iterator[Any]:
    """Each element with one of some tags, which is dropped after its turn to keep memory level."""
    for _, element in etree.iterparse(stream, tag=tags, resolve_entities=False):
        yield element
        element.clear()
        while element.getprevious() is not None:
            del element.getparent()[0]


def number(saved: str) -> int | Decimal:
    """A number to the 15 digits that a spreadsheet keeps."""
    if len(saved) < 16 and saved.isdecimal():
        return int(saved)
    digits = f"{float(saved):.15g}"
    if "." in digits and "e" not in digits:
        return Decimal(digits)
    exact = Decimal(f"{Decimal(digits):f}")
    return int(exact) if exact.is_finite() and exact == int(exact) else exact


def as_shown(value: int | Decimal, shown: str, unit: str | None = None) -> object:
    """A code, such as 01310-100 or PED-0042, is the text that is shown. A quantity has its unit."""
    if not unit and shown.isdecimal() and shown[0] != "0":
        return value
    before, digits, after = (
        match.groups() if (match := _SHOWN.fullmatch(shown)) else (shown, "0", "")
    )
    if unit := unit or unit_in(before) or unit_in(after):
        scaled = f"{Decimal(value).scaleb(2):f}" if unit == "%" else value
        return Amount(scaled, unit)
    is_number = _QUANTITY.fullmatch(digits) or _FRACTION.fullmatch(digits)
    has_affix = any(map(str.isalpha, before)) or re.match(r"[-/]\w", after)
    is_code = match and type(value) is int and value >= 0 and (has_affix or not is_number)
    return shown.strip() if is_code else value


def clock(seconds: float) -> object:
    """A time of day is stored as a duration. Any other stays as it is shown, such as 36:15."""
    if 0 <= round(seconds) < 86_400:
        return (datetime.datetime.min + datetime.timedelta(seconds=round(seconds))).time()
    return "-" * (seconds < 0) + "{}:{:02}".format(*divmod(round(abs(seconds) / 60), 60))
