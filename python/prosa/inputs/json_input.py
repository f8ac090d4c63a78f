"""Sentences and paragraphs from JSON and JSON Lines."""

from collections.abc import Iterable, Iterator

from prosa import json_text
from prosa.errors import ProsaError
from prosa.inputs import specs
from prosa.inputs.request import Request


def read(text: str, file: str | None = None, lines: bool = False) -> Iterator[Request]:
    """Yield a request for each value of the text, or for each member of an outermost array."""
    text = text.removeprefix("\ufeff")
    if lines:
        return read_lines(text.split("\n"), file)
    return _requests(json_text.members(text, file), file)


def read_lines(lines: Iterable[str], file: str | None = None) -> Iterator[Request]:
    """Yield a request for each line of JSON Lines, as the lines come."""
    for number, line in enumerate(lines, 1):
        yield from _requests(json_text.members(line.rstrip(), file, number), file)


def _requests(members: Iterable[json_text.Member], file: str | None) -> Iterator[Request]:
    for line, column, text, value in members:
        if isinstance(value, ProsaError):
            yield Request("", file, line, error=value)
            continue
        request = specs.request(value, file, line)
        error = request.error and json_text.located(request.error, text).within(file, line, column)
        yield request._replace(column=column, json=text, error=error)
