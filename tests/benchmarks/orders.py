"""Orders as a shop's database holds them, in which every name, product, code and amount is new."""

import datetime
import random
import re
from decimal import Decimal

import prosa
from prosa.files import LEXICON

SURNAMES, NOUNS, ADJECTIVES, BRANDS = 1000, 1500, 400, 300
NOUN, ADJECTIVE, MAN, WOMAN = 2, 5, 8, 9
STARTS = (
    "Ade Clau Dar Edi Eli Fran Geni Ira Jose Juce Luci Mari Neu Rosi Silva Val Vani Zul".split()
)
ENDINGS = {
    "F": "cleide lda lene mara neide nete vânia".split(),
    "M": "lson ldo nei ton valdo".split(),
}


def listed(fact):
    """Yield the words of each fact of a kind in the lexicon of names, with the rest of the fact."""
    text = (LEXICON / "words" / "names.pl").read_text(encoding="utf-8")
    for words, rest in re.findall(rf"^{fact}\(\[(.*?)\](.*?)\)\.", text, re.DOTALL | re.MULTILINE):
        yield [word.title() for word in re.findall(r"\b[a-z]{2,}(?=,|\s*$)", words)], rest


def first_names():
    """Those that Prosa lists, and made-up ones of the kind that it cannot list."""
    for names, gender in listed("proper_name"):
        yield from ((name, "F" if "feminine" in gender else "M") for name in names)
    yield from ((a + b, sex) for sex, ends in ENDINGS.items() for a in STARTS for b in ends)


def commonest():
    """Return what gives the commonest words of a column of the model's counts."""
    lines = (prosa.Realiser().model.counts / "words.tsv").read_text(encoding="utf-8").splitlines()
    rows = [
        [word, *map(int, counts), *[0] * 10]
        for word, *counts in (line.split("\t") for line in lines[1:])
        if word.isalpha() and len(word) > 2 and not word.endswith("s")
    ]

    def words(count, share, *columns):
        seen = [(sum(row[c] for c in columns), row) for row in rows]
        fitting = sorted((-n, row[0]) for n, row in seen if n and n >= share * row[1])
        return [word for _, word in fitting[:count]]

    return words


def orders(count, seed=0):
    """Each row also has the gender and the plural that a hand-written template must be told."""
    words, dice = commonest(), random.Random(seed)
    proper = [word.title() for word in words(SURNAMES + BRANDS, 0.1, MAN, WOMAN)]
    firsts, [(usual, _)] = list(first_names()), listed("surname")
    nouns, adjectives = words(NOUNS, 0.6, NOUN), words(ADJECTIVES, 0.6, ADJECTIVE)
    teller = prosa.Realiser()
    agreed = prosa.Message("^[o](x) {x:noun} ^[{a}](x)^[]()", teller)
    plural = prosa.Message("{n:count} {x:noun}^[]()", teller)
    for number in range(count):
        noun = dice.choice(nouns)
        article, _, adjective = agreed.format(x=noun, a=dice.choice(adjectives)).split(" ", 2)
        parts = [noun, adjective] + ["de", dice.choice(nouns)] * (dice.random() < 0.3)
        parts = [part if part == "de" else part.title() for part in parts]
        model = f"{dice.choice('ABCGMSXZ')}{dice.randrange(10_000)}"
        product = " ".join([*parts, dice.choice(proper[-BRANDS:]), model])
        first, sex = dice.choice(firsts)
        surnames = [
            dice.choice(dice.choice([usual, usual, proper])) for _ in range(dice.randint(1, 3))
        ]
        yield {
            "nome": " ".join([first, *surnames]),
            "sexo": sex,
            "n": dice.choice([1, dice.randint(2, 20), dice.randint(2, 2000)]),
            "x": product,
            "id": f"PED-{number:05}{dice.randrange(100):02}",
            "d": datetime.date(2025, 1, 1) + datetime.timedelta(dice.randrange(730)),
            "v": Decimal(dice.randrange(500, 2_000_000)).scaleb(-2),
            "feminino": article == "a",
            "plural": plural.format(n=2, x=product)[2:],
        }
