import pytest

from prosa import conllu
from prosa.grammar import Grammar
from prosa.inputs import clauses
from prosa.realiser.answers import answers
from prosa.words import valency
from trees.tree_rows import conllu as rows

TREES = {
    "zunir VERB 0 root; contra ADP 3 case; muro NOUN 1 obl": 4,
    "zanzar VERB 0 root; em ADP 3 case; rua NOUN 1 obl": 4,
    "zelar VERB 0 root; se PRON 1 expl; de ADP 4 mark; sair VERB 1 xcomp VerbForm=Inf": 2,
    "zurrar VERB 0 root; em ADP 3 mark; sair VERB 1 xcomp VerbForm=Inf": 2,
    "zumbir VERB 0 root; que SCONJ 3 mark; sair VERB 1 ccomp Mood=Ind|VerbForm=Fin": 4,
    "zoar VERB 0 root; rei NOUN 1 obj; a ADP 4 mark; sair VERB 1 xcomp VerbForm=Inf": 2,
    "zelo NOUN 0 root; por ADP 3 mark; sair VERB 1 acl VerbForm=Inf": 2,
    "zarpar VERB 0 root; navio NOUN 1 nsubj": 2,
}
LEAVING = "patient(clause([action([verb(sair)])]))"


@pytest.fixture(scope="module")
def grammar(tmp_path_factory):
    base, folder = tmp_path_factory.mktemp("base"), tmp_path_factory.mktemp("counts")
    text = "".join(rows(*tree.split("; ")) * (times // 2) for tree, times in TREES.items())
    trees = list(conllu.parse(text.split("\n"), "t"))
    for tree in trees:
        tree.tokens[:] = [token._replace(lemma=token.form) for token in tree.tokens]
    valency.train(trees * 2, base)
    valency.train([], folder, base)
    (folder / "words.tsv").write_text("prosa-counts 1\n")
    return Grammar(counts=folder)


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ("agent([pronoun(ela)]), action([verb(zunir)]), patient([noun(muros)])", "contra muros."),
        ("agent([pronoun(ela)]), action([verb(zanzar)]), patient([noun(ruas)])", "zanza ruas."),
        ("action([verb(zarpar)]), patient([noun(navios)])", "Zarpam navios."),
        (
            "agent([pronoun(ela)]), action([verb(zelar), reflexive]),"
            "patient(clause([action([verb(sair), mood(infinitive)])]))",
            "se zela de sair.",
        ),
        (f"action([verb(zurrar)]), {LEAVING}", "Zurra em sair."),
        (f"action([verb(zumbir)]), {LEAVING}", "Zumbe que sai."),
        (f"action([verb(zoar)]), recipient([name('Rui')]), {LEAVING}", "Zoa Rui a sair."),
        (f"action([verb('ter zelo')]), {LEAVING}", "Tem zelo por sair."),
    ],
)
def test_counts_give_an_unlisted_verb_its_frame(grammar, parts, expected):
    [answer] = answers(grammar, list(clauses.read(f"sentence([{parts}]).", None)), "rules", "text")
    assert answer.outcome.endswith(expected)


def test_counts_with_no_finite_clauses_in_them_still_serve(tmp_path):
    rows = ["desistir\tall=9\tinfinitive:de=4", "dizer\tall=90\tinfinitive:=9\tnoun:=80"]
    (tmp_path / "verbs.tsv").write_text("\n".join(["prosa-verbs 1", *rows, ""]))
    (tmp_path / "words.tsv").write_text("prosa-counts 1\n")
    text = "".join(f"sentence([action([verb({v})]), {LEAVING}])." for v in ("desistir", "dizer"))
    said = answers(Grammar(counts=tmp_path), list(clauses.read(text)), "rules", "text")
    assert [each.outcome for each in said] == ["Desiste de sair.", "Diz que sai."]
