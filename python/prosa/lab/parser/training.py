"""Training the parser on treebanks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np
from scipy import sparse

from prosa.conllu import Token
from prosa.lab.parser import vectors
from prosa.lab.parser.variation import varied
from prosa.parsing import network
from prosa.parsing.layers import Array, Ints, Weights
from prosa.parsing.network import IGNORED, Pass
from prosa.parsing.parser import Parser
from prosa.parsing.storage import Vocabulary
from prosa.parsing.words import END, ROOT, lemma_rule, traits

EPOCHS, EPOCHS_WITHOUT_TEXT = 19, 7
AVERAGED_EVERY = 20  # batches
BATCH = 700  # words
RATE = 0.0035
WARM_UP = 0.02
DECAY = 0.03
FORGOTTEN_WORDS, FORGOTTEN_VECTORS = 0.15, 0.08

Tree = Sequence[Token]


class Trainer:
    """The parser follows the conventions of the first treebank, and learns from them all.

    Its `weights` are a running average of those that learn. In the later passes, that average also
    parses some `samples` of text, which are then learnt with blanks and dropout (Tarvainen and
    Valpola's mean teacher, 2017).
    """

    def __init__(
        self,
        treebanks: Sequence[Sequence[Tree]],
        text: Iterable[Sequence[str]],
        samples: Sequence[Sequence[str]],
    ) -> None:
        self._random = np.random.default_rng(0)
        self._trees = [(n, t) for n, trees in enumerate(treebanks) for t in trees]
        self._samples = [samples[n] for n in self._random.permutation(len(samples))]
        words, table = vectors.train(text)
        self.vocabulary = Vocabulary(self._names(len(treebanks)) | {"words": words}, table)
        self._encode = lru_cache(100_000)(lambda form, n: self.vocabulary.encode([form], n))
        sizes = {kind: len(names) for kind, names in self.vocabulary.names.items()}
        sizes["vector"] = table.shape[1]
        self._learning = network.initial(sizes, network.WIDTH, self._random)
        self.weights = {name: array.copy() for name, array in self._learning.items()}
        self._optimiser = _Adam(self._learning)

    def epochs(self) -> Iterator[int]:
        """Train, and yield after each pass over the trees."""
        for epoch in range(EPOCHS):
            trees = [(n, varied(tree, self._random)) for n, tree in self._trees]
            if epoch >= EPOCHS_WITHOUT_TEXT:
                trees += [(0, varied(tree, self._random, 0.9)) for tree in self._parsed_samples()]
            batches = self._batches(trees)
            for number, batch in enumerate(batches):
                done = (epoch + (number + 0.5) / len(batches)) / EPOCHS
                self._learn(batch, RATE * min(done / WARM_UP, 1, 1.4 * (1 - done)))
                if number % AVERAGED_EVERY == 0:
                    self._average(min(1, 1.5 * AVERAGED_EVERY / len(batches)))
            yield epoch + 1

    def _parsed_samples(self) -> list[Tree]:
        """As many sentences as the treebanks have, each of them used only once."""
        taken, self._samples = self._samples[: len(self._trees)], self._samples[len(self._trees) :]
        return [reading.tree for reading in Parser(self.vocabulary, self.weights).read(taken)]

    def _average(self, share: float) -> None:
        for name, average in self.weights.items():
            average += share * (self._learning[name] - average)

    def _names(self, treebanks: int) -> dict[str, list[str]]:
        words = [word for _, tree in self._trees for word in varied(tree, self._random)]
        seen = Counter(trait for word in words for trait in traits(word.form))
        always = ["", traits(ROOT)[0], traits(END)[0], *(f"t {n}" for n in range(treebanks))]
        names = {"traits": list(dict.fromkeys(always + [t for t, n in seen.items() if n >= 5]))}
        labels = list(map(_labels, words))
        for kind in labels[0]:
            counts = Counter(label[kind] for label in labels)
            least = 3 if kind in ("analysis", "lemma") and len(words) > 10_000 else 1
            names[kind] = sorted(label for label, n in counts.items() if n >= least)
        return names

    def _batches(self, trees: list[tuple[int, Tree]]) -> list[list[tuple[int, Tree]]]:
        """Sentences of about one length go together."""
        trees.sort(key=lambda pair: len(pair[1]) + self._random.random())
        batches: list[list[tuple[int, Tree]]] = [[]]
        for pair in trees:
            if len(batches[-1]) * len(pair[1]) >= BATCH:
                batches.append([])
            batches[-1].append(pair)
        return [batches[n] for n in self._random.permutation(len(batches))]

    def _learn(self, batch: list[tuple[int, Tree]], rate: float) -> None:
        length = len(batch[-1][1]) + 1
        rows = [(n, [ROOT, *(w.form for w in tree), *[END] * length]) for n, tree in batch]
        words = [self._encode(forms[place], n) for place in range(length) for n, forms in rows]
        ids, table = (
            np.vstack(x).reshape(length, len(batch), -1) for x in zip(*words, strict=True)
        )
        ids[..., 0] *= (self._random.random(ids.shape[:2]) > FORGOTTEN_WORDS) | (ids[..., 1] == 0)
        table *= self._random.random((*ids.shape[:2], 1)) > FORGOTTEN_VECTORS
        reading = Pass(self._learning, ids, table, self._random)
        d_words = reading.learn(self._gold([tree for _, tree in batch], length))
        used, places = np.unique(ids, return_inverse=True)
        owners = np.arange(ids.size) // ids.shape[2]
        uses = sparse.csr_matrix((np.ones(ids.size, np.float32), (places.ravel(), owners)))
        self._optimiser.step(reading.gradients, used, uses @ d_words.reshape(len(words), -1), rate)

    def _gold(self, trees: list[Tree], length: int) -> dict[str, Ints]:
        kinds = ("head", "relation", *network.WORD_LABELS)
        gold = {kind: np.full((len(trees), length), IGNORED) for kind in kinds}
        for row, tree in enumerate(trees):
            for word in tree:
                gold["head"][row, word.id] = word.head
                for kind, label in _labels(word).items():
                    gold[kind][row, word.id] = self.vocabulary.ids[kind].get(label, IGNORED)
        return gold


def _labels(word: Token) -> dict[str, str]:
    return {
        "tag": word.tag,
        "analysis": f"{word.tag}\t{word.features}",
        "lemma": lemma_rule(word.form, word.lemma),
        "relation": word.relation,
    }


class _Adam:
    """Adam with weight decay. Of the traits, it touches only the rows that a batch used."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._means = {name: np.zeros_like(w) for name, w in weights.items()}
        self._squares = {name: np.zeros_like(w) for name, w in weights.items()}

    def step(self, gradients: Weights, rows: Ints, d_rows: Array, rate: float) -> None:
        for name, gradient in gradients.items():
            _update(self._weights[name], self._means[name], self._squares[name], gradient, rate)
        tables = [part["traits"] for part in (self._weights, self._means, self._squares)]
        weights, mean, square = used = [table[rows] for table in tables]
        _update(weights, mean, square, d_rows, 2 * rate)
        for table, part in zip(tables, used, strict=True):
            table[rows] = part


def _update(weights: Array, mean: Array, square: Array, gradient: Array, rate: float) -> None:
    """In place, with `gradient` as scratch space. The sums are scaled only when they are used."""
    gradient += 1e-12  # Or the sums of an idle weight would fade into subnormal numbers.
    mean *= 0.9
    mean += gradient
    square *= 0.98
    square += np.square(gradient, out=gradient)
    np.sqrt(square, out=gradient)
    gradient += 1e-4
    np.divide(mean, gradient, out=gradient)
    gradient *= rate * 0.1 / 0.02**0.5
    weights *= 1 - rate * DECAY
    weights -= gradient
