"""Single words as items: lemmas, with the gender and number that no other word gives them."""

from collections.abc import Sequence

from prosa.grammar import quote
from prosa.lab.conversion.ledger import QUOTES, Item, Ledger, atom
from prosa.lab.corpus.nodes import LinkedWord, Unsupported
from prosa.parsing.tables import table

_ARTICLES = {"Def": "definite", "Ind": "indefinite"}
_VALUES = {"Masc": "masculine", "Fem": "feminine", "Sing": "singular", "Plur": "plural"}


def head_items(ledger: Ledger, head: LinkedWord, dependents: Sequence[LinkedWord]) -> list[Item]:
    """The item for the head of a phrase comes first."""
    # A determiner shows the features more surely than a tagger's guess at the noun.
    determiners = [node for node in dependents if node.is_a("det")]
    agreeing = [*determiners, head, *(node for node in dependents if node.is_a("amod"))]
    gender, number = features(agreeing, "Gender"), features(agreeing, "Number")
    if head.having("nummod"):  # *cada* três meses
        number = features([head], "Number") or number
    is_address = head.tag == "SYM" and len(head.form) > 4
    if head.value:
        ledger.take(head)
        return [Item(head.value, head.id), *gender, *number * head.value.startswith("numeral")]
    if head.tag == "PROPN" or is_address or (head.tag == "X" and not head.form.islower()):
        return [Item(f"name({_name(ledger, head)})", head.id), *gender, *number]
    if head.tag == "X":
        loan = ledger.take_text([head, *head.having("flat")])
        return [Item(f"noun({atom(loan)})", head.id), *gender, *number]
    if head.tag == "NOUN":
        return [Item(f"noun({_cased_lemma(ledger, head)})", head.id), *gender, *number]
    if head.tag == "ADJ":
        own = [*gender, *number] * bool(determiners or not _is_said_of_something(head))
        return [Item(f"adj({adjective_lemma(ledger, head)})", head.id), *own]
    if head.tag in ("ADV", "INTJ", "CCONJ") or (head.having("fixed") and head.is_a("advmod")):
        return [ledger.adverb(head)]
    if head.tag in ("PRON", "DET"):
        return _pronoun(ledger, head, [*gender, *number])
    raise Unsupported(f"a phrase headed by {head.tag}")


def features(nodes: Sequence[LinkedWord], feature: str) -> list[Item]:
    """The item for the first value that the nodes have, if any."""
    found = [_VALUES[value] for node in nodes if (value := node.features.get(feature)) in _VALUES]
    return [Item(f"{feature.lower()}({value})") for value in found[:1]]


def determiner(ledger: Ledger, node: LinkedWord) -> str:
    lemma = ledger.take(node)
    if node in ledger.gaps:
        return "possessor(self)"
    return f"det({_ARTICLES.get(node.features.get('Definite', ''), lemma)})"


def adjective_lemma(ledger: Ledger, node: LinkedWord) -> str:
    lemma = _cased_lemma(ledger, node)
    if node.features.get("VerbForm") == "Part":  # Its lemma may be that of its verb.
        return atom(node.form.lower())
    return str(table("comparatives").get(node.form.lower(), lemma))


def is_clitic(node: LinkedWord) -> bool:
    unstressed = node.form.lower() in table("clitics") and not node.children
    return node.tag == "PRON" and unstressed and node.features.get("PronType", "Prs") == "Prs"


def is_reflexive(node: LinkedWord) -> bool:
    return is_clitic(node) and node.form.lower() in table("reflexives")


def _is_said_of_something(adjective: LinkedWord) -> bool:
    """Then the grammar makes it agree."""
    while adjective.is_a("conj") and adjective.head:
        adjective = adjective.head
    return adjective.is_a("predicate", "xcomp", "advcl", "amod", "acl", "appos")


def _cased_lemma(ledger: Ledger, node: LinkedWord) -> str:
    """The lemma with the capitals of its form: *Estado*, *PM*."""
    ledger.take(node)
    form = node.form
    if ledger.opens_sentence(node) and form[1:] == form[1:].lower():
        form = form.lower()
    if node.features.get("Abbr") == "Yes" or (form.isupper() and len(form) < len(node.lemma)):
        return atom(form.removesuffix("s") if node.features.get("Number") == "Plur" else form)
    lemma = node.lemma.lower()
    start = "".join(a if a.lower() == b else b for a, b in zip(form, lemma, strict=False))
    return atom(start + lemma[len(start) :])


def _name(ledger: Ledger, head: LinkedWord) -> str:
    """The quotation marks of a title are part of it."""
    words = [head, *(word for part in head.having("flat") for word in part.subtree())]
    if marks := ledger.enclosure(ledger.span(words), QUOTES):
        words += [ledger.nodes[position] for position in marks if ledger.is_free(position, '"')]
    return quote(ledger.take_text(words))


def _pronoun(ledger: Ledger, node: LinkedWord, stated: list[Item]) -> list[Item]:
    """*me* is stated as *eu*; *você* and *isso* as themselves; *estas* as *este*."""
    is_relative = node.features.get("PronType") == "Rel" and not node.having("fixed", "acl")
    if is_relative and node.form.lower() in table("complementisers"):
        raise Unsupported("a relative pronoun that clauses cannot state")
    lemma, form = node.lemma.lower(), ledger.take_words([node])
    if is_clitic(node):
        person, number, gender = (node.features.get(f) for f in ("Person", "Number", "Gender"))
        pronouns, key = table("pronouns"), f"{person} {number}".lower()
        form = pronouns.get(key) or pronouns.get(f"{key} {gender or 'masc'}".lower(), "")
        if not form:
            raise Unsupported("a pronoun of unknown person or gender")
    elif lemma in table("determiners") and not node.having("fixed"):
        return [Item(f"pronoun({atom(lemma)})", node.id), *stated]
    return [Item(f"pronoun({atom(form)})", node.id), *[i for i in stated if "feminine" in i.text]]
