"""A message where it stands in a file."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from prosa.hosts.drafts import Draft, Text


class Places(NamedTuple):
    """Where each character of a message's source starts and ends in its file.

    One more start is for the end of the source.
    """

    starts: Sequence[int]
    ends: Sequence[int]

    @classmethod
    def whole(cls, text: str) -> "Places":
        """The source is the file itself."""
        return cls(range(len(text) + 1), range(1, len(text) + 1))

    @classmethod
    def quoted(cls, characters: Iterable[re.Match[str]], end: int) -> "Places":
        """The source is a string, in which an escape is one character."""
        spans = [each.span() for each in characters]
        return cls([*(start for start, _ in spans), end], [until for _, until in spans])


class Site(NamedTuple):
    """A `template` is in Prosa's own notation, and a `lazy` one in that of a translation.

    A `text` is a sentence of a Jinja or Django file that is in no block.
    """

    kind: Literal["template", "block", "translation", "lazy", "text"]
    drafts: Sequence[Draft]
    """One for each way in which its conditions can fall, or if not `complete`, for some."""
    places: Places
    end: int
    """The index of the source at which it ends."""
    complete: bool = True
    markable: bool = True
    """False if it is read by something that would show the marks."""
    given: Collection[str] = ()
    """The fields that a translation's source text has."""
    doubts: Sequence[tuple[int, str]] = ()
    """What its reader doubts, with indexes of the file."""
    reserved: Collection[str] = ()
    """The specs that mean something else to its engine."""

    @classmethod
    def of_template(cls, template: str, places: Places) -> "Site":
        drafts = [Draft([Text(template, raw=True)])]
        return cls("template", drafts, places, len(template.rstrip()))

    def place(self, draft: Draft, index: int) -> int:
        """Return the index in the file of a character of a draft's template."""
        return self.places.starts[draft.locate(index)[1]]
