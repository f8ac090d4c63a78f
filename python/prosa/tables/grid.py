"""A grid of cells as rows: finds the header below any titles, and names each cell by it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from prosa.errors import ProsaError
from prosa.grammar.constants import shown
from prosa.tables.columns import column_key, match_columns
from prosa.tables.row import Row, Sheet

SAMPLE_LINES = 100


class Record(NamedTuple):
    """A line of the grid that is not empty. An empty cell is ""."""

    line: int
    cells: Sequence[object]
    fault: str | None = None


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
    for record in records:
        names = [str(cell) for cell in record.cells if cell != ""]
        wanted = sum(bool(match_columns(column, names)) for column in columns)
        rows_alike = lengths[len(record.cells)] if separator and len(record.cells) > 1 else 0
        width = min(len(names), max(usual_width, 2))
        fit = (wanted, not names[0][0].isdigit(), width, min(rows_alike, 2))
        yield Header(fit, record, separator)


def best(found: Iterable[Header], file: str) -> Header:
    """The first of the headers that fit best."""
    header = max(found, key=lambda header: header.fit, default=None)
    if header is None:
        raise ProsaError("found no header; the first row should name the columns", file)
    return header


def sheet(
    records: Iterator[Record], header: Header, file: str | None, columns: Collection[str]
) -> Sheet:
    """The rows below the header."""
    heading = []
    for record in records:
        heading.append(record.cells)
        if record.line >= header.record.line:
            break
    names = [" ".join(str(cell).split()) for cell in header.record.cells]
    for name, times in Counter(filter(None, names)).items():
        if times > 1 and (not columns or any(match_columns(c, [name]) for c in columns)):
            message = f"{times} columns are called {shown(name)}; give each its own name"
            raise ProsaError(message, file, header.record.line if file else None)
    return Sheet(_rows(records, names, header.separator, file), heading, header.separator)


def _rows(
    records: Iterator[Record], names: list[str], separator: str, file: str | None
) -> Iterator[Row]:
    for number, (line, cells, fault) in enumerate(records, 1):
        original = None if fault else cells
        if separator and any(cells[len(names) :]):
            fault = (
                f"it has {len(cells)} cells but the header has {len(names)}; "
                f"put quotes around a value that contains {separator!r}"
            )
        if fault:
            error = ProsaError(f"row {number}: {fault}", file, line)
            yield Row({}, number, file, line, separator, error, original)
        else:
            padded = [*cells, *[""] * (len(names) - len(cells))]
            named = {name: cell for name, cell in zip(names, padded, strict=False) if name}
            yield Row(named, number, file, line if file else None, separator, None, original)
