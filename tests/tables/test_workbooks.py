"""Reading workbooks, and writing any table back."""

import csv
import datetime
import json
from decimal import Decimal
from pathlib import Path

import odfdo
import openpyxl
import pytest

from prosa.cli import main
from prosa.tables import read_table

TEMPLATE = """sentence([agent([text(Nome)]), action([verb(pagar)]), patient([percent(Taxa)]),
                        adjunct(pp(em, [date(Dia, day_month)]))])."""
TABLE = "Relatório\nNome;;Taxa;Dia\nAna;-3,5;12,5%;04/03/2026\n=1+1;@x;2;2026-05-30\nRui;;x;\n"
TEXTS = ["Ana paga 12,5% em 4 de março.", "=1+1 paga 2% em 30 de maio.", ""]


@pytest.fixture
def realise(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("t.csv").write_text(TABLE, "utf-8")

    def run(*options, template=TEMPLATE):
        Path("t.pl").write_text(template, "utf-8")
        status = main(["realise", "t.pl", "--system", "rules", "--data", *options])
        output, errors = capsys.readouterr()
        return status, output.splitlines(), errors

    return run


def workbook(*rows, formats=()):
    book = openpyxl.Workbook()
    book.active.append(["Leia-me"])
    sheet = book.create_sheet("Março")
    for row in rows:
        sheet.append(row)
    for cell, code in dict(formats).items():
        sheet[cell].number_format = code
    book.save("t.xlsx")
    return "t.xlsx"


def test_cells_are_read_as_they_are_shown(realise):
    rows = [
        ["Título"],
        [],
        ["Nome", "Taxa", "Dia"],
        [1310100, 0.1 + 0.2, datetime.date(2026, 3, 4)],
    ]
    file = workbook(*rows, formats={"A4": "00000\\-000", "B4": "0.0%", "C4": "mm-dd-yy"})
    assert realise(file) == (0, ["01310-100 paga 30% em 4 de março."], "")
    assert "is in %, where R$" in realise(file, template="sentence([agent([money(Taxa)])]).")[2]


def test_an_opendocument_sheet_with_runs_of_equal_cells(realise):
    document, table = odfdo.Document("spreadsheet"), odfdo.Table("Março")
    table.set_values([["Nome", None, None, "Taxa", "Dia"]])
    row = odfdo.Row(repeated=2)
    rate = odfdo.Cell(Decimal("0.125"), cell_type="percentage")
    day, rest = odfdo.Cell(datetime.date(2026, 3, 4)), odfdo.Cell(repeated=16000)
    row.extend_cells([odfdo.Cell(7, text="007"), odfdo.Cell(repeated=2), rate, day, rest])
    table.extend_rows([row, odfdo.Row(repeated=1_000_000)])
    document.body.append(table)
    document.save("t.ods")
    assert realise("t.ods") == (0, ["007 paga 12,5% em 4 de março."] * 2, "")


def test_a_merged_cell_holds_for_each_of_its_rows(realise):
    rows = [["Taxa", "Nome"], [1, "Sul"], [2, None], [3, None]]
    book = openpyxl.load_workbook(workbook(*rows))
    book["Março"].merge_cells("B2:B3")
    book.save("t.xlsx")
    document, table = odfdo.Document("spreadsheet"), odfdo.Table("Março")
    table.set_values(rows)
    table.set_span("B2:B3")
    document.body.append(table)
    document.save("t.ods")
    for file in ("t.xlsx", "t.ods"):
        assert [row.cells["Nome"] for row in read_table(file, ["Nome"])] == ["Sul", "Sul", ""]


def test_a_formula_may_give_an_empty_text(realise):
    document, table = odfdo.Document("spreadsheet"), odfdo.Table("Março")
    table.set_values([["Taxa", "Nome"], [1]])
    cell = odfdo.Cell(formula='of:=""')
    cell.append(odfdo.Paragraph(""))
    table.set_cell("B2", cell)
    document.body.append(table)
    document.save("t.ods")
    assert [row.cells for row in read_table("t.ods", ["Nome"])] == [{"Taxa": 1, "Nome": ""}]


def test_a_sheet_is_chosen_by_name(realise):
    file = workbook(["Nome", "Taxa", "Dia"], ["Ana", "12,5", "4/mar/26"])
    assert realise(file, "--sheet", "Março")[1] == TEXTS[:1]
    assert "unknown sheet 'Marco'; did you mean Março?" in realise(file, "--sheet", "Marco")[2]
    assert "only a workbook has sheets" in realise("t.csv", "--sheet", "Março")[2]


def test_a_formula_without_its_result_is_not_taken_for_empty(realise):
    file = workbook(["Nome", "Taxa"], ["Ana", "=1+1"])
    template = "sentence([agent([text(Nome), optional(pp(de, [percent(Taxa)]))])])."
    assert "t.xlsx:2: row 1: Taxa: the formula '=1+1' has no" in realise(file, template=template)[2]


@pytest.mark.parametrize("name", ["t.xlsx", "t.ods"])
def test_a_damaged_workbook_is_refused(realise, name):
    data = Path(workbook(["Nome"], ["Ana"])).read_bytes()
    for damaged in (b"", data[:300], data[:600] + bytes(2000) + data[2600:]):
        Path(name).write_bytes(damaged)
        status, _, errors = realise(name)
        assert status == 1 and errors.startswith(f"{name}: cannot read this workbook")


@pytest.mark.parametrize("name", ["o.xlsx", "o.ods", "o.json", "o.jsonl"])
def test_the_table_comes_back_with_its_text(realise, name):
    status, output, errors = realise("t.csv", "--output", name)
    assert (status, output) == (1, []) and "t.csv:5: row 3" in errors
    rows = list(read_table(name, ["texto"]))
    assert [row.cells["texto"] for row in rows] == TEXTS
    assert rows[1].cells["Nome"] == "=1+1"


def test_csv_keeps_titles_and_unnamed_columns_and_defuses_formulas(realise):
    realise("t.csv", "--output", "o.csv", "--column", "Frase", "--jobs", "2")
    assert realise("o.csv")[1] == TEXTS
    with Path("o.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file, delimiter=";")) == [
            ["Relatório"],
            ["Nome", "", "Taxa", "Dia", "Frase"],
            ["Ana", "-3,5", "12,5%", "04/03/2026", TEXTS[0]],
            ["'=1+1", "'@x", "2", "2026-05-30", f"'{TEXTS[1]}"],
            ["Rui", "", "x", "", ""],
        ]


@pytest.mark.parametrize("name", ["o.xlsx", "o.ods", "o.csv", "o.json"])
def test_typed_cells_survive_the_trip(realise, name):
    row = ["Ana", 0.125, datetime.date(2026, 3, 4), datetime.time(9, 5), True, 1.5]
    realise(workbook(["Nome", "Taxa", "Dia", *"abc"], row, formats={"B2": "0%"}), "-o", name)
    assert realise(name)[1] == TEXTS[:1]


def test_a_rows_sentences_share_a_cell_and_json_stays_exact(realise):
    Path("t.json").write_text('[{"a": 12345678901234567.89, "b": [1]}]')
    realise("t.json", "-o", "t.json", template="sentence([agent([money(A)])]).\n" * 2)
    [record] = json.loads(Path("t.json").read_text("utf-8"), parse_float=str)
    text = "R$ 12.345.678.901.234.567,89."
    assert record == {"a": "12345678901234567.89", "b": [1], "texto": f"{text} {text}"}


def test_nothing_of_the_users_is_overwritten(realise):
    file = workbook(["Nome"], ["Ana"])
    Path("t.csv").write_text(TABLE + '"Bia;;1;\n', "utf-8")
    before = [Path(name).read_bytes() for name in (file, "t.csv")]
    assert "would lose its formulas" in realise(file, "-o", file)[2]
    assert "would be lost" in realise("t.csv", "-o", "t.csv")[2]
    assert "already has a column taxa" in realise("t.csv", "-o", file, "--column", "taxa")[2]
    assert [Path(name).read_bytes() for name in (file, "t.csv")] == before
