"""A message where it stands in a file."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from prosa.hosts.drafts import Draft


class Site(NamedTuple):
    """`places` turns an index of a draft's source into one of the file."""

    drafts: Sequence[Draft]
    """One for each way in which its conditions can fall, or if not `complete`, for some."""
    places: Sequence[int]
    end: int
    """The index of the source at which it ends."""
    complete: bool = True
    is_translation: bool = False
    given: Collection[str] = ()
    """The fields that a translation's source text has."""
    doubts: Sequence[tuple[int, str]] = ()
    """What its reader doubts, with indexes of the file."""
