"""A Jinja file filled from a table, with no program around it."""

import re
import traceback
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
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

from prosa import files
from prosa.errors import ProsaError, remedy
from prosa.grammar.constants import shown
from prosa.jinja import ProsaExtension
from prosa.jinja_files.cells import CellEnvironment, typed
from prosa.realiser import Realiser
from prosa.tables import Row, Table, columns_for, match_columns

ROWS = "rows"
"""The variable that has the whole table."""

_HTML_SUFFIXES = {".html", ".htm", ".xml", ".svg"}
_TAKE_AN_ATTRIBUTE = {"groupby", "rejectattr", "selectattr", "sum", "attr"}


class _Record(dict[str, object]):
    """A row of a table, in which a missing key is a slip and never an empty value."""

    def __missing__(self, name: str) -> object:
        found = match_columns(str(name), self)  # The template may have computed the name.
        if found and all(self[each] is self[found[0]] for each in found):
            return self[found[0]]
        raise ProsaError(f"the table has no column {name}{remedy(name, list(self))}")


class Report:
    """A template, which may include and extend the files in its folder."""

    def __init__(
        self, file: str, realiser: Realiser, html: bool, guess_gender: bool, seed: str | None
    ) -> None:
        self._file, self._loaded = file, set[str]()
        self._environment = environment = CellEnvironment(
            extensions=[ProsaExtension, "jinja2.ext.do", "jinja2.ext.loopcontrols"],
            loader=FunctionLoader(self._load),
            undefined=StrictUndefined,
            autoescape=html or not _HTML_SUFFIXES.isdisjoint(Path(file.lower()).suffixes),
        )
        vars(environment).update(
            prosa_realiser=realiser, prosa_guess_gender=guess_gender, prosa_seed=seed
        )
        with self._placing_errors():
            self._template = environment.get_template(Path(file).name)
            trees = list(self._trees(Path(file).name, set()))
        self.takes_rows = any(n.name == ROWS for tree in trees for n in tree.find_all(nodes.Name))
        self.names = tuple(dict.fromkeys(name for tree in trees for name in _names(tree)))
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

    def records(self, table: Table) -> Iterator[tuple[Row, "dict[str, object] | ProsaError"]]:
        """Yield each row with the template's names for its columns, and with typed cells."""
        table.survey(self.names, self.names)
        above: dict[str, object] = {}
        for row in table:
            named = self._named(row)
            try:
                above = _cells(table, row, named.values(), above)
            except ProsaError as error:
                yield row, error
            else:
                record = above | {name: above[column] for name, column in named.items()}
                yield row, record if row.separator is None else _Record(record)

    def _named(self, row: Row) -> dict[str, str]:
        found = dict(zip(self.names, columns_for(self.names, tuple(row.cells)), strict=True))
        for name, columns in found.items():
            if columns[1:]:
                both = " and ".join(map(shown, columns))
                raise ProsaError(f"the columns {both} both fit {name}; rename one", row.file)
        return {name: columns[0] for name, columns in found.items() if columns}


def _cells(
    table: Table, row: Row, used: Collection[str], above: Mapping[str, object]
) -> dict[str, object]:
    """A merged cell is the very one of the row above, so that a sum can count it once."""
    if row.error:
        raise row.error
    cells = dict(row.cells)
    for column, cell in row.cells.items():
        try:
            cells[column] = made = typed(table, row, cell, column)
            if column in row.merged and above.get(column) == made:
                cells[column] = above[column]
        except ProsaError as error:
            if column in used:
                raise ProsaError(f"column {column}: {error.message}", row.file, row.line) from None
    return cells


def _names(tree: nodes.Template) -> Iterator[str]:
    """Variables, attributes, and the constants that name one: `r["a"]`, `sort(attribute="a")`."""
    yield from (node.name for node in tree.find_all(nodes.Name))
    yield from (node.attr for node in tree.find_all(nodes.Getattr))
    constants: list[Any] = [node.arg for node in tree.find_all(nodes.Getitem)]
    constants += [n.value for n in tree.find_all(nodes.Keyword) if n.key == "attribute"]
    for node in tree.find_all((nodes.Filter, nodes.Call)):
        is_get = getattr(vars(node)["node"], "attr", "") == "get"
        constants += vars(node)["args"][: is_get or getattr(node, "name", "") in _TAKE_AN_ATTRIBUTE]
    for node in constants:
        if isinstance(node, nodes.Const) and isinstance(node.value, str):
            yield from re.split("[,.]", node.value)
