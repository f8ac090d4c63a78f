"""Realisation from dependency trees, scored as in the Surface Realisation shared tasks."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from prosa import conllu
from prosa.errors import ProsaError
from prosa.files import read_text
from prosa.grammar import Grammar
from prosa.lab.evaluation.ablation import ablations, best_texts
from prosa.lab.evaluation.metrics import interval, resampled_bleu, task_bleu, task_scores
from prosa.lab.evaluation.tables import Table
from prosa.model import Model
from prosa.model.model import PORTUGUESE
from prosa.ranking import Ranker
from prosa.ranking.weights import Weights
from prosa.realiser.front_ends import Trees
from prosa.realiser.options import Options
from prosa.realiser.pipeline import Pipeline
from prosa.realiser.results import Result
from prosa.trees import TreeRequest
from prosa.trees.gold import with_lin
from prosa.trees.reading import unordered
from prosa.trees.tree import Tree

_BATCH = 256
_DECIMALS = dict.fromkeys(
    ["bleu", "bleu_interval", "nist", "dist", "bleu_change", "bleu_change_interval"], 2
)


class Benchmark(NamedTuple):
    """Trees and the sentences to compare their texts with.

    Where `lin` was read off the references, `without_lin` has the same trees without it.
    """

    trees: list[Tree]
    references: list[str]
    tokenised: bool
    without_lin: list[Tree] | None = None


def load(
    path: Path, references: Path | None = None, running_text: bool = False, lin: bool = True
) -> Benchmark:
    """Read a gold treebank, or a shared task's input with the sentences beside it.

    A folder stands for its `test.conllu`.
    """
    path = path / "test.conllu" if path.is_dir() else path
    sentences = list(conllu.read(path))
    if not sentences:
        raise ProsaError("there are no trees to score; give a CoNLL-U file", str(path))
    gold = references is None and any(t.lemma != "_" for s in sentences for t in s.tokens)
    trees = [_tree(sentence, str(path), gold and lin) for sentence in sentences]
    if gold:
        texts = [_reference(sentence, str(path), running_text) for sentence in sentences]
        bare = [_tree(sentence, str(path), False) for sentence in sentences] if lin else None
        return Benchmark(trees, texts, not running_text, bare)
    if references is None:
        tokenised = path.with_suffix(".tokenised.txt")
        running_text = running_text or not tokenised.exists()
        references = path.with_suffix(".txt") if running_text else tokenised
        if not references.exists():
            cause = f"the trees have no forms, and {references.name} is not beside them"
            raise ProsaError(f"{cause}; name their sentences with --references", str(path))
    texts = read_text(references).rstrip("\n").split("\n")
    if len(texts) != len(trees):
        cause = f"there are {len(texts)} sentences for {len(trees)} trees; give one a line"
        raise ProsaError(cause, str(references))
    return Benchmark(trees, texts, not running_text)


def evaluate(
    benchmark: Benchmark,
    model: Model,
    system: str,
    ablation: bool = True,
    resamples: int = 1000,
    development: Benchmark | None = None,
) -> tuple[list[Table], list[str]]:
    """Return the tables of results, and the system's texts. A tree that fails is an empty text.

    The ablation tunes its weights on `development`.
    """
    grammar = Grammar(counts=model.counts)
    references = benchmark.references

    def realised(system: str, trees: list[Tree]) -> list[str]:
        pipeline = Pipeline(grammar, model, Ranker(system, model, {}))
        options = Options(tokenised=benchmark.tokenised)
        return [result.text for result in results(pipeline, trees, options)]

    texts = realised(system, benchmark.trees)
    rows = [_row(system, texts, benchmark, resamples)]
    style = "Syntactic words" if benchmark.tokenised else "Running text"
    tables = [Table("scores", f"{style} in lower case, with 95% intervals", rows, _DECIMALS)]
    if benchmark.without_lin:
        rows = [_row(system, realised(system, benchmark.without_lin), benchmark, resamples)]
        tables.append(Table("without_lin", "The same trees without lin", rows, _DECIMALS))
    if ablation and system == "ranked":
        portuguese, bleu = model.language == PORTUGUESE, task_bleu(texts, references)
        resampled = resampled_bleu(texts, references, resamples)
        weighed = _Weighed(benchmark, grammar, model)
        measure = _Weighed(development, grammar, model).bleu if development else None
        variants = [
            (variant.columns(), weighed.texts(variant.weights))
            for variant in ablations(model, "trees", measure, portuguese)
        ]
        for other in ["rules"] * portuguese + ["random"]:
            variants.append(({"system": other}, realised(other, benchmark.trees)))
        rows = []
        for columns, others in variants:
            scores = task_scores(others, references)
            changes = interval(resampled_bleu(others, references, resamples) - resampled)
            change = {"bleu_change": scores["bleu"] - bleu, "bleu_change_interval": changes}
            rows.append(columns | scores | change)
        tables.append(Table("ablation", "Ablation, with paired 95% intervals", rows, _DECIMALS))
    return tables, texts


def _row(system: str, texts: list[str], benchmark: Benchmark, resamples: int) -> dict[str, object]:
    row: dict[str, object] = {"system": system, "trees": len(texts), "failed": texts.count("")}
    scores = task_scores(texts, benchmark.references)
    bounds = interval(resampled_bleu(texts, benchmark.references, resamples))
    row |= {"bleu": scores["bleu"], "bleu_interval": bounds, **scores}
    if not benchmark.tokenised:
        same = [text == gold for text, gold in zip(texts, benchmark.references, strict=True)]
        row["exact_with_capitals"] = sum(same) / len(same)
    return row


class _Weighed:
    """Some trees that have been through the grammar once, to be ranked under many weights."""

    def __init__(self, benchmark: Benchmark, grammar: Grammar, model: Model) -> None:
        self._benchmark, self._model = benchmark, model
        self._front = Trees("ranked", grammar, model)
        self._outcomes = [
            answer.outcome
            for batch in _batches(benchmark.trees)
            for answer in self._front.answers(_requests(batch), Options(), trees=True)
        ]

    def texts(self, weights: Weights) -> list[str]:
        ranker = Ranker("ranked", self._model, {}, weights=weights)
        spell = partial(self._front.spell, tokenised=self._benchmark.tokenised)
        return best_texts(ranker, self._outcomes, "trees", spell)

    def bleu(self, weights: Weights) -> float:
        return task_bleu(self.texts(weights), self._benchmark.references)


def results(pipeline: Pipeline, trees: Sequence[Tree], options: Options) -> Iterator[Result]:
    """Yield the result of each tree."""
    for batch in _batches(trees):
        yield from pipeline.results(_requests(batch), options)


def _requests(trees: Sequence[Tree]) -> list[TreeRequest]:
    return [TreeRequest(tree, "", 0) for tree in trees]


def _batches(trees: Sequence[Tree]) -> Iterator[Sequence[Tree]]:
    return (trees[start : start + _BATCH] for start in range(0, len(trees), _BATCH))


def _tree(sentence: conllu.Sentence, file: str, add_lin: bool) -> Tree:
    try:
        return unordered(with_lin(sentence.tokens) if add_lin else sentence.tokens)[0]
    except ProsaError as error:
        raise ProsaError(error.message, file, error.line or sentence.line) from None


def _reference(sentence: conllu.Sentence, file: str, running_text: bool) -> str:
    if not running_text:
        return " ".join(token.form for token in sorted(sentence.tokens))
    if "text" not in sentence.comments:
        raise ProsaError("scoring running text needs a `# text = ...` line", file, sentence.line)
    return sentence.comments["text"]
