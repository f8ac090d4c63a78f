"""The parts of one clause."""

from collections.abc import Sequence

from prosa.lab.conversion import circumstances, embedded, lists, phrases
from prosa.lab.conversion.actions import Action
from prosa.lab.conversion.ledger import FINAL_MARKS, QUOTES, Item, Ledger, Span, atom
from prosa.lab.conversion.reanalysis import first_verb, form_of, is_clause, is_finite
from prosa.lab.conversion.words import is_clitic, is_reflexive
from prosa.lab.corpus.nodes import LinkedWord, Unsupported
from prosa.parsing.tables import table

# The order that the grammar gives the parts of a clause, where none is stated.
_SLOTS = (
    *("quotation", "vocative", "start", "opening", "subject", "before_verb", "action"),
    *("after_auxiliary", "late subject", "after_verb", "patient", "predicative", "final subject"),
    *("recipient", "passive agent", "adjunct", "complement", "end"),
)
_BEFORE_A_PHRASE = ("cc", "discourse", "obl", "advcl", "nsubj", "orphan", "vocative")


class Clause:
    """Each part has the slot that the grammar will give it, or none if its place is certain."""

    def __init__(self, ledger: Ledger, head: LinkedWord, dependents: list[LinkedWord]) -> None:
        self._ledger = ledger
        self._head = head
        self._parts: list[tuple[Item, str | None]] = []
        self._flags: list[str] = []
        inside = [n for n in dependents if n in ledger.unstated or not n.is_a("cc", "mark")]
        self._span = ledger.span([head, *(word for node in inside for word in node.subtree())])
        self._verbs = Span(head.id, head.id)
        if is_clause(head):
            self._with_verb(Action(ledger, head, dependents))
        else:
            self._without_verb(dependents)

    def text(self, extra: Sequence[str], shuffle: bool) -> str:
        """Its order is stated only where it departs from that of the slots."""
        parts = sorted(self._parts, key=lambda part: part[0].place or 0)
        slots = [_SLOTS.index(slot) for _, slot in parts if slot]
        items = [item if slot else Item(item.text) for item, slot in parts]
        asked = any(flag.startswith("question(") for flag in self._flags)
        flags = [flag for flag in extra if not (asked and flag.startswith("question("))]
        items += map(Item, dict.fromkeys([*self._flags, *flags]))
        return self._ledger.listed(items, slots != sorted(slots), shuffle)

    def _add(self, node: LinkedWord, text: str, slot: str | None) -> None:
        """A phrase with a relative or interrogative word opens its clause unasked."""
        words = [node, *node.having("det", "nmod")]
        asks = any(word.lemma.lower() in table("asking_words") for word in words)
        moves = (asks and not node.having("acl")) or not self._ledger.gaps.isdisjoint(words)
        moved = moves and node.id < self._verbs.first and not is_clause(node)
        self._parts.append((Item(text, node.id), None if moved else slot))

    def _has(self, start: str) -> bool:
        return any(item.text.startswith(start) for item, _ in self._parts)

    def _without_verb(self, dependents: list[LinkedWord]) -> None:
        head, everything = self._head, self._head.children
        before = [n for n in dependents if n.id < head.id and n.is_a(*_BEFORE_A_PHRASE)]
        after = [n for n in dependents if n.id > head.id and n.is_a("advcl", "obl")]
        head.children = [node for node in dependents if node not in before + after]
        self._add(head, f"patient({phrases.noun_phrase(self._ledger, head)})", "patient")
        head.children = everything
        for node in self._ledger.left(before + after):
            if not self._connective(node):
                self._circumstance(node, head.id, is_last=True)

    def _with_verb(self, action: Action) -> None:
        ledger, self._verbs = self._ledger, Span(action.first, action.last)
        subjects = [node for node in action.dependents if _is_subject(node)]
        self._quotation_marks(action, subjects)
        if len(subjects) > 1:
            raise Unsupported("two subjects")
        if not subjects and self._head not in ledger.sharing:
            action.state_subject()
        self._cleft(action)
        self._flags += ["voice(passive)"] * (action.passive and len(action.verbs) > 1)
        start = min([action.first, *(node.id for node in subjects if node not in ledger.gaps)])
        for node in action.dependents:
            if node not in ledger.unstated or self._connective(node):
                continue
            if is_clitic(node):
                self._clitic(action, node)
            elif node in subjects:
                self._subject(action, node)
            elif self._is_speech(node):
                self._speech(node)
            elif not self._question(node) and not self._complement(action, node):
                self._circumstance(node, start, node is action.dependents[-1])
        self._parts.append((Item(action.text(), action.first), "action"))

    def _quotation_marks(self, action: Action, subjects: list[LinkedWord]) -> None:
        """They open before the clause, its subject or its verbs, and close at its end."""
        ledger = self._ledger
        last = max(action.last, *(w.id for node in action.dependents for w in node.subtree()), 0)
        starts = [(self._span.first, "quoted"), (action.first, "quoted(predicate)")]
        starts += [(ledger.span(node.subtree()).first, "quoted(core)") for node in subjects]
        for first, flag in starts:
            ends = (self._span.last, last) if first <= action.first else ()
            if any(ledger.take_enclosure(Span(first, end), QUOTES) for end in ends):
                self._flags.append(flag)
                return

    def _circumstance(self, node: LinkedWord, start: int, is_last: bool) -> None:
        """`start` is where the subject is, or else the verb."""
        if not circumstances.is_circumstance(self._ledger, node, start):
            return
        if node.id < start:
            self._add(node, *circumstances.before_subject(self._ledger, node))
        else:
            self._add(node, *circumstances.after_subject(self._ledger, node, self._verbs, is_last))

    def _cleft(self, action: Action) -> None:
        """*É* aqui *que*; or side by side, *será que*."""
        words = [n for n in action.dependents if n.is_a("discourse") and not n.children]
        if len(words) == 2 and words[0].tag == "AUX" and words[1].lemma in table("complementisers"):
            if words[0].id + 1 < words[1].id:
                self._ledger.unstated.difference_update(words)
                self._flags.append("cleft")
            elif words[0].id == self._span.first:
                self._flags.append(f"connective({atom(self._ledger.take_words(words))})")

    def _connective(self, node: LinkedWord) -> bool:
        """One with a comma of its own is an adverb: *porém, saiu*."""
        ledger = self._ledger
        if not node.is_a("cc", "mark") or node.id != self._span.first or node in ledger.gaps:
            return False
        comma = ledger.outer_span(node).last + 1
        spans = map(ledger.outer_span, self._head.having("obl", "advcl", "advmod"))
        opens_aside = any(a == comma + 1 and ledger.form(b + 1) == "," for a, b in spans)
        if ledger.form(comma) == "," and not opens_aside:
            return False
        self._flags.append(f"connective({atom(ledger.take_words([node]))})")
        return True

    def _question(self, node: LinkedWord) -> bool:
        words = " ".join(w.form.lower() for w in sorted(node.subtree(), key=lambda w: w.id))
        question = table("question_words").get(words)
        if not question or node in self._ledger.gaps or node.id > self._head.id:
            return False
        self._ledger.unstated.difference_update(node.subtree())
        self._flags.append(f"question({question})")
        return True

    def _clitic(self, action: Action, node: LinkedWord) -> None:
        self._flags += action.state_clitic(node)
        if node.is_a("expl") or is_reflexive(node):
            self._ledger.take(node)
            action.items.append(Item("reflexive"))
            return
        others = [n for n in action.dependents if n is not node and n.is_a("obj", "ccomp")]
        direct = node.is_a("obj") and not others and not action.passive
        if direct:
            action.state_preposition("")
        phrase = phrases.noun_phrase(self._ledger, node)
        self._add(node, f"{'patient' if direct else 'recipient'}({phrase})", None)

    def _subject(self, action: Action, node: LinkedWord) -> None:
        if is_clause(node):
            phrase = f"clause({self._subordinate(node)[1]})"
        else:
            action.complete_subject(node)
            phrase = phrases.noun_phrase(self._ledger, node)
        if node.id < action.first:
            slot, position = "subject", "before_verb"
        elif node.id < action.main.id:
            slot, position = "after_auxiliary", "after_auxiliary"
        elif self._ledger.outer_span(node).first == action.last + 1:
            slot, position = "late subject", "after_verb"
        else:
            slot, position = "final subject", "end"
        inverts = self._has("speech(") or form_of(action.verbs[0]) == "participle"
        varies = is_clause(node) or form_of(action.verbs[0]) == "gerund"
        if varies or position != ("after_verb" if inverts else "before_verb"):
            self._flags.append(f"subject_position({position})")
        self._add(node, f"{'patient' if action.passive else 'agent'}({phrase})", slot)

    def _subordinate(self, verb: LinkedWord) -> tuple[str, str]:
        """A clause that is a subject or an object, after any preposition that it has."""
        ledger, marks = self._ledger, lists.leading(verb, "mark")
        words = ledger.take_words(marks).split() if marks else []
        last, extra = "".join(words[-1:]), []
        if is_finite(verb) and words:
            words.pop()
            if last in table("conditions") or last in table("question_words"):
                extra = [f"question({table('question_words').get(last, 'yes_no')})"]
            if (words and extra) or not (extra or last in table("complementisers")):
                raise Unsupported("a complement clause with an unusual conjunction")
        return " ".join(words), ledger.statement(verb, extra)

    def _is_speech(self, node: LinkedWord) -> bool:
        """Older treebanks do not tell it from other complements."""
        if not node.is_a("ccomp") or lists.leading(node, "mark"):
            return node.is_a("ccomp:speech")
        mark = self._ledger.form(self._ledger.outer_span(node).first - 1)
        return node.is_a("ccomp:speech") or node.id < self._verbs.first or mark == ":"

    def _speech(self, node: LinkedWord) -> None:
        ledger, span = self._ledger, self._ledger.outer_span(node)
        follows = node.id > self._verbs.last
        if self._has("speech("):
            raise Unsupported("speech in two pieces")
        if follows and not ledger.take_mark(span.first - 1, ":"):
            raise Unsupported("speech after its verb with no colon")
        said = embedded.speech(ledger, node, follows)
        if not follows:
            ledger.take_mark(span.last + 1 + (ledger.form(span.last + 1) in FINAL_MARKS), ",")
        self._parts.append((Item(said, node.id), "end" if follows else "quotation"))

    def _complement(self, action: Action, node: LinkedWord) -> bool:
        ledger, span = self._ledger, self._ledger.outer_span(node)
        after_comma = ledger.is_free(span.first - 1, ",")
        has_room = action.has_room_for(node) and not self._has("patient(")
        by_agent = ledger.nodes[span.first].lemma in table("agent_prepositions")
        if node.is_a("obl:agent") and action.passive and by_agent and not after_comma:
            self._add(node, f"agent({phrases.governed(ledger, node)[1]})", "passive agent")
        elif is_clause(node) and not _is_predicated(node):
            marks = " ".join(mark.form.lower() for mark in _marks(node))
            if not (node.is_a("ccomp", "xcomp") and has_room) or marks in table("unreal"):
                return False
            preposition, clause = self._subordinate(node)
            if preposition or not is_finite(node) or Item("reflexive") in action.items:
                action.state_preposition(preposition and atom(preposition), not is_finite(node))
            self._add(node, f"patient(clause({clause}))", "complement")
        elif has_room and (node.is_a("obj", "predicate", "ccomp") or action.governs(node, span)):
            preposition, phrase = phrases.governed(ledger, node)
            action.state_preposition(preposition)
            self._add(node, f"patient({phrase})", "patient")
        elif node.is_a("xcomp", "obj") and not node.having("case", "mark") and not after_comma:
            if self._has("predicative("):
                return False
            self._add(node, f"predicative({phrases.noun_phrase(ledger, node)})", "predicative")
        else:
            return False
        return True


def _marks(verb: LinkedWord) -> list[LinkedWord]:
    return [word for mark in lists.leading(verb, "mark") for word in mark.subtree()]


def _is_subject(node: LinkedWord) -> bool:
    """A clause after a preposition is none: *dá para ver*."""
    after_preposition = is_clause(node) and len(_marks(node)) > is_finite(node)
    return node.is_a("nsubj", "csubj") and not after_preposition


def _is_predicated(verb: LinkedWord) -> bool:
    """*teve as cenas gravadas*"""
    return verb.is_a("xcomp") and form_of(first_verb(verb)) == "participle"
