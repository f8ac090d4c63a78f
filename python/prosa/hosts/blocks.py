"""What `{% prosa %}` means, in Jinja and in Django alike."""

import functools
import re
from collections.abc import Callable, Container, Iterator, Sequence
from itertools import chain, islice, product
from typing import Any, NamedTuple

from prosa.errors import ProsaError
from prosa.hosts import filling
from prosa.hosts.drafts import Draft, Piece, Text, Value
from prosa.hosts.filling import Escape, Messages, filled, log
from prosa.messages import codes, compose, notation, specs

MAX_WORDINGS = 64
"""Past so many combinations of its conditions, a block is checked one branch at a time."""

_NAMING = ("gender", "relative")
"""The specs whose argument is the name of another value."""

ARGUMENTS = {"unit": "kg", "decimals": "2", "money": "BRL", "duration": "days"}
"""The other specs that take an argument, each with a sample for when it is not known yet."""

PRINTING_SPECS = {*specs.PRINTING} - {"abs", "nenhum", "title"}
"""These are also filters outside a message."""

YIELDING_SPECS = frozenset(
    "adjective amount cep cnpj count cpf duration firm person phone relative singular title "
    "when".split()
)
"""An engine or an application may have a filter of such a name, which keeps its meaning."""

_CONVERTING_SPECS = {*specs.PRINTING} - {*codes.CODES, "title"}

# A field is one value that the template's engine has looked up, so its name must not be a path.
_DOT = "\N{ONE DOT LEADER}"
_PATH = re.compile(r"\w+(\.\w+)*")


class Filter(NamedTuple):
    """A spec. `argument` is the engine's expression, and `constant` its value if it is known."""

    name: str
    argument: Any = None
    constant: object = None


class Expression(NamedTuple):
    """`{{ ... }}`: the engine's expression, and the specs that follow it."""

    name: str
    value: Any
    specs: Sequence[Filter]
    at: int = 0
    end: int = 0
    """Where one more filter could be written, if it would apply to the whole expression."""
    filters: Sequence[str] = ()
    """The names of the engine's own filters in it."""


class Condition(NamedTuple):
    """Each branch is the engine's test and a body. The last has None for a test."""

    branches: Sequence[tuple[Any, Sequence["Part"]]]


Part = Text | Expression | Condition


class Block(NamedTuple):
    """`end` is the index of `{% endprosa %}` in the source."""

    parts: Sequence[Part]
    end: int


class Names:
    """Names the fields of a block: `pedido.total` as it is, and `itens|length` as itens_length."""

    def __init__(self) -> None:
        self._expressions: dict[str, str] = {}

    def __call__(self, source: str, identity: str) -> str:
        """Expressions share a name only if they have the same `identity`."""
        name = source if _PATH.fullmatch(source) else "_".join(re.findall(r"\w+", source))
        if not name[:1].isidentifier():
            name = f"_{name}"
        while self._expressions.setdefault(name, identity) != identity:
            name += "_"
        return name


def is_spec(name: str, has_argument: bool, filters: Container[str]) -> bool:
    """False of `date:"d/m"`, which is one of the engine's own `filters`."""
    if name in YIELDING_SPECS and name in filters:
        return False
    return name in ((*_NAMING, *ARGUMENTS) if has_argument else specs.NAMES)


def misplaced(tag: str, end: str) -> str:
    """Return what is wrong with a tag inside a block, where `end` is awaited."""
    if tag.startswith("end") or tag in ("elif", "else", "prosa", ""):
        return f"{{% {end} %}} is missing before {{% {tag} %}}"
    remedy = ", or give the message the list as a value" * (tag == "for")
    return f"a message cannot have {{% {tag} %}} inside; put it around the message{remedy}"


def unclosed(end: str) -> str:
    return f"this message lacks its {{% {end} %}}"


def flat(name: str) -> str:
    return name.replace(".", _DOT)


def dotted(text: str) -> str:
    """Return some text about a block's fields, with their names as the writer knows them."""
    return text.replace(_DOT, ".")


def expressions(parts: Sequence[Part]) -> Iterator[Expression]:
    for part in parts:
        if isinstance(part, Condition):
            yield from (each for _, body in part.branches for each in expressions(body))
        elif isinstance(part, Expression):
            yield part


def wordings(parts: Sequence[Part]) -> tuple[list[Draft], bool]:
    """Return the messages that a block's conditions can give, and whether those are all."""
    found = list(islice(_ways(parts, product), MAX_WORDINGS + 1))
    complete = len(found) <= MAX_WORDINGS
    return [Draft(way) for way in (found if complete else _ways(parts, _in_step))], complete


def _ways(parts: Sequence[Part], combine: Callable[..., Any]) -> Iterator[list[Piece]]:
    options: list[list[list[Piece]]] = []
    for part in parts:
        if isinstance(part, Condition):
            ways = (islice(_ways(body, combine), MAX_WORDINGS + 1) for _, body in part.branches)
            options.append(list(chain.from_iterable(ways)))
        elif isinstance(part, Expression):
            given = [(each.name, *_sample(each)) for each in part.specs]
            name = flat(part.name)
            options.append([[Value(name, _written(name, given, {}), part.at, part.end)]])
        else:
            options.append([[part]])
    return (list(chain.from_iterable(way)) for way in combine(*options))


def _in_step(*options: list[Any]) -> Iterator[list[Any]]:
    for turn in range(max(map(len, options), default=1)):
        yield [each[turn % len(each)] for each in options]


def _sample(spec: Filter) -> tuple[object, ...]:
    if spec.argument is None:
        return ()
    return (ARGUMENTS.get(spec.name) if spec.constant is None else spec.constant,)


Specs = Sequence[Sequence[Any]]
"""The name of each spec, followed by its argument if it has one."""


def _written(name: str, given: Specs, values: dict[str, object]) -> str:
    """An argument joins `values` if its spec names a value. Any other joins the template."""
    written = []
    for spec in given:
        if len(spec) == 1:
            written.append(spec[0])
        elif spec[0] in _NAMING:
            values[other := f"{name}{_DOT}{spec[0]}"] = spec[1]
            written.append(f"{spec[0]}={other}")
        else:
            written.append(f"{spec[0]}=" + re.sub(r"[{},]", " ", str(spec[1])))
    return ",".join(written)


def prepared(template: str) -> tuple[str, tuple[str, ...]]:
    """Return a draft's template as a message takes it, and the fields that its marks name.

    Raises ProsaError with the place of a fault. No character moves.
    """
    names: list[str] = []
    for target in notation.read(template).targets:
        named = [target.path.name, *filter(None, [target.spec.options.get("gender")])]
        if not all(_PATH.fullmatch(dotted(name)) for name in named):
            fault = ProsaError("a mark names a variable with dots alone, as in itens.0.nome")
            raise notation.placed(fault, template, target.start)
        names += map(flat, named)
        written = flat(template[target.start : target.end])
        template = template[: target.start] + written + template[target.end :]
    return template, tuple(names)


def index_of(error: ProsaError, template: str) -> int:
    """Return the index of the character at which a template is at fault."""
    above = template.split("\n")[: (error.line or 1) - 1]
    return sum(len(line) + 1 for line in above) + (error.column or 1) - 1


def marked_names(parts: Sequence[Part]) -> set[str]:
    """Return the variables that a block's marks name. Raises ProsaError if it is no message."""
    try:
        names = [name for draft in wordings(parts)[0] for name in prepared(draft.template)[1]]
    except ProsaError as error:
        raise ProsaError(dotted(error.message)) from None
    return {name.partition(_DOT)[0] for name in names}


@functools.lru_cache(4096)
def _template(wording: tuple[str | tuple[str, str], ...]) -> tuple[str, tuple[str, ...]]:
    return prepared(compose(wording))


class Rendering:
    """A block whose conditions are decided.

    A piece is text, a list of pieces, or a field: its name, its value and each spec. `convert` is
    applied to a value that is not plain, and `look_up` gives one that only a mark names.
    """

    def __init__(
        self,
        pieces: list[Any],
        convert: Callable[[object], object],
        look_up: Callable[[str], object],
        place: tuple[str | None, int],
        strict: bool,
    ) -> None:
        self._place, self._strict = place, strict
        self.values: dict[str, object] = {}
        values, wording = self.values, self._wording(pieces)
        try:
            self._template, marked = _template(tuple(wording))
        except ProsaError as error:
            raise self._placed(error) from None
        for name in marked:
            if name not in values:
                values[name] = look_up(dotted(name))
        for name, value in values.items():
            if type(value) not in filling.PLAIN:
                values[name] = convert(value)

    def _wording(self, pieces: list[Any]) -> list[str | tuple[str, str]]:
        values, wording = self.values, []
        for piece in pieces:
            if type(piece) is tuple:
                name, value, given = piece[0].replace(".", _DOT), piece[1], piece[2:]
                if isinstance(value, Cell):  # It may be printed both as typed and by a spec.
                    value = value.under(given)
                    name += "_" * (values.get(name, value) != value)
                values[name] = value
                piece = name, _written(name, given, values) if given else ""
            elif type(piece) is list:
                wording += self._wording(piece)
                continue
            wording.append(piece)
        return wording

    def text(self, messages: Messages, escape: Escape | None) -> str:
        try:
            return filled(messages.compiled(self._template, escape), self.values, self._refuse)
        except ProsaError as error:
            raise self._placed(error) from None

    def _refuse(self, error: ProsaError, value: object) -> None:
        if self._strict:
            raise error
        log.warning("%s", self._placed(filling.discreet(error, value)))

    def _placed(self, error: ProsaError) -> ProsaError:
        file, line = self._place
        return error.replace(message=dotted(error.message), file=file, line=line, column=None)


class Printed(str):
    """What a spec prints outside a message. Another spec may follow it: `money|words`."""

    value: object
    specs: Specs

    @classmethod
    def of(cls, value: object, given: Specs, messages: Messages, strict: bool) -> "Printed":
        if isinstance(value, Printed):
            given, value = [*value.specs, *given], value.value
        text = ""
        if value is not None and value != "":
            values = {"value": value.under(given) if isinstance(value, Cell) else value}
            # At the start of a sentence, the value would gain a capital.
            template = f"x {{value:{_written('value', given, values)}}}{notation.ALL_MARKED}"
            try:
                text = messages.compiled(template).format_map(values).removeprefix("x ")
            except ProsaError as error:
                fault = ProsaError(error.message.removeprefix("field {value}: "))
                if strict:
                    raise fault from None
                log.warning("filter %s: %s", given[-1][0], filling.discreet(fault, value))
                text = filling.printed(value)
        printed = cls(text)
        printed.value, printed.specs = value, given
        return printed


class Cell:
    """A number or a date from a table, which prints as it was written unless a spec says how."""

    written: str
    exact: object

    def __str__(self) -> str:
        return self.written

    def under(self, given: Specs) -> object:
        """Return the value for a field with these specs."""
        return self.exact if any(name in _CONVERTING_SPECS for name, *_ in given) else self.written
