"""How close each system's wording is to people's, and how often it breaks agreement.

As in the paper, each system is given the attributes that the person used.
"""

import itertools
import re
import tempfile
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from prosa import lm
from prosa.descriptions import wording
from prosa.descriptions.knowledge import Knowledge
from prosa.descriptions.learning import learn
from prosa.descriptions.scene import Property
from prosa.descriptions.selection import Selection
from prosa.descriptions.wording import Slot, Wording
from prosa.errors import ProsaError
from prosa.lab.evaluation import metrics
from prosa.lab.evaluation.selection import FOLDS, ROLES, Trial, folds, speakers
from prosa.lab.evaluation.tables import Table
from prosa.ranking import PRESETS, Passage, Ranker
from prosa.ranking.custom import Custom
from prosa.realiser import Realiser

System = Callable[[Wording], str]

_ENGLISH_DOMAINS = ("furniture", "people")


def evaluate(trials: Sequence[Trial], realiser: Realiser, count: int = FOLDS) -> list[Table]:
    """Return a table for each corpus with Portuguese descriptions, and one for TUNA's furniture."""
    corpora = defaultdict(list)
    for trial in trials:
        scene = trial.reference.knowledge.scene
        if scene.wording and scene.domain not in _ENGLISH_DOMAINS:
            path = Path(scene.file or "scenes").absolute()
            corpora[path.parent.parent.name if path.suffix == ".xml" else path.stem].append(trial)
    tables = [_closeness(name, found, realiser, count) for name, found in corpora.items()]
    if furniture := [trial for trial in trials if trial.example.choice.domain == "furniture"]:
        tables.append(_agreement(furniture, realiser))
    if not tables:
        raise ProsaError("expected descriptions in Portuguese, as in Stars2, or TUNA's furniture")
    return tables


def breaks_agreement(text: str, slots: Sequence[Slot]) -> bool:
    """Whether a description of one object has words that the template has for different genders."""
    opening, *others = slots
    genders = {opening.fillers.get(text.split()[0], "none")}
    for slot in others:
        genders.update(
            gender for words, gender in slot.fillers.items() if f" {words} " in f"{text} "
        )
    return len(genders - {"any"}) > 1


def as_said(known: Knowledge, item: str, said: frozenset[Property], depth: int = 0) -> Selection:
    """Return a person's attribute set as a selection, less what has no phrase, such as `other`."""
    prefix = ROLES[depth]
    pairs = sorted(
        (name.removeprefix(prefix), value) for name, value in said if name.startswith(prefix)
    )
    landmarks = [
        (name, as_said(known, value, said, depth + 1))
        for name, value in pairs
        if name in known.domain.relations and value in known.scene.objects and depth < 2
    ]
    meanings = known.domain.meanings(pair for pair in pairs if pair[0] in known.spelling)
    own = {name: value for (name, value), meaning in meanings.items() if meaning}
    return Selection.of(
        known, item, [p for p in own.items() if p[0] not in known.domain.relations], landmarks
    )


def _closeness(corpus: str, trials: Sequence[Trial], realiser: Realiser, count: int) -> Table:
    said = [_wording(trial, realiser) for trial in trials]
    people = [trial.reference.knowledge.scene.wording or "" for trial in trials]
    systems = _systems(realiser)
    outputs = {name: [system(words) for words in said] for name, system in systems.items()}
    own_bigram = outputs["2W of the other speakers"] = [""] * len(trials)
    end_to_end = outputs["ranked, with the learnt selector's attributes"] = [""] * len(trials)
    for fold in folds(speakers(trials), count):
        others = [at for at in range(len(trials)) if at not in fold]
        if not others:
            raise ProsaError("folds by speaker need descriptions by two speakers or more")
        selector = learn([trials[at].example for at in others], adapt=False)
        with tempfile.TemporaryDirectory() as folder:
            scorer = _Bigram([people[at] for at in others], Path(folder))
            bigram = Ranker("random", realiser.model, {}, custom=Custom(scorer))
            for at in fold:
                own_bigram[at] = wording.filled(said[at].slots(), bigram)
                selection = trials[at].reference.select(selector)
                end_to_end[at] = systems["ranked"](said[at]._replace(selection=selection))
    articles = {text for words in said for text in words.slots()[0].fillers}
    references = [_comparable(text, articles) for text in people]
    rows = [
        {"system": name, **metrics.summary([_comparable(t, articles) for t in texts], references)}
        for name, texts in outputs.items()
    ]
    title = f"Closeness to {len(trials):,} descriptions of {corpus} ({count} folds, by speaker)"
    return Table(corpus, title, rows)


def _agreement(trials: Sequence[Trial], realiser: Realiser) -> Table:
    said = [_wording(trial, realiser) for trial in trials]
    slots = [words.slots() for words in said]
    rows = []
    for name, system in _systems(realiser).items():
        errors = sum(map(breaks_agreement, map(system, said), slots))
        rows.append({"system": name, "errors": errors, "share": errors / len(trials)})
    return Table("agreement", f"Agreement errors in {len(trials)} descriptions of furniture", rows)


def _systems(realiser: Realiser) -> dict[str, System]:
    def statistical(preset: str) -> System:
        ranker = Ranker(preset, realiser.model, realiser.grammar.contractions())
        return lambda words: wording.filled(words.slots(), ranker)

    chances = (Ranker("random", realiser.model, {}, seed) for seed in itertools.count())
    return {
        "ranked": lambda words: wording.realised(words.clause(), realiser),
        "rules": Wording.by_rules,
        **{name: statistical(name) for name in PRESETS if name in realiser.model.language_models},
        "random": lambda words: wording.filled(words.slots(), next(chances)),
    }


def _wording(trial: Trial, realiser: Realiser) -> Wording:
    known = trial.reference.knowledge
    selection = as_said(known, trial.reference.target, trial.example.said)
    return Wording(realiser.grammar, known.domain, selection)


class _Bigram:
    """A scorer trained on people's descriptions, in the spelling that `_words` gives."""

    def __init__(self, texts: Sequence[str], folder: Path) -> None:
        self._model = lm.train([_words(text) for text in texts], "2W", folder / "2W", jobs=1)

    def score(self, passages: Sequence[Passage]) -> list[float]:
        return list(self._model.score([_words(passage.text) for passage in passages]))


def _comparable(text: str, articles: set[str]) -> str:
    """People typed fast: most leave out the first article, and many the accents."""
    words = _words(text)
    return " ".join(words[1:] if words and words[0] in articles else words)


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    return re.findall(r"\w+", plain)
