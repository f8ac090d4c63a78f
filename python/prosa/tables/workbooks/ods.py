"""The sheets of an OpenDocument workbook."""

import datetime
import re
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from prosa import files
from prosa.tables.cells import Fault
from prosa.tables.workbooks import parts
from prosa.tables.workbooks.parts import MAX_COLUMNS, MAX_ROWS, Line, Tab

_NAMESPACE = "{{urn:oasis:names:tc:opendocument:xmlns:{}:1.0}}".format
_OFFICE, _TABLE, _TEXT, _STYLE = map(_NAMESPACE, ("office", "table", "text", "style"))
_ROW, _PARAGRAPH, _TYPE = f"{_TABLE}table-row", f"{_TEXT}p", f"{_OFFICE}value-type"
_REPEATED, _SPANNED = f"{_TABLE}number-columns-repeated", f"{_TABLE}number-rows-spanned"
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_DURATION = re.compile(r"(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")


def tabs(archive: ZipFile) -> Iterator[Tab]:
    """All sheets are in one file, so each has a reading of its own, from the start."""
    hidden, seen = set(), None
    for each in parts.elements(archive.open("content.xml"), f"{_STYLE}style", _ROW):
        if each.tag != _ROW:
            if any(child.get(f"{_TABLE}display") == "false" for child in each):
                hidden.add(each.get(f"{_STYLE}name"))
        elif (name := (table := _sheet(each)).get(f"{_TABLE}name", "")) != seen:
            seen = name
            yield Tab(name, table.get(f"{_TABLE}style-name") not in hidden, _lines(archive, name))


def _sheet(row: Any) -> Any:
    return next(row.iterancestors(f"{_TABLE}table"))


def _lines(archive: ZipFile, name: str) -> Iterator[Line]:
    """A run of equal rows or cells is stored once. Empty runs reach the very end of the sheet."""
    line = 1
    for row in parts.elements(archive.open("content.xml"), _ROW):
        if _sheet(row).get(f"{_TABLE}name", "") != name:
            if line > 1:
                return
            continue
        cells: list[object] = []
        gap, spans = 0, {}
        for cell in row:
            value, times = _value(cell), min(int(cell.get(_REPEATED, 1)), MAX_COLUMNS)
            if value != "" and len(cells) < MAX_COLUMNS:
                cells += [""] * min(gap, MAX_COLUMNS) + [value] * times
                if height := cell.get(_SPANNED):
                    spans[len(cells) - 1] = line + int(height) - 1
            gap = gap + times if value == "" else 0
        first, line = line, line + int(row.get(f"{_TABLE}number-rows-repeated", 1))
        hidden = row.get(f"{_TABLE}visibility", "visible") != "visible"
        if cells:
            yield from ((n, cells[:], hidden, spans) for n in range(first, min(line, MAX_ROWS + 1)))


def _value(cell: Any) -> object:
    """Only the cell's own paragraphs count, and not those of a comment."""
    kind, paragraphs = cell.get(_TYPE), [_text(each) for each in cell if each.tag == _PARAGRAPH]
    shown = files.normalised("\n".join(paragraphs)).strip()
    if kind in ("float", "currency", "percentage"):
        unit = "%" if kind == "percentage" else cell.get(f"{_OFFICE}currency")
        return parts.as_shown(parts.number(cell.get(f"{_OFFICE}value")), shown, unit)
    if kind == "date":
        moment = datetime.datetime.fromisoformat(cell.get(f"{_OFFICE}date-value"))
        return moment if ":" in shown or moment.time() != datetime.time.min else moment.date()
    if kind == "time" and (match := _DURATION.fullmatch(cell.get(f"{_OFFICE}time-value"))):
        days, hours, minutes, seconds = (float(each or 0) for each in match.groups()[1:])
        return parts.clock(
            (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * int(match[1] + "1")
        )
    if kind == "boolean":
        return bool(cell.get(f"{_OFFICE}boolean-value") == "true")
    if not paragraphs and (formula := cell.get(f"{_TABLE}formula")):
        return Fault("=" + formula.partition("=")[2])  # An empty result is an empty paragraph.
    if cell.get(_CALC_TYPE) == "error":
        return Fault(shown)
    return shown or cell.get(f"{_OFFICE}string-value", "").strip()


def _text(element: Any) -> str:
    text: str = element.text or ""
    for child in element:
        times = min(int(child.get(f"{_TEXT}c", 1)), MAX_COLUMNS)
        text += (_SPACES.get(child.tag, "") * times or _text(child)) + (child.tail or "")
    return text
