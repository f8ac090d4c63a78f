"""A user's table, with the settings that say how its cells are read."""

import datetime
import logging
import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import tee
from typing import Any, TypeAlias, TypedDict

from prosa.errors import ProsaError, check_among
from prosa.files import StrPath
from prosa.grammar import constants
from prosa.tables import dates, frames, genders, numbers, totals
from prosa.tables.cells import cell_text
from prosa.tables.dates import DATE_ORDERS, DateOrder
from prosa.tables.numbers import NOTATIONS, Notation
from prosa.tables.reading import read_sheet
from prosa.tables.row import Row
from prosa.tables.survey import Conventions, Survey
from prosa.tables.units import with_unit

Rows: TypeAlias = Iterable[Mapping[str, object]] | Any
"""Dicts, or a pandas or Polars frame."""


class CellSettings(TypedDict, total=False):
    """The keywords of `Table`, but for `numbers`."""

    dates: DateOrder | None
    sheet: str | None
    empty: str | Collection[str]
    all_rows: bool


class Settings(CellSettings, total=False):
    """The keywords of `Table`."""

    numbers: Notation | None


class Table:
    """The rows of a file, a frame or some dicts, to be read once.

    `columns` are names that the caller will look for. `numbers` and `dates` settle the cells that
    can be read in two ways, and `empty` names the values that stand for a missing one. A file's
    hidden rows and rows of totals are left out, unless `all_rows`.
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
        all_rows: bool = False,
    ) -> None:
        check_among("notation", numbers or NOTATIONS[0], NOTATIONS)
        check_among("order of dates", dates or DATE_ORDERS[0], DATE_ORDERS)
        self._notation, self._order = numbers, dates
        self._surveyed: dict[Conventions, tuple[str, ...]] = {}
        self.file = os.fspath(source) if isinstance(source, str | os.PathLike) else None
        if self.file is None:
            self._rows, self.heading, self.separator = frames.read(source, columns)
        else:
            self._rows, self.heading, self.separator = read_sheet(self.file, columns, sheet)
            if all_rows:
                self._rows = (row._replace(left_out=None) for row in self._rows)
            elif self.heading:
                self._rows = totals.marked(self._rows)
        # An iterator of dicts may be a queue that blocks, so it is not read ahead.
        self._looks_ahead = bool(self.file or self.heading) or isinstance(source, Sequence)
        if empty:
            marks = {str(each).casefold() for each in ([empty] if type(empty) is str else empty)}
            self._rows = (row._replace(cells=_emptied(row.cells, marks)) for row in self._rows)

    def __getstate__(self) -> dict[str, Any]:
        """Another process gets how the cells are read, and is sent its rows apart."""
        return vars(self) | {"_rows": iter(()), "_surveyed": {}}

    def __iter__(self) -> Iterator[Row]:
        rows = self._data() if self.file else self._rows
        yield from Survey(self._surveyed).rows(rows, self._looks_ahead) if self._surveyed else rows

    def _data(self) -> Iterator[Row]:
        left_out: Counter[str] = Counter()
        for row in self._rows:
            if row.left_out:
                left_out[row.left_out] += 1
            else:
                yield row
        if left_out:
            said = ", ".join(f"{kind} ({count})" for kind, count in left_out.items())
            logging.getLogger("prosa").warning("%s: left out %s; see --all-rows", self.file, said)

    def twin(self) -> Iterator[Row]:
        """All rows once more, with those left out, for a reader that follows close behind."""
        self._rows, twin = tee(self._rows)
        return twin

    def survey(
        self,
        number_columns: Iterable[str],
        date_columns: Iterable[str],
        gender_columns: Iterable[str] = (),
    ) -> None:
        """Name the columns whose conventions the rows are to bear evidence of.

        An iterator of the caller's is not read ahead, so there only the earlier rows count.
        """
        kinds: dict[Conventions, tuple[str, ...]] = {
            numbers.notations: () if self._notation else tuple(number_columns),
            dates.orders: () if self._order else tuple(date_columns),
            genders.pairings: tuple(gender_columns),
        }
        self._surveyed = {kind: names for kind, names in kinds.items() if names}

    def number(
        self, value: object, row: Row, unit: str | None = None, column: str | None = None
    ) -> Any:
        """The number in a cell, which is refused if it or its `column` states another `unit`.

        That is "%", a currency, "money" for any currency, or a measure.
        """
        if type(value) is str or not constants.is_number(value):
            commas = row.separator == ","
            value = numbers.read_number(cell_text(value), self._notation, row.evidence, commas)
        return with_unit(value, unit, column) if unit else value

    def date(self, value: object, row: Row) -> datetime.date:
        """The date in a cell."""
        if isinstance(value, datetime.date):
            return value
        return dates.read_date(cell_text(value), self._order, row.evidence)

    def gender(self, value: object, row: Row) -> object:
        """A cell that states a gender, in full if its initial has another sense in this table."""
        return genders.read_gender(value, row.evidence) if type(value) is str else value


def _emptied(value: Any, marks: set[str], depth: int = 0) -> Any:
    if depth > 20:
        raise ProsaError("past the limit of nesting in a row; does it contain itself?")
    if isinstance(value, Mapping):
        return {key: _emptied(each, marks, depth + 1) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_emptied(each, marks, depth + 1) for each in value]
    text = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
    return None if text.strip().casefold() in marks else value
