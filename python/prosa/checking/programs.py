"""The literal templates of a Python file, found without running it."""

import ast
import io
import re
import tokenize
import warnings
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from prosa.errors import ProsaError, suggestion
from prosa.hosts.placeholders import draft, style_of
from prosa.hosts.sources import Places, Site
from prosa.messages import notation

_IMPORT = re.compile(r"^\s*(?:from\s+prosa\b|import\s.*\bprosa\b)", re.MULTILINE)

_TAKES_A_TEMPLATE = re.compile(
    r"prosa(?:\.messages|\.django)?\.(Message|message_lazy|format|format_lazy|Document\(\)\.format)"
)
_CHARACTER = re.compile(
    r"(?s)\\(?:[\n\\'\"abfnrtv]|[0-7]{1,3}|x..|u.{4}|U.{8}|N\{[^}]*\})|.",
)
_RAW_CHARACTER = re.compile(r"(?s).")


def sites(text: str) -> Iterator[Site | ProsaError]:
    """Yield each template that is written in a call, or in a constant that a call names."""
    if not _IMPORT.search(text):
        return
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(text)))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = f"this Python cannot read the file: {getattr(error, 'msg', error)}"
        raise ProsaError(cause, line=getattr(error, "lineno", None)) from None
    source, names, seen = _Source(text), _bindings(nodes), set()
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        if not (called := _TAKES_A_TEMPLATE.fullmatch(_origin(call.func, names))):
            continue
        given = [*call.args, *(each.value for each in call.keywords if each.arg == "template")]
        node = given[0] if given else None
        literal = names.get(node.id) if isinstance(node, ast.Name) else node
        if isinstance(literal, ast.JoinedStr) and literal.values[1:]:
            fault = "an f-string is filled before Prosa sees it, so a value is read as a template"
            yield ProsaError(f"{fault}; take out the f, and pass the values", line=literal.lineno)
        elif isinstance(literal, ast.Constant) and isinstance(template := literal.value, str):
            if "format" in called[1]:
                yield from _missing_values(template, call)
            if template and literal not in seen:
                site = Site.of_template(template, source.places(literal))
                if called[1] == "message_lazy":
                    drafts = [draft(template, style_of(template))]
                    site = site._replace(kind="lazy", drafts=drafts)
                yield site
            seen.add(literal)


def _bindings(nodes: list[ast.AST]) -> dict[str, ast.expr | str]:
    """What each name stands for: its import, or its value if it is only ever given one."""
    found: dict[str, ast.expr | str] = {}
    times = Counter(
        node.arg if isinstance(node, ast.arg) else node.id
        for node in nodes
        if isinstance(node, ast.arg) or (isinstance(node, ast.Name) and type(node.ctx) is ast.Store)
    )
    for node in nodes:
        match node:
            case ast.Import(aliases):
                found |= {each.asname: each.name for each in aliases if each.asname}
            case ast.ImportFrom(module, aliases):
                found |= {each.asname or each.name: f"{module}.{each.name}" for each in aliases}
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                if value and times[name] == 1:
                    found[name] = value
    return found


def _origin(node: ast.expr, names: dict[str, ast.expr | str], depth: int = 0) -> str:
    """The full name of what an expression gives, as in `prosa.Document().format`."""
    match node if depth < 10 else None:
        case ast.Name(name):
            bound = names.get(name, name)
            return bound if isinstance(bound, str) else _origin(bound, names, depth + 1)
        case ast.Attribute(value, attribute):
            return f"{_origin(value, names, depth + 1)}.{attribute}"
        case ast.Call(function):
            return f"{_origin(function, names, depth + 1)}()"
    return ""


def _missing_values(template: str, call: ast.Call) -> Iterator[ProsaError]:
    passed = [each.arg or "**" for each in call.keywords]
    try:
        fields = notation.read(template).fields
    except ProsaError:  # It is reported with its own place.
        return
    for name in dict.fromkeys(field.path.root for field in fields if field.part is None):
        if isinstance(name, str) and not {name, "**"} & {*passed}:
            hint = re.sub(r"did you mean (.*)\?", r"is \1 meant for it?", suggestion(name, passed))
            yield ProsaError(f"this call has no value for {{{name}}}{hint}", line=call.lineno)


class _Source:
    def __init__(self, text: str) -> None:
        self._text, self._lines = text, text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]

    def _index(self, line: int | None, offset: int | None) -> int:
        """A tree counts columns in bytes."""
        above = (line or 1) - 1
        return self._starts[above] + len(self._lines[above].encode()[:offset].decode())

    def places(self, node: ast.Constant) -> Places:
        """A literal may be several strings in a row, with comments between them."""
        start = self._index(node.lineno, node.col_offset)
        written = f"({self._text[start : self._index(node.end_lineno, node.end_col_offset)]})"
        lines = [start - 1, *(start - 1 + each.end() for each in re.finditer("\n", written))]
        characters: list[re.Match[str]] = []
        for token in tokenize.generate_tokens(io.StringIO(written).readline):
            if opening := re.match(r"(\w*)('''|\"\"\"|'|\")", token.string):
                at = lines[token.start[0] - 1] + token.start[1]
                end = at + len(token.string) - len(opening[2])
                pattern = _RAW_CHARACTER if "r" in opening[1].lower() else _CHARACTER
                characters += pattern.finditer(self._text, at + opening.end(), end)
        return Places.quoted((each for each in characters if each[0] != "\\\n"), end)
