"""Training the model of the gaps that hold commas and colons."""

from array import array
from collections.abc import Sequence
from itertools import accumulate, compress
from random import Random

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit

from prosa.conllu import Token
from prosa.ranking.ordering.gaps import MARKS, Gaps, Line, Node

Array = np.ndarray

_LEAST_MARKS = 100
"""With fewer examples a mark gets no weights, and stays where the ordering model puts it."""
_MOST_GAPS = 750_000
_EMPTY_SHARE = 0.15
"""Most gaps are empty, and of those in parsed text a sample is enough."""
_PENALTY, _ADAPTING_PENALTY = 2.0, 10.0
_STEPS = 60
_LEAST_WEIGHT, _LEAST_COUNT = 0.2, 5


class GapExamples:
    """The gaps of some trees: the factors of each, and the mark that it holds."""

    def __init__(self) -> None:
        self._columns: dict[str, int] = {}
        self._cells, self._starts = array("i"), array("i", [0])
        self._marks: list[str] = []
        self._are_gold: list[bool] = []
        self._dice = Random(0)

    def add(self, tokens: Sequence[Token], is_gold: bool = True) -> None:
        """Take in a tree, whose words are numbered from 1."""
        heads = {token.head for token in tokens}
        is_word = [token.lemma not in MARKS or token.id in heads for token in tokens]
        # The model only ever places marks that a sentence has.
        if all(is_word) or len(self._marks) >= _MOST_GAPS:
            return
        places = [count - 1 for count in accumulate(is_word, initial=0)]
        nodes, held = [], {}
        for token, kept in zip(tokens, is_word, strict=True):
            if kept:
                nodes.append(Node(token.lemma, token.tag, token.relation, places[token.head or 0]))
            else:
                held[len(nodes)] = token.lemma
        line, columns = Line(nodes), self._columns
        for gap in range(1, len(nodes)):
            if is_gold or gap in held or self._dice.random() < _EMPTY_SHARE:
                self._cells.extend([columns.setdefault(f, len(columns)) for f in line.factors(gap)])
                self._starts.append(len(self._cells))
                self._marks.append(held.get(gap, ""))
                self._are_gold.append(is_gold)

    def fit(self) -> Gaps:
        """Return the logistic regression of each mark, without its smallest weights.

        It is fitted to all the gaps, and then adapted to those of the gold trees.
        """
        models: dict[str, dict[str, float]] = {mark: {} for mark in MARKS}
        shape = len(self._marks), len(self._columns)
        table = csr_array((np.ones(len(self._cells), np.float32), self._cells, self._starts), shape)
        common = table.sum(axis=0) >= _LEAST_COUNT
        table, names = table[:, common], list(compress(self._columns, common))
        marks, gold = np.array(self._marks), np.array(self._are_gold)
        sampling = np.where(gold, 0, -np.log(_EMPTY_SHARE))
        for mark in MARKS:
            if self._marks.count(mark) >= _LEAST_MARKS:
                weights = _regression(table, marks == mark, sampling, _PENALTY)
                if gold.any() and not gold.all():
                    own, labels = table[gold], marks[gold] == mark
                    weights += _regression(own, labels, own @ weights, _ADAPTING_PENALTY)
                named = zip(names, weights.round(1).tolist(), strict=True)
                models[mark] = {name: w for name, w in named if abs(w) >= _LEAST_WEIGHT}
        return Gaps(models)


def _regression(table: csr_array, labels: Array, offsets: Array, penalty: float) -> Array:
    # Scaling each factor by its frequency lets the optimiser finish in few steps.
    scale = (penalty + table.sum(axis=0) * labels.mean() / 4) ** -0.5

    def loss(scaled: Array) -> tuple[float, Array]:
        weights = scaled * scale
        odds = table @ weights.astype(np.float32) + offsets
        value = np.logaddexp(0, odds).sum() - odds @ labels + penalty * weights @ weights / 2
        return value, (
            (expit(odds) - labels).astype(np.float32) @ table + penalty * weights
        ) * scale

    start = np.zeros(len(scale))
    found = minimize(loss, start, method="L-BFGS-B", jac=True, options={"maxiter": _STEPS})
    weights: Array = found.x * scale
    return weights
