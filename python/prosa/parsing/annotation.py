"""Raw text to Universal Dependencies trees over syntactic words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path

from prosa.conllu import Sentence, Token
from prosa.errors import ProsaError
from prosa.model import Model
from prosa.parsing import tokenising
from prosa.parsing.parser import Parser
from prosa.parsing.splitting import Splitter
from prosa.parsing.tables import table

BATCH = 1024
LONGEST = 150
"""A longer run of tokens without a full stop is parsed in parts."""
REST = "goeswith"
"""The relation of the second half of a word that only looks like a contraction."""

_opened = lru_cache(4)(Parser.open)


def parser_of(model: Model) -> Parser:
    folder: Path | None = model.parser
    if folder is None:
        remedy = "run `prosa train TREEBANK... --parser --output DIR`, then use `--model DIR`"
        raise ProsaError(f"the model has no parser; {remedy}", str(model.path))
    return _opened(folder)


def parser_forms(token: str, splitter: Splitter | None) -> list[str]:
    """A token's words as the parser reads them. As *lo*, a pronoun is never an article."""
    first, *others = tokenising.words(token, splitter)
    if "-" in token:
        others = [table("unmistakable_clitics").get(form, form) for form in others]
    return [first, *others]


def is_whole(words: Sequence[Token]) -> bool:
    """Whether a token that was split is one word after all: *nos viu*, *não consigo*."""
    return len(words) == 2 and (words[1].relation == REST or words[1].tag == "X")


class Annotator:
    """Splits text into words, and parses them."""

    def __init__(self, parser: Parser, splitter: Splitter | None) -> None:
        self._parser = parser
        self._splitter = splitter
        self._forms = lru_cache(50_000)(lambda token: parser_forms(token, splitter))

    def annotate(self, paragraphs: Iterable[str]) -> Iterator[Sentence]:
        """Yield the sentences of some paragraphs, each of which has single spaces only."""
        texts = chain.from_iterable(map(tokenising.sentence_texts, paragraphs))
        sentences = (
            tokens[start : start + LONGEST]
            for tokens in map(tokenising.written_tokens, texts)
            for start in range(0, len(tokens), LONGEST)
        )
        while batch := list(islice(sentences, BATCH)):
            forms = [[f for token, _ in tokens for f in self._forms(token)] for tokens in batch]
            for tokens, tree in zip(batch, self._parser.parse(forms), strict=True):
                yield self._sentence(tokens, tree)

    def _sentence(self, tokens: list[tuple[str, bool]], tree: list[Token]) -> Sentence:
        text = "".join(token + " " * (not joined) for token, joined in tokens).rstrip()
        sentence, rest, ids = Sentence(comments={"text": text}), iter(tree), {0: 0}
        for token, joined in tokens:
            misc, first = "SpaceAfter=No" if joined else "_", len(sentence.tokens) + 1
            words = list(islice(rest, len(self._forms(token))))
            if "-" not in token and is_whole(words):
                ids |= {word.id: first for word in words}
                sentence.tokens.append(_rejoined(token, tree, *words)._replace(misc=misc))
                continue
            ids |= {word.id: n for n, word in enumerate(words, first)}
            if len(words) > 1:
                sentence.fused[first, first + len(words) - 1] = (token, misc)
                forms = tokenising.words(token, self._splitter)
                sentence.tokens += (w._replace(form=f) for w, f in zip(words, forms, strict=True))
            else:
                sentence.tokens.append(words[0]._replace(misc=misc))
        sentence.tokens = [w._replace(id=ids[w.id], head=ids[w.head or 0]) for w in sentence.tokens]
        return sentence


def _rejoined(token: str, tree: list[Token], first: Token, second: Token) -> Token:
    """The word takes the place of the half that is nearer the root."""
    above = first
    while above.head and above is not second:
        above = tree[above.head - 1]
    place = second if above is second else first
    lemma = table("whole_words").get(token.lower(), token.lower())
    return first._replace(form=token, lemma=lemma, head=place.head, relation=place.relation)
