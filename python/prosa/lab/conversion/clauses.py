"""A clause, and those that are joined to it."""

from collections.abc import Sequence

from prosa.lab.conversion import embedded, gaps, lists, parts
from prosa.lab.conversion.ledger import Ledger
from prosa.lab.conversion.reanalysis import first_verb, is_clause
from prosa.lab.corpus.nodes import LinkedWord
from prosa.parsing.tables import table


def statement(
    ledger: Ledger, head: LinkedWord, extra: Sequence[str] = (), shuffle: bool = True
) -> str:
    """A clause and those that are joined to it. The caller states its subordinator."""
    later = _joined_clauses(ledger, head)
    if not later:
        return parts.Clause(ledger, head, list(head.children)).text(extra, shuffle)
    for node in [n for n in head.children if n.id > later[0].id and n not in later]:
        node.hang([clause for clause in later if clause.id < node.id][-1], node.relation)
    opening = ledger.left(head.having("cc"))[:1]
    first = ledger.take_words(opening) if opening and _pairs(opening[0], later[-1]) else ""
    settings = ["one_verb"] * (len(later) == 1 and gaps.fill(ledger, head, later))
    own = [node for node in head.children if node not in later]
    members = [parts.Clause(ledger, head, own).text(extra, shuffle)]
    links = []
    for previous, node in zip([head, *later], later, strict=False):
        for pronoun in node.having("nsubj", "obj"):
            if pronoun.features.get("PronType") == "Rel" and not pronoun.children:
                pronoun.relation = "mark"  # que chegou e *que* saiu
        if node.is_a("conj") and _share_subject(previous, node):
            ledger.sharing.add(node)
        links.append(lists.take_link(ledger, node, "cc", "mark"))
        members.append(statement(ledger, node, shuffle=shuffle))
    # These forms would say a repeated verb once.
    distinct = len({node.lemma for node in (head, *later)}) > len(later)
    return lists.joined(members, links, first, settings, ("and", "or", "but") * distinct)


def _joined_clauses(ledger: Ledger, head: LinkedWord) -> list[LinkedWord]:
    """Its conjuncts, and the clauses that only a mark joins to it."""
    later: list[LinkedWord] = []
    for node in reversed([node for node in head.children if node.id > head.id]):
        mark = ledger.form(ledger.outer_span(node).first - 1)
        is_last = node is head.children[-1] or bool(later)
        follows = is_last and (mark in (";", ".") or (mark in (",", ":") and is_clause(node)))
        if node.is_a("conj") and (is_clause(head) or is_clause(node) or node.having("nsubj")):
            later.insert(0, node)
        elif node.is_a("parataxis") and mark == ":" and _has_capital(ledger, node):
            node.relation = "ccomp:speech" if is_clause(head) else node.relation
        elif node.is_a("parataxis") and follows and not embedded.commenting_pronoun(node):
            later.insert(0, node)
    return later


def _has_capital(ledger: Ledger, clause: LinkedWord) -> bool:
    first = ledger.nodes[ledger.span(clause.subtree()).first]
    return first.form[:1].isupper() and first.tag != "PROPN"


def _share_subject(earlier: LinkedWord, later: LinkedWord) -> bool:
    one, other = first_verb(earlier).features, first_verb(later).features
    return all(one.get(name) == other.get(name) for name in ("Person", "Number"))


def _pairs(conjunction: LinkedWord, last: LinkedWord) -> bool:
    """Whether it is the first half of a correlative, where *ou* might only open the sentence."""
    is_plain = conjunction.form.lower() in table("conjunctions")
    repeats = any(node.lemma == conjunction.lemma for node in last.having("cc"))
    return conjunction.lemma.lower() in table("correlatives") and (repeats or not is_plain)
