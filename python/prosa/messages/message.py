"""The public face of messages."""

import datetime
import functools
import zoneinfo
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal, Unpack, cast, overload

from prosa.caching import cached_property
from prosa.errors import ProsaError, check_among
from prosa.grammar import engine
from prosa.messages import composing, notation, rows
from prosa.messages.lexemes import lexemes
from prosa.messages.marking import Doubt, Marking, marking, recast, relinked, roles, tokens
from prosa.messages.renderer import Renderer
from prosa.messages.rows import RowOptions
from prosa.messages.tokens import Link, Role, Token
from prosa.realiser.realiser import Realiser, batches, default_realiser
from prosa.tables import Row, Table

if TYPE_CHECKING:
    from prosa.tables import Rows, Settings

_CACHED_TEMPLATES = 1024


class Message:
    """A template in Portuguese, compiled once. It may serve many threads, and it pickles.

    `escape` is applied to each value, and to nothing else. Without `guess_gender`, a name never
    tells a person's gender. With a `seed`, choices vary with the values. Instants that have a zone
    are told in `timezone`, such as "America/Sao_Paulo".
    """

    def __init__(
        self,
        template: str,
        realiser: Realiser | None = None,
        *,
        escape: Callable[[str], str] | None = None,
        guess_gender: bool = True,
        seed: int | str | None = None,
        timezone: datetime.tzinfo | str | None = None,
    ) -> None:
        with engine.lock:  # A child that is forked meanwhile would wait for the parser's import.
            found = marking(notation.read(template), realiser or default_realiser())
        zone = _zone(timezone)
        self.__setstate__((str(template), realiser, escape, guess_gender, seed, zone, found))

    def __getstate__(self) -> tuple[Any, ...]:
        """The links travel too, so that another process needs no parser."""
        return self._state

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._state = state
        template, realiser, escape, guess_gender, self._seed, zone, found = state
        self._template: str = template
        self._marking: Marking = found
        self._realiser: Realiser = realiser or default_realiser()
        marked = notation.read(found.marked)
        self._renderer = Renderer(marked, self._realiser, escape, guess_gender, zone)
        slots = sorted(self._renderer.slots, key=lambda slot: slot.field.start)
        self._fields = tuple(dict.fromkeys(path.name for slot in slots for path in slot.paths))
        self._takes_seed = bool(self._renderer.notation.choices) and "seed" not in self._fields

    def __repr__(self) -> str:
        return f"Message({self._template!r})"

    @property
    def template(self) -> str:
        """The template as it was given."""
        return self._template

    @property
    def fields(self) -> tuple[str, ...]:
        """The names of the values that it takes, in the order in which they first appear."""
        return self._fields

    @property
    def marked(self) -> str:
        """The template with every link as a mark. It gives the same text, with no parser."""
        return self._marking.marked

    @property
    def doubts(self) -> list[Doubt]:
        """The links that Prosa is unsure of, each with the mark that would settle it."""
        return list(self._marking.doubts)

    @property
    def roles(self) -> dict[str, Role]:
        """What each printed field holds, as its spec states or as Prosa infers."""
        return dict(self._roles)

    @cached_property
    def _roles(self) -> dict[str, Role]:
        return roles(notation.read(self._template), self._marking, self._realiser)

    @property
    def links(self) -> list[Link]:
        """The inferred links, with their places in `template`."""
        return list(self._marking.links)

    @property
    def tokens(self) -> list[Token]:
        """The words, punctuation and fields of `template`, with the marks that its writer made."""
        read = notation.read(self._template)
        found = {t for picks in read.covering_picks() for t in tokens(lexemes(read, picks))}
        return sorted(found, key=lambda token: token.start)

    def relinked(self, start: int, end: int, field: str | None) -> str:
        """Return `template` with a mark that links the words at a place, or freezes them."""
        return relinked(notation.read(self._template), start, end, field)

    def recast(self, field: str, role: Role) -> str:
        """Return `template` with a spec that states a field's role."""
        return recast(notation.read(self._template), field, role)

    def format(self, /, *args: object, **values: object) -> str:
        """Return the message for these values. Raises ProsaError, which names the field."""
        seed = values.get("seed", self._seed) if self._takes_seed else self._seed
        return self._renderer.text(args, values, seed)

    def format_map(self, values: Mapping[str, object], /) -> str:
        """Return the message for the values in a mapping."""
        if not hasattr(values, "get"):
            raise ProsaError(f"format_map takes a mapping, not {type(values).__name__}")
        return self._renderer.text((), values, self._seed)

    @overload
    def format_many(
        self, source: "Rows", /, errors: Literal["raise"] = ..., **options: Unpack[RowOptions]
    ) -> Iterator[str]: ...

    @overload
    def format_many(
        self, source: "Rows", /, errors: Literal["return"], **options: Unpack[RowOptions]
    ) -> Iterator[str | ProsaError]: ...

    def format_many(
        self, source: "Rows", /, errors: str = "raise", **options: Unpack[RowOptions]
    ) -> Iterator[str | ProsaError]:
        """Yield the message for each row of some dicts, a data frame or a file, lazily.

        With `errors="return"`, a row that fails yields its error, and the others go on. `values`
        are common to all rows, and `jobs` is the number of processes. `numbers`, `dates`, `sheet`
        and `empty` say how to read a table.
        """
        check_among("errors", errors, ("raise", "return"))
        jobs = options.pop("jobs", 1)
        work, found = self.split(source, options.pop("values", {}), **cast("Settings", options))
        if jobs == 1:
            done: Iterable[list[str | ProsaError]] = map(work, batches(found))
        else:
            from prosa.realiser.jobs import in_parallel

            done = in_parallel(work, found, jobs)
        for text in chain.from_iterable(done):
            if isinstance(text, ProsaError) and errors == "raise":
                raise text
            yield text

    def split(
        self,
        source: "Rows",
        /,
        values: Mapping[str, object] | None = None,
        **settings: Unpack["Settings"],
    ) -> tuple[Callable[[list[Row]], list[str | ProsaError]], Iterator[Row]]:
        """Return a function from a list of rows to their texts, and the rows, for a cluster."""
        table = rows.table_for(self._renderer.slots, source, settings)
        found = rows.completed(table, self._renderer.slots, values or {})
        return functools.partial(self._batch, table), found

    def _batch(self, table: Table, batch: list[Row]) -> list[str | ProsaError]:
        return self._renderer.texts(batch, table, self._seed)

    def format_column(
        self,
        frame: Any,
        /,
        name: str = "texto",
        errors: Literal["raise", "null"] = "raise",
        **options: Unpack[RowOptions],
    ) -> Any:
        """Return the messages for a pandas or Polars frame, as a Series of the same library.

        With `errors="null"`, a row that fails has no text. Other options are `format_many`'s.
        """
        check_among("errors", errors, ("raise", "null"))
        series = rows.series_maker(frame)
        if errors == "raise":
            return series(name, list(self.format_many(frame, **options)))
        texts = self.format_many(frame, "return", **options)
        return series(name, [text if isinstance(text, str) else None for text in texts])

    def samples(self, /, **values: object) -> list[tuple[list[object], dict[str, object]]]:
        """Return the arguments and the values of each line of `preview`."""
        from prosa.messages.previews import samples

        return list(samples(self._renderer.slots, self.roles, self._realiser, values))

    def preview(self, /, **values: object) -> list[str]:
        """Return the message with samples of each gender and number, but for the values given."""
        found = self.samples(**values)
        return list(dict.fromkeys(self._renderer.text(*each, self._seed) for each in found))

    def export(self, to: str, /, id: str = "message") -> str:
        """Return the message with all its branches, as `icu` MessageFormat or a `fluent` entry."""
        from prosa.messages.export import exported

        return exported(self, self._realiser, to, id)


def _zone(timezone: datetime.tzinfo | str | None) -> datetime.tzinfo | None:
    if timezone is None or isinstance(timezone, datetime.tzinfo):
        return timezone
    try:
        return zoneinfo.ZoneInfo(timezone)
    except (LookupError, ValueError, OSError, TypeError):
        raise ProsaError(
            f"unknown timezone {timezone!r}; give one like America/Sao_Paulo"
        ) from None


def format(template: Any, /, *args: object, **values: object) -> str:
    """Return one message, as `str.format` would if it knew Portuguese. It also takes a t-string."""
    if type(template) is not str:
        if hasattr(template, "interpolations"):
            template, values = composing.from_t_string(template, values)
        elif hasattr(template, "casefold"):  # Lazy text, such as Django's.
            template = str(template)
        else:
            raise ProsaError(f"a template is text, not {type(template).__name__}")
    return compiled(template).format(*args, **values)


compiled = functools.lru_cache(maxsize=_CACHED_TEMPLATES)(Message)
