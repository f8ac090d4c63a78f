import pytest

import prosa

FUTURE = "sentence([patient([det(definite), noun(casa), adj(azul), pp('do rio')])])."
IN_A_HOUSE = "sentence([action([verb(morar)]), patient([det(indefinite), noun(casa)])])."


@pytest.fixture
def file(tmp_path):
    def write(text):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.pl"
        path.write_text(text, encoding="utf-8")
        return path

    return write


def test_two_realisers_do_not_see_each_others_words(file):
    informal = prosa.Realiser(lexicon=file("contraction(em, uma, numa)."))
    moving = prosa.Realiser(lexicon=file('verb_preposition([morar], "com").'))
    assert informal.realise(IN_A_HOUSE) == "Mora numa casa."
    assert moving.realise(IN_A_HOUSE) == "Mora com uma casa."
    assert prosa.realise(IN_A_HOUSE) == "Mora em uma casa."


@pytest.mark.parametrize("system", ["rules", "ranked"])
@pytest.mark.parametrize(
    "rule",
    [
        "precedes(mine, Phrase, Adjective) :- prepositional(Phrase), lemma(Adjective, azul).",
        "violates(mine, Order) :- nextto(A, B, Order), adjective(A), prepositional(B).",
    ],
)
def test_a_users_ordering_rule_holds(file, system, rule):
    grammar = file(rule)
    assert prosa.Realiser(system, grammar=grammar).realise(FUTURE) == "A casa do rio azul."
    off = prosa.Realiser("rules", grammar=grammar, disabled_rules=["mine"])
    assert off.realise(FUTURE) == "A casa azul do rio."


@pytest.mark.parametrize(
    ("test", "text"),
    [
        ("adverb", "Ontem ela ficou triste com Rui."),
        ("prepositional", "Com Rui ela ficou triste ontem."),
        ("adjective", "Triste ela ficou ontem com Rui."),
    ],
)
def test_a_users_rule_knows_the_parts_of_a_clause_by_their_words(file, test, text):
    grammar = file(f"precedes(mine, Part, Subject) :- {test}(Part), role(Subject, subject).")
    spec = """sentence([agent([pronoun(ela)]), action([verb(ficar), tense(preterite)]),
        patient([adj(triste)]), adjunct(adv(ontem)), adjunct(pp(com, [name('Rui')]))])."""
    assert prosa.Realiser("rules", grammar=grammar).realise(spec) == text


def test_a_rule_with_a_shipped_name_replaces_it(file):
    realiser = prosa.Realiser("random", grammar=file("violates(r6, _) :- fail."))
    assert len(realiser.candidates(FUTURE, n=100)) == 6
    assert len(prosa.Realiser("random").candidates(FUTURE, n=100)) == 4


def test_a_rule_that_loops_is_stopped(file):
    grammar = file("verb_preposition(morar, _) :- repeat, fail.")
    realiser = prosa.Realiser(grammar=grammar)
    with pytest.raises(prosa.ProsaError, match="probably loops"):
        realiser.realise(IN_A_HOUSE)
    assert realiser.realise("sentence([action([verb(chover)])]).") == "Chove."


@pytest.mark.parametrize(
    ("kind", "text", "message"),
    [
        ("lexicon", "% ok\ncontraction(em, um num).", ":2: syntax error"),
        ("lexicon", "\ncontracton(em, um, num).", ":2: .*did you mean contraction"),
        ("lexicon", "contraction(em, um).", ":1: contraction takes 3 arguments"),
        ("lexicon", "noun(mesa, femenine).", ":1: .*feminine"),
        ("lexicon", "place(Lima, bare, fem, sing).", ":1: Lima is a variable"),
        ("lexicon", "place(lima, artcle, fem, sing).", ":1: .*did you mean article"),
        ("lexicon", "adjective_class(lindo, befor).", ":1: .*did you mean before"),
        ("lexicon", ":- halt.", ":1: .*holds no rules or directives"),
        ("grammar", "\n\nviolates(a, O) :- adjetive(O).", ":3: .*adjetive/1, which is not defined"),
        ("grammar", "prosa_rules:violates(a, _).", ":1: a rule may not name a module"),
    ],
)
def test_a_fault_in_a_users_file_has_its_line(file, kind, text, message):
    with pytest.raises(prosa.ProsaError, match=message):
        prosa.Realiser(**{kind: file(text)})
