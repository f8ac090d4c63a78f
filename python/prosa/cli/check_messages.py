"""`prosa check` on templates, catalogues and programs."""

import argparse
from collections import Counter
from collections.abc import Sequence

from prosa.checking import sites, snapshots
from prosa.checking.messages import Review
from prosa.errors import ProsaError
from prosa.hosts.filling import Messages

_LABELS = {"fault": "", "doubt": "doubt: ", "need": "needs Prosa: "}


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("messages").add_argument
    add("--write-marks", action="store_true", help="write each message's links into its file")
    add("--snapshot", metavar="FILE", help="compare the previews with this file's")
    add("--strict", action="store_true", help="fail on doubts too")
    add("--engine", choices=sites.ENGINES, help="whose templates (Django's have {%% load %%})")


def check(files: Sequence[str], messages: Messages, arguments: argparse.Namespace) -> Counter[str]:
    """Print what is found in some files, and return how much of each kind."""
    tally, previews = Counter[str](), {}
    for file in files:
        review = Review(file, messages, arguments.engine)
        marked = review.write_marks() if arguments.write_marks else 0
        for (kind, _), note in sorted(review.notes.items(), key=lambda each: each[1].line or 0):
            print(note.replace(message=_LABELS[kind] + note.message))
            tally[kind] += 1
        tally.update(message=review.count, marked=marked)
        if arguments.snapshot:
            previews[file] = (
                Review(file, messages, arguments.engine) if marked else review
            ).previews()
    if arguments.snapshot:
        try:
            diff = snapshots.changes(arguments.snapshot, previews, arguments.update)
            tally["snapshot"] = bool(diff)
            if diff and not arguments.update:
                print(diff)
        except ProsaError as error:
            print(error)
            tally["fault"] += 1
    return tally
