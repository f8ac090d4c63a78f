"""Where a treebank's heads differ from those of the input language, the tree is hung again."""

from prosa.lab.conversion.ledger import Ledger
from prosa.lab.conversion.values import join_values
from prosa.lab.corpus.nodes import LinkedWord
from prosa.parsing.tables import table

_FORMS = {"Inf": "infinitive", "Ger": "gerund", "Part": "participle"}
_OF_THE_CLAUSE = (
    *("nsubj", "csubj", "aux", "cop", "mark", "cc", "expl", "discourse"),
    *("vocative", "dislocated", "ccomp:speech", "iobj", "obj"),
)


def reanalyse(ledger: Ledger) -> None:
    for node in ledger.nodes[1:]:
        if node.tag == "PUNCT":
            node.dissolve()
    _join_locutions(ledger)
    join_values(ledger)
    for node in list(ledger.nodes[0].subtree()):
        while node.having("cop"):
            _raise_copula(ledger, node)
    for node in list(ledger.nodes[0].subtree()):
        if node.tag == "NUM" and node.features.get("NumType") == "Ord" and not node.value:
            node.tag = "ADJ"
        if node.is_a("amod") and node.head and node.head.is_a("amod") and node.tag == "ADJ":
            node.hang(node.head.head, "amod")
        if node.tag == "ADV" and node.head:
            _flatten_adverbs(node)
            _raise_measure(node)
        if node.tag == "PRON":
            _raise_adjective(node)
        if node.is_a("nummod") and node.head and node.id < node.head.id:
            _share_noun(node, node.head)
        if node.tag == "ADV" or node.form.lower() in table("prepositional_adjectives"):
            _join_preposition(node)
        if node.is_a("cc") and node.head and _stands_alone(node.head):
            node.relation = "advmod"
        if node.is_a("nsubj", "obj", "obl", "predicate") and node.head and is_clause(node.head):
            _detach_fronted(ledger, node)


def is_clause(node: LinkedWord) -> bool:
    return node.tag in ("VERB", "AUX") or bool(node.having("cop"))


def first_verb(head: LinkedWord) -> LinkedWord:
    return min([head, *head.having("aux")], key=lambda node: node.id)


def form_of(verb: LinkedWord) -> str | None:
    """The name of a form that is not finite."""
    return _FORMS.get(verb.features.get("VerbForm", ""))


def is_finite(head: LinkedWord) -> bool:
    return form_of(first_verb(head)) is None


def _join_locutions(ledger: Ledger) -> None:
    """*Pelo menos* and *cada vez* are one adverb each."""
    for node in ledger.nodes[1:]:
        words = list(node.subtree())
        if not 1 < len(words) < 4 or node.is_a("nsubj", "obj", "root", "conj") or not node.head:
            continue
        if ledger.text(words).lower() in table("locutions"):
            node.tag, node.relation = "ADV", "advmod"
            for word in words[1:]:
                word.hang(node, "fixed")


def _flatten_adverbs(adverb: LinkedWord) -> None:
    """In *muito mais alta*, both adverbs belong to the adjective."""
    head = adverb.head
    if head and head.tag in ("ADJ", "ADV") and adverb.is_a("advmod") and adverb.id < head.id:
        for inner in adverb.having("advmod"):
            inner.hang(head, "advmod")


def _raise_measure(adverb: LinkedWord) -> None:
    """In *três anos depois*, the noun is the head."""
    first = adverb.children[0] if adverb.children else adverb
    measures = first.tag == "NOUN" and first.id == adverb.id - 1 and not first.having("case")
    if measures and adverb.lemma.lower() in table("measured_adverbs"):
        first.replace(adverb)
        first.relation = "obl" if first.is_a("advmod") else first.relation
        adverb.hang(first, "advmod")


def _raise_adjective(pronoun: LinkedWord) -> None:
    """In *a primeira*, the adjective is the head. In *ela mesma*, it is a determiner."""
    for word in pronoun.having("amod")[:1]:
        if word.lemma.lower() in table("determiners") and not word.children:
            word.relation = "det"
        elif pronoun.lemma.lower() in table("determiners") and word.id > pronoun.id:
            word.replace(pronoun)
            for node in list(pronoun.children):
                node.hang(word, node.relation)
            pronoun.hang(word, "det")
            if pronoun.lemma.lower() in table("articles"):
                pronoun.features["Definite"] = table("articles")[pronoun.lemma.lower()]


def _share_noun(number: LinkedWord, noun: LinkedWord) -> None:
    """In *três ou quatro porções*, the noun goes with the last number."""
    later = number.having("conj")
    if len(later) != 1 or not later[0].value or not number.value or noun.having("conj"):
        return
    number.replace(noun)
    number.features |= {k: v for k, v in noun.features.items() if k == "Gender"}
    for node in [node for node in noun.children if node.id < number.id]:
        node.hang(number, node.relation)
    for node in later[0].having("cc"):
        node.hang(noun, "cc")
    later[0].hang(noun, "nummod")
    noun.hang(number, "conj")


def _stands_alone(phrase: LinkedWord) -> bool:
    """Then its conjunction joins nothing: *já o Grêmio venceu*."""
    return not (is_clause(phrase) or phrase.is_a("conj", "root", "list") or phrase.having("conj"))


def _raise_copula(ledger: Ledger, predicate: LinkedWord) -> None:
    """The copula heads its clause, and the predicate keeps only what belongs to its phrase."""
    copula, *inner = predicate.having("cop")
    clausal = predicate.tag in ("VERB", "AUX") or bool(inner)
    is_participle = form_of(predicate) == "participle" and predicate.tag == "VERB"
    if is_participle and not any(n.id > copula.id for n in predicate.having("aux", "mark")):
        copula.relation = "aux:pass"
        return
    others = [node for node in predicate.children if node is not copula]
    if clausal:
        moved = [n for n in others if n.id < copula.id or n.is_a("nsubj:outer", "csubj:outer")]
    else:
        moved = _outside_predicate(ledger, predicate, copula, others)
    copula.replace(predicate)
    copula.tag = "VERB"
    predicate.hang(copula, "ccomp" if clausal else "predicate")
    for node in moved:
        node.hang(copula, node.relation)


def _outside_predicate(
    ledger: Ledger, head: LinkedWord, copula: LinkedWord, dependents: list[LinkedWord]
) -> list[LinkedWord]:
    def is_outside(node: LinkedWord) -> bool:
        if node.is_a(*_OF_THE_CLAUSE) or (node.id < copula.id) != (head.id < copula.id):
            return True
        if node.is_a("conj"):
            return is_clause(node) or bool(node.having("nsubj"))
        if node.id < head.id:
            qualifies = node.is_a("advmod") and head.tag in ("ADJ", "ADV")
            if qualifies and ledger.form(ledger.outer_span(node).last + 1) != ",":
                return any(case.id > node.id for case in head.having("case", "det"))
            return node.is_a("advmod", "obl", "advcl", "parataxis")
        return node.is_a("obl", "advcl", "advmod", "parataxis", "ccomp", "xcomp")

    outside = [node for node in dependents if is_outside(node)]
    end = max(node.id for node in (head, *dependents) if node not in outside)
    return [n for n in outside if not head.id < n.id < end or n.is_a(*_OF_THE_CLAUSE)]


def _join_preposition(adverb: LinkedWord) -> None:
    """*Apesar de* and *depois que* are one preposition or conjunction."""
    completing = adverb.having("obl", "nmod", "acl", "advcl", "ccomp")
    before = [node for node in adverb.children if node.id < adverb.id]
    if not completing or not all(node.is_a("case", "cc") for node in before):
        return
    phrase = completing[0]
    links = [node for node in phrase.having("case", "mark") if node.id == adverb.id + 1]
    if not links or not adverb.is_a("advmod", "advcl", "obl", "nmod", "predicate", "conj"):
        return
    others = [node for node in adverb.children if node is not phrase]
    phrase.replace(adverb)
    if phrase.is_a("advmod", "advcl"):
        phrase.relation = "advcl" if is_clause(phrase) else "obl"
    adverb.hang(phrase, links[0].relation)
    for node in others:
        node.hang(phrase, links[0].relation if node.is_a("case") else node.relation)


def _detach_fronted(ledger: Ledger, phrase: LinkedWord) -> None:
    """*Procurada, a empresa...*: what a comma parts from a later phrase belongs to the clause."""
    for node in phrase.children[:1]:
        parted = node.id < phrase.id and ledger.form(ledger.outer_span(node).last + 1) == ","
        if parted and node.is_a("acl", "amod", "appos", "nmod", "advmod", "obl", "cc"):
            node.hang(phrase.head, "advmod" if node.is_a("advmod", "cc") else "advcl")
            _detach_fronted(ledger, phrase)
