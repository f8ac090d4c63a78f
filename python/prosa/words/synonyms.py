"""The synonyms that can stand for a word, and how well each suits a sentence.

A language model prefers frequent words whatever they mean, so a synonym is scored by *fit*: the
sentence's log probability less that of its words taken alone. A synonym then gains only by suiting
its neighbours better, and pays for the risk of changing the meaning.
"""

import functools
import math
from collections.abc import Iterable, Sequence
from pathlib import Path

from prosa import files
from prosa.grammar import Grammar, quote
from prosa.grammar.phrase import Word
from prosa.ranking import Ranker
from prosa.ranking.wordings import Point, Sentences
from prosa.words.thesaurus import ANY, Thesaurus

SHIPPED = files.LEXICON / "synonyms.pl"
MOST_FOR_A_WORD = 10
COST = 1.0
"""In log10: a synonym in every sense must fit ten times better than the user's word to win."""
RARE = -5.0
"""The log10 probability of a word whose contexts the language model hardly knows."""
MOST_GAIN = 1.5
"""Words can fit by chance, so a synonym in under a third of the senses is listed but never wins."""

ContentWord = tuple[str, str]


class Synonyms:
    """Makes the words of a sentence into choices for the search."""

    def __init__(self, thesauri: Iterable[Path], grammar: Grammar, ranker: Ranker) -> None:
        self._thesauri = [Thesaurus(path, grammar) for path in thesauri]
        self._grammar = grammar
        self._ranker = ranker
        self.costs = functools.lru_cache(maxsize=10_000)(self._costs)

    def points(self, words: Sequence[ContentWord], n: int) -> tuple[Point, ...]:
        """Return a choice for each (kind, lemma) that has synonyms, for the n best sentences."""
        return tuple(
            Point(word, 1 + len(costs), functools.partial(self._merits, word, n), "synonyms")
            for word in words
            if (costs := self.costs(word))
        )

    def substitution(self, word: ContentWord, option: int) -> tuple[ContentWord, str]:
        """Return a word and the synonym that an option of its choice stands for."""
        return word, list(self.costs(word))[option - 1]

    def _costs(self, word: ContentWord) -> dict[str, float]:
        """The usable synonyms of a word, each with the cost of using it."""
        kind, lemma = word
        listed = [s for thesaurus in self._thesauri for s in thesaurus.synonyms(lemma.lower())]
        found = sorted((s for s in listed if s.kind in (kind, ANY)), key=lambda s: -s.share)
        if not found:
            return {}
        terms = ",".join(f"({quote(s.lemma)})-{s.kind}" for s in found)
        query = f"q({quote(kind)},{quote(lemma)},[{terms}])"
        verdicts = self._grammar.call("input/synonyms", "check_synonyms", query)
        costs: dict[str, float] = {}
        for synonym, verdict in zip(found, verdicts, strict=True):
            if verdict and len(costs) < MOST_FOR_A_WORD:
                costs.setdefault(synonym.lemma, COST - math.log10(synonym.share))
        return costs

    def _merits(self, word: ContentWord, n: int, options: Sentences) -> list[float]:
        """Score each option against the word as written. Those far from the n best drop out."""
        fluency, written = self._ranker.fluency, options[0]
        scores = self._ranker.score(options)
        fits = [p - fluency.alone(words).score for p, words in zip(scores, options, strict=True)]
        costs, merits = self.costs(word), []
        # That a rare word was never seen in this context is no sign that it does not fit.
        most = MOST_GAIN if fluency.alone([Word(word[1], word[1], "X", "_")]).score > RARE else 0.0
        for (synonym, cost), words, fit in zip(costs.items(), options[1:], fits[1:], strict=True):
            # An unknown word scores the same in every context, so its fit does not count.
            # Nor does the fit between the words of one synonym, as in *hoje em dia*.
            unknown = " " in synonym or fluency.alone([Word(synonym, synonym, "X", "_")]).unknown
            gain = min(fit - fits[0], 0.0 if unknown else most)
            merits.append(gain - cost if words and words != written else -math.inf)
        floor = min(sorted([0.0, *merits])[-n:][0], -COST)
        return [0.0, *(merit if merit >= floor else -math.inf for merit in merits)]
