"""What `Message.marked` adds to a template, as insertions into the file that has it."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby
from pathlib import Path

from prosa import files
from prosa.checking import audit
from prosa.errors import ProsaError
from prosa.hosts import blocks
from prosa.hosts.drafts import Draft, Value
from prosa.hosts.filling import Messages
from prosa.hosts.sources import Site
from prosa.messages import Message, notation
from prosa.messages.notation import ALL_MARKED, Choice, Field, Mark, Node

Insertion = tuple[int, str]
_Span = tuple[int, int]
_Marks = dict[_Span, str]
"""What each stretch of a source agrees with."""

_AWKWARD = ("a7k2p9", "2026", 2026, 1, Decimal("1234.5"), "2026-03-01")
"""Beside a role's own samples, the values on which it may make a difference."""


def gains_links(message: Message) -> bool:
    written, marked = (notation.read(each) for each in (message.template, message.marked))
    return len(marked.targets) > len(written.targets)


def insertions(
    site: Site, compiled: Sequence[Message], text: str, messages: Messages
) -> list[Insertion]:
    """Return what pins a message. Raises ProsaError if no one set of marks serves each wording."""
    if not site.complete:
        raise ProsaError("it has many conditions")
    wordings = list(zip(site.drafts, compiled, strict=True))
    own = [_marks(site, draft, message) for draft, message in wordings]
    marks = {span: target for each in own for span, target in each.items()}
    roles = {each for draft, message in wordings for each in _roles(site, draft, message, messages)}
    shares = (
        {s: target for s, target in marks.items() if draft.has(s[0])} for draft in site.drafts
    )
    if (own[1:] and own != list(shares)) or len(dict(roles)) < len(roles):
        raise ProsaError("its links depend on its conditions")
    runs: list[tuple[int, int, str]] = []
    for (at, until), target in sorted(marks.items()):
        start, end = site.places.starts[at], site.places.ends[until - 1]
        if runs and runs[-1][2] == target and text[runs[-1][1] : start] == " ":
            start = runs.pop()[0]  # Neighbours share a mark.
        runs.append((start, end, target))
    found = [(start, "^[") for start, _, _ in runs]
    found += [each for value, spec in roles for each in _stating(site, value, spec, text)]
    found += [(end, target) for _, end, target in runs]
    # After a caret, a mark would read as the literal ^[.
    end = site.places.starts[site.end]
    if text.endswith("^", 0, end):
        end = len(text[:end].rstrip("^"))
    elif any(draft.template.rstrip().endswith("^") for draft in site.drafts):
        raise ProsaError("a branch ends in ^")
    return sorted([*found, (end, ALL_MARKED)], key=lambda each: (each[0], each[1] == "^["))


def insert(file: str, text: str, insertions: list[Insertion]) -> None:
    """Raises ProsaError if anything else in the file would change."""
    saved = Path(file).read_bytes()
    opening = "\ufeff" * saved.startswith("\ufeff".encode())
    newline = "\r\n" if b"\r\n" in saved else "\n"
    if (opening + text).replace("\n", newline).encode() != saved:
        remedy = "save it as UTF-8, with composed accents and one kind of line end"
        raise ProsaError(f"the marks were not written; {remedy}")
    parts, at = [opening], 0
    for index, inserted in sorted(insertions, key=lambda each: each[0]):
        parts += [text[at:index], blocks.dotted(inserted)]
        at = index
    files.write_text(file, "".join([*parts, text[at:]]), newline)


def _marks(site: Site, draft: Draft, message: Message) -> _Marks:
    """The end of the mark that each word or field gains."""
    template, marked, marks = message.template, message.marked, {}
    old, new = (_leaves(notation.read(each).nodes) for each in (template, marked))
    gained = (
        (span, around[-1] if around[len(before) :] and template[span[0]].strip() else None)
        for (span, before), (_, around) in zip(old, new, strict=True)
    )
    for mark, word in groupby(gained, lambda each: each[1]):
        if mark:
            spans = [span for span, _ in word]
            (piece, at), (last, until) = draft.locate(spans[0][0]), draft.locate(spans[-1][1] - 1)
            if piece is not last or (isinstance(piece, Value) and not piece.end):
                raise ProsaError("a word that agrees is cut by a tag, or is a long expression")
            if isinstance(piece, Value):
                until = piece.end - 1 + len("}}") * (site.kind == "block")
            marks[at, until + 1] = marked[marked.rindex("](", 0, mark.end) : mark.end]
    return marks


def _roles(
    site: Site, draft: Draft, message: Message, messages: Messages
) -> Iterator[tuple[Value, str]]:
    """Each field that needs its role, with the spec that states it."""
    fields = (notation.read(each).fields for each in (message.template, message.marked))
    for old, new in zip(*fields, strict=True):
        for spec in new.spec.options.keys() - {*old.spec.options, *site.reserved}:
            if _matters(message, new, spec, messages):
                piece = draft.locate(old.start)[0]
                own = Value("", ",".join(old.spec.options), old.start, old.end - 1)
                yield piece if isinstance(piece, Value) else own, spec


def _leaves(
    nodes: Sequence[Node], marks: Sequence[Mark] = ()
) -> Iterator[tuple[_Span, Sequence[Mark]]]:
    """Where each character and field is, and the marks around it."""
    for node in nodes:
        match node:
            case notation.Text(_, start, end):
                yield from (((at, at + 1), marks) for at in range(start, end))
            case Field():
                yield (node.start, node.end), marks
            case Choice():
                yield from (each for body in node.alternatives for each in _leaves(body, marks))
            case _:
                yield from _leaves(node.body, (*marks, node) if isinstance(node, Mark) else marks)


def _matters(message: Message, field: Field, spec: str, messages: Messages) -> bool:
    """Whether some value comes out otherwise if a field's role is not stated."""
    marked, name = message.marked, field.path.name
    unstated = re.sub(
        rf":{spec}(?=\}})|,{spec}\b|(?<=:){spec},", "", marked[field.start : field.end]
    )
    without = messages.compiled(marked[: field.start] + unstated + marked[field.end :])
    own = audit.samples(message.roles[name], messages)
    others = dict.fromkeys(audit.counts_of(message), 2)
    trials = (
        {**others, name: each}
        for each in (*own, *(str(each).capitalize() for each in own), *_AWKWARD)
    )
    return any(audit.text_of(message, each) != audit.text_of(without, each) for each in trials)


def _stating(site: Site, value: Value, spec: str, text: str) -> list[Insertion]:
    starts = site.places.starts
    if site.kind == "template":
        return [(starts[value.end], f",{spec}" if value.specs else f":{spec}")]
    if site.kind == "block":
        if not value.end:
            raise ProsaError(f"an expression needs the filter {spec}")
        return [(len(text[: value.end].rstrip()), f"|{spec}")]
    if value.specs:
        return [(starts[value.end + len("](")], f"{spec},")]
    return [(starts[value.at], "^["), (site.places.ends[value.end - 1], f"]({spec})")]
