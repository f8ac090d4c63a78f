"""Opens a table and streams its rows."""

import os
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from pathlib import Path

from prosa import files, json_text
from prosa.errors import ProsaError
from prosa.grammar.constants import shown
from prosa.tables import delimited
from prosa.tables.columns import match_columns
from prosa.tables.row import Row, Sheet

_FORMATS = {".csv": "csv", ".tsv": "csv", ".json": "json", ".jsonl": "jsonl", ".ndjson": "jsonl"}
WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".numbers")


def read_table(path: files.StrPath, columns: Collection[str] = ()) -> Iterator[Row]:
    """The rows of a file, one at a time."""
    return (row for row in read_sheet(os.fspath(path), columns).rows if not row.left_out)


def read_sheet(path: str, columns: Collection[str], sheet: str | None = None) -> Sheet:
    """Open a workbook, or a CSV, JSON or JSON Lines file; `-` is standard input.

    `columns` are names that the caller will look for: they tell the header from a title. A row
    that cannot be read has its `error` set. A file that cannot be read raises ProsaError.
    """
    file = "<stdin>" if path == "-" else path
    suffix = Path(file).suffix.lower()
    if suffix in WORKBOOKS:
        from prosa.tables import workbooks

        return workbooks.read(file, columns, sheet)
    if suffix in _OTHER_WORKBOOKS:
        raise ProsaError(f"{suffix} is not read; save it as .xlsx, .ods or CSV", file)
    if sheet is not None:
        raise ProsaError("only a workbook has sheets; leave out --sheet", file)
    lines = files.read_lines(path)
    opening = []
    for line in lines:
        opening.append(line)
        if line.strip():
            break
    first, lines = "".join(opening).strip(), chain(opening, lines)
    if not first:
        raise ProsaError("the file is empty", file)
    form = _FORMATS.get(suffix) or _format_by_content(first)
    if form == "csv":
        return delimited.read(lines, file, columns)
    if form == "json" or first == "[":
        return Sheet(_json_rows(json_text.values("".join(lines), file), file, columns))
    return Sheet(_json_rows(json_text.line_values(lines, file), file, columns))


def _format_by_content(first_line: str) -> str:
    if not first_line.startswith(("[", "{")):
        return "csv"
    return "jsonl" if first_line[0] + first_line[-1] == "{}" else "json"


def _json_rows(
    found: Iterable[json_text.Found], file: str, columns: Collection[str]
) -> Iterator[Row]:
    records = ((line, record) for line, value in found for record in _unwrapped(value, columns))
    for number, (line, record) in enumerate(records, 1):
        if isinstance(record, dict):
            yield Row(record, number, file, line, original=record)
        elif isinstance(record, ProsaError):
            yield Row({}, number, file, line, error=record)
        else:
            message = f'row {number} is {shown(record)}; write an object, as in {{"name": "Ana"}}'
            yield Row({}, number, file, line, error=ProsaError(message, file, line))


def _unwrapped(value: object, columns: Collection[str]) -> list[object]:
    """The records of `{"orders": [...]}`, when they have the columns and the wrapper has none."""
    if isinstance(value, dict):
        lists = [item for item in value.values() if isinstance(item, list) and item]
        if len(lists) == 1 and _has_any(lists[0][0], columns) and not _has_any(value, columns):
            return lists[0]
    return [value]


def _has_any(record: object, columns: Collection[str]) -> bool:
    return isinstance(record, dict) and any(match_columns(name, record) for name in columns)
