"""The options that name a table and say how to read it, for every command that takes one."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from prosa.errors import ProsaError
from prosa.inputs.request import Request

if TYPE_CHECKING:
    from prosa.inputs.template import Template
    from prosa.tables import Settings, Table

_NOT_TEXT = (".xlsx", ".xlsm", ".xls", ".ods", ".docx", ".doc", ".odt", ".pptx", ".pdf")


def add_options(parser: argparse.ArgumentParser, output: bool = True) -> None:
    """Add `--data` and the options that `settings` and `write` read."""
    add = parser.add_argument_group("tables").add_argument
    add("--data", metavar="FILE", help="a table, whose rows fill the text: CSV, xlsx, ods or JSON")
    add("--sheet", metavar="NAME", help="the workbook's sheet (the first that has the columns)")
    add("--numbers", choices=("brazilian", "international"), help="1.234,5 or 1,234.5")
    add("--dates", choices=("day-first", "month-first"), help="how to read 3/4/2026")
    add("--empty", metavar="VALUE", action="append", help="a value that means none; may repeat")
    add("--all-rows", action="store_true", help="keep hidden rows, and rows that look like totals")
    if output:
        add("--output", "-o", metavar="FILE", help="write the table with the text as a new column")
        add("--column", metavar="NAME", default="texto", help="the new column's name (texto)")
    parser.set_defaults(refuse_usage=parser.error)


def check_usage(arguments: argparse.Namespace) -> None:
    """Refuse an option that would be ignored."""
    for name in () if arguments.data else ("sheet", "dates", "empty", "all_rows", "output"):
        if getattr(arguments, name, None):
            arguments.refuse_usage(
                f"--{name.replace('_', '-')} is about a table; name one with --data"
            )


def settings(arguments: argparse.Namespace) -> "Settings":
    """Return the keywords of a `Table`."""
    return {
        "numbers": arguments.numbers,
        "dates": arguments.dates,
        "sheet": arguments.sheet,
        "empty": arguments.empty or (),
        "all_rows": arguments.all_rows,
    }


def template_and_table(
    requests: Iterable[Any], arguments: argparse.Namespace
) -> tuple["Template", "Table"]:
    """Return the sentences of some files as a template, and the table that is to fill it."""
    from prosa.inputs.template import Template
    from prosa.tables import Table

    sentences = list(requests)
    if not all(isinstance(request, Request) for request in sentences):
        raise ProsaError("--data fills clauses or JSON, not dependency trees")
    template = Template.from_requests(sentences)
    return template, Table(arguments.data, template.variables, **settings(arguments))


def write(arguments: argparse.Namespace, table: "Table", texts: Iterable[str]) -> None:
    """Write `--output`. `texts` must read the table lazily, and give one text for each row."""
    from prosa.tables.writing import write_table

    write_table(arguments.output, table, texts, arguments.column)


def check_text_output(arguments: argparse.Namespace, template: str) -> None:
    """Refuse to write plain text over its own source, or under a name that promises more."""
    output = Path(arguments.output)
    if any(output.resolve() == Path(each).resolve() for each in (template, arguments.data)):
        raise ProsaError("the report would replace its own source; give --output another name")
    if output.suffix.lower() in _NOT_TEXT:
        cause = f"this template gives plain text, which is no {output.suffix} file"
        raise ProsaError(f"{cause}; end --output with .txt, .md or .html")


def deliver(
    arguments: argparse.Namespace, table: "Table", results: Iterable[str | ProsaError]
) -> int:
    """Print or write a text for each row, and its error on standard error. Return the status."""
    failed = False

    def texts() -> Iterator[str]:
        nonlocal failed
        for result in results:
            if isinstance(result, ProsaError):
                print(result, file=sys.stderr)
                failed = True
            yield result if isinstance(result, str) else ""

    if arguments.output:
        write(arguments, table, texts())
    else:
        for text in texts():
            print(text)
    return int(failed)
