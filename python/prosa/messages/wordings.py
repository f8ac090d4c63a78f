"""The grammar's wording of a template, for some picks of its choices and shapes of its values."""

import functools
from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from prosa.grammar import engine
from prosa.messages.lexemes import Lexeme, lexemes
from prosa.messages.notation import Notation, choices_in
from prosa.messages.slots import Slot
from prosa.messages.terms import tokens_term
from prosa.ranking import Variety, choose
from prosa.realiser import Realiser

Picks = tuple[int, ...]

_REACH = 2
"""How many words from a choice a value may stand, and still bear on which option is fluent."""


class Wordings:
    """`omitted` has the numbers of the optional parts that are left out."""

    def __init__(self, notation: Notation, slots: Sequence[Slot], realiser: Realiser) -> None:
        self._notation = notation
        self._slots = slots
        self._realiser = realiser
        self._edges = [at for each in choices_in(notation.nodes) for at in (each.start, each.end)]
        self.has_choices = bool(notation.choices)
        self.tokens = functools.lru_cache(64)(self._read)
        self.pieces = functools.lru_cache(256)(self._pieces)

    def _read(self, picks: Picks, omitted: frozenset[int]) -> tuple[list[Lexeme], str]:
        wording = lexemes(self._notation, picks, omitted)
        return wording, tokens_term(wording, self._slots, self._notation.choices)

    def _pieces(
        self, picks: Picks, omitted: frozenset[int], shapes: str
    ) -> tuple[list[Any], list[Lexeme]]:
        wording, tokens = self.tokens(picks, omitted)
        call = self._realiser.grammar.call
        return call("front/messages", "message_pieces", f"{tokens}-{shapes}"), wording

    def near_choices(self) -> list[int]:
        """Return the fields that stand beside a choice."""
        template = self._notation.template
        return [
            number
            for number, slot in enumerate(self._slots)
            if any(
                template.count(" ", *sorted((slot.field.start, edge))) <= _REACH + 1
                for edge in self._edges
            )
        ]

    def choose(
        self, omitted: frozenset[int], shapes: str, heads: dict[int, str], variety: Variety | None
    ) -> Picks:
        """Return the most fluent picks, or a sample of the good ones. `heads` stand for values."""
        counts = [len(choice.alternatives) for choice in self._notation.choices]
        if not (counts or variety):
            return ()

        def say(wanted: list[Picks]) -> list[list[str]]:
            return [self._stretches(*self.pieces(p, omitted, shapes), heads) for p in wanted]

        with engine.lock:
            return choose(self._realiser.ranker, counts, say, variety)

    def _stretches(
        self, pieces: list[Any], wording: list[Lexeme], heads: dict[int, str]
    ) -> list[str]:
        """The words of each choice, and of the text between them."""
        stretches, at = [""] * (len(self._edges) + 1), 0
        for piece in pieces:
            text = piece
            if isinstance(piece, int):
                lexeme = wording[piece]
                at = bisect_right(self._edges, lexeme.start)
                text = lexeme.text if lexeme.kind in ("word", "number", "punctuation") else " "
            elif isinstance(piece, list):
                at = bisect_right(self._edges, self._slots[piece[0]].field.start)
                text = heads.get(piece[0], "X")
            stretches[at] += text
        return [stretch.strip() for stretch in stretches]
