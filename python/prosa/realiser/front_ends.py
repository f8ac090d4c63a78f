"""What differs between clauses and dependency trees: how they reach the grammar and the speller."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from prosa import markup
from prosa.errors import ProsaError
from prosa.grammar import Grammar
from prosa.grammar.phrase import Phrase, Word
from prosa.inputs.request import Request
from prosa.markup import Stretch
from prosa.model import Model
from prosa.model.model import PORTUGUESE
from prosa.ranking import Source
from prosa.ranking.ranker import Picks
from prosa.ranking.wordings import Point, Wording
from prosa.realiser.answers import Answer, answers, content_words, mentions, tree_answers
from prosa.realiser.discourse import Mention, Sentences
from prosa.realiser.options import Options

if TYPE_CHECKING:
    from prosa.trees import TreeRequest
    from prosa.words.synonyms import Synonyms

_RULE_SETS = {"rules": "rules", "left-right": "as_written", "ranked": "usage"}


class Clauses:
    """Requests in the clause language, which may have choices of wording."""

    source: Source = "clauses"

    def __init__(self, system: str, grammar: Grammar) -> None:
        self._orders = _RULE_SETS.get(system, "paper")
        self._grammar = grammar
        self.spell = grammar.spell
        self.synonyms: Synonyms | None = None

    def answers(self, requests: Sequence[Request], options: Options, trees: bool) -> list[Answer]:
        """Return the grammar's answers. Unless `trees`, one with nothing to choose is its text."""
        trees = trees or self.synonyms is not None or options.markup is not None
        want = "explained" if options.explain else "tree" if trees else "text"
        return answers(self._grammar, requests, self._orders, want, options.tokenised)

    def marked(self, sentences: Sequence[Sequence[Word]]) -> list[list[Stretch]]:
        """Return ordered words as text, with the spans around each stretch of it."""
        return list(map(markup.read, self._grammar.spelt("marked", sentences)))

    def mentions(self, request: Request) -> Sentences:
        """Return the noun phrases of each sentence of a request, or raise its error."""
        found = mentions(self._grammar, request, self._orders)
        return [None if each == "end" else list(map(Mention.read, each)) for each in found]

    def synonym_points(self, request: Request, options: Options) -> tuple[Point, ...]:
        """Return a choice for each word that has synonyms."""
        if self.synonyms is None:
            return ()
        [words] = content_words(self._grammar, [request])
        return self.synonyms.points(words, options.n)

    def picking(self, request: Request, picks: Picks) -> Request:
        """Return the request for one wording. A choice of synonyms has a word for its name."""
        own = tuple((name, number) for name, number in picks if isinstance(name, str))
        others: Any = picks.difference(own)
        swaps = tuple(self.synonyms.substitution(*pick) for pick in others) if self.synonyms else ()
        return request._replace(picks=own, substitutions=swaps)

    def wordings(
        self, request: Request, synonyms: tuple[Point, ...], wanted: list[Picks]
    ) -> list[Wording | None]:
        """A synonym that the grammar refuses is passed over. The user's own option is an error."""
        requests = [self.picking(request, picks) for picks in wanted]
        found = []
        for each, answer in zip(requests, self.answers(requests, Options(), True), strict=True):
            if isinstance(answer.outcome, ProsaError) and not each.substitutions:
                raise answer.outcome
            found.append(wording_of(answer, synonyms))
        return found


def wording_of(answer: Answer, synonyms: tuple[Point, ...]) -> Wording | None:
    """Return an answer's tree with its choices, if it has a tree."""
    if not isinstance(answer.outcome, Phrase):
        return None
    return Wording(answer.outcome, (*(Point(*each) for each in answer.choices), *synonyms))


class Trees:
    """Dependency trees. The grammar takes Portuguese, and a treebank's counts other languages."""

    source: Source = "trees"

    def __init__(self, system: str, grammar: Grammar, model: Model) -> None:
        if system == "left-right":
            raise ProsaError("left-right keeps the order of a list of items, and a tree has none")
        self._orders = "rules" if system == "rules" else "free"
        self._grammar = grammar
        self._counted = None
        if model.language != PORTUGUESE:
            from prosa.trees.counted import Counted

            if system == "rules":
                raise ProsaError(
                    f"the rules order only Portuguese, and the model's language is "
                    f"{model.language}; use the system ranked"
                )
            self._counted = Counted(model)
        self.spell = (self._counted or grammar).spell

    def marked(self, sentences: Sequence[Sequence[Word]]) -> list[list[Stretch]]:
        """A tree has no spans, but its text is escaped too."""
        return [[Stretch(text, ())] for text in self.spell(sentences, False)]

    def answers(
        self, requests: Sequence["TreeRequest"], options: Options, trees: bool
    ) -> list[Answer]:
        """Return the answers, as `Clauses` does."""
        from prosa.trees import term

        valid = [request.tree for request in requests if request.tree is not None]
        if self._counted:
            replies = iter([Answer(phrase) for phrase in self._counted.phrases(valid)])
        else:
            trees = trees or options.markup is not None
            want = "explained" if options.explain else "tree" if trees else "text"
            terms = list(map(term, valid))
            replies = iter(
                tree_answers(self._grammar, terms, self._orders, want, options.tokenised)
            )
        found = []
        for request in requests:
            answer = Answer(request.error) if request.error else next(replies)
            if isinstance(answer.outcome, ProsaError) and not request.error:
                answer = Answer(answer.outcome.replace(file=request.file, line=request.line))
            found.append(answer)
        return found
