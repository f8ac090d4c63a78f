"""A message as part of a document, whose entities and choices depend on what it has said."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from prosa import markup as markups
from prosa.errors import ProsaError
from prosa.grammar import quote
from prosa.markup import Markup, Stretch
from prosa.messages import phrases
from prosa.messages.fillers import EMPTY, MEMBER_STRIDE, Deferred, Filler
from prosa.messages.frames import Change, frame
from prosa.messages.outlines import Outline, outlines
from prosa.messages.phrases import Said
from prosa.messages.slots import Slot, of_field
from prosa.messages.wordings import Picks, Wordings
from prosa.realiser import Realiser
from prosa.realiser.discourse import Discourse, Form, Mention, Sentences

Forms = dict[Any, Form]
"""By a field's number, the member of its list, and the label of the mention in that phrase."""


class Narrator:
    """Says one template. Nothing is framed, since no two documents have said the same."""

    def __init__(
        self, slots: Sequence[Slot], wordings: Wordings, realiser: Realiser, escape: Change | None
    ) -> None:
        self._slots, self._wordings = slots, wordings
        self._realiser, self._escape = realiser, escape
        self._outlines = lru_cache(64)(self._outlined)

    def text(self, given: list[Filler], discourse: Discourse, markup: Markup | None = None) -> str:
        """Return the message, and tell the discourse of it. Choices decide what is mentioned."""
        pairs = zip(self._slots, given, strict=True)
        omitted = frozenset(slot.field.part or 0 for slot, reading in pairs if reading is EMPTY)
        picks: Picks = ()
        if self._wordings.has_choices or discourse.variety:
            plain = self._worded(given, {}, {})
            heads = {at: reading.texts[0] for at, reading in enumerate(plain)}
            picks = self._wordings.choose(omitted, _shapes(plain), heads, discourse.variety)
        survey = partial(self._mentions, picks, omitted, given)
        forms: Forms = {}
        said: dict[Any, Mention] = {}
        if any(isinstance(reading, Deferred) for reading in given):
            sentences = survey()
            said = {each.label: each for sentence in sentences for each in sentence or ()}
            forms = discourse.forms(sentences)
        else:
            discourse.hear(survey)
        readings = self._worded(given, forms, said)
        edits = ",".join(
            f"edit({label[0]},{form.kind},{quote(readings[label[0]].texts[0].lower())})"
            for label, form in sorted(forms.items(), key=lambda pair: pair[1].kind)
            if _is_head(label, given) and _changes_template(form, said[label])
        )
        wording, tokens = self._wordings.tokens(picks, omitted)
        request = f"[{edits}]-{tokens}-{_shapes(readings)}"
        pieces = self._realiser.grammar.call("front/messages/mentions", "mentioned_pieces", request)
        parts, gaps = frame(pieces, wording, self._slots, None)
        for at, field, index, case in gaps:
            text = readings[field].texts[index]
            whole = readings[field].given[index // MEMBER_STRIDE]
            parts[at] = self._written(case(text) if case else text, whole, markup)
        return "".join(parts)

    def _written(self, text: str, whole: str, markup: Markup | None) -> str:
        """A phrase keeps its spans, though it may have lost its article or gained a capital."""
        if not (markup and isinstance(whole, Said) and whole.lower().endswith(text.lower())):
            return self._escape(text) if self._escape else text
        spans = [spans for stretch, spans in whole.stretches for _ in stretch][-len(text) :]
        return markups.written(list(map(Stretch, text, spans)), markup)

    def _worded(self, given: list[Filler], forms: Forms, said: dict[Any, Mention]) -> list[Filler]:
        readings = []
        for number, reading in enumerate(given):
            if isinstance(reading, Deferred):
                with self._blamed(number):
                    members = enumerate(reading.members)
                    reading = reading.read(
                        [self._member(each, (number, at), forms, said) for at, each in members]
                    )
            readings.append(reading)
        return readings

    @contextmanager
    def _blamed(self, number: int) -> Iterator[None]:
        try:
            yield
        except ProsaError as error:
            raise of_field(error, self._slots[number]) from None

    def _member(
        self, member: object, place: tuple[int, int], forms: Forms, said: dict[Any, Mention]
    ) -> object:
        if not phrases.is_phrase(member):
            return member
        own = {label[2]: form for label, form in forms.items() if label[:2] == place}
        head = said.get((*place, 0))
        bare = head is not None and "article" in head.barred
        return phrases.said(member, self._realiser, own, bare)

    def _outlined(self, picks: Picks, omitted: frozenset[int]) -> list[Outline | None]:
        return outlines(self._wordings.tokens(picks, omitted)[0], self._slots, self._realiser)

    def _mentions(self, picks: Picks, omitted: frozenset[int], given: list[Filler]) -> Sentences:
        inner = {}
        for number, reading in enumerate(given):
            if isinstance(reading, Deferred):
                with self._blamed(number):
                    inner[number] = [phrases.mentions(m, self._realiser) for m in reading.members]
        items = [
            _phrase_item(number, inner[number])
            if number in inner
            else f"value({reading.shape},{quote(' '.join(reading.texts[0][:100].split()))})"
            for number, reading in enumerate(given)
        ]
        sentences = self._outlines(picks, omitted)
        terms = ",".join(outline.term(items) for outline in sentences if outline)
        call = self._realiser.grammar.call
        found = iter(call("front/messages/mentions", "message_mentions", f"[{terms}]"))
        return [
            outline and [each for pair in next(found) for each in _spliced(pair, inner, given)]
            for outline in sentences
        ]


def _phrase_item(number: int, members: list[list[Mention]]) -> str:
    """`LOOK` is for the outline to fill in."""
    entities = [each.entity for member in members for each in member if each.entity]
    nouns = ",".join(quote(each.noun) for entity in entities for each in entity.descriptions)
    return f"phrase({number},LOOK,[{nouns}])"


def _spliced(
    referent: list[Any], inner: dict[int, list[list[Mention]]], given: list[Filler]
) -> Iterator[Mention]:
    """The mentions of a field's phrases, whose head takes the field's place in the sentence."""
    field, label = Mention(*referent[0]), referent[1]
    if label == "none":
        yield field
        return
    number, barred = label
    if not _is_head((number, 0, 0), given):
        yield replace(
            field, kind="thing" if inner[number][1:] else "vague", number="plur", form="noun"
        )
    if inner[number][1:] and not all(inner[number]):  # Its plain text could be anything.
        yield from (
            replace(field, kind=kind, role="other") for kind in ("person", "place", "thing")
        )
    for at, member in enumerate(inner[number]):
        for each in member:
            labels = [(number, at, label) for label in (each.label, *each.within)]
            each = replace(each, clause=field.clause, label=labels[0], within=labels[1:])
            is_head = each.entity and _is_head(labels[0], given)
            if is_head:
                kind = field.kind if field.kind == "hearer" else each.kind
                each = replace(each, kind=kind, role=field.role, barred=barred)
            yield each


def _is_head(label: tuple[int, int, int], given: list[Filler]) -> bool:
    """Whether a mention is all that its field holds."""
    members: Sequence[object] = getattr(given[label[0]], "members", ())
    return label[2] == 0 and len(members) == 1 and phrases.is_entity(members[0])


def _changes_template(form: Form, mention: Mention) -> bool:
    if form.kind == "pronoun":
        return mention.role == "object"
    return form.kind in ("silent", "possessive")


def _shapes(readings: list[Filler]) -> str:
    return f"[{','.join(str(reading.shape) for reading in readings)}]"
