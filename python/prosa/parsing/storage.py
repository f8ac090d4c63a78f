"""A parser's folder: its vocabulary as JSON, and its weights as arrays."""

import json
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from prosa.caching import cached_property
from prosa.errors import ProsaError
from prosa.files import write_text
from prosa.parsing.layers import Array, Ints, Weights
from prosa.parsing.words import key, traits

VERSION = 2
"""Version 1 has the same arrays, but for those of roles and links."""
SCALE = 32
"""Word vectors are stored as bytes, multiplied by this."""


@dataclass
class Vocabulary:
    """`names` lists the `traits`, the `words` that have a row of `vectors`, and the labels."""

    names: dict[str, list[str]]
    vectors: Array

    @cached_property
    def ids(self) -> dict[str, dict[str, int]]:
        return {kind: {x: n for n, x in enumerate(names)} for kind, names in self.names.items()}

    def encode(self, form: str, treebank: int = 0) -> tuple[list[int], int]:
        """A word's traits, to be read by one treebank's conventions, and its row of `vectors`."""
        known = self.ids["traits"]
        ids = [known.get(trait, 0) for trait in (*traits(form), f"t {treebank}")]
        return ids, self.ids["words"].get(key(form), -1)

    def vectors_at(self, rows: Ints) -> Array:
        """A word with no row gets zeros."""
        vectors: Array = self.vectors[rows] * ((rows >= 0)[..., None] / np.float32(SCALE))
        return vectors.astype(np.float32)


def write(folder: Path, vocabulary: Vocabulary, weights: Weights) -> None:
    folder.mkdir(exist_ok=True)
    content = json.dumps({"version": VERSION, **vocabulary.names}, ensure_ascii=False)
    write_text(folder / "vocabulary.json", content + "\n")
    halved = {name: array.astype(np.float16) for name, array in weights.items()}
    np.savez(folder / "weights.npz", allow_pickle=False, vectors=vocabulary.vectors, **halved)


def read(folder: Path) -> tuple[Vocabulary, Weights]:
    try:
        names = json.loads((folder / "vocabulary.json").read_bytes())
        if (version := names.pop("version")) > VERSION:
            cause = f"the parser has format {version}, and this Prosa reads up to {VERSION}"
            raise ProsaError(f"{cause}; upgrade Prosa, or train the model again", str(folder))
        with (folder / "weights.npz").open("rb") as file:
            arrays = dict(np.load(file))
        vocabulary, table = Vocabulary(names, arrays.pop("vectors")), arrays.pop("traits")
    except (OSError, ValueError, KeyError, TypeError, AttributeError, EOFError, BadZipFile):
        cause = "the parser is damaged; restore it, or train the model again"
        raise ProsaError(cause, str(folder)) from None
    return vocabulary, {"traits": table} | {n: a.astype(np.float32) for n, a in arrays.items()}
