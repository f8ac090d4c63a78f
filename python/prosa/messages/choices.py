"""A choice between nouns as a field, so that the words that agree with it can be inferred."""

import re
from collections.abc import Sequence

from prosa.grammar.constants import text_term
from prosa.messages.lexemes import Lexeme
from prosa.messages.notation import Choice, Field, Notation, Path
from prosa.messages.specs import Spec
from prosa.messages.tokens import Link
from prosa.realiser import Realiser

_PLAIN_WORDS = re.compile(r"(?!.* as )\w[\w -]*(\|[\w -]*\w)+")


def as_fields(
    wording: Sequence[Lexeme], notation: Notation, links: Sequence[Link], realiser: Realiser
) -> list[Lexeme]:
    """Return the wording with a field for each choice between nouns, or nothing if it has none.

    The field has the choice's name. A choice whose own words are marked or linked stays as it is.
    """
    found, is_changed = list(wording), False
    for choice in notation.choices:
        places = [at for at, each in enumerate(found) if choice.start <= each.start < choice.end]
        is_linked = any(choice.start <= link.start < choice.end for link in links)
        if places and not (is_linked or found[places[0]].mark) and _nouns(choice, realiser):
            path = Path(choice.name, choice.name, ())
            field = Field(path, Spec.read("noun"), choice.start, choice.end)
            lexeme = Lexeme("field", choice.name, (field,), choice.start, choice.end, None)
            found[places[0] : places[-1] + 1], is_changed = [lexeme], True
    return found if is_changed else []


def _nouns(choice: Choice, realiser: Realiser) -> bool:
    """Whether its options are nouns that differ in gender or number."""
    if not _PLAIN_WORDS.fullmatch(choice.name):
        return False
    options = ",".join(text_term(option.strip()) for option in choice.name.split("|"))
    return len(realiser.grammar.call("front/messages", "noun_agreements", f"[{options}]")) > 1
