"""Keeping the sentences of test sets out of training."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from prosa import conllu
from prosa.files import StrPath
from prosa.lab.corpus.nodes import written
from prosa.lab.corpus.preparation import Corpus
from prosa.lab.corpus.reading import corpus_files, stream

Block = list[tuple[int, str]]


class Exclusion:
    """The sentences of some files: CoNLL-U, or one a line. Only letters and digits are compared."""

    def __init__(self, paths: Iterable[StrPath]) -> None:
        self._keys: set[str] = set()
        for source in map(stream, corpus_files(paths)):
            texts = source.lines
            if source.format == "conllu":
                texts = (_text(block, source.name) for block in conllu.blocks(source.lines))
            self._keys.update(filter(None, map(_key, texts)))

    def applied(self, corpus: Corpus, copy: Path) -> Corpus:
        """The corpus without those sentences. If it has any, the rest is stored in `copy`."""
        if not self._keys:
            return corpus
        excluded = 0
        with copy.open("w", encoding="utf-8") as output:
            for block in conllu.blocks(stream(corpus.path).lines):
                if _key(_text(block, str(corpus.path))) in self._keys:
                    excluded += 1
                else:
                    output.write("\n".join([line for _, line in block]) + "\n\n")
        return replace(corpus, path=copy, excluded=excluded) if excluded else corpus


def _text(block: Block, file: str) -> str:
    stated = (line.partition("=")[2] for _, line in block if line.startswith("# text ="))
    return next(stated, "") or written(conllu.parse_block(block, file))


def _key(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())
