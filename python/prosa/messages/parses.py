"""The trees that the parser proposes for a sentence, as terms for the grammar."""

from functools import cache

from prosa import conllu
from prosa.grammar import quote
from prosa.messages.sentences import Word, holds
from prosa.messages.tokens import Token
from prosa.parsing.annotation import is_whole
from prosa.parsing.parser import Reading

RIVALS, RIVAL_WORDS = 10, 320
"""The most rival trees of a sentence, and the most words in them all."""
WITHIN = 6.0
"""The highest cost, in log odds, of a rival tree."""
CROSSING = 0.5
"""What a tree costs more if its arcs cross, which they seldom do in a true one."""
IDLE = {"punct", "nmod", "obl", "obl:agent", "advmod", "case", "mark", "cc", "discourse", "fixed"}
"""Relations that carry no agreement."""
ALIKE = {"amod": "acl", "nsubj:pass": "nsubj"}
"""Relations that carry the same agreement."""
TAGS = {
    "det": {"DET"},
    "case": {"ADP", "ADV", "SCONJ"},
    "amod": {"ADJ"},
    "acl": {"VERB", "ADJ", "AUX", "NOUN"},
    "nummod": {"NUM"},
    "aux": {"AUX"},
    "cop": {"AUX"},
} | dict.fromkeys(
    ["nsubj", "obj", "iobj", "obl", "nmod", "appos", "vocative"],
    frozenset(["NOUN", "PROPN", "PRON", "NUM", "SYM", "ADJ", "X", "ADV"]),
)
"""The tags that a word may have in a relation."""

Analysis = tuple[float, str, str]


def of_sentence(words: list[Word], reading: Reading, offset: int) -> str:
    """The best tree and its rivals. Words are numbered on from `offset`."""
    most = min(RIVALS, RIVAL_WORDS // len(words))
    trees = [(0.0, reading.tree), *reading.rivals(most, WITHIN, _matters)]
    analyses = [reading.analyses(node.id, 2 * WITHIN) for node in reading.tree]

    @cache
    def term(index: int, relation: str) -> tuple[float, str]:
        cost, tag, features = _fitting(relation, analyses[index])
        node = reading.tree[index]
        form, lemma = node.form, node.lemma
        if _is_unsplit(words, reading.tree, index):
            form = lemma = words[index].token.text
        word = _word(words[index].token, form, lemma, tag, features)
        return cost, f"{_relation(relation)},{word}"

    parses = []
    for cost, tree in trees:
        rows, cost = [], cost + CROSSING * _crosses(tree)
        for node in tree:
            extra, rest = term(node.id - 1, node.relation)
            cost += extra
            rows.append(f"row({node.id + offset},{node.head + offset if node.head else 0},{rest})")
        parses.append(f"{cost:.3f}-[{','.join(rows)}]")
    return f"[{','.join(parses)}]"


def of_address(words: list[Word], offset: int) -> str:
    """A vocative, which is the last word, and the words that agree with it."""
    last = offset + len(words)
    rows = [f"row({last},0,vocative:none,{_word(words[-1].token, '', '', 'PROPN', '_')})"]
    for number, (form, token, *_) in enumerate(words[:-1], offset + 1):
        rows.append(
            f"row({number},{last},amod:none,{_word(token, form, form, 'ADJ', 'Number=Any')})"
        )
    return f"[0-[{','.join(rows)}]]"


def _crosses(tree: list[conllu.Token]) -> bool:
    arcs = [sorted((word.id, word.head or 0)) for word in tree if word.relation != "punct"]
    return any(a < c < b < d for a, b in arcs if b - a > 1 for c, d in arcs)


def _matters(word: conllu.Token, head: int, relation: str) -> bool:
    """Whether the word could agree otherwise with this head and relation."""
    old, new = (ALIKE.get(name, name) for name in (word.relation, relation))
    return (head, new) != (word.head, old) and not {old, new} <= IDLE


def _fitting(relation: str, analyses: list[Analysis]) -> Analysis:
    """The best analysis whose tag the relation allows."""
    tags = TAGS.get(relation.partition(":")[0])
    fitting = (analysis for analysis in analyses if tags is None or analysis[1] in tags)
    cost, tag, features = next(fitting, (2 * WITHIN, *analyses[0][1:]))
    third = features.replace("Person=1", "Person=3")  # *Estava* is of either person.
    if "Number=Sing" in third and any(c < cost + WITHIN and f == third for c, _, f in analyses):
        features = third
    return cost, tag, features


def _is_unsplit(words: list[Word], tree: list[conllu.Token], index: int) -> bool:
    token = words[index].token
    halves = [node for node in tree[index : index + 2] if words[node.id - 1].token is token]
    return "-" not in token.text and is_whole(halves)


def _word(token: Token, form: str, lemma: str, tag: str, features: str) -> str:
    if token.kind == "field":
        content = "code" if holds(token) == "code" else token.holds
        return f"field({quote(token.text)},{content},{quote(tag.lower())})"
    mark = "none" if token.mark is None else f"mark({quote(token.mark)})"
    names = ",".join(quote(name.lower()) for name in (form, lemma, tag))
    return f"word({names},{_features(features)},{mark})"


@cache
def _relation(name: str) -> str:
    relation, _, subtype = name.partition(":")
    return f"{quote(relation)}:{quote(subtype or 'none')}"


@cache
def _features(column: str) -> str:
    pairs = conllu.parse_features(column.lower()).items()
    return f"[{','.join(f'{quote(k)}({v if v.isdigit() else quote(v)})' for k, v in pairs)}]"
