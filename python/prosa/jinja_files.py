"""A Jinja file filled from a table, with no program around it."""

import datetime
import re
import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

from jinja2 import (
    FunctionLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    meta,
    nodes,
)
from jinja2.sandbox import SandboxedEnvironment

from prosa import files
from prosa.errors import ProsaError, remedy
from prosa.grammar.constants import shown
from prosa.hosts.blocks import Cell
from prosa.jinja import ProsaExtension
from prosa.realiser import Realiser
from prosa.tables import Row, Table, columns_for
from prosa.tables.cells import Percentage, WrongTypeError, cell_text, is_gap

ROWS = "rows"
"""The variable that has the whole table."""

_HTML_SUFFIXES = {".html", ".htm", ".xml", ".svg"}
# A postcode, a phone number or a card number is no quantity.
_CODE = re.compile(r"0[0-9].*|\+?[0-9 ]{10,}|.*[0-9]{16}.*")


class _Whole(Cell, int): ...


class _Fraction(Cell, float): ...


class _Day(Cell, datetime.date): ...


class _Record(dict[str, object]):
    """A row of a table, in which a missing key is a slip and never an empty value."""

    def __missing__(self, name: str) -> object:
        raise ProsaError(f"the table has no column {name}{remedy(name, list(self))}")


class Report:
    """A template, which may include and extend the files in its folder."""

    def __init__(
        self, file: str, realiser: Realiser, html: bool, guess_gender: bool, seed: str | None
    ) -> None:
        self._file, self._loaded = file, set[str]()
        self._environment = environment = SandboxedEnvironment(
            extensions=[ProsaExtension, "jinja2.ext.do", "jinja2.ext.loopcontrols"],
            loader=FunctionLoader(self._load),
            undefined=StrictUndefined,
            autoescape=html or not _HTML_SUFFIXES.isdisjoint(Path(file.lower()).suffixes),
            finalize=_printed,
        )
        vars(environment).update(
            prosa_realiser=realiser, prosa_guess_gender=guess_gender, prosa_seed=seed
        )
        with self._placing_errors():
            self._template = environment.get_template(Path(file).name)
            trees = list(self._trees(Path(file).name, set()))
        found = [
            node
            for tree in trees
            for node in tree.find_all((nodes.Name, nodes.Getattr, nodes.Const))
        ]
        self.takes_rows = any(getattr(node, "name", None) == ROWS for node in found)
        names = (vars(n).get("name") or vars(n).get("attr") or vars(n).get("value") for n in found)
        self.names = tuple(dict.fromkeys(n for n in names if type(n) is str and n.isidentifier()))
        """The names that may be columns."""

    def _load(self, name: str) -> tuple[str, str, None] | None:
        path = Path(self._file).parent / name
        if name != Path(self._file).name and (".." in Path(name).parts or not path.is_file()):
            return None
        self._loaded.add(str(path))
        return files.read_text(path), str(path), None

    def _trees(self, name: str, seen: set[str]) -> Iterator[nodes.Template]:
        if name not in seen and (source := self._load(name)):
            seen.add(name)
            yield (tree := self._environment.parse(source[0], name, source[1]))
            for other in filter(None, meta.find_referenced_templates(tree)):
                yield from self._trees(other, seen)

    def text(self, values: Mapping[str, object]) -> str:
        """Raises ProsaError with the line of the template."""
        with self._placing_errors():
            return self._template.render(values)

    @contextmanager
    def _placing_errors(self) -> Iterator[None]:
        try:
            yield
        except TemplateSyntaxError as error:
            raise ProsaError(str(error.message), error.filename, error.lineno) from None
        except Exception as error:  # A template is a program, and may raise anything.
            if isinstance(error, ProsaError) and error.file:
                raise
            frames = traceback.extract_tb(error.__traceback__)
            places = [(f.filename, f.lineno) for f in frames if f.filename in self._loaded]
            message = (
                f"there is no file {error} in its folder"
                if isinstance(error, TemplateNotFound)
                else str(error)
            )
            raise ProsaError(message, *(places or [(self._file, None)])[-1]) from None

    def records(self, table: Table) -> list[tuple[Row, "dict[str, object] | ProsaError"]]:
        """Return each row with the template's names for its columns, and with typed cells."""
        table.survey(self.names, self.names)
        rows = list(table)
        columns = {key for row in rows for key in self._named(row).values()}
        kinds = {column: _kind(table, rows, column) for column in columns}
        return [(row, row.error or self._record(table, row, kinds)) for row in rows]

    def _named(self, row: Row) -> dict[str, str]:
        found = dict(zip(self.names, columns_for(self.names, tuple(row.cells)), strict=True))
        for name, columns in found.items():
            if columns[1:]:
                both = " and ".join(map(shown, columns))
                raise ProsaError(f"the columns {both} both fit {name}; rename one", row.file)
        return {name: columns[0] for name, columns in found.items() if columns}

    def _record(self, table: Table, row: Row, kinds: Mapping[str, Any]) -> Any:
        record = {key: _nested(value) for key, value in row.cells.items()}
        for name, column in self._named(row).items():
            try:
                record[name] = _typed(table, row, row.cells[column], kinds[column])
            except ProsaError as error:
                return ProsaError(f"column {column}: {error.message}", row.file, row.line)
        return record if row.separator is None else _Record(record)


def _kind(table: Table, rows: Sequence[Row], column: str) -> Any:
    """The method that reads every cell of a column, if they are all numbers or all dates."""
    texts = [(row, cell) for row in rows if type(cell := row.cells.get(column)) is str]
    texts = [(row, text.strip()) for row, text in texts if text.strip()]
    for read in (table.date, table.number):
        if read == table.number and any(_CODE.fullmatch(text) for _, text in texts):
            break
        with suppress(WrongTypeError):
            for row, text in texts:
                try:
                    read(text, row)
                except WrongTypeError:
                    raise
                except ProsaError:  # It is ambiguous, which is reported with its row.
                    continue
            return read
    return None


def _typed(table: Table, row: Row, cell: object, read: Any) -> object:
    if not isinstance(cell, str | Percentage):
        return None if is_gap(cell) else _nested(cell)
    if not (text := cell_text(cell)):
        return None
    if not read and isinstance(cell, str):
        return text
    value = (read or table.number)(cell, row)
    if isinstance(value, datetime.date):
        typed: Cell = _Day(value.year, value.month, value.day)
    else:
        typed = _Whole(value) if value == int(value) else _Fraction(value)
    typed.written, typed.exact = text, value
    return typed


def _nested(value: Any) -> Any:
    """A template's own numbers are floats, which a Decimal would refuse to multiply."""
    if isinstance(value, Mapping):
        return {key: _nested(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_nested(each) for each in value]
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral() else float(value)
    return value


def _printed(value: object) -> object:
    """Outside a message, a gap prints as nothing, and a computed number takes a decimal comma."""
    if type(value) is float:
        return f"{value:.15g}".replace(".", ",")
    return "" if value is None else value
