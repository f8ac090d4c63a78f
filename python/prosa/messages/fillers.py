"""What fills a field, and the grammar's answers about values, which a realiser's messages share."""

import sys
import weakref
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from prosa.grammar import Grammar
from prosa.realiser import Realiser

TEXTS_EACH = 4
MEMBER_STRIDE = 8
"""How far apart the texts of the members of a list are, as in `text_place/3`."""
DEFERRED = "deferred"
VERBATIM = "verbatim"

_CAPACITY = 60_000
_LONGEST_KEPT = 500

T = TypeVar("T")


class Filler:
    """A value's shape and texts, as in `prolog/front/messages/values.pl`.

    `given` has each member as it was given, where that is more than its text.
    """

    __slots__ = ("given", "shape", "texts")

    def __init__(self, shape: str, texts: Sequence[str], given: Sequence[str] = ()) -> None:
        self.shape = shape
        self.texts = texts
        self.given = given or texts


class Deferred(Filler):
    """A value whose phrases wait for their document, which then has them `read` as it says them."""

    __slots__ = ("members", "read")

    def __init__(self, members: Sequence[object], read: Callable[[list[object]], Filler]) -> None:
        super().__init__(DEFERRED, [""])
        self.members, self.read = members, read


EMPTY = Filler("empty", [""])


def as_given(shape: str, text: str) -> Filler:
    return Filler(shape, (text,) * TEXTS_EACH)


class Answers:
    """Shelves of what the grammar has said, each keyed by all that it was given.

    They are emptied together when they are full, so memory stays level.
    """

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._shelves: dict[tuple[str, ...], dict[Any, Any]] = {}
        self._in_use: dict[int, dict[Any, Any]] = {}
        self._replies: dict[tuple[str, str], Any] = {}
        self.size = 0

    def shelf(self, *name: str) -> dict[Any, Any]:
        return self._shelves.setdefault(name, {})

    def keep(self, shelf: dict[Any, Any], key: object, answer: T) -> T:
        if self.size >= _CAPACITY:
            full, self._in_use, self._shelves, self.size = self._in_use, {}, {}, 0
            for each in list(full.values()):
                each.clear()
        self.size += 1
        self._in_use[id(shelf)] = shelf
        shelf[key] = answer
        return answer

    def ask(self, module: str, handler: str, request: str) -> Any:
        """Return a reply that the caller will keep in a form of its own."""
        return self._grammar.call(f"front/messages/{module}", handler, request)

    def reply(self, module: str, handler: str, request: str) -> Any:
        reply = self._replies.get((handler, request))
        if reply is None:
            reply = self.ask(module, handler, request)
            if len(request) <= _LONGEST_KEPT:
                self.keep(self._replies, (handler, request), reply)
        return reply

    def filler(self, term: str, options: str, given: str = "") -> Filler:
        """Return what a value of `read_value/2` fills its field with."""
        shape, own = self.reply("values", "read_value", f"{term}-[{options}]")
        texts = [text or given for text in own] or [given]
        texts += texts[:1] * (TEXTS_EACH - len(texts))
        return Filler(sys.intern(shape), texts, given and [given])


_answers: "weakref.WeakKeyDictionary[Realiser, Answers]" = weakref.WeakKeyDictionary()


def answers_of(realiser: Realiser) -> Answers:
    return _answers.setdefault(realiser, Answers(realiser.grammar))
