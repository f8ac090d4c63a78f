"""The ordering model on disk: a versioned list of factors, and two arrays of half floats."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from prosa.model import stored
from prosa.ranking.ordering.factors import RESERVED_ROWS
from prosa.ranking.ordering.network import WEIGHT_STEP, Floats, Network, Sizes

_VERSION = 2
_SIZES_OF_VERSION_1 = Sizes(96, 64, 2)
_HALF = np.dtype("<f2")
_FACTORS, _EMBEDDINGS, _LAYERS = "factors.json", "embeddings.npy", "layers.npy"


def factor_rows(names: Sequence[str]) -> dict[str, int]:
    """Return the row of each factor in the embedding table."""
    return {name: row for row, name in enumerate(names, RESERVED_ROWS)}


def save(folder: Path, names: Sequence[str], network: Network) -> None:
    """Write a model, with its weights rounded to fixed point."""
    folder.mkdir(parents=True, exist_ok=True)
    flat = np.concatenate([network.layers[name].ravel() for name in network.sizes.layers()])
    for file, weights in (_EMBEDDINGS, network.embeddings), (_LAYERS, flat):
        np.save(folder / file, (np.rint(weights / WEIGHT_STEP) * WEIGHT_STEP).astype(_HALF))
    stored.write(folder / _FACTORS, {"sizes": network.sizes._asdict(), "factors": names}, _VERSION)


def load(folder: Path) -> tuple[dict[str, int], Network]:
    """Return a model's factor rows and its network, whose embeddings are mapped and not read."""
    with stored.reading(folder / _FACTORS, _VERSION) as index:
        version = index["version"]
        sizes = _SIZES_OF_VERSION_1 if version == 1 else Sizes(**index["sizes"])
        embeddings = np.asarray(np.lib.format.open_memmap(folder / _EMBEDDINGS, "r"))
        flat = np.asarray(np.lib.format.open_memmap(folder / _LAYERS, "r"))
        shapes = sizes.layers()
        ends = np.cumsum([rows * columns for rows, columns in shapes.values()])
        expected = (RESERVED_ROWS + len(index["factors"]), sizes.word), (ends[-1],), _HALF, _HALF
        if (embeddings.shape, flat.shape, embeddings.dtype, flat.dtype) != expected:
            raise ValueError("its arrays do not match its factors")
        if not np.isfinite(flat).all():
            raise ValueError("its weights are not all numbers")
        pieces = zip(shapes.items(), np.split(flat.astype(np.float32), ends[:-1]), strict=True)
        layers = {name: piece.reshape(shape) for (name, shape), piece in pieces}
        if version == 1:
            layers |= _roles_apart(layers, sizes)
        return factor_rows(index["factors"]), Network(sizes, embeddings, layers)


def _roles_apart(layers: dict[str, Floats], sizes: Sizes) -> dict[str, Floats]:
    """Format 1 has one layer for the six roles, of which the first and third are a dependent's."""
    rows = sizes.word + 1
    roles = np.append(layers["dependent"], layers["head"]).reshape(rows, -1, sizes.pair)
    columns = {"dependent": [0, 2], "head": [1, 3, 4, 5]}
    return {name: roles[:, own].reshape(rows, -1) for name, own in columns.items()}
