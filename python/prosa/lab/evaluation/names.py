"""How often a proper name gets the article that a treebank gives it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from prosa.conllu import Sentence, Token, parse_features
from prosa.errors import ProsaError
from prosa.lab.corpus.reading import stream
from prosa.lab.evaluation.tables import Table
from prosa.words import Inflector

_NO_ARTICLE = "(none)"


class Mention(NamedTuple):
    """A name, and the article between it and its preposition, which may be empty."""

    name: str
    article: str


def on_treebank(path: Path, model: str | None = None, errors: int = 0) -> list[Table]:
    """Score each name that follows a preposition, with the model's counts and without them."""
    mentions = [mention for s in stream(path).sentences() for mention in _mentions(s)]
    if not mentions:
        raise ProsaError("the treebank has no names after a preposition to score", str(path))
    names = [mention.name for mention in mentions]
    counted = Inflector(model=model).name_articles(names)
    by_rule = Inflector(use_counts=False).name_articles(names)
    rows = [
        {"measure": measure, "cases": len(hits), "right": _share(hits), "without_counts": _share(b)}
        for (measure, hits), b in zip(
            _hits(mentions, counted).items(), _hits(mentions, by_rule).values(), strict=True
        )
    ]
    accuracy = Table("accuracy", "Per cent right", rows, decimals=1)
    wrong = Counter(
        (*mention, customary)
        for mention, (customary, _) in zip(mentions, counted, strict=True)
        if customary != mention.article
    )
    listed = [
        {"name": name, "right": right or _NO_ARTICLE, "given": given or _NO_ARTICLE, "times": times}
        for (name, right, given), times in wrong.most_common(errors)
    ]
    return [accuracy, Table("errors", "Commonest errors", listed)] if listed else [accuracy]


def _hits(mentions: Sequence[Mention], answers: Sequence[tuple[str, str]]) -> dict[str, list[bool]]:
    cases = [(m.article, *answer) for m, answer in zip(mentions, answers, strict=True)]
    return {
        "an article or none": [bool(right) == bool(given) for right, given, _ in cases],
        "its gender and number": [right == agreeing for right, _, agreeing in cases if right],
        "both": [right == given for right, given, _ in cases],
    }


def _share(hits: Sequence[bool]) -> float | None:
    return 100 * sum(hits) / len(hits) if hits else None


def _mentions(sentence: Sentence) -> Iterator[Mention]:
    tokens = sentence.tokens
    for position, token in enumerate(tokens[:-1]):
        if token.tag != "ADP" or token.relation != "case":
            continue
        start, article = position + 1, ""
        if parse_features(tokens[start].features).get("Definite") == "Def":
            start, article = start + 1, tokens[start].form.lower()
        for first in tokens[start : start + 1]:
            if first.tag == "PROPN" and first.id == token.head and not _is_inner(first):
                yield Mention(_name(sentence, first), article)


def _is_inner(token: Token) -> bool:
    return token.relation.startswith("flat")


def _name(sentence: Sentence, first: Token) -> str:
    """The words up to the last that the treebank joins to the first, as they are written."""
    parts = (t.id for t in sentence.tokens if t.head == first.id and _is_inner(t))
    last = max([first.id, *parts])
    forms = {t.id: t.form for t in sentence.tokens if first.id <= t.id <= last}
    for (start, end), (form, _) in sentence.fused.items():
        if start in forms and end in forms:
            forms |= dict.fromkeys(range(start, end + 1), "") | {start: form}
    return " ".join(filter(None, forms.values()))
