"""Plain templates, from the network's links to the text."""

import json
from pathlib import Path

import pytest

import prosa

CASES = [
    pytest.param(json.loads(line), id=f"{path.stem}:{number}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
]


@pytest.mark.parametrize("case", CASES)
def test_a_case_gives_one_of_its_texts(case):
    expected = case["expected"]
    try:
        text = prosa.format(case["template"], **case["values"])
    except prosa.ProsaError:
        text = "REFUSED"
    assert text in (expected if isinstance(expected, list) else [expected])
