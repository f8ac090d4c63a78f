"""A table's cells in a report: each prints as it was typed, and reckons as what it is."""

import datetime
import operator
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Any

from jinja2 import filters, pass_environment
from jinja2.sandbox import SandboxedEnvironment

from prosa.errors import ProsaError
from prosa.grammar.constants import is_number, shown
from prosa.hosts.blocks import Cell
from prosa.tables import Amount, Row, Table, cell_text, read_time
from prosa.tables.cells import WrongTypeError, is_gap
from prosa.tables.numbers import readings
from prosa.tables.units import UNSTATED_CURRENCY, column_unit, is_currency, symbol

_PADDED = re.compile("0[0-9]")


def _comparison(test: Callable[[Any, Any], bool]) -> Callable[["_Typed", Any], Any]:
    def compare(cell: "_Typed", other: Any) -> Any:
        if isinstance(other, _Text):
            raise _no_number(other)
        if isinstance(other, str):  # In a sort, text comes last, as in a spreadsheet.
            return test(0, 1)
        if isinstance(cell, _Day) and isinstance(other, _Day):
            return test(str(cell.exact), str(other.exact))
        return getattr(super(_Typed, cell), f"__{test.__name__}__")(other)

    return compare


class _Typed(Cell):
    """It is also its text, since nothing tells the shop 12 or a postcode from a quantity."""

    __lt__, __le__, __gt__, __ge__ = map(
        _comparison, (operator.lt, operator.le, operator.gt, operator.ge)
    )

    def __eq__(self, other: object) -> bool:
        both = (self.written, other.written) if isinstance(other, _Whole) else ()
        if isinstance(other, str) or any(map(_PADDED.match, both)):
            return self.written == str(other)
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(str, name):
            raise AttributeError(name)
        return getattr(self.written, name)

    def __getitem__(self, place: Any) -> str:
        return self.written[place]

    def __len__(self) -> int:
        return len(self.written)

    def __contains__(self, text: str) -> bool:
        return text in self.written


class _Whole(_Typed, int): ...


class _Fraction(_Typed, float): ...


class _Day(_Typed, datetime.date): ...


class _Text(str):
    """A cell that is no number, which a product must not repeat."""


def typed(table: Table, row: Row, cell: Any, column: str) -> object:
    """Raises ProsaError for a spreadsheet's error, and for a number or a date in doubt."""
    if isinstance(cell, Mapping):
        return {key: _nested(table, row, each, key) for key, each in cell.items()}
    if isinstance(cell, list):
        return [_nested(table, row, each, column) for each in cell]
    if is_number(cell) and not is_gap(cell):
        text = cell_text(cell)
        return _number(cell, text if isinstance(cell, Amount) else text.replace(".", ","), column)
    if not isinstance(cell, str):
        return None if is_gap(cell) else cell
    if not (text := cell_text(cell)):
        return None
    if found := readings(text):
        # With one reading, it stands beside any notation: a version 1.10 beside a price.
        value = table.number(text, row) if len(found) > 1 else next(iter(found.values()))
        return _number(value, text, column)
    with suppress(WrongTypeError):
        day = table.date(text, row)
        made = _Day(day.year, day.month, day.day)
        made.written, made.exact = text, day
        with suppress(WrongTypeError):
            made.exact = datetime.datetime.combine(day, read_time(text))
        return made
    return _Text(text)


def _nested(table: Table, row: Row, value: object, key: str) -> object:
    """Inside a JSON record, text is meant as text."""
    return _Text(value) if isinstance(value, str) else typed(table, row, value, key)


def _number(value: Any, written: str, column: str = "") -> Cell:
    """A template's own numbers are floats, which a Decimal would refuse to multiply."""
    made = _Whole(value) if value == int(value) else _Fraction(value)
    unit = getattr(value, "unit", None) or column_unit(column)
    made.written, made.exact = written, Amount(str(value), unit) if unit else value
    return made


def printed(value: object) -> object:
    """Outside a message, a gap prints as nothing, and a computed number takes a decimal comma."""
    if type(value) is float:
        return f"{value:.15g}".replace(".", ",")
    return "" if value is None else value


def _no_number(text: str) -> ProsaError:
    remedy = f"mend the cell, or say that it means empty with --empty {shown(str(text))}"
    return ProsaError(f"{shown(str(text))} is not a number; {remedy}")


def _reckoned(sign: str, left: Any, right: Any) -> Any:
    """Exact, in decimals. An amount in another currency never comes out as one in reais."""
    exact = [getattr(each, "exact", each) for each in (left, right)]
    result = SandboxedEnvironment.default_binop_table[sign](*(Decimal(str(n)) for n in exact))
    units = {unit for each in exact if is_currency(unit := getattr(each, "unit", None))}
    if len(units - {UNSTATED_CURRENCY}) > 1 and sign in "+-":
        both = " and ".join(sorted(symbol(str(unit)) for unit in units))
        raise ProsaError(f"cannot add amounts in {both}; convert one of them")
    is_ratio = sign == "/" and is_currency(getattr(exact[1], "unit", None))
    if units and (sign in "+-" or not (units == {"BRL"} or is_ratio)):
        unit = str(units.pop()) if sign in "+-" and len(units) == 1 else UNSTATED_CURRENCY
        return _number(Amount(result, unit), str(printed(float(result))))
    plain = int(result) if result == int(result) else float(result)
    is_long = sign != "/" and abs(result) >= 10**13 and plain != result
    return _number(result, f"{result:f}".replace(".", ",")) if is_long else plain


def _figures(environment: Any, items: Iterable[Any], attribute: Any) -> list[tuple[Any, Any]]:
    """Each item with its cell. As in a spreadsheet, gaps do not count, and merged cells do once."""
    get = filters.make_attrgetter(environment, attribute)
    pairs = [(item, cell) for item in items if (cell := get(item)) is not None]
    texts = [cell for _, cell in pairs if isinstance(cell, _Text)]
    if texts and any(isinstance(cell, _Typed) for _, cell in pairs):
        raise _no_number(texts[0])
    keys = (id(cell) if isinstance(cell, _Typed) else -at for at, (_, cell) in enumerate(pairs))
    return list(dict(zip(keys, pairs, strict=True)).values())


@pass_environment
def _sum(environment: Any, items: Iterable[Any], attribute: Any = None, start: Any = 0) -> Any:
    for _, cell in _figures(environment, items, attribute):
        start = environment.call_binop(None, "+", start, cell)
    return start


def _extreme(choose: Callable[..., Any]) -> Callable[..., Any]:
    @pass_environment
    def apply(
        environment: Any, items: Any, case_sensitive: bool = False, attribute: Any = None
    ) -> Any:
        kept = [item for item, _ in _figures(environment, items, attribute)]
        return choose(environment, kept, case_sensitive, attribute)

    return apply


class CellEnvironment(SandboxedEnvironment):
    """Jinja's sandbox, with the arithmetic of a spreadsheet."""

    intercepted_binops = frozenset("+-*/")

    def __init__(self, **options: Any) -> None:
        super().__init__(finalize=printed, **options)
        self.filters.update(sum=_sum, max=_extreme(filters.do_max), min=_extreme(filters.do_min))

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if is_number(left) and is_number(right) and (right or operator != "/"):
            return _reckoned(operator, left, right)
        for one, other in ((left, right), (right, left)):
            if isinstance(one, _Text) and (is_number(other) or operator != "+"):
                raise _no_number(one)
            if operator == "+" and isinstance(one, _Typed) and type(other) is str:
                return f"{left}{right}"
        return super().call_binop(context, operator, left, right)

    def getitem(self, obj: Any, argument: Any) -> Any:
        is_text_key = isinstance(argument, _Typed) and isinstance(obj, dict) and argument not in obj
        return super().getitem(obj, argument.written if is_text_key else argument)
