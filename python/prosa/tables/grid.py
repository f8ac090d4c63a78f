"""A grid of cells as rows: finds the header below any titles, and names each cell by it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from prosa.errors import ProsaError
from prosa.grammar.constants import shown
from prosa.tables.columns import column_key, match_columns
from prosa.tables.row import Row, Sheet

SAMPLE_LINES = 100
_MOST_REMARKS = 8
"""Lines such as `Cliente;ACME` above a wider header. So many are a table of their own."""


class Record(NamedTuple):
    """A line of the grid that is not empty. An empty cell is ""."""

    line: int
    cells: Sequence[object]
    fault: str | None = None
    hidden: bool = False
    merged: Collection[int] = ()
    """The places of the cells that go on from the line above."""
    text: str = ""
    """In a CSV file, its lines as they were saved, after the blank ones above them."""


class Header(NamedTuple):
    """A record that may be the header, and how well it fits: the more, the better."""

    fit: tuple[int, bool, int, int]
    record: Record
    separator: str


def headers(sample: Iterable[Record], columns: Collection[str], separator: str) -> Iterator[Header]:
    """Each record as a possible header: one has the wanted names, is words, and spans the table."""
    records = [record for record in sample if column_key("".join(map(str, record.cells)))]
    if not records:
        return
    widths = sorted(sum(cell != "" for cell in record.cells) for record in records[-10:])
    usual_width = widths[len(widths) // 2]
    lengths = Counter(len(record.cells) for record in records)
    filled = [[str(cell) for cell in record.cells if cell != ""] for record in records]
    wanted = [sum(bool(match_columns(column, names)) for column in columns) for names in filled]
    for at, (record, names) in enumerate(zip(records, filled, strict=True)):
        rows_alike = lengths[len(record.cells)] if separator and len(record.cells) > 1 else 0
        width = min(len(names), max(usual_width, 2))
        fit = (wanted[at], not names[0][0].isdigit(), width, min(rows_alike, 2))
        yield Header(fit, record, separator)
        below = zip(filled[at + 1 :], wanted[at + 1 :], strict=True)
        rows = takewhile(lambda row: len(row[0]) > 1 and not row[1], below)
        is_heading = wanted[at] and len(names) > 1 and not any(n[0].isdigit() for n in names)
        if is_heading and len(list(rows)) >= (1 if len(names) >= usual_width else _MOST_REMARKS):
            return  # Its rows would vanish if a later line, which fits better, took its place.


def best(found: Iterable[Header], file: str) -> Header:
    """The first of the headers that fit best."""
    header = max(found, key=lambda header: header.fit, default=None)
    if header is None:
        raise ProsaError("found no header; the first row should name the columns", file)
    return header


def sheet(records: Iterator[Record], header: Header, file: str, columns: Collection[str]) -> Sheet:
    """The rows below the header."""
    heading = []
    for record in records:
        heading.append(record.cells)
        if record.line >= header.record.line:
            break
    rows = _rows(records, column_names(header, file, columns), header, file)
    return Sheet(rows, heading, header.separator)


def column_names(header: Header, file: str | None, columns: Collection[str]) -> list[str]:
    """Refuses a wanted name that stands twice."""
    names = [" ".join(str(cell).split()) for cell in header.record.cells]
    for name, times in Counter(filter(None, names)).items():
        if times > 1 and (not columns or any(match_columns(c, [name]) for c in columns)):
            message = f"{times} columns are called {shown(name)}; give each its own name"
            raise ProsaError(message, file, header.record.line if file else None)
    return names


def _rows(records: Iterator[Record], names: list[str], header: Header, file: str) -> Iterator[Row]:
    separator, heading, width = header.separator, list(header.record.cells), len(names)
    first = next(at for at, name in enumerate(names) if name)
    second_table = None
    for number, (line, cells, fault, hidden, merged, _) in enumerate(records, 1):
        original, left_out = None if fault else cells, "hidden rows" if hidden else None
        if len(cells) < width:
            cells = [*cells, *[""] * (width - len(cells))]
        elif separator and any(cells[width:]):
            fault = (
                f"it has {len(cells)} cells but the header has {width}; "
                f"put quotes around a value that contains {separator!r}"
            )
        if cells[first] == heading[first] and (others := _other_names(cells, first)):
            is_same = cells[:width] == heading
            left_out = "repeated headers" if is_same else left_out
            second_table = None if is_same else f"a second table starts at line {line}, {others}"
        if fault := fault or (second_table and f"{second_table}; give it a sheet of its own"):
            error = ProsaError(f"row {number}: {fault}", file, line)
            yield Row({}, number, file, line, separator, error, original)
        else:
            named = dict(zip(names, cells, strict=False))
            named.pop("", None)
            spans = [names[at] for at in merged if at < width] if merged else ()
            yield Row(named, number, file, line, separator, None, original, spans, left_out)


def _other_names(cells: Sequence[object], first: int) -> str | None:
    """The rest of a row that opens like the header, if it is all words too."""
    others = [cell for cell in cells[first + 1 :] if cell != ""]
    is_words = all(isinstance(cell, str) and not cell[0].isdigit() for cell in others)
    return f"with {shown(others[0])}" if others and is_words else None
