"""Rows of totals are left out, and rows that only resemble them are not."""

import pytest

from prosa.tables import Table


@pytest.fixture
def names(tmp_path):
    def read(lines, **settings):
        (tmp_path / "t.csv").write_text(lines.replace(" / ", "\n"), "utf-8")
        rows = Table(tmp_path / "t.csv", ["nome"], **settings)
        return " ".join("!" if row.error else row.cells["Nome"] for row in rows)

    return read


@pytest.mark.parametrize(
    "lines",
    [
        "Nome;Valor / Ana;10 / Rui;20 / Total;30",
        "Nome;Valor / Ana;R$ 1.000,50 / Rui;R$ 20,00 / TOTAL GERAL:;R$ 1.020,50 / Média;510,25",
        "Nome;Valor / Ana;10 / Rui;20 / ;30",
        "Nome,Valor / Ana,0.33 / Rui,0.33 / Soma,0.67",
        "Id;Nome;Valor / 1;Ana;10 / 2;Rui;20 / ;Total de março;30",
        "Nome;UF;Dia;Valor / Ana;BA;1/2/26;10 / Rui;SP;2/2/26;20 / 2 clientes;;Total;30",
        "Nome;UF;Valor / Ana;BA;10 / Subtotal;;10 / Rui;SP;20 / Subtotal;;20 / Total;;30",
    ],
)
def test_totals_are_left_out(names, lines):
    assert names(lines) == "Ana Rui"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("Nome;Valor / Ana;10 / Rui;20 / Total Gás Ltda;35", "Ana Rui Total Gás Ltda"),
        ("Nome;UF;Valor / Ana;BA;1 / Rui;SP;2 / Total Gás;RJ;3 / Zé;AC;1", "Ana Rui Total Gás Zé"),
        ("Nome;Plano;Valor / Ana;Parcial;1 / Rui;Parcial;2 / Zé;Total;4", "Ana Rui Zé"),
        ("Nome;Plano;Valor / Ana;Parcial;10 / Rui;Total;10", "Ana Rui"),
        ("Nome;Valor / Parcial;10 / Total;25 / Parcial;5 / Total;40", "Parcial Total " * 2),
        ("Nome;Valor / Total;25 / Parcial;5", "Total Parcial"),
        ("Nome;Tamanho / Ana;Grande / Rui;Média", "Ana Rui"),
    ],
)
def test_data_may_be_called_total(names, lines, expected):
    assert names(lines) == expected.strip()


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("Nome;Valor / Ana;10 / Rui;20 / Total;60", "Ana Rui !"),
        ("Nome;Plano;Valor / Ana;Parcial;1 / Rui;Parcial;2 / Zé;Total;3", "Ana Rui !"),
        ("Nome;Valor / Ana;10 / Rui;20 / Sul Total;30 / Zé;5", "Ana Rui ! Zé"),
    ],
)
def test_a_row_in_doubt_is_refused(names, lines, expected):
    assert names(lines) == expected
    assert "!" not in names(lines, all_rows=True)
