from datetime import date, datetime

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.tables.dates import parse_dates
from engine.tables.kinds import type_column
from engine.tables.numbers import parse_numbers
from engine.tables.table import Kind, categorise


def typed(*cells):
    return type_column("x", pl.Series(cells, dtype=pl.String)).column


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ([" 1 ", ".5", "-2e3"], [1, 0.5, -2000]),
        (["1,5", "1,234", "3"], [1.5, 1.234, 3]),
        (["1,234.5", "1,234", "12,34,567"], [1234.5, 1234, 1234567]),
        (["1.234,5", "1.234", "7"], [1234.5, 1234, 7]),
        (["1\xa0234,5", "2 000"], [1234.5, 2000]),
        (["1'234.5", "'7"], [1234.5, 7]),
        (["0,123", "1,500"], [0.123, 1.5]),
        (["12%", "7,5 %"], [0.12, 0.075]),
        (["$5", "-$1,200.50", "($30)", "4 €", "￥8", "9元"], [5, -1200.5, -30, 4, 8, 9]),
        (["１２．５", "−3"], [12.5, -3]),
        (["7 kg", "8.5kg"], [7, 8.5]),
        (["7。5", "\u202d12\u202c"], [7.5, 12]),
        (["85分", "90"], [85, 90]),
        (["1,200.50-", "3", "-"], [-1200.5, 3, None]),
        (["1", "NULL", "NA", "#N/A", "-", "#DIV/0!", "nan"], [1, *[None] * 6]),
        (["1", "inf", "2"], [1, None, 2]),
    ],
)
def test_numbers_are_read_as_people_type_them(cells, values):
    column = typed(*cells)
    assert (column.kind, column.values.to_list()) == (Kind.NUMBER, values)


@pytest.mark.parametrize(
    "cells",
    [
        ["00123", "123"],
        ["110101199003071234", "110101199003071235"],
        [*map(str, range(536000, 537500)), "C536379"],
        ["NA", "None", "Peru"],
        ["NA", "NA"],
        ["5 kg", "5 g"],
        ["1,2", "3,4,5", "6"],
        ["101,205", "101,205,317", "442"],
        ["1.2.10", "1.3.11"],
        ["09:58:11", "10:05:34"],
    ],
)
def test_ids_items_and_lists_stay_text_as_written(cells):
    column = typed(*cells)
    assert (column.kind, column.text().to_list()) == (Kind.TEXT, cells)


def test_whole_numbers_never_carry_a_point_zero(read):
    assert typed("17850.0", "13047.0", None).text().to_list() == ["17850", "13047", None]
    assert read([["n"], [17850], [2.5]]).columns[0].text().to_list() == ["17850", "2.5"]


def test_a_stray_word_is_pointed_out_and_survives(read, said):
    table = read("Heights\nname,cm\na,170\nb,about 160\nc,NA\nd,181\ne,175\n")
    column = table.column("cm")
    assert column.values.to_list() == [170, None, None, 181, 175]
    assert column.strays().to_list() == [None, "about 160", "NA", None, None]
    assert "“about 160” in row 4" in said(table)


def test_marks_stay_numbers_however_many_pupils_were_absent():
    column = typed(*map(str, range(60, 70)), "缺考", "缺考", "病假", "缺考")
    assert column.values.to_list() == [*range(60, 70), *[None] * 4]


def test_padded_marks_are_numbers_and_a_lone_code_is_pointed_out(read, said):
    table = read("score,sales\n08,1200\n12,1300x\n15,1400\n")
    assert table.column("score").values.to_list() == [8, 12, 15]
    assert "“1300x” in row 3" in said(table)


def test_a_column_with_many_words_is_text_and_can_be_read_as_numbers(read, said):
    text = "size,w\n1,1\n2,1\n2,1\nbig,1\nbig,1\n"
    table = read(text)
    assert table.columns[0].kind is Kind.TEXT
    assert "“big” in row 5" in said(table)
    assert read(text, **table.remarks[0].offers[0].changes).columns[0].values.to_list() == [
        1,
        2,
        2,
        None,
        None,
    ]


@pytest.mark.parametrize(
    "cell",
    [
        "2024-01-31", "2024/1/31", "2024.01.31", "2024年1月31日", "31/01/2024", "1/31/2024",
        "31.01.2024", "31-01-24", "31 Jan 2024", "31-Jan-24", "January 31st, 2024",
        "2024-01-31T00:00:00Z",
    ],
)  # fmt: skip
def test_dates_are_read_in_their_usual_spellings(cell):
    assert typed(cell).values.to_list() == [date(2024, 1, 31)]


def test_times_of_day_are_kept():
    assert typed("1/31/2024 12:05 AM", "1/2/2024 3:04:05.5 pm", "2024-01-31").values.to_list() == [
        datetime(2024, 1, 31, 0, 5),
        datetime(2024, 1, 2, 15, 4, 5, 500_000),
        datetime(2024, 1, 31),
    ]


@pytest.mark.parametrize(
    ("text", "cell", "guess", "other"),
    [
        ('x,y\n7,a\n"1,234",b\n', "1,234", 1234, 1.234),
        ("x;y\n7;a\n1,234;b\n", "1,234", 1.234, 1234),
        ("x;y\n7;a\n1.234;b\n", "1.234", 1.234, 1234),
        ("x,y\n01/01/2020,a\n03/04/2020,b\n", "03/04/2020", date(2020, 4, 3), date(2020, 3, 4)),
    ],
)
def test_an_ambiguous_form_is_named_and_can_be_switched(read, said, text, cell, guess, other):
    table = read(text)
    assert f"“{cell}” in row 3 of “x” is ambiguous" in said(table)
    assert table.columns[0].values[1] == guess
    switched = read(text, **table.remarks[0].offers[0].changes)
    assert (switched.columns[0].values[1], switched.notes) == (other, ())


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("x\ty\n1,234\t2,5\n", 1.234),
        ("x;y\n1,234;2.5\n", 1234),
        ("x;y\n1.234;2,5\n", 1234),
        ("x,y\n1.234,7\n", 1.234),
        ("x,y\n03/04/2020,12/31/2020\n", date(2020, 3, 4)),
    ],
)
def test_the_rest_of_the_table_settles_a_doubt(read, text, value):
    table = read(text)
    assert (table.columns[0].values[0], table.notes) == (value, ())


def test_full_width_letters_are_the_same_letters():
    assert categorise(pl.Series(["Ｕ盘", "u盘", "u盘"]), True).names.to_list() == ["u盘"]


def test_spellings_merge_under_the_commonest_one():
    text = pl.Series(["milk ", "Tea", "MILK", None, "milk", "MILK", "milk ", "cafe\u0301", "CAFÉ"])
    codes, names, merged = categorise(text, merge_spellings=True)
    assert codes.tolist() == [0, 1, 0, -1, 0, 0, 0, 2, 2]
    assert (names.to_list()[:2], merged) == (["milk", "Tea"], 3)
    assert len(categorise(text, merge_spellings=False).names) == 6


@given(st.lists(st.integers(-(10**12), 10**12), min_size=1), st.sampled_from([",.", ".,", " ,"]))
def test_any_amount_survives_being_written_with_separators(cents, marks):
    text = [f"{cent / 100:,.2f}".translate(str.maketrans(",.", marks)) for cent in cents]
    assert typed(*text).numbers().tolist() == [cent / 100 for cent in cents]


@given(
    st.lists(st.dates(date(1000, 1, 1)), min_size=1),
    st.sampled_from(["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%Y/%m/%d 00:00"]),
)
def test_any_date_survives_being_written_out(days, spelling):
    days = [*days, date(2020, 12, 31)]
    assert typed(*(day.strftime(spelling) for day in days)).values.to_list() == days


@given(
    st.lists(st.none() | st.text("0123456789.,-+/: eE%$()年月日１٣aJn", max_size=12) | st.text())
)
def test_any_text_parses_to_a_value_or_to_nothing(cells):
    text = pl.Series(cells, dtype=pl.String)
    numbers = parse_numbers(text, None).values
    assert len(numbers) == len(parse_dates(text, None).values) == len(cells)
    assert numbers.is_finite().all()
    assert typed(*cells).text().count() == text.count()
