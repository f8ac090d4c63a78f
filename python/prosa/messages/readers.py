"""Finds the value of a field, and its gender, among arguments or in a row."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import replace
from functools import partial
from typing import Any

from prosa.errors import ProsaError
from prosa.grammar.constants import text_term
from prosa.inputs.rows import is_empty
from prosa.messages import phrases
from prosa.messages.fillers import EMPTY, VERBATIM, Deferred, Filler, answers_of, as_given
from prosa.messages.slots import MissingValueError, Slot, fetch
from prosa.messages.values import NO_TABLE, Counted, Source, Verbatim, Way, Writer
from prosa.tables import Row

MAX_MEMBERS = 1000

_CONVERSIONS = {"s": str, "r": repr, "a": ascii}


class FieldReader:
    """Finds the value of one field, and gives its filler. Errors do not name the field.

    `ways` has a short cut for each plain type of value, which is under `key` among the cells.
    """

    def __init__(self, slot: Slot, source: Source) -> None:
        self._slot, self._source = slot, source
        self._path, self._gender = self._found(slot.field.path), self._found(slot.gender)
        self._ungendered = Writer(slot, source, slot.options, str(self._path.root))
        self._writers: dict[object, Writer] = {}
        self.key = self._path.root
        self.ways: dict[type, Way] = {}
        is_plain = not (self._path.steps or slot.inner or slot.is_pythons or slot.field.conversion)
        if is_plain and isinstance(self.key, str):
            self.ways = {str: self._gendered} if slot.gender else self._ungendered.ways

    def _found(self, path: Any) -> Any:
        column = path and self._source.columns.get(str(path.root))
        return replace(path, root=column) if column else path

    def read(self, args: Sequence[object], row: Row) -> Filler:
        try:
            value = fetch(self._path, args, row.cells)
        except MissingValueError:
            if self._slot.field.part is None:
                raise
            return EMPTY
        if isinstance(value, Verbatim):
            return as_given(VERBATIM, value.text)
        if isinstance(value, Counted):
            return self._ungendered.kept(value.text, value.number)
        if conversion := self._slot.field.conversion:
            value = _CONVERSIONS[conversion](value)
        members = _members(value)
        if not members or any(map(is_empty, members)):
            if len(members) > 1:
                raise ProsaError("a member of its list is empty; leave it out")
            return self._ungendered.empty()
        writer = self._writer(args, row)
        inner = {path: fetch(self._found(path), args, row.cells) for path in self._slot.inner}
        joined = partial(writer.joined, row, inner, phrases.conjunction(value) == "or")
        deferred = any(map(phrases.needs_document, members))
        return Deferred(members, joined) if deferred else joined(members)

    def _gendered(self, text: str, row: Row) -> Filler:
        if self._gender.steps or type(cell := row.cells.get(self._gender.root)) is not str:
            return self.read((), row)
        if self._source.table:
            cell = self._source.table.gender(cell, row)
        return (self._writers.get(cell) or self._writer((), row)).ways[str](text, row)

    def _writer(self, args: Sequence[object], row: Row) -> Writer:
        if not self._gender:
            return self._ungendered
        try:
            cell: Any = fetch(self._gender, args, row.cells)
        except MissingValueError as error:
            raise ProsaError(f"its gender is in {self._gender.name}, and {error.message}") from None
        genders = [getattr(each, "value", each) for each in _members(cell)]  # An Enum has a value.
        text = "/".join(str(each) for each in genders if not is_empty(each))
        text = str((self._source.table or NO_TABLE).gender(text, row))
        if text not in self._writers:
            ask = partial(answers_of(self._source.realiser).reply, "values", "gender_specs")
            stated = ask(text_term(text.strip()[:40])) if text.strip() else []
            options = ",".join([*stated, self._slot.options])
            if len(self._writers) > 100:
                self._writers.clear()
            self._writers[text] = Writer(self._slot, self._source, options, str(self.key))
        return self._writers[text]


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
