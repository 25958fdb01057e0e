from datetime import date

import pytest

from engine.messages import UserError
from engine.tables.table import Role, categorise

# Data rows, columns, and whether there is a header.
SHAPES = {
    "baskets/library_loans.csv": (11_482, 3, True),
    "baskets/groceries.csv": (9835, 32, False),
    "baskets/GoodsOrder.csv": (43_367, 2, True),
    "baskets/GoodsTypes.csv": (169, 2, True),
    "baskets/Groceries_dataset.csv": (38_765, 3, False),
    "baskets/BreadBasket_DMS.csv": (21_293, 4, True),
    "baskets/menu_orders.xls": (10, 4, False),
    "baskets/mushrooms.csv": (8124, 23, True),
    "fimi/chess.dat.gz": (3196, 37, False),
    "fimi/connect.dat.gz": (67_557, 43, False),
    "fimi/mushroom.dat.gz": (8124, 23, False),
    "fimi/retail.dat.gz": (88_162, 76, False),
    "fimi/T10I4D100K.dat.gz": (100_000, 29, False),
    "formats/calamine_strict_iso_paths.xlsx": (75, 18, True),
    "formats/openpyxl_contains_chartsheets.xlsx": (9, 2, True),
    "formats/readxl_biff5-label-records.xls": (14, 4, True),
    "formats/readxl_deaths.xlsx": (10, 6, True),
    "formats/readxl_type-me.xlsx": (10, 2, True),
}
# Rows, features, the label and the row name.
ROLES = {
    "iris-excel-xlsx.xlsx": (150, 4, ["Species"], []),
    "iris_fisher.csv": (150, 4, ["species"], []),
    "iris_student.xls": (150, 4, ["Classification"], []),
    "football.csv": (16, 3, [], ["球队"]),
    "wine.csv": (178, 13, ["Column 14"], []),
    "penguins.csv": (344, 4, ["species"], []),
    "Mall_Customers.csv": (200, 3, [], ["CustomerID"]),
    "s1.csv": (5000, 2, ["label"], []),
    "s2.csv": (5000, 2, ["label"], []),
    "s3.csv": (5000, 2, ["label"], []),
    "a3.csv": (7500, 2, ["label"], []),
    "birch1.csv": (100_000, 2, ["label"], []),
}
WITH_A_DURATION = ["2021-01-01|15", "2021-01-02|16", "255:10:10|17"]
WHOLE_TABLES = {
    "calamine_any_sheets.xlsx": ["1|2", "3|4", "5|6"],
    "calamine_biff5_write.xls": [
        "1|2|3",
        "TRUE|FALSE||sheetjs",
        "foo|bar|2014-02-19 14:30:00|0.3",
        "baz||qux",
    ],
    "calamine_date.ods": [
        "2021-01-01|15",
        "2021-01-01T10:10:10|16",
        "10:10:10|17",
        "10:10:10.123|18",
    ],
    "calamine_date.xlsb": WITH_A_DURATION,
    "calamine_date_1904.xlsx": WITH_A_DURATION,
    "calamine_errors.xlsx": [""] * 7,
    "calamine_formula-date-format.xls": ["2017-02-27", "2017-02-28"],
    "calamine_has_x000D_.xlsx": ["ABC\r\nDEF"],
    "calamine_merged_cells.ods": ["A|B|C", "A|B|C", "||C"],
    "calamine_merged_range.xlsx": ["|".join(f"{at}{row}" for at in "ABCEFGH") for row in "134"],
    "calamine_number_rows_repeated.ods": ["A|B", *["C|D"] * 4],
    "calamine_rph.xlsx": ["課きく\u3000毛こ"],
    "openpyxl_empty_no_dimensions.xlsx": ["This is cell A1 in Sheet 1", "|This is cell G5"],
    "readxl_dates-1904.xls": ["|".join(["2000-01-01"] * 5)],
    "readxl_geometry.xlsx": [f"B{row}|C{row}|D{row}" for row in "3456"],
    "readxl_missing-v-node-xlsx.xlsx": ["A|B|A + B", "1|2"],
    "readxl_nonstandard-xml-ns-prefix.xlsx": ["a|b", "1|3", "2|4"],
    "readxl_unnamed-duplicated-columns.xlsx": [
        "Column 1|var2|Column 3|var2 (2)",
        "1|a|1.1|aa",
        "2|b|2.1|bb",
    ],
    "readxl_utf8-sheet-names.xls": ["x", "1"],
    "spectrum_comma_in_quotes.csv": [
        "first|last|address|city|zip",
        "John|Doe|120 any st.|Anytown, WW|08123",
    ],
    "spectrum_empty.csv": ["a|b|c", "1", "2|3|4"],
    "spectrum_quotes_and_newlines.csv": ["a|b", '1|ha \n"ha" \nha', "3|4"],
}


@pytest.fixture
def sample(read, public_data):
    return lambda name, **settings: read(public_data / "formats" / name, **settings)


@pytest.mark.parametrize("name", SHAPES)
def test_each_file_has_its_known_shape(read, public_data, name):
    table = read(public_data / name)
    assert (table.row_count, len(table.columns), table.has_header) == SHAPES[name]


@pytest.mark.parametrize("name", ROLES)
def test_labels_ids_and_years_are_no_features(read, public_data, name):
    table = read(public_data / "clusters" / name)
    label, row_name = (
        [one.name for one in table.with_role(role)] for role in (Role.LABEL, Role.ID)
    )
    assert (table.row_count, len(table.with_role(Role.FEATURE)), label, row_name) == ROLES[name]


@pytest.mark.parametrize("name", WHOLE_TABLES)
def test_small_files_read_cell_for_cell(sample, lines, name):
    assert lines(sample(name)) == WHOLE_TABLES[name]


def test_the_online_shops_codes_are_all_there(read, public_data):
    table = read(public_data / "baskets/online_retail.csv.gz")
    invoices, codes = table.column("InvoiceNo").text(), table.column("StockCode").text()
    assert (table.row_count, invoices.n_unique()) == (541_909, 25_900)
    assert invoices.str.starts_with("C").sum() == 9288
    assert [len(categorise(codes, merge).names) for merge in (False, True)] == [4070, 3958]
    assert table.column("CustomerID").text()[0] == "10001"


def test_chinese_logs_are_decoded(read, public_data):
    goods = read(public_data / "baskets/GoodsOrder.csv").column("Goods").text()
    assert (goods == "全脂牛奶").sum() == 2513
    assert read(public_data / "baskets/library_loans.csv").columns[2].values.null_count() == 21


def test_unusable_workbooks_say_why(sample):
    with pytest.raises(UserError, match="password-protected"):
        sample("calamine_pass_protected.xlsx")
    with pytest.raises(UserError, match=r"only a header.*År, Regissör"):
        sample("calamine_sheet_name_parsing.xls")
    with pytest.raises(UserError, match="has no data"):
        sample("openpyxl_contains_chartsheets.xlsx", sheet="chart")


def test_tables_are_found_among_notes(sample, lines):
    deaths = sample("readxl_deaths.xlsx")
    assert deaths.reading.cell_range == "A5:F15"
    assert lines(deaths)[1].startswith("David Bowie|musician|69|")
    air = sample("readxl_biff5-label-records.xls")
    assert (air.columns[0].values[0], air.columns[2].values[0]) == (date(2017, 1, 21), 0.170769)


def test_other_sheets_can_be_chosen(sample):
    assert sample("readxl_utf8-sheet-names.xls").reading.sheets == ("µ", "∂")
    numbers = sample("openpyxl_empty_no_dimensions.xlsx", sheet="Sheet2 - Numbers")
    assert numbers.reading.cell_range == "D1:K30"


def test_mixed_columns_lose_nothing(sample):
    staff = sample("fastexcel_fixture-multi-dtypes-columns.xlsx")
    assert {"123456", "US00011"} <= set(staff.column("Employee ID").text())
    assert set(staff.column("Asset ID").text()) == {"84444", "ABC123"}
    assert set(staff.column("Mixed dates").text()) == {"2023-07-21", "July 23rd"}
    assert sample("calamine_strict_iso_paths.xlsx").column("Item").text()[1] == "1625593500"
    assert sample("fastexcel_infer-dtypes-fallback.xlsx").column("label").text().count() == 2733
    assert sample("readxl_inlineStr.xlsx").column("ID").text()[0] == "RQ11610"
    assert sample("readxl_type-me.xlsx").columns[0].text().to_list() == [
        *(None, "0", "1", "2016-01-01", "TRUE", "FALSE", "cabbage", "true", "F", "False")
    ]


def test_large_numbers_and_early_dates_match_their_text(sample):
    numbers, as_text, _ = sample("readxl_big-texty-numbers-xlsx.xlsx").columns
    assert numbers.text().to_list() == as_text.text().to_list()
    assert {"2147483648", "-2147483649"} <= set(numbers.text())
    dates, as_text, exists = sample("readxl_dates-leap-year-1900-xlsx.xlsx").columns
    assert (dates.text() == as_text.text()).to_list() == (exists.text() == "TRUE").to_list()
