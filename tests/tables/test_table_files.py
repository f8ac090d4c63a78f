"""Tables give the same rows however they were saved."""

import io
import json
import sys
from decimal import Decimal
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prosa.errors import ProsaError
from prosa.tables import match_columns, read_table

CLEAN = "nome;cidade;preço\nJoão;São Luís;1.234,50\nInês;Belém;7\n"
CELLS = [
    {"nome": "João", "cidade": "São Luís", "preço": "1.234,50"},
    {"nome": "Inês", "cidade": "Belém", "preço": "7"},
]


@pytest.fixture
def rows(tmp_path):
    def read(content, name="table.csv", columns=()):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_table(path, columns))

    return read


@pytest.mark.parametrize("columns", [(), ("Nome", "Preco")])
@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(";", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(";", " ; "),
        CLEAN.replace("\n", ";\n;;;\n \n"),
        CLEAN.replace("ã", "a\N{COMBINING TILDE}"),
        "sep=|\n" + CLEAN.replace(";", "|"),
        "Vendas, por cidade, em março;;\n;;\n" + CLEAN,
        "Relatório\nGerado em;10/03/2026\n\n" + CLEAN,
        'nome,cidade,preço\n"João", São Luís,"1.234,50" \nInês,Belém,7',
        ";nome;cidade;preço\n0;João;São Luís;1.234,50\n1;Inês;Belém;7\n",
    ],
)
def test_the_ways_of_saving_a_table_agree(rows, content, columns):
    assert [row.cells for row in rows(content, columns=columns)] == CELLS


def test_a_single_column_keeps_its_decimal_commas(rows):
    found = rows("valor\n1,5\n2,5\n")
    assert [(row.cells["valor"], row.separator == ",") for row in found] == [
        ("1,5", False),
        ("2,5", False),
    ]


def test_wanted_columns_tell_the_header_from_a_row_of_groups(rows):
    [row] = rows("pessoa;compra\nnome;valor\nAna;3\n", columns=["Valor"])
    assert row.cells == {"nome": "Ana", "valor": "3"}


@pytest.mark.parametrize("second", ["Nome;Valor\nZé;5\n", "Nome;Valor\nZé;5\n" * 9])
def test_a_later_table_does_not_take_the_place_of_the_first(rows, second):
    found = rows(f"Nome;Total\nAna;10\nRui;20\nResumo\n{second}", columns=["nome", "valor"])
    assert [row.cells["Nome"] for row in found[:2]] == ["Ana", "Rui"]
    assert all("a second table starts at line" in str(row.error) for row in found[3:])


def test_remarks_above_the_header_are_no_table(rows):
    content = "Cliente;ACME\nCNPJ;12.345\nMês;março\nCliente;Valor;Dia\n" + "Ana;1;2\n" * 9
    assert rows(content, columns=["cliente", "valor"])[0].cells["Valor"] == "1"


def test_a_header_that_is_repeated_on_each_page_is_no_row(rows):
    found = rows("Nome;Valor\nAna;1\nNome;Valor\nRui;2\n", columns=["nome"])
    assert [row.cells["Nome"] for row in found] == ["Ana", "Rui"]


def test_rows_know_their_number_and_line(rows):
    found = rows('Título\n\na;b\n"x\ny";1\n\nz\n')
    assert [(row.number, row.line, row.cells) for row in found] == [
        (1, 4, {"a": "x\ny", "b": "1"}),
        (2, 7, {"a": "z", "b": ""}),
    ]


def test_an_unquoted_decimal_comma_spoils_its_row_only(rows):
    bad, good = rows("nome,valor\nAna,12,50\nBia,3\n")
    assert "table.csv:2: row 1: it has 3 cells but the header has 2" in str(bad.error)
    assert good.cells == {"nome": "Bia", "valor": "3"}


def test_an_open_quote_does_not_hide_rows(rows):
    *_, bad = rows('nome;valor\nAna;1\n"Bia;2\nCris;3\n')
    assert "from here to line 4" in str(bad.error)


def test_a_repeated_column_is_refused_only_if_wanted(rows):
    assert rows("a;x;x\n1;2;3\n", columns=["A"])[0].cells["a"] == "1"
    with pytest.raises(ProsaError, match="2 columns are called 'x'"):
        rows("a;x;x\n1;2;3\n", columns=["X"])


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [(" \n", "t.json", "is empty"), (";;\n", "t.csv", "no header"), ("PK", "t.xls", "save it as")],
)
def test_what_is_no_table_is_refused(rows, content, name, cause):
    with pytest.raises(ProsaError, match=cause):
        rows(content, name)


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(ProsaError, match="cannot read the file"):
        next(read_table(tmp_path / "absent.csv"))


def test_rows_stream_from_standard_input(monkeypatch):
    stream = io.BytesIO(b"nome;valor\n" + b"Ana;1\n" * 500_000)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream))
    assert [row.number for row in islice(read_table("-"), 3)] == [1, 2, 3]
    assert stream.tell() < 1_500_000


def test_an_accent_far_into_a_windows_file(rows):
    content = "nome;nota\n" + f"Ana;{'x' * 1000}\n" * 1100 + "João;fim\n"
    assert rows(content.encode("cp1252"))[-1].cells["nome"] == "João"


@pytest.mark.parametrize("name", ["t.json", "t.jsonl", "t.txt"])
@pytest.mark.parametrize(
    "content",
    [
        json.dumps(CELLS),
        json.dumps(CELLS, indent=2),
        "\n\n".join(map(json.dumps, CELLS)),
        json.dumps({"total": 2, "clientes": CELLS}),
    ],
)
def test_the_layouts_of_json_agree(rows, content, name):
    assert [row.cells for row in rows(content, name, ["Nome"])] == CELLS


def test_an_object_with_a_wanted_list_is_one_row(rows):
    [row] = rows(json.dumps({"itens": CELLS}), "t.json", ["Itens", "Nome"])
    assert row.cells == {"itens": CELLS}


def test_json_numbers_are_exact(rows):
    [row] = rows('{"a": 12345678901234567.89}', "t.json")
    assert row.cells["a"] == Decimal("12345678901234567.89")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"a": }', "a bracket or a value is missing"),
        ('{"a": 1, "a": 2}', "'a' stands twice"),
        ("3", "write an object"),
        ('{"a": ' + "[" * 100_000, "nested too deeply"),
        ('{"a": ' + "9" * 5000 + "}", "too large"),
        ('{"a": 1e99999999999999999999}', "too large"),
    ],
    ids=range(6),
)
def test_a_bad_line_does_not_stop_the_others(rows, line, cause):
    first, bad, last = rows(f'{{"a": 1}}\n{line}\n{{"a": 3}}\n', "t.jsonl")
    assert (first.cells, last.cells, bad.error.line) == ({"a": 1}, {"a": 3}, 2)
    assert cause in bad.error.message


@pytest.mark.parametrize(
    ("name", "columns", "expected"),
    [
        ("PrecoUnitario", ["PREÇO UNITÁRIO ", "preço"], ["PREÇO UNITÁRIO "]),
        ("Valor", ["Valor (R$)"], ["Valor (R$)"]),
        ("Valor", ["Valor (R$)", "valor"], ["valor"]),
        ("TempMax", ["temp (min)", "temp (max)"], ["temp (max)"]),
        ("desconto", ["Desconto %", "Desconto R$"], ["Desconto %", "Desconto R$"]),
        ("Desconto R$", ["Desconto %", "Desconto (R$)"], ["Desconto (R$)"]),
        ("Desconto %", ["% Desconto", "Desconto"], ["% Desconto"]),
    ],
)
def test_names_find_their_column(name, columns, expected):
    assert match_columns(name, columns) == expected


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(
    sample=st.sampled_from([CLEAN, json.dumps(CELLS, indent=1), json.dumps(CELLS[0]) + "\n"]),
    start=st.integers(0, 80),
    length=st.integers(0, 9),
    noise=st.binary(max_size=3) | st.text('";,\n\0[]{}\\', max_size=4).map(str.encode),
)
def test_a_damaged_table_gives_rows_or_an_error(tmp_path_factory, sample, start, length, noise):
    path = tmp_path_factory.getbasetemp() / "damaged"
    data = sample.encode()
    path.write_bytes(data[:start] + noise + data[start + length :])
    try:
        found = list(read_table(path))
    except ProsaError as error:
        assert error.file == str(path)
    else:
        assert [row.number for row in found] == list(range(1, len(found) + 1))
