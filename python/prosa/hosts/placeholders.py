"""A translation's placeholders, `%(name)s` or `{name}`, as the fields of a message."""

import functools
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, Literal

from prosa.errors import ProsaError
from prosa.hosts.drafts import Draft, Piece, Text, Value
from prosa.messages import notation
from prosa.messages.notation import Choice, Field, Node
from prosa.messages.specs import NAMES

Style = Literal["percent", "brace"] | None

# C's positions and lengths are read too, for the catalogues that are only checked.
_PERCENT = (
    r"%(?:\((?P<name>[^()]*)\)|(?P<position>\d+)\$)?(?P<flags>[-+#0' ]*)(?P<width>\*|\d*)"
    r"(?P<precision>\.(?:\*|\d*))?[hlLjtz]{0,2}(?P<type>[sradiufFeEgGxXoc])"
)
_BRACE = r"\{(?P<name>[^{}:!\s]*)(?P<conversion>![rsa])?(?::(?P<spec>(?:[^{}]|\{[^{}]*\})*))?\}"
# msgfmt allows no spec of Prosa's in a placeholder, so a mark around it has them.
_SPECS = r"(?P<open>\^\[)?(?P<field>{})(?(open)\]\((?P<specs>[^()]+)\))"
# What opens a regular expression, as in ^[a-z|A-Z]+, opens no mark.
_CLASS = r"\^\[(?=\^(?!\??\[)|[^]\s]*(?:a-[fz]|A-[FZ]|[01]-9|\\)[^]\s]*\]|[^]\s]*\](?:\+|\*?\$))"
_LITERAL = rf"(?P<literal>(?<!\^){_CLASS})|"
_PATTERNS: dict[Style, re.Pattern[str]] = {
    "percent": re.compile(_LITERAL + "%%|" + _SPECS.format(_PERCENT)),
    "brace": re.compile(_LITERAL + r"\{\{|\}\}|" + _SPECS.format(_BRACE)),
    None: re.compile(_LITERAL + "(?P<field>(?!))"),
}
_MARK = re.compile(rf"(?!(?<!\^){_CLASS})\^\??\[")


def has_marks(text: str) -> bool:
    return _MARK.search(text) is not None


def literal(text: str) -> str:
    """Return a text in which nothing is a mark."""
    return _MARK.sub(r"^\g<0>", text)


def style_of(text: str) -> Style:
    """Return the kind of placeholder that a text has. The % of *10% de desconto* is none."""
    for style, pattern in _PATTERNS.items():
        found = (match["field"] for match in pattern.finditer(text))
        if any(field and not field.startswith("% ") for field in found):
            return style
    return None


def is_fillable(text: str, style: Style) -> bool:
    """False where a % starts no placeholder, as in a date's format."""
    return style != "percent" or "%" not in _PATTERNS[style].sub("", text)


@functools.lru_cache(4096)
def draft(text: str, style: Style) -> Draft:
    """Return a translation as a message. Placeholders with no name are numbered from 0."""
    pieces: list[Piece] = []
    at, named = 0, list(_named(text, style))
    others = {name for name, _ in named}.difference(NAMES)
    for name, match in named:
        # In ^[%(status)s](item), the mark names no spec, but the field that its value agrees with.
        is_link = name and match["specs"] in others
        start, end = match.span("field" if is_link else 0)
        pieces.append(Text(text[at:start], at))
        at = end
        if not name:
            pieces.append(
                Text("^^[", start, True) if match["literal"] else Text(text[start], start)
            )
            continue
        conversion, spec = (
            _as_braces(match) if style == "percent" else match.group("conversion", "spec")
        )
        specs = spec if is_link else match["specs"] or spec
        pieces.append(Value(name + (conversion or ""), specs or "", *match.span("field")))
    return Draft([*pieces, Text(text[at:], at)])


def _named(text: str, style: Style) -> Iterator[tuple[str, re.Match[str]]]:
    """Each placeholder with its name, and each escape with none."""
    unnamed = 0
    for match in _PATTERNS[style].finditer(text):
        name = (match["field"] and match["name"]) or ""
        if position := match.groupdict().get("position"):
            name = str(int(position) - 1)
        elif match["field"] and name[:1] in ("", ".", "["):
            name, unnamed = f"{unnamed}{name}", unnamed + 1
        yield name, match


def _as_braces(match: re.Match[str]) -> tuple[str, str]:
    """The conversion and the spec that print as a percent placeholder does."""
    if _is_printed_first(match):
        return "", "text"
    flags, width, precision, kind = match.group("flags", "width", "precision", "type")
    size = width + (".0" if precision == "." else precision or "")
    if kind in "sra":
        align = "<" if "-" in flags else ">"
        return f"!{kind}" * bool(size or kind != "s"), align * bool(width) + size
    sign = "+" if "+" in flags else " " * (" " in flags)
    options = "<" * ("-" in flags) + sign + "#" * ("#" in flags)
    options += "0" * ("0" in flags and "-" not in flags) + size
    return "", options + (kind if kind not in "diu" else "d" * bool(options))


def _is_printed_first(match: re.Match[str]) -> bool:
    """True of what no spec can say: `%c`, `%*d` and `%.3d`."""
    least_digits = match["precision"] and match["type"] in "diuxXo"
    return bool(least_digits) or match["type"] == "c" or "*" in match["field"]


def percent_values(text: str, values: Any) -> dict[str, object]:
    """Return the value of each field of a translation's draft, as `text % values` takes them."""
    rest = iter(values if isinstance(values, tuple) else (values,))
    found: dict[str, object] = {}
    for name, is_named, printed, is_whole in _conversions(text):
        try:
            value = values[name] if is_named else next(rest)
            if printed:
                value = printed % (
                    values if is_named else (value, *islice(rest, printed.count("*")))
                )
            elif is_whole:
                value = int(value)
        except (LookupError, StopIteration, TypeError, ValueError):  # It is in a second choice.
            raise ProsaError(f"the placeholder {name} has no value of its type") from None
        if name in found and found[name] is not value and found[name] != value:
            raise ProsaError(f"the placeholder {name} is printed in two ways")
        found[name] = value
    # A mark or a spec may name a value that is not printed.
    others = values.items() if isinstance(values, Mapping) else ()
    return {name: value for name, value in others if type(name) is str} | found


@functools.lru_cache(4096)
def _conversions(text: str) -> list[tuple[str, bool, str, bool]]:
    return [
        (
            name,
            bool(match["name"]),
            match["field"] * _is_printed_first(match),
            match["type"] in "diu",
        )
        for name, match in _named(text, "percent")
        if name
    ]


def agreeing_only_with(text: str, names: Collection[str]) -> str:
    """Return a translation with its other placeholders marked as text."""

    def marked(match: re.Match[str]) -> str:
        return f"^[{match[0]}](text)" if match["field"] and match["name"] not in names else match[0]

    return _PATTERNS[style_of(text)].sub(marked, text)


def unmarked(text: str) -> str:
    """Return a translation less its marks, with the first of each choice."""
    style = style_of(text)
    drafted = draft(text, style)

    def written(nodes: Sequence[Node]) -> Iterator[str]:
        for node in nodes:
            if isinstance(node, Field):
                value = drafted.locate(node.start)[0]
                assert isinstance(value, Value)
                yield text[value.at : value.end]
            elif isinstance(node, notation.Text):
                doubled = {"percent": "%", "brace": "{}", None: ""}[style]
                yield "".join(each * (1 + (each in doubled)) for each in node.text)
            else:
                yield from written(node.alternatives[0] if isinstance(node, Choice) else node.body)

    return "".join(written(notation.read(drafted.template).nodes))
