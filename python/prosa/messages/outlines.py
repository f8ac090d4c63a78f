"""A template's parsed sentences, in which the grammar looks for mentions."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from prosa import conllu
from prosa.grammar import quote
from prosa.messages.lexemes import Lexeme
from prosa.messages.marking import tokens
from prosa.messages.proposals import form_of, linking_parser
from prosa.messages.sentences import sentences
from prosa.messages.slots import Slot
from prosa.model import Model
from prosa.parsing.splitting import Splitter
from prosa.realiser import Realiser

_FEATURES = ("gender", "number", "person", "verbform", "mood", "prontype")


class Outline(NamedTuple):
    """The rows of `message_mentions/2`. An item is a word's term, or a field's number and look."""

    rows: list[tuple[str, str | tuple[int, str]]]

    def term(self, fields: Sequence[str]) -> str:
        """Return the rows, given the item of each field."""
        rows = (
            f"row({place},{item if isinstance(item, str) else _looking(fields[item[0]], item[1])})"
            for place, item in self.rows
        )
        return f"[{','.join(rows)}]"


def _looking(item: str, look: str) -> str:
    return item.replace("LOOK", look, 1) if item.startswith("phrase") else item


def outlines(
    wording: Sequence[Lexeme], slots: Sequence[Slot], realiser: Realiser
) -> list[Outline | None]:
    """Return the outline of each sentence, and None where a paragraph ends."""
    fields = dict(_fields(wording, slots))
    found: list[tuple[int, Outline | None]] = [(at, None) for at in _paragraph_ends(wording)]
    for words in sentences(tokens(wording), Splitter(realiser.grammar.contractions())):
        tree = _parsed(realiser.model, tuple(map(form_of, words)))
        rows = [
            (
                f"{node.id},{node.head},{quote(node.relation.partition(':')[0])}",
                fields[word.start] if word.token.kind == "field" else _word(node, word.token.mark),
            )
            for word, node in zip(words, tree, strict=True)
        ]
        found.append((words[0].start, Outline(rows)))
    return [outline for _, outline in sorted(found, key=lambda pair: pair[0])]


@lru_cache(maxsize=2000)
def _parsed(model: Model, forms: tuple[str, ...]) -> list[conllu.Token]:
    return linking_parser(model).parse([forms])[0]


def _word(node: conllu.Token, link: str | None) -> str:
    """A noun that follows a field may come out in any gender and number."""
    is_open = link and node.tag == "NOUN"
    pairs = conllu.parse_features("_" if is_open else node.features.lower()).items()
    features = (f"{k}({v if v.isdigit() else quote(v)})" for k, v in pairs if k in _FEATURES)
    lemma = node.form if node.tag == "PROPN" else node.lemma.lower()
    return f"word({quote(lemma)},{node.tag.lower()},[{','.join(features)}])"


def _fields(
    wording: Sequence[Lexeme], slots: Sequence[Slot]
) -> Iterator[tuple[int, tuple[int, str]]]:
    """Yield the start of each field, with its number and its look."""
    numbers: dict[object, int] = {slot.field: number for number, slot in enumerate(slots)}
    for at, lexeme in enumerate(wording):
        if lexeme.kind == "field":
            number = numbers[lexeme.parts[0]]
            marked = any(each.kind == "markup" for each in wording[max(at - 1, 0) : at + 2])
            named = "name" in slots[number].field.spec.options
            yield lexeme.start, (number, "named" if named else "marked" if marked else "plain")


def _paragraph_ends(wording: Sequence[Lexeme]) -> Iterator[int]:
    """A blank line ends a paragraph, and so does the tag of a block."""
    solid = [lexeme for lexeme in wording if lexeme.kind != "space"]
    yield from (b.start for a, b in pairwise(solid) if a.kind == b.kind == "break")
    for lexeme in solid:
        if lexeme.kind == "break" and lexeme.text.strip() and lexeme.text[:3].lower() != "<br":
            yield lexeme.start
