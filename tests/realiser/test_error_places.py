"""In each clause, ^ stands just before the mistake."""

import subprocess
import sys
from fractions import Fraction

import pytest

import prosa
from prosa.cli import main
from prosa.grammar.source import excess
from prosa.inputs import clauses, json_input

GOOD = "sentence([agent([name('Ana')]), action([verb(sair)])])."
ANA = '{"agent": {"name": "Ana"}, "action": {"verb": "sair"}}'
HOUSE = "sentence([patient([det(definite), noun(casa), adj(azul)])])."
REALISER = prosa.Realiser("rules")


def place_of(marked):
    above = marked.partition("^")[0].split("\n")
    return len(above), len(above[-1]) + 1


@pytest.fixture
def file(tmp_path):
    def write(text, name="own.pl"):
        (tmp_path / name).write_text(text.replace("^", "", 1), encoding="utf-8")
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("clause", "message"),
    [
        ("sentence([agent([noun(é)]),\n patient([det(o),\n  ^nuon(a)])]).", "did you mean noun?"),
        ("sentence([action([verb(ir)]),\n agent([^verb(ir)])]).", "unknown noun phrase item verb"),
        ("sentence([agent(and([[noun(a)],\n [noun(b), gender(^fem)]]))]).", "unknown gender"),
        ("sentence([agent([noun(a),\n det(^estee)])]).", "unknown determiner"),
        ("sentence([voice(active),\n ^voice(passive)]).", "contradicts"),
        ("sentence([agent([noun(a),\n ^name(Maria)])]).", "Maria is a variable"),
        ("sentence([agent(a),\n patient(^b)]).\nobject(a, [noun(a)]).", "unknown id b"),
        ("sentence([agent(a)]).\nobject(a, [noun(a),\n ^ajd(b)]).", "(used at in.pl:2)"),
        ("sentence([agent(a)]).\nobject(a, [noun(a),\n det(^estee)]).", "unknown determiner"),
        ("sentence([agent(a)]). object(a, [noun(a) ^adj(b)]).", "a: syntax error: a comma is"),
        ("sentence([agent(a)]).\nobject(a, [noun(a),\n name(^'b)]).", "a quote is not closed"),
        ("sentence([agent([noun(a)])\n  ^action([verb(ir)])]).", "comma is missing before action"),
        ("sentence([agent([noun(a)], action([verb(ir)])^]).", "a ) is missing, to close agent("),
        ("sentence([agent([noun(a)^), action([verb(ir)])]).", "a ] is missing, to close agent(["),
        ("sentence([agent([noun(a)])]^.", "a ) is missing, to close sentence("),
        ("sentence([agent(noun(a)^])]).", "this ] closes nothing"),
        ("sentence([agent([noun(a)]),^]).", "a comma too many"),
        ("sentence([agent([noun ^(a)])]).", "remove the space between noun and its ("),
        ("sentence([agent([name(São ^Paulo)])]).", "if this is one text, put it between quotes"),
        ("sentence([agent([time(10^h)])]).", "10h is not a number"),
        ("sentence([agent([noun(a),\n name(^“Ana”)])]).", "curly quotes"),
        ("sentence([agent([noun(a)])\n])^", "does not end with a full stop"),
    ],
)
@pytest.mark.parametrize("before", ["\n", f"\n{GOOD}  "])
def test_a_mistake_in_a_clause_has_its_line_and_column(before, clause, message):
    text = f"{before}{clause}\n{GOOD}"
    results = list(REALISER.results(clauses.read(text.replace("^", ""), "in.pl")))
    [error] = [result.error for result in results if result.error]
    assert (error.line, error.column) == place_of(text)
    assert message in error.message
    assert str(error).endswith(f" [column {error.column}]")
    assert results[-1].text == "Ana sai."


@pytest.mark.parametrize(
    ("member", "message"),
    [
        ('{"agent": {"noun": "a"},\n "patient": {\n  ^"nuon": "a"}}', "did you mean noun?"),
        ('{"action": {"verb": "ir"},\n "agent": {^"verb": "ir"}}', "unknown noun phrase key"),
        ('{"action": {"verb": "ir",\n "tense": ^"pretrite"}}', "did you mean preterite?"),
        ('{"agent": {"noun": "a",\n "det": ^"est\\u00e9e"}}', "unknown determiner"),
        ('{"agent": {"id": "a", "noun": "a",\n "gender": ^"fem"}}', "unknown gender"),
        (
            '{"paragraph": [{"agent": {"date": "2026-03-01"}},\n {"agent": {^"date": "ontem"}}]}',
            "expected a date",
        ),
        ('{"paragraph": [{"agent": {"noun": "a"}},\n {"agent": {^"noun": 7}}]}', "expected a word"),
        ('{"agent": {"noun": "a"}\n ^"action": {"verb": "ir"}}', "a comma is missing"),
        ('{"agent": {"noun" ^"}"}}', "a colon is missing"),
        ('{"agent": {"noun": "a",\n^}}', "a comma too many"),
        ('{"agent": {"noun": ^gato}}', "text goes between double quotes"),
    ],
)
def test_a_mistake_in_json_has_its_line_and_column_and_spares_the_rest(member, message):
    text = f"[{ANA},\n  {member},\n  {ANA}]"
    first, bad, last = REALISER.results(json_input.read(text.replace("^", ""), "in.json"))
    assert (bad.error.file, bad.error.line, bad.error.column) == ("in.json", *place_of(text))
    assert message in bad.error.message
    assert first.text == last.text == "Ana sai."


@pytest.mark.parametrize(
    ("text", "said", "message"),
    [
        ("[A, A A]", [True, False, True], "a comma is missing"),
        ("[A, A,]", [True, False], "a comma too many"),
        ("[A, A", [True, False], "a bracket or a value is missing"),
        ('[A, {"agent": {"noun": "a"}, A]', [True, False], "reading stopped here"),
        ('[A, {"agent": {"noun": "a}},\nA]', [True, False, True], "a quote is not closed"),
        ('A\n{"agent" {}}\nA', [True, False, True], "a colon is missing"),
    ],
)
def test_nothing_in_a_json_list_vanishes_in_silence(text, said, message):
    results = list(REALISER.results(json_input.read(text.replace("A", ANA))))
    assert [bool(result.text) for result in results] == said
    assert message in results[1].error.message


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        ("lexicon", "noun(pé, masculine).\nnoun(b ^feminine).", "a comma is missing"),
        ("lexicon", "noun(a, feminine).\nnoun(b,\n  ^femenine).", "did you mean feminine"),
        ("lexicon", "noun(a, feminine)\n^noun(b, feminine).", "a full stop or a comma is missing"),
        ("grammar", "violates(a, O) :-\n  member(P, O),\n  ^adjetive(P).", "not defined"),
    ],
)
def test_a_mistake_in_a_users_file_has_its_line_and_column(file, kind, text, message):
    with pytest.raises(prosa.ProsaError, match=message) as raised:
        prosa.Realiser(**{kind: file(text)})
    assert (raised.value.line, raised.value.column) == place_of(text)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (
            "fine(_) :- true, true.\nviolates(mine, O) :- fine(O), 1 is 1/0.",
            "the rule mine, at .*own.pl:2, raised an error: Arithmetic",
        ),
        (
            "violates(mine, O) :- !, odd(O).\nodd(_) :- ( fail -> true ; throw(oops) ).",
            "the rule odd/1, at .*own.pl:2, raised an error: .*oops",
        ),
    ],
)
def test_a_rule_that_throws_is_named(file, rules, message):
    with pytest.raises(prosa.ProsaError, match=message):
        prosa.Realiser(grammar=file(rules)).realise(HOUSE)


def test_a_rule_still_catches_its_own_errors_and_cuts(file):
    rules = """half(X) :- X is 1/0.
        precedes(mine, _, _) :- catch(half(_), error(evaluation_error(_), _), true), !, fail.
        precedes(mine, A, N) :- adjective(A), head(N)."""
    assert prosa.Realiser("rules", grammar=file(rules)).realise(HOUSE) == "A casa azul."


@pytest.mark.parametrize(
    ("test", "message"),
    [
        ("role(P, ^color)", "no part has the role color; did you mean colour?"),
        ("\\+ tag(P, ^adjective)", "did you mean adj?"),
        ("group(P, G),\n memberchk(G, [verbal, ^nominl])", "did you mean nominal?"),
        ('lemma(P, ^"azul")', "use single quotes"),
    ],
)
def test_a_test_that_no_part_can_pass_gives_a_warning(file, test, message, capsys):
    text = f"precedes(mine, P, Q) :- role(Q, colour), tag(Q, adj),\n  {test}."
    [warning] = prosa.Realiser(grammar=file(text)).grammar.warnings
    assert (warning.file, warning.line, warning.column) == (str(file(text)), *place_of(text))
    assert message in warning.message
    assert main(["realise", str(file(GOOD, "in.pl")), "--grammar", warning.file]) == 0
    assert f"own.pl:{warning.line}: warning: " in capsys.readouterr().err


def test_a_users_rules_are_among_the_switches(file):
    path = file("% Colours\n% go last.\nviolates(mine, _) :- fail.\nviolates(r6, _) :- fail.")
    rules = prosa.Realiser(grammar=path).grammar.rules()
    assert rules["mine"] == f"Colours go last. ({path}:3)"
    assert rules["r6"] == f"Your own rule. ({path}:4)"
    assert rules["r1"] == REALISER.grammar.rules()["r1"]


@pytest.mark.parametrize("name", ["tree.conllu", "tree.pl"])
@pytest.mark.parametrize("comment", ["", "# text = Chove\n"])
def test_conllu_with_spaces_is_told_to_use_tabs(file, name, comment):
    path = file(f"{comment}1   _   chover   VERB   _   _   0   root   _   _\n", name)
    with pytest.raises(prosa.ProsaError, match=r"tabs.*spaces|spaces.*tabs"):
        list(REALISER.realise_file(path))


READERS = """
import sys, prosa
from prosa.descriptions.reading import scene_data
from prosa.checking.faults import extension_faults
path = sys.argv[1]
for read in (
    lambda: prosa.Realiser(lexicon=path),
    lambda: prosa.Realiser(grammar=path),
    lambda: prosa.Realiser(synonyms=path),
    lambda: prosa.describe({"a": {"tipo": "bolo"}}, "a", domain=path),
    lambda: next(scene_data(path)),
    lambda: list(prosa.Realiser().realise_file(path)),
    lambda: extension_faults([path], [])[0],
):
    try:
        print(read())
    except prosa.ProsaError as error:
        print(error)
"""


def test_every_prolog_reader_refuses_deep_brackets(file):
    path = file(f"object(a, {'[' * 100_000}{']' * 100_000}).")
    done = subprocess.run([sys.executable, "-c", READERS, path], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("own.pl:1: past the limit of 400 levels") == 7


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (f"a(0'\", {'(' * 500}", "brackets"),
        (f"a(16'F, {'{' * 500}", "brackets"),
        (f"{')' * 500}. a({'[' * 500}", "brackets"),
        (f"a(b{'-b' * 6000}).", "operators"),
        (f"a(b{' mod b' * 6000}).", "operators"),
        *(
            (f"a({number}).", "digits")
            for number in (
                *("0x" + "F" * 200, "0b" + "1" * 200, "16'" + "F" * 200, "1r" + "3" * 200),
                *("1" + "_1" * 200, "1" + " 000" * 200, "1" + "_\n1" * 200, "1" + "_/**/1" * 200),
            )
        ),
    ],
    ids=lambda value: value[:12],
)
def test_what_would_overwhelm_the_reader_is_refused(text, limit):
    assert limit in excess(text).message


def test_text_comments_and_long_files_are_no_excess():
    assert not excess(f"a('{'(' * 500}{'1' * 500}'). % {'[' * 500}\n" + "b([-1, c=d]).\n" * 6000)
    assert not excess(f"a([{'b = -1, ' * 6000}c]).")


def test_a_huge_fraction_is_refused():
    template = prosa.Template("sentence([agent([count(N), noun(gato)])]).")
    for spec in (
        template.fill({"N": Fraction(10**5000, 3)}),
        {"agent": {"count": Fraction(1, 10**5000), "noun": "gato"}},
        {"agent": {"noun": Fraction(10**5000, 3)}},
    ):
        with pytest.raises(prosa.ProsaError):
            REALISER.realise(spec)


def test_an_unknown_id_is_compared_with_few_of_a_files_ids(monkeypatch):
    compared = []
    real = prosa.errors.suggestion
    monkeypatch.setattr(
        "prosa.realiser.answers.suggestion",
        lambda word, ids: compared.append(len(ids)) or real(word, ids),
    )
    text = "".join(f"object(gato{n:04}, [noun(gato)]).\n" for n in range(2000))
    with pytest.raises(prosa.ProsaError, match=r"did you mean gato1234\?"):
        REALISER.realise(text + "sentence([agent(gatto1234)]).")
    assert 0 < compared[0] < 30
