"""Cuts one wording of a template into words, punctuation, mark-up and fields."""

import html
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from prosa.messages.notation import Choice, Field, Mark, Node, Notation, OptionalPart, Text

# Characters that no text has stand for a field, the edge of a mark, and a part that is left out.
_FIELD, _EDGE, _OMITTED = "\ufdd0", "\ufdd1", "\ufdd2"
_STAND_INS = str.maketrans(dict.fromkeys(_FIELD + _EDGE + _OMITTED, "\ufffd"))

_LONGEST_WORD = 60
_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f]|&[A-Za-z](?:acute|grave|circ|tilde|cedil|uml);)"
_NAME = rf"[\w{_FIELD}]"
# What may be a word's other forms: aluno(a)(s), Sr.(a), portador (a), o/a, aluno/aluna, Sr./Sra.
_TAIL = (
    rf"\.?(?:\({_LETTER}{{1,4}}\))+| \({_LETTER}{{1,2}}\)"
    rf"|\.?/(?i:{_LETTER}{{1,2}}|(?P=initial)(?:{_LETTER}{{2,4}}|(?P=next){_LETTER}+))(?![\w/-])"
)
_BLOCKS = (
    "address|blockquote|body|br|button|d[dlt]|div|h[1-6r]|label|li|[ou]l|option|p|t[dhr]|title"
)
_KINDS = {
    "edge": _EDGE,
    "omitted": _OMITTED,
    "break": rf"\r\n|[\n\r\u2028\u2029]|(?i:</?(?:{_BLOCKS})(?:[\s/][^<>]*)?>)",
    "space": r"(?:[^\S\n\r\u2028\u2029]|&nbsp;|&#160;)+",
    "code": r"`{1,3}[^`\n]+`{1,3}|(?is:<code\b.*?</code>)",
    "markup": (
        r"(?s:<!--.*?-->)|(?is:<(?P<tag>script|style)\b.*?</(?P=tag)>)|<[/!]?[A-Za-z][^<>]*>"
        r"|(?m:^)(?:#{1,6}|>+)(?= )|!?\[(?=[^\[\]\n]*\]\()|\]\([^()\n]*\)"
        r"|[*_~\u200b\u2060\ufeff]+"
    ),
    "address": (
        r"(?:[a-z]{2,10}://|www\.|mailto:)[^\s<>]*[^\s<>.,;:!?)\]*_~\"'”"
        rf"{_EDGE}{_OMITTED}]"
        rf"|{_NAME}[\w{_FIELD}.+-]{{0,80}}@{_NAME}+(?:[.-]{_NAME}+)*|[@#]{_NAME}+"
        rf"|{_NAME}{{1,80}}(?:\.[a-z]{{2,}}\b)+(?:/[\w{_FIELD}/?=&%-]*)?"
        rf"|(?:[^\W_]|{_FIELD}){{1,80}}(?:_(?:[^\W_]|{_FIELD})+)+"
    ),
    "field": _FIELD,
    "word": (
        rf"(?=(?P<initial>.)(?P<next>..)?)"
        rf"(?P<stem>{_LETTER}(?:{_LETTER}|\d|[-'’]{_LETTER})*|\d+[ºª]s?\b)(?:{_TAIL})?"
    ),
    "number": r"\d+(?:[.,:/]\d+)*[^\W_]*",
    "other": r"\.{2,}|&#?\w{1,10};|(?s:.)",
}
_LEXEME = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))


class Lexeme(NamedTuple):
    """`kind` is one of a `Token`, or `space`, `markup` or `omitted`.

    `parts` is what it prints, which has fields if it is a tag or an address. `text` is what it
    says: *está* for `est&aacute;`, and *Prezado* for `Prezado(a)`, whose `tail` is the rest.
    """

    kind: str
    text: str
    parts: tuple[str | Field, ...]
    start: int
    end: int
    mark: Mark | None
    tail: str = ""

    @property
    def bracketed(self) -> bool:
        return self.tail.endswith(")")


class _Character(NamedTuple):
    stand_in: str
    printed: str | Field
    start: int
    end: int
    mark: Mark | None


def lexemes(
    notation: Notation, picks: Sequence[int], omitted: Collection[int] = ()
) -> list[Lexeme]:
    """Return the wording that has these picks for its choices, and lacks these optional parts."""
    characters = list(_characters(notation.nodes, picks, omitted, None))
    plain = "".join([character.stand_in for character in characters])
    return [
        _lexeme(match, characters[match.start() : match.end()])
        for match in _LEXEME.finditer(plain)
        if match.lastgroup != "edge"
    ]


def _lexeme(match: re.Match[str], characters: list[_Character]) -> Lexeme:
    kind, first = match.lastgroup or "", characters[0]
    text = unicodedata.normalize("NFC", html.unescape(match["stem"] or match[0]))
    if kind in ("code", "address") or (kind in ("word", "number") and len(text) > _LONGEST_WORD):
        kind = "symbol"
    elif kind == "other":
        kind = "punctuation" if unicodedata.category((text or " ")[0])[0] == "P" else "symbol"
    elif isinstance(first.printed, Field) and kind == "field":
        text = first.printed.path.name
    parts: list[str | Field] = []
    for character in characters:
        if isinstance(character.printed, str) and parts and isinstance(parts[-1], str):
            parts[-1] += character.printed
        else:
            parts.append(character.printed)
    end = max(character.end for character in characters)
    tail = match[0][len(match["stem"]) :] if kind == "word" else ""
    return Lexeme(kind, text, tuple(parts), first.start, end, first.mark, tail)


def _characters(
    nodes: Sequence[Node], picks: Sequence[int], omitted: Collection[int], mark: Mark | None
) -> Iterator[_Character]:
    edge = _Character(_EDGE, "", 0, 0, mark)
    for node in nodes:
        match node:
            case Text(text, start, end):
                escape = end - start - len(text)
                for at, (stand_in, letter) in enumerate(
                    zip(text.translate(_STAND_INS), text, strict=True), start
                ):
                    yield _Character(stand_in, letter, at, at + 1 + escape, mark)
            case Field():
                yield _Character(_FIELD, node, node.start, node.end, mark)
            case OptionalPart(number) if number in omitted:
                yield edge._replace(stand_in=_OMITTED)
            case _:
                body = (
                    node.alternatives[picks[node.number]] if isinstance(node, Choice) else node.body
                )
                yield edge
                yield from _characters(
                    body, picks, omitted, node if isinstance(node, Mark) else mark
                )
                yield edge
