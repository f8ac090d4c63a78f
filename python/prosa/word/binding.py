"""Binds many filled copies into one document. Each starts a page, and numbers itself anew."""

import copy
import posixpath
import re
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from itertools import chain, count, pairwise
from typing import IO, Any
from zipfile import ZipFile

from docx.enum.section import WD_SECTION
from docx.opc.constants import CONTENT_TYPE
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement, parse_xml

from prosa.word.package import BODY, IN_MARGINS, Package, entry, relations, serialised, tags

_TYPES = "[Content_Types].xml"
_ID, _VALUE, _KEY = qn("w:id"), qn("w:val"), qn("r:id")
_ANNOTATIONS = tags("bookmarkStart bookmarkEnd ins del")
_NOTES = tags("footnote endnote footnoteReference endnoteReference")
_COMMENTS = tags("commentRangeStart commentRangeEnd commentReference")
_MARGINS = tags("headerReference footerReference")
_BEFORE_PAGE_NUMBERS = _MARGINS + tags(
    "footnotePr endnotePr type pgSz pgMar paperSrc pgBorders lnNumType"
)
_PARAGRAPH_ID = re.compile(rb' \w+:(paraId|textId)="\w*"')
_FRAME = re.compile(
    rb"(?s)(.*?<\w+:(?:body|footnotes|endnotes)\b[^>]*>)(.*)(</\w+:(?:body>|(?:foot|end)notes>).*)"
)
_END = re.compile(rb"(<\w+:numIdMacAtCleanup.*|</\w+:body>\s*</[\w:]+>|</[\w:]+>)\s*\Z", re.DOTALL)


def bind(package: Package, copies: Iterable[Mapping[str, bytes]], stream: IO[bytes]) -> None:
    """What grows with the copies waits in temporary files, so that memory stays level."""
    with ZipFile(stream, "w") as archive, ExitStack() as stack:
        binder = _Binder(package, archive, stack)
        for number, (parts, following) in enumerate(pairwise(chain(copies, [None]))):
            assert parts
            binder.add(number, parts, is_last=following is None)
        binder.finish()


class _Binder:
    def __init__(self, package: Package, archive: ZipFile, stack: ExitStack) -> None:
        self._package, self._archive, self._stack = package, archive, stack
        self._parts = dict(package.parts)
        self._additions: dict[str, IO[bytes]] = {}
        [self._body] = package.named(BODY)
        self._ids, self._note_ids = count(1 << 20), count(1000)  # Word wants the latter small.
        self._numbering = next(iter(package.named(CONTENT_TYPE.WML_NUMBERING)), "")
        self._lists = self._found(CONTENT_TYPE.WML_NUMBERING, "w:num", "w:numId")
        self._list_ids = count(max(map(int, self._lists), default=0) + 1)
        self._styles = self._found(CONTENT_TYPE.WML_STYLES, "w:style", "w:styleId")
        links: Any = parse_xml(self._parts.get(relations(self._body), b"<none/>"))
        self._links = {each.get("Id"): each for each in links}

    def _found(self, kind: str, tag: str, key: str) -> dict[str, Any]:
        trees: Any = (parse_xml(self._parts[name]) for name in self._package.named(kind))
        return {each.get(qn(key)): each for tree in trees for each in tree.iter(qn(tag))}

    def _append(self, name: str, xml: bytes) -> None:
        """Add to the end of a part's content."""
        if name not in self._additions:
            self._additions[name] = self._stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        self._additions[name].write(xml)

    def add(self, number: int, parts: Mapping[str, bytes], is_last: bool) -> None:
        trees: dict[str, Any] = {
            name: parse_xml(_PARAGRAPH_ID.sub(b"", xml)) for name, xml in parts.items()
        }
        body = trees[self._body].body
        self._start_sections(body, trees)
        if number:
            self._renumber(list(trees.values()), number)
            self._restart_lists(body)
            self._add_margins(body, trees, number)
        if not is_last:
            ends_plainly = body[-2].tag == qn("w:p") and not body[-2].xpath("w:pPr/w:sectPr")
            (body[-2] if ends_plainly else body.add_p()).set_sectPr(body.sectPr)
        for name, tree in trees.items():
            if self._package.kinds[name] not in IN_MARGINS:
                for separator in [each for each in tree if number and each.get(qn("w:type"))]:
                    tree.remove(separator)
                if frame := _FRAME.fullmatch(serialised(tree)):
                    self._parts[name] = frame[1] + frame[3]
                    self._append(name, frame[2])
            elif not number:
                self._parts[name] = serialised(tree)

    def _start_sections(self, body: Any, trees: Mapping[str, Any]) -> None:
        body.get_or_add_sectPr()
        first, *others = body.iter(qn("w:sectPr"))
        if first.start_type in (WD_SECTION.CONTINUOUS, WD_SECTION.NEW_COLUMN):
            first.start_type = WD_SECTION.NEW_PAGE
        pages = _setting(first, "w:pgNumType", _BEFORE_PAGE_NUMBERS)
        pages.set(qn("w:start"), pages.get(qn("w:start"), "1"))
        if not others:
            notes = _setting(first, "w:footnotePr", _MARGINS)
            restart = _setting(notes, "w:numRestart", tags("pos numFmt numStart"))
            restart.set(_VALUE, restart.get(_VALUE, "eachSect"))
            for tree in trees.values():
                _edit_codes(tree, "NUMPAGES", "SECTIONPAGES")

    def _renumber(self, trees: list[Any], number: int) -> None:
        """Notes, bookmarks and pictures need ids of their own. Comments stay in the first copy."""
        ids: dict[object, str] = {}
        names = [each.get(qn("w:name")) for t in trees for each in t.iter(qn("w:bookmarkStart"))]
        for tree in trees:
            for each in tree.iter(qn("wp:docPr")):
                each.set("id", str(next(self._ids)))
            for kind, fresh in ((_ANNOTATIONS, self._ids), (_NOTES, self._note_ids)):
                for each in tree.iter(*kind):
                    if (key := (kind, each.get(_ID))) not in ids:
                        ids[key] = str(next(fresh))
                    each.set(_ID, ids[key])
            for each in tree.iter(qn("w:bookmarkStart"), qn("w:hyperlink")):
                for label in (qn("w:name"), qn("w:anchor")):
                    if each.get(label) in names:
                        each.set(label, f"{each.get(label)}_{number}")
            if names:
                _edit_codes(
                    tree, rf"REF +({'|'.join(map(re.escape, names))})\b", rf"\g<0>_{number}"
                )
            for each in list(tree.iter(*_COMMENTS)):
                each.getparent().remove(each)

    def _restart_lists(self, body: Any) -> None:
        """Each list gets a twin that starts again, also where a style numbers the paragraph."""
        twins: dict[str, int] = {}
        started = set()
        for properties in body.iter(qn("w:pPr")):
            key, level = (self._inherited(properties, tag) for tag in ("w:numId", "w:ilvl"))
            if key not in self._lists:
                continue
            if key not in twins:
                twin = copy.deepcopy(self._lists[key])
                twin.numId = twins[key] = next(self._list_ids)
                if twin.abstractNumId.val not in started and not twin.lvlOverride_lst:
                    _start_again(twin, self._lists[key].getparent())
                started.add(twin.abstractNumId.val)
                self._append(self._numbering, serialised(twin).partition(b"?>")[2])
            numbers = properties.get_or_add_numPr()
            numbers.get_or_add_ilvl().val = int(level or 0)
            numbers.get_or_add_numId().val = twins[key]

    def _inherited(self, properties: Any, tag: str) -> str | None:
        found = properties.find(f"{qn('w:numPr')}/{qn(tag)}")
        style = properties.find(qn("w:pStyle"))
        for _ in self._styles:  # Styles may be based on one another in a circle.
            if found is not None or style is None or style.get(_VALUE) not in self._styles:
                break
            found = self._styles[style.get(_VALUE)].find(f".//{qn(tag)}")
            style = self._styles[style.get(_VALUE)].find(qn("w:basedOn"))
        return None if found is None else found.get(_VALUE)

    def _add_margins(self, body: Any, trees: Mapping[str, Any], number: int) -> None:
        """A header or a footer that differs from the first copy's becomes a new part."""
        folder, added = posixpath.dirname(self._body), set()
        for reference in body.iter(*_MARGINS):
            link = self._links[key := reference.get(_KEY)]
            name = posixpath.join("/", folder, link.get("Target"))[1:]
            if (xml := serialised(trees[name])) == self._parts[name]:
                continue
            reference.set(_KEY, f"{key}_{number}")
            if key not in added:
                added.add(key)
                new = f"{name.removesuffix('.xml')}_{number}.xml"
                self._archive.writestr(entry(new), xml)
                if relations(name) in self._parts:
                    self._archive.writestr(entry(relations(new)), self._parts[relations(name)])
                target = posixpath.relpath(new, folder)
                kind = link.get("Type")
                relation = f'<Relationship Id="{key}_{number}" Type="{kind}" Target="{target}"/>'
                self._append(relations(self._body), relation.encode())
                listed = f'<Override PartName="/{new}" ContentType="{self._package.kinds[name]}"/>'
                self._append(_TYPES, listed.encode())

    def finish(self) -> None:
        for name, data in self._parts.items():
            with self._archive.open(entry(name), "w") as part:
                end = _END.search(data) if name in self._additions else None
                part.write(data[: end.start()] if end else data)
                if end:
                    self._additions[name].seek(0)
                    shutil.copyfileobj(self._additions[name], part)
                    part.write(data[end.start() :])


def _setting(parent: Any, tag: str, before: tuple[str, ...]) -> Any:
    """Find a child, or add it in the order that Word requires."""
    if parent.find(qn(tag)) is None:
        parent.insert(sum(each.tag in before for each in parent), OxmlElement(tag))
    return parent.find(qn(tag))


def _start_again(twin: Any, numbering: Any) -> None:
    for level in numbering.xpath(f"w:abstractNum[@w:abstractNumId={twin.abstractNumId.val}]/w:lvl"):
        start = level.find(qn("w:start"))
        override = twin.add_lvlOverride(int(level.get(qn("w:ilvl"))))
        override.add_startOverride(0 if start is None else int(start.get(_VALUE)))


def _edit_codes(tree: Any, old: str, new: str) -> None:
    """Change the codes of Word's own fields, such as `PAGEREF _Toc1`."""
    for each in tree.iter(qn("w:instrText")):
        each.text = re.sub(old, new, each.text or "")
    for each in tree.iter(qn("w:fldSimple")):
        each.set(qn("w:instr"), re.sub(old, new, each.get(qn("w:instr"))))
