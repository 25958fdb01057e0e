"""The known answers for the public data, with no layout or column given."""

import numpy as np
import pytest

from engine.control import Control
from engine.patterns.analysis import find_patterns
from engine.patterns.rules.settings import RuleSettings
from engine.patterns.settings import BasketSettings, GroupSettings, ItemsetKind, PatternSettings
from engine.tables.settings import Source


@pytest.fixture
def patterns(public_data, read):
    def find(name, min_count=None, reading=None, **settings):
        table = read(public_data / name, **reading or {})
        settings = {"rules": None, "groups": None, **settings}
        return find_patterns(table, PatternSettings(min_count=min_count, **settings), Control())

    return find


@pytest.mark.parametrize(
    ("name", "min_count", "baskets", "itemsets"),
    [
        ("baskets/groceries.csv", 10, 9835, 13_492),
        ("baskets/GoodsOrder.csv", 99, 9835, 333),
        ("baskets/Groceries_dataset.csv", 150, 14_963, 69),
        ("baskets/BreadBasket_DMS.csv", 96, 9531, 63),
        ("baskets/menu_orders.xls", 2, 10, 13),
        ("baskets/mushrooms.csv", 4062, 8124, 153),
        ("baskets/library_loans.csv", 2, 1446, 1736),
        ("baskets/online_retail.csv.gz", 259, 25_900, 1104),
        ("fimi/chess.dat.gz", 2500, 3196, 11_493),
        ("fimi/retail.dat.gz", 1000, 88_162, 135),
        ("fimi/T10I4D100K.dat.gz", 1000, 100_000, 385),
        ("fimi/mushroom.dat.gz", 4062, 8124, 153),
        ("fimi/connect.dat.gz", 54_046, 67_557, 533_975),
    ],
)
def test_itemset_counts_and_the_default_support(patterns, name, min_count, baskets, itemsets):
    result = patterns(name, min_count)
    assert (result.baskets.count, len(result.itemsets)) == (baskets, itemsets)
    if baskets > 10:
        by_default = patterns(name, rules=RuleSettings(recommend=None))
        assert 20 <= np.count_nonzero(by_default.itemsets.lengths > 1) <= 2000
        assert len(by_default.rules) > 0


def test_groceries(patterns):
    def groceries(**settings):
        return patterns("baskets/groceries.csv", 10, **settings)

    result = groceries(rules=RuleSettings(0.8))
    top = int(result.baskets.items_by_count[0])
    assert (result.baskets.item_names[top], result.baskets.item_counts[top]) == ("whole milk", 2513)
    assert (result.baskets.item_count, len(result.rules)) == (169, 413)
    rules = result.rules.records(413)
    assert sum(len(rule["consequent"]) == 1 for rule in rules) == 410
    beer = next(rule for rule in rules if rule["antecedent"] == ["liquor", "red/blush wine"])
    assert (beer["confidence"], beer["lift"]) == pytest.approx((0.9047619, 11.23527))
    assert len(groceries(kind=ItemsetKind.CLOSED).itemsets) == 13_464
    assert len(groceries(kind=ItemsetKind.MAXIMAL).itemsets) == 7794


@pytest.mark.parametrize("min_count", [10, 50, 100, 200, 300])
def test_groceries_chain_and_the_suggested_strength_splits_them(patterns, min_count):
    chained = patterns("baskets/groceries.csv", min_count, groups=GroupSettings()).groups
    split = patterns("baskets/groceries.csv", min_count, groups=chained.split.settings).groups
    assert len(chained) == 1
    assert len(split) == chained.split.groups > 1


def test_library_loans(patterns):
    def loans(**baskets):
        settings = {"baskets": BasketSettings(**baskets), "groups": GroupSettings()}
        return patterns("baskets/library_loans.csv", 2, **settings)

    def figures(result):
        return len(result.itemsets), (result.itemsets.lengths > 1).sum(), len(result.groups)

    assert figures(loans()) == (1736, 480, 92)
    visits = loans(consecutive=True)
    assert (visits.baskets.count, *figures(visits)) == (5756, 1696, 175, 83)
    assert loans(consecutive=True, drop_single=True).baskets.count == 2918
    b, h = (loans(consecutive=True, category_prefix=prefix) for prefix in "BH")
    assert (b.baskets.rows_kept, b.baskets.count, len(b.groups)) == (795, 505, 2)
    assert (h.baskets.count, len(h.groups)) == (779, 9)


def test_goods_are_mined_by_the_categories_of_a_second_file(patterns, public_data):
    types = Source(str(public_data / "baskets/GoodsTypes.csv"))
    result = patterns("baskets/GoodsOrder.csv", baskets=BasketSettings(catalogue=types))
    assert "1 item has no category, such as 保管产品." in map(str, result.notes)
    by_type = BasketSettings(catalogue=types, by_category=True)
    assert "西点" in patterns("baskets/GoodsOrder.csv", baskets=by_type).baskets.item_names


def test_stock_codes_that_differ_in_case_can_be_kept_apart(patterns):
    result = patterns("baskets/online_retail.csv.gz", 259, {"merge_spellings": False})
    assert (result.baskets.item_count, len(result.itemsets)) == (4070, 1087)
