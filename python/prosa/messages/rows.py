"""The rows of a table as a message's values, and its texts as a column."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from prosa.errors import ProsaError, remedy
from prosa.grammar.constants import shown
from prosa.messages.slots import Slot
from prosa.tables import Row, Settings, Table, columns_for
from prosa.tables.frames import is_frame


class RowOptions(Settings, total=False):
    """The keywords of `Message.format_many`."""

    values: Mapping[str, object]
    jobs: int


def table_for(slots: Sequence[Slot], source: Any, settings: Settings) -> Table:
    """Open a table, and look ahead at how it writes its numbers and dates."""
    if isinstance(source, Mapping):
        raise ProsaError("format_many takes several rows; give one to format_map")
    table = source if isinstance(source, Table) else Table(source, columns(slots), **settings)
    numbers = [slot for slot in slots if slot.spec.holds in ("number", "amount", "ordinal")]
    dates = [slot for slot in slots if slot.spec.holds == "date"]
    if numbers or dates:
        table.survey(columns(numbers), columns(dates))
    return table


def columns(slots: Sequence[Slot]) -> tuple[str, ...]:
    paths = chain.from_iterable(slot.paths for slot in slots)
    return tuple(dict.fromkeys(str(path.root) for path in paths))


def matched(
    rows: Iterable[Row], names: Iterable[str], common: Mapping[str, object]
) -> Iterator[Row]:
    """Give each row the names of the fields: `preco` fits the column `Preço (R$)`.

    A JSON record may leave out a key, but a column that a table lacks is raised at once.
    """
    wanted = tuple(name for name in names if name not in common)
    needed = set(wanted)
    for row in rows:
        if row.error or (not common and needed <= row.cells.keys()):
            yield row
            continue
        cells = {**row.cells, **common}
        for name, found in zip(wanted, columns_for(wanted, tuple(row.cells)), strict=True):
            if len(found) == 1:
                cells[name] = row.cells[found[0]]
            elif found:
                both = " and ".join(map(shown, found))
                raise ProsaError(f"the columns {both} both fit {{{name}}}; rename one", row.file)
            elif row.separator is not None:
                hint = remedy(name, [str(key) for key in row.cells])
                raise ProsaError(f"the data has no column for {{{name}}}{hint}", row.file)
        yield Row(cells, *row[1:])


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
