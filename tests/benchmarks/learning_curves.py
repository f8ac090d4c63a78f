"""Perplexity and headline accuracy, by model and by amount of training text.

    python tests/benchmarks/learning_curves.py CORPUS.conllu... --headlines FILE.pl --plot FILE.svg

Random sentences are held out for perplexity, and smaller corpora are nested samples of the rest.
The ranker gives models no gender or number, so the candidates of r1-r6 are listed here, once, and
each model chooses among them.
"""

import argparse
import sys
from collections import Counter, defaultdict
from itertools import count

import matplotlib.pyplot as plt
import numpy as np
from scipy.stats import binomtest

from prosa import lm
from prosa.grammar import Grammar
from prosa.grammar.phrase import Phrase
from prosa.lab.evaluation.headlines import candidate_count, read_headlines
from prosa.lab.evaluation.tables import Table, report
from prosa.lm import sources
from prosa.lm.batch import Batch, factors_of, from_sentences
from prosa.model import Model
from prosa.ranking import Ranker
from prosa.ranking.tagging import Tagger
from prosa.ranking.verbatim import Splitter
from prosa.realiser import Realiser

MODELS = (*lm.PRESETS, "2WLGNP", "3WLGNP")
HELD_OUT = 0.005
SHARES = (0.01, 0.04, 0.2, 1.0)
CONTRASTS = (("2WLP", "2W"), ("3WLP", "3W"), ("2WLGNP", "2WLP"), ("3WLGNP", "3WLP"))
TAGS = ("W", "L", "P", "G", "N")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", nargs="+")
    parser.add_argument("--headlines", required=True)
    parser.add_argument("--plot", required=True)
    parser.add_argument("--models", nargs="+", default=MODELS)
    parser.add_argument("--shares", nargs="+", type=float, default=SHARES)
    args = parser.parse_args()
    perplexities, hits, unknown = defaultdict(dict), defaultdict(dict), {}
    (held_out, *slices), features = deal(args.corpus, [HELD_OUT, *HELD_OUT + np.array(args.shares)])
    headlines = Candidates(args.headlines, features)
    print(f"{len(held_out.tokens):,} words held out\n")
    for last in range(len(slices)):
        words = sum(len(each.tokens) for each in slices[: last + 1])
        for name in args.models:
            model = lm.train(slices[: last + 1], name)
            result = model.perplexity([held_out])
            perplexities[name][words], hits[name][words] = result.perplexity, headlines.hits(model)
            unknown[words] = result.unknown / result.events
            print(name, words, result.perplexity, hits[name][words].mean(), file=sys.stderr)
    print(report([curves(perplexities, hits, unknown), contrasts(hits)], as_json=False))
    plot(perplexities, hits, args.plot)


def deal(corpus, bounds):
    """Parse once, and deal the sentences at random into batches; also learn the usual features."""
    numbers, tokens, lengths = defaultdict(count().__next__), [], []
    for batch in sources.batches(corpus, TAGS, None):
        types = zip(*(batch.factors[tag] for tag in TAGS), strict=True)
        tokens.append(np.fromiter(map(numbers.__getitem__, types), np.int32)[batch.tokens])
        lengths.append(batch.lengths)
    types, tokens, lengths = list(numbers), np.concatenate(tokens), np.concatenate(lengths)
    piles = np.searchsorted(bounds, np.random.default_rng(0).random(len(lengths)))
    batches = []
    for pile in range(len(bounds)):
        used, own = np.unique(tokens[np.repeat(piles == pile, lengths)], return_inverse=True)
        factors = factors_of([types[each] for each in used], TAGS)
        batches.append(Batch(factors, own, lengths[piles == pile]))
    readings = Counter()
    for (form, _, tag, *features), times in zip(types, np.bincount(tokens).tolist(), strict=True):
        readings[form.lower(), tag, *features] += times
        readings[None, tag, *features] += times
    return batches, {reading[:2]: reading[2:] for reading, _ in reversed(readings.most_common())}


class Candidates:
    """Every candidate of every headline, with all five factors."""

    def __init__(self, file, usual_features):
        headlines, model = read_headlines(file), Model.open()
        grammar = Grammar(counts=model.counts)
        ranker = Ranker("random", model, grammar.contractions())
        self._splitter = Splitter(grammar.contractions(), Tagger(model.tags))
        self._usual = usual_features
        trees = Realiser("random").phrases(headlines.requests)
        sentences, self._right, self._ends = [], [], []
        for tree, reference in zip(trees, headlines.references, strict=True):
            if isinstance(tree, Phrase):
                ranked = ranker.rank([tree], candidate_count(tree), "clauses")[0]
                candidates = [each.words for each in ranked]
                sentences += [self._tokens(words) for words in candidates]
                self._right += [text == reference for text in grammar.spell(candidates)]
            self._ends.append(len(sentences))
        self._batch = from_sentences(sentences, TAGS)

    def hits(self, model):
        """Whether the model's choice for each headline is its reference; a refusal is not."""
        scores = np.split(model.score([self._batch]), self._ends[:-1])
        right = np.split(np.array(self._right), self._ends[:-1])
        pairs = zip(scores, right, strict=True)
        return np.array([len(score) > 0 and flags[score.argmax()] for score, flags in pairs])

    def _tokens(self, words):
        """Where the grammar states no features, as inside names, a word has its usual ones."""
        tokens = []
        for word in words:
            stated = dict(pair.split("=") for pair in word.features.split("|") if "=" in pair)
            for form, lemma, tag in self._splitter.tokens(word):
                features = stated.get("Gender"), stated.get("Number")
                if self._splitter.is_phrase(word) or not any(features):
                    features = self._usual.get((form.lower(), tag)) or self._usual[None, tag]
                tokens.append((form, lemma, tag, *features))
        return tokens


def curves(perplexities, hits, unknown):
    rows = [
        {"model": name}
        | {heading(n): f"{value:.0f} / {hits[name][n].mean():.3f}" for n, value in values.items()}
        for name, values in perplexities.items()
    ]
    rows.append({"model": "Unknown words"} | {heading(n): f"{p:.1%}" for n, p in unknown.items()})
    return Table("curves", "Perplexity / headline accuracy", rows)


def contrasts(hits):
    """Differences of accuracy, with McNemar's exact test."""
    rows = []
    for first, second in (pair for pair in CONTRASTS if set(pair) <= hits.keys()):
        rows.append({"models": f"{first} - {second}"})
        for words, ours in hits[first].items():
            theirs = hits[second][words]
            p = binomtest(int((ours & ~theirs).sum()), max(1, int((ours ^ theirs).sum()))).pvalue
            rows[-1][heading(words)] = f"{ours.mean() - theirs.mean():+.3f} (p = {p:.2g})"
    return Table("contrasts", "Differences of accuracy", rows)


def heading(words):
    return f"{words:,} words"


def plot(perplexities, hits, path):
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "prosa"})
    figure, (left, right) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
    colours = {}
    for name, values in perplexities.items():
        colour = colours.setdefault(name[1:], f"C{len(colours)}")
        line = {"2": "--", "3": "-"}.get(name[0], ":")
        style = {"color": colour, "linestyle": line, "marker": "."}
        left.plot(list(values), list(values.values()), label=name, **style)
        right.plot(list(values), [each.mean() for each in hits[name].values()], **style)
    for axes, title in ((left, "Perplexity"), (right, "Headline accuracy")):
        axes.set(xscale="log", xlabel="Words of training text", title=title)
        axes.grid(alpha=0.3)
    figure.legend(loc="outside right upper")
    figure.savefig(path, metadata={"Date": None})


if __name__ == "__main__":
    main()
