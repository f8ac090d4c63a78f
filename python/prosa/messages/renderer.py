"""Fills a template whose links are all marked."""

import datetime
import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from prosa.caching import cached_property
from prosa.errors import ProsaError
from prosa.grammar import engine
from prosa.markup import Markup
from prosa.messages.fillers import DEFERRED, EMPTY, Filler
from prosa.messages.frames import Change, Frame, frame
from prosa.messages.notation import Notation
from prosa.messages.readers import FieldReader
from prosa.messages.rows import RowReaders, placed
from prosa.messages.slots import of_field, slots_of
from prosa.messages.values import Source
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


class Renderer:
    """The grammar is asked once for each word, and once for each combination of shapes."""

    def __init__(
        self,
        notation: Notation,
        realiser: Realiser,
        escape: Change | None,
        guess_gender: bool,
        zone: datetime.tzinfo | None = None,
    ) -> None:
        self.notation = notation
        self.slots = slots_of(notation, guess_gender)
        self._realiser = realiser
        self._escape = escape
        self._source = Source(realiser, zone)
        self._frames: dict[object, Frame] = {}
        self._wordings = Wordings(notation, self.slots, realiser)
        self._near_choices = self._wordings.near_choices()
        self._readers: list[FieldReader] = []

    def text(self, args: Sequence[object], values: Mapping[str, object], seed: object) -> str:
        """Return one message, or raise ProsaError."""
        readers = self._readers or self._own_readers()
        return self._filled(self._read(readers, args, Row(values, 1)), seed)

    def _own_readers(self) -> list[FieldReader]:
        self._readers = [FieldReader(slot, self._source) for slot in self.slots]
        return self._readers

    def told(
        self,
        args: Sequence[object],
        values: Mapping[str, object],
        discourse: Discourse,
        markup: Markup | None,
    ) -> str:
        """Return the message as the next part of a document."""
        fillers = self._read(self._readers or self._own_readers(), args, Row(values, 1))
        return self._told(fillers, discourse, markup)

    def _told(self, fillers: list[Filler], discourse: Discourse, markup: Markup | None) -> str:
        with engine.lock:  # A fork must not find a cache half made.
            return self._narrator.text(fillers, discourse, markup)

    @cached_property
    def _narrator(self) -> "Narrator":
        from prosa.messages.mentions import Narrator

        return Narrator(self.slots, self._wordings, self._realiser, self._escape)

    def texts(self, rows: Iterable[Row], table: Table, seed: object) -> list[str | ProsaError]:
        """Return the message or the error of each row."""
        readers = RowReaders(self.slots, self._source._replace(table=table))
        texts: list[str | ProsaError] = []
        for row in rows:
            try:
                texts.append(self._filled(self._read(readers.of(row), (), row), seed))
            except ProsaError as error:
                texts.append(placed(error, row))
        return texts

    def _read(self, readers: list[FieldReader], args: Sequence[object], row: Row) -> list[Filler]:
        fillers: list[Filler] = []
        cell = row.cells.get
        try:
            for reader in readers:
                way = reader.ways.get(type(value := cell(reader.key)))
                fillers.append(way(value, row) if way else reader.read(args, row))
        except ProsaError as error:
            raise of_field(error, self.slots[len(fillers)]) from None
        return fillers

    def _filled(self, fillers: list[Filler], seed: object) -> str:
        shapes = tuple([filler.shape for filler in fillers])
        if DEFERRED in shapes:
            discourse = Discourse(self._realiser.grammar, None if seed is None else str(seed))
            return self._told(fillers, discourse, None)
        key = (shapes, self._choosing(fillers, seed)) if self.notation.choices else shapes
        parts, gaps = self._frames.get(key) or self._new_frame(key, fillers, seed)
        parts = parts.copy()
        for at, field, index, change in gaps:
            text = fillers[field].texts[index]
            parts[at] = change(text) if change else text
        return "".join(parts)

    def _choosing(self, fillers: list[Filler], seed: object) -> str | tuple[tuple[int, str], ...]:
        """What the choices depend on: a seed for one draw, or else the nouns beside them."""
        if seed is None:
            return tuple(
                (at, fillers[at].texts[0].split()[0].lower())
                for at in self._near_choices
                if str(fillers[at].shape).startswith("phrase(noun,")
            )
        said = repr([filler.texts[0] for filler in fillers])
        return f"{seed}/{zlib.crc32(said.encode()) % _DRAWS}"

    def _new_frame(self, key: object, fillers: list[Filler], seed: object) -> Frame:
        pairs = zip(self.slots, fillers, strict=True)
        omitted = frozenset(slot.field.part or 0 for slot, filler in pairs if filler is EMPTY)
        shapes = f"[{','.join(str(filler.shape) for filler in fillers)}]"
        basis = self._choosing(fillers, seed)
        heads = {} if isinstance(basis, str) else dict(basis)
        variety = Variety(basis) if isinstance(basis, str) and self.notation.choices else None
        picks = self._wordings.choose(omitted, shapes, heads, variety)
        made = frame(*self._wordings.pieces(picks, omitted, shapes), self.slots, self._escape)
        if len(self._frames) >= _MOST_FRAMES:
            self._frames.clear()
        self._frames[key] = made
        return made
