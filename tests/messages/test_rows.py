"""Messages for tables and data frames, from Python and from the command."""

import pandas
import polars
import pytest

from prosa import Message, ProsaError
from prosa.cli import main

TEMPLATE = "{n} {produto} ^[enviado](produto)^?[, por {preco:money}].^[]()"
ROWS = {"n": [1, 2, 3], "Produto": ["mesas", None, "<script>"], "Preço (R$)": [9.9, 1.0, None]}
CSV = "n;Produto;Preço (R$)\n1;mesas;1.500\n2;;\n1500;pão;\n"


def test_rows_come_out_lazily_and_a_bad_one_names_its_place():
    def rows():
        yield {"n": 2, "produto": "pão"}
        yield {"n": 2}
        raise AssertionError("read too far")

    assert next(Message(TEMPLATE).format_many(rows())) == "2 pães enviados."
    found = list(Message(TEMPLATE).format_many([{"n": 2}, 7, {"n": 1, "produto": "pá"}], "return"))
    assert str(found[0]).startswith("row 1: field {produto}: it has no value")
    assert str(found[1]) == "row 2: expected a dict, not 7"
    assert found[2] == "1 pá enviada."


def test_a_pandas_frame_gives_a_column_with_its_index():
    frame = pandas.DataFrame(ROWS, index=[7, 8, 9])
    column = Message(TEMPLATE).format_column(frame, errors="null")
    assert (column.name, list(column.index), column.isna().sum()) == ("texto", [7, 8, 9], 1)
    assert column[7] == "1 mesa enviada, por R$ 9,90."
    assert column[9].startswith("3 <script>")
    with pytest.raises(ProsaError, match=r"row 2: field \{produto\}"):
        Message(TEMPLATE).format_column(frame)


def test_a_polars_frame_gives_a_column():
    frame = polars.DataFrame(ROWS).head(2)
    column = Message(TEMPLATE).format_column(frame.lazy(), "aviso", errors="null")
    assert frame.with_columns(column)["aviso"].to_list() == ["1 mesa enviada, por R$ 9,90.", None]


@pytest.mark.parametrize("library", [pandas, polars])
def test_a_cell_stays_text(library):
    cells = ["<script>", "{{ 7*7 }}", "{n}", "^[a|b]"]
    column = Message("Veja: {x}").format_column(library.DataFrame({"x": cells}))
    assert list(column) == [f"Veja: {cell}" for cell in cells]


def test_processes_give_what_one_does():
    rows = [{"n": n, "preco": f"{n},5"} for n in range(1200)]
    message, common = Message(TEMPLATE), {"produto": "maçã"}
    alone = list(message.format_many(rows, values=common))
    assert alone[1100] == "1.100 maçãs enviadas, por R$ 1.100,50."
    assert list(message.format_many(rows, values=common, jobs=2)) == alone


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "t.csv").write_text(CSV, encoding="cp1252")
    (tmp_path / "m.txt").write_text(TEMPLATE + "\r\n", encoding="utf-8-sig", newline="")
    return lambda *words: (main(["format", *words]), *capsys.readouterr())


def test_the_command_takes_values_and_lists(run):
    assert run("@m.txt", "n=2", "produto=pá") == (0, "2 pás enviadas.\n", "")
    assert run("@{0} de {a.b:noun}", "0=ana", "a.b=a <loja>", "a.b=o bar", "--html")[1] == (
        "@ana da &lt;loja&gt; e do bar\n"
    )
    assert run("{v:money}", "v=1.500", "--numbers", "international")[1] == "R$ 1,50\n"


def test_the_command_fills_a_table_and_goes_on_after_a_bad_row(run, tmp_path):
    status, out, err = run("@m.txt", "--data", "t.csv")
    assert (status, out) == (1, "1 mesa enviada, por R$ 1.500,00.\n\n1.500 pães enviados.\n")
    assert err.startswith("t.csv:3: field {produto}: it is empty")
    assert run("m.txt", "--data", "t.csv", "--jobs", "2") == (status, out, err)
    run("@m.txt", "--data", "t.csv", "-o", "out.csv", "produto=uva")
    assert "2 uvas enviadas." in (tmp_path / "out.csv").read_text(encoding="utf-8-sig")


def test_a_missing_column_is_one_error(run):
    status, out, err = run("^?[{prodto}]", "--data", "t.csv")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "no column for {prodto}; did you mean Produto?" in err


def test_a_fault_in_a_file_has_its_line(run, tmp_path):
    (tmp_path / "bad.txt").write_text("Olá,\n seu {x", encoding="utf-8")
    assert run("@bad.txt")[2].startswith("bad.txt:2: this { is never closed")


def test_a_field_may_be_a_header_as_it_is_written(run, tmp_path):
    (tmp_path / "t.csv").write_text("Qtd.;Desc. item;Valor (R$)\n2;pão;3,5\n", encoding="cp1252")
    template = "{Qtd.} {Desc. item} por {Valor (R$):money}"
    assert run(template, "--data", "t.csv") == (0, "2 pães por R$ 3,50\n", "")


def test_a_missing_file_is_not_printed_as_a_template(run):
    status, out, err = run("avisos/prazo.txt")
    assert (status, out) == (1, "")
    assert err.startswith("avisos/prazo.txt: ")
    assert run("Visite loja.com")[1] == "Visite loja.com\n"


def test_a_table_without_its_option_gets_a_hint(run, capsys):
    with pytest.raises(SystemExit, match="2"):
        run(TEMPLATE, "pedidos.xlsx")
    assert "put --data before a table" in capsys.readouterr().err


def test_a_generator_may_reuse_one_dict():
    def rows():
        row = {}
        for row["n"], row["produto"] in enumerate(["pão", "pá", "mesa", "uva", "kit", "boné"], 1):
            yield row

    texts = list(Message(TEMPLATE).format_many(rows()))
    assert [text.split()[1] for text in texts] == ["pão", "pás", "mesas", "uvas", "kits", "bonés"]


def test_a_cell_with_an_error_is_refused_whatever_was_formatted_before():
    message = Message("Veja: {x}^[]()")
    assert message.format(x="#N/D") == "Veja: #N/D"
    with pytest.raises(ProsaError, match="holds the error #N/D"):
        list(message.format_many([{"x": "#N/D"}]))


@pytest.mark.parametrize("template", ["{v:decimals=1}^[]()", "{v:count} ^[dias](v)^[]()"])
def test_an_ambiguous_number_is_refused_in_any_process(template):
    rows = [{"v": {1200: "2.5", 4201: "1.250"}.get(at, "3")} for at in range(4300)]
    one, two = (list(Message(template).format_many(rows, "return", jobs=n)) for n in (1, 2))
    assert "'1.250' is ambiguous" in str(one[4201])
    assert list(map(str, one)) == list(map(str, two))


def test_a_column_keeps_its_unit_and_its_sense_of_m():
    rows = [{"Valor (US$)": 10, "Peso (g)": 500, "nome": "Darci", "sexo": sex} for sex in "MH"]
    message = Message("^[Caro](nome) {nome:gender=sexo}: {valor:money}^[]()")
    assert list(message.format_many(rows)) == ["Cara Darci: US$ 10,00", "Caro Darci: US$ 10,00"]
    with pytest.raises(ProsaError, match=r"Peso \(g\) is in g, where kg"):
        list(Message("{peso:unit=kg}").format_many(rows))
