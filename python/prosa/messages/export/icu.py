"""A pattern in the syntax of ICU MessageFormat."""

import re

from prosa.messages.export.patterns import Arguments, Pattern, Selection, Value, joined

_DATES = {
    "date": "date, long",
    "full": "date, full",
    "numeric": "date, ::ddMMyyyy",
    "day_month": "date, ::dMMMM",
    "month_year": "date, ::MMMMy",
    "weekday": "date, ::EEEE",
    "time": "time, short",
}


def written(pattern: Pattern) -> str:
    return _pattern(pattern, Arguments(lambda name: "_".join(re.findall(r"\w+", name))), None)


def _pattern(pattern: Pattern, arguments: Arguments, counted: str | None) -> str:
    """`counted` is the field that # stands for."""
    text = ""
    for part in joined(pattern):
        if isinstance(part, Selection):
            text += _selection(part, arguments)
        elif isinstance(part, Value):
            is_count = part == Value(counted or "", "number")
            text += "#" if is_count else f"{{{arguments.name(part)}{_style(part)}}}"
        else:
            special = "{}#" if counted else "{}"
            text += re.sub(f"[{special}][{special}']*", r"'\g<0>'", part.replace("'", "''"))
    return text


def _selection(selection: Selection, arguments: Arguments) -> str:
    selector = selection.selector
    counted = selector.field if selector.feature == "count" else None
    branches = " ".join(
        f"{'=' * key.isdigit()}{key} {{{_pattern(branch, arguments, counted)}}}"
        for key, branch in selection.branches.items()
    )
    return f"{{{arguments.name(selector)}, {'plural' if counted else 'select'}, {branches}}}"


def _style(value: Value) -> str:
    if value.style != "number":
        return f", {_DATES[value.style]}" if value.style in _DATES else ""
    fewest, most = value.decimals or (0, 0)
    stems = {
        f"currency/{value.currency}": value.currency,
        "group-off": not value.grouped,
        "0" * value.least_digits: value.least_digits > 1,
        f".{'0' * fewest}{'#' * (most - fewest)}" if most else "precision-integer": value.decimals,
    }
    skeleton = " ".join(stem for stem, is_needed in stems.items() if is_needed)
    return f", number, ::{skeleton}" if skeleton else ", number"
