"""CSV as spreadsheets save it: any usual separator, titles above the header, empty rows."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice

from prosa.tables import grid
from prosa.tables.grid import Record
from prosa.tables.row import Sheet

# The semicolon is first so that it wins for a single column, whose commas are decimal marks.
_SEPARATORS = ";,\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\n])"?\s*', re.IGNORECASE)

FORMULA = re.compile(r"\s*(?:[=@]|[-+](?!(?:[A-Z]{0,2}[$€£])?[-\d\s.,()%]*(?:[Ee][-+]?\d+)?$))")
"""What a spreadsheet would run, unless an apostrophe precedes it. A signed number is safe."""


def read(lines: Iterator[str], file: str, columns: Collection[str]) -> Sheet:
    """The rows below the header, each cell trimmed and under its column's name."""
    sample = list(islice(lines, grid.SAMPLE_LINES))
    separators = _SEPARATORS
    if sample and (stated := _SEPARATOR_LINE.fullmatch(sample[0])):
        separators = stated[1]
    headers = (grid.headers(records(sample, mark), columns, mark) for mark in separators)
    header = grid.best(chain.from_iterable(headers), file)
    return grid.sheet(records(chain(sample, lines), header.separator), header, file, columns)


def records(lines: Iterable[str], separator: str) -> Iterator[Record]:
    """The records that are not empty. Strict quoting keeps an open quote from hiding rows."""
    saved: list[str] = []

    def trimmed() -> Iterator[str]:
        for line in lines:
            saved.append(line)
            is_remark = reader.line_num == 0 and _SEPARATOR_LINE.fullmatch(line)
            yield "" if is_remark else line.rstrip(" \n") + "\n"

    reader = csv.reader(trimmed(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        line = reader.line_num + 1
        try:
            cells = list(map(str.strip, next(reader)))
        except StopIteration:
            return
        except csv.Error as error:
            fault = f"cannot read the cells from here to line {reader.line_num} ({error})"
            yield Record(line, [], f'{fault}; close each quote, and write "" for one in a cell')
            continue
        if any(cells):
            text = "".join(saved)
            saved.clear()
            if "'" in text:
                cells = [c[1:] if c[:1] == "'" and FORMULA.match(c, 1) else c for c in cells]
            yield Record(line, cells, None, False, (), text)
