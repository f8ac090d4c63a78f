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


def read(lines: Iterator[str], file: str, columns: Collection[str]) -> Sheet:
    """The rows below the header, each cell trimmed and under its column's name."""
    sample = list(islice(lines, grid.SAMPLE_LINES))
    separators = _SEPARATORS
    if sample and (stated := _SEPARATOR_LINE.fullmatch(sample[0])):
        separators, sample[0] = stated[1], "\n"
    headers = (grid.headers(_records(sample, mark), columns, mark) for mark in separators)
    header = grid.best(chain.from_iterable(headers), file)
    return grid.sheet(_records(chain(sample, lines), header.separator), header, file, columns)


def _records(lines: Iterable[str], separator: str) -> Iterator[Record]:
    """The records that are not empty. Strict quoting keeps an open quote from hiding rows."""
    trimmed = (line.rstrip(" \n") + "\n" for line in lines)
    reader = csv.reader(trimmed, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        line = reader.line_num + 1
        try:
            cells = [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error as error:
            fault = f"cannot read the cells from here to line {reader.line_num} ({error})"
            yield Record(line, [], f'{fault}; close each quote, and write "" for one in a cell')
        else:
            if any(cells):
                yield Record(line, cells)
