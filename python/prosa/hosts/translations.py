"""A translation as a message: a string whose `%` and `format` keep it in agreement."""

import functools
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, Literal

from prosa.errors import ProsaError
from prosa.hosts.drafts import Draft, Piece, Text, Value
from prosa.hosts.filling import Escape, Messages, filled, log, shared
from prosa.messages import notation
from prosa.messages.notation import Choice, Field, Node

Style = Literal["percent", "brace"]

_PERCENT = (
    r"%(?:\((?P<name>[^()]*)\))?(?P<flags>[-+#0 ]*)(?P<size>\d*(?:\.\d+)?)(?P<type>[sdirafeEgGxXo])"
)
_BRACE = r"\{(?P<name>[^{}:!\s]*)(?P<conversion>![rsa])?(?::(?P<spec>(?:[^{}]|\{[^{}]*\})*))?\}"
# msgfmt allows no spec of Prosa's in a placeholder, so a mark around it has them.
_SPECS = r"(?P<open>\^\[)?(?P<field>{})(?(open)\]\((?P<specs>[^()]+)\))"
_PLACEHOLDERS: dict[Style, re.Pattern[str]] = {
    "percent": re.compile("%%|" + _SPECS.format(_PERCENT)),
    "brace": re.compile(r"\{\{|\}\}|" + _SPECS.format(_BRACE)),
}
_MARK = re.compile(r"\^\??\[")


def has_marks(text: str) -> bool:
    return _MARK.search(text) is not None


def is_portuguese(language: str | None) -> bool:
    return re.split(r"[-_@.]", (language or "").strip().lower())[0] == "pt"


def style_of(text: str) -> Style | None:
    """Return the kind of placeholder that a text has. The % of *10% de desconto* is none."""
    for style, pattern in _PLACEHOLDERS.items():
        found = (match["field"] for match in pattern.finditer(text))
        if any(field and not field.startswith("% ") for field in found):
            return style
    return None


@functools.lru_cache(4096)
def draft(text: str, style: Style) -> Draft:
    """Return a translation as a message. Placeholders with no name are numbered from 0."""
    pieces: list[Piece] = []
    at = unnamed = 0
    for match in _PLACEHOLDERS[style].finditer(text):
        pieces.append(Text(text[at : match.start()], at))
        at = match.end()
        if not match["field"]:
            pieces.append(Text(match[0][0], match.start()))
            continue
        name = match["name"] or ""
        if name[:1] in ("", ".", "["):
            name, unnamed = f"{unnamed}{name}", unnamed + 1
        conversion, spec = (
            _as_braces(match) if style == "percent" else match.group("conversion", "spec")
        )
        field = name + (conversion or ""), match["specs"] or spec or ""
        pieces.append(Value(*field, *match.span("field")))
    return Draft([*pieces, Text(text[at:], at)])


def _as_braces(match: re.Match[str]) -> tuple[str, str]:
    """The conversion and the spec that print as a percent placeholder does."""
    flags, size, kind = match["flags"], match["size"], match["type"].replace("i", "d")
    align = "<" if "-" in flags else ">" * (kind in "sra" and size[:1].isdigit())
    if kind in "sra":
        return f"!{kind}" * bool(size or kind != "s"), align + size
    options = align + "".join(flag for flag in "+ #0" if flag in flags) + size
    return "", "" if kind == "d" and not options else options + kind


def placeholders(text: str) -> list[str]:
    style = style_of(text)
    return draft(text, style).names if style else []


def agreeing_only_with(text: str, names: Collection[str]) -> str:
    """Return a translation with its other placeholders marked as text."""

    def marked(match: re.Match[str]) -> str:
        return f"^[{match[0]}](text)" if match["field"] and match["name"] not in names else match[0]

    style = style_of(text)
    return _PLACEHOLDERS[style].sub(marked, text) if style else text


def _whole_numbers(text: str) -> set[str]:
    """The fields of `%d`, which drops a fraction."""
    values = (each for each in draft(text, "percent").pieces if isinstance(each, Value))
    return {each.name for each in values if text[each.end - 1] in "di"}


@functools.lru_cache(4096)
def unmarked(text: str) -> str:
    """Return a translation less its marks, with the first of each choice."""
    style = style_of(text)
    drafted = draft(text, style) if style else Draft([Text(text)])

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


class Translation(str):
    """As a string it is the translation less its marks, so it is safe to show unfilled."""

    _source: str
    _messages: Callable[[], Messages]

    def __new__(cls, source: str, messages: Callable[[], Messages] = shared) -> "Translation":
        """Raises ProsaError if the marks are at fault."""
        translation = super().__new__(cls, unmarked(source) if has_marks(source) else source)
        translation._source, translation._messages = source, messages
        return translation

    def __reduce__(self) -> tuple[Any, ...]:
        return Translation, (self._source,)

    def __deepcopy__(self, _: object) -> "Translation":
        return self

    def __str__(self) -> str:
        return self

    def __add__(self, other: str) -> str:
        return self._joined(self, other) if _joins(other) else self[:] + other

    def __radd__(self, other: str) -> str:
        return self._joined(other, self) if _joins(other) else other + self[:]

    def _joined(self, *texts: str) -> str:
        sources = (
            each._source if isinstance(each, Translation) else _MARK.sub(r"^\g<0>", each)
            for each in texts
        )
        return translation("".join(sources), self._messages, infer=True)

    def __mod__(self, values: Any) -> str:
        return self.escaping(values, None, lambda: self[:] % values)

    def escaping(self, values: Any, escape: Escape | None, plain: Callable[[], str]) -> str:
        """Fill as `%` does. `plain` fills the string itself, and raises what `%` would."""
        text = plain()
        named = values if isinstance(values, Mapping) else {}
        args = () if named else values if isinstance(values, tuple) else (values,)
        whole = _whole_numbers(self._source)
        named = {name: int(each) if name in whole else each for name, each in named.items()}
        args = tuple(int(each) if str(at) in whole else each for at, each in enumerate(args))
        return self._agreeing("percent", args, named, escape, text)

    def format(self, /, *args: object, **values: object) -> str:
        return self._agreeing("brace", args, values, None, self[:].format(*args, **values))

    def format_map(self, values: Any, /) -> str:
        return self._agreeing("brace", (), values, None, self[:].format_map(values))

    def _agreeing(
        self, style: Style, args: Sequence[object], values: Any, escape: Escape | None, plain: str
    ) -> str:
        """A translation never takes a page down: if it cannot agree, it is filled as it stands."""
        try:
            message = self._messages().compiled(draft(self._source, style).template, escape)
            if not (message.links or has_marks(self._source)):
                return plain
            return filled(message, args, values, self._warn)
        except ProsaError as error:
            self._warn(error)
            return plain

    def _warn(self, error: ProsaError) -> None:
        log.warning("translation %r: %s", self._source, error.message)


def _joins(text: object) -> bool:
    """A safe string has its own way of being joined."""
    return type(text) in (str, Translation)


def translation(text: str, messages: Callable[[], Messages], infer: bool) -> str:
    """Return a catalogue's text as a message if it has marks, or with `infer`, placeholders."""
    if not (has_marks(text) or (infer and ("%" in text or "{" in text))):
        return text
    try:
        return Translation(text, messages)
    except ProsaError as error:
        log.warning("translation %r: %s", text, error.message)
        return text
