"""Whether systems differ: one-way ANOVA and Tukey's homogeneous subsets."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean, harmonic_mean
from typing import NamedTuple

from prosa.errors import needing
from prosa.lab.evaluation.tables import Table

with needing("evaluation", "evaluate", "nltk scipy"):
    from scipy import stats

Groups = Mapping[str, Sequence[float]]


class Anova(NamedTuple):
    """F(between, within) = f. Without variance inside the groups, f and p are not numbers."""

    f: float
    between: int
    within: int
    mean_square_error: float
    p: float


def anova(groups: Groups) -> Anova:
    """One-way analysis of variance for independent samples, one for each system."""
    between = len(groups) - 1
    within = sum(map(len, groups.values())) - len(groups)
    means = {name: fmean(values) for name, values in groups.items()}
    squares = sum((x - means[name]) ** 2 for name, values in groups.items() for x in values)
    if between == 0 or squares == 0:
        return Anova(math.nan, between, within, 0.0, math.nan)
    f, p = stats.f_oneway(*groups.values())
    return Anova(float(f), between, within, squares / within, float(p))


def homogeneous_subsets(groups: Groups, alpha: float = 0.05) -> list[list[str]]:
    """The longest runs of systems, by rising mean, that Tukey's HSD test cannot tell apart."""
    means = {name: fmean(values) for name, values in groups.items()}
    names = sorted(means, key=means.__getitem__)
    margin = _honest_difference(groups, alpha)
    subsets: list[list[str]] = []
    for start, first in enumerate(names):
        run = [name for name in names[start:] if means[name] - means[first] <= margin]
        if not subsets or run[-1] != subsets[-1][-1]:
            subsets.append(run)
    return subsets


def significance(groups: Groups, measure: str = "edit distance") -> list[Table]:
    """The analysis of variance and the subsets, ready to print."""
    subsets = [
        {"subset": number, "systems": names}
        for number, names in enumerate(homogeneous_subsets(groups), 1)
    ]
    return [
        Table("anova", f"One-way ANOVA of {measure}", [anova(groups)._asdict()]),
        Table("subsets", f"Tukey's homogeneous subsets of {measure}, alpha = 0.05", subsets),
    ]


def _honest_difference(groups: Groups, alpha: float) -> float:
    """The largest difference of two means that is not significant."""
    analysis = anova(groups)
    if analysis.mean_square_error == 0:
        return 0.0
    size = harmonic_mean([len(values) for values in groups.values()])
    critical = stats.studentized_range.ppf(1 - alpha, len(groups), analysis.within)
    return float(critical) * math.sqrt(analysis.mean_square_error / size)
