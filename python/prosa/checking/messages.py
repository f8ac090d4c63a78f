"""The messages of one file: their faults, doubts, previews and marks."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal

from prosa import files
from prosa.caching import cached_property
from prosa.checking import audit, marks, sites
from prosa.errors import ProsaError, suggestion
from prosa.hosts import blocks, plurals
from prosa.hosts.catalogues import Entry
from prosa.hosts.filling import Messages
from prosa.hosts.placeholders import has_marks
from prosa.hosts.sources import Site
from prosa.messages import Message, notation

Kind = Literal["fault", "doubt", "need"]


class Review:
    """What is found in a file. Its strings that are not yet messages may `need` Prosa."""

    def __init__(self, file: str, messages: Messages, engine: str | None = None) -> None:
        self.file, self.count = file, 0
        self.notes: dict[tuple[Kind, str], ProsaError] = {}
        self._messages, self._text = messages, ""
        self._previews: dict[str, Callable[[], list[str]]] = {}
        self._open: list[tuple[Site, list[Message]]] = []
        """The messages in which a word can change, and whose links are not all marked."""
        try:
            if Path(file).suffix.lower() == ".docx":
                self._review_document()
            else:
                self._review_text(engine)
        except ProsaError as error:
            self.add("fault", error)

    def _review_document(self) -> None:
        from prosa.word import WordTemplate

        document = WordTemplate(self.file, self._messages.realiser)
        self.count, self._previews["the document"] = 1, document.preview
        for doubt in document.doubts:
            self.add("doubt", ProsaError(doubt))

    def _review_text(self, engine: str | None) -> None:
        self._text = files.read_text(self.file)
        for each in sites.read(self.file, self._text, engine):
            if isinstance(each, ProsaError):
                self.count += 1
                self.add("fault", each)
            elif isinstance(each, Site):
                self._review(each, self._compiled(each))
            elif each.is_message:
                self._review_entry(each)

    def add(self, kind: Kind, note: ProsaError) -> None:
        note = note.replace(file=self.file, message=blocks.dotted(note.message))
        self.notes[kind, str(note)] = note

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self._text))]

    def _note(self, kind: Kind, index: int, message: str | audit.Finding) -> None:
        line = bisect_right(self._line_starts, index)
        column = index - self._line_starts[line - 1] + 1 if isinstance(message, str) else None
        self.add(kind, ProsaError(str(message), line=line).replace(column=column))

    def _compiled(self, site: Site) -> list[Message]:
        """A message for each wording, or none if one has a fault."""
        self.count += site.kind != "text"
        found = []
        for draft in site.drafts:
            try:
                for name in draft.names if site.kind == "translation" else ():
                    if name not in site.given:
                        hint = suggestion(name, site.given)
                        raise ProsaError(f"the source text has no placeholder {name}{hint}")
                is_block = site.kind == "block"
                template = blocks.prepared(draft.template)[0] if is_block else draft.template
                found.append(self._messages.compiled(template))
            except ProsaError as error:
                if site.kind != "text":
                    at = site.place(draft, blocks.index_of(error, draft.template))
                    self._note("fault", at, error.message)
        return found if len(found) == len(site.drafts) else []

    def _review_entry(self, entry: Entry) -> None:
        forms = [(site, self._compiled(site)) for site in entry.forms]
        pair = [m for each in entry.pair or () for site, own in forms if site is each for m in own]
        if not (entry.pair and pair[1:]):
            for site, compiled in forms:
                self._review(site, compiled)
            return
        counts, faults = audit.compared(pair[0], pair[1], self._messages)
        for number, finding in faults.items():
            self._note("fault", entry.pair[number - 1].places.starts[0], finding)
        texts = [audit.as_written(message, {}) for message in pair]
        for site, compiled in () if faults else forms:
            number = 1 if site is entry.pair[0] else 2
            form = plurals.form_of(texts[number - 1], *texts)
            self._review(site, compiled, form, dict.fromkeys(counts, number))

    def _review(
        self,
        site: Site,
        compiled: list[Message],
        form: plurals.Form | None = None,
        fixed: Mapping[str, int] = {},
    ) -> None:
        """A string that was written without Prosa is passed over unless a value can change it."""
        if site.kind in ("translation", "text") and not has_marks(site.drafts[0].template):
            for message in compiled:
                filled = plurals.keeping(message, form, self._messages.compiled)
                if not (need := audit.need(filled, fixed, self._messages)):
                    return
                first = min((link.start for link in message.links), default=0)
                self._note("need", site.place(site.drafts[0], first), need)
        if site.kind == "text":
            return
        for index, doubt in (doubts := [*site.doubts, *_doubts(site, compiled, form)]):
            self._note("doubt", index, doubt)
        self._previews |= {blocks.dotted(each.template): each.preview for each in compiled}
        if site.markable and not doubts and any(map(marks.gains_links, compiled)):
            self._open.append((site, compiled))

    def previews(self) -> dict[str, Sequence[str]]:
        """Return what each message gives for samples of each gender and number."""
        found: dict[str, Sequence[str]] = {}
        for template, preview in self._previews.items():
            try:
                found[template] = preview()
            except ProsaError as error:  # One of Python's specs may take no sample.
                found[template] = [f"(no preview: {error.message})"]
        return found

    def write_marks(self) -> int:
        """Return how many messages were marked. Nothing else in the file changes."""
        found = []
        for site, compiled in self._open:
            try:
                found.append(marks.insertions(site, compiled, self._text, self._messages))
            except ProsaError as error:
                cause = f"this message was not marked, since {error}; split it, or mark it yourself"
                self._note("doubt", site.places.starts[site.end], cause)
        try:
            if found:
                marks.insert(self.file, self._text, [each for own in found for each in own])
        except ProsaError as error:
            self.add("fault", error)
            return 0
        return len(found)


def _doubts(
    site: Site, compiled: list[Message], form: plurals.Form | None
) -> Iterator[tuple[int, str]]:
    known = sorted({*site.given, *(name for draft in site.drafts for name in draft.names)})
    for draft, message in zip(site.drafts, compiled, strict=False):
        for doubt in message.doubts:
            # The plural form has settled all that a count could change.
            if not (form and message.roles.get(doubt.field) == "count"):
                yield site.place(draft, doubt.start), re.sub(r" \[column \d+\]$", "", str(doubt))
        read = notation.read(message.template)
        printed = known or sorted({field.path.name for field in read.fields})
        for target in read.targets:
            if (name := target.path.name) not in printed:
                at, said = site.place(draft, target.start), f"this mark names {name}, which"
                if near := sites.near(name, printed):
                    yield at, f"{said} is no field; did you mean {near}?"
                elif site.given:
                    yield at, f"{said} the source text does not have"
