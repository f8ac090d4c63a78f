"""Parsing sentences of syntactic words, and linking the words of a template to its fields."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from prosa.conllu import Token
from prosa.parsing import storage
from prosa.parsing.decoding import best_tree
from prosa.parsing.layers import Array, Ints, Layers, Weights
from prosa.parsing.network import WORD_LABELS, Pass
from prosa.parsing.words import END, ROOT, is_field, lemma_by

BATCH = 64
_CERTAIN, _NEAR = 100.0, 4.0


class Linking(NamedTuple):
    """A passage of a template, whose fields are numbered in their order.

    The arrays are the probabilities of (field, role), of (word, controller) as in `network`, and
    of (word, field) that the field is among the word's joint controllers.
    """

    tree: list[Token]
    roles: Array
    controllers: Array
    members: Array


class Parser:
    """A tagger, lemmatiser, parser and linker in one."""

    def __init__(self, vocabulary: storage.Vocabulary, weights: Weights) -> None:
        self._vocabulary, self._layers = vocabulary, Layers(weights)
        self.names = vocabulary.names
        self.can_link = "role" in self.names
        self._analyses = [name.partition("\t")[::2] for name in self.names["analysis"]]
        self._analysis_tags = np.array([vocabulary.ids["tag"][tag] for tag, _ in self._analyses])
        self._is_root = np.array(self.names["relation"]) == "root"
        self._encode = lru_cache(20_000)(vocabulary.encode)

    @classmethod
    def open(cls, folder: Path) -> "Parser":
        """Open the folder that `prosa train --parser` wrote."""
        return cls(*storage.read(folder))

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[list[Token]]:
        """The tree of each sentence. Those of one length go through the network together."""
        by_length = defaultdict(list)
        for number, forms in enumerate(sentences):
            by_length[len(forms)].append(number)
        trees: dict[int, list[Token]] = {}
        for numbers in by_length.values():
            for start in range(0, len(numbers), BATCH):
                batch = numbers[start : start + BATCH]
                texts = [sentences[number] for number in batch]
                trees |= dict(zip(batch, self._trees(texts, self._pass(texts)), strict=True))
        return [trees[number] for number in range(len(sentences))]

    def link(self, forms: Sequence[str]) -> Linking:
        """Read sentences that have a field, and `END` between them."""
        result = self._pass([forms])
        fields = np.array([[place for place, form in enumerate(forms, 1) if is_field(form)]])
        roles, controllers, members = (each[0] for each in result.links(fields))
        [tree] = self._trees([forms], result)
        chances = (1 + np.tanh(members[1:] / 2)) / 2
        return Linking(tree, np.exp(roles), np.exp(controllers[1:]), chances)

    def _pass(self, texts: Sequence[Sequence[str]]) -> Pass:
        words = [self._encode(form) for forms in texts for form in (ROOT, *forms)]
        traits, rows = (np.array(part) for part in zip(*words, strict=True))
        vectors = self._vocabulary.vectors_at(rows.reshape(len(texts), -1))
        return Pass(self._layers, traits.reshape(*vectors.shape[:2], -1), vectors)

    def _trees(self, texts: Sequence[Sequence[str]], result: Pass) -> list[list[Token]]:
        tags, analyses, lemmas = map(result.labels, WORD_LABELS)
        analyses = (analyses + tags[..., self._analysis_tags]).argmax(-1).tolist()
        heads = np.array([_heads(*pair) for pair in zip(texts, result.arcs, strict=True)])
        misfit = (heads == 0)[..., None] != self._is_root
        relations = (result.relations(heads) - _CERTAIN * misfit).argmax(-1).tolist()
        return [
            [
                Token(
                    n,
                    form,
                    self._lemma(form, lemmas[text, n]),
                    self._analyses[analyses[text][n]][0],
                    self._analyses[analyses[text][n]][1],
                    int(heads[text, n]),
                    self.names["relation"][relations[text][n]],
                )
                for n, form in enumerate(forms, 1)
            ]
            for text, forms in enumerate(texts)
        ]

    def _lemma(self, form: str, scores: Array) -> str:
        """By the likeliest rule that applies, or by a near rival if only that gives a real word."""
        if is_field(form) or form == END:
            return form
        rules, known = self.names["lemma"], self._vocabulary.ids["words"]
        best = lemma_by(rules[scores.argmax()], form)
        if best and (best == form or best in known):
            return best
        lemmas = [(n, lemma) for n in np.argsort(-scores) if (lemma := lemma_by(rules[n], form))]
        near = [lemma for n, lemma in lemmas if scores[n] > scores[lemmas[0][0]] - _NEAR]
        real = (lemma for lemma in near if lemma in known and lemma != form.lower())
        return next(real, near[0] if near else form)


def _heads(forms: Sequence[str], arcs: Array) -> Ints:
    """Each sentence is a tree of its own."""
    heads, start = np.zeros(len(arcs), np.intp), 1
    for end, form in enumerate([*forms, END], 1):
        if form == END:
            words = np.array([0, *range(start, end)])
            heads[words], start = words[best_tree(arcs[np.ix_(words, words)])], end + 1
    return heads
