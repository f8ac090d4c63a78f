"""A message put together from pieces of some source, and the way back to their places."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from prosa.messages import compose


class Text(NamedTuple):
    """Literal text, which starts at this index of the source."""

    text: str
    at: int = 0


class Value(NamedTuple):
    """A field, which stands from `at` to `end` in the source."""

    name: str
    specs: str = ""
    at: int = 0
    end: int = 0


Piece = Text | Value


class Draft:
    """`template` is the pieces as a message."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.pieces = [each for each in pieces if each[0]]
        self._written = [
            compose([each.text if isinstance(each, Text) else (each.name, each.specs)])
            for each in self.pieces
        ]
        self.template = "".join(self._written)

    def locate(self, index: int) -> tuple[Piece, int]:
        """Return the piece that has a character of the template, and its index in the source."""
        starts = [0, *accumulate(map(len, self._written[:-1]))]
        number = bisect_right(starts, index) - 1
        piece, before = self.pieces[number], self.template[starts[number] : index]
        if isinstance(piece, Value):
            return piece, piece.at
        return piece, piece.at + len(before.replace("{{", "{").replace("}}", "}"))

    @property
    def names(self) -> list[str]:
        """The names of its fields."""
        return [each.name.partition("!")[0] for each in self.pieces if isinstance(each, Value)]

    def has(self, index: int) -> bool:
        """Whether a character of the source is among its text."""
        texts = (each for each in self.pieces if isinstance(each, Text))
        return any(0 <= index - each.at < len(each.text) for each in texts)
