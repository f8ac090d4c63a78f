"""`prosa format` on a Jinja file."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from prosa import files
from prosa.cli import table_options
from prosa.errors import ProsaError, needing
from prosa.realiser import Realiser
from prosa.tables import Row, Table

_SUFFIXES = {".j2", ".jinja", ".jinja2"}


def is_jinja(file: str, template: str = "") -> bool:
    return Path(file).suffix.lower() in _SUFFIXES or bool(re.search(r"\{%[-+]?\s*\w", template))


def run(
    file: str, realiser: Realiser, values: dict[str, object], arguments: argparse.Namespace
) -> int:
    """A template that names `rows` is filled once, and any other once for each row."""
    if arguments.marked or arguments.preview or arguments.jobs > 1:
        arguments.refuse_usage("--marked, --preview and --jobs are for one message, not for Jinja")
    if file == "-":
        arguments.refuse_usage("a Jinja template needs a file, not standard input")
    with needing("a Jinja template", "jinja", "jinja2"):
        from prosa.jinja_files import ROWS, Report
    report = Report(file, realiser, arguments.html, not arguments.no_guess_gender, arguments.seed)
    if not arguments.data:
        if report.takes_rows and ROWS not in values:
            raise ProsaError(f"it uses {ROWS}, the rows of a table; name one with --data", file)
        print(report.text(values))
        return 0
    table = Table(arguments.data, report.names, **table_options.settings(arguments))
    if not report.takes_rows:

        def texts() -> Iterator[str | ProsaError]:
            for row, record in report.records(table):
                try:
                    yield record if isinstance(record, ProsaError) else report.text(record | values)
                except ProsaError as error:
                    yield ProsaError(str(error), row.file, row.line)

        return table_options.deliver(arguments, table, texts())
    records = [record for _, record in report.records(table)]
    if faults := [record for record in records if isinstance(record, ProsaError)]:
        print(*faults, sep="\n", file=sys.stderr)
        return 1
    text = report.text({ROWS: records, **values})
    if not arguments.output:
        print(text)
    else:
        files.write_text(table_options.file_names(arguments).of(Row(values, 1)), f"{text}\n")
    return 0
