"""One grammar: a clause's open tree, written as CoNLL-U and read back, gives the same words."""

import re
from pathlib import Path

import pytest

import prosa
from prosa import trees
from prosa.inputs import clauses
from prosa.realiser.answers import answers
from prosa.realiser.documents import may_have_entities
from support.random_sentences import Generator, write
from trees.tree_rows import conllu

TESTS = Path(__file__).parents[1]
SOURCES = {path.name: path.read_text(encoding="utf-8") for path in TESTS.glob("cases/*.pl")}
SOURCES["generated"] = "".join(f"{write(Generator(seed).sentence())}.\n" for seed in range(300))
PAST = "Mood=Ind|Tense=Past"


@pytest.fixture(scope="module")
def rules():
    realiser = prosa.Realiser("rules")
    realiser.grammar.call(str(TESTS / "support" / "as_conllu"), "install")
    return realiser


@pytest.fixture(scope="module", params=sorted(SOURCES))
def pairs(request, rules):
    """The explained result of each sentence, with its tree as CoNLL-U."""
    requests = [each for each in clauses.read(SOURCES[request.param], "t.pl") if each.spoken]
    results = rules.results(requests, explain=True)
    written = (answer.outcome for answer in answers(rules.grammar, requests, "rules", "conllu"))
    found = [
        (result, rows)
        for each, result, rows in zip(requests, results, written, strict=True)
        # The tree is written before choices and mentions are settled.
        if not result.error and "one_of" not in each.text and not may_have_entities([each])
    ]
    assert found
    return found


def read_back(realiser, texts, **options):
    return realiser.results(trees.read("\n".join(texts), "t.conllu"), **options)


def words(node):
    return sorted([node.form, *(form for below in node.dependents for form in words(below))])


def test_with_its_order_stated_the_tree_gives_the_same_text(rules, pairs):
    again = read_back(rules, [rows for _, rows in pairs])
    assert [result.text for result in again] == [result.text for result, _ in pairs]


def test_with_no_order_the_tree_gives_the_same_words(rules, pairs):
    # Only the order tells which of two auxiliaries governs, or which clause comes before which.
    free = [
        (result, re.sub(r"\|lin=\S+(?=\t\d+\t(?!aux|conj))", "", rows)) for result, rows in pairs
    ]
    again = read_back(rules, [rows for _, rows in free], explain=True)
    assert [words(each.explanation.tree) for each in again] == [
        words(result.explanation.tree) for result, _ in free
    ]


def test_the_written_tree_leaves_agreement_open(rules):
    spec = "sentence([agent([det(definite), noun(casas), adj(novo)]), action([verb(cair)])])."
    [answer] = answers(rules.grammar, list(clauses.read(spec, None)), "rules", "conllu")
    assert re.findall(r"(?:Gender|Number|Person)=\w+", answer.outcome).count("Number=Plur") == 1


SAME = {
    "Tu e ele cantam": (
        "agent(and([[pronoun(tu)], [pronoun(ele)]])), action([verb(cantar)])",
        "tu PRON 4 nsubj; e CCONJ 3 cc; ele PRON 1 conj; cantar VERB 0 root",
    ),
    "Pedro ou Ana cantam": (
        "agent(or([[name('Pedro')], [name('Ana')]])), action([verb(cantar)])",
        "Pedro PROPN 4 nsubj; ou CCONJ 3 cc; Ana PROPN 1 conj; cantar VERB 0 root",
    ),
    "Pedro viu-me": (
        "agent([name('Pedro')]), action([verb(ver), tense(preterite)]), patient([pronoun(eu)])",
        f"Pedro PROPN 2 nsubj; ver VERB 0 root {PAST}; eu PRON 2 obj",
    ),
    "Em uma casa": (
        "adjunct(pp(em, [det(indefinite), noun(casa)]))",
        "casa NOUN 0 root; em ADP 1 case; um DET 1 det",
    ),
    "Ana viu a azul casa": (
        "agent([name('Ana')]), action([verb(ver), tense(preterite)]), "
        "patient([det(definite), noun(casa), adj(azul)])",
        f"Ana PROPN 2 nsubj; ver VERB 0 root {PAST}; casa NOUN 2 obj; o DET 3 det; azul ADJ 3 amod",
    ),
    "Os goles": (
        "agent([det(definite), noun(gol), number(plural)])",
        "gol NOUN 0 root Number=Plur; o DET 1 det",
    ),
    "Noutra casa": (
        "adjunct(pp(em, [det(outro), noun(casa)]))",
        "casa NOUN 0 root; em ADP 1 case; outro DET 1 det",
    ),
}


@pytest.mark.parametrize(
    ("rows", "text"),
    [
        (
            "o DET 2 det; ideia NOUN 6 nsubj:outer lin=-4; ser AUX 6 cop Mood=Ind|lin=-3; "
            "que SCONJ 6 mark lin=-2; eles PRON 6 nsubj lin=-1; sair VERB 0 root Mood=Sub",
            "A ideia é que eles saiam",
        ),
        ("vaga NOUN 0 root Number=Plur; aceito VERB 1 acl VerbForm=Part", "Vagas aceitas"),
        ("o DET 2 det; presidente NOUN 0 root; Ana PROPN 2 nmod", "A presidente Ana"),
    ],
)
def test_open_agreement_follows_a_treebanks_conventions(rules, rows, text):
    [result] = read_back(rules, [conllu(*rows.split("; "))])
    assert result.text == text


@pytest.mark.parametrize("system", ["rules", "ranked"])
def test_a_users_rules_words_and_defaults_hold_for_both_inputs(system, tmp_path):
    (tmp_path / "rules.pl").write_text("precedes(first, A, H) :- adjective(A), head(H).")
    (tmp_path / "words.pl").write_text("plural(gol, goles). usual_contraction(noutra).")
    defaults = {"register": "formal", "punctuation": "none"}
    realiser = prosa.Realiser(system, None, tmp_path / "rules.pl", tmp_path / "words.pl", defaults)
    from_clauses = realiser.realise_many(f"sentence([{parts}])." for parts, _ in SAME.values())
    from_trees = read_back(realiser, [conllu(*rows.split("; ")) for _, rows in SAME.values()])
    assert list(from_clauses) == [result.text for result in from_trees] == list(SAME)
