import json
import random

import pytest

from prosa import ProsaError, conllu
from prosa.grammar import Grammar
from prosa.lab.corpus.exclusion import Exclusion
from prosa.lab.corpus.preparation import Corpus
from prosa.lab.parser.blanking import Blanking
from prosa.lab.parser.controllers import Controllers
from prosa.lab.parser.examples import OWN_EXAMPLES, read_examples
from prosa.parsing.splitting import Splitter

FEM, PLURAL = "Gender=Fem|Number=Sing", "Gender=Fem|Number=Plur"
FINITE = "Number={}|Person=3|VerbForm=Fin".format
# A loja tem vendido as mesas que foram pintadas
ROWS = [
    ("A", "o", "DET", FEM, 2, "det"),
    ("loja", "loja", "NOUN", FEM, 4, "nsubj"),
    ("tem", "ter", "AUX", FINITE("Sing"), 4, "aux"),
    ("vendido", "vender", "VERB", "Gender=Masc|Number=Sing|VerbForm=Part", 0, "root"),
    ("as", "o", "DET", PLURAL, 6, "det"),
    ("mesas", "mesa", "NOUN", PLURAL, 4, "obj"),
    ("que", "que", "PRON", "PronType=Rel", 9, "nsubj:pass"),
    ("foram", "ser", "AUX", FINITE("Plur"), 9, "aux:pass"),
    ("pintadas", "pintar", "VERB", f"{PLURAL}|VerbForm=Part", 6, "acl:relcl"),
]
TREE = [conllu.Token(n, *row) for n, row in enumerate(ROWS, 1)]


@pytest.fixture(scope="module")
def splitter():
    return Splitter(Grammar().contractions())


def linked(example):
    return [word.form for word, link in zip(example.words, example.links, strict=True) if link]


def test_a_tree_gives_each_word_its_controller():
    found = Controllers(TREE).all
    assert found == [(2,), (), (2,), (), (6,), (), (), (6,), (6,)]


def test_a_field_of_a_tree_has_its_words_as_written_or_in_the_masculine_singular():
    forms = {
        ("o", "DET", "Gender=Masc|Number=Sing"): "o",
        ("ser", "AUX", FINITE("Sing")): "foi",
        ("pintar", "VERB", "Gender=Masc|Number=Sing|VerbForm=Part"): "pintado",
    }
    examples = [Blanking(TREE, {}, forms, random.Random(n)).example() for n in range(100)]
    found = {" ".join(linked(example)) for example in examples}
    assert {"A tem", "O tem", "as foram pintadas", "o foi pintado"} <= found
    assert not any("vendido" in words or "o foram" in words for words in found)


def test_a_tree_that_does_not_agree_gives_no_links():
    tree = [TREE[0]._replace(features=PLURAL), TREE[1]._replace(head=0, relation="root")]
    assert Blanking(tree, {}, {}, random.Random(0)).example() is None


def test_both_kinds_of_file_give_the_same_example(tmp_path, splitter):
    record = {
        "template": "Gostou do {x}? Avalie-o.",
        "roles": {"x": "noun"},
        "links": [[7, 9, "x"], [15, 23, "x"]],
    }
    (tmp_path / "a.jsonl").write_text(json.dumps(record))
    (tmp_path / "a.txt").write_text("# Mine\r\nGostou ^[do](x) {x:noun}? Avalie-^[o](x).\r\n")
    [first], [second] = (read_examples(tmp_path / name, splitter) for name in ("a.jsonl", "a.txt"))
    assert linked(first) == linked(second) == ["o", "lo"]
    assert first.roles == second.roles == {"x": ("noun",)}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.txt", "\n^[Seu {x}", "a.txt:2"),
        ("a.jsonl", '{"template": "{x}"}', "a.jsonl:1: an example is a JSON object"),
        ("a.jsonl", '{"template": "{x}", "roles": {"x": "nuon"}, "links": []}', "noun"),
        ("a.jsonl", '{"template": 1, "roles": {}, "links": []}', "a template is text"),
    ],
)
def test_a_bad_example_is_refused_with_its_line(tmp_path, splitter, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(ProsaError, match=cause):
        list(read_examples(tmp_path / name, splitter))


def test_the_projects_examples_state_every_role_and_name_printed_fields(splitter):
    examples = list(read_examples(OWN_EXAMPLES, splitter))
    assert len(examples) > 600
    assert max(len(roles) for example in examples for roles in example.roles.values()) == 1


def test_a_sentence_that_fits_a_held_out_template_is_excluded(tmp_path):
    case = {"template": "Olá! A {x} tem <b>{n}</b> mesas.", "values": {}, "expected": ""}
    (tmp_path / "dev.jsonl").write_text(json.dumps(case))
    texts = ["A loja tem 37 mesas.", "A loja tem 37 vasos."]
    trees = "".join(str(conllu.Sentence(TREE, comments={"text": text})) for text in texts)
    (tmp_path / "trees.conllu").write_text(trees)
    corpus = Corpus("trees", tmp_path / "trees.conllu", "parsed")
    rest = Exclusion([tmp_path / "dev.jsonl"]).applied(corpus, tmp_path / "rest.conllu")
    assert [sentence.comments["text"] for sentence in rest.sentences()] == texts[1:]
