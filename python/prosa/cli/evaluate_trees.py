"""`prosa evaluate trees`: the scores of the Surface Realisation shared tasks."""

import argparse
from pathlib import Path

from prosa.cli.numbers import whole_number
from prosa.files import write_text
from prosa.lab.evaluation import trees
from prosa.lab.evaluation.ablation import development_file
from prosa.lab.evaluation.tables import report
from prosa.model import Model
from prosa.ranking import PRESETS

_MOST_RESAMPLES = 10_000


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add(
        "path",
        type=Path,
        metavar="PATH",
        help="a gold treebank, a shared task's input, or a folder that holds test.conllu",
    )
    add(
        "--references",
        type=Path,
        metavar="FILE",
        help="the sentences, one a line (default: the treebank's own, or else "
        "NAME.tokenised.txt or NAME.txt beside NAME.conllu)",
    )
    add("--running-text", action="store_true", help="score running text, as in 2018")
    add("--no-lin", action="store_true", help="give a gold treebank's trees no lin, as in 2018")
    systems = ["ranked", "rules", "random", *PRESETS]
    add("--system", choices=systems, default="ranked", help="the system (default: ranked)")
    add("--model", metavar="DIR", help="a model from `prosa train`")
    add("--no-ablation", action="store_true", help="leave out the ablation of ranked's scorers")
    add(
        "--dev",
        type=Path,
        metavar="FILE",
        help="trees to retune the ablation on (default: dev.conllu beside PATH)",
    )
    add(
        "--resamples",
        type=whole_number(1, _MOST_RESAMPLES),
        default=1000,
        metavar="N",
        help="(default: 1000)",
    )
    add("--output", type=Path, metavar="FILE", help="also write the system's sentences here")
    add("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    """Print the tables."""
    benchmark = trees.load(
        arguments.path, arguments.references, arguments.running_text, not arguments.no_lin
    )
    ablation, development = arguments.system == "ranked" and not arguments.no_ablation, None
    if ablation and (file := development_file(arguments.path, arguments.dev)):
        same = file == arguments.path
        options = arguments.running_text, not arguments.no_lin
        development = benchmark if same else trees.load(file, None, *options)
    model = Model.open(arguments.model)
    tables, texts = trees.evaluate(
        benchmark, model, arguments.system, ablation, arguments.resamples, development
    )
    print(report(tables, arguments.json))
    if arguments.output:
        write_text(arguments.output, "".join(f"{text}\n" for text in texts))
    return 0
