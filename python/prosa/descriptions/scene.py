"""A scene: objects with their attributes, and perhaps which of them to describe."""

import datetime
import os
import re
import reprlib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import lru_cache
from itertools import chain
from typing import Any

from prosa.attributes.choice import Property as Property
from prosa.descriptions.facts import UNKNOWN
from prosa.descriptions.reading import scene_data
from prosa.errors import ProsaError, suggestion
from prosa.tables import frames

"""An attribute and its value. The value of a relation is the id of its landmark."""

Attributes = Mapping[str, tuple[str, ...]]

LONGEST_VALUE = 200

_SCENE_KEYS = ("objects", "target", "domain", "location", "id", "speaker", "said", "wording")
_TARGET_MARKS = ("target", "alvo")
_UNMARKED = ("false", "0", "no", "n", "não", "nao", "falso", UNKNOWN)
_NO_VALUE = re.compile(r"n/[ad]|nan|null|[-–—?]+|#n/[ad]|#[\w/]+[!?]", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


@dataclass(frozen=True)
class Scene:
    """Objects by id, each with the values of its attributes. Build one with `from_dict` or `read`.

    `location` says that the speaker is invited to use positions (TUNA's +LOC). `speaker`, `said`
    and `wording` record how a person described the target, for learning and evaluation.
    """

    objects: Mapping[str, Attributes] = field(repr=False)
    target: str | tuple[str, ...] | None = None
    domain: str | None = None
    location: bool = False
    id: str | None = None
    speaker: str | None = None
    said: frozenset[Property] | None = None
    wording: str | None = None
    file: str | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any] | Sequence[Any]) -> "Scene":
        """Build a scene from `{"objects": ..., "target": ...}`, or from the objects alone.

        The objects are a list of dicts, each with an optional `id`, or a dict from id to dict.
        """
        if not isinstance(data, Mapping) or "objects" not in data:
            data = {"objects": data}
        for key in data:
            if key not in _SCENE_KEYS:
                hint = suggestion(str(key), _SCENE_KEYS) or f" (allowed: {', '.join(_SCENE_KEYS)})"
                raise ProsaError(f"a scene has no key {reprlib.repr(key)}{hint}")
        objects, marked = _objects(data["objects"])
        if not isinstance(data.get("location", False), bool):
            raise ProsaError("location must be true or false")
        target = _target(data.get("target")) or marked
        return cls(
            objects,
            target,
            domain=_optional(data, "domain"),
            location=data.get("location", False),
            id=_optional(data, "id"),
            speaker=_optional(data, "speaker"),
            said=_said(data.get("said"), objects.get(target) if isinstance(target, str) else None),
            wording=_optional(data, "wording"),
        )

    @staticmethod
    def read(path: str | os.PathLike[str]) -> list["Scene"]:
        """Read the scenes of a JSON, CSV, Prolog or XML file, or of a corpus's folder."""
        found = []
        for scene in scenes(path):
            if isinstance(scene, ProsaError):
                raise scene
            found.append(scene)
        return found

    def target_ids(self, target: object = None) -> tuple[str, ...]:
        """Return the ids of `target`, which is one or a list, or of the scene's own."""
        names = self.target if target is None else _target(target)
        if names is None:
            example = next(iter(self.objects), "")
            remedy = f"give an object's id as the target, such as {example}"
            raise ProsaError(f"the scene has no target; {remedy}")
        found = (names,) if isinstance(names, str) else names
        for name in found:
            if name not in self.objects:
                ids = list(self.objects)
                hint = suggestion(name, ids[:1000]) or f" (its objects: {listing(ids)})"
                raise ProsaError(f"the scene has no object {name!r}{hint}")
        return found

    def target_id(self, target: object = None) -> str:
        """Return the id of `target`, or of the scene's own target, where there must be just one."""
        first, *others = self.target_ids(target)
        if others:
            raise ProsaError(f"this needs one target, not {listing([first, *others])}")
        return first


def scenes(path: str | os.PathLike[str]) -> Iterator[Scene | ProsaError]:
    """Yield each scene at a path, or the fault that stands in its place."""
    for found in scene_data(path):
        if isinstance(found, ProsaError):
            yield found
            continue
        try:
            yield replace(
                Scene.from_dict(found.data), file=found.file, line=found.line, **found.spoken
            )
        except ProsaError as error:
            yield ProsaError(error.message, found.file, found.line)


def listing(names: Sequence[str], most: int = 10) -> str:
    """Return some names for a message, and a count of the rest."""
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest


def _objects(data: object) -> tuple[dict[str, Attributes], str | tuple[str, ...] | None]:
    """Return the objects by id, and those that are marked as the target."""
    objects: dict[str, Attributes] = {}
    marked = []
    for place, record in _records(data):
        attributes = _attributes(record, place)
        name = (attributes.pop("id", None) or (place,))[0]
        if name in objects:
            raise ProsaError(f"two objects have the id {name!r}; give each its own")
        if attributes.pop("target", _UNMARKED)[0].lower() not in _UNMARKED:
            marked.append(name)
        objects[name] = attributes
    if not objects:
        raise ProsaError("the scene has no objects")
    return objects, _target(marked or None)


def _target(value: object) -> str | tuple[str, ...] | None:
    """One id, or several. Those of a set are sorted, so that the text is the same in every run."""
    if not isinstance(value, list | tuple | set | frozenset):
        return None if value is None else _text(value, "the target")
    names = list(dict.fromkeys(_text(each, "a target") for each in value))
    if not names:
        raise ProsaError("the list of targets is empty")
    if len(names) == 1:
        return names[0]
    return tuple(names if isinstance(value, Sequence) else sorted(names))


def _records(data: object) -> Iterator[tuple[str, Mapping[Any, Any]]]:
    pairs: Iterable[tuple[object, object]]
    if isinstance(data, Mapping):
        pairs = data.items()
    elif isinstance(data, list | tuple):
        pairs = enumerate(data, 1)
    elif frames.is_frame(data):
        pairs = ((row.number, row.cells) for row in frames.read(data, ()).rows)
    else:
        raise ProsaError(f"expected a list of objects, but found {reprlib.repr(data)}")
    for key, record in pairs:
        place = _text(key, "an id")
        if not isinstance(record, Mapping):
            raise ProsaError(
                f"object {place} is {reprlib.repr(record)}; "
                'write a scene as {"objects": [{"id": "a", "tipo": "mesa"}], "target": "a"}'
            )
        nested = record.get("attributes")
        yield place, {**record, "attributes": None, **nested} if type(nested) is dict else record


def _attributes(record: Mapping[Any, Any], place: str) -> dict[str, tuple[str, ...]]:
    attributes = {}
    for key, value in record.items():
        if type(value) is str and len(value) <= LONGEST_VALUE:
            values = _one_value(value)
        elif type(value) is int and value.bit_length() <= LONGEST_VALUE:
            values = (str(value),)
        else:
            members = value if isinstance(value, list | tuple) else [value]
            what = f"the {key} of object {place}"
            texts = (_text(member, what) for member in members if member is not None)
            values = tuple(dict.fromkeys(chain.from_iterable(map(_one_value, texts))))
        if values:
            attributes[_name(key)] = values
    return attributes


@lru_cache(maxsize=1024)
def _name(key: object) -> str:
    name = _text(key, "an attribute's name")
    if name.lower() in _TARGET_MARKS:
        return "target"
    return "id" if name.lower() == "id" else name


@lru_cache(maxsize=4096)
def _one_value(value: str) -> tuple[str, ...]:
    """Large scenes repeat a few values many times."""
    text = _text(value, "a value")
    return (UNKNOWN if _NO_VALUE.fullmatch(text) else text,) if text else ()


def _text(value: object, what: str) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str | int | float | Decimal | datetime.date | datetime.time):
        raise ProsaError(f"{what} is {reprlib.repr(value)}; write text, a number, true or false")
    if isinstance(value, int) and value.bit_length() > LONGEST_VALUE:
        raise ProsaError(f"{what} is too large a number")
    text = " ".join(unicodedata.normalize("NFC", str(value)).split())
    if _CONTROL.search(text):
        raise ProsaError(f"{what} has a control character, in {reprlib.repr(text)}; remove it")
    if len(text) > LONGEST_VALUE:
        raise ProsaError(f"{what} is longer than {LONGEST_VALUE} characters; shorten it")
    return text if isinstance(value, str) else text.removesuffix(".0")


def _optional(data: Mapping[str, Any], key: str) -> str | None:
    return None if data.get(key) is None else _text(data[key], f"the {key}")


def _said(names: object, target: Attributes | None) -> frozenset[Property] | None:
    if names is None:
        return None
    if target is None or not isinstance(names, list | tuple):
        raise ProsaError('"said" needs a target, and lists the attributes that a person used of it')
    said = [_text(name, "an attribute in said") for name in names]
    for name in said:
        if name not in target:
            raise ProsaError(f'"said" has {name}, which the target lacks{suggestion(name, target)}')
    return frozenset((name, target[name][0]) for name in said)
