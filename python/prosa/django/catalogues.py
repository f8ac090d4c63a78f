"""Makes Django's translations messages: a project's own, and Django's sentences about models."""

import functools
import gettext
from collections.abc import Callable
from pathlib import Path
from typing import Any

import django
from django.utils.translation.trans_real import DjangoTranslation

from prosa.django.settings import messages, options
from prosa.hosts.translations import (
    agreeing_only_with,
    is_portuguese,
    placeholders,
    translation,
)

_MODEL_PLACEHOLDERS = frozenset(
    "class_name field_label items model model_name module_name name object_name objects_name "
    "verbose_name verbose_name_plural".split()
)
"""Those in which Django passes the name of a model or of a field."""
_COUNTS = frozenset(["count", "total_count"])


def install() -> None:
    """Django has no setting for the class of its catalogues, and each lookup ends in these two."""
    if not hasattr(DjangoTranslation, "prosa"):
        DjangoTranslation.prosa = True
        DjangoTranslation.gettext = _agreeing(DjangoTranslation.gettext)
        DjangoTranslation.ngettext = _agreeing(DjangoTranslation.ngettext)


def _agreeing(look_up: Callable[..., str]) -> Callable[..., str]:
    @functools.wraps(look_up)
    def translate(catalogue: Any, *request: object) -> str:
        text = look_up(catalogue, *request)
        if type(text) is not str or text in request:
            return text
        if not (("%" in text or "{" in text) and is_portuguese(catalogue.language())):
            return translation(text, messages, infer=False)
        if text == getattr(_shipped(), look_up.__name__)(*request):
            if _MODEL_PLACEHOLDERS.isdisjoint(placeholders(text)):
                return text
            text = agreeing_only_with(text, _MODEL_PLACEHOLDERS | _COUNTS)
            return translation(text, messages, infer=True)
        return translation(text, messages, options()["infer_translations"])

    return translate


@functools.cache
def _shipped() -> gettext.NullTranslations:
    """Django's own Brazilian catalogues."""
    shipped = gettext.NullTranslations()
    root = Path(django.__file__).parent
    for folder in [root / "conf" / "locale", *sorted(root.glob("contrib/*/locale"))]:
        shipped.add_fallback(gettext.translation("django", folder, ["pt_BR"], fallback=True))
    return shipped
