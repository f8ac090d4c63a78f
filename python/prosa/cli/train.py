"""`prosa train`: a whole model from text and treebanks."""

import argparse
import sys
from functools import partial

from prosa.cli.numbers import whole_number
from prosa.lab.training import Settings, add_parser, train
from prosa.lm import PRESETS


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("corpora", nargs="+", metavar="CORPUS", help="raw text or CoNLL-U: a file or a folder")
    add("--output", "-o", required=True, metavar="DIR", help="the folder for the model")
    add("--mix", action="store_true", help="add to the default model, instead of standing alone")
    add(
        "--presets",
        "--preset",
        type=_presets,
        default=[],
        metavar="NAMES",
        help="language models, between commas, or `all`; `ranked` uses the first (default: 2WLP)",
    )
    add(
        "--exclude",
        action="extend",
        nargs="+",
        default=[],
        metavar="FILE",
        help="leave out the sentences of these test sets: CoNLL-U, or a sentence a line",
    )
    add("--language", metavar="CODE", help="pt or another language (default: detected)")
    add("--no-tagger", action="store_true", help="leave raw text unparsed, for a word model")
    add("--no-ordering", action="store_true", help="leave out the ordering model, the slow part")
    add("--parser", action="store_true", help="train a parser too, on the treebanks")
    add("--only-parser", action="store_true", help="train just that, into the model in DIR")
    add(
        "--examples",
        action="extend",
        nargs="+",
        default=[],
        metavar="FILE",
        help="labelled templates for the parser; with --mix, it starts from the default one",
    )
    add(
        "--min-count",
        type=whole_number(1),
        default=1,
        metavar="N",
        help="treat rarer words as unknown",
    )
    add(
        "--max-size",
        type=whole_number(1),
        metavar="MB",
        help="prune each language model to this size",
    )


def run(args: argparse.Namespace) -> int:
    settings = Settings(
        presets=args.presets,
        language=args.language and args.language.lower().replace("_", "-").partition("-")[0],
        mix=args.mix,
        tagging=not args.no_tagger,
        ordering=not args.no_ordering,
        min_count=args.min_count,
        max_bytes=args.max_size and args.max_size * 1_000_000,
        parser=args.parser or bool(args.examples),
        examples=args.examples,
    )
    report = partial(print, file=sys.stderr)
    if args.only_parser:
        add_parser(args.corpora, args.output, settings, args.exclude, report)
        report(f"Wrote parser to {args.output}")
        return 0
    manifest = train(args.corpora, args.output, settings, args.exclude, report).manifest
    for corpus in manifest.corpora:
        line = "Read {name} ({kind}): {sentences:,} sentences, {words:,} words"
        report((line + "; {excluded:,} more excluded" * bool(args.exclude)).format_map(corpus))
    report(f"Wrote {', '.join(manifest.language_models + manifest.parts)} to {args.output}")
    return 0


def _presets(text: str) -> list[str]:
    if text == "all":
        return sorted(PRESETS, key=lambda name: name != "2WLP")
    return text.replace(",", " ").split()
