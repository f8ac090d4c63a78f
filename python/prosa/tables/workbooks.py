"""Excel and OpenDocument workbooks, read with openpyxl and odfdo. Cells keep their types."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Collection, Iterator
from decimal import Decimal
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, cast

from prosa import files
from prosa.errors import ProsaError, check_among
from prosa.tables import grid
from prosa.tables.cells import Formula, Percentage
from prosa.tables.grid import Record
from prosa.tables.row import Sheet

MAX_UNPACKED = 1 << 30
_MAX_ROWS, _MAX_COLUMNS = 1 << 20, 1 << 14
_LITERAL = re.compile(r'"[^"]*"|\\.|\[[^]]*]')
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="(\w+:\w+)"')
_ZEROS = re.compile(r"0{2,}(?:[-./ ]0+)*")


class _Line(NamedTuple):
    number: int
    cells: list[object]
    spans: dict[int, int]
    """The last line of each merged cell that starts here, by its column."""


class _Tab(NamedTuple):
    name: str
    visible: bool
    lines: Callable[[], Iterator[_Line]]


def read(file: str, columns: Collection[str], name: str | None) -> Sheet:
    """The named sheet, or else the first visible one of those with most of the wanted columns."""
    with files.opened(file) as stream:
        data = stream.read()
    opener = _ods_tabs if Path(file).suffix.lower() == ".ods" else _xlsx_tabs
    tabs = list(_guarded(_checked(opener, data, file), file))
    if name is not None:
        check_among("sheet", name, [tab.name for tab in tabs])
    found = []
    for tab in tabs:
        if tab.name == name or (name is None and tab.visible):
            records = _guarded(_records(tab), file)
            sample = list(islice(records, grid.SAMPLE_LINES))
            if candidates := list(grid.headers(sample, columns, "")):
                found.append((grid.best(candidates, file), chain(sample, records)))
    if not found:
        raise ProsaError("the sheet is empty", file)
    header, every_record = max(found, key=lambda each: each[0].fit[0])
    return grid.sheet(every_record, header, file, columns)


def _checked(opener: Callable[[bytes], Iterator[_Tab]], data: bytes, file: str) -> Iterator[_Tab]:
    if sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED:
        raise ProsaError("past the limit of 1 GB in an unpacked workbook; save it as CSV", file)
    yield from opener(data)


def _guarded(values: Iterator[Any], file: str) -> Iterator[Any]:
    """The libraries raise errors of many kinds, and warn of styles that they do not keep."""
    try:
        while True:
            with warnings.catch_warnings(action="ignore"):
                batch = list(islice(values, 256))
            if not batch:
                return
            yield from batch
    except ProsaError:
        raise
    except Exception as error:
        cause = f"cannot read this workbook ({error!s:.100})"
        raise ProsaError(f"{cause}; save it again, without a password", file) from None


def _records(tab: _Tab) -> Iterator[Record]:
    """A cell that is merged over several rows holds for each of them."""
    merged: dict[int, tuple[int, object]] = {}
    for line, values, spans in tab.lines():
        cells = [each.strip() if type(each) is str else each for each in values]
        if any(cell != "" for cell in cells):
            merged = {at: span for at, span in merged.items() if span[0] >= line}
            for at, (_, value) in merged.items():
                cells += [""] * (at + 1 - len(cells))
                cells[at] = value
            merged |= {at: (last, cells[at]) for at, last in spans.items() if at < len(cells)}
        while cells and cells[-1] == "":
            cells.pop()
        if cells:
            yield Record(line, cells)


def _xlsx_tabs(data: bytes) -> Iterator[_Tab]:
    from openpyxl import load_workbook
    from openpyxl.utils import range_boundaries

    def rows(name: str, book: Any) -> Any:
        book[name].reset_dimensions()  # Some programs state a wrong size, which would hide rows.
        return book[name].iter_rows()

    def merges(name: str) -> dict[Any, dict[int, Any]]:
        """openpyxl lists them only if it holds every cell in memory."""
        found: dict[Any, dict[int, Any]] = {}
        for cells in _MERGED.findall(cast(Any, results[name])._get_source().read()):
            left, top, _, bottom = range_boundaries(cells.decode())
            found.setdefault(top, {})[(left or 1) - 1] = bottom
        return found

    def lines(name: str) -> Iterator[_Line]:
        # openpyxl gives results or formulas, so a second reading tells a lost result from a blank.
        formulas: Iterator[tuple[int, Any]] | None = None
        spans = merges(name)
        for line, row in enumerate(rows(name, results), 1):
            cells = [_xlsx_value(cell) for cell in row]
            if any(c.value is None and c.data_type == "n" and hasattr(c, "row") for c in row):
                formulas = formulas or enumerate(rows(name, load(data_only=False)), 1)
                written = next(each for number, each in formulas if number == line)
                for at, cell in enumerate(written):
                    if cell.data_type == "f" and row[at].value is None and row[at].data_type == "n":
                        cells[at] = Formula(getattr(cell.value, "text", cell.value))
            yield _Line(line, cells, spans.get(line, {}))

    load = partial(load_workbook, io.BytesIO(data), read_only=True)
    results = load(data_only=True)
    for each in results.worksheets:
        yield _Tab(each.title, each.sheet_state == "visible", partial(lines, each.title))


def _xlsx_value(cell: Any) -> object:
    value = cell.value
    if value is None or isinstance(value, str | bool):
        return "" if value is None else value
    code = _LITERAL.sub("", cell.number_format or "")
    if isinstance(value, int | float):
        mask = re.sub(r'["\\]', "", cell.number_format or "")
        return _number(value, "%" in code, mask)
    if isinstance(value, datetime.datetime) and value.time() == datetime.time.min:
        return value if "h" in code.lower() else value.date()
    return _clock(value) if isinstance(value, datetime.timedelta) else value


def _ods_tabs(data: bytes) -> Iterator[_Tab]:
    from odfdo import Document

    document = Document(io.BytesIO(data))
    for each in document.body.tables:
        name = each.name or ""
        yield _Tab(name, document.get_table_displayed(name), partial(_ods_lines, each))


def _ods_lines(table: Any) -> Iterator[_Line]:
    """A run of equal rows or cells is stored once. Empty runs reach the very end of the sheet."""
    line = 1
    for row in table.get_elements("descendant::table:table-row"):
        cells: list[object] = []
        gap, spans = 0, {}
        for cell in row.get_elements("table:table-cell|table:covered-table-cell"):
            value, times = _ods_value(cell), min(cell.repeated or 1, _MAX_COLUMNS)
            if value != "" and len(cells) < _MAX_COLUMNS:
                cells += [""] * min(gap, _MAX_COLUMNS) + [value] * times
                if height := cell.get_attribute_integer("table:number-rows-spanned"):
                    spans[len(cells) - 1] = line + height - 1
            gap = gap + times if value == "" else 0
        first, line = line, line + (row.repeated or 1)
        if cells:
            yield from (_Line(n, cells, spans) for n in range(first, min(line, _MAX_ROWS)))


def _ods_value(cell: Any) -> object:
    value = cell.value
    if cell.get_attribute_string("calcext:value-type") == "error":
        return cell.text_content
    if value is None:
        lost = cell.formula and not cell.children  # An empty result is an empty paragraph.
        return Formula(cell.formula.removeprefix("of:")) if lost else cell.text_content
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        displayed = cell.text_content
        mask = re.sub(r"\d", "0", displayed) if re.match(r"0\d", displayed) else ""
        return _number(value, cell.type == "percentage", mask)
    return _clock(value) if isinstance(value, datetime.timedelta) else value


def _number(value: float | Decimal, is_percentage: bool, mask: str) -> object:
    """A number to the 15 digits that a spreadsheet keeps. A code such as 01310-100 is text."""
    number = Decimal(f"{Decimal(f'{float(value):.15g}'):f}")
    if is_percentage:
        return Percentage(f"{number.scaleb(2):f}")
    if not number.is_finite() or number != int(number):
        return number
    digits = str(int(number)).zfill(mask.count("0"))
    if _ZEROS.fullmatch(mask) and digits.isdecimal() and len(digits) == mask.count("0"):
        remaining = iter(digits)
        return "".join(next(remaining) if each == "0" else each for each in mask)
    return int(number)


def _clock(value: datetime.timedelta) -> object:
    """A time of day is stored as a duration. A longer one stays as it is shown, such as 36:15."""
    if value.days == 0:
        return (datetime.datetime.min + value).time()
    return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
