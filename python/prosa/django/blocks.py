"""Reads `{% prosa %}` from Django's tokens. It needs no project, so `prosa check` uses it too."""

import re
from collections.abc import Callable, Container, Iterator
from typing import Any

from django.template import defaultfilters
from django.template.base import DebugLexer, Token, TokenType, filter_re

from prosa.errors import ProsaError
from prosa.hosts import blocks
from prosa.hosts.blocks import Block, Condition, Expression, Filter, Part
from prosa.hosts.drafts import Text

FILTERS = frozenset(defaultfilters.register.filters)


def _as_written(source: Any) -> Any:
    return source


class Reader:
    """Takes a block off `tokens`, which are last first, as Django's parser has them.

    `variable` compiles the text of an expression, `test` the token of a condition, and `tag` the
    token of any other tag, such as `{% url %}`, whose output is a field that nothing agrees with.
    """

    def __init__(
        self,
        tokens: list[Token],
        variable: Callable[[str], Any] = _as_written,
        test: Callable[[Token], Any] = _as_written,
        tag: Callable[[Token], Any] = _as_written,
        filters: Container[str] = FILTERS,
    ) -> None:
        self._tokens, self._variable, self._test, self._tag = tokens, variable, test, tag
        self._filters, self._names = filters, blocks.Names()

    def block(self, opening: Token) -> Block:
        """Raises ProsaError with the line of a fault."""
        self._line = opening.lineno
        if opening.contents != "prosa":
            raise ProsaError("{% prosa %} takes no arguments", line=self._line)
        parts, end = self._body("endprosa")
        return Block(parts, _place(end))

    def _body(self, *ends: str) -> tuple[list[Part], Token]:
        parts: list[Part] = []
        while self._tokens:
            token = self._tokens.pop()
            if token.token_type == TokenType.TEXT:
                parts.append(Text(token.contents, _place(token)))
            elif token.token_type == TokenType.VAR:
                parts.append(self._expression(token))
            elif token.token_type == TokenType.BLOCK:
                if _command(token) in ends:
                    return parts, token
                is_condition = _command(token) == "if"
                parts.append(self._condition(token) if is_condition else self._other(token, ends))
        raise ProsaError(blocks.unclosed(ends[-1]), line=self._line)

    def _condition(self, token: Token) -> Condition:
        branches = []
        while _command(token) in ("if", "elif"):
            test = self._test(token)
            body, token = self._body("elif", "else", "endif")
            branches.append((test, body))
        otherwise = self._body("endif")[0] if _command(token) == "else" else []
        return Condition([*branches, (None, otherwise)])

    def _other(self, token: Token, ends: tuple[str, ...]) -> Expression:
        command = _command(token)
        has_body = any(
            each.token_type == TokenType.BLOCK and _command(each) == f"end{command}"
            for each in self._tokens
        )
        if has_body or re.match(r"end|(elif|else|empty|prosa|)$", command):
            raise ProsaError(blocks.misplaced(command, ends[-1]), line=token.lineno)
        name = self._names(f"{command}|tag", str(len(self._tokens)))
        return Expression(name, self._tag(token), [Filter("text")], _place(token))

    def _expression(self, token: Token) -> Expression:
        source, specs = token.contents, []
        if not source:
            raise ProsaError("this {{ }} is empty; name a variable in it", line=token.lineno)
        filters = [match for match in filter_re.finditer(source) if match["filter_name"]]
        while filters and filters[-1].end() == len(source):
            last = filters[-1]
            argument = last["constant_arg"] or last["var_arg"]
            if not blocks.is_spec(last["filter_name"], bool(argument), self._filters):
                break
            known = argument and re.fullmatch(r"""["'](.*)["']|(\d+)""", argument)
            constant = known and (known[1] or known[2])
            specs.append(
                Filter(last["filter_name"], argument and self._variable(argument), constant)
            )
            source = source[: filters.pop().start()]
        name, others = self._names(source, source), [match["filter_name"] for match in filters]
        end = token.position[1] - len("}}") if token.position else 0
        return Expression(name, self._variable(source), specs[::-1], _place(token), end, others)


def _command(token: Token) -> str:
    return "".join(token.contents.split()[:1])


def _place(token: Token) -> int:
    return int(token.position[0]) if token.position else 0


def read_blocks(source: str) -> Iterator[Block | ProsaError]:
    """Yield the blocks of a template. The rest is not parsed, so it may have any tags."""
    tokens, commented = DebugLexer(source).tokenize()[::-1], False
    while tokens:
        token = tokens.pop()
        command = _command(token) if token.token_type == TokenType.BLOCK else ""
        commented = command == "comment" or (commented and command != "endcomment")
        if command == "prosa" and not commented:
            try:
                yield Reader(tokens).block(token)
            except ProsaError as error:
                yield error
