"""Commas and colons that a tree hangs on the wrong head."""

import json
import random
import shutil

import pytest

from prosa import ProsaError, Realiser, trees
from prosa.conllu import Token
from prosa.lab.ordering.gap_training import GapExamples
from prosa.model.model import DEFAULT
from prosa.ranking.ordering.gaps import Gaps, Line, Node
from trees.tree_rows import conllu, renumbered

SALE = (
    "o DET 2 det; padaria NOUN 3 nsubj; vender VERB 0 root Tense=Past; o DET 5 det; "
    "bolo NOUN 3 obj; . PUNCT 3 punct{}; "
)


@pytest.fixture(scope="module")
def ranked():
    return Realiser()


def say(realiser, text):
    (result,) = realiser.results(trees.read(text, "t.conllu"))
    return result.text


def tree(rows):
    return conllu(*rows.split("; "))


def test_a_comma_on_the_verb_reaches_its_place_inside_the_object(ranked):
    rows = SALE.format(" lin=+2") + (
        "de ADP 8 case; Ana PROPN 5 nmod; um DET 10 det; cliente NOUN 8 appos Gender=Fem; "
        "de ADP 13 case; o DET 13 det; bairro NOUN 10 nmod; , PUNCT 3 punct lin=+1"
    )
    expected = "A padaria vendeu o bolo de Ana, uma cliente do bairro."
    assert {say(ranked, renumbered(tree(rows), seed)) for seed in range(3)} == {expected}


def test_a_moved_comma_stays_on_the_side_that_lin_states(ranked):
    rows = SALE.format(" lin=+1") + "ontem ADV 3 advmod lin=+2; , PUNCT 3 punct lin=-1"
    text = say(ranked, tree(rows))
    assert 0 < text.index(",") < text.index("vendeu")


@pytest.mark.parametrize("mark", ",:;")
@pytest.mark.parametrize("lin", ["", " lin=-1"])
@pytest.mark.parametrize("head", [2, 3, 5, 7])
def test_no_sentence_opens_with_a_mark(ranked, mark, lin, head):
    rows = [
        *SALE.format("").split("; ")[:-1],
        "porém ADV 3 advmod",
        f"{mark} PUNCT {head} punct{lin}",
    ]
    text = say(ranked, conllu(*rows))
    assert text.index(mark) > 0


def test_something_precedes_a_comma_that_lin_puts_before_the_verb(ranked):
    rows = ", PUNCT 2 punct lin=-1; vender VERB 0 root; bolo NOUN 2 obj"
    assert say(ranked, tree(rows)) == "Bolo, vende"


def test_a_lone_word_comes_before_its_mark(ranked):
    assert say(ranked, tree(", PUNCT 2 punct; bolo NOUN 0 root")) == "Bolo,"


def test_gaps_are_learnt_from_a_treebank_and_stored(tmp_path):
    examples, dice = GapExamples(), random.Random(0)
    for _ in range(120):
        words = dice.choices(["ka", "lo", "mi"], k=5)
        words.insert(dice.randrange(1, 5), ", sed")
        forms = enumerate(" ".join(words).split(), 1)
        examples.add([Token(at, w, w, "X", "_", min(at - 1, 1), "dep") for at, w in forms])
    examples.fit().save(tmp_path)
    gaps = Gaps.load(tmp_path)
    line = Line([Node(w, "X", "dep", min(at, 1) - 1) for at, w in enumerate(["lo", "ka", "sed"])])
    assert gaps.log_odds(",", line.factors(1)) < 0 < gaps.log_odds(",", line.factors(2))
    assert gaps.log_odds(":", line.factors(1)) == 0


@pytest.mark.parametrize("content", ["{", json.dumps({"version": 1, "marks": {",": 3}})])
def test_a_damaged_model_of_gaps_is_named(tmp_path, content):
    for part in DEFAULT.iterdir():
        if part.name != "ordering":
            (tmp_path / part.name).symlink_to(part)
    shutil.copytree(DEFAULT / "ordering", tmp_path / "ordering")
    (tmp_path / "ordering" / "gaps.json").write_text(content, "utf-8")
    with pytest.raises(ProsaError, match=r"gaps\.json.*prosa train"):
        say(Realiser(model=tmp_path), tree(", PUNCT 2 punct; bolo NOUN 0 root"))
