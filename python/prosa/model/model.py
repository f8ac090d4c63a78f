"""Opening a model. Each part is read only when it is first asked for."""

from pathlib import Path
from typing import TYPE_CHECKING

from prosa import files
from prosa.caching import cached_property
from prosa.errors import ProsaError
from prosa.files import StrPath
from prosa.model.manifest import Manifest

if TYPE_CHECKING:
    from prosa.lm import Scorer

DEFAULT = files.LEXICON / "model"
PORTUGUESE = "pt"


class Model:
    """What `prosa train` wrote. A mixed model leans on the default one."""

    def __init__(self, path: Path, manifest: Manifest) -> None:
        self.path = path
        self.manifest = manifest
        self.language = manifest.language
        self.best_language_model = manifest.language_models[0]
        self._opened: dict[str, Scorer] = {}

    @classmethod
    def open(cls, path: StrPath | None = None) -> "Model":
        """Open the model in a folder, or the one that comes with Prosa."""
        folder = DEFAULT if path is None else Path(path)
        return cls(folder.absolute(), Manifest.read(folder))

    def __reduce__(self) -> tuple[type["Model"], tuple[Path, Manifest]]:
        """Another process maps the arrays for itself."""
        return Model, (self.path, self.manifest)

    @property
    def language_models(self) -> list[str]:
        """The names that `language_model` takes, best first."""
        inherited = self._base.language_models if self._base else []
        return list(dict.fromkeys(self.manifest.language_models + inherited))

    def language_model(self, name: str) -> "Scorer":
        """The language model of a preset, such as `2WLP`."""
        if name not in self._opened:
            self._opened[name] = self._load(name)
        return self._opened[name]

    @property
    def counts(self) -> Path | None:
        """The folder of the counts that settle genders and rival forms."""
        return self._part("counts")

    @property
    def ordering(self) -> Path | None:
        """The folder of the model of the order of a head's dependents."""
        return self._part("ordering")

    @property
    def forms(self) -> Path | None:
        """The folder of word forms, for a language that has no grammar."""
        return self._part("forms")

    @property
    def tags(self) -> Path | None:
        """The folder of the usual lemma and tag of each form."""
        return self._part("tags")

    @property
    def parser(self) -> Path | None:
        """The folder of the parser. Portuguese models without one use the default model's."""
        if "parser" in self.manifest.parts or self.language != PORTUGUESE or self.path == DEFAULT:
            return self._part("parser")
        return Model.open().parser

    def how_to_train(self, *names: str) -> str:
        """The remedy for language models that are absent."""
        return f"run `{self.training_command(*names)}`, then use DIR as the model"

    @staticmethod
    def training_command(*names: str) -> str:
        """The command that makes a model with some language models."""
        return f"prosa train CORPUS... --presets {','.join(names)} --no-ordering --output DIR"

    @cached_property
    def _base(self) -> "Model | None":
        return None if self.manifest.mixture is None or self.path == DEFAULT else Model.open()

    def _part(self, name: str) -> Path | None:
        if name in self.manifest.parts:
            return self._folder(name)
        return self._base._part(name) if self._base else None

    def _folder(self, name: str) -> Path:
        if not (self.path / name).is_dir():
            cause = f"the model has lost its folder {name}; restore it, or train the model again"
            raise ProsaError(cause, str(self.path))
        return self.path / name

    def _load(self, name: str) -> "Scorer":
        from prosa import lm

        if name not in self.language_models:
            which = "the default model" if self.path == DEFAULT else f"the model in {self.path}"
            held = ", ".join(self.language_models)
            raise ProsaError(f"{which} has {held} but not {name}; {self.how_to_train(name)}")
        if self._base and name not in self.manifest.language_models:
            return self._base.language_model(name)
        # Checksums would slow every start, and the installer has checked the default model.
        own = lm.load(self._folder(f"lm/{name}"), verify=self.path != DEFAULT)
        if not (self._base and self.manifest.mixture):
            return own
        weight = self.manifest.mixture[name]
        return lm.Mixture([own, self._base.partner(name)], [weight, 1 - weight])

    def partner(self, name: str) -> "Scorer":
        """The language model to mix another model's `name` with: its like, or else the best."""
        return self.language_model(
            name if name in self.language_models else self.best_language_model
        )
