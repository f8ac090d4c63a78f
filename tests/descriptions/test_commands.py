import json

import pytest

from prosa.cli import main
from prosa.lab.evaluation.selection import dice, folds, masi


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run


def by(key, rows):
    return {row[key]: row for row in rows}


def test_a_scene_that_fails_leaves_an_empty_line(run, write):
    scenes = [{"objects": [{"tipo": "mesa"}], "target": target} for target in (1, 2, 1)]
    path = write("scenes.jsonl", "\n".join(map(json.dumps, scenes)))
    status, output, errors = run("describe", path)
    assert (status, output) == (1, "a mesa\n\na mesa\n")
    assert errors.startswith(f"{path}:2: the scene has no object '2'")


def test_json_says_what_cannot_be_told_apart(run, write):
    path = write("scene.csv", "id,tipo\na,mesa\nb,mesa\n")
    status, output, errors = run("describe", path, "--target", "a", "--json")
    result = json.loads(output)
    assert (status, result["attributes"], result["unique"]) == (0, {"tipo": "mesa"}, False)
    assert result["confused_with"] == ["b"]
    assert errors == f"{path}: warning: no description tells a from b\n"


@pytest.mark.parametrize("system", ["2WLP", "random", "left-right"])
def test_the_template_systems_fill_every_slot(run, stars, system):
    _, output, _ = run("describe", stars / "shapes-context.xml", "--system", system)
    assert output.split()[1:3] == ["pirâmide", "atrás"]
    assert output.endswith(" cilindro\n")


def test_set_measures():
    assert dice({1, 2, 3}, {1, 2}) == 0.8
    assert masi({1, 2}, {1, 2}) == 1
    assert masi({1, 2, 3}, {1, 2}) == pytest.approx(2 / 3 * 2 / 3)
    assert masi({1, 3}, {1, 2}) == pytest.approx(1 / 3 * 1 / 3)
    assert masi({1}, {2}) == 0


def test_folds_keep_a_speaker_together():
    assert sorted(map(sorted, folds("abcabc", 10))) == [[0, 3], [1, 4], [2, 5]]


def test_evaluate_selection(run, tuna):
    _, output, _ = run("evaluate", "selection", tuna, "--folds", 4, "--seeds", 1, "--json")
    tables = json.loads(output)
    assert by("attribute", tables["frequencies"])["colour"]["frequency"] == 0.5
    unseen = by("algorithm", tables["unseen_speakers"])
    assert all(row["uniqueness"] == 1 for row in unseen.values())
    assert unseen["full-brevity"]["length"] == min(row["length"] for row in unseen.values())
    # Nothing but a speaker's other descriptions shows which of the two kinds they are.
    assert unseen["learnt"]["dice"] < 0.8 < 0.95 < tables["known_speakers"][0]["dice"]


def test_a_saved_selector_serves_its_dictionary(run, write, tmp_path):
    objects = [{"tipo": "mesa", "cor": "azul", "material": "vidro"}, {"tipo": "sofá"}]
    scene = {"objects": objects, "target": 1, "said": ["tipo", "material"]}
    corpus = write("said.json", json.dumps([scene] * 5))
    domain = write("shop.pl", "extends(general). selector('weights.json').")
    run("evaluate", "selection", corpus, "--domain", domain, "--save", tmp_path / "weights.json")
    _, output, _ = run("describe", write("one.json", json.dumps(scene)), "--domain", domain)
    assert output == "a mesa de vidro\n"


def test_evaluate_descriptions(run, stars, tuna):
    _, output, _ = run("evaluate", "descriptions", stars, tuna, "--json")
    tables = json.loads(output)
    ranked = by("system", tables["shapes"])["ranked"]
    assert (ranked["accuracy"], ranked["word_distance"]) == (pytest.approx(2 / 3), 1)
    errors = {row["system"]: row["errors"] for row in tables["agreement"]}
    assert errors["ranked"] == errors["rules"] == 0 < errors["random"]
