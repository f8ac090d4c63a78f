"""Muon (Jordan and others, 2024), which needs fewer examples than Adam for the same loss."""

from collections.abc import Sequence
from typing import Any

import torch

_MOMENTUM = 0.9


class Muon:
    """Moves each matrix along its orthogonalised momentum, and the other weights by Adam.

    PyTorch's own Muon works in bfloat16, which is slow on most processors.
    """

    def __init__(self, matrices: Sequence[Any], others: Sequence[Any], decay: float) -> None:
        self._momenta = {matrix: torch.zeros_like(matrix) for matrix in matrices}
        self._adam = torch.optim.Adam(others, betas=(_MOMENTUM, 0.99), fused=True)
        self._decay = decay

    def step(self, rate: float, matrix_rate: float) -> None:
        """Use up the gradients. At equal rates, both kinds of weights move about as far."""
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        self._adam.zero_grad()
        for matrix, momentum in self._momenta.items():
            if matrix.grad is not None:
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                update = _orthogonal(matrix.grad.lerp(momentum, _MOMENTUM))
                matrix.detach().mul_(1 - matrix_rate * self._decay)
                matrix.detach().sub_(update, alpha=matrix_rate * 0.2 * max(matrix.shape) ** 0.5)
                matrix.grad = None


def _orthogonal(matrix: Any) -> Any:
    """Bring the singular values near 1, by Newton and Schulz's iteration."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix
