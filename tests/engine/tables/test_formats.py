import gzip
import io
import re
from datetime import date, datetime, time, timedelta
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import fastexcel
import openpyxl
import polars as pl
import pytest

from engine.control import Cancelled, Control
from engine.messages import UserError
from engine.tables.formats import limits
from engine.tables.load import load_table
from engine.tables.settings import Source, TableSettings
from engine.tables.table import Kind, Role

CLEAN = "id,item,price\n1,rye bread,2.5\n2,green tea,3\n3,jam,4.25\n"


def saved(workbook):
    workbook.save(stream := io.BytesIO())
    return stream.getvalue()


def workbook_with(**cells):
    workbook = openpyxl.Workbook()
    for row in (["x", "y"], [1, 2], [3, 5]):
        workbook.active.append(row)
    for address, value in cells.items():
        workbook.active[address] = value
    return workbook


def rezipped(data, change):
    with ZipFile(io.BytesIO(data)) as old, ZipFile(out := io.BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)))
    return out.getvalue()


@pytest.mark.parametrize(
    ("content", "suffix"),
    [
        *((CLEAN.replace(",", separator), ".csv") for separator in (";", "\t", "|", ", ")),
        *((CLEAN.replace("\n", ending), ".csv") for ending in ("\r\n", "\r", ",\n", "\n \n")),
        ("sep=;\r\n" + CLEAN.replace(",", ";"), ".csv"),
        (re.sub(r"[^,\n]+", r'"\g<0>"', CLEAN), ".CSV"),
        (re.sub(r"\w+ \w+", r'"\g<0>"', CLEAN).replace(",", "   "), ".txt"),
        (gzip.compress(CLEAN.encode(), mtime=0), ".csv.gz"),
        (CLEAN.encode("utf-16"), ".txt"),
        (CLEAN.encode("utf-8-sig"), ".csv"),
        (CLEAN.replace(",", "\t"), ".xls"),
        ([line.split(",") for line in CLEAN.splitlines()], ".xlsx"),
    ],
)
def test_each_way_of_saving_gives_the_same_table(read, lines, content, suffix):
    table = read(content, suffix)
    assert lines(table) == CLEAN.replace(",", "|").splitlines()
    assert table.column("price").numbers().tolist() == [2.5, 3, 4.25]


@pytest.mark.parametrize(
    ("encoding", "items"),
    [
        ("gbk", ["全脂牛奶", "新鲜蔬菜", "面包和蛋糕", "瓶装啤酒", "热带水果"]),
        ("big5", ["全脂牛奶", "新鮮蔬菜", "麵包和蛋糕", "瓶裝啤酒", "熱帶水果"]),
        ("shift_jis", ["新鮮な野菜", "おにぎり", "パンとケーキ", "ビール", "りんごジュース"]),
        ("cp1252", ["crème brûlée", "café au lait", "pâté de foie", "bœuf à l’ail", "thé glacé"]),
    ],
)
def test_the_encoding_is_guessed_and_shown(read, encoding, items):
    text = "id,item\n" + "".join(f"{row},{item}\n" for row, item in enumerate(items * 4))
    table = read(text.encode(encoding))
    assert table.column("item").text().to_list() == items * 4
    assert text.encode(encoding).decode(table.reading.encoding) == text


def test_the_encoding_can_be_chosen(read):
    data = "id,item\n1,é\n".encode()
    assert read(data, encoding="cp1252").column("item").text()[0] == "Ã©"
    with pytest.raises(UserError, match="not text in the encoding ascii"):
        read(data, encoding="ascii")
    with pytest.raises(UserError, match="no text encoding"):
        TableSettings(encoding="hex")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('id,item\n1,12" pizza\n2,9" pie\n', ["id|item", '1|12" pizza', '2|9" pie']),
        ('id,item\n1,"a,\n""b"""\n2,c\n', ["id|item", '1|a,\n"b"', "2|c"]),
        ("a\na,b\n" * 200 + "a,b,c,d", [*["a", "a|b"] * 200, "a|b|c|d"]),
        ('items\n"a,b"\nc\n"b,c,d"\n', ["items", "a,b", "c", "b,c,d"]),
        ("items\nmilk;tea\njam\ntea;jam;egg\n", ["items", "milk;tea", "jam", "tea;jam;egg"]),
        ("商品\n牛奶、面包\n茶，蛋\n", ["商品", "牛奶、面包", "茶，蛋"]),
        ("title\nWar and Peace\nOn the Road\n", ["title", "War and Peace", "On the Road"]),
        ("height\n1,5\n2\n1,75\n", ["height", "1,5", "2", "1,75"]),
        ("id,item\n1,tea\0\n2,jam\n", ["id|item", "1|tea", "2|jam"]),
        ("姓名，分数\n张三，80\n李四，70\n", ["姓名|分数", "张三|80", "李四|70"]),
        ("name x y\nAnn 1 2.5\nBob 3 4\n", ["name|x|y", "Ann|1|2.5", "Bob|3|4"]),
        ("1 200\n35 000\n", ["1 200", "35 000"]),
        ("1 2 3\n2 4\n", ["1|2|3", "2|4"]),
        ("1,5;2,5\n3,1;4,2\n", ["1,5|2,5", "3,1|4,2"]),
        ("1\ta,b,c\n2\td,e,f\n", ["1|a,b,c", "2|d,e,f"]),
    ],
)
def test_lines_are_split_into_the_cells_that_were_meant(read, lines, text, expected):
    assert lines(read(text)) == expected


def test_space_separated_baskets_keep_their_items(read, lines):
    assert lines(read("1 2 3 \n 4\n2  007\n", ".dat")) == ["1|2|3", "4", "2|007"]


def test_cells_pasted_from_excel_are_a_table(lines):
    source = Source(pasted='name\tnote\r\nAnn\t"two\nlines"\r\nBob\ta, b\r\n')
    table = load_table(source, TableSettings(), Control())
    assert (lines(table), table.path) == (["name|note", "Ann|two\nlines", "Bob|a, b"], None)


def test_arff_is_read_dense_or_sparse(read, lines):
    table = read(
        "% made up\n@RELATION pets\n@attribute 'body mass' numeric\n@attribute name string\n"
        "@attribute class {1,2}\n@data\n4.5, 'Tom, the cat', 2\n% aside\n?,Rex,1\n{1 Bo}\n",
        ".arff",
    )
    assert lines(table) == ["body mass|name|class", "4.5|Tom, the cat|2", "|Rex|1", "0|Bo|1"]
    assert [column.role for column in table.columns] == [Role.FEATURE, Role.ID, Role.LABEL]


def test_parquet_keeps_its_types(read, lines):
    pl.DataFrame(
        {
            "id": [110101199003071234, 110101199003071235],
            "x": pl.Series([5.1, float("nan")], dtype=pl.Float32),
            "day": [date(2020, 1, 2), None],
            "items": [["a", "b"], ["c"]],
        }
    ).write_parquet(stream := io.BytesIO())
    table = read(stream.getvalue(), ".parquet")
    assert lines(table)[1:] == ["110101199003071234|5.1|2020-01-02|a, b", "110101199003071235|||c"]
    assert [column.kind for column in table.columns] == ["text", "number", "date", "text"]


@pytest.mark.parametrize("above", [[], [["A title"], []]])
@pytest.mark.parametrize(
    ("cells", "text"),
    [
        ([1 / 3, 1.2e-12, 7], ["0.3333333333333333", "1.2e-12", "7"]),
        ([1 / 3, 1.2e-12, "oops"], ["0.3333333333333333", "1.2e-12", "oops"]),
        ([1, "NA", "#NAME?", 2], ["1", "NA", None, "2"]),
        ([1, "None", None, 2], ["1", "None", None, "2"]),
        (["NA", "None"], ["NA", "None"]),
        (["00123", 123, "1.50"], ["00123", "123", "1.50"]),
        ([*range(1500), "C536379"], [*map(str, range(1500)), "C536379"]),
        ([True, False], ["TRUE", "FALSE"]),
        ([date(2020, 1, 2), datetime(2020, 1, 2, 3, 4)], ["2020-01-02", "2020-01-02 03:04:00"]),
        ([time(9, 58), time(10, 5, 34)], ["09:58:00", "10:05:34"]),
        ([timedelta(hours=255, seconds=610), timedelta(minutes=5)], ["255:10:10", "0:05:00"]),
    ],
)
def test_workbook_cells_lose_nothing(read, above, cells, text):
    rows = [*above, ["id", "value"], *([row, cell] for row, cell in enumerate(cells))]
    assert read(rows).column("value").text().to_list() == text


def test_a_clean_sheet_is_parsed_once(read, monkeypatch):
    passes = []
    load_sheet = fastexcel.ExcelReader.load_sheet
    monkeypatch.setattr(
        fastexcel.ExcelReader,
        "load_sheet",
        lambda *sheet, **how: passes.append(1) or load_sheet(*sheet, **how),
    )
    table = read([["id", "x", "day"], ["007", 1 / 3, date(2020, 1, 2)], ["b", None, None]])
    assert [column.kind for column in table.columns] == [Kind.TEXT, Kind.NUMBER, Kind.DATE]
    assert len(passes) == 1


def test_the_first_visible_sheet_with_data_is_the_default(read):
    workbook = workbook_with()
    workbook.active.sheet_state = "hidden"
    workbook.create_sheet("Blank")
    workbook.create_sheet("Cover").append(["Our figures"])
    workbook["Cover"].append(["Exported in May"])
    workbook.active = sheet = workbook.create_sheet("数据")
    sheet.append(["z"])
    sheet.append([9])
    reading = read(data := saved(workbook), ".xlsx").reading
    assert (reading.sheet, reading.sheets) == ("数据", ("Sheet", "Blank", "Cover", "数据"))
    assert read(data, ".xlsx", sheet="Sheet").row_count == 2
    for sheet, cause in (("Blank", "has no data"), ("Other", "The sheets are: Sheet, Blank")):
        with pytest.raises(UserError, match=cause):
            read(data, ".xlsx", sheet=sheet)


BAD_FILES = {
    "is empty": (b"", ".xlsx"),
    "no data": (b" \n\n", ".csv"),
    "none of its sheets": (saved(openpyxl.Workbook()), ".xlsx"),
    "only a header": ([["x", "y"]], ".xlsx"),
    "is a PDF": (b"%PDF-1.7\n1 0 obj", ".xlsx"),
    "is a web page": (b"<html><table><tr><td>1", ".xls"),
    "not a spreadsheet": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), ".csv"),
    "not a spreadsheet or": (b"hello", ".xlsx"),
    "cut short or damaged, or": (saved(workbook_with())[:2000], ".xlsx"),
    "archive .* is cut short": (gzip.compress(CLEAN.encode())[:30], ".csv.gz"),
    "middle of a character": (("商品\n" + "牛奶\n面包\n" * 20).encode()[:-2], ".csv"),
    "Parquet file .* is cut short": (b"PAR1\x15\x00", ".parquet"),
    "quote on line 3 is never closed": ('id,item\n1,tea\n2,"rye\n3,jam\n', ".csv"),
    "row 1 of the ARFF file has 2 values": ("@relation r\n@attribute a real\n@data\n1,2", ".arff"),
    "was not found": (Path("no such file.csv"), ""),
    "is a folder": (Path(), ""),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_gets_its_own_message(read, cause):
    with pytest.raises(UserError, match=cause):
        read(*BAD_FILES[cause])


def test_a_locked_file_is_called_locked(read, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "in use")

    monkeypatch.setattr(Path, "read_bytes", refuse)
    with pytest.raises(UserError, match="is locked"):
        read(CLEAN)


@pytest.mark.parametrize("dimension", [rb"\g<0>", b"", b'<dimension ref="A1:B3"/>'])
def test_a_stray_cell_in_the_far_corner_is_named(read, dimension):
    data = saved(workbook_with(XFD1048576="x"))
    with pytest.raises(UserError, match="XFD1048576"):
        read(rezipped(data, lambda xml: re.sub(rb"<dimension [^>]*>", dimension, xml)), ".xlsx")


@pytest.mark.parametrize("cell", ["Z1048576", "XFD3000"])
def test_a_nearer_stray_cell_is_named_too(read, cell):
    with pytest.raises(UserError, match=cell):
        read(saved(workbook_with(**{cell: "x"})), ".xlsx")


def test_an_ods_that_repeats_its_way_past_the_limit_is_refused(read):
    with ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr(
            "content.xml",
            '<table:table><table:table-row table:number-rows-repeated="1000000">'
            '<table:table-cell table:number-columns-repeated="90" office:value-type="float"/>'
            "</table:table-row></table:table>",
        )
    with pytest.raises(UserError, match="CL1000000"):
        read(stream.getvalue(), ".ods")


def test_formatting_alone_in_the_far_corner_does_no_harm(read):
    workbook = workbook_with()
    workbook.active["XFD1048576"].number_format = "0.00"
    assert read(saved(workbook), ".xlsx").row_count == 2


def test_a_small_file_that_unpacks_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 1_000_000)
    padded = rezipped(saved(workbook_with()), lambda xml: xml + b" " * 500_000)
    for data, suffix in ((padded, ".xlsx"), (gzip.compress(b"1,2\n" * 500_000), ".gz")):
        with pytest.raises(UserError, match="once unpacked"):
            read(data, suffix)


def test_too_many_cells_are_refused_with_a_way_out(read):
    text = "a,b\n" * 10_000 + "a," * 6000
    with pytest.raises(UserError, match="50,000,000 cells") as refusal:
        read(text)
    assert read(text, **refusal.value.offers[0].changes).row_count == 10_001


def test_reading_can_be_cancelled():
    (control := Control()).cancel()
    with pytest.raises(Cancelled):
        load_table(Source(pasted=CLEAN), TableSettings(), control)


@pytest.mark.parametrize("price", ["{} €", "£{}", "¥{}"])
def test_currency_signs_alone_show_a_western_encoding(read, price):
    text = "item;price\n" + "".join(f"tea;{price.format(n)}\n" for n in range(5, 45))
    assert read(text.encode("cp1252")).column("price").values.to_list() == [*range(5, 45)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"u" "v"\n"New York" 1 2\n"Ohio" 3 4\n', ["Column 1|u|v", "New York|1|2", "Ohio|3|4"]),
        ("u\tv\n1\t5\t2\n2\t3\t4\n", ["Column 1|u|v", "1|5|2", "2|3|4"]),
        ("name,u\nAnn,1,2\nBob,3,4\n", ["name|u|Column 3", "Ann|1|2", "Bob|3|4"]),
        ("u,v,\nAnn,1,2\nBob,3,4\n", ["u|v|Column 3", "Ann|1|2", "Bob|3|4"]),
        ("1.5\t2\t1\n3.5\t\t4\t1\n5.5\t6\t2\n", ["1.5|2|1", "3.5|4|1", "5.5|6|2"]),
        ("1.5\t\t1\n3.5\t4\t\n\t6\t2\n", ["1.5||1", "3.5|4", "|6|2"]),
        ("TID Items\nT1 a, b\nT2 b\nT3 a, c\n", ["TID|Items", "T1|a, b", "T2|b", "T3|a, c"]),
        ("1,5 €;2,0 €;1\n3,5 €;4,2 €;2\n", ["1,5 €|2,0 €|1", "3,5 €|4,2 €|2"]),
        ("1,5 2\n3,5 4,25\n7 8,2\n", ["1,5|2", "3,5|4,25", "7|8,2"]),
        ("10:30,1,2\n10:31,3,4\n10:32,5,6\n", ["10:30|1|2", "10:31|3|4", "10:32|5|6"]),
    ],
)
def test_cells_stay_under_their_names_in_typed_tables(read, lines, text, expected):
    assert lines(read(text, ".txt")) == expected
