"""Which files have messages, and the reader of each kind."""

import difflib
import importlib
import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from prosa import files
from prosa.checking import programs
from prosa.checking.faults import has_clauses
from prosa.errors import ProsaError, needing
from prosa.hosts import blocks, catalogues
from prosa.hosts.catalogues import Entry
from prosa.hosts.drafts import Draft, Piece, Text, Value
from prosa.hosts.placeholders import has_marks
from prosa.hosts.sources import Places, Site
from prosa.hosts.translations import is_portuguese
from prosa.inputs.vocabulary import vocabulary
from prosa.messages import specs

ENGINES = {"django": ("prosa.django.blocks", "django"), "jinja": ("prosa.jinja", "jinja2")}

_TEMPLATE_SUFFIXES = {".html", ".htm", ".xml", ".j2", ".jinja", ".jinja2", ".djhtml"}
_TEXT_SUFFIXES = {".txt", ".md", ".eml", ".tex", ".svg"}
_OTHERS_FOLDERS = {"node_modules", "site-packages", "__pycache__"}
_LANGUAGE = re.compile(r'"Language: *(\w+)')
_TAG = re.compile(r"\{%[-+]?\s*prosa\b")
_DJANGO_SIGN = re.compile(r"\{%\s*load\s")
_ENGINE_SIGN = re.compile(r"\{%|\{\{ ")
_TRANSLATED = re.compile(
    r"\{%[-+]?\s*(?:load\b[^%]*\bi18n|(?:block)?trans)|\{\{-?\s*(?:_|n?gettext)\("
)
_BETWEEN_SENTENCES = re.compile(
    r"\{%[-+]?\s*(prosa|comment|raw|verbatim)\b(?:(?!\{%[-+]?\s*\1\b).)*?\bend\1\b.*?%\}"
    r"|\{%.*?%\}|\{#.*?#\}|<!--.*?-->"
    r"|<(script|style|pre)\b.*?</\2>|</?(?!(?:a|b|i|u|em|strong|span)\b)[a-z!][^<>]*>|\n\s*\n|\Z",
    re.DOTALL,
)
_VARIABLE = re.compile(r"\{\{-?\s*([^{}]*?)\s*-?\}\}")
_BRANCHING = re.compile(r"([\w.]+)(?:\|\w+)?\s*(?:(?:[=!<>]=|[<>])\s*[12]\b|\|\s*pluralize)")


def has_messages(file: str) -> bool:
    """True of a file that is named alone, and is no input, lexicon or grammar."""
    suffix = Path(file).suffix.lower()
    if suffix == ".json":
        return _is_catalogue(_text(file))
    if suffix in _TEXT_SUFFIXES:
        return "{" in (text := _text(file)) and not has_clauses(text)
    return suffix in (".po", ".pot", ".py", ".docx", *_TEMPLATE_SUFFIXES)


def _text(file: str) -> str:
    with suppress(ProsaError):
        return files.read_text(file)
    return ""


def _is_catalogue(text: str) -> bool:
    """JSON whose texts have fields, and whose keys are not those of a sentence."""
    with suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(text), dict) and re.search(r"\{\w*[}:!.]", text):
            known = vocabulary()
            keys = {*known.items["sentence"], *known.forms["sentence"], "sentence", "paragraph"}
            return not any(key in keys and not isinstance(value[key], str) for key in value)
    return False


def files_in(folder: str) -> list[str]:
    """Return the catalogues, templates and programs, but not those of other packages."""
    found = []
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _OTHERS_FOLDERS)
        for path in sorted(Path(root, name) for name in names):
            suffix = path.suffix.lower()
            if suffix in (".po", ".py", *_TEMPLATE_SUFFIXES) or (
                suffix in _TEXT_SUFFIXES and _TAG.search(_text(str(path)))
            ):
                found.append(str(path))
    if not found:
        raise ProsaError("this folder has no .po file, template or Python file", folder)
    return found


def read(file: str, text: str, engine: str | None) -> Iterator[Entry | Site | ProsaError]:
    """Yield the messages of a file. A template is Django's if it has `{% load %}`."""
    suffix = Path(file).suffix.lower()
    if suffix in (".po", ".pot", ".json"):
        language = _LANGUAGE.search(text)
        if not language or is_portuguese(language[1]) or has_marks(text):
            yield from catalogues.entries(text, file)
    elif suffix == ".py":
        yield from programs.sites(text)
    elif suffix in _TEXT_SUFFIXES and not _ENGINE_SIGN.search(text):
        yield Site.of_template(text, Places.whole(text))
    else:
        if _TAG.search(text):
            yield from _blocks(text, engine or ("django" if _DJANGO_SIGN.search(text) else "jinja"))
        if not _TRANSLATED.search(text):  # Otherwise its Portuguese is in a catalogue.
            yield from _sentences(text)


def _blocks(text: str, engine: str) -> Iterator[Site | ProsaError]:
    module, package = ENGINES[engine]
    with needing("reading it", engine, package):
        reader = importlib.import_module(module)
    reserved = blocks.YIELDING_SPECS.intersection(reader.FILTERS)
    for block in reader.read_blocks(text):
        if isinstance(block, ProsaError):
            yield block
            continue
        drafts, complete = blocks.wordings(block.parts)
        end = len(text[: block.end].rstrip())
        # The last mark must not come between a tag or a comment and the space that it strips.
        if text.endswith(("%}", "-}}", "#}"), 0, end):
            texts = [part for part in block.parts if isinstance(part, Text) and part.text.strip()]
            end = texts[-1].at + len(texts[-1].text.rstrip()) if texts else block.end
        slips = [
            (each.at, f"{name} is no spec; did you mean {spec}?")
            for each in blocks.expressions(block.parts)
            for name in each.filters
            if name not in reader.FILTERS and (spec := near(name, specs.NAMES))
        ]
        yield Site("block", drafts, Places.whole(text), end, complete, True, (), slips, reserved)


def near(word: str, words: Sequence[str]) -> str:
    """Return the word of which this one is a misspelling, if any."""
    found = [] if word in words else difflib.get_close_matches(word, words, 1, 0.75)
    return found[0] if found and abs(len(found[0]) - len(word)) < 2 else ""


def _sentences(text: str) -> Iterator[Site]:
    """The text with variables outside blocks, but for a count that the writer branches on."""
    branched, start = set(_BRANCHING.findall(text)), 0
    for gap in _BETWEEN_SENTENCES.finditer(text):
        names, at = blocks.Names(), start
        pieces: list[Piece] = []
        for variable in _VARIABLE.finditer(text, start, gap.start()):
            name = blocks.flat(names(variable[1], variable[1]))
            specs = "text" * (variable[1].partition("|")[0].strip() in branched)
            pieces += [Text(text[at : variable.start()], at), Value(name, specs, variable.start())]
            at = variable.end()
        if pieces and "^[" not in text[start : gap.start()]:
            draft = Draft([*pieces, Text(text[at : gap.start()], at)])
            yield Site("text", [draft], Places.whole(text), gap.start(), markable=False)
        start = gap.end()
