"""The messages in a project's templates and catalogues: their faults, doubts and marks."""

import difflib
import importlib
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType

from prosa import files
from prosa.errors import ProsaError, needing
from prosa.hosts import blocks
from prosa.hosts.drafts import Draft, Text
from prosa.hosts.filling import Messages
from prosa.hosts.sources import Site
from prosa.messages import Message, notation, specs
from prosa.messages.marking import with_needed_classes
from prosa.realiser import Realiser

ENGINES = ("django", "jinja")

_READERS = {
    "django": ("prosa.django.blocks", "django"),
    "jinja": ("prosa.jinja", "jinja2"),
    "gettext": ("prosa.hosts.catalogues", "polib"),
}
_TEMPLATE_SUFFIXES = {".html", ".htm", ".xml", ".j2", ".jinja", ".jinja2", ".djhtml"}
_TEXT_SUFFIXES = {".txt", ".md", ".eml", ".tex", ".svg"}
_OTHERS_FOLDERS = {"node_modules", "site-packages", "__pycache__"}
_TAG = re.compile(r"\{%[-+]?\s*prosa\b")
_DJANGO_SIGN = re.compile(r"\{%\s*load\s")

Marks = dict[tuple[int, int], str]
"""What each stretch of a source agrees with."""


def has_messages(file: str) -> bool:
    """True of a catalogue or a template, which is told by its suffix or by its tags."""
    suffix = Path(file).suffix.lower()
    if suffix in (".po", ".pot", *_TEMPLATE_SUFFIXES):
        return True
    return suffix in _TEXT_SUFFIXES and _has_tag(file)


def _has_tag(file: str) -> bool:
    try:
        return _TAG.search(files.read_text(file)) is not None
    except ProsaError:
        return False


def files_in(folder: str) -> list[str]:
    """Return the catalogues and the templates with messages, but not those of other packages."""
    found = []
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _OTHERS_FOLDERS)
        for path in sorted(Path(root, name) for name in names):
            if has_messages(str(path)) and (path.suffix == ".po" or _has_tag(str(path))):
                found.append(str(path))
    if not found:
        raise ProsaError("this folder has no .po file, and no template with {% prosa %}", folder)
    return found


@dataclass
class Review:
    """What was found in one file. `insertions` would write its marks."""

    file: str
    text: str = ""
    messages: int = 0
    faults: list[ProsaError] = field(default_factory=list)
    doubts: list[ProsaError] = field(default_factory=list)
    insertions: list[tuple[int, str]] = field(default_factory=list)
    markable: int = 0
    unmarkable: list[ProsaError] = field(default_factory=list)

    def note(self, notes: list[ProsaError], index: int, message: str) -> None:
        line, column = notation.place(self.text, index)
        found = ProsaError(blocks.dotted(message), self.file, line).replace(column=column)
        if str(found) not in map(str, notes):
            notes.append(found)

    def write_marks(self) -> None:
        """Nothing else in the file changes. Raises ProsaError."""
        if not self.insertions:
            return
        saved = Path(self.file).read_bytes()
        opening = "\ufeff" * saved.startswith("\ufeff".encode())
        newline = "\r\n" if b"\r\n" in saved else "\n"
        if (opening + self.text).replace("\n", newline).encode() != saved:
            remedy = "save it as UTF-8, with composed accents and one kind of line end"
            raise ProsaError(f"the marks were not written; {remedy}", self.file)
        parts, at = [opening], 0
        for index, inserted in sorted(self.insertions, key=lambda each: each[0]):
            parts += [self.text[at:index], blocks.dotted(inserted)]
            at = index
        files.write_text(self.file, "".join([*parts, self.text[at:]]), newline)


def review(file: str, messages: Messages, engine: str | None = None) -> Review:
    """Compile each message of a file. A template is Django's if it has `{% load %}`."""
    found = Review(file)
    try:
        found.text = files.read_text(file)
        for site in _sites(file, found.text, engine):
            found.messages += 1
            if isinstance(site, ProsaError):
                found.faults.append(site.replace(file=file))
            else:
                _review_site(site, messages, found)
    except ProsaError as error:
        found.faults.append(error.replace(file=file))
    return found


def _sites(file: str, text: str, engine: str | None) -> Iterator[Site | ProsaError]:
    if Path(file).suffix.lower() in (".po", ".pot"):
        if Path(file).stem != "djangojs":  # JavaScript reads it, and would show the marks.
            yield from _reader("gettext").read_sites(text, file)
    elif _TAG.search(text):
        engine = engine or ("django" if _DJANGO_SIGN.search(text) else "jinja")
        for block in _reader(engine).read_blocks(text):
            yield block if isinstance(block, ProsaError) else _block_site(block, text)


def _reader(extra: str) -> ModuleType:
    name, package = _READERS[extra]
    with needing("reading it", extra, package):
        return importlib.import_module(name)


def _block_site(block: blocks.Block, text: str) -> Site:
    drafts, complete = blocks.wordings(block.parts)
    # The last mark must not come between a tag and the space that the tag strips.
    before = text[: block.end].rstrip()
    strips = before.endswith(("%}", "-}}")) and not text.startswith("{%-", block.end)
    end = block.end if strips else len(before)
    slips = [
        (each.at, f"{name} is no spec; did you mean {near}?")
        for each in blocks.expressions(block.parts)
        for name in each.filters
        if (near := _near(name, specs.NAMES))
    ]
    return Site(drafts, range(len(text) + 1), end, complete=complete, doubts=slips)


def _near(word: str, words: Sequence[str]) -> str:
    """The word of which this one is a misspelling, if any."""
    near = [] if word in words else difflib.get_close_matches(word, words, 1, 0.75)
    return near[0] if near and abs(len(near[0]) - len(word)) < 2 else ""


def _review_site(site: Site, messages: Messages, found: Review) -> None:
    for index, doubt in site.doubts:
        found.note(found.doubts, index, doubt)
    compiled = []
    for draft in site.drafts:

        def place(index: int, draft: Draft = draft) -> int:
            return site.places[draft.locate(index)[1]]

        try:
            template = draft.template if site.is_translation else blocks.prepared(draft.template)[0]
            compiled.append(message := messages.compiled(template))
        except ProsaError as error:
            found.note(found.faults, place(blocks.index_of(error, draft.template)), error.message)
            continue
        for index, doubt in _doubts(message, site):
            found.note(found.doubts, place(index), doubt)
    if len(compiled) == len(site.drafts):
        _mark(site, compiled, messages.realiser, found)


def _doubts(message: Message, site: Site) -> Iterator[tuple[int, str]]:
    for doubt in message.doubts:
        yield doubt.start, re.sub(r" \[column \d+\]$", "", str(doubt))
    known = sorted({*site.given, *(name for draft in site.drafts for name in draft.names)})
    for target in notation.read(message.template).targets:
        if (name := target.path.name) not in known:
            said = f"this mark names {name}, which"
            if near := _near(name, known):
                yield target.start, f"{said} is no field; did you mean {near}?"
            elif site.is_translation and known:
                yield target.start, f"{said} the source text does not have"


def _mark(site: Site, compiled: list[Message], realiser: Realiser, found: Review) -> None:
    """One set of marks has to serve all the wordings of a block."""
    open_ones = [
        (draft, message)
        for draft, message in zip(site.drafts, compiled, strict=True)
        if message.marked != message.template
    ]
    has_work = any(each.links or each.doubts or "^[" in each.template for _, each in open_ones)
    if not open_ones or (site.is_translation and not has_work):
        return
    each_own = [_marks(draft, message, realiser) for draft, message in open_ones]
    marks = {span: target for own in each_own for span, target in (own or {}).items()}
    if not site.complete or any(
        own != {span: target for span, target in marks.items() if draft.has(span[0])}
        for (draft, _), own in zip(open_ones, each_own, strict=True)
    ):
        cause = "its links depend on its conditions" if site.complete else "it has many conditions"
        message = f"this message was not marked, since {cause}; split it, or mark it yourself"
        found.note(found.unmarkable, site.places[site.end], message)
        return
    for start, end, target in _runs(marks, site, found.text):
        found.insertions += [(start, "^["), (end, f"]({target})")]
    found.insertions.append((site.places[site.end], notation.ALL_MARKED))
    found.markable += 1


def _marks(draft: Draft, message: Message, realiser: Realiser) -> Marks | None:
    """None if a tag cuts a linked word in two."""
    marks = {}
    for start, end, name, word_class in with_needed_classes(
        message.template, message.links, realiser
    ):
        (first, at), (last, until) = draft.locate(start), draft.locate(end - 1)
        if first is not last or not isinstance(first, Text):
            return None
        marks[at, until + 1] = f"{name} as {word_class}" if word_class else name
    return marks


def _runs(marks: Marks, site: Site, text: str) -> list[tuple[int, int, str]]:
    """Neighbours share a mark."""
    runs: list[tuple[int, int, str]] = []
    for (at, until), target in sorted(marks.items()):
        start, end = site.places[at], site.places[until - 1] + 1
        if runs and runs[-1][2] == target and text[runs[-1][1] : start] == " ":
            start = runs.pop()[0]
        runs.append((start, end, target))
    return runs
