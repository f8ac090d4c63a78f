"""`prosa evaluate coverage`: how much of a treebank the clause language can say."""

import argparse

from prosa import conllu
from prosa.files import write_text
from prosa.lab.evaluation.coverage import attempt, short_sentences, tables
from prosa.lab.evaluation.tables import report
from prosa.realiser import Realiser


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE.conllu", help="a treebank with forms, lemmas and features")
    add("--words", type=int, default=25, metavar="N", help="the longest sentence (default: 25)")
    add("--misses", metavar="FILE", help="write each sentence that is not covered here, and why")
    add("--json", action="store_true", help="print the tables as JSON")


def run(args: argparse.Namespace) -> int:
    realiser = Realiser()
    sentences = short_sentences(conllu.read(args.file), args.words)
    attempts = [attempt(sentence, realiser) for sentence in sentences]
    print(report(tables(attempts), args.json))
    if args.misses:
        missed = [each for each in attempts if each.cause]
        blocks = [f"%> {each.text}\n% {each.cause}: {each.best}\n{each.clause}" for each in missed]
        write_text(args.misses, "\n".join(blocks))
    return 0
