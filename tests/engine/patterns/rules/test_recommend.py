from fractions import Fraction

import numpy as np
import pytest

from engine.control import Control
from engine.messages import UserError
from engine.patterns.rules.item_search import ItemSearch
from engine.patterns.rules.recommend import make_recommender
from engine.patterns.rules.settings import RecommendSettings


def read(table, *titles):
    cells = {str(column.title): column.take(np.arange(table.row_count)) for column in table.columns}
    return list(zip(*(cells[title] for title in titles), strict=True))


@pytest.mark.parametrize("top", [1, 3])
def test_recommendations_agree_with_brute_force(random_shop, top):
    shop, confidence = random_shop
    ranked = sorted(
        (-Fraction(both, baskets), usual, -both, len(left), right, set(left))
        for (left, right), (both, baskets, usual) in shop.brute_rules(confidence).items()
        if len(right) == 1
    )
    expected = []
    for row, held in enumerate(shop.lists, 1):
        best = {}
        for sureness, *_, item, needed in ranked:
            if needed <= set(held) and item not in held:
                best.setdefault(item, float(-sureness))
        expected += [(str(row), place, *pick) for place, pick in enumerate(best.items(), 1)][:top]
    table = shop.find(confidence, recommend=RecommendSettings(top)).recommendations
    assert read(table, "For", "Rank", "Recommended item", "Confidence") == expected


def test_an_item_is_recommended_once_by_its_best_rule_and_never_if_held(shop_of):
    shop = shop_of(["abc", "abc", "ac", "b", "abd"])
    rules = shop.find(0).rules
    recommender = make_recommender(rules, shop.baskets, None, Control())
    found = recommender.for_items(np.array([0, 1], np.int32), Control())
    assert shop.sides(rules, found.rule) == [("a", "c"), ("ab", "d")]


@pytest.mark.parametrize(
    ("pooled", "expected"),
    [(True, [("cat", "b")]), (False, [("bob", "b"), ("cat", "b"), ("bob", "a")])],
)
def test_a_reader_is_not_recommended_a_book_from_another_visit(shop_of, pooled, expected):
    shop = shop_of(["ab", "a", "a", "b"], keys=["ann", "bob", "cat", "bob"])
    table = shop.find(0, recommend=RecommendSettings(pool_by_key=pooled)).recommendations
    assert read(table, "For", "Recommended item") == expected


def test_a_category_is_applied_before_the_top_is_cut(shop_of):
    shop = shop_of(["abcd", "abd", "a"], categories={"a": "H3", "b": "H31", "c": "B84"})
    table = shop.find(0, recommend=RecommendSettings(1, category="b")).recommendations
    assert read(table, "For", "Recommended item", "Category") == [
        ("2", "c", "B84"),
        ("3", "c", "B84"),
    ]


def test_a_category_without_a_category_column_is_explained(shop_of):
    with pytest.raises(UserError, match="category column"):
        shop_of(["ab"]).find(0, recommend=RecommendSettings(category="B"))


def test_baskets_keep_their_keys_when_matched_in_pieces(shop_of):
    table = shop_of(["ab", "a", "c"] * 1500).find(0.5).recommendations
    assert read(table, "For", "Recommended item") == [(str(row), "b") for row in range(2, 4501, 3)]


def test_items_that_lead_to_a_recommendation_are_suggested_before_commoner_ones(shop_of):
    shop = shop_of(["a", "a", "a", "bc", "c", "c", "c"])
    recommender = make_recommender(shop.find(0.9).rules, shop.baskets, None, Control())
    search = ItemSearch(shop.baskets, recommender.leading_items())
    assert shop.baskets.item_names.gather(search.containing("")).to_list() == ["b", "c", "a"]


def test_nothing_is_recommended_for_no_items(shop_of):
    shop = shop_of(["ab"])
    recommender = make_recommender(shop.find(0).rules, shop.baskets, None, Control())
    assert len(recommender.for_items(np.zeros(0, np.int32), Control()).rule) == 0
