"""The currency or unit that a cell or a heading states, which no field may relabel."""

import re
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any, Self

from prosa.errors import ProsaError
from prosa.tables.words import table_words

ANY_CURRENCY = "money"
"""What a field needs that prints an amount in the currency which it has."""
SOME_CURRENCY = "$"
"""A bare `$`, which many currencies share."""
UNSTATED_CURRENCY = "¤"
"""That of a product, which may be a conversion."""

SIGN = r"(?:\b[A-Z]{1,2})?[$¥]|[%€£₹]|(?<![^\W_])(?i:BRL|USD|EUR)(?![^\W_])"
BRACKETED = r"[(\[]([^()\[\]]*)[)\]]\s*$"


class Amount(Decimal):
    """A number in a `unit`: the ISO code of a currency, "%", or the symbol of a measure."""

    __slots__ = ("unit",)
    unit: str

    def __new__(cls, value: Any, unit: str = "%") -> Self:
        amount = super().__new__(cls, value)
        amount.unit = unit
        return amount

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.unit)

    @property
    def text(self) -> str:
        """As a Brazilian spreadsheet shows it: *12,5%*, *US$ 1.200,00*, *500 g*."""
        is_money, size = is_currency(self.unit), self.copy_abs()
        places = max(2 * is_money, -int(size.as_tuple().exponent))
        digits = f"{size:,.{places}f}".translate(str.maketrans(",.", ".,"))
        if is_money:
            return f"{'-' * (self < 0)}{symbol(self.unit)} {digits}"
        return f"{'-' * (self < 0)}{digits}{' ' * (self.unit != '%')}{self.unit}"


@cache
def _units() -> dict[str, str]:
    """Each unit by its spellings, in lower case. Symbols with one noun are one unit."""
    units = {"%": "%", SOME_CURRENCY: SOME_CURRENCY, "u$": "USD", "¥": SOME_CURRENCY}
    for unit, *spellings in table_words("currencies") + table_words("measures"):
        unit = units.get(spellings[-1].lower(), unit)
        units = {each.lower(): unit for each in spellings} | units
    return units


@cache
def _symbols() -> dict[str, str]:
    return {sign: sign for sign in (SOME_CURRENCY, UNSTATED_CURRENCY)} | {
        code: sign for code, sign, *_ in table_words("currencies")
    }


def symbol(unit: str) -> str:
    return _symbols().get(unit, unit)


def is_currency(unit: str | None) -> bool:
    return unit in _symbols()


def unit_named(text: str) -> str | None:
    """The unit that a text spells: `US$`, `usd` and `dólares` are all USD."""
    return _units().get(text.lower())


@lru_cache(maxsize=1024)
def unit_in(text: str) -> str | None:
    """The unit among the words and signs that stand beside a number."""
    sign = re.search(SIGN, text)
    return unit_named(text.strip(" \xa0+-()")) or (sign and (unit_named(sign[0]) or SOME_CURRENCY))


@lru_cache(maxsize=1024)
def column_unit(column: str) -> str | None:
    """The unit of `Peso (g)` or `Desconto %`. That of `Receita (R$ mil)` suits no field."""
    remark = (re.findall(BRACKETED, column) or [""])[0]
    unit = unit_named(remark.strip()) or unit_in("".join(re.findall(SIGN, column)[-1:]))
    words = re.findall(r"\w+", (remark or re.split(SIGN, column)[-1] * bool(unit)).lower())
    if not unit_named(remark.strip()) and set(words) & set(table_words("scales")):
        return remark or column
    return unit or (unit_named(words[-1]) if len(words) == 2 else None)  # (em quilos)


@lru_cache(maxsize=1024)
def clash(stated: str, needed: str) -> str | None:
    """Why a number in one unit cannot be printed in another, or None if it can."""
    needed = unit_named(needed) or needed
    if stated == needed:
        return None
    is_money = needed == ANY_CURRENCY or is_currency(needed)
    if is_money and (stated == UNSTATED_CURRENCY or (stated == SOME_CURRENCY and needed != "BRL")):
        return "may be in any currency; say which, as in money=USD" * (needed == ANY_CURRENCY)
    if needed == ANY_CURRENCY and is_currency(stated):
        return None
    is_measure = stated != "%" and unit_named(stated) and not is_currency(stated)
    if is_measure and (is_money or needed == "%"):  # `Preço (kg)` has the price of a kilo.
        return None
    return f"is in {symbol(stated)}, where {symbol(needed)} is needed"


def with_unit(number: Any, needed: str | None, column: str | None) -> Any:
    """Refuse a number whose own unit, or else its column's, is not the needed one."""
    own = getattr(number, "unit", None)
    stated = own or (column and column_unit(column))
    if not stated or not needed:
        return number
    if cause := clash(stated, needed):
        raise ProsaError(f"{repr(number.text) if own else f'the column {column}'} {cause}")
    is_foreign = not own and stated != "BRL" and is_currency(stated)
    return Amount(str(number), stated) if is_foreign else number
