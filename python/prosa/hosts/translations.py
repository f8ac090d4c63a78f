"""A translation as a message: a string whose `%` and `format` keep it in agreement."""

import functools
import re
from collections.abc import Callable, Sequence
from typing import Any

from prosa.errors import ProsaError
from prosa.hosts import placeholders, plurals
from prosa.hosts.filling import Escape, Messages, discreet, filled, log, shared
from prosa.hosts.placeholders import Style, has_marks
from prosa.hosts.plurals import Form
from prosa.messages import Message, notation


@functools.lru_cache(256)
def is_portuguese(language: str | None) -> bool:
    return re.split(r"[-_@.]", (language or "").strip().lower())[0] == "pt"


class Translation(str):
    """As a string it is the translation less its marks, so it is safe to show unfilled."""

    _source: str
    _messages: Callable[[], Messages]
    _form: Form | None

    def __new__(
        cls, source: str, messages: Callable[[], Messages] = shared, form: Form | None = None
    ) -> "Translation":
        """Raises ProsaError if the marks are at fault."""
        self = super().__new__(cls, placeholders.unmarked(source) if has_marks(source) else source)
        self._source, self._messages, self._form = source, messages, form
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(Translation, form=self._form), (self._source,)

    def __deepcopy__(self, _: object) -> "Translation":
        return self

    def __str__(self) -> str:
        return self

    def __add__(self, other: str) -> str:
        return self._joined(self, other) if _joins(other) else self[:] + other

    def __radd__(self, other: str) -> str:
        return self._joined(other, self) if _joins(other) else other + self[:]

    def _joined(self, *texts: str) -> str:
        sources = (
            each._source if isinstance(each, Translation) else placeholders.literal(each)
            for each in texts
        )
        form = next((t._form for t in texts if isinstance(t, Translation) and t._form), None)
        return translation("".join(sources), self._messages, True, form)

    def __mod__(self, values: Any) -> str:
        return self.escaping(values, None, str.__mod__(self, values))

    def escaping(self, values: Any, escape: Escape | None, plain: str) -> str:
        """Fill as `%` does. `plain` is what that gives for the string itself."""
        return self._agreeing("percent", (), values, escape, plain)

    def format(self, /, *args: object, **values: object) -> str:
        return self._agreeing("brace", args, values, None, str.format(self, *args, **values))

    def format_map(self, values: Any, /) -> str:
        return self._agreeing("brace", (), values, None, str.format_map(self, values))

    def _agreeing(
        self, style: Style, args: Sequence[object], values: Any, escape: Escape | None, plain: str
    ) -> str:
        """A translation never takes a page down: if it cannot agree, it is filled as it stands."""
        messages = self._messages()
        try:
            if not (message := _message(self._source, style, self._form, messages, escape)):
                return plain
            if style == "percent":
                values = placeholders.percent_values(self._source, values)
            given = messages.given(args, values)
            if self._form and self._form.is_singular:
                given = plurals.with_zeros_kept(message, given)
            return filled(message, given, self._warn)
        except ProsaError as error:
            self._warn(error, (args, values) if hasattr(error, "field") else "")
        return plain

    def _warn(self, error: ProsaError, value: object) -> None:
        log.warning("translation %r: %s", self._source, discreet(error, value).message)


@functools.lru_cache(4096)
def _message(
    source: str, style: Style, form: Form | None, messages: Messages, escape: Escape | None
) -> Message | None:
    """None if no word of it can change."""
    message = messages.compiled(placeholders.draft(source, style).template, escape)
    if not (has_marks(source) or notation.read(message.marked).targets):
        return None
    return plurals.keeping(message, form, lambda marked: messages.compiled(marked, escape))


def _joins(text: object) -> bool:
    """A safe string has its own way of being joined."""
    return type(text) in (str, Translation)


@functools.lru_cache(4096)
def translation(
    text: str, messages: Callable[[], Messages], infer: bool, form: Form | None = None
) -> str:
    """Return a catalogue's text as a message if it has marks, or with `infer`, placeholders."""
    if not (has_marks(text) or (infer and ("%" in text or "{" in text))):
        return text
    try:
        return Translation(text, messages, form)
    except ProsaError as error:
        log.warning("translation %r: %s", text, error.message)
        return text
