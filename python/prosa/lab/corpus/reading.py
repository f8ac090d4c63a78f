"""Finding corpora, and streaming their lines, paragraphs or sentences."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from prosa import conllu
from prosa.errors import ProsaError
from prosa.files import StrPath, decode
from prosa.lm import sources

_CORPUS_NAME = re.compile(r"(?!licen[cs]e|readme).*\.(txt|conllu)(\.(gz|bz2|xz))?", re.IGNORECASE)
# Memory grows with a paragraph, so a very long one is cut, at a full stop if possible.
_PARAGRAPH = re.compile(r"\S.{0,49999}(?:$|(?<=[.!?])(?= ))|\S.{0,49999}")


class Stream(NamedTuple):
    """The lines of a file, uncompressed and decoded. `format` is one of `prosa.lm`'s."""

    name: str
    format: str
    lines: Iterator[str]

    def sentences(self) -> Iterator[conllu.Sentence]:
        if self.format not in ("conllu", "empty"):
            cause = "this is not CoNLL-U; `prosa parse` makes that from text"
            raise ProsaError(cause, self.name)
        return conllu.parse(self.lines, self.name)

    def paragraphs(self) -> Iterator[str]:
        """The lines that have text, with single spaces."""
        if self.format == "conllu":
            raise ProsaError("this is CoNLL-U already, not raw text", self.name)
        return (part for line in self.lines for part in _PARAGRAPH.findall(" ".join(line.split())))


def stream(path: StrPath) -> Stream:
    """Open a corpus; `-` is standard input."""
    name = os.fspath(path)
    pieces = (p for p in sources.pieces([name], (), None) if isinstance(p, sources.Piece))
    first = next(pieces, None)
    if first is None:
        return Stream(name, "empty", iter(()))
    texts = (decode(piece.data, name) for piece in chain([first], pieces))
    lines = chain.from_iterable(text.removesuffix("\n").split("\n") for text in texts)
    return Stream(name, first.format, lines)


def corpus_files(paths: Iterable[StrPath]) -> list[Path]:
    """The files named, and the text and CoNLL-U files under the folders named, each once."""
    found: dict[Path, Path] = {}
    for path in map(Path, paths):
        if not (path.exists() or str(path) == "-"):
            raise ProsaError("there is no such file or folder", str(path))
        for file in _files_under(path) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def _files_under(folder: Path) -> list[Path]:
    files = [
        path
        for path in sorted(folder.rglob("*"))
        if _CORPUS_NAME.fullmatch(path.name)
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    if not files:
        cause = "the folder has no .txt or .conllu file; name other files one by one"
        raise ProsaError(cause, str(folder))
    return files
