"""A document as the template of one message, with the way back to its runs and paragraphs."""

import os
from bisect import bisect_right
from collections import Counter
from typing import Any

from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement

from prosa.errors import ProsaError
from prosa.files import StrPath
from prosa.word import merge_fields
from prosa.word.package import KINDS, Package

PARAGRAPH, TEXT = qn("w:p"), qn("w:t")
LINE_BREAK = "\N{LINE SEPARATOR}"
SPACES = {"\t": "w:tab", LINE_BREAK: "w:br"}

_HYPHEN = qn("w:noBreakHyphen")
_QUOTED = 40


class DocumentText:
    """`template` has a paragraph on each line. Its characters are in the `w:t` elements.

    Those are numbered through all parts, and `homes` has the number for each character, or None.
    """

    def __init__(self, path: StrPath) -> None:
        self.file = os.fspath(path)
        self.package = Package(self.file)
        self.computed: merge_fields.Computed = {}
        self.homes: list[int | None] = []
        self._starts: list[int] = []
        self._places: list[str] = []
        lines, counts, total = [], Counter[str](), 0
        for name, tree in self.package.trees.items():
            try:
                merge_fields.rewrite(tree, self.computed)
            except ProsaError as error:
                raise error.replace(file=self.file) from None
            _spaces_as_text(tree)
            numbers = {each: at for at, each in enumerate(tree.iter(TEXT), total)}
            total += len(numbers)
            for elements in _by_paragraph(tree):
                texts = [
                    each.text or "" if each.tag == TEXT else _stand_in(each) for each in elements
                ]
                if (line := "".join(texts).replace("\n", " ")).strip():
                    counts[place := KINDS[self.package.kinds[name]]] += 1
                    quote = " ".join(line.split())
                    quote = quote if len(quote) <= _QUOTED else f"{quote[:_QUOTED]}…"
                    self._places.append(f"{place}paragraph {counts[place]} (“{quote}”)")
                    self._starts.append(len(self.homes))
                    for each, text in zip(elements, texts, strict=True):
                        self.homes += [numbers.get(each)] * len(text)
                    self.homes.append(None)
                    lines.append(line)
        self.template = "\n".join(lines)

    def place(self, index: int) -> str:
        """Say in which paragraph a character of the template is."""
        return self._places[bisect_right(self._starts, index) - 1]

    def placed(self, error: ProsaError) -> ProsaError:
        """Return a fault of the template with its paragraph, since a document has no lines."""
        if error.file:
            return error
        where = (
            "" if "past the limit" in error.message else f"{self._places[(error.line or 1) - 1]}: "
        )
        return error.replace(message=where + error.message, file=self.file, line=None, column=None)


def _spaces_as_text(tree: Any) -> None:
    """As text, a tab or a line break can be left out with the optional part that has it."""
    for sign, tag in SPACES.items():
        for each in tree.findall(f".//{qn('w:r')}/{qn(tag)}"):
            if set(each.values()) <= {"textWrapping"}:
                text = OxmlElement("w:t")
                text.text = sign
                each.getparent().replace(each, text)


def _by_paragraph(tree: Any) -> list[list[Any]]:
    """A text box is inside a paragraph, and has paragraphs of its own."""
    found: dict[Any, list[Any]] = {}
    for each in tree.iter(TEXT, _HYPHEN, qn("w:br"), qn("w:ptab")):
        found.setdefault(next(each.iterancestors(PARAGRAPH), None), []).append(each)
    return list(found.values())


def _stand_in(element: Any) -> str:
    return "-" if element.tag == _HYPHEN else " "
