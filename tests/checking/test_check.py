"""`prosa check` and its expectations."""

import random
from pathlib import Path

import pytest

import prosa
from prosa.checking.expectations import run_cases
from prosa.cli import main

CAT = "sentence([agent([det(definite), noun(gato), adj(preto)]), action([verb(dormir)])]).\n"
BAD = "sentence([agent([nuon(gato)])]).\n"
ADJECTIVE_FIRST = "precedes(poetic, A, N) :- adjective(A), head(N).\n"


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(command, **files):
        for name, text in files.items():
            Path(f"{name}.pl").write_text(text, encoding="utf-8")
        status = main(["check", "--system", "rules", *command.split()])
        return status, capsys.readouterr().out.splitlines()

    return run


def places(lines):
    return [line.partition(": ")[0] for line in lines[:-1]]


@pytest.mark.parametrize(
    ("text", "passed"),
    [
        (f"%> O gato preto dorme.\n{CAT}", [True]),
        (f"%> Outro. | O gato preto dorme.\n\n% why\n{CAT}", [True]),
        (f"%> O gato\n{CAT}{CAT}", [False, True]),
        (f"%> REFUSED\n{BAD}%> REFUSED\n{CAT}{BAD}", [True, False, False]),
        (f"/*\n%> Outro.\n{CAT}*/\n{CAT}", [True]),
        (f"sentence([agent([text('/*')])]).\n%> Outro.\n{CAT}", [True, False]),
        (f"%> O gato preto dorme.\n%> Outro.\n{CAT}%> Mais.", [True, False, False]),
        (f"%> O gato preto dorme.\n:- halt.\n{CAT}", [False, True]),
    ],
)
def test_an_expectation_belongs_to_the_next_sentence(text, passed):
    assert [case.passed for case in run_cases(prosa.Realiser("rules"), text)] == passed


def test_a_run_shows_what_an_edit_changed(check):
    cases = f"%> O gato preto dorme.\n{CAT}%> REFUSED\n{BAD}"
    assert check("cases.pl", cases=cases) == (0, ["1 file, no faults; sentences: 2 as expected"])
    assert check("cases.pl --grammar rules.pl", rules=ADJECTIVE_FIRST) == (
        1,
        [
            "cases.pl:2: the output changed",
            "  expected: O gato preto dorme.",
            "  got:      O preto gato dorme.",
            "              ^^^^^",
            "2 files, no faults; sentences: 1 as expected, 1 changed",
        ],
    )


def test_a_caret_shows_where_a_word_has_gone(check):
    _, lines = check("cases.pl", cases=f"%> O gato preto não dorme.\n{CAT}")
    assert lines[2:4] == ["  got:      O gato preto dorme.", "                        ^"]


def test_update_writes_outputs_but_never_a_refusal(check):
    before = f"%> Velho.\n{CAT}{CAT}%> A | O gato preto dorme.\n{CAT}%> Bom.\n{BAD}"
    Path("cases.pl").write_text(before, newline="\r\n")
    status, lines = check("cases.pl --update")
    assert (status, lines[-1]) == (1, "1 file, 1 fault; sentences: 1 as expected, 2 updated")
    now = f"%> O gato preto dorme.\n{CAT}"
    after = before.replace(f"%> Velho.\n{CAT}{CAT}", now + now)
    assert Path("cases.pl").read_bytes() == after.replace("\n", "\r\n").encode()


def test_a_template_has_an_expectation_for_each_row(check):
    Path("rows.csv").write_text("n\n1\n2\n")
    text = "%> 1 gato.\n%> 2 gatos.\nsentence([agent([count(N), noun(gato)])])."
    assert check("t.pl --data rows.csv", t=text)[1] == [
        "1 file, no faults; sentences: 2 as expected"
    ]


def test_every_fault_of_a_lexicon_is_listed(check):
    words = "noun(mesa, femenine).\nnoun(pé, masculine).\nnuon(a, b).\n\nnoun(a b).\nnoun(X, y)."
    status, lines = check("words.pl cases.pl", words=words, cases=CAT)
    assert status == 1
    assert places(lines)[:4] == ["words.pl:1", "words.pl:3", "words.pl:5", "words.pl:6"]
    assert "were not run" in lines[4]


def test_every_fault_of_a_grammar_is_listed_and_a_later_helper_is_none(check):
    rules = "precedes(a, A, _) :- later(A).\nviolates(_, _).\nlater(A) :- adjectiv(A).\nx(.\n"
    assert places(check("--grammar g.pl", g=rules)[1]) == ["g.pl:2", "g.pl:3", "g.pl:4"]


def test_every_fault_of_a_phrase_dictionary_is_listed(check):
    phrases = "phrase(a, b).\nphrase(cor = azul, adj(azul)).\nprefernce([cor]).\n"
    assert places(check("shop.pl", shop=phrases)[1]) == ["shop.pl:1", "shop.pl:3"]
    assert "cannot extend" in check("--domain shop.pl", shop="extends(nada).")[1][0]


def test_a_misspelt_rule_does_not_pass_in_silence(check):
    rules = "precede(a, A, _) :- helper(A).\nhelper(A) :- adjective(A).\n"
    _, lines = check("--grammar g.pl", g=rules)
    assert lines[:-1] == ["g.pl:1: nothing calls precede/3; did you mean precedes/3?"]


def test_a_rule_that_throws_is_found_with_no_input(check):
    status, lines = check("--grammar g.pl", g="precedes(a, _, _) :- atom_length(_, _).")
    assert status == 1
    assert lines[0].startswith("g.pl: a trial sentence fails")


@pytest.mark.parametrize(
    "rest", ["", CAT, ADJECTIVE_FIRST, "noun(a, feminine).", "extends(space)."]
)
def test_only_a_file_named_as_a_grammar_is_run(check, rest):
    status, _ = check("file.pl", file=f":- open(ran, write, Out), close(Out).\n{rest}")
    assert status == 1
    assert not Path("ran").exists()


def test_other_formats_and_missing_files(check):
    Path("a.jsonl").write_text('{"agent": {"name": "Ana"}}\n{"agnet": 1}\n')
    Path("b.dic").write_text("casas,casa.N:fp\nnonsense\n")
    assert places(check("a.jsonl missing.pl")[1]) == ["a.jsonl:2", "missing.pl"]
    assert places(check("empty.pl", empty="")[1]) == ["empty.pl"]
    assert places(check("b.dic")[1]) == ["b.dic:2"]


def test_mutated_files_give_a_report(check):
    chance = random.Random(9)
    for text in [f"%> O gato preto dorme.\n{CAT}", "noun([zé, 'a b'], feminine).\n" * 2] * 25:
        letters = list(text)
        for _ in range(3):
            letters[chance.randrange(len(letters))] = chance.choice(
                [*"'\"%>.(|\n\0\\é😀", "/*", ""]
            )
        status, lines = check("file.pl --update", file="".join(letters))
        assert status == ("no faults" not in lines[-1])


def test_a_skipped_line_of_a_dictionary_is_reported_once(check, caplog):
    Path("w.dic").write_text("zorp,zorp.N:fs\nnot an entry\nzorps,zorp.N:fp\n", encoding="utf-8")
    status, lines = check("w.dic a.pl", a=CAT)
    assert (status, places(lines), caplog.text) == (1, ["w.dic:2"], "")
    prosa.Realiser("rules", lexicon="w.dic")
    assert caplog.text.count("skipped this line") == 1
