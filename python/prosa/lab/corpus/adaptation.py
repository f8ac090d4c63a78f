"""Comparing a user's corpora with the default model."""

from collections.abc import Iterable, Sequence
from itertools import islice

from prosa import lm
from prosa.conllu import Sentence, parse_features
from prosa.lab.corpus.preparation import Corpus
from prosa.model import Model

FUNCTION_TAGS = {"ADP", "AUX", "CCONJ", "DET", "PRON", "SCONJ"}
RARE = -5.0  # log10 probability
# Of function words, 0.2% are rare in Portuguese treebanks, and 9% in Galician, its nearest kin.
MOST_RARE_FUNCTION_WORDS = 0.025
LEAST_EVIDENCE = 10

HELD_OUT_EVERY = 10
MOST_SENTENCES = 200_000
LIGHTEST = 0.05

Words = list[tuple[str | None, ...]]


def is_portuguese(sentences: Iterable[Sentence]) -> bool:
    """Whether the function words are common in the default model, as they are in any domain."""
    words = [t.form for sentence in sentences for t in sentence.tokens if t.tag in FUNCTION_TAGS]
    if len(words) < LEAST_EVIDENCE:
        return True
    default = Model.open()
    model = default.language_model(default.best_language_model)
    ids = model.encode(words)
    rare = ~model.known(ids) | (model.unigrams(ids) < RARE)
    return bool(rare.sum() < LEAST_EVIDENCE or rare.mean() <= MOST_RARE_FUNCTION_WORDS)


def mixture_weight(corpora: Sequence[Corpus], preset: str, default: lm.Scorer) -> float:
    """The weight, against the default, under which a tenth of the corpora is likeliest."""
    sentences = (_words(sentence) for corpus in corpora for sentence in corpus.sentences())
    rest = list(islice(sentences, MOST_SENTENCES))
    if len(rest) < HELD_OUT_EVERY:
        return 0.5
    held_out = rest[::HELD_OUT_EVERY]
    del rest[::HELD_OUT_EVERY]
    weight = lm.Mixture.fit([lm.train(rest, preset), default], held_out).weights[0]
    # Neither weight may be 0, as each model knows words that the other lacks.
    return round(min(max(weight, LIGHTEST), 1 - LIGHTEST), 3)


def _words(sentence: Sentence) -> Words:
    words: Words = []
    for token in sentence.tokens:
        lemma, tag = (None if value == "_" else value for value in (token.lemma, token.tag))
        stated = parse_features(token.features)
        words.append((token.form, lemma, tag, stated.get("Gender"), stated.get("Number")))
    return words
