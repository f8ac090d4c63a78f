"""The public face of Word documents."""

import io
import os
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import Any, Unpack, cast

from tqdm import tqdm

from prosa import files
from prosa.errors import ProsaError, check_among
from prosa.files import StrPath
from prosa.inputs.file_names import FileNames, cell_of
from prosa.messages import Message
from prosa.messages.rows import placed
from prosa.realiser import Realiser
from prosa.tables import Row, Rows, Settings, Table, cell_text
from prosa.word.alignment import VALUE
from prosa.word.binding import bind
from prosa.word.filling import Filler, delimited
from prosa.word.package import add
from prosa.word.text import LINE_BREAK, DocumentText

_BATCH = 50


class WordTemplate:
    """A .docx file with `{fields}` or merge fields. The options are those of `Message`."""

    def __init__(self, path: StrPath, realiser: Realiser | None = None, **options: Any) -> None:
        self._text = text = DocumentText(path)
        try:
            self._message = Message(text.template, realiser, escape=delimited, **options)
        except ProsaError as error:
            raise text.placed(error) from None
        self._filler = Filler(text)
        self._fixed_parts = text.package.without(text.package.trees)

    @property
    def fields(self) -> tuple[str, ...]:
        """The names of the values that it prints."""
        return tuple(name for name in self._message.fields if name not in self._text.computed)

    @property
    def doubts(self) -> list[str]:
        """What Prosa is unsure of, each with its paragraph and the mark that would settle it."""
        return [
            f"{self._text.place(doubt.start)}: {str(doubt).rpartition(' [column')[0]}"
            for doubt in self._message.doubts
        ]

    def preview(self, /, **values: object) -> list[str]:
        """Return its text with samples of each gender and number, but for the values given."""
        texts = self._message.preview(**values)
        return [text.replace(VALUE, "").replace(LINE_BREAK, "\n") for text in texts]

    def save(self, path: StrPath, /, **values: object) -> None:
        """Write the document for these values."""
        try:
            self.save_many([values], os.fspath(path).replace("{", "{{").replace("}", "}}"))
        except ProsaError as error:
            raise error.replace(file=None) if error.file == "row 1" else error from None

    def save_many(
        self,
        rows: "StrPath | Rows",
        output: StrPath,
        /,
        errors: str = "raise",
        values: Mapping[str, object] | None = None,
        progress: bool = False,
        **settings: Unpack[Settings],
    ) -> list[ProsaError]:
        """Write a file for each row if `output` has `{fields}`, or else one file with them all.

        With `errors="return"`, the rows that fail are returned, and the others are written.
        """
        check_among("errors", errors, ("raise", "return"))
        if not (pattern := os.fspath(output)).lower().endswith(".docx"):
            raise ProsaError(
                "a Word template gives Word documents; end the name with .docx", pattern
            )
        table = Table(rows, self.fields, **settings)
        names, failed = FileNames(pattern, [self._text.file, table.file]), []

        def copies() -> Iterator[tuple[str, dict[str, bytes]]]:
            filled = self._filled(table, values or {})
            for row, text in tqdm(filled, unit=" rows", disable=not progress, delay=1, leave=False):
                try:
                    if isinstance(text, ProsaError):
                        raise text
                    parts = self._filler.parts(text, row)
                    yield names.of(row) if names.fields else "", parts
                except ProsaError as error:
                    if errors == "raise":
                        raise placed(error, row) from None
                    failed.append(placed(error, row))

        found = copies()
        first = [] if names.fields else list(islice(found, 2))
        if not (names.fields or first or failed):
            raise ProsaError("the table has no rows, so there is no document to write", table.file)
        if len(first) > 1:
            with files.replacing(names.of(Row({}, 1))) as stream:
                every = (parts for _, parts in chain(first, found))
                bind(self._text.package, every, cast(Any, stream).buffer)
        else:
            for name, parts in chain(first, found):
                add(packed := io.BytesIO(self._fixed_parts), parts)
                with files.replacing(name or names.of(Row({}, 1))) as stream:
                    cast(Any, stream).buffer.write(packed.getbuffer())
        return failed

    def _filled(
        self, table: Table, values: Mapping[str, object]
    ) -> Iterator[tuple[Row, str | ProsaError]]:
        work, rows = self._message.split(table, {**values, **dict.fromkeys(self._text.computed)})
        while batch := list(map(self._with_computed, islice(rows, _BATCH))):
            yield from zip(batch, work(batch), strict=True)

    def _with_computed(self, row: Row) -> Row:
        try:
            computed = {
                name: reckon(lambda field: cell_text(cell_of(row, field)))
                for name, reckon in self._text.computed.items()
            }
        except ProsaError as error:
            return row._replace(error=row.error or error)
        return row._replace(cells={**row.cells, **computed})
