"""What holds of any template and any value."""

import itertools
import re

from hypothesis import given, settings
from hypothesis import strategies as st

import prosa
from prosa import Message, ProsaError
from prosa.messages import compose

CHECK = settings(deadline=None, max_examples=150, derandomize=True)

# Correct sentences, each with the values that it was written for.
WRITTEN = [
    ("Seu {x} foi enviado para {p:place}", {"x": "pedido", "p": "Portugal"}),
    ("As {x} que você pediu já estão disponíveis e podem ser retiradas", {"x": "lentes"}),
    ("Foi encontrada {n} vaga nova no {y}", {"n": 1, "y": "site"}),
    ("Não foi possível salvar a {x}, pois ela está bloqueada", {"x": "planilha"}),
    ("Prezada {nome}, você foi promovida a diretora", {"nome": "Ana"}),
    ("Os {x} vencem amanhã; pague-os numa {y}", {"x": "boletos", "y": "agência"}),
    ("A {x} é nossa convidada e chega às {h}", {"x": "cliente", "h": "15h"}),
    ("Faltam {n} {x} para a sua {y} ser aprovada", {"n": 3, "x": "dias", "y": "conta"}),
]
GAPS = [" ", " ", " ", "  ", "\u00a0", " <b>", "</b> ", "&nbsp;", " *", "_ ", " 🎉 ", "\t", "\r\n"]
NOISE = st.text(
    st.sampled_from("{}[]()^?|:!.<>&;*_`'\"\\ \n\x00\ufdd0\u0301oOaãçéx01%-"), max_size=25
)
NOUNS = ["mesa", "fones", "Ana", ["camisa", "boné"], "a loja", 1, 2]


@st.composite
def dressed(draw):
    """A sentence of WRITTEN, with odd spaces and mark-up between its words."""
    sentence, values = draw(st.sampled_from(WRITTEN))
    words = sentence.split(" ")
    gaps = draw(st.lists(st.sampled_from(GAPS), min_size=len(words), max_size=len(words)))
    return "".join(itertools.chain(*zip(words, gaps, strict=True))), values


@CHECK
@given(dressed())
def test_the_values_that_a_template_was_written_for_give_it_back(case):
    template, values = case
    assert prosa.format(template, **values) == template.replace(":place", "").format(**values)


@CHECK
@given(dressed(), st.sampled_from(NOUNS))
def test_marked_gives_the_same_text_and_has_no_more_to_mark(case, value):
    message = Message(case[0])
    pinned, values = Message(message.marked), dict.fromkeys(case[1], value)
    assert pinned.format(**values) == message.format(**values)
    assert (pinned.marked, pinned.doubts) == (message.marked, [])
    plain = re.sub(r"\^\[([^]]*)\]\([^)]*\)", r"\1", message.marked)
    assert re.sub(r":\w+}", "}", plain) == re.sub(r":\w+}", "}", case[0])


@CHECK
@given(st.one_of(NOISE, st.text(max_size=30)).filter(str.strip))
def test_no_value_is_read_as_a_template(value):
    assert prosa.format("Veja: {x:text}!^[]()", x=value) == f"Veja: {value}!"
    assert prosa.format("Veja: {x}!^[]()", x=value) == f"Veja: {value.strip()}!"


@CHECK
@given(st.one_of(NOISE, st.text(max_size=30)))
def test_text_with_no_field_comes_out_as_it_went_in(text):
    assert prosa.format(compose([text], marks=False)) == text


@CHECK
@given(
    st.lists(
        st.one_of(NOISE, st.sampled_from(["{x}", "^[", "^?[", "](x)", "]", " o "])), max_size=8
    )
)
def test_any_template_gives_text_or_a_clear_error(pieces):
    try:
        message = Message("".join(pieces))
    except ProsaError as error:
        assert error.column
        return
    for value in NOUNS:
        try:
            text = message.format(x=value)
        except ProsaError as error:
            assert str(error).startswith("field {")
        else:
            assert Message(message.marked).format(x=value) == text
