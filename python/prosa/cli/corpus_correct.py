"""`prosa corpus correct`: apply a list of tag corrections to a corpus."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from prosa.lab.corpus.correction import Correction, ambiguities, corrected, read_corrections
from prosa.lab.corpus.reading import Stream, corpus_files, stream
from prosa.lab.corpus.writing import new_file


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files", nargs="+", metavar="CORPUS", help="CoNLL-U or word_TAG text; `-` is standard input"
    )
    add(
        "--corrections",
        required=True,
        metavar="FILE",
        help="lines of words, wrong tags, right tags and optional lemmas, between tabs",
    )
    add("--output", "-o", metavar="FILE", help="write here, not to standard output")


def run(args: argparse.Namespace) -> int:
    corrections = read_corrections(args.corrections)
    corpus = _Corpus(corpus_files(args.files))
    skipped = ambiguities(corrections, corpus)
    safe = [correction for correction in corrections if correction not in skipped]
    applied: Counter[Correction] = Counter()
    with new_file(args.output) as output:
        for source in corpus:
            output.writelines(corrected(source, safe, applied))
    for correction in corrections:
        outcome = f"{applied[correction]:,} corrected"
        if correction in skipped:
            outcome = f"skipped as ambiguous: {skipped[correction]}"
        print(f"{args.corrections}:{correction.line}: {correction}: {outcome}", file=sys.stderr)
    return 0


class _Corpus:
    """Files that can be read twice. A pipe's lines have to wait in memory."""

    def __init__(self, files: list[Path]) -> None:
        self._files = files
        pipes = {path: stream(path) for path in files if not path.is_file()}
        self._pipes = {path: (pipe.format, list(pipe.lines)) for path, pipe in pipes.items()}

    def __iter__(self) -> Iterator[Stream]:
        for path in self._files:
            if path in self._pipes:
                format, lines = self._pipes[path]
                yield Stream(str(path), format, iter(lines))
            else:
                yield stream(path)
