"""Excel's number formats, as far as they say what a number is: a date, a code or an amount."""

import datetime
import operator
import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import lru_cache, partial

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils.datetime import from_excel

from prosa.tables.workbooks import parts

_TOKEN = re.compile(r'"(?P<text>[^"]*)"|\\(?P<sign>.)|\[\$(?P<unit>[^]-]*)[^]]*]|\[[^]]*]|[_*].|.')
_CONDITION = re.compile(r"\[([<>]=?|=)(-?[\d.]+)]")
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_DIGIT, _ZERO = "\1", "\0"
_PLACES = {"0": _ZERO, "#": _DIGIT, "?": _DIGIT, ",": ""}
_DOLLAR = re.compile(r"\[\$\$-(0*409|en-US)]")
# These show the currency of whoever opens the workbook, so they state none.
_LOCAL_CURRENCY = {5, 6, 7, 8, 42, 44}


def reader_for(
    codes: Mapping[str, str], key: str, epoch: datetime.datetime
) -> Callable[[str], object]:
    """Return what turns a saved number into a cell, for the format with this key."""
    built_in = "" if int(key) in _LOCAL_CURRENCY else BUILTIN_FORMATS.get(int(key), "")
    code = _DOLLAR.sub("[$USD]", codes.get(key, built_in))
    if is_timedelta_format(code):
        return lambda saved: parts.clock(float(saved) * 86_400)
    if is_date_format(code):
        return lru_cache(4096)(partial(_moment, "h" in re.sub(r"\[.*?]", "", code.lower()), epoch))
    sections = _sections(code)
    if all(not mask.strip(f"{_DIGIT}@") or mask == _ZERO for _, mask in sections):
        return parts.number
    return partial(_number, sections)


def _moment(shows_hours: bool, epoch: datetime.datetime, saved: str) -> object:
    if 0 <= (days := float(saved)) < 1:
        return parts.clock(days * 86_400)
    try:
        moment = from_excel(days, epoch)
    except (OverflowError, ValueError):  # A number that was given a date's format by mistake.
        return parts.number(saved)
    assert isinstance(moment, datetime.datetime)
    return moment if shows_hours or moment.time() != datetime.time.min else moment.date()


def _sections(code: str) -> list[tuple[re.Match[str] | None, str]]:
    """The parts between semicolons, each with its condition, and with marks where digits go."""
    sections: list[list[re.Match[str]]] = [[]]
    for token in _TOKEN.finditer(re.sub("(?i)general", "#", code)):
        if token[0] == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return [(_CONDITION.search("".join(t[0] for t in each)), _mask(each)) for each in sections]


def _mask(tokens: list[re.Match[str]]) -> str:
    """A format with decimals shows no code, so only what stands around its digits is kept."""
    bare = "".join(token[0] for token in tokens if len(token[0]) == 1)
    # In Brazil, a mask that is typed as 000.000.000-00 is saved with commas.
    places = _PLACES | ({",": "."} if bare.startswith("00") and "." not in bare else {})
    mask = "".join(
        places.get(token[0], token[0])
        if len(token[0]) == 1
        else token[token.lastgroup or "text"] or ""
        for token in tokens
    )
    if "%" in mask and "%" not in bare:  # The sign is only written, and does not scale the number.
        mask = mask.replace("%", "")
    has_decimals = bare.count(".") == 1 or re.search(r"[Ee][-+]|\?/", bare)
    return (
        re.sub(f"(?s)[{_ZERO}{_DIGIT}].*[{_ZERO}{_DIGIT}]\\.?", _DIGIT, mask)
        if has_decimals
        else mask
    )


def _number(sections: list[tuple[re.Match[str] | None, str]], saved: str) -> object:
    value = parts.number(saved)
    for condition, mask in sections:
        if not condition or _TESTS.get(condition[1], operator.eq)(value, Decimal(condition[2])):
            return parts.as_shown(value, _filled(mask, str(value) if type(value) is int else "1"))
    return value


def masked(picture: str, digits: str) -> str:
    """Digits in a plain picture, such as `00000-000`."""
    return _filled(picture.replace("0", _ZERO).replace("#", _DIGIT), digits)


def _filled(mask: str, digits: str) -> str:
    """Digits fill the places from the right, and the first place takes all that are left."""
    shown, left = [], mask.count(_ZERO) + mask.count(_DIGIT)
    for mark in reversed(mask):
        if mark in (_ZERO, _DIGIT):
            left -= 1
            taken, digits = (digits[-1:], digits[:-1]) if left else (digits, "")
            mark = taken or "0" * (mark == _ZERO)
        shown.append(mark)
    return "".join(reversed(shown))
