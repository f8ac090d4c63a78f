"""Excel and OpenDocument workbooks, read as a stream. Cells keep their types.

The libraries for this either hold a whole sheet in memory, or drop what tells a code from a
quantity, an error from a blank, and a hidden row from the others.
"""

import io
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

from prosa import files
from prosa.errors import ProsaError, check_among
from prosa.tables import grid
from prosa.tables.grid import Record
from prosa.tables.row import Sheet
from prosa.tables.workbooks import ods, xlsx
from prosa.tables.workbooks.parts import Tab

MAX_UNPACKED = 1 << 30


def read(file: str, columns: Collection[str], name: str | None) -> Sheet:
    """The named sheet, or else the first visible one of those with most of the wanted columns."""
    with files.opened(file) as stream:
        data = stream.read()
    with _guarding(file):
        archive = files.archive(io.BytesIO(data), file, MAX_UNPACKED)
        tabs = (ods if Path(file).suffix.lower() == ".ods" else xlsx).tabs(archive)
        found, names = [], []
        for tab in tabs:
            names.append(tab.name)
            if tab.name == name or (name is None and tab.visible):
                records = _records(tab, file)
                sample = list(islice(records, grid.SAMPLE_LINES))
                if candidates := list(grid.headers(sample, columns, "")):
                    found.append((grid.best(candidates, file), chain(sample, records)))
                if found and (name or found[-1][0].fit[0] == len(columns)):
                    break
    if name is not None:
        check_among("sheet", name, names)
    if not found:
        raise ProsaError("the sheet is empty", file)
    header, every_record = max(found, key=lambda each: each[0].fit[0])
    return grid.sheet(every_record, header, file, columns)


@contextmanager
def _guarding(file: str) -> Iterator[None]:
    """A damaged archive, and damaged XML, raise errors of many kinds."""
    try:
        yield
    except ProsaError:
        raise
    except Exception as error:
        cause = f"cannot read this workbook ({error!s:.100})"
        raise ProsaError(f"{cause}; save it again, without a password", file) from None


def _records(tab: Tab, file: str) -> Iterator[Record]:
    """A cell that is merged over several rows holds for each of them."""
    merged: dict[int, tuple[int, object]] = {}
    with _guarding(file):
        for line, cells, hidden, spans in tab.lines:
            while cells and cells[-1] == "":
                cells.pop()
            if not cells:
                continue
            if merged:
                merged = {at: span for at, span in merged.items() if span[0] >= line}
                for at, (_, value) in merged.items():
                    cells += [""] * (at + 1 - len(cells))
                    cells[at] = value
            yield Record(line, cells, None, hidden, tuple(merged))
            if spans:
                merged |= {at: (last, cells[at]) for at, last in spans.items() if at < len(cells)}
