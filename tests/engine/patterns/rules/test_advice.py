from engine.control import Control
from engine.patterns.rules.advice import Adviser
from engine.patterns.rules.item_search import ItemSearch
from engine.patterns.rules.recommend import make_recommender


def advise(shop, confidence, *entries):
    rules = shop.find(confidence).rules
    recommender = make_recommender(rules, shop.baskets, None, Control())
    advice = Adviser(rules, recommender, ItemSearch(shop.baskets)).advise(entries, Control())
    return shop.baskets.item_names.gather(advice.found.item).to_list(), advice.offer


def test_with_nothing_typed_the_example_is_one_that_leads_somewhere(shop_of):
    assert advise(shop_of(["ab", "ab", "a", "a", "a"]), 0.9) == (["a"], None)


def test_an_item_without_a_rule_offers_a_confidence_that_gives_some(shop_of):
    shop = shop_of(["ab", "ab", "ac", "a", "a", "a"])
    found, offer = advise(shop, 0.9, "a")
    assert found == []
    assert advise(shop, offer.changes["rules.min_confidence"], "a") == (["b", "c"], None)


def test_no_confidence_is_offered_where_none_would_help(shop_of):
    shop = shop_of(["ab", "c"])
    assert advise(shop, 0.5, "c") == advise(shop, 0.5, "unknown") == ([], None)
    assert advise(shop_of(["a", "b"]), 0.5) == ([], None)
