"""Training a whole model from corpora."""

import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from itertools import count, islice
from pathlib import Path

from prosa import lm
from prosa.conllu import Sentence
from prosa.errors import ProsaError, needing
from prosa.files import StrPath
from prosa.lab.corpus.adaptation import is_portuguese, mixture_weight
from prosa.lab.corpus.exclusion import Exclusion
from prosa.lab.corpus.preparation import Corpus, Preparer, shown
from prosa.lab.corpus.reading import corpus_files
from prosa.lab.corpus.writing import new_folder
from prosa.model import Model, manifest
from prosa.model.model import DEFAULT, PORTUGUESE
from prosa.parsing.splitting import Splitter
from prosa.ranking import tagging
from prosa.trees import forms
from prosa.words import counts, name_counts, valency

FACTORED, PLAIN = "2WLP", "3W"
UNDETERMINED = "und"
_EXTRA = "train", "scipy torch"

Report = Callable[[str], object]


@dataclass(frozen=True)
class Settings:
    """The options of `prosa train`. Where one is empty, the corpora decide."""

    presets: Sequence[str] = ()
    language: str | None = None
    mix: bool = False
    tagging: bool = True
    ordering: bool = True
    min_count: int = 1
    max_bytes: int | None = None
    parser: bool = False
    examples: Sequence[str] = ()


def train(
    paths: Iterable[StrPath],
    folder: StrPath,
    settings: Settings,
    excluded: Iterable[StrPath] = (),
    report: Report | None = None,
) -> Model:
    """Train a model into a folder, on every sentence that the `excluded` files do not have.

    With `report`, say each step through it, and show progress bars.
    """
    folder, files = Path(folder), corpus_files(paths)
    _check(folder, settings)
    portuguese = settings.language in (None, PORTUGUESE)
    annotating = Model.open() if settings.tagging and portuguese else None
    preparer = Preparer(annotating, portuguese, progress=report is not None)
    with (
        new_folder(folder, {manifest.NAME, "lm", *manifest.PARTS}) as new,
        _prepared(files, preparer, excluded, new) as corpora,
    ):
        _Training(corpora, new, settings, report).run().write(new)
    return Model.open(folder)


def add_parser(
    paths: Iterable[StrPath],
    folder: StrPath,
    settings: Settings,
    excluded: Iterable[StrPath] = (),
    report: Report | None = None,
) -> Model:
    """Train the parser of a model that exists, and keep its other parts."""
    model, files = Model.open(folder), corpus_files(paths)
    preparer = Preparer(None, model.language == PORTUGUESE, progress=report is not None)
    with (
        new_folder(model.path, {manifest.NAME, "parser"}) as new,
        _prepared(files, preparer, excluded, new) as corpora,
    ):
        _train_parser(corpora, new, preparer.splitter, settings, report)
        parts = list(dict.fromkeys([*model.manifest.parts, "parser"]))
        replace(model.manifest, parts=parts).write(new)
    return Model.open(folder)


def _ordering_trainer() -> Callable[..., None]:
    with needing("the ordering model (which --no-ordering leaves out)", *_EXTRA):
        from prosa.lab.ordering.training import train
    return train


def _parser_trainer() -> Callable[..., None]:
    with needing("training a parser", *_EXTRA):
        from prosa.lab.parser.corpora import train
    return train


def _train_parser(
    corpora: list[Corpus],
    folder: Path,
    splitter: Splitter | None,
    settings: Settings,
    report: Report | None,
) -> None:
    base = Model.open().parser if settings.mix and settings.examples else None
    examples = list(map(Path, settings.examples))
    _parser_trainer()(corpora, folder / "parser", splitter, report, examples, base)


@contextmanager
def _prepared(
    files: list[Path], preparer: Preparer, excluded: Iterable[StrPath], folder: Path
) -> Iterator[list[Corpus]]:
    """The corpora, with their working copies in a folder until the training ends."""
    exclusion = Exclusion(excluded)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        copies = (Path(scratch, f"{number}.conllu") for number in count())
        prepared = filter(None, map(preparer.prepared, files, copies))
        corpora = list(map(exclusion.applied, prepared, copies))
        if not corpora:
            raise ProsaError("the corpora have no sentences")
        yield corpora


def _check(folder: Path, settings: Settings) -> None:
    """Refuse at once what would otherwise fail after the long work."""
    for name in settings.presets:
        lm.preset(name)
    if folder.exists() and not _is_replaceable(folder):
        raise ProsaError("this exists and is not a model; name a new or empty folder", str(folder))
    if settings.mix and folder.resolve() == DEFAULT:
        raise ProsaError("a mixed model needs the default one; name another folder", str(folder))
    if settings.parser:
        _parser_trainer()
    if settings.ordering and settings.tagging and not settings.mix:
        _ordering_trainer()


def _is_replaceable(folder: Path) -> bool:
    """Whether it is empty or one of Prosa's models. Other programs have a model.json too."""
    if (folder / manifest.NAME).is_file():
        return manifest.FORMAT.encode() in (folder / manifest.NAME).read_bytes()
    return folder.is_dir() and not any(folder.iterdir())


class _Training:
    """One run over prepared corpora."""

    def __init__(
        self, corpora: list[Corpus], folder: Path, settings: Settings, report: Report | None
    ) -> None:
        self._corpora = corpora
        self._folder = folder
        self._progress = report is not None and sys.stderr.isatty()
        self._report = report or (lambda _: None)
        self._base = Model.open() if settings.mix else None
        self._settings = replace(
            settings, language=self._language(settings), presets=self._presets(settings)
        )

    def run(self) -> manifest.Manifest:
        settings = self._settings
        if settings.parser:
            splitter = Preparer(None, settings.language == PORTUGUESE).splitter
            _train_parser(self._corpora, self._folder, splitter, settings, self._report)
        if settings.ordering and self._has("treebank", "parsed"):
            self._train_ordering()
        weights = {name: self._mixture_weight(name) for name in settings.presets if self._base}
        for name in settings.presets:
            self._train_language_model(name)
        if self._has("treebank", "parsed", "tagged"):
            self._train_words()
            self._train_tags()
        if settings.language == PORTUGUESE and (self._base or (self._folder / "counts").is_dir()):
            self._train_names()
        return manifest.Manifest(
            language=str(settings.language),
            language_models=list(settings.presets),
            parts=[part for part in manifest.PARTS if (self._folder / part).is_dir()],
            mixture=weights or None,
            corpora=[corpus.record() for corpus in self._corpora],
            settings=asdict(settings) | {"examples": [Path(f).name for f in settings.examples]},
        )

    def _language(self, settings: Settings) -> str:
        language = settings.language
        if language is None:
            sample = islice(self._sentences("treebank", "parsed", "tagged"), 2000)
            language = PORTUGUESE if is_portuguese(sample) else UNDETERMINED
            if language != PORTUGUESE:
                self._report("This is not Portuguese, so the model will use no Portuguese rule.")
                self._report("If that is wrong, give --language pt.")
        if settings.mix and language != PORTUGUESE:
            raise ProsaError("only Portuguese mixes with the default model; leave out --mix")
        return language

    def _presets(self, settings: Settings) -> list[str]:
        presets = list(dict.fromkeys(name.upper() for name in settings.presets))
        if not self._has("plain"):
            return presets or [FACTORED]
        remedy = "give CoNLL-U with tags"
        if not settings.tagging and settings.language in (None, PORTUGUESE):
            remedy = "leave out --no-tagger"
        if factored := [name for name in presets if lm.preset(name).tags != ("W",)]:
            raise ProsaError(f"{factored[0]} needs lemmas and tags; {remedy}")
        self._report(f"Text without tags trains a word model only. For the other parts, {remedy}")
        return presets or [PLAIN]

    def _mixture_weight(self, name: str) -> float:
        assert self._base is not None
        weight = mixture_weight(self._corpora, name, self._base.partner(name))
        self._report(f"{name} weighs {weight:.2f} against the default model")
        return weight

    def _train_language_model(self, name: str) -> None:
        self._report(f"Training the language model {name}")
        lm.train(
            [corpus.path for corpus in self._corpora],
            name,
            self._folder / "lm" / name,
            format="conllu",
            min_count=self._settings.min_count,
            max_bytes=self._settings.max_bytes,
            progress=self._progress,
        )

    def _train_words(self) -> None:
        self._report("Counting genders and forms")
        tagged = self._sentences("treebank", "parsed", "tagged")
        sentences = shown(tagged, "counting", "sentences", self._progress)
        if self._settings.language == PORTUGUESE:
            base = self._base.counts if self._base else None
            counts.train(sentences, self._folder / "counts", base)
            valency.train(self._sentences("treebank", "parsed"), self._folder / "counts", base)
        else:
            forms.train(sentences, self._folder / "forms")

    def _train_names(self) -> None:
        self._report("Counting the articles of names")
        folder, base = self._folder / "counts", self._base.counts if self._base else None
        if not folder.is_dir():  # Text without tags adds nothing to the base's words.
            counts.train([], folder, base)
        everything = self._sentences("treebank", "parsed", "tagged", "plain")
        sentences = shown(everything, "counting", "sentences", self._progress)
        name_counts.train(([token.form for token in s.tokens] for s in sentences), folder, base)

    def _train_tags(self) -> None:
        base = self._base.tags if self._base else None
        tagging.train(self._sentences("treebank", "parsed", "tagged"), self._folder / "tags", base)

    def _train_ordering(self) -> None:
        try:
            train_ordering = _ordering_trainer()
        except ProsaError as error:
            if self._base is None:
                raise
            self._report(f"The model keeps the default word order: {error}")
            return
        self._report("Training the ordering model")
        gold, parsed = self._sentences("treebank"), self._sentences("parsed")
        base = self._base.ordering if self._base else None
        train_ordering(gold, parsed, self._folder / "ordering", base, self._progress)

    def _has(self, *kinds: str) -> bool:
        return any(corpus.kind in kinds for corpus in self._corpora)

    def _sentences(self, *kinds: str) -> Iterator[Sentence]:
        return (s for corpus in self._corpora if corpus.kind in kinds for s in corpus.sentences())
