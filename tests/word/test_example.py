"""The example's leases and certificates, with no marks but for what is optional."""

import runpy
from pathlib import Path

import docx
import pytest

from prosa.cli import main

EXAMPLES = Path(__file__).parents[2] / "python" / "examples"


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    folder = tmp_path_factory.mktemp("documentos")
    runpy.run_path(str(EXAMPLES / "contracts.py"))["main"](folder)
    return lambda name: "\n".join(p.text for p in docx.Document(folder / f"{name}.docx").paragraphs)


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("Rui Lima", ["brasileiro, solteiro", "O LOCATÁRIO pagará à LOCADORA", "R$ 2.500,00"]),
        ("Maria Souza", ["casada, engenheira civil, portadora", "1 (um) mês,", "fica obrigada"]),
        ("Ana Reis e Lia Matos", ["professoras, inscritas", "As LOCATÁRIAS ficam obrigadas"]),
        ("Inês Faria e Caio Faria", ["portugueses, casados", "Os LOCATÁRIOS ficam obrigados"]),
        ("Padaria Sol Ltda", ["Ltda., inscrita", "domiciliada no Guarujá", "A LOCATÁRIA pagará"]),
        ("certificados", ["1 hora, e foi aprovada", "foram aprovadas", "foram aprovados"]),
    ],
)
def test_each_party_is_followed(text, name, phrases):
    assert [phrase for phrase in phrases if phrase not in text(name)] == []


def test_only_a_lease_with_a_deposit_has_its_clause(text):
    assert "caução" in text("Rui Lima") and "caução" not in text("Maria Souza")


def test_check_names_the_paragraph_of_a_fault(tmp_path, capsys):
    document = docx.Document()
    document.add_paragraph("Aviso")
    document.add_paragraph("Olá, {nome")
    document.save(tmp_path / "t.docx")
    assert main(["check", str(tmp_path / "t.docx")]) == 1
    assert "paragraph 2 (“Olá, {nome”)" in "".join(capsys.readouterr())
