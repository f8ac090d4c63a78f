"""`prosa evaluate messages`: inferred links, against the sentences that they must give."""

import argparse
from pathlib import Path

from prosa.cli.numbers import whole_number
from prosa.lab.evaluation import messages
from prosa.lab.evaluation.tables import report
from prosa.realiser import Realiser


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", type=Path, metavar="FILE", help="JSON Lines, with template, values and expected")
    add("--model", metavar="DIR", help="a model from `prosa train`")
    add("--errors", type=whole_number(0), default=0, metavar="N", help="list N wrong messages")
    add("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    results = messages.run(arguments.path, Realiser(model=arguments.model))
    print(report(messages.tables(results, arguments.errors), arguments.json))
    return 0
