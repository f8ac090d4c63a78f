"""Jinja, Django and gettext beside `format_many`, on orders whose values are all new.

Each host runs with Prosa and without, and the difference is Prosa's time. Files that are named
are timed under `prosa check` instead.
"""

import gettext
import io
import os
import sys
import time

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import django
import jinja2
import polib
from django.conf import settings
from django.template import Context, Engine
from orders import orders

import prosa
from prosa.checking.messages import Review
from prosa.gettext import Translations
from prosa.hosts.filling import Messages

ROWS, ROUNDS = 1000, 4
SENTENCE = "Prezado {}, {} {} do pedido {} foram enviados em {} por {}."


def ways():
    """Each is a function of some rows, with what its host alone does for them."""
    settings.configure(LANGUAGE_CODE="pt-br")
    django.setup()
    template = SENTENCE.format(*"{nome:gender=sexo} {n} {x} {id} {d} {v:money}".split())
    # Each has a realiser of its own, so that none gains from the words that another has read.
    batch, single = (prosa.Message(template, prosa.Realiser()) for _ in range(2))
    yield "`format_many`", lambda rows: list(batch.format_many(rows)), len
    yield "`format`", each(lambda row: single.format(**row)), len

    def block(*fields):
        return SENTENCE.format(*(f"{{{{ {field} }}}}" for field in fields))

    rest, tag = ("n", "x", "id", "d"), "{{% prosa %}}{}{{% endprosa %}}".format
    environment = jinja2.Environment(extensions=["prosa.jinja.ProsaExtension"], autoescape=True)
    environment.prosa_realiser = prosa.Realiser()
    sources = tag(block("nome|gender(sexo)", *rest, "v|money")), block("nome", *rest, "v")
    yield "Jinja", *(each(environment.from_string(source).render) for source in sources)

    engine = Engine(libraries={"prosa": "prosa.django.templatetags.prosa"})
    sources = tag(block("nome|gender:sexo", *rest, "v|money")), block("nome", *rest, "v")
    pages = (engine.from_string("{% load prosa %}" + source) for source in sources)
    yield "Django", *(each(lambda row, page=page: page.render(Context(row))) for page in pages)

    file = polib.POFile()
    file.metadata = {"Language": "pt_BR", "Content-Type": "text/plain; charset=UTF-8"}
    fields = "^[%(nome)s](gender=sexo)", *(f"%({name})s" for name in rest), "^[%(v)s](money)"
    file.append(polib.POEntry(msgid="sent", msgstr=SENTENCE.format(*fields)))
    plain = gettext.GNUTranslations(io.BytesIO(file.to_binary()))
    catalogues = Translations(plain, prosa.Realiser()), plain
    yield "gettext", *(each(lambda row, c=c: c.gettext("sent") % row) for c in catalogues)


def each(work):
    return lambda rows: [work(row) for row in rows]


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def rates():
    found = list(ways())
    fresh = (
        {key: row[key] for key in ("nome", "sexo", "n", "x", "id", "d", "v")}
        for row in orders(10**6)
    )
    spent = {name: [0, 0] for name, _, _ in found}
    for turn in range(ROUNDS + 1):
        rows = [next(fresh) for _ in range(ROWS)]
        for name, ours, theirs in found:
            times = seconds(ours, rows), seconds(theirs, rows)
            if turn:  # The first round compiles the templates, and meets the commonest words.
                spent[name] = [total + more for total, more in zip(spent[name], times, strict=True)]
    batch = spent["`format_many`"][0]
    print("| Through | µs a row | The host's own | Rate of the rest, against `format_many` |")
    for name, (ours, theirs) in spent.items():
        cells = (f"{each * 1e6 / ROWS / ROUNDS:.0f}" for each in (ours, theirs))
        print(f"| {name} | {' | '.join(cells)} | {batch / (ours - theirs):.2f} × |")


def checking(files):
    messages, start = Messages(), time.process_time()
    count = sum(Review(file, messages).count for file in files)
    spent = time.process_time() - start
    print(f"{count} messages in {spent:.1f} s: {spent / count * 1e3:.0f} ms each")


if __name__ == "__main__":
    checking(sys.argv[1:]) if sys.argv[1:] else rates()
