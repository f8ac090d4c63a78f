"""Training the model of the gaps that hold commas and colons."""

from array import array
from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import expit

from prosa.conllu import Token
from prosa.ranking.ordering.gaps import MARKS, Gaps, Line, Node

_LEAST_MARKS = 100
"""With fewer examples a mark gets no weights, and stays where the ordering model puts it."""
_PENALTY = 1.0
_STEPS = 60
_LEAST_WEIGHT = 0.2


class GapExamples:
    """The gaps of some trees: the factors of each, and the mark that it holds."""

    def __init__(self) -> None:
        self._columns: dict[str, int] = {}
        self._cells, self._starts = array("i"), array("i", [0])
        self._marks: list[str] = []

    def __len__(self) -> int:
        return len(self._marks)

    def add(self, tokens: Sequence[Token]) -> None:
        """Take in a tree, whose words are numbered from 1."""
        heads = {token.head for token in tokens}
        is_word = [token.lemma not in MARKS or token.id in heads for token in tokens]
        if all(is_word):  # The model only ever places marks that a sentence has.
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
            self._cells.extend([columns.setdefault(f, len(columns)) for f in line.factors(gap)])
            self._starts.append(len(self._cells))
            self._marks.append(held.get(gap, ""))

    def fit(self) -> Gaps:
        """Return the logistic regression of each mark, without its smallest weights."""
        models: dict[str, dict[str, float]] = {mark: {} for mark in MARKS}
        shape = len(self._marks), len(self._columns)
        for mark in MARKS:
            if self._marks.count(mark) >= _LEAST_MARKS:
                table = csr_array((np.ones(len(self._cells)), self._cells, self._starts), shape)
                weights = _regression(table, np.array(self._marks) == mark).round(1).tolist()
                named = zip(self._columns, weights, strict=True)
                models[mark] = {name: w for name, w in named if abs(w) >= _LEAST_WEIGHT}
        return Gaps(models)


def _regression(table: csr_array, labels: np.ndarray) -> np.ndarray:
    # Scaling each factor by its frequency lets the optimiser finish in few steps.
    scale = (_PENALTY + table.sum(axis=0) * labels.mean() / 4) ** -0.5

    def loss(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        weights = scaled * scale
        odds = table @ weights
        value = np.logaddexp(0, odds).sum() - odds @ labels + _PENALTY * weights @ weights / 2
        return value, ((expit(odds) - labels) @ table + _PENALTY * weights) * scale

    found = minimize(loss, 0 * scale, method="L-BFGS-B", jac=True, options={"maxiter": _STEPS})
    weights: np.ndarray = found.x * scale
    return weights
