"""Filling templates from rows, from Python and with `--data`."""

import datetime
import itertools
import json
from decimal import Decimal

import pytest

import prosa
from prosa import And, Each, If, NounPhrase, Optional, PrepositionalPhrase, Template, Var
from prosa.cli import main

PURCHASE = """
sentence([agent([name(Cliente)]), action([verb(comprar), tense(preterite)]),
          patient(and(each(Itens, [count(Quantidade), noun(Produto)]))),
          optional(adjunct(pp(em, [place(Cidade)])))]).
"""
PURCHASE_JSON = {
    "agent": {"name": {"var": "Cliente"}},
    "action": {"verb": "comprar", "tense": "preterite"},
    "patient": {
        "and": {
            "each": {"var": "Itens"},
            "member": {"count": {"var": "Quantidade"}, "noun": {"var": "Produto"}},
        }
    },
    "adjunct": {"optional": {"pp": {"preposition": "em", "object": {"place": {"var": "Cidade"}}}}},
}
PURCHASE_OBJECT = prosa.Sentence(
    NounPhrase(name=Var("Cliente")),
    prosa.VerbGroup("comprar", tense="preterite"),
    And(Each(Var("Itens"), NounPhrase(count=Var("Quantidade"), noun=Var("Produto")))),
    adjunct=Optional(PrepositionalPhrase("em", NounPhrase(place=Var("Cidade")))),
)
ITEMS = [{"quantidade": 3, "produto": "pão"}, {"quantidade": 1, "produto": "maçã"}]
PAYMENT = """
object(quem, [name(Nome), gender(Genero), adj(prezado, [position(before)])]).
sentence([vocative(quem), action([verb(pagar), mood(imperative)]), patient([money(Valor)]),
          adjunct(pp('até', [date(Vencimento, day_month)]))]).
"""
HEADER = "nome;genero;valor;vencimento\n"
PAYMENTS = [
    "Prezada Inês, pague R$ 1.234,50 até 1º de março.",
    "Prezado João, pague R$ 1.500,00 até 10 de abril.",
]


def said(item, **row):
    template = Template(f"sentence([patient([{item}]), punctuation(none), capital(none)]).")
    return prosa.realise(template.fill(row))


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(data, *options, name="d.csv", template=PAYMENT):
        (tmp_path / "t.pl").write_text(template, encoding="utf-8")
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        status = main(["realise", "t.pl", "--system", "rules", "--data", name, *options])
        output, errors = capsys.readouterr()
        return status, output.splitlines(), errors

    return run


@pytest.mark.parametrize("spec", [PURCHASE, PURCHASE_JSON, PURCHASE_OBJECT], ids=type)
@pytest.mark.parametrize("system", ["rules", "ranked"])
def test_each_form_of_template(spec, system):
    template = Template(spec)
    rows = [
        {"cliente": "Ana", "cidade": "Rio de Janeiro", "itens": ITEMS},
        {"CLIENTE": "Rui", "Cidade": " ", "itens": ITEMS[:1]},
        {"cliente": "Bia", "itens": [{"produto": "ovo"}], "quantidade": "12"},
    ]
    assert template.variables == ("Cliente", "Itens", "Quantidade", "Produto", "Cidade")
    assert list(prosa.Realiser(system).realise_many(template.fill_many(rows))) == [
        "Ana comprou 3 pães e 1 maçã no Rio de Janeiro.",
        "Rui comprou 3 pães.",
        "Bia comprou 12 ovos.",
    ]


def test_rows_are_taken_lazily():
    rows = ({"n": number} for number in itertools.count(1))
    requests = Template({"agent": {"count": {"var": "n"}, "noun": "dia"}}).fill_many(rows)
    texts = prosa.Realiser("rules").realise_many(requests)
    assert list(itertools.islice(texts, 2)) == ["1 dia.", "2 dias."]


def test_a_bad_dict_is_named_by_its_number():
    rows = [{"n": "Ana"}, {"n": ""}, ["Rui"]]
    requests = Template({"agent": {"name": {"var": "n"}}}).fill_many(rows)
    good, empty, listed = map(str, prosa.Realiser("rules").realise_many(requests, errors="return"))
    assert (good, listed) == ("Ana.", "row 3: expected a dict, not ['Rui']")
    assert empty.startswith("row 2: n is empty")


def test_a_faulty_template_is_refused_before_any_row():
    with pytest.raises(prosa.ProsaError, match="did you mean agent"):
        Template({"agnet": {"name": {"var": "x"}}})


@pytest.mark.parametrize(
    ("item", "value", "text"),
    [
        ("text(X)", "007", "007"),
        ("text(X)", "1.500", "1.500"),
        ("text(X)", 42.0, "42"),
        ("count(X), noun(vez)", "1.500", "1.500 vezes"),
        ("count(X), noun(vez)", 1.5, "1,5 vez"),
        ("ordinal(X), noun(vez)", "2,0", "segunda vez"),
        ("money(X)", Decimal("0.285"), "R$ 0,29"),
        ("money(X)", "-R$ 0,10", "-R$ 0,10"),
        ("percent(X)", "12,5%", "12,5%"),
        ("range(X, 9)", "2", "entre 2 e 9"),
        ("date(X)", "1/3/2026", "1º de março de 2026"),
        ("date(X)", datetime.datetime(2026, 3, 2, 8), "2 de março de 2026"),
        ("time(X)", datetime.time(15, 30), "15h30"),
        ("time(X)", "02/03/2026 08:00", "8h"),
        ("noun(aluno), gender(X)", "F", "aluna"),
        ("noun(aluno), gender(X)", "Masculino", "aluno"),
        ("noun(aluno), number(X)", "PLURAL", "alunos"),
        (
            "noun(aluno), possessor(and(each(X, [name(X)])))",
            ["Ana", "Rui"],
            "aluno de Ana e de Rui",
        ),
    ],
)
def test_a_place_gives_its_value_a_type(item, value, text):
    assert said(item, x=value) == text


@pytest.mark.parametrize(
    ("test", "x", "y", "holds"),
    [
        ("X < 0", "-0,01", None, True),
        ("X >= 1000", "1.000", None, True),
        ("X = 1.5", "1,50", None, True),
        ("X > Y", "10", "9", True),
        ("X = Y", "1,0", 1, True),
        ("X < Y", "31/01/2026", "2026-02-01", True),
        ("X =< '2026-02-01'", "02/02/2026", None, False),
        ("X < '12:00'", "9h", None, True),
        ("X = pago", "Pago", None, True),
        ("X = pago", "", None, False),
        ("X \\= Y", "Ana", "Rui", True),
        ("X = true", True, None, True),
        ("empty(X)", float("nan"), None, True),
        ("empty(X)", [], None, True),
        ("empty(X)", 0, None, False),
        ("empty(Z)", 0, None, True),
    ],
)
def test_tests(test, x, y, holds):
    assert said(f"if({test}, text(sim), text(nao))", x=x, y=y) == ("sim" if holds else "nao")


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        (Var("preço (R$)") <= 5, "A."),
        (Var("preço (R$)") > 5, "B."),
        (Var("preço (R$)").differs_from(5), "B."),
        (Var("dia") >= datetime.date(2026, 3, 1), "A."),
        (Var("dia").is_empty(), "B."),
    ],
)
def test_conditions_as_objects(condition, expected):
    template = Template(prosa.Sentence(NounPhrase(name=If(condition, "A", "B"))))
    assert prosa.realise(template.fill({"preço (R$)": 5, "dia": "2/3/2026"})) == expected


@pytest.mark.parametrize(
    ("item", "row", "message"),
    [
        ("name(Nome)", {"nome": None}, "Nome is empty"),
        ("name(Nome)", {"nomes": "Ana"}, "Nome: the data has no such column; did you mean nomes"),
        ("name(Nome)", {"nome": "Ana", "NOME": "Rui"}, "Nome: the columns 'nome' and 'NOME' both"),
        ("name(Nome)", {"nome": ["Ana"]}, "Nome must be text, not a list"),
        ("name(Nome)", {"nome": {"a": 1}}, "Nome: {'a': 1} is not text"),
        ("name(Nome)", {"nome": True}, "Nome: true can only be tested"),
        ("count(N)", {"n": "três"}, "N: 'três' is not a number"),
        ("count(N)", {"n": 10**40}, "N: past the limit"),
        ("noun(dia), optional(count(N))", {"n": "três"}, "N: 'três' is not a number"),
        ("ordinal(N)", {"n": 1.5}, "N must be a whole number"),
        ("money(N)", {"n": "5%"}, "N: '5%' is in %"),
        ("date(D)", {"d": "30/02/2026"}, "D: '30/02/2026' is not in the calendar"),
        ("noun(aluno), gender(G)", {"g": "talvez"}, "G must be F or M, "),
        ("if(N = 1, text(a), text(b))", {"n": "um"}, "N: 'um' is not a number"),
        ("if(N < 1, text(a), text(b))", {"n": ""}, "N is empty"),
        ("if(N < M, text(a), text(b))", {"n": "1/3/2026", "m": "x"}, "M: 'x' is not a date"),
        ("possessor(and(each(L, [name(N)])))", {"l": "Ana"}, "L must be a list"),
    ],
)
def test_a_bad_value_names_the_row_and_the_variable(item, row, message):
    with pytest.raises(prosa.ProsaError) as caught:
        said(item, **row)
    assert str(caught.value).startswith(f"row 1: {message}")


@pytest.mark.parametrize(
    ("name", "data"),
    [
        (
            "d.csv",
            "nome,genero,valor,vencimento\nInês,F,1234.50,2026-03-01\nJoão,M,1500,2026-04-10\n",
        ),
        (
            "d.csv",
            "Cobranças de março;;;\r\n;;;\r\n NOME ;Gênero;Valor (R$);vencimento\r\n"
            "Inês;feminino;R$ 1.234,50;01/03/2026\r\n;;;\r\nJoão;m;1.500;10/04/2026\r\n".encode(
                "cp1252"
            ),
        ),
        (
            "d.jsonl",
            '{"nome": "Inês", "genero": "F", "valor": 1234.5, "vencimento": "2026-03-01"}\n'
            '{"nome": "João", "genero": "M", "valor": "1.500", "vencimento": "10/4/2026"}\n',
        ),
    ],
    ids=["clean", "excel", "jsonl"],
)
def test_tables_give_the_same_text(command, name, data):
    assert command(data, name=name) == (0, PAYMENTS, "")


def test_bad_rows_leave_the_others(command):
    rows = "Inês;F;1.234,50;1/3/2026\nRui;M;;1/3/2026\nBia;F;x;1/3/2026\nJoão;M;1500;10/4/2026\n"
    status, lines, errors = command(HEADER + rows)
    assert (status, lines) == (1, [PAYMENTS[0], "", "", PAYMENTS[1]])
    assert "d.csv:3: row 2: Valor is empty" in errors
    assert "d.csv:4: row 3: Valor: 'x' is not a number" in errors


def test_json_on_one_line_names_the_row(command):
    rows = [{"cliente": "Ana", "itens": ITEMS[:1]}, {"itens": ITEMS}]
    status, lines, errors = command(json.dumps(rows), name="d.json", template=PURCHASE)
    assert (status, lines) == (1, ["Ana comprou 3 pães.", ""])
    assert errors.startswith("d.json:1: row 2: Cliente: the data has no such column")


def test_a_column_that_a_csv_file_lacks_is_not_optional(command):
    template = "sentence([agent([name(Nome), optional(adj(Tipo))])])."
    status, lines, errors = command("nome;tpo\nAna;alto\n", template=template)
    assert (status, lines) == (1, [""])
    assert "Tipo: the data has no column for it; did you mean tpo?" in errors


@pytest.mark.parametrize(
    ("data", "cause"),
    [("a,valor\nx,1.500\n", "comma-separated"), ("a;valor\nx;1.500\ny;2.75\n", "'2.75' in row 2")],
)
def test_an_option_settles_a_doubtful_number(command, data, cause):
    template = "sentence([agent([money(Valor)])])."
    status, lines, errors = command(data, template=template)
    assert (status, lines[0]) == (1, "")
    assert cause in errors
    assert "--numbers" in errors
    for notation, text in [("brazilian", "R$ 1.500,00."), ("international", "R$ 1,50.")]:
        status, lines, _ = command(data, "--numbers", notation, template=template)
        assert (status, lines[0]) == (0, text)


def test_text_columns_have_no_say_in_the_notation(command):
    template = """sentence([agent([name(Versao), if(Versao = beta, adj(novo)),
                                   parenthesis([money(Valor)])])])."""
    assert command("versao;valor\n2.5;1.500\n", template=template) == (
        0,
        ["2.5 (R$ 1.500,00)."],
        "",
    )


def test_each_row_gives_every_sentence(command):
    template = "sentence([agent([name(A)])]).\nsentence([agent([name(B)])])."
    assert command("a;b\nAna;Rui\nBia;Ivo\n", template=template)[1] == [
        "Ana.",
        "Rui.",
        "Bia.",
        "Ivo.",
    ]
