import math
import re
from datetime import date, datetime
from io import BytesIO
from zipfile import ZipFile

import numpy as np
import openpyxl
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from engine.control import Control
from engine.export import workbook
from engine.export.document import Chart, Section
from engine.export.workbook import sheet_name, write_workbook
from engine.messages import msg
from engine.own_columns import own_column
from engine.results import ResultColumn, ResultTable, Style
from engine.tables.table import Column, Kind, Role

METHOD = msg("K-Means")


def written(*tables, **parts):
    notes = write_workbook(file := BytesIO(), [Section(METHOD, tables, **parts)], Control())
    return file, notes


def cells_of(table):
    """The data cells of a table of one column."""
    sheet = openpyxl.load_workbook(written(table)[0]).worksheets[1]
    return [sheet.cell(row + 2, 1) for row in range(table.row_count)]


def texts_as_excel_reads_them(file):
    sheet = etree.fromstring(ZipFile(file).read("xl/worksheets/sheet2.xml"))
    return [
        re.sub("_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), node.text or "")
        for node in sheet.iter("{*}t")
    ]


def test_the_header_is_frozen_and_filters_cover_the_table(table_of):
    file, notes = written(table_of({"a": [1, 2, 3], "b": ["x", None, "z"]}))
    sheet = openpyxl.load_workbook(file)["Table"]
    assert (sheet.freeze_panes, sheet.auto_filter.ref, notes) == ("A2", "A1:B4", [])
    streamed = openpyxl.load_workbook(file, read_only=True)["Table"]
    assert list(streamed.values) == [("a", "b"), (1, "x"), (2, None), (3, "z")]


def test_rows_keep_their_order_across_chunks(table_of):
    numbers = np.random.default_rng(0).permutation(9000)
    assert [cell.value for cell in cells_of(table_of({"n": numbers}))] == numbers.tolist()


def test_a_chinese_character_is_twice_as_wide(table_of):
    file, _ = written(table_of({"a": ["a" * 10], "b": ["书" * 10], "c": ["a" * 20]}))
    widths = openpyxl.load_workbook(file)["Table"].column_dimensions
    assert widths["A"].width < widths["B"].width == widths["C"].width


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1, max_size=30))
def test_numbers_keep_every_digit(table_of, numbers):
    numbers = [0.1 + 0.2, 1.2e-12, *numbers]
    assert [float(cell.value) for cell in cells_of(table_of({"x": numbers}))] == numbers


def test_whole_numbers_that_excel_would_round_stay_text(table_of):
    cells = cells_of(table_of({"id": [999_999_999_999_999, 110101199003074518, -(10**15), 7]}))
    assert [c.value for c in cells] == [10**15 - 1, "110101199003074518", f"-{10**15}", 7]
    assert cells[0].number_format == "0"


def test_infinity_is_a_sign_and_not_a_number_is_blank(table_of):
    cells = cells_of(table_of({"x": [math.inf, -math.inf, math.nan, None, 2.5]}))
    assert [cell.value for cell in cells] == ["∞", "-∞", None, None, 2.5]


def test_dates_are_dates_unless_excel_has_no_such_day(table_of):
    moments = [datetime(2024, 2, 29, 13, 5, 59, 250_000), datetime(1950, 1, 1, 6), None]
    assert [cell.value for cell in cells_of(table_of({"d": moments}))] == moments
    cells = cells_of(table_of({"d": [date(1900, 3, 1), date(1812, 2, 7)]}))
    assert [cell.value for cell in cells] == [datetime(1900, 3, 1), "1812-02-07"]
    assert cells[0].number_format == "yyyy-mm-dd"


def test_shares_are_shown_as_percentages_and_stored_as_they_are():
    column = ResultColumn("support", np.array([1 / 3, 2e-5]), Style.PERCENT)
    cells = cells_of(ResultTable(METHOD, [column], 2))
    assert [(c.value, c.number_format) for c in cells] == [(1 / 3, "0.00%"), (2e-5, "0.0000%")]


def test_truth_values_and_categories_keep_their_kind(table_of):
    assert [cell.value for cell in cells_of(table_of({"x": [True, None]}))] == [True, None]
    names = pl.Series(["b", "a"], dtype=pl.Enum(["a", "b"]))
    assert [cell.value for cell in cells_of(table_of({"x": names}))] == ["b", "a"]


def test_a_word_among_the_users_numbers_comes_back():
    values, text = pl.Series([5, None, None]), pl.Series(["5", "C536379", None])
    column = own_column(Column("Invoice", Kind.NUMBER, Role.ID, values, text))
    assert [c.value for c in cells_of(ResultTable(METHOD, [column], 3))] == [5, "C536379", None]


@pytest.mark.parametrize("text", ["=1+1", "@SUM(A1)", "#N/A", "<b>x</b>&amp;", "00123", " 书 "])
def test_text_stays_text_wherever_it_is_put(table_of, text):
    file, _ = written(table_of({text: [text]}), facts=[(METHOD, text)])
    summary, sheet = openpyxl.load_workbook(file).worksheets
    for cell in (sheet["A1"], sheet["A2"], summary["B4"]):
        assert (cell.value, cell.data_type) == (text, "s")


@given(st.lists(st.sampled_from([*"_x\r\n\t\0\x1b<&\uffff😀", "000D", "_x005F", "_x000A_"])))
def test_control_characters_and_their_lookalikes_survive(table_of, pieces):
    text = "a" + "".join(pieces)
    file, _ = written(table_of({text: [text, "plain"]}))
    assert texts_as_excel_reads_them(file) == [text, text, "plain"]


def test_text_too_long_for_a_cell_is_cut_and_reported(table_of):
    file, notes = written(table_of({"x": ["😀" * 20_000, "书" * 32_767]}))
    assert texts_as_excel_reads_them(file)[1:] == ["😀" * 16_383 + "…", "书" * 32_767]
    assert "1 cell was cut" in str(notes[0])


def test_a_large_table_continues_on_further_sheets(table_of, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_SHEET_ROWS", 2)
    monkeypatch.setattr(workbook, "MAX_SHEET_COLUMNS", 1)
    file, notes = written(table_of({"a": [1, 2, 3], "b": [4, 5, 6]}))
    sheets = openpyxl.load_workbook(file).worksheets[1:]
    assert {sheet.title: [cell.value for cell in sheet["A"]] for sheet in sheets} == {
        "Table": ["a", 1, 2],
        "Table (2)": ["a", 3],
        "Table (3)": ["b", 4, 5],
        "Table (4)": ["b", 6],
    }
    assert "continues" in str(notes[0])


def test_an_empty_table_keeps_its_header(table_of):
    file, _ = written(table_of({"a": []}))
    assert list(openpyxl.load_workbook(file)["Table"].values) == [("a",)]


@given(st.lists(st.text("Aa'/[:😀\n ", max_size=40) | st.just("history"), max_size=12))
def test_sheet_names_are_valid_and_distinct(wanted):
    names = []
    for text in wanted:
        names.append(sheet_name(text, names))
    assert len({name.lower() for name in names} - {"history"}) == len(wanted)
    for name in names:
        assert 0 < len(name.encode("utf-16-le")) <= 62
        assert not re.search(r"[/\[:\n]|^'|'$", name)


def test_the_summary_lists_settings_notes_times_and_sheets(table_of):
    file, _ = written(
        table_of({"a": [1, 2]}),
        facts=[(msg("Sum of squares"), 0.1 + 0.2), (msg("Columns"), ["x", "y"])],
        notes=[msg("{n} {n:row|rows}", n=1)],
        seconds=[(msg("Reading"), 0.25)],
    )
    summary = dict(openpyxl.load_workbook(file)["Summary"].values)
    assert summary["Sum of squares"] == 0.1 + 0.2
    assert [summary[key] for key in ("Columns", "Note", "Reading", "Table")] == [
        "x, y",
        "1 row",
        0.25,
        "2 rows",
    ]


def test_a_full_temporary_folder_is_no_obstacle(table_of, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "unusable"))
    assert [cell.value for cell in cells_of(table_of({"n": [1]}))] == [1]


def test_the_parts_of_a_sheet_are_in_the_order_that_excel_demands(table_of):
    archive = ZipFile(written(table_of({"a": [1], "b": ["x"]}))[0])
    sheet = etree.fromstring(archive.read("xl/worksheets/sheet2.xml"))
    assert [etree.QName(part).localname for part in sheet] == [
        *("sheetPr", "dimension", "sheetViews", "sheetFormatPr", "cols", "sheetData"),
        *("autoFilter", "pageMargins", "pageSetup"),
    ]
    assert [cell.get("r") for cell in sheet.iter("{*}c")] == ["A1", "B1", "A2", "B2"]


def test_charts_are_embedded(table_of, png):
    archive = ZipFile(written(table_of({"a": [1]}), charts=[Chart("Plot", png)] * 2)[0])
    assert [archive.read(name) for name in archive.namelist() if "media" in name] == [png, png]
