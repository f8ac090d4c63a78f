"""All the faults of lexicon, grammar and phrase-dictionary files. Loading stops at the first."""

import functools
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Literal

from prosa.descriptions.domain import Domain
from prosa.descriptions.facts import read_facts
from prosa.errors import ProsaError
from prosa.files import read_text
from prosa.grammar import Grammar
from prosa.realiser import Realiser
from prosa.words import resources as word_files
from prosa.words.dictionaries import sort_lexicons

Kind = Literal["input", "lexicon", "grammar", "phrases"]

_COMMENT = re.compile(r"%(?!>).*|/\*[\s\S]*?(?:\*/|\Z)")
_SIGNS: dict[Kind, str] = {
    "input": r"^[ \t]*(?:%>|(?:sentence|paragraph|object|act)\()|\b(?:agent|action|patient)\(",
    "grammar": r"^[ \t]*(?:precedes|violates)\(",
    "phrases": r"^[ \t]*(?:(?:phrase|relation|extends|preference)\(|values_are_lemmas)",
    "lexicon": r"^[ \t]*\w+\(",
}
_DICTIONARY_SUFFIXES = {".dic", ".dict"}

_TRIAL = """sentence([
    agent([det(definite), noun(aluna), adj(novo), pp('de letras')]),
    action([verb(ler)]), patient([det(indefinite), noun(livro), adj(antigo)])])."""


def has_clauses(text: str) -> bool:
    return re.search(_SIGNS["input"], text, re.MULTILINE) is not None


def kind_of(file: str) -> Kind:
    """Guess what a file holds. Input is the default."""
    suffixes = [suffix.lower() for suffix in Path(file).suffixes]
    if _DICTIONARY_SUFFIXES.intersection(suffixes):
        return "lexicon"
    if suffixes[-1:] != [".pl"]:
        return "input"
    try:
        text = _COMMENT.sub("", read_text(file))
    except ProsaError:
        return "input"
    return next((kind for kind, sign in _SIGNS.items() if re.search(sign, text, re.M)), "input")


def extension_faults(lexicons: Sequence[str], grammars: Sequence[str]) -> list[ProsaError]:
    """Return the faults that keep a user's words and rules from loading."""
    faults = []
    scratch = Grammar()
    for kind, files in (("lexicon", lexicons), ("grammar", grammars)):
        for file in files:
            try:
                if kind == "grammar" or sort_lexicons([file])[0]:
                    load = functools.partial(scratch.load, kind, file=file)
                    faults += _clause_faults(read_text(file), file, load)
            except ProsaError as fault:
                faults.append(fault)
    return faults


def skipped_lines(lexicons: Sequence[str]) -> list[ProsaError]:
    """Return the lines that cannot be read in MorphoBr and DELAF files."""
    _, indexes = sort_lexicons(lexicons)
    return [fault for index in indexes for fault in word_files.skipped_lines(index)]


def trial_faults(realiser: Realiser, grammars: Sequence[str]) -> list[ProsaError]:
    """Realise one ordinary sentence, to catch a rule that loads but then loops or throws."""
    try:
        if grammars:
            realiser.realise(_TRIAL)
    except ProsaError as error:
        return [ProsaError(f"a trial sentence fails: {error.message}", ", ".join(grammars))]
    return []


def unused_rules(grammars: Sequence[str]) -> list[ProsaError]:
    """Return what in some grammar files can have no effect."""
    return Grammar(grammars).warnings


def phrase_faults(file: str) -> list[ProsaError]:
    """Return the faults of a domain's phrase dictionary."""
    try:
        load = functools.partial(read_facts, "read_dictionary", file=file)
        faults = _clause_faults(read_text(file), file, load)
        if not faults:
            Domain(Path(file))
    except ProsaError as fault:
        return [fault]
    return faults


def _clause_faults(text: str, file: str, load: Callable[[str], object]) -> list[ProsaError]:
    """Load a text whole and, if that fails, a clause at a time."""

    def fault_of(part: str, lines_above: int) -> ProsaError | None:
        try:
            load(part)
        except ProsaError as error:
            return error.within(file, lines_above + 1, 1)
        return None

    first = fault_of(text, 0)
    if first is None:
        return []
    failed = [clause for clause in _clauses(text, file) if fault_of(*clause)]
    # A rule may call one that is further down, so only a second failure counts.
    return [fault for clause in failed if (fault := fault_of(*clause))] or [first]


def _clauses(text: str, file: str) -> Iterator[tuple[str, int]]:
    """Yield the text of each clause, with the number of lines above it."""
    ends = Grammar().read("outline", "clause_ends", text, file)
    lines_above = 0
    for start, end in itertools.pairwise([0, *ends]):
        yield text[start:end], lines_above
        lines_above += text.count("\n", start, end)
