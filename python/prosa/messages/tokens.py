"""What the inference of links is given, and what it gives back."""

from typing import Literal, NamedTuple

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
    role: Role | None = None
    """What the template states of a field."""
    mark: str | None = None
    """The field that the writer linked this word to, or "" if the writer froze it."""
    bracketed: bool = False
    """It has a second ending, so it shows no gender or number."""
    choice: str = ""
    """The name of the choice of wording that it is in, if a mark could name that."""

    @property
    def may_link(self) -> bool:
        """Whether other words might agree with it."""
        return self.kind == "field" or bool(self.mark or self.choice)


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
    """The word at `template[start:end]` is not linked, though it might agree with `field`."""

    start: int
    end: int
    field: str
    reason: str
