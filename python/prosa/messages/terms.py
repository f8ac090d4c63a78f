"""One wording of a template as the tokens of `prolog/front/messages/nodes.pl`."""

import html
import re
import unicodedata
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from prosa.grammar.constants import text_term
from prosa.messages.lexemes import Lexeme
from prosa.messages.notation import Choice, Field, Mark
from prosa.messages.slots import Slot

_BLOCK = re.compile(r"<(?!br)", re.IGNORECASE)
_ENDING = re.compile(r"[^\W\d_]+")


def tokens_term(
    wording: Sequence[Lexeme], slots: Sequence[Slot], choices: Sequence[Choice] = ()
) -> str:
    """Return the tokens, whose ids index `wording`. Marks may name the `choices`."""
    sentences = _sentences(wording)
    shouted = _shouted(wording, sentences)
    targets = _Targets(wording, slots, choices, sentences)
    tokens, gap = [], []
    for at, lexeme in enumerate(wording):
        around = "upper" if sentences[at] in shouted else "lower"
        if lexeme.kind in ("space", "markup"):
            gap.append(f"{lexeme.kind}({at})")
            continue
        if lexeme.kind == "word":
            form = text_term(lexeme.text.lower())
            look = f"written({at},{form},{_case(lexeme.text, around)},{_tail(lexeme.tail)})"
            item = f"word({form},{targets.link(lexeme.mark, at)},{look})"
        elif field := _field(lexeme):
            link = "repeats" if _repeats(wording, at) else targets.link(lexeme.mark, at)
            item = f"field({targets.numbers[field]},{link},{around})"
        elif lexeme.kind == "punctuation":
            item = f"punctuation({at},{text_term(lexeme.text)})"
        else:
            is_block = lexeme.kind == "break" and _BLOCK.match(lexeme.text)
            kind = "block" if is_block else lexeme.kind
            item = kind if kind == "omitted" else f"other({at},{kind})"
        tokens.append(f"[{','.join(gap)}]-{item}")
        gap = []
    tokens.append(f"[{','.join(gap)}]-other(none,end)")
    return f"[{','.join(tokens)}]"


class _Targets:
    """What each mark refers to. A field may be printed twice, as a count's noun and alone."""

    def __init__(
        self,
        wording: Sequence[Lexeme],
        slots: Sequence[Slot],
        choices: Sequence[Choice],
        sentences: list[int],
    ) -> None:
        self.numbers = {slot.field: number for number, slot in enumerate(slots)}
        self._sentences = sentences
        self._commas = list(accumulate(lexeme.text in (",", ";") for lexeme in wording))
        self._unprinted = {
            slot.field.path.name: str(self.numbers[slot.field])
            for slot in sorted(slots, key=lambda slot: not slot.raw)
        }
        self._places: dict[str, list[tuple[int, str]]] = {}
        labels: dict[str, list[tuple[int, str]]] = {}
        for at, lexeme in enumerate(wording):
            if (field := _field(lexeme)) and not _repeats(wording, at):
                places = labels if "text" in field.spec.options else self._places
                places.setdefault(field.path.name, []).append((at, str(self.numbers[field])))
        self._places = labels | self._places
        for choice in choices:
            said = [
                (at, w.text) for at, w in enumerate(wording) if choice.start <= w.start < choice.end
            ]
            if said:
                noun = f"noun({text_term(''.join(text for _, text in said).strip())})"
                self._places.setdefault(choice.name, []).append((said[0][0], noun))

    def link(self, mark: Mark | None, at: int) -> str:
        if not (mark and mark.targets):
            return "frozen" if mark else "free"
        found = [self._nearest(target.path.name, at) for target in mark.targets]
        target = f"[{','.join(found)}]" if found[1:] else found[0]
        target = f"gender_of({target})" if mark.gender_alone else target
        return f"link({target},{mark.word_class or 'open'})"

    def _nearest(self, name: str, at: int) -> str:
        """The nearest in its own sentence, or else the last one before it."""
        if not (places := self._places.get(name)):
            return self._unprinted.get(name, "none")
        after = bisect(places, (at, ""))
        near = places[max(after - 1, 0) : after + 1]
        own = [each for each in near if self._sentences[each[0]] == self._sentences[at]]
        return min(own or near[:1], key=lambda each: self._distance(each[0], at))[1]

    def _distance(self, place: int, at: int) -> tuple[int, int]:
        return abs(self._commas[place] - self._commas[at]), abs(place - at)


def _field(lexeme: Lexeme) -> Field | None:
    part = lexeme.parts[0]
    return part if isinstance(part, Field) and lexeme.kind == "field" else None


def _repeats(wording: Sequence[Lexeme], at: int) -> bool:
    """True of the second field of `{n} ({n:words})`."""
    before = [
        each.text for each in wording[max(at - 4, 0) : at] if each.kind not in ("space", "markup")
    ]
    return before[-2:] == [wording[at].text, "("]


def _tail(text: str) -> str:
    if not text:
        return "none"
    endings = _ENDING.findall(unicodedata.normalize("NFKC", html.unescape(text)).lower())
    return f"tail({text_term(text)},[{','.join(map(text_term, endings))}])"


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
