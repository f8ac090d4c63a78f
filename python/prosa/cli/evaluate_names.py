"""`prosa evaluate names`: the articles of proper names against a treebank."""

import argparse
from pathlib import Path

from prosa.cli.numbers import whole_number
from prosa.lab.evaluation import names
from prosa.lab.evaluation.tables import report


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("treebank", type=Path, metavar="TREEBANK", help="a CoNLL-U file")
    add("--model", metavar="DIR", help="a model from `prosa train`")
    add(
        "--errors", type=whole_number(0), default=0, metavar="N", help="list the N commonest errors"
    )
    add("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    """Print the tables."""
    tables = names.on_treebank(arguments.treebank, arguments.model, arguments.errors)
    print(report(tables, arguments.json))
    return 0
