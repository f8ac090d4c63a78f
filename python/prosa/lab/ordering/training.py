"""Training the ordering model."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

import numpy as np
from tqdm import tqdm

from prosa.conllu import Sentence
from prosa.errors import ProsaError
from prosa.lab.ordering.examples import Examples, is_usable
from prosa.lab.ordering.gap_training import GapExamples
from prosa.lab.ordering.learner import Learner
from prosa.lab.ordering.restyling import restyled
from prosa.ranking.ordering import storage
from prosa.ranking.ordering.factors import RESERVED_ROWS, Indices
from prosa.ranking.ordering.gaps import Gaps
from prosa.ranking.ordering.network import Network, Sizes
from prosa.ranking.weights import copy_weights

_MOST_FACTORS = 30_000
_LEAST_COUNT = 4
_AGREEMENT = ("Gender=", "Number=")
"""The grammar fills these in where a treebank has none, so they would mislead."""
_RESTYLED_SHARE = 0.4

_MANY_WORDS = 1_000_000
_SMALL, _SMALL_STEP = Sizes(96, 64, 2), 32
_LARGE, _LARGE_STEP = Sizes(160, 112, 2), 96
_RATE, _ADAPTING_RATE = 0.003, 0.0005

_EPOCHS, _GOLD_WORDS = 8, 2_000_000
# A small treebank is read more often, to give the optimiser enough steps.
_LEAST_TREES, _MOST_EPOCHS = 20_000, 30
_REREAD_WORDS, _SHORT = 4_000_000, 12


def train(
    treebanks: Iterable[Sentence],
    parsed: Iterable[Sentence],
    folder: Path,
    base: Path | None = None,
    progress: bool = False,
) -> None:
    """Train an ordering model into a folder, on gold trees and on those that a program parsed.

    With `base`, that model is adapted, and keeps its weights and its gaps.
    """
    examples, gaps, dice, gold = Examples(), GapExamples(), Random(0), 0
    for is_gold, sentences in (True, treebanks), (False, parsed):
        for tokens in filter(is_usable, (sentence.tokens for sentence in sentences)):
            gold += is_gold
            is_restyled = not is_gold and dice.random() < _RESTYLED_SHARE
            examples.add(restyled(tokens, dice) if is_restyled else tokens)
            if base is None:
                gaps.add(tokens, is_gold)
    if not len(examples):
        raise ProsaError("there is no tree to learn order from; give CoNLL-U with HEAD and DEPREL")
    storage.save(folder, *_fit(examples, gold, base, progress))
    if model := Gaps.load(base) if base else gaps.fit():
        model.save(folder)
    if base:
        copy_weights(base, folder)


def _fit(
    examples: Examples, gold: int, base: Path | None, progress: bool
) -> tuple[list[str], Network]:
    random, lengths = np.random.default_rng(0), examples.lengths()
    sizes, step = (_LARGE, _LARGE_STEP) if lengths.sum() > _MANY_WORDS else (_SMALL, _SMALL_STEP)
    names = [
        name
        for name, count in examples.factor_counts().most_common(_MOST_FACTORS)
        if count >= _LEAST_COUNT and not name.startswith(_AGREEMENT)
    ]
    names, network = _adapted(base, names) if base else (names, _untrained(sizes, names, random))
    trees = _curriculum(lengths, gold or len(lengths), base is None, random)
    steps = np.split(trees, range(step, len(trees), step))
    batches = examples.batches(steps, storage.factor_rows(names), random)
    learner = Learner(network)
    for at, batch in enumerate(tqdm(batches, "ordering model", len(steps), disable=not progress)):
        done = (at + 0.5) / len(steps)
        learner.learn(batch, (_ADAPTING_RATE if base else _RATE) * min(done / 0.03, 1 - done))
    return names, network


def _curriculum(
    lengths: Indices, gold: int, from_scratch: bool, random: np.random.Generator
) -> Indices:
    """Return the trees in the order to read them. The first are `gold`, and have the last word.

    Each reading gets a time between 0 and 1. The others are read once, and late in the training
    again if they are short, where a parser seldom errs, or come from the first corpora.
    """
    epochs = int(np.clip(_GOLD_WORDS // lengths[:gold].sum(), 1, _EPOCHS))
    if from_scratch:
        epochs = max(epochs, min(_LEAST_TREES // gold, _MOST_EPOCHS))
    parsed = np.arange(gold, len(lengths))
    again = parsed[(lengths[parsed] <= _SHORT) | (lengths[parsed].cumsum() <= _REREAD_WORDS)]
    epoch_of, own = np.divmod(np.arange(epochs * gold), gold)
    times = (
        np.sqrt((epoch_of + random.random(len(own))) / epochs),
        random.uniform(0, 0.8, len(parsed)),
        random.uniform(0.45, 0.98, len(again)),
    )
    return np.concatenate([own, parsed, again])[np.concatenate(times).argsort()]


def _untrained(sizes: Sizes, names: list[str], random: np.random.Generator) -> Network:
    embeddings = 0.1 * random.standard_normal((RESERVED_ROWS + len(names), sizes.word), np.float32)
    # Rare factors start at zero, which is also what an unknown word gets.
    embeddings[0] = embeddings[500:] = 0
    layers = {
        name: random.standard_normal(shape, np.float32) * (0.5 / shape[0]) ** 0.5
        for name, shape in sizes.layers().items()
    }
    return Network(sizes, embeddings, layers)


def _adapted(base: Path, names: list[str]) -> tuple[list[str], Network]:
    rows, network = storage.load(base)
    new = [name for name in names if name not in rows]
    network.embeddings = np.pad(network.embeddings.astype(np.float32), ((0, len(new)), (0, 0)))
    return [*rows, *new], network
