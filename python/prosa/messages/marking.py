"""Has a template's links inferred, and writes them into it as marks."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

from prosa.messages import notation as notations
from prosa.messages.frames import tokens_term
from prosa.messages.lexemes import Lexeme, lexemes
from prosa.messages.notation import ALL_MARKED, Field, Notation, Text
from prosa.messages.slots import slots_of
from prosa.messages.tokens import Guess, Holds, Link, Role, Token
from prosa.realiser import Realiser

_ROLES: dict[Holds, Role] = {
    "name": "person",
    "place": "place",
    "number": "count",
    "ordinal": "label",
    "amount": "amount",
    "date": "date",
    "time": "date",
    "text": "label",
}


@dataclass(frozen=True, slots=True)
class Doubt:
    """Prosa is unsure whether `words`, at `template[start:end]`, agree with `field`.

    `linked` is what it decided. Writing `mark` in their place confirms that, and `other_mark`
    says the opposite.
    """

    words: str
    field: str
    linked: bool
    reason: str
    start: int
    end: int
    line: int
    column: int

    @property
    def mark(self) -> str:
        return f"^[{self.words}]({self.field if self.linked else ''})"

    @property
    def other_mark(self) -> str:
        return f"^[{self.words}]({'' if self.linked else self.field})"

    def __str__(self) -> str:
        decided = "agrees" if self.linked else "does not agree"
        return (
            f"“{self.words}” {decided} with {{{self.field}}}, but "
            f"{self.reason}; write {self.mark} if that is right, or else {self.other_mark} "
            f"[column {self.column}]"
        )


class Marking(NamedTuple):
    """`links` are the inferred ones, with their places in the template as it was written."""

    marked: str
    links: tuple[Link, ...]
    doubts: tuple[Doubt, ...]
    roles: dict[str, Role]


def tokens(wording: Sequence[Lexeme]) -> list[Token]:
    """Return what a reader sees of a wording."""
    found = []
    for lexeme in wording:
        if lexeme.kind not in ("space", "markup", "omitted"):
            part, mark = lexeme.parts[0], lexeme.mark
            is_field = isinstance(part, Field) and lexeme.kind == "field"
            holds = holds_of(cast(Field, part)) if is_field else "any"
            marked = mark.field if mark and not is_field else None
            kind = cast(Any, lexeme.kind)
            found.append(Token(kind, lexeme.text, lexeme.start, lexeme.end, holds, marked))
    return found


def holds_of(field: Field) -> Holds:
    """Return what a field's specs say of its value, Python's own included."""
    stated = {"person": "name", "label": "text", "noun": "noun", "place": "place"}
    if field.spec.holds in ("any", "code") and field.spec.role in stated:
        return cast(Holds, stated[field.spec.role])
    if re.search(r"%[A-Za-z]", field.spec.python) or field.conversion in ("r", "a"):
        return "text"
    return (
        "number" if re.search(r"[dfgn,_%]$", field.spec.python) else cast(Holds, field.spec.holds)
    )


def marking(notation: Notation, realiser: Realiser) -> Marking:
    """Infer the links of each alternative of a template, unless it says that it has them all."""
    template = notation.template
    if notation.all_marked:
        return Marking(template, (), (), _stated_roles(notation))
    links: list[Link] = []
    guesses: list[Guess] = []
    seen: set[int] = set()
    for picks in notation.covering_picks():
        wording = tokens(lexemes(notation, picks))
        open_words = [t for t in wording if t.kind == "word" and t.mark is None]
        fresh = {at for word in open_words for at in range(word.start, word.end)} - seen
        if fresh and any(token.kind == "field" or token.mark for token in wording):
            from prosa.messages.inference import infer

            found, unsure = infer(wording, realiser)
            links += [link for link in found if link.start in fresh]
            guesses += [guess for guess in unsure if guess.start in fresh]
        seen |= fresh
    # After a caret, a mark would read as the literal ^[.
    writable = {link.start: link for link in links if not template.endswith("^", 0, link.start)}
    links = sorted(writable.values())
    marked = _closed(_with_marks(template, with_needed_classes(template, links, realiser)))
    doubts = tuple(_doubts(template, links, guesses))
    return Marking(marked, tuple(links), doubts, _stated_roles(notation))


def _stated_roles(notation: Notation) -> dict[str, Role]:
    return {field.path.name: _ROLES.get(holds_of(field), "noun") for field in notation.fields}


def with_needed_classes(template: str, links: list[Link], realiser: Realiser) -> list[Link]:
    """A mark states its word's class only where the word alone would mislead."""
    if not any(link.word_class for link in links):
        return links
    draft, starts = template, {}
    for link in reversed(links):
        draft = _with_marks(draft, [link])
        starts[len(draft) - link.start] = link  # Counted from the end, which no longer moves.
    notation = notations.read(draft + ALL_MARKED * ("^" not in draft[-1:]))
    slots, needed = slots_of(notation, True), set()
    for picks in notation.covering_picks():
        wording = lexemes(notation, picks)
        ids = realiser.grammar.call(
            "front/messages", "classes_to_mark", tokens_term(wording, slots)
        )
        marks = (wording[at].mark for at in ids)
        needed |= {starts.get(len(draft) - mark.start) for mark in marks if mark}
    return [link if link in needed else link._replace(word_class=None) for link in links]


def _with_marks(template: str, links: Iterable[Link]) -> str:
    """Neighbours share a mark: ^[foi enviado](produto)."""
    runs: list[Link] = []
    for link in links:
        last = runs[-1] if runs else None
        if last and last[2:] == link[2:] and template[last.end : link.start] == " ":
            runs[-1] = last._replace(end=link.end)
        else:
            runs.append(link)
    for start, end, field, word_class in reversed(runs):
        target = f"{field} as {word_class}" if word_class else field
        template = f"{template[:start]}^[{template[start:end]}]({target}){template[end:]}"
    return template


def _closed(template: str) -> str:
    body = template.rstrip()
    if body.endswith("^"):
        return ALL_MARKED + template
    return body + ALL_MARKED + template[len(body) :]


def _doubts(template: str, links: list[Link], guesses: list[Guess]) -> Iterable[Doubt]:
    linked = {(link.start, link.field) for link in links}
    for start, end, field, reason in sorted(set(guesses)):
        line, column = notations.place(template, start)
        decided = (start, field) in linked
        yield Doubt(template[start:end], field, decided, reason, start, end, line, column)


def relinked(notation: Notation, start: int, end: int, field: str | None) -> str:
    """Return the template with the words from `start` to `end` linked to a field, or frozen."""
    template, marked = notation.template, f"^[{notation.template[start:end]}]({field or ''})"
    for mark in notation.marks:
        if [(n.start, n.end) for n in mark.body if isinstance(n, Text)] == [(start, end)]:
            start, end = (mark.start, mark.end) if len(mark.body) == 1 else (start, end)
    return template[:start] + marked + template[end:]
