"""Which nominal each word of a tree agrees with, as far as the tree tells."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from prosa.conllu import Token, parse_features
from prosa.parsing.tables import table

Controller = tuple[int, ...]
"""The ids of a nominal or of conjuncts. A pronoun has its id negated, and a silent subject its
clause's."""

NOMINAL = ("NOUN", "PROPN", "NUM", "SYM", "X", "PRON")

features = cache(parse_features)


class Controllers:
    def __init__(self, tree: Sequence[Token]) -> None:
        self._tree = tree
        self._below: list[list[Token]] = [[] for _ in range(len(tree) + 1)]
        for word in tree:
            self._below[word.head or 0].append(word)

    def below(self, word: Token, *relations: str) -> list[Token]:
        return [each for each in self._below[word.id] if each.relation.startswith(relations)]

    def subtree(self, word: Token) -> Iterator[Token]:
        yield word
        for each in self._below[word.id]:
            yield from self.subtree(each)

    def head(self, word: Token) -> Token | None:
        return self._tree[word.head - 1] if word.head else None

    @cached_property
    def all(self) -> list[Controller]:
        """That of each word. A noun has none."""
        return list(map(self._of, self._tree))

    def agrees(self, word: Token, controller: Sequence[int]) -> bool:
        """Whether it does as written."""
        own = features(word.features)
        if len(controller) > 1:
            return own.get("Number", "Plur") == "Plur"
        its = features(self._tree[controller[0] - 1].features)
        shared = own.keys() & its.keys() & {"Gender", "Number"}
        return own.get("Person", "3") == "3" and all(own[name] == its[name] for name in shared)

    def antecedents(self, referent: int) -> tuple[list[int], int | None]:
        """What a pronoun or a silent subject could refer to, and what it very likely does.

        A feminine or a plural is seldom shared by chance with the only rival, or with a subject.
        """
        words = [w for w, own in zip(self._tree, self.all, strict=True) if own == (referent,)]
        node = self._tree[-referent - 1]
        inside = {each.id for each in self.subtree(node)}
        subjects = [each.id for above in self._above(node) for each in self.below(above, "nsubj")]
        possible = [
            each.id
            for each in self._tree
            if each.tag in ("NOUN", "PROPN")
            if (each.id not in inside and (each.id < node.id or each.id in subjects))
            or each is node
            if all(self.agrees(word, [each.id]) for word in words)
        ]
        likely = possible if len(possible) == 1 else [n for n in subjects[:1] if n in possible]
        likely = [n for n in likely if self._may_stand_for(node, self._tree[n - 1])]
        shown = {pair for word in words for pair in features(word.features).items()}
        its = features(self._tree[likely[0] - 1].features).items() if likely else set()
        is_telling = not shown.isdisjoint(its & {("Gender", "Fem"), ("Number", "Plur")})
        return possible, likely[0] if is_telling else None

    def _may_stand_for(self, node: Token, nominal: Token) -> bool:
        """*A de ontem* is another one, and a nominal under a preposition is seldom taken up."""
        is_another = node.tag != "NOUN" and self.below(node, "det", "nmod")
        return not is_another and (nominal is node or nominal.relation.startswith(("nsubj", "obj")))

    def _above(self, word: Token) -> Iterator[Token]:
        above = self.head(word)
        if word.tag == "PRON" and above:  # It is not its own clause's subject: *Ana a viu*.
            above = self.head(above)
        while above:
            yield above
            above = self.head(above)

    def _of(self, word: Token) -> Controller:
        own, head = features(word.features), self.head(word)
        clause = head if head and word.relation.startswith(("aux", "cop")) else word
        if word.relation == "fixed" or self.below(word, "fixed"):
            return ()
        if "Number" not in own:  # An infinitive with a subject of its own could show one.
            first = min([clause, *self.below(clause, "aux", "cop")])
            is_personal = own.get("VerbForm") == "Inf" and self.below(clause, "nsubj")
            return self._subject(clause) if is_personal and word is first else ()
        if own.get("VerbForm") in ("Fin", "Inf"):
            return self._subject(clause) if own.get("Person") == "3" else ()
        if word.tag == "PRON":
            return self._of_pronoun(word)
        if word.tag in NOMINAL or self._is_perfect(word):
            return ()
        if head and word.relation.startswith(("det", "amod", "aux")):
            return self._modified(word, head)
        if self.below(word, "case") or word.relation.startswith(("nsubj", "obj")):
            return self._nominal(word)
        return self._subject(word)

    def _subject(self, clause: Token) -> Controller:
        """What a verb or a predicate is said of."""
        head = self.head(clause)
        if subjects := self.below(clause, "nsubj", "csubj"):
            return self._nominal(subjects[-1])
        match clause.relation:
            case "acl" | "amod" if head and not self.below(clause, "mark"):
                return self._modified(clause, head)
            case "xcomp" if head:
                objects = self.below(head, "obj")
                return self._nominal(objects[0]) if objects else self._subject(head)
            case "conj" if head and (head.tag not in NOMINAL or self.below(head, "cop")):
                shared = self._subject(head)
                if shared and shared[0] > 0 and self.agrees(clause, shared):
                    return shared
        return (-clause.id,)

    def _modified(self, word: Token, head: Token) -> Controller:
        if head.tag not in NOMINAL or self._is_relative(head):
            return self._of(head) if "Number" in features(head.features) else ()
        conjuncts = [each.id for each in self.below(head, "conj") if each.id < word.id]
        if conjuncts and features(word.features).get("Number") == "Plur":
            return (head.id, *conjuncts)
        return self._of_pronoun(head) if head.tag == "PRON" else (head.id,)

    def _nominal(self, word: Token) -> Controller:
        if word.tag == "PRON":
            return self._of_pronoun(word)
        if word.tag not in NOMINAL:  # *Os últimos* has left its noun out.
            return (-word.id,) if self.below(word, "det") else ()
        return (word.id, *(each.id for each in self.below(word, "conj")))

    def _of_pronoun(self, word: Token) -> Controller:
        own, head = features(word.features), self.head(word)
        if self._is_relative(word):
            clause = next((c for c in (head, *self._above(word)) if _is_relative_clause(c)), None)
            antecedent = clause and self.head(clause)
            return self._modified(word, antecedent) if antecedent else ()
        points = own.get("PronType") in ("Dem", "Int") and word.relation == "nsubj"
        if points and head and head.tag == "NOUN" and self.agrees(word, [head.id]):
            return (head.id,) if word.lemma in table("pointing_pronouns") else ()  # *Esta é a sala*
        return (-word.id,) if own.get("Person", "3") == "3" and "Number" in own else ()

    def _is_relative(self, word: Token) -> bool:
        return features(word.features).get("PronType") == "Rel"

    def _is_perfect(self, word: Token) -> bool:
        """*tem causado*, but not *tem sido causado*."""
        auxiliaries = [each for each in self.below(word, "aux", "cop") if each.id < word.id]
        if word.tag == "AUX" and (head := self.head(word)):
            auxiliaries = [each for each in self.below(head, "aux") if each.id < word.id]
        links = table("auxiliary_links")
        return bool(auxiliaries) and links.get(auxiliaries[-1].lemma) == "participle"


def _is_relative_clause(word: Token | None) -> bool:
    return word is not None and word.relation == "acl:relcl"
