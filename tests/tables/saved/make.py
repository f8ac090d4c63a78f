"""Has LibreOffice save the workbooks of this folder: `python tests/tables/saved/make.py`."""

import datetime
import subprocess
import tempfile
from pathlib import Path

from openpyxl import Workbook
from openpyxl.comments import Comment

CELLS = {
    "cep": (1310100, "00000\\-000;@"),
    "cep with locale": (1310100, "[$-416]00000\\-000"),
    "cep without zero": (60115170, "00000\\-000"),
    "order": (42, '"PED-"0000'),
    "cpf": (1234567890, '000"."000"."000"-"00'),
    "rg": (12345678, "00\\.000\\.000"),
    "padded": (7, "000"),
    "phone": (11987654321, "[<=99999999]####\\-####;\\(##\\)\\ #####\\-####"),
    "short phone": (32654321, "[<=99999999]####\\-####;\\(##\\)\\ #####\\-####"),
    "two places": (1234, "00.00"),
    "grouped": (1234567, "#,##0"),
    "negative": (-5, "#,##0;[Red]\\(#,##0\\)"),
    "real": (10.5, "[$R$-416]\\ #,##0.00"),
    "accounting": (10, '_-"R$"\\ * #,##0.00_-;\\-"R$"\\ * #,##0.00_-;_-"R$"\\ * "-"??_-;_-@_-'),
    "dollar": (10, "[$$-409]#,##0.00"),
    "dollar as text": (10, '"US$"\\ #,##0'),
    "euro": (10, "#,##0.00\\ [$€-407]"),
    "some dollar": (10, "[$$-2C0A]#,##0.00"),
    "grams": (500, '0" g"'),
    "percentage": (0.125, "0.0%"),
    "sum": ("=0.1+0.2", "General"),
    "day": (datetime.date(2026, 3, 4), "dd/mm/yyyy"),
    "moment": (datetime.datetime(2026, 3, 4, 23, 30), "dd/mm/yyyy hh:mm"),
    "time": (datetime.time(9, 5, 7, 250_000), "hh:mm:ss.00"),
    "duration": (datetime.timedelta(hours=36, minutes=15), "[h]:mm"),
    "true": ("=TRUE()", "General"),
    "no text": ('=""', "General"),
    "division": ("=1/0", "General"),
    "circle": ("=A1", "General"),
    "spill": ("#SPILL!", "@"),
    "lines": ("Rua A,  1\nNatal", "@"),
    "link": ("loja", "@"),
    "commented": ("sim", "@"),
    "only a comment": (None, "General"),
}

SALES = [
    ["Vendas de março"],
    [],
    ["Cliente", "Sexo", "Item", "Valor (US$)", "Peso (g)"],
    ["Ana", "M", "mesa", 10, 500],
    [None, None, "cadeira", None, 250],
    ["Oculto", "H", "sofá", 5, 100],
    ["Darci", "H", "cama", 20.5, 750],
    ["Total", None, None, "=SUBTOTAL(109,D4:D7)", "=SUBTOTAL(109,E4:E7)"],
]


def draft(path):
    book = Workbook()
    cells = book.active
    cells.title = "Células"
    cells.append(["Caso", "Célula"])
    for line, (case, (value, code)) in enumerate(CELLS.items(), 2):
        cells.append([case, f"=B{line}+1" if case == "circle" else value])
        cell = cells.cell(line, 2)
        cell.number_format = code
        if case == "link":
            cell.hyperlink = "https://example.org/"
        if "comment" in case:
            cell.comment = Comment("conferir", "")
    sales = book.create_sheet("Vendas")
    for row in SALES:
        sales.append(row)
    for column in "ABD":
        sales.merge_cells(f"{column}4:{column}5")
    sales.row_dimensions[6].hidden = True
    book.save(path)


with tempfile.TemporaryDirectory() as folder:
    draft(source := Path(folder, "cells.xlsx"))
    for form in ("xlsx", "ods"):
        profile = f"-env:UserInstallation={Path(folder).as_uri()}"
        options = ["--headless", "--convert-to", form, "--outdir", Path(__file__).parent]
        subprocess.run(["soffice", profile, *options, source], check=True)
