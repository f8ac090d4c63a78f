"""How a table writes what could be read in two ways: 1.500, 3/4/2026, the gender M.

Each row takes the evidence with it, so a cell reads the same in any batch and in any process.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import lru_cache

from prosa.grammar.constants import shown
from prosa.tables.columns import columns_for
from prosa.tables.row import Row

Conventions = Callable[[str], Collection[str]]
"""Gives the convention that a text shows or, if it is in doubt, all of them, the usual first."""

_MAX_DEPTH = 10
_LEAD = 1000
_LEAD_IN_DOUBT = 100_000


class Survey:
    """Notes the first example of each convention, in the columns that each kind names."""

    def __init__(self, kinds: Mapping[Conventions, tuple[str, ...]]) -> None:
        self._kinds = kinds
        self._evidence: dict[str, str] = {}
        self._doubts: dict[Conventions, tuple[str, str]] = {}
        self._plan = lru_cache(maxsize=64)(self._columns)

    def rows(self, rows: Iterable[Row], looks_ahead: bool) -> Iterator[Row]:
        """Rows are held back, so that a later one can keep them from being misread."""
        held: deque[Row] = deque()
        for row in rows:
            self._note(row.cells, row.number)
            held.append(row)
            while len(held) > looks_ahead * (_LEAD_IN_DOUBT if self._doubts else _LEAD):
                yield self._with_evidence(held.popleft())
        yield from map(self._with_evidence, held)

    def _with_evidence(self, row: Row) -> Row:
        if self._doubts:  # Nothing has settled them, so the usual reading holds from here on.
            self._evidence = self._evidence | dict(self._doubts.values())
            self._doubts = {}
        return tuple.__new__(Row, (*row[:-1], self._evidence)) if self._evidence else row

    def _columns(self, keys: tuple[str, ...]) -> tuple[list[tuple[str, Conventions]], bool]:
        """The columns to look at, and whether some may be in the records that a row lists."""
        found = [
            (kind, columns)
            for kind, names in self._kinds.items()
            for columns in columns_for(names, keys)
        ]
        return [(each, kind) for kind, some in found for each in some], not all(f[1] for f in found)

    def _note(self, cells: Mapping[str, object], number: int, depth: int = 0) -> None:
        columns, is_nested = self._plan(tuple(cells))
        for column, kind in columns:
            found = kind(text) if type(text := cells[column]) is str else ()
            if not found or not self._evidence.keys().isdisjoint(found):
                continue
            usual, example = next(iter(found)), f"{shown(text)} in row {number}"
            if len(found) > 1:
                self._doubts.setdefault(kind, (usual, example))
            else:
                self._evidence = self._evidence | {usual: example}
                self._doubts.pop(kind, None)
        for value in cells.values() if is_nested and depth < _MAX_DEPTH else ():
            for record in value if type(value) is list else [value]:
                if type(record) is dict:
                    self._note(record, number, depth + 1)
