import builtins
import datetime
import html
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from types import SimpleNamespace

import markupsafe
import pytest

import prosa
from prosa import And, Message, NounPhrase, ProsaError
from prosa.messages import compose, fillers, notation, renderer, values

SENT = "^[Seu](x) {x} ^[foi enviado](x).^[]()"


def test_import_star_keeps_pythons_format():
    names = {}
    exec("from prosa import *", names)
    assert names.get("format", builtins.format) is builtins.format
    assert names["Message"] is Message


@pytest.mark.parametrize(
    ("template", "args"),
    [
        ("{} {}", ("A", "b")),
        ("{1} {0}", ("a", "B")),
        ("- {0:05d} {0:#x} {0:,} {0:+.2e} {0:^9} {0:n}", (1234,)),
        ("{0:{1}.{2}f}|{0:.1%}", (2.5, 8, 2)),
        ("x {0!r} {0!a} {0!s:>6} {0:.2}", ("pão",)),
        (
            "{0:%d/%m %H:%M} {0.year} {1[a]} {2[1]}",
            (datetime.datetime(2026, 3, 1), {"a": 1}, [1, 2]),
        ),
        ("{{{0}}} }}{{", (1,)),
    ],
)
def test_pythons_fields_and_specs_keep_their_meaning(template, args):
    assert prosa.format(template + "^[]()", *args) == template.format(*args)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (Decimal("1234.50"), "1.234,50"),
        (datetime.date(2026, 3, 1), "1º de março de 2026"),
        (datetime.datetime(2026, 3, 2, 9, 5), "2 de março de 2026 às 9h05"),
        (datetime.time(9, 5), "9h05"),
        (("mel", 2), "mel e 2"),
        ({"b", "c"}, "b e c"),
        (iter(["mel", "sal"]), "mel e sal"),
        ("cafe\u0301", "cafe\u0301"),
        ("mel\x00 " * 100 + "e sal", "mel\x00 " * 100 + "e sal"),
    ],
)
def test_values(value, text):
    assert prosa.format("^[Veja](): {x}", x=value) == f"Veja: {text}"


def test_a_noun_loses_the_spaces_around_it():
    assert prosa.format("Veja: {x:noun}", x="  mel\n") == "Veja: mel"


def test_phrases_are_realised_in_place():
    message = Message("Resposta de {x}, que ^[está atrasado](x).^[]()")
    shops = NounPhrase("loja", det="definite", number="plural")
    assert message.format(x=shops) == "Resposta das lojas, que estão atrasadas."
    both = And(shops, NounPhrase(name="Rui"))
    assert message.format(x=both) == "Resposta das lojas e de Rui, que estão atrasados."
    scene = {"a": {"tipo": "caixa", "cor": "verde"}, "b": {"tipo": "caixa", "cor": "azul"}}
    box = prosa.describe(scene, "a")
    assert message.format(x=box) == "Resposta da caixa verde, que está atrasada."


def test_fields_are_listed_once_in_order():
    message = Message("{a.b} {n:{w}} {nome:gender=sexo} ^[visto](quem) {a.b}^[]()")
    assert message.fields == ("a.b", "n", "w", "nome", "sexo", "quem")


def test_escape_touches_the_values_and_only_them():
    message = Message("<b>{x}</b> & <a href='?q={q}'>{v:money}</a>^[]()", escape=html.escape)
    text = message.format(x=["mel & sal", "<i>"], q="'", v=1)
    assert text == "<b>Mel &amp; sal e &lt;i&gt;</b> & <a href='?q=&#x27;'>R$ 1,00</a>"


def test_text_that_is_known_as_safe_stays_so_and_is_not_taken_for_plain_text():
    message = Message("Veja: {x}^[]()", escape=markupsafe.escape)
    for _ in range(2):
        assert message.format(x=markupsafe.Markup("<b>mel</b>")) == "Veja: <b>mel</b>"
        assert message.format(x="<b>mel</b>") == "Veja: &lt;b&gt;mel&lt;/b&gt;"


def test_without_guessing_a_name_tells_no_gender():
    message = Message("^[Bem-vindo](x), {x:gender=sexo}!^[]()", guess_gender=False)
    assert message.format(x="Ana", sexo=None) == "Bem-vindo(a), Ana!"
    assert message.format(x="Ana", sexo="f") == "Bem-vinda, Ana!"
    assert Message(SENT, guess_gender=False).format(x="carta") == "Sua carta foi enviada."


def test_a_realisers_own_words_hold(tmp_path):
    (tmp_path / "words.pl").write_text("noun(zorpo, feminine).", encoding="utf-8")
    own = Message(SENT, prosa.Realiser(lexicon=tmp_path / "words.pl"))
    assert prosa.format(SENT, x="zorpo") == "Seu zorpo foi enviado."
    assert pickle.loads(pickle.dumps(own)).format(x="zorpo") == "Sua zorpo foi enviada."


def test_the_ranker_settles_a_choice_with_the_noun_beside_it():
    message = Message("Ele ^[fez|tomou] {x}.^[]()")
    assert [message.format(x=x) for x in ("café", "questão")] == [
        "Ele tomou café.",
        "Ele fez questão.",
    ]


def test_a_seed_varies_choices_and_repeats_itself():
    template = "^[O](x) {x} ^[subiu|cresceu|aumentou](x) {n:percent}.^[]()"
    rows = [{"x": "vendas", "n": n} for n in range(20)]
    texts = list(Message(template, seed=1).format_many(rows))
    assert {text.split()[2] for text in texts} == {"subiram", "cresceram", "aumentaram"}
    assert texts == [prosa.format(template, seed=1, **row) for row in rows]
    assert texts != list(Message(template, seed=2).format_many(rows))


def test_preview_shows_each_gender_and_number_and_an_empty_part():
    assert Message("^[Seu](x) {x} ^[chegou](x)^?[ a {p.uf:place}].^[]()").preview() == [
        "Seu pedido chegou ao Ceará.",
        "Sua encomenda chegou à Bahia.",
        "Seus produtos chegaram aos Estados Unidos.",
        "Suas mercadorias chegaram a São Paulo.",
        "Seu pedido chegou.",
    ]
    assert Message("{k:count} {x}^[]()").preview(x="pão") == ["2 pães", "1 pão", "0 pães"]


def test_a_word_is_relinked_in_place():
    message = Message("O {x} ^[chegou](x) cedo.^[]()")
    assert message.relinked(0, 1, "x") == "^[O](x) {x} ^[chegou](x) cedo.^[]()"
    assert message.relinked(8, 14, None) == "O {x} ^[chegou]() cedo.^[]()"


def test_pieces_stay_text():
    pieces = ["{a} ^", "[b] ^?[", ("n", "money")]
    assert prosa.format(compose(pieces, marks=False), n=1) == "{a} ^[b] ^?[R$ 1,00"


def test_a_t_string():
    def field(value, expression, spec=""):
        return SimpleNamespace(
            value=value, expression=expression, conversion=None, format_spec=spec
        )

    t_string = SimpleNamespace(
        strings=("^[Seu](x) ", " {custa} ", ".^[]()"),
        interpolations=(field("mesa", "x"), field(2, "a + b", "money")),
    )
    assert prosa.format(t_string) == "Sua mesa {custa} R$ 2,00."


@pytest.mark.parametrize(
    ("template", "column", "says"),
    [
        ("Seu {x chegou.", 5, "never closed; add }"),
        ("Seu x} chegou.", 6, "write }}"),
        ("Seu ^[x chegou.", 5, "never closed; add ]"),
        ("Seu ^[x] chegou.", 5, "as in ^[aprovado](cliente)"),
        ("Seu ^?[x] chegou.", 5, "no field that could be empty"),
        ("a\nSeu {x:plcae}", 5, "did you mean place?"),
        ("{x:money,place}", 1, "do not go together"),
        ("{x:masculine,feminine}", 1, "both state the gender"),
        ("{x:decimals}", 1, "as in decimals=2"),
        ("{x:abs=1}", 1, "takes no value"),
        ("{x!z}", 1, "unknown conversion"),
        ("{} {0}", 4, "number all or none"),
        ("a {x.__class__}", 3, "underscore"),
        ("a {x:gender=y._z}", 3, "underscore"),
        ("a {x:{y._z}}", 3, "underscore"),
        ("^[a](x._y)", 5, "underscore"),
        ("^[a](x as verbo)", 5, "did you mean verb?"),
        ("^[" * 30, 41, "past the limit"),
        ("a" * (notation.MAX_TEMPLATE_LENGTH + 1), 1, "past the limit"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_bad_template_is_refused_with_its_column(template, column, says):
    with pytest.raises(ProsaError) as refusal:
        Message(template)
    assert refusal.value.column == column
    assert says in str(refusal.value)


@pytest.mark.parametrize(
    ("field", "given", "says"),
    [
        ("{x}", {"xx": "a"}, "did you mean xx?"),
        ("{x}", {"x": None}, "inside ^?[...]"),
        ("{x}", {"x": float("nan")}, "is empty"),
        ("{x}", {"x": []}, "is empty"),
        ("{x}", {"x": ["a", " "]}, "a member"),
        ("{x:noun}", {"x": True}, "is not text"),
        ("{x}", {"x": "\ud800"}, "half a character"),
        ("{x}", {"x": float("inf")}, "not a number that can be written"),
        ("{x:count}", {"x": 10**40}, "past the limit"),
        ("{x}", {"x": "a" * (values.MAX_VALUE_LENGTH + 1)}, "past the limit"),
        ("{x}", {"x": iter(int, 1)}, "past the limit"),
        ("{x:999999999}", {"x": 1}, "past the limit"),
        ("{x:money}", {"x": "muito"}, "write one like 12,50"),
        ("{x:money=XYZ}", {"x": 1}, "unknown currency"),
        ("{x:date}", {"x": "31/02/2026"}, "calendar"),
        ("{x:ordinal}", {"x": 1.5}, "whole number"),
        ("{x:05d}", {"x": "a"}, "does not take the spec"),
        ("{x:gender=s}", {"x": "Ana", "s": 2}, "give F or M"),
        ("{x:gender=s}", {"x": "Ana"}, "its gender is in s"),
        ("{x.y}", {"x": 1}, "has no 'y'"),
        ("{x.gi_frame}", {"x": (n for n in ())}, "cannot look inside"),
    ],
    ids=lambda each: ascii(each)[:20],
)
def test_a_bad_value_is_refused_with_its_field(field, given, says):
    with pytest.raises(ProsaError, match=r"^field \{x") as refusal:
        prosa.format(field, **given)
    assert says in str(refusal.value)


def test_a_marked_template_loads_no_parser():
    code = f"import prosa, sys; prosa.format({SENT!r}, x='a'); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_caches_are_bounded_and_serve_many_threads(monkeypatch):
    monkeypatch.setattr(fillers, "_CAPACITY", 20)
    monkeypatch.setattr(renderer, "_MOST_FRAMES", 1)
    realiser = prosa.Realiser()
    message = Message("{n} {x}^[]()", realiser)
    with ThreadPoolExecutor(4) as pool:
        texts = list(pool.map(lambda n: message.format(n=n % 2 * n + 1, x="mesa"), range(200)))
    assert texts == [f"{n + 1} mesas" if n % 2 else "1 mesa" for n in range(200)]
    assert fillers.answers_of(realiser).size <= 20
