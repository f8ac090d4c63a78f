"""Messages beside Jinja2 with Babel, in one run and on one core, by CPU time.

Prints the tables of docs/results/message-speed.md. Needs the `benchmark` extra. Each timing is in
a new process, which has compiled the template but has seen none of the rows' words.
"""

import argparse
import csv
import functools
import gc
import gettext
import io
import multiprocessing
import os
import sys
import tempfile
import time
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"
sys.path.append(str(Path(__file__).parents[1]))

import jinja2
import psutil
from babel.dates import format_date
from babel.numbers import format_currency
from orders import orders

import prosa
from prosa.tables import Table

TEMPLATE = "Prezado {nome:gender=sexo}, {n} {x} do pedido {id} foram enviados em {d} por {v:money}."
FIELDS = ("nome", "sexo", "n", "x", "id", "d", "v")
BRANCHES = """Prezad{{ "a" if sexo == "F" else "o" }} {{ nome }}, \
{{ "{:,}".format(n).replace(",", ".") }} {{ x if n == 1 else plural }} do pedido {{ id }} \
{% if n == 1 %}foi enviad{{ "a" if feminino else "o" }}\
{% else %}foram enviad{{ "as" if feminino else "os" }}{% endif %} \
em {{ d|date("long", "pt_BR") }} por {{ v|money("BRL", locale="pt_BR") }}."""
BLOCK = (
    "Prezado {{ nome|gender(sexo) }}, {{ n }} {{ x }} do pedido {{ id }} foram enviados em {{ d }} "
    "por {{ v|money }}."
)


def timed(work, rows, clock=time.process_time):
    """Return the seconds that a new process takes for some rows, and then for the same again."""

    def child(pipe):
        spent = []
        for _ in range(2):
            start = clock()
            work(rows)
            spent.append(clock() - start)
        pipe.send(spent)

    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("fork").Process(target=child, args=(theirs,))
    process.start()
    theirs.close()
    spent = ours.recv()
    process.join()
    return spent


def best(ways, rounds, clock=time.process_time):
    """`ways` gives the work and its rows, and a few other rows to compile its template with."""
    for work, _, others in ways.values():
        work(others)
    gc.freeze()
    runs = [{name: timed(*way[:2], clock) for name, way in ways.items()} for _ in range(rounds)]
    return {name: [min(run[name][at] for run in runs) for at in (0, 1)] for name in ways}


def each(work):
    return lambda rows: [work(row) for row in rows]


def headline(told, rows, others, rounds):
    environment = jinja2.Environment()
    environment.filters |= {"date": format_date, "money": format_currency}
    page, message = environment.from_string(BRANCHES), prosa.Message(TEMPLATE)
    ways = {
        "Jinja2 with Babel": (each(page.render), told, told[:20]),
        "`format`": (each(lambda row: message.format(**row)), rows, others),
        "`format_many`": (lambda some: list(message.format_many(some)), rows, others),
    }
    spent = best(ways, rounds)
    print("| | New rows a second | Against Jinja2 | The same rows again |")
    for name, (new, again) in spent.items():
        peer = min(spent["Jinja2 with Babel"])
        print(f"| {name} | {len(rows) / new:,.0f} | {peer / new:.2f} × | {peer / again:.2f} × |")
    apart = prosa.Message(TEMPLATE, prosa.Realiser())
    differing = sum(
        page.render(row).replace("\xa0", " ") != apart.format_map(row).replace("1º de", "1 de")
        for row in told[:2000]
    )
    print(f"{differing} of the first 2,000 texts differ from Jinja2's.\n")


def saved(rows, path):
    """Return a table's path, once it is saved as a Brazilian spreadsheet would save it."""
    if path.suffix == ".xlsx":
        import pandas

        pandas.DataFrame(rows).astype({"v": float}).to_excel(path, index=False)
        return path
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, FIELDS, delimiter=";")
        writer.writeheader()
        for row in rows:
            writer.writerow(
                row | {"d": f"{row['d']:%d/%m/%Y}", "v": str(row["v"]).replace(".", ",")}
            )
    return path


def interfaces(rows, others, rounds):
    """Each interface has a twin that does the host's own work alone."""
    import pandas
    import polib

    from prosa.gettext import Translations
    from support.serving import serving

    message, dated = prosa.Message(TEMPLATE), TEMPLATE.replace("{d}", "{d:date}")
    from_text = prosa.Message(dated)
    environment = jinja2.Environment(extensions=["prosa.jinja.ProsaExtension"])
    block = environment.from_string(f"{{% prosa %}}{BLOCK}{{% endprosa %}}")
    bare = environment.from_string(BLOCK.replace("|gender(sexo)", "").replace("|money", ""))
    catalogue = polib.POFile()
    catalogue.metadata = {"Language": "pt_BR", "Content-Type": "text/plain; charset=UTF-8"}
    plain = TEMPLATE.replace(":gender=sexo", "").replace(":money", "")
    marked = plain.replace("{nome}", "^[{nome}](gender=sexo)").replace("{v}", "^[{v}](money)")
    catalogue += [
        polib.POEntry(msgid="sent", msgstr=marked),
        polib.POEntry(msgid="x", msgstr=plain),
    ]
    own = gettext.GNUTranslations(io.BytesIO(catalogue.to_binary()))
    translations = Translations(own)

    def posted(template, some):
        some = [row | {"d": str(row["d"]), "v": float(row["v"])} for row in some]
        with serving() as client:
            for at in range(0, len(some), 1000):
                request = {"template": template, "rows": some[at : at + 1000]}
                client.post("/api/format", json=request).raise_for_status()

    def read_csv(path):
        with path.open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file, delimiter=";"))

    def many(source):
        return list(message.format_many(source))

    with tempfile.TemporaryDirectory() as folder:
        texts, books = (
            [saved(some, Path(folder, f"{len(some)}{suffix}")) for some in (rows, others)]
            for suffix in (".csv", ".xlsx")
        )
        frames = [pandas.DataFrame(some) for some in (rows, others)]
        pairs = {
            "A CSV file": (lambda path: list(from_text.format_many(path)), read_csv, texts),
            "A workbook": (many, lambda path: list(Table(path)), books),
            "A pandas frame": (message.format_column, lambda f: list(f.itertuples()), frames),
            "`{% prosa %}`": (each(block.render), each(bare.render), (rows, others)),
            "A translation": (
                each(lambda row: translations.gettext("sent").format(**row)),
                each(lambda row: own.gettext("x").format(**row)),
                (rows, others),
            ),
            "HTTP": (
                functools.partial(posted, dated),
                functools.partial(posted, "x"),
                (rows, others),
            ),
        }
        ways = {"format_many": (many, rows, others)}
        for name, (work, host, sources) in pairs.items():
            ways |= {name: (work, *sources), f"host of {name}": (host, *sources)}
        spent = best(ways, rounds)
    print("| Through | New rows a second | Against `format_many`, less the host |")
    for name in pairs:
        whole, own = spent[name][0], spent[f"host of {name}"][0]
        ratio = spent["format_many"][0] / (whole - own)
        print(f"| {name} | {len(rows) / whole:,.0f} | {ratio:.2f} × |")
    print()


def features(rows, others, rounds):
    choices = TEMPLATE.replace("enviados", "^[enviados|despachados|remetidos]")
    told = prosa.Message("{a} comprou {n} {x}. {a} pagou {v:money}.")

    def mentioned(row):
        return told.format_map(row | {"a": prosa.Entity(row["nome"])})

    ways = {
        "A choice": (each(prosa.Message(choices).format_map), rows, others),
        "A choice, with a seed": (each(prosa.Message(choices, seed=1).format_map), rows, others),
        "An amount in words": (each(prosa.Message("{v:money,words}").format_map), rows, others),
        "An entity, mentioned twice": (each(mentioned), rows[:500], others),
    }
    print("| A message with | New rows a second |")
    for name, (new, _) in best(ways, rounds).items():
        print(f"| {name} | {len(ways[name][1]) / new:,.0f} |")
    print()


def jobs(rows, others, rounds):
    """By the wall clock, so it needs two idle cores."""
    message = prosa.Message(TEMPLATE)
    ways = {
        n: (lambda some, n=n: list(message.format_many(some, jobs=n)), rows * 10, others)
        for n in (1, 2)
    }
    spent = best(ways, rounds, time.perf_counter)
    print(f"Two jobs take {len(rows) * 10:,} rows {spent[1][0] / spent[2][0]:.2f} × as fast.\n")


def memory(rows, others, rounds):
    """Every fifth row has a new word, so that the caches fill and are emptied."""
    letters = str.maketrans("0123456789", "abcdefilmo")
    stream = (
        (row := rows[n % len(rows)])
        | {"x": f"{row['x']} S{str(n // 5).translate(letters)}", "id": f"P{n}", "v": n / 100}
        for n in range(1_000_000)
    )
    for done, _ in enumerate(prosa.Message(TEMPLATE).format_many(stream), 1):
        if done in (100_000, 500_000, 1_000_000):
            print(f"{done:,} rows: {psutil.Process().memory_info().rss / 1e6:.0f} MB", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (headline, interfaces, features, jobs, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    parser.add_argument("--rows", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    told = list(orders(options.rows + 20))
    ours = [{name: row[name] for name in FIELDS} for row in told]
    parts["headline"] = functools.partial(headline, told[20:])
    for name in options.parts:
        parts[name](ours[20:], ours[:20], options.rounds)
