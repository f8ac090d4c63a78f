"""A phrase dictionary, as attribute selection sees it."""

import functools
import os
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from prosa.descriptions.facts import plain_grammar, read_facts
from prosa.descriptions.scene import Property, Scene
from prosa.errors import ProsaError, suggestion
from prosa.files import LEXICON, read_text
from prosa.grammar import quote
from prosa.tables import column_key

DOMAINS = ("furniture", "people", "geometric", "faces", "general")

_FOLDER = LEXICON / "domains"
_PARTS = ("grid", "space")
_MEANINGS_KEPT = 50_000
_OBJECTS_SAMPLED = 50


class Domain:
    """What a dictionary says of its attributes, which it knows by their `name`."""

    def __init__(self, path: Path) -> None:
        self._rows = _rows(path)
        selectors = self._all("selector")
        self.selector = Path(selectors[0]) if selectors else None
        self.id = selectors[1] if selectors else path.stem
        """Names the domain in a selector's file, which an extension shares with its base."""
        self.facts = f"[{','.join(self._all('fact'))}]"
        self.has_lemmas = any(kind == "values_are_lemmas" for kind, *_ in self._rows)
        self.heads = self._all("head") or ["type"]
        self.positions = self._all("position")
        self.preference = list(dict.fromkeys([*self.heads[:1], *self._all("preference")]))
        self.ignored = set(self._all("ignored"))
        self.relations = set(self._table("relation"))
        self.needs = self._table("needs")
        self.true_values = set(self._all("true"))
        self.truth_values = set(self._all("truth"))
        self.frequencies = {name: float(row[0]) for name, row in self._table("frequency").items()}
        self.values = {name: set(values) for name, values in self._table("phrase").items()}
        inverses = {name: row[0] for name, row in self._table("inverse").items()}
        self.inverses = {**{second: first for first, second in inverses.items()}, **inverses}
        aliases = self._table("alias")
        named = [*self.heads, *self.preference, *self.ignored, *self.relations, *self.values]
        self._names = {
            **{column_key(alias): name for name in aliases for alias in aliases[name]},
            **{column_key(name): name for name in [*self.positions, *aliases, *named]},
        }
        self._meanings: dict[Property, str] = {}

    @staticmethod
    def open(domain: str | os.PathLike[str]) -> "Domain":
        """Open a shipped domain by its name, or a user's dictionary by its path."""
        name = os.fspath(domain)
        if name.endswith(".pl") or os.sep in name or not isinstance(domain, str):
            return Domain(Path(name))
        return shipped(name)

    def name(self, attribute: str) -> str | None:
        """Return the dictionary's name for an attribute, whatever its case and accents."""
        return self._names.get(column_key(attribute))

    def meanings(self, properties: Iterable[Property]) -> dict[Property, str]:
        """Return for each property a text that its synonyms share, or "" if it has no phrase."""
        known = self._meanings
        found = {pair: known.get(pair) for pair in properties}
        new = [pair for pair, meaning in found.items() if meaning is None]
        if new:
            pairs = ",".join(f"({quote(name)})=({quote(value)})" for name, value in new)
            reply = plain_grammar().call(
                "front/descriptions", "meanings", f"{self.facts}-[{pairs}]"
            )
            found.update(zip(new, reply, strict=True))
        answers = {pair: meaning or "" for pair, meaning in found.items()}
        if len(known) > _MEANINGS_KEPT:
            known.clear()
        known.update(answers)
        return answers

    def _all(self, kind: str) -> list[str]:
        return [cell for first, *cells in self._rows if first == kind for cell in cells]

    def _table(self, kind: str) -> dict[str, list[str]]:
        table: dict[str, list[str]] = {}
        for first, *cells in self._rows:
            if first == kind:
                table.setdefault(cells[0], []).extend(cells[1:])
        return table


@functools.cache
def shipped(name: str) -> Domain:
    """Return one of `DOMAINS`."""
    if name not in DOMAINS:
        raise ProsaError(
            f"unknown domain {name!r}{suggestion(name, DOMAINS)} "
            f"(shipped: {', '.join(DOMAINS)}; a dictionary of your own is a .pl file)"
        )
    return Domain(_FOLDER / f"{name}.pl")


def domain_of(scene: Scene) -> Domain:
    """Return the domain that a scene names, or whose dictionary has most of its properties."""
    if scene.domain is not None:
        return shipped(scene.domain)
    sample = islice(scene.objects.values(), _OBJECTS_SAMPLED)
    properties = {(name, values[0].lower()) for item in sample for name, values in item.items()}

    def listed(domain: Domain) -> int:
        names = ((domain.name(attribute) or "", value) for attribute, value in properties)
        return sum(value in domain.values.get(name, ()) for name, value in names)

    general = shipped("general")
    plain = sum(general.name(attribute) not in general.relations for attribute, _ in properties)
    best = max((shipped(name) for name in DOMAINS if name != "general"), key=listed)
    return best if 2 * listed(best) > plain else general


def _rows(path: Path) -> list[list[str]]:
    """The dictionary's own facts come before those that it extends, and so win."""
    rows = read_facts("read_dictionary", read_text(path), str(path))
    for row in rows:
        if row[0] == "selector":
            row[1:] = [str(path.absolute().parent / row[1]), path.stem]
    for name in [cells[0] for kind, *cells in rows if kind == "extends"]:
        if name not in DOMAINS + _PARTS:
            allowed = ", ".join(DOMAINS + _PARTS)
            raise ProsaError(f"cannot extend {name!r}; choose one of {allowed}", str(path))
        rows += _rows(_FOLDER / ("parts" if name in _PARTS else "") / f"{name}.pl")
    return rows
