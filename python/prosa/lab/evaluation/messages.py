"""Templates without marks, filled with other values, against the sentences that they must give."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, NamedTuple, cast

from prosa.errors import ProsaError
from prosa.files import read_lines
from prosa.json_text import line_values
from prosa.lab.evaluation.tables import Table
from prosa.messages import Message
from prosa.realiser import Realiser

REFUSED = "REFUSED"


class Result(NamedTuple):
    line: int
    template: str
    expected: str
    """The accepted text that came out, or else the first."""
    output: str
    doubted: bool


def run(path: Path, realiser: Realiser) -> list[Result]:
    results = [_result(line, case, realiser) for line, case in message_cases(path)]
    if not results:
        raise ProsaError("the file has no messages", str(path))
    return results


def tables(results: Sequence[Result], errors: int = 0) -> list[Table]:
    wrong = [result for result in results if result.output != result.expected]
    row = {
        "messages": len(results),
        "exact": 1 - len(wrong) / len(results),
        "wrong": len(wrong),
        "unrelated_change": sum(map(_changes_unrelated_word, wrong)) / len(results),
        "with_a_doubt": sum(result.doubted for result in results) / len(results),
        "wrong_with_a_doubt": sum(r.doubted for r in wrong) / len(wrong) if wrong else None,
    }
    listed = [
        {"line": r.line, "doubt": "yes" * r.doubted, "output": r.output, "expected": r.expected}
        for r in wrong[:errors]
    ]
    found = [Table("messages", "Messages", [row])]
    return [*found, Table("errors", "Errors", listed)] if listed else found


def message_cases(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    for line, case in line_values(read_lines(path), str(path)):
        match case:
            case ProsaError():
                raise case
            case {"template": str(), "values": dict(), "expected": str() | [str(), *_]}:
                yield line, cast(dict[str, Any], case)
            case _:
                cause = 'a line needs "template" (text), "values" (an object) and "expected" (text)'
                raise ProsaError(cause, str(path), line)


def _result(line: int, case: dict[str, Any], realiser: Realiser) -> Result:
    try:
        message = Message(case["template"], realiser)
        output, doubted = message.format_map(case["values"]), bool(message.doubts)
    except ProsaError:
        output, doubted = REFUSED, False
    accepted = [case["expected"]] if isinstance(case["expected"], str) else case["expected"]
    expected = output if output in accepted else accepted[0]
    return Result(line, case["template"], expected, output, doubted)


def _changes_unrelated_word(result: Result) -> bool:
    """Whether a word that the template and the expected text share is not in the output."""
    return bool(_kept(result.expected, result.template) - _kept(result.expected, result.output))


def _kept(text: str, other: str) -> set[int]:
    words, others = (re.findall(r"\w+", side) for side in (text, other))
    blocks = SequenceMatcher(None, words, others, autojunk=False).get_matching_blocks()
    return {block.a + n for block in blocks for n in range(block.size)}
