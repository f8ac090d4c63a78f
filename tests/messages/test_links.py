import re
from pathlib import Path

import pytest

from prosa.messages import notation
from prosa.messages.marking import marking
from prosa.realiser import Realiser

LINKED = re.compile(r"\[([^\]:]+)(?::([\w+]+))?\]")
LINES = Path(__file__).with_name("links.txt").read_text("utf-8").splitlines()
CASES = [line.replace("\\n", "\n") for line in LINES if line and not line.startswith("#")]


def shown(template, realiser):
    """The template with its inferred links, in the notation of links.txt."""
    first = re.search(r"(?<!{){(\w+)", template)[1]
    for start, end, field, _ in reversed(marking(notation.read(template), realiser).links):
        end += template[start : end + 1] in ("Dr.", "Sr.")
        target = "" if field == first else f":{field}"
        template = f"{template[:start]}[{template[start:end]}{target}]{template[end:]}"
    return template


@pytest.fixture(scope="module")
def realiser():
    return Realiser()


@pytest.mark.parametrize("case", CASES)
def test_links(case, realiser):
    assert shown(LINKED.sub(r"\1", case), realiser) == case


def test_a_plain_template_has_no_doubt(realiser):
    assert not marking(notation.read("Seu {x} foi enviado para a loja."), realiser).doubts


def test_a_word_that_disagrees_as_written_is_not_linked(realiser):
    assert shown("Cansadas, o {x} novas saiu.", realiser) == "Cansadas, [o] {x} novas [saiu]."


def test_a_marked_word_stands_for_its_field(realiser):
    found = marking(notation.read("^[Ele](x) está pronto."), realiser)
    assert [link[:3] for link in found.links] == [(10, 14, "x"), (15, 21, "x")]
