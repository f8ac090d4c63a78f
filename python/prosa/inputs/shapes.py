"""What JSON has and clauses lack: arguments by name, and placeholders as objects."""

import datetime
from collections.abc import Mapping
from typing import Any, TypeGuard

from prosa.errors import ProsaError
from prosa.grammar import constants
from prosa.grammar.constants import shown
from prosa.inputs.records import Record
from prosa.inputs.vocabulary import Entry, Signature, vocabulary

OPERATORS = {"<": "<", "<=": "=<", ">": ">", ">=": ">=", "=": "=", "!=": "\\="}
OPERATORS |= {operator: operator for operator in OPERATORS.values()}

_PLACEHOLDERS = {
    "var": ({"var"}, '{"var": "column"}'),
    "optional": ({"optional"}, '"key": {"optional": value}'),
    "if": ({"if", "then"}, '"key": {"if": test, "then": value, "else": value}'),
    "each": ({"each", "member"}, '{"each": {"var": "column"}, "member": phrase}'),
    "one_of": ({"one_of"}, '"key": {"one_of": [value, ...]}'),
}
_PLACEHOLDER_KEYS = frozenset(_PLACEHOLDERS) - {"one_of"}


def fields(value: object) -> Mapping[str, Any] | None:
    """The keys and values of a JSON object or a typed object."""
    if type(value) is dict:
        return value
    if isinstance(value, Record):
        return value._json()
    return value if isinstance(value, Mapping) else None


def is_list(value: object) -> TypeGuard[list[Any] | tuple[Any, ...]]:
    return isinstance(value, (list, tuple))


def scalar(type_: str, value: object) -> str | None:
    """A number, date or time, if a place of the given type takes one."""
    if constants.is_number(value):
        term = constants.number_term(value)
        return constants.text_term(str(value)) if type_ == "text" else term
    if isinstance(value, datetime.date) and type_ == "date":
        return constants.date_term(value)
    if isinstance(value, datetime.time | datetime.datetime) and type_ == "time":
        return constants.time_term(value)
    return None


def names_arguments(entry: Entry, keys: Mapping[str, Any]) -> bool:
    """Whether an object holds an item's arguments, rather than being its one argument."""
    if not entry.signatures or "var" in keys:
        return False
    if entry.single is None or entry.single in vocabulary().atomic:
        return True
    return any(key in each.arguments for each in entry.signatures for key in keys)


def signature(entry: Entry, given: Mapping[str, Any]) -> Signature:
    """The way of writing an item that has the given keys."""
    keys = {key for key, value in given.items() if value is not None}
    for arguments, options in entry.signatures:
        if len(keys) == 1 and entry.single and arguments.get(*keys) == entry.single:
            return Signature(dict.fromkeys(keys, entry.single), None)
        if arguments.keys() == keys:
            return Signature(arguments, None if len(arguments) > 1 else options)
        if options and arguments.keys() < keys:
            return Signature(arguments, options)
    raise wrong_arguments(entry, given)


def is_placeholder(keys: Mapping[str, Any]) -> bool:
    """Beside other keys, `one_of` is an item of their phrase."""
    return not _PLACEHOLDER_KEYS.isdisjoint(keys) or ("one_of" in keys and len(keys) == 1)


def placeholder_key(keys: Mapping[str, Any]) -> str:
    """Which placeholder an object is, provided that it has just that placeholder's keys."""
    key = next(key for key in keys if key in _PLACEHOLDERS)
    required, usage = _PLACEHOLDERS[key]
    if keys.keys() - ({"else"} if key == "if" else set()) != required:
        raise ProsaError(f"{key} has the wrong keys beside it; write {usage}")
    return key


def options(value: object) -> list[Any] | tuple[Any, ...]:
    """The options of a `one_of`."""
    if not is_list(value) or not value:
        raise ProsaError(f"one_of takes a list of one option or more, not {shown(value)}")
    return value


def variable(value: object) -> str:
    found = fields(value)
    if not found or found.keys() != {"var"} or not isinstance(found["var"], str):
        raise ProsaError(f'expected a variable, as in {{"var": "column"}}, not {shown(value)}')
    return f"'$variable'({constants.text_term(found['var'])})"


def test(value: object) -> str:
    """The test of an `if`."""
    if is_list(value) and len(value) == 3 and isinstance(value[1], str) and value[1] in OPERATORS:
        left, operator, right = value
        return f"{OPERATORS[operator]}({_operand(left)},{_operand(right)})"
    if (found := fields(value)) and found.keys() == {"empty"}:
        return f"empty({variable(found['empty'])})"
    usage = '[{"var": "column"}, "<", 0] or {"empty": {"var": "column"}}'
    raise ProsaError(f"expected a test, as in {usage}, not {shown(value)}")


def _operand(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return constants.text_term(value)
    if fields(value) is not None:
        return variable(value)
    if term := scalar("time" if isinstance(value, datetime.time) else "date", value):
        return term
    raise ProsaError(f"expected a variable, a number, text or a date to test, not {shown(value)}")


def unknown_id(name: str) -> ProsaError:
    return ProsaError(
        f'no phrase has the id {shown(name)}; a word goes under a key, as in {{"noun": "casa"}}, '
        '{"name": "Ana"} or {"verb": "sair"}'
    )


def wrong_arguments(entry: Entry, value: object) -> ProsaError:
    usages = ["true or false"] if entry.flag else []
    for each in entry.signatures:
        keys = ", ".join(f'"{key}": ...' for key in each.arguments)
        options = ", ".join(vocabulary().items.get(each.options or "", ()))
        usages.append(f"{{{keys}}} with any of {options}" if options else f"{{{keys}}}")
    return ProsaError(f"expected {' or '.join(usages)}, not {shown(value)}")
