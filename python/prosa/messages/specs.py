"""What follows the colon in a field: Prosa's specs, or one of Python's own."""

import re
from dataclasses import dataclass

from prosa.errors import ProsaError, check_among
from prosa.grammar.constants import text_term
from prosa.messages.tokens import Holds, Role

DATE_STYLES = ("date", "day_month", "month_year", "weekday", "full", "numeric")
FEATURES = ("gender", "masculine", "feminine", "plural")

# A spec gives the type of its value. The first that a field has, in this order, decides.
_HOLDS: dict[str, Holds] = {
    "text": "text",
    "place": "place",
    "name": "name",
    "noun": "noun",
    "time": "time",
    **dict.fromkeys(DATE_STYLES, "date"),
    **dict.fromkeys(("money", "percent", "unit"), "amount"),
    "ordinal": "ordinal",
    **dict.fromkeys(("words", "scaled", "decimals", "abs", "nenhum"), "number"),
}

ROLE_SPECS: dict[Role, str] = {
    "noun": "noun",
    "person": "name",
    "name": "name",
    "place": "place",
    "count": "count",
    "amount": "amount",
    "date": "when",
    "adjective": "adjective",
    "label": "text",
}
"""The spec that states each role. It may stand beside any spec but another of these."""
_ROLES: dict[str, Role] = {
    **{spec: role for role, spec in reversed(ROLE_SPECS.items())},
    **dict.fromkeys((*DATE_STYLES, "time"), "date"),
    **dict.fromkeys(("money", "percent", "unit"), "amount"),
    "ordinal": "label",
    **dict.fromkeys(("words", "nenhum"), "count"),
    "gender": "person",
}
NAMES = tuple(dict.fromkeys((*_ROLES, *_HOLDS, *FEATURES, "or")))

_NUMBER_OPTIONS = ("words", "scaled", "decimals", "abs")
_COMPANIONS: dict[Holds, tuple[str, ...]] = {
    "any": FEATURES,
    "text": FEATURES,
    "place": FEATURES,
    "name": FEATURES,
    "noun": FEATURES,
    "time": (),
    "date": (),
    "amount": _NUMBER_OPTIONS,
    "ordinal": ("words",),
    "number": (*_NUMBER_OPTIONS, "nenhum"),
}
_ARGUMENTS = {"gender": "gender=sexo", "unit": "unit=kg", "decimals": "decimals=2"}
_WHOLE = {"decimals": "decimals=2", "words": "words=10"}
# Python's specs are terse, as in `05d`, `>10` and `%d/%m`, so none opens with a word.
_OPENS_WITH_WORD = re.compile(r"\s*(or|[^\W\d]{3,})\s*([,= ]|$)")


@dataclass(frozen=True, slots=True)
class Spec:
    """`options` maps each of Prosa's specs to its argument, if any. `python` is Python's own."""

    options: dict[str, str]
    python: str = ""
    holds: Holds = "any"

    @classmethod
    def read(cls, text: str) -> "Spec":
        """Raises ProsaError, with no place, for a spec that is unknown or at odds with another."""
        if not _OPENS_WITH_WORD.match(text):
            return cls({}, text)
        options = {}
        for item in text.split(","):
            name, _, argument = (part.strip() for part in item.partition("="))
            check_among("spec", name, NAMES)
            _check_argument(name, argument)
            options[name] = argument
        roles = [name for name in options if name in ROLE_SPECS.values()][:1]
        for name in options.keys() - {"gender"} if roles else ():
            if _ROLES.get(name, _ROLES[roles[0]]) != _ROLES[roles[0]]:
                raise ProsaError(f"the specs {roles[0]} and {name} do not go together; keep one")
        stated = [name for name in _HOLDS if name in options]
        first = next((name for name in stated if name not in roles), stated[0] if stated else None)
        holds = _HOLDS[first] if first else "any"
        for name in options:
            if name not in (first, "or", *roles, *_COMPANIONS[holds]):
                raise ProsaError(f"the specs {first} and {name} do not go together; keep one")
        if len(genders := options.keys() & {"gender", "masculine", "feminine"}) > 1:
            raise ProsaError(f"{' and '.join(sorted(genders))} both state the gender; keep one")
        return cls(options, "", holds)

    @property
    def role(self) -> Role | None:
        """The role that the specs state. `decimals=2` and `plural` leave it open."""
        if re.search(r"%[A-Za-z]", self.python):
            return "date"
        return next((role for name, role in _ROLES.items() if name in self.options), None)

    def terms(self) -> list[str]:
        """The specs as `prolog/front/messages/values.pl` reads them, but for `gender=`."""
        terms = []
        for name, argument in self.options.items():
            if name in DATE_STYLES[1:]:
                terms.append(f"style({name})")
            elif name == "money" and argument:
                terms += [name, f"currency({text_term(argument.upper())})"]
            elif name == "unit":
                terms.append(f"unit({text_term(argument)})")
            elif name != "gender":
                terms.append(f"{name}({int(argument)})" if argument else name)
        return terms


def _check_argument(name: str, argument: str) -> None:
    if name in _ARGUMENTS and not argument:
        raise ProsaError(f"the spec {name} needs a value, as in {_ARGUMENTS[name]}")
    if name in _WHOLE and argument and not re.fullmatch(r"[0-9]{1,3}", argument):
        raise ProsaError(f"{name} takes a whole number, as in {_WHOLE[name]}")
    if argument and name not in (*_ARGUMENTS, *_WHOLE, "money"):
        raise ProsaError(f"the spec {name} takes no value; leave out ={argument}")
