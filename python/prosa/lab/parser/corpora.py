"""Corpora as the parser learns from them."""

import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from prosa.conllu import Sentence, Token
from prosa.errors import ProsaError
from prosa.lab.corpus.preparation import Corpus
from prosa.lab.parser.training import EPOCHS, Trainer
from prosa.parsing import storage
from prosa.parsing.annotation import REST
from prosa.parsing.splitting import Splitter

LONGEST = 100
SAMPLES, LONGEST_SAMPLE = 70_000, 26


def train(
    corpora: Sequence[Corpus],
    folder: Path,
    splitter: Splitter | None,
    report: Callable[[str], object] | None,
    examples: Sequence[Path] = (),
    base: Path | None = None,
) -> None:
    """The treebanks give the trees, the others more sentences, and all the word vectors."""
    treebanks = [
        [_split(s.tokens, splitter) for s in corpus.sentences() if _is_usable(s)]
        for corpus in corpora
        if corpus.kind == "treebank"
    ]
    if not any(treebanks):
        raise ProsaError("a parser learns from a treebank; give CoNLL-U with tags and heads too")
    text = ([word.form for word in s.tokens] for corpus in corpora for s in corpus.sentences())
    others = [corpus for corpus in corpora if corpus.kind != "treebank"]
    trainer = Trainer(treebanks, text, [forms for corpus in others for forms in _samples(corpus)])
    for epoch in trainer.epochs():
        if report:
            report(f"Training the parser: {epoch} of {EPOCHS} passes done")
    storage.write(folder, trainer.vocabulary, trainer.weights)


def _samples(corpus: Corpus) -> Iterator[list[str]]:
    """The short sentences at the start of a corpus, so that a large one does not drown the rest."""
    short = (s.tokens for s in corpus.sentences() if 3 <= len(s.tokens) <= LONGEST_SAMPLE)
    return ([sys.intern(word.form) for word in words] for words in islice(short, SAMPLES))


def _is_usable(sentence: Sentence) -> bool:
    size = len(sentence.tokens)
    numbered = [word.id for word in sentence.tokens] == list(range(1, size + 1))
    return numbered and size <= LONGEST and all(w.head in range(size + 1) for w in sentence.tokens)


def _split(tree: list[Token], splitter: Splitter | None) -> list[Token]:
    """The parser is given *em os* for every *nos*, and learns when that is one word."""
    words = [part for word in tree for part in _parts(word, splitter)]
    ids = {word.id: n for n, word in enumerate(words, 1) if word.id}
    return [w._replace(id=n, head=ids.get(w.head or 0, 0)) for n, w in enumerate(words, 1)]


def _parts(word: Token, splitter: Splitter | None) -> Iterator[Token]:
    if splitter and (parts := splitter.contraction(word.form)):
        yield word._replace(form=parts[0], lemma=parts[0].lower())
        yield Token(0, parts[1], parts[1].lower(), "X", "_", word.id, REST)
    else:
        yield word
