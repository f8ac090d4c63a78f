"""What reading a table adds to `format_many`, in CPU time, and the memory over many rows.

python tests/benchmarks/table_speed.py [ROWS]
"""

import csv
import datetime
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pandas
import polars

import prosa

MESSAGE = (
    "Prezado {nome:gender=sexo}, {n} {x} do pedido {id} foram enviados em {d:date} por {v:money}."
)
NAMES = "Ana Rui Inês João Lia Caio Vera Davi".split()
PRODUCTS = ["toalha azul", "fone de ouvido", "mesa", "caderno", "luminária", "tapete"]


def rows(count):
    pick = random.Random(1)
    for number in range(count):
        name = pick.randrange(len(NAMES))
        day = datetime.date(2020, 1, 1) + datetime.timedelta(pick.randrange(2000))
        yield {
            "nome": f"{NAMES[name]} {''.join(pick.choices('bcdlmrs', k=3)).title()}eira",
            "sexo": "FM"[name % 2],
            "n": pick.randrange(1, 500),
            "x": pick.choice(PRODUCTS),
            "id": f"P-{number:07}",
            "d": day,
            "v": pick.randrange(100, 10**6) / 100,
        }


def write_csv(path, count):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter=";")
        writer.writerow(next(rows(1)))
        for row in rows(count):
            typed = {"d": f"{row['d']:%d/%m/%Y}", "v": f"{row['v']:.2f}".replace(".", ",")}
            writer.writerow((row | typed).values())


def seconds(source):
    message = prosa.Message(MESSAGE, prosa.Realiser())
    start = time.process_time()
    for _ in message.format_many(source):
        pass
    return time.process_time() - start


def compare(folder, count):
    write_csv(folder / "t.csv", count)
    for form in ("xlsx", "ods"):
        options = ["--infilter=CSV:59,34,76,1,,1046", "--convert-to", form, "--outdir", folder]
        profile = f"-env:UserInstallation={folder.as_uri()}"
        subprocess.run(
            ["soffice", profile, "--headless", *options, folder / "t.csv"], capture_output=True
        )
    dicts = list(rows(count))
    sources = {"dicts": dicts, "pandas": pandas.DataFrame(dicts), "polars": polars.DataFrame(dicts)}
    sources |= {form: folder / f"t.{form}" for form in ("csv", "xlsx", "ods")}
    rounds = [{name: seconds(source) for name, source in sources.items()} for _ in range(2)]
    best = {name: min(each[name] for each in rounds) for name in sources}
    for name, spent in best.items():
        print(f"{name:8}{spent / count * 1e6:6.1f} µs a row{best['dicts'] / spent:6.2f} × the rate")


def memory(folder, count):
    write_csv(folder / "t.csv", count)
    for number, _ in enumerate(prosa.Message(MESSAGE).format_many(folder / "t.csv"), 1):
        if number % (count // 5) == 0:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            print(f"{number:9} rows{peak >> 10:5} MB")


if __name__ == "__main__":
    total = int(sys.argv[1]) if sys.argv[1:] else 20_000
    with tempfile.TemporaryDirectory() as temporary:
        (memory if total > 100_000 else compare)(Path(temporary), total)
