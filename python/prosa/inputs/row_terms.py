"""A row of data as the Prolog term that `prolog/input/filling.pl` describes."""

import functools
from collections.abc import Mapping
from typing import Any, NamedTuple

from prosa.errors import ProsaError, suggestion
from prosa.grammar import constants
from prosa.grammar.constants import text_term
from prosa.inputs.request import Cell, row_term
from prosa.inputs.rows import columns
from prosa.tables import Row, Table, cell_text, read_time
from prosa.tables.cells import WrongTypeError

_MAX_RECORDS = 10_000
_MAX_DEPTH = 10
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
    is_gender: bool
    term: str

    @classmethod
    def used(cls, name: str, uses: list[tuple[str, str, str]]) -> "Variable":
        """From the item, the unit and the type of each place where the variable stands."""
        readings = {reading for _, _, type_ in uses for reading in _READINGS.get(type_, ())}
        units = {unit for _, unit, _ in uses if unit}
        unit = units.pop() if len(units) == 1 else None
        is_list = any(item == "each" for item, _, _ in uses)
        is_gender = any(type_ == "gender" for _, _, type_ in uses)
        return cls(name, tuple(sorted(readings)), unit, is_list, is_gender, text_term(name))


class RowWriter:
    """Writes the rows of one table, reading only the cells that the variables need."""

    def __init__(self, variables: tuple[Variable, ...], table: Table) -> None:
        self._variables = variables
        self._names = tuple(variable.name for variable in variables)
        self._table = table
        self._records_left = _MAX_RECORDS
        genders = [variable.name for variable in variables if variable.is_gender]
        table.survey(self._read_as("number"), self._read_as("date"), genders)

    def _read_as(self, kind: str) -> list[str]:
        return [variable.name for variable in self._variables if kind in variable.readings]

    def cells(self, row: Row) -> tuple[Cell, ...]:
        self._records_left = _MAX_RECORDS
        return self._record(row.cells, row, 0)

    def _record(self, cells: Mapping[str, object], row: Row, depth: int) -> tuple[Cell, ...]:
        keys, written = tuple(cells), []
        found = columns(self._names, keys, not depth and row.separator is not None)
        for variable in self._variables:
            column = found.get(variable.name)
            if isinstance(column, str):
                cell = self._cell(variable, cells[column], row, column, depth)
            elif column:
                cell = _faulty(column.message.replace(f"{{{variable.name}}}", "it"))
            elif depth:
                continue  # The enclosing record may have it.
            else:
                cell = _absent(variable.name, keys)
            written.append((variable.term, cell))
        return tuple(written)

    def _cell(self, variable: Variable, value: Any, row: Row, column: str, depth: int) -> str:
        try:
            if isinstance(value, list | tuple):
                return self._records(variable, value, row, depth + 1)
            text = cell_text(self._table.gender(value, row) if variable.is_gender else value)
            if not text:
                return "empty"
            readings = [
                self._reading(kind, variable, value, row, column) for kind in variable.readings
            ]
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

    def _reading(self, kind: str, variable: Variable, value: Any, row: Row, column: str) -> str:
        try:
            if kind == "number":
                number = self._table.number(value, row, variable.unit, column)
                return f"number({constants.number_term(number)})"
            if kind == "date":
                return f"date({constants.date_term(self._table.date(value, row))})"
            return f"time({constants.time_term(read_time(cell_text(value)))})"
        except WrongTypeError as error:  # Any other error keeps the cell from being used at all.
            return f"no({kind},{text_term(error.message)})"


@functools.lru_cache(maxsize=256)
def _absent(name: str, keys: tuple[object, ...]) -> str:
    present = [key.lower() for key in keys if isinstance(key, str) and key.isprintable()]
    return f"absent({text_term(suggestion(name.lower(), present))})"


def _faulty(message: str) -> str:
    return f"faulty({text_term(message)})"
