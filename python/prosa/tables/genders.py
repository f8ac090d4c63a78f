"""A column of genders, in which the sense of M depends on what stands beside it."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from prosa.errors import ProsaError
from prosa.tables.words import table_words

_USUAL, _RIVAL = "usual genders", "rival genders"


@lru_cache(maxsize=256)
def pairings(text: str) -> Collection[str]:
    """The pair of initials that a cell shows, or both for the one that they share."""
    for initial, usual, rival, _ in table_words("initials"):
        found = {initial: (_USUAL, _RIVAL), usual: (_USUAL,), rival: (_RIVAL,)}
        if pairs := found.get(text.strip().lower()):
            return pairs
    return ()


def read_gender(text: str, evidence: Mapping[str, str]) -> str:
    """The cell, or the word that it is short for in a table of the rival pair."""
    if _RIVAL not in evidence or len(pairings(text)) < 2:
        return text
    if _USUAL in evidence:
        cause = f"the table has both {evidence[_USUAL]} and {evidence[_RIVAL]}"
        raise ProsaError(f"the gender {text!r} is ambiguous, since {cause}; write only F and M")
    return next(str(each[3]) for each in table_words("initials") if each[0] == text.strip().lower())
