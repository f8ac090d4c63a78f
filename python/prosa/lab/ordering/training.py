"""Training the ordering model."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from tqdm import tqdm

from prosa.conllu import Sentence
from prosa.errors import ProsaError
from prosa.lab.ordering.examples import Examples, batch, is_usable
from prosa.lab.ordering.gap_training import GapExamples
from prosa.lab.ordering.gradients import Learner, order_loss
from prosa.ranking.ordering import storage
from prosa.ranking.ordering.factors import RESERVED_ROWS, Indices
from prosa.ranking.ordering.gaps import Gaps
from prosa.ranking.ordering.network import WIDTH, by_group, layer_shapes
from prosa.ranking.weights import copy_weights

MOST_PARSED_WORDS = 4_000_000
_MOST_GAPS = 1_000_000
_MOST_FACTORS = 40_000
_LEAST_COUNT = 4
_RESTYLED_SHARE = 0.3
_SHORT, _SHORT_READINGS = 12, 3
_EPOCHS = 8
_TREES_A_STEP = 32
_RATE = 0.003
_ADAPTING_RATE = 0.0005
# A small treebank is read more often, to give the optimiser enough steps.
_LEAST_STEPS, _MOST_EPOCHS = 600, 30


def train(
    treebanks: Iterable[Sentence],
    parsed: Iterable[Sentence],
    folder: Path,
    base: Path | None = None,
    progress: bool = False,
) -> None:
    """Train an ordering model into a folder.

    Gold trees are read in every epoch. Automatically parsed ones are read only up to
    `MOST_PARSED_WORDS`, and teach nothing of the gaps for commas. With `base`, that model is
    adapted, and keeps its weights and its gaps.
    """
    gaps = GapExamples()

    def shared(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        for sentence in sentences:
            if base is None and len(gaps) < _MOST_GAPS and is_usable(sentence.tokens):
                gaps.add(sentence.tokens)
            yield sentence

    gold = Examples(shared(treebanks))
    fit(gold, Examples(parsed, MOST_PARSED_WORDS, _RESTYLED_SHARE), folder, base, progress)
    if model := Gaps.load(base) if base else gaps.fit():
        model.save(folder)


def fit(gold: Examples, parsed: Examples, folder: Path, base: Path | None, progress: bool) -> None:
    """Train on trees that are already arrays."""
    if not len(gold) + len(parsed):
        raise ProsaError("there is no tree to learn order from; give CoNLL-U with HEAD and DEPREL")
    random = np.random.default_rng(0)
    counts = gold.factor_counts() + parsed.factor_counts()
    names = [name for name, count in counts.most_common(_MOST_FACTORS) if count >= _LEAST_COUNT]
    names, learner = _adapted(base, names) if base else (names, _untrained(len(names), random))
    rows = storage.factor_rows(names)
    trees = _curriculum(gold.arrays(rows), parsed.arrays(rows), base is None, random)
    starts = range(0, len(trees), _TREES_A_STEP)
    for step, start in enumerate(tqdm(starts, "ordering model", disable=not progress)):
        examples = batch(trees[start : start + _TREES_A_STEP], random)
        scores = learner.pair_scores(examples.factors, examples.parents, examples.groups)
        gradient = np.zeros_like(scores)
        views = by_group(scores, examples.groups), by_group(gradient, examples.groups)
        for group, group_gradient, waits_for in zip(*views, examples.waits_for, strict=True):
            order_loss(group, waits_for, group_gradient)
        learner.backward(gradient)
        done = (step + 0.5) / len(starts)
        learner.update((_ADAPTING_RATE if base else _RATE) * min(done / 0.03, 1 - done))
    storage.save(folder, names, learner.embeddings, learner.layers)
    if base:
        copy_weights(base, folder)


def _curriculum(
    gold: list[Indices], parsed: list[Indices], from_scratch: bool, random: np.random.Generator
) -> list[Indices]:
    """Mix each epoch with a smaller share of the parsed trees, so that gold has the last word."""
    if not gold:
        gold, parsed = parsed, []
    # A parser makes few mistakes on short sentences, and they cost little to read again.
    parsed = parsed + [tree for tree in parsed if len(tree) <= _SHORT] * (_SHORT_READINGS - 1)
    enough = _LEAST_STEPS * _TREES_A_STEP // len(gold) if from_scratch else 0
    epochs = min(max(_EPOCHS, enough), _MOST_EPOCHS)
    shares = np.arange(epochs, 0, -1) - 0.8
    epoch_of = random.choice(epochs, len(parsed), p=shares / shares.sum())
    trees = []
    for epoch in range(epochs):
        mixed = gold + [parsed[number] for number in np.flatnonzero(epoch_of == epoch)]
        trees += [mixed[number] for number in random.permutation(len(mixed))]
    return trees


def _untrained(factors: int, random: np.random.Generator) -> Learner:
    embeddings = 0.1 * random.standard_normal((RESERVED_ROWS + factors, WIDTH), np.float32)
    # Rare factors start at zero, which is also what an unknown word gets.
    embeddings[0] = embeddings[500:] = 0
    layers = {
        name: random.standard_normal(shape, np.float32) * (0.5 / shape[0]) ** 0.5
        for name, shape in layer_shapes().items()
    }
    return Learner(embeddings, layers)


def _adapted(base: Path, names: list[str]) -> tuple[list[str], Learner]:
    rows, network = storage.load(base)
    new = [name for name in names if name not in rows]
    embeddings = np.pad(network.embeddings.astype(np.float32), ((0, len(new)), (0, 0)))
    return [*rows, *new], Learner(embeddings, dict(network.layers))
