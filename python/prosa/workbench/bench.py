"""What a server realises with: the last version of the user's files that worked."""

import functools
import shutil
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from prosa.checking import faults
from prosa.descriptions import Describer
from prosa.errors import ProsaError
from prosa.files import StrPath
from prosa.grammar import printed_by_rules
from prosa.messages import Message
from prosa.ranking import PRESETS
from prosa.realiser import Realiser
from prosa.words import Inflector, resources, thesaurus
from prosa.words.dictionaries import sort_lexicons

_REALISERS_KEPT = 32
_MESSAGES_KEPT = 256
_SKIPPED_LINES_SHOWN = 20


@dataclass(frozen=True)
class Settings:
    """The arguments of `Realiser`."""

    system: str = "ranked"
    model: str | None = None
    grammar: Sequence[str] = ()
    lexicon: Sequence[str] = ()
    defaults: Mapping[str, str] = field(default_factory=dict)
    synonyms: bool | Sequence[str] = False
    disabled_rules: Sequence[str] = ()

    @property
    def thesauri(self) -> Sequence[str]:
        """The user's own files of synonyms."""
        return () if isinstance(self.synonyms, bool) else self.synonyms


class BrokenFilesError(Exception):
    """The user's files have these faults."""

    def __init__(self, found: list[ProsaError]) -> None:
        super().__init__("\n".join(map(str, found)))
        self.faults = found


class Version:
    """The user's files at one moment, known to work.

    It keeps copies, since a request may switch a rule off, and so need a new realiser, while the
    files themselves are broken.
    """

    def __init__(self, settings: Settings) -> None:
        facts, indexes = sort_lexicons(settings.lexicon)
        if found := faults.extension_faults([*map(str, facts)], settings.grammar):
            raise BrokenFilesError(found)
        self._folder = tempfile.TemporaryDirectory(prefix="prosa-")
        self._originals: dict[str, str] = {}
        self.warnings = faults.unused_rules(settings.grammar)
        self._settings = replace(
            settings,
            grammar=[self._copy(file) for file in settings.grammar],
            lexicon=[*map(self._copy, facts), *map(self._copy_of_index, indexes)],
            synonyms=[*map(self._copy_of_thesaurus, settings.thesauri)] or settings.synonyms,
        )
        self._realiser = functools.lru_cache(_REALISERS_KEPT)(
            functools.partial(_realiser, self._settings)
        )
        try:
            with printed_by_rules():  # Discard what rules print during the trial.
                found = faults.trial_faults(self.realiser(), settings.grammar)
        except ProsaError as error:
            raise self.with_users_names(error) from None
        if found:
            raise BrokenFilesError([*map(self.with_users_names, found)])
        rules = self.realiser().grammar.rules()
        self.rules = {name: self._with_users_names(text) for name, text in rules.items()}
        model = self.realiser().model
        self.untrained_systems = {
            name: model.training_command(name)
            for name in PRESETS
            if name not in model.language_models
        }
        self.inflector = Inflector(self._settings.lexicon, settings.model)
        self.describer = functools.cache(functools.partial(Describer, realiser=self.realiser()))
        self.message = functools.lru_cache(_MESSAGES_KEPT)(
            functools.partial(Message, realiser=self.realiser())
        )

    def realiser(
        self, system: str | None = None, disabled_rules: Sequence[str] | None = None
    ) -> Realiser:
        """Return a realiser that differs from the server's own in what is given."""
        disabled = self._settings.disabled_rules if disabled_rules is None else disabled_rules
        return self._realiser(system or self._settings.system, frozenset(disabled))

    @property
    def has_own_rules(self) -> bool:
        """Whether the user gave a grammar."""
        return bool(self._settings.grammar)

    def with_users_names(self, error: ProsaError) -> ProsaError:
        """Return an error that names the user's files in place of their copies."""
        file = error.file and self._with_users_names(error.file)
        return error.replace(message=self._with_users_names(error.message), file=file)

    def close(self) -> None:
        """Remove the copies."""
        self._folder.cleanup()

    def _with_users_names(self, text: str) -> str:
        for copy, original in self._originals.items():
            text = text.replace(copy, original)
        return text

    def _copy_of_index(self, index: Path) -> str:
        self.warnings += resources.skipped_lines(index)[:_SKIPPED_LINES_SHOWN]
        return self._copy(index, "index.dict")

    def _copy_of_thesaurus(self, file: str) -> str:
        if file.lower().endswith(".pl"):
            return self._copy(file)
        return self._copy_of_index(thesaurus.index(Path(file)))

    def _copy(self, file: StrPath, name: str = "") -> str:
        copy = Path(tempfile.mkdtemp(dir=self._folder.name), name or Path(file).name)
        self._originals[str(copy)] = str(file)
        return str(shutil.copyfile(file, copy))


class State(NamedTuple):
    """The version in use, how many there have been, and the faults of any later edit."""

    version: Version
    number: int
    faults: list[ProsaError]


class Bench:
    """Follows edits to the grammar, lexicon and thesaurus files. They must work at the start."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.files = [*settings.lexicon, *settings.thesauri, *settings.grammar]
        self._lock = threading.Lock()
        self._stamps = self._current_stamps()
        self._state = State(Version(settings), 1, [])

    @contextmanager
    def use(self) -> Iterator[State]:
        """Load any edit, and lend the state to one thread."""
        with self._lock:
            if (stamps := self._current_stamps()) != self._stamps:
                self._stamps = stamps
                self._state = self._reloaded()
            try:
                yield self._state
            except ProsaError as error:
                raise self._state.version.with_users_names(error) from None

    def close(self) -> None:
        """Remove the temporary files."""
        self._state.version.close()

    def _reloaded(self) -> State:
        try:
            version = Version(self.settings)
        except BrokenFilesError as broken:
            return self._state._replace(faults=broken.faults)
        except ProsaError as error:
            return self._state._replace(faults=[error])
        except OSError as error:  # A file changed again while it was being read.
            return self._state._replace(faults=[ProsaError(str(error))])
        self.close()
        return State(version, self._state.number + 1, [])

    def _current_stamps(self) -> list[tuple[int, int, int] | None]:
        return [_stamp(Path(file)) for file in self.files]


def _realiser(settings: Settings, system: str, disabled_rules: frozenset[str]) -> Realiser:
    return Realiser(**vars(replace(settings, system=system, disabled_rules=sorted(disabled_rules))))


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
