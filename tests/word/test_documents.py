"""Word documents keep all but their changed words. The templates are marked, to need no parser."""

import random
import re
import sys
import zipfile
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn

from prosa import ProsaError
from prosa.cli import main
from prosa.word import WordTemplate, package

DATA = Path(__file__).parents[2] / "python" / "examples" / "data"
PEOPLE = [{"nome": "Ana Reis", "sexo": "F"}, {"nome": "Rui Lima", "sexo": "M"}]
LETTER = "^[Prezado](nome) *{nome:gender=sexo}*,^[]()"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(*lines, edit=lambda document: None):
    """Stars surround bold text, and a broken bar starts a run. Angle brackets hold raw XML."""
    document = docx.Document()
    for line in lines:
        if line.startswith("<"):
            document.element.body.insert(-1, parse_xml(f"<w:p {nsdecls('w')}>{line}</w:p>"))
            continue
        paragraph = document.add_paragraph()
        for at, stretch in enumerate(line.split("*")):
            for text in filter(None, stretch.split("¦")):
                paragraph.add_run(text).bold = at % 2 == 1 or None
    edit(document)
    document.save("t.docx")
    return "t.docx"


def read(file="o.docx"):
    def starred(paragraph):
        runs = (f"*{run.text}*" if run.bold else run.text for run in paragraph.runs)
        return "".join(runs).replace("**", "")

    return [starred(paragraph) for paragraph in docx.Document(file).paragraphs]


def filled(*lines, **values):
    WordTemplate(saved(*lines)).save("o.docx", **values)
    return read()


def xml(file, name):
    return zipfile.ZipFile(file).read(name).decode()


@pytest.mark.parametrize(
    ("line", "values", "expected"),
    [
        (LETTER, PEOPLE[0], "Prezada *Ana Reis*,"),
        (LETTER, {"nome": ["Ana", "Lia", "Inês"], "sexo": "F"}, "Prezadas *Ana, Lia e Inês*,"),
        (
            "*{n:name}* ^[é o](n) *^[LOCADOR](n)*.^[]()",
            {"n": ["Ana", "Lia"]},
            "*Ana e Lia* são as *LOCADORAS*.",
        ),
        (
            "A *{n:name}*, ^[o](n) *^[réu](n)*, e *{x:text}*.^[]()",
            {"n": ["Ana", "Lia", "Inês"], "x": "X"},
            "A *Ana, Lia e Inês*, as *rés*, e *X*.",
        ),
        ("^[Suas](n) *{n}* ^[fotos](n), 9 m*2*^[]()", {"n": 1}, "Sua foto, 9 m*2*"),
        ("*P*ara {*x:text*}:\tsim\nnão^[]()", {"x": "a\n<b>&"}, "*P*ara *a\n<b>&*:\tsim\nnão"),
        ("Oi, ^?[{a:text} ]*{b:text}*^[]()", {"a": "", "b": "Lia"}, "Oi, *Lia*"),
        ("Oi, *^?[{a:text}]*^?[{b:text}]^[]()", {"a": "", "b": "Lia"}, "Oi, Lia"),
        ("O preço *^[subiu|subiu]* {{hoje}}.^[]()", {}, "O preço *subiu* {hoje}."),
    ],
)
def test_each_word_keeps_its_format(line, values, expected):
    assert filled(line, **values) == [expected]


@pytest.mark.parametrize("seed", range(8))
def test_runs_may_be_split_anywhere(seed):
    pick = random.Random(seed)
    line = "^[O](nome) *^[LOCATÁRIO](nome)*, {nome:gender=sexo}, fica ^[obrigado](nome).^[]()"
    split = "".join(character + "¦" * (pick.random() < seed / 7) for character in line)
    assert filled(split, **PEOPLE[0]) == ["A *LOCATÁRIA*, Ana Reis, fica obrigada."]


def test_an_empty_optional_paragraph_leaves_no_gap():
    lines = ["Um^[]()", "", "^?[Fiador: {a:text}.]", "^?[Dois {a:text}", "e meio]", "Três {b:text}"]
    assert filled(*lines, a=None, b="x") == ["Um", "", "Três x"]
    assert filled(*lines, a="y", b="x") == ["Um", "", "Fiador: y.", "Dois y", "e meio", "Três x"]


def test_a_cell_keeps_its_last_paragraph():
    def with_table(document):
        document.add_table(1, 1).cell(0, 0).text = "^?[{a}]"

    WordTemplate(saved("Um^[]()", edit=with_table)).save("o.docx", a=None)
    assert [p.text for p in docx.Document("o.docx").tables[0].cell(0, 0).paragraphs] == [""]


def test_a_text_box_in_the_middle_of_a_paragraph():
    box = (
        "<w:pict><w:txbxContent><w:p><w:r><w:t>{b:text}</w:t></w:r></w:p></w:txbxContent></w:pict>"
    )
    filled(f"<w:r><w:t>{{a:text}} </w:t>{box}<w:t>{{c:text}}^[]()</w:t></w:r>", a="A", b="B", c="C")
    assert re.findall(r">([ABC]) ?<", xml("o.docx", "word/document.xml")) == ["A", "B", "C"]


def field(*code, result="«x»"):
    """A field as Word saves it, whose code may have other fields."""
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    runs = (c if c[0] == "<" else f"<w:r><w:instrText>{c}</w:instrText></w:r>" for c in code)
    shown = f"<w:r><w:rPr><w:b/></w:rPr><w:t>{result}</w:t></w:r>"
    return mark("begin") + "".join(runs) + mark("separate") + shown + mark("end")


SEX = field(" MERGEFIELD Sexo ")
ROW = {"Nome do Cliente": "Ana Sá", "Sexo": "F", "Dia": "04/03/2026", "N": "1310100", "Vazio": ""}


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ([" MERGE", "FIELD Nome_do_Cliente \\* MERGEFORMAT "], "Ana Sá"),
        ([' MERGEFIELD "Nome do Cliente" \\* Upper \\b "Sra. "'], "Sra. ANA SÁ"),
        ([' MERGEFIELD Vazio \\f "!"'], ""),
        ([' MERGEFIELD Dia \\@ "dd/MM/yyyy"'], "04/03/2026"),
        ([" MERGEFIELD Dia \\@ \"d 'de' MMMM 'de' yyyy\""], "4 de março de 2026"),
        ([' MERGEFIELD N \\# "R$ #.##0,00"'], "R$ 1.310.100,00"),
        ([' MERGEFIELD N \\# "#.##0"'], "1.310.100"),
        ([" MERGEFIELD N \\# \"00000'-'000\""], "01310-100"),
        ([" IF ", SEX, ' = "F" "Sra." "Sr."'], "Sra."),
        ([' IF "', SEX, '" = "M" "ele" "', field("MERGEFIELD Nome_do_Cliente"), '"'], "Ana Sá"),
        ([" IF ", field("MERGEFIELD N"), " > 900 muito pouco"], "muito"),
        ([" PAGE "], "«x»"),
    ],
)
def test_words_own_fields(code, expected):
    line = f"<w:r><w:t>É: </w:t></w:r>{field(*code)}<w:r><w:t>;^[]()</w:t></w:r>"
    [text] = filled(line, **ROW)
    assert text.replace(" ;", ";") == (f"É: *{expected}*;" if expected else "É:;")
    assert ("instrText" in xml("o.docx", "word/document.xml")) == (code == [" PAGE "])


def test_a_mail_merge_loses_its_data_source_and_its_blank_lines():
    def with_source(document):
        source = f"<w:mailMerge {nsdecls('w')}><w:query w:val='clientes.xlsx'/></w:mailMerge>"
        document.settings.element.append(parse_xml(source))

    simple = '<w:fldSimple w:instr=" MERGEFIELD {0} "><w:r><w:t>«{0}»</w:t></w:r></w:fldSimple>'
    file = saved(simple.format("Vazio"), simple.format("Sexo"), "Fim^[]()", edit=with_source)
    WordTemplate(file).save("o.docx", **ROW)
    assert read() == ["F", "Fim"] and "clientes" not in xml("o.docx", "word/settings.xml")


@pytest.mark.parametrize("code", [[" NEXT "], [" GREETINGLINE "], [" = 2 * ", SEX]])
def test_a_field_that_only_word_can_fill_is_refused(code):
    with pytest.raises(ProsaError, match=r"t\.docx: Prosa does not fill Word's field"):
        WordTemplate(saved(field(*code)))


def test_all_other_parts_are_copied_and_all_with_text_are_filled():
    values = {"sexo": "F", "documento": "1", "curso": "X", "horas": 2, "inicio": "1/2/2026"}
    source = DATA / "certificado.docx"
    WordTemplate(source).save("o.docx", nome="Ana Reis", contrato="K-7", **values)
    before, after = zipfile.ZipFile(source), zipfile.ZipFile("o.docx")
    assert sorted(before.namelist()) == sorted(after.namelist())
    changed = {name for name in before.namelist() if before.read(name) != after.read(name)}
    assert all(re.search("document.xml$|header|footer", name) for name in changed)
    assert any("media" in name for name in after.namelist())
    boxes = re.findall("<w:txbxContent>.*?</w:txbxContent>", xml("o.docx", "word/document.xml"))
    assert len(boxes) == 2 and all("K-7" in box and "Ana Reis" in box for box in boxes)


def test_one_document_has_a_section_for_each_row():
    WordTemplate(DATA / "contrato.docx").save_many(DATA / "locatarios.xlsx", "o.docx")
    document = docx.Document("o.docx")
    headers = ["".join(p.text for p in each.header.paragraphs) for each in document.sections]
    assert headers == [f"Contrato nº 2026/0{n}" for n in range(1, 6)]
    body, notes = document.element.body, xml("o.docx", "word/footnotes.xml")
    cited = body.xpath(".//w:footnoteReference/@w:id")
    assert len(set(cited)) == 5 and all(f'w:id="{each}"' in notes for each in cited)
    lists = set(body.xpath(".//w:numId/@w:val"))
    numbering = document.part.numbering_part.element
    restarts = [numbering.num_having_numId(int(n)).xpath(".//w:startOverride") for n in lists]
    assert len(lists) == 5 and sum(map(bool, restarts)) == 4


def test_copies_restart_a_styles_list_and_have_their_own_bookmarks():
    mark = '<w:bookmarkStart w:id="1" w:name="a"/><w:bookmarkEnd w:id="1"/>' + field(" REF a ")
    file = saved(mark, edit=lambda document: document.add_paragraph(LETTER, "List Number"))
    WordTemplate(file).save_many(PEOPLE, "o.docx")
    body = docx.Document("o.docx").element.body
    assert body.xpath(".//w:bookmarkStart/@w:name") == ["a", "a_1"]
    assert [each.text for each in body.iter(qn("w:instrText"))] == [" REF a ", " REF a_1 "]
    assert len(set(body.xpath(".//w:bookmarkEnd/@w:id"))) == 2
    assert len(body.xpath(".//w:numId")) == 1


@pytest.fixture
def run(capsys):
    def run(*arguments, table="Nome;Sexo\nAna;F\n;M\nRui;M\n"):
        Path("t.csv").write_text(table, "utf-8")
        return main(["format", *arguments]), "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("output", "files"), [("o/{nome}.docx", ["Ana", "Rui"]), ("o/todos.docx", ["todos"])]
)
def test_a_bad_row_is_reported_and_the_others_are_written(run, output, files):
    status, said = run(saved(LETTER), "--data", "t.csv", "--output", output)
    assert status == 1 and said.startswith("t.csv:3: field {nome}: it is empty")
    assert sorted(path.stem for path in Path("o").iterdir()) == files
    lines = [line for name in files for line in read(f"o/{name}.docx")]
    assert lines == ["Prezada *Ana*,", "Prezado *Rui*,"]


@pytest.mark.parametrize("suffix", [".docx", ".txt"])
def test_a_value_stays_in_its_folder_and_no_row_replaces_another(run, suffix):
    Path("t.txt").write_text("{nome:text}^[]()")
    table = "Nome\nAna\nANA\nAna (2)\nAna\n../../x\n/etc/y\nC:\\z\ncon\n..\n"
    template = saved("{nome:text}^[]()") if suffix == ".docx" else "t.txt"
    status, said = run(template, "--data", "t.csv", "-o", f"o/{{nome}}{suffix}", table=table)
    assert (status, said) == (1, "t.csv:10: {nome} is '..', which cannot name a file\n")
    names = ["-..-x", "-etc-y", "ANA (2)", "Ana", "Ana (2) (2)", "Ana (3)", "C--z", "_con"]
    assert sorted(path.stem for path in Path("o").iterdir()) == names


def test_a_table_without_rows_is_refused(run):
    assert "has no rows" in run(saved(LETTER), "--data", "t.csv", "-o", "o.docx", table="Nome")[1]


def test_the_command_without_a_table(run):
    file = saved("Carta", LETTER)
    assert run(file, "nome=Ana", "sexo=F", "-o", "o.docx") == (0, "")
    assert read() == ["Carta", "Prezada *Ana*,"]
    assert "would replace its own source" in run(file, "nome=Ana", "sexo=F", "-o", file)[1]
    assert "end the name with .docx" in run(file, "nome=Ana", "sexo=F", "-o", "o.pdf")[1]
    assert "control character U+0001" in run(file, "nome=A\1na", "sexo=F", "-o", "o.docx")[1]
    status, said = run(file, "--preview")
    assert status == 0 and said.count("Carta") == 1 and "Prezada " in said and "Prezado " in said


def test_a_fault_names_its_paragraph():
    def with_footer(document):
        document.sections[0].footer.paragraphs[0].text = "Fone: {fone"

    with pytest.raises(ProsaError, match=r"^t.docx: paragraph 2 \(“Dois {a:mony}”\): unknown spec"):
        WordTemplate(saved("Um", "", "Dois {a:mony}"))
    with pytest.raises(ProsaError, match=r"footer, paragraph 1 \(“Fone: {fone”\): this { is never"):
        WordTemplate(saved("Um", edit=with_footer))


def test_a_damaged_or_oversized_document_is_refused(run, monkeypatch):
    data = Path(saved(LETTER)).read_bytes()
    workbook = (DATA / "locatarios.xlsx").read_bytes()
    for damaged in (b"", data[:900], data[:2000] + bytes(900) + data[2900:], workbook):
        Path("d.docx").write_bytes(damaged)
        status, said = run("d.docx", "--preview")
        assert status == 1 and said.startswith("d.docx: cannot read this document")
    with zipfile.ZipFile("t.docx", "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/more.xml", bytes(package.MAX_MARKUP))
    assert "past the limit of 10 MB" in run("t.docx", "--preview")[1]
    monkeypatch.setattr(package, "MAX_UNPACKED", 5 << 20)
    assert "past the limit of 5 MB once it is unpacked" in run("t.docx", "--preview")[1]


def test_a_missing_extra_is_named(run, monkeypatch):
    for name in list(sys.modules):
        if name.partition(".")[0] == "docx":
            monkeypatch.setitem(sys.modules, name, None)
        elif f"{name}.".startswith("prosa.word."):
            monkeypatch.delitem(sys.modules, name)
    assert "pip install python-docx" in run("t.docx", "--preview")[1]
