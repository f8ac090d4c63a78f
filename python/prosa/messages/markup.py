"""Values that are HTML already, as Jinja and Django mark them with `__html__`."""

import html
import re
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq

_PIECE = re.compile(r"<!--.*?-->|<[/!]?[A-Za-z][^<>]*>|&#?\w{1,31};|.", re.DOTALL)
_BREAK = re.compile(r"</?(br|hr|p|div|li|t[dhr]|h[1-6])\b", re.IGNORECASE)


class Markup(str):
    """HTML that is read by its words, and keeps each tag in its place when they change."""

    def __html__(self) -> "Markup":
        return self

    @property
    def words(self) -> str:
        return "".join(character for character, _, _ in self._seen())

    def _seen(self) -> list[tuple[str, int, int]]:
        """Each character that a reader sees, and where it is. A tag that is a gap has no length."""
        seen: list[tuple[str, int, int]] = []
        for piece in _PIECE.finditer(self):
            start, end = piece.span()
            if end - start > 1 and piece[0][0] == "<":
                characters, end = " " * bool(_BREAK.match(piece[0])), start
            else:
                characters = html.unescape(piece[0])
            for character in characters:
                if not character.isspace():
                    seen.append((character, start, end))
                elif seen and seen[-1][0] != " ":
                    seen.append((" ", start, end))
        return seen[:-1] if seen and seen[-1][0] == " " else seen

    def reworded(self, text: str) -> "Markup":
        """Only the letters that differ change. An ending joins the letter before it."""
        seen = self._seen()
        words = "".join(character for character, _, _ in seen)
        shared = sum(takewhile(bool, map(eq, reversed(words), reversed(text))))
        old, new = words[: len(words) - shared], text[: len(text) - shared]
        if not seen or words.endswith(text):
            edits = [("delete", 0, len(old), 0, 0)]
        else:
            edits = list(SequenceMatcher(None, old, new, autojunk=False).get_opcodes())
        source = str(self)
        for kind, start, end, first, last in reversed(edits):
            if kind != "equal" and seen:
                for _, left, right in reversed(seen[start:end]):
                    source = source[:left] + source[right:]
                at = seen[start][1] if end > start or not start else seen[start - 1][2]
                source = source[:at] + html.escape(new[first:last], quote=False) + source[at:]
        return Markup(source)
