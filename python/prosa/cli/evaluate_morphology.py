"""`prosa evaluate morphology`: inflection against a treebank or a dictionary."""

import argparse
from pathlib import Path

from prosa.cli.numbers import whole_number
from prosa.lab.evaluation import morphology
from prosa.lab.evaluation.tables import report


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add(
        "path",
        type=Path,
        metavar="PATH",
        help="a treebank, a folder that holds test.conllu, or a dictionary or a folder of them",
    )
    add(
        "--training",
        nargs="+",
        type=Path,
        metavar="CORPUS",
        help="the text that tells a dictionary's seen lemmas from its unseen ones "
        "(default: the model's counts, which omit the rarest words)",
    )
    add(
        "--sample",
        type=whole_number(0),
        default=10_000,
        metavar="N",
        help="score at most N unseen lemmas; 0 scores all (default: 10000)",
    )
    add("--model", metavar="DIR", help="a model from `prosa train`")
    add(
        "--errors", type=whole_number(0), default=0, metavar="N", help="list the N commonest errors"
    )
    add("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    """Print the tables."""
    path = arguments.path
    if (path / "test.conllu").is_file():
        path /= "test.conllu"
    if ".conllu" in path.suffixes:
        scores = morphology.on_treebank(path, arguments.model)
    else:
        scores = morphology.on_dictionary(
            path, arguments.model, arguments.training, arguments.sample
        )
    print(report(morphology.tables(scores, arguments.errors), arguments.json))
    return 0
