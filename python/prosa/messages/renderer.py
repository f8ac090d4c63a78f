"""Fills a template whose links are all marked."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from prosa.errors import ProsaError
from prosa.grammar import engine
from prosa.markup import Markup
from prosa.messages.frames import Change, Frame, frame
from prosa.messages.notation import Notation
from prosa.messages.slots import of_field, slots_of
from prosa.messages.values import DEFERRED, EMPTY, Reading, ValueReader, known_values
from prosa.messages.wordings import Wordings
from prosa.ranking import Variety
from prosa.realiser import Realiser
from prosa.realiser.discourse import Discourse
from prosa.tables import Row, Table

if TYPE_CHECKING:
    from prosa.messages.mentions import Narrator

_MOST_FRAMES = 2000
_DRAWS = 32
"""With a seed, the values decide which of so many samples of the choices a message takes."""

_PLAIN = (str, int)


class Renderer:
    """The grammar is asked once for each value, and once for each combination of shapes."""

    def __init__(
        self, notation: Notation, realiser: Realiser, escape: Change | None, guess_gender: bool
    ) -> None:
        self.notation = notation
        self.slots = slots_of(notation, guess_gender)
        self._realiser = realiser
        self._escape = escape
        self._known = known_values(realiser)
        self._keys = [(slot.options, slot.key) for slot in self.slots]
        self._frames: dict[object, Frame] = {}
        self._wordings = Wordings(notation, self.slots, realiser)
        self._near_choices = self._wordings.near_choices()

    def text(self, args: Sequence[object], values: Mapping[str, object], seed: object) -> str:
        """Return one message, or raise ProsaError."""
        readings = self._known_readings(values)
        if readings is None:
            reader = ValueReader(self._realiser, self._known)
            readings = self._read(reader, args, Row(values, 1))
            reader.settle()
        return self._filled(readings, seed)

    def told(
        self,
        args: Sequence[object],
        values: Mapping[str, object],
        discourse: Discourse,
        markup: Markup | None,
    ) -> str:
        """Return the message as the next part of a document."""
        reader = ValueReader(self._realiser, self._known)
        readings = self._read(reader, args, Row(values, 1))
        reader.settle()
        return self._told(readings, discourse, markup)

    def _told(self, readings: list[Reading], discourse: Discourse, markup: Markup | None) -> str:
        self._check(readings)
        with engine.lock:  # A fork must not find a cache half made.
            return self._narrator.text(readings, discourse, markup)

    @cached_property
    def _narrator(self) -> "Narrator":
        from prosa.messages.mentions import Narrator

        return Narrator(self.slots, self._wordings, self._realiser, self._escape)

    def texts(self, rows: Iterable[Row], table: Table, seed: object) -> list[str | ProsaError]:
        """Return the message or the error of each row. New values cross to the grammar together."""
        reader = ValueReader(self._realiser, self._known, table)
        read: list[list[Reading] | ProsaError] = []
        for row in rows:
            try:
                known = row.error or self._known_readings(row.cells)
                read.append(known or self._read(reader, (), row))
            except ProsaError as error:
                read.append(error)
        reader.settle()
        texts: list[str | ProsaError] = []
        for each in read:
            try:
                texts.append(each if isinstance(each, ProsaError) else self._filled(each, seed))
            except ProsaError as error:
                texts.append(error)
        return texts

    def _known_readings(self, values: Mapping[str, object]) -> list[Reading] | None:
        """The quick way, for text and whole numbers that have been seen before."""
        readings, known = [], self._known
        for options, key in self._keys:
            value = values.get(key)  # type: ignore[arg-type]
            if type(value) not in _PLAIN or not (reading := known.get((options, value))):
                return None
            readings.append(reading)
        return readings

    def _read(self, reader: ValueReader, args: Sequence[object], row: Row) -> list[Reading]:
        readings = []
        for slot in self.slots:
            value = row.cells.get(slot.key) if slot.key else None
            known = self._known.get((slot.options, value)) if type(value) in _PLAIN else None
            try:
                readings.append(known or reader.read(slot, args, row))
            except ProsaError as error:
                raise of_field(error, slot) from None
        return readings

    def _filled(self, readings: list[Reading], seed: object) -> str:
        shapes = tuple([reading.shape for reading in readings])
        if DEFERRED in shapes:
            discourse = Discourse(self._realiser.grammar, None if seed is None else str(seed))
            return self._told(readings, discourse, None)
        key = (shapes, self._choosing(readings, seed)) if self.notation.choices else shapes
        parts, gaps = self._frames.get(key) or self._new_frame(key, readings, seed)
        parts = parts.copy()
        for at, field, index, change in gaps:
            text = readings[field].texts[index]
            parts[at] = change(text) if change else text
        return "".join(parts)

    def _choosing(self, readings: list[Reading], seed: object) -> str | tuple[tuple[int, str], ...]:
        """What the choices depend on: a seed for one draw, or else the nouns beside them."""
        if seed is None:
            return tuple(
                (at, readings[at].texts[0].split()[0].lower())
                for at in self._near_choices
                if str(readings[at].shape).startswith("phrase(noun,")
            )
        said = repr([reading.texts for reading in readings])
        return f"{seed}/{zlib.crc32(said.encode()) % _DRAWS}"

    def _check(self, readings: list[Reading]) -> None:
        for slot, reading in zip(self.slots, readings, strict=True):
            if reading.error:
                raise of_field(reading.error, slot)

    def _new_frame(self, key: object, readings: list[Reading], seed: object) -> Frame:
        self._check(readings)
        pairs = zip(self.slots, readings, strict=True)
        omitted = frozenset(slot.field.part or 0 for slot, reading in pairs if reading is EMPTY)
        shapes = f"[{','.join(str(reading.shape) for reading in readings)}]"
        basis = self._choosing(readings, seed)
        heads = {} if isinstance(basis, str) else dict(basis)
        variety = Variety(basis) if isinstance(basis, str) and self.notation.choices else None
        picks = self._wordings.choose(omitted, shapes, heads, variety)
        made = frame(*self._wordings.pieces(picks, omitted, shapes), self.slots, self._escape)
        if len(self._frames) >= _MOST_FRAMES:
            self._frames.clear()
        self._frames[key] = made
        return made
