"""A .docx file: the parts that have text, and the others, which are copied as they are."""

import io
import re
from collections.abc import Collection, Mapping
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from docx.opc.constants import CONTENT_TYPE
from docx.opc.package import OpcPackage
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml
from lxml import etree

from prosa import files
from prosa.errors import ProsaError

MAX_UNPACKED = 100 << 20
MAX_MARKUP = 10 << 20

BODY = CONTENT_TYPE.WML_DOCUMENT_MAIN
IN_MARGINS = {CONTENT_TYPE.WML_HEADER: "header, ", CONTENT_TYPE.WML_FOOTER: "footer, "}
NOTES = {CONTENT_TYPE.WML_FOOTNOTES: "footnotes, ", CONTENT_TYPE.WML_ENDNOTES: "endnotes, "}
KINDS = {BODY: ""} | NOTES | IN_MARGINS
"""The types of the parts with text, and how a paragraph's place names them."""

# With it, Word would ask for the spreadsheet on opening each result, and show its path.
_MAIL_MERGE = re.compile(
    rb"(?s)<(\w+):mailMerge\b.*?</\1:mailMerge>|<Relationship [^>]*/(mailMerge|recipient)[^>]*/>"
)


class Package:
    """`trees` has the XML of the parts with text, the body first, and `kinds` the type of each."""

    def __init__(self, file: str) -> None:
        with files.opened(file) as stream:
            data = stream.read(MAX_UNPACKED + 1)
        if len(data) > MAX_UNPACKED:
            raise ProsaError(f"past the limit of {MAX_UNPACKED >> 20} MB; shrink its images", file)
        try:
            self._read(files.archive(io.BytesIO(data), file, MAX_UNPACKED), file)
        except ProsaError:
            raise
        except Exception as error:  # A damaged archive, and damaged XML, raise many kinds.
            cause = f"cannot read this document ({error!s:.100})"
            raise ProsaError(f"{cause}; save it again as .docx, with no password", file) from None

    def _read(self, archive: ZipFile, file: str) -> None:
        self.parts = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
        if (
            sum(len(data) for name, data in self.parts.items() if name.endswith(".xml"))
            > MAX_MARKUP
        ):
            raise ProsaError(f"past the limit of {MAX_MARKUP >> 20} MB of XML; split it", file)
        package = OpcPackage.open(archive.fp)  # type: ignore[arg-type]
        if package.main_document_part.content_type != BODY:
            raise ValueError("it is a template, has macros, or is not Word's")
        self.kinds = {part.partname.membername: part.content_type for part in package.iter_parts()}
        self.trees: dict[str, Any] = {
            name: parse_xml(self.parts[name]) for kind in KINDS for name in self.named(kind)
        }
        for name in self.named(CONTENT_TYPE.WML_SETTINGS):
            for each in self.parts.keys() & {name, relations(name)}:
                self.parts[each] = _MAIL_MERGE.sub(b"", self.parts[each])

    def named(self, kind: str) -> list[str]:
        return [name for name, each in self.kinds.items() if each == kind]

    def without(self, names: Collection[str]) -> bytes:
        """An archive of the other parts, to which each result adds its own."""
        add(packed := io.BytesIO(), {n: data for n, data in self.parts.items() if n not in names})
        return packed.getvalue()


def add(stream: IO[bytes], parts: Mapping[str, bytes]) -> None:
    with ZipFile(stream, "a") as archive:
        for name, data in parts.items():
            archive.writestr(entry(name), data)


def entry(name: str) -> ZipInfo:
    """It has no date, so the same values give the same file."""
    info = ZipInfo(name)
    info.compress_type = ZIP_DEFLATED
    return info


def relations(name: str) -> str:
    """The part that lists what a part refers to."""
    folder, slash, last = name.rpartition("/")
    return f"{folder}{slash}_rels/{last}.rels"


def tags(names: str) -> tuple[str, ...]:
    return tuple(qn(f"w:{name}") for name in names.split())


def serialised(tree: Any) -> bytes:
    return etree.tostring(tree, encoding="UTF-8", standalone=True)
