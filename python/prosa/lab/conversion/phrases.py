"""The noun phrases of a tree, in the input language."""

from collections.abc import Sequence

from prosa.grammar import quote
from prosa.lab.conversion import embedded, lists
from prosa.lab.conversion.ledger import QUOTES, Item, Ledger, atom
from prosa.lab.conversion.reanalysis import is_clause, is_finite
from prosa.lab.conversion.words import adjective_lemma, determiner, head_items
from prosa.lab.corpus.nodes import LinkedWord, Unsupported
from prosa.parsing.tables import table


def noun_phrase(ledger: Ledger, head: LinkedWord) -> str:
    """A phrase as a list of items, with its preposition inside if it has one."""
    preposition, phrase = governed(ledger, head)
    return f"[pp({preposition}, {phrase})]" if preposition else phrase


def circumstance(ledger: Ledger, head: LinkedWord) -> str:
    """A phrase as an adjunct: `pp/1` in final form, `pp/2` to be computed, or a noun phrase."""
    if head.having("case") and not ledger.computed and ledger.gaps.isdisjoint(head.subtree()):
        words = [word for word in head.subtree() if word in ledger.unstated or not word.is_a("cc")]
        text = ledger.take_text(words)
        opens = ledger.opens_sentence(ledger.nodes[ledger.span(words).first])
        return f"pp({quote(text[:1].lower() + text[1:] if opens else text)})"
    if adverbs := _outer_adverbs(ledger, head):
        *items, last = [ledger.adverb(node) for node in adverbs]
        items += [Item(f"head({last.text})", last.place), Item(circumstance(ledger, head), head.id)]
        return ledger.listed(items, ledger.ordered)
    quoted = head.having("case") and ledger.take_enclosure(ledger.span(head.subtree()), QUOTES)
    preposition, phrase = governed(ledger, head)
    said = f"pp({preposition}, {phrase})" if preposition else phrase
    return f"[quoted(whole), {said}]" if quoted else said


def _outer_adverbs(ledger: Ledger, head: LinkedWord) -> list[LinkedWord]:
    """Those before the preposition, where the grammar would put them after it."""
    adverbs = ledger.left(lists.leading(head, "advmod"))
    flat = all(word.is_a("fixed") for node in adverbs for word in node.children)
    usual = (
        len(adverbs) == 1 and head.tag in ("NOUN", "PROPN", "PRON") and not head.having("nummod")
    )
    return adverbs if head.having("case") and flat and not usual else []


def governed(ledger: Ledger, head: LinkedWord) -> tuple[str, str]:
    """The preposition of a phrase or of a whole list, if any, and what follows it."""
    conjuncts = [node for node in head.having("conj", "list") if node.id > head.id]
    if not conjuncts or is_clause(head):
        preposition = _preposition(ledger, head)
        return preposition and atom(preposition), _member(ledger, head, head.children)
    shared = [node for node in head.children if node.id > conjuncts[-1].id]
    opening = ledger.left(head.having("cc"))
    first = ledger.take_words(opening) if opening else ""
    prepositions = [_preposition(ledger, head)]
    own = [node for node in head.children if node not in shared and node not in conjuncts]
    members, links = [_member(ledger, head, own)], []
    quoted = ledger.take_enclosure(ledger.span(_without(head, "case", "cc")), QUOTES)
    for conjunct in conjuncts:
        links.append(lists.take_link(ledger, conjunct, "cc"))
        preposition, member = governed(ledger, conjunct)
        prepositions.append(preposition.strip("'"))
        members.append(member)
    preposition, settings = prepositions[0], []
    if preposition and not any(prepositions[1:]):
        settings = ["one_preposition"] * (preposition not in table("said_once"))
    elif set(prepositions[1:]) != {preposition.rpartition(" ")[2]}:
        pairs = zip(prepositions, members, strict=True)
        members = [f"[pp({atom(word)}, {member})]" if word else member for word, member in pairs]
        preposition = ""
    whole = lists.joined(members, links, first, settings)
    items = [item for node in shared for item in _modifier(ledger, head, node)]
    if items or quoted:
        items = [*items, Item(f"head({whole})"), *[Item("quoted(whole)")] * quoted]
        whole = ledger.listed(items, ledger.ordered)
    return preposition and atom(preposition), whole


def _without(head: LinkedWord, *relations: str) -> list[LinkedWord]:
    return [head, *(n for c in head.children if not c.is_a(*relations) for n in c.subtree())]


def _preposition(ledger: Ledger, head: LinkedWord) -> str:
    """A conjunction before a phrase with no verb counts as one: *mais do que ele*."""
    words = ledger.left(head.having("case", "mark"))
    return ledger.take_words(words) if words else ""


def _member(ledger: Ledger, head: LinkedWord, dependents: Sequence[LinkedWord]) -> str:
    if head in ledger.gaps:
        ledger.unstated.difference_update([head, *head.having("fixed", "det")])
        return "self"
    if is_clause(head):
        return f"[{_reduced(ledger, head, '')}]"
    items = head_items(ledger, head, dependents)
    items += _quotation_marks(ledger, head, dependents)
    for node in dependents:
        if node in ledger.unstated:
            items += _modifier(ledger, head, node)
    if any(ledger.is_contracted(node) for node in (head, *dependents)):
        items.append(Item("contracted"))
    if head.tag == "ADV" and any(item.text.startswith(("adv(", "adj(")) for item in items[1:]):
        items[0] = items[0]._replace(text=f"head({items[0].text})")
    return ledger.listed(items, ledger.ordered)


def _quotation_marks(
    ledger: Ledger, head: LinkedWord, dependents: Sequence[LinkedWord]
) -> list[Item]:
    """They may hold the whole phrase, or leave out its determiners and what is added to it."""
    inside = [node for node in dependents if not node.is_a("case", "cc", "mark")]
    bare = [node for node in inside if not node.is_a("det", "nummod")]
    core = [node for node in bare if not node.is_a("acl", "appos", "parataxis")]
    adjectives = [node for node in core if node.is_a("amod", "flat", "fixed")]
    extents = (core, "quoted"), (inside, "quoted(whole)"), (adjectives, "quoted(core)")
    for nodes, item in (*extents, (bare, "quoted")):
        span = ledger.span([head, *(word for node in nodes for word in node.subtree())])
        if ledger.take_enclosure(span, QUOTES):
            return [Item(item)]
    return []


def _modifier(ledger: Ledger, head: LinkedWord, node: LinkedWord) -> list[Item]:
    """The item for a dependent. One that gets none stays unstated."""
    if node.is_a("det") and not node.having("conj"):
        adverbs = [ledger.adverb(n) for n in node.having("advmod")]
        return [Item(determiner(ledger, node), node.id), *adverbs]
    if node.is_a("discourse", "cc", "fixed", "flat", "case", "mark", "conj", "orphan", "nsubj"):
        return []
    marks = ledger.take_marks_around(ledger.outer_span(node)) if node.id > head.id else None
    if is_clause(node):
        text = _clause_modifier(ledger, head, node, marks)
    elif marks:
        text = _set_off(noun_phrase(ledger, node), marks)
    else:
        text = _plain_modifier(ledger, head, node)
    return [Item(text, node.id)] if text else []


def _set_off(phrase: str, marks: str) -> str:
    if marks == "brackets":
        return f"parenthesis({phrase})"
    return f"apposition({phrase}{f', {marks}' * (marks != 'commas')})"


def _plain_modifier(ledger: Ledger, head: LinkedWord, node: LinkedWord) -> str:
    alone = not ledger.left([word for word in node.children if not word.is_a("fixed")])
    if node.having("case", "mark"):
        item = circumstance(ledger, node)
        return item if item.startswith("pp(") else _set_off(item, "none")
    if node.tag == "ADV" and alone:
        return ledger.adverb(node).text
    if node.value and alone and not head.value:
        counts = node.value.startswith("count(")
        if node.value.startswith(("ordinal(", "numeral(")) or (counts and node.id < head.id):
            ledger.take(node)
            return node.value
    if node.tag == "ADJ" and not node.value and (adjective := _adjectives(ledger, node)):
        return adjective
    if node.tag == "PROPN" and head.tag == "NOUN" and all(n.is_a("flat") for n in node.children):
        return head_items(ledger, node, node.children)[0].text
    return _set_off(noun_phrase(ledger, node), "none")


def _adjectives(ledger: Ledger, first: LinkedWord) -> str | None:
    members = [first, *first.having("conj")]
    if not all(_is_simple_adjective(ledger, member) for member in members):
        return None
    if len(members) == 1:
        return _adjective(ledger, first)
    if any(member.having("cc") for member in members[:-1]):
        return None
    links = [lists.take_link(ledger, member, "cc") for member in members[1:]]
    adjectives = ", ".join(_adjective(ledger, member) for member in members)
    conjunction = links[-1].conjunction or "none"
    usual = table("conjunctions").get(conjunction) == "and"
    return f"joined([{adjectives}]{f', {atom(conjunction)}' * (not usual)})"


def _is_simple_adjective(ledger: Ledger, node: LinkedWord) -> bool:
    def fits(child: LinkedWord) -> bool:
        if child.id < node.id:
            return child.is_a("cc") or (child.tag == "ADV" and not child.having("advmod", "obl"))
        free = not ledger.form(ledger.outer_span(child).first - 1)
        return child.is_a("conj") or (free and bool(child.having("case", "mark")))

    return node.tag == "ADJ" and not node.value and all(map(fits, node.children))


def _adjective(ledger: Ledger, node: LinkedWord) -> str:
    own = [child for child in node.children if not child.is_a("cc", "conj")]
    span = ledger.span([node, *(word for child in own for word in child.subtree())])
    items = [Item("quoted")] * ledger.take_enclosure(span, QUOTES)
    for child in own:
        if child.id < node.id:
            items.append(ledger.adverb(child))
        elif is_clause(child):
            items.append(Item(_governed_clause(ledger, child), child.id))
        else:
            preposition, phrase = governed(ledger, child)
            if not preposition:
                raise Unsupported("conjuncts that do not repeat their preposition")
            items.append(Item(f"pp({preposition}, {phrase})", child.id))
    first = node.head if node.is_a("conj") else node
    if first and first.head and first.having("conj") and _divides(node, first.head):
        items.append(Item("number(singular)"))
    lemma = adjective_lemma(ledger, node)
    return f"adj({lemma}, {ledger.listed(items, ledger.ordered)})" if items else f"adj({lemma})"


def _divides(adjective: LinkedWord, noun: LinkedWord) -> bool:
    """*as redes pública e privada*"""
    return (noun.features.get("Number"), adjective.features.get("Number")) == ("Plur", "Sing")


def _clause_modifier(ledger: Ledger, head: LinkedWord, node: LinkedWord, marks: str | None) -> str:
    kind = ", nonrestrictive" * (marks == "commas")
    free = head.lemma.lower() in table("free_relatives") and is_finite(node)
    if free or node.is_a("acl:relcl") or embedded.relative_word(node):
        if marks == "colon":
            raise Unsupported("a relative clause after a colon")
        kind = f", {marks}" if marks in ("dashes", "brackets") else kind
        return f"relative({embedded.relative(ledger, node, head)}{kind})"
    if lists.leading(node, "mark"):
        item = _governed_clause(ledger, node)
    elif marks == "commas":
        return _reduced(ledger, node, kind)
    else:
        item = _reduced(ledger, node, "")
    return _set_off(f"[{item}]", marks) if marks else item


def _reduced(ledger: Ledger, verb: LinkedWord, kind: str) -> str:
    if is_finite(verb):
        raise Unsupported("a whole clause inside a noun phrase")
    return f"reduced({ledger.statement(verb)}{kind})"


def _governed_clause(ledger: Ledger, verb: LinkedWord) -> str:
    """*de sair*, or *de que ela saia*, in which the grammar supplies *que*."""
    marks = lists.leading(verb, "mark")
    if not marks:
        raise Unsupported("a clause without its conjunction")
    *start, last = ledger.take_words(marks).split() or [""]
    if not is_finite(verb) or (not start and embedded.asks(verb)):
        start.append(last)
    elif last not in table("complementisers") or not start:
        raise Unsupported("a clause with a conjunction inside a noun phrase")
    return f"pp({atom(' '.join(start))}, clause({ledger.statement(verb)}))"
