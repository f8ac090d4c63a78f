"""From a selection to words: the paper's two systems, and a clause for the sentence grammar."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from prosa.descriptions.domain import Domain
from prosa.descriptions.scene import Property
from prosa.descriptions.selection import Selection
from prosa.errors import ProsaError
from prosa.grammar import Grammar, quote
from prosa.grammar.phrase import Phrase
from prosa.ranking import Ranker
from prosa.ranking.folding import in_a_row
from prosa.ranking.forest import Option, choice, plain_text
from prosa.realiser import Realiser


class Slot(NamedTuple):
    """A determiner, noun or modifier of the template: each text for it, with its gender."""

    kind: str
    fillers: dict[str, str]


class Wording(NamedTuple):
    """The ways of saying one selection with one dictionary."""

    grammar: Grammar
    domain: Domain
    selection: Selection

    def clause(self, counted: bool = True) -> str:
        """Return a noun phrase of the clause language."""
        return str(self._ask("front/descriptions", "clause_text", counted))

    def by_rules(self) -> str:
        """Return what the paper's definite clause grammar says."""
        return str(self._ask("baselines/description_dcg", "description_text"))

    def slots(self) -> list[Slot]:
        """Return the paper's template, which knows no agreement."""
        slots = self._ask("baselines/description_template", "template_slots")
        return [Slot(kind, dict(fillers)) for kind, fillers in slots]

    def _ask(self, module: str, goal: str, counted: bool = True) -> Any:
        request = f"{self.domain.facts}-{_referent(self.selection, counted)}"
        return self.grammar.call(module, goal, request)


def clause(wordings: Sequence[Wording]) -> str:
    """Return the noun phrase for some groups. One plural group that stands alone is counted."""
    phrases = [each.clause(counted=len(wordings) == 1) for each in wordings]
    return phrases[0] if len(phrases) == 1 else f"and([{', '.join(phrases)}])"


def realised(clause: str, realiser: Realiser) -> str:
    """Return a noun phrase of the clause language as text, by the sentence grammar."""
    try:
        return realiser.realise(f"sentence([patient({clause}), punctuation(none), capital(none)]).")
    except ProsaError as error:  # Its line would be that of the clause, which nobody wrote.
        raise ProsaError(f"cannot say {clause}: {error.message}") from None


def forest(slots: Sequence[Slot]) -> Phrase:
    """Return the template as a forest, with a choice for each slot."""
    options = (map(Option, map(plain_text, slot.fillers)) for slot in slots)
    return in_a_row([choice(dict(enumerate(each))) for each in options])


def filled(slots: Sequence[Slot], ranker: Ranker) -> str:
    """Return the template as a system fills it. With no model, each slot has its first filler."""
    [[best]] = ranker.top([forest(slots)], "clauses")
    return " ".join(word.form for word in best.words)


def _referent(selection: Selection, counted: bool = True) -> str:
    """The definite article promises that no other object fits. Without it a group needs a count."""
    article = "indefinite" if selection.confused_with else "definite"
    if selection.companions:
        count = 1 + len(selection.companions) if counted or selection.confused_with else "uncounted"
        article = f"plural({article},{count})"
    head = _pair(selection.head) if selection.head else "none"
    properties = ",".join(map(_pair, selection.properties))
    landmarks = ",".join(f"({quote(name)})-{_referent(of)}" for name, of in selection.landmarks)
    return f"referent({article},{head},[{properties}],[{landmarks}])"


def _pair(pair: Property) -> str:
    return f"({quote(pair[0])})=({quote(pair[1])})"
