import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.analysis import changed
from engine.control import Control
from engine.messages import UserError
from engine.patterns.analysis import find_patterns
from engine.patterns.categories import list_categories
from engine.patterns.rules.settings import RuleSettings
from engine.patterns.settings import (
    BasketSettings,
    GroupSettings,
    ItemsetKind,
    Layout,
    PatternSettings,
)
from engine.patterns.support import expect


def cells(table, *columns):
    rows = np.arange(table.row_count)
    return list(zip(*(table.columns[column].take(rows) for column in columns), strict=True))


def listed(result):
    return cells(result.itemset_table(), 0, 2)


def take(offer, table, settings):
    return find_patterns(table, changed(settings, offer.changes), Control())


def test_a_support_exactly_on_the_threshold_passes(mine):
    result = mine(["AB"] * 7 + ["C"] * 18, min_support=0.28)
    assert listed(result) == [("A, B", 7), ("C", 18), ("A", 7), ("B", 7)]


def test_two_equal_baskets_have_seven_itemsets_and_one_is_closed(mine):
    assert [count for _, count in listed(mine(["123"] * 2, min_count=1))] == [2] * 7
    assert listed(mine(["123"] * 2, min_count=1, kind=ItemsetKind.CLOSED)) == [("1, 2, 3", 2)]


def test_maximal_itemsets(mine):
    result = mine(["ab", "ac", "c"], min_count=1, kind=ItemsetKind.MAXIMAL)
    assert listed(result) == [("a, b", 1), ("a, c", 1)]


@pytest.mark.parametrize("shown", [{"kind": ItemsetKind.MAXIMAL}, {"min_length": 3}])
def test_rules_are_the_same_whichever_itemsets_are_shown(mine, shown):
    baskets, rules = ["abc", "abc", "ab", "bd", "bd", "c"], RuleSettings(0.5)
    expected = mine(baskets, rules=rules).rules.records(100)
    assert expected
    assert mine(baskets, rules=rules, **shown).rules.records(100) == expected


@pytest.mark.parametrize("support", [0, -0.1, 1.01, float("nan")])
def test_a_support_out_of_range_is_refused_with_the_range(support):
    with pytest.raises(UserError, match="above 0 and at most 1"):
        PatternSettings(min_support=support)


@pytest.mark.parametrize(
    ("baskets", "settings"),
    [
        (["a", "b"], {"min_support": 0.9}),
        (["ab", "ab", "abc", "d"], {"min_count": 4}),
        (["ab", "ab", "abc", "d"], {"min_count": 2, "min_length": 3}),
        (["ab", "ab"], {"min_length": 3}),
    ],
)
def test_an_empty_result_offers_a_setting_that_gives_itemsets(mine, baskets, settings):
    result = mine(baskets, **settings)
    assert len(result.itemsets) == 0
    assert len(take(result.offers[0], result.table, result.settings).itemsets) > 0


@pytest.mark.parametrize("kind", [ItemsetKind.CLOSED, ItemsetKind.MAXIMAL])
def test_sets_hidden_by_the_maximum_length_are_not_blamed_on_the_support(mine, kind):
    result = mine(["abc", "abc", "d", "d"], min_count=2, kind=kind, max_length=2)
    assert listed(result) == [("d", 2)]
    assert "more than 2 items" in str(result.notes[0])
    assert ("a, b", 2) in listed(take(result.offers[0], result.table, result.settings))


@given(
    st.lists(st.sets(st.sampled_from("abcdef"), min_size=1), min_size=1, max_size=12),
    st.sampled_from(ItemsetKind),
    st.integers(1, 3),
    st.integers(1, 3),
)
def test_the_table_lists_what_brute_force_finds_in_the_stated_order(
    mine, baskets, kind, min_count, min_length
):
    counts = Counter(
        items for each in baskets for n in range(1, 7) for items in combinations(sorted(each), n)
    )
    frequent = {items: count for items, count in counts.items() if count >= min_count}

    def is_shown(items):
        around = [count for other, count in frequent.items() if set(items) < set(other)]
        hidden = {"all": False, "closed": frequent[items] in around, "maximal": around}
        return len(items) >= min_length and not hidden[kind]

    order = sorted(filter(is_shown, frequent), key=lambda s: (len(s) == 1, -frequent[s], len(s), s))
    result = mine(map(sorted, baskets), kind=kind, min_count=min_count, min_length=min_length)
    assert listed(result) == [(", ".join(items), frequent[items]) for items in order]
    assert result.top_itemsets(3).tolist() == result.itemset_order[:3].tolist()
    assert expect(result.baskets, result.settings, Control()).itemsets == len(order)


@pytest.mark.parametrize(("items", "size"), [(12, 9), (40, 6), (3000, 3)])
def test_the_default_support_gives_a_readable_number_of_itemsets_and_some_rules(mine, items, size):
    chance = random.Random(items)
    baskets = [chance.sample(range(items), size) for _ in range(5000)]
    result = mine(baskets, rules=RuleSettings())
    assert result.min_count >= 2
    assert 20 <= np.count_nonzero(result.itemsets.lengths > 1) <= 2000
    assert len(result.rules) > 0


@pytest.fixture(scope="module")
def two_long_baskets(read):
    chance = random.Random(0)
    small = [[f"s{item}" for item in chance.sample(range(900), 3)] for _ in range(5000)]
    long = [f"x{item}" for item in range(60)]
    return read("".join(",".join(basket) + "\n" for basket in [*small, long, long]))


def test_the_refusal_names_the_long_baskets_and_each_offer_works(two_long_baskets):
    table = two_long_baskets
    settings = PatternSettings(min_count=2, rules=None, groups=None)
    with pytest.raises(UserError, match=r"\(5001, 5002\) hold up to 60") as refusal:
        find_patterns(table, settings, Control())
    offers = refusal.value.offers
    assert {"max_length", "kind", "groups"} <= {key for o in offers for key in o.changes}
    for offer in offers:
        result = take(offer, table, settings)
        assert result.itemsets or result.groups


def test_closed_sets_and_groups_appear_though_rules_are_refused(two_long_baskets):
    table = two_long_baskets
    settings = PatternSettings(min_count=2, kind=ItemsetKind.CLOSED)
    result = find_patterns(table, settings, Control())
    assert result.itemsets.lengths.max() == 60
    assert 60 in result.groups.sizes
    assert result.rules is None
    assert "No rules" in str(result.notes[0])
    assert take(result.offers[0], table, settings).rules


def test_every_table_can_be_read_and_every_stage_is_timed(mine):
    result = mine(["ab", "ab", "cd", "cd", "e"], rules=RuleSettings(), groups=GroupSettings())
    tables = {str(table.title): table for table in result.tables()}
    assert cells(tables["Groups"], 0, 1, 2, 3, 4) == [
        (1, 2, 2, "a, b", "a + b (2)"),
        (2, 2, 2, "c, d", "c + d (2)"),
    ]
    assert cells(tables["Group members"], 0, 1) == [(1, "a"), (1, "b"), (2, "c"), (2, "d")]
    assert cells(tables["Group links"], 1, 2, 4, 5) == [("a", "b", 2.5, 1), ("c", "d", 2.5, 1)]
    assert cells(tables["Items"], 0, 1)[-1] == ("e", 1)
    assert {str(label): value for label, value in result.facts()}["Minimum count"] == 2
    assert {"prepare", "mine", "rules", "groups"} <= result.seconds.keys()


CELLS = ["", "", "0", "1", "2", "2.5", "a", "A ", "b", "a;b", "yes", "2024-01-05", "T1", "书"]


@given(
    st.lists(st.sampled_from(["Order", "Item", "Date", "Type", "Name", "Q1", "Q2"]), max_size=4),
    st.lists(st.lists(st.sampled_from(CELLS), min_size=1, max_size=4), min_size=1, max_size=8),
    st.builds(
        BasketSettings,
        layout=st.none() | st.sampled_from(Layout),
        basket_columns=st.sampled_from([None, None, (), ("1",), ("1", "2")]),
        item_columns=st.sampled_from([None, None, (), ("2",), ("1", "2")]),
        consecutive=st.booleans(),
        drop_single=st.booleans(),
        name_column=st.sampled_from([None, "1"]),
        category_column=st.sampled_from([None, "1"]),
        category_prefix=st.sampled_from(["", "", "a"]),
        by_category=st.booleans(),
    ),
)
def test_any_table_and_settings_give_readable_tables_or_a_message(read, header, rows, baskets):
    try:
        table = read("\n".join(",".join(row) for row in [header, *rows]))
        list_categories(table, baskets, Control())
        result = find_patterns(table, PatternSettings(baskets), Control())
    except UserError as error:
        assert str(error.message)
        return
    assert np.diff(result.baskets.lists.starts).min() > 0
    assert result.baskets.item_counts.min() > 0
    assert all(map(str, result.notes))
    for each in result.tables():
        assert len(cells(each, *range(len(each.columns)))) == each.row_count
