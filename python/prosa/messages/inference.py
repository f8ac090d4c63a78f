"""What each field of a template holds, and which words agree with it.

The network proposes roles and links, and the grammar has the last word (`links.pl`). A link that
is likely but not sure is a doubt, and its word stays as it was written.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from prosa import conllu
from prosa.grammar import quote
from prosa.messages.anchors import anchors
from prosa.messages.proposals import POSSIBLE, SURE, Proposal, Proposer
from prosa.messages.sentences import Word, paragraphs, passages
from prosa.messages.tokens import Guess, Link, Role, Token
from prosa.parsing.annotation import is_whole
from prosa.parsing.splitting import Splitter
from prosa.realiser import Realiser

_CLEAR: dict[Role, float] = {"place": 0.8, "count": 0.55}
"""A place gains an article and a count inflects the next value, so these roles must be clear."""
_CLEAR_LABEL = 0.9
"""After a preposition, a name differs from a label only in that *de* and *a loja* contract."""
_VARYING = 0.005
"""The least probability of a link to a person, for a word with two endings: *apto(a)*."""
_FEATURES = ("gender", "number", "person", "verbform")


class Inference(NamedTuple):
    """`roles` has the fields that no spec gives one."""

    links: list[Link]
    guesses: list[Guess]
    roles: dict[str, Role]


def infer(tokens: Sequence[Token], realiser: Realiser) -> Inference:
    """The links of a template's unmarked words, the doubts about them, and the roles."""
    proposer = Proposer(realiser.model)
    splitter = Splitter(realiser.grammar.contractions())
    parts = list(passages(tokens, splitter))
    proposals = [proposer.read(passage, {}) for passage in parts if _may_link(passage.words)]
    roles = _roles(proposals)
    if standing := anchors(parts, proposals, roles):
        if any(not (word.token.mark or word.token.choice) for word in standing):
            parts = list(paragraphs(tokens, splitter))  # Each clause of a contract names its party.
        shown = [each for each in parts if _may_link(each.words) or standing.keys() & each.words]
        proposals = [proposer.read(passage, standing) for passage in shown]
    terms = ",".join(_rows(proposal, roles, standing) for proposal in proposals)
    replies = realiser.grammar.call("front/messages/links", "links", f"[{terms}]")
    found = [each for pair in zip(proposals, replies, strict=True) for each in _decided(*pair)]
    links = {each.start: each for each in found if isinstance(each, Link)}
    guesses = {each.start: each for each in found if isinstance(each, Guess)}
    doubts = [guess for start, guess in guesses.items() if start not in links]
    return Inference(sorted(links.values()), sorted(doubts), roles)


def _may_link(words: Sequence[Word]) -> bool:
    return any(word.token.may_link for word in words)


def _roles(proposals: Sequence[Proposal]) -> dict[str, Role]:
    """The likeliest over all of a field's places, of the roles that fit its links."""
    chances = defaultdict(list)
    followed, following, governed = set(), set(), set()
    for proposal in proposals:
        for n, word in proposal.own():
            field, chance = proposal.controllers[n]
            if chance >= SURE:
                followed.update(field.split("+"))
            if word.is_field and not word.token.role:
                chances[word.token.text].append(proposal.roles[n])
                if proposal.tree[n - 1].tag == "ADP":
                    governed.add(word.token.text)
                if chance >= SURE:
                    following.add(word.token.text)
    roles: dict[str, Role] = {}
    for name, places in chances.items():
        mean = {role: float(np.mean([each[role] for each in places])) for role in places[0]}
        mean["label"] *= name not in followed
        mean["adjective"] *= name in following
        for role, least in _CLEAR.items():
            mean[role] *= mean[role] >= least or name in followed
        roles[name] = max(mean, key=mean.__getitem__)
        if roles[name] == "label" and name in governed and mean["label"] < _CLEAR_LABEL:
            roles[name] = "name"
    return roles


def _rows(proposal: Proposal, roles: dict[str, Role], standing: dict[Word, str]) -> str:
    fields = (word.token for word in proposal.passage.words if word.is_field)
    kinds = {token.text: token.role or roles.get(token.text) for token in fields}
    rows = []
    for n, (word, node) in enumerate(zip(proposal.passage.words, proposal.tree, strict=True)):
        token, (field, chance) = word.token, proposal.controllers[n]
        if word.is_field:
            item = f"field({quote(token.text)},{token.role or roles.get(token.text, 'label')})"
        else:
            features = "" if token.bracketed else _features(node.features)
            form = token.text if is_whole(proposal.tree[n : n + word.parts]) else word.form
            item = f"word({quote(form.lower())},{_tag(node, proposal.tree)},[{features}])"
        if word in standing and token.choice:
            item, chance = f"field({quote(token.choice)},noun)", 0
        elif word in standing:
            item, field, chance = f"word({quote(word.form.lower())},noun,[])", standing[word], 1
        if token.bracketed and kinds.get(field) == "person" and chance >= _VARYING:
            chance = 1
        link = f"open({quote(field)})" if chance >= POSSIBLE else "open([])"
        link = f"proposed({quote(field)},{chance:.3f})" if chance >= SURE else link
        if token.mark is not None:
            is_inside = token.mark and word.part + 1 < word.parts
            link = f"marked({quote(token.mark)})" if token.mark and not is_inside else "frozen"
        rows.append(f"row({node.id},{node.head},{quote(node.relation)},{item},{link})")
    return f"[{','.join(rows)}]"


def _tag(node: conllu.Token, tree: list[conllu.Token]) -> str:
    """What modifies a noun, or is joined to an adjective, is inflected as one."""
    head = tree[(node.head or node.id) - 1]
    is_joined = node.relation == "conj" and (head.tag == "ADJ" or "=Part" in head.features)
    return (
        "adj" if node.tag == "NOUN" and (is_joined or node.relation == "amod") else node.tag.lower()
    )


@cache
def _features(column: str) -> str:
    pairs = conllu.parse_features(column.lower()).items()
    return ",".join(f"{k}({v if v.isdigit() else quote(v)})" for k, v in pairs if k in _FEATURES)


def _decided(proposal: Proposal, decisions: list[Any]) -> Iterator[Link | Guess]:
    verdicts = {int(decision[1]) - 1: decision for decision in decisions}
    for n, word in proposal.own():
        field, chance = proposal.controllers[n]
        if word.token.mark is not None or word.token.kind not in ("word", "field"):
            continue
        match verdicts.get(n):
            case [_, _, field, *_] if field == word.token.choice:
                pass  # Each alternative is written whole.
            case ["link", _, field, word_class]:
                yield Link(word.start, word.end, field, word_class)
            case ["vetoed", _, field]:
                yield Guess(word.start, word.end, field, "it seems to agree with something else")
            case _ if POSSIBLE <= chance < SURE and field != word.token.choice:
                yield Guess(word.start, word.end, field, "the sentence can be read in two ways")
