"""Text as a filler: word by word where the grammar allows it, or else whole."""

import re
import sys
from collections.abc import Collection, Sequence
from typing import NamedTuple

from prosa.grammar.constants import text_term
from prosa.messages.fillers import TEXTS_EACH, Answers, Filler, as_given

READ_LENGTH = 200
"""Longer text is no noun phrase, so only its start is read, and it is not kept."""

_LONGEST_OPENING = 4

_DIGIT = re.compile(r"[0-9]")
_DRESSED = re.compile(r"(?:[\"'“‘«(*_]|[^\w\0-\xff] ?)+([^\W\d_].*?)[\"'”’»)*_]*")
"""Text that opens with a quotation mark or an emoji."""
_ADDRESS = re.compile(r"(?=[a-z])\S*(@|://|\w[_.]\w\w)\S*")
_NO_CODE = r"[+~>]?[0-9.,]{1,9}[+kK]?|[A-Z]{2,3}-\d{3}|(\w?[A-Z][A-Za-z]*|[^\W\d]{4,}-)\d\d?"
"""What has figures, and yet may be read: 10+, BR-163, PS5, covid-19."""
_CODE = re.compile(rf"(?!(?:{_NO_CODE})$)\S*[0-9]\S*")


class _State:
    """A state of `next_state/2`, with the words that have been met in it, and its next steps."""

    __slots__ = ("expected", "steps", "term", "words")

    def __init__(self, answers: Answers, term: str, expected: str) -> None:
        self.term, self.expected = term, expected
        self.words: dict[str, tuple[str, str, str]] = answers.shelf("later words", expected)
        self.steps: dict[str, tuple[str, _State | None]] = answers.shelf("steps", term)


class _Opening(NamedTuple):
    shape: str
    """Or else `longer` or `whole`, with no state."""
    texts: Sequence[str] = ()
    """Each is "" for the text as it was given."""
    state: _State | None = None
    partners: Collection[str] = ()


class Texts:
    """Text under one set of specs. `prolog/front/messages/heads.pl` has the rules of the walk."""

    def __init__(self, answers: Answers, options: str, is_place: bool = False) -> None:
        self._answers, self._options, self._is_place = answers, options, is_place
        self._wholes: dict[str, Filler] = answers.shelf("texts", options)
        self._openings: dict[str, _Opening] = answers.shelf("openings", options)
        self._states: dict[str, _State] = answers.shelf("states")

    def filler(self, text: str) -> Filler:
        return self._wholes.get(text) or self.by_words(text) or self.whole(text)

    def by_words(self, text: str, size: int = 1) -> Filler | None:
        """Read the first `size` words together, and each later one alone."""
        words = text.split()
        if size >= len(words) or size > _LONGEST_OPENING or len(text) > READ_LENGTH:
            return None
        first = " ".join(words[:size]) if size > 1 else words[0]
        shape, texts, state, partners = self._openings.get(first) or self._opening(first)
        if state is None:
            return self.by_words(text, size + 1) if shape == "longer" else None
        rest = [""]
        for word in words[size:]:
            traits, key, other = state.words.get(word) or self._later(state, word)
            role, state = state.steps.get(traits) or self._step(state, traits)
            if state is None or key in partners:
                return None if role == "whole" else self.by_words(text, size + len(rest))
            if role == "fixed":
                rest.append(word)
            elif role == "agreeing":
                rest.append(other)
            elif len(rest) == 1:
                return self.by_words(text, size + 1)
            else:  # A compound, such as *azul marinho*, whose first word does not agree after all.
                rest[-1:] = words[size + len(rest) - 2], word
        if not texts:
            return Filler(shape, (text, text, text, text))
        tail = " ".join(rest)
        return Filler(shape, [each + tail if each else text for each in texts])

    def whole(self, text: str) -> Filler:
        words = " ".join(text[:READ_LENGTH].split())
        is_code = not self._is_place and _CODE.fullmatch(words)
        if not words or is_code or _ADDRESS.fullmatch(words):
            return as_given(self._answers.filler("verbatim", self._options).shape, text)
        if (dressed := _DRESSED.fullmatch(words)) or len(text) > READ_LENGTH:
            term = f"opening({text_term(dressed[1] if dressed else words)})"
            return self._answers.filler(term, self._options, text)
        filler = self._answers.filler(f"text({text_term(words)})", self._options, text)
        return self._answers.keep(self._wholes, text, filler)

    def _opening(self, first: str) -> _Opening:
        if _DRESSED.match(first) or _DIGIT.search(first.partition(" ")[0]):
            return _Opening("whole")
        request = f"[{','.join(map(text_term, first.split()))}]-[{self._options}]"
        reply = self._answers.ask("heads", "opening_words", request)
        if isinstance(reply, str):
            return self._answers.keep(self._openings, first, _Opening(reply))
        shape, texts, state, expected, partners = reply
        texts = [text or "" for text in texts] + [""] * (TEXTS_EACH - len(texts))
        state = self._state(state, expected)
        opening = _Opening(sys.intern(shape), texts * any(texts), state, partners and set(partners))
        return self._answers.keep(self._openings, first, opening)

    def _later(self, state: _State, word: str) -> tuple[str, str, str]:
        if _DIGIT.search(word):  # `word_traits/3` tells apart only these three with figures.
            word = "0" if word.isdigit() else "x0" if word == word.lower() else "X0"
        elif state.expected == "unread" and word.isalpha() and len(word) > 1:
            word = "xx"
        if known := state.words.get(word):
            return known
        reply = self._answers.ask("heads", "later_word", f"{text_term(word)}-{state.expected}")
        return self._answers.keep(state.words, word, (sys.intern(reply[0]), reply[1], reply[2]))

    def _step(self, state: _State, traits: str) -> tuple[str, _State | None]:
        reply = self._answers.ask("heads", "next_state", f"{traits}-{state.term}")
        if isinstance(reply, str):
            return self._answers.keep(state.steps, traits, (reply, None))
        step = sys.intern(reply[0]), self._state(*reply[1:])
        return self._answers.keep(state.steps, traits, step)

    def _state(self, term: str, expected: str) -> _State:
        return self._states.get(term) or self._answers.keep(
            self._states, term, _State(self._answers, term, expected)
        )


def titled(answers: Answers, name: str) -> str:
    """Return a name that was typed in one case with a name's capitals. Any other stays."""
    if name not in (name.upper(), name.lower()):
        return name
    return " ".join(
        answers.reply("values", "titled", f"{text_term(word)}-{'later' if at else 'first'}")
        for at, word in enumerate(name.split())
    )
