"""`prosa evaluate headlines`: compare the systems on clauses with references."""

import argparse
import sys
from pathlib import Path

from prosa.lab.evaluation.ablation import development_file
from prosa.lab.evaluation.headlines import SYSTEMS, evaluate, read_headlines
from prosa.lab.evaluation.tables import report
from prosa.model import Model

_ERRORS_SHOWN = 5


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE.pl", help="clauses, each after a line `%%> reference`")
    add("--model", type=Path, metavar="DIR", help="a model from `prosa train`")
    add("--baselines", type=Path, metavar="DIR", help="another model, for the seven presets only")
    add("--system", action="append", choices=SYSTEMS, help="run only this one; may be repeated")
    add(
        "--dev",
        type=Path,
        metavar="FILE",
        help="clauses to retune the ablation on (default: dev.pl beside FILE.pl)",
    )
    add("--json", action="store_true", help="print the tables as JSON")


def run(args: argparse.Namespace) -> int:
    systems = list(dict.fromkeys(args.system or SYSTEMS))
    headlines = read_headlines(args.file)
    file = development_file(Path(args.file), args.dev) if "ranked" in systems else None
    development = read_headlines(str(file)) if file else None
    outcome = evaluate(headlines, systems, args.model, args.baselines, development)
    print(report(outcome.tables, args.json))
    notes = [str(error) for error in outcome.errors[:_ERRORS_SHOWN]]
    if len(outcome.errors) > _ERRORS_SHOWN:
        notes.append(f"{len(outcome.errors):,} refusals in all; `prosa realise` lists them")
    if outcome.missing:
        notes.append(
            f"Left out, as the model lacks them: {', '.join(outcome.missing)}. "
            f"Run `{Model.training_command('all')}`, then add `--baselines DIR`."
        )
    for note in notes:
        print(note, file=sys.stderr)
    return 0
