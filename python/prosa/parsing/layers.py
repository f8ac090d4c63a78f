"""The operations of the network that NumPy and PyTorch spell differently, in NumPy."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Ints: TypeAlias = NDArray[np.integer[Any]]
Weights = dict[str, Array]


class Layers:
    """Arrays are of (sentence, word, feature). Training has the same methods, in PyTorch."""

    def __init__(self, weights: Weights) -> None:
        self.weights: dict[str, Any] = weights

    def linear(self, x: Any, name: str) -> Any:
        """An affine map of the last axis. The last row of its weights is the bias."""
        w = self.weights[name]
        return (x.reshape(-1, x.shape[-1]) @ w[:-1] + w[-1]).reshape(*x.shape[:-1], -1)

    def embedded(self, traits: Any) -> Any:
        return self.weights["traits"][traits].sum(2, dtype=np.float32)

    def recurrent(self, x: Any, name: str) -> Any:
        """An LSTM in each direction."""
        forward, backward = np.split(self.linear(x, f"{name}_input").swapaxes(0, 1), 2, -1)
        gates, w = np.stack([forward, backward[::-1]], 1), self.weights[f"{name}_state"]
        size = w.shape[1]
        states = np.zeros((len(gates) + 1, 2, len(x), size), x.dtype)
        cell = np.zeros_like(states[0])
        for t, step in enumerate(gates):
            step += states[t] @ w
            np.tanh(step, out=step)
            step[..., : 3 * size] += 1  # A gate is (1 + tanh) / 2, which is a sigmoid.
            step[..., : 3 * size] *= 0.5
            write, keep, show, new = (step[..., n * size : (n + 1) * size] for n in range(4))
            cell = keep * cell + write * new
            np.multiply(show, np.tanh(cell), out=states[t + 1])
        return np.concatenate([states[1:, 0], states[:0:-1, 1]], -1).swapaxes(0, 1)

    def log_softmax(self, scores: Any) -> Any:
        shifted = scores - scores.max(-1, keepdims=True)
        return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))

    def probabilities(self, logarithms: Any) -> Any:
        """As data for a later layer, through which training sends nothing back."""
        return np.exp(np.maximum(logarithms, -20))  # Subnormal numbers are slow.

    def joined(self, arrays: Sequence[Any]) -> Any:
        return np.concatenate(arrays, -1)

    def dropped(self, x: Any) -> Any:
        """Dropout, which only training has."""
        return x
