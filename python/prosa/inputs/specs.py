"""Whatever a realiser is given, as requests."""

import functools
from collections.abc import Callable, Iterable

from prosa.errors import ProsaError
from prosa.grammar import engine
from prosa.inputs import clauses
from prosa.inputs.request import Definition, Request


def requests(spec: object) -> Iterable[Request]:
    """Requests for clause text, a JSON-like dict, a typed object, or what a template filled.

    A fault in the spec is its request's `error`, and is not raised.
    """
    if isinstance(spec, str):
        return clauses.read(spec)
    if isinstance(spec, Filled):
        return spec
    return [spec if isinstance(spec, Request) else request(spec)]


class Filled(tuple[Request, ...]):
    """A template's sentences with the values of one row."""

    __slots__ = ()


def request(spec: object, file: str | None = None, line: int | None = None) -> Request:
    """The request for one JSON value or typed object."""
    try:
        clause, definitions = _writer()(spec)
    except ProsaError as error:
        return Request("", file, line, error=error.replace(file=file, line=line))
    if not definitions:
        return Request(clause, file, line)
    return Request(clause, file, line, tuple([Definition(text, line or 1) for text in definitions]))


@functools.cache
def _writer() -> Callable[[object], tuple[str, list[str]]]:
    """Making the typed objects' classes takes time, which clause text need not wait for."""
    with engine.lock:  # A child that is forked meanwhile would wait for this import for ever.
        from prosa.inputs.writer import write_statement

    return write_statement
