"""A message as the grammar words it for one combination of shapes, with gaps for the values."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from prosa.messages.lexemes import Lexeme
from prosa.messages.markup import Markup
from prosa.messages.notation import Field
from prosa.messages.slots import CURRENCY_SIGNS, Slot

Change = Callable[[str], str]

_CURRENCY = re.compile(rf"([A-Z]*[{''.join(CURRENCY_SIGNS)}])[\s*_]*$")


class Frame(NamedTuple):
    """Each gap is its place in `parts`, a field, which of its texts, and a change to make to it."""

    parts: list[str]
    gaps: list[tuple[int, int, int, Change | None]]


def frame(
    pieces: list[Any], wording: Sequence[Lexeme], slots: Sequence[Slot], escape: Change | None
) -> Frame:
    """Return the frame for the grammar's pieces, as `written/2` gives them."""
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
        as_given = slots[field].raw or slots[field].spec.role == "label"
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
