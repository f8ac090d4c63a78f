"""The network in PyTorch: its weights, its loss and its optimiser."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from prosa.lab.muon import Muon
from prosa.parsing.layers import Array, Layers, Weights
from prosa.parsing.network import FARTHEST, JOINT, LAYERS, PATHS, WORD_LABELS, Pass

WIDTH, ARC, LINK = 128, 96, 96
IGNORED = -100
_LINK_WEIGHT = 4
_DECAY, _MATRIX_RATE = 0.15, 1.25
_LARGE = ("roles", "link_input", "link_word")


def initial(sizes: Mapping[str, int]) -> Weights:
    """Random weights. `sizes` counts the traits, a vector's dimensions and each kind of label."""
    random = np.random.default_rng(0)

    def affine(inputs: int, outputs: int, scale: float = 1) -> Array:
        return np.vstack([random.normal(0, scale / inputs**0.5, (inputs, outputs)), [0] * outputs])

    def recurrent(name: str, inputs: int, width: int) -> Weights:
        state = random.normal(0, 0.4 / width**0.5, (2, width, 4 * width))
        return {f"{name}_input": affine(inputs, 8 * width, 0.6), f"{name}_state": state}

    weights = {
        "traits": random.normal(0, 0.1, (sizes["traits"], WIDTH)),
        "vector": affine(sizes["vector"], WIDTH, 0.7),
        "roles": affine(2 * WIDTH, 4 * ARC),
        "arc": affine(ARC, ARC, 0),
        "distance": np.zeros(2 * FARTHEST + 1),
        "relation": affine(2 * ARC, sizes["relation"], 0.3),
    }
    weights |= {name: affine(2 * WIDTH, sizes[name], 0.3) for name in WORD_LABELS}
    for n in range(LAYERS):
        weights |= recurrent(f"lstm{n}", 2 * WIDTH if n else WIDTH, WIDTH)
    if "role" in sizes:
        weights |= recurrent("link_lstm", WIDTH, LINK) | {
            "link_input": affine(5 * WIDTH, WIDTH),
            "link_word": affine(2 * LINK + WIDTH, LINK),
            "link_field": affine(2 * LINK + WIDTH, LINK),
            "link_distance": np.zeros((2 * FARTHEST + 1, LINK)),
            "link_paths": affine(PATHS, LINK),
            "link_pair": affine(LINK, 2, 0.3),
            "link_none": affine(2 * LINK + WIDTH, 2, 0.3),
            "link_role": affine(2 * LINK + WIDTH, sizes["role"], 0.3),
        }
    return {name: array.astype(np.float32) for name, array in weights.items()}


class Learner(Layers):
    """`learn` from some batches, then take a `step`."""

    def __init__(self, weights: Weights) -> None:
        torch.manual_seed(0)
        torch.set_flush_denormal(True)
        self.dropout = 0.0
        self._lstms = {
            name.removesuffix("_state"): _lstm(weights[name.replace("_state", "_input")], states)
            for name, states in weights.items()
            if name.endswith("_state")
        }
        self.weights = {
            name: torch.tensor(array, dtype=torch.float32, requires_grad=True)
            for name, array in weights.items()
            if "lstm" not in name
        }
        recurrent = [each for lstm in self._lstms.values() for each in lstm.parameters()]
        self._all = [*self.weights.values(), *recurrent]
        large = [self.weights[name] for name in _LARGE if name in self.weights]
        large += [each for each in recurrent if each.ndim == 2]
        is_large = set(large).__contains__
        self._small = [each for each in self._all if not is_large(each)]
        self._optimiser = Muon(large, self._small, _DECAY / _MATRIX_RATE)

    def stored(self) -> Weights:
        weights = {name: tensor.detach().numpy().copy() for name, tensor in self.weights.items()}
        for name, lstm in self._lstms.items():
            weights[f"{name}_input"], weights[f"{name}_state"] = _arrays(lstm)
        return weights

    def linear(self, x: Any, name: str) -> Any:
        w, bias = self.weights[name].split([x.shape[-1], 1])
        return functional.linear(x, w.T, bias[0])

    def embedded(self, traits: Any) -> Any:
        return functional.embedding(traits, self.weights["traits"], sparse=True).sum(2)

    def recurrent(self, x: Any, name: str) -> Any:
        return self._lstms[name](x)[0]

    def log_softmax(self, scores: Any) -> Any:
        return scores.log_softmax(-1)

    def probabilities(self, logarithms: Any) -> Any:
        return logarithms.detach().clamp(min=-20).exp()

    def joined(self, arrays: Sequence[Any]) -> Any:
        return torch.cat(list(arrays), -1)

    def dropped(self, x: Any) -> Any:
        """The same features go from every word of a text."""
        if not self.dropout:
            return x
        return x * functional.dropout(torch.ones(len(x), 1, x.shape[2]), self.dropout)

    def learn(self, batch: Mapping[str, Array]) -> None:
        """Add the gradients of a batch, which `batches.py` describes."""
        gold = {name: torch.from_numpy(array) for name, array in batch.items()}
        result, loss = Pass(self, gold["traits"], gold["vectors"]), torch.zeros(())
        if (batch["head"] != IGNORED).any():
            outputs = {name: result.labels(name) for name in WORD_LABELS}
            outputs |= {"head": result.arcs, "relation": result.relations(batch["head"].clip(0))}
            for name, output in outputs.items():
                wanted = gold[name].flatten()
                loss = loss + functional.nll_loss(output.flatten(0, 1), wanted, reduction="sum")
        if "fields" in batch:
            roles, controllers, members = result.links(batch["fields"])
            joint = gold["controllers"][..., JOINT] & (gold["controllers"].sum(-1) == 1)
            loss = loss + _LINK_WEIGHT * (
                _surprise(roles, gold["roles"])
                + _surprise(controllers, gold["controllers"])
                + functional.binary_cross_entropy_with_logits(
                    members[joint], gold["members"][joint].float(), reduction="sum"
                )
            )
        loss.backward()

    def step(self, rate: float) -> None:
        self.weights["traits"].grad = self.weights["traits"].grad.to_dense()
        torch.nn.utils.clip_grad_norm_(self._all, 1)
        for weights in self._small:
            weights.detach().mul_(1 - rate * _DECAY)
        self._optimiser.step(rate, rate * _MATRIX_RATE)


def _regated(array: Array, scale: float) -> Array:
    """PyTorch swaps the last two gates, and its sigmoid(2x) is the stored (1 + tanh x) / 2."""
    write, keep, third, fourth = np.split(array, 4, -1)
    last = [fourth, third * scale] if scale > 1 else [fourth * scale, third]
    return np.concatenate([write * scale, keep * scale, *last], -1)


def _lstm(inputs: Array, states: Array) -> torch.nn.LSTM:
    lstm = torch.nn.LSTM(len(inputs) - 1, states.shape[1], batch_first=True, bidirectional=True)
    for own, given, state in zip(lstm.all_weights, np.split(inputs, 2, 1), states, strict=True):
        parts = (given[:-1], state, given[-1], 0 * given[-1])
        for parameter, part in zip(own, parts, strict=True):
            parameter.detach().copy_(torch.from_numpy(_regated(part, 2).T))
    return lstm


def _arrays(lstm: torch.nn.LSTM) -> tuple[Array, Array]:
    sides = [[_regated(w.detach().numpy().T, 0.5) for w in side] for side in lstm.all_weights]
    inputs = np.hstack([np.vstack([w, bias + other]) for w, _, bias, other in sides])
    return inputs, np.stack([side[1] for side in sides])


def _surprise(logarithms: Any, allowed: Any) -> Any:
    """The loss where any of several answers may be right."""
    return -logarithms.masked_fill(~allowed, -1e4).logsumexp(-1).sum()
