"""The problem that every selection algorithm solves: which options to say of one object."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from prosa.caching import cached_property

Property = tuple[str, str]
Kind = Literal["head", "plain", "position", "relation"]


@dataclass(frozen=True, eq=False)
class Option:
    """Something true of the object. `rules_out` has a bit set for each distractor it is false of.

    An option that `needs` others is only said with one of them, as hair colour is with hair.
    """

    name: str
    value: str
    kind: Kind
    rules_out: int
    needs: tuple["Option", ...] = ()

    @property
    def pair(self) -> Property:
        return self.name, self.value


Chosen = tuple[Option, ...]


@dataclass(frozen=True, eq=False)
class Choice:
    """The options in order of preference. `location` says that positions are invited (+LOC)."""

    options: Sequence[Option]
    domain: str
    location: bool = False

    @cached_property
    def distractors(self) -> int:
        """Those that can be ruled out: a description can do no better than rule them all out."""
        return ruled_out(self.options)

    @cached_property
    def head(self) -> Chosen:
        return tuple(option for option in self.options if option.kind == "head")

    def remaining(self, chosen: Iterable[Option]) -> int:
        return self.distractors & ~ruled_out(chosen)


class Example(NamedTuple):
    """A choice, and what a person said."""

    choice: Choice
    said: frozenset[Property]
    speaker: str | None = None


Selector = Callable[[Choice], Chosen]
"""An algorithm: it returns options that leave no distractor remaining."""


def ruled_out(options: Iterable[Option]) -> int:
    distractors = 0
    for option in options:
        distractors |= option.rules_out
    return distractors


def adding(chosen: Chosen, option: Option) -> Chosen:
    """Return the chosen options with one more, and with what that one needs."""
    if option in chosen:
        return chosen
    if option.needs and not any(needed in chosen for needed in option.needs):
        return (*chosen, option, option.needs[0])
    return (*chosen, option)
