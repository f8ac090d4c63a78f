"""Treebank sentences as clauses of the input language.

A sentence is converted only if the clause states every one of its words.
"""

import random

from prosa.conllu import Sentence
from prosa.lab.conversion.clauses import statement
from prosa.lab.conversion.embedded import speech
from prosa.lab.conversion.ledger import FINAL_MARKS, QUOTES, Ledger
from prosa.lab.conversion.reanalysis import reanalyse
from prosa.lab.corpus.nodes import Unsupported, written


def clause_text(
    sentence: Sentence, computed: bool = False, seed: int = 0, ordered: bool = False
) -> str:
    """The sentence as a `%>` line and a `sentence/1` clause. Raises `Unsupported`.

    With `computed`, no prepositional phrase is in final form. With `ordered`, every phrase states
    its order; without it, only a clause whose parts depart from the usual order does.
    """
    text = sentence_text(sentence)
    ledger = Ledger(sentence, random.Random(f"{seed} {text}"), computed, ordered, statement)
    reanalyse(ledger)
    if len(ledger.nodes[0].children) != 1:
        raise Unsupported("no word")
    last = len(ledger.nodes) - 1
    root, mark = ledger.nodes[0].children[0], ledger.form(last)
    ending = ledger.ending(mark if ledger.take_mark(last, *FINAL_MARKS) else None, usual=".")
    if ledger.enclosure(ledger.span(root.subtree()), QUOTES) and root.tag != "PROPN":
        said = f"[{', '.join([speech(ledger, root), *ending])}]"
    else:
        said = statement(ledger, root, extra=ending, shuffle=False)
    ledger.check_complete()
    return f"%> {text}\nsentence({said}).\n"


def sentence_text(sentence: Sentence) -> str:
    return " ".join((sentence.comments.get("text") or written(sentence)).split())
