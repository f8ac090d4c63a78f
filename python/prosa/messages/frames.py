"""A message as the grammar words it for one combination of shapes, with gaps for the values."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from prosa.grammar.constants import text_term
from prosa.messages.lexemes import Lexeme
from prosa.messages.markup import Markup
from prosa.messages.notation import Field
from prosa.messages.slots import CURRENCY_SIGNS, Slot

Change = Callable[[str], str]

_BLOCK = re.compile(r"<(?!br)", re.IGNORECASE)
_CURRENCY = re.compile(rf"([A-Z]*[{''.join(CURRENCY_SIGNS)}])[\s*_]*$")
_FAR = 1000
"""Added to the distance from a word to a field in another sentence."""


class Frame(NamedTuple):
    """Each gap is its place in `parts`, a field, which of its texts, and a change to make to it."""

    parts: list[str]
    gaps: list[tuple[int, int, int, Change | None]]


def frame(
    pieces: list[Any], wording: Sequence[Lexeme], slots: Sequence[Slot], escape: Change | None
) -> Frame:
    """Return the frame for the grammar's pieces, as `written/3` gives them."""
    numbers = {slot.field: number for number, slot in enumerate(slots)}
    made, places = Frame([""], []), []
    for piece in _without_empty_emphasis(pieces, wording):
        for part in wording[piece].parts if isinstance(piece, int) else [piece]:
            if isinstance(part, str):
                made.parts[-1] += part
                continue
            field, index, case = (numbers[part], 0, "given") if isinstance(part, Field) else part
            places.append((len(made.parts), field, index, case))
            made.parts.extend(("", ""))
    for at, field, index, case in places:
        as_given = slots[field].raw or slots[field].spec.holds == "text"
        unsigned = None if as_given else _without_sign(made.parts[at - 1], made.parts[at + 1])
        made.gaps.append((at, field, index, _change(unsigned or _CASES[case], escape)))
    return made


def _without_sign(before: str, after: str) -> Change | None:
    """In `R$ {v:money}` and `{p:percent}%`, the sign is printed once."""
    if sign := _CURRENCY.search(before[-20:]):
        repeated = re.compile(rf"^(-?){re.escape(sign[1])}\s*")
        return lambda text: repeated.sub(r"\1", text)
    if after.lstrip().startswith("%"):
        return lambda text: text.removesuffix("%")
    return None


def _without_empty_emphasis(pieces: list[Any], wording: Sequence[Lexeme]) -> list[Any]:
    """Where the 1 of `suas *1* fotos` is left out, so are its asterisks."""
    kept: list[Any] = []
    for piece in pieces:
        last = kept[-1] if kept else None
        if type(piece) is int and type(last) is int and piece == last + 2:
            sign = wording[piece].text
            if sign == wording[last].text and not sign.strip("*_~"):
                kept.pop()
                continue
        kept.append(piece)
    return kept


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:] if text[:1].islower() else text


_CASES: dict[str, Change | None] = {"given": None, "capital": _capitalised, "upper": str.upper}


def _change(case: Change | None, escape: Change | None) -> Change | None:
    if not case:
        return escape

    def change(text: str) -> str:
        text = text.reworded(case(text.words)) if isinstance(text, Markup) else case(text)
        return escape(text) if escape else text

    return change


def tokens_term(wording: Sequence[Lexeme], slots: Sequence[Slot]) -> str:
    """Return the tokens of `prolog/front/messages/tokens.pl`, whose ids index `wording`."""
    numbers = {slot.field: number for number, slot in enumerate(slots)}
    sentences = _sentences(wording)
    shouted = _shouted(wording, sentences)
    places = {each.parts[0]: at for at, each in enumerate(wording) if each.kind == "field"}

    def nearest(name: str, at: int) -> int:
        """A field may be printed twice, as a count's noun and alone."""

        def distance(slot: Slot) -> tuple[bool, int]:
            place = places.get(slot.field, -_FAR * _FAR)
            elsewhere = place < 0 or sentences[place] != sentences[at]
            return slot.raw, abs(place - at) + _FAR * elsewhere * (1 + (place > at))

        return numbers[min((s for s in slots if s.field.path.name == name), key=distance).field]

    tokens, gap = [], []
    for at, lexeme in enumerate(wording):
        around = "upper" if sentences[at] in shouted else "lower"
        if lexeme.kind in ("space", "markup"):
            gap.append(f"{lexeme.kind}({at})")
            continue
        if lexeme.kind == "word":
            form, mark = text_term(lexeme.text.lower()), lexeme.mark
            link, written = "frozen" if mark else "free", form
            if mark and mark.targets:
                fields = [nearest(target.path.name, at) for target in mark.targets]
                link = f"link({fields if fields[1:] else fields[0]},{mark.word_class or 'open'})"
                written = "''" if lexeme.bracketed else form
            item = f"word({form},{link},written({at},{written},{_case(lexeme.text, around)}))"
        elif isinstance(field := lexeme.parts[0], Field) and lexeme.kind == "field":
            item = f"field({numbers[field]},{around})"
        elif lexeme.kind == "punctuation":
            item = f"punctuation({at},{text_term(lexeme.text)})"
        else:
            is_block = lexeme.kind == "break" and _BLOCK.match(lexeme.text)
            kind = "block" if is_block else lexeme.kind
            item = kind if kind == "omitted" else f"other({at},{kind})"
        tokens.append(f"[{','.join(gap)}]-{item}")
        gap = []
    tokens.append(f"[{','.join(gap)}]-end")
    return f"[{','.join(tokens)}]"


def _sentences(wording: Sequence[Lexeme]) -> list[int]:
    """The number of each lexeme's sentence, roughly."""
    numbers, number = [], 0
    for lexeme in wording:
        numbers.append(number)
        number += lexeme.kind == "break" or lexeme.text in (".", "!", "?")
    return numbers


def _shouted(wording: Sequence[Lexeme], sentences: list[int]) -> set[int]:
    """The sentences in capitals. One short word, such as CPF, does not make one."""
    words: dict[int, list[str]] = {}
    for lexeme, number in zip(wording, sentences, strict=True):
        if lexeme.kind == "word":
            words.setdefault(number, []).append(lexeme.text)
    return {n for n, each in words.items() if (text := " ".join(each)).isupper() and len(text) > 3}


def _case(word: str, around: str) -> str:
    if word.isupper() and (len(word) > 1 or around == "upper"):
        return "upper"
    if word == word.lower():
        return "lower"
    return "capital" if word[1:] == word[1:].lower() else f"like({text_term(word)})"
