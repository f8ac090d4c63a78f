"""The road from requests to results, which every input takes: grammar, search, speller."""

import gc
import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from prosa.caching import cached_property
from prosa.errors import ProsaError
from prosa.grammar import Grammar, engine
from prosa.grammar.phrase import Phrase, Word
from prosa.inputs.request import Request
from prosa.markup import as_block, written
from prosa.model import Model
from prosa.ranking import Ranked, Ranker, Source, Variety
from prosa.ranking.ranker import Picks
from prosa.ranking.wordings import Wordings
from prosa.realiser.answers import Answer
from prosa.realiser.explanations import explanation
from prosa.realiser.front_ends import Clauses, Trees, wording_of
from prosa.realiser.options import Options
from prosa.realiser.results import Candidate, Result

if TYPE_CHECKING:
    from prosa.trees import TreeRequest


class _Forest(NamedTuple):
    """What the search gets for the request at some place, and the picks that are already made."""

    place: int
    phrase: Phrase
    wordings: Wordings | None = None
    picks: Picks = frozenset()


@contextmanager
def _no_collections() -> Iterator[None]:
    """A batch makes many small objects and no cycles. Scanning them took a tenth of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Pipeline:
    """Realises batches of requests of any kind."""

    def __init__(self, grammar: Grammar, model: Model, ranker: Ranker) -> None:
        self.clauses = Clauses(ranker.system, grammar)
        self.ranker = ranker
        self.grammar = grammar
        self._model = model

    def results(
        self,
        requests: Sequence["Request | TreeRequest"],
        options: Options,
        variety: Variety | None = None,
    ) -> list[Result]:
        """Return the result of each request. With `variety`, they are the next of a document."""
        results = []
        # The ranker's caches are not made for threads either.
        with engine.lock, _no_collections() if len(requests) > 1 else nullcontext():
            for is_clause, run in itertools.groupby(requests, lambda r: isinstance(r, Request)):
                front = self.clauses if is_clause else self._trees
                results += self._results(front, list(run), options, variety)
        return results

    def spell(self, source: Source, words: Sequence[Word]) -> str:
        """Return some words of one kind of input as running text."""
        return (self.clauses if source == "clauses" else self._trees).spell([words], False)[0]

    @cached_property
    def _trees(self) -> Trees:
        return Trees(self.ranker.system, self.grammar, self._model)

    def _results(
        self, front: Clauses | Trees, requests: list[Any], options: Options, variety: Variety | None
    ) -> list[Result]:
        answers = front.answers(requests, options, options.scored or variety is not None)
        results, forests = [], []
        for place, (request, answer) in enumerate(zip(requests, answers, strict=True)):
            outcome, spoken = answer.outcome, getattr(request, "spoken", True)
            if isinstance(outcome, str):
                results.append(Result((Candidate(outcome),), None, spoken))
                continue
            results.append(Result((), outcome if isinstance(outcome, ProsaError) else None, spoken))
            if isinstance(outcome, ProsaError):
                continue
            is_open = front is self.clauses and not request.forms
            if is_open and (answer.choices or variety or self.clauses.synonyms):
                try:
                    forests.append(self._forest(place, request, answer, options, variety))
                except ProsaError as error:
                    results[place] = Result((), error)
            else:
                forests.append(_Forest(place, outcome))
        if not forests:
            return results
        rankings = self._rankings(front, forests, options)
        sentences = [ranked.words for ranking in rankings for ranked in ranking]
        if kind := options.markup:
            texts = iter([as_block(written(each, kind), kind) for each in front.marked(sentences)])
        else:
            texts = iter(front.spell(sentences, options.tokenised))
        for (place, *_), ranking in zip(forests, rankings, strict=True):
            said = [(next(texts), ranked) for ranked in ranking]
            results[place] = self._result(requests[place], answers[place], said, options)
        return results

    def _forest(
        self,
        place: int,
        request: Request,
        answer: Answer,
        options: Options,
        variety: Variety | None,
    ) -> _Forest:
        synonyms = self.clauses.synonym_points(request, options)
        first = wording_of(answer, synonyms)
        assert first
        wordings = Wordings(self.ranker, partial(self.clauses.wordings, request, synonyms), first)
        picks, settled = variety.sample(wordings, self.ranker) if variety else (frozenset(), [])
        return _Forest(place, wordings.forest(picks, settled), wordings, picks)

    def _rankings(
        self, front: Clauses | Trees, forests: list[_Forest], options: Options
    ) -> list[list[Ranked]]:
        phrases = [forest.phrase for forest in forests]
        rankings = self.ranker.top(phrases, front.source, options.n, options.scored)
        for at, (_, phrase, wordings, picks) in enumerate(forests):
            if wordings:
                rankings[at] = wordings.confirmed(rankings[at], picks)
            elif front is self.clauses and not rankings[at]:
                rankings[at] = [Ranked(phrase.in_preferred_order(), 0.0, {})]
        return rankings

    def _result(
        self, request: Any, answer: Answer, said: list[tuple[str, Ranked]], options: Options
    ) -> Result:
        if not said:
            cause = "no order keeps every lin; remove some of them"
            return Result((), ProsaError(cause, request.file, request.line))
        # Two orders read the same when equal words swap places.
        distinct: dict[str, Candidate] = {}
        for text, (words, score, parts, _) in said:
            scores = tuple(self.ranker.explain(words)) if options.explain else ()
            distinct.setdefault(text, Candidate(text, score, parts, scores))
        candidates = tuple(distinct.values())
        picks: tuple[tuple[str, int], ...] = ()
        if said[0][1].picks:
            request = self.clauses.picking(request, said[0][1].picks)
            picks = request.picks
        if not options.explain:
            return Result(candidates, picks=picks)
        if said[0][1].picks:
            [answer] = self.clauses.answers([request], options, True)
        tree, agreement, removed, _ = answer
        assert isinstance(tree, Phrase)
        reasons = explanation(candidates, tree, agreement, removed)
        return Result(candidates, explanation=reasons, picks=picks)
