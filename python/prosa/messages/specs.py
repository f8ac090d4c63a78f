"""What follows the colon in a field: Prosa's specs, or one of Python's own."""

import re
from dataclasses import dataclass
from typing import Literal

from prosa.errors import ProsaError, check_among
from prosa.grammar.constants import text_term
from prosa.messages.codes import CODES
from prosa.messages.tokens import Role

DATE_STYLES = ("date", "day_month", "month_year", "weekday", "full", "numeric")
FEATURES = ("gender", "masculine", "feminine", "plural", "singular")
TIME_UNITS = ("seconds", "minutes", "hours", "days", "weeks", "months", "years")

ROLE_SPECS: dict[Role, str] = {
    "noun": "noun",
    "person": "person",
    "name": "firm",
    "place": "place",
    "count": "count",
    "amount": "amount",
    "date": "when",
    "adjective": "adjective",
    "label": "text",
}
"""The spec that states each role. It may stand beside any spec that states no other."""

Holds = Literal["any", "code", "date", "time", "relative", "amount", "ordinal", "number"]

_NUMBER_OPTIONS = ("words", "scaled", "decimals", "abs")
# These specs say what a value must be. The first that a field has, in this order, decides.
_HOLDS: dict[str, tuple[Holds, Role | None, tuple[str, ...]]] = {
    **dict.fromkeys(CODES[:2], ("code", "label", CODES[:2])),
    **dict.fromkeys(CODES[2:], ("code", "label", ())),
    **dict.fromkeys(DATE_STYLES, ("date", "date", ("time",))),
    "time": ("time", "date", ()),
    "relative": ("relative", "date", ("words",)),
    "duration": ("amount", "date", _NUMBER_OPTIONS),
    **dict.fromkeys(("money", "percent", "unit"), ("amount", "amount", _NUMBER_OPTIONS)),
    "ordinal": ("ordinal", "label", ("words",)),
    **dict.fromkeys(("nenhum", "words"), ("number", "count", _NUMBER_OPTIONS)),
    **dict.fromkeys(("scaled", "decimals", "abs"), ("number", None, _NUMBER_OPTIONS)),
}
_ANY: tuple[Holds, None, tuple[str, ...]] = ("any", None, (*FEATURES, "title"))
_ROLES: dict[str, Role] = {spec: role for role, spec in ROLE_SPECS.items()} | {"name": "person"}

_IMPLIED: dict[str, Role] = {"gender": "person", "plural": "noun", "singular": "noun"}

PRINTING = (*_HOLDS, "title")
"""The specs that say how to print a value, and not what agrees with it."""
NAMES = (*_ROLES, *PRINTING, *FEATURES, "or")

_TERMS = {
    "gender": "gendered",
    "masculine": "gender(masc)",
    "feminine": "gender(fem)",
    "singular": "number(sing)",
    "plural": "number(plur)",
    **{style: f"style({style})" for style in DATE_STYLES[1:]},
}
_ARGUMENTS = {"gender": "gender=sexo", "unit": "unit=kg", "decimals": "decimals=2"}
_WHOLE = {"decimals": "decimals=2", "words": "words=10"}
_EXCLUSIVE = {"gender": FEATURES[:3], "number": FEATURES[3:], "role": tuple(_ROLES)}
# Python's specs are terse, as in `05d`, `>10` and `%d/%m`, so none opens with a word.
_OPENS_WITH_WORD = re.compile(r"\s*(or|[^\W\d]{3,})\s*([,= ]|$)")


@dataclass(frozen=True, slots=True)
class Spec:
    """`options` maps each of Prosa's specs to its argument, if any. `python` is Python's own.

    `role` is the one that the specs state. `decimals=2` and `feminine` leave it open.
    """

    options: dict[str, str]
    python: str = ""
    holds: Holds = "any"
    role: Role | None = None

    @classmethod
    def read(cls, text: str) -> "Spec":
        """Raises ProsaError, with no place, for a spec that is unknown or at odds with another."""
        if not _OPENS_WITH_WORD.match(text):
            return cls({}, text, role="date" if re.search(r"%[A-Za-z]", text) else None)
        options = {}
        for item in text.split(","):
            name, _, argument = (part.strip() for part in item.partition("="))
            check_among("spec", name, NAMES)
            _check_argument(name, argument)
            options[name] = argument
        return cls.of(options)

    @classmethod
    def of(cls, options: dict[str, str]) -> "Spec":
        for feature, names in _EXCLUSIVE.items():
            if (stated := [name for name in options if name in names])[1:]:
                both = " and ".join(stated)
                raise ProsaError(f"{both} both state the {feature}, and do not go together")
        first = next((name for name in _HOLDS if name in options), "")
        holds, role, companions = _HOLDS.get(first, _ANY)
        for name in options:
            if name in _ROLES and role in (None, _ROLES[name]):
                role = _ROLES[name]
            elif name not in (first, "or", *companions):
                raise ProsaError(f"the specs {first} and {name} do not go together; keep one")
        implied = (_IMPLIED[name] for name in _IMPLIED if name in options)
        return cls(options, "", holds, role or next(implied, None))

    @property
    def unit(self) -> str | None:
        """The unit that a cell must be in, if it states one."""
        if "money" in self.options:
            return self.options["money"].upper() or "money"
        return "%" if "percent" in self.options else self.options.get("unit")

    def terms(self) -> list[str]:
        """The specs as `prolog/front/messages/values.pl` reads them."""
        terms = {"person": ["name"], "name": ["name"], "noun": ["noun"]}.get(self.role or "", [])
        for name, argument in self.options.items():
            if name == "money" and argument:
                terms += [name, f"currency({text_term(argument.upper())})"]
            elif name == "unit" or (name == "duration" and argument):
                terms.append(f"{name}({text_term(argument)})")
            else:
                is_whole = name in _WHOLE and argument
                terms.append(f"{name}({int(argument)})" if is_whole else _TERMS.get(name, name))
        return terms


def _check_argument(name: str, argument: str) -> None:
    if name in _ARGUMENTS and not argument:
        raise ProsaError(f"the spec {name} needs a value, as in {_ARGUMENTS[name]}")
    if name in _WHOLE and argument and not re.fullmatch(r"[0-9]{1,3}", argument):
        raise ProsaError(f"{name} takes a whole number, as in {_WHOLE[name]}")
    if name == "duration" and argument:
        check_among("unit of time", argument, TIME_UNITS)
    elif argument and name not in (*_ARGUMENTS, *_WHOLE, "money", "relative"):
        raise ProsaError(f"the spec {name} takes no value; leave out ={argument}")
