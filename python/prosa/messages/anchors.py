"""Words that stand for a field, so that others agree with them as they would with it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from prosa.messages.proposals import SURE, Proposal
from prosa.messages.sentences import Passage, Word
from prosa.messages.tokens import Role
from prosa.parsing.words import END

_SHORTEST_TERM = 3


def anchors(
    text: Sequence[Passage], proposals: Sequence[Proposal], roles: Mapping[str, Role]
) -> dict[Word, str]:
    """Each mention of a defined term, each subject with a mark, and each choice between nouns."""
    definitions = dict(pair for each in proposals for pair in _definitions(each, roles))
    parties = defaultdict(set)
    for word, field in definitions.items():
        parties[word.form.lower()].add(field)
    terms = {term: fields.pop() for term, fields in parties.items() if len(fields) == 1}
    found = {
        word: terms[word.form.lower()]
        for passage in text
        for word in passage.words
        if word.form.lower() in terms and word not in definitions
        if word.token.text[0].isupper() and word.token.kind == "word" and word.token.mark is None
    }
    for proposal in proposals:
        for n, word in proposal.own():
            if word.token.mark and proposal.tree[n].relation.startswith("nsubj"):
                found[word] = word.token.mark
            elif word.token.mark is None and _heads_choice(proposal, n):
                found[word] = word.token.choice
    return found


def _heads_choice(proposal: Proposal, n: int) -> bool:
    """Whether the word is the noun of its alternative, and follows no field."""
    words, node = proposal.passage.words, proposal.tree[n]
    outer = words[node.head - 1].token.choice if node.head else ""
    is_head = words[n].token.choice not in ("", outer)
    return is_head and node.tag == "NOUN" and proposal.controllers[n][1] < SURE


def _definitions(proposal: Proposal, roles: Mapping[str, Role]) -> Iterator[tuple[Word, str]]:
    """A term agrees with a party in its sentence, and has a capital though it opens none."""
    for _, group in groupby(proposal.own(), lambda pair: pair[1].form == END):
        sentence = dict(group)
        fields = (word.token for word in sentence.values() if word.is_field)
        parties = {t.text for t in fields if (t.role or roles[t.text]) in ("person", "name")}
        words = {n: word for n, word in sentence.items() if word.token.kind == "word"}
        long = [word.token.text for word in words.values() if len(word.form) > _SHORTEST_TERM]
        if len(long) > 2 and not any(text.islower() for text in long):  # It is a heading.
            continue
        for n, word in words.items():
            text, node = word.token.text, proposal.tree[n]
            field, chance = (word.token.mark, 1) if word.token.mark else proposal.controllers[n]
            stands_out = text.isupper() or (text[0].isupper() and n != min(sentence))
            is_noun = node.tag not in ("DET", "ADP", "AUX", "PRON") and text[-1] != "."
            is_party = chance >= SURE and parties.issuperset(field.split("+"))
            if stands_out and is_noun and is_party and len(text) >= _SHORTEST_TERM:
                yield word, field
