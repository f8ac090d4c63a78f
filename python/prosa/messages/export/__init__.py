"""A message as ICU MessageFormat or Fluent, with the branches that Prosa would take."""

from typing import TYPE_CHECKING

from prosa.errors import check_among
from prosa.messages.export import branches, fluent, icu
from prosa.messages.export.probing import Prober
from prosa.realiser import Realiser

if TYPE_CHECKING:
    from prosa.messages.message import Message

FORMATS = ("icu", "fluent")


def exported(message: "Message", realiser: Realiser, to: str, id: str) -> str:
    """Raises ProsaError with the reason, for what the format cannot say."""
    check_among("format", to, FORMATS)
    prober = Prober(message, realiser)
    pattern = branches.pattern(prober.selectors, prober.say)
    return icu.written(pattern) if to == "icu" else fluent.written(pattern, id)
