"""Tuning the weights of `ranked` on development data, by reranking n-best lists over a grid."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from statistics import fmean
from typing import NamedTuple

from prosa.grammar import Grammar
from prosa.grammar.phrase import Phrase
from prosa.lab.evaluation.headlines import Headlines
from prosa.lab.evaluation.metrics import task_bleu
from prosa.lab.evaluation.tables import Table
from prosa.lab.evaluation.trees import Benchmark, results
from prosa.model import Model
from prosa.ranking import Ranker
from prosa.ranking.weights import Weights
from prosa.realiser import Realiser
from prosa.realiser.options import Options
from prosa.realiser.pipeline import Pipeline

_N_BEST = 12
# The lists come from fixed weights, so that tuning again gives the same result.
_START = {"ordering": 1.0, "language_model": 0.3, "rule_order": 0.1}
_LANGUAGE_MODEL = (0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 1.0)
_TREE_BONUSES = (0.0, 0.05, 0.1, 0.2, 0.3, 0.5)
_CLAUSE_BONUSES = (0.0, 0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0)

Choices = list[tuple[str, dict[str, float]]]
"""A sentence's best texts, each with its parts under the starting weights."""


class Tuned(NamedTuple):
    """The chosen weights, and the measure at every point of the grid."""

    weights: Weights
    table: Table


def tune_clauses(headlines: Headlines, model: Model) -> Tuned:
    """Maximise exact match, but take the largest bonus that is within a standard error of the best.

    Other text differs from the development data, and there the rules are the safer guide.
    """
    grammar = Grammar(counts=model.counts)
    ranker = Ranker("ranked", model, grammar.contractions(), weights=_START)
    phrases = list(Realiser("ranked", model.path).phrases(headlines.requests))
    rankings = ranker.rank(
        [each for each in phrases if isinstance(each, Phrase)], _N_BEST, "clauses"
    )
    texts = iter(grammar.spell([ranked.words for ranking in rankings for ranked in ranking]))
    spelt = ([(next(texts), ranked.parts) for ranked in ranking] for ranking in rankings)
    lists = [next(spelt) if isinstance(each, Phrase) else [] for each in phrases]

    @cache
    def hits(point: tuple[float, float]) -> list[bool]:
        pairs = zip(_reranked(lists, point), headlines.references, strict=True)
        return [text == reference for text, reference in pairs]

    def is_as_good(point: tuple[float, float]) -> bool:
        changes = [own - other for own, other in zip(hits(point), hits(best), strict=True)]
        return -sum(changes) <= math.sqrt(sum(map(abs, changes)))

    accuracy, table = _grid("clauses", "Exact match", _CLAUSE_BONUSES, lambda p: fmean(hits(p)), 4)
    best = max(accuracy, key=accuracy.__getitem__)
    chosen = max(filter(is_as_good, accuracy), key=lambda point: (point[1], accuracy[point]))
    return Tuned(_weights(chosen), table)


def tune_trees(benchmarks: Sequence[Benchmark], model: Model) -> Tuned:
    """Maximise the mean of the benchmarks' BLEU."""
    grammar = Grammar(counts=model.counts)
    pipeline = Pipeline(grammar, model, Ranker("ranked", model, {}, weights=_START))
    sets = []
    for trees, references, tokenised, _ in benchmarks:
        lists = [
            [(each.text, dict(each.parts)) for each in result.candidates]
            for result in results(pipeline, trees, Options(_N_BEST, tokenised=tokenised))
        ]
        sets.append((lists, references))

    def mean_bleu(point: tuple[float, float]) -> float:
        return fmean(task_bleu(_reranked(lists, point), wanted) for lists, wanted in sets)

    bleu, table = _grid("trees", "Mean BLEU", _TREE_BONUSES, mean_bleu, 2)
    return Tuned(_weights(max(bleu, key=bleu.__getitem__)), table)


def _grid(
    source: str,
    title: str,
    bonuses: Sequence[float],
    measure: Callable[[tuple[float, float]], float],
    decimals: int,
) -> tuple[dict[tuple[float, float], float], Table]:
    values = {point: measure(point) for point in product(_LANGUAGE_MODEL, bonuses)}
    rows: list[dict[str, object]] = [
        {
            "language_model": f"{weight:g}",
            **{f"{bonus:g}": values[weight, bonus] for bonus in bonuses},
        }
        for weight in _LANGUAGE_MODEL
    ]
    return values, Table(
        source, f"{title} on {source}, by bonus for the rules' order", rows, decimals
    )


def _weights(point: tuple[float, float]) -> Weights:
    return {"ordering": 1.0, "language_model": point[0], "rule_order": point[1]}


def _reranked(lists: Sequence[Choices], point: tuple[float, float]) -> list[str]:
    factors = {name: weight / _START[name] for name, weight in _weights(point).items()}

    def score(choice: tuple[str, dict[str, float]]) -> float:
        return sum(factors[name] * part for name, part in choice[1].items())

    return [max(choices, key=score)[0] if choices else "" for choices in lists]
