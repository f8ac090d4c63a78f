"""Makes Django's translations messages: a project's own, and Django's sentences about models."""

import functools
import gettext
from collections.abc import Callable
from pathlib import Path
from typing import Any

import django
from django.utils.safestring import SafeString
from django.utils.translation.trans_real import DjangoTranslation

from prosa.django.settings import messages, options
from prosa.hosts import plurals
from prosa.hosts.placeholders import agreeing_only_with, draft, style_of
from prosa.hosts.translations import Translation, is_portuguese, translation

_MODEL_PLACEHOLDERS = frozenset(
    "class_name field_label items model model_name module_name name object_name objects_name "
    "verbose_name verbose_name_plural".split()
)
"""Those in which Django passes the name of a model or of a field."""
_COUNTS = frozenset(["count", "total_count"])

_translations: dict[str, Translation] = {}
"""Each message that a catalogue has given, by its text."""


def install() -> None:
    """Django has no setting for the class of its catalogues, and each lookup ends in these two."""
    if not hasattr(DjangoTranslation, "prosa"):
        DjangoTranslation.prosa = True
        DjangoTranslation.gettext = _agreeing(DjangoTranslation.gettext)
        DjangoTranslation.ngettext = _agreeing(DjangoTranslation.ngettext)
        for name in ("__mod__", "format", "format_map"):
            setattr(SafeString, name, _as_translation(name))


def _agreeing(look_up: Callable[..., str]) -> Callable[..., str]:
    @functools.wraps(look_up)
    def translate(catalogue: Any, *request: object) -> str:
        text = look_up(catalogue, *request)
        if type(text) is not str or text in request:
            return text
        infer = ("%" in text or "{" in text) and is_portuguese(catalogue.language())
        form = plurals.chosen(look_up, (catalogue, *request), text) if request[1:] else None
        if infer and text == getattr(_shipped(), look_up.__name__)(*request):
            text, infer = _about_a_model(text)
        elif infer:
            infer = options()["infer_translations"]
        found = translation(text, messages, infer, form)
        if isinstance(found, Translation):
            _translations[found] = found
        else:
            _translations.pop(found, None)
        return found

    return translate


def _as_translation(name: str) -> Callable[..., Any]:
    """`mark_safe` copies a translation's text alone, so its message is looked up again."""

    def fill(text: str, /, *args: object, **values: object) -> Any:
        if (found := _translations.get(text)) is None:
            return getattr(str, name)(text, *args, **values)
        return getattr(found, name)(*args, **values)

    return fill


@functools.cache
def _about_a_model(text: str) -> tuple[str, bool]:
    """One of Django's own texts as a message, and whether it names a model or a field."""
    if _MODEL_PLACEHOLDERS.isdisjoint(draft(text, style_of(text)).names):
        return text, False
    return agreeing_only_with(text, _MODEL_PLACEHOLDERS | _COUNTS), True


@functools.cache
def _shipped() -> gettext.NullTranslations:
    """Django's own Brazilian catalogues."""
    shipped = gettext.NullTranslations()
    root = Path(django.__file__).parent
    for folder in [root / "conf" / "locale", *sorted(root.glob("contrib/*/locale"))]:
        shipped.add_fallback(gettext.translation("django", folder, ["pt_BR"], fallback=True))
    return shipped
