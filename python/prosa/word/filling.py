"""The parts of a document, with the text that its message gave."""

import copy
import html
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement

from prosa.errors import ProsaError
from prosa.inputs.file_names import cell_of
from prosa.inputs.rows import is_empty
from prosa.messages import notation
from prosa.messages.slots import fetch
from prosa.tables import Row
from prosa.word.alignment import VALUE, shared_out
from prosa.word.package import serialised, tags
from prosa.word.text import LINE_BREAK, PARAGRAPH, SPACES, TEXT, DocumentText

_NOT_IN_XML = re.compile("[\0-\b\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_BREAKS = re.compile("\r\n|[\n\r\v\f]")
_SPACES = re.compile(f"([{''.join(SPACES)}])")
_KEEP_SPACE = qn("xml:space")
_NOT_TEXT = tags(
    "drawing pict object sectPr br fldChar footnoteRef endnoteRef footnoteReference "
    "endnoteReference commentReference"
)
_CACHED_WORDINGS = 64


def delimited(value: str) -> str:
    """The `escape` of a document's message, by which its text shows where the values are."""
    return f"{VALUE}{value.replace(VALUE, chr(0))}{VALUE}"


class Filler:
    """Rows differ little but in their values, so the XML is laid out once for each wording."""

    def __init__(self, text: DocumentText) -> None:
        self._text = text
        read = notation.read(text.template)
        self._nodes, self._fields = read.nodes, (*read.fields, *read.targets)
        self._laid_out = lru_cache(_CACHED_WORDINGS)(self._lay_out)

    def parts(self, filled: str, row: Row) -> dict[str, bytes]:
        """Return the parts with text, for the text that the message gave for a row."""
        if control := _NOT_IN_XML.search(filled):
            code = f"U+{ord(control[0]):04X}"
            raise ProsaError(f"a value has the control character {code}, which Word cannot hold")
        pieces = filled.split(VALUE)
        values, parts = iter(pieces[1::2]), {}
        sizes = tuple(_size(row, field.path) for field in self._fields)
        for name, prefix, order, xml in self._laid_out(VALUE.join(pieces[::2]), sizes):
            own = [_as_xml(next(values), prefix) for _ in order]
            gaps = (each + own[at] for each, at in zip(xml, order, strict=False))
            parts[name] = "".join([*gaps, xml[-1]]).encode()
        return parts

    def _lay_out(
        self, wording: str, sizes: tuple[int, ...]
    ) -> list[tuple[str, str, list[int], list[str]]]:
        """Each part's name and prefix, the order of its values, and the XML between them."""
        texts, values, home = defaultdict[int, str](str), [], 0
        by_field = dict(zip(self._fields, sizes, strict=True))
        for character, index in shared_out(self._nodes, by_field, wording):
            if (own := self._text.homes[index]) is not None or character not in "\n -":
                home = home if own is None else own
                texts[home] += character
                values += [home] * (character == VALUE)
        laid_out, used, first = [], set(self._text.homes), 0
        for name, original in self._text.package.trees.items():
            tree = copy.deepcopy(original)
            elements = dict(enumerate(tree.iter(TEXT), first))
            first += len(elements)
            _fill({each: texts[at] for at, each in elements.items() if at in used})
            # A text box is read after its paragraph, but may stand in the middle of it.
            homes = [home for home in values if home in elements]
            order = sorted(range(len(homes)), key=homes.__getitem__)
            laid_out.append((name, tree.prefix, order, serialised(tree).decode().split(VALUE)))
        return laid_out


def _size(row: Row, path: notation.Path) -> int:
    try:
        value = fetch(path, (), {str(path.root): cell_of(row, str(path.root))})
    except ProsaError:  # The message has already refused it, unless it is optional.
        return 0
    return len(value) if isinstance(value, list | tuple | set) else int(not is_empty(value))


def _fill(texts: dict[Any, str]) -> None:
    paragraphs = dict.fromkeys(next(each.iterancestors(PARAGRAPH)) for each in texts)
    for element, text in texts.items():
        for each in _elements(text):
            element.addprevious(each)
        element.getparent().remove(element)
    for paragraph in paragraphs:
        if _leaves_a_gap(paragraph):
            paragraph.getparent().remove(paragraph)


def _elements(text: str) -> Iterator[Any]:
    for piece in filter(None, _SPACES.split(text)):
        if piece in SPACES:
            yield OxmlElement(SPACES[piece])
        else:
            element = OxmlElement("w:t", {_KEEP_SPACE: "preserve"})
            element.text = piece
            yield element


def _leaves_a_gap(paragraph: Any) -> bool:
    """A cell, a header or a note has to end in a paragraph, even in an empty one."""
    if any((each.text or "").strip() for each in paragraph.iter(TEXT)):
        return False
    others = paragraph.iter(*_NOT_TEXT)
    beside = (paragraph.getprevious(), paragraph.getnext())
    return not any(each.tag != qn("w:br") or each.attrib for each in others) and any(
        each is not None and each.tag == PARAGRAPH for each in beside
    )


def _as_xml(value: str, prefix: str) -> str:
    text = html.escape(_BREAKS.sub(LINE_BREAK, value), quote=False)
    reopen = '</{0}:t><{0}:{1}/><{0}:t xml:space="preserve">'.format
    return _SPACES.sub(lambda match: reopen(prefix, SPACES[match[0]].removeprefix("w:")), text)
