"""Thesauri in three formats: MyThes, TeP, and Prolog facts."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from prosa.errors import ProsaError
from prosa.files import read_text
from prosa.grammar import Grammar
from prosa.words import resources, sorted_file

HEADER = "prosa-thesaurus 1"
ANY = "any"

_log = logging.getLogger(__name__)

_KEPT = 40
_INDIRECT = 0.02
"""How much a synonym's synonym counts, against a synonym."""
_TEP = re.compile(r"\d+\.\s*\[([\w ]+)\]\s*\{(.*)\}\s*(?:<[\d,\s]*>)?")
_MYTHES_ENCODING = re.compile(r"(UTF|ISO|CP|microsoft|windows)[\w-]*", re.IGNORECASE)
_MYTHES_ENTRY = re.compile(r"(.*)\|(\d{1,6})")
_MYTHES_LABEL = re.compile(r"(?:\((.*?)\)|-)?(.*)")
_NOTE = re.compile(r"\s*\(.*?\)")
_NO_SYNONYM = re.compile(r"\((ant[oôó]n|generic|related)", re.IGNORECASE)
_KINDS = {
    label: kind
    for kind, labels in {
        "noun": "noun substantivo subst s n",
        "verb": "verb verbo v",
        "adj": "adj adjetivo adjectivo adjective",
        "adv": "adv advérbio adverbio adverb",
    }.items()
    for label in labels.split()
}


class Sense(NamedTuple):
    """One meaning of a word. `indirect` words are only synonyms of its synonyms."""

    word: str
    kind: str
    synonyms: Sequence[str]
    indirect: Sequence[str] = ()


class Synonym(NamedTuple):
    """`share` is the part of the word's meanings that the synonym has too."""

    lemma: str
    kind: str
    share: float


def index(path: Path) -> Path:
    """Return the index of a MyThes or TeP file."""
    return resources.indexed([path], HEADER, lambda skipped: _rows(_senses(path, skipped)), _log)


class Thesaurus:
    """One file. Facts are read whole; the other formats are indexed once, and searched on disk."""

    def __init__(self, path: Path, grammar: Grammar) -> None:
        self._facts: dict[str, str] = {}
        self._index = None
        if path.suffix.lower() == ".pl":
            self._facts = dict(_rows(_facts(path, grammar)))
        else:
            self._index = index(path)

    def synonyms(self, word: str) -> list[Synonym]:
        """Return a word's synonyms, the closest first. Kind is `ANY` where the file gives none."""
        if self._index:
            fields = sorted_file.look_up(self._index, word)
        else:
            fields = self._facts[word].split("\t") if word in self._facts else []
        triples = zip(fields[::3], fields[1::3], map(float, fields[2::3]), strict=True)
        return list(map(Synonym._make, triples))


def _rows(senses: Iterable[Sense]) -> Iterator[tuple[str, str]]:
    by_word = defaultdict(list)
    for sense in senses:
        by_word[sense.word].append(sense)
    for word, meanings in by_word.items():
        totals = Counter(sense.kind for sense in meanings)
        shares: defaultdict[tuple[str, str], float] = defaultdict(float)
        for _, kind, synonyms, indirect in meanings:
            weights = dict.fromkeys(indirect, _INDIRECT) | dict.fromkeys(synonyms, 1.0)
            for other in weights.keys() - {word, ""}:
                shares[other, kind] += weights[other] / totals[kind]
        closest = sorted(shares.items(), key=lambda item: (-item[1], item[0]))[:_KEPT]
        if word and closest:
            yield word, "\t".join(f"{w}\t{kind}\t{share:.3g}" for (w, kind), share in closest)


def _senses(path: Path, skipped: list[ProsaError]) -> Iterator[Sense]:
    lines = resources.lines(path)
    first = next(lines, (1, ""))
    if _MYTHES_ENCODING.fullmatch(first[1]):
        return _mythes(lines, path)
    if _TEP.fullmatch(first[1]):
        return chain.from_iterable(resources.parsed(chain([first], lines), path, _tep, skipped))
    cause = "not a thesaurus; give a MyThes .dat file, a TeP file, or Prolog facts in a .pl file"
    raise ProsaError(cause, str(path), first[0])


def _mythes(lines: resources.Lines, path: Path) -> Iterator[Sense]:
    """An entry is `word|count`, and that many lines of `(label)|synonym|synonym`."""
    for number, line in lines:
        entry = _MYTHES_ENTRY.fullmatch(line)
        if entry is None:
            cause = f"expected `word|number of meanings` of a MyThes .dat file, not {line[:40]!r}"
            raise ProsaError(cause, str(path), number)
        meanings = list(islice(lines, int(entry[2])))
        if len(meanings) < int(entry[2]):
            raise ProsaError("the file ends inside this entry; get it again", str(path), number)
        for _, meaning in meanings:
            if not _NO_SYNONYM.match(meaning):
                yield _mythes_sense(_word(entry[1]), meaning)


def _mythes_sense(word: str, meaning: str) -> Sense:
    first, *fields = meaning.split("|")
    if "(" in meaning[len(first) :]:
        fields = [_NOTE.sub("", field) for field in fields if not _NO_SYNONYM.search(field)]
    label, head = _MYTHES_LABEL.findall(first)[0]
    kind = _KINDS.get((label or head).lower().partition(".")[0], ANY)
    words = list(map(_word, fields))
    # Debian's file names one synonym after the label, and then lists the synonyms of that one.
    if label and _word(head) not in ("", word):
        return Sense(word, kind, [_word(head)], words)
    return Sense(word, kind, words)


def _tep(line: str) -> Iterator[Sense]:
    """A line is `12. [Verbo] {word, word} <number of the opposite set>`."""
    match = _TEP.fullmatch(line)
    if match is None:
        raise ValueError(f"expected a TeP line such as `1. [Verbo] {{a, b}}`, not {line[:40]!r}")
    return _group(_KINDS.get(match[1].lower(), ANY), match[2].split(","))


def _facts(path: Path, grammar: Grammar) -> Iterator[Sense]:
    for kind, words in grammar.read("input/synonyms", "read_groups", read_text(path), str(path)):
        yield from _group(kind, words)


def _group(kind: str, members: Iterable[str]) -> Iterator[Sense]:
    words = list(map(_word, members))
    return (Sense(word, kind, words[: _KEPT + 1]) for word in words)


def _word(text: str) -> str:
    return " ".join(text.lower().split())
