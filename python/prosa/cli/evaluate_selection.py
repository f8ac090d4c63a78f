"""`prosa evaluate selection`: compare the attribute selection algorithms with people."""

import argparse
from pathlib import Path

from prosa.attributes.algorithms import THRESHOLD
from prosa.cli.numbers import whole_number
from prosa.descriptions import selector_file
from prosa.descriptions.domain import Domain
from prosa.descriptions.learning import learn
from prosa.descriptions.scene import Scene
from prosa.lab.evaluation import selection
from prosa.lab.evaluation.tables import report


def configure(parser: argparse.ArgumentParser) -> None:
    add_corpus_options(parser)
    add = parser.add_argument
    add(
        "--seeds",
        type=whole_number(1),
        default=selection.SEEDS,
        metavar="N",
        help="repeat with this many shuffles (default: %(default)s)",
    )
    add("--threshold", type=float, default=THRESHOLD, help="the paper's (default: %(default)s)")
    add("--save", type=Path, metavar="FILE", help="only learn from it all, and write the selector")


def run(args: argparse.Namespace) -> int:
    trials = read_trials(args)
    if args.save:
        selector_file.write(learn([trial.example for trial in trials]), args.save)
    else:
        print(report(selection.evaluate(trials, args.folds, args.seeds, args.threshold), args.json))
    return 0


def add_corpus_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a corpus's folder, or scenes with descriptions")
    add("--domain", help="a shipped domain or a dictionary's path (default: each scene's own)")
    add("--folds", type=whole_number(2), default=selection.FOLDS, help="default: %(default)s")
    add("--json", action="store_true", help="print JSON instead of tables")


def read_trials(args: argparse.Namespace) -> list[selection.Trial]:
    scenes = [scene for path in args.paths for scene in Scene.read(path)]
    return selection.trials_of(scenes, Domain.open(args.domain) if args.domain else None)
