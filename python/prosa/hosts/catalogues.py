"""The entries of a `.po` or JSON catalogue, with the place of each character."""

import gettext
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from prosa import json_text
from prosa.errors import ProsaError, needing
from prosa.hosts.placeholders import Style, draft, has_marks, is_fillable, style_of
from prosa.hosts.sources import Places, Site
from prosa.hosts.translations import is_portuguese

_PYTHON_STYLES: dict[str, Style] = {"python-format": "percent", "python-brace-format": "brace"}
_STYLES: dict[str, Style] = {
    **_PYTHON_STYLES,
    **{f"{language}-format": "percent" for language in ("c", "javascript", "objc", "php")},
}

# The libraries read the entries, but do not say where in its line a string is.
_STRING = re.compile(r'"((?:[^"\\\n]|\\.)*+)"(\s*+:)?')
_MSGSTR = re.compile(rf"^[ \t]*msgstr(?:\[\d+\])?((?:\s*{_STRING.pattern})*)", re.MULTILINE)
_PO_CHARACTER = re.compile(r'\\[\\ntrvbf"]|.')
_JSON_CHARACTER = re.compile(r"\\u[dD][89abAB]..\\u....|\\u....|\\.|.")


class Entry(NamedTuple):
    """`key` is the way to it in JSON, or its context, if any, and its `msgid`."""

    key: tuple[str, ...]
    line: int
    forms: Sequence[Site]
    pair: tuple[Site, Site] | None = None
    """The forms for 1 and for 2, if it has both."""
    is_message: bool = True
    """False of a translation that has no marks, and no placeholders or no Portuguese."""

    @property
    def template(self) -> str:
        """Its text in Prosa's notation. Of several forms, the plural."""
        return (self.pair or self.forms)[-1].drafts[0].template


def entries(text: str, file: str) -> Iterator[Entry | ProsaError]:
    """Yield the entries that are not empty, fuzzy or obsolete. Errors have a line, but no file."""
    is_json = Path(file).suffix.lower() == ".json"
    starts = [0, *(match.end() for match in re.finditer("\n", text))]
    return _json_entries(text, starts) if is_json else _po_entries(text, starts, Path(file))


def _json_entries(text: str, starts: list[int]) -> Iterator[Entry | ProsaError]:
    members = list(json_text.members(text, None))
    for member in members:
        if isinstance(member.value, ProsaError):
            raise member.value
    if not text.lstrip().startswith("{") or members[1:]:
        raise ProsaError('a JSON catalogue is one object, as in {"key": "template"}', line=1)
    strings = (each for each in _STRING.finditer(text) if not each[2])
    for (key, template), string in zip(_leaves(members[0].value), strings, strict=True):
        places = Places.quoted(_JSON_CHARACTER.finditer(text, *string.span(1)), string.end(1))
        if template.strip():
            line = bisect_right(starts, string.start())
            yield Entry(key, line, [Site.of_template(template, places)])


def _leaves(value: Any, key: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict):
        for name, each in value.items():
            yield from _leaves(each, (*key, name))
    else:
        raise ProsaError(f"{'.'.join(key)} is no message; a catalogue has only text and objects")


def _po_entries(text: str, starts: list[int], file: Path) -> Iterator[Entry | ProsaError]:
    with needing("reading it", "gettext", "polib"):
        import polib
    try:
        catalogue = polib.pofile(text + "\n", encoding="utf-8")
    except (OSError, ValueError) as error:
        line = re.search(r"\(line (\d+)\):? ?(.*)", str(error))
        cause = f": {line[2]}" if line and line[2] else ""
        message = f"this is not in the syntax of a .po file{cause}; msgfmt --check says more"
        raise ProsaError(message, line=int(line[1]) if line else None) from None
    language = catalogue.metadata.get("Language")
    portuguese = any(map(is_portuguese, [language] if language else [*file.parts, file.stem]))
    one, two = _numbers_of_forms(catalogue.metadata.get("Plural-Forms", ""))
    for entry in (each for each in catalogue if not (each.obsolete or each.fuzzy)):
        sources = [entry.msgid, entry.msgid_plural]
        flags = [flag for flag in entry.flags if re.fullmatch(r"(?!possible-|no-).*-format", flag)]
        style = next((_STYLES[flag] for flag in flags if flag in _STYLES), None)
        if not flags and (style := style_of(" ".join(sources))):
            denied = (_STYLES.get(flag[3:]) for flag in entry.flags if flag.startswith("no-"))
            style = None if style in denied else style
        style = style if is_fillable(entry.msgid, style) else None
        given = {name for source in sources for name in draft(source, style).names}
        # Any other program would show the marks.
        markable = file.stem != "djangojs" and _PYTHON_STYLES.keys() >= {*flags}
        texts = entry.msgstr_plural or {0: entry.msgstr}
        strings = _MSGSTR.finditer(text, starts[max(entry.linenum or 0, 1) - 1])
        forms = {}
        for (number, form), match in zip(texts.items(), strings, strict=False):
            bodies = (each.span(1) for each in _STRING.finditer(text, *match.span(1)))
            characters = (each for body in bodies for each in _PO_CHARACTER.finditer(text, *body))
            places = Places.quoted(characters, match.end() - 1)
            if len(places.ends) != len(form):
                at = bisect_right(starts, match.start(1))
                yield ProsaError("this string lacks a quotation mark; add it", line=at)
            elif form:
                site = Site("translation", [draft(form, style)], places, len(form.rstrip()))
                forms[number] = site._replace(markable=markable, given=given)
        if sites := list(forms.values()):
            key = (*filter(None, [entry.msgctxt]), entry.msgid)
            pair = (forms[one], forms[two]) if one != two and {one, two} <= {*forms} else None
            is_inferred = bool(style and portuguese and {*texts.values()} - {*sources})
            is_message = is_inferred or any(map(has_marks, texts.values()))
            yield Entry(
                key, bisect_right(starts, sites[0].places.starts[0]), sites, pair, is_message
            )


def _numbers_of_forms(header: str) -> tuple[int, int]:
    """Which form is for 1, and which for 2. Some catalogues have a third, for millions."""
    if expression := re.search(r"\bplural=([^;]+)", header):
        with suppress(ValueError, ArithmeticError):
            plural = gettext.c2py(expression[1])
            return plural(1), plural(2)
    return 0, 1
