"""Sentences with their expected output: `%> A | B` or `%> REFUSED` on the line above."""

import difflib
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from prosa.errors import ProsaError
from prosa.inputs import clauses
from prosa.inputs.expectations import Expectation, paired
from prosa.inputs.request import Request
from prosa.realiser import Realiser, Result

if TYPE_CHECKING:
    from prosa.trees import TreeRequest

REFUSED = "REFUSED"

_TOKEN = re.compile(r"[\w-]+|\S")


@dataclass(frozen=True)
class Case:
    """A sentence's result beside what was expected of it, or a fault outside any sentence."""

    file: str | None
    line: int | None
    result: Result
    expectation: Expectation | None = None

    @property
    def text(self) -> str:
        return self.result.text

    @property
    def error(self) -> ProsaError | None:
        return self.result.error

    @property
    def expected(self) -> str | None:
        return self.expectation.text if self.expectation else None

    @property
    def outcome(self) -> str:
        """The result as a `%>` line would state it."""
        return self.text or REFUSED

    @property
    def passed(self) -> bool:
        """With no expectation, any text will do."""
        if self.expected is None:
            return self.error is None
        return self.outcome in (self.expected, *self.expected.split(" | "))

    def __str__(self) -> str:
        if self.expected is None:
            return str(self.error or self.text)
        if self.error:
            return f"{self.error}\n  expected: {self.expected}"
        nearest = difflib.get_close_matches(self.text, self.expected.split(" | "), 1, 0)[0]
        lines = [str(ProsaError("the output changed", self.file, self.line))]
        lines += [f"  expected: {self.expected}", f"  got:      {self.text}"]
        if nearest != REFUSED and (marks := _marks(nearest, self.text)):
            lines.append(f"            {marks}")
        return "\n".join(lines)


def run_cases(realiser: Realiser, text: str, file: str | None = None) -> list[Case]:
    """Realise clause text, and return a case for each sentence and for each other fault."""
    requests = list(clauses.read(text, file))
    return cases(text, file, requests, realiser.results(requests))


def cases(
    text: str,
    file: str | None,
    requests: Iterable["Request | TreeRequest"],
    results: Iterable[Result],
) -> list[Case]:
    """Pair the results of a text's requests with its expectations."""
    outcomes = list(zip(requests, results, strict=True))
    lines = [request.line or 0 for request, result in outcomes if result.spoken]
    expectations, strays = paired(text, file, lines)
    remaining = iter(expectations)
    found = []
    for request, result in outcomes:
        if result.spoken:
            found.append(Case(file, request.line, result, next(remaining)))
        elif result.error:
            found.append(Case(file, result.error.line, result))
    return found + [Case(file, error.line, Result(error=error, spoken=False)) for error in strays]


def updated(text: str, found: Iterable[Case]) -> str:
    """Return the text with its expectations set to the present output.

    A refusal is never written, as it is more often a mistake than a wish.
    """
    lines = text.split("\n")
    added: dict[int, list[str]] = {}
    refused = set()
    for case in found:
        if case.error:
            refused.add(case.line)
        elif case.expectation:
            if not case.passed:
                lines[case.expectation.line - 1] = f"%> {case.text}"
        elif case.line and case.line not in refused:  # Later rows would get the wrong %> lines.
            added.setdefault(case.line, []).append(f"%> {case.text}")
    return "\n".join(
        each for number, line in enumerate(lines, 1) for each in (*added.get(number, ()), line)
    )


def _marks(expected: str, text: str) -> str:
    """Carets under the words of `text` that are new or have moved, and where others have gone."""
    old, new = _TOKEN.findall(expected), _TOKEN.findall(text)
    spans = [match.span() for match in _TOKEN.finditer(text)] + [(len(text), len(text))]
    gone = Counter(old) - Counter(new)
    marks = [" "] * (len(text) + 1)
    for change, since, until, first, last in difflib.SequenceMatcher(None, old, new).get_opcodes():
        if change in ("insert", "replace"):
            start, end = spans[first][0], spans[last - 1][1]
            marks[start:end] = "^" * (end - start)
        elif change == "delete" and gone.keys() & old[since:until]:
            marks[spans[first - 1][1] if first else 0] = "^"
    return "".join(marks).rstrip()
