import json
import random

import pytest

from prosa import ProsaError, trees
from prosa.conllu import Sentence, Token
from prosa.grammar.phrase import Word
from prosa.trees import forms
from prosa.trees.forms.rewrites import learn, rewrite
from trees.tree_rows import conllu


def sentence(noun, verb, name):
    """`Name verb-me dos nouns.` in a small invented language, with the verb's accent moved."""
    rows = [
        ("Hoxe", "hoxe", "ADV", "_", 3, "advmod"),
        (name, name.lower(), "PROPN", "_", 3, "nsubj"),
        (f"{verb}ou", f"{verb}ar", "VERB", "Tense=Past", 0, "root"),
        ("me", "me", "PRON", "_", 3, "iobj"),
        ("de", "de", "ADP", "_", 7, "case"),
        ("os", "o", "DET", "Number=Plur", 7, "det"),
        (f"{noun}s", noun, "NOUN", "Number=Plur", 3, "obl", "SpaceAfter=No"),
        (".", ".", "PUNCT", "_", 3, "punct"),
    ]
    fused = {(3, 4): (f"{verb}óume", "_"), (5, 6): ("dos", "_")}
    return Sentence([Token(number, *row) for number, row in enumerate(rows, 1)], fused)


@pytest.fixture
def folder(tmp_path):
    words = [("gato", "fal", "Ana"), ("libro", "cont", "Brais"), ("río", "lembr", "Uxía")]
    forms.train([sentence(*each) for each in words * 2], tmp_path)
    return tmp_path


def inflected(folder, *rows):
    (request,) = trees.read(conllu(*rows), "t")
    return forms.load(folder).inflection.forms(request.tree)


def test_the_longest_known_ending_wins():
    rules = learn({("gato", "gatos"): 1, ("rato", "ratos"): 1, ("papel", "papeis"): 1})
    assert [rewrite(rules, word) for word in ("pato", "anel", "papel")] == [
        "patos",
        "aneis",
        "papeis",
    ]


def test_an_irregular_word_teaches_nothing_about_others():
    rules = learn({("ser", "é"): 9, ("comer", "come"): 1})
    assert (rewrite(rules, "ser"), rewrite(rules, "coser")) == ("é", "cose")


def test_unseen_words_inflect_like_seen_ones(folder):
    rows = ("avisar VERB 0 root Tense=Past", "xoán PROPN 1 nsubj", "muro NOUN 1 obl Number=Plur")
    assert inflected(folder, *rows) == ["avisou", "Xoán", "muros"]


def test_missing_features_come_from_counted_agreement(folder):
    assert inflected(folder, "gato NOUN 0 root Number=Plur", "o DET 1 det") == ["gatos", "os"]


def test_contractions_clitics_and_spacing_are_counted(folder):
    tagged = "avisou/VERB me/PRON de/ADP os/DET muros/NOUN ./PUNCT"
    words = [Word(form, form, tag, "_") for form, tag in (w.split("/") for w in tagged.split())]
    spelling = forms.load(folder).spelling
    assert spelling.spell(words, tokenised=False) == "Avisóume dos muros."
    assert spelling.spell(words, tokenised=True) == "Avisou me de os muros ."


def test_another_version_is_refused(folder):
    path = folder / "forms.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"version": 0}))
    with pytest.raises(ProsaError, match="has format 0"):
        forms.load(folder)


def test_a_damaged_file_gives_forms_or_an_error(folder):
    path = folder / "forms.json"
    original = path.read_bytes()
    rng = random.Random(0)
    refused = 0
    for _ in range(200):
        damaged = bytearray(original)
        damaged[rng.randrange(len(damaged))] = rng.choice(b'"{}[]1x,')
        path.write_bytes(damaged)
        try:
            assert inflected(folder, "gato NOUN 0 root Number=Plur")[0]
        except ProsaError:
            refused += 1
    assert refused
