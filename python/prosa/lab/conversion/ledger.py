"""One sentence under conversion: where its phrases lie, and which words are not yet stated."""

import random
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from prosa.conllu import Sentence
from prosa.grammar import quote
from prosa.lab.corpus.nodes import LinkedWord, Unsupported, linked, written
from prosa.parsing.tables import table

FINAL_MARKS = (".", "!", "?", "...", "…")
QUOTES = ('"', "“", "«", "'", "‘")
DASHES = ("-", "--", "–", "—")
_PAIRS = {"(": ")", "[": "]", '"': '"', "'": "'", "“": "”", "‘": "’", "«": "»"}
_SEQUENCES = ("aux(", "front(", "adjunct(", "opening(", "aside(")


class Item(NamedTuple):
    """An item of a list. One with no place is no word, or is placed by the grammar alone."""

    text: str
    place: int | None = None


class Span(NamedTuple):
    first: int
    last: int


def atom(text: str) -> str:
    return text if re.fullmatch(r"[a-z]+", text) else quote(text)


def options(items: Sequence[str]) -> str:
    """The last argument of an item that takes options, with its comma."""
    return f", [{', '.join(items)}]" if items else ""


class Ledger:
    """Punctuation is known by its position, since treebanks differ on where they hang it."""

    def __init__(
        self,
        sentence: Sentence,
        shuffler: random.Random,
        computed: bool,
        ordered: bool,
        statement: Callable[..., str],
    ) -> None:
        self.nodes = linked(sentence)
        self.computed = computed
        self.ordered = ordered
        self.statement = partial(statement, self)
        """States the clause that a word heads, for a phrase that has one inside it."""
        self.gaps: set[LinkedWord] = set()
        """The relative pronouns that are to be stated as `self`."""
        self.sharing: set[LinkedWord] = set()
        """The clauses whose subject is said elsewhere."""
        self.unstated = set(self.nodes[1:])
        self._sentence = sentence
        self._shuffler = shuffler
        self._partners = _partners(self.nodes)

    def form(self, position: int) -> str:
        """The mark at a position, or nothing if a word is there."""
        inside = 0 < position < len(self.nodes) and self.nodes[position].tag == "PUNCT"
        return self.nodes[position].form if inside else ""

    def is_free(self, position: int, *forms: str) -> bool:
        """Whether one of these marks is at the position, and no construct has claimed it."""
        return self.form(position) in forms and self.nodes[position] in self.unstated

    def take(self, node: LinkedWord) -> str:
        """Count a word as stated, and give its lemma."""
        self.unstated.discard(node)
        return atom(node.lemma.lower())

    def left(self, nodes: Iterable[LinkedWord]) -> list[LinkedWord]:
        return [node for node in nodes if node in self.unstated]

    def adverb(self, node: LinkedWord) -> Item:
        """The item for an adverb of one word or several."""
        return Item(f"adv({atom(self.take_words([node]))})", node.id)

    def take_mark(self, position: int, *forms: str) -> bool:
        """Count a punctuation mark as stated, if it stands at that position."""
        found = self.form(position) in forms
        if found:
            self.take(self.nodes[position])
        return found

    def take_words(self, nodes: Iterable[LinkedWord]) -> str:
        """A function word of several parts, as it is written: *ao longo de*."""
        words = [word for node in nodes for word in (node, *node.having("fixed"))]
        first, last = self.span(words)
        if any(map(self.form, range(first, last + 1))):
            raise Unsupported("punctuation that clauses cannot state")
        return self.take_text(words).lower()

    def take_text(self, nodes: Iterable[LinkedWord]) -> str:
        """Some neighbouring words as they were written."""
        ids = {node.id for node in nodes}
        first, last = self._balanced(min(ids), max(ids))
        inside = self.nodes[first : last + 1]
        if any(node.id not in ids and node.tag != "PUNCT" for node in inside):
            raise Unsupported("a phrase that other words interrupt")
        self.unstated.difference_update(inside)
        return written(self._sentence, first, last)

    def text(self, nodes: Iterable[LinkedWord]) -> str:
        """What is written from the first of some words to the last."""
        return written(self._sentence, *self.span(nodes))

    def opens_sentence(self, node: LinkedWord) -> bool:
        """Whether the word has a capital whatever it is."""
        position = node.id - 1
        while self.form(position) in (*QUOTES, *DASHES, "("):
            position -= 1
        return position == 0 or self.form(position) in (":", *FINAL_MARKS)

    def is_contracted(self, node: LinkedWord) -> bool:
        """Whether the word ends a contraction that is optional, such as *num*."""
        fused, _ = self._sentence.fused.get((node.id - 1, node.id), ("", ""))
        return fused.lower() in table("optional_contractions")

    def is_spaced(self, node: LinkedWord) -> bool:
        """Whether the word is written apart from the one before it."""
        return " " in written(self._sentence, max(node.id - 1, 1), node.id) and not any(
            first < node.id <= last for first, last in self._sentence.fused
        )

    def span(self, nodes: Iterable[LinkedWord]) -> Span:
        """From the first of some words to the last, with any bracket that they leave open."""
        ids = [node.id for node in nodes]
        return self._balanced(min(ids), max(ids))

    def outer_span(self, node: LinkedWord) -> Span:
        """The span of a phrase, with its quotation marks."""
        span = self.span(node.subtree())
        return self.enclosure(span, QUOTES) or span

    def enclosure(self, span: Span, openings: Sequence[str]) -> Span | None:
        """The pair of marks around a span. A final mark may stand inside them."""
        end = self._partners.get(span.first - 1, 0)
        fits = end == span.last + 1 or (
            end == span.last + 2 and self.form(span.last + 1) in FINAL_MARKS
        )
        return Span(span.first - 1, end) if fits and self.form(span.first - 1) in openings else None

    def take_enclosure(self, span: Span, openings: Sequence[str]) -> bool:
        found = self.enclosure(span, openings)
        if not found or self.nodes[found.first] not in self.unstated:
            return False
        self.unstated.difference_update([self.nodes[found.first], self.nodes[found.last]])
        return True

    def take_marks_around(self, span: Span) -> str | None:
        """The vocabulary's name for the marks that set a span off from what precedes it."""
        if self.take_enclosure(span, ("(", "[")):
            return "brackets"
        for name, forms in (("commas", (",",)), ("dashes", DASHES), ("colon", (":",))):
            closes = name != "colon" and self.form(span.last + 1) in forms
            if self.is_free(span.first - 1, *forms) or (
                closes and name == "commas" and self.form(span.first - 1) in forms
            ):
                self.take_mark(span.first - 1, *forms)
                if closes:
                    self.take_mark(span.last + 1, *forms)
                return name
        return None

    def ending(self, mark: str | None, usual: str | None) -> list[str]:
        """The parts that give a sentence its final mark."""
        if mark == usual:
            return []
        return ["question(yes_no)" if mark == "?" else f"punctuation({atom(mark or 'none')})"]

    def listed(self, items: Sequence[Item], ordered: bool, shuffle: bool = True) -> str:
        """A list in random order, save for the items whose order has a meaning."""
        placed = sorted((item.place, item.text) for item in items if item.place is not None)
        texts = [item.text for item in items]
        if ordered and len(placed) > 1:
            group = f"ordered([{', '.join(text for _, text in placed)}])"
            texts = [group, *(item.text for item in items if item.place is None)]
        elif shuffle:
            kept = iter([text for text in texts if text.startswith(_SEQUENCES)])
            mixed = self._shuffler.sample(texts, len(texts))
            texts = [next(kept) if text.startswith(_SEQUENCES) else text for text in mixed]
        return f"[{', '.join(texts)}]"

    def check_complete(self) -> None:
        """Blame the highest word that is left, and punctuation only when nothing else is."""
        for node in [*self.nodes[0].subtree(), *self.nodes]:
            if node in self.unstated and node.tag != "PUNCT":
                raise Unsupported(f"a dependent that clauses cannot state ({node.relation})")
        if self.unstated:
            raise Unsupported("punctuation that clauses cannot state")

    def _balanced(self, first: int, last: int) -> Span:
        ends = [self._partners.get(position, position) for position in range(first, last + 1)]
        return Span(min(first, *ends), max(last, *ends))


def _partners(nodes: Sequence[LinkedWord]) -> dict[int, int]:
    """The position of the other half of each bracket or quotation mark."""
    partners: dict[int, int] = {}
    waiting: list[LinkedWord] = []
    for node in (node for node in nodes if node.tag == "PUNCT"):
        if waiting and _PAIRS[waiting[-1].form] == node.form:
            opening = waiting.pop().id
            partners |= {opening: node.id, node.id: opening}
        elif node.form in _PAIRS:
            waiting.append(node)
    return partners
