"""The order of dates, the values that mean empty, and frames."""

import datetime

import pandas as pd
import polars as pl
import pytest

import prosa

DAY = prosa.Template("sentence([agent([date(Dia, day_month)])]).")
SALE = prosa.Template(
    "sentence([agent([noun(alta), pp(de, [percent(Taxa)]), optional(pp(em, [place(Cidade)]))])])."
)


def said(filled):
    return list(map(str, prosa.Realiser("rules").realise_many(filled, errors="return")))


def days(*texts, **settings):
    return said(DAY.fill_many([{"dia": text} for text in texts], **settings))


def test_a_month_first_date_casts_doubt_on_those_before_it():
    doubtful, same, certain, iso = days("3/4/2026", "4/4/2026", "5/30/2026", "2026-01-02")
    assert "'3/4/2026' is ambiguous, since the table also has '5/30/2026' in row 3" in doubtful
    assert "--dates month-first" in doubtful and "--dates month-first" in certain
    assert (same, iso) == ("4 de abril.", "2 de janeiro.")


def test_a_stated_order_settles_the_doubt():
    assert days("3/4/2026", "5/30/2026", dates="month-first") == ["4 de março.", "30 de maio."]
    first, second = days("3/4/2026", "5/30/2026", dates="day-first")
    assert first == "3 de abril." and "can only be read month-first" in second
    assert "can only be read day-first" in days("30/5/2026", dates="month-first")[0]


def test_the_evidence_may_come_far_into_a_sorted_file(tmp_path):
    (tmp_path / "log.csv").write_text("dia\n" + "5/1/2026\n" * 3000 + "5/13/2026\n")
    with pytest.raises(prosa.ProsaError, match="ambiguous"):
        prosa.realise(next(DAY.fill_file(tmp_path / "log.csv")))


def test_a_doubtful_date_is_not_compared_as_text():
    template = prosa.Template("sentence([agent([if(A = B, name(sim), name(não))])]).")
    [text] = said(template.fill_many([{"a": "5/30/2026", "b": "2026-05-30"}]))
    assert "month-first" in text


def test_named_values_are_empty_at_any_depth():
    rows = [{"taxa": 2, "cidade": value} for value in (" #nulo# ", -1, -1.0)]
    assert said(SALE.fill_many(rows, empty=["#NULO#", "-1"])) == ["Alta de 2%."] * 3
    template = prosa.Template("sentence([agent(and(each(Nomes, optional([name(Nomes)]))))]).")
    assert prosa.realise(template.fill({"nomes": ["Ana", "n/d"]}, empty="n/d")) == "Ana."


def test_a_spreadsheets_error_is_never_said():
    [text] = said(SALE.fill_many([{"taxa": 2, "cidade": "#N/D"}]))
    assert "holds the error #N/D" in text


def test_a_message_reads_a_bare_count_in_the_tables_notation(tmp_path):
    (tmp_path / "t.csv").write_text('n,x\n"1,200",maçã\n', "utf-8")
    message = prosa.Message("Comprou {n} {x}.")
    assert message.format(n="1,200", x="maçã") == "Comprou 1,200 maçã."
    texts = message.format_many(tmp_path / "t.csv", numbers="international")
    assert list(texts) == ["Comprou 1.200 maçãs."]
    with pytest.raises(prosa.ProsaError, match=r"ambiguous.*--numbers"):
        list(message.format_many(tmp_path / "t.csv"))


COLUMNS = {"taxa": [12.3, 4.0], "cidade": ["Natal", None]}


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame(COLUMNS),
        pd.DataFrame(COLUMNS).convert_dtypes(),
        pd.DataFrame(COLUMNS).astype({"taxa": "float32", "cidade": "category"}),
        pd.DataFrame(COLUMNS).set_index("cidade"),
        [row for _, row in pd.DataFrame(COLUMNS).convert_dtypes().iterrows()],
        pl.DataFrame(COLUMNS),
        pl.LazyFrame(COLUMNS).cast({"taxa": pl.Float32}),
    ],
    ids=range(7),
)
def test_frames_give_their_rows(frame):
    assert said(SALE.fill_many(frame)) == ["Alta de 12,3% em Natal.", "Alta de 4%."]


@pytest.mark.parametrize("library", [pd, pl])
def test_a_frames_dates_and_columns(library):
    frame = library.DataFrame({"dia": [datetime.datetime(2026, 3, 4), None]})
    first, second = said(DAY.fill_many(frame))
    assert first == "4 de março." and second.startswith("row 2: Dia is empty")
    assert "no column for it" in said(SALE.fill_many(library.DataFrame({"taxa": [1]})))[0]


@pytest.mark.parametrize("library", [pd, pl])
def test_a_frame_is_a_scene(library):
    frame = library.DataFrame({"tipo": ["mesa", "mesa"], "cor": ["azul", None]})
    assert prosa.describe(frame, 1).text == "a mesa azul"
