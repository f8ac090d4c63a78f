import shutil
from itertools import product
from pathlib import Path

import numpy as np
import pytest

import prosa
from prosa.parsing.decoding import best_tree
from prosa.parsing.layers import Layers
from prosa.parsing.network import Pass
from prosa.parsing.parser import Parser
from prosa.parsing.words import field_form, lemma_by, lemma_rule

RELEASED = Path(__file__).with_name("released")
SIZES = {"traits": 20, "vector": 5, "relation": 4, "tag": 3, "analysis": 4, "lemma": 5, "role": 9}


def test_training_and_filling_run_the_same_network():
    torch = pytest.importorskip("torch")
    from prosa.lab.parser.learner import Learner, initial

    random = np.random.default_rng(0)
    weights = {
        k: w + random.normal(0, 0.05, w.shape).astype("f") for k, w in initial(SIZES).items()
    }
    traits, vectors = random.integers(0, 20, (2, 6, 3)), random.normal(size=(2, 6, 5)).astype("f")
    heads, fields = random.integers(0, 6, (2, 6)), np.array([[1, 4], [2, 3]])

    def outputs(result):
        return [result.arcs, result.labels("tag"), result.relations(heads), *result.links(fields)]

    learner = Learner(weights)
    trained = outputs(Pass(learner, torch.from_numpy(traits), torch.from_numpy(vectors)))
    stored = outputs(Pass(Layers(learner.stored()), traits, vectors))
    for one, other in zip(trained, stored, strict=True):
        assert one.detach().numpy() == pytest.approx(other, abs=1e-3)


def test_a_parser_of_version_1_gives_the_tree_that_it_gave():
    """It was trained at a tenth of the usual width, on tests/corpus/bakery.conllu."""
    [tree] = Parser.open(RELEASED).parse([["A", "padeira", "vende", "bolos", "novos", "."]])
    assert [word[2:4] + word[5:7] for word in tree] == [
        ("o", "DET", 2, "det"),
        ("padeiro", "NOUN", 3, "nsubj"),
        ("vender", "VERB", 0, "root"),
        ("bolo", "NOUN", 3, "obj"),
        ("novos", "PUNCT", 3, "punct"),
        (".", "PUNCT", 3, "punct"),
    ]


def test_a_model_with_such_a_parser_still_fills_messages(tmp_path):
    model = shutil.copytree(Path(__file__).parents[1] / "released/stored/model", tmp_path / "model")
    shutil.copytree(RELEASED, model / "parser")
    manifest = model / "model.json"
    manifest.write_text(manifest.read_text().replace('"parts": [', '"parts": ["parser",'))
    message = prosa.Message("Seu {x} foi enviado.", prosa.Realiser(model=model))
    assert message.format(x="malas") == "Suas malas foram enviadas."


@pytest.mark.parametrize("name", ["userName", "user_name", "USER_NAME", "user.name[0]"])
def test_a_field_is_read_by_the_words_of_its_name(name):
    assert field_form(name) == field_form("user name") != field_form("username")


def is_tree(heads):
    reached = {0}
    for _ in heads:
        reached |= {word for word, head in enumerate(heads, 1) if head in reached}
    return len(reached) > len(heads) and heads.count(0) == 1


def test_decoding_finds_the_best_tree_with_one_root():
    trees = [heads for heads in product(range(5), repeat=4) if is_tree(heads)]
    for scores in np.random.default_rng(0).normal(size=(100, 5, 5)):
        best = max(trees, key=lambda heads: scores[range(1, 5), heads].sum())
        assert tuple(best_tree(scores)[1:]) == best


@pytest.mark.parametrize(
    ("form", "lemma", "other", "expected"),
    [
        ("Falamos", "falar", "cantamos", "cantar"),
        ("Recife", "Recife", "Natal", "Natal"),
        ("foi", "ser", "comeu", None),
    ],
)
def test_a_lemma_is_learnt_as_a_rule_for_other_words(form, lemma, other, expected):
    assert lemma_by(lemma_rule(form, lemma), other) == expected
