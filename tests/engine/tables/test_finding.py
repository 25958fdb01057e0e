from datetime import date, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.control import Control
from engine.messages import UserError
from engine.tables.summary import summarise

SCORES = "name,maths,art\nAnn,71,5.5\nBob,64,7\nCy,90,6.5\nDee,55,8\n"
LOG = "R01,milk\nR01,tea\nR02,milk\nR03,jam\nR03,tea\n"
BASKETS = "milk,tea,jam\ntea\nmilk,eggs\njam,milk,eggs,tea\n"


@pytest.mark.parametrize(
    "text",
    [
        SCORES,
        "Goods,Types\nrice,cooked\nwine,drink\nbeer,drink\n",
        "图书编号,书名\nb1,红楼梦\nb2,三国演义\n",
        "Kunde,Ware\n" + LOG,
        "colour,finish\n" + "red,matt\nblue,gloss\n" * 30,
        "species\ncat\ndog\n",
        "Item1,Item2,Item3,Item4\n" + BASKETS,
        "TID,Items\nT1,milk,tea\nT2,jam\nT3,tea,jam,eggs\n",
        "Land,2019,2020,2021\nPeru,5,6,7\nChad,1,2,3\n",
        "Shop,2024-01-01,Feb 2024\nA,1,2\nB,4,5\n",
        "Town,0-14,15-64,65+\nA,1,2,3\nB,4,5,6\n",
        "Probe,400,410,420\nA,0.1,0.2,0.3\nB,0.4,0.5,0.6\n",
        ",0,1\n0,0.5,1.5\n1,2.5,0.25\n",
        "item,sold\nColgate Total,3\nsoap,4\nAverage,2\ntea,1\n",
        "x1,x2\n1.5,2\n2.5,3\n",
        "milk,tea,jam\nyes,no,no\nno,yes,yes\nyes,yes,no\n",
        "milk,tea,jam\nx,,\n,x,x\nx,x,\n",
        "101,205,317\n1,0,0\n0,1,1\n1,1,0\n0,0,1\n1,1,1\n",
        "a,b\n1,2\n3,4,5,6\n",
        "0,1,2\n0.5,1.5,2.25\n3.5,0.75,1.25\n",
        "name,score\nBob,absent\nAnn,5\nCy,6\nDee,7\n",
        "name,maths,art,music\nAnn,1,2,3\nBob,4,5,7\nCy,1,1,1\nZed\n",
        "order,item\n1,milk\n1,tea\n2,Total\n",
        "name,1,2,3\nAnn,4,5,1\nBob,2,2,3\n",
        "0,1,2,3\n" + BASKETS,
        "顾客,商品一,商品二\n张三,茶\n李四,茶,蛋\n王五,蛋\n",
        "Who,milk,tea\nAnn,milk,\nBob,,tea\nCy,milk,tea\n",
        "order,item\n1,milk\n,tea\n2,rye bread\n,jam\n3,tea\n,extra virgin olive oil\n",
        "item,qty,price\ntea,1,2\njam,1,3\negg,1,5\nColgate Total,1,2\n",
        "Item1,Item2,Item3\nI1,I2,I5\nI2,I4\nI2,I3\n",
        "x,y\n1,1\n2,2\n3,3\n4,4\n10,10\n",
        SCORES + "Max,90,7\n",
        SCORES + "Standard,60,7\n",
        SCORES + "Zed,did not sit,\n",
        SCORES + "Zed,满分,7\n",
    ],
)
def test_a_header_is_found_and_every_row_under_it_is_kept(read, text):
    table = read(text)
    assert table.has_header
    assert table.row_count == text.count("\n") - 1


@pytest.mark.parametrize(
    "text",
    [
        LOG,
        BASKETS,
        "R00,caviar\n" + LOG,
        "Ann,milk\nAnn,tea\nBob,milk\n",
        "caviar,truffle\n" + BASKETS,
        "caviar,truffle,saffron,lobster,oyster\n" + BASKETS,
        "smoked salmon\n" + BASKETS + "extra virgin olive oil\n",
        "caviar\n\n" + BASKETS + "\ntruffle\n",
        "caviar\nmilk,tea\ntea,jam\nmilk,jam\ntruffle\n",
        "caviar\nlobster,oyster\nmilk,tea\ntea,jam\nmilk,jam\n",
        "War and Peace and More\nEmma,Ulysses\nEmma,Dune\nThe Old Man and the Sea\n",
        "A,B\n" * 7 + "C\n" * 18,
        "a,b\na,c\nc\n",
        "a,b\nc,d\nb,c\n",
        "a\nb\n",
        "rye bread\n" * 3 + "milk,rye bread\ntea,NA\n",
        "milk\ndate,milk\nrye bread,7up\n",
        "rye bread\ndate,milk,olive oil\ntea\n",
        "milk\ndate,milk\nrye bread\n",
        "1,2,3\n1,2,3\n",
        "0,1\n0.5,1.5\n2.5,3.5\n",
        "7\n1,2,3\n4,5\n9\n",
        "T1,milk,tea\nT2,jam\nT3,tea,jam,eggs\n",
        "5.1,3.5,rose\n4.9,3.0,lily\n4.7,3.2,lily\n",
        "NA,3.5,1\n4.9,3.0,2\n4.7,3.2,3\n",
        "面包,牛奶\n面包,尿布,啤酒,鸡蛋\n牛奶,尿布,啤酒,可乐\n",
    ],
)
def test_a_file_with_no_header_loses_no_row(read, lines, text):
    table = read(text)
    assert not table.has_header
    assert lines(table) == [line.replace(",", "|") for line in text.split("\n") if line]


@pytest.mark.parametrize(
    "clean", [SCORES, "reader,item\n" + LOG, LOG, BASKETS, "1.5,2,3\n4,5.5,6\n7,8,9.5\n"]
)
@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Spring report\n\n", ""),
        ("Spring report,,\n,,\n", ",,\n,,\n"),
        ("# Exported: 2022-05-19\n# Source: office\n", ""),
        ("", "\nFigures are not final\n"),
        ("", "Source: office\n"),
        ("二〇二四年春季学期统计表\n\n", "备注：无\n"),
        ("```csv\n", "```\n"),
    ],
)
def test_titles_and_notes_are_left_out(read, lines, clean, above, below):
    assert lines(read(above + clean + below)) == lines(read(clean))


@pytest.mark.parametrize(
    "text",
    [
        "Marks\n" + SCORES,
        "Class:,7b\nPrinted:,2024-05-01\n" + SCORES,
        "School,North\nYear,2024\n\n" + SCORES,
        "Pupil,Subjects,\n" + SCORES,
        SCORES.replace("art\n", "art\n,(points),(points)\n"),
        SCORES.replace("art\n", "art\n,-,-\n"),
        SCORES.replace("art\n", "art\n\n"),
        SCORES.replace("\n", "\r\r\n"),
        SCORES.replace("Cy,", "name,maths,art\nCy,"),
        SCORES + "Total,280,27\n",
        SCORES + "\n合计,280,27\n平均分,70,6.75\n",
        SCORES + ",280,27\n",
        SCORES + "Total,280,27\n\nChecked by the office\n",
        SCORES.replace("Cy,", "Subtotal,135,12.5\nCy,") + "Subtotal,145,14.5\nTotal,280,27\n",
        SCORES + "\nsubject,mean,best\nmaths,70,90\n",
        SCORES + "(4 rows affected)\n",
        SCORES + "平均分,70,6.75\n最高分,90,8\n及格率,75%,100%\n",
        SCORES + "Mean,70,6.75\nMin,55,5.5\nMax,90,8\n",
        SCORES + "Max,90,8\n",
        SCORES + "Class average,70,6.8\n",
        SCORES + "Total marks,280,27\n",
        SCORES + "制表：李四,审核：王五,2024-05-01\n",
        SCORES + "共4人,,\n",
        SCORES + "\n,,,,x\n",
        SCORES.replace("Cy,", "小计,135,12.5\nCy,") + "小计,145,14.5\n",
        SCORES.replace("art\n", "art\n满分,100,10\n"),
        SCORES.replace("art\n", "art\n---,---,---\n"),
    ],
)
def test_the_table_is_found_among_captions_units_and_totals(read, lines, text):
    assert lines(read(text)) == lines(read(SCORES))


def test_what_was_left_out_is_said_and_can_be_put_back(read, lines, said):
    text = "Marks\n" + SCORES + "Total,280,27\n"
    table = read(text)
    assert (table.reading.rows_left_out, table.reading.cell_range) == ((1, 7), "A2:C6")
    assert "rows 1, 7" in said(table)
    restored = read(text, **table.remarks[0].offers[0].changes)
    assert (lines(restored)[1], lines(restored)[-1]) == ("Marks", "Total|280|27")


def test_unnamed_sums_under_many_rows_are_a_total(read):
    rows = "".join(f"{row},{row * row}\n" for row in range(20))
    assert read(f"x,y\n{rows}190,2470\n").reading.rows_left_out == (22,)


def test_absent_pupils_after_a_gap_are_no_second_table(read):
    assert read(SCORES + "\nEve,absent,absent\nFlo,60,7\n").row_count == 6


def test_a_table_that_starts_at_c5_knows_its_rows(read, lines):
    rows = [["x", None, "y"], [1, None, 2], [], [3, None, 5]]
    table = read([["My table"], [], [], [], *([None, None, *row] for row in rows)])
    assert lines(table) == ["x|y", "1|2", "3|5"]
    assert (table.reading.cell_range, list(table.source_rows)) == ("C5:E8", [6, 8])


@pytest.mark.parametrize(
    ("header", "names"),
    [
        (
            "Plant,Sepal,,Petal,\n,Length,Width,Length,Width\n",
            "Plant|Sepal Length|Sepal Width|Petal Length|Petal Width",
        ),
        (
            ",Sepal,,Petal,\nPlant,Length,Width,Length,Width\n",
            "Plant|Sepal Length|Sepal Width|Petal Length|Petal Width",
        ),
        ("姓名,成绩,,,年龄\n,语文,数学,英语,\n", "姓名|成绩 语文|成绩 数学|成绩 英语|年龄"),
        (
            "姓名,成绩,,,\n,期中,,期末,\n,语文,数学,语文,数学\n",
            "姓名|成绩 期中 语文|成绩 期中 数学|成绩 期末 语文|成绩 期末 数学",
        ),
        (",w,w, w ,\n", "Column 1|w|w (2)|w (3)|Column 5"),
    ],
)
def test_merged_blank_and_repeated_names_become_distinct(read, lines, header, names):
    body = ["a|1|2|3|4", "b|5|6|7|8", "c|2|2|2|2"]
    assert lines(read(header + "\n".join(body).replace("|", ","))) == [names, *body]


def test_the_user_has_the_last_word_on_the_header(read, lines):
    assert lines(read(LOG, has_header=True))[0] == "R01|milk"
    assert read(LOG, has_header=True).row_count == 4
    assert read(SCORES, has_header=False).row_count == 5


def test_a_header_alone_is_refused_with_a_way_to_read_it(read):
    with pytest.raises(UserError) as refusal:
        read("milk,tea\n")
    assert "only a header" in str(refusal.value)
    assert read("milk,tea\n", **refusal.value.offers[0].changes).row_count == 1


ITEMS = ["milk", "rye bread", "tea", "NA", "面包", "olive oil", "date", "Total", "7up", "jam"]


@given(st.lists(st.lists(st.sampled_from(ITEMS), min_size=1, max_size=5, unique=True), min_size=3))
def test_no_basket_is_ever_taken_for_a_title_or_a_note(read, baskets):
    # A first phrase that never comes again cannot be told from a title.
    baskets = [*baskets, baskets[0][::-1]]
    table = read("".join(",".join(basket) + "\n" for basket in baskets), separator=",")
    assert table.reading.rows_left_out == ()
    assert table.row_count == len(baskets) - table.has_header


@given(
    st.lists(st.tuples(st.integers(1, 100), st.integers(1, 100)), min_size=3, max_size=60),
    st.sampled_from(["", "Spring marks\n", "成绩表,,\n班级：一班,,\n\n"]),
    st.sampled_from(["", "Total,{},{}\n", "\n合计,{},{}\n", "Total marks,{},{}\n", ",{},{}\n"]),
    st.sampled_from(["", "Source: office\n", "\nFigures are not final\n"]),
)
def test_any_marks_are_found_between_a_title_and_a_total(read, lines, marks, title, total, note):
    rows = [f"pupil {row},{maths},{art}" for row, (maths, art) in enumerate(marks)]
    clean = "\n".join(["name,maths,art", *rows, ""])
    text = title + clean + total.format(*map(sum, zip(*marks, strict=True))) + note
    assert lines(read(text)) == clean.replace(",", "|").splitlines()


CELLS = ["", " ", "1", "2.5", "1,5", "x", "id", "Total", "NA", "3/4/2020", '"', "a b c d", "2020"]


@given(
    st.lists(st.lists(st.sampled_from(CELLS) | st.text(max_size=3), max_size=5), max_size=9),
    st.sampled_from(",;\t| "),
    st.sampled_from([None, True, False]),
    st.booleans(),
)
def test_any_text_gives_a_table_or_a_clear_error(read, rows, separator, has_header, keep_all_rows):
    text = "\n".join(map(separator.join, rows))
    try:
        table = read(text, ".txt", has_header=has_header, keep_all_rows=keep_all_rows)
    except UserError as error:
        assert str(error)
        return
    assert len({column.name for column in table.columns}) == len(table.columns)
    assert {len(column.text()) for column in table.columns} == {table.row_count}
    assert not set(table.reading.rows_left_out) & set(table.source_rows)
    assert all(map(str, table.notes))


VALUES = [None, 0, 1 / 3, 1e300, True, "NA", "#NAME?", "x", "id", " ", date(2020, 1, 2), time(9)]


@given(st.lists(st.lists(st.sampled_from([*VALUES, timedelta(2)]), max_size=4), max_size=6))
def test_any_sheet_gives_a_table_or_a_clear_error(read, rows):
    try:
        table = read(rows)
    except UserError as error:
        assert "damaged" not in str(error)
        return
    assert len(summarise(table, Control())) == len(table.columns)
    assert {len(column.text()) for column in table.columns} == {table.row_count}


@pytest.mark.parametrize(
    "text",
    [
        "A,B,C,D\n" + BASKETS,
        "1,2,3\n1,0,1\n0,1,1\n1,1,0\n",
        "Transaction ID,1,2,3\n100,1,,1\n200,,1,1\n300,1,1,\n",
    ],
)
def test_letters_and_numbers_in_order_name_the_columns(read, lines, text):
    assert lines(read(text))[0] == text.splitlines()[0].replace(",", "|")
    assert read(text).has_header


@pytest.mark.parametrize(("last", "rows"), [("12,24,Total", 4), ("3,6,Mean", 4), ("3,7,Total", 5)])
def test_a_total_may_be_named_after_its_numbers(read, last, rows):
    assert read(f"u,v,kind\n1,2,a\n2,4,a\n4,8,b\n5,10,b\n{last}\n").row_count == rows
