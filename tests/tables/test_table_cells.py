"""Numbers, dates and times as people type them."""

import re
from datetime import date, time
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prosa.errors import ProsaError
from prosa.tables import Row, Table, read_date, read_number, read_time


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1.500", "1500"),
        ("1,500", "1.5"),
        ("1.5", "1.5"),
        ("1234.50", "1234.5"),
        ("1234.500", "1234.5"),
        ("0.125", "0.125"),
        ("1.234,50", "1234.5"),
        ("1,234.50", "1234.5"),
        ("1.234.567", "1234567"),
        ("1\N{NO-BREAK SPACE}234,5", "1234.5"),
        ("R$ 1.234,50", "1234.5"),
        ("R$\N{NO-BREAK SPACE}0,10", "0.1"),
        ("-R$ 12,50", "-12.5"),
        ("R$ -12,50", "-12.5"),
        ("R$ (12,50)", "-12.5"),
        ("(R$ 12,50)", "-12.5"),
        ("12,50-", "-12.5"),
        ("\N{MINUS SIGN}3", "-3"),
        (" R$ -   ", "0"),
        ("+12,5%", "12.5"),
        ("1,5E+03", "1500"),
        ("1.275E+01", "12.75"),
        (",5", "0.5"),
        ("\N{FULLWIDTH DIGIT SEVEN}", "7"),
        ("123.456.789.012.345.678.901.234.567.890,12", "123456789012345678901234567890.12"),
    ],
)
def test_numbers(text, expected):
    assert read_number(text) == Decimal(expected)


@pytest.mark.parametrize(
    "text",
    ["", "-", ".", "NaN", "inf", "1.23.4", "1,2,3", "--3", "5²", "12 3", "3 kg", "3 ABC", "#N/D"],
)
def test_what_is_no_number(text):
    with pytest.raises(ProsaError, match="is not a number"):
        read_number(text)


def test_a_mark_for_no_value_is_refused_with_the_option_that_settles_it():
    with pytest.raises(ProsaError, match="--empty '#NULO#'"):
        read_number("#NULO#")


@pytest.mark.parametrize("text", ["1.500", "1,500"])
def test_two_readings_in_a_comma_separated_file(text):
    with pytest.raises(ProsaError, match=r"1500 or the decimal 1\.500.*comma-separated.*--numbers"):
        read_number(text, comma_separated=True)


@pytest.mark.parametrize(("notation", "expected"), [("brazilian", 1500), ("international", 1.5)])
def test_a_stated_notation_settles_everything(notation, expected):
    found = [read_number(text, notation, comma_separated=True) for text in ("1.500", "2,5", "2.5")]
    assert found == [expected, 2.5, 2.5]


def numbers(texts):
    table = Table(texts, ["n"])
    table.survey(["n"], [])
    return [table.number(row.cells["n"], row) for row in table]


@pytest.mark.parametrize(("first", "second"), [("2,5", "2.5"), ("1.500", "2.5")])
def test_a_mixture_names_both_cells(first, second):
    with pytest.raises(ProsaError, match=f"mixes.*'{second}' here, but '{first}' in row 1"):
        numbers({"n": text} for text in (first, second))


def test_a_decimal_comma_is_read_beside_any_number():
    assert numbers([{"n": "1.10"}, {"n": "1.234,50"}]) == [Decimal("1.1"), Decimal("1234.5")]


@pytest.mark.parametrize("between", [0, 5000])
def test_a_later_decimal_point_casts_doubt_on_thousands(between):
    with pytest.raises(ProsaError, match=rf"also has '2\.75' in row {between + 2}"):
        numbers([{"n": text} for text in ["1.500", *["7"] * between, "2.75"]])


@pytest.mark.parametrize(
    ("cell", "column", "needed", "unit"),
    [
        ("US$ 10,00", "Valor", "money", "USD"),
        ("10,00 €", "Valor (R$)", "EUR", "EUR"),
        ("(usd 10)", None, "US$", "USD"),
        ("$ 10", None, "CAD", "$"),
        (10, "Valor (US$)", "money", "USD"),
        (10, "valor_eur", "money", "EUR"),
        (10, "Valor em R$", "money", None),
        (10, "Preço (kg)", "money", None),
        (10, "Taxa (mês)", "%", None),
        (10, "Peso (em quilos)", "kg", None),
        (10, "Volume (L)", "litros", None),
        (10, "Valor (líquido)", "USD", None),
    ],
)
def test_a_number_keeps_its_unit(cell, column, needed, unit):
    number = Table(()).number(cell, Row({}, 1), needed, column)
    assert (abs(number), getattr(number, "unit", None)) == (10, unit)


@pytest.mark.parametrize(
    ("cell", "column", "needed", "cause"),
    [
        ("5%", None, "R$", "'5%' is in %, where R$ is needed"),
        ("R$ 10,00", None, "USD", "'R$ 10,00' is in R$, where US$ is needed"),
        ("$ 10", None, "money", "may be in any currency"),
        ("$ 10", None, "BRL", "is in $, where R$"),
        (10, "Valor (R$)", "USD", "the column Valor (R$) is in R$"),
        (10, "Desconto %", "money", "is in %"),
        (10, "Desconto R$", "%", "is in R$"),
        (500, "Peso (g)", "kg", "is in g, where kg is needed"),
        (3, "Prazo (meses)", "dias", "is in mês"),
        (500, "Receita (R$ mil)", "money", "is in R$ mil"),
        (500, "Saldo (centavos)", "money", "is in centavos"),
    ],
)
def test_no_number_is_relabelled(cell, column, needed, cause):
    with pytest.raises(ProsaError, match=re.escape(cause)):
        Table(()).number(cell, Row({}, 1), needed, column)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [("M m F", "M m F"), ("M M", "M M"), ("M m H", "mulher mulher H"), ("Homem M", "Homem mulher")],
)
def test_the_sense_of_m_depends_on_its_column(cells, expected):
    table = Table([{"Sexo": cell} for cell in cells.split()])
    table.survey([], [], ["sexo"])
    assert [table.gender(row.cells["Sexo"], row) for row in table] == expected.split()


def test_m_beside_both_f_and_h_is_refused():
    table = Table([{"s": cell} for cell in "MFH"])
    table.survey([], [], ["s"])
    with pytest.raises(ProsaError, match="both 'F' in row 2 and 'H' in row 3"):
        table.gender("M", next(iter(table)))


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-01", "01/03/2026", "1/3/26", "1.3.2026", "2026-03-01T23:30:00-03:00"),
        *("1/3/26 9:05", "01/mar/26", "1-MAR-2026", "1 de março de 2026", "1º de Marco de 2026"),
        *("domingo, 1 de março de 2026", "1 de mar. de 2026, 09:05", "1 de março de 2026 às 9h"),
    ],
)
def test_dates(text):
    assert read_date(text) == date(2026, 3, 1)


@pytest.mark.parametrize(
    "text", ["13/25/2026", "30/maju/26", "30/02/2026", "46082", "1/3", "1/3-2026", "0000-1-1"]
)
def test_what_is_no_date(text):
    with pytest.raises(ProsaError, match=r"not a date|not in the calendar"):
        read_date(text)


@pytest.mark.parametrize("text", ["9:05", "09:05:59", "9h05", "9H05min", "2026-03-01 09:05"])
def test_times(text):
    assert read_time(text) == time(9, 5)


@pytest.mark.parametrize("text", ["24:00", "9:60", "9", "9:05 PM", "08:00-12:00", "2026-03-01"])
def test_what_is_no_time(text):
    with pytest.raises(ProsaError, match="not a time"):
        read_time(text)


@settings(derandomize=True, deadline=None, database=None)
@given(st.decimals(-(10**20), 10**20, places=2))
def test_money_survives_both_notations(amount):
    international = f"{amount:,f}"
    brazilian = international.translate(str.maketrans(",.", ".,"))
    assert read_number(international) == read_number(brazilian) == amount


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.text("0123456789.,-+()R$%E/:h ²٣", max_size=12))
def test_any_cell_gives_a_value_or_an_error(text):
    for read in (read_number, read_date, read_time):
        try:
            assert isinstance(read(text), Decimal | date | time)
        except ProsaError as error:
            assert "write" in error.message
