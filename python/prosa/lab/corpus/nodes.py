"""A sentence of a treebank as linked nodes, and its text as it was written."""

from bisect import insort
from collections.abc import Iterator
from dataclasses import dataclass, field

from prosa.conllu import Sentence, Token, parse_features

MAX_WORDS = 200


class Unsupported(Exception):
    """The reason why a sentence cannot be stated as clauses."""


@dataclass(eq=False, slots=True)
class LinkedWord:
    id: int
    form: str
    lemma: str
    tag: str
    relation: str
    features: dict[str, str]
    children: list["LinkedWord"] = field(default_factory=list)
    head: "LinkedWord | None" = field(default=None, repr=False)
    value: str = ""
    """The item of the input language, if this is a number or an amount."""

    def is_a(self, *relations: str) -> bool:
        """Whether the relation, or its universal part, is one of these."""
        return self.relation in relations or self.relation.partition(":")[0] in relations

    def having(self, *relations: str) -> list["LinkedWord"]:
        return [child for child in self.children if child.is_a(*relations)]

    def subtree(self) -> Iterator["LinkedWord"]:
        yield self
        for child in self.children:
            yield from child.subtree()

    def hang(self, head: "LinkedWord | None", relation: str) -> None:
        """Move this word, with its dependents, under another head or none."""
        if self.head:
            self.head.children.remove(self)
        self.head, self.relation = head, relation
        if head:
            insort(head.children, self, key=lambda node: node.id)

    def replace(self, other: "LinkedWord") -> None:
        """Take the head and the relation of another word, which is left with none."""
        self.hang(other.head, other.relation)
        other.hang(None, other.relation)

    def dissolve(self) -> None:
        """Leave the tree, and hand any dependents to the head."""
        for child in list(self.children):
            child.hang(self.head, child.relation)
        self.hang(None, self.relation)


def linked(sentence: Sentence) -> list[LinkedWord]:
    """The nodes by their ID. The first stands above the root."""
    tokens = sentence.tokens
    if len(tokens) > MAX_WORDS:
        raise Unsupported(f"more than {MAX_WORDS} words")
    if [token.id for token in tokens] != list(range(1, len(tokens) + 1)):
        raise Unsupported("rows that are not numbered 1, 2, 3...")
    nodes = [LinkedWord(0, "", "", "", "", {}), *map(_node, tokens)]
    for token in tokens:
        if token.head is not None and 0 <= token.head < len(nodes):
            nodes[token.id].hang(nodes[token.head], token.relation)
    if len(nodes[0].children) != 1 or sum(1 for _ in nodes[0].subtree()) != len(nodes):
        raise Unsupported("heads that do not make one tree")
    return nodes


def written(sentence: Sentence, first: int = 1, last: int | None = None) -> str:
    """The running text of the words `first` to `last`, with whole contractions kept."""
    fused = {
        start: (end, *token)
        for (start, end), token in sentence.fused.items()
        if last is None or end <= last
    }
    pieces, covered = [], 0
    for token in sentence.tokens[first - 1 : last]:
        if token.id > covered:
            covered, form, misc = fused.get(token.id, (token.id, token.form, token.misc))
            pieces.append(form if "SpaceAfter=No" in misc else form + " ")
    return "".join(pieces).rstrip()


def _node(token: Token) -> LinkedWord:
    if token.lemma == "_" and token.form != "_":
        raise Unsupported("a word without a lemma")
    return LinkedWord(
        token.id, token.form, token.lemma, token.tag, token.relation, parse_features(token.features)
    )
