import random
import shutil
from itertools import permutations

import numpy as np
import pytest

from prosa.conllu import Sentence
from prosa.errors import ProsaError
from prosa.lab.ordering.examples import Examples, batch
from prosa.lab.ordering.gradients import Learner, order_loss
from prosa.lab.ordering.training import train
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


@pytest.fixture
def copy(model, tmp_path):
    return Model.open(shutil.copytree(model.path, tmp_path / "copy"))


def test_it_learns_the_order_of_an_invented_language(model):
    dice = random.Random(9)
    trees = [toy.clause(dice) for _ in range(50)]
    assert ordered(model, trees) == list(map(truth, trees))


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


def test_gradients_match_finite_differences(model):
    rows, network = storage.load(model.ordering)
    noise = np.random.default_rng(0)
    layers = {name: noise.normal(0, 0.08, layer.shape) for name, layer in network.layers.items()}
    learner = Learner(noise.normal(0, 0.1, network.embeddings.shape), layers)
    examples = batch(Examples(toy.sentences(4)).arrays(rows), noise)

    def loss():
        scores = learner.pair_scores(*examples[:3])
        gradient = np.zeros_like(scores)
        views = by_group(scores, examples.groups), examples.waits_for
        total = sum(map(order_loss, *views, by_group(gradient, examples.groups)))
        learner.backward(gradient)
        return total

    loss()
    touched, gradient = learner.embedding_gradients
    embedding_gradient = np.zeros_like(learner.embeddings)
    embedding_gradient[touched] = gradient
    pairs = [(layers[name], gradient) for name, gradient in learner.layer_gradients.items()]
    for weights, gradient in [*pairs, (learner.embeddings, embedding_gradient)]:
        step = noise.normal(0, 1e-7, weights.shape)
        before = loss()
        weights += step
        assert loss() - before == pytest.approx((gradient * step).sum(), rel=0.02)


def test_adapting_learns_a_new_word_and_keeps_the_rest(model, copy, tmp_path, monkeypatch):
    tuned = {**DEFAULTS, "trees": DEFAULTS["trees"] | {"language_model": 0.123}}
    base = shutil.copytree(model.ordering, tmp_path / "base")
    write_weights(base, tuned)
    dice = random.Random(5)
    known = [toy.clause(dice) for _ in range(10)]
    monkeypatch.setattr(toy, "EARLY", ["zuka"])
    train(toy.sentences(100), [], copy.ordering, base)
    new = [toy.clause(dice) for _ in range(10)]
    assert "zuka" in " ".join(map(truth, new))
    assert ordered(copy, known + new) == list(map(truth, known + new))
    assert read_weights(copy.ordering) == tuned


def test_training_twice_gives_the_same_bytes(tmp_path):
    for name in "ab":
        train(toy.sentences(10), [], tmp_path / name)
    files = [
        {file.name: file.read_bytes() for file in (tmp_path / name).iterdir()} for name in "ab"
    ]
    assert files[0] == files[1]


@pytest.mark.parametrize("head", [None, 0, 1, 99, -1])
def test_rows_that_are_no_tree_teach_nothing(tmp_path, head):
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
