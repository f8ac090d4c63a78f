"""Translations that are messages, for programs that use `gettext` or Babel."""

import functools
import gettext
import re
from collections.abc import Callable

from prosa.hosts import filling, plurals
from prosa.hosts.translations import is_portuguese, translation
from prosa.realiser import Realiser

__all__ = ["Translations"]


class Translations(gettext.NullTranslations):
    """Wraps a catalogue, or a function that returns the one in use, as Flask-Babel's does.

    A translation with marks is a message. With `infer`, so is each one that has placeholders, in a
    catalogue whose header says that it is Portuguese. The other options are those of `Message`,
    and `timezone` may be a function too.
    """

    def __init__(
        self,
        catalogue: gettext.NullTranslations | Callable[[], gettext.NullTranslations],
        realiser: Realiser | None = None,
        *,
        infer: bool = True,
        guess_gender: bool = True,
        seed: int | str | None = None,
        timezone: filling.Zone = None,
    ) -> None:
        super().__init__()
        self._catalogue = catalogue if callable(catalogue) else lambda: catalogue
        self._infer = infer
        self._messages = functools.partial(filling.shared, realiser, guess_gender, seed, timezone)

    def gettext(self, message: str) -> str:
        return self._translated("gettext", message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._translated("ngettext", msgid1, msgid2, n)

    def pgettext(self, context: str, message: str) -> str:
        return self._translated("pgettext", context, message)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        return self._translated("npgettext", context, msgid1, msgid2, n)

    def info(self) -> dict[str, str]:
        return self._catalogue().info()

    def charset(self) -> str | None:
        return self._catalogue().charset()

    def _translated(self, method: str, *request: object) -> str:
        catalogue = self._catalogue()
        look_up = getattr(catalogue, method)
        text: str = look_up(*request)
        if text in request:  # It has no translation, so it is not Portuguese.
            return text
        form = plurals.chosen(look_up, request, text) if method.startswith("n") else None
        # A catalogue that Babel has merged keeps its header, but has no `info`.
        portuguese = _is_portuguese(catalogue.info().get("language"), catalogue.gettext(""))
        return translation(text, self._messages, self._infer and portuguese, form)


@functools.lru_cache(256)
def _is_portuguese(language: str | None, header: str) -> bool:
    return any(map(is_portuguese, [language, *re.findall(r"(?im)^language:(.*)", header)]))
