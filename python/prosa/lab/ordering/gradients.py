"""The network's backward pass, the loss of whole orders, and the optimiser."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array

from prosa.ranking.ordering.factors import Indices
from prosa.ranking.ordering.network import FOLLOWS, PRECEDES, WIDTH, Floats, Network
from prosa.ranking.ordering.orders import claims

_MOMENTUM, _MEMORY = 0.9, 0.99
_EMBEDDING_RATE = 8.0
"""Most embeddings are seldom updated, so they take longer steps than the dense layers."""


class Learner(Network):
    """A network that works in floating point, records each step, and learns by Adam."""

    def __init__(self, embeddings: Floats, layers: dict[str, Floats]) -> None:
        super().__init__(embeddings, layers)
        self.layer_gradients: dict[str, Floats] = {}
        self._tape: list[tuple[Floats, Callable[[Floats], None]]] = []
        self._gradients: dict[int, Floats] = {}
        self._means = {name: np.zeros_like(layer) for name, layer in layers.items()}
        self._squares = {name: np.zeros_like(layer) for name, layer in layers.items()}
        self._row_squares = np.zeros(len(embeddings), np.float32)
        self._steps = 0

    def backward(self, gradient: Floats) -> None:
        """Take the gradient of the last scores back to the layers and the embeddings."""
        self._gradients[id(self._tape[-1][0])] = gradient
        while self._tape:
            outputs, step_back = self._tape.pop()
            step_back(self._gradients.pop(id(outputs)))

    def update(self, rate: float) -> None:
        """Take one step along the last gradients."""
        self._steps += 1
        correction = (1 - _MEMORY**self._steps) ** 0.5
        for name, gradient in self.layer_gradients.items():
            mean, square = self._means[name], self._squares[name]
            mean += (1 - _MOMENTUM) * (gradient - mean)
            square += (1 - _MEMORY) * (gradient * gradient + 1e-12 - square)
            self.layers[name][:] -= rate * correction * mean / np.sqrt(square)
        rows, gradient = self.embedding_gradients
        squares = self._row_squares[rows]
        squares += (1 - _MEMORY) * (np.square(gradient).mean(axis=1) - squares)
        self._row_squares[rows] = squares
        # The floor keeps a rare word that the model already orders well from moving far.
        self.embeddings[rows] -= (
            rate * _EMBEDDING_RATE * gradient / (np.sqrt(squares) + 0.02)[:, None]
        )
        self.embeddings[0] = 0

    def embed(self, factors: Indices) -> Floats:
        rows, places = np.unique(factors, return_inverse=True)
        choice = _choice(places, len(rows))

        def step_back(gradient: Floats) -> None:
            self.embedding_gradients = rows, choice.T @ gradient

        return self._record(choice @ self.embeddings[rows], step_back)

    def dense(self, inputs: Floats, name: str) -> Floats:
        def step_back(gradient: Floats) -> None:
            bias = np.ones(len(gradient), np.float32) @ gradient
            self.layer_gradients[name] = np.vstack([inputs.T @ gradient, bias])
            self._blame(inputs, gradient @ self.layers[name][:-1].T)

        return self._record(super().dense(inputs, name), step_back)

    def relu(self, inputs: Floats) -> Floats:
        active = (inputs > 0).astype(np.float32)
        return self._record(
            inputs * active, lambda gradient: self._blame(inputs, gradient * active)
        )

    def add(self, left: Floats, right: Floats) -> Floats:
        def step_back(gradient: Floats) -> None:
            self._blame(left, gradient)
            self._blame(right, gradient)

        return self._record(left + right, step_back)

    def pick(self, inputs: Floats, rows: Indices, width: int = WIDTH) -> Floats:
        choice = _choice(rows, inputs.size // width)
        return self._record(
            choice @ inputs.reshape(-1, width),
            lambda gradient: self._blame(inputs, (choice.T @ gradient).reshape(inputs.shape)),
        )

    def collect(self, inputs: Floats, parents: Indices) -> Floats:
        total = _choice(parents[:, None], len(inputs)).T @ inputs
        return self._record(total, lambda gradient: self._blame(inputs, gradient[parents]))

    def _record(self, outputs: Floats, step_back: Callable[[Floats], None]) -> Floats:
        self._tape.append((outputs, step_back))
        return outputs

    def _blame(self, inputs: Floats, gradient: Floats) -> None:
        earlier = self._gradients.get(id(inputs))
        self._gradients[id(inputs)] = gradient if earlier is None else earlier + gradient


def order_loss(scores: Floats, waits_for: Indices, gradient: Floats) -> float:
    """Return minus the log probability of a group's true orders, and fill in its gradient.

    Parts are numbered in their true order. Each step chooses among the parts left, except those
    that still wait for an earlier part (`waits_for`, or -1).
    """
    size = scores.shape[1]
    steps = np.arange(size)
    later = steps >= steps[:, None]
    logits = np.where(later & (waits_for[:, None] < steps[:, None]), claims(scores), -np.inf)
    # Adding and taking away 1 flushes tiny probabilities, which as subnormals slow every product.
    shares = np.exp(logits - logits.max(axis=2, keepdims=True)) + 1 - 1
    shares /= shares.sum(axis=2, keepdims=True)
    loss = -np.log(shares[:, steps, steps] + 1e-9).sum()
    shares[:, steps, steps] -= 1
    gradient[:, :-1, :, FOLLOWS] = shares[:, 1:]
    gradient[:, steps, steps, FOLLOWS] = shares[:, 0]
    gradient[..., PRECEDES] = (
        shares.swapaxes(1, 2) @ later.astype(np.float32) * (steps != steps[:, None])
    )
    return float(loss)


def _choice(rows: Indices, count: int) -> csr_array:
    """Return the sparse matrix that sums, for each row, the vectors that it names."""
    starts = np.arange(0, rows.size + 1, rows.shape[1])
    return csr_array((np.ones(rows.size, np.float32), rows.ravel(), starts), (len(rows), count))
