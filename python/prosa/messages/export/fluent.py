"""A pattern as an entry of a Fluent file."""

import re
import unicodedata

from prosa.errors import ProsaError
from prosa.messages.export.patterns import Arguments, Pattern, Selection, Value, joined, refusal

_INDENT = "    "
_DATES = {
    "date": 'dateStyle: "long"',
    "full": 'dateStyle: "full"',
    "numeric": 'dateStyle: "short"',
    "time": 'timeStyle: "short"',
}
# Fluent reads [ * . and spaces at the start of a line as syntax, and trims a pattern's ends.
_SPECIAL = re.compile(r"[{}\r]|(?<=\n)[ \t\[*.]")
_TRIMMED = re.compile(r"\A(?:\s+|[\[*.])|\s+\Z")


def identifier(name: str, prefix: str = "arg", joiner: str = "_") -> str:
    """Return the nearest name that Fluent allows: `preco` for `preço`, and `arg0` for `0`."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    plain = joiner.join(re.findall(r"[\w-]+", plain))
    return plain if plain[:1].isalpha() else prefix + plain


def written(pattern: Pattern, id: str) -> str:
    if (allowed := identifier(str(id), "message-", "-")) != id:
        raise ProsaError(f"Fluent does not allow the id {id!r:.60}; write {allowed:.60}")
    text = _pattern(pattern, Arguments(identifier))
    start = f"{id} =\n" if "\n" in text else f"{id} = "
    return _indented(start + text) + "\n"


def _pattern(pattern: Pattern, arguments: Arguments) -> str:
    text = ""
    for part in joined(pattern):
        if isinstance(part, Selection):
            text += _selection(part, arguments)
        elif isinstance(part, Value):
            text += _value(part, f"${arguments.name(part)}")
        else:
            text += _SPECIAL.sub(_literal, part)
    return _TRIMMED.sub(_literal, text) or '{ "" }'


def _literal(match: re.Match[str]) -> str:
    escaped = (each if each.isprintable() else f"\\u{ord(each):04X}" for each in match[0])
    return f'{{ "{"".join(escaped)}" }}'


def _indented(text: str) -> str:
    return re.sub(r"\n(?!\n)", f"\n{_INDENT}", text)


def _selection(selection: Selection, arguments: Arguments) -> str:
    lines = [f"{{ ${arguments.name(selection.selector)} ->"]
    for key, branch in selection.branches.items():
        text, star = _pattern(branch, arguments), "*" if key == "other" else " "
        space = "\n" if "\n" in text else " "
        lines.append(_INDENT[1:] + _indented(_indented(f"{star}[{key}]{space}{text}")))
    return "\n".join([*lines, "}"])


def _value(value: Value, variable: str) -> str:
    """The currency is text, since Fluent's JavaScript lets only a program choose one."""
    if value.style == "text":
        return f"{{ {variable} }}"
    if value.style in _DATES:
        return f"{{ DATETIME({variable}, {_DATES[value.style]}) }}"
    if value.style != "number":
        raise refusal(value.field, f"not every Fluent runtime has {value.style}; use date or text")
    fewest, most = value.decimals or (0, 0)
    options = {
        "useGrouping: 0": not value.grouped,
        f"minimumIntegerDigits: {value.least_digits}": value.least_digits > 1,
        f"minimumFractionDigits: {fewest}": fewest,
        f"maximumFractionDigits: {most}": value.decimals,
    }
    stated = "".join(f", {option}" for option, is_needed in options.items() if is_needed)
    return f"{value.sign}{{ {f'NUMBER({variable}{stated})' if stated else variable} }}"
