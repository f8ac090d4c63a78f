"""The systems: which scorers each one weighs, and how far it searches."""

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from prosa.caching import cached_property
from prosa.errors import ProsaError, suggestion
from prosa.grammar.phrase import Phrase, Word
from prosa.model import Model
from prosa.ranking.custom import Custom
from prosa.ranking.folding import SILENT
from prosa.ranking.forest import Forest, Words, only_sentence
from prosa.ranking.marks import with_marks_placed
from prosa.ranking.ordering.gaps import MARKS, Gaps
from prosa.ranking.scorers import END, START, Chance, ForestScorer, RuleOrder, Shortlist, WordScore
from prosa.ranking.search import Draft, Limits, Search, decisions, root_of
from prosa.ranking.tagging import Tagger
from prosa.ranking.verbatim import Splitter
from prosa.ranking.weights import DEFAULTS, Source, Weights, read_weights

if TYPE_CHECKING:
    from prosa.ranking.fluency import Fluency

PRESETS = ("2W", "3W", "4W", "2WL", "3WL", "2WLP", "3WLP")
SYSTEMS = ("ranked", "random", *PRESETS)

_CROSSING = {"clauses": 1.5, "trees": 0.0}
_UNRANKED = ("rules", "left-right")
_SHORTLIST = 6
_TREE_BEAM = 12
_UNBOUNDED_BEAM = 256
"""The drafts kept for a scorer with no limit to its history, which lets none be ruled out."""
_TIE_BREAK = 1e-9
_SWING = 4.0
"""The most that one order is taken to gain over another in the language model, in log10."""
_TREES_AT_ONCE = 256


Picks = frozenset[tuple[Hashable, int]]
"""Choices by name, each with the number of the option taken. The first, 0, is not listed."""


class Ranked(NamedTuple):
    """A sentence and its score, which is the sum of the scorers' weighted parts."""

    words: list[Word]
    score: float
    parts: dict[str, float]
    picks: Picks = frozenset()


class Ranker:
    """Chooses among the orders and options of a forest. Models are opened when first needed.

    `weights` overrides the tuned weights of `ranked` by name, and 0 switches a scorer off. `custom`
    is a user's scorer. With `rules` and `left-right`, the grammar's own order stands.
    """

    def __init__(
        self,
        system: str,
        model: Model,
        contractions: Mapping[str, Sequence[str]],
        seed: int = 0,
        weights: Mapping[str, float] | None = None,
        custom: Custom | None = None,
    ) -> None:
        if system not in SYSTEMS + _UNRANKED:
            raise ProsaError(f"there is no system {system!r}{suggestion(system, SYSTEMS)}")
        for name in weights or ():
            if name not in DEFAULTS["trees"]:
                raise ProsaError(
                    f"there is no scorer {name!r}{suggestion(name, DEFAULTS['trees'])}"
                )
        if system in PRESETS:
            model.language_model(system)  # A missing model is reported now, not at some sentence.
        self.system = system
        self._model = model
        self._seed = seed
        self._overrides = dict(weights or {})
        self._custom = custom
        self.splitter = Splitter(contractions, Tagger(model.tags))
        self._scorers: dict[Source, dict[ForestScorer, float]] = {}

    def top(
        self, trees: Sequence[Phrase], source: Source, n: int = 1, scored: bool = False
    ) -> list[list[Ranked]]:
        """Return what `rank` does. One sentence that is not `scored` comes faster, and scores 0."""
        if self.system in _UNRANKED and not self._custom:
            sentences = [_in_rule_order(tree) for tree in trees]
        elif scored or n > 1:
            return self.rank(trees, n, source)
        else:
            sentences = [only_sentence(tree) for tree in trees]
        found = [[] if words is None else [Ranked(words, 0.0, {})] for words in sentences]
        if places := [at for at, words in enumerate(sentences) if words is None]:
            others = [trees[at] for at in places]
            if scored or n > 1:
                rankings = self.rank(others, n, source)
            else:
                searched = self._search(others, 1, source)
                rankings = [[self._unscored(draft, source) for draft in best] for best in searched]
            for at, ranking in zip(places, rankings, strict=True):
                found[at] = ranking
        return found

    def best(self, trees: Sequence[Phrase], source: Source) -> list[list[Word] | None]:
        """Return each tree's best sentence, or None if no order is allowed."""
        return [ranking[0].words if ranking else None for ranking in self.top(trees, source)]

    def rank(self, trees: Sequence[Phrase], n: int, source: Source) -> list[list[Ranked]]:
        """Return the n best sentences of each tree, best first. The first is the same for any n."""
        firsts = self._scored(self._search(trees, 1, source), source)
        if n == 1:
            return firsts
        # Where the search is a beam, a wider one may find more; it must not change the choice.
        wider = self._scored(self._search(trees, n + 1, source), source)
        return [
            (first + [other for other in others if _is_runner_up(other, first)])[:n]
            for first, others in zip(firsts, wider, strict=True)
        ]

    def explain(self, words: Sequence[Word]) -> list[WordScore]:
        """Return the language model's log10 probability and backoff level for each word."""
        return [] if self.system in _UNRANKED else self.fluency.explain(words)

    def score(self, sequences: Sequence[Sequence[Word]]) -> list[float]:
        """Return the language model's log10 probability of each sequence, as a whole sentence."""
        return self.fluency.score_words([(START, *words, END) for words in sequences])

    def weights(self, source: Source) -> Weights:
        """Return the weight of each scorer that is switched on."""
        if self.system in _UNRANKED or (self._custom and self._custom.weight is None):
            return {}
        if self.system != "ranked":
            return {"random" if self.system == "random" else "language_model": 1.0}
        weights = read_weights(self._model.ordering)[source] | self._overrides
        if self._model.ordering is None:
            del weights["ordering"]
        return {name: weight for name, weight in weights.items() if weight}

    @cached_property
    def language_weight(self) -> float:
        """The weight of the language model in clauses; 0 for a system that has none."""
        return self.weights("clauses").get("language_model", 0.0)

    def score_words(self, sequences: Sequence[Words], source: Source = "clauses") -> list[float]:
        """Return the weighted sum of the scorers that read words."""
        totals = [0.0] * len(sequences)
        for scorer, weight in self._weighted(source).items():
            if scorer.history is not None:
                scores = zip(totals, scorer.score_words(sequences), strict=True)
                totals = [total + weight * score for total, score in scores]
        return totals

    def _search(self, phrases: Sequence[Phrase], n: int, source: Source) -> list[list[Draft]]:
        scorers = self._weighted(source)
        weights = {scorer.name: weight for scorer, weight in scorers.items()}
        history = max((s.history for s in scorers if s.history is not None), default=None)
        limits = Limits(_UNBOUNDED_BEAM) if history == math.inf else Limits()
        if source == "trees":
            limits = Limits(_TREE_BEAM)
        if n == 1 and "ordering" in weights and not self._custom:
            limits = limits._replace(margin=_SWING * abs(weights.get("language_model", 0)))
        search = Search(n, weights, history, partial(self.score_words, source=source), limits)
        # In trees no other scorer can make up more than this for the ordering model.
        reach = limits.margin + abs(weights.get("rule_order", 0)) if source == "trees" else math.inf
        shortlist = Shortlist(max(n, _SHORTLIST), reach / max(weights.get("ordering", 0), 1e-9))
        found = []
        for start in range(0, len(phrases), _TREES_AT_ONCE):
            forests = [Forest(phrase) for phrase in phrases[start : start + _TREES_AT_ONCE]]
            for scorer in scorers:
                for branch, scores in scorer.score_orders(forests, shortlist):
                    branch.scores = {**branch.scores, scorer.name: scores}
            for forest in forests:
                if forest.has_choices:
                    _level(forest)
            found += search.run(forests)
        return found

    def _scored(self, found: list[list[Draft]], source: Source) -> list[list[Ranked]]:
        drafts = [draft for sentences in found for draft in sentences]
        scorers = self._weighted(source)
        weights = {scorer.name: weight for scorer, weight in scorers.items()}
        columns = [scorer.score_words([words for _, words, _ in drafts]) for scorer in scorers]

        def ranked(at: int) -> Ranked:
            sums = {name: column[at] for name, column in zip(weights, columns, strict=True)}
            for branch, order in decisions(drafts[at][2]):
                for name, scores in branch.scores.items():
                    sums[name] = sums.get(name, 0.0) + scores.get(order, 0.0)
            parts = {name: weights.get(name, 1.0) * score for name, score in sums.items()}
            if weights.get("rule_order") == _TIE_BREAK:
                del parts["rule_order"]
            said = self._unscored(drafts[at], source)
            return said._replace(score=sum(parts.values()), parts=parts)

        each = map(ranked, range(len(drafts)))
        return [[next(each) for _ in sentences] for sentences in found]

    def _unscored(self, draft: Draft, source: Source) -> Ranked:
        _, words, trace = draft
        orders = list(decisions(trace))
        picks = frozenset(
            (branch.choice.name, option)
            for branch, order in orders
            if branch.choice and (option := list(branch.choice.options)[order[0] - 1])
        )
        has_marks = source == "trees" and any(word.lemma in MARKS for word in words)
        if has_marks and self._gaps and orders and not picks:
            return Ranked(with_marks_placed(root_of(trace), dict(orders), self._gaps), 0.0, {})
        return Ranked(list(words[1:-1]), 0.0, {}, picks)

    @cached_property
    def _gaps(self) -> Gaps | None:
        """The model that moves the marks of trees. It is a part of the ordering model."""
        folder = self._model.ordering
        return Gaps.load(folder) if folder and "ordering" in self.weights("trees") else None

    def _weighted(self, source: Source) -> dict[ForestScorer, float]:
        if source not in self._scorers:
            makers: dict[str, Callable[[], ForestScorer]] = {
                "ordering": lambda: self._ordering(source),
                "language_model": lambda: self.fluency,
                "rule_order": lambda: RuleOrder(_CROSSING[source]),
                "random": lambda: Chance(self._seed),
            }
            scorers = {makers[name](): weight for name, weight in self.weights(source).items()}
            if self._custom:
                weight = 1.0 if self._custom.weight is None else self._custom.weight
                scorers = scorers or {makers["rule_order"](): _TIE_BREAK}
                scorers[self._custom.reading(source)] = weight
            self._scorers[source] = scorers
        return self._scorers[source]

    def _ordering(self, source: Source) -> ForestScorer:
        from prosa.ranking.ordering.scorer import Ordering

        assert self._model.ordering
        return Ordering(self._model.ordering, self.splitter, pinned=source == "trees")

    @cached_property
    def fluency(self) -> "Fluency":
        """The system's language model, or else the model's best."""
        from prosa.ranking.fluency import Fluency

        name = self.system if self.system in PRESETS else self._model.best_language_model
        return Fluency(self._model.language_model(name), self.splitter)


def _in_rule_order(tree: Phrase) -> list[Word] | None:
    """Return the words in the rule-based order, or None if there is a choice of words."""
    words = tree.in_preferred_order()
    return only_sentence(tree) if SILENT in words else words


def _level(forest: Forest) -> None:
    """Where words are to be chosen, let each phrase's best order score 0 with every scorer.

    An option would otherwise gain or lose by how many of its phrases have a choice of order.
    """
    for branch in forest.unsettled:
        if branch.orders and not branch.choice:
            branch.scores = {
                name: {order: scores.get(order, 0.0) - best for order in branch.orders}
                for name, scores in branch.scores.items()
                for best in [max(scores.values())]
            }


def _is_runner_up(other: Ranked, first: list[Ranked]) -> bool:
    return all(other.words != best.words and other.score <= best.score + 1e-9 for best in first)
