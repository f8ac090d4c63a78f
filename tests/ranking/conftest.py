import shutil
from pathlib import Path

import pytest

from prosa import lm
from prosa.model import Model
from prosa.model.manifest import Manifest
from prosa.ranking import PRESETS, tagging
from ranking.toy import sentences


@pytest.fixture(scope="session")
def model(tmp_path_factory) -> Model:
    """Every preset, trained on the toy language, and an ordering model that knows another."""
    folder: Path = tmp_path_factory.mktemp("toy")
    corpus = sentences(120)
    tokens = [[token[1:4] for token in sentence.tokens] for sentence in corpus]
    for preset in PRESETS:
        lm.train(tokens, preset, folder / "lm" / preset, jobs=1)
    shutil.copytree(
        Path(__file__).parents[1] / "released/stored/model/ordering", folder / "ordering"
    )
    tagging.train(corpus, folder / "tags")
    names = sorted(PRESETS, key="2WLP".__ne__)
    Manifest("xx", names, ["ordering", "tags"]).write(folder)
    return Model.open(folder)
