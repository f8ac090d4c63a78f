"""The verb group of a clause."""

from itertools import pairwise

from prosa.lab.conversion.ledger import Item, Ledger, Span, atom
from prosa.lab.conversion.reanalysis import first_verb, form_of
from prosa.lab.conversion.words import features, is_clitic, is_reflexive
from prosa.lab.corpus.nodes import LinkedWord, Unsupported
from prosa.parsing.tables import table, takes_preposition

_TENSES = {
    "Pres": "present",
    "Past": "preterite",
    "Imp": "imperfect",
    "Pqp": "pluperfect",
    "Fut": "future",
}


class Action:
    """A verb, its auxiliaries, and the verbs that follow it closely: *vai querer voltar a ler*.

    `first` and `last` are the positions of its ends, with the adverbs and clitics that touch it.
    """

    def __init__(self, ledger: Ledger, head: LinkedWord, dependents: list[LinkedWord]) -> None:
        self._ledger = ledger
        heads, self.dependents = [head], list(dependents)
        while inner := self._next_verb(heads[-1]):
            heads.append(inner)
            self.dependents = [n for n in (*self.dependents, *inner.children) if n is not inner]
        self.dependents.sort(key=lambda node: node.id)
        auxiliaries = self._having("aux")
        self.verbs = sorted(heads + auxiliaries, key=lambda node: node.id)
        self.main = self.verbs[-1]
        if self.main is not heads[-1]:
            raise Unsupported("an auxiliary after its verb")
        reduced = len(self.verbs) == 1 and form_of(head) == "participle"
        self.passive = reduced or bool(self._having("aux:pass"))
        self.items = [*self._tense(), Item(f"verb({ledger.take(self.main)})", self.main.id)]
        self.items += filter(None, (self._auxiliary(*pair) for pair in pairwise(self.verbs)))
        self.first, self.last = self.verbs[0].id, self.main.id
        self._take_neighbours()

    def text(self) -> str:
        return f"action({self._ledger.listed(self.items, self._ledger.ordered)})"

    def has_room_for(self, patient: LinkedWord) -> bool:
        """Beside a clause, a clitic is the recipient."""
        rivals = [n for n in self._having("obj", "predicate") if n is not patient]
        gives_way = is_clitic if patient.is_a("ccomp") else is_reflexive
        return not self.passive and all(map(gives_way, rivals))

    def governs(self, node: LinkedWord, span: Span) -> bool:
        """Without an object, a prepositional phrase next to the verb is the patient."""
        follows = span.first == self.main.id + 1 and node.tag in ("NOUN", "PROPN")
        oblique = node.is_a("obl", "iobj") and bool(node.having("case"))
        return follows and oblique and not self._having("ccomp", "xcomp")

    def state_subject(self) -> None:
        """With no subject, the verb has its person and number, and its predicate has the gender."""
        verb = self.verbs[0]
        person = "3" if any(map(is_reflexive, self.dependents)) else verb.features.get("Person")
        if person in ("1", "2", "3") and "Person" in verb.features:
            self.items += [Item(f"person({person})"), *features([verb], "Number")]
            self.items += [i for i in features(self._agreeing(), "Gender") if "feminine" in i.text]

    def complete_subject(self, subject: LinkedWord) -> None:
        """A name has the number of its verb. It, or a pronoun, has the gender of its predicate."""
        if subject.tag not in ("PROPN", "PRON", "NUM") or subject.having("conj"):
            return
        if subject.tag == "PROPN":
            subject.features["Number"] = self.verbs[0].features.get("Number", "")
        for word in self._agreeing():
            is_open = subject.tag == "PROPN" or "Gender" not in subject.features
            if is_open and "Gender" in word.features:
                subject.features["Gender"] = word.features["Gender"]

    def state_preposition(self, preposition: str, infinitive: bool = False) -> None:
        """That of the patient, or none where the grammar might supply one."""
        verb = self.main.lemma.lower() + "-se" * any(map(is_reflexive, self.dependents))
        if preposition or takes_preposition(verb, "infinitive" if infinitive else "noun"):
            self.items.append(Item(f"prep({preposition or 'none'})"))

    def state_clitic(self, clitic: LinkedWord) -> list[str]:
        """Its place is left to the register, which is returned, unless all order is stated."""
        if sum(map(is_clitic, self.dependents)) > 1:
            raise Unsupported("two unstressed pronouns")
        earlier = [verb for verb in self.verbs if verb.id < clitic.id]
        joined = earlier and (earlier == self.verbs or not self._ledger.is_spaced(clitic))
        if self._ledger.ordered:
            side = "after" if joined else "before" if earlier else "first"
            self.items.append(Item(f"clitic({side})"))
        elif joined and form_of(earlier[-1]) is None:
            return ["register(formal)"]
        return []

    def _having(self, *relations: str) -> list[LinkedWord]:
        return [node for node in self.dependents if node.is_a(*relations)]

    def _agreeing(self) -> list[LinkedWord]:
        """The words that show the gender of the subject."""
        said = self._having("predicate", "advcl")
        if all(map(is_reflexive, self._having("obj"))):
            said += self._having("xcomp")
        bare = [node for node in said if not node.having("det", "case", "nsubj", "aux")]
        words = [node for node in bare if node.tag == "ADJ" or form_of(node) == "participle"]
        return [self.main] * self.passive + words

    def _next_verb(self, verb: LinkedWord) -> LinkedWord | None:
        own = [node for node in self.dependents if node.head is verb]
        after = [node for node in own if node.id > verb.id and not node.is_a("advmod")]
        if not after or not after[0].is_a("xcomp") or after[0].having("conj", "nsubj"):
            return None
        inner = after[0]
        is_passive = form_of(verb) == "participle" and all(n.relation != "aux" for n in own)
        has_object = any(is_clitic(node) or node.is_a("obj", "iobj") for node in own)
        between = self._ledger.nodes[verb.id + 1 : inner.id]
        touches = all(node in inner.having("mark", "aux") or is_clitic(node) for node in between)
        follows = form_of(first_verb(inner)) in ("infinitive", "gerund")
        return inner if follows and touches and not is_passive and not has_object else None

    def _tense(self) -> list[Item]:
        verb = self.verbs[0]
        mood = verb.features.get("Mood")
        if form := form_of(verb):
            return [Item(f"mood({form})")]
        if mood == "Imp":
            return [Item("mood(imperative)")]
        if mood not in ("Ind", "Sub", "Cnd"):
            raise Unsupported("a verb with no mood or form")
        # Treebanks leave the tense off plurals that are both preterite and pluperfect.
        tense = _TENSES.get(verb.features.get("Tense", ""), "preterite")
        items = [Item(f"tense({'conditional' if mood == 'Cnd' else tense})")]
        if mood == "Sub" or self._could_be_subjunctive():
            items.append(Item("mood(subjunctive)" if mood == "Sub" else "mood(indicative)"))
        return items

    def _could_be_subjunctive(self) -> bool:
        """In a main clause, only an adverb such as *talvez* asks for it."""
        top: LinkedWord | None = self.main
        while top and top.is_a("conj", "xcomp", "ccomp:speech"):
            top = top.head
        adverbs = {node.lemma.lower() for node in self.dependents}
        return not (top and top.is_a("root")) or not adverbs.isdisjoint(table("doubting_adverbs"))

    def _auxiliary(self, verb: LinkedWord, following: LinkedWord) -> Item | None:
        """None for the *ser* that the passive voice brings."""
        ledger, form, word = self._ledger, form_of(following), verb.lemma.lower()
        lemma, link = ledger.take(verb), table("auxiliary_links").get(word, "infinitive")
        if marks := [node for node in self._having("mark") if verb.id < node.id < following.id]:
            return Item(f"aux({lemma}, {atom(ledger.take_words(marks))})", verb.id)
        if form is None:
            raise Unsupported("a verb group that clauses cannot state")
        if form == "infinitive" and (link != form or takes_preposition(word, "infinitive")):
            return Item(f"aux({lemma}, none)", verb.id)
        if link != form and (link, form) != ("passive", "participle"):
            return Item(f"aux({lemma}, {form})", verb.id)
        # An aspect or a voice sits inside all the other auxiliaries, and has no place to state.
        innermost = all(other.is_a("aux") for other in self.verbs[:-1] if other.id > verb.id)
        if innermost and not ledger.ordered:
            if link == "passive" and self.passive:
                return None
            if word in table("aspects") and verb.features.get("Tense") != "Past":
                return Item(f"aspect({table('aspects')[word]})")
        return Item(f"aux({lemma})", verb.id)

    def _take_neighbours(self) -> None:
        """The adverbs among the verbs, and those that touch them."""
        words: dict[int, LinkedWord] = {}
        for node in self.dependents:
            if is_clitic(node) or self._is_own_adverb(node):
                words |= {word.id: word for word in node.subtree()}
        while self.first - 1 in words:
            self.first -= 1
        while self.last + 1 in words:
            self.last += 1
        for position, word in sorted(words.items()):
            if self.first <= position <= self.last and word.is_a("advmod"):
                self.items.append(self._ledger.adverb(word))

    def _is_own_adverb(self, node: LinkedWord) -> bool:
        """One that the grammar would put before the verb is an adjunct where it follows it."""
        word = node.form.lower()
        plain = node.is_a("advmod") and all(n.is_a("advmod", "fixed") for n in node.subtree())
        late = node.id > self.main.id and word in table("early_adverbs")
        moves = late and not self._ledger.ordered and not self._having("predicate")
        return plain and not (moves or node in self._ledger.gaps or word in table("question_words"))
