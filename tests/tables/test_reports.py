"""A table's cells in a Jinja report: as typed when printed, and as numbers when reckoned."""

from pathlib import Path

import pytest

from prosa.cli import main

SAVED = Path(__file__).parent / "saved"
ODD = "Qtd;Preço / 2;90 / 1;a combinar"
CODES = "Versão;RG;Lote;Loja;CEP;Preço / 1.10;12.345.678;12E3;12;01310100;2,50"


@pytest.fixture
def report(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(template, table, *options):
        if isinstance(table, str):
            Path("t.txt").write_text(table.replace(" / ", "\n"), "utf-8")
            table = "t.txt"
        Path("r.j2").write_text(template, "utf-8")
        main(["format", "r.j2", "--data", str(table), *options])
        return "".join(capsys.readouterr()).strip()

    return run


@pytest.mark.parametrize(
    ("template", "table", "expected"),
    [
        ("{{ (qtd * preco)|money }}", "Qtd;Preço / 02;90 / 3;1,15", "R$ 180,00\nR$ 3,45"),
        ("{{ (preco * 3)|decimals(1) }}", "Preço / 1,15", "3,5"),
        ("{{ rows|map(attribute='n')|max }}", "N / 900 / 1.200 / 085", "1.200"),
        ("{{ rows|sum(attribute='n') }}", "A;N / a;0,1 / b; / c;0,2", "0,3"),
        ("{{ (rows|max(attribute='d')).d }}", "D / 2/3/26 9:00 / 2/3/26 15:00", "2/3/26 15:00"),
        ("{{ loja == '12' }} {{ loja == 12 }}", "Loja / 12 / A", "True True\nFalse False"),
        ("{{ {'12': 'Sul'}[loja] }} {{ cep[:5] }} {{ 'n' + loja }}", CODES, "Sul 01310 n12"),
        ("{{ rows|groupby('n')|map('first')|join(' ') }}", "N / 12A / 12 / 9 / 12", "9 12 12A"),
        ("{{ versao }} {{ rg }} {{ lote }} {{ preco * 2 }}", CODES, "1.10 12.345.678 12E3 5"),
        ("{{ 'natal'|upper }} {{ rows|length }}", "Cidade / Natal / Recife", "NATAL 2"),
        ("{{ rows[0]['Valor (R$)'] * 2 }}", "Valor (R$) / 90", "180"),
        ("{{ (a + 1)|money }}", '{"a": 12345678901234567.89}', "R$ 12.345.678.901.234.568,89"),
    ],
)
def test_cells_are_reckoned_as_what_they_are(report, template, table, expected):
    assert report(template, table) == expected


@pytest.mark.parametrize(
    ("template", "table", "cause"),
    [
        ("{{ qtd * preco }}", ODD, "t.txt:3: r.j2:1: 'a combinar' is not a number"),
        ("{{ preco > qtd }}", ODD, "'a combinar' is not a number"),
        ("{{ rows|map(attribute='n')|max }}", "N / 900 / 1.200 / 85 / -", "--empty '-'"),
        ("{{ rows|sum(attribute='v') }}", "V / R$ 1 / US$ 1", "cannot add amounts in R$ and US$"),
        ("{{ v }}", "V / Err:522", "holds the error"),
    ],
)
def test_an_odd_cell_is_refused(report, template, table, cause):
    assert cause in report(template, table)


def test_an_odd_cell_leaves_the_others_alone(report):
    assert report("{{ (qtd * preco)|money }}", ODD).startswith("R$ 180,00\n")
    table = "N / 900 / 1.200 / 85 / -"
    assert report("{{ rows|map(attribute='n')|max }}", table, "--empty=-") == "1.200"


@pytest.mark.parametrize("name", ["cells.xlsx", "cells.ods"])
def test_merged_hidden_and_total_cells_are_not_summed_again(report, name):
    template = "{{ rows|sum(attribute='valor') }} {{ rows|map(attribute='peso')|sum }}"
    assert report(template, SAVED / name).startswith("30,5 1500")


def test_plain_text_is_not_saved_as_a_workbook(report):
    assert "is no .xlsx file" in report("{{ rows|length }}", ODD, "-o", "rel.xlsx")
    assert not Path("rel.xlsx").exists()


def test_a_cell_prints_as_typed_inside_a_message(report):
    body = "Veja {{ versao }}, {{ rg }}, {{ lote }} e {{ cep }} por {{ preco|money }}."
    said = report("{% prosa %}" + body + "{% endprosa %}", CODES)
    assert said == "Veja 1.10, 12.345.678, 12E3 e 01310100 por R$ 2,50."


def test_a_currency_follows_its_amounts(report):
    table = "Valor (US$) / 10 / 2,50"
    assert report("{{ rows|sum(attribute='valor')|money }}", table) == "US$ 12,50"
    assert "say which" in report("{{ (rows[0].valor * 5)|money }}", table)
    assert report("{{ (rows[0].valor * 5)|money('BRL') }}", table) == "R$ 50,00"
