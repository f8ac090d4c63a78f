"""`prosa format` on a Word document."""

import argparse
import sys
from pathlib import Path
from typing import Any

from prosa.cli import table_options
from prosa.realiser import Realiser


def is_word(argument: str) -> bool:
    is_file = " " not in argument or (len(argument) < 255 and Path(argument).is_file())
    return is_file and "{" not in argument and argument.lower().endswith((".docx", ".doc", ".odt"))


def run(realiser: Realiser, values: dict[str, Any], arguments: argparse.Namespace) -> int:
    from prosa.word import WordTemplate

    if arguments.marked or arguments.html or arguments.jobs > 1:
        arguments.refuse_usage("--marked, --html and --jobs are for text, not for a Word document")
    if arguments.preview == bool(arguments.output):
        arguments.refuse_usage("a Word document needs either --output FILE.docx or --preview")
    file, guesses = arguments.template.removeprefix("@"), not arguments.no_guess_gender
    template = WordTemplate(file, realiser, guess_gender=guesses, seed=arguments.seed)
    if arguments.preview:
        seen: set[str] = set()
        for text in template.preview(**values):  # Of each later sample, only what is new.
            print(*(line for line in text.split("\n") if line not in seen), "", sep="\n")
            seen.update(text.split("\n"))
        sys.stderr.writelines(f"{file}: {doubt}\n" for doubt in template.doubts)
        return 0
    rows, settings = arguments.data or [{}], table_options.settings(arguments)
    errors = template.save_many(
        rows, arguments.output, "return", values, sys.stderr.isatty(), **settings
    )
    sys.stderr.writelines(f"{error}\n" for error in errors)
    return int(bool(errors))
