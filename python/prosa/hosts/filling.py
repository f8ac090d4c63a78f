"""Compiles each message of an application once, and fills it."""

import datetime
import functools
import logging
import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import Any

from prosa.errors import ProsaError
from prosa.messages import Message
from prosa.messages.values import Verbatim
from prosa.realiser.realiser import Realiser, default_realiser

Escape = Callable[[str], str]
Zone = str | datetime.tzinfo | Callable[[], datetime.tzinfo | None] | None
"""A time zone, or a function that returns the one in use."""

_CACHED_MESSAGES = 4096
PLAIN = frozenset([str, int, float, Decimal, datetime.date])
_CAUSE = re.compile(r"(field \{[^}]*\}: |)(.+)", re.DOTALL)
_QUOTED = re.compile(r"""(?<!\w)(['"]).*?\1(?!\w)""")

log = logging.getLogger("prosa")


class Messages:
    """The messages that share some options of `Message`."""

    def __init__(
        self,
        realiser: Realiser | None = None,
        guess_gender: bool = True,
        seed: int | str | None = None,
        timezone: Zone = None,
    ) -> None:
        zone = None if callable(timezone) else timezone
        options: dict[str, Any] = {"guess_gender": guess_gender, "seed": seed, "timezone": zone}

        @functools.lru_cache(_CACHED_MESSAGES)
        def compiled(template: str, escape: Escape | None = None) -> Message:
            return Message(template, realiser, escape=escape, **options)

        self.compiled = compiled
        self._realiser, self._timezone = realiser, timezone

    @property
    def realiser(self) -> Realiser:
        return self._realiser or default_realiser()

    def given(self, args: Sequence[object], values: Mapping[str, object]) -> dict[str, object]:
        """Return the arguments of `str.format` as `filled` takes them."""
        named = {**values, **{str(at): each for at, each in enumerate(args)}} if args else values
        return {k: v if type(v) in PLAIN else self.local(unproxied(v)) for k, v in named.items()}

    def local(self, value: object) -> object:
        """Return an instant in the zone that is in use, and any other value as it is."""
        if isinstance(value, datetime.datetime) and value.tzinfo and callable(self._timezone):
            return value.astimezone(self._timezone() or value.tzinfo)
        return value


shared = functools.lru_cache(16)(Messages)


def filled(
    message: Message, values: dict[str, object], refuse: Callable[[ProsaError, object], None]
) -> str:
    """Return a message. If `refuse` lets a bad value pass, it is printed and nothing agrees."""
    args: list[object] = []
    while "0" in values and (position := str(len(args))) in values:
        args.append(values[position])
    try:
        return message.format(*args, **values)
    except ProsaError as error:
        name = getattr(error, "field", "")
        if name not in values or isinstance(values[name], Verbatim):
            raise
        refuse(error, values[name])
    return filled(message, values | {name: Verbatim(printed(values[name]))}, refuse)


def discreet(error: ProsaError, value: object) -> ProsaError:
    """Return the error of a value for a log, which must not show the value."""
    field, cause = _CAUSE.findall(error.message)[0]
    cause = _QUOTED.sub("the value", cause)
    if any(part in cause for part in re.findall(r"\w{3,}", str(value))):
        cause = f"this {type(value).__name__} does not suit it"
    return error.replace(message=field + cause)


def printed(value: object) -> str:
    """Return what a host would print for a value that Prosa refuses."""
    if isinstance(value, list | tuple):
        return ", ".join(filter(None, map(printed, value)))
    return value if isinstance(value, str) else "" if value is None else str(value)


def unproxied(value: object) -> object:
    """A proxy, such as `request.user`, claims to be iterable whatever it stands for."""
    if value.__class__ is not type(value) and not hasattr(value.__class__, "__iter__"):
        return str(value)
    return value
