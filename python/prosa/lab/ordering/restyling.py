"""The same sentence as another treebank might annotate it. A parser has only one style."""

from random import Random

from prosa.conllu import Token

_OWN_COMPLEMENTS = ("obj", "iobj", "expl")


def restyled(tokens: list[Token], dice: Random) -> list[Token]:
    """Return a tree with the same words in the same order, and some of them on other heads."""
    tokens = tokens.copy()
    heads = {token.head for token in tokens}
    for at, token in enumerate(tokens):
        is_inner_leaf = 0 < at < len(tokens) - 1 and token.id not in heads
        if token.relation == "punct" and is_inner_leaf and dice.random() < 0.5:
            _hang_elsewhere(tokens, at, dice)
    for at, token in enumerate(tokens):
        if token.relation == "xcomp" and token.tag == "VERB" and dice.random() < 0.5:
            _make_main_verb(tokens, at, dice)
    return tokens


def _hang_elsewhere(tokens: list[Token], at: int, dice: Random) -> None:
    """Give a mark another head that keeps it in place: as often as not, the highest."""
    left, right = _ancestry(tokens, at - 1), _ancestry(tokens, at + 1)
    highest = next(site for site in left if site in right)
    sites = [highest] if dice.random() < 0.5 else sorted({highest, *(set(left) ^ set(right))})
    if words := [site for site in sites if tokens[site - 1].relation != "punct"]:
        tokens[at] = tokens[at]._replace(head=dice.choice(words))


def _make_main_verb(tokens: list[Token], at: int, dice: Random) -> None:
    """Treat the verb above an open complement as its auxiliary: *started* in *started to rain*."""
    main = tokens[at]
    auxiliary = tokens[(main.head or 0) - 1]
    others = [token for token in tokens if token.head == auxiliary.id and token is not main]
    if auxiliary.tag != "VERB" or any(token.relation in _OWN_COMPLEMENTS for token in others):
        return
    for token in tokens:
        # Treebanks do not agree on the relation of the preposition between the two.
        if token.head == main.id and token.relation == "mark":
            tokens[token.id - 1] = token._replace(relation=dice.choice(["mark", "obl", "compound"]))
    for token in others:
        tokens[token.id - 1] = token._replace(head=main.id)
    tokens[at] = main._replace(head=auxiliary.head, relation=auxiliary.relation)
    tokens[auxiliary.id - 1] = auxiliary._replace(head=main.id, relation="aux", tag="AUX")


def _ancestry(tokens: list[Token], at: int) -> list[int]:
    found = [at + 1]
    while head := tokens[found[-1] - 1].head:
        found.append(head)
    return found
