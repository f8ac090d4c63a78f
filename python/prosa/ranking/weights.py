"""The weights of the scorers of `ranked`, which are kept beside the ordering model."""

import math
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from prosa.model import stored

Source = Literal["clauses", "trees"]
Weights = dict[str, float]

DEFAULTS: dict[Source, Weights] = {
    "clauses": {"ordering": 1.0, "language_model": 0.5, "rule_order": 1.5},
    "trees": {"ordering": 1.0, "language_model": 0.3, "rule_order": 0.1},
}
"""For a model that has not been tuned."""

_FILE = "weights.json"


def read_weights(folder: Path | None) -> dict[Source, Weights]:
    """Return the weights tuned for an ordering model, or else the defaults."""
    if folder is None or not (folder / _FILE).exists():
        return dict(DEFAULTS)
    with stored.reading(folder / _FILE, remedy="delete it, and run `prosa tune`") as content:
        weights = {
            source: {name: float(content[source][name]) for name in names}
            for source, names in DEFAULTS.items()
        }
        if not all(math.isfinite(value) for named in weights.values() for value in named.values()):
            raise ValueError("its weights are not all numbers")
        return weights


def write_weights(folder: Path, weights: Mapping[Source, Weights]) -> None:
    """Store weights beside an ordering model."""
    stored.write(folder / _FILE, dict(weights.items()))


def copy_weights(source: Path, target: Path) -> None:
    """Give one ordering model the tuned weights of another, if it has any."""
    if (source / _FILE).exists():
        shutil.copyfile(source / _FILE, target / _FILE)
