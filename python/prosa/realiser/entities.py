"""What a document knows of an entity, and which of its descriptions fits nothing else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from prosa.attributes.algorithms import completed
from prosa.attributes.choice import Choice, Option
from prosa.caching import cached_property


class Name(NamedTuple):
    """`text` is empty where the entity has no such name."""

    text: str
    gender: str
    number: str


class Described(NamedTuple):
    """A description. Its `source` is `noun` where it is the full form itself."""

    source: str
    noun: str
    gender: str
    number: str
    modifiers: Sequence[str]


class Traits(NamedTuple):
    """What a description may be true of: nouns with their gender and number, and other words."""

    nouns: frozenset[tuple[str, str, str]]
    words: frozenset[str]

    @classmethod
    def of(cls, nouns: Sequence[tuple[str, str, str]], words: Sequence[str]) -> "Traits":
        heads = frozenset((_words(noun)[0], *agreement) for noun, *agreement in nouns if noun)
        return cls(heads, frozenset(_words(" ".join(words))))  # type: ignore[arg-type]

    def fit(self, description: Described) -> bool:
        """Whether the noun of a description, with no modifier, could mean this."""
        head, *rest = _words(description.noun)
        return self.words.issuperset(rest) and any(
            noun == head
            and gender in (description.gender, "either")
            and number in (description.number, "either")
            for noun, gender, number in self.nouns
        )


@dataclass(frozen=True)
class Profile:
    """An entity, as `entity_profile/2` in `prolog/front/clauses/entities.pl` gives it."""

    key: str
    kind: str
    long: Name
    short: Name
    descriptions: tuple[Described, ...]

    @classmethod
    def read(cls, fields: Sequence[Any]) -> "Profile":
        key, kind, long, short, descriptions = fields
        return cls(key, kind, Name(*long), Name(*short), tuple(Described(*d) for d in descriptions))

    @cached_property
    def traits(self) -> Traits:
        """The first word of a name counts as a noun: *o banco* fits *Banco do Brasil*."""
        nouns = [self.long, *((d.noun, d.gender, d.number) for d in self.descriptions)]
        modifiers = [text for each in self.descriptions for text in each.modifiers]
        return Traits.of(nouns, [*(noun for noun, _, _ in nouns), *modifiers])

    def answers_to(self, name: str) -> bool:
        """Whether a short name could mean this entity."""
        return set(_words(name)) <= set(_words(f"{self.long.text} {self.short.text}"))

    def distinct_descriptions(
        self, others: Sequence[Traits]
    ) -> Iterator[tuple[int, int, list[int]]]:
        """Yield the length and number of each that fits no other, and the modifiers it needs."""
        for number, description in enumerate(self.descriptions):
            rivals = [other for other in others if other.fit(description)]
            options = [
                Option(text, text, "plain", _false_of(text, rivals))
                for text in description.modifiers
            ]
            choice = Choice(options, "mentions")
            if choice.distractors.bit_count() == len(rivals):
                chosen = completed(choice, (), options)
                length = len(_words(description.noun)) + len(chosen)
                yield length, number, sorted(map(options.index, chosen))


def _false_of(modifier: str, rivals: Sequence[Traits]) -> int:
    words = _words(modifier)
    return sum(1 << at for at, rival in enumerate(rivals) if not rival.words.issuperset(words))


def _words(text: str) -> list[str]:
    return text.lower().split()
