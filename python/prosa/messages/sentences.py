"""A template's tokens as the sentences of syntactic words that the parser reads."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, pairwise
from typing import NamedTuple

from prosa.messages.tokens import Token
from prosa.parsing.annotation import LONGEST, parser_forms
from prosa.parsing.splitting import Splitter
from prosa.parsing.tables import table
from prosa.parsing.tokenising import is_shortened
from prosa.parsing.words import BLANK

STOPS = ".!?…"
CLOSERS = '"”’»)]'


class Word(NamedTuple):
    """`start` and `end` are those of what changes with the word: all of *do*, for its *o*."""

    form: str
    token: Token
    start: int
    end: int


class Sentence(NamedTuple):
    """An `address` is a field that names the reader, last, and the words that agree with it."""

    words: list[Word]
    address: bool = False


def sentences(tokens: Sequence[Token], splitter: Splitter) -> Iterator[Sentence]:
    for sentence in _split(tokens):
        address, rest = _address(_without_labels(sentence))
        if address:
            yield Sentence([Word(t.text.lower(), t, t.start, t.end) for t in address], True)
        for start in range(0, len(rest), LONGEST):
            part = rest[start : start + LONGEST]
            texts = zip(part, _texts(part), strict=True)
            yield Sentence(
                [word for token, text in texts for word in _words(token, text, splitter)]
            )


def _address(sentence: list[Token]) -> tuple[list[Token], list[Token]]:
    """The agreeing words and the field of *Olá, caro {nome}, ...*, and the rest of the sentence."""
    start = next((n for n, token in enumerate(sentence) if token.kind == "field"), None)
    if start is None or sentence[start].holds not in ("any", "name"):
        return [], sentence
    opening = [token for token in sentence[:start] if token.text != ","]
    kinds = list(map(_kind, opening))
    named, after = sentence[start], _after_fields(sentence[start:])
    if after[1:] and after[1].kind == "field" and _kind(after[0]) == "joiner":
        named = named._replace(text=f"{named.text}+{after[1].text}")
        after = _after_fields(after[1:])
    rest = list(dropwhile(lambda token: token.kind == "punctuation", after))
    signs = (sign for token in rest[:2] for sign in (token.text.lower(), f"-{token.text[-3:]}"))
    heard = any(sign in table("shows_hearer") for sign in signs)
    greeted = "greeting" in kinds or "salutation" in kinds
    mark = after[0].text[0] if after else "."
    if None in kinds or not (
        (greeted and mark in f",:;{STOPS}") or (heard and (greeted or mark == ","))
    ):
        return [], sentence
    return [*(token for token in opening if _kind(token) in ("salutation", "title")), named], rest


def _kind(token: Token) -> str | None:
    return table("address_words").get(token.text.lower())


def _after_fields(tokens: list[Token]) -> list[Token]:
    return list(dropwhile(lambda token: token.kind == "field", tokens))


def _split(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """An emoji or the end of a line ends a sentence, unless a small letter comes next."""
    sentence: list[Token] = []
    ended = paused = False
    for token in tokens:
        if token.kind == "break" or (token.kind == "symbol" and not _is_spoken(token)):
            paused = True
            continue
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
            token.text[0] in STOPS or (touching and token.text in CLOSERS)
        )
        continuing = token.kind == "word" and token.text[0].islower()
        if last and not closing and (ended or (paused and not continuing and last.text != ",")):
            yield sentence
            sentence, ended = [], False
        if sentence or token.kind != "punctuation" or token.text in '"“(':
            sentence.append(token)
            ended = ended or (token.kind == "punctuation" and token.text[0] in STOPS)
        paused = False
    if sentence:
        yield sentence


def _is_spoken(symbol: Token) -> bool:
    """An address or a piece of code is part of its sentence, as an emoji is not."""
    return any(character.isalnum() or character in "$%" for character in symbol.text)


def _texts(sentence: list[Token]) -> list[str]:
    """To the parser, CAPITALS and Title Case would make every word a name."""
    inner = [t.text for t in sentence[1:] if t.kind == "word" and len(t.text) > 2]
    shouted = all(t.text.isupper() for t in sentence if t.kind == "word")
    titled = len(inner) > 1 and all(text[0].isupper() for text in inner)
    texts = []
    for token in sentence:
        if token.kind == "field":
            texts.append(table("stand_ins").get(holds(token), BLANK))
        elif token.kind == "symbol" and len(token.text) > 3:
            texts.append(BLANK)
        elif usual := table("shown_as").get(token.text.lower()):
            texts.append(usual)
        elif shouted or titled or (token.text.isupper() and len(token.text) > 4):
            texts.append(token.text.lower())
        else:
            texts.append(token.text)
    return [texts[0][0].upper() + texts[0][1:], *texts[1:]]


def holds(field: Token) -> str:
    """What a field holds, by its spec or else by its name."""
    hints = map(table("field_names").get, re.findall(r"[^\W\d_]+", field.text.lower()))
    return next(filter(None, hints), "any") if field.holds == "any" else field.holds


def _without_labels(sentence: list[Token]) -> list[Token]:
    """Of *{produto} {id}*, the parser is shown the first, or it would take that for a count."""
    return sentence[:1] + [
        token
        for last, token in pairwise(sentence)
        if not (last.kind == token.kind == "field" and holds(token) in ("label", "code"))
        or holds(last) == "number"
    ]


def _words(token: Token, text: str, splitter: Splitter) -> list[Word]:
    forms = parser_forms(text, splitter) if token.kind == "word" else [text]
    if len(forms) == 1 or "-" not in text:
        return [Word(form, token, token.start, token.end) for form in forms]
    words, end = [], token.end
    if text.lower().rpartition("-")[2] in table("clitics"):
        for form, part in zip(forms[:0:-1], reversed(token.text.split("-")), strict=False):
            words.append(Word(form, token, end - len(part), end))
            end -= len(part) + 1
    else:  # The pronoun is inside the verb: far-se-á.
        words = [Word(form, token, token.start, end) for form in forms[:0:-1]]
    return [Word(forms[0], token, token.start, end), *reversed(words)]
