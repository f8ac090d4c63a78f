"""Clauses inside other phrases: speech, relative clauses and indirect questions."""

from prosa.lab.conversion.ledger import FINAL_MARKS, QUOTES, Ledger, atom, options
from prosa.lab.conversion.reanalysis import first_verb, is_finite
from prosa.lab.corpus.nodes import LinkedWord, Unsupported
from prosa.parsing.tables import table


def speech(ledger: Ledger, head: LinkedWord, follows: bool = False) -> str:
    """The item for someone's own words, which may follow the verb of saying."""
    span = ledger.span(head.subtree())
    settings = ["unquoted"] * (not ledger.take_enclosure(span, QUOTES))
    ending = ["capital(none)"] * (follows and ledger.nodes[span.first].form.islower())
    if ledger.is_free(span.last + 1, *FINAL_MARKS):
        ledger.take(ledger.nodes[span.last + 1])
        ending += ledger.ending(ledger.form(span.last + 1), usual=None)
    said = ledger.statement(head, ending)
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
        return ledger.statement(verb)
    return ledger.statement(verb, [f"relative_pronoun({atom(word)})"])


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
    return ledger.statement(verb, [f"{gap}(self)"])
