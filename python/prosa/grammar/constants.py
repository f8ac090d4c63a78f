"""Python's text, numbers, dates and times as Prolog constants."""

import datetime
import numbers
import re
import reprlib
import unicodedata
from decimal import Decimal

from prosa.errors import ProsaError
from prosa.grammar import quote

# The grammar has a lower limit. This one keeps 1e999999999 from being written out on the way.
_MAX_DIGITS = 400
_TOO_LARGE = 10**_MAX_DIGITS
_SURROGATE = re.compile("[\ud800-\udfff]")


def text_term(text: str) -> str:
    """Any text as an atom, with composed accents."""
    if text.isascii():
        return f"'{text}'" if type(text) is str and text.isalnum() else quote(text)
    if surrogate := _SURROGATE.search(text):
        code = ord(surrogate[0])
        raise ProsaError(f"the text holds half a character (U+{code:X}); check how it was decoded")
    return quote(unicodedata.normalize("NFC", text))


def is_number(value: object) -> bool:
    """True of numpy's numbers too, but not of True and False."""
    return isinstance(value, int | Decimal | numbers.Real) and not isinstance(value, bool)


def number_term(value: object) -> str:
    """A number as an integer or a rational. A float stands for the decimal that it prints as."""
    if type(value) is float and 1e-4 <= abs(value) < 1e15:  # These print with no exponent.
        whole, _, decimals = repr(value).partition(".")
        return whole if decimals == "0" else f"{whole}{decimals}r{10 ** len(decimals)}"
    if isinstance(value, numbers.Rational):
        numerator, denominator = int(value.numerator), int(value.denominator)
    else:
        number = value if isinstance(value, Decimal) else Decimal(str(value))
        if not number.is_finite():
            raise ProsaError(f"{value} is not a number that can be written out")
        if abs(number.adjusted()) > _MAX_DIGITS or len(str(number)) > _MAX_DIGITS:
            raise _too_long()
        numerator, denominator = number.as_integer_ratio()
    if max(abs(numerator), denominator) > _TOO_LARGE:
        raise _too_long()
    return str(numerator) if denominator == 1 else f"{numerator}r{denominator}"


def date_term(value: datetime.date) -> str:
    return f"'{value.year:04}-{value.month:02}-{value.day:02}'"


def time_term(value: datetime.time | datetime.datetime) -> str:
    return f"'{value.hour:02}:{value.minute:02}'"


def shown(value: object) -> str:
    """A value, short and on one line, for a message."""
    try:
        return reprlib.repr(str(value))[1:-1] if isinstance(value, Decimal) else reprlib.repr(value)
    except ValueError:
        return "a very long number"


def _too_long() -> ProsaError:
    return ProsaError("past the limit of digits in a number")
