"""Trees as templates: some nominals become fields, and the tree gives their links."""

import random
from collections.abc import Mapping, Sequence

from prosa.conllu import Token
from prosa.lab.parser.controllers import Controllers
from prosa.lab.parser.examples import Example, bare
from prosa.messages.tokens import Role
from prosa.parsing.tables import first_name_gender, has_two_genders, table
from prosa.parsing.words import BLANK

_LABELLED, _QUOTED, _BARE, _AS_NOTICE, _WITHOUT_STOP = 0.1, 0.5, 0.12, 0.3, 0.15
_ADDRESSED, _UNMARKED = 0.03, 0.65
_QUOTES = ('""', "''", "()")
_MEANINGLESS = ("x", "a", "b", "0", "value", "name")

_Row = tuple[Token, tuple[str, ...] | None]


class Blanking:
    """One template from one tree.

    `names` has what real templates call the fields of each role, and `forms` the usual form of each
    lemma, tag and features.
    """

    def __init__(
        self,
        tree: Sequence[Token],
        names: Mapping[Role, Sequence[str]],
        forms: Mapping[tuple[str, str, str], str],
        chance: random.Random,
    ) -> None:
        self._names, self._forms, self._chance = names, forms, chance
        self._tree = tree = [_clarified(word, tree) for word in tree]
        self._has_capital = tree[0].form.istitle()
        self._controllers = Controllers(tree)
        self._fields: dict[int, str] = {}
        self._roles: dict[str, tuple[Role, ...]] = {}
        self._stands_for: dict[int, str | None] = {}
        self._dropped: set[int] = set()

    def example(self) -> Example | None:
        """None if the tree has no nominal, or if its links do not agree as written."""
        candidates = [word for word in self._tree if self._weight(word)]
        if not candidates:
            return None
        weights, most = list(map(self._weight, candidates)), self._chance.choice((1, 1, 2, 2, 3))
        for word in self._chance.choices(candidates, weights, k=most):
            conjuncts = self._controllers.below(word, "conj") if self._chance.random() < 0.5 else []
            for each in (word, *conjuncts):
                if each.id not in self._fields and each.id not in self._dropped:
                    self._blank(each)
        if self._chance.random() < _AS_NOTICE:
            self._cut_to_notice()
        if self._tree[-1].form == "." and self._chance.random() < _WITHOUT_STOP:
            self._dropped.add(self._tree[-1].id)
        try:
            links = [self._links(word) for word in self._tree]
        except _DisagreementError:
            return None
        for name, roles in self._roles.items():
            if roles in (("noun",), ("count",), ("person",)) and self._chance.random() < _UNMARKED:
                self._unmark(name, links, is_count=roles == ("count",))
        return self._assembled(links)

    def _unmark(self, name: str, links: list[tuple[str, ...] | None], is_count: bool) -> None:
        """Put a field's words in the masculine singular, as writers do, where they tell it less."""
        words = list(self._tree)
        for n, word in enumerate(words):
            if links[n] == (name,) and word.id not in self._fields:
                cell = word.features.replace("=Plur", "=Sing")
                cell = cell if is_count else cell.replace("=Fem", "=Masc")
                if cell == word.features:
                    continue
                if not (form := self._forms.get((word.lemma, word.tag, cell))):
                    return
                words[n] = word._replace(form=form, features=cell)
        self._tree = words

    def _weight(self, word: Token) -> float:
        if word.relation.startswith(("flat", "fixed", "goeswith")):
            return 0
        weight = {"NOUN": 1, "PROPN": 1, "NUM": 2, "ADJ": 0.08}.get(word.tag, 0)
        return weight * (3 if word.relation.startswith("nsubj") else 1)

    def _blank(self, word: Token) -> None:
        if not self._weight(word):
            return
        below, head = self._controllers.below, self._controllers.head(word)
        roles = self._possible_roles(word, head)
        name = self._fields[word.id] = self._new_field(roles, word)
        for part in below(word, "flat"):
            self._dropped |= {each.id for each in self._controllers.subtree(part)}
        if self._chance.random() < _BARE and word.relation.startswith("nsubj"):
            self._dropped |= {each.id for each in below(word, "det")}
        if roles == ("count",) and head:
            self._stands_for.setdefault(head.id, name)
        elif word.tag in ("NOUN", "PROPN"):
            self._stands_for[word.id] = name
        elif word.tag == "NUM":
            self._stands_for[head.id if head and head.tag == "SYM" else word.id] = None
        if word.tag == "PROPN" and "person" in roles:
            for noun in self._descriptions(word):
                self._stands_for.setdefault(noun.id, name if roles == ("person",) else None)

    def _possible_roles(self, word: Token, head: Token | None) -> tuple[Role, ...]:
        """A tree does not tell a place from a firm, so the network may choose."""
        if word.tag == "ADJ":
            return ("adjective",)
        if word.tag == "NOUN":
            return ("noun",)
        if word.tag == "NUM":
            if head and head.tag == "SYM":
                return ("amount",)
            counts = head and head.tag == "NOUN" and word.relation == "nummod" and word.id < head.id
            return ("count",) if counts else ("label", "date", "count", "amount")
        if first_name_gender(word.form) and not self._controllers.below(word, "det"):
            return ("person",)
        if (
            head
            and head.tag == "NOUN"
            and head.id == word.id - 1
            and not has_two_genders(head.form)
        ):
            return ("label", "person", "name")
        return ("person", "name", "place")

    def _descriptions(self, name: Token) -> list[Token]:
        """*a diretora* Ana; Ana, *diretora* da escola; Ana é *diretora*."""
        nouns, head = self._controllers.below(name, "appos"), self._controllers.head(name)
        if head and (name.relation == "appos" or head.id == name.id - 1):
            nouns.append(head)
        elif head and name.relation.startswith("nsubj"):
            nouns += self._controllers.below(head, "xcomp") * (
                not self._controllers.below(head, "obj")
            )
            nouns += [head] * bool(self._controllers.below(head, "cop"))
        nouns = [
            each for each in nouns if not self._controllers.below(each, "case") or each is head
        ]
        return [each for each in nouns if each.tag == "NOUN" and has_two_genders(each.form)]

    def _new_field(self, roles: tuple[Role, ...], word: Token) -> str:
        names = self._names.get(self._chance.choice(roles)) or _MEANINGLESS
        own = [word.lemma] if word.tag == "NOUN" and roles == ("noun",) else names
        name = self._chance.choice(self._chance.choice((names, own, _MEANINGLESS)))
        unique = f"{name} {self._chance.getrandbits(30)}"
        self._roles[unique] = roles
        return unique

    def _cut_to_notice(self) -> None:
        """*O pedido foi aprovado* becomes *Pedido aprovado*."""
        below = self._controllers.below
        for root in self._tree:
            if root.head == 0 and (root.tag == "ADJ" or below(root, "aux:pass")):
                for subject in below(root, "nsubj"):
                    needless = below(root, "aux", "cop") + below(subject, "det")
                    self._dropped |= {word.id for word in needless}

    def _links(self, word: Token) -> tuple[str, ...] | None:
        if word.id in self._stands_for:
            name = self._stands_for[word.id]
            return () if word.id in self._fields else (name,) if name else None
        controller = self._controllers.all[word.id - 1]
        if controller and controller[0] < 0:
            possible, likely = self._controllers.antecedents(controller[0])
            if likely is None:
                return () if self._stands_for.keys().isdisjoint(possible) else None
            controller = (likely,)
        if len(controller) > 1 and not self._controllers.agrees(word, controller):
            controller = controller[:1]
        names = [self._stands_for.get(each, "") for each in controller]
        if not all(names):
            return None if None in names or any(names) else ()
        if names and not self._controllers.agrees(word, controller):
            raise _DisagreementError
        return tuple(dict.fromkeys(filter(None, names)))

    def _assembled(self, links: list[tuple[str, ...] | None]) -> Example | None:
        dropped = self._dropped - self._fields.keys() - {w.id for w in self._tree if not w.head}
        dropped -= {word.head for word in self._tree if word.id not in dropped}
        rows: list[_Row] = []
        for word, link in zip(self._tree, links, strict=True):
            word = word._replace(features="_") if word.tag == "PROPN" else word
            if word.id in self._fields:
                rows.append((word._replace(form=BLANK, lemma=self._fields[word.id]), link))
            elif word.id not in dropped:
                rows.append((word, link))
            if word.tag == "NOUN" and word.relation.startswith(("nsubj", "obj")):
                rows += [(each, ()) for each in self._label(word)]
        if self._chance.random() < _ADDRESSED:
            rows = self._addressed(rows)
        ids = {word.id: n for n, (word, _) in enumerate(rows, 1)}
        words = [
            word._replace(id=n, head=ids.get(word.head or 0, 0))
            for n, (word, _) in enumerate(rows, 1)
        ]
        if self._has_capital and words[0].form != BLANK:
            words[0] = words[0]._replace(form=words[0].form[0].upper() + words[0].form[1:])
        # Where nothing agrees with a nominal, a template would as likely quote a label.
        for name in self._roles.keys() - {name for _, link in rows for name in link or ()}:
            if self._roles[name] not in (("amount",), ("count",)):
                self._roles[name] += ("label",)
        return Example(words, [link for _, link in rows], self._roles)

    def _addressed(self, rows: list[_Row]) -> list[_Row]:
        """*Olá, {nome}, ...*: news seldom has a vocative. What it links is for examples to say."""
        root, number = next(word for word in self._tree if not word.head), 3 * len(self._tree)
        name = bare(number, BLANK, self._new_field(("person",), root))
        name = name._replace(tag="PROPN", head=root.id, relation="vocative")
        comma = Token(-1, ",", ",", "PUNCT", "_", number, "punct")
        first, *others = (word for word, _ in rows)
        if first.tag != "PROPN" and first.form != BLANK:
            first = first._replace(form=first.form.lower())
        greeting, kind = self._chance.choice([*table("greetings").items()])
        hello = Token(-1, greeting, greeting, "INTJ", "_", root.id, "discourse")
        epithet = Token(-1, greeting, greeting, "ADJ", "_", number, "amod")
        opening = [epithet] if kind == "adjective" else [hello, comma]
        words = [*opening * (self._chance.random() < 0.7), name, comma, first, *others]
        if self._chance.random() < 0.3 and others and others[-1].tag == "PUNCT":
            words = [first, *others[:-1], comma, name, others[-1]]
        return [(word, None) for word in words]

    def _label(self, noun: Token) -> list[Token]:
        """Perhaps a title or a code, as in *a página '{t}' foi removida*."""
        if (
            self._chance.random() > _LABELLED
            or has_two_genders(noun.form)
            or noun.id in self._dropped
        ):
            return []
        name, number = self._new_field(("label",), noun), len(self._tree) + noun.id
        label = bare(number, BLANK, name)._replace(tag="PROPN", head=noun.id, relation="appos")
        if self._chance.random() > _QUOTED and noun.id not in self._fields:
            return [label]
        opening, closing = (
            Token(-1, mark, mark, "PUNCT", "_", number, "punct")
            for mark in self._chance.choice(_QUOTES)
        )
        return [opening, label, closing]


def _clarified(word: Token, tree: Sequence[Token]) -> Token:
    """A first name tells which pronouns may refer to it, and a subject the person of *chegava*."""
    if "Sing|Person=1" in word.features:
        clause = word.head if word.relation.startswith(("aux", "cop")) else word.id
        subjects = [w for w in tree if w.head == clause and w.relation.startswith("nsubj")]
        if any(w.tag != "PRON" or "PronType=Rel" in w.features for w in subjects):
            return word._replace(features=word.features.replace("Person=1", "Person=3"))
    gender = first_name_gender(word.form) if word.tag == "PROPN" else None
    shown = {"feminine": "Gender=Fem|Number=Sing", "masculine": "Gender=Masc|Number=Sing"}
    return word._replace(features=shown[gender]) if gender in shown else word


class _DisagreementError(Exception):
    """A word differs from its controller, so the tree is wrong or the sentence is."""
