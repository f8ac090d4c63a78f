"""A later clause that leaves out the verbs of the first gets copies of them."""

from dataclasses import replace

from prosa.lab.conversion.ledger import Ledger
from prosa.lab.conversion.reanalysis import form_of, is_clause
from prosa.lab.corpus.nodes import LinkedWord


def fill(ledger: Ledger, first: LinkedWord, later: list[LinkedWord]) -> bool:
    """Whether the one clause in `later` had such a gap. Its head may change."""
    [clause] = later
    if not is_clause(first) or not clause.is_a("conj"):
        return False
    if is_clause(clause):
        return _with_auxiliaries(ledger, first, clause)
    remnants = [node for node in clause.having("orphan") if node.id > clause.id]
    if not remnants or first.having("aux") or not first.having("nsubj") or clause.having("case"):
        return False
    comma = ledger.outer_span(remnants[0]).first - 1
    if not ledger.take_mark(comma, ","):
        return False
    verb = later[0] = _copy(first, comma)
    verb.replace(clause)
    clause.hang(verb, "nsubj")
    for node in clause.having("cc"):
        node.hang(verb, "cc")
    complement = "predicate" if first.having("predicate") else "obj"
    for node in remnants:
        node.hang(verb, "obl" if node.having("case") or node.tag == "ADV" else complement)
    return True


def _with_auxiliaries(ledger: Ledger, first: LinkedWord, clause: LinkedWord) -> bool:
    """*tinham mentido e omitido*; *casas foram destruídas e pessoas, desalojadas*"""
    auxiliaries, subjects = first.having("aux"), clause.having("nsubj")
    if clause.having("aux", "mark") or not form_of(clause) == form_of(first) == "participle":
        return False
    is_active = not first.having("aux:pass")
    if len(auxiliaries) != 1:
        return False
    if not (ledger.take_mark(clause.id - 1, ",") if subjects else is_active):
        return False
    _copy(auxiliaries[0], clause.id - 1).hang(clause, auxiliaries[0].relation)
    return True


def _copy(word: LinkedWord, position: int) -> LinkedWord:
    return replace(word, id=position, children=[], head=None)
