"""Prosa's speed and memory beside pyrealb's, in one run. Prints the table of docs/results/speed.md.

Needs the `benchmark` extra. Name the measures that you want; `--trees` names a CoNLL-U file.
"""

import argparse
import gc
import itertools
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import psutil

import prosa
from prosa import NounPhrase, Sentence, VerbGroup
from prosa.model import Model
from prosa.words import Inflector, counts
from prosa.words.inflection import Query

SENTENCES = 20_000
TURN = 1000
USUAL = (2000, 20, 5)
VOCABULARIES = [(2000, 20, 0), USUAL, (2000, 500, 200)]
"""How many nouns, verbs and adjectives the sentences are drawn from."""

PROSA_START = """import prosa
print(prosa.realise("sentence([agent([det(definite), noun(gato)]), action([verb(ver)]),"
                    "patient([det(indefinite), noun(casa){}])])."))"""
PYREALB_START = """from pyrealb import *
loadFr()
print(S(NP(D("le"), N("chat")), VP(V("voir"), NP(D("un"), N("maison")))).realize())"""


def portuguese():
    """The commonest nouns, verbs and adjectives of the default model, in their dictionary forms."""
    lines = (Model.open().counts / counts.FILE).read_text("utf-8").splitlines()[1:]
    table = [line.split("\t") for line in lines]

    def commonest(column, features):
        counted = [(int(row[column + 1] or 0), row[0]) for row in table if len(row) > column + 1]
        words = [word for _, word in sorted(counted, reverse=True)[:6000] if word.isalpha()]
        if column.name == "VERB":
            words = [word for word in words if word.endswith(("ar", "er", "ir"))]
        forms = Inflector().inflect_many(Query(word, column.name, features) for word in words)
        pairs = zip(words, forms, strict=True)
        return [word for word, form in pairs if isinstance(form, str) and word[-1] != "s"]

    column = counts.Column
    adjectives = [word for word in commonest(column.ADJ, "") if word[-1] != "a"]
    return commonest(column.NOUN, ""), commonest(column.VERB, "Tense=Pres"), adjectives


def french():
    from pyrealb import getLexicon, loadFr

    loadFr()
    entries = [(word, entry) for word, entry in getLexicon().items() if word.isalpha()]
    random.Random(0).shuffle(entries)
    nouns = [word for word, entry in entries if entry.get("N", {}).get("g") in ("m", "f")]
    verbs = [word for word, entry in entries if "tdir" in entry.get("V", {}).get("pat", ())]
    return nouns, verbs, [word for word, entry in entries if "A" in entry]


def drawn(vocabulary, sizes):
    """An agent, a verb, a patient and its adjective for each sentence."""
    nouns, verbs, adjectives = (words[:size] for words, size in zip(vocabulary, sizes, strict=True))
    assert (len(nouns), len(verbs), len(adjectives)) == sizes
    pick, adjectives = random.Random(0).choice, adjectives or [None]
    return [(pick(nouns), pick(verbs), pick(nouns), pick(adjectives)) for _ in range(SENTENCES)]


def sentence(agent, verb, patient, adjective):
    return Sentence(
        agent=NounPhrase(det="definite", noun=agent),
        action=VerbGroup(verb=verb),
        patient=NounPhrase(det="indefinite", noun=patient, adj=adjective),
    )


def clause(agent, verb, patient, adjective):
    return (
        f"sentence([agent([det(definite), noun({agent})]), action([verb({verb})]),"
        f" patient([det(indefinite), noun({patient}), adj({adjective})])]).\n"
    )


def seconds(work):
    """CPU time, with that of child processes."""

    def spent():
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    start = spent()
    work()
    return spent() - start


def batch(realiser, words):
    texts = list(realiser.realise_many([sentence(*each) for each in words]))
    assert len(texts) == len(words)


def one_by_one(realiser, words):
    for each in words:
        realiser.realise(sentence(*each))


def pyrealb_batch(words):
    from pyrealb import NP, VP, A, D, N, S, V

    for agent, verb, patient, adjective in words:
        modifiers = [A(adjective)] if adjective else []
        S(NP(D("le"), N(agent)), VP(V(verb), NP(D("un"), N(patient), *modifiers))).realize()


def rates():
    """The jobs take turns, so that a slow spell hits them all. Each starts with nothing cached."""
    languages = french(), portuguese()
    prosa.realise(sentence("gato", "ver", "casa", "novo"))  # Loads the grammar and the model.
    gc.freeze()  # Or one job would pay for scanning the other's lexicon.
    for sizes in VOCABULARIES:
        theirs, ours = (drawn(words, sizes) for words in languages)
        jobs = {
            "pyrealb": (pyrealb_batch, theirs),
            "`rules`": (partial(batch, prosa.Realiser("rules")), ours),
            "`ranked`": (partial(batch, prosa.Realiser("ranked")), ours),
            "`rules`, one sentence a call": (partial(one_by_one, prosa.Realiser("rules")), ours),
        }
        times = Counter()
        for start in range(0, SENTENCES, TURN):
            for name, (work, words) in jobs.items():
                times[name] += seconds(partial(work, words[start : start + TURN]))
        for name, spent in times.items():
            label = f"{name}, {sizes[1]} verbs and {sizes[2]} adjectives"
            yield label, f"{SENTENCES / spent:,.0f} a second", f"{times['pyrealb'] / spent:.2f} ×"


def starts():
    def best(code):
        # An installed package has bytecode, whatever this shell says about writing it.
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
        command = [sys.executable, "-c", code]
        start = partial(subprocess.run, command, env=env, check=True, capture_output=True)
        return min(seconds(start) for _ in range(7))

    peer = best(PYREALB_START)
    yield "Start to first sentence, pyrealb", f"{peer:.2f} s", "1.00 ×"
    for name, more in (("", ""), (", with an adjective to place", ", adj(novo)")):
        own = best(PROSA_START.format(more))
        yield f"Start to first sentence{name}", f"{own:.2f} s", f"{own / peer:.2f} ×"


def command_line(trees):
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.pl"), Path(folder, "large.pl")
        text = "".join(clause(*each) for each in drawn(portuguese(), USUAL))
        small.write_text(text, encoding="utf-8")
        large.write_text(text * 10, encoding="utf-8")
        (tenth, _, _), (one, bytes_one, _) = run(small), run(large)
        two, bytes_two, _ = run(large, "--jobs", "2")
    assert bytes_one == bytes_two
    yield "Ten times the input", f"{one / tenth:.1f} times as long", ""
    yield "`--jobs 2`, same bytes", f"{one / two:.2f} times one job", ""
    if trees:
        yield "Peak resident memory, trees", f"{run(trees)[2]:.0f} MB", ""


def run(*arguments):
    """Return the time, the output and the peak memory of `prosa realise`."""
    with tempfile.TemporaryFile() as output:
        start, peak = time.perf_counter(), 0
        process = psutil.Popen(
            [sys.executable, "-m", "prosa", "realise", *arguments], stdout=output
        )
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        elapsed = time.perf_counter() - start
        output.seek(0)
        return elapsed, output.read(), peak / 1e6


def memory(count):
    """Resident memory while every sentence brings a new name, noun and verb."""
    syllables = [a + b for a in "bcdfglmnprstv" for b in "aeiou"]
    stems = map("".join, itertools.product(syllables, repeat=4))
    specs = (
        Sentence(
            agent=NounPhrase(name=stem.title()),
            action=VerbGroup(verb=f"{stem}tar"),
            patient=NounPhrase(det="definite", noun=stem, adj="novo" if n % 20 == 0 else None),
        )
        for n, stem in enumerate(itertools.islice(stems, count))
    )
    for done, _ in enumerate(prosa.Realiser().realise_many(specs), 1):
        if done in (count // 10, count // 2, count):
            size = psutil.Process().memory_info().rss / 1e6
            yield f"Resident memory after {done:,} sentences of new words", f"{size:.0f} MB", ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help="rates, start, command or million")
    parser.add_argument("--trees", metavar="FILE")
    arguments = parser.parse_args()
    measures = {
        "start": starts,
        "rates": rates,
        "command": partial(command_line, arguments.trees),
        "million": partial(memory, 1_000_000),
    }
    chosen = arguments.measures or ["start", "rates", "command"]
    rows = itertools.chain.from_iterable(measures[name]() for name in chosen)
    print("| Measure | Result | Against pyrealb |\n|---|---|---|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
