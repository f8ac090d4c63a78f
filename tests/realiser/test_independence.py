"""A sentence is the same alone, in any batch and after any others."""

import datetime
import random
import re
from pathlib import Path

import pytest

import prosa
from prosa.grammar import quote
from prosa.inputs import clauses
from support.random_sentences import Generator, write

NAMES = """Ana Lima|Rui|Ana|Pedro Alves|Darci|Ariel Reis|O Globo|A Tarde|Acme Ltda.|iFood|Bahia
Casas Bahia|Estados Unidos|São Paulo|Rio de Janeiro|Minas Gerais|Portugal|Rua Augusta|Você|Nada
ele|Senado|Dona Célia|d'Arc|3M|Yahoo!|#12|AB-12|Comprou|Maria|Mário|de Assis|Um|Recife|"""
NAMES = NAMES.replace("\n", "|").split("|")
NOUNS = """casa casas mesa livro livros lápis tênis cantor cantora cantoras cliente dia hora real
milhão férias óculos compra vê pão capital domingo março maioria parte gente guarda-chuva Deus
iPhone água mal cidadão rádio vez semana atriz menino menina pessoa quilo neblina ninguém""".split()
ADJECTIVES = "bonito feio caro triste alegre novo bom azul preto legal baiano pronta".split()
VERBS = "pintar lavar parar pagar aceitar vender bater manter conter servir gostar fazer".split()
NUMBERS = [0, 1, 2, 3, 7, 12, 21, 1.5, 0.5, 2.25, -1, -4.5, 0.999, 1000, 2026, 10**6, 1.5e6, 3e6]
NUMBERS += [2_000_001, 10**9, "3", "1,25", "", "muito"]
SAYS = "action([verb(ser), tense(preterite)]), patient([adj(aprovado)])"
SEES = "action([verb(ver)])"
TEMPLATES = [
    "sentence([agent([name(A)]), action([verb(comprar), tense(preterite)]),"
    " patient([count(N), noun(X)]), adjunct(pp(por, [money(M)]))]).",
    f"sentence([agent([name(A)]), {SAYS}, adjunct(pp(em, [place(B)]))]).",
    f"sentence([agent([det(definite), noun(X), name(A)]), {SAYS}]).",
    f"sentence([agent([noun(X)]), {SAYS}, adjunct(pp(de, [det(definite), noun(Y)]))]).",
    f"sentence([agent([det(definite), count(N), noun(X)]), {SAYS}]).",
    f"sentence([agent([count(N, scaled), noun(X)]), {SAYS}, front(pp(em, [date(D, weekday)]))]).",
    f"sentence([agent([money(M, scaled)]), {SAYS}, adjunct(pp(a, [time(T)]))]).",
    f"sentence([agent([money(M, words)]), {SAYS}, adjunct(pp(de, [count(N, words), noun(X)]))]).",
    f"sentence([agent([percent(N), pp(de, [det(definite), noun(X), number(plural)])]), {SAYS}]).",
    f"sentence([agent([measure(N, kg), noun(X)]), {SAYS}]).",
    f"sentence([agent([count(N, [nenhum, adv('mais de')]), noun(X)]), {SAYS}]).",
    f"sentence([agent([money(M, [words, digits])]), {SEES}, patient([name(A), quoted])]).",
    f"sentence([agent([name(A)]), action([verb(dizer)]), speech([agent([name(B)]), {SAYS}])]).",
    f"sentence([agent([date(D)]), {SAYS}, adjunct(pp(de, [text(A)]))]).",
    f"sentence([agent(and([[name(A)], [name(B)]])), {SAYS}]).",
    f"sentence([agent([name(A), name(B)]), {SAYS}]).",
    f"sentence([agent([noun(X), noun(Y)]), {SAYS}]).",
    f"sentence([agent([place(A)]), {SEES}, patient([name(B)])]).",
    f"sentence([{SEES}, patient([noun(casa), pp(para, [name(A)]), pp(para, [noun(X)])])]).",
    f"sentence([{SEES}, patient([noun(X), possessor([name(A)]), pp(de, [place(B)])])]).",
    f"sentence([{SEES}, adjunct(pp(com, [name(A)])), adjunct(pp(com, [noun(X)]))]).",
    f"sentence([{SEES}, patient([det(indefinite), noun(X), adj(novo)])]).",
    f"sentence(and([[agent([name(A)]), {SAYS}], [agent([name(B)]), {SEES}]])).",
    f"sentence(and([[agent([name(A)]), {SAYS}], [agent([name('Ana')]), {SEES}]])).",
    f"sentence([agent([name(A)]), {SEES}, optional(adjunct(pp(em, [place(B)]))),"
    " patient(if(N < 0, [money(N, abs), pp(de, [noun(X)])], [count(N), noun(Y)]))]).",
    f"sentence([{SEES}, if(N > M, patient([count(N)]), patient([range(count(N), count(M))]))]).",
    f"object(a, [name(A)]). paragraph([[agent(a), {SEES}, patient([det(definite), noun(X)])],"
    f" [agent(a), {SAYS}]], pronouns).",
    f"sentence([agent([det(definite), noun(X), relative([agent([name(A)]), {SEES},"
    f" recipient(self)])]), {SAYS}]).",
]


PARTICIPLES = "esperado planejado pedido medido prometido sonhado estreito largo comprido".split()
FAMILIES = [
    "sentence([agent([det(definite), noun(área)]), action([verb(ser)]),"
    f" patient([adj(grande, [than([det(definite), adj({word})])])])])."
    for word in PARTICIPLES
] + [
    "sentence([agent([pronoun(eu)]), action([verb(dizer)]),"
    f" patient(clause([action([verb(fazer), tense(present)]), patient([noun({word})])]))])."
    for word in NOUNS
]
LEXICON = """impersonal_with(fazer, [neblina]). plural(livro, livres). noun(mesa, either).
verb_preposition(pintar, com). usual_contraction(numa). adjective_class(triste, before)."""


def rows(pick, count):
    days = [datetime.date(2026, month, day) for month in (3, 8) for day in (1, 2, 7, 20)]
    times = ["00:00", "01:00", "01:30", "12:00", "15:30", "09:05"]
    columns = {"A": NAMES, "B": NAMES, "X": NOUNS, "Y": NOUNS, "N": NUMBERS, "M": NUMBERS}
    columns |= {"D": days, "T": times}
    return [{name: pick(values) for name, values in columns.items()} for _ in range(count)]


def reworded(clause, pick):
    """The clause with other words in some of its places."""
    values = {"noun": NOUNS, "adj": ADJECTIVES, "verb": VERBS, "name": NAMES, "place": NAMES}

    def other(match):
        return pick([match[0], f"{match[1]}({quote(pick(values[match[1]]))}"])

    return re.sub(rf"\b({'|'.join(values)})\((?:'[^']*'|\w+)", other, clause)


def specs(seed):
    """Sentences that are alike but for their words, since a cache would confuse those."""
    dice = random.Random(seed)
    files = sorted(Path(__file__).parents[1].glob("cases/*.pl"))
    cases = [each for file in files for each in clauses.read(file.read_text("utf-8"))]
    texts = [case.text for case in dice.sample(cases, 15) if not case.definitions]
    texts += [write(Generator(dice.random()).sentence()) + "." for _ in range(5)]
    filled = [
        row
        for template in dice.sample(TEMPLATES, 7)
        for row in prosa.Template(template).fill_many(rows(dice.choice, 12), numbers="brazilian")
    ]
    return [*FAMILIES, *filled, *(reworded(text, dice.choice) for text in texts * 8)]


@pytest.mark.parametrize("own_words", [False, True])
@pytest.mark.parametrize("system", ["rules", "ranked"])
def test_a_text_depends_on_no_other_sentence(system, own_words, tmp_path):
    (tmp_path / "words.pl").write_text(LEXICON, encoding="utf-8")
    realiser = prosa.Realiser(system, lexicon=[tmp_path / "words.pl"] * own_words)
    many = specs(f"{system} {own_words}")

    def said(batch):
        return [str(each) for each in realiser.realise_many(batch, errors="return")]

    def alone(spec):
        realiser.grammar.call("extensions", "forget_answers")
        return said([spec])[0]

    expected = list(map(alone, many))
    assert expected[PARTICIPLES.index("estreito")] == "A área é maior que a estreita."
    assert ("Eu digo que faz neblina." in expected) == own_words
    assert said(many) == expected
    order = random.Random(0).sample(range(len(many)), len(many))
    assert said(many[at] for at in order) == [expected[at] for at in order]


@pytest.mark.parametrize("word", ["Maria", "1r0", "''"])
def test_a_bad_word_among_good_ones_is_an_error_of_its_own(word):
    many = [f"sentence([patient([noun({each})])])." for each in ["gato", word, "pato"]]
    _, bad, last = prosa.Realiser().realise_many(many, errors="return")
    assert isinstance(bad, prosa.ProsaError)
    assert last == "Pato."
