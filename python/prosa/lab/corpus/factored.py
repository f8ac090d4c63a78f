"""Treebank sentences as SRILM's factored text."""

import re

from prosa.conllu import Sentence, Token, parse_features


def factored_text(sentence: Sentence) -> str:
    """One line, with the factors word, lemma, part of speech, gender and number where known."""
    return " ".join(map(_factors, sentence.tokens)) + "\n"


def _factors(token: Token) -> str:
    stated = parse_features(token.features)
    others = {
        "L": token.lemma,
        "P": token.tag,
        "G": stated.get("Gender"),
        "N": stated.get("Number"),
    }
    factors = {"W": token.form} | {tag: v for tag, v in others.items() if v and v != "_"}
    return ":".join(f"{tag}-{_escaped(value)}" for tag, value in factors.items())


def _escaped(value: str) -> str:
    """The format cannot hold a colon or a space."""
    return re.sub(r"\s", "_", value).replace(":", "<colon>")
