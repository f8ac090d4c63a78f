"""JSON and JSON Lines as a stream of values, each with its line, and with exact numbers."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from prosa.errors import ProsaError
from prosa.grammar.source import error_at

Found = tuple[int, object]
"""A line number, and the value that starts there or the ProsaError that stands for it."""

_NOT_SPACE = re.compile(r"\S|\Z")
_TOKEN = re.compile(r'"(?P<text>(?:[^"\\\n]++|\\.)*+)"(?P<key>\s*+:)?|(?P<plain>[\w.+-]++)|[][{}]')
_NEXT_MEMBER = re.compile(r"\s*+(?:,?\s*+\{|\]?\s*+\Z)")
_CAUSES = {
    "Expecting ',' delimiter": "a comma is missing",
    "Expecting ':' delimiter": "a colon is missing",
    "Expecting property name enclosed in double quotes": "a key must be between double quotes",
    "Expecting value": "a value is missing; text goes between double quotes",
    "Unterminated string starting at": "a quote is not closed",
    "Invalid control character at": "a quote is not closed, or its text holds a tab",
}


class Member(NamedTuple):
    """A value or the ProsaError that stands for it, with its place and its text."""

    line: int
    column: int
    text: str
    value: object


def members(text: str, file: str | None, line: int = 1) -> Iterator[Member]:
    """The values of a JSON text that starts at a line; an outermost array gives its members."""
    column, counted = 1, 0
    for start, end, value in _Scanner(text).members():
        breaks = text.count("\n", counted, start)
        column = start - text.rfind("\n", counted, start) if breaks else column + start - counted
        line, counted = line + breaks, start
        if isinstance(value, ProsaError):
            value = value.within(file, line, column)
        yield Member(line, column, text[start:end], value)


def values(text: str, file: str | None, first_line: int = 1) -> Iterator[Found]:
    """The same, each with its line alone."""
    return ((member.line, member.value) for member in members(text, file, first_line))


def located(error: ProsaError, text: str) -> ProsaError:
    """Place an error in the JSON text that caused it, by the keys and the values that it names."""
    keys, written = vars(error).get("keys", []), vars(error).get("values", [])
    tokens = [(token, _plain(token)) for token in _TOKEN.finditer(text)]
    found, above, key = [], [], ""
    for at, (token, plain) in enumerate(tokens):
        if token[0] in "{[":
            above.append(key)
        elif token[0] in "}]":
            key = above.pop()
        else:
            key = plain if token["key"] else key
            is_word = plain == error.word
            if is_word or (token["key"] and [key] == keys[-1:]):
                stray = len({*above[1:], key} ^ {*keys})
                shared = sum(near in written for _, near in tokens[at + 1 : at + 9])
                is_first = at + 1 < len(tokens) and tokens[at + 1][1] in written
                found.append((not is_word, stray, not is_first, -shared, token.start()))
    place = error_at("", text, min(found)[-1] if found else 0)
    return error.replace(line=place.line, column=place.column if found else None)


def _plain(token: re.Match[str]) -> str:
    return token[0] if token["text"] is None else str(json.loads(f'"{token["text"]}"'))


def line_values(lines: Iterable[str], file: str | None) -> Iterator[Found]:
    """The values of JSON Lines. A bad line does not stop the others."""
    for number, line in enumerate(lines, 1):
        yield from values(line.rstrip(), file, number)


class _Scanner:
    """Decodes one member at a time, so that each has a position and only one is in memory."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0
        self.repeated_key: str | None = None
        self.decoder = json.JSONDecoder(
            parse_float=Decimal, parse_constant=Decimal, object_pairs_hook=self.record
        )

    def members(self) -> Iterator[tuple[int, int, object]]:
        """Yield the start, the end and the value of each. A broken one is passed over."""
        while self.peek():
            if not self.take("["):
                yield self.member(is_listed=False)
                continue
            while not self.take("]"):
                yield self.member(is_listed=True)
                if not self.peek():
                    return

    def member(self, is_listed: bool) -> tuple[int, int, object]:
        start, self.repeated_key = self.position, None
        try:
            value, self.position = self.decoder.raw_decode(self.text, start)
            end = self.position
            if is_listed and self.peek() != "]":
                comma = self.position
                if not self.take(","):
                    return self.broken(start, "Expecting ',' delimiter", comma)
                if self.peek() in ("]", ""):
                    return self.broken(start, "Expecting value", self.position)
        except json.JSONDecodeError as error:
            return self.broken(start, error.msg, error.pos)
        except RecursionError:
            return self.broken(start, "it is nested too deeply", start)
        except (ValueError, ArithmeticError):
            return self.broken(start, "it has a number that is too large", start)
        if self.repeated_key is not None:
            value = ProsaError(f"the key {self.repeated_key!r} stands twice in an object; keep one")
        return start, end, value

    def broken(self, start: int, cause: str, at: int) -> tuple[int, int, ProsaError]:
        """Go on after the member's closing bracket, or else say that the rest is lost."""
        mark = self.text[at : at + 1]
        if cause.startswith("Expecting") and mark in "]}":
            is_after_comma = mark and self.text[start:at].rstrip().endswith(",")
            cause = (
                "there is a comma too many" if is_after_comma else "a bracket or a value is missing"
            )
        elif cause.startswith("Expecting property") and mark == "{":
            cause = "a } or a key is missing before this {"
        cause = _CAUSES.get(cause) or cause[0].lower() + cause[1:]
        end = self.closing(start)
        if end and _NEXT_MEMBER.match(self.text, end):
            self.position = end
            self.take(",")
        else:
            self.position = len(self.text)
            cause += "; reading stopped here" if "{" in self.text[at:] else ""
        return (
            start,
            start,
            error_at(f"cannot read this JSON: {cause}", self.text[start:at], at - start),
        )

    def closing(self, start: int) -> int | None:
        """The end of the value at `start`, by its brackets alone."""
        closers = []
        for token in _TOKEN.finditer(self.text, start):
            if token[0] in "{[":
                closers.append("}" if token[0] == "{" else "]")
            elif token[0] in "}]" and (not closers or closers.pop() != token[0]):
                return None
            if not closers:
                return token.end()
        return None

    def record(self, pairs: list[tuple[str, object]]) -> dict[str, object]:
        """Note a repeated key, of which `json` would silently keep the last value."""
        found = dict(pairs)
        if len(found) < len(pairs):
            [(self.repeated_key, _)] = Counter(key for key, _ in pairs).most_common(1)
        return found

    def peek(self) -> str:
        match = _NOT_SPACE.search(self.text, self.position)
        assert match
        self.position = match.start()
        return match[0]

    def take(self, mark: str) -> bool:
        if self.peek() != mark:
            return False
        self.position += 1
        return True
