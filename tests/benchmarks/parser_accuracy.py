"""The accuracy and speed of the parser, from raw text.

Usage: python tests/benchmarks/parser_accuracy.py GOLD.conllu [OTHER.conllu...]

It parses the text of each gold sentence. Each OTHER file is another program's output for the same
text. As in the CoNLL 2018 shared task, words are aligned by their letters, the figures are F1, and
subtypes of relations are ignored.
"""

import sys
import time
from difflib import SequenceMatcher

from prosa import conllu
from prosa.grammar import Grammar
from prosa.model import Model
from prosa.parsing.annotation import Annotator, parser_of
from prosa.parsing.splitting import Splitter


def words(sentences):
    """Each word, with the place of its head among all the words."""
    found = []
    for sentence in sentences:
        start = len(found) - 1
        found += [(w, start + w.head if w.head else None) for w in sentence.tokens]
    return found


def scores(gold, system):
    gold, system = words(gold), words(system)
    forms = ([word.form.lower() for word, _ in side] for side in (gold, system))
    blocks = SequenceMatcher(None, *forms, autojunk=False).get_matching_blocks()
    aligned = {g + n: s + n for g, s, size in blocks for n in range(size)}
    right = dict.fromkeys(["Words", "Tags", "Lemmas", "Gender and number", "UAS", "LAS"], 0)
    for (a, head), (b, other) in ((gold[g], system[s]) for g, s in aligned.items()):
        stated, given = conllu.parse_features(a.features), conllu.parse_features(b.features)
        attached = other is None if head is None else aligned.get(head, -1) == other
        right["Words"] += 1
        right["Tags"] += a.tag == b.tag
        right["Lemmas"] += a.lemma.lower() == b.lemma.lower()
        right["Gender and number"] += all(
            given.get(name) == stated[name] for name in ("Gender", "Number") if name in stated
        )
        right["UAS"] += attached
        right["LAS"] += attached and a.relation.split(":")[0] == b.relation.split(":")[0]
    return {name: round(200 * n / (len(gold) + len(system)), 1) for name, n in right.items()}


def main(path, *others):
    gold = list(conllu.read(path))
    annotator = Annotator(parser_of(Model.open()), Splitter(Grammar().contractions()))
    start = time.process_time()
    parsed = list(annotator.annotate(sentence.comments["text"] for sentence in gold))
    speed = len(words(parsed)) / (time.process_time() - start)
    print("Prosa", scores(gold, parsed), f"{speed:,.0f} words a second")
    for other in others:
        print(other, scores(gold, conllu.read(other)))


if __name__ == "__main__":
    main(*sys.argv[1:])
