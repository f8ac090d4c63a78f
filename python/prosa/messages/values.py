"""Python's values as the grammar reads them, and a bounded cache of its readings."""

import datetime
import re
import sys
import weakref
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import partial
from typing import Any

from prosa.errors import ProsaError
from prosa.grammar import constants
from prosa.grammar.constants import shown, text_term
from prosa.messages import phrases
from prosa.messages.markup import Markup
from prosa.messages.slots import MissingValueError, Slot, fetch
from prosa.realiser import Realiser
from prosa.tables import NumberReader, Row, Table, read_time
from prosa.tables.cells import Percentage, cell_text, is_gap

MAX_VALUE_LENGTH = 100_000
MAX_MEMBERS = 1000

_READ_LENGTH = 200
"""Longer text is no noun phrase, so only its start is read, and it is not cached."""
_CAPACITY = 30_000
_TEXTS_EACH = 4

_CONVERSIONS = {"s": str, "r": repr, "a": ascii}
_UNITS = {"money": "R$", "percent": "%"}
_NUMERAL = re.compile(r"-?[0-9][0-9.,]{0,24}")
_KEPT_NUMERAL = re.compile(r"-?(0[0-9].*|[0-9]{1,3}[.,][0-9]{3})")
_TWO_READINGS = re.compile(r"-?[1-9][0-9]{0,2}[.,][0-9]{3}")
_DRESSED = re.compile(r"(?:[\"'“‘«(*_]|[^\w\0-\xff] ?)+([^\W\d_].*?)[\"'”’»)*_]*")
"""Text that opens with a quotation mark or an emoji."""
_ADDRESS = re.compile(r"\S*(@|://|\w[_.]\w\w)\S*")


class Reading:
    """A value's shape and texts, as in `prolog/front/messages/values.pl`.

    `given` has each member as it was given. Until the grammar has answered, `shape` is None.
    """

    __slots__ = ("error", "given", "shape", "texts")

    def __init__(self, given: Sequence[str], shape: str | None = None) -> None:
        self.given = self.texts = given
        self.shape = shape
        self.error: ProsaError | None = None


class Verbatim:
    """Text that is printed as it is, even if it is empty, whatever its field's specs."""

    def __init__(self, text: str) -> None:
        self.text = text


class Deferred(Reading):
    """A value whose phrases wait for their document, which then has them `read` as it says them."""

    __slots__ = ("members", "read")

    def __init__(self, members: Sequence[object], read: Callable[[list[object]], Reading]) -> None:
        super().__init__([""], DEFERRED)
        self.members, self.read = members, read


DEFERRED = "deferred"
EMPTY = Reading([""], "empty")

Known = dict[tuple[str, object], Reading]
_known: "weakref.WeakKeyDictionary[Realiser, Known]" = weakref.WeakKeyDictionary()


def known_values(realiser: Realiser) -> Known:
    """Return the readings that all messages of a realiser share, by options and value."""
    return _known.setdefault(realiser, {})


class ValueReader:
    """Reads the values of one batch. Those that are new wait for `settle`, and cross together."""

    def __init__(self, realiser: Realiser, known: Known, table: Table | None = None) -> None:
        self._realiser = realiser
        self._known = known
        self._table = table
        self._waiting: dict[tuple[str, object], tuple[Reading, str]] = {}

    def read(self, slot: Slot, args: Sequence[object], row: Row) -> Reading:
        """Raises ProsaError, which does not name the field."""
        try:
            value = fetch(slot.field.path, args, row.cells)
        except MissingValueError:
            if slot.field.part is None:
                raise
            return EMPTY
        if isinstance(value, Verbatim):
            return Reading([value.text], "verbatim")
        if slot.field.conversion:
            value = _CONVERSIONS[slot.field.conversion](value)
        members = _members(value)
        if not members or any(map(_is_empty, members)):
            if len(members) > 1:
                raise ProsaError(f"a member of {shown(value)} is empty; leave it out")
            if slot.field.part is None:
                raise ProsaError("it is empty; give it a value, or put its phrase inside ^?[...]")
            return EMPTY
        extra = ["or"] if phrases.conjunction(value) == "or" else []
        if any(map(phrases.needs_document, members)):
            return Deferred(members, partial(self._read_now, slot, args, row, extra))
        return self._read_members(slot, args, row, extra, members, value)

    def _read_now(
        self, slot: Slot, args: Sequence[object], row: Row, extra: list[str], members: list[object]
    ) -> Reading:
        reading = self._read_members(slot, args, row, extra, members, members)
        self.settle()
        if reading.error:
            raise reading.error
        return reading

    def _read_members(
        self,
        slot: Slot,
        args: Sequence[object],
        row: Row,
        extra: list[str],
        members: Sequence[object],
        value: object,
    ) -> Reading:
        python = slot.spec.python
        for path in slot.inner:
            python = python.replace(f"{{{path.name}}}", str(fetch(path, args, row.cells)))
        terms, given = zip(
            *[self._member(slot, each, python, row) for each in members], strict=True
        )
        if sum(map(len, given)) > MAX_VALUE_LENGTH:
            raise ProsaError(f"past the limit of {MAX_VALUE_LENGTH} characters in a value")
        if slot.gender and not _is_empty(gender := _gender(slot, args, row.cells)):
            extra = [*extra, f"gender({text_term(str(gender).strip()[:40])})"]
        options = ",".join(filter(None, [slot.options, *extra]))
        term = f"list([{','.join(terms)}])" if len(terms) > 1 else terms[0]
        if term == "verbatim" and options in ("", "text", "countable"):
            return Reading(given, term)
        typed = type(value) is str and slot.spec.holds in ("number", "amount", "ordinal", "date")
        typed = typed or _has_two_readings(value)
        plain = slot.key and type(value) in (str, int) and not typed
        return self._reading((options, value if plain else (term, given)), term, given)

    def _reading(self, key: tuple[str, object], term: str, given: Sequence[str]) -> Reading:
        if any(type(text) is not str for text in given):  # It may be mark-up that is known as safe.
            key = (key[0], (len(self._waiting),))
        if known := self._known.get(key):
            return known
        return self._waiting.setdefault(key, (Reading(given), f"{term}-[{key[0]}]"))[0]

    def settle(self) -> None:
        """Give each reading that waits its shape and texts, or its error."""
        if not self._waiting:
            return
        requests = ",".join([request for _, request in self._waiting.values()])
        replies = self._realiser.grammar.call("front/messages", "read_values", f"[{requests}]")
        if len(self._known) > _CAPACITY:
            self._known.clear()
        for (key, (reading, request)), reply in zip(self._waiting.items(), replies, strict=True):
            if isinstance(reply, ProsaError):
                reading.error = reply
                continue
            reading.texts = [
                given if text == 0 else given.reworded(text) if type(given) is Markup else text
                for given, texts in zip(reading.given, reply[1], strict=True)
                for text in texts + [0] * (_TEXTS_EACH - len(texts))
            ]
            reading.shape = sys.intern(reply[0])
            small = len(request) < 2 * _READ_LENGTH
            if small and all(type(t) is str and len(t) <= _READ_LENGTH for t in reading.given):
                self._known[key] = reading
        self._waiting.clear()

    def _member(self, slot: Slot, value: Any, python: str, row: Row) -> tuple[str, str]:
        """Return one value as a term, and as the text that it was given as."""
        holds = slot.spec.holds
        if self._table and isinstance(value, str):
            cell_text(value)  # Refuses a spreadsheet's errors.
        if python or slot.raw:
            return _formatted(value, python, slot.raw)
        if holds == "text" or slot.field.conversion in ("r", "a"):
            return "verbatim", value if isinstance(value, str) else str(value)
        if isinstance(value, bool | bytes | Mapping) or callable(value):
            raise ProsaError(f"{shown(value)} is not text, a number, a date, a time or a list")
        if isinstance(value, phrases.Said):
            return value.term, value
        if phrases.is_phrase(value):
            return phrases.realised(value, self._realiser)
        if holds in ("number", "amount", "ordinal"):
            unit = next((_UNITS[name] for name in slot.spec.options if name in _UNITS), None)
            value = self._cells().number(value, row, unit)
        elif holds == "date":
            value = self._cells().date(value, row)
        elif holds == "time" and not isinstance(value, datetime.time):
            value = read_time(cell_text(value))
        elif holds == "any" and self._table and _has_two_readings(value):
            number = self._table.number(value, row)
            value = value if number == NumberReader().read(value, 1) else number
        elif isinstance(value, Percentage):
            return "verbatim", cell_text(value)
        if constants.is_number(value):
            return f"number({constants.number_term(value)})", ""
        if isinstance(value, datetime.date):
            return f"date({constants.date_term(value)})", ""
        if isinstance(value, datetime.time):
            return f"time({constants.time_term(value)})", ""
        if hasattr(value, "__html__"):
            markup = Markup(value.__html__().strip())
            return _text(markup.words.strip(), holds == "any"), markup
        text = (value if isinstance(value, str) else str(value)).strip()
        return _text(text, holds == "any"), text

    def _cells(self) -> Table:
        return self._table or Table(())


def _members(value: Any) -> Sequence[object]:
    if phrases.conjunction(value):
        value = value.members
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        return [value]
    if hasattr(value, "casefold"):  # Lazy text, such as Django's.
        return [str(value)]
    members = []
    for member in sorted(value, key=str) if isinstance(value, Set) else value:
        members.append(member)
        if len(members) > MAX_MEMBERS:
            raise ProsaError(f"past the limit of {MAX_MEMBERS} members in a list")
        if isinstance(member, list | tuple | Set):
            raise ProsaError("a list cannot have a list as a member")
    return members


def _has_two_readings(value: object) -> bool:
    """True of `1,200`, which only its table's notation settles."""
    return type(value) is str and _TWO_READINGS.fullmatch(value) is not None


def _is_empty(value: object) -> bool:
    """None, blank text, and what pandas puts in a gap."""
    return not value or value.isspace() if isinstance(value, str) else is_gap(value)


def _gender(slot: Slot, args: Sequence[object], values: Mapping[str, object]) -> object:
    assert slot.gender
    try:
        value = fetch(slot.gender, args, values)
    except MissingValueError as error:
        raise ProsaError(f"its gender is in {slot.gender.name}, and {error.message}") from None
    return getattr(value, "value", value)  # An Enum.


def _formatted(value: Any, python: str, raw: bool) -> tuple[str, str]:
    if any(len(digits) > 4 for digits in re.findall(r"[1-9][0-9]*", python)):
        raise ProsaError(f"the spec {python!r:.40} is past the limit of 9999 for a width")
    try:
        text = value if isinstance(value, str) and not python else format(value, python)
    except (TypeError, ValueError, OverflowError) as error:
        raise ProsaError(f"{shown(value)} does not take the spec {python!r}: {error}") from None
    if raw or not (isinstance(value, str) or constants.is_number(value)):
        return "verbatim", text
    if isinstance(value, str):
        return _text(text, False), text
    return f"written({constants.number_term(value)},kept)", text


def _text(text: str, may_be_number: bool) -> str:
    if may_be_number and _NUMERAL.fullmatch(text):
        try:
            number = constants.number_term(NumberReader().read(text, 1))
        except ProsaError:
            return "verbatim"
        return f"written({number},{'kept' if _KEPT_NUMERAL.fullmatch(text) else 'cell'})"
    words = " ".join(text[:_READ_LENGTH].split())
    if not words or (" " not in words and words[0].islower() and _ADDRESS.fullmatch(words)):
        return "verbatim"
    if (dressed := _DRESSED.fullmatch(words)) or len(text) > _READ_LENGTH:
        return f"opening({text_term(dressed[1] if dressed else words)})"
    return f"text({text_term(words)})"
