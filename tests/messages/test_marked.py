import json
from pathlib import Path

import pytest

import prosa


def cases():
    template = None
    for line in Path(__file__).with_name("marked.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("  "):
            values, end = json.JSONDecoder().raw_decode(line, 2)
            yield template, values, line[end + 1 :]
        elif line and not line.startswith("#"):
            template = line


@pytest.mark.parametrize(("template", "values", "expected"), list(cases()))
def test_a_marked_template(template, values, expected):
    assert prosa.format(template + "^[]()", **values) == expected


def test_a_choice_between_nouns_takes_its_words_with_it():
    name = "lucro|receitas"
    message = prosa.Message(f"^[O]({name}) ^[{name}] ^[foi alto]({name}).^[]()")
    texts = {message.format(seed=seed) for seed in range(40)}
    assert texts == {"O lucro foi alto.", "As receitas foram altas."}


@pytest.mark.parametrize("mark", ["^[12](x)", "^[{v:money}](x)", "^[{x}](x)", "^[](x)"])
def test_a_mark_that_could_change_nothing_is_refused(mark):
    with pytest.raises(prosa.ProsaError, match="nothing in this mark can agree with x") as caught:
        prosa.Message("Veja {x}: " + mark)
    assert caught.value.column == 11


def test_a_term_follows_its_party_through_a_long_contract():
    clause = (
        "^[O LOCATÁRIO fica obrigado](b) a pagar ^[ao LOCADOR](a) o aluguel, na forma da lei.\n"
    )
    text = prosa.format("{a} e {b}.\n" + clause * 500 + "^[]()", a="Eva", b=["Ana", "Lia"])
    expected = "As LOCATÁRIAS ficam obrigadas a pagar à LOCADORA o aluguel, na forma da lei."
    assert text.splitlines()[1:] == [expected] * 500
