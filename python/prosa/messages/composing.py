"""Templates made of pieces, as a t-string or another template language has them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

from prosa.errors import ProsaError

_MARK = re.compile(r"\^\??\[")
_GENDER = re.compile(r"\bgender\s*=\s*([^,]*?)\s*(?:,|$)")


def compose(pieces: Iterable[str | tuple[str, str]], marks: bool = True) -> str:
    """Return a template of literal text, and of fields given as `(name, specs)`.

    Braces in the text stand for themselves. So do marks, unless `marks` is true.
    """
    template = []
    for is_text, run in groupby(pieces, lambda piece: isinstance(piece, str)):
        if is_text:
            text = "".join(map(str, run)).replace("{", "{{").replace("}", "}}")
            template.append(text if marks else _MARK.sub(r"^\g<0>", text))
        else:
            template += [
                f"{{{each[0]}:{each[1]}}}" if each[1] else f"{{{each[0]}}}" for each in run
            ]
    return "".join(template)


def from_t_string(t_string: Any, given: Mapping[str, object]) -> tuple[str, dict[str, object]]:
    """Return a t-string as a template, and its values with those `given`.

    A field is named after its expression.
    """
    pieces: list[str | tuple[str, str]] = []
    values: dict[str, object] = {}
    parts = list(_parts(t_string))
    names = {*given, *(each.expression.strip() for each in parts if not isinstance(each, str))}
    for part in parts:
        if isinstance(part, str):
            pieces.append(part)
            continue
        name, specs = part.expression.strip(), part.format_spec
        if not name.isidentifier() or values.get(name, part.value) is not part.value:
            name = re.sub(r"\W+", "_", name) + f"_{len(values)}"
        values[name] = part.value
        # Python has filled in `gender={sexo}` already, so it holds a value and names no field.
        if (gender := _GENDER.search(specs)) and re.split(r"[.[]", gender[1])[0] not in names:
            values[f"{name}_gender"] = None if gender[1] == "None" else gender[1].split(".")[-1]
            specs = f"{specs[: gender.start(1)]}{name}_gender{specs[gender.end(1) :]}"
        pieces.append((f"{name}!{part.conversion}" if part.conversion else name, specs))
    return compose(pieces), {**values, **given}


def _parts(t_string: Any) -> Iterator[Any]:
    """Its texts and interpolations, with those of a t-string inside it in their place."""
    yield t_string.strings[0]
    for field, text in zip(t_string.interpolations, t_string.strings[1:], strict=True):
        members = field.value if isinstance(field.value, list | tuple) else [field.value]
        if not any(hasattr(each, "interpolations") for each in members):
            yield field
        elif field.format_spec or field.conversion or members is field.value:
            cause = "a t-string inside another takes no spec, and cannot be in a list"
            raise ProsaError(f"field {{{field.expression}}}: {cause}; pass its prosa.format(...)")
        else:
            yield from _parts(field.value)
        yield text
