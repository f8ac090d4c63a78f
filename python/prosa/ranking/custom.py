"""A user's own scorer, and the checks on what it returns."""

import copy
import math
import reprlib
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol

from prosa.caching import cached_property
from prosa.errors import ProsaError
from prosa.grammar.phrase import Word
from prosa.ranking.forest import Words
from prosa.ranking.scorers import END, START, Elision, ForestScorer
from prosa.ranking.weights import DEFAULTS, Source

Spell = Callable[[Source, Words], str]

_TAKEN = (*DEFAULTS["trees"], "random", "synonyms", "one_of")


class Passage:
    """Some words in a row, which the search may use: a whole sentence, or a stretch of one.

    Each of `words` has a `form`, a `lemma`, and a Universal Dependencies `tag` and `features`.
    `starts` and `ends` say whether the sentence starts and ends here.
    """

    def __init__(self, marked: Words, spell: Callable[[Words], str]) -> None:
        self.starts = START in marked[:1]
        self.ends = END in marked[-1:]
        inner = marked[self.starts : len(marked) - self.ends]
        self.words: tuple[Word, ...] = tuple(w for w in inner if not isinstance(w, Elision))
        self._spell = spell

    @cached_property
    def text(self) -> str:
        """The words as running text, with contractions."""
        return self._spell(self.words) if self.words else ""


class Scorer(Protocol):
    """What `Realiser(scorer=...)` takes. It may also have a `name`, `weight` and `history`.

    With a `weight` it joins the system's scorers, and without one it replaces them. `history` is
    how many earlier words can change the score of a word, and lets the search be exact.
    """

    def score(self, passages: Sequence[Passage], /) -> Iterable[float]:
        """Return a number for each passage; higher is better."""


class Custom(ForestScorer):
    """A user's scorer as the search needs it."""

    def __init__(self, scorer: Scorer, spell: Spell | None = None) -> None:
        if isinstance(scorer, type) or not callable(getattr(scorer, "score", None)):
            cause = "a scorer must be an object with a method score(passages)"
            raise ProsaError(f"{cause}, not {reprlib.repr(scorer)}")
        self._scorer = scorer
        self._spell = spell or (lambda _, words: " ".join(word.form for word in words))
        self._source: Source = "clauses"
        self.name = (
            self._setting(
                "name",
                f"text other than {', '.join(_TAKEN)}",
                lambda n: type(n) is str and n not in _TAKEN,
            )
            or type(scorer).__name__
        )
        self.weight: float | None = self._setting("weight", "a finite number", _is_finite)
        history = self._setting(
            "history", "a whole number from 0", lambda h: type(h) is int and h >= 0
        )
        self.history = math.inf if history is None else history

    def reading(self, source: Source) -> "Custom":
        """Return the same scorer, spelling its passages as that kind of input is spelt."""
        other = copy.copy(self)
        other._source = source
        return other

    def score_words(self, sequences: Sequence[Words]) -> list[float]:
        if not sequences:
            return []
        passages = [Passage(words, lambda w: self._spell(self._source, w)) for words in sequences]
        try:
            returned = self._scorer.score(passages)
            scores = list(returned) if isinstance(returned, Iterable) else None
        except Exception as error:
            raise ProsaError(f"the scorer {self.name} raised {error!r}") from error
        if scores is None or len(scores) != len(passages):
            fault = reprlib.repr(returned) if scores is None else f"{len(scores)} scores"
        elif not all(map(_is_finite, scores)):
            fault = reprlib.repr(next(score for score in scores if not _is_finite(score)))
        else:
            return [float(score) for score in scores]
        raise ProsaError(
            f"the scorer {self.name} returned {fault} for {len(passages)} passages; "
            "it must return one finite number for each"
        )

    def _setting(self, name: str, expected: str, is_right: Callable[[Any], bool]) -> Any:
        value = getattr(self._scorer, name, None)
        if value is not None and not is_right(value):
            raise ProsaError(f"a scorer's {name} must be {expected}, not {reprlib.repr(value)}")
        return value


def _is_finite(value: Any) -> bool:
    try:
        return math.isfinite(value)
    except (TypeError, ValueError, OverflowError):
        return False
