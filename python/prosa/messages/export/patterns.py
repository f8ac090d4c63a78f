"""What both formats are made of: text, values, and selections among patterns."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from prosa.errors import ProsaError


class Value(NamedTuple):
    """`style` is `text`, `number`, `time`, or one of the specs for dates."""

    field: str
    style: str = "text"
    grouped: bool = True
    least_digits: int = 1
    decimals: tuple[int, int] | None = None
    """The fewest and the most."""
    currency: str = ""
    sign: str = ""
    """The currency as Prosa prints it before the number."""


class Selector(NamedTuple):
    """Something about a field's value that words may depend on. The last key is the default."""

    field: str
    feature: Literal["gender", "number", "count", "article"]
    keys: tuple[str, ...]


class Selection(NamedTuple):
    selector: Selector
    branches: dict[str, "Pattern"]


Pattern: TypeAlias = tuple[str | Value | Selection, ...]


def refusal(field: str, reason: str) -> ProsaError:
    return ProsaError(f"cannot export {{{field}}}: {reason}").replace(field=field)


def joined(pattern: Pattern) -> Iterator[str | Value | Selection]:
    """Yield the parts, with each run of text as one."""
    for is_text, run in groupby(pattern, lambda part: isinstance(part, str)):
        parts = list(run)
        yield from ["".join(map(str, parts))] if is_text else parts


class Arguments:
    """The names by which a client passes its values, in a format's own spelling."""

    def __init__(self, spelt: Callable[[str], str]) -> None:
        self._spelt = spelt
        self._taken: dict[str, str] = {}

    def name(self, of: Value | Selector) -> str:
        suffix = f"_{of.feature}" if isinstance(of, Selector) and of.feature != "count" else ""
        name = self._spelt(of.field) + suffix
        if (other := self._taken.setdefault(name, of.field)) != of.field:
            raise refusal(of.field, f"it and {{{other}}} both need the name {name}; rename one")
        return name
