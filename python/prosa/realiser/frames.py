"""Saying sentences of one pattern without asking the grammar for each.

A pattern is a template's sentence, or any clause less its words and values, which are its cells. A
cell has a shape (`prolog/front/clauses/cell_shapes.pl`). The text or tree of one row of cells, with
gaps where their texts stand, is the frame for all rows of the same shapes. A gap is used only once
the grammar has said a second row just as the frame would, so a chance likeness does no harm.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, starmap
from typing import Any

from prosa.errors import ProsaError
from prosa.grammar import Grammar, quote
from prosa.grammar.constants import text_term
from prosa.grammar.phrase import Phrase, Word
from prosa.inputs.request import Definition, Request
from prosa.realiser.answers import Answer, answers

_PLANS = "front/clauses/cell_plans"
_SHAPES = "front/clauses/cell_shapes"
_VALUE = re.compile(
    r"""((?:noun|verb|ad[jv]|name|place|text|count|money|percent|measure|date|time)\()
    ([a-zà-öø-ÿ]\w*+|'[^'\\\n]*+'|-?[0-9]++(?:[.r][0-9]++)?+)(?=[,)])""",
    re.VERBOSE,
)
_UNSAID = Answer("")
_MOST_KEPT = 60_000
_FRAME_WEIGHT = 3
"""A frame takes about as much memory as so many cells."""
_LEAST_USES = 8
_PATIENCE = 12_000
"""A pattern is given up when its frames have cost so much more than they saved. A miss costs 1."""
_COST_OF_A_SHAPE = 2
_WORTH_OF_A_HIT = 4

Cell = tuple[object, str]
Cells = Sequence[Cell]
Reading = tuple[str, tuple[str, ...]]
"""A cell's shape and texts. A cell that has no shape is its own."""
Places = dict[str, tuple[int, int]]
"""For each text of a sample row, its cell and its index there."""
Key = tuple[object, ...]


class _Frame:
    """The text or the tree of a sample row, with gaps where its cells' texts stand."""

    def __init__(self, said: str | Phrase, sample: list[Reading]) -> None:
        self._sample = said, sample
        self._unproven = {cell: each for cell, each in enumerate(sample) if each[1]}

    @cached_property
    def said(self) -> Callable[[list[Reading]], str | Phrase]:
        """Gives the text or the tree of a row. Many frames are never used."""
        said, sample = self._sample
        places = {
            form: (cell, index)
            for cell, (_, forms) in enumerate(sample)
            for index, form in enumerate(forms)
        }
        return _text_frame(said, places) if isinstance(said, str) else _tree_frame(said, places)

    def is_proven(self, row: list[Reading]) -> bool:
        """Whether each cell is the sample's, or has been seen to change as the frame says."""
        return not self._unproven or all(row[c] == was for c, was in self._unproven.items())

    def prove(self, row: list[Reading]) -> None:
        self._unproven = {
            cell: was for cell, was in self._unproven.items() if {*was[1]} & {*row[cell][1]}
        }


def _text_frame(text: str, places: Places) -> Callable[[list[Reading]], str]:
    found = sorted((form for form in places if form in text), key=len, reverse=True)
    parts: list[str] = []
    gaps = []
    while spans := [(*span, form) for form in found if (span := _find(form, text))]:
        start, end, form = min(spans, key=lambda span: span[0])
        gaps.append((len(parts) + 1, *places[form]))
        parts += [text[:start], form]
        text = text[end:]
    parts.append(text)

    def filled(row: list[Reading]) -> str:
        pieces = parts.copy()
        for at, cell, index in gaps:
            pieces[at] = row[cell][1][index]
        return "".join(pieces)

    return filled


def _tree_frame(tree: Phrase, places: Places) -> Callable[[list[Reading]], Phrase]:
    form, lemma, tag, features, term = tree.word
    below = [_tree_frame(each, places) for each in tree.dependents]
    gaps = [places[form], places[lemma]] if form in places and lemma in places else []
    rest = term.removeprefix(f"word({quote(form)},{quote(lemma)},")

    def filled(row: list[Reading]) -> Phrase:
        word = tree.word
        if gaps:
            form, lemma = (row[cell][1][index] for cell, index in gaps)
            word = Word(form, lemma, tag, features, f"word({quote(form)},{quote(lemma)},{rest}")
        elif not below:
            return tree
        dependents = [fill(row) for fill in below]
        orders = tree.orders, tree.before, tree.apart, tree.preferred
        return Phrase(word, tree.relation, dependents, *orders)

    return filled


def _find(form: str, text: str) -> tuple[int, int] | None:
    """The first place where a form stands as whole words."""
    start = text.find(form)
    while start >= 0:
        end = start + len(form)
        if not (text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()):
            return start, end
        start = text.find(form, start + 1)
    return None


class Frames:
    """Answers requests as `answers` does when text, or else a tree, is wanted."""

    def __init__(self, grammar: Grammar, orders: str, want: str) -> None:
        self._grammar, self._job = grammar, (orders, want)
        self._uses: Counter[object] = Counter()
        self._patterns: dict[object, _Pattern] = {}
        self._kept = 0

    def answers(self, requests: Sequence[Request]) -> list[Answer]:
        """Return the answer to each request."""
        if self._kept + len(self._uses) > _MOST_KEPT:
            self._uses, self._patterns, self._kept = Counter(), {}, 0
        found = [_UNSAID] * len(requests)
        lessons = []
        for pattern, rows in self._by_pattern(requests).items():
            self._kept += pattern.read(rows.values())
            lessons += [(at, pattern, row) for at, row in pattern.fill(rows, found)]
        unsaid = [at for at, answer in enumerate(found) if answer is _UNSAID]
        if unsaid:
            said = answers(self._grammar, [requests[at] for at in unsaid], *self._job)
            for at, answer in zip(unsaid, said, strict=True):
                found[at] = answer
        for at, pattern, row in lessons:
            self._kept += _FRAME_WEIGHT * pattern.learn(row, found[at])
        return found

    def _by_pattern(self, requests: Sequence[Request]) -> dict["_Pattern", dict[int, Cells]]:
        """The cells of the requests whose patterns recur, by their places."""
        groups: dict[tuple[Any, ...], dict[int, Cells]] = {}
        for at, request in enumerate(requests):
            if request.error or request.picks or request.substitutions or not request.spoken:
                continue
            if request.forms:  # How an entity is mentioned depends on more than its shape.
                continue
            parts: Any = [request.text] if request.row else _VALUE.split(request.text)
            cells: Cells = request.row or tuple(enumerate(parts[2::3]))
            if cells:
                del parts[2::3]
                groups.setdefault((request.definitions, *parts), {})[at] = cells
        recurring = {}
        for key, rows in groups.items():
            if key not in self._patterns:
                self._uses[key] += len(rows)
                if self._uses[key] < _LEAST_USES:
                    continue
                self._patterns[key] = _Pattern(self._grammar, key[1:], key[0])
                self._kept += len(key)
            if self._patterns[key].credit >= 0:
                recurring[self._patterns[key]] = rows
        return recurring


class _Pattern:
    """The frames of one sentence, which is given as its text around its cells, or whole."""

    def __init__(
        self, grammar: Grammar, parts: Sequence[str], definitions: Sequence[Definition]
    ) -> None:
        self._grammar = grammar
        self.credit = _PATIENCE
        self._is_template = len(parts) == 1
        text = parts[0] + "".join(
            f"{item}'$variable'({number}){rest}"
            for number, (item, rest) in enumerate(zip(parts[1::2], parts[2::2], strict=True))
        )
        clauses = ",".join(map(quote, [text, *(each.text for each in definitions)]))
        self._plans: dict[object, str] = {}
        with suppress(ProsaError):  # Each row reports it.
            for name, plan in grammar.call(_PLANS, "variable_plans", f"[{clauses}]"):
                self._plans[text_term(name) if isinstance(name, str) else name] = plan
        self._readings: dict[Cell, Reading] = {}
        self._frames: dict[Key, _Frame] = {}

    def read(self, rows: Iterable[Cells]) -> int:
        """Find the shapes of the cells that are new, and return how many they are."""
        new = {cell for cell in chain(*rows) if cell not in self._readings}
        self._readings.update((cell, (cell[1], ())) for cell in new)
        by_name: dict[object, list[Cell]] = {}
        for cell in new:
            if cell[0] in self._plans:
                by_name.setdefault(cell[0], []).append(cell)
        form = "{}={}" if self._is_template else "{}=constant({})"
        batch = ",".join(
            f"{self._plans[name]}-[{','.join(starmap(form.format, cells))}]"
            for name, cells in by_name.items()
        )
        with suppress(ProsaError):  # A word that Prolog cannot read is reported with its sentence.
            replies = self._grammar.call(_SHAPES, "cell_shapes", f"[{batch}]") if batch else ()
            for cell, reply in zip(chain(*by_name.values()), replies, strict=True):
                if reply:
                    self._readings[cell] = (reply[0], tuple(reply[1:]))
        self.credit -= _COST_OF_A_SHAPE * len(new)
        return len(new)

    def fill(self, rows: dict[int, Cells], found: list[Answer]) -> list[tuple[int, list[Reading]]]:
        """Put in `found` what frames can say, and return the other rows."""
        others, reading = [], self._readings.__getitem__
        for at, cells in rows.items():
            row = list(map(reading, cells))
            frame = self._frames.get(_key(row))
            if frame and frame.is_proven(row):
                found[at] = Answer(frame.said(row))
            else:
                others.append((at, row))
        self.credit += _WORTH_OF_A_HIT * (len(rows) - len(others)) - len(others)
        return others

    def learn(self, row: list[Reading], answer: Answer) -> bool:
        """Make or prove a frame by the grammar's answer. Return whether there is one more."""
        said, key = answer.outcome, _key(row)
        forms = [{*texts} for texts in {texts for _, texts in row}]
        # A row with *casa* and *casas* does not show which gave which word.
        is_clear = len(set().union(*forms)) == sum(map(len, forms))
        if isinstance(said, ProsaError) or answer.choices or not is_clear:
            return False
        frame = self._frames.get(key)
        if frame and frame.said(row) == said:
            frame.prove(row)
        else:
            self._frames[key] = _Frame(said, row)
        return frame is None


def _key(row: list[Reading]) -> Key:
    """The shapes, and which cells are equal, since equal subjects are said once."""
    shapes, texts = zip(*row, strict=True)
    return *shapes, *map(texts.index, texts)
