"""Training the network on trees and on labelled templates."""

import marshal
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from prosa.conllu import Token
from prosa.lab.parser import vectors
from prosa.lab.parser.batches import LABELS, Encoder, grouped, labels
from prosa.lab.parser.blanking import Blanking
from prosa.lab.parser.examples import ROLES, Example
from prosa.lab.parser.learner import Learner, initial
from prosa.messages.proposals import shown_spec
from prosa.messages.tokens import Role
from prosa.parsing.layers import Weights
from prosa.parsing.storage import Vocabulary
from prosa.parsing.words import BLANK, END, ROOT, field_form, traits

_MOST_TRAITS = 36_000
_MOST_PASSES, _FORM_SAMPLE = 25, 20_000
_POOL, _STEP = 500_000, 3500  # words
_WARM_UP, _COOLING = 0.02, 0.5
_JOINED, _LONGEST_JOINED, _LONGEST_BLANKED = 0.15, 20, 45


class Stage(NamedTuple):
    """Of its `words`, a share is from labelled `templates`, and a share of the trees is blanked."""

    words: int
    rate: float
    templates: float
    blanked: float
    dropout: float


READING = Stage(15_000_000, 0.003, 0.05, 0.8, 0.05)
"""Mostly trees."""
POLISHING = Stage(4_000_000, 0.001, 0.33, 0.8, 0.2)
"""Mostly templates. It is all that a network needs to learn a few more."""


class Shelf:
    """The trees of one corpus, packed to save memory, in the conventions of a `treebank`."""

    def __init__(self, trees: Iterable[Sequence[Token]], treebank: int, is_gold: bool) -> None:
        self.treebank, self.is_gold, self.words = treebank, is_gold, 0
        self._trees = []
        for tree in trees:
            self._trees.append(marshal.dumps([word[:7] for word in tree]))
            self.words += len(tree)

    def __iter__(self) -> Iterator[list[Token]]:
        return ([Token(*word) for word in marshal.loads(tree)] for tree in self._trees)

    def shuffled(self, chance: random.Random) -> Iterator[list[Token]]:
        """Without end."""
        while True:
            chance.shuffle(self._trees)
            yield from self


class Trainer:
    """A corpus is read in proportion to the root of its size, so a large one drowns no other.

    Without `templates`, the network only parses.
    """

    def __init__(self, shelves: Sequence[Shelf], templates: Sequence[Example]) -> None:
        self._shelves, self._templates = [each for each in shelves if each.words], templates
        self._chance = random.Random(0)
        self._streams = [shelf.shuffled(self._chance) for shelf in self._shelves]
        self._weights = list(accumulate(1 + any(each.links) for each in templates))
        self._names: dict[Role, list[str]] = defaultdict(list)
        for example in templates:
            for name, roles in sorted(example.roles.items()):
                self._names[roles[0]] += [name] * (len(roles) < len(ROLES))
        sample = (tree for trees in self._streams for tree in islice(trees, _FORM_SAMPLE))
        cells = Counter(w[1:5] for tree in sample for w in tree if w.form.islower())
        self._forms = {cell[1:]: cell[0] for cell, _ in reversed(cells.most_common())}

    def untrained(self, text: Iterable[Sequence[str]]) -> tuple[Vocabulary, Weights]:
        """A new network, with the vectors of the words of `text`."""
        words, table = vectors.train(text)
        vocabulary = Vocabulary(self._known() | {"words": words}, table)
        sizes = {kind: len(names) for kind, names in vocabulary.names.items()}
        return vocabulary, initial(sizes | {"vector": table.shape[1]})

    def train(self, vocabulary: Vocabulary, learner: Learner, stage: Stage) -> Iterator[float]:
        """Yield the share that is done, now and then."""
        total = min(stage.words, _MOST_PASSES * sum(shelf.words for shelf in self._shelves))
        step = min(_STEP, total // 100)  # A small treebank still gives the optimiser many steps.
        encoder = Encoder(vocabulary, self._chance, stage.dropout / 2)
        learner.dropout, done, stepped = stage.dropout, 0, 0
        while done < total:
            for batch in grouped(self._pool(stage, min(_POOL, total - done)), self._chance):
                learner.learn(encoder.batch(batch))
                done += len(batch) * len(batch[0].words)
                if done - stepped >= step:
                    share, stepped = min(done / total, 1), done
                    learner.step(stage.rate * min(share / _WARM_UP, 1, (1 - share) / _COOLING))
            yield min(done / total, 1)

    def _pool(self, stage: Stage, size: int) -> Iterator[Example]:
        from_templates = size * stage.templates * bool(self._templates)
        yield from _taken(self._template, from_templates)
        whole = sum(shelf.words**0.5 for shelf in self._shelves)
        for shelf, trees in zip(self._shelves, self._streams, strict=True):
            blanked = stage.blanked * (shelf.treebank == 0 and bool(self._templates))
            examples = self._of_trees(trees, shelf.treebank, blanked)
            yield from _taken(examples.__next__, (size - from_templates) * shelf.words**0.5 / whole)

    def _template(self) -> Example:
        """Those with links are drawn more often, and two may share a text."""
        first, second = self._chance.choices(self._templates, cum_weights=self._weights, k=2)
        is_joined = self._chance.random() < _JOINED and first.roles.keys().isdisjoint(second.roles)
        return first.followed_by(second) if is_joined else first

    def _of_trees(
        self, trees: Iterator[list[Token]], treebank: int, blanked: float
    ) -> Iterator[Example]:
        for tree in trees:
            example = self._of_tree(tree, treebank, blanked)
            if example.roles and len(tree) < _LONGEST_JOINED and self._chance.random() < _JOINED:
                other = self._of_tree(next(trees), treebank, blanked)
                example = other.followed_by(example)
            yield example

    def _of_tree(self, tree: list[Token], treebank: int, blanked: float) -> Example:
        is_blanked = len(tree) <= _LONGEST_BLANKED and self._chance.random() < blanked
        example = is_blanked and Blanking(tree, self._names, self._forms, self._chance).example()
        return example or Example(tree, [()] * len(tree), treebank=treebank)

    def _known(self) -> dict[str, list[str]]:
        """The commonest traits, and the labels of the gold trees."""
        sample = [
            w for each in self._pool(READING._replace(blanked=0.1), 2 * 10**6) for w in each.words
        ]
        forms = Counter(field_form(w.lemma) if w.form == BLANK else w.form for w in sample)
        seen: Counter[str] = Counter()
        for form, count in forms.items():
            seen.update(dict.fromkeys(traits(form), count))
        always = ["", traits(ROOT)[0], traits(END)[0], *(f"r {shown_spec(r)}" for r in ROLES)]
        always += [f"t {shelf.treebank}" for shelf in self._shelves]
        common = [trait for trait, _ in seen.most_common(_MOST_TRAITS)]
        names = {"traits": list(dict.fromkeys(always + common))}
        gold = [word for shelf in self._shelves if shelf.is_gold for tree in shelf for word in tree]
        found = [(*labels(*word[1:5]), word.relation) for word in gold]
        for kind, column in zip(LABELS, zip(*found, strict=True), strict=True):
            least = 3 if kind in ("analysis", "lemma") and len(gold) > 10_000 else 1
            names[kind] = sorted(label for label, n in Counter(column).items() if n >= least)
        return names | ({"role": list(ROLES)} if self._templates else {})


def _taken(draw: Callable[[], Example], words: float) -> Iterator[Example]:
    while words > 0:
        yield (example := draw())
        words -= len(example.words)
