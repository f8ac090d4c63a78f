"""What the corpus tools know of Portuguese: the tables of `prolog/corpus_tables.pl`."""

from functools import cache, lru_cache
from typing import Any, Literal

from prosa.grammar import Grammar, quote
from prosa.model import Model


@cache
def table(name: str) -> dict[str, Any]:
    return dict(Grammar().call("corpus_tables", "corpus_table", name))


@lru_cache(maxsize=10_000)
def takes_preposition(verb: str, before: Literal["noun", "infinitive"]) -> bool:
    """Whether the grammar might put one after the verb, by its lexicon or the default model."""
    request = f"{quote(verb)}-{before}"
    return bool(_counting_grammar().call("corpus_tables", "takes_preposition", request))


@lru_cache(maxsize=100_000)
def first_name_gender(word: str) -> str:
    """`masculine`, `feminine` or `either`; nothing if the word is no first name."""
    return str(_counting_grammar().call("corpus_tables", "first_name_gender", quote(word)))


@lru_cache(maxsize=100_000)
def has_two_genders(noun: str) -> bool:
    return bool(_counting_grammar().call("corpus_tables", "has_two_genders", quote(noun.lower())))


@cache
def _counting_grammar() -> Grammar:
    return Grammar((), (), {}, Model.open(None).counts)
