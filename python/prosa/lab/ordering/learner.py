"""The network in PyTorch, the loss of whole orders, and one step of learning."""

import torch
from torch.nn import functional

from prosa.lab.muon import Muon
from prosa.lab.ordering.examples import Batch
from prosa.ranking.ordering.factors import Indices
from prosa.ranking.ordering.network import FOLLOWS, PRECEDES, Network, Rows

_MEMORY = 0.99
_DECAY = 0.05
_HOPELESS = 20
# Against the rate of the biases. Most embeddings are seldom updated, so they take longer steps.
_MATRIX_RATE, _EMBEDDING_RATE = 1.5, 4.0


class Learner(Network):
    """Trains a network's arrays in place, in floating point."""

    def __init__(self, network: Network) -> None:
        super().__init__(network.sizes, network.embeddings, network.layers)
        self._embeddings = torch.from_numpy(network.embeddings)
        self._squares = torch.zeros(len(network.embeddings))
        self._layers = {
            name: [torch.from_numpy(part).requires_grad_() for part in (layer[:-1], layer[-1])]
            for name, layer in network.layers.items()
        }
        matrices, biases = zip(*self._layers.values(), strict=True)
        self._optimiser = Muon(matrices[:-1], (*biases, matrices[-1]), _DECAY)

    def loss(self, batch: Batch) -> Rows:
        """Return minus the log probability of a batch's true orders."""
        scores = self.pair_scores(batch.factors, batch.parents, batch.groups)
        views = scores.split([group.parts.size * group.parts.shape[1] for group in batch.groups])
        return sum(map(_order_loss, views, map(torch.from_numpy, batch.waits_for)))

    def learn(self, batch: Batch, rate: float) -> None:
        """Take one step down the loss."""
        self.loss(batch).backward()
        self._optimiser.step(rate, rate * _MATRIX_RATE)
        rows, gradient = self._rows, self._vectors.grad
        squares = self._squares[rows].lerp(gradient.square().mean(1), 1 - _MEMORY)
        self._squares[rows] = squares
        # The floor keeps a rare word that the model already orders well from moving far.
        steps = gradient / (squares.sqrt() + 0.02)[:, None]
        self._embeddings.index_add_(0, rows, steps, alpha=-rate * _EMBEDDING_RATE)
        self._embeddings[0] = 0

    def embed(self, factors: Indices) -> Rows:
        # Only the rows in use get a gradient.
        self._rows, places = torch.from_numpy(factors).unique(return_inverse=True)
        self._vectors = self._embeddings[self._rows].requires_grad_()
        return self.sum_of(self._vectors, places.numpy())

    def dense(self, inputs: Rows, name: str) -> Rows:
        weights, bias = self._layers[name]
        return torch.addmm(bias, inputs, weights)

    def relu(self, inputs: Rows) -> Rows:
        return inputs.relu_()

    def pick(self, table: Rows, rows: Indices) -> Rows:
        return table.index_select(0, torch.from_numpy(rows))

    def sum_of(self, table: Rows, rows: Indices) -> Rows:
        return functional.embedding_bag(torch.from_numpy(rows), table, mode="sum")

    def collect(self, inputs: Rows, targets: Indices, count: int) -> Rows:
        return torch.zeros(count, inputs.shape[1]).index_add_(0, torch.from_numpy(targets), inputs)

    def stack(self, tables: list[Rows]) -> Rows:
        return torch.cat(tables)


def _order_loss(scores: Rows, waits_for: Rows) -> Rows:
    """Return the loss of phrases of one size, whose parts are numbered in their true order.

    Each step chooses among the parts left, except those that still wait for an earlier part
    (`waits_for`, or -1). The claims are those of `orders.claims`.
    """
    steps = torch.arange(size := waits_for.shape[1])
    scores = scores.view(-1, size, size, 2)
    left = steps >= steps[:, None]
    follows, precedes = scores[..., FOLLOWS], scores[..., PRECEDES] * (steps != steps[:, None])
    claims = torch.cat([follows.diagonal(0, 1, 2)[:, None], follows[:, :-1]], 1)
    claims = claims + (precedes @ left.T.float()).mT
    allowed = left & (waits_for[:, None] < steps[:, None])
    claims = claims.where(allowed, -torch.inf)
    # A hopeless claim would have a subnormal gradient, which slows every product after it.
    hopeless = claims < claims.diagonal(0, 1, 2)[..., None] - _HOPELESS
    return -claims.where(~hopeless, -torch.inf).log_softmax(2).diagonal(0, 1, 2).sum()
