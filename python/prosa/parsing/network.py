"""Bidirectional LSTMs, under a tagger, a biaffine parser (Dozat and Manning, 2017) and a linker."""

from typing import Any

import numpy as np

from prosa.parsing.layers import Ints, Layers

LAYERS = 3
FARTHEST = 12
WORD_LABELS = ("tag", "analysis", "lemma")
UNLINKED, JOINT, FIRST_FIELD = range(3)
"""A word agrees with nothing, with several fields together, or with one."""
PATHS = 8


class Pass:
    """The network's reading of texts of one length, each of which starts with the root.

    `traits` and `vectors` are arrays of (text, word, ...), and so are the results.
    """

    def __init__(self, layers: Layers, traits: Any, vectors: Any) -> None:
        self._layers = layers
        self._words = x = layers.linear(vectors, "vector") + layers.embedded(traits)
        for n in range(LAYERS):
            self._tagging = layers.dropped(x)  # The last layer is not the tagger's.
            y = layers.recurrent(self._tagging, f"lstm{n}")
            x = x + y if n else y
        self._top = layers.dropped(x)
        parts = layers.linear(self._top, "roles").clip(min=0)
        size = parts.shape[-1] // 4
        dependent, head, self._below, self._above = (
            parts[..., n * size : (n + 1) * size] for n in range(4)
        )
        self._texts, self._places = np.arange(len(traits))[:, None], np.arange(traits.shape[1])
        scores = layers.linear(dependent, "arc") @ head.swapaxes(1, 2)
        scores = scores + layers.weights["distance"][self._distances(self._places[None])]
        self.arcs = layers.log_softmax(scores)
        """Log probabilities of (text, word, head)."""

    def labels(self, name: str) -> Any:
        """Log probabilities of (text, word, label), for one of `WORD_LABELS`."""
        return self._layers.log_softmax(self._layers.linear(self._tagging, name))

    def relations(self, heads: Ints) -> Any:
        """Log probabilities of (text, word, relation), if the words have these heads."""
        below, above = self._below, self._above[self._texts, heads]
        pairs = self._layers.joined([below + above, below * above])
        return self._layers.log_softmax(self._layers.linear(pairs, "relation"))

    def links(self, fields: Ints) -> tuple[Any, Any, Any]:
        """For the fields at some places of each text, as many in all of them:

        the log probabilities of (text, field, role) and of (text, word, controller), and the log
        odds of (text, word, field) that a field is among a word's joint controllers.
        """
        layers, arcs = self._layers, self._layers.probabilities(self.arcs)
        x = layers.linear(layers.joined([self._top, arcs @ self._top, self._words]), "link_input")
        x = layers.dropped(x)
        x = layers.dropped(layers.joined([layers.recurrent(x, "link_lstm"), x]))
        word, field = layers.linear(x, "link_word"), x[self._texts, fields]
        controller = layers.linear(field, "link_field")[:, None]
        pairs = (
            word[:, :, None] * (1 + controller)
            + controller
            + layers.weights["link_distance"][self._distances(fields)]
            + layers.linear(self._paths(arcs, fields), "link_paths")
        ).clip(min=0)
        scores = layers.linear(pairs, "link_pair")
        controllers = layers.joined([layers.linear(x, "link_none"), scores[..., 0]])
        roles = layers.linear(field, "link_role")
        return layers.log_softmax(roles), layers.log_softmax(controllers), scores[..., 1]

    def _paths(self, arcs: Any, fields: Ints) -> Any:
        """How likely a field is a word's head, its sister, and so on, up to two steps each way."""
        above = arcs[self._texts, fields]
        heads = [above.swapaxes(1, 2), (above @ arcs).swapaxes(1, 2)]
        first = [arcs.swapaxes(1, 2)[self._texts, fields].swapaxes(1, 2)]
        first += [arcs @ each for each in heads]
        paths = [*heads, *first, *(arcs @ each for each in first)]
        return self._layers.joined([path[..., None] for path in paths])

    def _distances(self, others: Ints) -> Any:
        return np.clip(others[:, None] - self._places[:, None], -FARTHEST, FARTHEST) + FARTHEST
