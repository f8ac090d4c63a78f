"""How close a system's sentences are to the references. Words are split at white space.

BLEU and NIST are computed from counts that add up over sentences, so that a bootstrap resample
costs one product. Tests hold them equal to NLTK's, which the shared tasks' script calls.
"""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

Array = NDArray[np.float64]
Texts = Sequence[str]

_BLEU_ORDER = 4
_NIST_BREVITY = math.log(0.5) / math.log(1.5) ** 2  # Two thirds of the length halves the score.


def summary(outputs: Texts, references: Texts) -> dict[str, float]:
    """The papers' measures, as one row of a table: BLEU is unsmoothed, and NIST has 5-grams."""
    pairs = list(zip(outputs, references, strict=True))
    bleu, nist = _Ngrams(references, 5).scores(outputs, np.ones((1, len(pairs))), smoothed=False)
    return {
        "accuracy": fmean(a == b for a, b in pairs),
        "character_distance": fmean(character_distances(outputs, references)),
        "word_distance": fmean(Levenshtein.distance(a.split(), b.split()) for a, b in pairs),
        "bleu": float(bleu[0]),
        "nist": float(nist[0]),
    }


def character_distances(outputs: Texts, references: Texts) -> list[int]:
    """The Levenshtein distance of each pair, in characters."""
    return [Levenshtein.distance(a, b) for a, b in zip(outputs, references, strict=True)]


class Scorer:
    """The measures of the 2018 and 2019 Surface Realisation shared tasks, in lower case.

    Every system is scored on the same resamples, so that their scores can be compared in pairs.
    """

    def __init__(self, references: Texts, resamples: int, seed: int = 0) -> None:
        self._references = _folded(references)
        self._ngrams = _Ngrams(self._references, 4)
        size = len(references)
        draws = np.random.default_rng(seed).multinomial(size, np.full(size, 1 / size), resamples)
        self._samples = np.vstack([np.ones(size), draws])

    def scores(self, outputs: Texts) -> dict[str, Array]:
        """Return each measure on the whole set, at index 0, and then on each resample."""
        outputs, samples = _folded(outputs), self._samples
        pairs = list(zip(outputs, self._references, strict=True))
        bleu, nist = self._ngrams.scores(outputs, samples, smoothed=True)
        edits = samples @ character_distances(outputs, self._references)
        return {
            "bleu": 100 * bleu,
            "nist": nist,
            "dist": 100 * (1 - edits / (samples @ [max(len(a), len(b), 1) for a, b in pairs])),
            "exact_match": samples @ [a == b for a, b in pairs] / len(pairs),
        }


def interval(scores: Array) -> list[float]:
    """Return the 95% percentile interval of a measure from `Scorer.scores`."""
    return [float(bound) for bound in np.percentile(scores[1:], [2.5, 97.5])]


class _Ngrams:
    """The n-grams of some references, up to NIST's order, and the information in each."""

    def __init__(self, references: Texts, order: int) -> None:
        self._orders = range(1, order + 1)
        self._references = [self._counted(reference) for reference in references]
        self._lengths = [len(reference.split()) for reference in references]
        counts: Counter[tuple[str, ...]] = Counter({(): sum(self._lengths)})
        for reference in self._references:
            for ngrams in reference:
                counts.update(ngrams)
        self._information = {g: math.log2(counts[g[:-1]] / n) for g, n in counts.items() if g}

    def scores(self, outputs: Texts, samples: Array, smoothed: bool) -> tuple[Array, Array]:
        """Return BLEU and NIST for each sample: a row of how often each sentence counts."""
        rows = [self._overlap(*pair) for pair in zip(outputs, self._references, strict=True)]
        matches, ngrams, information = np.array(rows).transpose(2, 0, 1)
        brevity = np.clip(samples @ ngrams[:, 0] / np.maximum(samples @ self._lengths, 1), 1e-9, 1)
        added = smoothed * (np.array(self._orders) > 1)
        # NLTK's BLEU counts one n-gram in a sentence that is too short to have any.
        precisions = (samples @ matches + added) / (samples @ np.maximum(ngrams, 1) + added)
        bleu = precisions[:, :_BLEU_ORDER].prod(1) ** (1 / _BLEU_ORDER) * np.exp(1 - 1 / brevity)
        nist = (samples @ information / np.maximum(samples @ ngrams, 1)).sum(1)
        return bleu, nist * np.exp(_NIST_BREVITY * np.log(brevity) ** 2)

    def _overlap(
        self, output: str, reference: list[Counter[tuple[str, ...]]]
    ) -> list[tuple[int, int, float]]:
        """Return, for each order, the matches, the n-grams, and the matches' information."""
        rows = []
        for own, wanted in zip(self._counted(output), reference, strict=True):
            shared = own & wanted
            information = sum(self._information[ngram] * count for ngram, count in shared.items())
            rows.append((shared.total(), own.total(), information))
        return rows

    def _counted(self, text: str) -> list[Counter[tuple[str, ...]]]:
        words = tuple(text.split())
        return [Counter(words[i : i + n] for i in range(len(words) - n + 1)) for n in self._orders]


def _folded(texts: Texts) -> list[str]:
    return [" ".join(text.lower().split()) for text in texts]
