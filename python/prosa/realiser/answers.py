"""Asking the grammar about a batch of requests. `prolog/batches.pl` describes the answers."""

import functools
import json
from collections.abc import Iterator, Sequence
from itertools import starmap
from typing import Any, NamedTuple

from prosa.errors import ProsaError, near_words, suggestion
from prosa.grammar import Grammar, quote
from prosa.grammar.phrase import Phrase, Word
from prosa.inputs.request import Request, row_term
from prosa.json_text import located
from prosa.realiser.results import Agreement, Removal

_VALUES = {"masc": "masculine", "fem": "feminine", "sing": "singular", "plur": "plural"}


class Answer(NamedTuple):
    """The text where there is nothing to rank, or else the tree or the error; and any notes.

    `choices` has the name of each `one_of`, and how many options it has.
    """

    outcome: str | Phrase | ProsaError
    agreement: tuple[Agreement, ...] = ()
    removed: tuple[Removal, ...] = ()
    choices: Sequence[tuple[str, int]] = ()


def answers(
    grammar: Grammar, requests: Sequence[Request], orders: str, want: str, tokenised: bool = False
) -> list[Answer]:
    """Return the grammar's answer to each request."""
    replies = _replies(grammar, _job(orders, want, tokenised), requests)
    found = []
    for request in requests:
        if request.error:
            found.append(Answer(_placed(request.error, request)))
        elif isinstance(reply := next(replies), ProsaError):
            found.append(Answer(_error(reply, request)))
        else:
            found.append(_answer(reply))
    return found


def tree_answers(
    grammar: Grammar, terms: Sequence[str], orders: str, want: str, tokenised: bool
) -> list[Answer]:
    """Return the grammar's answer to the term of each dependency tree. An error has no place."""
    trees = [f"tree({term})" for term in terms]
    return list(map(_answer, _call(grammar, _job(orders, want, tokenised), trees)))


def content_words(grammar: Grammar, requests: Sequence[Request]) -> list[list[tuple[str, str]]]:
    """Return the kind and lemma of each request's nouns, adjectives, verbs and adverbs."""
    replies = _replies(grammar, "words", requests)
    found = (request.error or next(replies) for request in requests)
    return [list(map(tuple, words)) if isinstance(words, list) else [] for words in found]


def mentions(grammar: Grammar, request: Request, orders: str) -> list[Any]:
    """Return the reply of `mentions_in/2` for a request, or raise its error."""
    [reply] = _replies(grammar, _job(orders, "mentions", False), [request])
    if isinstance(reply, ProsaError):
        raise _error(reply, request)
    return list(reply)


def _job(orders: str, want: str, tokenised: bool) -> str:
    return f"job({orders},{want},{'tokenised' if tokenised else 'running'})"


def _replies(grammar: Grammar, job: str, requests: Sequence[Request]) -> Iterator[Any]:
    return _call(grammar, job, [_term(request) for request in requests if not request.error])


def _call(grammar: Grammar, job: str, terms: Sequence[str]) -> Iterator[Any]:
    batch = f"batch({job},[{','.join(terms)}])"
    replies: list[Any] = grammar.call("batches", "realise_batch", batch)
    return iter(replies)


def _term(request: Request) -> str:
    definitions = swaps = ""
    if request.definitions:
        definitions = ",".join(
            f"d({quote(text)},{quote(_place(request.file, line))},{quote(id_)},"
            f"{quote(fault.message if fault else '')})"
            for text, line, id_, fault, _ in request.definitions
        )
    if request.substitutions:
        swaps = ",".join(
            f"{quote(kind)}-({quote(lemma)})-({quote(synonym)})"
            for (kind, lemma), synonym in request.substitutions
        )
    picks = (
        ",".join(f"{quote(name)}-{number}" for name, number in request.picks)
        if request.picks
        else ""
    )
    changes = request.forms or f"[{swaps}]"
    text = quote(request.text, '"')  # A string, since an atom would have to be collected.
    return f"r({text},[{definitions}],{row_term(request.row)},[{picks}],{changes})"


def _answer(reply: Any) -> Answer:
    if isinstance(reply, str | ProsaError):
        return Answer(reply)
    tree, *notes = reply
    if tree == "choices":
        return _answer(notes[1])._replace(choices=notes[0])
    if not notes:
        return Answer(_phrase(tree))
    agreed, removed = notes
    return Answer(
        _phrase(tree), tuple(starmap(_agreement, agreed)), tuple(starmap(Removal, removed))
    )


def _agreement(word: str, gender: str, by: str, number: str, number_by: str) -> Agreement:
    return Agreement(word, _VALUES.get(gender, gender), by, _VALUES[number], number_by)


def _error(error: ProsaError, request: Request) -> ProsaError:
    """The grammar counts from the start of the clause, and does not know the file's other ids."""
    message, clause = error.message, (request.file, request.line, request.column)
    if error.kind == "unknown_id" and error.word:
        message += suggestion(error.word, near_words(error.word, request.ids))
    if request.json:
        error = located(error, request.json)
    elif (index := vars(error).get("definition")) is not None and request.column:
        definition = request.definitions[index]
        error = definition.fault or error
        clause = (request.file, definition.line, definition.column)
        message += f" (used at {_place(request.file, request.line)})"
    return _placed(error.replace(message=message).within(*clause), request)


def _place(file: str | None, line: int | None) -> str:
    return f"{file}:{line}" if file else f"line {line}"


def _placed(error: ProsaError, request: Request) -> ProsaError:
    """A fault in a filled template is reported at its row."""
    if request.row_place is None or (error.file, error.line) == request.row_place:
        return error
    template = f" (in the sentence at {error.file}:{error.line})" if error.file else ""
    row = "" if request.row_number is None else f"row {request.row_number}: "
    file, line = request.row_place
    return error.replace(message=row + error.message + template, file=file, line=line, column=None)


def _phrase(fields: Any) -> Phrase:
    if isinstance(fields, str):
        return _leaf(fields)
    head, below = _leaf(fields[0]), list(map(_phrase, fields[2:]))
    return Phrase(head.word, head.relation, below, *_orders(fields[1]))


@functools.lru_cache(maxsize=10_000)
def _leaf(text: str) -> Phrase:
    """Read a word as `prolog/replies/tree_fields.pl` writes it. Trees share the result."""
    tag, features, relation, form_length, lemma_length, rest = text.split(" ", 5)
    start, end = int(form_length), int(form_length) + int(lemma_length)
    form, lemma = rest[:start], rest[start:end]
    term = f"word({quote(form)},{quote(lemma)},{tag},{rest[end:]})"
    word = Word(form, lemma, tag.upper(), features, term)
    return Phrase(word, relation, [], [(0,)], preferred=(0,))


@functools.lru_cache(maxsize=1024)
def _orders(text: str) -> tuple[Any, ...]:
    """Return a phrase's `orders`, `before`, `apart` and `preferred`."""
    preferred, *lists = json.loads(text)
    first, *second = (tuple(map(tuple, items)) for items in lists)
    return *((None, first, *second) if second else (first, (), ())), tuple(preferred)
