"""The translations of a `.po` file, with the place of each character."""

import re
from collections.abc import Iterator
from pathlib import Path

import polib

from prosa.errors import ProsaError, suggestion
from prosa.hosts.drafts import Draft, Text
from prosa.hosts.sources import Site
from prosa.hosts.translations import Style, draft, has_marks, is_portuguese, style_of

_STYLES: dict[str, Style] = {"python-format": "percent", "python-brace-format": "brace"}

# polib reads the entries, but does not say where in its line a string is.
_STRING = r'"(?:[^"\\\n]|\\.)*"'
_MSGSTR = re.compile(rf"^[ \t]*msgstr(?:\[\d+\])?((?:\s*{_STRING})*)", re.MULTILINE)
_CHARACTER = re.compile(r'\\[\\ntrvbf"]|.')


def read_sites(text: str, file: str) -> Iterator[Site | ProsaError]:
    """Yield the translations that have marks or, in a Portuguese catalogue, placeholders."""
    try:
        catalogue = polib.pofile(text + "\n", encoding="utf-8")
    except (OSError, ValueError) as error:
        line = re.search(r"\(line (\d+)\):? ?(.*)", str(error))
        cause = f": {line[2]}" if line and line[2] else ""
        message = f"this is not in the syntax of a .po file{cause}; msgfmt --check says more"
        raise ProsaError(message, line=int(line[1]) if line else None) from None
    language = catalogue.metadata.get("Language")
    languages = [language] if language else [*Path(file).parts, Path(file).stem]
    portuguese = any(map(is_portuguese, languages))
    starts = [0, 0, *(match.end() for match in re.finditer("\n", text))]
    for entry in (each for each in catalogue if not (each.obsolete or each.fuzzy)):
        strings = _MSGSTR.finditer(text, starts[entry.linenum or 0])
        for form, match in zip(
            entry.msgstr_plural.values() or [entry.msgstr], strings, strict=False
        ):
            places = _places(match)
            if len(places) != len(form) + 1:
                at = text.count("\n", 0, match.start(1)) + 1
                yield ProsaError("this string lacks a quotation mark; add it", line=at)
            elif form and (site := _site(entry, form, places, portuguese)):
                yield _checked(site, text)


def _places(match: re.Match[str]) -> list[int]:
    """The index in the file of each character of a string, and of its last quotation mark."""
    strings = re.compile(_STRING).finditer(match.string, *match.span(1))
    spans = [(each.start() + 1, each.end() - 1) for each in strings]
    places = [each.start() for span in spans for each in _CHARACTER.finditer(match.string, *span)]
    return [*places, match.end() - 1]


def _site(entry: polib.POEntry, form: str, places: list[int], portuguese: bool) -> Site | None:
    formats = [flag for flag in entry.flags if re.fullmatch(r"(?!possible-).*-format", flag)]
    sources = [entry.msgid, entry.msgid_plural]
    style = next((_STYLES[flag] for flag in formats if flag in _STYLES), None)
    if not formats:
        style = style_of(" ".join(sources))
    if not (has_marks(form) or (style and portuguese)):
        return None
    drafted = draft(form, style) if style else Draft([Text(form)])
    given = {name for source in sources for name in draft(source, style).names} if style else set()
    return Site([drafted], places, len(form.rstrip()), is_translation=True, given=given)


def _checked(site: Site, text: str) -> Site | ProsaError:
    for name in site.drafts[0].names:
        if name not in site.given:
            message = f"the source text has no placeholder {name}{suggestion(name, site.given)}"
            return ProsaError(message, line=text.count("\n", 0, site.places[0]) + 1)
    return site
