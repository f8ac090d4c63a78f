"""Where Prosa's own files are, how users' files become text, and how files are replaced."""

import bz2
import codecs
import gzip
import io
import lzma
import os
import re
import sys
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from math import inf
from pathlib import Path
from typing import IO, Any, TextIO, cast

from prosa.errors import ProsaError

StrPath = str | os.PathLike[str]

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent.parent
_ROOT = _CHECKOUT if _PACKAGE.parent.name == "python" else _PACKAGE / "_data"
PROLOG = _ROOT / "prolog"
LEXICON = _ROOT / "lexicon"

_BLOCK = 1 << 20
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_OPENERS: dict[bytes, Callable[[Any], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh[1-9](1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ": lzma.open,
}
_UNSUPPORTED = {b"PK\x03\x04": "zip", b"\x28\xb5\x2f\xfd": "zstd"}


def decode(data: bytes, name: str) -> str:
    """Return UTF-8, UTF-16 or Windows-1252 bytes as text, with composed accents and `\\n`."""
    from charset_normalizer import from_bytes

    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    # The library's own pick takes some valid UTF-8, such as word lists, for Windows-1252.
    best = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if best is None:
        raise ProsaError("not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8", name)
    return normalised(str(best))


def normalised(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: StrPath) -> str:
    """Return the text of a user's file; `-` is standard input."""
    return "".join(read_blocks(path))


def read_lines(path: StrPath) -> Iterator[str]:
    """Yield the lines of a user's file, each with its line feed."""
    return (line for block in read_blocks(path) for line in io.StringIO(block))


def read_blocks(path: StrPath) -> Iterator[str]:
    """Yield the text of a user's file in blocks of whole lines, so that memory stays flat."""
    with opened(path) as stream:
        yield from decode_blocks(stream, os.fspath(path))


@contextmanager
def opened(path: StrPath) -> Iterator[io.BufferedReader]:
    """Open a user's file, or `-`, as bytes. A failure to read or unpack it is a ProsaError."""
    name = os.fspath(path)
    if name == "-" and sys.stdin is None:
        raise ProsaError("standard input is closed; give it some text, or name a file")
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as stream:
            yield cast(io.BufferedReader, stream)
    except (OSError, EOFError, UnicodeError, lzma.LZMAError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or f"it is damaged ({error}); get it again"
        raise ProsaError(f"cannot read the file: {cause}", name) from None


def uncompressed(raw: io.BufferedReader, name: str) -> io.BufferedReader:
    """Return the content of a gzip, bzip2 or xz stream, or else the stream itself."""
    head = raw.peek(10)
    for magic, kind in _UNSUPPORTED.items():
        if head.startswith(magic):
            raise ProsaError(f"{kind} is not supported; unpack it, or use gzip, bzip2 or xz", name)
    return next((opener(raw) for magic, opener in _OPENERS.items() if re.match(magic, head)), raw)


def archive(stream: IO[bytes], name: str, limit: int) -> zipfile.ZipFile:
    """Open a workbook or a document, unless it would unpack to more than `limit` bytes."""
    found = zipfile.ZipFile(stream)
    if sum(each.file_size for each in found.infolist()) > limit:
        raise ProsaError(f"past the limit of {limit >> 20} MB once it is unpacked; split it", name)
    return found


def decode_blocks(stream: IO[bytes], name: str) -> Iterator[str]:
    """Yield the text of a stream in blocks of whole lines."""
    block = stream.read(_BLOCK)
    if block.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        block += stream.read()  # A line feed is not one byte in UTF-16.
    while block:
        yield decode(block + stream.readline(), name)
        block = stream.read(_BLOCK)


def write_text(path: StrPath, text: str, newline: str = "\n") -> None:
    """Make `text` the whole of a file, or leave the file as it was."""
    with replacing(path, newline) as file:
        file.write(text)


@contextmanager
def replacing(path: StrPath, newline: str = "\n") -> Iterator[TextIO]:
    """Yield a UTF-8 draft that takes a file's place in one step, once it is complete.

    The file keeps its permissions and owner, and a link to it stays a link.
    """
    if Path(path).exists() and not Path(path).is_file():  # a device or a pipe
        with Path(path).open("w", encoding="utf-8", newline=newline) as stream:
            yield stream
        return
    target = Path(os.path.realpath(path))
    with workshop(target) as folder:
        draft = folder / "draft"
        with draft.open("w", encoding="utf-8", newline=newline) as stream:
            if target.exists():
                _inherit_access(draft, target)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)


@contextmanager
def workshop(target: Path) -> Iterator[Path]:
    """Yield a temporary folder on the target's disk, from which renaming is one step."""
    import tempfile

    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".prosa-", dir=target.parent) as folder:
            yield Path(folder)
    except OSError as error:
        cause = f"cannot write: {error.strerror or error}; what was there is unchanged"
        raise ProsaError(cause, os.fspath(target)) from None


def _inherit_access(draft: Path, target: Path) -> None:
    target.open("ab").close()  # Renaming alone would also replace a read-only file.
    status = target.stat()
    if sys.platform != "win32":
        with suppress(OSError):  # Only root can give a file away.
            os.chown(draft, status.st_uid, status.st_gid)
    draft.chmod(status.st_mode)
