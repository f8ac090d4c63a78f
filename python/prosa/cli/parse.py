"""`prosa parse`: raw text to CoNLL-U."""

import argparse

from prosa.lab.corpus.preparation import Preparer
from prosa.lab.corpus.reading import corpus_files, stream
from prosa.lab.corpus.writing import new_file
from prosa.model.model import PORTUGUESE, Model


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="TEXT", help="a paragraph a line (default: standard input)")
    add("--output", "-o", metavar="FILE", help="write here, not to standard output")
    add("--model", metavar="DIR", help="a model from `prosa train --parser`")


def run(args: argparse.Namespace) -> int:
    model = Model.open(args.model)
    preparer = Preparer(model, model.language == PORTUGUESE, progress=True)
    files = corpus_files(args.files or ["-"])
    with new_file(args.output) as output:
        for path in files:
            output.writelines(map(str, preparer.annotated(stream(path))))
    return 0
