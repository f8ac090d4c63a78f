"""A template's tokens as the sentences of syntactic words that the network reads."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from prosa.messages.tokens import Token
from prosa.parsing.annotation import parser_forms
from prosa.parsing.splitting import Splitter
from prosa.parsing.tables import table
from prosa.parsing.tokenising import is_shortened
from prosa.parsing.words import END

_STOPS = ".!?…"
_OPENERS, _CLOSERS = "\"'“‘«(", "\"'”’»)]"
_LONGEST_SENTENCE, _LONGEST_PASSAGE, _LONGEST_GREETING = 120, 70, 10


class Word(NamedTuple):
    """One of the `parts` of a token.

    `start` and `end` are those of what changes with the word: all of *do*, for its *o*.
    """

    form: str
    token: Token
    start: int
    end: int
    part: int = 0
    parts: int = 1

    @property
    def is_field(self) -> bool:
        return self.token.kind == "field"


class Passage(NamedTuple):
    """Sentences with `END` between them. The first `context` words are an earlier passage's."""

    words: list[Word]
    context: int


_BETWEEN = Word(END, Token("break", "", -1, -1), -1, -1)


def passages(tokens: Sequence[Token], splitter: Splitter) -> Iterator[Passage]:
    """A few sentences at a time, after the one before them and the greeting of a letter."""
    return _passages(sentences(tokens, splitter))


def paragraphs(tokens: Sequence[Token], splitter: Splitter) -> Iterator[Passage]:
    """The same, where nothing refers to an earlier line."""
    starts = {token.start for last, token in pairwise(tokens) if last.kind == "break"}
    paragraph: list[list[Word]] = []
    for sentence in sentences(tokens, splitter):
        if sentence[0].start in starts:
            yield from _passages(paragraph)
            paragraph = []
        paragraph.append(sentence)
    yield from _passages(paragraph)


def _passages(text: Iterable[list[Word]]) -> Iterator[Passage]:
    greeting: list[Word] = []
    context: list[Word] = []
    own: list[Word] = []
    last: list[Word] = []
    for sentence in text:
        if own and len(own) + len(sentence) > _LONGEST_PASSAGE:
            yield Passage(context + own[:-1], len(context))
            context = [*greeting, _BETWEEN] * bool(greeting and greeting[0] is not last[0])
            context, own = [*context, *last, _BETWEEN], []
        own, last = [*own, *sentence, _BETWEEN], sentence
        greeting = greeting or ([] if context else _greeting(sentence))
    if own:
        yield Passage(context + own[:-1], len(context))


def _greeting(sentence: list[Word]) -> list[Word]:
    """Its first words, if they end in a field and a mark: *Prezado {nome},*"""
    for n, (word, after) in enumerate(pairwise(sentence[:_LONGEST_GREETING])):
        if word.is_field:
            return sentence[: n + 2] if after.form in (",", "!", ":", ".") else []
    return []


def sentences(tokens: Sequence[Token], splitter: Splitter) -> Iterator[list[Word]]:
    """A very long one comes in parts, which end at a mark if they can."""
    for sentence in _split(tokens):
        texts = zip(sentence, _texts(sentence), strict=True)
        words = [word for token, text in texts for word in _words(token, text, splitter)]
        start = 0
        while (end := start + _LONGEST_SENTENCE) < len(words):
            ends = range(end - _LONGEST_SENTENCE // 2, end)
            end = max(ends, key=lambda n: (":;".count(words[n].form), words[n].form == ",", n))
            yield words[start : end + 1]
            start = end + 1
        yield words[start:]


def _split(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """An emoji or the end of a line ends a sentence, unless a small letter comes next."""
    sentence: list[Token] = []
    ended = paused = False
    for token in tokens:
        if token.kind == "break" or (token.kind == "symbol" and not _is_spoken(token)):
            paused = True
            continue
        if token.bracketed and is_shortened(token.text):  # Sr.(a)
            token = token._replace(text=f"{token.text}.")
        last = sentence[-1] if sentence else None
        touching = last is not None and last.end == token.start
        if (
            last
            and touching
            and token.text == "."
            and last.kind == "word"
            and is_shortened(last.text)
        ):
            sentence[-1] = last._replace(text=f"{last.text}.")
            continue
        if last and touching and token.text == "$":  # R$
            sentence[-1] = last._replace(kind="symbol", text=f"{last.text}$")
            continue
        closing = token.kind == "punctuation" and (
            token.text[0] in _STOPS or (touching and token.text in _CLOSERS)
        )
        continuing = token.kind == "word" and token.text[0].islower()
        if last and not closing and (ended or (paused and not continuing and last.text != ",")):
            yield sentence
            sentence, ended = [], False
        if sentence or token.kind != "punctuation" or token.text in _OPENERS:
            sentence.append(token)
            ended = ended or (token.kind == "punctuation" and token.text[0] in _STOPS)
        paused = False
    if sentence:
        yield sentence


def _is_spoken(symbol: Token) -> bool:
    """An address or a piece of code is part of its sentence, as an emoji is not."""
    return any(sign.isalnum() or sign <= "ÿ" or sign == "€" for sign in symbol.text)


def _texts(sentence: list[Token]) -> list[str]:
    """To the network, CAPITALS and Title Case would make every word a name."""
    inner = [t.text for t in sentence[1:] if t.kind == "word" and len(t.text) > 2]
    shouted = all(t.text.isupper() for t in sentence if t.kind == "word")
    titled = len(inner) > 1 and all(text[0].isupper() for text in inner)
    first, *others = (
        t.text.lower() if shouted or titled or (t.text.isupper() and len(t.text) > 4) else t.text
        for t in sentence
    )
    return [first[0].upper() + first[1:], *others]


def _words(token: Token, text: str, splitter: Splitter) -> list[Word]:
    forms = parser_forms(text, splitter) if token.kind == "word" else [text]
    spans = [(token.start, token.end)] * len(forms)
    if text.lower().rpartition("-")[2] in table("clitics"):  # Not inside the verb: far-se-á.
        end = token.end
        for n, part in zip(range(len(forms) - 1, 0, -1), token.text.split("-")[::-1], strict=False):
            spans[n], end = (end - len(part), end), end - len(part) - 1
        spans[0] = (token.start, end)
    return [Word(form, token, *spans[n], n, len(forms)) for n, form in enumerate(forms)]
