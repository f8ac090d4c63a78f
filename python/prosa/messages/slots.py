"""The fields of a message, each with all that is needed to find and read its value."""

import re
import types
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from prosa.errors import ProsaError, suggestion
from prosa.grammar.constants import text_term
from prosa.messages.lexemes import Lexeme, lexemes
from prosa.messages.notation import MAX_FIELDS, Field, Notation, Path
from prosa.messages.specs import FEATURES, Spec

CURRENCY_SIGNS = ("$", "€", "£")
_MOST_MODIFIERS = 3
"""Words between a count and the field that it counts: *3 novos {x}*."""

# Their public attributes lead to a program's globals.
_INTERNALS = (types.GeneratorType, types.CoroutineType, types.AsyncGeneratorType)
_INTERNALS_TOO = (types.FrameType, types.TracebackType, types.CodeType, types.ModuleType)


class MissingValueError(ProsaError):
    """The values have nothing for a field."""


@dataclass(frozen=True, slots=True)
class Slot:
    """`raw` is for a field in a tag or an address, which prints as in `str.format`."""

    field: Field
    spec: Spec
    raw: bool
    options: str
    """The specs as Prolog reads them, without their brackets."""
    gender: Path | None
    inner: tuple[Path, ...]
    """The fields that its specs name, as in `{n:{width}}` and `{d:relative=hoje}`."""
    may_count: bool

    @property
    def is_pythons(self) -> bool:
        return bool(self.raw or self.spec.python or self.field.conversion in ("r", "a"))

    @property
    def paths(self) -> tuple[Path, ...]:
        return (self.field.path, *filter(None, [self.gender]), *self.inner)


def of_field(error: ProsaError, slot: Slot) -> ProsaError:
    """Return the error of a value with the name of its field."""
    name = slot.field.path.name
    return error.replace(message=f"field {{{name}}}: {error.message}", field=name)


def slots_of(notation: Notation, guess_gender: bool) -> list[Slot]:
    """Return a slot for each printed field, and for each that only a mark names."""
    in_text: set[Field] = set()
    countable: dict[Field, Field] = {}
    before: dict[Field, str] = {}
    for picks in notation.covering_picks():
        wording = lexemes(notation, picks)
        _survey(wording, in_text, countable)
        before.update(_words_before(wording))
    counting = set(countable.values())
    printed = {field.path.name for field in in_text}
    targets = notation.targets
    heads = {target.path.name for target in targets}
    unprinted = {(t.path.name, repr(t.spec)): t for t in targets if t.path.name not in printed}
    stated: dict[str, dict[str, str]] = {}
    for field in (*notation.fields, *targets):
        stated[field.path.name] = field.spec.options | stated.get(field.path.name, {})
    slots = []
    for at, field in enumerate((*notation.fields, *unprinted.values())):
        is_printed = at < len(notation.fields)
        shared = _shared(field.spec, stated[field.path.name])
        spec = _with_shared(field, shared, field in notation.agreeing)
        flags = {
            "countable": field in countable,
            "priced": before.get(field) in CURRENCY_SIGNS,
            f"after({text_term(before.get(field, ''))})": spec.holds == "relative",
            "unprinted": not is_printed,
            "no_guess": not guess_gender,
            "several": "plural" in shared,
        }
        options = ",".join([*spec.terms(), *filter(flags.get, flags)])
        raw = is_printed and field not in in_text and not field.spec.options
        gender = Path.read(spec.options["gender"]) if "gender" in spec.options else None
        named = [*re.findall(r"\{([^{}]*)\}", spec.python), spec.options.get("relative")]
        inner = tuple(Path.read(name) for name in named if name)
        leads = field.path.name in heads or field in counting
        may_count = spec.role == "count" or (spec.role is None and not spec.python and leads)
        slots.append(Slot(field, spec, raw, options, gender, inner, may_count))
    return slots


def _survey(wording: list[Lexeme], in_text: set[Field], countable: dict[Field, Field]) -> None:
    """`countable` gets each field that closely follows another, with that other."""
    since_field, last = _MOST_MODIFIERS + 1, None
    for lexeme in wording:
        if isinstance(field := lexeme.parts[0], Field) and lexeme.kind == "field":
            in_text.add(field)
            if last and since_field <= _MOST_MODIFIERS:
                countable[field] = last
            since_field, last = 0, field
        elif lexeme.kind == "word":
            since_field += 1
        elif lexeme.kind not in ("space", "markup"):
            since_field = _MOST_MODIFIERS + 1


def _words_before(wording: list[Lexeme]) -> Iterator[tuple[Field, str]]:
    seen = (lexeme for lexeme in wording if lexeme.kind not in ("space", "markup"))
    for word, lexeme in pairwise(seen):
        if isinstance(lexeme.parts[0], Field):
            yield lexeme.parts[0], word.text.lower()


def _shared(spec: Spec, stated: dict[str, str]) -> dict[str, str]:
    """What one place says of a value's gender, or that it is a name, holds at the others too."""
    if spec.holds != "any" or spec.role in ("label", "adjective"):
        return {}
    shared: dict[str, str] = {}
    for names in (FEATURES[:3], FEATURES[3:], () if spec.role else ("name", "noun")):
        found = [(name, stated[name]) for name in names if name in stated]
        shared.update(found[:1] if spec.options.keys().isdisjoint(names) else ())
    return shared


def _with_shared(field: Field, shared: dict[str, str], agrees: bool) -> Spec:
    """A number that is stated elsewhere inflects no noun here."""
    if agrees:
        return Spec.of(field.spec.options | {"adjective": ""})
    options = {name: each for name, each in shared.items() if name not in FEATURES[3:]}
    if field.spec.python or not options:
        return replace(field.spec, options=options | field.spec.options)
    return Spec.of(options | field.spec.options)


class Record(dict[Any, Any]):
    """Values that are put together by their paths, such as `pedido.itens`."""

    def put(self, path: Path, value: object) -> None:
        """A value that is there already stays."""
        record = self
        *way, last = (path.root, *(step for _, step in path.steps))
        for step in way:
            record = record.setdefault(step, Record())
            if not isinstance(record, Record):
                return
        record.setdefault(last, value)

    @property
    def positional(self) -> list[object]:
        count = max((key + 1 for key in self if isinstance(key, int)), default=0)
        return [self.get(at) for at in range(min(count, MAX_FIELDS))]

    @property
    def named(self) -> dict[str, Any]:
        return {key: value for key, value in self.items() if isinstance(key, str)}


def fetch(path: Path, args: Sequence[object], values: Mapping[str, object]) -> object:
    """Return the value at a path. Anything inside None is None."""
    value: Any
    try:
        value = args[path.root] if isinstance(path.root, int) else values[path.root]
    except LookupError:
        if isinstance(path.root, int):
            raise MissingValueError(
                f"it has no value; {len(args)} were passed by position"
            ) from None
        hint = suggestion(path.root, [key for key in values if isinstance(key, str)])
        raise MissingValueError(f"it has no value{hint or f'; pass {path.root}=...'}") from None
    for is_attribute, step in path.steps:
        if value is None:
            break
        if isinstance(value, _INTERNALS + _INTERNALS_TOO):
            raise ProsaError(f"a template cannot look inside a {type(value).__name__}")
        try:
            by_key = not is_attribute or isinstance(value, Mapping)
            value = value[step] if by_key else getattr(value, str(step))
        except (LookupError, AttributeError, TypeError):
            raise MissingValueError(f"its {type(value).__name__} has no {step!r}") from None
    return value
