"""`prosa corpus convert`: CoNLL-U to clauses or factored text."""

import argparse
import sys
from collections import Counter

from prosa.lab.conversion import clause_text
from prosa.lab.corpus.factored import factored_text
from prosa.lab.corpus.nodes import Unsupported
from prosa.lab.corpus.reading import corpus_files, stream
from prosa.lab.corpus.writing import new_file


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="CONLLU", help="a file or a folder; `-` is standard input")
    add("--to", choices=["clauses", "factored"], default="clauses", help="default: clauses")
    add("--computed", action="store_true", help="state prepositional phrases by their lemmas too")
    add("--ordered", action="store_true", help="state the order of every phrase")
    add("--seed", type=int, default=0, help="of the shuffling (default: 0)")
    add("--output", "-o", metavar="FILE", help="write here, not to standard output")


def run(args: argparse.Namespace) -> int:
    converted = 0
    skipped: Counter[str] = Counter()
    first_places: dict[str, str] = {}
    files = corpus_files(args.files)
    with new_file(args.output) as output:
        for path, sentence in ((file, s) for file in files for s in stream(file).sentences()):
            try:
                if args.to == "factored":
                    output.write(factored_text(sentence))
                else:
                    output.write(clause_text(sentence, args.computed, args.seed, args.ordered))
                converted += 1
            except Unsupported as reason:
                skipped[str(reason)] += 1
                first_places.setdefault(str(reason), f"{path}:{sentence.line}")
    print(f"{converted:,} converted, {skipped.total():,} skipped", file=sys.stderr)
    for cause, count in skipped.most_common():
        print(f"{count:7,} for {cause}, first at {first_places[cause]}", file=sys.stderr)
    return 0
