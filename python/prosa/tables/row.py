"""The records of a table, each with its place."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from prosa.errors import ProsaError


class Row(NamedTuple):
    """A record, or the reason why it could not be read."""

    cells: Mapping[str, object]
    number: int
    """Counts records from 1, leaving out the header and empty rows."""
    file: str | None = None
    line: int | None = None
    separator: str | None = None
    """That of a CSV file, or "" in a workbook or a frame. None where rows may differ in keys."""
    error: ProsaError | None = None
    original: Sequence[object] | Mapping[str, object] | None = None
    """The record as it was saved, to write it back; None if it could not be read at all."""
    merged: Collection[str] = ()
    """The columns whose cell is the one of the row above, merged over both."""
    left_out: str | None = None
    """Its kind, if it is not data: hidden rows, rows of totals or repeated headers."""
    evidence: Mapping[str, str] = {}
    """An example of each convention that its table has shown; see `survey.py`."""


class Sheet(NamedTuple):
    """Rows, and what stands above them: any titles, and last the header."""

    rows: Iterator[Row]
    heading: Sequence[Sequence[object]] = ()
    separator: str | None = None
