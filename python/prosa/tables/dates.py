"""Dates and times in cells: ISO, or as Brazilians write them."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import date, time
from functools import cache, lru_cache
from typing import Literal, get_args

from prosa.errors import ProsaError
from prosa.grammar import Grammar
from prosa.grammar.constants import shown
from prosa.tables.cells import WrongTypeError, wrong_type
from prosa.tables.columns import column_key

DateOrder = Literal["day-first", "month-first"]
DATE_ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)

_CLOCK = r"(?P<hour>\d\d?) ?(?:h|(?:h ?|:)(?P<minute>\d\d)(?:min|h|:\d\d(?:[.,]\d+)?)?)"
_ZONE = r" ?(?:Z|[-+]\d\d(?::?\d\d)?)?"
_DAYS = (
    r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
    r"(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark)(?P<year>\d{4}|\d\d)",
    r"(?:[^\d,]+, )?(?P<day>\d\d?)[º°]?(?: de |[-/. ])(?P<name>[^\W\d]{3,})\.?(?: de |[-/. ])"
    r"(?P<year>\d{4}|\d\d)",
)
# Only a date in ISO takes a zone. After any other, 08:00-12:00 is a span of hours.
_DATES = [
    re.compile(f"{day}(?:(?:T|,? (?:às )?){_CLOCK}{_ZONE * (day == _DAYS[0])})?", re.IGNORECASE)
    for day in _DAYS
]
_TIMES = [re.compile(_CLOCK, re.IGNORECASE), *_DATES]
_CACHED_DATES = 16384
_LAST_SHORT_YEAR = 49  # As in a spreadsheet, 49 is 2049 and 50 is 1950.
_REMEDY = "say which with --dates day-first (30/5/2026) or --dates month-first (5/30/2026)"


def read_date(text: str, stated: DateOrder | None = None, evidence: Mapping[str, str] = {}) -> date:
    """The date in `2026-03-10`, `10/03/26` or `10 de março de 2026`, with or without a time.

    The day is first, unless stated. One that the `evidence` of its table puts in doubt is refused.
    """
    readings, order = _readings(text), stated or "day-first"
    if readings is None:
        raise wrong_type(text, "a date", "write one like 25/03/2026 or 2026-03-25")
    if not readings:
        usage = "write day/month/year or year-month-day"
        raise WrongTypeError(f"{shown(text)} is not in the calendar; {usage}")
    if order not in readings:
        [other] = readings
        remedy = f"write it {order}, or if all the dates are so, add --dates {other}"
        raise ProsaError(f"{shown(text)} can only be read {other}; {remedy}")
    if "month-first" in evidence and not stated and len(orders(text)) > 1:
        cause = f"the table also has {evidence['month-first']}, which is month-first"
        raise ProsaError(f"{shown(text)} is ambiguous, since {cause}; {_REMEDY}")
    return readings[order]


@lru_cache(maxsize=_CACHED_DATES)
def orders(text: str) -> Collection[str]:
    """The order that a cell shows, or both if it differs between them."""
    readings = _readings(text) or {}
    return readings if len(set(readings.values())) == len(readings) else ()


@lru_cache(maxsize=_CACHED_DATES)
def _readings(text: str) -> dict[DateOrder, date] | None:
    """What a text means in each order that allows it, or None if it has not the shape of a date."""
    match = _first_match(_DATES, text)
    if not match:
        return None
    parts, year = match.groupdict(), int(match["year"])
    if len(match["year"]) == 2:
        year += 2000 if year <= _LAST_SHORT_YEAR else 1900
    if "first" in parts:
        ways = [(parts["second"], parts["first"]), (parts["first"], parts["second"])]
    elif month := parts.get("month") or _months().get(column_key(parts["name"])):
        ways = [(month, parts["day"])] * 2
    else:
        return None
    readings = {}
    for order, (month, day) in zip(DATE_ORDERS, ways, strict=True):
        with suppress(ValueError):
            readings[order] = date(year, int(month), int(day))
    return readings


@cache
def _months() -> dict[str, int]:
    """The number of each month, by its name and by its abbreviations."""
    names = {column_key(m): n for n, m in Grammar().call("values/calendar", "month_names")}
    return {name[:end]: number for name, number in names.items() for end in range(3, len(name) + 1)}


def read_time(text: str) -> time:
    """The hour and minute in `15:30`, `15h30` or `15h`, with or without a date before it."""
    match = _first_match(_TIMES, text)
    if match and match["hour"]:
        hour, minute = int(match["hour"]), int(match["minute"] or 0)
        if hour < 24 and minute < 60:
            return time(hour, minute)
    raise wrong_type(text, "a time of day", "write one like 15:30 or 15h30")


def _first_match(patterns: list[re.Pattern[str]], text: str) -> re.Match[str] | None:
    text = " ".join(text.split())
    return next(filter(None, (pattern.fullmatch(text) for pattern in patterns)), None)
