"""Which column a name stands for."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from prosa.tables.units import BRACKETED, SIGN

_UNIT = re.compile(f"{BRACKETED}|{SIGN}")


@lru_cache(maxsize=1024)
def column_key(name: str) -> str:
    """A name without case, accents, spaces or punctuation: `Preço unitário` is `precounitario`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def match_columns(name: str, columns: Iterable[str]) -> list[str]:
    """The columns that a name fits best. `Valor` fits `Valor (R$)` if nothing fits better."""
    key, columns = column_key(name), list(columns)
    fitting = [c for c in columns if key in (column_key(c), column_key(_UNIT.sub("", c)))]
    whole = [c for c in fitting if column_key(c) == key and _signs(c) == _signs(name)]
    return whole or fitting


def _signs(name: str) -> list[str]:
    return re.findall("[%$€£]", name)


@lru_cache(maxsize=64)
def columns_for(names: tuple[str, ...], keys: tuple[object, ...]) -> list[list[str]]:
    """For each name, the keys of a row that it fits best. Its exact spelling settles a tie."""
    columns = [key for key in keys if isinstance(key, str)]
    found = [match_columns(name, columns) for name in names]
    return [[name] if name in each else each for name, each in zip(names, found, strict=True)]
