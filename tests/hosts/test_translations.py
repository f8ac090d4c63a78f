"""Translations as messages, from real catalogues, in gettext, Jinja, Flask and Django."""

import copy
import datetime
import gettext
import io
import os
import pickle
import shutil
import subprocess
import sys
import zoneinfo
from pathlib import Path

import django
import flask
import flask_babel
import jinja2
import polib
import pytest
from django.template import Context, Engine
from django.test import override_settings
from django.utils import timezone, translation
from django.utils.safestring import mark_safe

import prosa.django
from prosa.cli import main
from prosa.gettext import Translations
from prosa.jinja import install_translations
from support.django_settings import configure

configure()

CATALOGUE = Path(__file__).with_name("shop.po")
EXAMPLE = Path(__file__).parents[2] / "python" / "examples" / "django_shop"
SENT = "Your %(item)s was sent to %(state)s."
FILES = ("%(n)s arquivo removido", "%(n)s arquivos removidos")
KINDS = ("%(n)d %(x)s arquivado", "%(n)d %(x)s arquivados")
NAMES = ("%(x)s ^[foi removido](x)^[]()", "%(x)s ^[foram removidos](x)^[]()")
MOMENT = datetime.datetime(2026, 3, 1, 2, 30, tzinfo=datetime.UTC)


def compiled(source, folder, domain="messages"):
    """msgfmt must accept the catalogue."""
    target = folder / "pt_BR" / "LC_MESSAGES" / f"{domain}.mo"
    target.parent.mkdir(parents=True, exist_ok=True)
    if shutil.which("msgfmt"):
        subprocess.run(["msgfmt", "--check", source, "-o", target], check=True)
    else:
        polib.pofile(source).save_as_mofile(target)
    return gettext.translation(domain, folder, ["pt_BR"])


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    copied = shutil.copy(CATALOGUE, tmp_path_factory.mktemp("marked"))
    assert main(["check", copied, "--write-marks"]) == 0
    return copied


@pytest.fixture(params=["inferred", "marked"])
def translations(request, marked, tmp_path):
    if request.param == "marked":
        return Translations(compiled(marked, tmp_path), infer=False)
    return Translations(compiled(CATALOGUE, tmp_path))


def test_each_kind_of_placeholder(translations):
    _ = translations.gettext
    values = {"item": "luvas", "state": "Bahia"}
    assert _(SENT) % values == "Suas luvas foram enviadas para a Bahia."
    assert _("The %s is %d%% off.") % ("malas", 10.5) == 'As malas estão com "10%" de desconto.'
    assert _("New %s") % "conta" == "Nova conta"
    assert _("The {0} costs {1:.2f}.").format("malas", 2) == "As malas custam {2.00}."
    assert _("{name} was added.").format(name="Ana") == "Ana foi adicionada."
    assert _("{name} was added.").format_map({"name": "contas"}) == "Contas foram adicionadas."


def test_plural_forms_and_contexts(translations):
    def selected(n):
        text = translations.ngettext("%(n)d %(item)s selected", "%(n)d %(item)s chosen", n)
        return text % {"n": n, "item": "foto"}

    assert [selected(1), selected(1200)] == ["1 foto selecionada", "1.200 fotos selecionadas"]
    assert translations.pgettext("shop", "%s is closed") % "lojas" == "Lojas estão fechadas"
    assert translations.npgettext("cart", "one %s", "many %s", 2) % "mala" == "Sua mala está salva"


def test_what_is_no_message_is_left_alone(translations):
    assert type(translations.gettext("The %s is new.")) is str
    assert translations.gettext("Search: %s") % 1.5 == "Busca: 1.5"
    assert translations.gettext("10% off") == "10% de desconto"


def catalogue_of(*forms, **options):
    """A catalogue whose one entry is "a", and a function that looks it up."""
    entries = polib.POFile()
    entries.metadata = polib.pofile(CATALOGUE).metadata
    plural = {"msgid_plural": "b", "msgstr_plural": dict(enumerate(forms))}
    entries.append(polib.POEntry(msgid="a", **(plural if forms[1:] else {"msgstr": forms[0]})))
    found = Translations(gettext.GNUTranslations(io.BytesIO(entries.to_binary())), **options)
    return (lambda n: found.ngettext("a", "b", n)) if forms[1:] else found.gettext("a")


@pytest.mark.parametrize(
    ("placeholder", "values"),
    [
        *((each, (7,)) for each in ["%u", "%ld", "%li", "%5u"]),
        *((each, (65,)) for each in ["%-05d", "%+ d", "% d", "%.3d", "%#x", "%08.3X", "%c"]),
        *((each, (2.75,)) for each in ["%F", "%.f", "%lf", "%-8.1e", "%03d", "%#.0f", "%.s"]),
        *((each, ("x",)) for each in ["%c", "%4s", "%-4r", "%04s"]),
        ("%*d", (-4, 7)),
        ("%*.*f", (8, 2, 2.5)),
    ],
)
def test_every_percent_placeholder_prints_as_python_does(placeholder, values):
    text = catalogue_of(f"Lote [{placeholder}]: ^[o](1) %s ^[chegou](1).^[]()")
    assert text % (*values, "malas") == f"Lote [{placeholder % values}]: as malas chegaram."


@pytest.mark.parametrize("pattern", ["^[a-z|A-Z]+", "^[0-9]{3}$", "^[sn|SN]$", "^[^@]+", r"^[\w-]"])
def test_a_regular_expression_is_no_mark(pattern, caplog):
    assert catalogue_of(f"Use {pattern}.") == f"Use {pattern}."
    text = catalogue_of(f"^[O](0) %s segue {pattern}.^[]()")
    assert (text, text % "senha") == (f"O %s segue {pattern}.", f"A senha segue {pattern}.")
    assert caplog.text == ""


def test_placeholders_that_no_message_can_have_are_filled_as_they_stand():
    assert catalogue_of("^[O](v) %(v)d de %(v)s^[]()") % {"v": 2.5} == "O 2 de 2.5"
    assert catalogue_of("^[Veja %s|Leia %d]^[]()") % "isto" == "Veja isto"


def test_a_spec_may_name_a_value_that_is_not_printed():
    text = catalogue_of("^[Prezado](x) ^[%(x)s](gender=sexo),^[]()")
    assert text % {"x": "Darci", "sexo": "F"} == "Prezada Darci,"


def test_a_value_in_a_mark_agrees_with_the_field_that_it_names():
    text = catalogue_of("^[O](x) %(x)s está ^[%(status)s](x).^[]()")
    assert text % {"x": "conta", "status": "ativo"} == "A conta está ativa."
    assert catalogue_of("Veio de ^[%(place)s](place).") % {"place": "Bahia"} == "Veio da Bahia."


@pytest.mark.parametrize(
    ("forms", "n", "values", "expected"),
    [
        (FILES, 2_500_000, {"n": "2,5 milhões"}, "2,5 milhões de arquivos removidos"),
        (FILES, 1200, {"n": "muitos"}, "arquivos removidos"),
        (FILES, 0, {"n": 0}, "0 arquivo removido"),
        (KINDS, 0, {"n": 0, "x": "foto"}, "0 foto "),
        (KINDS, 2, {"n": 2, "x": "foto"}, "2 fotos arquivadas"),
        (KINDS, 1, {"n": 1, "x": "fotos"}, "1 foto arquivada"),
        (NAMES, 2, {"x": "mala, luva"}, " foram removidas"),
        (NAMES, 1, {"x": "mala"}, " foi removida"),
        (("%(n)d ^[fotos](n)^[]()",) * 2, 1, {"n": 1}, "1 foto"),
    ],
)
def test_the_form_that_ngettext_chose_stays(forms, n, values, expected):
    assert f"{expected.strip()} " in f"{catalogue_of(*forms)(n) % values} "


def test_an_instant_is_printed_in_the_zone_in_use():
    text = "^[O](x) %(x)s chega em %(t)s.^[]()"
    for zone in ("America/Sao_Paulo", lambda: zoneinfo.ZoneInfo("America/Sao_Paulo")):
        assert catalogue_of(text, timezone=zone) % {"x": "mala", "t": MOMENT} == (
            "A mala chega em 28 de fevereiro de 2026 às 23h30."
        )
    with timezone.override("America/Manaus"):
        lazy = prosa.django.message_lazy(text) % {"x": "mala", "t": MOMENT}
        assert lazy == "A mala chega em 28 de fevereiro de 2026 às 22h30."
        assert (
            prosa.django.format_lazy("^[A](x) {x} chega em {t}.^[]()", x="mala", t=MOMENT) == lazy
        )


@pytest.mark.parametrize("value", ["123.456.789-09", {"senha": "123.456.789-09"}])
def test_a_bad_value_is_not_logged(value, caplog):
    assert "789-09" in catalogue_of("Pague ^[%(v)s](money).") % {"v": value}
    assert "field {v}" in caplog.text
    assert "789" not in caplog.text


@pytest.mark.parametrize("value", ["<script>", "{{ 7*7 }}", "%(state)s", "^[a|b]"])
def test_a_value_stays_text(translations, value):
    assert value in translations.gettext(SENT) % {"item": value, "state": "Acre"}
    assert value in translations.gettext("{name} was added.").format(name=value)


def test_it_fails_and_survives_as_a_string_does(translations, caplog):
    sent = translations.gettext(SENT)
    assert sent == "Seu %(item)s foi enviado para %(state)s."
    assert sent % {"item": "mala", "state": ""} == "Sua mala foi enviada para ."
    assert "field {state}: it is empty" in caplog.text
    with pytest.raises(KeyError):
        sent % {"item": "mala"}
    for twin in (str(sent), copy.deepcopy(sent), pickle.loads(pickle.dumps(sent)), "" + sent + ""):
        assert (twin % {"item": "mala", "state": "Acre"}).startswith("Sua mala")
    assert (sent + " ^[a|b]") % {"item": "mala", "state": "Acre"} == (
        "Sua mala foi enviada para o Acre. ^[a|b]"
    )


def test_another_language_is_not_inferred(tmp_path):
    (tmp_path / "gl.po").write_text(CATALOGUE.read_text("utf-8").replace("pt_BR", "gl"), "utf-8")
    assert Translations(compiled(tmp_path / "gl.po", tmp_path)).gettext("New %s") % "conta" == (
        "Novo conta"
    )


@pytest.mark.parametrize(("autoescape", "shown"), [(True, "&lt;b&gt;"), (False, "<b>")])
def test_jinja_trans(translations, autoescape, shown):
    environment = jinja2.Environment(autoescape=autoescape)
    install_translations(environment, translations)
    source = (
        "{% trans %}Your {{ item }} was sent to {{ state }}.{% endtrans %} "
        "{% trans n=2 %}{{ n }} {{ item }} selected{% pluralize %}{{ n }} {{ item }} chosen"
        "{% endtrans %} {{ _('No %(item)s', item=item) }}"
    )
    assert environment.from_string(source).render(item="mala <b>", state="Acre") == (
        f"Sua mala {shown} foi enviada para o Acre. 2 malas {shown} selecionadas No mala {shown}"
    )


@pytest.mark.parametrize("is_marked", [True, False])
def test_flask(marked, tmp_path, is_marked):
    compiled(marked if is_marked else CATALOGUE, tmp_path)
    app = flask.Flask("shop", root_path=tmp_path)
    app.config["BABEL_TRANSLATION_DIRECTORIES"] = str(tmp_path)
    flask_babel.Babel(app, locale_selector=lambda: flask.request.args["language"])
    install_translations(app.jinja_env, Translations(flask_babel.get_translations))
    page = "{% trans state='Acre' %}Your {{ item }} was sent to {{ state }}.{% endtrans %}"
    app.get("/")(lambda: flask.render_template_string(page, item="mala"))
    app.get("/new", endpoint="new")(
        lambda: flask.render_template_string("{{ _('No %(x)s', x='mala') }}")
    )
    visit = app.test_client().get
    assert visit("/new?language=pt_BR").text == "Nenhuma mala foi encontrada"
    assert visit("/?language=pt_BR").text == "Sua mala foi enviada para o Acre."
    assert visit("/?language=en").text == "Your mala was sent to Acre."


@pytest.mark.parametrize("infer", [True, False])
def test_django(marked, tmp_path, infer):
    compiled(CATALOGUE if infer else marked, tmp_path, "django")
    source = (
        "{% load i18n %}{% blocktranslate %}Your {{ item }} was sent to {{ state }}."
        "{% endblocktranslate %} {% blocktranslate count n=2 %}{{ n }} {{ item }} selected"
        "{% plural %}{{ n }} {{ item }} chosen{% endblocktranslate %}"
    )
    page = Engine(libraries={"i18n": "django.templatetags.i18n"}).from_string(source)
    added = prosa.django.format_lazy(translation.gettext_lazy("{name} was added."), name="Ana")
    with override_settings(LOCALE_PATHS=[tmp_path], PROSA={"infer_translations": infer}):
        assert page.render(Context({"item": "mala <b>", "state": "Acre"})) == (
            "Sua mala &lt;b&gt; foi enviada para o Acre. 2 malas &lt;b&gt; selecionadas"
        )
        assert translation.pgettext_lazy("shop", "%s is closed") % "loja" == "Loja está fechada"
        for lookup in (translation.gettext, translation.gettext_lazy):
            assert mark_safe(lookup("New %s")) % "conta" == "Nova conta"
            assert mark_safe(lookup("{name} was added.")).format(name="Ana") == str(added)
        assert mark_safe("Velho %s") % "conta" == "Velho conta"
        assert str(added) == "Ana foi adicionada."
        with translation.override("en"):
            assert str(added) == "Ana was added."


def test_of_django_s_own_texts_only_those_about_a_model_agree():
    exists = translation.gettext("%(model_name)s with this %(field_label)s already exists.")
    assert " esta Senha " in exists % {"model_name": "Conta", "field_label": "Senha"}
    with override_settings(LOCALE_PATHS=[Path(django.__file__).parent / "contrib/admin/locale"]):
        every = translation.gettext("Select all %(total_count)s %(module_name)s")
    assert every % {"total_count": "2", "module_name": "contas"} == "Selecionar todas as 2 contas"
    longest = translation.gettext("Ensure this value is less than or equal to %(limit_value)s.")
    assert type(longest) is str


def test_the_example_project(tmp_path):
    project = shutil.copytree(EXAMPLE, tmp_path / "project")
    locale = project / "shop" / "locale"
    compiled(locale / "pt_BR" / "LC_MESSAGES" / "django.po", locale, "django")
    environment = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    command = [sys.executable, "manage.py", "test"]
    done = subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Ran 5 tests" in done.stderr
    assert main(["check", "--strict", str(EXAMPLE)]) == 0
