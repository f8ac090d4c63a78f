"""The same sentence as another treebank might annotate it. A parser has only one style."""

from random import Random

from prosa.conllu import Token
from prosa.ranking.ordering.gaps import MARKS

_OWN_COMPLEMENTS = ("obj", "iobj", "expl")
_RAISED = {"acl:relcl": 0.5, "advcl": 0.8, "advmod": 0.8, "obl": 0.8, "parataxis": 0.9}
"""How often an older treebank takes the opening mark from a phrase with each relation."""
_OTHERS_RAISED, _ASTRAY = 0.2, 0.1


def restyled(tokens: list[Token], dice: Random) -> list[Token]:
    """Return a tree with the same words in the same order, and some of them on other heads."""
    tokens = tokens.copy()
    heads = {token.head for token in tokens}
    for at, token in enumerate(tokens):
        is_inner_leaf = 0 < at < len(tokens) - 1 and token.id not in heads
        if token.lemma in MARKS and is_inner_leaf:
            tokens[at] = token._replace(head=dice.choice(_heads_of_mark(tokens, at, dice)))
    for at, token in enumerate(tokens):
        if token.relation == "xcomp" and token.tag == "VERB" and dice.random() < 0.5:
            _make_main_verb(tokens, at, dice)
    return tokens


def _heads_of_mark(tokens: list[Token], at: int, dice: Random) -> list[int]:
    """Return where a mark might hang: on an earlier verb or the root, or on any neighbour."""
    mark, own, *above = _ancestry(tokens, at)
    sites = []
    if mark < own and dice.random() < _RAISED.get(tokens[own - 1].relation, _OTHERS_RAISED):
        verbs = [site for site in above if tokens[site - 1].tag == "VERB"]
        sites = [site for site in verbs[:1] + above[-1:] if site < mark]
    elif dice.random() < _ASTRAY:
        sites = sorted(set(_ancestry(tokens, at - 1)) ^ set(_ancestry(tokens, at + 1)))
    return [site for site in sites if tokens[site - 1].lemma not in MARKS] or [own]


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
