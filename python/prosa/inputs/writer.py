"""JSON values and typed objects as clause text, by the vocabulary.

This only translates. The grammar checks the result, and words the refusal of what fits no entry.
"""

import datetime
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, cast

from prosa.errors import ProsaError
from prosa.grammar import Grammar, constants
from prosa.grammar.constants import text_term
from prosa.inputs import shapes
from prosa.inputs.objects import Described, NounPhrase, VerbGroup
from prosa.inputs.records import Item, Record
from prosa.inputs.vocabulary import Entry, member_type, vocabulary

# Well above the grammar's own limit. This one stops lists that double at each level.
_MAX_VALUES = 50_000
_NOTHING = "ordered([])"


def write_statement(spec: object) -> tuple[str, list[str]]:
    """The `sentence` or `paragraph` clause for a spec, and the definitions of its ids."""
    writer = _Writer(())
    try:
        clause = writer.statement(spec)
        if writer.repeated:
            writer = _Writer(writer.repeated)
            clause = writer.statement(spec)
    except ProsaError as error:
        place = f"in {'.'.join(writer.path)}: " if writer.path and error.kind != "limit" else ""
        raise error.replace(message=place + error.message, keys=writer.path) from None
    except RecursionError:
        raise ProsaError("past the limit of nesting; does a phrase contain itself?") from None
    return clause, list(writer.definitions.values())


class _Writer:
    """Writes one statement. The objects in `shared`, by identity, are each given an id."""

    def __init__(self, shared: Collection[int]) -> None:
        self.vocabulary = vocabulary()
        self.shared = shared
        self.phrases: dict[int, str] = {}
        self.repeated: set[int] = set()
        self.definitions: dict[str, str] = {}
        self.references: list[str] = []
        self.path: list[str] = []
        self.size = 0

    def statement(self, spec: object) -> str:
        fields = shapes.fields(spec) or {}
        if "paragraph" in fields:
            options = {key: value for key, value in fields.items() if key != "paragraph"}
            sentences = self.members("sentence", fields["paragraph"])
            clause = f"paragraph({sentences},[{self.items('paragraph_options', options)}])."
        elif fields and fields.keys() <= self.vocabulary.items["sentence"].keys():
            clause = f"sentence([{self.items('sentence', fields)}])."
        else:
            sentence = fields["sentence"] if fields.keys() == {"sentence"} else spec
            clause = f"sentence({self.value('sentence', sentence)})."
        for name in self.references:
            if name not in self.definitions:
                raise shapes.unknown_id(name)
        return clause

    def value(self, type_: str, value: object) -> str:
        """What stands as an argument of the given type."""
        self.grow()
        if isinstance(value, str) and type_ in self.vocabulary.atomic:
            return text_term(value)
        if member := member_type(type_):
            return self.members(member, value)
        fields = shapes.fields(value)
        if fields is None:
            return self.constant(type_, value)
        if shapes.is_placeholder(fields):
            return self.placeholder(fields, partial(self.value, type_))
        if type_ in self.vocabulary.atomic:
            raise _misfit(type_, value)
        return self.structure(type_, value, fields)

    def constant(self, type_: str, value: Any) -> str:
        if type_ in self.vocabulary.atomic:
            if term := shapes.scalar(type_, value):
                return term
            raise _misfit(type_, value)
        if isinstance(value, datetime.date | datetime.time):
            return self.value(
                type_, {"time" if isinstance(value, datetime.time) else "date": value}
            )
        if type_ == "value" and constants.is_number(value):
            return constants.number_term(value)
        if isinstance(value, str) and type_ != "sentence":
            if value != "self":
                self.references.append(value)
            return text_term(value)
        if isinstance(getattr(value, "clause", None), str):
            return self.phrase(value)
        raise _misfit(type_, value)

    def structure(self, type_: str, value: object, fields: Mapping[str, Any]) -> str:
        vocabulary = self.vocabulary
        if len(fields) == 1:
            [(name, inner)] = fields.items()
            form = vocabulary.forms.get(type_, {}).get(name)
            if form and (member_type(form.single) or not shapes.is_list(inner)):
                return self.item(name, form, inner)
        if type_ in vocabulary.otherwise:
            return self.structure(vocabulary.otherwise[type_], value, fields)
        if "id" in fields and type_ in vocabulary.definitions:
            body = {key: inner for key, inner in fields.items() if key != "id"}
            return self.define(fields["id"], type_, self.structure(type_, body, body))
        if type_ not in vocabulary.items:
            raise _misfit(type_, value)
        if isinstance(value, NounPhrase) and type_ == "noun_phrase":
            return self.phrase(value)
        return f"[{self.items(type_, fields)}]"

    def members(self, type_: str, values: Any) -> str:
        members = values if shapes.is_list(values) else [values]
        return f"[{','.join([self.value(type_, member) for member in members])}]"

    def items(self, type_: str, fields: Mapping[str, Any]) -> str:
        words, phrases = self.vocabulary.shortcuts[type_]
        written = []
        self.grow()
        for name, value in fields.items():
            is_word = type(value) is str and name in words
            if is_word and value.isascii() and value.isalpha():  # Nothing in it can be at fault.
                written.append(f"{name}('{value}')")
                continue
            self.path.append(name)
            if is_word:
                written.append(f"{name}({text_term(value)})")
            elif name in phrases and (text := self.plain_phrase(phrases[name], value)):
                written.append(f"{name}({text})")
            elif name == "ordered":
                written.append(self.ordered(type_, value or ()))
            elif name == "one_of":
                written.append(self.placeholder({name: value}, partial(self.piece, type_)))
            elif name in self.vocabulary.items[type_]:
                written += self.repeats(name, self.vocabulary.items[type_][name], value)
            else:
                self.path.pop()
                raise _misfit(f"key({type_},{text_term(str(name)[:60])})", value)
            self.path.pop()
        return ",".join(written)

    def plain_phrase(self, type_: str, value: Any) -> str | None:
        """A shortcut for the commonest value, a phrase with nothing but items."""
        if type(value) is dict:
            if value.keys() <= self.vocabulary.items[type_].keys():
                return f"[{self.items(type_, value)}]"
        elif type(value) is NounPhrase and type_ == "noun_phrase":
            return self.phrase(value)
        elif type(value) is VerbGroup:
            return f"[{self.items(type_, value.__dict__)}]"
        return None

    def repeats(self, name: str, entry: Entry, value: object) -> list[str]:
        if not shapes.is_list(value) or member_type(entry.single):
            return [] if value is None else [self.item(name, entry, value)]
        if len(value) > 1 and entry.signatures and not entry.repeats:
            raise shapes.wrong_arguments(entry, value)
        return [self.item(name, entry, each) for each in value if each is not None]

    def ordered(self, type_: str, pieces: Any) -> str:
        """The items of some partial phrases, in the order of the pieces."""
        if (fields := shapes.fields(pieces)) is not None:
            if shapes.is_placeholder(fields):
                return self.placeholder(fields, partial(self.ordered, type_))
            items = self.items(type_, fields)
            single = len(fields) == 1 and items and not shapes.is_list(*fields.values())
            return items if single else f"ordered([{items}])"
        if not shapes.is_list(pieces):
            raise _misfit(type_, pieces)
        self.grow()
        written = [self.ordered(type_, piece) for piece in pieces if piece is not None]
        return f"ordered([{','.join(written)}])"

    def piece(self, type_: str, value: object) -> str:
        """Some of a phrase's items, as a list."""
        if (fields := shapes.fields(value)) is None:
            raise _misfit(type_, value)
        return f"[{self.items(type_, fields)}]"

    def item(self, name: str, entry: Entry, value: object) -> str:
        """One item or form: `name`, `name(Argument)` or `name(Argument, ...)`."""
        if isinstance(value, Item) and value.key == name:
            value = value._arguments()
        if value is None:
            return _NOTHING
        if entry.flag and isinstance(value, bool):
            return name if value else _NOTHING
        fields = shapes.fields(value) if entry.signatures or not isinstance(value, Item) else None
        if fields and "var" not in fields and shapes.is_placeholder(fields):
            if not member_type(entry.single):
                return self.placeholder(fields, partial(self.item, name, entry))
        elif fields and not isinstance(value, Record) and shapes.names_arguments(entry, fields):
            return f"{name}({self.arguments(entry, fields)})"
        if entry.single is None:
            raise shapes.wrong_arguments(entry, value)
        return f"{name}({self.value(entry.single, value)})"

    def arguments(self, entry: Entry, fields: Mapping[str, Any]) -> str:
        arguments, options = shapes.signature(entry, fields)
        written = [self.value(type_, fields[key]) for key, type_ in arguments.items()]
        if options:
            rest = {key: value for key, value in fields.items() if key not in arguments}
            written.append(f"[{self.items(options, rest)}]")
        return ",".join(written)

    def placeholder(self, fields: Mapping[str, Any], write: Callable[[object], str]) -> str:
        """A variable, `optional`, `if`, `one_of` or `each`, around its values as written."""
        self.grow()
        match shapes.placeholder_key(fields):
            case "var":
                return shapes.variable(fields)
            case "optional":
                return f"optional({write(fields['optional'])})"
            case "one_of":
                return f"one_of([{','.join(map(write, shapes.options(fields['one_of'])))}])"
            case "each":
                return f"each({shapes.variable(fields['each'])},{write(fields['member'])})"
        otherwise = "" if fields.get("else") is None else f",{write(fields['else'])}"
        return f"if({shapes.test(fields['if'])},{write(fields['then'])}{otherwise})"

    def phrase(self, phrase: NounPhrase | Described) -> str:
        """One Python object is one thing, as one id is in clauses."""
        identity = id(phrase)
        if identity in self.phrases:
            self.repeated.add(identity)
            return self.phrases[identity]
        if isinstance(phrase, NounPhrase):
            text = f"[{self.items('noun_phrase', phrase.__dict__)}]"
        else:
            text = phrase.clause
        if identity in self.shared:
            text = self.define(f"phrase {len(self.definitions) + 1}", "noun_phrase", text)
        self.phrases[identity] = text if self.shared else "[]"
        return text

    def define(self, name: object, type_: str, body: str) -> str:
        if not isinstance(name, str):
            raise ProsaError(f"an id is text, not {constants.shown(name)}")
        atom = text_term(name)
        definition = f"{self.vocabulary.definitions[type_]}({atom},{body})."
        if self.definitions.setdefault(name, definition) != definition:
            raise ProsaError(f"two different phrases have the id {name!r}")
        return atom

    def grow(self) -> None:
        self.size += 1
        if self.size > _MAX_VALUES:
            message = "past the limit of items and words in one sentence or paragraph"
            raise ProsaError(message).replace(kind="limit")


def _misfit(expected: str, value: object) -> ProsaError:
    found = text_term(constants.shown(value))
    error = cast(ProsaError, Grammar().call("input/complaints", "misfit", f"{expected}-{found}")[0])
    return error.replace(values=[value if isinstance(value, str) else constants.shown(value)])
