"""One realiser's view of the grammar: the shared rules, plus its user's words and rules."""

import itertools
import os
import weakref
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from prosa.caching import cached_property
from prosa.errors import ProsaError
from prosa.files import StrPath, read_text
from prosa.grammar import protocol, source
from prosa.grammar.phrase import Word
from prosa.grammar.source import quote

_numbers = itertools.count(1)
# Finalisers can run inside a query, so they only leave the module for the next Grammar to free.
_abandoned: deque[str] = deque()


class Grammar:
    """A Prolog module of its own over the shared grammar.

    `grammar` files hold rules, `lexicon` files hold facts, and `dictionaries` are indexes of large
    dictionaries. `counts` is the folder of a model's word counts.
    """

    def __init__(
        self,
        grammar: Iterable[StrPath] = (),
        lexicon: Iterable[StrPath] = (),
        defaults: Mapping[str, str] | None = None,
        counts: StrPath | None = None,
        dictionaries: Iterable[StrPath] = (),
        disabled_rules: Iterable[str] = (),
    ) -> None:
        self._free_abandoned()
        self._module = f"prosa_realiser_{next(_numbers)}"
        weakref.finalize(self, _abandoned.append, self._module)
        self._rule_files: dict[str, str] = {}
        for kind, paths in (("lexicon", lexicon), ("grammar", grammar)):
            for path in paths:
                self.load(kind, read_text(path), os.fspath(path))
        settings = [f"dictionary({quote(os.fspath(path))})" for path in dictionaries]
        settings += [f"disabled({quote(rule)})" for rule in disabled_rules]
        settings += [f"default({quote(k)},{quote(str(v))})" for k, v in (defaults or {}).items()]
        if counts is not None:
            settings.append(f"counts({quote(os.fspath(counts))})")
        self.call("extensions", "configure", f"[{','.join(settings)}]")

    def load(self, kind: str, text: str, file: str) -> None:
        """Add the text of a `lexicon` or `grammar` file, before any query. A fault raises."""
        self.read("extensions", "extend", text, file, f"{kind}({quote(file)})")
        if kind == "grammar":
            self._rule_files[file] = text

    @property
    def warnings(self) -> list[ProsaError]:
        """What in the user's rules loads, but can have no effect, as a misspelt name cannot."""
        files = ",".join(f"({quote(f)})-({quote(text)})" for f, text in self._rule_files.items())
        return self.call("outline", "warnings", f"[{files}]") if files else []

    def call(self, module: str, handler: str, request: str = "[]") -> Any:
        """Return the reply of `handler` in `prolog/<module>.pl` to the term in `request`."""
        return protocol.call(self._module, module, handler, request)

    def read(self, module: str, handler: str, text: str, file: str, given: str = "") -> Any:
        """Return the reply to the text of a user's Prolog file, or to `Given-Text`."""
        try:
            if error := source.excess(text):
                raise error
            return self.call(module, handler, f"{given}-({quote(text)})" if given else quote(text))
        except ProsaError as error:
            raise error.replace(file=file) from None

    def spell(self, sentences: Iterable[Sequence[Word]], tokenised: bool = False) -> list[str]:
        """Return ordered words as text: contracted, spaced and capitalised unless `tokenised`."""
        return self.spelt("tokenised" if tokenised else "running", sentences)

    def spelt(self, style: str, sentences: Iterable[Sequence[Word]]) -> list[Any]:
        """Return what `spell/3` gives for each sentence in a style."""
        lists = ",".join(f"[{','.join(word.term for word in words)}]" for words in sentences)
        return list(self.call("batches", "spell_batch", f"{style}-[{lists}]"))

    def rules(self) -> dict[str, str]:
        """Return the meaning of each rule that can be switched off, the user's own included."""
        return dict(self.call("batches", "switches"))

    def contractions(self) -> dict[str, tuple[str, ...]]:
        """Return each contraction's syntactic words, as in {"do": ("de", "o")}."""
        return self._contractions

    @cached_property
    def _contractions(self) -> dict[str, tuple[str, ...]]:
        return {fused: tuple(words) for fused, words in self.call("batches", "contractions")}

    @staticmethod
    def _free_abandoned() -> None:
        try:
            while module := _abandoned.popleft():
                protocol.call(module, "extensions", "release", "[]")
        except IndexError:
            return
