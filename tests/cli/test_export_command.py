"""`prosa export`."""

import json

import pytest

from prosa import Message
from prosa.cli import main

LEFT = "^[Falta](n) {n:count} ^[dia](n)."
CATALOGUE = {"prazo": {"dias.restantes": LEFT}, "olá": "Olá, d'Ávila!", "vazio": ""}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_one_template(capsys):
    assert main(["export", LEFT]) == main(["export", LEFT, "--to", "fluent", "--id", "a"]) == 0
    message = Message(LEFT)
    assert capsys.readouterr().out == f"{message.export('icu')}\n{message.export('fluent', id='a')}"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_catalogue_keeps_its_shape(folder, encoding):
    (folder / "pt.json").write_text(json.dumps(CATALOGUE, ensure_ascii=False), encoding)
    assert main(["export", "pt.json", "-o", "icu.json"]) == 0
    assert json.loads((folder / "icu.json").read_bytes()) == {
        "prazo": {"dias.restantes": Message(LEFT).export("icu")},
        "olá": "Olá, d''Ávila!",
        "vazio": "",
    }
    assert main(["export", "pt.json", "-o", "pt.ftl"]) == 0
    left = Message(LEFT).export("fluent", id="prazo-dias-restantes")
    assert (folder / "pt.ftl").read_text("utf-8") == f"{left}ola = Olá, d'Ávila!\n"


def test_a_refusal_has_its_line_and_the_others_still_come(folder, capsys):
    catalogue = {"a.b": "Oi", "chuva": "Choveu em {uf:place}", "a": {"b": "Olá"}}
    (folder / "pt.json").write_text(json.dumps(catalogue, indent=1))
    assert main(["export", "pt.json", "--to", "fluent"]) == 1
    out, err = capsys.readouterr()
    assert out == "a-b = Oi\n"
    assert "pt.json:3: chuva: cannot export {uf}: a client cannot know its article" in err
    assert "pt.json:5: a.b: a.b also has the id a-b in Fluent" in err
    assert main(["export", "pt.json", "-o", "icu.json"]) == 1
    assert not (folder / "icu.json").exists()


@pytest.mark.parametrize("text", ['{"a": "Oi",}', '["Oi"]', '{"a": 1}', ""])
def test_a_faulty_file_is_named(folder, capsys, text):
    (folder / "pt.json").write_text(text)
    assert main(["export", "pt.json"]) == 1
    assert capsys.readouterr().err.startswith("pt.json:")
