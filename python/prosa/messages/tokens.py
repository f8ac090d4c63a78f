"""What the inference of links is given, and what it gives back."""

from typing import Literal, NamedTuple

Holds = Literal[
    "any", "noun", "name", "place", "number", "ordinal", "amount", "date", "time", "text"
]
Role = Literal["noun", "person", "name", "place", "count", "amount", "date", "adjective", "label"]
WordClass = Literal["verb", "noun", "adjective", "determiner"]


class Token(NamedTuple):
    """A piece of a template as a reader sees it: no mark-up, marks or spaces.

    `start` and `end` index the template. A word keeps its hyphens and contractions (*pague-o*,
    *do*), but not an ending in brackets: the text of *Prezado(a)* is *Prezado*. A `symbol` is an
    emoji, an address or code, and a `break` is the end of a line or of an HTML block.
    """

    kind: Literal["word", "number", "punctuation", "symbol", "break", "field"]
    text: str
    """For a field, its name: `produto`, `0`, `pedido.itens`."""
    start: int
    end: int
    holds: Holds = "any"
    """What a field's spec says of its value."""
    mark: str | None = None
    """The field that the writer linked this word to, or "" if the writer froze it."""


class Link(NamedTuple):
    """The word at `template[start:end]` agrees with `field`.

    It may be part of a token, as the pronoun of *pague-o*. Participles are adjectives, and
    pronouns and contractions are determiners.
    """

    start: int
    end: int
    field: str
    word_class: WordClass | None = None


class Guess(NamedTuple):
    """An unsure decision on whether the word at `template[start:end]` agrees with `field`."""

    start: int
    end: int
    field: str
    reason: str
