"""Adjuncts, and the item that puts each in its place with its commas."""

from prosa.lab.conversion import embedded, lists, phrases
from prosa.lab.conversion.ledger import Ledger, Span, atom, options
from prosa.lab.conversion.reanalysis import is_clause
from prosa.lab.corpus.nodes import LinkedWord

_NO_ADJUNCTS = ("aux", "mark", "case", "det", "fixed", "flat", "expl", "conj")
_ONLY_FIRST = ("discourse", "dislocated", "orphan", "reparandum", "dep")


def is_circumstance(ledger: Ledger, node: LinkedWord, start: int) -> bool:
    set_off = node.is_a("discourse") and ledger.form(ledger.outer_span(node).first - 1) == ","
    misplaced = node.id > start and node.is_a(*_ONLY_FIRST) and not set_off
    return node in ledger.gaps or not (misplaced or node.is_a(*_NO_ADJUNCTS))


def before_subject(ledger: Ledger, node: LinkedWord) -> tuple[str, str]:
    """The item, and its slot."""
    span = ledger.outer_span(node)
    if ledger.take_mark(span.last + 1, ":"):
        return _aside(ledger, node, "start", "colon")
    if not ledger.take_mark(span.last + 1, ","):
        name = "opening" if ledger.gaps.isdisjoint(node.subtree()) else "adjunct"
        return f"{name}({_adjunct(ledger, node)})", "opening"
    if ledger.is_free(span.first - 1, ","):
        ledger.take_mark(span.first - 1, ",")
        return _aside(ledger, node, "start", "commas")
    if span.first > 1 and not ledger.form(span.first - 1):
        return _aside(ledger, node, "start", "comma_after")
    if node.is_a("vocative"):
        return f"vocative({phrases.noun_phrase(ledger, node)})", "vocative"
    return f"front({_adjunct(ledger, node)})", "start"


def after_subject(ledger: Ledger, node: LinkedWord, verbs: Span, is_last: bool) -> tuple[str, str]:
    """The item, and its slot."""
    span = ledger.outer_span(node)
    marks = ledger.take_marks_around(span)
    if not marks:
        return f"adjunct({_adjunct(ledger, node)})", "adjunct"
    if node.id < verbs.first:
        return _aside(ledger, node, "before_verb", marks)
    if node.id < verbs.last:
        return _aside(ledger, node, "after_auxiliary", marks)
    parts_verb = span.first - 2 == verbs.last and not is_last
    return _aside(ledger, node, "after_verb" if parts_verb else "end", marks)


def _aside(ledger: Ledger, node: LinkedWord, position: str, marks: str) -> tuple[str, str]:
    settings = [f"position({position})"] * (position != "before_verb")
    settings += [f"marks({marks})"] * (marks != "commas")
    return f"aside({_adjunct(ledger, node)}{options(settings)})", position


def _adjunct(ledger: Ledger, node: LinkedWord) -> str:
    if node in ledger.gaps and not node.having("case"):
        ledger.take(node)
        return "self"
    if is_clause(node) and (pronoun := embedded.commenting_pronoun(node)):
        ledger.gaps.add(pronoun)
        words = " ".join(word.form.lower() for word in pronoun.subtree())
        return f"[pronoun({atom(words)}), relative({ledger.statement(node)})]"
    if is_clause(node) or (node.tag == "ADJ" and lists.leading(node, "mark")):
        opening = lists.leading(node, "advmod", "mark", "case")  # *mesmo sem* saber
        while opening and opening[-1].is_a("advmod"):
            opening.pop()
        conjunction = f"{atom(ledger.take_words(opening))}, " if opening else ""
        return f"clause({conjunction}{ledger.statement(node)})"
    is_locution = all(word.is_a("fixed") for word in node.children)
    invariable = node.tag not in ("NOUN", "NUM", "ADJ") or node.children
    if node.is_a("advmod", "cc", "discourse") and is_locution and invariable:
        return ledger.adverb(node).text
    return phrases.circumstance(ledger, node)
