"""What templates of clauses and messages share in taking their values from a row."""

import functools
from collections.abc import Mapping

from prosa.errors import ProsaError, remedy
from prosa.grammar.constants import shown
from prosa.tables import columns_for
from prosa.tables.cells import is_gap


def is_empty(value: object) -> bool:
    """None, blank text, and what pandas puts in a gap."""
    return not value or value.isspace() if isinstance(value, str) else is_gap(value)


@functools.lru_cache(maxsize=256)
def columns(
    names: tuple[str, ...], keys: tuple[object, ...], in_every_row: bool
) -> Mapping[str, str | ProsaError]:
    """The column that each name fits, as `preco` does `Preço (R$)`, or why it has none.

    A JSON record may leave out a key, but a column that a table lacks is a mistake.
    """
    found: dict[str, str | ProsaError] = {}
    for name, fitting in zip(names, columns_for(names, keys), strict=True):
        if fitting[1:]:
            both = " and ".join(map(shown, fitting))
            found[name] = ProsaError(f"the columns {both} both fit {{{name}}}; rename one")
        elif fitting:
            found[name] = fitting[0]
        elif in_every_row:
            hint = remedy(name, [str(key) for key in keys if str(key).isprintable()])
            found[name] = ProsaError(f"the data has no column for {{{name}}}{hint}")
    return found
