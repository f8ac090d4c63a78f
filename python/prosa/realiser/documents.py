"""Requests as the sentences of documents, whose mentions and choices depend on each other.

A sentence with an entity crosses to the grammar more than once:

1. Its choices are made, since they decide what it mentions.
2. `prolog/front/referents.pl` lists its noun phrases with their roles.
3. `discourse` gives each mention a form, by the rules of `prolog/grammar/mentions.pl`.
4. The sentence is said with those forms.

Other sentences are looked into only when an entity follows them.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from typing import Any, cast

from prosa.errors import ProsaError
from prosa.grammar import Grammar, engine
from prosa.grammar.phrase import Phrase
from prosa.inputs.request import Request
from prosa.markup import Stretch
from prosa.ranking import Seed, Variety
from prosa.realiser.discourse import REACH, Discourse, Form, Sentences
from prosa.realiser.options import Options
from prosa.realiser.pipeline import Pipeline
from prosa.realiser.results import Result


def document_of(request: Any) -> object:
    """A file is a document, and so is each row of a table."""
    if isinstance(request, Request) and request.row_place:
        return request.row_place, request.row_number, id(request.row), request.row
    return request.file


def may_have_entities(requests: Iterable[Any]) -> bool:
    """Looking at the text alone keeps other sentences as fast as they can be."""
    for request in requests:
        if type(request) is Request:
            text = request.text
            for definition in request.definitions:
                text += definition.text
            for opening in _entity_items():
                if opening in text:
                    return True
    return False


@cache
def _entity_items() -> tuple[str, ...]:
    return tuple(Grammar().call("batches", "entity_items"))


def with_forms(request: Request, forms: Mapping[int, Form]) -> Request:
    """Return a request whose entities are mentioned in these forms, and any others by name."""
    terms = ",".join(f"{label}-{form.term}" for label, form in forms.items())
    return request._replace(forms=f"forms([{terms}])")


def independent(requests: Iterable[Any]) -> Iterator[list[Any]]:
    """Yield the requests in runs whose texts do not depend on each other's."""
    for _, document in groupby(requests, document_of):
        held: deque[Any] = deque()
        for request in document:
            if may_have_entities([request]):
                held += [request, *document]  # noqa: B031
                break
            held.append(request)
            if len(held) > REACH:
                yield [held.popleft()]
        yield list(held)


class Documents:
    """Realises one batch after another, and remembers the document that the last one ended in."""

    def __init__(self, pipeline: Pipeline, options: Options, seed: Seed | None = None) -> None:
        if seed is not None:
            Variety(seed)  # A bad seed is refused at once.
        self._pipeline, self._options, self._seed = pipeline, options, seed
        self._key: object = None
        self._discourse: Discourse | None = None
        self._skipped: list[tuple[object, Any, Result]] = []

    def results(self, requests: Sequence[Any], keys: Sequence[object] = ()) -> list[Result]:
        """Return each request's result. Neighbours with equal `keys` are of one document."""
        if self._seed is None and not may_have_entities(requests):
            results = self._pipeline.results(requests, self._options)
            last = zip(requests[-REACH:], results[-REACH:], strict=True)
            keys = keys[-REACH:] or [document_of(request) for request in requests[-REACH:]]
            self._skipped += [(key, *each) for key, each in zip(keys, last, strict=True)]
            del self._skipped[:-REACH]
            return results
        results = []
        keyed = zip(keys or map(document_of, requests), requests, strict=True)
        for (key, has_entities), run in groupby(keyed, lambda e: (e[0], may_have_entities(e[1:]))):
            discourse, batch = self.discourse(key), [request for _, request in run]
            if has_entities:
                with engine.lock:  # A fork must not find a cache half made.
                    results += [self._with_mentions(request, discourse) for request in batch]
                continue
            said = self._pipeline.results(batch, self._options, discourse.variety)
            for request, result in zip(batch, said, strict=True):
                self._hear(discourse, request, result)
            results += said
        return results

    def discourse(self, key: object) -> Discourse:
        """Return what has been said in a document, which is new unless it is the last one."""
        for earlier, request, result in self._skipped:
            self._hear(self._entered(earlier), request, result)
        self._skipped.clear()
        return self._entered(key)

    def mentions(self, request: Request) -> Sentences:
        """Return the noun phrases of each sentence of a request, or raise its error."""
        if request.error:
            raise request.error
        return self._pipeline.clauses.mentions(request)

    def phrase(self, request: Request) -> tuple[Phrase, list[Stretch]]:
        """Return the tree and the best text of a request whose forms are settled."""
        clauses = self._pipeline.clauses
        with engine.lock:
            [(tree, *_)] = clauses.answers([request], Options(), trees=True)
            if not isinstance(tree, Phrase):
                raise cast(ProsaError, tree)
            [ranking] = self._pipeline.ranker.top([tree], clauses.source, 1, False)
        words = ranking[0].words if ranking else tree.in_preferred_order()
        return tree, clauses.marked([words])[0]

    def _entered(self, key: object) -> Discourse:
        if self._discourse is None or key != self._key:
            self._key, self._discourse = key, Discourse(self._pipeline.grammar, self._seed)
        return self._discourse

    def _hear(self, discourse: Discourse, request: Any, result: Result) -> None:
        if result.spoken and isinstance(request, Request) and not result.error:
            discourse.hear(partial(self.mentions, request._replace(picks=result.picks)))
        elif result.spoken:
            discourse.end_paragraph()

    def _with_mentions(self, request: Request, discourse: Discourse) -> Result:
        """Choices come first, since they decide what is mentioned."""
        if request.error or not request.spoken or request.forms:
            return self._pipeline.results([request], self._options)[0]
        texts = [request.text, *(each.text for each in request.definitions)]
        try:
            if discourse.variety or any("one_of" in text for text in texts):
                [chosen] = self._pipeline.results([request], Options(), discourse.variety)
                if chosen.error:
                    raise chosen.error
                request = request._replace(picks=chosen.picks)
            forms = discourse.forms(self.mentions(request))
        except ProsaError as error:
            discourse.end_paragraph()
            return Result((), error)
        return self._pipeline.results([with_forms(request, forms)], self._options)[0]
