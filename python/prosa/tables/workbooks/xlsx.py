"""The sheets of an Excel workbook."""

import datetime
import posixpath
import re
from collections.abc import Iterator
from functools import cache
from typing import Any
from zipfile import ZipFile

from lxml import etree
from openpyxl.utils import column_index_from_string, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from prosa import files
from prosa.tables.cells import Fault
from prosa.tables.workbooks import parts
from prosa.tables.workbooks.formats import reader_for
from prosa.tables.workbooks.parts import MAX_COLUMNS, Line, Tab

_TRUE = ("1", "true")
_MERGED = re.compile(rb"""mergeCell ref=["'](\w+:\w+)["']""")
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_BLOCK = 1 << 20


def tabs(archive: ZipFile) -> Iterator[Tab]:
    book = _Book(archive)
    for sheet in book.root.iterfind(".//{*}sheet"):
        [key] = [value for name, value in sheet.items() if name.endswith("}id")]
        visible = sheet.get("state", "visible") == "visible"
        yield Tab(sheet.get("name"), visible, book.lines(book.paths[key]))


class _Book:
    """What its sheets share: the texts, and the number format of each style."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        main = self._related("")["officeDocument"]
        self.root, self.paths = self._xml(main), self._related(main)
        settings = self.root.find("{*}workbookPr")
        from_1904 = settings is not None and settings.get("date1904") in _TRUE
        epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH
        styles: Any = self._xml(self.paths["styles"]) if "styles" in self.paths else self.root
        codes = {f.get("numFmtId"): f.get("formatCode") for f in styles.iterfind("*/{*}numFmt")}
        formats = [each.get("numFmtId", "0") for each in styles.iterfind("{*}cellXfs/{*}xf")]
        self._reader = cache(
            lambda style: reader_for(codes, formats[int(style)] if formats else "0", epoch)
        )
        shared = self.paths.get("sharedStrings")
        items = parts.elements(archive.open(shared), "{*}si") if shared else ()
        self._texts = [_rich_text(each) for each in items]

    def _xml(self, path: str) -> Any:
        return etree.fromstring(self._archive.read(path), etree.XMLParser(resolve_entities=False))

    def _related(self, path: str) -> dict[str, str]:
        """The paths of the parts that a part refers to, by their keys and by their kinds."""
        folder, name = posixpath.split(path)
        return {
            key: posixpath.normpath(posixpath.join(folder, each.get("Target"))).lstrip("/")
            for each in self._xml(posixpath.join(folder, "_rels", f"{name}.rels"))
            for key in (each.get("Id"), posixpath.basename(each.get("Type")))
        }

    def lines(self, path: str) -> Iterator[Line]:
        spans, line = self._spans(path), 0
        for row in parts.elements(self._archive.open(path), "{*}row"):
            cells: list[object] = []
            line = int(row.get("r") or line + 1)
            for cell in row:
                if len(cell):
                    if gap := _place(cell.get("r", "A").rstrip("0123456789")) - len(cells):
                        cells += [""] * gap
                    cells.append(self._value(cell))
                elif not cell.get("r"):
                    cells.append("")
            yield line, cells, row.get("hidden") in _TRUE, spans.get(line, {})

    def _spans(self, path: str) -> dict[Any, dict[int, Any]]:
        """Merged cells are listed after the rows, so a quick first reading looks for them."""
        found: dict[Any, dict[int, Any]] = {}
        with self._archive.open(path) as stream:
            block = b""
            while more := stream.read(_BLOCK):
                for cells in _MERGED.findall(block := block[-100:] + more):
                    left, top, _, bottom = range_boundaries(cells.decode())
                    found.setdefault(top, {})[(left or 1) - 1] = bottom
        return found

    def _value(self, cell: Any) -> object:
        kind, child = cell.get("t", "n"), cell[0]
        saved = child.text
        if kind == "s":
            return self._texts[int(saved)] if saved else ""
        if kind == "inlineStr" and (inline := cell.find("{*}is")) is not None:
            return _rich_text(inline)
        saved = saved if child.tag[-1] == "v" else cell.findtext("{*}v")
        if not saved:
            is_lost = child.tag[-1] == "f" and (saved is None or kind != "str")
            return Fault(f"={child.text or ''}") if is_lost else ""
        if kind == "n":
            return self._reader(cell.get("s", 0))(saved)
        if kind == "d":
            return datetime.datetime.fromisoformat(saved)
        return saved in _TRUE if kind == "b" else Fault(saved) if kind == "e" else _plain(saved)


@cache
def _place(letters: str) -> int:
    return min(column_index_from_string(letters), MAX_COLUMNS) - 1


def _rich_text(item: Any) -> str:
    """The text of all its runs, without their phonetic guides."""
    if len(item) == 1 and not len(item[0]):
        return _plain(item[0].text or "")
    texts = [*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t")]
    return _plain("".join(each.text or "" for each in texts))


def _plain(text: str) -> str:
    if "_x" in text:  # Excel's escape for a control character, as in _x000D_
        text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
    return files.normalised(text).strip()
