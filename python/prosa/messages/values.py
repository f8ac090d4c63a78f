"""Python's values, and the cells of tables, as the fillers of a field."""

import datetime
import math
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from prosa.caching import cached_property
from prosa.errors import ProsaError
from prosa.grammar import constants
from prosa.grammar.constants import text_term
from prosa.inputs.rows import is_empty
from prosa.messages import phrases
from prosa.messages.codes import CODES, masked
from prosa.messages.figures import Moments, Numbers
from prosa.messages.fillers import (
    EMPTY,
    MEMBER_STRIDE,
    VERBATIM,
    Filler,
    answers_of,
    as_given,
)
from prosa.messages.markup import Markup
from prosa.messages.notation import Path
from prosa.messages.slots import Slot
from prosa.messages.texts import Texts, titled
from prosa.realiser import Realiser
from prosa.tables import Amount, Row, Table, cell_text, read_time
from prosa.tables.numbers import readings
from prosa.tables.units import column_unit, is_currency

MAX_VALUE_LENGTH = 100_000

_NUMERAL = re.compile(r"-?[0-9][0-9.,]{0,24}")
_KEPT_NUMERAL = re.compile(r"-?(0[0-9].*|[0-9]{1,3}[.,][0-9]{3})")
_ZONED = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*(Z|[-+]\d\d(:?\d\d)?)")
NO_TABLE = Table(())

Way = Callable[[Any, Row], Filler]


@dataclass(frozen=True, slots=True)
class Verbatim:
    """Text that is printed as it is, even if it is empty, whatever its field's specs."""

    text: str


@dataclass(frozen=True, slots=True)
class Counted:
    """Text that is printed as it is, and that words agree with as they would with `number`."""

    text: str
    number: Any


class Source(NamedTuple):
    """Where values come from. `columns` has the column of each name that is spelt otherwise."""

    realiser: Realiser
    zone: datetime.tzinfo | None
    table: Table | None = None
    columns: Mapping[str, str] = {}


class Writer:
    """Writes the values of a field under some options. What a value is outranks a role."""

    def __init__(self, slot: Slot, source: Source, options: str, column: str) -> None:
        self._slot, self._source, self._options, self._column = slot, source, options, column
        self._spec, self._answers = slot.spec, answers_of(source.realiser)
        self._table = source.table or NO_TABLE
        self._cleaned = cell_text if source.table else str.strip
        self._codes = [name for name in slot.spec.options if name in CODES]
        self._is_titled = "title" in slot.spec.options
        self._texts = Texts(self._answers, options, slot.spec.role == "place")
        self._stated = self._stated_way()
        self._takes_durations = (
            slot.spec.holds in ("any", "number") or "duration" in slot.spec.options
        )
        self.ways = self._ways()

    def _stated_way(self) -> Way | None:
        """The one way for any value, where the specs say what it must be."""
        if self._codes:
            return self._code
        if self._spec.holds in ("date", "time", "relative"):
            return self._moment
        return self._number if self._spec.holds in ("number", "amount", "ordinal") else None

    def _ways(self) -> dict[type, Way]:
        if stated := self._stated:
            ways = dict.fromkeys((str, int, float, Decimal, datetime.date), stated)
            has_unit = column_unit(self._column) or "duration" in self._spec.options
            if stated == self._number and not has_unit:
                ways |= {int: self._numbers.whole, float: self._fraction, Decimal: self._fraction}
            if self._spec.holds == "date" and "time" not in self._spec.options:
                ways[datetime.date] = self._moments.day
            return ways
        is_label = self._spec.role == "label"
        return {
            str: self._label if is_label else self._text,
            int: self._label if is_label or self._spec.role == "date" else self._numbers.whole,
            float: self._fraction,
            Decimal: self._fraction,
            datetime.date: self._moments.day,
        }

    @cached_property
    def _numbers(self) -> Numbers:
        return Numbers(self._answers, self._options)

    @cached_property
    def _kept_numbers(self) -> Numbers:
        return Numbers(self._answers, "kept,count" if self._spec.role == "count" else "kept")

    @cached_property
    def _moments(self) -> Moments:
        return Moments(self._answers, self._options, self._spec.options, self._source.zone)

    @cached_property
    def _label_shape(self) -> str:
        return self._answers.filler("verbatim", self._options).shape

    def empty(self) -> Filler:
        if self._slot.field.part is None:
            raise ProsaError("it is empty; give it a value, or put its phrase inside ^?[...]")
        return EMPTY

    def kept(self, text: str, number: Any) -> Filler:
        return as_given(self._kept_numbers.filler(number).shape, text)

    def joined(
        self, row: Row, inner: dict[Path, object], is_choice: bool, members: Sequence[object]
    ) -> Filler:
        fillers = [self._member(each, row, inner) for each in members]
        _check_length(sum(len(each.texts[0]) for each in fillers))
        if len(fillers) == 1:
            return fillers[0]
        options = f"or,{self._options}".rstrip(",") if is_choice else self._options
        texts = [each.texts[0] for each in fillers]
        if any(each.shape.startswith("adjective") for each in fillers):
            if all(type(text) is str for text in texts):
                term = f"qualities([{','.join(map(text_term, texts))}])"
                return self._answers.filler(term, options)
            fillers = [as_given(VERBATIM, text) for text in texts]
        conjunction = self._answers.reply("values", "conjunction", f"[{options}]")
        return Filler(
            f"list({conjunction},[{','.join(each.shape for each in fillers)}])",
            [text for each in fillers for text in (*each.texts, *each.texts)[:MEMBER_STRIDE]],
            [each.given[0] for each in fillers],
        )

    def _member(self, value: Any, row: Row, inner: dict[Path, object]) -> Filler:
        if self._source.table and isinstance(value, str):
            cell_text(value)  # Refuses a spreadsheet's errors.
        if self._slot.is_pythons:
            return self._formatted(value, inner)
        if self._spec.holds == "relative":
            return self._moment(value, row, *inner.values())
        if way := self.ways.get(type(value)):
            return way(value, row)
        if isinstance(value, phrases.Said):
            return self._answers.filler(value.term, self._options, value)
        if phrases.is_phrase(value):
            term, text = phrases.realised(value, self._source.realiser)
            return self._answers.filler(term, self._options, text)
        if isinstance(value, bool | bytes | Mapping) or callable(value):
            if self._spec.role != "label":
                kinds = "text, a number, a date, a time or a list"
                raise ProsaError(f"a {type(value).__name__} is not {kinds}")
        elif isinstance(value, datetime.timedelta) and self._takes_durations:
            return self._moments.duration(value)
        elif hasattr(value, "__html__"):
            return self._markup(Markup(value.__html__()), row)
        elif self._stated:
            return self._stated(value, row)
        elif isinstance(value, Amount):
            return as_given(VERBATIM, cell_text(value))
        elif constants.is_number(value):  # Such as numpy's.
            is_whole = hasattr(value, "__index__")
            return self.ways[int](int(value), row) if is_whole else self._fraction(value, row)
        elif isinstance(value, datetime.date | datetime.time):
            return self._moment(value, row)
        return self.ways[str](str(value), row)

    def _markup(self, markup: Markup, row: Row) -> Filler:
        _check_length(len(markup))
        if not (words := markup.words) or self.ways[str] == self._label:
            return as_given(self._label_shape, markup)
        plain = self.ways[str](words, row)
        texts = {text: markup if text == words else markup.reworded(text) for text in plain.texts}
        return Filler(plain.shape, [texts[text] for text in plain.texts])

    def _label(self, value: str | int, row: Row) -> Filler:
        if type(value) is not str:
            constants.number_term(value)  # Refuses what is too long to write out.
        elif not self._cleaned(value):
            return self.empty()
        text = titled(self._answers, str(value)) if self._is_titled else str(value)
        if len(text) > MAX_VALUE_LENGTH or not text.isprintable():
            _check_length(len(text))
            text_term(text)  # Refuses half a character.
        return Filler(self._label_shape, (text, text, text, text))

    def _text(self, given: str, row: Row) -> Filler:
        if not (text := self._cleaned(given)):
            return self.empty()
        if len(text) > MAX_VALUE_LENGTH:
            _check_length(len(text))
        if text[0] <= "9":
            if self._spec.role == "date":
                return as_given(VERBATIM, text)
            if _NUMERAL.fullmatch(text) and self._spec.role != "place":
                return self._numeral(text, row)
        return self._texts.filler(titled(self._answers, text) if self._is_titled else text)

    def _numeral(self, text: str, row: Row) -> Filler:
        """It prints as it was typed, unless it turns out to count a noun."""
        if text.isdigit() and text[0] != "0" and len(text) < 16:
            return self._numbers.whole(int(text))
        found = list(readings(text).values())
        if not found or found[0].adjusted() > 15:
            return as_given(VERBATIM, text)
        if len(set(found)) > 1 and self._source.table and self._slot.may_count:
            found = [self._table.number(text, row)]  # Only its table settles 1,200.
            if "," in text and found[0] > 999:
                return self._numbers.filler(found[0])
        if _KEPT_NUMERAL.fullmatch(text):
            return self.kept(text, found[0])
        filler = (
            self._fraction(found[0], row) if "," not in text else self._numbers.filler(found[0])
        )
        return Filler(filler.shape, [text, *filler.texts[1:]])

    def _fraction(self, number: Any, row: Row) -> Filler:
        if type(number) is float:
            return self.empty() if math.isnan(number) else self._numbers.filler(_meant(number))
        if (text := str(number)).endswith(("nan", "NaN")):
            return self.empty()
        # A float that went through a file, as 2.0, has no precision to keep.
        return self._numbers.filler(int(number) if text.endswith(".0") else number)

    def _number(self, value: Any, row: Row) -> Filler:
        if is_empty(value):
            return self.empty()
        if self._spec.options.get("duration") == "":
            raise ProsaError("a duration is a timedelta; for a number, say as in duration=minutes")
        number = self._table.number(value, row, self._spec.unit, self._column)
        unit = getattr(number, "unit", "BRL")
        if self._spec.unit == "money" and unit != "BRL" and is_currency(unit):
            options = f"currency({text_term(unit)}),{self._options}"
            return Numbers(self._answers, options).filler(number)
        return self._numbers.filler(number)

    def _moment(self, value: Any, row: Row, now: Any = None) -> Filler:
        try:
            return self.empty() if is_empty(value) else self._told(value, row, now)
        except OverflowError:
            raise ProsaError("it falls outside the years 1 to 9999") from None

    def _told(self, value: Any, row: Row, now: Any) -> Filler:
        moments = self._moments
        if self._spec.holds == "relative":
            then = value if isinstance(value, datetime.timedelta) else self._dated(value, row)
            return moments.relative(then, None if is_empty(now) else self._dated(now, row))
        if isinstance(value, datetime.time) and self._spec.holds != "date":
            return moments.time(value)
        value = self._dated(value, row)
        if isinstance(value, datetime.datetime):
            return moments.instant(value)
        return moments.time(value) if isinstance(value, datetime.time) else moments.day(value)

    def _dated(self, value: Any, row: Row) -> Any:
        """A cell as a date, a time or both, as far as the specs need them."""
        if isinstance(value, datetime.datetime):
            return value
        if isinstance(value, str) and _ZONED.fullmatch(value):
            with suppress(ValueError):
                return datetime.datetime.fromisoformat(value)
        if not self._moments.shows_day:
            return read_time(cell_text(value))
        day = self._table.date(value, row)
        if self._moments.shows_time or (self._spec.holds == "relative" and ":" in str(value)):
            return datetime.datetime.combine(day, read_time(cell_text(value)))
        return day

    def _code(self, value: Any, row: Row) -> Filler:
        text = cell_text(value)
        return as_given(self._label_shape, masked(text, self._codes)) if text else self.empty()

    def _formatted(self, value: Any, inner: dict[Path, object]) -> Filler:
        """A field with a spec or a conversion of Python's own prints as in `str.format`."""
        python = self._spec.python
        for path, filling in inner.items():
            python = python.replace(f"{{{path.name}}}", str(filling))
        if any(len(digits) > 4 for digits in re.findall(r"[1-9][0-9]*", python)):
            raise ProsaError(f"the spec {python!r:.40} is past the limit of 9999 for a width")
        try:
            text = value if isinstance(value, str) and not python else format(value, python)
        except (TypeError, ValueError, OverflowError) as error:
            cause = f"a {type(value).__name__} does not take the spec {python!r}: {error}"
            raise ProsaError(cause) from None
        if self._slot.raw or self._slot.field.conversion in ("r", "a"):
            return as_given(VERBATIM, text)
        if constants.is_number(value):
            return self.kept(text, value)
        return self._texts.whole(text) if isinstance(value, str) else as_given(VERBATIM, text)


def _meant(number: float) -> float:
    """The sum of 0.1 and 0.2 is 0.30000000000000004, and is meant as 0.3."""
    near = f"{number:.15g}"
    return float(near) if len(near) < 13 else number


def _check_length(length: int) -> None:
    if length > MAX_VALUE_LENGTH:
        raise ProsaError(f"past the limit of {MAX_VALUE_LENGTH} characters in a value")
