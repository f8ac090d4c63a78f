from pathlib import Path

import pytest

from prosa import conllu
from prosa.grammar import Grammar
from prosa.lab.corpus.nodes import written
from prosa.lab.corpus.reading import stream
from prosa.parsing.splitting import Splitter
from prosa.parsing.tokenising import bare_sentences


@pytest.fixture(scope="module")
def splitter():
    return Splitter(Grammar().contractions())


@pytest.fixture
def parse(prosa):
    def run(text):
        Path("a.txt").write_text(text, "utf-8")
        status, output, _ = prosa("parse", "a.txt")
        assert status == 0
        return list(conllu.parse(output.split("\n"), "output"))

    return run


@pytest.mark.parametrize(
    ("token", "words"),
    [
        ("fazê-lo", "fazer o"),
        ("Comprá-las", "Comprar as"),
        ("pô-los", "pôr os"),
        ("compô-la", "compor a"),
        ("Fê-lo", "Fez o"),
        ("destruí-lo", "destruir o"),
        ("sentamo-nos", "sentamos nos"),
        ("dão-no", "dão o"),
        ("far-se-á", "fará se"),
        ("amá-la-ia", "amaria a"),
        ("deu-se-lhe", "deu se lhe"),
        ("Nesta", "Em esta"),
        ("DAS", "DE AS"),
        ("à", "a a"),
        ("guarda-chuva", "guarda-chuva"),
        ("bem-te-vi", "bem-te-vi"),
    ],
)
def test_tokens_split_into_syntactic_words(splitter, token, words):
    [sentence] = bare_sentences([token], splitter)
    assert " ".join(word.form for word in sentence.tokens) == words


def test_every_contraction_of_the_grammar_can_be_split(splitter):
    assert [form for form in Grammar().contractions() if not splitter.contraction(form)] == []


def test_plain_text_splits_into_sentences_but_not_after_abbreviations():
    text = "O Dr. Reis e J. Lima pagaram R$ 1.200,50. “Foi caro!” Eles sabem."
    assert [" ".join(t.form for t in s.tokens) for s in bare_sentences([text], None)] == [
        "O Dr . Reis e J . Lima pagaram R$ 1.200,50 .",
        "“ Foi caro ! ”",
        "Eles sabem .",
    ]


def test_a_huge_paragraph_is_cut_at_full_stops_and_loses_nothing(tmp_path):
    text = " ".join(["O forno esquenta."] * 5000)
    (tmp_path / "long.txt").write_text(text, "utf-8")
    parts = list(stream(tmp_path / "long.txt").paragraphs())
    assert [part[-1] for part in parts] == [".", "."]
    assert " ".join(parts) == text


def test_text_becomes_trees_of_syntactic_words(parse):
    first, second = parse("As meninas saíram da escola. Quero vê-las.")
    assert [(t.form, t.lemma, t.tag, t.head, t.relation) for t in first.tokens] == [
        ("As", "o", "DET", 2, "det"),
        ("meninas", "menino", "NOUN", 3, "nsubj"),
        ("saíram", "sair", "VERB", 0, "root"),
        ("de", "de", "ADP", 6, "case"),
        ("a", "o", "DET", 6, "det"),
        ("escola", "escola", "NOUN", 3, "obl"),
        (".", ".", "PUNCT", 3, "punct"),
    ]
    assert first.tokens[1].features == "Gender=Fem|Number=Plur"
    assert [(t.form, t.tag) for t in second.tokens[1:3]] == [("ver", "VERB"), ("as", "PRON")]
    assert written(second) == "Quero vê-las."


def test_words_that_only_look_like_contractions_stay_whole(parse):
    [sentence] = parse("O Dr. Reis nos viu nos jardins.")
    assert " ".join(t.form for t in sentence.tokens) == "O Dr. Reis nos viu em os jardins ."


@pytest.mark.parametrize("text", ["?", "nos nos do do", "🙂 <root> _ #", "pão e " * 200])
def test_any_text_gives_sound_trees_and_loses_nothing(parse, text):
    sentences = parse(text)
    assert " ".join(map(written, sentences)) == text.strip()
    for sentence in sentences:
        heads = {token.id: token.head for token in sentence.tokens}
        assert list(heads.values()).count(0) == 1
        for word in heads:
            for _ in heads:
                word = heads.get(word, 0)
            assert word == 0
