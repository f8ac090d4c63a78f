"""The rows of a table as a message's values, and its texts as a column."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from prosa.errors import ProsaError
from prosa.grammar.constants import shown
from prosa.inputs.rows import columns
from prosa.messages.notation import Path
from prosa.messages.readers import FieldReader
from prosa.messages.slots import Slot
from prosa.messages.values import Source
from prosa.tables import Row, Settings, Table
from prosa.tables.frames import is_frame


class RowOptions(Settings, total=False):
    """The keywords of `Message.format_many`."""

    values: Mapping[str, object]
    jobs: int


def table_for(slots: Sequence[Slot], source: Any, settings: Settings) -> Table:
    """Open a table, and have it note how it writes its numbers, dates and genders."""
    if isinstance(source, Mapping):
        raise ProsaError("format_many takes several rows; give one to format_map")
    table = source if isinstance(source, Table) else Table(source, names(slots), **settings)
    numbers = [s for s in slots if s.spec.holds in ("number", "amount", "ordinal") or s.may_count]
    dates = [slot for slot in slots if slot.spec.holds in ("date", "relative")]
    table.survey(
        [_column(slot.field.path) for slot in numbers],
        [_column(slot.field.path) for slot in dates],
        [_column(slot.gender) for slot in slots if slot.gender],
    )
    return table


def _column(path: Path) -> str:
    """The survey finds the `total` of `pedido.total` in the nested record."""
    return str(path.steps[-1][1] if path.steps else path.root)


def names(slots: Sequence[Slot]) -> tuple[str, ...]:
    paths = chain.from_iterable(slot.paths for slot in slots)
    return tuple(dict.fromkeys(str(path.root) for path in paths))


def completed(table: Table, slots: Sequence[Slot], common: Mapping[str, object]) -> Iterator[Row]:
    """Give each row the values that all share. A column that the table lacks is raised at once."""
    rows = iter(table)
    for row in rows:
        if not row.error and row.separator is not None:
            _fitting(tuple(name for name in names(slots) if name not in common), row, True)
        yield row._replace(cells={**row.cells, **common})
        if not row.error:
            break
    yield from (row._replace(cells={**row.cells, **common}) for row in rows) if common else rows


def _fitting(wanted: tuple[str, ...], row: Row, in_every_row: bool) -> dict[str, str]:
    fitting = {}
    for name, found in columns(wanted, tuple(row.cells), in_every_row).items():
        if isinstance(found, ProsaError):
            raise found.replace(file=row.file)
        fitting[name] = found
    return fitting


class RowReaders:
    """The readers of a message's fields, for each set of columns that its rows have."""

    def __init__(self, slots: Sequence[Slot], source: Source) -> None:
        self._slots, self._source = slots, source
        self._readers: dict[tuple[str, ...], list[FieldReader]] = {}

    def of(self, row: Row) -> list[FieldReader]:
        if row.error:
            raise row.error
        keys = tuple(row.cells)
        if keys not in self._readers:
            source = self._source._replace(columns=_fitting(names(self._slots), row, False))
            self._readers[keys] = [FieldReader(slot, source) for slot in self._slots]
        return self._readers[keys]


def placed(error: ProsaError, row: Row) -> ProsaError:
    if error.file:
        return error
    return error.replace(file=row.file or f"row {row.number}", line=row.line)


def series_maker(frame: Any) -> Callable[[str, Sequence[str | None]], Any]:
    """Return what makes a column for a frame. Its library is already imported."""
    if not is_frame(frame):
        raise ProsaError(f"format_column takes a pandas or Polars frame, not {shown(frame)}")
    if hasattr(frame, "itertuples"):
        pandas = sys.modules["pandas"]
        return lambda name, texts: pandas.Series(texts, frame.index, "string", name)
    polars = sys.modules["polars"]
    return lambda name, texts: polars.Series(name, texts, polars.String)
