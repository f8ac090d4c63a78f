"""Writes a table back, with a new column of text. Nothing in it becomes a formula."""

import csv
import datetime
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import chain
from pathlib import Path
from typing import IO, Any, cast

from prosa import files
from prosa.errors import ProsaError, check_among
from prosa.tables import delimited
from prosa.tables.cells import cell_text
from prosa.tables.columns import column_key
from prosa.tables.reading import WORKBOOKS
from prosa.tables.row import Row
from prosa.tables.table import Table
from prosa.tables.units import Amount, is_currency, symbol

SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods", ".json", ".jsonl")

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel reads UTF-8 as Windows-1252.
_MAX_ROWS, _MAX_CELL = 1 << 20, 32_767

Lines = Iterable[Sequence[object]]


def write_table(path: str, table: Table, texts: Iterable[str], column: str) -> None:
    """Write each row with its text, in the format of the file's suffix.

    The table must be unread, and `texts` must read it lazily, giving one text for each row.
    """
    suffix = Path(path).suffix.lower()
    check_among("suffix of the output", suffix, SUFFIXES)
    in_place = Path(path).exists() and table.file != "-" and Path(path).samefile(table.file or "")
    if in_place and suffix in WORKBOOKS:
        cause = "writing over this workbook would lose its formulas, styles and other sheets"
        raise ProsaError(f"{cause}; give --output another name", path)
    rows = _paired(table.twin(), iter(texts), in_place)
    with files.replacing(path, newline="") as stream:
        if suffix in (".json", ".jsonl"):
            _write_json(stream, _records(table, rows, column), suffix == ".jsonl")
        elif suffix in WORKBOOKS:
            write = _write_ods if suffix == ".ods" else _write_xlsx
            write(cast(Any, stream).buffer, _fitted(_lines(table, rows, column)))
        elif in_place and table.separator:
            _extend_csv(stream, path, table, (text for _, text in rows), column)
        else:
            separator = "\t" if suffix == ".tsv" else table.separator or ";"
            _write_csv(stream, _lines(table, rows, column), separator)


def _paired(rows: Iterator[Row], texts: Iterator[str], in_place: bool) -> Iterator[tuple[Row, str]]:
    for row in rows:
        if row.original is None and in_place:
            cause = "this row cannot be read, and would be lost; mend it, or rename the output"
            raise ProsaError(cause, row.file, row.line)
        yield row, "" if row.left_out else next(texts)
    next(texts, None)  # The table says what it left out once it is read to its end.


def _check_new(column: str, names: Iterable[object]) -> None:
    if column_key(column) in (column_key(str(name)) for name in names):
        raise ProsaError(f"the table already has a column {column}; name the new one with --column")


def _lines(table: Table, rows: Iterable[tuple[Row, str]], column: str) -> Lines:
    if table.heading:
        *titles, header = table.heading
    else:  # JSON records may differ in their keys.
        titles, rows = [], list(rows)
        header = list(dict.fromkeys(key for row, _ in rows for key in row.cells))
    _check_new(column, header)
    yield from [*titles, [*header, column]]
    for row, text in rows:
        old = row.original or ()
        cells = [old.get(str(key)) for key in header] if isinstance(old, Mapping) else list(old)
        cells = [_json(each) if isinstance(each, list | dict) else each for each in cells]
        cells += [""] * (len(header) - len(cells))
        yield [*cells[: len(header)], text, *cells[len(header) :]]


def _records(table: Table, rows: Iterable[tuple[Row, str]], column: str) -> Iterator[object]:
    for row, text in rows:
        old = row.original or {}
        names = map(str, table.heading[-1]) if table.heading else ()
        record = old if isinstance(old, Mapping) else dict(zip(names, old, strict=False))
        _check_new(column, record)
        yield {**record, column: text}


def _write_json(stream: IO[str], records: Iterable[object], as_lines: bool) -> None:
    if as_lines:
        stream.writelines(f"{_json(record)}\n" for record in records)
    else:
        stream.write("[\n" + ",\n".join(map(_json, records)) + "\n]\n")


def _json(value: object) -> str:
    """`json.dumps` cannot write a Decimal exactly."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_json(str(k))}: {_json(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_json, value))}]"
    if isinstance(value, Decimal) and not isinstance(value, Amount):
        return str(value)
    return json.dumps(value, ensure_ascii=False, default=cell_text)


def _write_csv(stream: IO[str], lines: Lines, separator: str) -> None:
    stream.write(_BYTE_ORDER_MARK)
    cells = ([_csv_cell(each, separator) for each in line] for line in lines)
    csv.writer(stream, delimiter=separator).writerows(cells)


def _csv_cell(value: object, separator: str) -> str:
    if isinstance(value, str):
        return f"'{value}" if delimited.FORMULA.match(value) else value
    written = cell_text(value)
    return written.replace(".", ",") if type(value) is Decimal and separator != "," else written


def _extend_csv(stream: IO[str], path: str, table: Table, texts: Iterable[str], name: str) -> None:
    """The user's own lines stay as they were typed, and only gain a cell at their end."""
    *titles, header = table.heading
    _check_new(name, header)
    separator, added = table.separator or "", chain([None] * len(titles), [name], texts)
    writer = csv.writer(stream, delimiter=separator)
    stream.write(_BYTE_ORDER_MARK)
    records = delimited.records(files.read_lines(path), separator)
    for text, record in zip(added, records, strict=True):
        line, gaps = record.text.removesuffix("\n"), len(header) - len(record.cells)
        is_spare = gaps < 0 and line.endswith(separator * -gaps)  # empty cells past the header's
        stream.write(line[:gaps] if is_spare else line)
        writer.writerow([] if text is None else [*[""] * max(gaps + 1, 1), _csv_cell(text, "")])


def _fitted(lines: Lines) -> Lines:
    """Refuse what a workbook cannot hold, which its libraries would cut or garble."""
    for number, line in enumerate(lines, 1):
        texts = [each for each in line if isinstance(each, str)]
        if number > _MAX_ROWS or any(len(t) > _MAX_CELL or _NOT_IN_XML.search(t) for t in texts):
            limits = f"{_MAX_ROWS} rows of cells with {_MAX_CELL} printable characters"
            raise ProsaError(f"cannot write row {number}: a workbook holds {limits}; write CSV")
        yield [None if each == "" else each for each in line]


def _write_xlsx(stream: IO[bytes], lines: Lines) -> None:
    from lxml.etree import SerialisationError
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    def cell(value: Any) -> object:
        made = WriteOnlyCell(sheet, _share(value))
        if isinstance(value, str):
            made.data_type = "s"
        elif isinstance(value, Amount):
            sign = symbol(value.unit)
            money = f'"{sign}" #,##0.00' if is_currency(value.unit) else f'General" {sign}"'
            made.number_format = "0.00%" if sign == "%" else money
        return made

    book, packed = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    try:
        for line in lines:
            sheet.append(list(map(cell, line)))
        book.save(packed)  # An archive that fails on the disk would complain at exit.
    except SerialisationError as error:
        raise OSError(f"no room for a temporary file ({error})") from None
    finally:
        with suppress(Exception):  # So would the sheet's temporary file, if it were left open.
            sheet.close()
    stream.write(packed.getbuffer())


def _share(value: Any) -> Any:
    """A workbook holds 12,5% as 0.125."""
    return value / 100 if isinstance(value, Amount) and value.unit == "%" else value


def _write_ods(stream: Any, lines: Lines) -> None:
    import odfdo

    def cell(value: Any) -> odfdo.Cell:
        if isinstance(value, Amount):
            code = value.unit if is_currency(value.unit) else None
            kind = "percentage" if value.unit == "%" else "currency" if code else "float"
            return odfdo.Cell(Decimal(_share(value)), value.text, kind, code)
        if isinstance(value, datetime.time):
            value = datetime.datetime.combine(datetime.date.min, value) - datetime.datetime.min
        return odfdo.Cell(value, style=day.name if type(value) is datetime.date else None)

    def row(line: Sequence[object]) -> odfdo.Row:
        made = odfdo.Row()
        made.extend_cells(map(cell, line))
        return made

    document, table = odfdo.Document("spreadsheet"), odfdo.Table("Sheet")
    pattern, day = odfdo.default_date_style(), odfdo.Style("table-cell", name="day")
    day.set_attribute("style:data-style-name", document.insert_style(pattern, automatic=True))
    document.insert_style(day, automatic=True)
    document.body.clear()
    document.body.append(table)  # First, since lxml takes quadratic time to move a full table.
    table.extend_rows(map(row, lines))
    document.save(packed := io.BytesIO())
    stream.write(packed.getbuffer())
