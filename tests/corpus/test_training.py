import errno
import json
import lzma
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from prosa import Message, Realiser
from prosa.lab import training
from prosa.lab.corpus.reading import corpus_files
from prosa.model import Model
from prosa.ranking import Ranker
from prosa.ranking.forest import plain_text
from prosa.ranking.tagging import Tagger
from prosa.words import Inflector

BAKERY = Path(__file__).with_name("bakery.conllu")
TEXT = "A padaria vende pão doce quente. O pão doce quente saiu do forno.\n" * 10
ENGLISH = "1\tThe\tthe\tDET\t_\t_\t2\tdet\t_\t_\n2\toven\toven\tNOUN\t_\t_\t0\troot\t_\t_\n"
ENGLISH += (
    "3\twhich\twhich\tPRON\t_\t_\t4\tnsubj\t_\t_\n4\tburns\tburn\tVERB\t_\t_\t2\tacl\t_\t_\n\n"
)


needs_torch = pytest.mark.skipif(not find_spec("torch"), reason="needs the extra `train`")


@pytest.fixture(autouse=True)
def text(prosa):
    Path("text.txt").write_text(TEXT, "utf-8")


def scores(ranker, texts):
    return ranker.score([[plain_text(text).word] for text in texts])


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@needs_torch
def test_a_treebank_trains_every_part_and_is_recorded(prosa):
    assert prosa("train", BAKERY, "--output", "model")[0] == 0
    record = json.loads(Path("model/model.json").read_bytes())
    assert (record["version"], record["language"]) == (1, "pt")
    assert record["language_models"] == ["2WLP"]
    assert record["parts"] == ["ordering", "counts", "tags"]
    assert record["corpora"] == [
        {
            "name": "corpus/bakery.conllu",
            "kind": "treebank",
            "sentences": 8,
            "words": 66,
            "excluded": 0,
        }
    ]
    assert prosa("realise", BAKERY, "--model", "model")[1].endswith("Bolo de milho\n")


@needs_torch
def test_the_language_model_scores_the_same_without_an_ordering_model(prosa):
    prosa("train", BAKERY, "--output", "whole")
    prosa("train", BAKERY, "--no-ordering", "--output", "part")
    whole, part = (Ranker("2WLP", Model.open(name), {}) for name in ("whole", "part"))
    assert Tagger(Model.open("part").tags)("farinhas") == ("farinha", "NOUN")
    assert scores(whole, ["farinhas de milho"]) == scores(part, ["farinhas de milho"])


def test_text_without_a_tagger_teaches_a_mixed_model_the_articles_of_names(prosa):
    Path("names.txt").write_text(TEXT + "\nEla mora no Zorbé.\n", "utf-8")
    assert prosa("train", "names.txt", "--mix", "--output", "model")[0] == 0
    answers = Inflector(model="model").name_articles(["Zorbé", "Cantareira"])
    assert answers == [("o", "o"), ("a", "a")]


def test_text_without_a_tagger_trains_a_word_model_and_says_so(prosa):
    status, _, report = prosa("train", "text.txt", "--no-tagger", "--output", "model")
    model = Model.open("model")
    assert (status, model.language_models, model.ordering) == (0, ["3W"], None)
    assert "leave out --no-tagger" in report
    words = model.language_model("3W")
    assert words.known(words.encode(["de", "o", "do"])).tolist() == [True, True, False]


@needs_torch
def test_raw_text_is_parsed_and_trains_every_part(prosa):
    assert prosa("train", "text.txt", "--output", "model")[0] == 0
    model = Model.open("model")
    assert model.manifest.parts == ["ordering", "counts", "tags"]
    assert model.parser == Model.open().parser


@pytest.mark.parametrize("system", ["2W", "3WLP"])
def test_the_error_of_a_missing_system_gives_a_command_that_works_on_plain_text(prosa, system):
    Path("mine.txt").write_bytes("O pão quente saiu.\r\nEle vende pão quente.\r\n".encode("cp1252"))
    clause = "sentence([agent([det(definite), noun('pão'), adj(quente)]), action([verb(sair)])])."
    Path("in.pl").write_text(clause, "utf-8")
    status, _, error = prosa("realise", "in.pl", "--system", system)
    assert status
    command = error.replace("CORPUS...", "mine.txt").split("`")[1]
    assert prosa(*command.split()[1:])[0] == 0
    said = prosa("realise", "in.pl", "--system", system, "--model", "DIR")
    assert said == (0, "O pão quente sai.\n", "")


@needs_torch
def test_a_parser_of_another_language_is_added_to_its_model_and_learns(prosa):
    Path("english.conllu").write_text(ENGLISH * 20, "utf-8")
    Path("english.txt").write_text("The oven which burns", "utf-8")
    prosa("train", "english.conllu", "--no-ordering", "--output", "model")
    assert "the model has no parser" in prosa("parse", "english.txt", "--model", "model")[2]
    before = contents("model/lm")
    assert prosa("train", "english.conllu", "--only-parser", "--output", "model")[0] == 0
    assert contents("model/lm") == before
    assert prosa("parse", "english.txt", "--model", "model")[1].endswith(ENGLISH)
    Path("model/parser/weights.npz").write_bytes(b"PK")
    Path("model").rename("damaged")
    assert "the parser is damaged" in prosa("parse", "english.txt", "--model", "damaged")[2]


@needs_torch
def test_examples_teach_the_default_parser(prosa, monkeypatch):
    pytest.importorskip("torch")
    monkeypatch.setattr("prosa.lab.parser.corpora.OWN_EXAMPLES", Path("mine.txt"))
    monkeypatch.setattr("prosa.lab.parser.batches._BATCH", 20)
    Path("mine.txt").write_text("O forno do {x:text} ^[quebrou]().", "utf-8")
    assert prosa("train", BAKERY, "--no-ordering", "--output", "model")[0] == 0
    words = ["--examples", "mine.txt", "--only-parser", "--mix", "--output", "model"]
    assert prosa("train", BAKERY, *words)[0] == 0
    assert Message("O forno do {x} quebrou.").roles != {"x": "label"}
    assert Message("O forno do {x} quebrou.", Realiser(model="model")).roles == {"x": "label"}


def test_mixing_prefers_the_domain_and_keeps_the_general_words(prosa):
    assert prosa("train", "text.txt", "--mix", "--output", "model")[0] == 0
    texts = ["pão doce quente", "o governo disse", "disse governo o"]
    mixed, default = (
        scores(Ranker("ranked", m, {}), texts) for m in map(Model.open, ["model", None])
    )
    assert mixed[0] > default[0]
    assert mixed[1] > mixed[2]


def test_without_pytorch_mixing_keeps_the_default_order_and_standing_alone_names_the_extra(
    prosa, monkeypatch
):
    for name in [name for name in sys.modules if name.startswith("prosa.lab.ordering.")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "torch", None)
    status, _, report = prosa("train", "text.txt", "--mix", "--output", "mixed")
    assert (status, Model.open("mixed").ordering) == (0, Model.open().ordering)
    assert "keeps the default word order" in report and "extra `train`" in report
    status, _, report = prosa("train", "text.txt", "--output", "alone")
    assert (status, Path("alone").exists()) == (1, False)
    assert "--no-ordering" in report and "extra `train`" in report


def test_another_language_is_noticed_and_gets_its_own_forms(prosa):
    Path("english.conllu").write_text(ENGLISH * 20, "utf-8")
    assert prosa("train", "english.conllu", "--no-ordering", "--output", "model")[0] == 0
    model = Model.open("model")
    assert (model.language, model.manifest.parts) == ("und", ["forms", "tags"])
    assert "leave out --mix" in prosa("train", "english.conllu", "--mix", "--output", "mixed")[2]


def test_a_close_relative_of_portuguese_is_noticed(prosa):
    galician = BAKERY.read_text("utf-8").replace("\tuma\t", "\tunha\t")
    Path("galician.conllu").write_text(galician * 12, "utf-8")
    prosa("train", "galician.conllu", "--no-ordering", "--output", "model")
    assert Model.open("model").language == "und"


def test_the_sentences_of_a_test_set_are_left_out(prosa):
    Path("test.txt").write_text(
        "chegaram as FARINHAS\nO pão doce quente saiu do forno .\n", "utf-8"
    )
    prosa(
        "train", BAKERY, "text.txt", "--no-ordering", "--exclude", "test.txt", "--output", "model"
    )
    model = Model.open("model")
    assert [corpus["excluded"] for corpus in model.manifest.corpora] == [1, 10]
    words = model.language_model("2WLP")
    assert words.known(words.encode(["farinhas", "saiu", "milho"])).tolist() == [False, False, True]


def test_a_folder_gives_its_corpora_once_each_and_nothing_else():
    Path("a/b").mkdir(parents=True)
    for name in ("LICENSE.txt", "README.txt", ".hidden.txt", "sources.tsv", "one.conllu"):
        Path("a", name).touch()
    Path("a/b/two.txt.xz").write_bytes(lzma.compress(b"Oi."))
    assert corpus_files(["a", "a/one.conllu"]) == [Path("a/b/two.txt.xz"), Path("a/one.conllu")]


@needs_torch
def test_training_again_replaces_the_model_and_keeps_other_files(prosa):
    prosa("train", "text.txt", "--output", "model")
    Path("model/NOTES").write_text("mine", "utf-8")
    prosa("train", "text.txt", "--presets", "2w", "--output", "model")
    assert [path.name for path in Path("model/lm").iterdir()] == ["2W"]
    assert Path("model/NOTES").read_text("utf-8") == "mine"


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), OSError(errno.ENOSPC, "Disk full")])
def test_a_failed_run_leaves_the_previous_model_whole(prosa, monkeypatch, fault):
    def fail(*_):
        raise fault

    prosa("train", "text.txt", "--no-ordering", "--output", "model")
    before = contents(".")
    monkeypatch.setattr(training.counts, "train", fail)
    assert prosa("train", BAKERY, "--no-ordering", "--output", "model")[0] != 0
    assert contents(".") == before


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("absent.txt --output model", "absent.txt: there is no such file"),
        ("empty.txt --no-ordering --output model", "have no sentences"),
        ("text.txt --output .", "is not a model"),
        ("text.txt --output text.txt", "is not a model"),
        ("text.txt --presets 2WQ --output model", "there is no preset 2WQ"),
        ("text.txt --no-tagger --presets 2WLP --output model", "2WLP needs lemmas and tags"),
        pytest.param("text.txt --parser -o model", "learns from a treebank", marks=needs_torch),
        ("text.txt --only-parser --output model", "not a model"),
        ("bad.conllu --no-ordering --output model", "bad.conllu:1: "),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(prosa, words, message):
    Path("empty.txt").write_text("\n \n", "utf-8")
    Path("bad.conllu").write_text("1\tpão\n", "utf-8")
    before = contents(".")
    status, _, report = prosa("train", *words.split())
    assert status == 1
    assert message in report
    assert contents(".") == before
