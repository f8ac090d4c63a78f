"""What `Message.marked` adds to a template, as insertions into the file that has it."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby

from prosa.checking import audit
from prosa.errors import ProsaError
from prosa.hosts.drafts import Draft, Text, Value
from prosa.hosts.filling import Messages
from prosa.hosts.sources import Site
from prosa.messages import Message, notation
from prosa.messages.notation import ALL_MARKED, Choice, Field, Mark, Node

Insertion = tuple[int, str]
_Marks = dict[tuple[int, int], str]
"""What each stretch of a source agrees with."""

_AWKWARD = ("a7k2p9", "2026", 2026, 1, Decimal("1234.5"), "2026-03-01")
"""Beside a role's own samples, the values on which it may make a difference."""


def insertions(
    site: Site, compiled: Sequence[Message], text: str, messages: Messages
) -> list[Insertion]:
    """Return what pins a message. Raises ProsaError if no one set of marks serves each wording."""
    if not site.complete:
        raise ProsaError("it has many conditions")
    own = [_added(site, *each, messages) for each in zip(site.drafts, compiled, strict=True)]
    marks = {span: target for links, _ in own for span, target in links.items()}
    roles = {value: spec for _, specs in own for value, spec in specs.items()}
    for draft, (links, specs) in zip(site.drafts, own, strict=True) if own[1:] else ():
        expected = {span: target for span, target in marks.items() if draft.has(span[0])}
        if links != expected or any(
            specs.get(value, spec) != spec for value, spec in roles.items()
        ):
            raise ProsaError("its links depend on its conditions")
    runs: list[tuple[int, int, str]] = []
    for (at, until), target in sorted(marks.items()):
        start, end = site.places.starts[at], site.places.ends[until - 1]
        if runs and runs[-1][2] == target and text[runs[-1][1] : start] == " ":
            start = runs.pop()[0]  # Neighbours share a mark.
        runs.append((start, end, target))
    found = [(start, "^[") for start, _, _ in runs]
    found += [each for value, spec in roles.items() for each in _stating(site, value, spec, text)]
    found += [(end, target) for _, end, target in runs]
    # After a caret, a mark would read as the literal ^[.
    end = site.places.starts[site.end]
    while text.endswith("^", 0, end):
        end -= 1
    if end == site.places.starts[site.end] and any(
        d.template.rstrip()[-1:] == "^" for d in site.drafts
    ):
        raise ProsaError("a branch ends in ^")
    return sorted([*found, (end, ALL_MARKED)], key=lambda each: (each[0], each[1] == "^["))


def _added(
    site: Site, draft: Draft, message: Message, messages: Messages
) -> tuple[_Marks, dict[Value, str]]:
    """The mark of each word that gains one, and the spec of each field that needs its role."""
    written, marked = notation.read(message.template), notation.read(message.marked)
    marks: _Marks = {}
    gained = (
        (index, new[-1] if len(new) > len(old) and not message.template[index].isspace() else None)
        for (index, old), (_, new) in zip(
            _leaves(written.nodes), _leaves(marked.nodes), strict=True
        )
    )
    for mark, word in groupby(gained, lambda each: each[1]):
        if mark:
            indexes = [index for index, _ in word]
            (piece, at), (last, until) = draft.locate(indexes[0]), draft.locate(indexes[-1])
            if piece is not last or (isinstance(piece, Value) and not piece.end):
                raise ProsaError("a word that agrees is cut by a tag, or is a long expression")
            if isinstance(piece, Value):
                until = piece.end + len("}}") * (site.kind == "block") - 1
            elif field := next((f for f in written.fields if f.start == indexes[-1]), None):
                until = field.end - 1
            marks[at, until + 1] = message.marked[
                message.marked.rindex("](", 0, mark.end) : mark.end
            ]
    specs = {}
    for old_field, field in zip(written.fields, marked.fields, strict=True):
        for spec in field.spec.options.keys() - old_field.spec.options.keys():
            if spec not in site.reserved and _matters(message, field, spec, messages):
                piece = draft.locate(old_field.start)[0]
                if isinstance(piece, Text):
                    piece = Value("", ",".join(old_field.spec.options), 0, old_field.end - 1)
                specs[piece] = spec
    return marks, specs


def _leaves(
    nodes: Sequence[Node], marks: tuple[Mark, ...] = ()
) -> Iterator[tuple[int, tuple[Mark, ...]]]:
    """Where each character and field is, and the marks around it."""
    for node in nodes:
        match node:
            case notation.Text(_, start, end):
                yield from ((at, marks) for at in range(start, end))
            case Field():
                yield node.start, marks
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
    trials = ({**others, name: each} for each in (*own, *map(str.capitalize, own), *_AWKWARD))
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
