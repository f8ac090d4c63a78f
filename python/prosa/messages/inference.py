"""Which words of a template agree with which field.

The parser proposes a few trees for each sentence. The grammar reads the links off each, and says
how well the template agrees with it as written. Links on which good trees differ are doubts.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from prosa.messages import parses
from prosa.messages.sentences import Word, sentences
from prosa.messages.tokens import Guess, Link, Token
from prosa.parsing.annotation import parser_of
from prosa.parsing.splitting import Splitter
from prosa.realiser import Realiser

DOUBT = {True: 0.7, False: 2.3}
"""A word is in doubt if a tree within this cost of the best, in log odds, links it otherwise.

The key says whether the best tree links it. A missed link is the commoner fault.
"""


def infer(tokens: Sequence[Token], realiser: Realiser) -> tuple[list[Link], list[Guess]]:
    """The links of a template's unmarked words, and the doubts about them."""
    parts = list(sentences(tokens, Splitter(realiser.grammar.contractions())))
    parsed = [[word.form for word in part.words] for part in parts if not part.address]
    readings = iter(parser_of(realiser.model).read(parsed))
    words: list[Word] = []
    terms = []
    for part in parts:
        if part.address:
            terms.append(parses.of_address(part.words, len(words)))
        else:
            terms.append(parses.of_sentence(part.words, next(readings), len(words)))
        words += part.words
    links, guesses = {}, {}
    for trees in realiser.grammar.call("front/messages/links", "links", f"[{','.join(terms)}]"):
        for number, field, word_class, reason in _decisions(trees):
            _, token, start, end = words[number - 1]
            if token.kind == "word" and token.mark is None:
                if word_class:
                    links[start] = Link(start, end, field, word_class)
                if reason:
                    guesses[start] = Guess(start, end, field, reason)
    return sorted(links.values()), sorted(guesses.values())


def _decisions(trees: list[Any]) -> Iterator[tuple[int, str, Any, str]]:
    """Each word that a good tree links: its field, its class if it is linked, and any doubt.

    Trees come best first, each as its cost and its links.
    """
    least = trees[0][0]
    near = (tree for tree in trees if tree[0] - least <= max(DOUBT.values()))
    linked = [(cost - least, {link[1]: link[2:] for link in links}) for cost, links in near]
    best = linked[0][1]
    for number in set().union(*(links for _, links in linked)):
        good = [links for cost, links in linked if cost <= DOUBT[number in best]]
        fields = [links[number][0] if number in links else None for links in good]
        field, word_class, reason = best.get(number) or (next(filter(None, fields)), "", "")
        if len(set(fields)) > 1:
            reason = reason or "the sentence can be read in two ways"
        yield number, field, word_class, reason
