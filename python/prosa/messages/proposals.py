"""What the network proposes for a passage of a template."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from typing import NamedTuple, cast

from prosa import conllu
from prosa.messages.sentences import Passage, Word
from prosa.messages.specs import ROLE_SPECS
from prosa.messages.tokens import Role
from prosa.model import Model
from prosa.parsing.annotation import parser_of
from prosa.parsing.network import JOINT
from prosa.parsing.parser import Parser
from prosa.parsing.words import field_form, is_field

SURE, POSSIBLE = 0.6, 0.12
"""The least probability of a link, and of a doubt."""


class Proposal(NamedTuple):
    """For each word, its likeliest controller with the probability; for a field, those of roles."""

    passage: Passage
    tree: list[conllu.Token]
    controllers: list[tuple[str, float]]
    roles: dict[int, dict[Role, float]]

    def own(self) -> Iterator[tuple[int, Word]]:
        return islice(enumerate(self.passage.words), self.passage.context, None)


class Proposer:
    """Reads the passages of one template, and none of them twice."""

    def __init__(self, model: Model) -> None:
        self._parser = linking_parser(model)
        self._link = cache(self._parser.link)

    def read(self, passage: Passage, standing: Mapping[Word, str]) -> Proposal:
        """The words in `standing` are shown as the fields that they stand for."""
        forms = tuple(form_of(word, standing.get(word)) for word in passage.words)
        places = [n for n, form in enumerate(forms) if is_field(form)]
        if not places:
            return Proposal(passage, self._parser.parse([forms])[0], [("", 0)] * len(forms), {})
        tree, roles, controllers, members = self._link(forms)
        kinds = cast(list[Role], self._parser.names["role"])
        chances = {
            n: dict(zip(kinds, row, strict=True))
            for n, row in zip(places, roles.tolist(), strict=True)
        }
        names = {n: standing.get(passage.words[n]) or passage.words[n].token.text for n in places}
        for n in places:  # A count and the field that it counts are one controller.
            if tree[n].relation == "nummod" and n < (noun := (tree[n].head or 0) - 1):
                is_counted = noun in names and chances[n]["count"] * chances[noun]["noun"] > 0.25
                names[n] = names[noun] if is_counted else names[n]
        rows = zip(controllers.tolist(), members.tolist(), strict=True)
        return Proposal(
            passage, tree, [_likeliest([*names.values()], *row) for row in rows], chances
        )


def linking_parser(model: Model) -> Parser:
    """A parser that learnt from no templates leaves them to the default one."""
    return parser_of(model) if parser_of(model).can_link else parser_of(Model.open())


def form_of(word: Word, stands_for: str | None = None) -> str:
    """A word as the network is shown it."""
    if stands_for:
        role: Role = "noun" if word.token.choice else "person"
        return field_form(stands_for, shown_spec(None if word.token.mark else role))
    return field_form(word.token.text, shown_spec(word.token.role)) if word.is_field else word.form


def shown_spec(role: Role | None) -> str:
    """A writer's `name` may be a person's or a firm's, so the network is told no more."""
    return "name" if role in ("person", "name") else ROLE_SPECS[role] if role else ""


def _likeliest(names: list[str], chances: list[float], members: list[float]) -> tuple[str, float]:
    """A field that is printed twice has the probability of both places."""
    totals: dict[str, float] = defaultdict(float)
    joint = dict.fromkeys(name for name, chance in zip(names, members, strict=True) if chance > 0.5)
    for name, chance in zip(["+".join(joint), *names], chances[JOINT:], strict=True):
        totals[name] += chance if name else 0
    return max(totals.items(), key=lambda pair: pair[1])
