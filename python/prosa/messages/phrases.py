"""A `NounPhrase` or a `Description` as the value of a field."""

from typing import Any

from prosa.errors import ProsaError
from prosa.grammar.constants import text_term
from prosa.grammar.phrase import Phrase
from prosa.inputs import specs
from prosa.inputs.request import Request
from prosa.markup import Stretch
from prosa.realiser import Realiser
from prosa.realiser.discourse import Form, Mention
from prosa.realiser.documents import may_have_entities, with_forms

_ENTITY_KEYS = frozenset(("entity", "short", "description"))
_MARKUP_ITEMS = ("style(", "link(", "css_class(")


def is_phrase(value: object) -> bool:
    return type(value).__module__.startswith(("prosa.inputs.objects", "prosa.descriptions"))


def conjunction(value: object) -> str | None:
    """Return `and` or `or` for joined phrases. They are a list, whose preposition is repeated."""
    key = getattr(value, "key", None) if is_phrase(value) else None
    return key if key in ("and", "or") else None


def realised(value: Any, realiser: Realiser) -> tuple[str, str]:
    """Return the phrase as a term with its gender and number, and its text."""
    request = specs.request({"patient": value, "punctuation": "none"})
    [tree] = realiser.phrases([request])
    if isinstance(tree, ProsaError):
        raise tree
    text = getattr(value, "text", None) if hasattr(value, "clause") else None
    if not text:
        text = realiser.realise(request)
        if not any(word.form.startswith(text.split()[0]) for word in tree.in_preferred_order()):
            text = text[0].lower() + text[1:]
    return _realised_term(text, tree), text


def _realised_term(text: str, tree: Phrase) -> str:
    heads = ",".join(
        f"[{','.join(text_term(each.lower()) for each in head.word.features.split('|'))}]"
        for head in _conjuncts(tree)
    )
    return f"realised({text_term(text)},[{heads}])"


class Said(str):
    """A phrase as its document says it, with its term for `value_shape/4`, and its spans."""

    term: str
    stretches: list[Stretch]


def is_entity(value: object) -> bool:
    return is_phrase(value) and not _ENTITY_KEYS.isdisjoint(vars(value))


def needs_document(value: object) -> bool:
    """Whether a value is a phrase with an entity or mark-up in it."""
    if type(value).__module__ != "prosa.inputs.objects":
        return False
    request = _request(value)
    return may_have_entities([request]) or any(item in request.text for item in _MARKUP_ITEMS)


def mentions(value: object, realiser: Realiser) -> list[Mention]:
    """Return the mentions in a value, if it is a phrase."""
    if not is_phrase(value):
        return []
    return [
        each for found in realiser.documents().mentions(_request(value)) for each in found or ()
    ]


def said(value: object, realiser: Realiser, forms: dict[int, Form], bare: bool) -> Said:
    """Return a phrase with its mentions in some forms. If it is `bare`, it loses its article.

    A possessive or a silent subject is given as its pronoun, for the template to be reworded by.
    """
    head = next((m for m in mentions(value, realiser) if m.label == 0 and is_entity(value)), None)
    if head and head.entity:
        form = forms.get(0) or Form("long", "name", *head.entity.long[1:])
        is_unsaid = form.kind in ("possessive", "silent")
        pronoun = form._replace(term=f"pronoun({form.gender},{form.number})")
        forms = forms | {0: pronoun if is_unsaid else form}
    tree, stretches = realiser.documents().phrase(with_forms(_request(value), forms))
    text = Said("".join(stretch.text for stretch in stretches))
    text.stretches, text.term = stretches, _realised_term(text, tree)
    if head:
        facts = (head.kind, *forms[0][1:], "bare" if bare else "whole")
        text.term = f"mention({text_term(text)},{','.join(facts)})"
    return text


def _request(value: object) -> Request:
    return specs.request({"agent": value, "punctuation": "none", "capital": "none"})


def _conjuncts(tree: Phrase) -> list[Phrase]:
    return [tree, *(each for each in tree.dependents if each.relation == "conj")]
