"""The same made-up baskets, written as people write them, are read with no setting."""

import csv
import io
import random

import pytest

from engine.messages import UserError
from engine.patterns.settings import Layout

FOODS = ["apples", "whole milk", "bread", "eggs", "green tea", "rice", "jam", "salt", "beer", "oil"]
CHINESE = ["苹果", "牛奶", "面包", "鸡蛋", "绿茶", "大米", "果酱", "食盐", "啤酒", "香油"]
NUMBERS = [str(number) for number in (3, 7, 12, 15, 21, 22, 30, 41, 55, 90)]


def made_up(stock, count, sizes=(1, 2, 2, 3, 4, 5)):
    chance = random.Random(count)
    return [chance.sample(stock, chance.choice(sizes)) for _ in range(count)]


def as_csv(header, rows):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([header.split(","), *rows] if header else rows)
    return text.getvalue()


def same(found, baskets):
    return sorted(map(sorted, found)) == sorted(map(sorted, baskets))


def day(number):
    return f"2024-03-{1 + number % 28:02}"


def word(number):
    return "Mc" + "".join(chr(ord("a") + int(digit)) for digit in str(number))


LOGS = {
    "named": ("Order,Item", FOODS, lambda n, item: [n, item]),
    "item first": ("Product,TransactionID", FOODS, lambda n, item: [item, n]),
    "Chinese": ("订单号,商品名称,数量", CHINESE, lambda n, item: [f"D{n}", item, 1 + n % 3]),
    "Chinese loans": ("借书证号,书名,借阅日期", CHINESE, lambda n, item: [f"S{n}", item, day(n)]),
    "bare id": ("id,Goods", CHINESE, lambda n, item: [n, item]),
    "with details": (
        "Order Date,Customer ID,Order ID,Order Status,Product Type,Product,Unit Price",
        FOODS,
        lambda n, item: [day(n), n % 7, n + 100, "paid", item[0], item, len(item) / 4],
    ),
    "numbered items": (
        "order_id,product_id,add_to_cart_order,reordered",
        NUMBERS,
        lambda n, item: [n + 100, item, 1 + int(item) % 4, n % 2],
    ),
    "unknown words": ("Beleg,Ware,Menge", FOODS, lambda n, item: [n + 500, item, len(item) % 3]),
    "shipped apart": ("Order,Item,Shipped", FOODS, lambda n, item: [n, item, day(len(item) > 3)]),
    "many flags": ("Order,Item,A,B,C,D", FOODS, lambda n, item: [n, item, *f"{n % 16:04b}"]),
    "remarks": ("Receipt,Item,Remark", FOODS, lambda n, item: [n, item, "" if n % 3 else "gift"]),
    "sales orders": ("Sales Order,Line,Material", FOODS, lambda n, item: [n, len(item), item]),
    "unknown words, named key": ("Kunde,Ware,Tag", FOODS, lambda n, item: [word(n), item, day(n)]),
    "weeks": ("Week,Product", FOODS, lambda n, item: [n + 1, item]),
    "date and time": ("Date,Time,Item", FOODS, lambda n, i: [day(n // 60), f"10:{n % 60:02}", i]),
    "key named like an item": ("Dish,Ingredient", FOODS, lambda n, item: [word(n), item]),
    "key named like a title": ("Name,Hobby", FOODS, lambda n, item: [word(n), item]),
    "student's name": ("Student ID,Name,Subject", FOODS, lambda n, item: [n, word(n), item]),
    "code and product": ("Order,SKU,Product", FOODS, lambda n, i: [n, f"S{FOODS.index(i)}", i]),
    "copies": ("证号,图书条码,书名", CHINESE, lambda n, i: [n, f"A{CHINESE.index(i)}{n % 5}", i]),
    "no header": ("", FOODS, lambda n, item: [n + 1, item]),
    "no header, item first": ("", FOODS, lambda n, item: [item, n + 1]),
    "no header, numbers": ("", NUMBERS, lambda n, item: [n + 1, item]),
    "no header, times": ("", FOODS, lambda n, item: [day(n), f"10:{n % 60:02}:00", n + 1, item]),
    "no header, amounts": ("", FOODS, lambda n, item: [f"T{n}", item, n % 4, len(item) / 4]),
}


@pytest.mark.parametrize("count", [8, 300])
@pytest.mark.parametrize("form", LOGS)
def test_a_log_is_recognised(form, count, baskets_of, contents):
    header, stock, row = LOGS[form]
    baskets = made_up(stock, count)
    rows = [row(number, item) for number, basket in enumerate(baskets) for item in basket]
    found = baskets_of(as_csv(header, rows))
    assert found.settings.layout is Layout.LOG
    assert same(contents(found), baskets)


@pytest.mark.parametrize("header", ["Member,Date,Item", "会员号,日期,商品", ""])
def test_a_shuffled_log_of_members_has_a_basket_for_each_day(header, baskets_of, contents):
    baskets = made_up(FOODS, 200)
    rows = [[100 + n // 4, day(n), item] for n, basket in enumerate(baskets) for item in basket]
    random.Random(1).shuffle(rows)
    found = baskets_of(as_csv(header, rows))
    assert same(contents(found), baskets)
    assert found.visits.visitors.value_counts()["count"].to_list() == [4] * 50


def test_receipt_numbers_that_each_shop_counts_anew_are_kept_apart(baskets_of, contents):
    baskets = made_up(FOODS, 60)
    rows = [["NS"[n // 30], n % 30, item] for n, basket in enumerate(baskets) for item in basket]
    assert same(contents(baskets_of(as_csv("Store,Receipt,Item", rows))), baskets)


def test_a_key_written_once_for_its_rows_is_carried_down(baskets_of, contents):
    baskets = made_up(FOODS, 30)
    rows = [["" if i else n, item] for n, each in enumerate(baskets) for i, item in enumerate(each)]
    assert same(contents(baskets_of(as_csv("Order,Item", rows))), baskets)


ROWS = {
    "words": ("", FOODS, lambda n, basket: basket),
    "Chinese": ("", CHINESE, lambda n, basket: basket),
    "numbers": ("", NUMBERS, lambda n, basket: sorted(basket, key=int)),
    "numbered header": ("Item 1,Item 2,Item 3,Item 4,Item 5", FOODS, lambda n, basket: basket),
    "id first": ("", FOODS, lambda n, basket: [n + 1, *basket]),
    "code first": ("", FOODS, lambda n, basket: [f"T{n + 1}00", *basket]),
    "with quantities": (
        "Order," + ",".join(f"Item {n},Qty {n}" for n in range(1, 6)),
        FOODS,
        lambda n, basket: [n + 1, *(cell for item in basket for cell in (item, 1 + n % 3))],
    ),
    "id and date": (
        "订单号,日期,商品1,商品2,商品3,商品4,商品5",
        CHINESE,
        lambda n, basket: [n + 1, day(n), *basket],
    ),
}


@pytest.mark.parametrize("sizes", [(1, 2, 3, 4, 5), (5,)])
@pytest.mark.parametrize("count", [8, 300])
@pytest.mark.parametrize("form", ROWS)
def test_one_basket_a_row_is_recognised(form, count, sizes, baskets_of, contents):
    header, stock, row = ROWS[form]
    baskets = made_up(stock, count, sizes)
    found = baskets_of(as_csv(header, [row(n, basket) for n, basket in enumerate(baskets)]))
    assert found.settings.layout is Layout.ROWS
    assert same(contents(found), baskets)


LISTS = {
    "commas": ("TID,Items", FOODS, lambda n, basket: [n, ", ".join(basket)]),
    "semicolons": ("Customer,Bought,Total", FOODS, lambda n, b: [n % 5, ";".join(b), n / 4]),
    "Chinese": ("编号,购买商品", CHINESE, lambda n, basket: [n, "，、；"[n % 3].join(basket)]),
    "one quoted column": ("", FOODS, lambda n, basket: [",".join(basket)]),
    "one column": ("商品", CHINESE, lambda n, basket: ["、".join(basket)]),
    "no header": ("", CHINESE, lambda n, basket: [n + 1, "，".join(basket)]),
    "Python": ("Transaction_ID,Product,City", FOODS, lambda n, b: [n, str(b), "AB"[n % 2]]),
    "spaces": ("TID,Items", CHINESE, lambda n, basket: [f"T{n}", " ".join(basket)]),
    "survey": ("序号,性别,多选", CHINESE, lambda n, b: [n + 1, "男女"[n % 2], "┋".join(b)]),
    "slashes": ("TID,Items", FOODS, lambda n, basket: [n + 1, " / ".join(basket)]),
    "wide spaces": ("订单,菜品", CHINESE, lambda n, basket: [n + 1, "\u3000".join(basket)]),
    "plus signs": ("订单号,商品,金额", CHINESE, lambda n, b: [n + 1, "+".join(b), n / 4]),
    "commas in names": ("No,List", ["rice, brown", *FOODS], lambda n, b: [n, "; ".join(b)]),
}


@pytest.mark.parametrize("count", [12, 300])
@pytest.mark.parametrize("form", LISTS)
def test_a_list_in_one_cell_is_recognised(form, count, baskets_of, contents):
    header, stock, row = LISTS[form]
    baskets = made_up(stock, count)
    found = baskets_of(as_csv(header, [row(n, basket) for n, basket in enumerate(baskets)]))
    assert found.settings.layout is Layout.LIST
    assert same(contents(found), baskets)


@pytest.mark.parametrize("first", ["", "TID", "顾客"])
@pytest.mark.parametrize(
    ("yes", "no"),
    [
        (1, 0),
        (1, ""),
        ("yes", "no"),
        ("TRUE", "FALSE"),
        ("是", "否"),
        ("选中", "未选中"),
        ("✓", "✗"),
        ("x", ""),
        ("t", "?"),
        (2, 0),
    ],
)
def test_in_a_yes_no_sheet_no_means_absent(yes, no, first, baskets_of, contents):
    baskets = made_up(FOODS, 40)
    rows = [[yes if food in basket else no for food in FOODS] for basket in baskets]
    if first:
        rows = [[number + 1, *row] for number, row in enumerate(rows)]
    found = baskets_of(as_csv(",".join([first, *FOODS]).strip(","), rows))
    assert found.settings.layout is Layout.ONEHOT
    assert same(contents(found), baskets)


ATTRIBUTES = {
    "survey": (
        "Q1,Q2,Q3,Q4,Q5",
        lambda n, pick: [pick(["agree", "unsure", "never"]) for _ in "12345"],
    ),
    "ratings": ("Q1,Q2,Q3,Q4", lambda n, pick: [pick(range(1, 6)) for _ in "1234"]),
    "sorted": (
        "Class,Sex,Age,Survived",
        lambda n, pick: [
            f"{1 + n // 70}st",
            pick("FM"),
            pick(["Adult", "Child"]),
            pick(["Yes", "No"]),
        ],
    ),
    "customers": (
        "CustomerID,Gender,Years,Level,Item Purchased",
        lambda n, pick: [n + 1, pick("FM"), pick(range(18, 70)), n // 2, pick(FOODS)],
    ),
    "kinds of member": (
        "Gender,Member,Product",
        lambda n, pick: [pick("FM"), pick(["Gold", "Silver"]), pick(FOODS)],
    ),
    "a misleading name": (
        "species,bill_mm,sex",
        lambda n, pick: [pick(FOODS), pick(range(300, 400)) / 10, pick("FM")],
    ),
    "Chinese": ("性别,学历,城市", lambda n, pick: [pick("男女"), pick("甲乙丙"), pick("东南西北")]),
    "no header": ("", lambda n, pick: [pick("ep"), *(pick("xsnep") for _ in range(8))]),
}


@pytest.mark.parametrize("form", ATTRIBUTES)
def test_attributes_are_recognised(form, baskets_of):
    header, row = ATTRIBUTES[form]
    pick = random.Random(2).choice
    found = baskets_of(as_csv(header, [row(number, pick) for number in range(200)]))
    assert (found.settings.layout, found.count) == (Layout.ATTRIBUTES, 200)
    assert not any(name.startswith("CustomerID") for name in found.item_names)


def test_numbers_are_cut_into_ranges_of_equally_many_rows(baskets_of):
    text = as_csv("Age,Town", [[age, "AB"[age % 2]] for age in [*range(21, 41), *range(21, 41)]])
    found = baskets_of(text, layout=Layout.ATTRIBUTES, ranges=2)
    counts = dict(zip(found.item_names, found.item_counts, strict=True))
    assert counts == {"Age=21–30": 20, "Age=31–40": 20, "Town=A": 20, "Town=B": 20}


@pytest.mark.parametrize(
    "baskets",
    [
        [["A", "B"]] * 7 + [["C"]] * 18,
        [["1", "2", "3"]] * 2,
        [["a", "b"], ["a", "c"], ["c"]],
        [["a"], ["b"]],
        [["a", "b"], ["c", "d"], ["b", "c"]],
        [["f", "a", "c"], ["x", "y"], ["f", "t"], ["y", "n", "f"]],
    ],
)
def test_textbook_exercises_are_one_basket_a_row(baskets, baskets_of, contents):
    assert same(contents(baskets_of(as_csv("", baskets))), baskets)


def test_titles_with_commas_are_not_lists(baskets_of, contents):
    baskets = made_up([f"{food}, {place}" for food, place in zip(FOODS, CHINESE, strict=True)], 50)
    rows = [[number, item] for number, basket in enumerate(baskets) for item in basket]
    assert same(contents(baskets_of(as_csv("Reader,Title", rows))), baskets)


def test_chosen_columns_stand_and_may_be_given_by_position(baskets_of, contents):
    text = "Order,Item,Shop\n1,a,x\n1,b,x\n2,a,y\n3,c,y\n"
    found = baskets_of(text, basket_columns=("3",), item_columns=("Item",))
    assert contents(found) == [["a", "b"], ["a", "c"]]


def test_a_log_needs_two_columns(baskets_of):
    with pytest.raises(UserError, match="one column for the basket"):
        baskets_of("Item\ntea\njam\ntea\n", layout=Layout.LOG)


@pytest.mark.parametrize(
    "text",
    [
        "T1: tea, red jam\nT2: tea, egg, oil\nT3: red jam, egg\nT4: tea\n",
        "T1：tea，red jam\nT2：tea，egg，oil\nT3：red jam，egg\nT4：tea\n",
        "{tea,red jam}\n{tea,egg,oil}\n{red jam,egg}\n{tea}\n",
        "['tea', 'red jam']\n['tea', 'egg', 'oil']\n['red jam', 'egg']\n['tea']\n",
        "tea，red jam\noil，tea,egg\nred jam、egg\ntea\n",
        "TID,Items\nT1,tea,red jam\nT2,tea,egg,oil\nT3,red jam,egg\nT4,tea\n",
    ],
)
def test_a_few_typed_baskets_are_recognised(text, baskets_of, contents):
    baskets = [["tea", "red jam"], ["tea", "egg", "oil"], ["red jam", "egg"], ["tea"]]
    assert same(contents(baskets_of(text)), baskets)


@pytest.mark.parametrize("text", ["tea,jam\ntea,egg\njam,egg\ntea,jam", "A,B,C\nD,E\nD\nE,F,G"])
def test_each_of_a_few_bare_rows_is_a_basket(text, baskets_of, contents):
    assert same(contents(baskets_of(text)), [line.split(",") for line in text.split("\n")])


def test_a_column_of_words_in_a_yes_no_sheet_gives_items_too(baskets_of, contents):
    text = "Sex,tea,jam,egg\nM,yes,no,no\nF,no,yes,yes\nF,yes,no,yes\nM,no,no,no\n"
    expected = [["Sex=M", "tea"], ["Sex=F", "jam", "egg"], ["Sex=F", "tea", "egg"], ["Sex=M"]]
    assert same(contents(baskets_of(text)), expected)


def test_orders_of_one_item_each_keep_their_items_names(baskets_of, contents):
    assert contents(baskets_of("order,item\n1,tea\n2,jam\n")) == [["tea"], ["jam"]]


def test_rows_with_no_item_are_counted(baskets_of):
    notes = baskets_of("tea,jam\n1,0\n0,0\n1,1\n").notes
    assert "1 row has no item and was left out." in map(str, notes)
