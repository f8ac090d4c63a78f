"""The words of Portuguese that tables use, as the grammar lists them."""

from functools import cache
from typing import Any, Literal

from prosa.grammar import Grammar


@cache
def table_words(kind: Literal["totals", "scales", "initials", "currencies", "measures"]) -> Any:
    """See `prolog/values/table_words.pl`."""
    return Grammar().call("values/table_words", "table_words", kind)
