"""Word vectors from plain text, which tell the parser about words that no treebank has."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import count, islice

import numpy as np
from scipy import sparse

from prosa.parsing.layers import Array
from prosa.parsing.storage import SCALE
from prosa.parsing.words import END, key

DIMENSIONS = 96
MOST_WORDS = 70_000
MOST_TEXT = 30_000_000
CONTEXTS = {-2: 400, -1: 1200, 1: 1200, 2: 400}
"""For each place beside a word, how many of the commonest words are counted there."""
_FUNCTION_WORDS, _COMMON_WORDS, _NEIGHBOURS, _NEAR = 300, 30_000, 8, 0.6


def train(sentences: Iterable[Sequence[str]]) -> tuple[list[str], Array]:
    """The commonest words, and the principal components of their neighbours' PMI, as bytes."""
    ids: dict[str, int] = defaultdict(count().__next__)
    number = lru_cache(1 << 18)(lambda form: ids[key(form)])
    stream = array("i")
    for forms in sentences:
        stream.extend(map(number, [*forms, END]))
        if len(stream) > MOST_TEXT:
            break
    counts = np.bincount(stream)
    order = np.argsort(-counts, kind="stable")
    size = max(1, min(MOST_WORDS, int((counts >= 3).sum())))
    text = np.argsort(order).astype(np.int32)[np.asarray(stream)]
    pmi = sparse.hstack([_pmi(text, size, *context) for context in CONTEXTS.items()]).tocsr()
    pmi = sparse.diags(1 / np.sqrt(pmi.power(2).sum(1).A1 + 1e-6)) @ pmi
    values, axes = np.linalg.eigh((pmi.T @ pmi).toarray())
    vectors = pmi @ (axes[:, -DIMENSIONS:] / np.maximum(values[-DIMENSIONS:], 1e-6) ** 0.25)
    vectors -= vectors.mean(0)
    vectors /= np.sqrt((vectors**2).mean(1, keepdims=True)) + 1e-6
    words = list(ids)
    return [words[n] for n in order[:size]], (vectors * SCALE).round().clip(-127, 127).astype("i1")


def neighbours(words: Sequence[str], vectors: Array) -> Callable[[str], list[str]]:
    """A function from a word to the nearest that end as it does. Function words have none."""
    rows = {
        word: row for row, word in enumerate(words) if row >= _FUNCTION_WORDS and word.isalpha()
    }
    by_ending = defaultdict(list)
    for word, row in islice(rows.items(), _COMMON_WORDS):
        by_ending[word[-2:]].append(row)

    @cache
    def nearest(word: str) -> list[str]:
        others = by_ending[word[-2:]] if word in rows else []
        closeness = vectors[others].astype("f") @ vectors[rows.get(word, 0)] / SCALE**2 / DIMENSIONS
        best = np.argsort(-closeness)[:_NEIGHBOURS]
        return [words[others[n]] for n in best if closeness[n] > _NEAR]

    return nearest


def _pmi(text: Array, size: int, offset: int, contexts: int) -> sparse.coo_matrix:
    neighbours, contexts = np.roll(text, -offset), min(contexts, size)
    kept = (text < size) & (neighbours < contexts)
    pairs = (text[kept], neighbours[kept])
    counts = sparse.csr_matrix((np.ones(kept.sum(), "f4"), pairs), (size, contexts)).tocoo()
    rows, columns = counts.sum(1).A1, counts.sum(0).A1 ** 0.75
    ratio = counts.data * columns.sum() / (rows[counts.row] * columns[counts.col])
    counts.data = np.log1p(ratio)
    return counts
