"""Examples as arrays of (text, word, ...)."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from prosa.conllu import Token
from prosa.lab.parser.examples import ROLES, Example
from prosa.lab.parser.learner import IGNORED
from prosa.lab.parser.vectors import neighbours
from prosa.messages.proposals import shown_spec
from prosa.parsing.layers import Array
from prosa.parsing.network import FIRST_FIELD, JOINT, UNLINKED
from prosa.parsing.storage import Vocabulary
from prosa.parsing.words import BLANK, ROOT, field_form, lemma_rule

LABELS = ("tag", "analysis", "lemma", "relation")
_BATCH = 1000  # words
_SWAPPED = 2.5  # times as many as are forgotten
_ROLE_SHOWN, _NAME_HIDDEN = 0.25, 0.2


@lru_cache(200_000)
def labels(form: str, lemma: str, tag: str, features: str) -> tuple[str, str, str]:
    return tag, f"{tag}\t{features}", "" if form == BLANK else lemma_rule(form, lemma)


def grouped(examples: Iterable[Example], chance: random.Random) -> list[list[Example]]:
    """Examples of one length and one number of fields go together, so that nothing is padded."""
    groups = defaultdict(list)
    for example in examples:
        fields = sum(word.form == BLANK for word in example.words)
        groups[len(example.words), fields].append(example)
    batches = []
    for (length, _), group in groups.items():
        parts = 1 + len(group) * length // _BATCH
        batches += [group[n::parts] for n in range(min(parts, len(group)))]
    chance.shuffle(batches)
    return batches


class Encoder:
    """A share of the words and of their vectors is `forgotten`, so that new words can be read."""

    def __init__(self, vocabulary: Vocabulary, chance: random.Random, forgotten: float) -> None:
        self._vocabulary, self._chance, self._forgotten = vocabulary, chance, forgotten
        self._random = np.random.default_rng(chance.getrandbits(32))
        self._encode = lru_cache(200_000)(vocabulary.encode)
        self._alike = neighbours(vocabulary.names["words"], vocabulary.vectors)

    def batch(self, examples: Sequence[Example]) -> dict[str, Array]:
        """The input, and the right answers. Of roles and controllers, several may be allowed."""
        words = [self._encode(form, e.treebank) for e in examples for form in self._forms(e)]
        traits, rows = (np.array(part) for part in zip(*words, strict=True))
        is_word = np.array(
            [w != BLANK for e in examples for w in (BLANK, *(w[1] for w in e.words))]
        )
        traits[is_word & (self._random.random(len(rows)) < self._forgotten), 0] = 0
        rows[self._random.random(len(rows)) < self._forgotten / 2] = -1
        shape = (len(examples), len(examples[0].words) + 1, -1)
        arrays = {"traits": traits, "vectors": self._vocabulary.vectors_at(rows)}
        arrays = {name: array.reshape(shape) for name, array in arrays.items()}
        gold = np.array([[[IGNORED] * 5, *map(self._gold, each.words)] for each in examples])
        arrays |= {name: gold[..., n].copy() for n, name in enumerate((*LABELS, "head"))}
        if examples[0].roles:
            parts = zip(*map(_links, examples), strict=True)
            names = ("fields", "roles", "controllers", "members")
            arrays |= {name: np.array(part) for name, part in zip(names, parts, strict=True)}
        return arrays

    def _forms(self, example: Example) -> list[str]:
        """A role is mostly hidden, so that the network both guesses roles and obeys specs."""
        shown = {}
        for name, roles in example.roles.items():
            specs = set(map(shown_spec, roles))
            spec = specs.pop() if len(specs) == 1 and self._chance.random() < _ROLE_SHOWN else ""
            shown[name] = field_form(name * (self._chance.random() > _NAME_HIDDEN), spec)
        forms = (shown[w.lemma] if w.form == BLANK else self._varied(w) for w in example.words)
        return [ROOT, *forms]

    def _varied(self, word: Token) -> str:
        """Labelled templates are few, so a word may give way to one that is used alike."""
        if word.head is not None or self._chance.random() > self._forgotten * _SWAPPED:
            return word.form
        if not (alike := self._alike(word.form.lower())):
            return word.form
        other = self._chance.choice(alike)
        return other if word.form.islower() else other.capitalize()

    def _gold(self, word: Token) -> list[int]:
        if word.head is None:
            return [IGNORED] * 5
        ids, found = self._vocabulary.ids, (*labels(*word[1:5]), word.relation)
        return [*(ids[k].get(x, IGNORED) for k, x in zip(LABELS, found, strict=True)), word.head]


def _links(example: Example) -> tuple[list[int], list[list[bool]], Array, Array]:
    fields = [word for word in example.words if word.form == BLANK]
    roles = [[role in example.roles[word.lemma] for role in ROLES] for word in fields]
    controllers = np.zeros((len(example.words) + 1, FIRST_FIELD + len(fields)), bool)
    members = np.zeros_like(controllers[:, FIRST_FIELD:])
    for place, link in enumerate([None, *example.links]):
        if link is None:
            controllers[place] = True
        elif not link:
            controllers[place, UNLINKED] = True
        else:
            members[place] = [word.lemma in link for word in fields]
            controllers[place, JOINT] = len(link) > 1
            controllers[place, FIRST_FIELD:] = members[place] & (len(link) == 1)
    return [word.id for word in fields], roles, controllers, members
