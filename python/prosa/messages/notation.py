"""Reads a template: its text, fields, marks, choices and optional parts."""

import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, get_args

from prosa.errors import ProsaError, check_among
from prosa.messages.specs import Spec
from prosa.messages.tokens import WordClass

MAX_TEMPLATE_LENGTH = 200_000
MAX_FIELDS = 2000
MAX_ALTERNATIVES = 200
MAX_NESTING = 20

ALL_MARKED = "^[]()"
"""The mark that says that a template has no links but those that it marks."""

_SPECIAL = re.compile(r"\^\^\??\[|\^\??\[|\{\{|\}\}|[{}\[\]|]")
_FIELD = re.compile(r"\{(?:[^{}]|\{[^{}]*\})*\}")
_TARGET = re.compile(r"\(((?:[^()\n]|\([^()\n]*\))*)\)")
_LETTER = re.compile(r"[^\W\d_]")
_STEP = re.compile(r"\.([^.\[]+)|\[([^\]]+)\]")


@dataclass(frozen=True, slots=True)
class Path:
    """The way to a value: an argument, then attributes (`.itens`) and items (`[0]`)."""

    name: str
    root: str | int
    steps: tuple[tuple[bool, str | int], ...]

    @classmethod
    def read(cls, name: str) -> "Path":
        # The stop of an abbreviation, as in the column `Qtd. itens`, leads to no attribute.
        root = re.split(r"\.(?! |$)|\[", name, maxsplit=1)[0]
        rest, steps = name[len(root) :], []
        if not root or _STEP.sub("", rest):
            raise ProsaError(f"{name!r} is no field name; write one like itens or pedido.itens[0]")
        for attribute, item in _STEP.findall(rest):
            if attribute.startswith("_"):
                raise ProsaError(
                    f"a template cannot reach the attribute {attribute}, which starts with an "
                    "underscore; pass its value as a field of its own"
                )
            steps.append((True, attribute) if attribute else (False, _key(item)))
        return cls(name, _key(root), tuple(steps))


@dataclass(frozen=True, slots=True)
class Text:
    """Characters that stand for themselves, or an escape, which is longer than its text."""

    text: str
    start: int
    end: int


@dataclass(frozen=True, slots=True, eq=False)
class Field:
    """One place where a value is printed or, in a mark, agreed with."""

    path: Path
    spec: Spec
    start: int
    end: int
    conversion: str | None = None
    part: int | None = None
    """The number of the innermost optional part around it."""


@dataclass(frozen=True, slots=True, eq=False)
class Mark:
    """Words that agree with `targets`, taken together, or that never change if there are none.

    A target is a field, or a choice between nouns, by its `name`.
    """

    body: Sequence["Node"]
    targets: tuple[Field, ...]
    word_class: str | None
    start: int
    end: int
    gender_alone: bool = False

    @property
    def field(self) -> str:
        """The fields' names as a mark writes them: `a`, `a+b`, or nothing."""
        return "+".join(target.path.name for target in self.targets)


@dataclass(frozen=True, slots=True)
class Choice:
    """Its `name` is the text between its brackets."""

    number: int
    alternatives: Sequence[Sequence["Node"]]
    start: int
    end: int
    name: str


@dataclass(frozen=True, slots=True)
class OptionalPart:
    number: int
    body: Sequence["Node"]


Node: TypeAlias = Text | Field | Mark | Choice | OptionalPart


@dataclass(slots=True)
class Notation:
    """A template as it was read. Choices and optional parts are numbered from 0."""

    template: str
    nodes: Sequence[Node] = ()
    fields: list[Field] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    all_marked: bool = False
    agreeing: set[Field] = field(default_factory=set)
    """The fields whose values agree with another's, as in `^[{status}](item)`."""

    @property
    def targets(self) -> list[Field]:
        """The fields that marks name."""
        choices = {choice.name for choice in self.choices}
        return [t for mark in self.marks for t in mark.targets if t.path.name not in choices]

    def covering_picks(self) -> Iterator[tuple[int, ...]]:
        """Yield a pick for each choice, as often as it takes for every alternative to be seen."""
        seen: set[tuple[int, int]] = set()
        while True:
            picks = [0] * len(self.choices)
            _pick_unseen(self.nodes, picks, seen)
            yield tuple(picks)
            if not _has_unseen(self.nodes, seen):
                return


def read(template: str) -> Notation:
    """Raises ProsaError with the line and column of a fault."""
    if not isinstance(template, str):
        raise ProsaError(f"a template is text, not {type(template).__name__}")
    reader = _Reader(template)
    try:
        return reader.read()
    except ProsaError as error:
        raise placed(error, template, reader.fault_at) from None


def place(template: str, index: int) -> tuple[int, int]:
    """Return the line and the column of a character, both counted from 1."""
    return template.count("\n", 0, index) + 1, index - template.rfind("\n", 0, index)


def placed(error: ProsaError, template: str, index: int) -> ProsaError:
    line, column = place(template, index)
    return error.replace(line=line if "\n" in template else None, column=column)


class _Reader:
    def __init__(self, template: str) -> None:
        self.notation = Notation(template)
        self.template = template
        self.at = self.fault_at = 0
        self.parts = self.alternatives = 0
        self.next_number = 0
        self.numbering: set[str] = set()
        self.last_field = -1
        self.deepest = MAX_NESTING + (ALL_MARKED in template)

    def read(self) -> Notation:
        length = len(self.template) - self.template.count(ALL_MARKED) * len(ALL_MARKED)
        # Marks lengthen a template, and one that was accepted must stay so once it has them.
        if length > MAX_TEMPLATE_LENGTH * (1 if length == len(self.template) else 10):
            raise ProsaError(
                f"the template is past the limit of {MAX_TEMPLATE_LENGTH} characters; split it"
            )
        [self.notation.nodes] = self.sequences(0, None, bars=False)
        self.check_marks()
        return self.notation

    def check_marks(self) -> None:
        """A mark must have something to change: a word, or a value that can agree."""
        heads = {target.path.name for target in self.notation.targets}
        for mark in self.notation.marks:
            inside = list(_covered(mark.body)) if mark.targets else []
            fields = [each for each in inside if isinstance(each, Field)]
            agreeing = [
                each
                for each in fields
                if "adjective" in each.spec.options
                or not (each.spec.options or each.spec.python or each.conversion)
                if each.path.name not in (heads if inside[1:] else mark.field.split("+"))
            ]
            self.notation.agreeing.update(agreeing)
            worded = any(_LETTER.search(each.text) for each in inside if isinstance(each, Text))
            if mark.targets and not (agreeing or worded or (mark.body and not inside)):
                raise self.refuse(
                    mark.start,
                    f"nothing in this mark can agree with {mark.field}; put it around a word, or "
                    "around another field with no spec but adjective",
                )

    def refuse(self, index: int, message: str) -> ProsaError:
        self.fault_at = index
        return ProsaError(message).replace(kind="syntax")

    def sequences(self, depth: int, part: int | None, bars: bool) -> list[list[Node]]:
        """Read to the bracket that closes a mark, or to the end. Bars separate the sequences."""
        opening, brackets = self.at, 0
        found: list[list[Node]] = [[]]
        while True:
            match = _SPECIAL.search(self.template, self.at)
            start, end = match.span() if match else (len(self.template),) * 2
            if start > self.at:
                found[-1].append(Text(self.template[self.at : start], self.at, start))
            self.at, self.fault_at, sign = end, start, match and match[0]
            if not sign and depth:
                mark = self.template.rindex("^", 0, opening)
                raise self.refuse(mark, "this mark is never closed; add ], or write ^^[ for ^[")
            if not sign or (sign == "]" and depth and not brackets):
                return found
            if sign == "|" and bars and not brackets:
                found.append([])
            elif sign == "{":
                found[-1].append(self.field(start, part))
            elif sign == "}":
                raise self.refuse(start, "this } closes no field; write }} for the brace itself")
            elif sign in ("^[", "^?["):
                if depth >= self.deepest:
                    raise self.refuse(
                        start, f"past the limit of {MAX_NESTING} marks in one another"
                    )
                reader = self.mark if sign == "^[" else self.optional_part
                found[-1].append(reader(start, depth + 1, part))
            else:
                brackets += (sign[-1] == "[") - (sign == "]")
                found[-1].append(Text(sign[1:] or sign, start, end))

    def field(self, start: int, part: int | None) -> Field:
        match = _FIELD.match(self.template, start)
        if not match:
            raise self.refuse(start, "this { is never closed; add }, or write {{ for the brace")
        try:
            [(_, name, spec, conversion)] = string.Formatter().parse(match[0])
        except ValueError as error:
            raise self.refuse(start, f"{match[0]} is no field ({error})") from None
        if conversion:
            check_among("conversion", conversion, ("s", "r", "a"))
        if len(self.notation.fields) >= MAX_FIELDS:
            raise self.refuse(start, f"past the limit of {MAX_FIELDS} fields; split the template")
        self.at = match.end()
        path = self.path(name or "")
        spec = re.sub(r"\{([^{}]*)\}", lambda inner: f"{{{self.path(inner[1]).name}}}", spec or "")
        found = Field(path, _spec(spec), start, self.at, conversion, part)
        self.notation.fields.append(found)
        self.last_field = start
        return found

    def path(self, name: str) -> Path:
        if name[:1] in ("", ".", "["):
            name, self.next_number = f"{self.next_number}{name}", self.next_number + 1
            self.numbering.add("automatic")
        elif isinstance(Path.read(name).root, int):
            self.numbering.add("manual")
        if len(self.numbering) > 1:
            raise ProsaError("the fields mix {} with numbers such as {0}; number all or none")
        return Path.read(name)

    def optional_part(self, start: int, depth: int, _: int | None) -> OptionalPart:
        number, self.parts = self.parts, self.parts + 1
        [body] = self.sequences(depth, number, bars=False)
        if self.last_field < start:
            raise self.refuse(start, "this optional part has no field that could be empty; add one")
        return OptionalPart(number, body)

    def mark(self, start: int, depth: int, part: int | None) -> Node:
        alternatives = self.sequences(depth, part, bars=True)
        body: Sequence[Node] = alternatives[0]
        if len(alternatives) > 1:
            self.alternatives += len(alternatives)
            if self.alternatives > MAX_ALTERNATIVES:
                raise self.refuse(start, f"past the limit of {MAX_ALTERNATIVES} alternatives")
            number, name = len(self.notation.choices), self.template[start + 2 : self.at - 1]
            self.notation.choices.append(Choice(number, alternatives, start, self.at, name))
            body = self.notation.choices[-1:]
        match = _TARGET.match(self.template, self.at)
        if not match and len(alternatives) > 1:
            return body[0]
        if not match:
            raise self.refuse(
                start,
                "a mark names a field, as in ^[aprovado](cliente), or none, as in ^[preço](), "
                "or has choices, as in ^[subiu|cresceu]; write ^^[ for ^[ itself",
            )
        self.fault_at, self.at = match.span()
        written, _, word_class = match[1].strip().partition(" as ")
        written, gender_alone = written.removesuffix(" in gender"), written.endswith(" in gender")
        if word_class:
            check_among("word class", word_class, get_args(WordClass))
        targets = tuple(
            Field(Path.read(name.strip()), _spec(spec), *match.span(), None, part)
            for name, _, spec in (each.partition(":") for each in written.split("+") if written)
        )
        self.notation.all_marked |= not (body or targets)
        self.last_field = start if targets else self.last_field
        found = Mark(body, targets, word_class or None, start, self.at, gender_alone)
        self.notation.marks.append(found)
        return found


def _covered(nodes: Sequence[Node]) -> Iterator[Text | Field]:
    """What a mark with this body applies to, which leaves out the marks inside it."""
    for node in nodes:
        match node:
            case Text() | Field():
                yield node
            case OptionalPart():
                yield from _covered(node.body)
            case Choice():
                for alternative in node.alternatives:
                    yield from _covered(alternative)


def _spec(text: str) -> Spec:
    spec = Spec.read(text)
    if "gender" in spec.options:
        Path.read(spec.options["gender"])
    return spec


def _key(text: str) -> str | int:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else text


def choices_in(nodes: Sequence[Node]) -> Iterator[Choice]:
    """Yield the choices that are in no other."""
    for node in nodes:
        if isinstance(node, Choice):
            yield node
        elif isinstance(node, Mark | OptionalPart):
            yield from choices_in(node.body)


def _unseen(choice: Choice, seen: set[tuple[int, int]]) -> Iterator[int]:
    for pick, nodes in enumerate(choice.alternatives):
        if (choice.number, pick) not in seen or _has_unseen(nodes, seen):
            yield pick


def _has_unseen(nodes: Sequence[Node], seen: set[tuple[int, int]]) -> bool:
    return any(True for choice in choices_in(nodes) for _ in _unseen(choice, seen))


def _pick_unseen(nodes: Sequence[Node], picks: list[int], seen: set[tuple[int, int]]) -> None:
    for choice in choices_in(nodes):
        picks[choice.number] = pick = next(_unseen(choice, seen), 0)
        seen.add((choice.number, pick))
        _pick_unseen(choice.alternatives[pick], picks, seen)
