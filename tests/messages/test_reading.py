"""Whatever short cuts Python takes, a value comes out as the grammar itself would word it."""

import datetime
import pickle
import random
from decimal import Decimal

import pytest

import prosa
from prosa import Message, ProsaError
from prosa.grammar.constants import date_term, number_term
from prosa.messages.figures import Moments, Numbers
from prosa.messages.fillers import answers_of
from prosa.messages.texts import Texts

HEADS = """
    camiseta Camisetas MOCHILA fone pão Cartão CARTAO tênis Óculos dentista carregador caixa guia
    Air Smart Mini Porta Meia Samsung mouse Guarda-Roupa Kit Legging CPF Zorpa Rosa Banco Estados
    Ana MARIA José Darci Josicleide Dra. Lojas Petrobras a Seu duas iPhone conta Notebook
""".split()
LATER = """
    azul azuis preta Pretos BRANCA novo infantil simples marinho dupla face de sem com que e &
    Cintura Alta fio feijão som recolhimento Fryer TV pad Copos corrente Mondial Nike Positivo
    Presidente doutor meias 500ml 3 pares A15 (vermelha) preto/branco Unidos Silva Maria Sá
    Ltda. S/A Engenharia Jr. Souza, - do Brasil
""".split()
LEXICON = """
    noun('caixa de som', masculine).
    noun(zorpa, masculine).
    proper_name('Ana Silva', either).
"""


@pytest.fixture(scope="module", params=["shipped", "own"])
def realiser(request, tmp_path_factory):
    if request.param == "shipped":
        return prosa.Realiser()
    path = tmp_path_factory.mktemp("lexicon") / "words.pl"
    path.write_text(LEXICON, encoding="utf-8")
    return prosa.Realiser(lexicon=path)


def title(dice):
    return " ".join([dice.choice(HEADS), *dice.choices(LATER, k=dice.randint(1, 4))])


@pytest.mark.parametrize(
    "options",
    ["noun", "noun,countable", "noun,number(plur)", "", "name", "gender(fem),name,gendered"],
)
def test_a_text_reads_word_by_word_as_it_does_whole(realiser, options):
    texts, dice = Texts(answers_of(realiser), options), random.Random(options)
    walked = [(text, texts.by_words(text)) for text in (title(dice) for _ in range(250))]
    walked = [(text, filler, texts.whole(text)) for text, filler in walked if filler]
    assert len(walked) > 15
    assert [
        (text, quick.shape, whole.shape, quick.texts, whole.texts)
        for text, quick, whole in walked
        if (quick.shape, list(quick.texts)) != (whole.shape, list(whole.texts))
    ] == []


@pytest.mark.parametrize(
    "options",
    [
        "",
        "priced",
        "count,nenhum",
        "money",
        "money,currency('JPY')",
        "percent",
        "unit(saca)",
        "abs",
        "decimals(0)",
        "decimals(1)",
        "money,decimals(3)",
        "scaled",
        "words(10)",
        "kept",
    ],
)
def test_a_number_has_the_grammars_own_text(options):
    answers, dice = answers_of(prosa.Realiser()), random.Random(options)
    numbers = Numbers(answers, options)
    edges = [
        "0",
        "1",
        "1.995",
        "2",
        "2.675",
        "999.995",
        "999999.6",
        "1000000",
        "3000000.50",
        "10.50",
    ]
    drawn = (Decimal(dice.randrange(10 ** dice.randint(1, 14))) for _ in range(40))
    for size in [*map(Decimal, edges), *(each.scaleb(-dice.randrange(5)) for each in drawn)]:
        for value in (size, -size, float(size), int(size)):
            places = -value.as_tuple().exponent if isinstance(value, Decimal) else 0
            own = answers.filler(f"number({number_term(value)},{places})", options)
            quick = numbers.filler(value)
            assert (value, quick.shape, list(quick.texts)) == (value, own.shape, own.texts)


@pytest.mark.parametrize("style", ["long", "day_month", "month_year", "numeric", "full"])
def test_a_date_has_the_grammars_own_text(style):
    answers, dice = answers_of(prosa.Realiser()), random.Random(style)
    moments = Moments(answers, f"style({style})", [style], None)
    days = [
        datetime.date(1900, 1, 1) + datetime.timedelta(dice.randrange(70_000)) for _ in range(40)
    ]
    for day in (*days, datetime.date(2024, 2, 29), datetime.date(2000, 3, 1)):
        own = answers.filler(f"date({date_term(day)})", f"style({style})")
        assert (moments.day(day).shape, moments.day(day).texts[0]) == (own.shape, own.texts[0])


TEMPLATES = [
    "^[Prezado](a) {a:gender=s}, {n:count} {x:noun} ^[foram enviados](x) por {v:money}.^[]()",
    "^[Seu](x) {x} de {a} ^[chegou|veio](x)^?[, com {v} ^[dias](v)] e {n:text}.^[]()",
    "{a:name} ^[comprou](a) ^[todos os](x) {x:noun}, ^[{n}](x), a R$ {v:amount}.^[]()",
]


def outcome(work, row):
    try:
        return work(row)
    except ProsaError as error:
        return error.message


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_message_is_the_same_alone_in_any_batch_and_after_any_others(realiser, template):
    dice = random.Random(template)
    alike = [1, 1.0, Decimal(1), Decimal("1.00"), "1", True, 2, 2.5, Decimal("2.50"), "2,50", None]
    rows = [
        {
            "a": dice.choice([title(dice), dice.choice(HEADS), ["Ana", "Rui"]]),
            "s": dice.choice(["F", "masculino", "", "X"]),
            "n": dice.choice([*alike, "pago", 1200]),
            "x": dice.choice([title(dice), dice.choice(HEADS)]),
            "v": dice.choice([*alike, dice.random() * 5000]),
        }
        for _ in range(60)
    ]
    used = Message(template, realiser)
    texts = [outcome(used.format_map, row) for row in rows]
    assert sum(text.endswith(".") for text in texts) > 20
    for at in dice.sample(range(len(rows)), 3):
        fresh = pickle.loads(pickle.dumps(used))
        assert outcome(fresh.format_map, rows[at]) == texts[at]
    order = dice.sample(range(len(rows)), len(rows))
    batch = pickle.loads(pickle.dumps(used)).format_many([rows[at] for at in order], "return")
    assert [getattr(text, "message", text) for text in batch] == [texts[at] for at in order]
