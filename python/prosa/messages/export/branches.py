"""Finds a message's branches by trying it out.

The combinations of all selectors are too many to try. So the text is cut at the words that never
change, and each stretch is tried with just the selectors that it depends on.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, product, takewhile
from math import prod

from prosa.errors import ProsaError
from prosa.messages.export.patterns import Pattern, Selection, Selector, Value, refusal

Keys = tuple[str, ...]
"""A key for each selector."""

MAX_TRIALS = 2000
_BASES = 6
"""Three genders by two numbers. With all fields alike, a word that agrees with two shows."""
_LONGEST_REPEAT = 12
"""How many words and spaces the branches may repeat, to spare a second selection."""


def pattern(selectors: Sequence[Selector], say: Callable[[Keys], Pattern]) -> Pattern:
    """Return one pattern that says, for any keys, what `say` does."""
    defaults = tuple(selector.keys[-1] for selector in selectors)

    def varied(base: Keys, places: Sequence[int]) -> Iterator[Keys]:
        _check_trials(prod(len(selectors[at].keys) for at in places))
        for keys in product(*(selectors[at].keys for at in places)):
            changes = dict(zip(places, keys, strict=True))
            yield tuple(changes.get(at, key) for at, key in enumerate(base))

    bases = [tuple(s.keys[turn % len(s.keys)] for s in selectors) for turn in range(_BASES)]
    alone = (varied(base, [at]) for base in bases for at in range(len(selectors)))
    wanted = dict.fromkeys(chain([defaults], *alone))
    said: dict[Keys, Pattern] = {}
    while wanted:
        _check_trials(len(said) + len(wanted))
        said |= {keys: tuple(_words(say(keys))) for keys in wanted}
        cells = _cut(said)
        stretches = _stretches(cells, defaults)
        needed = (keys for places, _ in stretches for keys in varied(defaults, sorted(places)))
        wanted = dict.fromkeys(keys for keys in needed if keys not in said)
    found: Pattern = ()
    for places, span in stretches:
        texts = {k: tuple(chain(*cells[k][span])) for k in varied(defaults, sorted(places))}
        # Counts go innermost, where ICU's # can stand for them.
        order = sorted(places, key=lambda at: (selectors[at].feature == "count", at))
        found += _selected(texts, [(at, selectors[at]) for at in order])
    return found


def _check_trials(count: int) -> None:
    if count > MAX_TRIALS:
        raise ProsaError(f"cannot export: past the limit of {MAX_TRIALS} wordings; split it")


def _words(parts: Pattern) -> Iterator[str | Value | Selection]:
    for part in parts:
        yield from re.findall(r"\w+(?:\(\w+\))*|(?s:.)", part) if type(part) is str else [part]


def _cut(said: dict[Keys, Pattern]) -> dict[Keys, list[Pattern]]:
    """Cut each text into as many cells, at the words that all texts have equally often."""
    first, *others = map(Counter, said.values())
    steady = {word for word, times in first.items() if all(c[word] == times for c in others)}
    cut: dict[Keys, list[Pattern]] = {}
    for keys, words in said.items():
        cells = cut[keys] = [()]
        for word in words:
            cells[-1:] = [cells[-1], (word,), ()] if word in steady else [(*cells[-1], word)]
    return cut


def _stretches(cells: dict[Keys, list[Pattern]], defaults: Keys) -> list[tuple[set[int], slice]]:
    """Return runs of cells, each with the places of the selectors that change it."""
    needs: list[set[int]] = [set() for _ in cells[defaults]]
    for keys, own in cells.items():
        for at, default in enumerate(defaults):
            if keys[at] != default and (other := cells.get((*keys[:at], default, *keys[at + 1 :]))):
                for need, one, another in zip(needs, own, other, strict=True):
                    need.update([at] * (one != another))
    runs: list[tuple[set[int], slice]] = [(set(), slice(0, 0))]
    for cell, need in enumerate(needs):
        places, span = runs[-1]
        if need:
            is_near = sum(map(len, cells[defaults][span.stop : cell])) <= _LONGEST_REPEAT
            if is_near and (need <= places or places <= need):
                runs[-1] = need | places, slice(span.start, cell + 1)
            else:
                runs.append((need, slice(span.stop, cell + 1)))
    return [*runs, (set(), slice(runs[-1][1].stop, None))]


def _selected(texts: dict[Keys, Pattern], selectors: list[tuple[int, Selector]]) -> Pattern:
    """Return the branches that differ, between the words that they share."""
    distinct = set(texts.values())
    if len(distinct) == 1:
        return distinct.pop()
    start = _shared(distinct)
    end = _shared(text[len(start) :][::-1] for text in distinct)[::-1]
    (at, selector), *inner = selectors
    middles = {keys: text[len(start) : len(text) - len(end)] for keys, text in texts.items()}
    branches = {
        key: _selected({keys: text for keys, text in middles.items() if keys[at] == key}, inner)
        for key in selector.keys
    }
    default = branches[selector.keys[-1]]
    # With no branch of its own, 0 or 1 takes that of `one`.
    kept = {
        key: branch
        for key, branch in branches.items()
        if branch != (branches.get("one", default) if key.isdigit() else default)
    }
    if kept and selector.feature == "article":
        reason = "a client cannot know its article; reword it, or pass the whole phrase as text"
        raise refusal(selector.field, reason)
    middle = (Selection(selector, kept | {selector.keys[-1]: default}),) if kept else default
    return (*start, *middle, *end)


def _shared(texts: Iterable[Pattern]) -> Pattern:
    """The words that all the texts open with."""
    columns = zip(*texts, strict=False)
    return tuple(words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns))
