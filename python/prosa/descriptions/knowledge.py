"""What can be said of a scene's objects with a dictionary, and what else each phrase would fit."""

from collections import defaultdict
from collections.abc import Sequence

from prosa.descriptions.domain import Domain
from prosa.descriptions.facts import UNKNOWN
from prosa.descriptions.scene import Property, Scene, listing
from prosa.errors import ProsaError
from prosa.tables import column_key


class Knowledge:
    """A scene, indexed by the dictionary's names for its attributes."""

    def __init__(self, scene: Scene, domain: Domain) -> None:
        self.scene, self.domain = scene, domain
        self.spelling: dict[str, str] = {}
        """The scene's own spelling of each name."""
        self._names: dict[str, str] = {}
        self._holders: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self._fitting: dict[Property, frozenset[str]] = {}
        self._properties: dict[str, list[Property]] = {}
        self._relations: dict[str, dict[Property, None]] = defaultdict(dict)
        for item, attributes in scene.objects.items():
            for attribute, values in attributes.items():
                holders = self._holders[self._names.get(attribute) or self._learn(attribute)]
                for value in values:
                    holders[value].append(item)
        self._index_relations()

    def name(self, attribute: str) -> str:
        """Return the one name of an attribute, however it is spelt."""
        same = (name for name in self.spelling if column_key(name) == column_key(attribute) != "")
        return self.domain.name(attribute) or next(same, attribute)

    def head(self, item: str) -> Property | None:
        """Return the property that gives an object its noun."""
        properties = self.properties(item)
        heads = [pair for name in self.domain.heads for pair in properties if pair[0] == name]
        if not heads and self.domain.has_lemmas:
            heads = [
                (name, value)
                for name, value in properties
                if self.domain.name(name) is None
                and value[0].isalpha()
                and value.lower() not in self.domain.truth_values
            ]
        return next(iter(heads), None)

    def properties(self, item: str) -> list[Property]:
        """Return the properties of an object that have a phrase, and whose needs are met."""
        if item not in self._properties:
            unworded = self.unworded(item)
            worded = [pair for pair in self._stated(item) if pair not in unworded]
            self._properties[item] = [
                (name, value)
                for name, value in worded
                if name not in self.domain.needs or self.supports(name, worded)
            ]
        return self._properties[item]

    def shared(self, items: Sequence[str]) -> list[Property]:
        """Return the properties of the first object that are said alike of all the others."""
        found = self.properties(items[0])
        for item in items[1:]:
            meanings = set(map(self.meaning, self.properties(item)))
            found = [pair for pair in found if self.meaning(pair) in meanings]
        return found

    def meaning(self, pair: Property) -> Property:
        """Return the same for two values of an attribute that are said alike."""
        return pair[0], self.domain.meanings([pair])[pair]

    def unworded(self, item: str) -> list[Property]:
        """Return the properties of an object that the dictionary has no phrase for."""
        meanings = self.domain.meanings(self._stated(item))
        return [pair for pair in meanings if not meanings[pair] or self.points_away(pair)]

    def supports(self, name: str, properties: list[Property]) -> list[Property]:
        """Return those of an object's properties that let a dependent attribute be said."""
        return [
            (other, value)
            for other, value in properties
            if other in self.domain.needs.get(name, ())
            and other not in self.domain.needs
            and value.lower() in self.domain.true_values
        ]

    def relations(self, item: str) -> list[Property]:
        """Return each relation of an object with its landmark, those stated of it first."""
        return list(self._relations.get(item, ()))

    def neighbours(self, item: str, relation: str) -> list[str]:
        return [other for name, other in self._relations.get(item, ()) if name == relation]

    def fitting(self, pair: Property) -> frozenset[str]:
        """Return the objects that a property's phrase may be true of."""
        if pair not in self._fitting:
            name, value = pair
            holders = self._holders[name]
            near = self._near_values(name, value)
            meanings = self.domain.meanings([pair, *((name, other) for other in near)])
            values = [
                other
                for other in near
                if other.lower() in (value.lower(), UNKNOWN)
                or meanings[name, other] == meanings[pair] != ""
            ]
            self._fitting[pair] = frozenset(item for v in values for item in holders[v])
        return self._fitting[pair]

    def _near_values(self, name: str, value: str) -> list[str]:
        """Spares asking the dictionary about thousands of values: synonyms are listed in it, and
        two forms of a word differ only in their last letters.
        """
        listed = {*self.domain.values.get(name, ()), *self.domain.truth_values}
        listed |= {value.lower(), UNKNOWN}
        stem = value[: max(2, len(value) - 2)].lower()
        return [
            other
            for other in self._holders[name]
            if (lower := other.lower()) in listed
            or (
                lower.startswith(stem)
                and lower[len(stem) :].isalpha()
                and len(other) < len(stem) + 5
            )
        ]

    def _stated(self, item: str) -> list[Property]:
        silent = self.domain.ignored | self.domain.relations
        return [
            (self._names[attribute], value)
            for attribute, values in self.scene.objects[item].items()
            for value in values
            if self._names[attribute] not in silent and value.lower() != UNKNOWN
        ]

    def points_away(self, pair: Property) -> bool:
        """Whether a property looks like a relation that the dictionary lacks, and not a word."""
        name, value = pair
        if value not in self.scene.objects or value.isdigit() or self.domain.name(name):
            return False
        return value not in self._holders[name][value]

    def _learn(self, attribute: str) -> str:
        name = self.name(attribute)
        self.spelling.setdefault(name, attribute)
        self._names[attribute] = name
        return name

    def _index_relations(self) -> None:
        stated = [
            (item, name, landmark)
            for name, holders in self._holders.items()
            if name in self.domain.relations - self.domain.ignored
            for landmark, items in holders.items()
            for item in items
        ]
        for item, name, landmark in stated:
            if landmark not in self.scene.objects:
                raise ProsaError(
                    f"object {item} has {self.spelling[name]} = {landmark}, but a relation needs "
                    f"the id of an object ({listing(list(self.scene.objects))})"
                )
            self._relations[item][name, landmark] = None
        for item, name, landmark in stated:
            if (inverse := self.domain.inverses.get(name)) in self.domain.relations:
                self._relations[landmark][inverse, item] = None
