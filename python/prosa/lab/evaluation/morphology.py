"""How often inflection gives a treebank's form, or one of a dictionary's."""

import logging
import random
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import tee
from pathlib import Path

from prosa.conllu import Token
from prosa.errors import ProsaError
from prosa.lab.corpus.reading import corpus_files, stream
from prosa.lab.evaluation.tables import Table
from prosa.model import Model
from prosa.words import Inflector, Query, counts, entries, resources, sorted_file

OFTEN = 5
_CLASSES = {"NOUN": "nouns", "ADJ": "adjectives", "VERB": "verbs", "AUX": "verbs"}
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_FEATURES = {
    "m": "Gender=Masc", "f": "Gender=Fem", "s": "Number=Sing", "p": "Number=Plur",
    "1": "Person=1", "2": "Person=2", "3": "Person=3",
    "W": "VerbForm=Inf", "G": "VerbForm=Ger", "K": "VerbForm=Part",
    "P": "Tense=Pres", "I": "Tense=Imp", "J": "Tense=Past", "F": "Tense=Fut", "Q": "Tense=Pqp",
    "C": "Mood=Cnd", "Y": "Mood=Imp",
    "S": "Mood=Sub|Tense=Pres", "T": "Mood=Sub|Tense=Imp", "U": "Mood=Sub|Tense=Fut",
}  # fmt: skip

Case = tuple[Query, Collection[str]]
Paradigms = Mapping[tuple[str, str], str]


@dataclass
class Score:
    """The cases of one measure, by word class, and its errors as (query, right, given)."""

    measure: str
    cases: Counter[str] = field(default_factory=Counter)
    errors: Counter[tuple[Query, str, str]] = field(default_factory=Counter)

    def add(self, query: Query, right: Collection[str], given: str) -> None:
        self.cases[_CLASSES[query.tag]] += 1
        if given not in right:
            self.errors[query, ", ".join(sorted(right)), given] += 1

    def row(self) -> dict[str, object]:
        wrong = Counter(_CLASSES[query.tag] for query, _, _ in self.errors.elements())
        by_class = {name: 100 * (1 - wrong[name] / n) for name, n in sorted(self.cases.items())}
        cases, errors = self.cases.total(), wrong.total()
        accuracy = 100 * (1 - errors / cases) if cases else None
        totals = {"cases": cases, "errors": errors, "accuracy": accuracy}
        return {"measure": self.measure, **totals, **by_class}


def tables(scores: Sequence[Score], errors: int = 0) -> list[Table]:
    """The accuracies, and each measure's commonest errors if some are asked for."""
    accuracy = Table("accuracy", "Per cent right", [score.row() for score in scores], decimals=2)
    rows = [
        {"measure": s.measure, **query._asdict(), "right": right, "given": given, "times": times}
        for s in scores
        for (query, right, given), times in s.errors.most_common(errors)
    ]
    return [accuracy, Table("errors", "Commonest errors", rows)] if rows else [accuracy]


def on_treebank(path: Path, model: str | None = None) -> list[Score]:
    """Inflect each noun, adjective and verb from its gold lemma and features, and guess genders."""
    words = [
        token
        for sentence in stream(path).sentences()
        for token in sentence.tokens
        if token.tag in _CLASSES and not re.search("Abbr=Yes|Typo=Yes", token.features)
    ]
    if not words:
        raise ProsaError("the treebank has no nouns, adjectives or verbs to score", str(path))
    cases = [(Query(w.lemma, w.tag, w.features), [w.form.lower()]) for w in words]
    counted, bare = Inflector(model=model), Inflector(use_counts=False)
    return [
        _forms("forms", counted, cases),
        _forms("forms, without counts", bare, cases),
        _genders("noun gender", counted, words),
        _genders("noun gender, without counts", bare, words),
        _genders("noun gender, from the form", counted, words, from_form=True),
    ]


def on_dictionary(
    path: Path, model: str | None = None, training: Sequence[Path] | None = None, sample: int = 0
) -> list[Score]:
    """Score the cells of lemmas that the training text has often, and of those that it lacks."""
    seen = _text_frequencies(training) if training else _model_frequencies(model)
    paradigms = _paradigms(path)
    bare = Inflector(use_counts=False)
    frequent = [word for word in paradigms if seen[word[0]] >= OFTEN]
    absent = [word for word in paradigms if not seen[word[0]]]
    listed = bare.is_listed(lemma for lemma, _ in absent)
    unseen = [word for word, is_listed in zip(absent, listed, strict=True) if not is_listed]
    if 0 < sample < len(unseen):
        unseen = random.Random(0).sample(unseen, sample)
    counted = Inflector(model=model)
    return [
        _forms(f"seen {OFTEN} times or more", counted, _cells(paradigms, frequent)),
        _forms("unseen, by rules alone", bare, _cells(paradigms, unseen)),
        _forms("seen nouns with no feminine", counted, _absent_feminines(paradigms, frequent)),
    ]


def _forms(measure: str, inflector: Inflector, cases: Iterable[Case]) -> Score:
    score = Score(measure)
    asked, checked = tee(cases)
    forms = inflector.inflect_many(query for query, _ in asked)
    for (query, right), form in zip(checked, forms, strict=True):
        score.add(query, right, form.lower() if isinstance(form, str) else "(refused)")
    return score


def _genders(
    measure: str, inflector: Inflector, words: Sequence[Token], from_form: bool = False
) -> Score:
    """A noun has a fixed gender if the treebank gives its lemma one, and always the same.

    So *menino* counts as feminine if only *menina* occurs: only the form can tell that gender.
    """
    nouns = [word for word in words if word.tag == "NOUN"]
    genders = defaultdict(set)
    for noun in nouns:
        genders[noun.lemma].add(noun.features.partition("Gender=")[2].partition("|")[0])
    fixed = [noun for noun in nouns if genders[noun.lemma] in ({"Masc"}, {"Fem"})]
    score = Score(measure)
    given = [noun.form.lower() if from_form else noun.lemma for noun in fixed]
    for noun, word, gender in zip(fixed, given, inflector.noun_genders(given), strict=True):
        score.add(Query(word, noun.tag), genders[noun.lemma], gender or "Masc")
    return score


def _paradigms(path: Path) -> Paradigms:
    """Each (lemma, tag) with its `cell=form` lines: as objects, they would take gigabytes."""
    lines: defaultdict[tuple[str, str], bytearray] = defaultdict(bytearray)
    skipped: list[ProsaError] = []
    for file in resources.dictionary_files(path):
        for form, lemma, tag, cells in entries.read(file, skipped):
            for cell in cells:
                if tag == "verb" or not cell.startswith("S"):
                    lines[lemma.lower(), tag.upper()] += f"{cell}={form.lower()}\n".encode()
    for error in skipped:
        logging.getLogger("prosa").warning("skipped %s", error)
    return {word: text.decode() for word, text in lines.items()}


def _cells(paradigms: Paradigms, words: Iterable[tuple[str, str]]) -> Iterator[Case]:
    for word in words:
        forms = defaultdict(set)
        for line in paradigms[word].split("\n")[:-1]:
            cell, _, form = line.partition("=")
            forms[cell].add(form)
        for cell, right in forms.items():
            yield Query(*word, "|".join(_FEATURES[letter] for letter in cell)), right


def _absent_feminines(paradigms: Paradigms, words: Iterable[tuple[str, str]]) -> Iterator[Case]:
    """A noun that the dictionary has only as a masculine must keep its form."""
    for lemma, tag in words:
        cells = {line.partition("=")[0] for line in paradigms[lemma, tag].splitlines()}
        if tag == "NOUN" and "ms" in cells and "fs" not in cells:
            yield Query(lemma, tag, _FEATURES["f"]), [lemma]


def _text_frequencies(corpora: Sequence[Path]) -> Counter[str]:
    frequencies: Counter[str] = Counter()
    for corpus in map(stream, corpus_files(corpora)):
        if corpus.format == "conllu":
            frequencies.update(t.lemma.lower() for s in corpus.sentences() for t in s.tokens)
        else:
            frequencies.update(w for line in corpus.lines for w in _WORD.findall(line.lower()))
    return frequencies


def _model_frequencies(model: str | None) -> Counter[str]:
    folder = Model.open(model).counts
    if folder is None:
        raise ProsaError("the model has no word counts; name the text with --training")
    rows = sorted_file.rows(folder / counts.FILE, counts.HEADER)
    return Counter({form: int(total) for form, total, *_ in rows})
