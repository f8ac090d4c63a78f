"""`prosa check` on templates and catalogues."""

import argparse
from collections import Counter

from prosa.checking import messages as embedded
from prosa.errors import ProsaError
from prosa.hosts.filling import Messages


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("templates and catalogues").add_argument
    add("--write-marks", action="store_true", help="write each message's links into its file")
    add("--strict", action="store_true", help="fail on doubts too")
    add("--engine", choices=embedded.ENGINES, help="whose templates (Django's have {%% load %%})")


def check(file: str, messages: Messages, arguments: argparse.Namespace) -> Counter[str]:
    """Print what is found in a file, and return how much of each kind."""
    review = embedded.review(file, messages, arguments.engine)
    marked = 0
    if arguments.write_marks:
        review.doubts += review.unmarkable
        try:
            review.write_marks()
            marked = review.markable
        except ProsaError as error:
            review.faults.append(error)
    doubts = [each.replace(message=f"doubt: {each.message}") for each in review.doubts]
    for note in sorted([*review.faults, *doubts], key=lambda note: note.line or 0):
        print(note)
    return Counter(
        fault=len(review.faults), message=review.messages, doubt=len(doubts), marked=marked
    )
