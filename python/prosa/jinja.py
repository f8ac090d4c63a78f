"""The Jinja extension: `{% prosa %}Seu {{ produto }} foi enviado.{% endprosa %}`."""

import inspect
from collections.abc import AsyncIterable, Callable, Iterator, Sequence
from itertools import chain
from typing import Any

from jinja2 import Environment, StrictUndefined, Undefined, nodes, pass_context, pass_environment
from jinja2.exceptions import TemplateSyntaxError
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.parser import Parser
from jinja2.runtime import Context
from markupsafe import Markup, escape

from prosa.errors import ProsaError
from prosa.hosts import blocks, filling
from prosa.hosts.blocks import Block, Condition, Expression, Filter, Part, Printed, Rendering
from prosa.hosts.drafts import Text
from prosa.hosts.translations import Translation

__all__ = ["ProsaExtension", "install_translations"]

FILTERS = frozenset(Environment().filters)

_PRIMARY = (nodes.Name, nodes.Getattr, nodes.Getitem, nodes.Call, nodes.Filter)
"""The expressions that need no brackets before a filter."""


class ProsaExtension(Extension):
    """Adds the tag, and each option of a `Message` to set, as in `prosa_timezone`."""

    tags = {"prosa"}  # noqa: RUF012

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        environment.extend(
            prosa_realiser=None, prosa_guess_gender=True, prosa_seed=None, prosa_timezone=None
        )
        for name in blocks.PRINTING_SPECS:
            environment.filters.setdefault(name, _Filter(name))

    def parse(self, parser: Parser) -> nodes.Node:
        line = parser.stream.current.lineno
        parts = _Reader(parser).block().parts
        try:
            names = sorted(blocks.marked_names(parts))
        except ProsaError as error:
            parser.fail(error.message, line)
        marked = [
            nodes.Pair(nodes.Const(n), nodes.Name(n, "load")) for n in names if n.isidentifier()
        ]
        place = nodes.Const((parser.filename or parser.name, line))
        call = self.call_method("_render", [_pieces(parts), nodes.Dict(marked), place])
        return nodes.Output([call]).set_lineno(line)

    def _render(self, pieces: list[Any], variables: Any, place: Any) -> Any:
        environment, messages = self.environment, _messages(self.environment)

        def look_up(path: str) -> object:
            root, *steps = path.split(".")
            value = variables.get(root)
            for step in steps:
                is_index = step.isdecimal()
                get = environment.getitem if is_index else environment.getattr
                value = get(value, int(step) if is_index else step)  # type: ignore[arg-type]
            return value

        def convert(value: object) -> object:
            return (
                None if isinstance(value, Undefined) else messages.local(filling.unproxied(value))
            )

        rendering = Rendering(pieces, convert, look_up, place, _is_strict(environment))
        output = _Output(rendering, messages)
        return output.awaited() if environment.is_async else output


class _Output:
    """Jinja asks for text or for HTML, as the place of the block requires."""

    def __init__(self, rendering: Rendering, messages: filling.Messages) -> None:
        self._rendering, self._messages = rendering, messages

    async def awaited(self) -> "_Output":
        """In async mode, `map` gives an async generator, and `loop.length` a coroutine."""
        values = self._rendering.values
        for name, value in values.items():
            if inspect.isawaitable(value):
                values[name] = await value
            elif isinstance(value, AsyncIterable):
                values[name] = [each async for each in value]
        return self

    def __str__(self) -> str:
        return self._rendering.text(self._messages, None)

    def __html__(self) -> str:
        return self._rendering.text(self._messages, escape)


def _messages(environment: Any) -> filling.Messages:
    return filling.shared(
        environment.prosa_realiser,
        environment.prosa_guess_gender,
        environment.prosa_seed,
        environment.prosa_timezone,
    )


def _is_strict(environment: Environment) -> bool:
    return issubclass(environment.undefined, StrictUndefined)


@pass_environment
class _Filter:
    """A spec outside a block."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, environment: Environment, value: object, *arguments: object) -> str:
        messages = _messages(environment)
        value = str(value) if isinstance(value, Undefined) else messages.local(value)
        return Printed.of(value, [(self._name, *arguments)], messages, _is_strict(environment))


def _pieces(parts: Sequence[Part]) -> nodes.Expr:
    """The parts as an expression, which evaluates only the branches that are taken."""
    items: list[nodes.Expr] = []
    for part in parts:
        if isinstance(part, Text):
            items.append(nodes.Const(part.text))
        elif isinstance(part, Expression):
            specs = [
                nodes.List([nodes.Const(spec.name), *filter(None, [spec.argument])])
                for spec in part.specs
            ]
            items.append(nodes.Tuple([nodes.Const(part.name), part.value, *specs], "load"))
        else:
            *tested, (_, otherwise) = part.branches
            chosen = _pieces(otherwise)
            for test, body in reversed(tested):
                chosen = nodes.CondExpr(test, _pieces(body), chosen)
            items.append(chosen)
    return nodes.List(items)


class _Reader:
    """Reads a block, from the name of its tag. `place` gives a token's index in the source."""

    def __init__(self, parser: Parser, place: Callable[[Token], int] = lambda _: 0) -> None:
        self._parser, self._stream, self._place = parser, parser.stream, place
        self._names = blocks.Names()
        self._line = next(self._stream).lineno
        self._tag_at = 0
        filters = parser.environment.filters.items()
        self._filters = {name for name, each in filters if not isinstance(each, _Filter)}

    def block(self) -> Block:
        parts, _ = self._body("endprosa")
        return Block(parts, self._tag_at)

    def _body(self, *ends: str) -> tuple[list[Part], str]:
        self._stream.expect("block_end")
        parts: list[Part] = []
        while not self._stream.eos:
            token = next(self._stream)
            if token.type == "data":
                parts.append(Text(str(token.value), self._place(token)))
            elif token.type == "variable_begin":
                parts.append(self._expression(self._place(token)))
            else:
                self._tag_at, tag = self._place(token), self._stream.expect("name").value
                if tag in ends:
                    return parts, tag
                if tag != "if":
                    self._parser.fail(blocks.misplaced(tag, ends[-1]), token.lineno)
                parts.append(self._condition())
        name, file = self._parser.name, self._parser.filename
        raise TemplateSyntaxError(blocks.unclosed(ends[-1]), self._line, name, file)

    def _condition(self) -> Condition:
        branches, tag = [], "elif"
        while tag == "elif":
            test = self._parser.parse_tuple(with_condexpr=False)
            body, tag = self._body("elif", "else", "endif")
            branches.append((test, body))
        otherwise = self._body("endif")[0] if tag == "else" else []
        self._stream.expect("block_end")
        return Condition([*branches, (None, otherwise)])

    def _expression(self, at: int) -> Expression:
        value, specs = self._parser.parse_tuple(), []
        closing = self._stream.expect("variable_end")
        end = self._place(closing) if isinstance(value, _PRIMARY) and closing.value == "}}" else 0
        while isinstance(value, nodes.Filter) and value.node and self._is_spec(value):
            argument = value.args[0] if value.args else None
            constant = argument.value if isinstance(argument, nodes.Const) else None
            specs.append(Filter(value.name, argument, constant))
            value = value.node
        filters = [each.name for each in nodes.List([value]).find_all(nodes.Filter)]
        name = self._names(_source(value), repr(value))
        return Expression(name, value, specs[::-1], at, end, filters)

    def _is_spec(self, node: nodes.Filter) -> bool:
        simple = len(node.args) < 2 and not (node.kwargs or node.dyn_args or node.dyn_kwargs)
        return simple and blocks.is_spec(node.name, bool(node.args), self._filters)


def _source(node: nodes.Node) -> str:
    """A path as it is written, and the names in any other expression."""
    inner = [_source(each) for each in node.iter_child_nodes()]
    if isinstance(node, nodes.Getattr):
        return f"{inner[0]}.{node.attr}"
    if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Const):
        return f"{inner[0]}.{node.arg.value}"
    if isinstance(node, nodes.Name):
        return node.name
    return "|".join([*inner, str(getattr(node, "name", ""))])


def read_blocks(source: str) -> Iterator[Block | ProsaError]:
    """Yield the blocks of a template. The rest is not parsed, so it may have any tags."""
    environment, places = Environment(keep_trailing_newline=True), {}
    lexed, tokens, at = [], [], 0

    def located() -> Iterator[tuple[int, str, str]]:
        nonlocal at
        for each in environment.lex(source):
            lexed.append(start := source.index(each[2], at))
            at = start + len(each[2])
            yield each

    try:
        for token in environment.lexer.wrap(located()):
            tokens.append(token)
            places[id(token)] = lexed[-1]
    except TemplateSyntaxError as error:
        yield ProsaError(str(error.message), line=error.lineno)
        return
    parser = Parser(environment, "")
    stream = parser.stream = TokenStream(tokens, None, None)
    while not stream.eos:
        if next(stream).type == "block_begin" and stream.current.test("name:prosa"):
            try:
                yield _Reader(parser, lambda token: places[id(token)]).block()
            except TemplateSyntaxError as error:
                yield ProsaError(str(error.message), line=error.lineno)


def install_translations(environment: Environment, translations: Any) -> None:
    """Install a `prosa.gettext.Translations` for `{% trans %}` and `_()`, in the new style.

    Jinja's own installer would copy each translation into a `Markup`, and so lose its agreement.
    """
    environment.add_extension("jinja2.ext.i18n")
    environment.newstyle_gettext = True  # type: ignore[attr-defined]

    def installed(name: str) -> Callable[..., str]:
        @pass_context
        def translate(context: Context, /, *request: Any, **values: object) -> str:
            text = getattr(translations, name)(*request)
            implied = chain(
                [("num", request[-1])] * name.startswith("n"),
                [("context", request[0])] * ("pget" in name),
            )
            values = dict(implied) | values
            if not context.eval_ctx.autoescape:
                return str(text % values)
            if isinstance(text, Translation):
                return Markup(text.escaping(values, escape, Markup(text[:]) % values))
            return Markup(text) % values

        return translate

    for name in ("gettext", "ngettext", "pgettext", "npgettext"):
        environment.globals[name] = installed(name)
