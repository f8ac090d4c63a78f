"""The audit of catalogues and templates, messages in programs, marks and snapshots."""

import json
import random
import re
import runpy
from pathlib import Path

import docx
import jinja2
import pytest

import prosa
from prosa.cli import main
from prosa.hosts import catalogues

HEADER = 'msgid ""\nmsgstr "Language: pt_BR\\n"\n'


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(command, **files):
        for name, text in files.items():
            Path(name.replace("_", ".")).write_text(text, encoding="utf-8")
        status = main(["check", *command.split()])
        return status, capsys.readouterr().out.splitlines()

    return run


def po(*forms, header=HEADER, flag=""):
    """One entry, whose first form is on line 6."""
    if not forms[1:]:
        return f'{header}\n{flag}\nmsgid "{forms[0]}."\nmsgstr "{forms[0]}"\n'
    strings = "".join(f'msgstr[{at}] "{form}"\n' for at, form in enumerate(forms))
    return f'{header}{flag}\nmsgid "{forms[0]}."\nmsgid_plural "{forms[-1]}."\n{strings}'


@pytest.mark.parametrize(
    ("singular", "plural", "line", "right"),
    [
        (
            "%d aluno podem ser atribuídos",
            "%d alunos podem ser atribuídos",
            6,
            "1 aluno pode ser atribuído",
        ),
        ("%d transações foram criadas", "%d transações foram criadas", 6, "1 transação foi criada"),
        ("1 transações foram criadas", "%d transações foram criadas", 6, "1 transação foi criada"),
        ("%d foto foi salvo", "%d fotos foram salvas", 6, "1 foto foi salva"),
        ("{n} foto foi salva", "{n} fotos foi salvas", 7, "2 fotos foram salvas"),
        ("Restam %(n)s dia", "Restam %(n)s dias", 6, "Resta 1 dia"),
        ("Apagar só %lu arquivos?", "Apagar %lu arquivos?", 6, "Apagar só 1 arquivo?"),
    ],
)
def test_a_translator_s_fault_fails_the_check(check, singular, plural, line, right):
    status, lines = check("a.po", a_po=po(singular, plural))
    assert re.match(rf"a.po:{line}: the {'singular' if line == 6 else 'plural'} form is", lines[0])
    assert (status, lines[2], len(lines)) == (1, f"  after:  {right}", 4)


@pytest.mark.parametrize(
    "forms",
    [
        ("%d arquivo foi removido", "%d arquivos foram removidos"),
        ("Um arquivo foi removido", "%d arquivos foram apagados"),
        ("%d lápis", "%d lápis"),
        ("Remover o arquivo", "Remover os arquivos"),
        ("Página '%(title)s' removida",),
        ("Erro: %s",),
        ("%d de %B de %Y",),
    ],
)
def test_a_right_entry_is_neither_reported_nor_marked(check, forms):
    status, lines = check("a.po --write-marks --strict", a_po=po(*forms))
    assert (status, len(lines), Path("a.po").read_text("utf-8")) == (0, 1, po(*forms))


def test_a_long_string_is_shown_around_its_change(check):
    text = "Leia isto com calma. " * 5 + "Há %d fotos." + " Leia isto com calma." * 5
    after = check("a.po", a_po=po(text))[1][2]
    assert re.fullmatch(r"  after:  … (\S+ ){8}Há 1 foto\.( \S+){10} …", after)


def test_a_count_that_does_not_choose_the_form_is_no_fault(check):
    forms = "O aluno ganhou %(k)d pontos", "Os alunos ganharam %(k)d pontos"
    status, lines = check("a.po", a_po=po(*forms))
    assert (status, lines[0]) == (0, "a.po:6: needs Prosa: the count {k} has no plural form")


def test_the_header_says_which_form_is_which(check):
    header = HEADER[:-2] + 'Plural-Forms: nplurals=3; plural=n == 1 ? 0 : n > 999999 ? 1 : 2;"\n'
    entry = po("%d foto salva", "%d de fotos salvas", "%d fotos salva", header=header)
    assert check("a.po", a_po=entry)[1][0].startswith("a.po:8: the plural form is wrong")


@pytest.mark.parametrize(
    ("text", "cause", "after"),
    [
        ("%(item)s foi adicionado(a)", "an ending is written by hand", " foi adicionado"),
        (
            "%(count)d itens encontrados",
            "the count {count} has no plural form",
            "1 item encontrado",
        ),
        ("Seu %(item)s foi enviado", "a word must agree with {item}", " foi enviada"),
    ],
)
def test_a_string_that_needs_prosa_is_shown_before_and_after(check, text, cause, after):
    page = "<h1>Loja</h1>\n" * 5 + re.sub(r"%\((\w+)\).", r"{{ \1 }}", f"<p>{text}</p>")
    for file in ("a.po", "a.html"):
        status, lines = check(file, a_po=po(text), a_html=page)
        assert (status, lines[0]) == (0, f"{file}:6: needs Prosa: {cause}")
        assert (lines[1].endswith(after), lines[2].endswith(after)) == (False, True)


@pytest.mark.parametrize(
    "page",
    [
        "{% if n == 1 %}1 item{% else %}{{ n }} itens{% endif %}",
        "{{ n }} produto{{ n|pluralize }}",
        "{% blocktranslate %}{{ n }} itens{% endblocktranslate %}",
        "{# {{ n }} itens #}<script>a = '{{ n }} itens'</script>",
        "{% load i18n %}<p>There are {{ count }} pages in this list</p>",
    ],
)
def test_what_a_template_has_seen_to_is_not_reported(check, page):
    assert check("a.html", a_html=page) == (0, ["1 file, no faults"])


PROGRAM = """\
import prosa as p
from prosa import Document, format as say
from prosa.django import message_lazy

BAD = "ação: {x:plcae}"
"{a:wrong}".format(a=1), format("{a:wrong}")
p.Message(BAD), say(BAD, x=1)
say(
    "Olá.\\n"  # A comment with a " in it.
    r'\\n {x', x=1
)
report = Document()
report.format("^[Oi")
message_lazy("^[%(n)s](mony)")
say(f"Seu {BAD} chegou")
say("Seu {item} chegou^?[ em {dia}]", iten=1)
say("Seu {item} chegou", **values)
raise SystemExit("never run")
"""


def test_the_faults_of_a_program_have_their_lines(check):
    status, lines = check(".", a_py=PROGRAM, b_py="this is not Python")
    said = dict(line.split(": ", 1) for line in lines[:-1])
    assert (status, list(said)) == (1, [f"a.py:{n}" for n in (5, 10, 13, 14, 15, 16)])
    assert re.fullmatch(r".*did you mean place\?.* \[column 14\]", said["a.py:5"])
    assert said["a.py:10"].endswith("[column 10]")
    assert said["a.py:15"].startswith("an f-string is filled before")
    assert said["a.py:16"] == "this call has no value for {item}; is iten meant for it?"
    assert check("b.py") == (0, ["1 file, no faults"])
    assert check("b.py", b_py="import prosa\nif")[1][0].startswith("b.py:2: this Python cannot")


def test_a_program_that_is_marked_says_the_same(check):
    program = (
        "import prosa\n"
        "A = prosa.format('Seu {item} j\\xe1 est\\u00e1 '  # é\n  \"pronto.\", item='malas')\n"
        "B = prosa.format('''{codigo}: seu {item} \\\nchegou.\n''', codigo='a7k', item='malas')\n"
        "C = prosa.format('Erro: {e}', e='x')\n"
    )
    assert check("a.py --write-marks", a_py=program)[1][-1].endswith(", 2 marked")
    assert Path("a.py").read_text("utf-8").count("^[]()") == 2
    values = runpy.run_path("a.py")
    assert (values["A"], values["B"]) == (
        "Suas malas já estão prontas.",
        "a7k: suas malas chegaram.\n",
    )


@pytest.mark.parametrize(
    ("name", "text", "stated"),
    [
        ("a_txt", "{codigo}: seu {item} chegou.", "{codigo:text}: ^[seu](item) {item} "),
        (
            "a_po",
            po("%(codigo)s: seu %(item)s chegou."),
            "^[%(codigo)s](text): ^[seu](item) %(item)s ",
        ),
        (
            "a_j2",
            "{% prosa %}{{ codigo }}: seu {{ item }} chegou.{% endprosa %}",
            "{{ codigo|text }}: ^[seu](item) {{ item }} ",
        ),
    ],
)
def test_a_role_is_written_only_where_it_makes_a_difference(check, name, text, stated):
    check(f"{name.replace('_', '.')} --write-marks", **{name: text})
    assert stated in Path(name.replace("_", ".")).read_text("utf-8")


@pytest.mark.parametrize(
    "body",
    [
        "Seu {{ x }} chegou ^",
        "Seu {{ x }} chegou.{# fim #}\n  ",
        "Seu {{ x }} {% if n %}chegou.{% endif %}\n  ",
        "Há {{ n }} produtos novos.",
        "Seu {{- ' ' ~ x -}} \n chegou.",
    ],
)
def test_marks_do_not_change_what_jinja_prints(check, body):
    page = "{% prosa %}" + body + "{% endprosa %}"
    check("a.j2 --write-marks", a_j2=page)
    marked = Path("a.j2").read_text("utf-8")
    assert "^[]()" in marked or "{{-" in marked
    environment = jinja2.Environment(
        extensions=["prosa.jinja.ProsaExtension"], trim_blocks=True, lstrip_blocks=True
    )
    before, after = (environment.from_string(each).render(x="mala", n=1) for each in (page, marked))
    assert after == before


def test_a_message_with_a_doubt_is_not_marked(check, monkeypatch):
    doubt = prosa.messages.Doubt("chegou", "x", "it is unclear", 8, 14, 1, 9)
    monkeypatch.setattr(prosa.Message, "doubts", [doubt])
    _, lines = check("a.txt --write-marks", a_txt="Seu {x} chegou.")
    assert lines[0].startswith("a.txt:1: doubt: ")
    assert Path("a.txt").read_text("utf-8") == "Seu {x} chegou."


def test_a_json_catalogue(check):
    texts = {"a": {"b": "😀 Seu {item} está pronto.", "empty": ""}, "link": "Veja {x:plcae}"}
    status, lines = check("a.json --write-marks", a_json=json.dumps(texts, indent=1))
    assert (status, lines[0][:28]) == (1, "a.json:6: unknown spec 'plca")
    [first, _] = catalogues.entries(Path("a.json").read_text("utf-8"), "a.json")
    assert (first.key, first.line) == (("a", "b"), 3)
    assert first.template == "😀 ^[Seu](item) {item} ^[está pronto](item).^[]()"
    assert "a.b is no message" in check("a.json", a_json='{"a": {"b": 1, "c": "{x}"}}')[1][0]


def test_a_word_document(check):
    document = docx.Document()
    document.add_paragraph("Seu {item} foi enviado.")
    document.save("a.docx")
    assert check("a.docx --snapshot s --update")[0] == 0
    assert " foi enviada." in Path("s").read_text("utf-8")
    document.add_paragraph("Vai para {uf:plcae}.")
    document.save("a.docx")
    status, lines = check("a.docx b.docx", b_docx="damaged")
    assert status == 1
    assert re.match(r"a.docx: .*paragraph 2.*did you mean place", lines[0])
    assert lines[1].startswith("b.docx: ")


def test_a_snapshot_shows_what_changed(check):
    files = {
        "a_txt": "# Oi\n^[Seu](x) {x}.^[]()",
        "b_py": "import prosa\nprosa.Message('Erro: {x}')",
    }
    assert "write it with --update" in check("a.txt --snapshot s", **files)[1][0]
    assert check("a.txt b.py --snapshot s --update")[0] == 0
    saved = Path("s").read_text("utf-8")
    assert "\na.txt\n  # Oi\\n^[Seu](x) {x}.^[]()\n    # Oi\\nSeu " in saved
    # pre-commit names only the files that changed, and an edit may move a message.
    assert check("b.py --snapshot s", b_py="\n" + files["b_py"]) == (
        0,
        ["1 file, no faults; 1 message, no doubts"],
    )
    status, lines = check("a.txt --snapshot s", a_txt="# Oi\nSeu {x}.^[]()")
    assert (status, Path("s").read_text("utf-8")) == (1, saved)
    assert any(line.startswith("-    # Oi\\nSua ") for line in lines)
    assert lines[-1].endswith("the snapshot differs; --update accepts the changes")
    assert check(". --snapshot s --update", b_py="", c_py="import prosa")[0] == 0
    assert ("a.txt" in Path("s").read_text("utf-8"), "b.py" in Path("s").read_text("utf-8")) == (
        True,
        False,
    )
    assert "is not a snapshot" in check("a.txt --snapshot c.py --update")[1][0]
    assert Path("c.py").read_text() == "import prosa"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a_py", "import prosa\nprosa.format('^[Seu](x) {x}\\n' 'é {n:d}^[]()', x=1, n=2)\n"),
        ("a_po", po("^[%(n)d foto](n)^[]()", "%(n)d ^[fotos](n)^[]()")),
        ("a_json", '{"a": {"b": "^[Seu](x) {x} \\u00e9"}, "c": "{0:>5}^[]()"}'),
        ("a_j2", "{% prosa %}^[Seu](x) {{ x|noun }}{% if a %}!{% endif %}^[]() {% endprosa %}"),
    ],
)
def test_mutated_files_give_a_report(check, name, text):
    chance = random.Random(4)
    for _ in range(40):
        letters = list(text)
        letters[chance.randrange(len(letters))] = chance.choice([*"'\"%{}[]^\\\n\0é😀", ""])
        command = f"{name.replace('_', '.')} --write-marks --snapshot s --update"
        status, lines = check(command, **{name: "".join(letters)})
        assert status == ("no faults" not in lines[-1])
