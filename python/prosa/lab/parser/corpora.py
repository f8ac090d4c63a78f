"""Corpora as the network learns from them."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from prosa.conllu import Sentence, Token
from prosa.errors import ProsaError
from prosa.lab.corpus.preparation import Corpus
from prosa.lab.parser.examples import OWN_EXAMPLES, read_examples
from prosa.lab.parser.learner import Learner
from prosa.lab.parser.training import POLISHING, READING, Shelf, Trainer
from prosa.parsing import storage
from prosa.parsing.annotation import REST
from prosa.parsing.splitting import Splitter

LONGEST = 70
_MARKED = 3
"""How many times as often a marked template is read, since it was written to mend a fault."""


def train(
    corpora: Sequence[Corpus],
    folder: Path,
    splitter: Splitter | None,
    report: Callable[[str], object] | None,
    examples: Sequence[Path] = (),
    base: Path | None = None,
) -> None:
    """Train a network, or polish the one in `base`. Only with `examples` does it learn to link.

    It follows the conventions of the first treebank, and takes parsed text to do so too.
    """
    if examples and splitter is None:
        raise ProsaError("messages are in Portuguese, and this model is not; leave out --examples")
    files = dict.fromkeys(path.resolve() for path in (OWN_EXAMPLES, *examples) if examples)
    read = {path: list(read_examples(path, splitter)) for path in files if splitter}
    templates = [
        each for path in read for each in read[path] * (1 if path.suffix == ".jsonl" else _MARKED)
    ]
    gold = [corpus for corpus in corpora if corpus.kind == "treebank"]
    parsed = [corpus for corpus in corpora if corpus.kind == "parsed"]
    shelves = [Shelf(trees(corpus, splitter), n, True) for n, corpus in enumerate(gold)]
    if not any(shelf.words for shelf in shelves):
        raise ProsaError("a parser learns from a treebank; give CoNLL-U with tags and heads too")
    trainer = Trainer(shelves + [Shelf(trees(c, splitter), 0, False) for c in parsed], templates)
    text = ([word.form for word in s.tokens] for corpus in corpora for s in corpus.sentences())
    vocabulary, weights = storage.read(base) if base else trainer.untrained(text)
    learner = Learner(weights)
    stages = {"Training": READING} if base is None else {}
    for title, stage in (stages | ({"Polishing": POLISHING} if templates else {})).items():
        for share in trainer.train(vocabulary, learner, stage):
            if report:
                report(f"{title} the parser: {share:.0%} done")
    storage.write(folder, vocabulary, learner.stored())


def trees(corpus: Corpus, splitter: Splitter | None) -> Iterator[list[Token]]:
    return (_split(each.tokens, splitter) for each in corpus.sentences() if _is_usable(each))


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
