"""Compiles each message of an application once, and fills it."""

import functools
import logging
from collections.abc import Callable, Mapping, Sequence

from prosa.errors import ProsaError
from prosa.messages import Message
from prosa.messages.values import Verbatim
from prosa.realiser.realiser import Realiser, default_realiser

Escape = Callable[[str], str]

_CACHED_MESSAGES = 4096

log = logging.getLogger("prosa")


class Messages:
    """The messages that share some options of `Message`."""

    def __init__(
        self,
        realiser: Realiser | None = None,
        guess_gender: bool = True,
        seed: int | str | None = None,
    ) -> None:
        @functools.lru_cache(_CACHED_MESSAGES)
        def compiled(template: str, escape: Escape | None = None) -> Message:
            return Message(template, realiser, escape=escape, guess_gender=guess_gender, seed=seed)

        self.compiled = compiled
        self._realiser = realiser

    @property
    def realiser(self) -> Realiser:
        return self._realiser or default_realiser()


shared = functools.lru_cache(16)(Messages)


def filled(
    message: Message,
    args: Sequence[object],
    values: Mapping[str, object],
    refuse: Callable[[ProsaError], None],
) -> str:
    """Return a message. If `refuse` lets a bad value pass, it is printed and nothing agrees."""
    given = {name: _unproxied(value) for name, value in values.items()}
    numbered = {str(at): _unproxied(value) for at, value in enumerate(args)}
    while True:
        try:
            return message.format(*numbered.values(), **given)
        except ProsaError as error:
            name = getattr(error, "field", "")
            home = numbered if name in numbered else given
            if name not in home or isinstance(value := home[name], Verbatim):
                raise
            refuse(error)
            home[name] = Verbatim(_printed(value))


def _printed(value: object) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(filter(None, map(_printed, value)))
    return value if isinstance(value, str) else "" if value is None else str(value)


def _unproxied(value: object) -> object:
    """A proxy, such as `request.user`, claims to be iterable whatever it stands for."""
    is_proxy = value.__class__ is not type(value)
    return str(value) if is_proxy and not hasattr(value.__class__, "__iter__") else value
