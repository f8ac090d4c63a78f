"""The usual lemma and tag of each form, for words that come as plain text."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from prosa.caching import cached_property
from prosa.conllu import Sentence
from prosa.model import stored

_FILE = "tags.json"
_MOST_FORMS = 30_000
_MOST_WORDS = 4_000_000
_UNSEEN_TAG = "PROPN"


class Tagger:
    """Reads a model's table of tags when first asked. Other forms are names."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder

    def __call__(self, form: str) -> tuple[str, str]:
        """Return the lemma and tag of a form in lower case."""
        tag, _, lemma = self.table.get(form, "").partition(" ")
        return lemma or form, tag or ("NUM" if form[0].isdigit() else _UNSEEN_TAG)

    @cached_property
    def table(self) -> dict[str, str]:
        """Each form's tag, and after a space its lemma where that differs."""
        if self._folder is None:
            return {}
        with stored.reading(self._folder / _FILE) as content:
            return {form: str.strip(reading) for form, reading in content["forms"].items()}


def train(sentences: Iterable[Sentence], folder: Path, base: Path | None = None) -> None:
    """Store the commonest reading of the commonest forms. Those of the table in `base` stay."""
    tokens = (token for sentence in sentences for token in sentence.tokens)
    counts = Counter((t.form.lower(), t.lemma.lower(), t.tag) for t in islice(tokens, _MOST_WORDS))
    readings: dict[str, str] = {}
    for (form, lemma, tag), _ in counts.most_common():
        readings.setdefault(form, tag if lemma == form else f"{tag} {lemma}")
    known = [entry for entry in readings.items() if entry[1] != _UNSEEN_TAG][:_MOST_FORMS]
    table = dict(sorted((dict(known) | Tagger(base).table).items()))
    stored.write(folder / _FILE, {"forms": table})
