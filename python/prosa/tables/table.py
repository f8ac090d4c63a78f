"""A user's table, with the settings that say how its cells are read."""

import datetime
import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, tee
from typing import Any, TypeAlias, TypedDict

from prosa.errors import ProsaError
from prosa.files import StrPath
from prosa.grammar import constants
from prosa.tables import frames
from prosa.tables.cells import Percentage, cell_text
from prosa.tables.columns import columns_for
from prosa.tables.dates import DateOrder, DateReader
from prosa.tables.numbers import Notation, NumberReader, check_unit
from prosa.tables.reading import read_sheet
from prosa.tables.row import Row

Rows: TypeAlias = Iterable[Mapping[str, object]] | Any
"""Dicts, or a pandas or Polars frame."""

_SURVEYED_ROWS = 1000
_MOST_SURVEYED_ROWS = 100_000


class Reading(TypedDict, total=False):
    """The keywords of `Table`, but for `numbers`."""

    dates: DateOrder | None
    sheet: str | None
    empty: str | Collection[str]


class Settings(Reading, total=False):
    """The keywords of `Table`."""

    numbers: Notation | None


class Table:
    """The rows of a file, a frame or some dicts, to be read once.

    `columns` are names that the caller will look for. `numbers` and `dates` settle the cells that
    can be read in two ways, and `empty` names the values that stand for a missing one.
    """

    def __init__(
        self,
        source: StrPath | Rows,
        columns: Collection[str] = (),
        *,
        numbers: Notation | None = None,
        dates: DateOrder | None = None,
        sheet: str | None = None,
        empty: str | Collection[str] = (),
    ) -> None:
        self._numbers, self._dates = NumberReader(numbers), DateReader(dates)
        self.file = os.fspath(source) if isinstance(source, str | os.PathLike) else None
        if self.file is None:
            self._rows, self.heading, self.separator = frames.read(source, columns)
        else:
            self._rows, self.heading, self.separator = read_sheet(self.file, columns, sheet)
        # An iterator of dicts may be a queue that blocks, so it is not read ahead.
        self._can_survey = bool(self.file or self.heading) or (
            isinstance(source, Sequence) and len(source) > 1
        )
        if empty:
            marks = {str(each).casefold() for each in ([empty] if type(empty) is str else empty)}
            self._rows = (row._replace(cells=_emptied(row.cells, marks)) for row in self._rows)

    def __getstate__(self) -> dict[str, Any]:
        """Another process gets how the cells are read, and is sent its rows apart."""
        return vars(self) | {"_rows": iter(())}

    def __iter__(self) -> Iterator[Row]:
        yield from self._rows

    def twin(self) -> Iterator[Row]:
        """The rows once more, for a reader that follows close behind the first."""
        self._rows, twin = tee(self._rows)
        return twin

    def survey(self, number_columns: Iterable[str], date_columns: Iterable[str]) -> None:
        """Look ahead at how numbers and dates are written, so that the first are not misread.

        An iterator of the caller's is not read ahead, so there only the earlier rows count.
        """
        if not self._can_survey:
            return
        readers: list[tuple[NumberReader | DateReader, tuple[str, ...]]]
        readers = [(self._numbers, tuple(number_columns)), (self._dates, tuple(date_columns))]
        seen = []
        for row in self._rows:
            seen.append(row)
            for reader, names in readers:
                for text in _texts(row.cells, names):
                    reader.survey(text, row.number)
            if len(seen) >= (_MOST_SURVEYED_ROWS if self._dates.in_doubt else _SURVEYED_ROWS):
                break
        self._rows = chain(seen, self._rows)

    def number(self, value: object, row: Row, unit: str | None = None) -> Any:
        """The number in a cell. `unit` is "R$" or "%" where the other would be a mistake."""
        if isinstance(value, Percentage):
            check_unit(cell_text(value), "%", unit)
        if constants.is_number(value):
            return value
        text, commas = cell_text(value), row.separator == ","
        return self._numbers.read(text, row.number, comma_separated=commas, unit=unit)

    def date(self, value: object, row: Row) -> datetime.date:
        """The date in a cell."""
        if isinstance(value, datetime.date):
            return value
        return self._dates.read(cell_text(value), row.number)


def _texts(cells: Mapping[str, object], names: tuple[str, ...]) -> Iterator[str]:
    """The text in the named columns, of a row and of the records that it lists."""
    nested = [each for value in cells.values() if type(value) is list for each in value]
    for record in (cells, *(each for each in nested if type(each) is dict)):
        for columns in columns_for(names, tuple(record)):
            yield from (text for column in columns if isinstance(text := record[column], str))


def _emptied(value: Any, marks: set[str], depth: int = 0) -> Any:
    if depth > 20:
        raise ProsaError("past the limit of nesting in a row; does it contain itself?")
    if isinstance(value, Mapping):
        return {key: _emptied(each, marks, depth + 1) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_emptied(each, marks, depth + 1) for each in value]
    text = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
    return None if text.strip().casefold() in marks else value
