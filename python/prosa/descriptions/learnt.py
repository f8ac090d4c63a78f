"""The learnt selector: the distinguishing set that is expected to be most like a person's.

One logistic model gives the average speaker's odds at each step, and a second shifts them by a
speaker's habits. Together they give a probability to each set that a person might say, and the
selector takes the distinguishing set with the highest expected Dice coefficient against those.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, reduce

from prosa.attributes.algorithms import completed
from prosa.attributes.choice import Choice, Chosen, Example, Option, adding
from prosa.descriptions.speaker import (
    Features,
    Frequencies,
    Habits,
    Step,
    Walk,
    features,
    steps,
    usual_attributes,
)

_BEAM = 64


@dataclass(frozen=True)
class LearntSelector:
    """`weights` give the average speaker's log odds, and `adaptation` a known speaker's."""

    frequencies: Frequencies
    weights: Mapping[str, float]
    adaptation: Mapping[str, float]

    def __call__(self, choice: Choice, habits: Habits | None = None) -> Chosen:
        likely = self._likely_sets(choice, habits)
        gains = _Gains(likely)
        options = sorted(choice.options, key=lambda option: -gains.of(option, 1))
        # Only a speaker who is known to do so leaves out the noun.
        start = () if habits else choice.head
        seeds = [*(tuple(options[:size]) for size in range(len(options) + 1)), *likely]
        candidates = [completed(choice, reduce(adding, seed, start), options) for seed in seeds]
        return max({frozenset(c): c for c in candidates}.values(), key=gains.expected_dice)

    def habits(self, earlier: Iterable[Example]) -> Habits:
        """Return what a speaker's earlier descriptions show."""
        return Habits(
            (step, said, logistic(self.log_odds(step)))
            for example in earlier
            for step, said in steps(example, self._usual(example.choice))
        )

    def log_odds(self, step: Step, habits: Habits | None = None) -> float:
        average = _dot(self.weights, features(step))
        if not habits:
            return average
        return average + _dot(self.adaptation, habits.features(step, average))

    def _usual(self, choice: Choice) -> frozenset[str]:
        return usual_attributes(self.frequencies, choice.domain)

    def _likely_sets(self, choice: Choice, habits: Habits | None) -> dict[Chosen, float]:
        """The sets that the speaker is likeliest to say, distinguishing or not."""
        walk = Walk(choice, self._usual(choice))
        beam: dict[Chosen, float] = {(): 1.0}
        for option in walk.options:
            odds: dict[Step, float] = {}
            grown = {}
            for chosen, probability in beam.items():
                step = walk.step(option, chosen)
                if step not in odds:
                    odds[step] = logistic(self.log_odds(step, habits))
                grown[(*chosen, option)] = probability * odds[step]
                grown[chosen] = probability * (1 - odds[step])
            beam = dict(sorted(grown.items(), key=lambda entry: -entry[1])[:_BEAM])
        return beam


def logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


class _Gains:
    """Expected Dice is a sum over a set's options, of terms that depend only on the set's size."""

    def __init__(self, likely: Mapping[Chosen, float]) -> None:
        self._mass: dict[Option, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for chosen, probability in likely.items():
            for option in chosen:
                self._mass[option][len(chosen)] += probability
        self.of = cache(self._of)

    def _of(self, option: Option, size: int) -> float:
        return sum(2 * mass / (size + other) for other, mass in self._mass[option].items())

    def expected_dice(self, chosen: Chosen) -> float:
        return sum(self.of(option, len(chosen)) for option in chosen)


def _dot(weights: Mapping[str, float], values: Features) -> float:
    return sum(weights.get(name, 0) * value for name, value in values.items())
