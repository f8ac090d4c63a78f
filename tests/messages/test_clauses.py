"""A message and the clause that says the same thing give the same text."""

import random

import pytest

import prosa

NOUNS = "casa livro mão lápis cantora papel ação jardim luz guarda-chuva país árvore".split()
PLURALS = "casas livros mãos cantoras papéis ações jardins luzes férias óculos".split()
ADJECTIVES = "pronto azul feliz bom amável alemão útil europeu encantador".split()
DETERMINERS = "o este aquele seu um nosso".split()
PREPOSITIONS = "a de em por para com sobre".split()
NAMES = ["Ana Lima", "Rui", "Beatriz", "Paulo Alves"]
PLACES = ["Bahia", "Ceará", "São Paulo", "Estados Unidos", "Portugal"]
COUNTS = [0, 1, 2, 21, 200, 1500, 1.5, 2_000_000]
VERBS = {
    "chegou": "verb(chegar), tense(preterite)",
    "virá": "verb(vir), tense(future)",
    "caía": "verb(cair), tense(imperfect)",
    "sobe": "verb(subir), tense(present)",
    "sairia": "verb(sair), tense(conditional)",
}
SAW = "agent([name('Rui')]), action([verb(ver), tense(preterite)])"
SPOKE = "agent([name('Rui')]), action([verb(falar), tense(preterite)])"

# A marked template and its clause. A word in capitals is drawn for both, and so is each field.
PAIRS = [
    ("^[DET](x) {x} ^[VERB](x).", "agent([det(DET), noun({x})]), action([VERB])"),
    (
        "^[DET](x) {x} ^[está ADJ](x).",
        "agent([det(DET), noun({x})]), action([verb(estar)]), patient([adj(ADJ)])",
    ),
    (
        "Rui falou PREP {some}.",
        f"{SPOKE}, adjunct(pp(PREP, [det(indefinite), noun({{noun}})]))",
    ),
    (
        "Rui falou em ^[um](x) {x}.",
        f"{SPOKE}, adjunct(pp(em, [det(indefinite), noun({{x}})]))",
    ),
    ("Rui falou PREP {place:place}.", f"{SPOKE}, adjunct(pp(PREP, [place('{{place}}')]))"),
    ("Rui falou PREP {pronoun}.", f"{SPOKE}, adjunct(pp(PREP, [pronoun({{pronoun}})]))"),
    (
        "{who} ^[é ADJ](who).",
        "agent(and([[name('{a}')], [name('{b}')]])), action([verb(ser)]), patient([adj(ADJ)])",
    ),
    (
        "^[Os](noun) {n:words} {noun} ^[VERB](noun).",
        "agent([det(definite), count({n}, words), noun({noun})]), action([VERB])",
    ),
    ("Rui viu {n:nenhum} {noun}.", f"{SAW}, patient([count({{n}}, nenhum), noun({{noun}})])"),
    (
        "Rui viu {n:nenhum} {noun} e {m} ^[avisos](m).",
        f"{SAW}, patient(and([[count({{n}}, nenhum), noun({{noun}})],"
        " [count({m}), noun(aviso)]]))",
    ),
    (
        "Rui nunca viu {n:nenhum} {noun}.",
        "agent([name('Rui')]), action([verb(ver), tense(preterite), adv(nunca)]),"
        " patient([count({n}, nenhum), noun({noun})])",
    ),
]


def drawn(dice, realiser):
    template, clause = dice.choice(PAIRS)
    verb = dice.choice(list(VERBS))
    words = {"DET": DETERMINERS, "ADJ": ADJECTIVES, "PREP": PREPOSITIONS}
    for name, options in words.items():
        word = dice.choice(options)
        template = template.replace(name, word.capitalize() if name == "DET" else word)
        clause = clause.replace(name, word)
    a, b = dice.sample(NAMES, 2)
    noun = dice.choice(NOUNS)
    some = f"sentence([agent([det(indefinite), noun('{noun}')]), punctuation(none)])."
    values = {
        "x": dice.choice(NOUNS + PLURALS),
        "noun": noun,
        "some": realiser.realise(some).lower(),
        "place": dice.choice(PLACES),
        "pronoun": dice.choice(["eu", "ela", "nós", "eles", "você"]),
        "who": [a, b],
        "n": dice.choice(COUNTS),
        "m": dice.choice(COUNTS),
    }
    quoted = values | {"a": a, "b": b, "x": f"'{values['x']}'", "noun": f"'{noun}'"}
    clause = clause.replace("VERB", VERBS[verb]).format(**quoted)
    return template.replace("VERB", verb) + "^[]()", values, f"sentence([{clause}])."


@pytest.mark.parametrize("facts", ["", "usual_contraction([num, numa]).\nnoun(livro, feminine).\n"])
def test_a_message_agrees_with_its_clause(facts, tmp_path):
    lexicon = tmp_path / "words.pl"
    lexicon.write_text(facts, encoding="utf-8")
    realiser = prosa.Realiser(system="rules", lexicon=[lexicon])
    dice = random.Random(23)
    for _ in range(250):
        template, values, clause = drawn(dice, realiser)
        message = prosa.Message(template, realiser)
        assert message.format(**values) == realiser.realise(clause), (template, clause)
