"""What the network learns from: words with a tree, with roles and links, or with both."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from prosa.conllu import Token
from prosa.errors import ProsaError, check_among
from prosa.files import LEXICON, read_text
from prosa.messages import notation
from prosa.messages.lexemes import lexemes
from prosa.messages.marking import tokens
from prosa.messages.sentences import Word, passages
from prosa.messages.tokens import Role
from prosa.parsing.splitting import Splitter
from prosa.parsing.tables import table
from prosa.parsing.words import BLANK, END

OWN_EXAMPLES = LEXICON / "examples.txt"
ROLES: tuple[Role, ...] = get_args(Role)

Controllers = tuple[str, ...] | None
"""The fields that a word agrees with, or None if that is not known."""
_Labelled = tuple[str, dict[str, tuple[Role, ...]], list[tuple[int, int, str]]]


@dataclass(slots=True)
class Example:
    """A field is the word `BLANK`, with its name for a lemma. `roles` has those that it may have.

    A word that is in no tree has no head. `treebank` says whose conventions the tree follows.
    """

    words: list[Token]
    links: list[Controllers]
    roles: dict[str, tuple[Role, ...]] = field(default_factory=dict)
    treebank: int = 0

    def followed_by(self, other: "Example") -> "Example":
        shift = len(self.words) + 1
        later = [
            word._replace(id=word.id + shift, head=word.head and word.head + shift)
            for word in other.words
        ]
        words, links = [*self.words, bare(shift, END), *later], [*self.links, (), *other.links]
        return Example(words, links, self.roles | other.roles, self.treebank)


def bare(number: int, form: str, lemma: str = "_") -> Token:
    return Token(number, form, lemma, "_", "_", None, "_")


def read_examples(path: Path, splitter: Splitter) -> Iterator[Example]:
    """Marked templates, one a line; or JSON lines with `template`, `roles` and `links`."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            if path.suffix == ".jsonl" and line.strip():
                yield from _examples(*_labelled(line), splitter)
            elif line.strip() and not line.startswith("#"):
                yield from _examples(*_unmarked(line.replace("\\n", "\n")), splitter)
        except ProsaError as error:
            raise error.replace(file=str(path), line=number) from None


def _unmarked(marked: str) -> _Labelled:
    """The network is shown a template without its marks, since one may split a word: *vê-lo*."""
    template, links, done = "", [], 0
    for mark in notation.read(marked).marks:
        if mark.start < done:
            raise ProsaError("an example cannot have a mark inside another")
        template += marked[done : mark.start]
        words = marked[mark.start + len("^[") : marked.rindex("](", 0, mark.end)]
        links.append((len(template), len(template) + len(words), mark.field))
        template, done = template + words, mark.end
    return template + marked[done:], {}, links


def _labelled(line: str) -> _Labelled:
    try:
        record = json.loads(line)
        for role in record["roles"].values():
            check_among("role", role, ROLES)
        links = [(int(start), int(end), str(name)) for start, end, name in record["links"]]
        return record["template"], {name: (r,) for name, r in record["roles"].items()}, links
    except (ValueError, KeyError, TypeError, AttributeError):
        raise ProsaError("an example is a JSON object with template, roles and links") from None


def _examples(
    template: str,
    roles: dict[str, tuple[Role, ...]],
    links: Sequence[tuple[int, int, str]],
    splitter: Splitter,
) -> Iterator[Example]:
    read = notation.read(template)
    for each in read.fields:
        stated = (each.spec.role,) if each.spec.role else ROLES
        roles.setdefault(
            each.path.name, ("person", "name") if "name" in each.spec.options else stated
        )
    for passage in passages(tokens(lexemes(read, next(read.covering_picks()))), splitter):
        names = {word.token.text for word in passage.words if word.is_field}
        words = [
            bare(n, BLANK, word.token.text) if word.is_field else bare(n, word.form)
            for n, word in enumerate(passage.words, 1)
        ]
        found = [_controllers(word, links) for word in passage.words]
        known = [each if names.issuperset(each or ()) else None for each in found]
        if names:
            yield Example(words, known, {name: roles[name] for name in names})


def _controllers(word: Word, links: Sequence[tuple[int, int, str]]) -> Controllers:
    """Of *do* it is the article that agrees, of *vê-lo* the pronoun, and of *vê-se* the verb."""
    names = (name for start, end, name in links if start <= word.start < end and name)
    linked = next((tuple(name.split("+")) for name in names), ())
    if not linked or word.is_field:
        return linked
    if "-" not in word.token.text or word.parts == 1:
        return linked if word.part == word.parts - 1 else ()
    pronoun = table("clitics").get(word.token.text.lower().rpartition("-")[2])
    if pronoun not in table("agreeing_clitics"):
        return () if word.part else linked
    return linked if word.part else None
