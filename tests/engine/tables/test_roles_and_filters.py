import random

import pytest

from engine.messages import UserError
from engine.tables import load
from engine.tables.settings import Condition, RowFilter
from engine.tables.table import Kind, Role

ROWS = 60
MEASURES = [round(random.Random(row).uniform(0, 9), 2) for row in range(ROWS)]


def role_of(read, name, values, last):
    columns = [[name, *values], ["p", *MEASURES], ["q", *reversed(MEASURES)]]
    rows = zip(*(columns[::-1] if last else columns), strict=True)
    return read("\n".join(",".join(map(str, row)) for row in rows)).column(name).role


def cycle(*values):
    return [values[row % len(values)] for row in range(ROWS)]


@pytest.mark.parametrize(
    ("name", "values", "first", "last"),
    [
        ("CustomerID", cycle(17, 4, 99, 23), Role.ID, Role.ID),
        ("学号", range(2024001, 2024121, 2), Role.ID, Role.ID),
        ("species", cycle("oak", "Oak", "OAK "), Role.IGNORED, Role.IGNORED),
        ("tree", cycle(*"abcdefghijklABCDEFGHIJKL"), Role.IGNORED, Role.LABEL),
        ("Nummer", range(1, ROWS + 1), Role.ID, Role.ID),
        ("team", [f"t{row}" for row in range(ROWS)], Role.ID, Role.ID),
        ("Age", range(18, 18 + ROWS), Role.FEATURE, Role.FEATURE),
        ("acid", cycle(17, 4, 99, 23), Role.FEATURE, Role.FEATURE),
        ("children", cycle(0, 1, 2), Role.FEATURE, Role.FEATURE),
        ("years", cycle(3, 10, 7), Role.FEATURE, Role.FEATURE),
        ("year", cycle(2007, 2008), Role.IGNORED, Role.IGNORED),
        ("built", cycle(1961, 2008, 1987), Role.IGNORED, Role.IGNORED),
        ("Species", cycle("cat", "dog"), Role.LABEL, Role.LABEL),
        ("类别", cycle(1, 2, 3), Role.LABEL, Role.LABEL),
        ("Genre", cycle("m", "f"), Role.IGNORED, Role.LABEL),
        ("年度", cycle(2007, 2008), Role.IGNORED, Role.IGNORED),
        ("sold", cycle(20240131, 20231205), Role.IGNORED, Role.IGNORED),
        ("Customer", cycle(17850, 13047, 12583), Role.ID, Role.ID),
        ("patientid", cycle(17, 4, 99, 23), Role.ID, Role.ID),
        ("联系方式", range(13800000007, 13800000427, 7), Role.ID, Role.ID),
        ("GDP", range(10**9, 61 * 10**9, 10**9), Role.FEATURE, Role.FEATURE),
        ("Lfd", [row * 7 % 64 + 1 for row in range(ROWS)], Role.ID, Role.FEATURE),
        ("Days since last invoice", cycle(17, 4, 99), Role.FEATURE, Role.FEATURE),
        ("Avg receipt", cycle(17, 4, 99), Role.FEATURE, Role.FEATURE),
        ("Pupils per class", cycle(20, 24, 31), Role.FEATURE, Role.FEATURE),
        ("No. of species", cycle(1, 2, 3), Role.FEATURE, Role.FEATURE),
        ("cars", cycle(0, 1, 2), Role.FEATURE, Role.FEATURE),
        ("F", cycle(1, 2, 3), Role.FEATURE, Role.FEATURE),
        ("满意度", cycle(1, 2, 3), Role.FEATURE, Role.FEATURE),
        ("class_id", cycle(1, 2, 3), Role.LABEL, Role.LABEL),
        ("班级", cycle(1, 2, 3), Role.IGNORED, Role.LABEL),
        ("Sorte", cycle(1, 2, 3), Role.FEATURE, Role.LABEL),
    ],
)
def test_a_role_comes_from_a_columns_name_values_and_place(read, name, values, first, last):
    assert (role_of(read, name, values, False), role_of(read, name, values, True)) == (first, last)


def test_the_last_of_many_ratings_is_no_label(read):
    rows = [f"{row % 5 + 1},{row * 2 % 5 + 1},{row * 3 % 5 + 1}" for row in range(ROWS)]
    assert len(read("\n".join(["q1,q2,q3", *rows])).with_role(Role.FEATURE)) == 3


def test_classes_that_skip_numbers_end_a_file_with_no_header(read):
    rows = zip(MEASURES, reversed(MEASURES), cycle(2, 4), strict=True)
    assert read("\n".join(f"{p},{q},{code}" for p, q, code in rows)).columns[2].role is Role.LABEL


def test_classes_that_start_a_file_with_no_header_are_offered_and_no_feature(read):
    table = read("".join(f"{row // 20 + 1},{p},{p * p}\n" for row, p in enumerate(MEASURES)))
    assert table.columns[0].role is Role.IGNORED
    assert table.offers[0].changes == {"roles": (("Column 1", Role.LABEL),)}


def test_a_column_with_few_values_is_offered_and_a_new_label_replaces_the_old(read):
    text = "sex,town,x,y\nm,Ely,1,2.5\nf,Ely,3,4\nm,Rye,5,6\n"
    roles = read(text).remarks[0].offers[0].changes["roles"]
    assert read(text, roles=roles).column("sex").role is Role.LABEL
    table = read(text, roles=(*roles, ("town", Role.LABEL)))
    assert [column.name for column in table.with_role(Role.LABEL)] == ["town"]


SALES = (
    "invoice,item,qty,day\n536365,Tea,6,2020-01-01 09:00\nC536379,tea ,-1,2020-01-02 10:00\n"
    "536380,NONE,,2020-01-02 11:00\n536381,,12,2020-01-03 08:00\n"
)


@pytest.mark.parametrize(
    ("column", "condition", "value", "rows"),
    [
        ("invoice", Condition.DOES_NOT_START_WITH, "C", [2, 4, 5]),
        ("item", Condition.IS_NOT, "NONE", [2, 3, 5]),
        ("item", Condition.IS, "TEA", [2, 3]),
        ("item", Condition.CONTAINS, "on", [4]),
        ("item", Condition.IS_MISSING, "", [5]),
        ("qty", Condition.ABOVE, "0", [2, 5]),
        ("qty", Condition.AT_MOST, "6", [2, 3]),
        ("qty", Condition.IS, "6.0", [2]),
        ("qty", Condition.IS_NOT_MISSING, "", [2, 3, 5]),
        ("day", Condition.AT_MOST, "2020-01-02", [2, 3, 4]),
        ("day", Condition.BELOW, "2020-01-02 10:30", [2, 3]),
    ],
)
def test_a_filter_keeps_the_rows_that_pass(read, said, column, condition, value, rows):
    table = read(SALES, filters=(RowFilter(column, condition, value),))
    assert table.source_rows.tolist() == rows
    assert {len(column.text()) for column in table.columns} == {len(rows)}
    assert table.reading.unfiltered_rows == 4
    assert f"keeps {len(rows)} of 4 rows" in said(table)


@pytest.mark.parametrize(
    ("row_filter", "cause"),
    [
        (RowFilter("qty", Condition.ABOVE, "many"), "cannot be compared"),
        (RowFilter("qty", Condition.ABOVE, "99"), "No rows are left"),
        (RowFilter("price", Condition.IS, "1"), "no column “price”"),
    ],
)
def test_a_filter_that_cannot_work_is_refused(read, row_filter, cause):
    with pytest.raises(UserError, match=cause):
        read(SALES, filters=(row_filter,))


def test_a_file_is_read_again_only_when_it_changes(read, tmp_path, monkeypatch):
    readings = []
    read_grid = load.read_grid
    monkeypatch.setattr(load, "read_grid", lambda *how: readings.append(1) or read_grid(*how))
    path = tmp_path / "sales.csv"
    path.write_text(SALES)
    read(path)
    changed = read(path, kinds=(("qty", Kind.TEXT),), roles=(("item", Role.LABEL),))
    assert (changed.column("qty").kind, len(readings)) == (Kind.TEXT, 1)
    path.write_text(SALES + "536382,jam,1,2020-01-04 08:00\n")
    assert (read(path).row_count, len(readings)) == (5, 2)


@pytest.mark.parametrize("value", ["1.234", "1,234"])
def test_a_number_can_be_typed_as_the_window_or_the_file_shows_it(read, value):
    table = read("x;y\n1,234;a\n2,5;b\n1234;c\n", filters=(RowFilter("x", Condition.IS, value),))
    assert table.source_rows.tolist() == [2]


@pytest.mark.parametrize("header", ["x,y\n", "x1,x2\n", ""])
def test_both_whole_coordinates_of_points_are_features(read, header):
    table = read(header + "".join(f"{n * 7 % 11},{1 + n % 3}\n" for n in range(15)))
    assert [column.role for column in table.columns] == [Role.FEATURE] * 2


def test_the_results_in_an_exported_table_of_members_are_ignored(read):
    rows = "".join(f"{n / 4},{1 + n % 2},{n / 8},{n == 3}\n" for n in range(12))
    table = read("size,Cluster,Distance to centre,Outlier\n" + rows)
    assert [column.role for column in table.columns] == [Role.FEATURE, *[Role.IGNORED] * 3]
