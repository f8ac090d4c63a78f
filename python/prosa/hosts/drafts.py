"""A message put together from pieces of some source, and the way back to their places."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from prosa.messages import compose


class Text(NamedTuple):
    """Text that starts at this index of the source. Its braces are literal unless it is `raw`."""

    text: str
    at: int = 0
    raw: bool = False


class Value(NamedTuple):
    """A field, which stands from `at` to `end` in the source."""

    name: str
    specs: str = ""
    at: int = 0
    end: int = 0


Piece = Text | Value


def _written(piece: Piece) -> str:
    if isinstance(piece, Value):
        return compose([(piece.name, piece.specs)])
    return piece.text if piece.raw else compose([piece.text])


class Draft:
    """`template` is the pieces as a message."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.pieces = [each for each in pieces if each[0]]
        self._written = list(map(_written, self.pieces))
        self.template = "".join(self._written)

    def locate(self, index: int) -> tuple[Piece, int]:
        """Return the piece that has a character of the template, and its index in the source."""
        starts = [0, *accumulate(map(len, self._written[:-1]))]
        number = bisect_right(starts, index) - 1
        piece, before = self.pieces[number], self.template[starts[number] : index]
        if isinstance(piece, Value):
            return piece, piece.at
        before = before if piece.raw else before.replace("{{", "{").replace("}}", "}")
        return piece, piece.at + len(before)

    @property
    def names(self) -> list[str]:
        """The names of its fields."""
        return [each.name.partition("!")[0] for each in self.pieces if isinstance(each, Value)]

    def has(self, index: int) -> bool:
        """Whether a character of the source is in its text, or starts one of its fields."""
        sizes = (len(each.text) if isinstance(each, Text) else 1 for each in self.pieces)
        return any(0 <= index - p.at < size for p, size in zip(self.pieces, sizes, strict=True))
