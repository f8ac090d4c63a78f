"""Ordered trees as arrays, and the batches that training draws from them."""

from array import array
from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random
from typing import NamedTuple

import numpy as np

from prosa.conllu import Sentence, Token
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
    """Trees to learn from. Words alike in lemma, tag, features and relation are of one kind."""

    def __init__(
        self,
        sentences: Iterable[Sentence],
        most_words: int | None = None,
        restyled_share: float = 0,
    ) -> None:
        kinds: dict[tuple[str, str, str, str], int] = {}
        dice = Random(0)
        cells, starts = array("i"), [0]
        for sentence in sentences:
            if is_usable(sentence.tokens):
                restyled = dice.random() < restyled_share
                tokens = _restyled(sentence.tokens, dice) if restyled else sentence.tokens
                cells.extend(_columns(tokens, kinds))
                starts.append(starts[-1] + len(sentence.tokens))
                if most_words and starts[-1] >= most_words:
                    break
        self._kinds = [factors.word_factors(*kind) for kind in kinds]
        self._words = np.frombuffer(cells, np.intc).reshape(-1, len(_COLUMNS))
        self._starts = np.array(starts)

    def __len__(self) -> int:
        return len(self._starts) - 1

    def factor_counts(self) -> Counter[str]:
        """Return how many words have each factor."""
        counts: Counter[str] = Counter()
        for names, count in zip(
            self._kinds, np.bincount(self._words[:, _KIND]).tolist(), strict=True
        ):
            for name in names:
                counts[name] += count
        return counts

    def arrays(self, rows: Mapping[str, int]) -> list[Indices]:
        """Return each tree as an array, with its factors as rows of the embedding table."""
        table = np.zeros((len(self._kinds), factors.WORD_SLOTS), np.intc)
        for kind, names in zip(table, self._kinds, strict=True):
            kind[: len(names)] = [rows.get(name, 0) for name in names]
        words = np.hstack([self._words, table[self._words[:, _KIND]]])
        return np.split(words, self._starts[1:-1]) if len(self) else []


def batch(trees: list[Indices], random: np.random.Generator) -> Batch:
    """Join some trees. Half of them, at random, come with the order that `lin` would give."""
    words = np.concatenate(trees).astype(np.intp)
    numbers = np.arange(len(words))
    pinned = np.repeat(random.random(len(trees)) < 0.5, [len(tree) for tree in trees])
    parents = numbers + words[:, _HEAD]
    rows = words[:, len(_COLUMNS) :] * (random.random((len(words), len(_HIDDEN))) >= _HIDDEN)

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


def _restyled(tokens: list[Token], dice: Random) -> list[Token]:
    """Hang some inner punctuation on another head that keeps it in place, as treebanks differ."""
    tokens = tokens.copy()
    heads = {token.head for token in tokens}

    def ancestry(token: Token) -> set[int]:
        found = {token.id}
        while token.head:
            token = tokens[token.head - 1]
            found.add(token.id)
        return found

    for at in range(1, len(tokens) - 1):
        mark = tokens[at]
        if mark.relation == "punct" and mark.id not in heads and dice.random() < 0.5:
            sites = ancestry(tokens[at - 1]) ^ ancestry(tokens[at + 1])
            sites |= {tokens[site - 1].head or site for site in sites}
            if words := sorted(site for site in sites if tokens[site - 1].relation != "punct"):
                tokens[at] = mark._replace(head=dice.choice(words))
    return tokens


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
