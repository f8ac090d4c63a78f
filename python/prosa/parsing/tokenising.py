"""Raw text to sentences, written tokens and syntactic words."""

import re
from collections.abc import Iterable, Iterator

from prosa.conllu import Sentence, Token
from prosa.parsing.splitting import Splitter
from prosa.parsing.tables import table

_TOKEN = re.compile(r"[A-Z]{1,2}\$|\d+(?:[.,:/]\d+)+|\w+(?:[-'’]\w+)*|\.\.\.|\S")
_BORDER = re.compile(r"""(?<!\w)(\w*)[.!?…]+["”»)]*( )(?=["“«(]?(\w))""")


def bare_sentences(paragraphs: Iterable[str], splitter: Splitter | None) -> Iterator[Sentence]:
    """Sentences with forms only. A token that can be a contraction is taken for one."""
    for paragraph in paragraphs:
        for text in sentence_texts(paragraph):
            forms = [form for token in _TOKEN.findall(text) for form in words(token, splitter)]
            tokens = [Token(n, form, "_", "_", "_", None, "_") for n, form in enumerate(forms, 1)]
            yield Sentence(tokens, comments={"text": text})


def sentence_texts(paragraph: str) -> Iterator[str]:
    start = 0
    for border in _BORDER.finditer(paragraph):
        word, _, following = border.groups()
        if following.isupper() and not is_shortened(word):
            yield paragraph[start : border.start(2)]
            start = border.end(2)
    yield paragraph[start:]


def is_shortened(word: str) -> bool:
    """Whether a full stop after the word belongs to it: *Dr.*, *J.*"""
    return word.lower() in table("abbreviations") or (len(word) == 1 and word.isupper())


def written_tokens(text: str) -> list[tuple[str, bool]]:
    """The tokens of a sentence, each with whether the next one touches it."""
    spans: list[tuple[int, int]] = []
    for match in _TOKEN.finditer(text):
        start, end = match.span()
        inner_stop = match[0] == "." and spans and spans[-1][1] == start and end < len(text)
        if inner_stop and is_shortened(text[slice(*spans[-1])]):
            start = spans.pop()[0]
        spans.append((start, end))
    return [(text[start:end], bool(text[end : end + 1].strip())) for start, end in spans]


def words(token: str, splitter: Splitter | None) -> list[str]:
    """The syntactic words that a token may stand for."""
    if splitter is None:
        return [token]
    split = splitter.verb_and_clitics if "-" in token else splitter.contraction
    return split(token) or [token]
