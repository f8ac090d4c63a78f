"""What a person should see in strings that were written without Prosa.

Prosa fills each string with a count or a sample, and the words that change are the finding.
"""

import difflib
import functools
import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from prosa.errors import ProsaError
from prosa.hosts.filling import Messages
from prosa.messages import Message, notation, specs
from prosa.messages.lexemes import lexemes
from prosa.messages.slots import Record
from prosa.messages.tokens import Role
from prosa.messages.values import Verbatim

_TOKEN = re.compile(r"(\{[^{}]*\}|<[^<>]*>|\w+(?:\(\w{1,4}\))*)")
_CONTEXT = 10


class Finding(NamedTuple):
    cause: str
    before: str
    after: str

    def __str__(self) -> str:
        """Of a long text, only the part that changes is shown."""
        old, new = self.before.split(), self.after.split()
        start, rest = (max(_alike(old[::step], new[::step]) - _CONTEXT, 0) for step in (1, -1))
        before, after = (
            "… " * bool(start) + " ".join(words[start : len(words) - rest]) + " …" * bool(rest)
            for words in (old, new)
        )
        return f"{self.cause}\n  before: {before}\n  after:  {after}"


def _alike(old: list[str], new: list[str]) -> int:
    """How many words two texts open with in common."""
    return next((at for at, word in enumerate(old) if [word] != new[at : at + 1]), len(old))


def text_of(message: Message, values: Mapping[str, object]) -> str:
    """Return a message in which a field with no value only shows its name."""
    record = Record()
    for name in message.fields:
        record.put(notation.Path.read(name), values.get(name, Verbatim(f"{{{name}}}")))
    try:
        return message.format(*record.positional, **record.named)
    except ProsaError:  # A spec refuses the sample, or takes its argument from a field.
        return text_of(message, {}) if values else message.template


def as_written(message: Message, values: Mapping[str, object]) -> str:
    """Return what the same values give with no Prosa."""
    read = notation.read(message.template)
    parts = (part for each in lexemes(read, [0] * len(read.choices)) for part in each.parts)
    return "".join(
        part if isinstance(part, str) else str(values.get(part.path.name, f"{{{part.path.name}}}"))
        for part in parts
    )


@functools.lru_cache(64)
def samples(role: Role, messages: Messages) -> list[object]:
    """Return the values that a preview gives a field of some role, but for lists."""
    message = messages.compiled(f"{{x:{specs.ROLE_SPECS[role]}}}{notation.ALL_MARKED}")
    return [values["x"] for _, values in message.samples() if not isinstance(values["x"], list)]


def counts_of(message: Message) -> list[str]:
    return [name for name, role in message.roles.items() if role == "count"]


def need(message: Message, fixed: Mapping[str, int], messages: Messages) -> Finding | None:
    """Return how a word of a message can change, with some counts `fixed` by its plural form."""
    read = notation.read(message.marked)
    linked = {target.path.name for target in read.targets}
    counts = dict.fromkeys(counts_of(message), 2) | dict(fixed)
    trials: list[tuple[str, Mapping[str, object]]] = [
        (f"the count {{{name}}} has no plural form", {**counts, name: number})
        for name in counts
        if name in linked and name not in fixed
        for number in (1, 2)
    ]
    roles = {name: message.roles.get(name, "noun") for name in linked - counts.keys()}
    names = " and ".join(f"{{{name}}}" for name in sorted(roles))
    roles |= {name: role for name, role in message.roles.items() if role == "adjective"}
    pools = {name: samples(role, messages) for name, role in roles.items()}
    for turn in range(max(map(len, pools.values()), default=0)):
        sampled = {name: pool[turn % len(pool)] for name, pool in pools.items()}
        trials.append((f"a word must agree with {names}", counts | sampled))
    words = (each for picks in read.covering_picks() for each in lexemes(read, picks))
    by_hand = any(each.bracketed and each.mark and each.mark.targets for each in words)
    for cause, values in trials:
        before, after = as_written(message, values), text_of(message, values)
        if _tokens(before) != _tokens(after):
            return Finding("an ending is written by hand" if by_hand else cause, before, after)
    return None


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.lower())


def _paired(old: list[str], new: list[str]) -> dict[int, int]:
    """The place in `new` of each word of `old` that has stayed, or has been replaced by one."""
    pairs: dict[int, int] = {}
    for _, since, until, start, end in difflib.SequenceMatcher(None, old, new, False).get_opcodes():
        if until - since == end - start:
            pairs.update(zip(range(since, until), range(start, end), strict=True))
            continue
        for at in range(since, until):
            for near in difflib.get_close_matches(old[at], new[start:end], 1):
                pairs[at] = new.index(near, start)
    return pairs


class _Form:
    """One form of a plural entry: its words, and what they become when `count` is 1 or 2."""

    def __init__(self, message: Message, count: str, number: int) -> None:
        self.number, self.text = number, as_written(message, {count: number})
        self.words = _tokens(self.text)
        self.under = {n: list(self.words) for n in (1, 2)}
        for n, words in self.under.items():
            new = _tokens(text_of(message, {count: n}))
            for at, there in _paired(_tokens(as_written(message, {count: n})), new).items():
                # An ending in brackets is clumsy, but not wrong.
                words[at] = (
                    new[there] if words[at].isalpha() and new[there].isalpha() else words[at]
                )
        right = enumerate(self.under[number])
        self.mended = {at: w for at, w in right if w != self.words[at] and self.is_linked(at)}

    def is_linked(self, at: int) -> bool:
        return self.under[1][at] != self.under[2][at]

    def finding(self) -> Finding:
        parts = _TOKEN.split(self.text)
        for at, word in self.mended.items():
            old = parts[2 * at + 1]
            parts[2 * at + 1] = word.upper() if old[1:].isupper() else word
            parts[2 * at + 1] = word.capitalize() if old.istitle() else parts[2 * at + 1]
        changes = ", ".join(
            f"“{w}” for “{self.words[at]}”" for at, w in sorted(self.mended.items())
        )
        cause = f"the {'singular' if self.number == 1 else 'plural'} form is wrong; write {changes}"
        return Finding(cause, self.text, "".join(parts))


def compared(
    singular: Message, plural: Message, messages: Messages
) -> tuple[Collection[str], dict[int, Finding]]:
    """Return the fields that choose between two forms, and the fault of each, by its count."""

    def are_inflections(word: str, other: str) -> bool:
        return word.isalpha() and other.isalpha() and other in _inflections(word, messages)

    counts = dict.fromkeys([*counts_of(plural), *counts_of(singular)])
    choosing: list[str] = []
    faults: dict[int, Finding] = {}
    for count in counts:
        one, many = _Form(singular, count, 1), _Form(plural, count, 2)
        pairs = _paired(one.words, many.words).items()
        unlike = [(s, p) for s, p in pairs if one.words[s] != many.words[p]]
        # The forms may differ for the sake of another count, or of one that is not printed.
        if not any(one.is_linked(s) or many.is_linked(p) for s, p in unlike) and (
            len(counts) > 1 or any(are_inflections(one.words[s], many.words[p]) for s, p in unlike)
        ):
            continue
        choosing.append(count)
        for s, p in pairs:
            word, other = one.words[s], many.words[p]
            if word != other and (many.under[1][p] == word or one.under[2][s] == other):
                continue
            if many.under[1][p] != other and are_inflections(other, word):
                one.mended[s] = many.under[1][p]
            elif one.under[2][s] != word and are_inflections(word, other):
                many.mended[p] = one.under[2][s]
        faults |= {form.number: form.finding() for form in (one, many) if form.mended}
    return choosing, faults


@functools.lru_cache(4096)
def _inflections(word: str, messages: Messages) -> set[str]:
    agreeing = messages.compiled(f"^[{word}](x:noun){notation.ALL_MARKED}")
    return {word, *(text.lower() for text in agreeing.preview())}
