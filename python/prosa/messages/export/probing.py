"""Fills a message with values of each gender, number and size, and takes them out of the text."""

import datetime
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import product
from typing import TYPE_CHECKING, Any

from prosa.errors import ProsaError
from prosa.messages import notation
from prosa.messages.export.branches import Keys
from prosa.messages.export.patterns import Pattern, Selector, Value, refusal
from prosa.messages.notation import Field, Notation
from prosa.messages.slots import Record
from prosa.messages.specs import DATE_STYLES, PRINTING
from prosa.realiser import Realiser

if TYPE_CHECKING:
    from prosa.messages.message import Message

_GENDERS = {"feminine": "F", "masculine": "M", "other": "X"}
_NUMBERS: dict[str, dict[str, Any]] = {
    "count": {"0": 0, "1": 1, "many": 2_000_000, "other": 1234},
    "amount": {"0": 0, "1": 1, "one": Decimal("1.25"), "many": 2_000_000, "other": 1234.5},
    "ordinal": {"other": 1234},
}
"""A value for each key of a plural selector. In CLDR, `one` is below 2, and `many` is millions."""
_DAYS = [datetime.datetime(2026, 3, day, 15, 30) for day in (1, 2)]  # A Sunday and a Monday.
_LABEL = "X1"
_MOST_DECIMALS = 6

_KINDS = {
    **dict.fromkeys((*DATE_STYLES, "time"), "day"),
    **dict.fromkeys(("money", "percent", "unit", "decimals"), "amount"),
    **dict.fromkeys(("count", "nenhum"), "count"),
    "ordinal": "ordinal",
}
"""The specs that say more of a value than its role does."""
_UNSAYABLE = {*PRINTING, "or"} - _KINDS.keys()
_WHOLE = re.compile(r"(?:0(\d+))?d")
_NUMBER = re.compile(r"\d+(?P<groups>(?:\.\d{3})*)(?:,(?P<decimals>\d+))?")
_EDGE = "\ufdd3"
"""A character that no text has, on each side of a printed value."""


class Prober:
    """Raises ProsaError for a message whose values a client could not print as Prosa does."""

    def __init__(self, message: "Message", realiser: Realiser) -> None:
        read = notation.read(message.marked)
        _check(read)
        fields = [*read.targets, *read.fields]
        self._printed = read.fields
        self._paths = {field.path.name: field.path for field in fields}
        self._kinds: dict[str, str] = {**dict.fromkeys(self._paths, "person"), **message.roles}
        self._kinds |= {field.path.name: kind for field in fields if (kind := _kind(field))}
        self._probes = {name: _probes(name, kind, realiser) for name, kind in self._kinds.items()}
        self.selectors = [each for selectors, _ in self._probes.values() for each in selectors]
        self._message = type(message)(
            self._with_genders(message, read), realiser, escape=lambda text: _EDGE + text + _EDGE
        )
        self._values: dict[Field, Value] = {}

    def _with_genders(self, message: "Message", read: Notation) -> str:
        """No noun asks for both endings by itself, so each is given a field for its gender."""
        template, in_text = read.template, {t.text for t in message.tokens if t.kind == "field"}
        for field in reversed(read.fields):
            name, options = field.path.name, field.spec.options
            is_open = not (field.spec.python or options.keys() & _GENDERS.keys())
            if is_open and name in in_text and self._kinds[name] in ("noun", "person", "name"):
                start = template[: field.end - 1].removesuffix(":") + ("," if options else ":")
                template = f"{start}gender={self._gender_field(name)}{template[field.end - 1 :]}"
        return template

    def _gender_field(self, name: str) -> str:
        return f"§{list(self._paths).index(name)}"

    def say(self, keys: Keys) -> Pattern:
        """Return the message for a key of each selector. The defaults must be the first asked."""
        chosen, given, record = dict(zip(self.selectors, keys, strict=True)), {}, Record()
        for name, (selectors, values) in self._probes.items():
            own = tuple(chosen[selector] for selector in selectors)
            given[name] = values[own]
            record.put(self._paths[name], given[name])
            record[self._gender_field(name)] = _GENDERS.get(own[0]) if own else None
        for name in self._message.fields:
            record.put(notation.Path.read(name), None)
        first, *rest = self._message.format(*record.positional, **record.named).split(_EDGE)
        parts: list[str | Value] = [first]
        for field in self._printed:
            value = given[field.path.name]
            # A count of 0 or 1 may be left out, as in *sua foto*.
            if value in (0, 1) and not (rest and _is_number(rest[0], value)):
                continue
            if not rest:
                raise refusal(field.path.name, "Prosa leaves out a value here; reword it")
            printed, after, *rest = rest
            parts += [*self._parts(field, value, printed), after]
        return tuple(parts)

    def _parts(self, field: Field, value: object, printed: str) -> Iterator[str | Value]:
        name = field.path.name
        if isinstance(value, datetime.date):
            styles = (style for style in (*DATE_STYLES, "time") if style in field.spec.options)
            yield Value(name, next(styles, "date"))
        elif not isinstance(value, str) and (number := _NUMBER.search(printed)):
            found = self._values.setdefault(field, _number(field, number))
            before = "" if found.currency else printed[: number.start()]
            yield from (before, found, printed[number.end() :])
        elif printed == value:
            yield Value(name)
        else:
            spec = "name" if self._kinds[name] == "noun" else "text"
            raise refusal(
                name,
                f"a client cannot change a value, as from “{value}” to “{printed}”; "
                f"if yours need no change, write {{{name}:{spec}}}",
            )


def _check(read: Notation) -> None:
    if read.choices:
        error = ProsaError("cannot export a choice, which takes Prosa's model; keep one wording")
        raise notation.placed(error, read.template, read.choices[0].start)
    for field in (*read.fields, *read.targets):
        name, spec = field.path.name, field.spec
        if field.part is not None:
            raise refusal(name, "a client cannot leave out an optional part; write two messages")
        if option := next((each for each in spec.options if each in _UNSAYABLE), None):
            raise refusal(name, f"no format has the spec {option}; leave it out, or use text")
        if "time" in spec.options and spec.holds == "date":
            raise refusal(name, "print it twice, once as a date and once as a time")
        if field.conversion or not (spec.python in ("", "s") or _WHOLE.fullmatch(spec.python)):
            raise refusal(name, "only Python has its format; use money, decimals=2, date or text")


def _kind(field: Field) -> str | None:
    stated = (kind for option, kind in _KINDS.items() if option in field.spec.options)
    return "count" if _WHOLE.fullmatch(field.spec.python) else next(stated, None)


def _probes(name: str, kind: str, realiser: Realiser) -> tuple[list[Selector], dict[Keys, Any]]:
    """Return a field's selectors, and a value for each combination of their keys."""
    if kind in ("label", "date"):
        return [], {(): _LABEL}
    if kind in _NUMBERS:
        values = list(_NUMBERS[kind].values())
        selectors = [Selector(name, "count", tuple(_NUMBERS[kind]))]
    elif kind == "day":
        values, selectors = _DAYS, [Selector(name, "article", ("sunday", "other"))]
    else:
        values = realiser.grammar.call("front/messages/probes", "probes", kind)
        selectors = [
            Selector(name, "gender", tuple(_GENDERS)),
            Selector(name, "number", ("plural", "other")),
        ]
        if kind in ("place", "adjective"):
            selectors = [Selector(name, "article", tuple(values))]
    keys = product(*(selector.keys for selector in selectors))
    return selectors, dict(zip(keys, values, strict=True))


def _is_number(printed: str, value: object) -> bool:
    number = _NUMBER.search(printed)
    return number is not None and float(number[0].replace(".", "").replace(",", ".")) == value


def _number(field: Field, number: re.Match[str]) -> Value:
    """Learn how a field writes its numbers from how it wrote 1234 or 1234.5."""
    options, places = field.spec.options, len(number["decimals"] or "")
    is_fixed = places > 1 or "decimals" in options or "money" in options
    sign = number.string[: number.start()] if "money" in options else ""
    whole = _WHOLE.fullmatch(field.spec.python)
    return Value(
        field.path.name,
        "number",
        grouped=bool(number["groups"]),
        least_digits=int(whole[1] or 1) if whole else 1,
        decimals=(places, places) if is_fixed else (0, _MOST_DECIMALS) if places else None,
        currency=sign and (options["money"].upper() or "BRL"),
        sign=sign,
    )
