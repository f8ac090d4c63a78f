"""The four ways a corpus writes its tokens, each parsed into a `Batch`."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, count

import numpy as np

from prosa.errors import ProsaError
from prosa.lm import treebanks
from prosa.lm.arrays import Ints
from prosa.lm.batch import Batch
from prosa.lm.spec import TAG
from prosa.lm.vocabulary import NULL, SPECIALS

FORMATS = ("text", "tagged", "factored", "conllu")

_SUPPLIED = {"text": ("W",), "tagged": ("W", "P")}
_BREAK = b"\xff"  # Never part of UTF-8.
_PART_BYTES = 1 << 15
_CONLLU_LINE = re.compile(r"[\d.-]+(\t[^\t]*){7}")
_FACTORED_TOKEN = re.compile(rf"W-.|.+:{TAG}-.")
_TAGGED_TOKEN = re.compile(r".+_([^\W\d_][^_]*|[^\w\s]+)$")


@dataclass
class _TokenError(Exception):
    token: str
    fault: str


def detect(text: str) -> str:
    """Return the format of a corpus from its beginning."""
    lines = [line for line in text[:20_000].split("\n") if line.strip()]
    first = next((line for line in lines if not line.startswith("#")), "")
    if _CONLLU_LINE.match(first) or any(
        line.startswith(("# sent_id", "# text =")) for line in lines[:5]
    ):
        return "conllu"
    tokens = [token for line in lines for token in line.split() if token not in ("<s>", "</s>")]
    for name, pattern in (("factored", _FACTORED_TOKEN), ("tagged", _TAGGED_TOKEN)):
        if 2 * sum(bool(pattern.match(token[:200])) for token in tokens) > len(tokens):
            return name
    return "text"


def parse(text: str, format: str, tags: Sequence[str], file: str, line: int) -> Batch:
    """Read whole sentences that start at a line of a file. A blank line of text is an empty one."""
    if format == "conllu":
        return treebanks.parse(text, tags, file, line)
    if missing := [tag for tag in tags if tag not in _SUPPLIED.get(format, tags)]:
        raise ProsaError(
            f"the model needs the factor {missing[0]}, which {format} format lacks; "
            "use CoNLL-U (from `prosa parse`) or factored text",
            file,
        )
    words, tokens = _split_lines(text)
    factors: dict[str, Sequence[str]] = {"W": words}
    if format != "text":
        try:
            factors = (_tagged if format == "tagged" else _factored)(words, ("W", *tags))
        except _TokenError as error:
            place = np.argmax(tokens == words.index(error.token))
            line += int(np.count_nonzero(tokens[:place] < 0))
            raise ProsaError(f"{error.token} {error.fault}", file, line) from None
    return Batch.split(factors, tokens)


def _split_lines(text: str) -> tuple[list[str], Ints]:
    """Split at ASCII white space, as KenLM does: the types, and the tokens with -1 for a break."""
    data = text.encode() if text.endswith("\n") else text.encode() + b"\n"
    numbers = defaultdict(count().__next__, {_BREAK: -1})
    parts, start = [], 0
    while start < len(data):  # In parts that stay in the cache.
        end = data.find(b"\n", start + _PART_BYTES) + 1 or len(data)
        pieces = data[start:end].replace(b"\n", b" " + _BREAK + b" ").split()
        parts.append(np.fromiter(map(numbers.__getitem__, pieces), np.int32, len(pieces)))
        start = end
    return [word.decode() for word in list(numbers)[1:]], np.concatenate(parts)


def _tagged(tokens: list[str], tags: Sequence[str]) -> dict[str, Sequence[str]]:
    words, parts_of_speech = [], []
    for token in tokens:
        word, _, tag = (token, "", token) if token in SPECIALS else token.rpartition("_")
        if not word or not tag:
            raise _TokenError(token, "is not word_TAG; give it a tag, or name another format")
        words.append(word)
        parts_of_speech.append(tag)
    return {"W": words, "P": parts_of_speech}


def _factored(tokens: list[str], tags: Sequence[str]) -> dict[str, Sequence[str]]:
    """One search reads the tokens that are laid out like the last; the rest are read one by one."""
    layout = [field.partition("-")[0] for field in tokens[-1].split(":")] if tokens else []
    if "W" not in layout or len(set(layout)) < len(layout):
        layout = ["W"]
    usual = ":".join(rf"{re.escape(tag)}-([^:\n]+)" for tag in layout)
    found = re.findall(rf"^(?:(?!.*<colon>){usual}$|(.+))", "\n".join(tokens), re.MULTILINE)
    *columns, unusual = zip(*found, strict=True) if found else [()] * (len(layout) + 1)
    by_tag = dict(zip(layout, columns, strict=True))
    factors = {tag: list(by_tag.get(tag, [NULL] * len(tokens))) for tag in tags}
    for index in compress(count(), unusual):
        read = _read_factored(tokens[index])
        for tag, values in factors.items():
            values[index] = read.get(tag) or NULL
    return dict(factors)


def _read_factored(token: str) -> dict[str, str]:
    factors: dict[str, str] = {}
    last = None
    for field in token.split(":"):
        tag, dash, value = field.partition("-")
        if not dash or not tag:
            if last and (not field or "W" in factors or "W-" in token):
                factors[last] += ":" + field  # The colon belongs to the value, as in W-10:30.
                continue
            tag, value = "W", field
        if tag in factors:
            raise _TokenError(token, f"has the factor {tag} twice")
        factors[last := tag] = value.replace("<colon>", ":")
    if "W" not in factors and (bare := [tag for tag in factors if not tag[0].isupper()]):
        factors["W"] = f"{bare[0]}-{factors[bare[0]]}"  # A bare word, such as disse-me.
    return factors
