import json
import math
import random
from itertools import combinations

import pytest
from scipy import stats

from prosa.lab.evaluation import metrics
from prosa.lab.evaluation.statistics import anova, homogeneous_subsets, significance
from prosa.lab.evaluation.tables import Table, report

REFERENCES = ["o gato preto dorme no sofá", "a menina lê um livro novo"]


def test_a_perfect_system():
    row = metrics.summary(REFERENCES, REFERENCES)
    assert row.pop("nist") == pytest.approx(math.log2(12))
    assert row == {"accuracy": 1, "character_distance": 0, "word_distance": 0, "bleu": 1}


def test_distances_count_characters_and_words():
    outputs = ["o gato preto dorme no sofa", "a menina lê um novo livro"]
    assert metrics.summary(outputs, REFERENCES)["accuracy"] == 0
    assert metrics.character_distances(outputs, REFERENCES) == [1, 6]
    assert metrics.summary(outputs, REFERENCES)["word_distance"] == 1.5


def test_a_system_that_refuses_everything_scores_nothing():
    row = metrics.summary(["", ""], REFERENCES)
    assert (row["accuracy"], row["bleu"], row["nist"], row["word_distance"]) == (0, 0, 0, 6)


def test_nist_of_sentences_shorter_than_its_order():
    assert metrics.summary(["eu durmo"], ["eu durmo"])["nist"] == 1


def test_anova_of_a_small_example():
    result = anova({"a": [1, 2, 3], "b": [2, 3, 4], "c": [6, 7, 8]})
    assert result[:4] == pytest.approx((21, 2, 6, 1))


def test_systems_share_a_subset_exactly_when_scipy_finds_no_difference():
    generator = random.Random(1)
    groups = {str(m): [generator.gauss(m, 1) for _ in range(30)] for m in (0, 0.5, 1, 3)}
    subsets = homogeneous_subsets(groups)
    p = stats.tukey_hsd(*groups.values()).pvalue
    for (i, a), (j, b) in combinations(enumerate(groups), 2):
        assert any(a in subset and b in subset for subset in subsets) == (p[i, j] > 0.05)


def test_groups_without_variance_give_valid_json():
    result = json.loads(report(significance({"a": [0], "b": [0], "c": [2]}), as_json=True))
    assert result["anova"][0]["f"] is None
    assert [row["systems"] for row in result["subsets"]] == [["a", "b"], ["c"]]


def test_a_table_aligns_numbers_and_marks_gaps():
    rows = [{"system": "rules", "bleu": 0.5, "word_count": 1200}, {"system": "2W", "bleu": 0.25}]
    assert report([Table("scores", "Scores", rows, {"bleu": 2})]).splitlines() == [
        "Scores",
        "",
        "| System | BLEU | Word count |",
        "| ------ | ---: | ---------: |",
        "| rules  | 0.50 |      1,200 |",
        "| 2W     | 0.25 |          - |",
    ]
