"""Ordered trees as arrays, and the batches that training draws from them."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from prosa.conllu import Token
from prosa.ranking.ordering import factors
from prosa.ranking.ordering.factors import Indices
from prosa.ranking.ordering.network import Group

_LONGEST = 120
_PINNED = ("punct", "flat", "fixed", "compound", "list", "goeswith", "conj")
"""What `lin` marks in the 2019 shared task, but for a conjunct that is alone on its side."""

# Hiding factors at random teaches the model unknown words, and treebanks that annotate otherwise.
_HIDDEN = np.array([0.15, 0.1, 0.1, 0.04, 0.02, 0.15] + [0.1] * 6)

# The columns of a word. Its head, and the part that it waits for, are distances from it.
_KIND, _HEAD, _PIN, _TWIN, _PINNED_AFTER, _HEAD_PINNED_AFTER = _COLUMNS = range(6)


class Batch(NamedTuple):
    """The network's inputs, with each phrase's parts in their true order."""

    factors: Indices
    parents: Indices
    groups: list[Group]
    waits_for: list[Indices]


class Examples:
    """Trees to learn from, numbered as they are added. Words with the same factors are one kind."""

    def __init__(self) -> None:
        self._kinds: dict[tuple[str, str, str, str], int] = {}
        self._cells, self._starts = array("i"), array("i", [0])

    def __len__(self) -> int:
        return len(self._starts) - 1

    def add(self, tokens: list[Token]) -> None:
        """Take in a tree that `is_usable`."""
        self._cells.extend(_columns(tokens, self._kinds))
        self._starts.append(self._starts[-1] + len(tokens))

    def lengths(self) -> Indices:
        """Return the number of words in each tree."""
        return np.diff(self._starts)

    def factor_counts(self) -> Counter[str]:
        """Return how many words have each factor."""
        counts: Counter[str] = Counter()
        words = np.bincount(self._cells[_KIND :: len(_COLUMNS)]).tolist()
        for kind, count in zip(self._kinds, words, strict=True):
            for name in factors.word_factors(*kind):
                counts[name] += count
        return counts

    def batches(
        self, steps: Iterable[Indices], rows: Mapping[str, int], random: np.random.Generator
    ) -> Iterator[Batch]:
        """Yield the trees that each step names, with their factors as rows of the embeddings."""
        table = np.zeros((len(self._kinds), factors.WORD_SLOTS), np.intp)
        for slots, kind in zip(table, self._kinds, strict=True):
            names = factors.word_factors(*kind)
            slots[: len(names)] = [rows.get(name, 0) for name in names]
        cells, starts = np.asarray(self._cells).reshape(-1, len(_COLUMNS)), self._starts
        for numbers in steps:
            yield _batch([cells[starts[at] : starts[at + 1]] for at in numbers], table, random)


def _batch(trees: list[Indices], table: Indices, random: np.random.Generator) -> Batch:
    """Join some trees. Half of them, at random, come with the order that `lin` would give."""
    words = np.concatenate(trees).astype(np.intp)
    numbers = np.arange(len(words))
    pinned = np.repeat(random.random(len(trees)) < 0.5, [len(tree) for tree in trees])
    parents = numbers + words[:, _HEAD]
    rows = table[words[:, _KIND]] * (random.random((len(words), len(_HIDDEN))) >= _HIDDEN)

    dependents = np.flatnonzero(words[:, _HEAD])
    heads = np.unique(parents[dependents])
    parts = np.concatenate([dependents, heads])
    owners = np.concatenate([parents[dependents], heads])
    as_dependent = np.where(pinned & (words[:, _PIN] > 0), words[:, _PINNED_AFTER], words[:, _TWIN])
    waits = np.concatenate(
        [as_dependent[dependents], (words[:, _HEAD_PINNED_AFTER] * pinned)[heads]]
    )
    sizes = np.bincount(owners)[owners]
    groups, waits_for = [], []
    order = np.lexsort((parts, owners, sizes))
    for run in np.split(order, np.flatnonzero(np.diff(sizes[order])) + 1):
        cells = run.reshape(-1, sizes[run[0]])
        groups.append(Group(owners[cells[:, 0]], parts[cells]))
        awaited = parts[cells] - waits[cells]
        places = (parts[cells][:, None] < awaited[:, :, None]).sum(axis=2)
        waits_for.append(np.where(waits[cells] > 0, places, -1))
    rows = factors.with_structure(rows, parents, words[:, _PIN] * pinned)
    return Batch(rows, parents, groups, waits_for)


def is_usable(tokens: list[Token]) -> bool:
    """Say whether some rows make a tree with an order to learn, and of a size worth learning."""
    if not 1 < len(tokens) <= _LONGEST:
        return False
    dependents: dict[int | None, list[int]] = {}
    for number, token in enumerate(tokens, 1):
        if token.id != number:
            return False
        dependents.setdefault(token.head, []).append(number)
    reached = dependents.pop(0, [])
    if len(reached) != 1:
        return False
    for number in reached:
        reached += dependents.get(number, ())
    return len(reached) == len(tokens)


def _columns(tokens: list[Token], kinds: dict[tuple[str, str, str, str], int]) -> list[int]:
    width = len(_COLUMNS)
    cells = [0] * (width * len(tokens))
    heads = {token.head for token in tokens}
    chains: dict[int, list[int]] = {}
    leaves: dict[tuple[int, int], int] = {}
    for at, (number, _, lemma, tag, features, head, relation, _, _) in enumerate(tokens):
        kind = cells[at * width + _KIND] = kinds.setdefault(
            (lemma, tag, features, relation), len(kinds)
        )
        if not head:
            continue
        cells[at * width + _HEAD] = head - number
        if number not in heads:
            # Twins, such as two commas, are one choice and not two.
            cells[at * width + _TWIN] = at - leaves.get((head, kind), at)
            leaves[head, kind] = at
        if relation.startswith(_PINNED):
            chains.setdefault(head - 1, [head - 1]).append(at)
    for head, chain in chains.items():
        chain.sort()
        for end, inner in (-1, -2), (0, 1):
            if len(chain) > 1 and chain[inner] == head and tokens[chain[end]].relation == "conj":
                del chain[end]
        middle = chain.index(head)
        pins = [*factors.pin_rows(middle, False)[::-1], 0]
        pins += factors.pin_rows(len(chain) - len(pins), True)
        for earlier, at, pin in zip([chain[0], *chain], chain, pins, strict=False):
            if pin:
                cells[at * width + _PIN] = pin
            cells[at * width + (_PINNED_AFTER if pin else _HEAD_PINNED_AFTER)] = at - earlier
    return cells
