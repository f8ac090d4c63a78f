"""Forms and spelling counted from a treebank, for languages that the grammar does not know."""

import dataclasses
import typing
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from prosa.conllu import Sentence
from prosa.model import stored
from prosa.trees.forms.inflection import Inflection
from prosa.trees.forms.spelling import Spelling
from prosa.trees.tree import TreeWord

__all__ = ["Forms", "load", "train"]

_FILE = "forms.json"


class Forms(NamedTuple):
    """What a model knows of its language's words."""

    inflection: Inflection
    spelling: Spelling


def train(sentences: Iterable[Sentence], folder: Path) -> None:
    """Count the forms, contractions and spacing of some sentences into a folder."""
    corpus = list(sentences)
    inflection = Inflection.train([sentence.tokens for sentence in corpus])
    plain = (
        [inflection.form(TreeWord(t.lemma, t.tag, t.features, t.relation, 0), {}) for t in s.tokens]
        for s in corpus
    )
    parts = Forms(inflection, Spelling.train(corpus, plain))._asdict()
    stored.write(folder / _FILE, {name: dataclasses.asdict(part) for name, part in parts.items()})


def load(folder: Path) -> Forms:
    """Return the forms that `train` wrote into a folder."""
    with stored.reading(folder / _FILE) as content:
        inflection, spelling = content["inflection"], content["spelling"]
        if not (_fits(inflection, Inflection) and _fits(spelling, Spelling)):
            raise ValueError("a value is of the wrong type")
        return Forms(Inflection(**inflection), Spelling(**spelling))


def _fits(value: object, kind: Any) -> bool:
    """Tell whether a value from JSON is of a dataclass, dict, list or plain type."""
    if dataclasses.is_dataclass(kind):
        fields = typing.get_type_hints(kind)
        return (
            isinstance(value, dict)
            and value.keys() == fields.keys()
            and all(_fits(value[name], field) for name, field in fields.items())
        )
    if not isinstance(value, typing.get_origin(kind) or kind):
        return False
    if isinstance(value, dict | list):
        members = value.values() if isinstance(value, dict) else value
        return all(_fits(member, typing.get_args(kind)[-1]) for member in members)
    return True
