"""The rows of a pandas or Polars frame. Neither library is imported."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from prosa.errors import ProsaError
from prosa.grammar.constants import shown
from prosa.tables import grid
from prosa.tables.cells import is_gap
from prosa.tables.row import Row, Sheet

_BLOCK = 10_000


def is_frame(value: object) -> bool:
    return hasattr(type(value), "itertuples") or hasattr(type(value), "collect_schema")


def read(source: Any, columns: Collection[str]) -> Sheet:
    """The rows of a frame, or of any iterable of dicts."""
    if not is_frame(source):
        return Sheet(_row(cells, number) for number, cells in enumerate(source, 1))
    names, values = _pandas(source) if hasattr(source, "itertuples") else _polars(source)
    header = grid.Header((0, True, 0, 0), grid.Record(0, names), "")
    return Sheet(_rows(grid.column_names(header, None, columns), values), [names], "")


def _rows(names: list[Any], values: Iterable[Any]) -> Iterator[Row]:
    for number, row in enumerate(values, 1):
        cells = [each if type(each) in (str, int) else _plain(each) for each in row]
        yield Row(dict(zip(names, cells, strict=True)), number, None, None, "", None, cells)


def _row(cells: Any, number: int) -> Row:
    if hasattr(cells, "to_dict") and not isinstance(cells, Mapping):  # a row of a pandas frame
        cells = {key: _plain(value) for key, value in cells.to_dict().items()}
    if isinstance(cells, dict):
        cells = cells.copy()  # A generator may fill the same dict again for its next row.
    elif not isinstance(cells, Mapping):
        return Row({}, number, error=ProsaError(f"expected a dict, not {shown(cells)}"))
    return Row(cells, number, None, None, None, None, cells)


def _pandas(frame: Any) -> tuple[list[object], Iterable[Any]]:
    """An index with a name, such as `groupby` makes, is a column too."""
    if named := [name for name in frame.index.names if name and name not in frame.columns]:
        frame = frame.reset_index(named)
    for name in frame.select_dtypes(["float32", "Float32"]):  # or 12.3 would be 12.3000001907
        frame = frame.astype({name: "string"}).astype({name: "Float64"})
    # A column as a list is many times faster to go through than the column itself.
    blocks = (frame.iloc[at : at + _BLOCK] for at in range(0, len(frame), _BLOCK))
    rows = (zip(*[column.tolist() for _, column in each.items()], strict=True) for each in blocks)
    return list(frame.columns), chain.from_iterable(rows)


def _polars(frame: Any) -> tuple[list[object], Iterator[Any]]:
    frame = frame.lazy().collect()
    singles = [frame[name] for name, type_ in frame.schema.items() if str(type_) == "Float32"]
    return frame.columns, frame.with_columns(c.cast(str).cast(float) for c in singles).iter_rows()


def _plain(value: Any) -> object:
    """numpy's arrays and booleans as Python's, and any gap as None."""
    if type(value) is float:
        return None if math.isnan(value) else value
    return None if is_gap(value) else value.tolist() if hasattr(value, "tolist") else value
