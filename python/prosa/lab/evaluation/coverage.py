"""How much of a treebank the clause language can say."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from prosa.conllu import Sentence
from prosa.errors import ProsaError
from prosa.lab.conversion import clause_text, sentence_text
from prosa.lab.corpus.nodes import Unsupported
from prosa.lab.evaluation.tables import Table
from prosa.realiser import Realiser

CANDIDATES = 100
# What the clauses had to state of the order, from the least to the most.
LEVELS = ("no `ordered`", "the order of a clause's parts", "the order of every phrase")
_SHAPES = str.maketrans("“”«»‘’'–—[]", '"""""""--()')


@dataclass(frozen=True)
class Attempt:
    """`level` is the first of LEVELS at which the sentence came back, and `rank` its place."""

    text: str
    clause: str = ""
    best: str = ""
    level: int | None = None
    rank: int = 0
    exact: bool = False
    cause: str = ""


def short_sentences(sentences: Iterable[Sentence], most_words: int) -> list[Sentence]:
    """A word is counted as it is written: *do* and *disse-lhe* are one, and a comma none."""
    return [
        sentence
        for sentence in sentences
        if sum(any(map(str.isalnum, word)) for word in sentence_text(sentence).split())
        <= most_words
    ]


def attempt(sentence: Sentence, realiser: Realiser) -> Attempt:
    """Convert a sentence and realise it again, stating the order only if that is needed."""
    text, clause, best = sentence_text(sentence), "", ""
    for ordered in (False, True):
        try:
            clause = clause_text(sentence, computed=True, ordered=ordered).partition("\n")[2]
            texts = [candidate.text for candidate in realiser.candidates(clause, CANDIDATES)]
        except Unsupported as reason:
            return Attempt(text, cause=f"not converted: {reason}")
        except ProsaError as error:
            return Attempt(text, clause, error.message, cause="refused by the grammar")
        best, words = texts[0], [_words(each) for each in texts]
        if _words(text) in words:
            level = 2 if ordered else int("ordered(" in clause)
            return Attempt(text, clause, best, level, words.index(_words(text)), text in texts)
    return Attempt(text, clause, best, cause="realised otherwise")


def tables(attempts: list[Attempt]) -> list[Table]:
    if not attempts:
        raise ProsaError("there is no sentence of that length")
    rows = []
    for level, name in enumerate(LEVELS):
        covered = [each for each in attempts if each.level is not None and each.level <= level]
        rows.append(
            {
                "stating_at_most": name,
                "sentences": len(covered),
                "covered": len(covered) / len(attempts),
                "as_the_first_candidate": sum(e.rank == 0 for e in covered) / len(attempts),
                "to_the_character": sum(e.exact for e in covered) / len(attempts),
            }
        )
    causes = Counter(re.sub(r" \(.*", "", each.cause) for each in attempts if each.cause)
    misses = [{"cause": cause, "sentences": count} for cause, count in causes.most_common()]
    title = f"Coverage of {len(attempts):,} sentences"
    return [Table("coverage", title, rows), Table("misses", "Not covered", misses)]


def _words(text: str) -> list[str]:
    """Words and marks. Spacing does not count, nor the shape of a quote, dash or bracket."""
    return re.findall(r"\w+|\S", text.translate(_SHAPES))
