"""Where commas and colons belong, judged from the words and phrases on each side of a gap.

Phrases are ordered whole, and treebanks hang these marks on different heads. So a mark may come
out where no writer would put it, and is then moved.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from prosa.model import stored

MARKS = (",", ":", ";")
FILE = "gaps.json"
_SIZES = "0123445556666777777"


class Node(NamedTuple):
    """A word of an ordered tree. `head` is the place of its head, or -1."""

    lemma: str
    tag: str
    relation: str
    head: int


class Line:
    """An ordered tree without its marks. Gap g lies just before word g."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        self._nodes = nodes
        self.firsts = list(range(len(nodes)))
        self.lasts = list(range(len(nodes)))
        for at, node in enumerate(nodes):
            head = node.head
            while head >= 0 and self.firsts[head] > at:
                self.firsts[head], head = at, nodes[head].head
        for at in reversed(range(len(nodes))):
            head = nodes[at].head
            while head >= 0 and self.lasts[head] < at:
                self.lasts[head], head = at, nodes[head].head

    def factors(self, gap: int) -> list[str]:
        """Return what is known of a gap between two words. Stored models have these names."""
        nodes = self._nodes
        left, right = nodes[gap - 1], nodes[gap]
        before, after = left.lemma.lower(), right.lemma.lower()
        ending, starting = self._edge(gap - 1, self.lasts), self._edge(gap, self.firsts)
        ends, end_size, end_word = self._phrase(ending, left)
        starts, start_size, start_word = self._phrase(starting, right)
        # The largest phrase on each side, and the head above the gap.
        ended, started = ending[-1] if ending else gap - 1, starting[-1] if starting else gap
        above = nodes[nodes[ended].head] if ending else left
        remaining = min(len(nodes) - 1 - self.lasts[started], 3)
        return [
            "",
            f"a {before}",
            f"b {after}",
            f"c {left.tag} {right.tag}",
            f"d {ends} {starts}",
            f"e {ends} {end_size}",
            f"f {starts} {start_size}",
            f"g {ends} {end_word}",
            f"h {starts} {start_word}",
            f"i {starts} {left.tag} {right.tag}",
            f"j {before} {starts}",
            f"k {ends} {after}",
            *[f"l {nodes[at].relation} {self._opening(at)}" for at in ending[:-1]],
            *[f"m {nodes[at].relation}" for at in starting[:-1]],
            f"n {ends} {nodes[ended].lemma.lower()}",
            f"o {starts} {nodes[started].lemma.lower()}",
            f"p {ends} {starts} {start_word}",
            f"q {ends} {end_word} {starts}",
            f"r {above.lemma.lower()} {starts} {start_word}",
            f"s {above.relation} {above.tag} {ends} {starts}",
            f"t {ends} {end_size} {starts}",
            f"u {starts} {min(gap // 3, 6)} {remaining}",
        ]

    def _edge(self, word: int, edges: list[int]) -> list[int]:
        """Return the heads of the phrases that have this word at their edge, smallest first."""
        heads, at = [], word
        while at >= 0 and edges[at] == word:
            heads.append(at)
            at = self._nodes[at].head
        return heads

    def _phrase(self, heads: list[int], word: Node) -> tuple[str, str, str]:
        """Return the kind, size and first word of the largest phrase, or else those of the word."""
        if not heads:
            return f"head {word.tag}", word.relation, word.lemma.lower()
        at = heads[-1]
        node, size = self._nodes[at], self.lasts[at] - self.firsts[at]
        side = "<" if at < node.head else ">"
        kind = f"{node.relation}{side}{'=' if self._nodes[node.head].tag == 'VERB' else ''}"
        opening = self._nodes[self.firsts[at]].lemma.lower()
        return kind, f"{node.tag} {_SIZES[min(size, len(_SIZES) - 1)]}", opening

    def _opening(self, at: int) -> str:
        return self._nodes[self.firsts[at]].tag


class Gaps:
    """A logistic model for each mark."""

    def __init__(self, weights: Mapping[str, Mapping[str, float]]) -> None:
        self._weights = weights

    def log_odds(self, mark: str, factors: Iterable[str]) -> float:
        """Return the natural log odds that a gap with these factors holds the mark."""
        weights = self._weights[mark]
        return sum([weights.get(factor, 0.0) for factor in factors])

    def save(self, folder: Path) -> None:
        """Store the model beside an ordering model."""
        stored.write(folder / FILE, {"marks": self._weights})

    @classmethod
    def load(cls, folder: Path) -> "Gaps | None":
        """Return the model beside an ordering model, which may have none."""
        if not (folder / FILE).exists():
            return None
        with stored.reading(folder / FILE) as content:
            marks = content["marks"]
            return cls({m: {k: float(w) for k, w in marks[m].items()} for m in MARKS})
