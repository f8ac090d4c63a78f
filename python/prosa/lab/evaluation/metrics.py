"""How close a system's sentences are to the references. Words are split at white space."""

import warnings
from collections.abc import Sequence
from operator import eq
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein  # NLTK's is far slower, and refuses long sentences.

from prosa.errors import needing

with needing("evaluation", "evaluate", "nltk scipy"):
    from nltk.translate import bleu_score, nist_score

Array = NDArray[np.float64]
Texts = Sequence[str]


def summary(outputs: Texts, references: Texts) -> dict[str, float]:
    """The papers' measures, as one row of a table: BLEU is unsmoothed, and NIST has 5-grams."""
    pairs = list(zip(outputs, references, strict=True))
    with warnings.catch_warnings(action="ignore"):  # NLTK warns of a score of 0.
        unsmoothed = bleu_score.corpus_bleu(*_words(outputs, references))
    return {
        "accuracy": fmean(map(eq, outputs, references)),
        "character_distance": fmean(character_distances(outputs, references)),
        "word_distance": fmean(Levenshtein.distance(a.split(), b.split()) for a, b in pairs),
        "bleu": float(unsmoothed),
        "nist": _nist(outputs, references, 5),
    }


def character_distances(outputs: Texts, references: Texts) -> list[int]:
    """The Levenshtein distance of each pair, in characters."""
    return [Levenshtein.distance(a, b) for a, b in zip(outputs, references, strict=True)]


def task_scores(outputs: Texts, references: Texts) -> dict[str, float]:
    """The measures of the 2018 and 2019 Surface Realisation shared tasks, in lower case."""
    outputs, references = _folded(outputs), _folded(references)
    longer = sum(max(len(a), len(b), 1) for a, b in zip(outputs, references, strict=True))
    return {
        "bleu": task_bleu(outputs, references),
        "nist": _nist(outputs, references, 4),
        "dist": 100 * (1 - sum(character_distances(outputs, references)) / longer),
        "exact_match": fmean(map(eq, outputs, references)),
    }


def task_bleu(outputs: Texts, references: Texts) -> float:
    """The shared tasks' BLEU: smoothed, in lower case, and out of 100."""
    words = _words(_folded(outputs), _folded(references))
    smoothing = bleu_score.SmoothingFunction().method2
    return 100 * float(bleu_score.corpus_bleu(*words, smoothing_function=smoothing))


def resampled_bleu(outputs: Texts, references: Texts, resamples: int) -> Array:
    """Return `task_bleu` on resamples of the sentences, which are the same for every system.

    NLTK counts each sentence once, and a resample only weighs those counts.
    """
    counts = []
    for wanted, said in zip(*_words(_folded(outputs), _folded(references)), strict=True):
        shares = [bleu_score.modified_precision(wanted, said, n) for n in range(1, 5)]
        counts.append(
            [(len(wanted[0]), len(said)), *((s.numerator, s.denominator) for s in shares)]
        )
    size = len(counts)
    draws = np.random.default_rng(0).multinomial(size, np.full(size, 1 / size), resamples)
    totals = np.tensordot(draws, np.array(counts, float), 1)
    totals[:, 2:] += 1  # The smoothing.
    brevity = [bleu_score.brevity_penalty(*lengths) for lengths in totals[:, 0]]
    scores: Array = 100 * np.prod(totals[:, 1:, 0] / totals[:, 1:, 1], 1) ** (1 / 4) * brevity
    return scores


def interval(resampled: Array) -> list[float]:
    """Return the 95% percentile interval of some resampled scores."""
    return [float(bound) for bound in np.percentile(resampled, [2.5, 97.5])]


def _nist(outputs: Texts, references: Texts, order: int) -> float:
    wanted, said = _words(outputs, references)
    order = min(order, max(map(len, said)))  # NLTK divides by the number of the longest n-grams.
    return float(nist_score.corpus_nist(wanted, said, order)) if order else 0.0


def _words(outputs: Texts, references: Texts) -> tuple[list[list[list[str]]], list[list[str]]]:
    return [[text.split()] for text in references], [text.split() for text in outputs]


def _folded(texts: Texts) -> list[str]:
    return [" ".join(text.lower().split()) for text in texts]
