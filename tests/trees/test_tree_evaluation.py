import json

import pytest

from prosa.cli import main
from trees.tree_rows import conllu

GOLD = """\
# text = O gato gosta da casa.
1	O	o	DET	_	_	2	det	_	_
2	gato	gato	NOUN	_	_	3	nsubj	_	_
3	gosta	gostar	VERB	_	_	0	root	_	_
4-5	da	_	_	_	_	_	_	_	_
4	de	de	ADP	_	_	6	case	_	_
5	a	o	DET	_	_	6	det	_	_
6	casa	casa	NOUN	_	_	3	obl	_	SpaceAfter=No
7	.	.	PUNCT	_	_	3	punct	_	_

"""
SHUFFLED = conllu("o DET 3 det", "de ADP 3 case", "casa NOUN 4 obl", "gostar VERB 0 root")
# An invented language that puts the verb last, and the article after its noun.
OTHER = """\
1	{0}ek	{0}	NOUN	_	Number=Plur	3	nsubj	_	_
2	zu	zu	DET	_	_	1	det	_	_
3	{1}ta	{1}	VERB	_	Tense=Past	0	root	_	SpaceAfter=No
4	.	.	PUNCT	_	_	3	punct	_	_

"""


def evaluate(capsys, *arguments):
    assert main(["evaluate", "trees", *map(str, arguments), "--json", "--resamples", "20"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_gold_treebank_is_its_own_reference(tmp_path, capsys):
    (tmp_path / "test.conllu").write_text(GOLD, encoding="utf-8")
    tables = evaluate(capsys, tmp_path, "--output", tmp_path / "out.txt")
    (scores,) = tables["scores"]
    assert (scores["bleu"], scores["dist"], scores["exact_match"]) == (100, 100, 1)
    assert scores["bleu_interval"] == [100, 100]
    assert (tmp_path / "out.txt").read_text(encoding="utf-8") == "O gato gosta de a casa .\n"
    changes = {row["system"]: row["bleu_change"] for row in tables["ablation"]}
    assert changes["rules"] == 0 > changes["random"]
    assert not tables["ablation"][0]["retuned"]


def test_the_score_without_lin_stands_beside_the_score_with_it(tmp_path, capsys):
    rows = ["1\tum\tum\tNUM\t_\t_\t0\troot\t_\t_\n"]
    rows += [f"{at}\t{9 - at}\t{9 - at}\tNUM\t_\t_\t1\tlist\t_\t_\n" for at in range(2, 8)]
    (tmp_path / "test.conllu").write_text("".join(rows), encoding="utf-8")
    tables = evaluate(capsys, tmp_path, "--no-ablation")
    assert tables["scores"][0]["exact_match"] == 1 > tables["without_lin"][0]["exact_match"]
    assert "without_lin" not in evaluate(capsys, tmp_path, "--no-ablation", "--no-lin")


def test_the_ablation_is_retuned_on_the_development_file_beside_the_test(tmp_path, capsys):
    for name in "test", "dev":
        (tmp_path / f"{name}.conllu").write_text(GOLD, encoding="utf-8")
    rows = {row["system"]: row for row in evaluate(capsys, tmp_path)["ablation"]}
    without = rows["without the ordering model"]
    assert (without["retuned"], without["exact_match"]) == (True, 1)
    assert without["weights"].startswith("0 1 ")


@pytest.mark.parametrize(
    ("name", "sentence"), [("dev.txt", "gosta da casa"), ("dev.tokenised.txt", "Gosta de a casa")]
)
def test_a_shared_task_has_its_references_beside_it(tmp_path, capsys, name, sentence):
    (tmp_path / "dev.conllu").write_text(SHUFFLED, encoding="utf-8")
    (tmp_path / name).write_text(sentence + "\n", encoding="utf-8")
    tables = evaluate(capsys, tmp_path / "dev.conllu", "--system", "rules")
    assert tables["scores"][0]["exact_match"] == 1


@pytest.mark.parametrize(
    ("references", "cause"), [(None, "--references"), ("a\nb\n", "2 sentences for 1 trees")]
)
def test_missing_references_are_refused(tmp_path, capsys, references, cause):
    (tmp_path / "dev.conllu").write_text(SHUFFLED, encoding="utf-8")
    if references:
        (tmp_path / "dev.txt").write_text(references, encoding="utf-8")
    assert main(["evaluate", "trees", str(tmp_path / "dev.conllu")]) == 1
    assert cause in capsys.readouterr().err


def test_a_model_of_another_language_uses_no_portuguese_rule(tmp_path, capsys):
    words = [("mil", "kor"), ("tor", "ban"), ("pel", "sum"), ("rak", "dim")]
    (tmp_path / "train.conllu").write_text("".join(OTHER.format(*w) for w in words * 3))
    (tmp_path / "test.conllu").write_text(
        "# text = Casaek zu falarta.\n" + OTHER.format("casa", "falar")
    )
    model = str(tmp_path / "model")
    pytest.importorskip("torch")
    assert main(["train", str(tmp_path / "train.conllu"), "--language", "xx", "-o", model]) == 0
    capsys.readouterr()
    tables = evaluate(capsys, tmp_path, "--model", model, "--running-text", "--no-ablation")
    assert tables["scores"][0]["exact_match"] == 1
    assert main(["evaluate", "trees", str(tmp_path), "--model", model, "--system", "rules"]) == 1
    assert "only Portuguese" in capsys.readouterr().err
