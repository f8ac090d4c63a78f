"""Reading workbooks, and writing any table back."""

import csv
import datetime
import json
import subprocess
import sys
import zipfile
from decimal import Decimal
from pathlib import Path

import odfdo
import openpyxl
import pytest

from prosa.cli import main
from prosa.errors import ProsaError
from prosa.tables import Amount, Table, cell_text, read_table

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


SAVED = [Path(__file__).parent / "saved" / name for name in ("cells.xlsx", "cells.ods")]
READ = {
    "cep": "01310-100",
    "cep with locale": "01310-100",
    "cep without zero": "60115-170",
    "order": "PED-0042",
    "cpf": "012.345.678-90",
    "rg": "12.345.678",
    "padded": "007",
    "phone": "(11) 98765-4321",
    "short phone": "3265-4321",
    "two places": 1234,
    "grouped": 1234567,
    "negative": -5,
    "real": Amount("10.5", "BRL"),
    "accounting": Amount(10, "BRL"),
    "dollar": Amount(10, "USD"),
    "dollar as text": Amount(10, "USD"),
    "euro": Amount(10, "EUR"),
    "grams": Amount(500, "g"),
    "percentage": Amount("12.5", "%"),
    "sum": Decimal("0.3"),
    "day": datetime.date(2026, 3, 4),
    "moment": datetime.datetime(2026, 3, 4, 23, 30),
    "time": datetime.time(9, 5, 7),
    "duration": "36:15",
    "no text": "",
    "lines": "Rua A,  1\nNatal",
    "link": "loja",
    "commented": "sim",
    "only a comment": "",
}


def cases(file):
    return {row.cells["Caso"]: row.cells["Célula"] for row in read_table(file, ["caso"])}


def with_units(cells):
    return {case: (cells[case], getattr(cells[case], "unit", None)) for case in READ}


@pytest.mark.parametrize("file", SAVED, ids=lambda file: file.suffix)
def test_cells_that_libreoffice_saved(file):
    cells = cases(file)
    assert with_units(cells) == with_units(READ)
    assert cells["some dollar"].unit in ("$", "ARS")
    for case in ("division", "circle", "spill"):
        with pytest.raises(ProsaError, match="holds the error"):
            cell_text(cells[case])


@pytest.mark.parametrize("name", ["o.xlsx", "o.ods"])
def test_codes_and_units_are_written_back(realise, name):
    realise(str(SAVED[0]), "-o", name, template="sentence([agent([text(Caso)])]).")
    assert with_units(cases(name)) == with_units(READ)


@pytest.mark.parametrize("file", SAVED, ids=lambda file: file.suffix)
def test_hidden_rows_and_totals_get_no_text(realise, file, caplog):
    template = "sentence([agent([text(Cliente)])])."
    assert realise(str(file), template=template)[:2] == (0, ["Ana.", "Ana.", "Darci."])
    assert "left out hidden rows (1), rows of totals (1)" in caplog.text
    assert len(realise(str(file), "--all-rows", template=template)[1]) == 5
    realise(str(file), "-o", "o.csv", template=template)
    written = [row.cells["texto"] for row in Table("o.csv", ["texto"], all_rows=True)]
    assert written == ["Ana.", "Ana.", "", "Darci.", ""]


@pytest.mark.parametrize(
    ("value", "code", "expected"),
    [
        (1234567890, "000,000,000\\-00", "012.345.678-90"),
        (123456, "000", 123456),
        (42, '0"/2026"', "42/2026"),
        (12, '0"%"', 12),
        (1500, "0.00E+00", 1500),
        (1200000, '#,##0.0,," mi"', 1200000),
        (-0.5, "[h]:mm", "-12:00"),
        (1e10, "dd/mm/yyyy", 10**10),
    ],
)
def test_formats_of_excel(realise, value, code, expected):
    [row] = read_table(workbook(["Nome"], [value], formats={"A2": code}), ["nome"])
    assert row.cells["Nome"] == expected


def test_excels_escapes_and_runs_of_text(realise):
    with zipfile.ZipFile(SAVED[0]) as saved, zipfile.ZipFile("t.xlsx", "w") as edited:
        runs = b"Sa\xcc\x81_x000D_</t></r><r><t>\n_x005F_x000D_</t></r>"
        for name in saved.namelist():
            old = b'<t xml:space="preserve">loja</t>'
            edited.writestr(name, saved.read(name).replace(old, b"<r><t>" + runs))
    assert cases("t.xlsx")["link"] == "Sá\n_x000D_"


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


def test_a_csv_that_is_written_over_only_gains_a_column(realise):
    lines = ["sep=;", "Lista", "", "Nome;Fone", ' Ana ; "+55 (11) r.2";', '"Rui \n Sá"', "@zé;=1"]
    Path("t.csv").write_text("\n".join(lines), "utf-8")
    template = "sentence([agent([text(Nome)])])."
    before = realise("t.csv", template=template)
    realise("t.csv", "-o", "t.csv", template=template)
    assert Path("t.csv").read_text("utf-8-sig").split("\n") == [
        *lines[:3],
        "Nome;Fone;texto",
        ' Ana ; "+55 (11) r.2";Ana.',
        *('"Rui ', ' Sá";;Rui Sá.'),
        "@zé;=1;'@zé.",
        "",
    ]
    assert realise("t.csv", template=template) == before


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files")
@pytest.mark.parametrize("rows", [1, 3000])
@pytest.mark.parametrize("name", ["o.xlsx", "o.ods"])
def test_a_workbook_that_cannot_be_written_gives_one_line(realise, name, rows):
    Path("t.csv").write_text("Nome\n" + "Ana\n" * rows, "utf-8")
    realise("t.csv", template="sentence([agent([text(Nome)])]).")
    command = f"ulimit -f 2; '{sys.executable}' -B -m prosa realise t.pl --data t.csv -o {name}"
    done = subprocess.run(["sh", "-c", command], capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and "cannot write" in line and not Path(name).exists()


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
