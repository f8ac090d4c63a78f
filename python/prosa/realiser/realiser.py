"""The public face of realisation."""

import functools
import itertools
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypedDict, TypeVar, Unpack, overload

from prosa.errors import ProsaError, check_among
from prosa.files import StrPath
from prosa.grammar import Grammar, engine
from prosa.grammar.phrase import Phrase
from prosa.inputs import specs
from prosa.inputs.request import Request
from prosa.markup import Markup
from prosa.model import Model
from prosa.ranking import PRESETS, Ranker, Scorer, Seed
from prosa.ranking.custom import Custom
from prosa.realiser import sources
from prosa.realiser.documents import Documents, document_of, may_have_entities
from prosa.realiser.options import Options
from prosa.realiser.pipeline import Pipeline
from prosa.realiser.results import Candidate, Explanation, Result

if TYPE_CHECKING:
    from prosa.trees import TreeRequest

SYSTEMS = ("ranked", "rules", "random", "left-right", *PRESETS)

_LARGEST_BATCH = 256
_PLAIN = Options()

Paths = StrPath | Iterable[StrPath] | None
T = TypeVar("T")


class Style(TypedDict, total=False):
    """The keywords that `Realiser.realise` has."""

    seed: Seed | None
    markup: Markup | None


class Realiser:
    """Turns meaning into text. One realiser may serve many threads, and pickles by its settings.

    `model` is a folder that `prosa train` wrote. `grammar` and `lexicon` are the user's own files.
    `defaults` sets gender, number, tense, register or punctuation. `synonyms` is True for Prosa's
    own thesaurus, or names thesaurus files. `disabled_rules` switches ordering rules off.
    `scorer` is your own judge of the sentences that `system` allows.

    Where a method has a `seed`, it samples among the good options of each `one_of`. With
    `markup`, "html" or "markdown", it writes the input's styles and links, and escapes all text.
    """

    def __init__(
        self,
        system: str = "ranked",
        model: StrPath | None = None,
        grammar: Paths = None,
        lexicon: Paths = None,
        defaults: Mapping[str, str] | None = None,
        synonyms: bool | Paths = False,
        disabled_rules: Iterable[str] = (),
        scorer: Scorer | None = None,
    ) -> None:
        check_among("system", system, SYSTEMS)
        self._system = system
        self._model = Model.open(model)
        rules, words = _paths(grammar), _paths(lexicon)
        thesauri = synonyms if isinstance(synonyms, bool) else _paths(synonyms)
        defaults, disabled = dict(defaults or {}), tuple(disabled_rules)
        self._settings = (
            system,
            None if model is None else self._model.path,
            _absolute(rules),
            _absolute(words),
            defaults,
            thesauri if isinstance(thesauri, bool) else _absolute(thesauri),
            disabled,
            scorer,
        )
        facts, indexes = _lexicons(words)
        self._grammar = Grammar(rules, facts, defaults, self._model.counts, indexes, disabled)
        custom = None if scorer is None else Custom(scorer, lambda *a: self._pipeline.spell(*a))
        ranker = Ranker(system, self._model, self._grammar.contractions(), custom=custom)
        self._pipeline: Pipeline = Pipeline(self._grammar, self._model, ranker)
        if thesauri:
            from prosa.words.synonyms import SHIPPED, Synonyms

            paths = [SHIPPED] if isinstance(thesauri, bool) else thesauri
            self._pipeline.clauses.synonyms = Synonyms(paths, self._grammar, ranker)

    def __reduce__(self) -> tuple[Any, ...]:
        return Realiser, self._settings

    def __repr__(self) -> str:
        return f"Realiser(system={self._system!r})"

    @property
    def grammar(self) -> Grammar:
        """This realiser's own view of the Prolog grammar."""
        return self._grammar

    @property
    def model(self) -> Model:
        """The model that ranks, and whose counts settle genders."""
        return self._model

    @property
    def ranker(self) -> Ranker:
        """What chooses among orders and wordings."""
        return self._pipeline.ranker

    def realise(
        self, spec: object, *, seed: Seed | None = None, markup: Markup | None = None
    ) -> str:
        """Return the text of clause text, a JSON-like dict or a typed object: a line a sentence."""
        requests = list(specs.requests(spec))
        if seed is None and markup is None and not may_have_entities(requests):
            results = self._pipeline.results(requests, _PLAIN)
        else:
            results = self.documents(seed, markup).results(requests, [0] * len(requests))
        text = text_of(results)
        if isinstance(text, ProsaError):
            raise text
        return text

    @overload
    def realise_many(
        self, many: Iterable[object], /, errors: Literal["raise"] = ..., **style: Unpack[Style]
    ) -> Iterator[str]: ...

    @overload
    def realise_many(
        self, many: Iterable[object], /, errors: Literal["return"], **style: Unpack[Style]
    ) -> Iterator[str | ProsaError]: ...

    def realise_many(
        self, many: Iterable[object], /, errors: str = "raise", **style: Unpack[Style]
    ) -> Iterator[str | ProsaError]:
        """Yield the text of each spec, lazily and in order. It takes `seed` and `markup`.

        With `errors="return"`, a spec that fails yields its error, and the others go on. Each spec
        is a document of its own, but the sentences of a table's row are one.
        """
        if errors not in ("raise", "return"):
            raise ProsaError(f"errors must be 'raise' or 'return', not {errors!r}")
        documents = self.documents(**style)
        for batch in batches([many] if isinstance(many, str | Mapping) else many):
            requests: list[Request] = []
            keys: list[object] = []
            ends = [0]
            for spec in batch:
                requests += specs.requests(spec)
                key = document_of(spec) if type(spec) is Request and spec.row_place else object()
                keys += [key] * (len(requests) - ends[-1])
                ends.append(len(requests))
            results = documents.results(requests, keys)
            for start, end in itertools.pairwise(ends):
                text = text_of(results[start:end])
                if isinstance(text, ProsaError) and errors == "raise":
                    raise text
                yield text

    def realise_file(
        self, path: StrPath, format: str | None = None, **style: Unpack[Style]
    ) -> Iterator[str]:
        """Yield the text of each sentence of a `.pl`, `.json`, `.jsonl` or `.conllu` file."""
        file = os.fspath(path)
        requests = sources.read_file(file, format or sources.format_of(file))
        for result in self.results(requests, **style):
            if result.error:
                raise result.error
            if result.spoken:
                yield result.text

    def candidates(self, spec: object, n: int = 5) -> list[Candidate]:
        """Return up to `n` ways to say one sentence, best first."""
        return list(self._only(spec, Options(n, scores=True)).candidates)

    def explain(self, spec: object, n: int = 3) -> Explanation:
        """Return the reasons for one sentence's agreement and order, with its `n` best texts."""
        explanation = self._only(spec, Options(n, explain=True)).explanation
        assert explanation is not None
        return explanation

    def results(
        self,
        requests: Iterable["Request | TreeRequest"],
        n: int = 1,
        scores: bool = False,
        explain: bool = False,
        tokenised: bool = False,
        *,
        seed: Seed | None = None,
        markup: Markup | None = None,
    ) -> Iterator[Result]:
        """Yield the result of each request from Prosa's readers, whether text or error."""
        documents = Documents(self._pipeline, Options(n, scores, explain, tokenised, markup), seed)
        return (result for batch in batches(requests) for result in documents.results(batch))

    def documents(self, seed: Seed | None = None, markup: Markup | None = None) -> Documents:
        """Return what realises the requests of documents, for Prosa's own front ends."""
        return Documents(self._pipeline, _PLAIN if markup is None else Options(markup=markup), seed)

    def phrases(self, requests: Iterable[Request]) -> Iterator[Phrase | ProsaError]:
        """Yield each request's tree as the search gets it, for experiments."""
        for batch in batches(requests):
            for outcome, *_ in self._pipeline.clauses.answers(batch, Options(), trees=True):
                yield ProsaError("not a sentence") if isinstance(outcome, str) else outcome

    def _only(self, spec: object, options: Options) -> Result:
        results = Documents(self._pipeline, options).results(list(specs.requests(spec)))
        if isinstance(error := text_of(results), ProsaError):
            raise error
        first, *others = (result for result in results if result.spoken)
        if others:
            raise ProsaError(f"give one sentence at a time, not {len(others) + 1}")
        return first


def realise(spec: object, *, seed: Seed | None = None, markup: Markup | None = None) -> str:
    """Return the text of clause text, a JSON-like dict or a typed object, by the default system."""
    return default_realiser().realise(spec, seed=seed, markup=markup)


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    """Yield ever larger batches, so that the first result comes at once."""
    iterator, size = iter(items), _LARGEST_BATCH if isinstance(items, list) else 1
    while batch := list(itertools.islice(iterator, size)):
        yield batch
        size = min(size * 4, _LARGEST_BATCH)


@functools.cache
def default_realiser() -> Realiser:
    """Return the one realiser that the module-level functions share."""
    with engine.lock:  # A fork waits until it is made.
        return Realiser()


def text_of(results: list[Result]) -> str | ProsaError:
    """Return the lines of some results, or their first error."""
    lines = []
    for result in results:
        if result.error:
            return result.error
        if result.spoken:
            lines.append(result.text)
    return "\n".join(lines) or ProsaError("there is no sentence(..) or paragraph(..) to realise")


def _paths(paths: Paths) -> list[Path]:
    if isinstance(paths, str | os.PathLike):
        return [Path(paths)]
    return [Path(path) for path in paths or ()]


def _absolute(paths: list[Path]) -> list[Path]:
    return [path.absolute() for path in paths]


def _lexicons(paths: list[Path]) -> tuple[Sequence[StrPath], Sequence[StrPath]]:
    """Return the files of Prolog facts, and the indexes of the large dictionaries."""
    if not paths:
        return [], []
    from prosa.words.dictionaries import sort_lexicons

    return sort_lexicons(paths)
