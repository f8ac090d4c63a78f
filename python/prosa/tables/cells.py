"""The values that a cell may hold, and their text."""

import datetime
import numbers
import re
from typing import Any

from prosa.errors import ProsaError
from prosa.grammar import constants
from prosa.grammar.constants import shown
from prosa.tables.units import Amount

_SPREADSHEET_ERROR = re.compile(
    r"#(N/[AD]|DIV/0!|N[AO]ME\?|GETTING_DATA|#{2,})|Erro?: ?5\d\d"
    r"|#(REF|VALUE|VALOR|N[UÚ]M|NUL[LO]|SPILL|DESPEJAR|TRANSPOSIÇÃO|CALC|FIELD|CAMPO|ERROR|BUSY"
    r"|OCUPADO|BLOCKED|BLOQUEADO|CONNECT|CONECTAR|UNKNOWN|DESCONHECIDO|PYTHON|EXTERNAL)!"
)


class WrongTypeError(ProsaError):
    """A cell is no number, date or time in any notation, so it may still be compared as text."""


def wrong_type(text: str, kind: str, usage: str) -> WrongTypeError:
    """Return the error for such a cell. One like #NULO# or n/a is likely to mean "empty"."""
    if not (any(map(str.isdigit, text)) or text.replace(" ", "").isalpha()):
        usage += f", or say that it means empty with --empty {shown(text)}"
    return WrongTypeError(f"{shown(text)} is not {kind}; {usage}")


class Fault(str):
    """A workbook's cell with an error, or with a formula that was saved without its result."""


def is_gap(value: object) -> bool:
    """True of None, and of NaN, NaT and NA, which mark the gaps in a frame."""
    if constants.is_number(value):
        return not isinstance(value, numbers.Rational) and "nan" in str(value).lower()
    return value is None or type(value).__name__ in ("NAType", "NaTType")


def cell_text(value: Any) -> str:
    """A cell as text, which is "" for a gap."""
    if type(value) is str and value[:1] not in "#E":
        return value.strip()
    if isinstance(value, str):
        if type(value) is Fault and value[:1] == "=":
            remedy = "open the workbook in a spreadsheet program, and save it"
            raise ProsaError(f"the formula {shown(str(value))} has no saved result; {remedy}")
        if type(value) is Fault or _SPREADSHEET_ERROR.fullmatch(value):
            raise ProsaError(f"the cell holds the error {value}; mend it, or add --empty '{value}'")
        return value.strip()
    if is_gap(value):
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if not constants.is_number(value):
        raise ProsaError(f"{shown(value)} is not text, a number, a date, a time or a list")
    constants.number_term(value)  # Refuses what is infinite, or too long to write out.
    if isinstance(value, Amount):
        return value.text
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
