"""Messages over HTTP."""

import json
import re
from pathlib import Path

import pytest

from prosa.messages.notation import MAX_TEMPLATE_LENGTH
from prosa.workbench.bodies import MAX_ROWS
from support.serving import serving

SENT = "Seu {produto} foi enviado."


@pytest.fixture(scope="module")
def client():
    with serving() as client:
        yield client


def post(client, template, **fields):
    return client.post("/api/format", json={"template": template, **fields})


def test_one_message(client):
    values = {"produto": "mochilas azuis", "destino": "Bahia"}
    answer = post(client, "Seu {produto} foi enviado para {destino:place}.", values=values)
    assert answer.status_code == 200
    assert answer.json()["text"] == "Suas mochilas azuis foram enviadas para a Bahia."


def part_of(answer, shown):
    """The fields of an answer that the manual shows."""
    if isinstance(shown, dict):
        return {name: part_of(answer[name], each) for name, each in shown.items()}
    if isinstance(shown, list):
        return [part_of(*pair) for pair in zip(answer, shown, strict=True)]
    return answer


def test_the_manuals_examples(client):
    manual = (Path(__file__).parents[2] / "docs" / "http.md").read_text("utf-8")
    examples = re.findall(r"```http\nPOST (.*)\n(.*)\n\n(.*)\n```", manual)
    assert len(examples) == manual.count("```http") > 0
    for path, body, shown in examples:
        answer = client.post(path, json=json.loads(body)).json()
        assert part_of(answer, json.loads(shown)) == json.loads(shown)


def test_json_has_every_kind_of_value(client):
    values = {"0": ["Ana", "Rui"], "p": {"total": 1234.5, "dia": "2026-05-01"}, "cupom": None}
    answer = post(client, "{0}: {p.total:money} em {p.dia:date}^?[, com {cupom}].", values=values)
    assert answer.json()["text"] == "Ana e Rui: R$ 1.234,50 em 1º de maio de 2026."


def test_rows_are_checked_as_a_table_is(client):
    amounts = [{"v": "1.250"}, {"v": "2.5"}, {"v": "7,25"}]
    assert post(client, "{v:money}", rows=amounts).json()["error"]["row"] == 0
    settled = post(client, "{v:money}", rows=amounts[:2], numbers="international").json()
    assert settled["texts"] == ["R$ 1,25", "R$ 2,50"]
    days = [{"d": "03/04/2026"}, {"d": "04/25/2026"}]
    assert "3 de abril" not in post(client, "{d:date}", rows=days).json()["text"]
    settled = post(client, "{d:date}", rows=days[:1], dates="month-first").json()
    assert settled["text"] == "4 de março de 2026"


def test_an_instant_is_told_in_a_zone(client):
    answer = post(client, "{d:date}", values={"d": "2026-03-03T01:30Z"}, timezone="America/Manaus")
    assert answer.json()["text"] == "2 de março de 2026"


def test_an_export(client):
    body = {"template": "Olá, {nome:name}", "to": "fluent", "id": "ola"}
    assert client.post("/api/export", json=body).json() == {"text": "ola = Olá, { $nome }\n"}


def test_a_fraction_keeps_its_digits(client):
    body = '{"template": "{v:money}", "values": {"v": 12345678901234567.89}}'
    answer = client.post("/api/format", content=body, headers={"Content-Type": "application/json"})
    assert answer.json()["text"] == "R$ 12.345.678.901.234.567,89"


def test_a_faulty_row_is_named_and_the_others_still_come(client):
    rows = [{"produto": "mesa"}, {"produto": None}, {}]
    answer = post(client, SENT, rows=rows, values={"produto": "livros"})
    assert answer.status_code == 422
    assert answer.json()["texts"] == ["Sua mesa foi enviada.", "", "Seus livros foram enviados."]
    assert [(e["row"], e["field"]) for e in answer.json()["errors"]] == [(1, "produto")]


@pytest.mark.parametrize(
    "value", ["<script>alert(1)</script>", "{{ 7*7 }}", "{x.__class__}", "^[a|b]", "'), halt, ('"]
)
def test_a_value_stays_text(client, value):
    answer = post(client, "Você escreveu: {x}", values={"x": value})
    assert answer.headers["Content-Type"] == "application/json"
    assert answer.json()["text"] == f"Você escreveu: {value}"


def test_only_the_values_are_escaped(client):
    answer = post(client, "Veja: <b>{x}</b>", values={"x": "<script>"}, escape="html")
    assert answer.json()["text"] == "Veja: <b>&lt;script&gt;</b>"


def test_a_name_need_not_tell_a_gender(client):
    texts = [
        post(client, "^[Prezado](c) {c:name}", values={"c": "Ana"}, guess_gender=guess).json()
        for guess in (True, False)
    ]
    assert [each["text"] for each in texts] == ["Prezada Ana", "Prezado(a) Ana"]


def test_the_servers_lexicon_applies_and_follows_edits(tmp_path):
    words = tmp_path / "words.pl"
    words.write_text("")
    with serving(lexicon=[str(words)]) as client:
        assert post(client, "^[O](x) {x}", values={"x": "zorp"}).json()["text"] == "O zorp"
        words.write_text("noun(zorp, feminine).")
        assert post(client, "^[O](x) {x}", values={"x": "zorp"}).json()["text"] == "A zorp"


def test_a_faulty_template_has_its_place(client):
    error = post(client, "Olá,\n  {nome").json()["error"]
    assert (error["line"], error["column"], "never closed" in error["message"]) == (2, 3, True)


@pytest.mark.parametrize(
    ("template", "fields", "status", "cause"),
    [
        ("{x}", {"rows": [{}] * (MAX_ROWS + 1)}, 413, "rows"),
        ("{x:>9999}" * 20, {"values": {"x": 1}, "rows": [{}] * 100}, 413, "characters"),
        ("{x}", {"rows": "orders.csv"}, 422, "valid list"),
        ("a" * (MAX_TEMPLATE_LENGTH + 1), {}, 422, "limit"),
        ("{x.__class__}", {"values": {"x": "a"}}, 422, "underscore"),
        ("{x}", {"escape": "xml"}, 422, "allowed: html"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_refusals(client, template, fields, status, cause):
    answer = post(client, template, **fields)
    assert (answer.status_code, cause in answer.json()["error"]["message"]) == (status, True)


def links(client, template, word=None, field=""):
    body = {"template": template}
    if word:
        start = template.rindex(word)
        body["correction"] = {"start": start, "end": start + len(word), "field": field}
    return client.post("/api/links", json=body).json()


def linked(answer):
    return " ".join(token["text"] for token in answer["tokens"] if token["field"])


def test_a_link_is_corrected_also_inside_a_word_or_a_mark(client):
    assert linked(links(client, SENT)) == "Seu foi enviado"
    frozen = links(client, f"😀 {SENT}", "enviado")
    assert frozen["template"] == "😀 Seu {produto} foi ^[enviado]()."
    assert "enviado" not in linked(frozen)
    assert linked(links(client, "{x} ^[foi enviado](x)^[]()", "foi")) == "enviado"
    clitic = links(client, "{x:noun}: pague-o^[]()", "o", "x")
    assert clitic["template"] == "{x:noun}: pague-^[o](x)^[]()"
    assert any(text.endswith("pague-as") for text in clitic["previews"])


def test_a_field_may_agree_and_a_choice_may_be_agreed_with(client):
    adjective = links(client, "{x:noun} está {status}^[]()", "{status}", "x")
    assert (linked(adjective), adjective["roles"]["status"]) == ("status", "adjective")
    choice = links(client, "O ^[lucro|receita] foi alto.^[]()", "alto", "lucro|receita")
    assert linked(choice) == "alto"


def test_a_correction_must_be_of_a_word_and_a_field(client):
    assert "of a word" in links(client, SENT, "envia")["error"]["message"]
    assert "unknown field 'x'" in links(client, SENT, "foi", "produto+x")["error"]["message"]
