"""The examples of Lucena, Pereira and Paraboni (2010)."""

from itertools import product

import pytest

from prosa import Describer, Scene
from prosa.descriptions import wording
from prosa.descriptions.domain import Domain
from prosa.descriptions.facts import plain_grammar
from prosa.descriptions.knowledge import Knowledge
from prosa.descriptions.selection import Selection
from prosa.lab.evaluation.descriptions import breaks_agreement
from prosa.model import Model
from prosa.ranking import Ranker
from prosa.ranking.custom import Custom

OBJECTS = {
    "Obj1": {"type": "cube", "size": "small", "colour": "black"},
    "Obj2": {"type": "cube", "size": "large", "colour": "white"},
    "Obj3": {"type": "cone", "size": "small", "colour": "black"},
    "Obj4": {"type": "cube", "size": "small", "colour": "white"},
}

CHAIR = {"type": "chair", "size": "small", "colour": "red", "orientation": "backward"}
TWO_PHRASES_EACH = """
template([colour, size, orientation]).
phrase(type = chair, noun(cadeira)).             phrase(type = chair, noun(assento)).
phrase(size = small, adj(pequeno)).              phrase(size = small, adj(miúdo)).
phrase(colour = red, adj(vermelho)).             phrase(colour = red, adj(rubro)).
phrase(orientation = backward, pp('de costas')). phrase(orientation = backward, pp('para trás')).
"""


@pytest.mark.parametrize(
    ("target", "order", "text"),
    [
        ("Obj1", ["type", "size", "colour"], "o cubo preto pequeno"),
        ("Obj2", ["type", "size", "colour"], "o cubo grande"),
        ("Obj3", ["type", "size", "colour"], "o cone"),
        ("Obj4", ["type", "size", "colour"], "o cubo branco pequeno"),
        # The paper adds "small", but size rules out nothing once colour has been said.
        ("Obj3", ["colour", "size", "type"], "o cone preto"),
    ],
)
def test_incremental_algorithm_of_section_3_1(target, order, text):
    describer = Describer(algorithm="incremental", preference=order)
    assert describer.describe(OBJECTS, target).text == text


@pytest.fixture
def chair(write):
    domain = Domain.open(write("chairs.pl", TWO_PHRASES_EACH))
    known = Knowledge(Scene.from_dict([CHAIR]), domain)
    return wording.Wording(plain_grammar(), domain, Selection.of(known, "1", [*CHAIR.items()], []))


def test_the_128_candidates_of_section_4_2(chair):
    slots = chair.slots()
    candidates = [" ".join(texts) for texts in product(*(slot.fillers for slot in slots))]
    assert [len(slot.fillers) for slot in slots] == [2, 2, 4, 4, 2]
    assert len(set(candidates)) == 128
    assert "o cadeira rubro pequena para trás" in candidates
    assert sum(not breaks_agreement(text, slots) for text in candidates) == 16


def test_the_statistical_system_takes_what_its_model_likes_best(chair):
    favourite = "a assento vermelho miúda de costas"

    class Judge:
        def score(self, passages):
            return [passage.text == favourite for passage in passages]

    ranker = Ranker("2WLP", Model.open(), {}, custom=Custom(Judge()))
    assert wording.filled(chair.slots(), ranker) == favourite


def test_the_grammar_agrees(chair):
    assert chair.by_rules() == "a cadeira vermelha pequena de costas"


SEATS = [
    {"type": "chair", "colour": "red", "size": "small", "orientation": "left", "y-dimension": 1},
    {"type": "chair", "colour": "red", "size": "large", "orientation": "back", "y-dimension": 2},
    {"type": "chair", "colour": "red", "size": "small", "orientation": "back", "y-dimension": 3},
]
TABLE_1 = {"type": 0.97, "colour": 0.87, "size": 0.37, "orientation": 0.33}


@pytest.mark.parametrize(
    ("threshold", "location", "said"),
    [
        # Colour rules out nothing but is frequent; size comes next, but orientation finishes.
        (0.8, False, {"type", "colour", "orientation"}),
        (0.9, False, {"type", "orientation"}),
        (0.8, True, {"type", "colour", "y-dimension"}),
    ],
)
def test_frequency_based_algorithm_of_section_3_2(threshold, location, said):
    describer = Describer("furniture", frequencies=TABLE_1, threshold=threshold)
    description = describer.describe({"objects": SEATS, "target": 1, "location": location})
    assert set(description.attributes) == said
