"""The network that scores every pair of parts of a phrase.

A word starts as the sum of its factors' embeddings, and then exchanges messages with its head and
its dependents. For two parts a and b of one phrase, a small perceptron gives two scores: that b
directly follows a, and that a comes anywhere before b. The pair (a, a) scores a as the first part.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from prosa.ranking.ordering.factors import Indices

Floats = NDArray[np.float32]
Rows = Any
"""A vector in each row: NumPy's array when ranking, and PyTorch's tensor in training."""

FOLLOWS, PRECEDES = 0, 1

# A word has one vector for each role that it can play in a pair, as a dependent and as a head.
_LEFT, _RIGHT, _START, _CONTEXT = range(4)
_DEPENDENT_ROLES, _HEAD_ROLES = 2, 4

WEIGHT_STEP = 2.0**-9
_ACTIVATION_STEP = 2.0**-6
_ROUNDER = np.float32(1.5 * 2**23 * _ACTIVATION_STEP)


class Group(NamedTuple):
    """Phrases with the same number of parts: each one's head, and its parts, as word numbers."""

    heads: Indices
    parts: Indices


class Sizes(NamedTuple):
    """The width of a word's vector and of a pair's, and the number of rounds of messages."""

    word: int
    pair: int
    rounds: int

    def layers(self) -> dict[str, tuple[int, int]]:
        """Return the shape of each dense layer. Its last row is the bias."""
        shapes = {
            f"{name}{number}": (self.word + 1, self.word)
            for number in range(self.rounds)
            for name in ("own", "message", "below", "above")
        }
        return shapes | {
            "dependent": (self.word + 1, _DEPENDENT_ROLES * self.pair),
            "head": (self.word + 1, _HEAD_ROLES * self.pair),
            "pair": (self.pair + 1, self.pair),
            "scores": (self.pair + 1, 2),
        }


class Network:
    """The forward pass, in fixed point. Training overrides the operations that it is made of.

    Weights and activations are small multiples of powers of two, so float32 adds and multiplies
    them without error. Scores are then the same bits in any batch, with any BLAS.
    """

    def __init__(self, sizes: Sizes, embeddings: Floats, layers: Mapping[str, Floats]) -> None:
        self.sizes = sizes
        self.embeddings = embeddings
        self.layers = layers

    def pair_scores(self, factors: Indices, parents: Indices, groups: Sequence[Group]) -> Rows:
        """Return the two scores of every pair, group by group; `by_group` gives them a shape."""
        # Most words head nothing, so what concerns only heads is computed for them alone.
        heads = np.flatnonzero(np.bincount(parents))
        as_head = np.full(len(parents), len(heads))
        as_head[heads] = np.arange(len(heads))
        under = as_head[parents]
        words = self.relu(self.embed(factors))
        for number in range(self.sizes.rounds):
            messages = self.relu(self.dense(words, f"message{number}"))
            below = self.dense(self.collect(messages, under, len(heads) + 1), f"below{number}")
            above = self.dense(self.pick(words, heads), f"above{number}")
            news = self.dense(words, f"own{number}")
            news += self.pick(below, as_head)
            news += self.pick(above, under)
            words = words + self.relu(news)
        vectors = self.dense(words, "dependent"), self.dense(self.pick(words, heads), "head")
        table = self.stack([each.reshape(-1, self.sizes.pair) for each in vectors])
        first_roles = as_head * _HEAD_ROLES + len(parents) * _DEPENDENT_ROLES
        roles = np.concatenate([_pair_roles(group, first_roles) for group in groups])
        pairs = self.relu(self.sum_of(table, roles))
        return self.dense(self.relu(self.dense(pairs, "pair")), "scores")

    def embed(self, factors: Indices) -> Rows:
        """Sum the embeddings of each word's factors."""
        rows, places = np.unique(factors, return_inverse=True)
        return self.sum_of(self.embeddings[rows].astype(np.float32), places)

    def dense(self, inputs: Rows, name: str) -> Rows:
        """Apply one dense layer."""
        layer = self.layers[name]
        outputs = inputs @ layer[:-1]
        outputs += layer[-1]
        return outputs

    def relu(self, inputs: Rows) -> Rows:
        """Rectify in place, and round to the activations' step."""
        np.maximum(inputs, np.float32(0), out=inputs)
        inputs += _ROUNDER
        inputs -= _ROUNDER
        return inputs

    def pick(self, table: Rows, rows: Indices) -> Rows:
        """Return some rows of a table."""
        return table.take(rows, axis=0)

    def sum_of(self, table: Rows, rows: Indices) -> Rows:
        """Sum the rows of a table that each line of `rows` names."""
        first, *others = rows.T
        total = self.pick(table, first)
        for column in others:
            total += self.pick(table, column)
        return total

    def collect(self, inputs: Rows, targets: Indices, count: int) -> Rows:
        """Return `count` rows, each the sum of the inputs that have it as their target."""
        width = inputs.shape[1]
        total = np.zeros((count, width), np.float32)
        cells = targets[:, None] * width + np.arange(width)
        np.add.at(total.ravel(), cells.ravel(), inputs.ravel())
        return total

    def stack(self, tables: list[Rows]) -> Rows:
        """Put tables one below the other."""
        return np.concatenate(tables)


def by_group(scores: Floats, groups: Sequence[Group]) -> list[Floats]:
    """Return a view of the scores for each group, indexed by phrase, part a, part b and kind."""
    views, start = [], 0
    for group in groups:
        phrases, size = group.parts.shape
        end = start + phrases * size * size
        views.append(scores[start:end].reshape(phrases, size, size, 2))
        start = end
    return views


def _pair_roles(group: Group, first_roles: Indices) -> Indices:
    """Return the three role vectors of each pair: its left part, its right part and its head."""
    phrases, size = group.parts.shape
    heads = first_roles[group.heads, None]
    parts = np.where(group.parts == group.heads[:, None], heads, group.parts * _DEPENDENT_ROLES)
    roles = np.empty((phrases, size, size, 3), np.intp)
    roles[..., 0] = parts[:, :, None] + _LEFT
    roles[..., 1] = parts[:, None, :] + _RIGHT
    roles[..., 2] = heads[:, None] + _CONTEXT
    roles.reshape(phrases, -1, 3)[:, :: size + 1, 0] = heads + _START
    return roles.reshape(-1, 3)
