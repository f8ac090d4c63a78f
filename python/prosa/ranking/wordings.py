"""From the choices of wording in a sentence to one forest.

A choice of word can change other words: *o carro é novo*, *a viatura é nova*. So the grammar builds
the sentence once for each option, and the choice goes at the lowest phrase that holds all the words
that change. Choices that change different words are never tried together.
"""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from prosa.grammar.phrase import Phrase, Word
from prosa.ranking.folding import SILENT
from prosa.ranking.forest import Option, choice
from prosa.ranking.ranker import Picks, Ranked, Ranker
from prosa.ranking.scorers import END, START

Sentences = Sequence[Sequence[Word]]

_MOST_COMBINATIONS = 300
"""Past this many trees for choices that change the same words, the inner ones stay as written."""
_PER_WORD = 2.0
"""About what a word costs in log10. An option gets it back, or the shortest would always win."""
_UNKNOWN_WORD = 3.0
"""The model scores an unknown word as all rare words together, so it pays this much more."""


class Point(NamedTuple):
    """A choice among `count` options, of which the first is the sentence as written.

    `merits` takes the sentence with each option, empty where it cannot be said, and scores them in
    place of the language model. `part` names those scores among the parts of a sentence's score.
    """

    name: Hashable
    count: int  # type: ignore[assignment]
    merits: Callable[[Sentences], Sequence[float]] | None = None
    part: str = "one_of"


class Wording(NamedTuple):
    """A sentence's tree for some picks, and its choices. An option may bring more of its own."""

    phrase: Phrase
    points: tuple[Point, ...]

    @property
    def words(self) -> list[Word]:
        """The words in the rule-based order."""
        return [word for word in self.phrase.in_preferred_order() if word is not SILENT]


Build = Callable[[list[Picks]], Sequence[Wording | None]]
"""Returns the sentence for each set of picks, or None where it cannot be said."""


class _Packed(NamedTuple):
    """A subtree, the choices that lie wholly within it, and its forest."""

    phrase: Phrase
    points: list[Point]
    forest: Phrase


class Wordings:
    """The ways to word one sentence. Each is built when first needed."""

    def __init__(self, ranker: Ranker, build: Build, written: Wording) -> None:
        self._ranker = ranker
        self._build = build
        self._built: dict[Picks, Wording | None] = {frozenset(): written}
        self._bonuses: dict[Point, Sequence[float]] = {}
        self._combinations = 0

    def __getitem__(self, picks: Picks) -> Wording:
        wording = self._built[picks]
        assert wording
        return wording

    def options(self, picks: Picks, point: Point) -> list[list[Word]]:
        """Return the sentence with each option of a choice; empty where it cannot be said."""
        return [w.words if w else [] for w in self._ask(_each_option(picks, point))]

    def build_all(self, picks: Picks = frozenset(), known: Sequence[Point] = ()) -> None:
        """Build every option once, however deep it lies, so that a faulty one always shows."""
        for point in self[picks].points:
            if point not in known and not point.merits:
                wanted = _each_option(picks, point)[1:]
                self._ask(wanted)
                for each in wanted:
                    self.build_all(each, self[picks].points)

    def fluency(self, options: Sentences) -> list[float]:
        """Return the scores that the search would give to options, in units of log10."""
        scores = self._ranker.score_words([(START, *words, END) for words in options])
        return [
            (score + bonus) / (self._weight or 1.0)
            for score, bonus in zip(scores, self._length_bonuses(options), strict=True)
        ]

    def forest(self, picks: Picks = frozenset(), settled: Iterable[Point] = ()) -> Phrase:
        """Return the sentence for some picks, with its other choices open."""
        points = [point for point in self[picks].points if point not in settled]
        return self._pack((), picks, points, [])

    def confirmed(self, ranking: list[Ranked], picks: Picks = frozenset()) -> list[Ranked]:
        """Return the sentences that the search found in `forest`, as the grammar has them.

        Two options can change together what neither does alone: *o carro e o ônibus são novos*,
        but *a viatura e a van são novas*.
        """
        found = [ranked._replace(picks=ranked.picks | picks) for ranked in ranking]
        confirmed = []
        for ranked, wording in zip(found, self._ask([r.picks for r in found]), strict=True):
            if wording and Counter(wording.words) == Counter(ranked.words):
                confirmed.append(ranked)
            elif wording and (words := self._ranker.best([wording.phrase], "clauses")[0]):
                confirmed.append(ranked._replace(words=words))
        return confirmed or [Ranked(self[picks].words, 0.0, {}, picks)]

    @property
    def _weight(self) -> float:
        return self._ranker.language_weight

    def _ask(self, wanted: list[Picks]) -> list[Wording | None]:
        if missing := [picks for picks in dict.fromkeys(wanted) if picks not in self._built]:
            self._built.update(zip(missing, self._build(missing), strict=True))
        return [self._built[picks] for picks in wanted]

    def _pack(
        self, path: tuple[int, ...], picks: Picks, points: list[Point], done: list[_Packed]
    ) -> Phrase:
        """Return the forest of the subtree at `path`. `done` has subtrees that it may share."""
        phrase = _subtree(self[picks].phrase, path)
        assert phrase
        spare = list(done)
        packed = [_take(spare, dependent) for dependent in phrase.dependents]
        inside = [list(each.points) for each in packed]
        here = []
        for point in points + [point for each in spare for point in each.points]:
            options = self._subtrees(path, picks, point)
            places = {_changed_part(phrase, other) for other in options.values() if other != phrase}
            if len(places) == 1 and 0 not in places:
                inside[places.pop() - 1].append(point)
            elif places:
                here.append(point)
        for at, within in enumerate(inside):
            if within != packed[at].points:
                forest = self._pack((*path, at), picks, within, [])
                packed[at] = _Packed(packed[at].phrase, within, forest)
        if not here:
            return replace(phrase, dependents=[each.forest for each in packed])
        point, *rest = here
        alternatives = {}
        for number in self._subtrees(path, picks, point):
            chosen = with_pick(picks, point, number)
            brought = [p for p in self[chosen].points if p not in self[picks].points]
            forest = self._pack(path, chosen, rest + brought, packed)
            alternatives[number] = Option(forest, self._bonuses[point][number])
        return choice(alternatives, point.name, point.part)

    def _subtrees(self, path: tuple[int, ...], picks: Picks, point: Point) -> dict[int, Phrase]:
        """Return the subtree at `path` for each option that is worth a look."""
        if point not in self[picks].points:
            return {}
        if point not in self._bonuses:
            self._bonuses[point] = self._weigh(point, self.options(picks, point))
        numbers = [n for n, bonus in enumerate(self._bonuses[point]) if bonus > -math.inf]
        wanted = [with_pick(picks, point, number) for number in numbers]
        new = sum(each not in self._built for each in wanted)
        if new and self._combinations > _MOST_COMBINATIONS:
            return {}
        self._combinations += new
        found = (wording and _subtree(wording.phrase, path) for wording in self._ask(wanted))
        return {number: phrase for number, phrase in zip(numbers, found, strict=True) if phrase}

    def _weigh(self, point: Point, options: Sentences) -> Sequence[float]:
        if point.merits is None:
            return self._length_bonuses(options)
        # The search will add the language model's score, which the merits are to replace.
        scores = self._ranker.score(options)
        merits = zip(point.merits(options), scores, strict=True)
        return [merit - self._weight * (score - scores[0]) for merit, score in merits]

    def _length_bonuses(self, options: Sentences) -> list[float]:
        if not self._weight:
            return [0.0] * len(options)
        alone = self._ranker.fluency.alone
        # A word that only agrees with the option, in a form that is unknown, is not its fault.
        lemmas = [{word.lemma for word in words} for words in options]
        shared = lemmas[0].intersection(*filter(None, lemmas))
        own = ([word for word in words if word.lemma not in shared] for words in options)
        bonuses = [
            _PER_WORD * alone(words).words - _UNKNOWN_WORD * (alone(its).unknown if its else 0)
            for words, its in zip(options, own, strict=True)
        ]
        return [self._weight * (bonus - bonuses[0]) for bonus in bonuses]


def with_pick(picks: Picks, point: Point, number: int) -> Picks:
    """Return some picks and one more."""
    return picks | {(point.name, number)} if number else picks


def _each_option(picks: Picks, point: Point) -> list[Picks]:
    return [with_pick(picks, point, number) for number in range(point.count)]


def _subtree(phrase: Phrase, path: tuple[int, ...]) -> Phrase | None:
    for at in path:
        if at >= len(phrase.dependents):
            return None
        phrase = phrase.dependents[at]
    return phrase


def _take(spare: list[_Packed], phrase: Phrase) -> _Packed:
    for at, each in enumerate(spare):
        if each.phrase == phrase:
            return spare.pop(at)
    return _Packed(phrase, [], phrase)


def _changed_part(phrase: Phrase, other: Phrase) -> int:
    """Return the one dependent, from 1, that tells two phrases apart; 0 if more than that does."""
    if len(phrase.dependents) != len(other.dependents):
        return 0
    pairs = enumerate(zip(phrase.dependents, other.dependents, strict=True), 1)
    changed = [part for part, (own, theirs) in pairs if own != theirs]
    is_same_otherwise = replace(other, dependents=phrase.dependents) == phrase
    return changed[0] if len(changed) == 1 and is_same_otherwise else 0
