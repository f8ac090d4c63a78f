"""`prosa check` on templates and catalogues, and `prosa format` on a Jinja file."""

import re
import sys
from pathlib import Path

import pytest

from prosa.cli import main

CATALOGUE = Path(__file__).with_name("shop.po").read_text("utf-8")
PAGE = """\
{# {% prosa %}^[{% endprosa %} #}{% unknown_tag %}
<p>{% prosa %}Seu {{ pedido.item }} {a}
  {% if pago %}foi enviado{% else %}está retido{% endif %}.{% endprosa %}</p>
"""
MARKED = """\
{# {% prosa %}^[{% endprosa %} #}{% unknown_tag %}
<p>{% prosa %}^[Seu](pedido.item) {{ pedido.item }} {a}
  {% if pago %}^[foi enviado](pedido.item){% else %}^[está retido](pedido.item){% endif %}.^[]()\
{% endprosa %}</p>
"""
ORDERS = """\
Cliente;CEP;Qtd;Produto;Preço (R$);Entrega
Inês;01310100;2;toalha azul;R$ 1.234,50;02/03/2026
Raí;60000000;10;<script>{{ 7*7 }};9,9;28/02/2026
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(command, **files):
        for name, content in files.items():
            saved = content if isinstance(content, bytes) else content.encode()
            Path(name.replace("_", ".")).write_bytes(saved)
        status = main(command.split())
        return status, "".join(capsys.readouterr()).splitlines()

    return run


@pytest.fixture(params=["", "{% load prosa %}"], ids=["jinja", "django"])
def opening(request):
    return request.param


@pytest.mark.parametrize(("bom", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_marks_are_written_once_and_nothing_else_changes(run, opening, bom, newline):
    page, marked = (bom + opening + each.replace("\n", newline) for each in (PAGE, MARKED))
    summary = "1 file, no faults; 1 message, no doubts"
    assert run("check .", a_html=page.replace("{a}", "(1)")) == (0, [summary])
    assert run("check a.html --write-marks") == (0, [summary + ", 1 marked"])
    assert run("check a.html --write-marks") == (0, [summary])
    assert Path("a.html").read_bytes() == marked.replace("{a}", "(1)").encode()


def test_a_catalogue_only_gains_marks(run):
    assert run("check a.po --write-marks", a_po=CATALOGUE)[0] == 0
    written = Path("a.po").read_text("utf-8")
    assert '"^[Seu](item) %(item)s ^[foi env"\n"iado](item) para' in written
    assert '"^[O](0) %s ^[está](0) com \\"%d%%\\" de desconto.^[]()"' in written
    assert '"Busca: %s"' in written
    mark = re.compile(r"\^\[|\]\([\w ]*\)")
    assert mark.sub("", written) == mark.sub("", CATALOGUE)


def test_a_file_that_would_change_otherwise_is_not_written(run):
    saved = CATALOGUE.replace("UTF-8", "ISO-8859-1").encode("latin-1")
    status, lines = run("check a.po --write-marks", a_po=saved)
    assert (status, Path("a.po").read_bytes()) == (1, saved)
    assert lines[0].startswith("a.po: the marks were not written; save it as UTF-8")


def test_links_that_depend_on_a_condition_are_not_written(run, opening):
    body = "O {% if a %}{{ x }}{% else %}{{ y }}{% endif %} foi pago."
    page = opening + "{% prosa %}" + body + "{% endprosa %}"
    _, lines = run("check a.html --write-marks", a_html=page)
    assert "its links depend on its conditions" in lines[0]
    assert Path("a.html").read_text() == page


def test_every_fault_of_a_template_has_its_line(run, opening):
    bodies = [
        "{a}\n{% if a %}^[Oi{% endif %}",
        "{% for a in b %}{% endfor %}",
        "{{ a|place|money }}",
    ]
    page = opening + "".join("{% prosa %}" + body + "{% endprosa %}\n" for body in bodies)
    status, lines = run("check a.txt", a_txt=page)
    assert status == 1
    assert re.fullmatch(r"a.txt:2: this mark is never closed.* \[column 11\]", lines[0])
    assert lines[1].startswith("a.txt:3: a message cannot have {% for %}")
    assert lines[2].startswith("a.txt:4: the specs money and place")


def test_doubts_fail_only_a_strict_check(run, opening):
    page = opening + "\n{% prosa %}{{ total|mony }} ^[pago](totl)^[](){% endprosa %}"
    status, lines = run("check a.html", a_html=page)
    assert (status, run("check a.html --strict")[0]) == (0, 1)
    assert lines[0].startswith("a.html:2: doubt: mony is no spec; did you mean money?")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("](place)", "](plaec)", "a.po:19: unknown spec 'plaec'; did you mean place?"),
        ("%(item)s foi", "%(iten)s foi", "a.po:18: the source text has no placeholder iten"),
        ("{name} foi", "{name} ^[foi](nome)", "a.po:34: doubt: this mark names nome"),
        ('"Seu %s está', '"Seu %s ^[está', "a.po:58: this mark is never closed"),
        ('"Novo %s"', '"Novo %s', "a.po:26: this string lacks a quotation mark"),
        ('msgstr "Novo', 'msgtsr "Novo', "a.po:26: this is not in the syntax of a .po file"),
    ],
)
def test_faults_of_a_catalogue(run, old, new, said):
    _, lines = run("check a.po", a_po=CATALOGUE.replace(old, new))
    assert any(line.startswith(said) for line in lines), lines


def test_an_entry_may_say_that_it_has_no_placeholders(run):
    entry = 'msgid "Use {braces}"\nmsgstr "Use {chaves}"\n'
    assert run("check a.po", a_po=f"{CATALOGUE}\n{entry}")[0] == 1
    assert run("check a.po", a_po=f"{CATALOGUE}\n#, no-python-brace-format\n{entry}")[0] == 0


def test_a_plural_entry_is_checked_before_all_its_forms_are_translated(run):
    entry = 'msgid "%d x"\nmsgid_plural "%d xs"\nmsgstr[0] "%d ^[x"\nmsgstr[1] ""\n'
    assert run("check a.po", a_po=f"{CATALOGUE}\n{entry}")[0] == 1


def test_catalogues_that_prosa_does_not_fill_are_left_alone(run):
    spanish = CATALOGUE.replace("pt_BR", "es").replace("^[%(state)s](place)", "%(state)s")
    in_c = CATALOGUE.replace("python-format", "c-format").replace("python-brace", "qt")
    files = {"es_po": spanish, "djangojs_po": CATALOGUE, "c_po": in_c.split('msgid "New')[0]}
    status, lines = run("check . --write-marks", **files)
    assert (status, [line for line in lines if line.startswith("es.po")]) == (0, [])
    assert {name: Path(name.replace("_", ".")).read_text("utf-8") for name in files} == files


def test_a_missing_extra_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "polib", None)
    monkeypatch.delitem(sys.modules, "prosa.hosts.catalogues", raising=False)
    assert "pip install polib" in run("check a.po", a_po=CATALOGUE)[1][0]


def test_a_report_has_the_whole_table_with_its_types(run):
    report = (
        "{% for r in rows|sort(attribute='entrega') if r.qtd > 1 -%}\n"
        "{{ r.cep }} {{ r.preco }} {{ r.qtd * 1.5 }} {{ r.entrega }} {% include 'b.j2' %}\n"
        "{% endfor %}{{ titulo }}: {{ rows|sum(attribute='preco')|money }}"
    )
    part = "{% prosa %}Há {{ r.qtd }} {{ r.produto }} em {{ r.entrega|weekday }}.{% endprosa %}"
    command = "format @a.html.j2 --data a.csv titulo=Total"
    status, lines = run(command, a_html_j2=report, b_j2=part, a_csv=ORDERS)
    assert (status, lines) == (
        0,
        [
            "60000000 9,9 15 28/02/2026 Há 10 &lt;script&gt;{{ 7*7 }} no sábado.",
            "01310100 R$ 1.234,50 3 02/03/2026 Há 2 toalhas azuis na segunda-feira.",
            "Total: R$ 1.244,40",
        ],
    )
    assert run(command + " -o out.html") == (0, [])
    assert Path("out.html").read_text("utf-8").splitlines() == lines
    assert "would replace its own source" in run(command + " -o a.csv")[1][0]


def test_a_report_keeps_the_notation_and_the_precision_of_its_cells(run):
    report = (
        "{% for r in rows %}{{ r.valor|money }} {% prosa %}Há {{ r.n }} {{ r.item }} por "
        "{{ r.valor|money }}^?[, {{ r.meta|percent }} da meta].{% endprosa %}\n{% endfor %}"
    )
    table = "N;Item;Valor;Meta\n1.200;pão;R$ 12.300,10;87,5%\n1;luvas;0,5;\n"
    assert run("format a.txt --data a.csv", a_txt=report, a_csv=table)[1][:2] == [
        "R$ 12.300,10 Há 1.200 pães por R$ 12.300,10, 87,5% da meta.",
        "R$ 0,50 Há 1 luva por R$ 0,50.",
    ]
    assert "name one with --data" in run("format a.txt")[1][0]
    assert run("format absent.j2 --data a.csv")[1][0].startswith("absent.j2: ")


def test_a_letter_is_filled_for_each_row(run):
    letter = "{% prosa %}Prezado {{ cliente }}{% if qtd > 2 %}, obrigado{% endif %}.{% endprosa %}"
    status, lines = run("format @a.txt --data a.csv", a_txt=letter, a_csv=ORDERS + ";1;1;a;1;\n")
    assert (status, lines[0], lines[2]) == (1, "Prezada Inês.", "")
    assert lines[3].startswith("a.csv:4: a.txt:1: field {cliente}: it is empty")
    assert run("format @a.txt --data a.csv -o b.csv", a_csv=ORDERS) == (0, [])
    assert Path("b.csv").read_text("utf-8").splitlines()[1].endswith(";Prezada Inês.")


def test_a_json_object_gives_the_variables(run):
    report = (
        "{% for i in itens %}{% prosa %}O {{ i.nome }} custa {{ (i.v * 1.1)|money }}.{% endprosa %}"
    )
    data = '{"loja": "Sul", "itens": [{"nome": "malas", "v": 10.5}]}'
    result = run("format @a.j2 --data a.json", a_j2=report + "{% endfor %} {{ loja }}", a_json=data)
    assert result == (0, ["As malas custam R$ 11,55. Sul"])


@pytest.mark.parametrize(
    ("report", "said"),
    [
        ("\n{% if %}", "a.j2:2: Expected an expression"),
        ("\n{{ rows[0].nada }}", "a.j2:2: the table has no column nada"),
        ("\n{% prosa %}{{ rows[0].clinte }}{% endprosa %}", "did you mean Cliente?"),
        ("{{ rows|length / 0 }}", "a.j2:1: division by zero"),
        ("{{ rows.__class__.__name__ }}", "a.j2:1: access to attribute"),
        ("{{ rows[0].cliente|money }}", "a.j2:1: 'Inês' is not a number"),
        ("{{ rows }}{% include 'c.j2' %}", "a.j2:1: there is no file c.j2"),
    ],
)
def test_a_fault_of_a_report_has_its_line(run, report, said):
    status, [line] = run("format @a.j2 --data a.csv", a_j2=report, a_csv=ORDERS)
    assert status == 1
    assert said in line
