"""Coordination, of phrases and of clauses."""

from collections.abc import Sequence
from typing import NamedTuple

from prosa.lab.conversion.ledger import DASHES, Ledger, atom, options
from prosa.lab.corpus.nodes import LinkedWord
from prosa.parsing.tables import table

SEPARATORS = (",", ";", ":", ".", *DASHES)


class Link(NamedTuple):
    """What stands before a member of a list."""

    mark: str
    conjunction: str


def take_link(ledger: Ledger, member: LinkedWord, *relations: str) -> Link:
    """The mark before a later member, and the words with these relations that open it."""
    span = ledger.outer_span(member)
    mark = ledger.form(span.first - 1)
    words = leading(member, *relations)
    for position, word in enumerate(words[1:], 1):
        if ledger.form(word.id - 1) == ",":  # e, *portanto*, saiu
            word.relation, words = "advmod", words[:position]
            break
    return Link(
        mark if ledger.take_mark(span.first - 1, *SEPARATORS) else "",
        ledger.take_words(words) if words else "",
    )


def leading(head: LinkedWord, *relations: str) -> list[LinkedWord]:
    """The dependents with these relations that come before all the others."""
    found = []
    for node in head.children:
        if node.id > head.id or not node.is_a(*relations):
            break
        found.append(node)
    return found


def joined(
    members: Sequence[str],
    links: Sequence[Link],
    first: str = "",
    settings: Sequence[str] = (),
    plain: Sequence[str] = ("and", "or"),
) -> str:
    """`first` is the first half of a correlative. `plain` are the forms that may be used."""
    *middle, last = links
    repeated = first == last.conjunction and all(link == last for link in middle)
    if not repeated and any(link != Link(last.mark or ",", "") for link in middle):
        split = max(at for at, link in enumerate(middle) if link != Link(last.mark or ",", "")) + 1
        start = joined(members[: split + 1], links[:split], first, settings, plain)
        return joined([start, *members[split + 1 :]], links[split:], "", settings, plain)
    usual = "," if not last.conjunction or last.conjunction in table("after_comma") else ""
    name = table("conjunctions").get(last.conjunction)
    if name in plain and last.mark == usual and not first and not settings:
        return f"{name}([{', '.join(members)}])"
    conjunction = f"{first} ... {last.conjunction}" if first else last.conjunction or "none"
    marks = [f"mark({atom(last.mark or 'none')})"] * (last.mark != usual)
    return f"series([{', '.join(members)}], {atom(conjunction)}{options([*marks, *settings])})"
