"""Variants of training trees, so that a parser of news also reads templates and notices."""

from collections.abc import Sequence

import numpy as np

from prosa.conllu import Token
from prosa.parsing.words import BLANK

BLANKS = {"NOUN": 0.2, "PROPN": 0.3, "NUM": 0.4}
WITHOUT_DETERMINER = 0.15
WITHOUT_AUXILIARY = 0.12
WITHOUT_STOP = 0.12
EXCLAIMED = 0.05


def varied(
    tree: Sequence[Token], random: np.random.Generator, with_blanks: float = 0.5
) -> Sequence[Token]:
    """The tree, perhaps with blanks for some nominals, cut down to a notice, or ended anew."""
    words, dropped = list(tree), set()
    if random.random() < with_blanks:
        for word in tree:
            whole = not word.relation.startswith(("flat", "fixed", "goeswith"))
            if whole and random.random() < BLANKS.get(word.tag, 0):
                words[word.id - 1] = word._replace(form=BLANK, lemma=BLANK)
                parts = ("flat", "det") if random.random() < WITHOUT_DETERMINER else ("flat",)
                dropped |= _dependents(tree, word, parts)
    if random.random() < WITHOUT_AUXILIARY:
        dropped |= _needless_in_a_notice(tree)
    if len(tree) > 1 and tree[-1].form == ".":
        if (chance := random.random()) < WITHOUT_STOP:
            dropped.add(tree[-1].id)
        elif chance < WITHOUT_STOP + EXCLAIMED:
            words[-1] = tree[-1]._replace(form="!", lemma="!")
    dropped -= {word.head for word in tree} | {word.id for word in tree if not word.head}
    if not dropped:
        return words
    kept = [word for word in words if word.id not in dropped]
    if tree[0].form.istitle() and kept[0].form != BLANK:
        kept[0] = kept[0]._replace(form=kept[0].form[0].upper() + kept[0].form[1:])
    ids = {word.id: n for n, word in enumerate(kept, 1)}
    return [word._replace(id=ids[word.id], head=ids.get(word.head or 0, 0)) for word in kept]


def _needless_in_a_notice(tree: Sequence[Token]) -> set[int]:
    """*O pedido foi aprovado* becomes *Pedido aprovado*."""
    for subject in tree:
        root = tree[(subject.head or 0) - 1]
        is_described = subject.relation == "nsubj:pass" or (
            subject.relation == "nsubj" and root.tag == "ADJ"
        )
        if is_described and root.head == 0 and subject.tag == "NOUN":
            return _dependents(tree, root, ("aux", "cop")) | _dependents(tree, subject, ("det",))
    return set()


def _dependents(tree: Sequence[Token], head: Token, relations: tuple[str, ...]) -> set[int]:
    return {
        word.id for word in tree if word.head == head.id and word.relation.startswith(relations)
    }
