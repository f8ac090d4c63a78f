"""Shares a filled text out among the runs of its template, so that each word keeps its format."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz.distance import Indel

from prosa.messages.notation import Choice, Field, Node, OptionalPart, Text

VALUE = "\ufdd3"
"""Stands for a field in the template, and for a value in the text."""

_TOKEN = re.compile(r"(?s)([^\S\n]*+)(\w+|.)")
_STEM = 4
"""So many letters tell a word from its neighbours, whatever its ending."""


def shared_out(
    nodes: Sequence[Node], sizes: Mapping[Field, int], text: str
) -> Iterator[tuple[str, int]]:
    """Yield each character of the text, with the index of its like in the template.

    `sizes` says how many values each field has: several for a list, and none if it is empty.
    """
    omitted = {field.part for field, size in sizes.items() if not size}
    characters = [*_printed(nodes, sizes, omitted), ("\n", -1)]
    source = list(_TOKEN.finditer("".join(character for character, _ in characters)))
    tokens, last = _TOKEN.findall(f"{text}\n"), None
    origins = _origins([each[2] for each in source], [word for _, word in tokens])
    for pieces, origin in zip(tokens, origins, strict=True):
        for group, piece in enumerate(pieces, 1):
            start, end = source[origin].span(group)
            start = source[origin].end() - 1 if origin == last else start
            for at, character in enumerate(piece, start):
                yield character, characters[max(start, min(at, end - 1))][1]
        last = origin


def _printed(
    nodes: Sequence[Node], sizes: Mapping[Field, int], omitted: set[int | None]
) -> Iterator[tuple[str, int]]:
    """What a template may print, each character with its index."""
    for node in nodes:
        if isinstance(node, Text):
            yield from zip(node.text, range(node.start, node.end), strict=False)
        elif isinstance(node, Field):  # Often its name is bold, and its braces are not.
            yield from ((each, node.start + 1) for each in ",".join(VALUE * sizes[node]))
        elif isinstance(node, Choice):
            for alternative in node.alternatives:
                yield from _printed(alternative, sizes, omitted)
                yield "|", node.end - 1
        elif not (isinstance(node, OptionalPart) and node.number in omitted):
            yield from _printed(node.body, sizes, omitted)


def _origins(old: list[str], new: list[str]) -> list[int]:
    """For each new token, the old one that it is, replaces, or was added to."""
    origins: list[int] = []
    stems = ([token[:_STEM].lower() for token in each] for each in (old, new))
    start = 0
    for block in Indel.opcodes(*stems).as_matching_blocks():
        gone = [at for at in range(start, block.a) if old[at][0].isalnum()]
        come = [at for at in range(len(origins), block.b) if new[at][0].isalnum()]
        # Words go and come at the start of a phrase, as its articles do.
        replaced = dict(zip(reversed(come), reversed(gone), strict=False))
        for at in range(len(origins), block.b):
            last = origins[-1] if origins else 0
            origins.append(replaced.get(at, last + (old[last] == "\n")))
        origins += range(block.a, start := block.a + block.size)
    return [min(origin, len(old) - 1) for origin in origins]
