"""For any table of ordinary cells, each printed value equals its cell's, or the row is refused."""

import csv
import datetime
import json
import random
from decimal import Decimal

import openpyxl
import pytest

import prosa
from prosa.jinja_files import Report
from prosa.tables import Table

MESSAGE = "Veja {codigo} | {valor:money} | {dia:numeric} | {n:decimals=0}^[]()"
REPORT = "Veja {% prosa %}o {{ codigo }}^[](){% endprosa %} | {{ (valor + 0)|money }} | "
REPORT += "{{ dia|numeric }} | {{ (n * 1)|decimals(0) }}"
CODES = "01310-100 007 1.10 12.345.678 12E3 0,50 a7k2p9 2026/01 +5511987654321 4111111111111111 3-"
SWAP = str.maketrans(",.", ".,")


def drawn(pick):
    """A table, as people in one country would type it, and the text that each row must give."""
    is_brazilian, day_first = pick.random() < 0.6, pick.random() < 0.7
    sign = pick.choice(["R$", "R$", "US$", "€"])
    sign_in_cells = pick.random() < 0.5
    rows = []
    for _ in range(pick.randrange(1, 12)):
        cents = pick.choice([1, 100, 25_000]) * pick.randrange(-20, 10 ** pick.randrange(1, 6))
        day = datetime.date(2026, 1, 1) + datetime.timedelta(pick.randrange(365))
        count = pick.randrange(10 ** pick.randrange(1, 7))
        rows.append((pick.choice(CODES.split()), Decimal(cents) / 100, day, count))
    # A foreign table cannot be told from a Brazilian one unless some cell shows what it is.
    shows = ("x", Decimal("2.5"), datetime.date(2026, 5, 30), 1)
    rows.insert(pick.randrange(len(rows) + 1), shows)

    def number(value):
        text = format(value, pick.choice([",f", "f", ",.2f"]))
        return text.translate(SWAP) if is_brazilian else text

    def typed(code, amount, day, count):
        shown = f"{day:%d/%m/%Y}" if day_first else f"{day.month}/{day.day}/{day:%y}"
        return [code, f"{sign} " * sign_in_cells + number(amount), shown, number(Decimal(count))]

    def expected(code, amount, day, count):
        money = f"{'-' * (amount < 0)}{sign} {f'{abs(amount):,.2f}'.translate(SWAP)}"
        return f"{code} | {money} | {day:%d/%m/%Y} | {f'{count:,}'.translate(SWAP)}"

    header = ["Código", "Valor" if sign_in_cells else f"Valor ({sign})", "Dia", "N"]
    return header, rows, [typed(*row) for row in rows], [expected(*row) for row in rows], sign


def saved(pick, folder):
    header, rows, typed, expected, sign = drawn(pick)
    path = folder / pick.choice(["t.csv", "t.csv", "t.json", "t.xlsx"])
    if path.suffix == ".json":
        path.write_text(json.dumps([dict(zip(header, row, strict=True)) for row in typed]))
    elif path.suffix == ".csv":
        with path.open("w", encoding=pick.choice(["utf-8", "cp1252"]), newline="") as file:
            csv.writer(file, delimiter=pick.choice(";,\t")).writerows([header, *typed])
    else:
        book = openpyxl.Workbook()
        for row in [header, *rows]:
            book.active.append(row)
        for cell in book.active["B"]:
            cell.number_format = f'"{sign}" #,##0.00'
        book.save(path)
    return path, expected


def by_message(path):
    return prosa.Message(MESSAGE).format_many(path, "return")


def by_report(path):
    path.with_name("r.j2").write_text(REPORT)
    report = Report(str(path.with_name("r.j2")), prosa.Realiser(), False, True, None)
    for _, record in report.records(Table(path, report.names)):
        yield record if isinstance(record, prosa.ProsaError) else report.text(record)


@pytest.mark.parametrize("fill", [by_message, by_report])
def test_a_value_is_right_or_its_row_is_refused(fill, tmp_path):
    pick, printed, total = random.Random(24), 0, 0
    for _ in range(120):
        path, expected = saved(pick, tmp_path)
        for text, right in zip(fill(path), expected, strict=True):
            total += 1
            if isinstance(text, str):
                printed += 1
                assert text.removeprefix("Veja ").removeprefix("o ").removeprefix("O ") == right
    assert printed > total / 2


@pytest.mark.parametrize("jobs", [1, 2])
def test_evidence_from_far_above_reaches_every_process(tmp_path, jobs):
    cells = ["7"] * 4300
    cells[1200], cells[4201] = "2.5", "1.250"
    (tmp_path / "t.csv").write_text("\n".join(["v", *cells]))
    message = prosa.Message("Veja {v:decimals=1}^[]()")
    texts = list(message.format_many(tmp_path / "t.csv", "return", jobs=jobs))
    assert texts[1200] == "Veja 2,5" and "also has '2.5' in row 1201" in str(texts[4201])
