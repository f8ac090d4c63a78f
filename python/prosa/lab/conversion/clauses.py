"""Clauses and the ways in which they join: lists of them, speech, and relative clauses."""

from collections.abc import Sequence

from prosa.lab.conversion import gaps, lists, parts
from prosa.lab.conversion.ledger import FINAL_MARKS, QUOTES, Ledger, atom, options
from prosa.lab.conversion.reanalysis import first_verb, is_clause, is_finite
from prosa.lab.corpus.nodes import LinkedWord, Unsupported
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


def speech(ledger: Ledger, head: LinkedWord, follows: bool = False) -> str:
    """The item for someone's own words, which may follow the verb of saying."""
    span = ledger.span(head.subtree())
    settings = ["unquoted"] * (not ledger.take_enclosure(span, QUOTES))
    ending = ["capital(none)"] * (follows and ledger.nodes[span.first].form.islower())
    if ledger.is_free(span.last + 1, *FINAL_MARKS):
        ledger.take(ledger.nodes[span.last + 1])
        ending += ledger.ending(ledger.form(span.last + 1), usual=None)
    said = statement(ledger, head, ending)
    return f"speech({said}{options(settings + ['position(after)'] * follows)})"


def relative(ledger: Ledger, verb: LinkedWord, antecedent: LinkedWord) -> str:
    """A relative clause, with `self` for its pronoun."""
    pronoun = relative_word(verb)
    if pronoun is None:
        return _free_relative(ledger, verb, antecedent)
    ledger.gaps.add(pronoun)
    lemmas = " ".join(node.lemma.lower() for node in (pronoun, *pronoun.having("fixed")))
    word = table("relative_pronouns").get(lemmas)
    if word is None or (word in table("complementisers") and not pronoun.having("case")):
        return statement(ledger, verb)
    return statement(ledger, verb, [f"relative_pronoun({atom(word)})"])


def relative_word(verb: LinkedWord) -> LinkedWord | None:
    """It is one of the first words of its clause."""
    for word in sorted(verb.subtree(), key=lambda word: word.id):
        adverb = word.lemma.lower() in table("relative_adverbs") and is_finite(verb)
        if adverb and word in verb.children[:1]:
            return word
        if word.id > verb.id or (word.is_a("mark") and not verb.is_a("acl:relcl")):
            break
        listed = word.lemma.lower() in table("relative_pronouns") and word.tag != "ADP"
        if word.features.get("PronType") == "Rel" or (listed and verb.is_a("acl:relcl")):
            return word.head if word.is_a("fixed") else word
    return None


def asks(verb: LinkedWord) -> bool:
    """Whether a word such as *quantos* or *como* comes before the verb."""
    words = [word for node in verb.children for word in (node, *node.having("det"))]
    return any(w.id < verb.id and w.lemma.lower() in table("asking_words") for w in words)


def commenting_pronoun(verb: LinkedWord) -> LinkedWord | None:
    """The *o que* of a relative clause whose antecedent is a whole clause."""
    for first in verb.children[:1]:
        if " ".join(word.form.lower() for word in first.subtree()) in table("free_relatives"):
            return first
    return None


def _free_relative(ledger: Ledger, verb: LinkedWord, antecedent: LinkedWord) -> str:
    if antecedent.lemma.lower() not in table("free_relatives"):
        raise Unsupported("a relative clause with no relative pronoun")
    is_subject = not verb.having("nsubj") and first_verb(verb).features.get("Person") == "3"
    if is_subject:
        ledger.sharing.add(verb)
    elif verb.having("obj"):
        raise Unsupported("a relative clause with no place for its pronoun")
    gap = "agent" if is_subject and not verb.having("aux:pass") else "patient"
    return statement(ledger, verb, [f"{gap}(self)"])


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
        elif node.is_a("parataxis") and follows and not commenting_pronoun(node):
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
