"""`{% prosa %}` in the real Jinja and the real Django, which must say the same."""

import datetime
import logging
import re
import subprocess
import sys
import zoneinfo
from decimal import Decimal
from types import SimpleNamespace

import jinja2
import pytest
from django.template import Context, Engine, TemplateSyntaxError
from django.test import override_settings
from django.utils.functional import SimpleLazyObject
from django.utils.safestring import mark_safe
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

import prosa
from prosa.hosts import filling
from prosa.hosts.blocks import Cell
from prosa.jinja import ProsaExtension
from support.django_settings import configure

configure()


def in_jinja(source, values, autoescape=True, strict=False):
    undefined = jinja2.StrictUndefined if strict else jinja2.Undefined
    environment = jinja2.Environment(
        extensions=["prosa.jinja.ProsaExtension"], autoescape=autoescape, undefined=undefined
    )
    return environment.from_string(source).render(values)


def in_django(source, values, autoescape=True, strict=False):
    source = re.sub(r"(\|\w+)\(([^()]*)\)", r"\1:\2", source)
    engine = Engine(libraries={"prosa": "prosa.django.templatetags.prosa"}, debug=strict)
    template = engine.from_string("{% load prosa %}" + source)
    return template.render(Context(values, autoescape=autoescape))


@pytest.fixture(params=[in_jinja, in_django])
def render(request):
    return request.param


def block(body):
    return "{% prosa %}" + body + "{% endprosa %}"


SENT = block("Seu {{ x }} foi enviado.")
STATUS = (
    "O {{ x }} foi {% if a %}pago{% elif b %}{% if c %}visto{% endif %}{% else %}lido{% endif %}."
)
ORDER = SimpleNamespace(item="luvas", owner={"name": "Darci", "sex": "F"})


@pytest.mark.parametrize(
    ("body", "values", "expected"),
    [
        ("Seu {{ x }}\n  foi enviado.", {"x": "luvas"}, "Suas luvas\n  foram enviadas."),
        ("Seu {{ x }} chegou.", {"x": ["mala", "boné"]}, "Sua mala e seu boné chegaram."),
        ("Seu {{ x|lower }} chegou.", {"x": "MALA"}, "Sua mala chegou."),
        ("Seu {{ x.0 }} chegou.", {"x": ["mala"]}, "Sua mala chegou."),
        ("Tem {{ x|length }} itens: {{ x|or }}.", {"x": ["a"]}, "Tem 1 item: a."),
        ("Vai para {{ x|place }}.", {"x": "Bahia"}, "Vai para a Bahia."),
        ("É {{ v|money(c) }}.", {"v": Decimal(10), "c": "USD"}, "É US$ 10,00."),
        ("São {{ v|money|words }}.", {"v": 2}, "São dois reais."),
        ('Pesa {{ v|unit("kg")|decimals(1) }}.', {"v": 2.54}, "Pesa 2,5 kg."),
        ("Em {{ d|date }}.", {"d": datetime.date(2026, 3, 1)}, "Em 1º de março de 2026."),
        ("É {{ d|relative(h) }}.", {"d": "02/03/2026", "h": "01/03/2026"}, "É amanhã."),
        ("Prezado {{ o.owner.name|gender(o.owner.sex) }},", {"o": ORDER}, "Prezada Darci,"),
        ("Prezado {{ n|gender(none) }},", {"n": "Darci"}, "Prezado(a) Darci,"),
        ("^[Enviado](o.item)!", {"o": ORDER}, "Enviadas!"),
        (
            "Ano {{ o.year }}: {{ o }}",
            {"o": datetime.date(2026, 3, 2)},
            "Ano 2026: 2 de março de 2026",
        ),
        ("Sai hoje^?[, com {{ d|percent }} a menos].", {}, "Sai hoje."),
        ("Seu {{ x }} {a} chegou{# não #}.", {"x": "mala"}, "Sua mala {a} chegou."),
        (
            "Seu {{ x }} chegou.",
            {"x": SimpleLazyObject(lambda: ValueError("mala"))},
            "Sua mala chegou.",
        ),
        (STATUS, {"x": "contas", "a": 1}, "As contas foram pagas."),
        (STATUS, {"x": "conta", "b": 1, "c": 1}, "A conta foi vista."),
        (STATUS, {"x": "conta"}, "A conta foi lida."),
    ],
)
def test_a_block_agrees(render, body, values, expected):
    assert render(block(body), values, autoescape=False) == expected


def test_loops_and_conditions_around(render):
    inner = block("{{ x }} é ^[novo](x), e ^[dele](dono).")
    source = "{% for x in xs %}{% if x != 'a' %}" + inner + " {% endif %}{% endfor %}"
    values = {"xs": ["mala", "a", "bonés"], "dono": "Ana"}
    assert render(source, values) == "Mala é nova, e dela. Bonés são novos, e dela. "


def test_a_branch_that_is_not_taken_is_not_evaluated(render):
    source = block("Oi{% if x %}, {{ x.y.z }}{% endif %}.")
    assert render(source, {"x": None}, strict=True) == "Oi."


@pytest.mark.parametrize("value", ["{{ 7*7 }}", "{% endprosa %}", "{x}", "^[a|b]", "%s"])
@pytest.mark.parametrize("autoescape", [True, False])
def test_a_value_is_no_template(render, value, autoescape):
    assert render(block("Veja: {{ x }}"), {"x": value}, autoescape) == f"Veja: {value}"


@pytest.mark.parametrize(
    "body",
    [
        "{{ x }} chegou",
        "VEJA O {{ x }}",
        "Há 2 {{ x }}",
        "Veja {{ xs }}",
        '<a href="{{ x }}">Veja</a>',
        "Veja {{ x|text }} {{ x|place }} {{ x|name }}",
        "Custa {{ x|money }}",
        "Pesa {{ n|unit(x) }}",
    ],
)
def test_autoescaping_covers_every_road(render, body):
    values = {"x": "<script>", "xs": ["mala", "<script>"], "n": 2}
    page = render(block(body), values).lower()
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert "<script>" in render(block(body), values, autoescape=False).lower()


@pytest.mark.parametrize("safe", [Markup, mark_safe])
def test_a_safe_string_agrees_and_keeps_its_tags(render, safe):
    values = {"x": safe('<a href="/?a&amp;b">mala</a> P&amp;B'), "y": "<b>", "n": 2}
    link = '<a href="/?a&amp;b">{}</a> P&amp;B'.format
    assert render(SENT, values) == f"Sua {link('mala')} foi enviada."
    assert render(block("{{ x|noun }}: {{ y }}"), values) == f"{link('Mala')}: &lt;b&gt;"
    assert render(block("Há {{ n }} {{ x }}."), values) == f"Há 2 {link('malas')}."
    values["x"] = safe("a <b>loja</b> &lt;i&gt;")
    assert render(block("Veio de {{ x|noun }}."), values) == "Veio da <b>loja</b> &lt;i&gt;."


def test_specs_are_filters_outside_a_block_too(render):
    source = (
        "{{ v|money }}; {{ v|money|words }}; {{ d|weekday }}; {{ nada|money }}; {{ v|unit(u) }}"
    )
    values = {"v": 2, "d": datetime.date(2026, 3, 2), "u": "<i>"}
    assert render(source, values) == "R$ 2,00; dois reais; segunda-feira; ; 2 &lt;i&gt;"


def test_a_bad_value_outside_a_block_is_logged_too(render, caplog):
    assert render("{{ v|money }}", {"v": "n/d"}) == "n/d"
    assert "filter money: " in caplog.text
    assert "n/d" not in caplog.text
    engines = [{"BACKEND": "django.template.backends.django.DjangoTemplates"}]
    with override_settings(DEBUG=True, TEMPLATES=engines), pytest.raises(prosa.ProsaError):
        render("{{ v|money }}", {"v": "n/d"}, strict=True)


def test_a_filter_of_the_engine_or_the_application_keeps_its_meaning(render):
    assert render(block("Veja {{ x|title }}."), {"x": "dom de iludir"}) == "Veja Dom De Iludir."
    environment = jinja2.Environment(extensions=[ProsaExtension])
    page = block("{{ xs|count }} itens de {{ c|cpf }}")
    values = {"xs": "a", "c": "12345678909"}
    assert environment.from_string(page).render(values) == "1 item de 123.456.789-09"
    environment.filters["cpf"] = lambda cpf: f"***{cpf[-2:]}"
    assert environment.from_string(page).render(values) == "1 item de ***09"


@pytest.mark.parametrize("is_async", [True, False])
def test_jinja_s_generators_and_loop(is_async):
    environment = jinja2.Environment(extensions=[ProsaExtension], enable_async=is_async)
    names = block("Chegou {{ xs|map('lower') }}.^[]()")
    counted = block(" ^[Falta](loop.revindex as verb), ^[feito](loop.index).^[]()")
    page = environment.from_string(names + "{% for _ in xs %}" + counted + "{% endfor %}")
    assert page.render(xs=["MALA", "LUVA"]) == "Chegou mala e luva. Faltam, feito. Falta, feitos."


def test_a_cell_prints_as_typed_unless_a_spec_says_otherwise():
    cell = Cell()
    cell.written, cell.exact = "1.10", Decimal("1.1")
    page = block("Versão {{ v }}, por {{ v|money }}, ou {{ v }}.")
    assert in_jinja(page, {"v": cell}) == "Versão 1.10, por R$ 1,10, ou 1.10."


def test_a_bad_value_is_logged_unless_the_engine_is_strict(render, caplog):
    source = "\n" + block("Olá, {{ u.nome }}! Seu {{ x }} chegou.")
    values = {"u": {"nome": ""}, "x": "malas"}
    with caplog.at_level(logging.WARNING, "prosa"):
        assert render(source, values) == "\nOlá, ! Suas malas chegaram."
    assert "2: field {u.nome}: it is empty" in caplog.text
    with pytest.raises(prosa.ProsaError, match=r"2: field \{u.nome\}: it is empty"):
        render(source, values, strict=True)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("{% prosa %}Oi", "lacks its {% endprosa %}"),
        (block("{% if a %}Oi"), "{% endif %} is missing"),
        (block("{% for a in b %}{% endfor %}"), "put it around the message"),
        (block("{% if a %}^[Oi{% endif %}"), "never closed"),
        (block("{{ a|money|place }}"), "do not go together"),
        (block("{{ a|unit }}"), "needs a value"),
    ],
)
def test_a_bad_block_fails_when_it_is_loaded(render, source, cause):
    with pytest.raises((jinja2.TemplateSyntaxError, TemplateSyntaxError), match=re.escape(cause)):
        render("{% if False %}" + source + "{% endif %}" * source.endswith("%}"), {})


def test_each_message_is_compiled_once(render, monkeypatch):
    compiled = []

    def counting(template, *args, **options):
        compiled.append(template)
        return prosa.Message(template, *args, **options)

    monkeypatch.setattr(filling, "Message", counting)
    inner = block(render.__name__ + ": o {{ x }}{% if x == 'mala' %} novo{% endif %}")
    for _ in range(2):
        render("{% for x in xs %}" + inner + "{% endfor %}", {"xs": ["mala", "boné", "luva"] * 5})
    assert len(compiled) == 2


def test_jinja_escapes_as_the_place_of_the_block_does():
    see = block("Veja {{ x }}")
    pages = {
        "base.html": "{% macro see(x) %}"
        + see
        + "{% endmacro %}"
        + see
        + "{% block b %}{% endblock %}",
        "page.txt": "{% extends 'base.html' %}{% block b %} " + see + "{% endblock %}",
        "macro.html": "{% from 'base.html' import see %}{{ see(x) }} {% set s %}"
        + see
        + "{% endset %}{{ s }}",
        "off.html": "{% autoescape false %}" + see + "{% endautoescape %}",
    }
    environment = SandboxedEnvironment(
        extensions=[ProsaExtension],
        loader=jinja2.DictLoader(pages),
        autoescape=jinja2.select_autoescape(),
        enable_async=True,
    )
    said = {name: environment.get_template(name).render(x="<") for name in pages}
    assert list(said.values())[1:] == ["Veja &lt; Veja <", "Veja &lt; Veja &lt;", "Veja <"]


def test_jinja_takes_options_and_a_bytecode_cache(tmp_path):
    (tmp_path / "words.pl").write_text("noun(zorp, feminine).")
    for _ in range(2):
        environment = jinja2.Environment(
            extensions=[ProsaExtension],
            loader=jinja2.DictLoader({"a": SENT}),
            bytecode_cache=jinja2.FileSystemBytecodeCache(tmp_path),
        )
        environment.prosa_realiser = prosa.Realiser(lexicon=tmp_path / "words.pl")
        assert environment.get_template("a").render(x="zorp") == "Sua zorp foi enviada."


def test_django_keeps_its_own_filters_tags_and_time_zone():
    source = block('Em {{ t|date:"d/m" }}, a {{ t|time }}, {% firstof a b %}.')
    moment = datetime.datetime(2026, 3, 2, 1, 30, tzinfo=datetime.UTC)
    assert in_django(source, {"t": moment, "b": "<b>"}) == "Em 01/03, às 22h30, &lt;b&gt;."
    source = block("Em {{ t }}, por {{ v|floatformat:2 }}.")
    assert in_django(source, {"t": moment, "v": 10.5}) == (
        "Em 1º de março de 2026 às 22h30, por 10,50."
    )


@pytest.mark.parametrize("zone", ["America/Manaus", lambda: zoneinfo.ZoneInfo("America/Manaus")])
def test_jinja_takes_a_time_zone(zone):
    environment = jinja2.Environment(extensions=[ProsaExtension])
    environment.prosa_timezone = zone
    page = environment.from_string("{{ t|day_month }}, " + block("a {{ t|time }}"))
    moment = datetime.datetime(2026, 3, 3, 1, 30, tzinfo=datetime.UTC)
    assert page.render(t=moment) == "2 de março, às 21h30"


def test_django_takes_options():
    source = block("Prezado {{ n }},")
    with override_settings(PROSA={"guess_gender": False}):
        assert in_django(source, {"n": "Ana"}) == "Prezado(a) Ana,"
    assert in_django(source, {"n": "Ana"}) == "Prezada Ana,"


def test_prosa_loads_no_framework():
    program = (
        "import sys, prosa, prosa.gettext, prosa.cli.check, prosa.cli.format; prosa.Message;"
        "print(*{'jinja2', 'markupsafe', 'django', 'polib', 'babel', 'pandas', 'polars'}"
        " & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "\n"
