"""`ranked` with a scorer switched off, and the weights of the other two tuned again."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from prosa.grammar.phrase import Phrase, Word
from prosa.model import Model
from prosa.ranking import Ranker, Source
from prosa.ranking.weights import Weights

Measure = Callable[[Weights], float]
"""How well some weights do on development data. Higher is better."""

_NAMES = {
    "rule_order": "the rules' order",
    "language_model": "the language model",
    "ordering": "the ordering model",
}
_BESIDE_ORDERING = {
    "trees": (0.0, 0.1, 0.2, 0.3, 0.5),
    "clauses": (0.0, 0.25, 0.5, 0.75, 1.0, 1.5),
}
_BESIDE_LANGUAGE_MODEL = (2.0, 4.0, 8.0, 16.0)


class Ablation(NamedTuple):
    """A variant's name, the weight of every scorer, and whether they were tuned for it."""

    name: str
    weights: Weights
    retuned: bool

    def columns(self) -> dict[str, object]:
        """Return the cells that say what the variant is."""
        weights = " ".join(f"{weight:g}" for weight in self.weights.values())
        return {"system": self.name, "weights": weights, "retuned": self.retuned}


def ablations(
    model: Model, source: Source, measure: Measure | None, rules: bool = True
) -> Iterator[Ablation]:
    """Yield `ranked` without each of its scorers, and then the language model alone.

    Each point of a grid runs the whole search, since a list that the full system made would pass
    on what the missing scorer knows. With no `measure`, the weights stay as they are.
    """
    off = dict.fromkeys(reversed(_NAMES), 0.0)
    own = Ranker("ranked", model, {}).weights(source)
    present = {"ordering": bool(model.ordering), "language_model": True, "rule_order": rules}
    scorers = [name for name in off if present[name]]
    for missing in reversed(scorers if len(scorers) > 1 else []):
        first, *others = (name for name in scorers if name != missing)
        grid = _BESIDE_ORDERING[source] if first == "ordering" else _BESIDE_LANGUAGE_MODEL
        if not others:
            weights = off | {first: 1.0}
        elif measure:
            weights = max((off | {first: 1.0, others[0]: w} for w in grid), key=measure)
        else:
            weights = off | own | {missing: 0.0}
        yield Ablation(f"without {_NAMES[missing]}", weights, bool(measure or not others))
    if len(scorers) == len(_NAMES):
        yield Ablation("language model alone", off | {"language_model": 1.0}, True)


def best_texts(
    ranker: Ranker,
    outcomes: Sequence[object],
    source: Source,
    spell: Callable[[list[list[Word]]], list[str]],
) -> list[str]:
    """Return the best text of each of the grammar's trees, and an empty one for each refusal."""
    best = iter(ranker.best([each for each in outcomes if isinstance(each, Phrase)], source))
    sentences = [next(best) if isinstance(each, Phrase) else None for each in outcomes]
    texts = iter(spell([words for words in sentences if words]))
    return [next(texts) if words else "" for words in sentences]


def development_file(test: Path, stated: Path | None) -> Path | None:
    """Return the stated file, or else the `dev` file beside the test file, if there is one."""
    beside = test / "dev.conllu" if test.is_dir() else test.with_stem("dev")
    return stated or (beside if beside.is_file() else None)
