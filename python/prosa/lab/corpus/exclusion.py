"""Keeping the sentences of test sets out of training."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from prosa import conllu
from prosa.files import StrPath
from prosa.lab.corpus.nodes import written
from prosa.lab.corpus.preparation import Corpus
from prosa.lab.corpus.reading import corpus_files, stream
from prosa.lab.evaluation.messages import message_cases
from prosa.parsing.tokenising import sentence_texts

Block = list[tuple[int, str]]


class Exclusion:
    """The sentences of some files: CoNLL-U, one a line, or the cases of `evaluate messages`.

    Only letters and digits are compared, and a template's field stands for any short word.
    """

    def __init__(self, paths: Iterable[StrPath]) -> None:
        self._keys: set[str] = set()
        files = corpus_files(paths)
        cases = [file for file in files if file.suffix == ".jsonl"]
        patterns = {each for file in cases for each in _patterns(file)}
        self._templates = re.compile("|".join(sorted(patterns))) if patterns else None
        for source in (stream(file) for file in files if file not in cases):
            texts = source.lines
            if source.format == "conllu":
                texts = (_text(block, source.name) for block in conllu.blocks(source.lines))
            self._keys.update(filter(None, map(_key, texts)))

    def applied(self, corpus: Corpus, copy: Path) -> Corpus:
        """The corpus without those sentences. If it has any, the rest is stored in `copy`."""
        if not (self._keys or self._templates):
            return corpus
        excluded = 0
        with copy.open("w", encoding="utf-8") as output:
            for block in conllu.blocks(stream(corpus.path).lines):
                key = _key(_text(block, str(corpus.path)))
                if key in self._keys or (self._templates and self._templates.fullmatch(key)):
                    excluded += 1
                else:
                    output.write("\n".join([line for _, line in block]) + "\n\n")
        return replace(corpus, path=copy, excluded=excluded) if excluded else corpus


def _patterns(file: Path) -> Iterator[str]:
    for _, case in message_cases(file):
        for text in sentence_texts(re.sub(r"<[^<>]*>", "", case["template"])):
            pieces = list(map(_key, re.split(r"\{[^{}]*\}", text)))
            if sum(map(len, pieces)) > 2:
                yield r"\w{1,12}".join(pieces)


def _text(block: Block, file: str) -> str:
    stated = (line.partition("=")[2] for _, line in block if line.startswith("# text ="))
    return next(stated, "") or written(conllu.parse_block(block, file))


def _key(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.lower())
