import gzip
import random
import re
from pathlib import Path

import pytest

from prosa import Realiser, conllu, lm, realise
from prosa.errors import ProsaError
from prosa.lab.conversion import clause_text
from prosa.lab.corpus.factored import factored_text
from prosa.lab.corpus.nodes import Unsupported

BAKERY = Path(__file__).with_name("bakery.conllu")
REPORT = list(conllu.read(BAKERY.with_name("report.conllu")))
SENTENCES = list(conllu.read(BAKERY))


@pytest.mark.parametrize("computed", [False, True])
@pytest.mark.parametrize("sentence", SENTENCES, ids=lambda s: s.comments["text"])
def test_the_grammar_can_say_the_sentence_again(sentence, computed):
    candidates = Realiser(system="2WLP").candidates(clause_text(sentence, computed), n=50)
    assert sentence.comments["text"] in [candidate.text for candidate in candidates]


@pytest.mark.parametrize("sentence", REPORT, ids=lambda s: s.comments["text"])
def test_a_report_comes_back_first_with_no_order_stated(sentence):
    clause = clause_text(sentence, computed=True)
    assert "ordered(" not in clause
    assert realise(clause) == sentence.comments["text"]


def test_words_become_lemmas_and_prepositional_phrases_stay_final():
    assert "verb(vender)" in clause_text(SENTENCES[0])
    assert "pp('da feira')" in clause_text(SENTENCES[1])
    assert "pp(de, [" in clause_text(SENTENCES[1], computed=True)


def test_the_seed_alone_decides_the_shuffling():
    texts = [clause_text(SENTENCES[0], seed=seed) for seed in (0, 0, 1)]
    assert texts[0] == texts[1] != texts[2]
    assert sorted(texts[0]) == sorted(texts[2])


def test_skipped_sentences_are_counted_and_explained(prosa):
    text = BAKERY.read_bytes().replace(b"amod", b"discourse", 1)
    Path("a.conllu.gz").write_bytes(gzip.compress(text))
    status, output, report = prosa("corpus", "convert", "a.conllu.gz")
    assert (status, output.count("\nsentence(")) == (0, len(SENTENCES) - 1)
    assert [line.strip() for line in report.splitlines()] == [
        f"{len(SENTENCES) - 1} converted, 1 skipped",
        "1 for a dependent that clauses cannot state (discourse), first at a.conllu.gz:1",
    ]


def test_a_word_is_never_dropped():
    text = str(SENTENCES[0]).replace("amod", "discourse")
    with pytest.raises(Unsupported, match="discourse"):
        clause_text(next(conllu.parse(text.split("\n"), "a")))


def test_factored_text_trains_the_same_model_as_its_treebank(prosa):
    assert prosa("corpus", "convert", BAKERY, "--to", "factored", "--output", "a.txt")[0] == 0
    assert Path("a.txt").read_text("utf-8").startswith("W-A:L-o:P-DET:G-Fem:N-Sing W-padeira:")
    scores = [lm.train(corpus, "2WLPGN").score(BAKERY).tolist() for corpus in ("a.txt", BAKERY)]
    assert scores[0] == pytest.approx(scores[1])


def test_factored_text_hides_colons_and_spaces():
    sentence = conllu.Sentence([conllu.Token(1, "10:30", "10 30", "NUM", "_", 0, "root")])
    assert factored_text(sentence) == "W-10<colon>30:L-10_30:P-NUM\n"


def test_raw_text_is_refused_and_the_old_output_kept(prosa):
    Path("a.txt").write_text("O forno esquenta.\n", "utf-8")
    Path("out.pl").write_text("old", "utf-8")
    status, _, report = prosa("corpus", "convert", "a.txt", "--output", "out.pl")
    assert (status, Path("out.pl").read_text("utf-8")) == (1, "old")
    assert report.startswith("a.txt: this is not CoNLL-U")


def test_mutated_trees_are_converted_skipped_or_refused():
    generator = random.Random(0)
    trees = [re.findall(r".*\t.*", str(sentence)) for sentence in SENTENCES + REPORT]
    rows = [line.split("\t") for tree in trees for line in tree]
    converted = 0
    for _ in range(3000):
        lines = [line.split("\t") for line in generator.choice(trees)]
        for _ in range(generator.randint(1, 3)):
            column = generator.randrange(10)
            values = [generator.choice(rows)[column]] * 6 + ["", "_", "-1", "'"]
            generator.choice(lines)[column] = generator.choice(values)
        try:
            [sentence] = conllu.parse(map("\t".join, lines), "a")
            converted += clause_text(sentence, generator.random() < 0.5).count("\n") == 2
        except (Unsupported, ProsaError):
            continue
    assert converted > 300
