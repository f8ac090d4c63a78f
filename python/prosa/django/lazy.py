"""Messages for forms and models, which are declared before any value is known."""

from typing import Any, cast

from django.utils.functional import Promise, lazy

from prosa.django.settings import messages
from prosa.errors import ProsaError
from prosa.hosts import filling
from prosa.hosts.translations import Translation


def format_lazy(template: str, /, *args: object, **values: object) -> str:
    """As Django's `format_lazy`, in agreement. The template may be a `gettext_lazy`."""
    return cast(str, lazy(_format, str)(template, *args, **values))


def message_lazy(text: str, /) -> str:
    """Return a message that Django fills later, with `%` or `format`, as in `error_messages`."""
    return cast(str, lazy(_message, str)(text))


def _format(template: Any, /, *args: object, **values: object) -> str:
    if isinstance(template, Promise):
        return str(template.format(*args, **values))
    return filling.filled(messages().compiled(template), messages().given(args, values), _refuse)


def _refuse(error: ProsaError, _: object) -> None:
    raise error


def _message(text: str) -> str:
    return Translation(text, messages)
