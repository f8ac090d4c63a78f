"""What release 0.1.0 stored opens whole. The expected values are those that it gave."""

import shutil
from pathlib import Path

import pytest

import prosa
from prosa import lm
from prosa.words import Inflector

STORED = Path(__file__).parent / "stored"
BAKER = "sentence([agent([det(definite), noun(padeira), adj(novo)]), action([verb(vender)])])."
WORDS = [("a", "o", "DET"), ("padeira", "padeiro", "NOUN"), ("vende", "vender", "VERB")]


@pytest.mark.parametrize(("name", "score"), [("2WLP", -6.78393), ("3W", -5.44273)])
def test_a_language_model_gives_the_same_score(name, score):
    model = lm.load(STORED / "model" / "lm" / name, verify=True)
    assert model.score([WORDS])[0] == pytest.approx(score, abs=1e-4)


@pytest.mark.parametrize("system", ["2WLP", "3W"])
def test_a_model_ranks_as_its_corpus_does(system):
    assert prosa.Realiser(system, STORED / "model").realise(BAKER) == "A padeira nova vende."


def test_the_ordering_model_gives_the_same_scores():
    candidates = prosa.Realiser(model=STORED / "model").candidates(BAKER)
    scores = {each.text: each.parts["ordering"] for each in candidates}
    expected = {"A nova padeira vende.": -0.52319, "A padeira nova vende.": -0.15477}
    assert scores == pytest.approx(expected, abs=1e-5)


def test_a_mixed_model_leans_on_the_default():
    texts = [each.text for each in prosa.Realiser(model=STORED / "mixed").candidates(BAKER)]
    assert sorted(texts) == ["A nova padeira vende.", "A padeira nova vende."]


def test_a_model_of_another_language_has_its_forms(tmp_path):
    tree = tmp_path / "tree.conllu"
    tree.write_text("1\t_\tpão\tNOUN\t_\tGender=Masc|Number=Plur\t0\troot\t_\t_\n", "utf-8")
    [text] = prosa.Realiser(model=STORED / "counted").realise_file(tree)
    assert text.lower() == "pães"


def test_a_selector_says_what_its_speakers_said():
    scene = {
        "a": {"tipo": "bolo", "cor": "branco", "sabor": "milho"},
        "b": {"tipo": "bolo", "cor": "preto", "sabor": "coco"},
    }
    assert prosa.describe(scene, "a", domain="general").text == "o bolo branco"
    assert prosa.describe(scene, "a", domain=str(STORED / "cakes.pl")).text == "o bolo de milho"


@pytest.fixture
def indexed(tmp_path, monkeypatch):
    """Opens a word file that says nothing useful, and puts the stored index in place of its own."""
    monkeypatch.setattr("prosa.words.resources.user_cache_path", lambda name: tmp_path)

    def index(name, text, open_):
        (tmp_path / name).write_text(text)
        open_(tmp_path / name)
        [own] = tmp_path.glob("indexes/*")
        shutil.copy(STORED / f"{name}.index", own)
        return open_(tmp_path / name)

    return index


def test_the_index_of_a_dictionary_is_read(indexed):
    inflector = indexed("words.dic", "casa,casa.N:fs\n", Inflector)
    assert inflector.inflect("blorfo", "NOUN", "Number=Plur") == "blorfeles"
    assert inflector.inflect("zuncar", "VERB", "Tense=Pres|Person=3|Number=Sing") == "zuinca"


def test_the_index_of_a_thesaurus_is_read(indexed):
    def realiser(path):
        made = prosa.Realiser(synonyms=[path])
        return made.candidates({"patient": {"det": "definite", "noun": "bolo"}})

    found = indexed("thesaurus.txt", "1. [Verbo] {ir, sair}\n", realiser)
    assert {each.text for each in found} == {"O bolo.", "A torta."}
