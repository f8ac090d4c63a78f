import random
from dataclasses import replace

import pytest

from prosa.errors import ProsaError
from prosa.grammar.phrase import Word
from prosa.model import Model
from prosa.ranking import Ranker
from prosa.ranking.forest import plain_text
from prosa.ranking.tagging import Tagger
from prosa.ranking.verbatim import Inner, Splitter
from ranking import toy
from ranking.toy import CONTRACTIONS, head, leaf, text

# The rule puts "verda" first, where the toy language never has it.
MISRULED = head(
    "kato",
    "NOUN",
    "root",
    [leaf("verda", "ADJ", "amod")],
    orders=[(0, 1), (1, 0)],
    preferred=(1, 0),
)


def best(model, tree, **weights):
    return text(Ranker("ranked", model, CONTRACTIONS, weights=weights).best([tree], "clauses")[0])


def test_the_rule_holds_until_the_evidence_outweighs_its_bonus(model):
    assert best(model, MISRULED, rule_order=100) == "verda kato"
    assert best(model, MISRULED, rule_order=0.1) == "kato verda"


@pytest.mark.parametrize("weights", [{}, {"ordering": 0}])
def test_the_rule_based_order_of_a_free_phrase_is_always_a_candidate(model, weights):
    tree = toy.noun_phrase(random.Random(0), "nmod")
    tree.dependents += [leaf(form, "ADJ", "amod") for form in toy.LATE + toy.EARLY]
    tree.preferred = tuple(reversed(range(len(tree.dependents) + 1)))
    expected = text(phrase.word for phrase, _ in toy.in_order(tree))
    assert best(model, tree, rule_order=1000, **weights) == expected


def test_the_score_is_the_sum_of_its_weighted_parts(model):
    """The second order loses the bonus, and pays for taking the adjective across its noun."""
    weights = {"ordering": 1, "language_model": 0.25, "rule_order": 50}
    ranker = Ranker("ranked", model, {}, weights=weights)
    first, second = ranker.rank([MISRULED], 5, "clauses")[0]
    assert (first.parts["rule_order"], second.parts["rule_order"]) == (50, -75)
    assert first.parts["language_model"] == pytest.approx(0.25 * ranker.score([first.words])[0])
    assert 10 ** first.parts["ordering"] + 10 ** second.parts["ordering"] == pytest.approx(1)
    assert first.score == pytest.approx(sum(first.parts.values()))


def test_ranked_works_without_an_ordering_model(model):
    bare = Model(model.path, replace(model.manifest, parts=[]))
    found = Ranker("ranked", bare, {}).rank([MISRULED], 1, "clauses")[0][0]
    assert set(found.parts) == {"language_model", "rule_order"}


def test_a_tree_with_one_order_opens_no_model(model, tmp_path):
    for part in model.manifest.parts:
        (tmp_path / part).mkdir()
    tree = replace(MISRULED, orders=[(1, 0)])
    assert best(Model(tmp_path, model.manifest), tree) == "verda kato"


def test_unknown_names_are_refused_with_the_nearest(model):
    with pytest.raises(ProsaError, match="did you mean ranked"):
        Ranker("rankd", model, {})
    with pytest.raises(ProsaError, match="did you mean ordering"):
        Ranker("ranked", model, {}, weights={"order": 1})


def test_verbatim_text_is_scored_as_its_syntactic_words(model):
    ranker = Ranker("2WLP", model, CONTRACTIONS)
    whole = [Word("kato", "kato", "NOUN", "_"), Word("del Urbo", "del Urbo", "ADP", "Verbatim=Yes")]
    split = [token[:3] for token in whole[:1]]
    split += [("de", "de", "ADP"), ("la", "la", "DET"), ("urbo", "urbo", "NOUN")]
    expected = model.language_model("2WLP").score([split])[0]
    plain = [plain_text("Kato del urbo").word]
    assert ranker.score([whole, plain]) == pytest.approx([expected, expected])
    explained = ranker.explain(whole)
    assert [each.form for each in explained] == ["kato", "de", "la", "urbo", "</s>"]
    assert sum(each.log_probability for each in explained) == pytest.approx(expected)
    assert explained[2].level == "W1,L1,P1"


def test_a_finished_phrase_gets_a_shallow_tree(model):
    splitter = Splitter(CONTRACTIONS, Tagger(model.tags))
    assert splitter.structure(Word("del domo verda de Ana", "", "ADP", "Verbatim=Yes")) == [
        Inner("domo", "NOUN", "nmod", 0),
        Inner("de", "ADP", "case", 0),
        Inner("la", "DET", "det", 0),
        Inner("verda", "ADJ", "amod", 0),
        Inner("ana", "PROPN", "nmod", 0),
        Inner("de", "ADP", "case", 4),
    ]


@pytest.mark.parametrize("form", ["", " ", "<s>", "</s>", "\0", "de de", "😀 \ud800", "a\nb"])
def test_any_text_can_be_ranked(model, form):
    tree = replace(MISRULED, dependents=[leaf(form, "X", "nmod", "Verbatim=Yes")])
    for system in "ranked", "random":
        assert len(Ranker(system, model, {}).rank([tree], 3, "clauses")[0]) == 2
