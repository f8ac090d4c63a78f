"""`prosa evaluate descriptions`: score each system's wording against people's."""

import argparse
import sys

from prosa.cli.evaluate_selection import add_corpus_options, read_trials
from prosa.lab.evaluation import descriptions
from prosa.lab.evaluation.tables import report
from prosa.realiser import Realiser

_BIGRAM = "2W"


def configure(parser: argparse.ArgumentParser) -> None:
    add_corpus_options(parser)
    parser.add_argument("--model", metavar="DIR", help="compare each language model of this model")


def run(args: argparse.Namespace) -> int:
    trials, realiser = read_trials(args), Realiser(model=args.model)
    if _BIGRAM not in realiser.model.language_models:
        remedy = realiser.model.how_to_train(_BIGRAM)
        print(f"prosa: the model lacks the paper's bigram, {_BIGRAM}; {remedy}", file=sys.stderr)
    print(report(descriptions.evaluate(trials, realiser, args.folds), args.json))
    return 0
