"""Applying a list of tag corrections across a corpus, wherever that is safe."""

import csv
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from prosa import conllu
from prosa.errors import ProsaError
from prosa.files import StrPath, read_text
from prosa.lab.corpus.reading import Stream

FORM, LEMMA, TAG = 1, 2, 3
"""Columns of CoNLL-U."""

Words = tuple[str, ...]
Row = list[str]


@dataclass(frozen=True)
class Correction:
    """Where `words` have the tags `wrong`, they get the tags `right`, and any `lemmas`."""

    words: Words
    wrong: Words
    right: Words
    lemmas: Words
    line: int

    def __str__(self) -> str:
        return f"{' '.join(self.words)} ({' '.join(self.wrong)} to {' '.join(self.right)})"


def read_corrections(path: StrPath) -> list[Correction]:
    """Read lines of words, wrong tags, right tags and optional lemmas, between tabs."""
    corrections: dict[tuple[Words, ...], Correction] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            columns = _columns(line.strip())
            if len(columns) not in (3, 4) or len(set(map(len, columns))) > 1:
                cause = "a correction has words, their wrong tags, their right tags and perhaps "
                cause += "their lemmas, between tabs, and as many of each"
                raise ProsaError(cause, str(path), number)
            words, wrong, right, lemmas = (*columns, ())[:4]
            corrections.setdefault(columns, Correction(words, wrong, right, lemmas, number))
    return list(corrections.values())


def _columns(line: str) -> tuple[Words, ...]:
    """Spreadsheets may quote cells and use commas; single words need only spaces between them."""
    delimiter = next((mark for mark in "\t;," if line.count(mark) > 1), " ")
    try:
        cells = next(csv.reader([line], delimiter=delimiter, strict=True))
    except csv.Error:  # The quotation mark is a word.
        cells = line.split(delimiter)
    return tuple(tuple(cell.split()) for cell in cells if cell.strip())


def ambiguities(
    corrections: Sequence[Correction], corpus: Iterable[Stream]
) -> dict[Correction, str]:
    """The corrections that could make a right tag wrong, each with the reason."""
    reasons = {}
    by_words = defaultdict(list)
    for correction in corrections:
        by_words[correction.words].append(correction)
    for correction in corrections:
        for other in by_words[correction.words]:
            rival = other.wrong == correction.wrong
            reverse = other.right == correction.wrong != correction.right
            undone = other.wrong == correction.right != other.right
            if other is not correction and (rival or reverse or undone):
                reasons[correction] = f"line {other.line} says otherwise"

    index = _Index(corrections)
    for sentence in (sentence for source in corpus for sentence in _sentences(source)):
        for correction, rows in index.near_matches(sentence.rows):
            words, tags = _column(rows, FORM), _column(rows, TAG)
            if _is_namesake(correction, words, tags):
                reason = f"the corpus also has {' '.join(words)} as {' '.join(tags)}"
                reasons.setdefault(correction, reason)
    return reasons


def corrected(
    source: Stream, corrections: Sequence[Correction], applied: Counter[Correction]
) -> Iterator[str]:
    """The text of a corpus with the corrections made, and counted in `applied`."""
    index = _Index(corrections)
    for sentence in _sentences(source):
        for correction, rows in index.near_matches(sentence.rows):
            if (_column(rows, FORM), _column(rows, TAG)) == (correction.words, correction.wrong):
                for number, row in enumerate(rows):
                    row[TAG] = correction.right[number]
                    row[LEMMA] = correction.lemmas[number] if correction.lemmas else row[LEMMA]
                applied[correction] += 1
        yield str(sentence)


def _is_namesake(correction: Correction, words: Words, tags: Words) -> bool:
    """Whether a capital is all that parts a name from a common word, as in *Machado*, *machado*.

    It is no sure sign: any word takes one at the start of a sentence, and some text has none.
    """
    if ("PROPN" in correction.wrong) == ("PROPN" in correction.right):
        return False
    if " ".join(correction.words).islower():
        return words != correction.words and "PROPN" in tags
    return " ".join(words).islower() and "PROPN" not in tags


def _column(rows: Sequence[Row], column: int) -> Words:
    return tuple(row[column] for row in rows)


class _Index:
    """Finds corrections by their words in lower case, longest first."""

    def __init__(self, corrections: Iterable[Correction]) -> None:
        self._by_first_word = defaultdict(list)
        for correction in sorted(corrections, key=lambda each: -len(each.words)):
            lowered = [word.lower() for word in correction.words]
            self._by_first_word[lowered[0]].append((lowered, correction))

    def near_matches(self, rows: Sequence[Row]) -> Iterator[tuple[Correction, Sequence[Row]]]:
        forms = [row[FORM].lower() for row in rows]
        for start, form in enumerate(forms):
            for lowered, correction in self._by_first_word.get(form, ()):
                if forms[start : start + len(lowered)] == lowered:
                    yield correction, rows[start : start + len(lowered)]


class _Block:
    """A sentence of CoNLL-U, of which every column and comment is kept."""

    def __init__(self, block: list[tuple[int, str]], file: str) -> None:
        word_lines = {token.line for token in conllu.parse_block(block, file).tokens}
        self._lines = {number: line.split("\t") for number, line in block}
        self.rows = [row for number, row in self._lines.items() if number in word_lines]

    def __str__(self) -> str:
        return "".join("\t".join(row) + "\n" for row in self._lines.values()) + "\n"


class _TaggedLine:
    """A sentence of word_TAG tokens."""

    def __init__(self, line: str) -> None:
        self.rows = [["", *token.rpartition("_")] for token in line.split()]
        self._joints = [row[LEMMA] for row in self.rows]

    def __str__(self) -> str:
        pairs = zip(self.rows, self._joints, strict=True)
        return " ".join(row[FORM] + joint + row[TAG] for row, joint in pairs) + "\n"


def _sentences(source: Stream) -> Iterator[_Block | _TaggedLine]:
    if source.format == "tagged":
        return map(_TaggedLine, source.lines)
    if source.format in ("conllu", "empty"):
        return (_Block(block, source.name) for block in conllu.blocks(source.lines))
    raise ProsaError(
        "corrections apply to CoNLL-U or word_TAG text, which this is not", source.name
    )
