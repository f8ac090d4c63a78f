"""Exported messages, in ICU's own library and in fluent.runtime, against `Message.format`."""

import datetime
import itertools
import json
import random
import re
from pathlib import Path

import icu
import pytest
from fluent.runtime import FluentBundle, FluentResource

import prosa
from prosa import Message, ProsaError

FORMATS = ("icu", "fluent")
# Other words than those from which the branches were found.
NOUNS = {
    "mochila azul": ("feminine", "singular"),
    "notas fiscais": ("feminine", "plural"),
    "boleto": ("masculine", "singular"),
    "fones de ouvido": ("masculine", "plural"),
}
PEOPLE = {
    "Marta Reis": ("feminine", "singular"),
    "Rui Lima": ("masculine", "singular"),
    "Xkwyl": ("other", "singular"),
    "Inês e Marta": ("feminine", "plural"),
    "Marta e Rui": ("masculine", "plural"),
}
COUNTS = [0, 1, 2, 21, 1500, 1_000_000, 1_000_001]
AMOUNTS = [0, 0.5, 1, 1.75, 2, 19.9, 12345.67]


def run_icu(pattern, arguments):
    noon = datetime.time(12)
    values = [
        datetime.datetime.combine(each, noon) if type(each) is datetime.date else each
        for each in arguments.values()
    ]
    message = icu.MessageFormat(pattern, icu.Locale("pt_BR"))
    return message.format(list(arguments), [icu.Formattable(each) for each in values])


def run_fluent(entry, arguments):
    bundle = FluentBundle(["pt-BR"], use_isolating=False)
    bundle.add_resource(FluentResource(entry))
    text, errors = bundle.format_pattern(bundle.get_message("m").value, arguments)
    assert errors == []
    return text


def client(message, to):
    """A function that says the exported message, given what a client knows of each value."""
    exported = message.export(to, id="m")

    def say(values, features=NOUNS | PEOPLE):
        arguments = dict(values)
        for name, value in values.items():
            if value in features:
                arguments[f"{name}_gender"], arguments[f"{name}_number"] = features[value]
        text = (run_icu if to == "icu" else run_fluent)(exported, arguments)
        return re.sub(r"(R\$|€)\xa0", r"\1 ", text)  # ICU ties a currency to its number.

    return say


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize(
    ("template", "pools"),
    [
        ("^[Seu](x) {x:noun} ^[foi enviado](x). Retire-^[o](x) hoje.", {"x": NOUNS}),
        ("^[Prezado](p) {p:name}, ^[você foi aprovado](p).", {"p": PEOPLE}),
        ("Você entrou como ^[administrador](p).", {"p": PEOPLE}),
        ("^[Foram encontradas](n) {n:count} ^[vagas novas](n).", {"n": COUNTS}),
        ("Você tem {n:nenhum} ^[tarefas pendentes](n).", {"n": COUNTS}),
        ("^[Suas](a) {a:count} ^[fotos](a) e {b:count} ^[vídeos](b)", {"a": COUNTS, "b": COUNTS}),
        ("{a:count} de {b:count} ^[tarefas](b) ^[foram feitas](a)", {"a": COUNTS, "b": COUNTS}),
        ("^[Faltam](v) {v:money} e {w:money=EUR}.", {"v": AMOUNTS, "w": [3.5]}),
        ("R$ {v:money}, {p:percent} e {k:unit=kg}", {"v": [9.9], "p": [7, 1.2345], "k": AMOUNTS}),
        ("{v:decimals=1} ^[pontos](v), {w:decimals=0}", {"v": [0, 1.5, 2, 1200.3], "w": [7.2]}),
        ("Sua {n:ordinal} compra, {c:05d}, em {ano:d}", {"n": [1, 2], "c": [1, 42], "ano": [2026]}),
        ("^[O](a) {a:noun} e ^[o](b) {b:noun} foram ^[salvos](a+b).", {"a": NOUNS, "b": NOUNS}),
        ("{p:name} ^[viu](p) {n:count} ^[fotos](n) #1 ^[dele](p)", {"p": PEOPLE, "n": COUNTS}),
        ('<a href="/{id}">^[Seu](x) <b>{x:noun}</b></a>', {"id": ["a-1"], "x": NOUNS}),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_client_says_what_prosa_says(template, pools, to):
    message = Message(template + "^[]()")
    say = client(message, to)
    for values in itertools.product(*pools.values()):
        named = dict(zip(pools, values, strict=True))
        assert say(named) == message.format(**named)


def test_only_the_branches_that_differ_are_written():
    def export(template):
        return Message(template + "^[]()").export("icu")

    assert export("Olá, {p:name}. Viu {x:noun}?") == "Olá, {p}. Viu {x}?"
    assert export("{p:name} ^[curtiu](p).") == (
        "{p} {p_number, select, plural {curtiram} other {curtiu}}."
    )
    assert export("^[Falta](n as verb) só {n:count}.") == (
        "{n, plural, =1 {Falta} other {Faltam}} só {n, number}."
    )
    assert export("^[Caro](p) {p:name,singular}") == (
        "{p_gender, select, feminine {Cara} masculine {Caro} other {Caro(a)}} {p}"
    )


@pytest.mark.parametrize("to", FORMATS)
def test_a_noun_of_unknown_gender_gets_both_endings(to):
    say = client(Message("Item: {x:noun} ^[enviado](x)^[]()"), to)
    assert say({"x": "kit"}, {"kit": ("", "")}) == "Item: kit enviado(a)"


@pytest.mark.parametrize("to", FORMATS)
def test_dates_are_the_formats_own(to):
    message = Message("{d:date}; {d:numeric}; {d:full}; às {d:time}^[]()")
    assert client(message, to)({"d": datetime.datetime(2026, 5, 4, 9, 5)}) == (
        "4 de maio de 2026; 04/05/2026; segunda-feira, 4 de maio de 2026; às 09:05"
    )


def test_icu_has_more_styles_of_date():
    message = Message("{d:day_month}; {d:month_year}; {d:weekday}^[]()")
    day = {"d": datetime.date(2026, 5, 4)}
    assert client(message, "icu")(day) == message.format(**day)
    with pytest.raises(ProsaError, match="day_month"):
        message.export("fluent")


@pytest.mark.parametrize("to", FORMATS)
def test_any_text_stays_text(to):
    """The signs of both syntaxes, at the edges of a message, of a line and of a branch."""
    signs = ["{{", "}}", "'", "''", "#", "|", '"', "\\", "\n", "\r\n", " ", "\t", "\xa0"]
    signs += ["[", "]", "* ", ".", "-", "$", "=", "->", "é", "😀"]
    draw = random.Random(1)
    for _ in range(150):
        a, b, c, d = ("".join(draw.choices(signs, k=draw.randint(0, 4))) for _ in range(4))
        message = Message(f"^[](){a}^[Falta](n){b}{{n:count}}{c}^[vem](n){d}")
        say = client(message, to)
        for n in (1, 2):
            assert say({"n": n}) == message.format(n=n), message.template


@pytest.mark.parametrize("to", FORMATS)
def test_many_fields_add_to_the_length_and_do_not_multiply_it(to):
    def letter(size):
        line = "^[O](x#) {x#:noun} de {n#:count} ^[dias](n#) ^[foi pago](x#).\n"
        return Message("".join(line.replace("#", str(at)) for at in range(size)) + "^[]()")

    message, draw = letter(5), random.Random(2)
    assert len(message.export(to)) < 6 * len(letter(1).export(to))
    say = client(message, to)
    for _ in range(20):
        values = {n: draw.choice(COUNTS if n[0] == "n" else list(NOUNS)) for n in message.fields}
        assert say(values) == message.format(**values)


def test_arguments_take_names_that_the_format_allows():
    message = Message("{0:text} {pedido.itens[0]:text} {preço:text}^[]()")
    assert message.export("icu") == "{0} {pedido_itens_0} {preço}"
    assert message.export("fluent", id="a") == "a = { $arg0 } { $pedido_itens_0 } { $preco }\n"


@pytest.mark.parametrize(
    ("template", "to", "reason"),
    [
        ("Choveu em {uf:place}", "icu", "{uf}: a client cannot know its article"),
        ("Chega em {d:weekday}", "icu", "{d}: a client cannot know its article"),
        ("{n:count} {x:noun}", "icu", "{x}: a client cannot change a value"),
        ("{x:noun} ^[esgotado](x)", "fluent", "if yours need no change, write {x:name}"),
        ("{n:words} ^[dias](n)", "icu", "no format has the spec words"),
        ("CPF {n:cpf}", "icu", "no format has the spec cpf"),
        ("{d:date,time}", "icu", "print it twice"),
        ("{n:scaled} ^[dias](n)", "icu", "scaled"),
        ("Total^?[: {v:money}]", "icu", "optional part"),
        ("O preço ^[subiu|cresceu]", "icu", "a choice"),
        ("{v:.2f}", "icu", "only Python has its format"),
        ("{a.b:text} {a_b:text}", "icu", "both need the name a_b"),
        ("^[Caro](a) {a:name} {a_gender:text}", "icu", "both need the name a_gender"),
        ("Olá", "xliff", "unknown format"),
        ("".join(f"^[o](x{at}) {{x{at}:noun}} " for at in range(200)), "icu", "past the limit"),
    ],
    ids=lambda each: each[:30],
)
def test_what_a_format_cannot_say_is_refused(template, to, reason):
    with pytest.raises(ProsaError, match=re.escape(reason)):
        Message(template + "^[]()").export(to)


def test_an_id_must_be_one_that_fluent_allows():
    with pytest.raises(ProsaError, match="write pedido-enviado"):
        Message("Olá").export("fluent", id="pedido.enviado")


def as_a_client_has_them(message, values):
    """The values, each with its gender and number; or None if a client would first reword one."""
    passed, features = {}, {}
    for name, role in {**dict.fromkeys(message.fields, "person"), **message.roles}.items():
        value = passed[name] = values[name]
        is_worded = isinstance(value, str) and role in ("count", "amount")
        if is_worded or isinstance(value, list) or re.match("[ao]s? ", str(value)):
            return None
        if re.search(rf"\{{{name}(:text|:when)?\}}", message.marked):
            passed[name] = str(value)
        elif role in ("noun", "person", "name"):
            spec = re.search(rf"\{{{name}(:[^}}]*)?\}}", message.marked)
            field = spec[0] if spec else f"{{{name}}}"
            word = prosa.format(f"^[novo]({name}) {field}^[]()", **values).split()[0]
            gender = "other" if "(" in word else "feminine" if "a" in word else "masculine"
            features[str(value)] = gender, "plural" if "s" in word else "singular"
    return passed, features


@pytest.mark.parametrize("to", FORMATS)
def test_the_cases_of_messages(to):
    compared = 0
    for file in sorted(Path(__file__).with_name("cases").glob("*.jsonl")):
        for case in map(json.loads, file.read_text("utf-8").splitlines()):
            try:
                message = Message(case["template"])
                text, say = message.format(**case["values"]), client(message, to)
            except ProsaError:
                continue
            if arguments := as_a_client_has_them(message, case["values"]):
                assert say(*arguments) == text, case
                compared += 1
    assert compared >= 60
