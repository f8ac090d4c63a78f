"""Finds the rows that sum up the others, which must get no letter and count in no sum."""

from collections import deque
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import chain, pairwise

from prosa.errors import ProsaError
from prosa.grammar.constants import shown
from prosa.tables.numbers import readings
from prosa.tables.row import Row
from prosa.tables.words import table_words

_MOST_SUMMED = 10_000
_KIND = "rows of totals"


def marked(rows: Iterator[Row]) -> Iterator[Row]:
    """A label is not enough, since a firm or a plan may be called Total: the sum must be right too.

    A row that has only some signs of totals is refused.
    """
    ways = (str.lower, str.upper, str.title, str.capitalize)
    labels = {way(w) + end for w in table_words("totals") for way in ways for end in ("", ":")}
    data: set[object] = set()
    above: deque[Row] = deque(maxlen=_MOST_SUMMED)
    group: deque[Row] = deque(maxlen=_MOST_SUMMED)
    for row, below in pairwise(chain(rows, [None])):
        assert row
        cells = row.cells.values()
        first = next(filter(None, cells), "")
        words = first.split(" ") if type(first) is str else [""]
        has_label = words[0] in labels or words[-1] in labels or not labels.isdisjoint(cells)
        if cells and (has_label or not (below or next(iter(cells)))) and data.isdisjoint(cells):
            texts = [cell for cell in cells if cell != "" and _number(cell) is None]
            is_exact, is_bare = not labels.isdisjoint(texts), len(texts) <= has_label
            has_gaps = bool(above) and _filled(row) < _filled(above[-1])
            is_apart = has_gaps or not below
            has_look = above and first in labels and is_bare and is_apart
            scopes = [group] if below and group else [group, above]
            adds_up = any(_adds_up(row, each) for each in scopes if len(each) > (not has_look))
            is_sure = (is_exact or is_apart) if is_bare else (is_exact and has_gaps)
            if (adds_up and is_sure) or (has_look and not group):
                row = row._replace(left_out=_KIND)
            elif has_look or (adds_up and (is_bare or is_apart)):
                doubt = f"row {row.number}: {shown(first)} looks like a row of totals"
                remedy = "delete it, or add --all-rows if it is data"
                row = row._replace(error=ProsaError(f"{doubt}; {remedy}", row.file, row.line))
            group.clear()
            if row.left_out == _KIND or row.error:
                yield row
                continue
            data.update(labels.intersection(texts))
        above.append(row)
        group.append(row)
        yield row


def _filled(row: Row) -> int:
    return sum(cell != "" for cell in row.cells.values())


def _adds_up(total: Row, rows: Sequence[Row]) -> bool:
    """Whether some number of a row is the sum of its column, with or without the hidden rows."""
    for column, cell in total.cells.items():
        if stated := _number(cell):
            own = [row for row in rows if column not in row.merged]
            parts = [(_number(row.cells.get(column)) or 0, row.left_out) for row in own]
            sums = sum(n for n, _ in parts), sum(n for n, left_out in parts if not left_out)
            # Cells that were saved as they are shown have each been rounded.
            slack = Decimal("0.005") * min(len(parts), 20)
            if any(abs(each - stated) <= slack for each in sums):
                return True
    return False


def _number(cell: object) -> Decimal | None:
    if isinstance(cell, str):
        return next(iter(readings(cell).values()), None)
    return Decimal(cell) if isinstance(cell, int | Decimal) else None
