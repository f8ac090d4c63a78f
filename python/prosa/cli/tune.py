"""`prosa tune`: set the weights of `ranked` from development data."""

import argparse
from pathlib import Path

from prosa.errors import ProsaError
from prosa.lab.evaluation import trees, tuning
from prosa.lab.evaluation.headlines import read_headlines
from prosa.lab.evaluation.tables import Table, report
from prosa.model import Model
from prosa.ranking.weights import Source, read_weights, write_weights


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("model", metavar="DIR", help="a model from `prosa train`; its weights are replaced")
    add("--clauses", metavar="FILE", help="clauses, each after a line `%%> reference`")
    add(
        "--trees",
        type=Path,
        nargs="+",
        metavar="FILE",
        help="CoNLL-U files, as `prosa evaluate trees` takes them",
    )
    add("--json", action="store_true", help="print JSON")
    parser.set_defaults(usage_error=parser.error)


def run(arguments: argparse.Namespace) -> int:
    """Store the weights, and print them with the grids that they came from."""
    if not (arguments.clauses or arguments.trees):
        arguments.usage_error("give development data with --clauses, --trees or both")
    model = Model.open(arguments.model)
    folder = model.ordering
    if folder is None or "ordering" not in model.manifest.parts:
        cause = "the model has no ordering model of its own to weigh; train it on a treebank"
        raise ProsaError(cause, arguments.model)
    if folders := [path for path in arguments.trees or () if path.is_dir()]:
        raise ProsaError("this is a folder; name its development file", str(folders[0]))
    benchmarks = [trees.load(path) for path in arguments.trees or ()]
    tuned: dict[Source, tuning.Tuned] = {}
    if arguments.clauses:
        tuned["clauses"] = tuning.tune_clauses(read_headlines(arguments.clauses), model)
    if benchmarks:
        tuned["trees"] = tuning.tune_trees(benchmarks, model)
    weights = read_weights(folder) | {source: each.weights for source, each in tuned.items()}
    write_weights(folder, weights)
    rows: list[dict[str, object]] = [{"input": key, **named} for key, named in weights.items()]
    tables = [*(each.table for each in tuned.values()), Table("weights", "Weights", rows, 2)]
    print(report(tables, arguments.json))
    return 0
