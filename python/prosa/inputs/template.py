"""Sentences with variables, filled from rows of data."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Self, Unpack

from prosa.files import StrPath
from prosa.grammar import Grammar, quote
from prosa.inputs.request import Request
from prosa.inputs.row_terms import RowWriter, Variable
from prosa.inputs.specs import Filled, requests
from prosa.tables import CellSettings, Notation, Rows, Table


class Template:
    """Clause text, a JSON-like dict or a typed object, with variables; or several of them.

    What it fills is a spec for a realiser. Each row gives a line for each of its sentences.
    """

    def __init__(self, *specs: object) -> None:
        found = [request for spec in specs for request in requests(spec)]
        for request in found:
            if request.error:
                raise request.error
        self._prepare(found)

    @classmethod
    def from_requests(cls, requests: Iterable[Request]) -> Self:
        """A template of what a reader made of some files, faults included."""
        template = cls()
        template._prepare(list(requests))
        return template

    def _prepare(self, requests: list[Request]) -> None:
        self._sentences = [request for request in requests if request.spoken]
        self._faults = [request for request in requests if request.error and not request.spoken]
        self._variables = _variables(self._sentences) if self._sentences else ()

    @property
    def variables(self) -> tuple[str, ...]:
        """The names of the variables, in the order in which they first appear."""
        return tuple(variable.name for variable in self._variables)

    @property
    def lines_per_row(self) -> int:
        return len(self._sentences)

    def fill(
        self,
        row: Mapping[str, object],
        *,
        numbers: Notation | None = None,
        **reading: Unpack[CellSettings],
    ) -> Filled:
        """The sentences for one row, to pass to `realise`."""
        return Filled(self.fill_many([row], numbers=numbers, **reading))

    def fill_many(
        self, rows: Rows, *, numbers: Notation | None = None, **reading: Unpack[CellSettings]
    ) -> Iterator[Request]:
        """The sentences for each dict or row of a frame, lazily, to pass to `realise_many`.

        `numbers` and `dates` say how to read a text such as "1.500" or "3/4/2026", which could mean
        two things. `empty` names the values that stand for a missing one.
        """
        return self.fill_table(Table(rows, self.variables, numbers=numbers, **reading))

    def fill_file(
        self, path: StrPath, *, numbers: Notation | None = None, **reading: Unpack[CellSettings]
    ) -> Iterator[Request]:
        """Like `fill_many`, for a CSV, JSON or JSON Lines file, or for a `sheet` of a workbook."""
        return self.fill_many(path, numbers=numbers, **reading)

    def fill_table(self, table: Table) -> Iterator[Request]:
        return self._fill(table, RowWriter(self._variables, table))

    def _fill(self, table: Table, writer: RowWriter) -> Iterator[Request]:
        yield from self._faults
        for row in table:
            term = None if row.error else writer.cells(row)
            # A dict has no file or line, so errors name it as "row 3".
            place = (row.file or f"row {row.number}", row.line)
            number = row.number if row.file else None
            for sentence in self._sentences:
                yield sentence._replace(
                    row=term, row_place=place, row_number=number, error=sentence.error or row.error
                )


def _variables(requests: list[Request]) -> tuple[Variable, ...]:
    texts = [request.text for request in requests]
    texts += [definition.text for request in requests for definition in request.definitions]
    clauses = ",".join(map(quote, dict.fromkeys(texts)))
    uses: dict[str, list[tuple[str, str, str]]] = {}
    for name, *use in Grammar().call("input/variables", "variable_uses", f"[{clauses}]"):
        uses.setdefault(name, []).append(tuple(use))
    return tuple(Variable.used(name, places) for name, places in uses.items())
