"""The plural form that `ngettext` chose, which Prosa never undoes."""

import functools
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from prosa.messages import Message, notation
from prosa.messages.values import Counted

_WORD = re.compile(r"[^\W\d_]+")
_SINGULAR_ZERO = Counted("0", 1.5)  # Unlike 1, it is never left unsaid.


class Form(NamedTuple):
    """`words` are those that the entry's other form lacks, so they show this one's number."""

    is_singular: bool
    words: frozenset[str]


def chosen(look_up: Callable[..., str], request: Sequence[object], text: str) -> Form | None:
    """Return which form `text` is, of those that a catalogue's `ngettext` has for a request."""
    return form_of(text, look_up(*request[:-1], 1), look_up(*request[:-1], 2))


@functools.lru_cache(4096)
def form_of(text: str, singular: str, plural: str) -> Form | None:
    """None if the translator wrote one text for every number."""
    other = plural if text == singular else singular
    words = frozenset(_WORD.findall(text.lower())).difference(_WORD.findall(other.lower()))
    return None if singular == plural else Form(text == singular, words)


def keeping(message: Message, form: Form | None, compiled: Callable[[str], Message]) -> Message:
    """Return a message in which the words of a form follow their fields in gender alone."""
    if not form:
        return message
    marked = message.marked
    for mark in sorted(notation.read(marked).marks, key=lambda mark: -mark.start):
        texts = [each for each in mark.body if isinstance(each, notation.Text)]
        if mark.targets and not mark.gender_alone and len(mark.body) == len(texts) > 0:
            body, target = marked[mark.start + 2 : texts[-1].end], marked[texts[-1].end : mark.end]
            in_gender = re.sub(r"( as \w+)?\)$", r" in gender\g<0>", target, count=1)
            runs = (
                f"^[{run}{target if form.words.isdisjoint(words) else in_gender}" if words else run
                for run in re.split(r"(\s+)", body)
                for words in [_WORD.findall(run.lower())]
            )
            marked = marked[: mark.start] + "".join(runs) + marked[mark.end :]
    return compiled(marked)


def with_zeros_kept(message: Message, values: dict[str, object]) -> dict[str, object]:
    """Most catalogues put 0 in the singular form, where Prosa would make its noun plural."""
    zeros = [name for name in _bare_counts(message) if str(values.get(name)) == "0"]
    return {**values, **dict.fromkeys(zeros, _SINGULAR_ZERO)} if zeros else values


@functools.lru_cache(4096)
def _bare_counts(message: Message) -> set[str]:
    fields = notation.read(message.marked).fields
    worded = {f.path.name for f in fields if f.spec.python or f.spec.options.keys() - {"count"}}
    return {field.path.name for field in fields} - worded
