"""`prosa format`: a message, for some values or for each row of a table."""

import argparse
import html
import os
import re
import sys
from typing import Any

from prosa import files
from prosa.cli import format_report, format_word, table_options
from prosa.cli.numbers import whole_number
from prosa.errors import ProsaError
from prosa.messages import Message
from prosa.messages.notation import Path
from prosa.messages.slots import Record
from prosa.realiser import Realiser
from prosa.realiser.options import MAX_JOBS
from prosa.tables import Table

_FILE_NAME = re.compile(r"[^^\s]*\w\.[a-z][a-z0-9]{1,5}")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("template", metavar="TEMPLATE", help="the template, or a file: text, Jinja or Word")
    add("values", metavar="NAME=VALUE", nargs="*", help="a value; repeat a name for a list")
    shown = parser.add_mutually_exclusive_group().add_argument
    shown("--marked", action="store_true", help="print the template with its links as marks")
    shown("--preview", action="store_true", help="print it with samples of each gender and number")
    add("--seed", help="vary the choices from message to message")
    add("--no-guess-gender", action="store_true", help="never take a gender from a name")
    add("--html", action="store_true", help="escape the values for HTML")
    add("--model", metavar="DIR", help="a model from `prosa train`, in place of the default")
    add("--grammar", metavar="FILE", action="append", help="your own Prolog rules; may repeat")
    add("--lexicon", metavar="FILE", action="append", help="your own words; may repeat")
    add("--jobs", metavar="N", type=whole_number(1, MAX_JOBS), default=1, help="processes (1)")
    table_options.add_options(parser)
    _allow_values_after_options(parser)


def _allow_values_after_options(parser: Any) -> None:
    """Before Python 3.12, argparse ends a list of positional arguments at the first option."""
    parse = parser.parse_known_args

    def parse_known_args(*given: Any) -> tuple[argparse.Namespace, list[str]]:
        arguments, rest = parse(*given)
        arguments.values += [word for word in rest if not word.startswith("-")]
        return arguments, [word for word in rest if word.startswith("-")]

    parser.parse_known_args = parse_known_args


def run(arguments: argparse.Namespace) -> int:
    is_word = format_word.is_word(arguments.template)
    table_options.check_usage(arguments, output_needs_data=not is_word)
    if arguments.data and (arguments.marked or arguments.preview):
        arguments.refuse_usage("--marked and --preview show the template itself; leave out --data")
    values = _values(arguments)
    realiser = Realiser(model=arguments.model, grammar=arguments.grammar, lexicon=arguments.lexicon)
    if is_word:
        return format_word.run(realiser, values.named, arguments)
    template, file = template_of(arguments.template)
    if file and format_report.is_jinja(file, template):
        return format_report.run(file, realiser, dict(values.named), arguments)
    try:
        message = Message(
            template,
            realiser,
            escape=html.escape if arguments.html else None,
            guess_gender=not arguments.no_guess_gender,
            seed=arguments.seed,
        )
    except ProsaError as error:
        if file and not error.file:
            raise error.replace(file=file, line=error.line or 1) from None
        raise
    if arguments.data:
        return _fill_table(message, values, arguments)
    if arguments.marked or arguments.preview:
        between = "\n\n" if "\n" in template else "\n"
        print(message.marked if arguments.marked else between.join(message.preview(**values.named)))
        for doubt in message.doubts:
            print(f"{file or 'template'}:{doubt.line}: {doubt}", file=sys.stderr)
    elif arguments.numbers:
        print(*message.format_many([values.named], numbers=arguments.numbers))
    else:
        print(message.format(*values.positional, **values.named))
    return 0


def template_of(argument: str) -> tuple[str, str | None]:
    """A template may open with @, as in `@{user} curtiu`. A mistyped file's name is no template."""
    exists = os.path.isfile(argument)  # noqa: PTH113 (Path.is_file raises on a long sentence)
    named = (
        argument[:1] == "@" or _FILE_NAME.fullmatch(argument) or format_report.is_jinja(argument)
    )
    if "{" in argument or not (exists or named):
        return argument, None
    file = argument.removeprefix("@")
    return files.read_text(file).removesuffix("\n").removesuffix("\r"), file


def _values(arguments: argparse.Namespace) -> Record:
    given: dict[str, list[str]] = {}
    for argument in arguments.values:
        name, equals, value = argument.partition("=")
        if not (name and equals):
            hint = "; put --data before a table" if _FILE_NAME.fullmatch(argument) else ""
            arguments.refuse_usage(f"write a value as NAME=VALUE, not {argument!r}{hint}")
        given.setdefault(name, []).append(value)
    values = Record()
    for name, members in given.items():
        values.put(Path.read(name), members if members[1:] else members[0])
    return values


def _fill_table(message: Message, values: Record, arguments: argparse.Namespace) -> int:
    columns = [str(Path.read(name).root) for name in message.fields]
    table = Table(arguments.data, columns, **table_options.settings(arguments))
    texts = message.format_many(table, "return", values=values.named, jobs=arguments.jobs)
    return table_options.deliver(arguments, table, texts)
