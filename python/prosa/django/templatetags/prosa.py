"""`{% prosa %}Seu {{ produto }} foi enviado.{% endprosa %}`, and specs as filters."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.template import (
    Context,
    Engine,
    Library,
    Node,
    TemplateSyntaxError,
    Variable,
    VariableDoesNotExist,
)
from django.template.base import Parser, Token
from django.template.defaulttags import TemplateIfParser
from django.utils.html import conditional_escape
from django.utils.safestring import mark_safe
from django.utils.timezone import template_localtime

from prosa.django.blocks import FILTERS, Reader
from prosa.django.settings import messages
from prosa.errors import ProsaError
from prosa.hosts import blocks
from prosa.hosts.blocks import Expression, Part, Printed, Rendering
from prosa.hosts.drafts import Text
from prosa.hosts.filling import unproxied
from prosa.messages.values import Verbatim

register = Library()


class MessageNode(Node):  # type: ignore[misc]
    child_nodelists = ()

    def __init__(self, parts: Sequence[Part]) -> None:
        self._parts = parts

    def render(self, context: Context) -> str:
        def look_up(path: str) -> object:
            with suppress(VariableDoesNotExist):
                return Variable(path).resolve(context)
            return None

        place = (self.origin.name, self.token.lineno)
        pieces, strict = list(_pieces(self._parts, context)), context.template.engine.debug
        rendering = Rendering(pieces, unproxied, look_up, place, strict)
        return rendering.text(messages(), conditional_escape if context.autoescape else None)


def _pieces(parts: Sequence[Part], context: Context) -> Iterator[Any]:
    for part in parts:
        if isinstance(part, Text):
            yield part.text
        elif isinstance(part, Expression):
            specs = [
                (spec.name, spec.argument.resolve(context)) if spec.argument else (spec.name,)
                for spec in part.specs
            ]
            yield part.name, _value(part.value, context), *specs
        else:
            body = next(body for test, body in part.branches if _holds(test, context))
            yield from _pieces(body, context)


def _value(source: Any, context: Context) -> object:
    if isinstance(source, Node):
        return Verbatim(mark_safe(source.render_annotated(context)))
    return template_localtime(source.resolve(context), context.use_tz)


def _holds(test: Any, context: Context) -> bool:
    with suppress(VariableDoesNotExist):
        return test is None or bool(test.eval(context))
    return False


def _message(parser: Parser, opening: Token) -> MessageNode:
    def test(token: Token) -> Any:
        return TemplateIfParser(parser, token.split_contents()[1:]).parse()

    def tag(token: Token) -> Node:
        command = token.contents.split()[0]
        if command not in parser.tags:
            parser.invalid_block_tag(token, command, ["endprosa"])
        node = parser.tags[command](parser, token)
        node.token, node.origin = token, parser.origin
        return node

    try:
        reader = Reader(parser.tokens, parser.compile_filter, test, tag, parser.filters)
        blocks.marked_names(parts := reader.block(opening).parts)
    except ProsaError as error:
        raise TemplateSyntaxError(f"line {error.line or opening.lineno}: {error.message}") from None
    return MessageNode(parts)


def _filter(name: str) -> Callable[..., str]:
    def apply(value: object, argument: object = None) -> str:
        specs = [(name,) if argument is None else (name, argument)]
        return Printed.of(value, specs, messages(), _is_debugging())

    return apply


def _is_debugging() -> bool:
    """A filter is not told which engine runs it."""
    with suppress(ImproperlyConfigured):
        return bool(Engine.get_default().debug)
    return bool(settings.DEBUG)


register.tag("prosa", _message)
for _name in blocks.PRINTING_SPECS:
    # A library that is loaded later would hide an application's own filter.
    if _name not in FILTERS | blocks.YIELDING_SPECS:
        register.filter(_name, _filter(_name), expects_localtime=True)
