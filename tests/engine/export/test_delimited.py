import csv
import io
import math
from datetime import datetime

import pytest

from engine.control import Control
from engine.export import delimited
from engine.export.delimited import clipboard_text, write_csv
from engine.messages import UserError


def as_csv(table):
    write_csv(file := io.BytesIO(), table, Control())
    return file.getvalue()


def rows_of(table):
    return list(csv.reader(io.StringIO(as_csv(table).decode("utf-8-sig"), newline="")))


def test_csv_tells_excel_that_it_is_utf8(table_of):
    assert as_csv(table_of({"书名": ["红楼梦"]})) == "\ufeff书名\r\n红楼梦\r\n".encode()


@pytest.mark.parametrize("text", ["=1+1", "@SUM(A1)", "+A1", "-2+3", "\t=A1", "＝1", "-x"])
def test_text_never_becomes_a_formula(table_of, text):
    assert rows_of(table_of({text: [text]})) == [["'" + text], ["'" + text]]


@pytest.mark.parametrize("text", ["-5", "-1.5e-3", "+86", "-", "a=b", "00123", 'a,"b"\nc'])
def test_other_text_is_untouched(table_of, text):
    assert rows_of(table_of({"x": [text]})) == [["x"], [text]]


def test_numbers_and_dates_are_exact(table_of):
    table = table_of(
        {
            "x": [-(0.1 + 0.2), -1.2e-12, 3.0, math.nan],
            "n": [-7, 110101199003074518, None, 0],
            "d": [datetime(2024, 2, 29), datetime(2024, 2, 29, 8, 30), None, None],
        }
    )
    assert rows_of(table)[1:] == [
        ["-0.30000000000000004", "-7", "2024-02-29"],
        ["-1.2e-12", "110101199003074518", "2024-02-29 08:30:00"],
        ["3", "", ""],
        ["", "0", ""],
    ]


def test_the_clipboard_gets_a_header_and_tabs(table_of):
    table = table_of({"item": ["a, b", "x\ty", "=1"], "count": [1, -2, 3]})
    expected = 'item\tcount\r\na, b\t1\r\n"x\ty"\t-2\r\n\'=1\t3\r\n'
    assert clipboard_text(table, Control()) == expected


def test_too_much_for_the_clipboard_is_refused_rather_than_shortened(table_of, monkeypatch):
    monkeypatch.setattr(delimited, "MAX_CLIPBOARD_CHARACTERS", 100)
    with pytest.raises(UserError, match="export them"):
        clipboard_text(table_of({"n": range(100)}), Control())
