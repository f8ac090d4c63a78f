"""The setting `PROSA`."""

import functools
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.signals import setting_changed
from django.utils.timezone import get_current_timezone

from prosa.errors import ProsaError, check_among
from prosa.hosts.filling import Messages
from prosa.realiser import Realiser

_REALISER = ("model", "grammar", "lexicon")
_DEFAULTS = {"infer_translations": False, "guess_gender": True, "seed": None} | dict.fromkeys(
    _REALISER
)


@functools.cache
def options() -> dict[str, Any]:
    found: dict[str, Any] = _DEFAULTS | getattr(settings, "PROSA", {})
    try:
        for key in found:
            check_among("key", key, tuple(_DEFAULTS))
    except ProsaError as error:
        raise ImproperlyConfigured(f"PROSA: {error}") from None
    return found


@functools.cache
def messages() -> Messages:
    own = {key: options()[key] for key in _REALISER if options()[key]}
    realiser = Realiser(**own) if own else None
    return Messages(realiser, options()["guess_gender"], options()["seed"], get_current_timezone)


def _forget(setting: str, **_: object) -> None:
    if setting == "PROSA":
        options.cache_clear()
        messages.cache_clear()


setting_changed.connect(_forget)
