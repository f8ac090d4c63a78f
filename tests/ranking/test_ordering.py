import random
import shutil
from itertools import permutations

import numpy as np
import pytest

from prosa.conllu import Sentence, Token
from prosa.errors import ProsaError
from prosa.lab.ordering.examples import Examples, is_usable
from prosa.lab.ordering.restyling import restyled
from prosa.model import Model
from prosa.ranking import Ranker
from prosa.ranking.ordering import storage
from prosa.ranking.ordering.network import by_group
from prosa.ranking.ordering.orders import likeliest, log_probabilities
from prosa.ranking.weights import DEFAULTS, read_weights, write_weights
from ranking import toy
from ranking.toy import text


def ordered(model, trees):
    ranker = Ranker("ranked", model, {}, weights={"language_model": 0})
    return [text(words) for words in ranker.best(list(map(toy.unguided, trees)), "trees")]


def truth(tree):
    return text(phrase.word for phrase, _ in toy.in_order(tree))


@pytest.fixture(scope="module")
def train():
    pytest.importorskip("torch")
    from prosa.lab.ordering.training import train

    return train


@pytest.fixture(scope="module")
def trained(model, train, tmp_path_factory):
    folder = shutil.copytree(model.path, tmp_path_factory.mktemp("trained") / "model")
    train(toy.sentences(120), toy.sentences(300, seed=1), folder / "ordering")
    return Model.open(folder)


@pytest.fixture
def copy(model, tmp_path):
    return Model.open(shutil.copytree(model.path, tmp_path / "copy"))


def test_it_learns_the_order_of_an_invented_language(trained):
    dice = random.Random(9)
    trees = [toy.clause(dice) for _ in range(50)]
    assert ordered(trained, trees) == list(map(truth, trees))


def test_capitals_play_no_part(model):
    def shout(phrase):
        phrase.word = phrase.word._replace(lemma=phrase.word.lemma.upper())

    tree, ranker = toy.unguided(toy.clause(random.Random(4))), Ranker("ranked", model, {})
    quiet, loud = ranker.rank([tree, toy.rebuilt(tree, shout)], 3, "trees")
    assert [each.parts for each in quiet] == [each.parts for each in loud]


def test_the_beam_finds_the_likeliest_orders_and_they_sum_to_one():
    scores = np.random.default_rng(0).normal(size=(1, 4, 4, 2)).astype(np.float32)
    before, apart = np.zeros((2, 1, 4, 4), bool)
    before[0, 2, 1] = True
    every = np.array([order for order in permutations(range(4)) if order.index(2) < order.index(1)])
    logs = log_probabilities(scores, before, np.zeros(len(every), np.intp), every)
    orders, totals = likeliest(scores, before, apart, 24)
    assert np.exp(logs).sum() == pytest.approx(1, abs=1e-5)
    assert orders[0, :12].tolist() == every[np.argsort(-logs)].tolist()
    assert totals[0, :12] == pytest.approx(np.sort(logs)[::-1], abs=1e-5)
    assert np.isneginf(totals[0, 12:]).all()


def test_training_and_ranking_give_an_order_the_same_probability(trained):
    from prosa.lab.ordering.learner import Learner

    rows, network = storage.load(trained.ordering)
    examples = Examples()
    for sentence in toy.sentences(5):
        examples.add(sentence.tokens)
    [batch] = examples.batches([range(5)], dict.fromkeys(rows, 0), np.random.default_rng(0))
    expected = 0
    scores = by_group(network.pair_scores(*batch[:3]), batch.groups)
    for group, waits_for in zip(scores, batch.waits_for, strict=True):
        phrases, size = waits_for.shape
        before = waits_for[:, None] == np.arange(size)[:, None]
        orders = np.tile(np.arange(size), (phrases, 1))
        expected -= log_probabilities(group, before, np.arange(phrases), orders).sum()
    network.embeddings = network.embeddings.astype(np.float32)
    assert expected > 1
    assert Learner(network).loss(batch).item() == pytest.approx(expected, rel=0.02)


def test_another_style_moves_marks_and_auxiliaries_but_no_word():
    rows = "Ana 2 nsubj|passou 0 root|a 4 mark|ler 2 xcomp|, 6 punct|hoje 4 advmod|. 2 punct"
    tokens = [
        Token(at, word, word, "VERB" if at in (2, 4) else "X", "_", int(head), relation)
        for at, (word, head, relation) in enumerate(map(str.split, rows.split("|")), 1)
    ]
    styles = [restyled(tokens, random.Random(seed)) for seed in range(30)]
    assert all(map(is_usable, styles))
    assert all([t.form for t in style] == [t.form for t in tokens] for style in styles)
    assert {style[4].head for style in styles} == {2, 4, 6}
    assert {(style[0].head, style[1].relation) for style in styles} == {(2, "root"), (4, "aux")}


def test_adapting_learns_a_new_word_and_keeps_the_rest(trained, train, copy, tmp_path, monkeypatch):
    tuned = {**DEFAULTS, "trees": DEFAULTS["trees"] | {"language_model": 0.123}}
    base = shutil.copytree(trained.ordering, tmp_path / "base")
    write_weights(base, tuned)
    dice = random.Random(5)
    known = [toy.clause(dice) for _ in range(10)]
    monkeypatch.setattr(toy, "EARLY", ["zuka"])
    train(toy.sentences(100), [], copy.ordering, base)
    new = [toy.clause(dice) for _ in range(10)]
    assert "zuka" in " ".join(map(truth, new))
    assert ordered(copy, known + new) == list(map(truth, known + new))
    assert read_weights(copy.ordering) == tuned


def test_training_twice_gives_the_same_bytes(train, tmp_path):
    for name in "ab":
        train(toy.sentences(10), [], tmp_path / name)
    files = [
        {file.name: file.read_bytes() for file in (tmp_path / name).iterdir()} for name in "ab"
    ]
    assert files[0] == files[1]


@pytest.mark.parametrize("head", [None, 0, 1, 99, -1])
def test_rows_that_are_no_tree_teach_nothing(train, tmp_path, head):
    first, *rest = toy.sentences(1)[0].tokens
    with pytest.raises(ProsaError, match="no tree to learn"):
        train([Sentence([first._replace(head=head), *rest])], [], tmp_path)


def test_a_damaged_model_gives_a_result_or_a_prosa_error(copy):
    write_weights(copy.ordering, DEFAULTS)
    dice, refused = random.Random(6), 0
    tree = toy.unguided(toy.clause(dice))
    tree.dependents.append(toy.leaf("de Ana", "ADP", "obl", "Verbatim=Yes"))
    for file in sorted(copy.ordering.iterdir()) * 20:
        sound = file.read_bytes()
        at = dice.randrange(min(len(sound), dice.choice([150, 10**9])))
        rest = dice.choice([b"", sound[at + 1 :], sound[at + 1 :], sound[at + 9 :]])
        file.write_bytes(sound[:at] + dice.choice([b"9", b'"', b"\xff", b"[", b"-"]) + rest)
        try:
            assert Ranker("ranked", copy, {}).best([tree], "trees")[0]
        except ProsaError:
            refused += 1
        file.write_bytes(sound)
    assert refused > 30
