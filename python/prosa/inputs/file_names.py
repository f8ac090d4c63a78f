"""The name of each row's file, from a pattern such as `contratos/{nome}.docx`."""

import os
import re
import string
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from prosa.errors import ProsaError
from prosa.grammar.constants import shown
from prosa.inputs.rows import columns
from prosa.tables import Row, cell_text

_NOT_IN_A_NAME = re.compile(r'[\\/:*?"<>|\0-\x1f\x7f]')
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")
_MAX_BYTES = 200


def cell_of(row: Row, name: str) -> object:
    column = columns((name,), tuple(row.cells), True)[name]
    if isinstance(column, ProsaError):
        raise column.replace()
    return row.cells[column]


class FileNames:
    """No value leads out of the folder, and no name is given twice or is that of a source."""

    def __init__(self, pattern: str, sources: Iterable[str | None]) -> None:
        try:
            self._pieces = list(string.Formatter().parse(pattern))
        except ValueError as error:
            raise ProsaError(f"{shown(pattern)} is no pattern of names ({error})") from None
        self.fields = [name for _, name, _, _ in self._pieces if name is not None]
        self._sources = [each for each in sources if each and Path(each).exists()]
        self._given: Counter[str] = Counter()

    def of(self, row: Row) -> str:
        """The second row with a name gets `Ana (2).docx`. Capitals do not tell names apart."""
        name = "".join(
            text + ("" if field is None else _safe(row, field, spec or ""))
            for text, field, spec, _ in self._pieces
        )
        stem, suffix = os.path.splitext(name)  # noqa: PTH122
        first = name.casefold()
        while self._given[name.casefold()]:
            self._given[first] += 1
            name = f"{stem} ({self._given[first]}){suffix}"
        self._given[name.casefold()] = 1
        if os.path.exists(name) and any(map(Path(name).samefile, self._sources)):  # noqa: PTH110
            raise ProsaError(f"{name} would replace its own source; give the output another name")
        return name


def _safe(row: Row, field: str, spec: str) -> str:
    cell = cell_of(row, field)
    try:
        text = format(cell, spec) if spec else cell_text(cell)
    except (TypeError, ValueError):
        raise ProsaError(
            f"{shown(cell)} does not take the spec {spec!r} in a file's name"
        ) from None
    text = _NOT_IN_A_NAME.sub("-", " ".join(unicodedata.normalize("NFC", text).split()))
    text = text.encode(errors="replace")[:_MAX_BYTES].decode(errors="ignore").strip(". ")
    if not text:
        raise ProsaError(f"{{{field}}} is {shown(cell)}, which cannot name a file")
    return f"_{text}" if _DEVICE.fullmatch(text) else text
