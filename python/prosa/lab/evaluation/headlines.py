"""The experiment of Novais and Paraboni (2013): every system realises the same headlines."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from operator import eq
from pathlib import Path
from statistics import fmean, median_low

from prosa.errors import ProsaError
from prosa.files import read_text
from prosa.grammar import Grammar
from prosa.grammar.phrase import Phrase
from prosa.inputs import clauses
from prosa.inputs.expectations import paired
from prosa.inputs.request import Request
from prosa.lab.evaluation import metrics
from prosa.lab.evaluation.ablation import ablations, best_texts
from prosa.lab.evaluation.statistics import significance
from prosa.lab.evaluation.tables import Table
from prosa.model import Model
from prosa.ranking import PRESETS, Ranker
from prosa.ranking.weights import Weights
from prosa.realiser import Realiser

SYSTEMS = ("random", "left-right", "rules", *PRESETS, "ranked")
MOST_COUNTED_PARTS = 16


@dataclass(frozen=True)
class Headlines:
    """The systems see `requests`. Only the measures see `references`."""

    requests: list[Request]
    references: list[str]


@dataclass(frozen=True)
class Outcome:
    """The tables; the systems that no model was at hand for; and why headlines were refused."""

    tables: list[Table]
    missing: list[str]
    errors: list[ProsaError]


def read_headlines(file: str) -> Headlines:
    """Read clauses, each after a line `%> reference`."""
    text = read_text(file)
    requests = [request for request in clauses.read(text, file) if request.spoken]
    if not requests:
        raise ProsaError("there is no sentence; `prosa corpus convert` makes them", file)
    found, strays = paired(text, file, [request.line or 0 for request in requests])
    if strays:
        raise strays[0]
    references = [" ".join(each.text.split()) if each else "" for each in found]
    if "" in references:
        line = requests[references.index("")].line
        raise ProsaError("the sentence has no reference; put `%> text` above it", file, line)
    return Headlines(requests, references)


def evaluate(
    headlines: Headlines,
    systems: Sequence[str] = SYSTEMS,
    model: Path | None = None,
    baselines: Path | None = None,
    development: Headlines | None = None,
) -> Outcome:
    """Run the systems. The presets come from `baselines` if it is given, the rest from `model`.

    The ablation of `ranked` tunes its weights on `development`.
    """
    held = Model.open(baselines or model).language_models
    missing = [system for system in systems if system in PRESETS and system not in held]
    rows, distances, texts = [], {}, {}
    errors: dict[str, ProsaError] = {}
    for system in systems:
        if system in missing:
            continue
        realiser = Realiser(system, (baselines or model) if system in PRESETS else model)
        results = list(realiser.results(headlines.requests))
        outputs = texts[system] = [result.text for result in results]
        refusals = [result.error for result in results if result.error]
        errors |= {str(error): error for error in refusals}
        measures = metrics.summary(outputs, headlines.references)
        rows.append({"system": system, **measures, "refused": len(refusals)})
        distances[system] = metrics.character_distances(outputs, headlines.references)

    title = f"{len(headlines.requests):,} headlines"
    tables = [Table("systems", title, rows, {"accuracy": 4, "bleu": 4})]
    if len(distances) > 1:
        tables += significance(distances, "edit distance in characters")
    tables.append(_candidates(headlines.requests, model))
    if "ranked" in texts:
        tables += _what_ranking_adds(headlines, texts, Model.open(model), development)
    return Outcome(tables, missing, list(errors.values()))


def _what_ranking_adds(
    headlines: Headlines, texts: dict[str, list[str]], model: Model, development: Headlines | None
) -> list[Table]:
    """Tell the grammar's share of the score from the models', on the same candidates."""
    own = _Choices(headlines, model)
    counts = [candidate_count(tree) if isinstance(tree, Phrase) else None for tree in own.trees]
    one = [count == 1 for count in counts]
    several = [count not in (1, None) for count in counts]
    measure = _Choices(development, model).exact_match if development else None
    variants: list[tuple[dict[str, object], list[str]]] = [({"system": "ranked"}, texts["ranked"])]
    for variant in ablations(model, "clauses", measure):
        variants.append((variant.columns(), own.texts("ranked", variant.weights)))
    variants.append(({"system": "rules"}, texts.get("rules") or own.texts("rules")))
    variants.append(({"system": "random pick"}, own.texts("random")))

    def share(outputs: list[str], counted: list[bool]) -> float:
        hits = list(compress(map(eq, outputs, headlines.references), counted))
        return fmean(hits) if hits else math.nan

    groups = {"one candidate": one, "a choice": several, "refused": [n is None for n in counts]}
    sizes: list[dict[str, object]] = [
        {"group": name, "headlines": sum(group), "exact_match": share(texts["ranked"], group)}
        for name, group in groups.items()
    ]
    rows = [
        columns
        | {"all": share(outputs, [True] * len(one)), "with_a_choice": share(outputs, several)}
        for columns, outputs in variants
    ]
    return [
        Table("choices", "What the grammar leaves to ranked", sizes, 4),
        Table("ablation", "Exact match, among the candidates of ranked", rows, 4),
    ]


class _Choices:
    """The candidates that `ranked` has for some headlines, for other systems to choose among."""

    def __init__(self, headlines: Headlines, model: Model) -> None:
        self.trees = list(Realiser("ranked", model.path).phrases(headlines.requests))
        self._references, self._model = headlines.references, model
        self._grammar = Grammar(counts=model.counts)

    def texts(self, system: str, weights: Weights | None = None) -> list[str]:
        ranker = Ranker(system, self._model, self._grammar.contractions(), weights=weights)
        return best_texts(ranker, self.trees, "clauses", self._grammar.spell)

    def exact_match(self, weights: Weights) -> float:
        return fmean(map(eq, self.texts("ranked", weights), self._references))


def _candidates(requests: list[Request], model: Path | None) -> Table:
    rows = []
    for rules, disabled in {"r1-r6": [], "without r6": ["r6"]}.items():
        trees = Realiser("random", model, disabled_rules=disabled).phrases(requests)
        counts = [n for tree in trees if isinstance(tree, Phrase) and (n := candidate_count(tree))]
        row: dict[str, object] = {"rules": rules, "headlines": len(counts), "total": sum(counts)}
        if counts:
            row |= {"mean": fmean(counts), "median": median_low(counts), "most": max(counts)}
        rows.append(row)
    return Table("candidates", "Candidates", rows, 2)


def candidate_count(tree: Phrase) -> int:
    """The product of the numbers of orders of a tree's phrases; 0 if one is too long to count."""
    own = _constrained_orders(tree) if tree.orders is None else len(tree.orders)
    return own * math.prod(map(candidate_count, tree.dependents))


def _constrained_orders(phrase: Phrase) -> int:
    """Count the orders without listing them: prefixes with the same parts and last part merge."""
    parts = range(len(phrase.dependents) + 1)
    if len(parts) > MOST_COUNTED_PARTS:
        return 0
    earlier = [{a for a, b in phrase.before if b == part} for part in parts]
    apart = set(phrase.apart)
    beginnings: Counter[tuple[frozenset[int], int]] = Counter({(frozenset(), -1): 1})
    for _ in parts:
        shorter, beginnings = beginnings, Counter()
        for (placed, last), count in shorter.items():
            for part in parts:
                if part not in placed and earlier[part] <= placed and (last, part) not in apart:
                    beginnings[placed | {part}, part] += count
    return beginnings.total()
