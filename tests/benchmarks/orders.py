"""Orders as a shop's database holds them, in which every name, product, code and amount is new."""

import datetime
import random
from decimal import Decimal

import prosa

FIRST_NAMES, SURNAMES, NOUNS, ADJECTIVES, BRANDS = 1000, 1000, 1500, 400, 300
NOUN, ADJECTIVE, MAN, WOMAN = 2, 5, 8, 9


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
    proper = [word.title() for word in words(FIRST_NAMES + SURNAMES + BRANDS, 0.1, MAN, WOMAN)]
    firsts, surnames = proper[:FIRST_NAMES], proper[FIRST_NAMES:-BRANDS]
    nouns, adjectives = words(NOUNS, 0.6, NOUN), words(ADJECTIVES, 0.6, ADJECTIVE)
    teller = prosa.Realiser()
    agreed = prosa.Message("^[o](x) {x:noun} ^[{a}](x)^[]()", teller)
    plural = prosa.Message("{n:count} {x:noun}^[]()", teller)
    for number in range(count):
        noun = dice.choice(nouns)
        article, _, adjective = agreed.format(x=noun, a=dice.choice(adjectives)).split(" ", 2)
        parts = [noun, adjective] + ["de", dice.choice(nouns)] * (dice.random() < 0.3)
        if dice.random() < 0.5:
            parts = [part if part == "de" else part.title() for part in parts]
        model = f"{dice.choice('ABCGMSXZ')}{dice.randrange(10_000)}"
        product = " ".join([*parts, dice.choice(proper[-BRANDS:]), model])
        first = dice.choice(firsts)
        yield {
            "nome": " ".join([first, *dice.sample(surnames, dice.randint(1, 2))]),
            "sexo": "F" if first.endswith("a") else "M",
            "n": dice.choice([1, dice.randint(2, 20), dice.randint(2, 2000)]),
            "x": product,
            "id": f"PED-{number:05}{dice.randrange(100):02}",
            "d": datetime.date(2025, 1, 1) + datetime.timedelta(dice.randrange(730)),
            "v": Decimal(dice.randrange(500, 2_000_000)).scaleb(-2),
            "feminino": article == "a",
            "plural": plural.format(n=2, x=product)[2:],
        }
