"""The options that name a table and say how to read it, for every command that takes one."""

import argparse
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from prosa import files
from prosa.errors import ProsaError
from prosa.inputs.request import Request

if TYPE_CHECKING:
    from prosa.inputs.file_names import FileNames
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
        add(
            "--output",
            "-o",
            metavar="FILE",
            help="the table with a new column of text, or a pattern: {nome}.txt",
        )
        add("--column", metavar="NAME", default="texto", help="the new column's name (texto)")
    parser.set_defaults(refuse_usage=parser.error)


def check_usage(arguments: argparse.Namespace, output_needs_data: bool = True) -> None:
    """Refuse an option that would be ignored."""
    for name in (
        ()
        if arguments.data
        else ("sheet", "dates", "empty", "all_rows", *["output"] * output_needs_data)
    ):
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


def file_names(arguments: argparse.Namespace) -> "FileNames":
    """The names of files of plain text, which must not promise more."""
    from prosa.inputs.file_names import FileNames

    if (suffix := Path(arguments.output).suffix.lower()) in _NOT_TEXT:
        cause = f"this template gives plain text, which is no {suffix} file"
        raise ProsaError(f"{cause}; end --output with .txt, .md or .html")
    return FileNames(arguments.output, [arguments.template.removeprefix("@"), arguments.data])


def _saved(
    names: "FileNames", table: "Table", results: Iterable[str | ProsaError]
) -> Iterator[str | ProsaError]:
    """Write each text to its row's own file."""
    from tqdm import tqdm

    rows = (row for row in table.twin() if not row.left_out)
    for text in tqdm(results, unit=" rows", disable=None, delay=1, leave=False):
        row = next(rows)
        try:
            if isinstance(text, str):
                files.write_text(names.of(row), f"{text}\n")
        except ProsaError as error:
            text = error if error.file else error.replace(file=row.file, line=row.line)
        yield text


def deliver(
    arguments: argparse.Namespace, table: "Table", results: Iterable[str | ProsaError]
) -> int:
    """Print or write a text for each row, and its error on standard error. Return the status."""
    failed, is_pattern = False, "{" in (arguments.output or "")
    if is_pattern:
        results = _saved(file_names(arguments), table, results)

    def texts() -> Iterator[str]:
        nonlocal failed
        for result in results:
            if isinstance(result, ProsaError):
                print(result, file=sys.stderr)
                failed = True
            yield result if isinstance(result, str) else ""

    if is_pattern:
        deque(texts(), maxlen=0)
    elif arguments.output:
        write(arguments, table, texts())
    else:
        for text in texts():
            print(text)
    return int(failed)
