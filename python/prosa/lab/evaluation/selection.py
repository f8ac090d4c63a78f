"""How like people's attribute sets each selection algorithm's are, cross-validated."""

import random
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from collections.abc import Set as AbstractSet
from functools import partial
from statistics import fmean, median, pstdev
from typing import NamedTuple

from prosa.attributes.algorithms import THRESHOLD, Algorithms
from prosa.attributes.choice import Example, Selector
from prosa.descriptions.domain import Domain, domain_of
from prosa.descriptions.facts import UNKNOWN
from prosa.descriptions.knowledge import Knowledge
from prosa.descriptions.learning import learn
from prosa.descriptions.scene import Property, Scene
from prosa.descriptions.selection import Reference, Selection
from prosa.errors import ProsaError
from prosa.lab.evaluation.tables import Table

FOLDS = 10
SEEDS = 5

ROLES = ("", "landmark-", "second-landmark-", "third-landmark-", "fourth-landmark-")


class Trial(NamedTuple):
    """A scene that a person described."""

    reference: Reference
    example: Example

    @property
    def target(self) -> Hashable:
        """What the target is, wherever it stands."""
        choice = self.example.choice
        return choice.domain, *(o.pair for o in choice.options if o.kind in ("head", "plain"))

    @property
    def is_recorded(self) -> bool:
        """False where people saw a position that the corpus lost, which no algorithm can say."""
        known = self.reference.knowledge
        target = known.scene.objects[self.reference.target]
        return not any(UNKNOWN in target.get(name, ()) for name in known.domain.positions)


class _Score(NamedTuple):
    dice: float
    masi: float
    unique: bool
    length: int
    recorded: bool


_Scores = dict[tuple[str, str], list[_Score]]
"""By domain and algorithm."""


def trials_of(scenes: Iterable[Scene], domain: Domain | None = None) -> list[Trial]:
    """Return the scenes that have a person's description."""
    references = [
        Reference(Knowledge(scene, domain or domain_of(scene)), scene.target_id())
        for scene in scenes
        if scene.said is not None
    ]
    if not references:
        raise ProsaError('no scene has a description by a person (an <ATTRIBUTE-SET>, or "said")')
    return [Trial(reference, reference.example()) for reference in references]


def dice(first: AbstractSet[Property], second: AbstractSet[Property]) -> float:
    return 2 * len(first & second) / (len(first) + len(second)) if first or second else 1.0


def masi(first: AbstractSet[Property], second: AbstractSet[Property]) -> float:
    """Jaccard, times 1 for equal sets, 2/3 for a subset and 1/3 for an overlap."""
    if first == second:
        return 1.0
    monotonicity = 2 / 3 if first < second or second < first else 1 / 3
    return monotonicity * len(first & second) / len(first | second)


def folds(keys: Sequence[Hashable], count: int | None, seed: int = 0) -> list[set[int]]:
    """Deal items into folds that keep equal keys together; with no `count`, one for each key."""
    groups = list(dict.fromkeys(keys))
    random.Random(seed).shuffle(groups)
    count = min(count or len(groups), len(groups))
    fold_of = {group: index % count for index, group in enumerate(groups)}
    return [{at for at, key in enumerate(keys) if fold_of[key] == fold} for fold in range(count)]


def speakers(trials: Sequence[Trial]) -> list[Hashable]:
    """A description whose speaker is not named counts as a speaker of its own."""
    return [trial.example.speaker or at for at, trial in enumerate(trials)]


def evaluate(
    trials: Sequence[Trial], count: int = FOLDS, seeds: int = SEEDS, threshold: float = THRESHOLD
) -> list[Table]:
    """Return attribute frequencies, then the scores under three kinds of cross-validation."""
    frequencies = learn([trial.example for trial in trials], adapt=False).frequencies
    rows = [
        {"domain": domain, "attribute": name, "frequency": share}
        for domain, table in frequencies.items()
        for name, share in table.items()
    ]
    by_speaker = [f for seed in range(seeds) for f in folds(speakers(trials), count, seed)]
    by_trial = [f for seed in range(seeds) for f in folds(range(len(trials)), count, seed)]
    by_target = folds([trial.target for trial in trials], None)
    repeats = f"{count} folds, {seeds} seed{'s' * (seeds > 1)}"
    return [
        Table("frequencies", f"Attribute frequencies in {len(trials):,} descriptions", rows),
        Table(
            "unseen_speakers",
            f"Unseen speakers ({repeats}, by speaker)",
            _rows(_unseen(trials, by_speaker, threshold)),
        ),
        Table(
            "known_speakers",
            f"Given the speaker's other descriptions ({repeats}, by trial)",
            _rows(_known(trials, by_trial)),
        ),
        Table(
            "unseen_targets",
            f"Leaving out each of {len(by_target)} targets",
            _rows(_unseen(trials, by_target, threshold) | _known(trials, by_target)),
        ),
    ]


def _splits(
    trials: Sequence[Trial], held_out: Iterable[set[int]]
) -> Iterator[tuple[list[Example], list[Trial]]]:
    for fold in held_out:
        training = [trial.example for at, trial in enumerate(trials) if at not in fold]
        yield training, [trials[at] for at in sorted(fold)]


def _unseen(trials: Sequence[Trial], held_out: Iterable[set[int]], threshold: float) -> _Scores:
    scores: _Scores = defaultdict(list)
    for training, test in _splits(trials, held_out):
        learnt = learn(training, adapt=False)
        for trial in test:
            domain = trial.example.choice.domain
            selectors: dict[str, Selector] = {"learnt": learnt}
            selectors |= Algorithms(learnt.frequencies.get(domain, {}), threshold).by_name()
            # The Incremental algorithm depends much on its order of attributes, so two are tried.
            selectors["incremental, dictionary's order"] = Algorithms().incremental
            for name, selector in selectors.items():
                scores[domain, name].append(_score(trial, selector))
    return scores


def _known(trials: Sequence[Trial], held_out: Iterable[set[int]]) -> _Scores:
    """Weights come from the training folds, and habits from all the speaker's other trials."""
    scores: _Scores = defaultdict(list)
    for training, test in _splits(trials, held_out):
        learnt = learn(training)
        for trial in test:
            speaker = trial.example.speaker
            others = (t.example for t in trials if t.example.speaker == speaker and t is not trial)
            selector = partial(learnt, habits=learnt.habits(others if speaker else ()))
            scores[trial.example.choice.domain, "learnt, adapted"].append(_score(trial, selector))
    return scores


def _score(trial: Trial, selector: Selector) -> _Score:
    selection = trial.reference.select(selector)
    chosen, gold = set(_as_annotated(selection)), trial.example.said
    unique = not selection.confused_with
    return _Score(dice(chosen, gold), masi(chosen, gold), unique, len(chosen), trial.is_recorded)


def _as_annotated(selection: Selection, depth: int = 0) -> Iterator[Property]:
    """Stars marks a landmark's attributes with a prefix."""
    yield from ((ROLES[depth] + name, value) for name, value in selection.said)
    for _, landmark in selection.landmarks:
        yield from _as_annotated(landmark, depth + 1)


def _rows(scores: _Scores) -> list[dict[str, object]]:
    rows = []
    for domain, algorithm in sorted(scores, key=lambda key: key[0]):
        found = scores[domain, algorithm]
        row: dict[str, object] = {"domain": domain, "algorithm": algorithm}
        for measure in ("dice", "masi"):
            values = [getattr(score, measure) for score in found]
            row[measure] = fmean(values)
            row[f"{measure}_sd"] = pstdev(values)
            row[f"{measure}_median"] = median(values)
        row["accuracy"] = fmean(score.dice == 1 for score in found)
        row["uniqueness"] = fmean(score.unique for score in found)
        row["length"] = fmean(score.length for score in found)
        if 0 < len(recorded := [score.dice for score in found if score.recorded]) < len(found):
            row["dice_with_positions"] = fmean(recorded)
        rows.append(row)
    return rows
