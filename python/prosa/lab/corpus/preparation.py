"""Any corpus as a CoNLL-U file that the trainers can read again and again."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from prosa.conllu import Sentence
from prosa.errors import ProsaError
from prosa.grammar import Grammar
from prosa.lab.corpus.reading import Stream, stream
from prosa.model import Model
from prosa.parsing.annotation import Annotator, parser_of
from prosa.parsing.splitting import Splitter
from prosa.parsing.tokenising import bare_sentences

T = TypeVar("T")

GENERATOR = "generator"
"""The comment by which a parser, UDPipe included, marks the first sentence of its output."""


@dataclass(frozen=True)
class Corpus:
    """`kind` is `treebank`, `parsed` (by a program), `tagged` (no trees) or `plain` (no tags)."""

    name: str
    path: Path
    kind: str
    excluded: int = 0

    def sentences(self) -> Iterator[Sentence]:
        return stream(self.path).sentences()

    def record(self) -> dict[str, object]:
        """What a model's manifest says of the corpus."""
        ids = Counter(line.partition("\t")[0] for line in stream(self.path).lines if "\t" in line)
        words = sum(count for name, count in ids.items() if name.isdecimal())
        sizes = {"sentences": ids["1"], "words": words, "excluded": self.excluded}
        return {"name": self.name, "kind": self.kind, **sizes}


class Preparer:
    """Annotates raw text, and loads the grammar only if there is some.

    Without a `model` to parse with, the text is only split into words.
    """

    def __init__(self, model: Model | None, portuguese: bool, progress: bool = False) -> None:
        self._model = model
        self._portuguese = portuguese
        self._progress = progress

    def annotated(self, text: Stream) -> Iterator[Sentence]:
        """The sentences of a file of raw text."""
        paragraphs = shown(text.paragraphs(), f"reading {text.name}", "paragraphs", self._progress)
        if self._model is None:
            yield from bare_sentences(paragraphs, self.splitter)
            return
        annotator = Annotator(parser_of(self._model), self.splitter)
        mark = {GENERATOR: "prosa parse"}
        stem = "_".join(Path(text.name).name.partition(".")[0].split()).strip("-") or "text"
        for number, sentence in enumerate(annotator.annotate(paragraphs), 1):
            sentence.comments = mark | {"sent_id": f"{stem}-{number}"} | sentence.comments
            mark = {}
            yield sentence

    def prepared(self, path: Path, copy: Path) -> Corpus | None:
        """The corpus in a file, unless it is empty. Text and pipes are stored in `copy`."""
        source, name = stream(path), f"{path.parent.name}/{path.name}".lstrip("/")
        if source.format in ("tagged", "factored"):
            cause = f"{source.format} text is for `prosa lm train` only"
            raise ProsaError(f"{cause}; give raw text or CoNLL-U", source.name)
        if source.format != "conllu" or not path.is_file():
            sentences = source.sentences() if source.format == "conllu" else self.annotated(source)
            with (path := copy).open("w", encoding="utf-8") as output:
                output.writelines(map(str, sentences))
        first = next(stream(path).sentences(), None)
        return Corpus(name, path, _kind(first)) if first else None

    @cached_property
    def splitter(self) -> Splitter | None:
        return Splitter(Grammar().contractions()) if self._portuguese else None


def shown(items: Iterable[T], title: str, unit: str, progress: bool) -> Iterable[T]:
    """Count items on standard error, if that is a terminal and the work takes a while."""
    hidden = None if progress else True
    return tqdm(items, title, unit=f" {unit}", disable=hidden, delay=0.5, leave=False)


def _kind(first: Sentence) -> str:
    if all(token.tag == "_" for token in first.tokens):
        return "plain"
    if all(token.head is None for token in first.tokens):
        return "tagged"
    return "parsed" if GENERATOR in first.comments else "treebank"
