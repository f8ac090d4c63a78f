"""A row of data as the Prolog term that `prolog/input/filling.pl` describes."""

import functools
from collections.abc import Mapping
from typing import Any, NamedTuple

from prosa.errors import ProsaError, suggestion
from prosa.grammar import constants
from prosa.grammar.constants import shown, text_term
from prosa.inputs.request import Cell, row_term
from prosa.tables import Row, Table, cell_text, columns_for, read_time
from prosa.tables.cells import WrongTypeError

_MAX_RECORDS = 10_000
_MAX_DEPTH = 10
_UNITS = {"money": "R$", "percent": "%"}
_READINGS = {
    "number": ("number",),
    "whole": ("number",),
    "value": ("number",),
    "date": ("date",),
    "time": ("time",),
    "compared": ("number", "date", "time"),
}


class Variable(NamedTuple):
    """A variable of a template, and how its cells must be read."""

    name: str
    readings: tuple[str, ...]
    unit: str | None
    is_list: bool
    term: str

    @classmethod
    def used(cls, name: str, uses: list[tuple[str, str]]) -> "Variable":
        """From the item and the type of each place where the variable stands."""
        readings = {reading for _, type_ in uses for reading in _READINGS.get(type_, ())}
        units = {_UNITS[item] for item, _ in uses if item in _UNITS}
        unit = units.pop() if len(units) == 1 else None
        is_list = any(item == "each" for item, _ in uses)
        return cls(name, tuple(sorted(readings)), unit, is_list, text_term(name))


class RowWriter:
    """Writes the rows of one table, reading only the cells that the variables need."""

    def __init__(self, variables: tuple[Variable, ...], table: Table) -> None:
        self._variables = variables
        self._names = tuple(variable.name for variable in variables)
        self._table = table
        self._records_left = _MAX_RECORDS
        table.survey(self._read_as("number"), self._read_as("date"))

    def _read_as(self, kind: str) -> list[str]:
        return [variable.name for variable in self._variables if kind in variable.readings]

    def cells(self, row: Row) -> tuple[Cell, ...]:
        self._records_left = _MAX_RECORDS
        return self._record(row.cells, row, 0)

    def _record(self, cells: Mapping[str, object], row: Row, depth: int) -> tuple[Cell, ...]:
        keys, written = tuple(cells), []
        for variable, columns in zip(self._variables, columns_for(self._names, keys), strict=True):
            if len(columns) == 1 and type(value := cells[columns[0]]) in (str, int, float):
                written.append(self._plain(variable, value, row))
                continue
            if not columns and depth:
                continue  # The enclosing record may have it.
            if not columns:
                cell = _missing(variable.name, keys, in_every_row=row.separator is not None)
            elif len(columns) > 1:
                cell = _faulty(f"the columns {' and '.join(map(shown, columns))} both fit it")
            else:
                cell = self._cell(variable, cells[columns[0]], row, depth)
            written.append((variable.term, cell))
        return tuple(written)

    def _plain(self, variable: Variable, value: Any, row: Row) -> Cell:
        """The commonest cells, quickly. How text reads as a number or a date depends on the row."""
        if type(value) is str:
            if not variable.readings and (text := value.strip()).isprintable() and text[:1] > "#":
                return variable.term, f"cell({text_term(text)},[])"
        elif variable.readings == ("number",) and abs(value) < 1e15:
            text = str(value).removesuffix(".0")
            number = text if type(value) is int else constants.number_term(value)
            return variable.term, f"cell('{text}',[number({number})])"
        return variable.term, self._cell(variable, value, row, 0)

    def _cell(self, variable: Variable, value: Any, row: Row, depth: int) -> str:
        try:
            if isinstance(value, list | tuple):
                return self._records(variable, value, row, depth + 1)
            text = cell_text(value)
            if not text:
                return "empty"
            readings = [self._reading(kind, variable, value, row) for kind in variable.readings]
            if isinstance(value, bool):
                readings.append(f"no(text,'{text} can only be tested, with if')")
            return f"cell({text_term(text)},[{','.join(readings)}])"
        except ProsaError as error:
            return _faulty(error.message)

    def _records(self, variable: Variable, records: Any, row: Row, depth: int) -> str:
        if not variable.is_list:
            return "records([[]])" if records else "empty"
        self._records_left -= len(records)
        if self._records_left < 0 or depth > _MAX_DEPTH:
            limits = f"{_MAX_RECORDS} records in a row, or of {_MAX_DEPTH} lists in one another"
            raise ProsaError(f"past the limit of {limits}")
        # In a list of plain values, the list's own variable stands for each in turn.
        cells = (each if isinstance(each, Mapping) else {variable.name: each} for each in records)
        return (
            f"records([{','.join([row_term(self._record(each, row, depth)) for each in cells])}])"
        )

    def _reading(self, kind: str, variable: Variable, value: Any, row: Row) -> str:
        try:
            if kind == "number":
                number = self._table.number(value, row, variable.unit)
                return f"number({constants.number_term(number)})"
            if kind == "date":
                return f"date({constants.date_term(self._table.date(value, row))})"
            return f"time({constants.time_term(read_time(cell_text(value)))})"
        except WrongTypeError as error:  # Any other error keeps the cell from being used at all.
            return f"no({kind},{text_term(error.message)})"


@functools.lru_cache(maxsize=256)
def _missing(name: str, keys: tuple[object, ...], in_every_row: bool) -> str:
    """A JSON record may leave out a key, but a column that a table lacks is a mistake."""
    columns = [key for key in keys if isinstance(key, str) and key.isprintable()]
    hint = suggestion(name.lower(), map(str.lower, columns))
    if not in_every_row:
        return f"absent({text_term(hint)})"
    listed = ", ".join(columns[:30]) + (", ..." if columns[30:] else "")
    return _faulty(f"the data has no such column{hint} (it has: {listed})")


def _faulty(message: str) -> str:
    return f"faulty({text_term(message)})"
