"""Has a template's roles and links inferred, and writes them into it as specs and marks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from prosa.errors import ProsaError, check_among, remedy
from prosa.messages import notation as notations
from prosa.messages.lexemes import Lexeme, lexemes
from prosa.messages.notation import ALL_MARKED, Choice, Field, Notation, Text
from prosa.messages.slots import slots_of
from prosa.messages.specs import FEATURES, ROLE_SPECS, Spec
from prosa.messages.terms import tokens_term
from prosa.messages.tokens import Guess, Link, Role, Token
from prosa.realiser import Realiser

if TYPE_CHECKING:
    from prosa.messages.inference import Inference

_PLAIN_CHOICE = re.compile(r"(?!.* (as|in) )[\w |-]+")

Edit = tuple[int, int, str]
"""The text that replaces a stretch of a template."""


@dataclass(frozen=True, slots=True)
class Doubt:
    """`words`, at `template[start:end]`, stay as written, though they might agree with `field`.

    Writing `mark` in their place confirms that, and `other_mark` links them.
    """

    words: str
    field: str
    reason: str
    start: int
    end: int
    line: int
    column: int

    @property
    def mark(self) -> str:
        return f"^[{self.words}]()"

    @property
    def other_mark(self) -> str:
        return f"^[{self.words}]({self.field})"

    def __str__(self) -> str:
        return (
            f"“{self.words}” stays as written, since {self.reason}; write {self.other_mark} if it "
            f"agrees with {{{self.field}}}, or else {self.mark} [column {self.column}]"
        )


class Marking(NamedTuple):
    """`links` are the inferred ones, with their places in the template as it was written.

    A template that has all its marks is not read, so `roles` has only those that it states.
    """

    marked: str
    links: tuple[Link, ...]
    doubts: tuple[Doubt, ...]
    roles: dict[str, Role]


def tokens(wording: Sequence[Lexeme], choices: Sequence[Choice] = ()) -> list[Token]:
    """Return what a reader sees of a wording."""
    plain = (choice for choice in choices if _PLAIN_CHOICE.fullmatch(choice.name))
    names = {at: choice.name for choice in plain for at in range(choice.start, choice.end)}
    found = []
    for lexeme in wording:
        if lexeme.kind not in ("space", "markup", "omitted"):
            part, kind = lexeme.parts[0], cast(Any, lexeme.kind)
            role = _stated_role(part) if isinstance(part, Field) and kind == "field" else None
            mark = lexeme.mark.field if lexeme.mark else None
            place, choice = (lexeme.start, lexeme.end), names.get(lexeme.start, "")
            found.append(Token(kind, lexeme.text, *place, role, mark, bool(lexeme.tail), choice))
    return found


def marking(notation: Notation, realiser: Realiser) -> Marking:
    """Infer the roles and links of a template, unless it says that it has all its marks."""
    template = notation.template
    if notation.all_marked:
        return Marking(template, (), (), _stated_roles(notation))
    found, guesses, inferred = _inferred(notation, realiser)
    # After a caret, a mark would read as the literal ^[.
    links = [link for link in found if not template.endswith("^", 0, link.start)]
    specs = [
        edit
        for field in _printed(notation)
        if field.path.name in inferred and not _stated_role(field)
        for edit in _stating(template, field, inferred[field.path.name])
    ]
    marks = _marks(template, _with_needed_classes(template, links, specs, realiser))
    marked = _closed(_edited(template, [*specs, *marks]))
    doubts = tuple(_doubts(template, guesses))
    return Marking(marked, tuple(links), doubts, inferred | _stated_roles(notation))


def roles(notation: Notation, found: Marking, realiser: Realiser) -> dict[str, Role]:
    """Return the role of every field. One in a tag or an address is a label."""
    known = found.roles
    if notation.all_marked and any(field.path.name not in known for field in _printed(notation)):
        known = _inferred(notation, realiser).roles | known
    return {field.path.name: known.get(field.path.name, "label") for field in notation.fields}


def _inferred(notation: Notation, realiser: Realiser) -> "Inference":
    """Each word is decided in the first wording that has it."""
    from prosa.messages.inference import Inference, infer

    whole = Inference([], [], {})
    seen: set[int] = set()
    for picks in notation.covering_picks():
        wording = tokens(lexemes(notation, picks), notation.choices)
        fresh = {at for token in wording for at in range(token.start, token.end)} - seen
        if fresh and any(token.may_link for token in wording):
            links, guesses, found = infer(wording, realiser)
            whole.links.extend(link for link in links if link.start in fresh)
            whole.guesses.extend(guess for guess in guesses if guess.start in fresh)
            whole.roles.update(found | whole.roles)
        seen |= fresh
    for field in notation.fields:  # No label is given a gender or a number.
        if whole.roles.get(field.path.name) == "label" and field.spec.options.keys() & FEATURES:
            whole.roles[field.path.name] = "noun"
    whole.roles.update({field.path.name: "adjective" for field in notation.agreeing})
    return Inference(sorted(whole.links), sorted(whole.guesses), whole.roles)


def _printed(notation: Notation) -> list[Field]:
    """The fields that stand in the text."""
    wordings = (lexemes(notation, picks) for picks in notation.covering_picks())
    fields = (each.parts[0] for wording in wordings for each in wording if each.kind == "field")
    return list(dict.fromkeys(cast(Iterator[Field], fields)))


def _stated_role(field: Field) -> Role | None:
    return "label" if field.conversion in ("r", "a") else field.spec.role


def _stated_roles(notation: Notation) -> dict[str, Role]:
    stated = ((field.path.name, _stated_role(field)) for field in reversed(notation.fields))
    return {name: role for name, role in stated if role}


def _stating(template: str, field: Field, role: Role) -> Iterator[Edit]:
    """One of Python's specs takes no other beside it."""
    if not field.spec.python:
        sign = "," if field.spec.options else ":" * (template[field.end - 2] != ":")
        yield field.end - 1, field.end - 1, sign + ROLE_SPECS[role]


def _with_needed_classes(
    template: str, links: list[Link], specs: list[Edit], realiser: Realiser
) -> list[Link]:
    """A mark states its word's class only where the word alone would mislead."""
    if not links:
        return links
    edits = sorted([*specs, *(edit for link in links for edit in _marks(template, [link]))])
    starts, shift = {}, 0
    for start, end, text in edits:
        starts[start + shift] = start if text == "^[" else None
        shift += len(text) - (end - start)
    notation = notations.read(_edited(template, edits) + ALL_MARKED * (template[-1] != "^"))
    slots, needed = slots_of(notation, True), set()
    for picks in notation.covering_picks():
        wording = lexemes(notation, picks)
        ids = realiser.grammar.call(
            "front/messages", "classes_to_mark", tokens_term(wording, slots, notation.choices)
        )
        needed |= {starts.get(mark.start) for mark in (wording[at].mark for at in ids) if mark}
    return [link if link.start in needed else link._replace(word_class=None) for link in links]


def _marks(template: str, links: Iterable[Link]) -> Iterator[Edit]:
    """Neighbouring words share a mark: ^[foi enviado](produto)."""
    runs: list[Link] = []
    for link in links:
        last = runs[-1] if runs else None
        if last and last[2:] == link[2:] and template[last.end : link.start] == " ":
            runs[-1] = last._replace(end=link.end)
        else:
            runs.append(link)
    for start, end, field, word_class in runs:
        yield start, start, "^["
        yield end, end, f"]({field} as {word_class})" if word_class else f"]({field})"


def _edited(template: str, edits: Iterable[Edit]) -> str:
    """Where marks touch, one closes before the next opens."""
    pieces, done = [], 0
    for start, end, text in sorted(edits):
        pieces += [template[done:start], text]
        done = end
    return "".join([*pieces, template[done:]])


def _closed(template: str) -> str:
    body = template.rstrip()
    if body.endswith("^"):
        return ALL_MARKED + template
    return body + ALL_MARKED + template[len(body) :]


def _doubts(template: str, guesses: list[Guess]) -> Iterator[Doubt]:
    for start, end, field, reason in guesses:
        yield Doubt(
            template[start:end], field, reason, start, end, *notations.place(template, start)
        )


def recast(notation: Notation, name: str, role: Role) -> str:
    """Return the template with a field's role stated, and without the specs that are at odds."""
    check_among("role", role, list(ROLE_SPECS))
    fields = [field for field in _printed(notation) if field.path.name == name]
    if not fields:
        hint = remedy(name, [field.path.name for field in notation.fields])
        raise ProsaError(f"the template's text has no field {name!r}{hint}")
    edits = []
    for field in fields:
        head, _, written = notation.template[field.start : field.end - 1].partition(":")
        items = [] if field.spec.python else re.findall(r"[^,\s][^,]*", written)
        kept = [item for item in items if _goes_with(item, role)]
        edits.append((field.start, field.end, f"{head}:{','.join([ROLE_SPECS[role], *kept])}}}"))
    return _edited(notation.template, edits)


def _goes_with(spec: str, role: Role) -> bool:
    try:
        Spec.read(f"{ROLE_SPECS[role]},{spec}")
    except ProsaError:
        return False
    return spec.strip() not in ROLE_SPECS.values()


def relinked(notation: Notation, start: int, end: int, field: str | None) -> str:
    """Return the template with the words from `start` to `end` linked to a field, or frozen."""
    template, marked = notation.template, f"^[{notation.template[start:end]}]({field or ''})"
    for mark in notation.marks:
        if [(n.start, n.end) for n in mark.body if isinstance(n, Text)] == [(start, end)]:
            start, end = (mark.start, mark.end) if len(mark.body) == 1 else (start, end)
    return template[:start] + marked + template[end:]
