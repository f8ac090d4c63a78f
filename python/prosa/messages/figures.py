"""Numbers and dates as fillers. The grammar words a stand-in, whose digits are then replaced."""

import datetime
import re
from collections.abc import Callable, Collection, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from operator import itemgetter
from typing import Any, NamedTuple

from prosa.grammar.constants import date_term, number_term, time_term
from prosa.messages.fillers import TEXTS_EACH, Answers, Filler, as_given
from prosa.messages.specs import DATE_STYLES

_STAND_IN = 1234
_MOST_PLACES = 18
_PLAIN = re.compile(r"(-?)([0-9]{1,15})(?:\.([0-9]{0,17}[1-9])?(0{0,18}))?")
_KEPT_BELOW = 10_000
_EXACT = Context(40, ROUND_HALF_UP)
_LEAP_YEAR = 2000
_UTC_NAMES = ("UTC", "Z", "UTC+00:00", "+00:00")


class _Pattern(NamedTuple):
    """`formats` take the whole part, the same in groups, and the decimals."""

    shape: str
    formats: Sequence[str]
    spread: Callable[[list[str]], Sequence[str]]
    rounds_to: Decimal | None


class Numbers:
    """Numbers under one set of specs. See `ordinary_numbers/2` for those that share a stand-in."""

    def __init__(self, answers: Answers, options: str) -> None:
        self._answers, self._options = answers, options
        self._small: dict[int, Filler] = answers.shelf("small numbers", options)
        self._patterns: dict[tuple[str, int, int], _Pattern] = answers.shelf("numbers", options)
        ordinary: Any = answers.reply("figures", "ordinary_numbers", f"[{options}]")
        self._least, self._round, self._thousands, self._point = ordinary

    def whole(self, number: int, _: object = None) -> Filler:
        if abs(number) >= _KEPT_BELOW:
            return self.filler(number) if number.bit_length() < 64 else self._asked(number)
        return self._small.get(number) or self._answers.keep(
            self._small, number, self.filler(number)
        )

    def filler(self, number: Any) -> Filler:
        """A Decimal keeps its last zeros, unless a spec settles its decimals."""
        if not (plain := _PLAIN.fullmatch(str(number))):
            return self._asked(number)
        sign, whole, needed, zeros = plain.groups("")
        if (size := int(whole)) < self._least or not size % self._round:
            return self._asked(number)
        kind = (
            sign,
            len(needed),
            min(len(needed + zeros), _MOST_PLACES) if isinstance(number, Decimal) else 0,
        )
        shape, formats, spread, rounds_to = self._patterns.get(kind) or self._pattern(*kind)
        if rounds_to is not None:
            return self.filler(Decimal(str(number)).quantize(rounds_to, context=_EXACT))
        grouped = f"{size:,}".replace(",", self._thousands) if size > 999 else whole
        if len(formats) == 1:
            return Filler(shape, (formats[0].format(whole, grouped, needed),) * TEXTS_EACH)
        return Filler(shape, spread([each.format(whole, grouped, needed) for each in formats]))

    def _asked(self, number: Any) -> Filler:
        term = number_term(number)
        places = -int(number.as_tuple().exponent) if isinstance(number, Decimal) else 0
        places = min(max(places, 0), _MOST_PLACES)
        return self._answers.filler(f"number({term},{places})", self._options)

    def _pattern(self, sign: str, needed: int, places: int) -> _Pattern:
        sample = number_term(Decimal(f"{sign}{_STAND_IN}.{'1' * needed}"))
        filler = self._answers.filler(f"number({sample},{places})", self._options)
        grouped = f"{_STAND_IN:,}".replace(",", self._thousands)
        digits = f"({_STAND_IN}|{re.escape(grouped)})(?:{re.escape(self._point)}(1+))?"
        formats, rounds_to = [], None
        for text in filler.texts:
            before, whole, decimals, after = re.split(digits, _escaped(text), maxsplit=1)
            if len(decimals or "") < needed:
                rounds_to = Decimal(1).scaleb(-len(decimals or ""))
            fraction = f"{self._point}{{2}}" if decimals else ""
            formats.append(f"{before}{{{int(whole == grouped)}}}{fraction}{after}")
        distinct = list(dict.fromkeys(formats))
        spread = itemgetter(*map(distinct.index, formats))
        pattern = _Pattern(filler.shape, distinct, spread, rounds_to)
        return self._answers.keep(self._patterns, (sign, needed, places), pattern)


def _escaped(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


class Moments:
    """Dates, times and durations under one set of specs."""

    def __init__(
        self, answers: Answers, options: str, specs: Collection[str], zone: datetime.tzinfo | None
    ) -> None:
        self._answers, self._options, self._zone = answers, options, zone
        self._days: dict[datetime.date, Filler] = answers.shelf("dates", options)
        self._shows_weekday = "weekday" in specs or "full" in specs
        has_style, self.shows_time = any(each in specs for each in DATE_STYLES), "time" in specs
        self.shows_day = has_style or not self.shows_time
        self._unstated = not (has_style or self.shows_time)

    def day(self, day: datetime.date, _: object = None) -> Filler:
        return self._days.get(day) or self._answers.keep(self._days, day, self._new_day(day))

    def _new_day(self, day: datetime.date) -> Filler:
        if self._shows_weekday or day.year < 1000 or day.year == _LEAP_YEAR:
            return self._answers.filler(f"date({date_term(day)})", self._options)
        stand_in = self.day(day.replace(year=_LEAP_YEAR))
        return as_given(stand_in.shape, stand_in.texts[0].replace(str(_LEAP_YEAR), str(day.year)))

    def time(self, time: datetime.time | datetime.datetime, _: object = None) -> Filler:
        return _with_zone(self._answers.filler(f"time({time_term(time)})", ""), time)

    def instant(self, instant: datetime.datetime, _: object = None) -> Filler:
        """Midnight alone is how databases and spreadsheets hold a day."""
        instant = self._local(instant)
        if not self.shows_day:
            return self.time(instant)
        filler = self.day(instant.date())
        if self.shows_time or (self._unstated and (instant.hour or instant.minute)):
            hour = self._answers.filler(f"hour({time_term(instant)})", "")
            filler = as_given(filler.shape, f"{filler.texts[0]} {hour.texts[0]}")
        return _with_zone(filler, instant)

    def duration(self, length: datetime.timedelta, _: object = None) -> Filler:
        seconds = length.total_seconds()
        term = number_term(round(seconds) if abs(seconds) >= 1 else seconds)
        return self._answers.filler(f"seconds({term})", self._options)

    def relative(
        self, then: datetime.date | datetime.timedelta, now: datetime.date | None
    ) -> Filler:
        """How long before `now` it was. A length of time is counted back from then."""
        now = now or datetime.datetime.now(self._zone).astimezone(self._zone)
        if isinstance(then, datetime.timedelta):
            if not isinstance(now, datetime.datetime):
                now = datetime.datetime.combine(now, datetime.time())
            then = now - then
        seconds: int | str = "none"
        if isinstance(then, datetime.datetime) and isinstance(now, datetime.datetime):
            now = self._local(now)
            if then.tzinfo and now.tzinfo:
                then = then.astimezone(now.tzinfo)
            else:
                then, now = self._local(then).replace(tzinfo=None), now.replace(tzinfo=None)
            seconds = int((now - then).total_seconds() / 60) * 60
        days = (self._local(d) if isinstance(d, datetime.datetime) else d for d in (then, now))
        return self._answers.filler(
            f"ago({seconds},{','.join(map(date_term, days))})", self._options
        )

    def _local(self, instant: datetime.datetime) -> datetime.datetime:
        return instant.astimezone(self._zone) if self._zone and instant.tzinfo else instant


def _with_zone(filler: Filler, moment: datetime.time | datetime.datetime) -> Filler:
    """UTC is nobody's local time, and is often another day."""
    if moment.tzname() not in _UTC_NAMES:
        return filler
    return as_given(filler.shape, f"{filler.texts[0]} (UTC)")
