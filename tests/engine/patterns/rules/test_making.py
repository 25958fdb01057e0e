from math import comb

import numpy as np
import pytest

from engine.control import Cancelled, Control
from engine.messages import UserError
from engine.patterns.mining.fp_growth import mine_itemsets
from engine.patterns.rules import lookup
from engine.patterns.rules.making import TooManyRules, make_rules
from engine.patterns.rules.settings import RuleSettings

TWELVE = "abcdefghijkl"


@pytest.mark.parametrize("single", [False, True])
def test_rules_agree_with_brute_force(random_shop, single):
    shop, confidence = random_shop
    rules = shop.find(confidence, single_consequent=single).rules
    found = zip(shop.sides(rules), zip(*rules.counts(slice(None)), strict=True), strict=True)
    expected = shop.brute_rules(confidence).items()
    assert sorted(found) == sorted(rule for rule in expected if len(rule[0][1]) == 1 or not single)


@pytest.mark.parametrize(("both", "total", "confidence"), [(7, 25, 0.28), (55, 100, 0.55)])
def test_a_confidence_exactly_on_the_threshold_passes(shop_of, both, total, confidence):
    shop = shop_of(["ab"] * both + ["a"] * (total - both))
    assert ("a", "b") in shop.sides(shop.find(confidence).rules)
    assert ("a", "b") not in shop.sides(shop.find(confidence + 1e-12).rules)


def test_every_split_of_a_long_basket_is_made_once_at_any_thread_count(shop_of, monkeypatch):
    shop = shop_of([TWELVE + "mn"])
    columns = []
    for threads in "14":
        monkeypatch.setenv("SHEETMINE_THREADS", threads)
        rules = make_rules(shop.itemsets, 1, RuleSettings(1), Control())
        columns.append(rules.antecedent.astype(np.int64) << 32 | rules.consequent)
    assert np.array_equal(*columns)
    assert len(columns[0]) == 3**14 - 2**15 + 1
    assert np.diff(np.sort(columns[0])).all()


def test_baskets_of_more_than_64_items_give_their_short_rules(shop_of):
    shop = shop_of([[f"item {number}" for number in range(70)]], min_count=2)
    itemsets = mine_itemsets(shop.baskets.lists, 1, Control(), max_length=3)
    assert len(make_rules(itemsets, 1, RuleSettings(1), Control())) == 2 * comb(70, 2) + 6 * comb(
        70, 3
    )


def test_keys_that_collide_are_drawn_again(shop_of, monkeypatch):
    draw = lookup.draw_keys
    monkeypatch.setattr(lookup, "draw_keys", lambda size, seed: draw(size, seed) * bool(seed))
    shop = shop_of(["abc", "ab", "bc", "c"])
    assert sorted(shop.sides(shop.find(0.5).rules)) == sorted(shop.brute_rules(0.5))


def test_the_default_confidence_falls_until_there_are_rules(shop_of):
    rules = shop_of(["ab"] * 2 + ["a", "b"] * 30).find().rules
    assert (len(rules), rules.min_confidence) == (2, 0.05)


def test_the_default_confidence_rises_until_the_rules_fit(shop_of):
    shop = shop_of(["abc", "ab", "ac", "bc"])
    rules = make_rules(shop.itemsets, 4, RuleSettings(), Control(), limit=5)
    assert rules.min_confidence == 0.8


def test_no_rule_comes_with_a_confidence_that_gives_some(shop_of):
    shop = shop_of(["ab", "a", "a", "b", "b"])
    findings = shop.find(0.9)
    assert len(findings) == 0
    assert "90%" in str(findings.notes[0])
    assert len(shop.find(findings.offers[0].changes["rules.min_confidence"])) == 2


@pytest.mark.parametrize("itemset_count", [0, 2])
def test_no_pairs_give_no_rules_and_no_error(shop_of, itemset_count):
    findings = shop_of(["a", "b"], min_count=1 if itemset_count else 2).find()
    assert [table.row_count for table in findings.tables()] == [0, 0]
    assert findings.records(10) == []


@pytest.mark.parametrize(
    ("lists", "limit", "offered"),
    [
        ([TWELVE, "abc"], 30_000, {"rules.single_consequent", "max_length"}),
        (["abc", "ab", "ac", "bc"], 8, {"rules.min_confidence", "max_length"}),
        ([TWELVE, "ab"], 20, {"min_count"}),
    ],
)
def test_each_offer_of_a_refusal_works(shop_of, lists, limit, offered):
    shop = shop_of(lists)
    with pytest.raises(TooManyRules, match=f"{limit:,}") as refusal:
        make_rules(shop.itemsets, len(lists), RuleSettings(0.3), Control(), limit)
    assert {next(iter(offer.changes)) for offer in refusal.value.offers} == offered
    for changes in (offer.changes for offer in refusal.value.offers):
        count, length = changes.get("min_count", 1), changes.get("max_length")
        itemsets = mine_itemsets(shop.baskets.lists, count, Control(), max_length=length)
        settings = RuleSettings(
            changes.get("rules.min_confidence", 0.3), "rules.single_consequent" in changes
        )
        assert len(make_rules(itemsets, len(lists), settings, Control(), limit)) <= limit


def test_exactly_the_limit_is_allowed(shop_of):
    assert len(make_rules(shop_of(["abc"]).itemsets, 1, RuleSettings(1), Control(), 12)) == 12


def test_a_cancelled_run_gives_no_rules(shop_of):
    control = Control()
    control.cancel()
    with pytest.raises(Cancelled):
        make_rules(shop_of(["abc"]).itemsets, 1, RuleSettings(1), control)


@pytest.mark.parametrize("confidence", [-0.1, 80, float("nan")])
def test_an_impossible_confidence_is_refused_with_the_range(confidence):
    with pytest.raises(UserError, match="from 0 to 1"):
        RuleSettings(confidence)
