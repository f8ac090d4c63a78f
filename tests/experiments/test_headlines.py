import json
import random

import pytest

from prosa.cli import main
from prosa.errors import ProsaError
from prosa.grammar.phrase import Phrase, Word
from prosa.lab.evaluation.headlines import candidate_count, read_headlines

HEADLINES = """\
%> Padaria vende o pão de milho
sentence([agent([noun(padaria)]), action([verb(vender)]),
          patient([pp('de milho'), noun('pão'), det(definite)]), punctuation(none)]).
%> Forno queima
sentence([agent([noun(mesa), gender(masculine)]), action([verb(queimar)]), punctuation(none)]).
"""


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "headlines.pl"
    path.write_text(HEADLINES, "utf-8")
    return path


def test_the_default_model_runs_what_it_can_and_names_the_rest(file, capsys):
    assert main(["evaluate", "headlines", str(file), "--json"]) == 0
    output, notes = capsys.readouterr()
    tables = json.loads(output)
    rows = {row["system"]: row for row in tables["systems"]}
    assert list(rows) == ["random", "left-right", "rules", "2WLP", "ranked"]
    assert (rows["rules"]["accuracy"], rows["rules"]["refused"]) == (0.5, 1)
    assert rows["rules"]["character_distance"] == len("Forno queima") / 2
    assert rows["left-right"]["accuracy"] == 0
    assert [row["total"] for row in tables["candidates"]] == [1, 2]
    assert tables["anova"][0]["between"] == 4
    assert "headlines.pl:5: " in notes
    assert "2W, 3W, 4W, 2WL, 3WL, 3WLP. Run `prosa train" in notes


def test_headlines_with_a_choice_are_scored_apart(file, capsys):
    file.write_text(
        HEADLINES + "%> Azedo limão cai\nsentence([agent([noun('limão'), adj(azedo)]), "
        "action([verb(cair)]), punctuation(none)]).\n",
        "utf-8",
    )
    options = ["--system", "ranked", "--dev", str(file), "--json"]
    assert main(["evaluate", "headlines", str(file), *options]) == 0
    tables = json.loads(capsys.readouterr().out)
    groups = [tuple(row.values()) for row in tables["choices"]]
    assert groups == [("one candidate", 1, 1), ("a choice", 1, 0), ("refused", 1, 0)]
    rows = {row["system"]: row for row in tables["ablation"]}
    assert (rows["rules"]["all"], rows["rules"]["with_a_choice"]) == (1 / 3, 0)
    assert rows["without the ordering model"]["retuned"]
    assert {"random pick", "language model alone"} < set(rows)


@pytest.mark.parametrize(
    ("old", "new", "line"), [("%> Forno queima", "", 5), ("%> Forno", "%> Um\n%> Forno", 5)]
)
def test_each_sentence_needs_exactly_one_reference(file, old, new, line):
    file.write_text(HEADLINES.replace(old, new), "utf-8")
    with pytest.raises(ProsaError, match=f"headlines.pl:{line}: "):
        read_headlines(str(file))


def test_orders_given_as_constraints_are_counted():
    word = Word("a", "a", "X", "_")
    leaves = [Phrase(word, "dep") for _ in range(3)]
    # Of 24 orders, 12 have 1 before 2, and 3 of those have 0 directly before 3.
    assert candidate_count(Phrase(word, "root", leaves, before=[(1, 2)], apart=[(0, 3)])) == 9


def test_mutated_files_pair_up_or_are_refused(file):
    generator = random.Random(0)
    for _ in range(200):
        lines = generator.choices(HEADLINES.split("\n"), k=generator.randrange(6))
        file.write_text("\n".join(lines), "utf-8")
        try:
            headlines = read_headlines(str(file))
        except ProsaError:
            continue
        assert len(headlines.requests) == len(headlines.references) > 0
