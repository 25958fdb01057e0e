import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from engine.patterns.baskets import name_lists
from engine.patterns.groups import connect
from engine.patterns.result_tables import group_table
from engine.patterns.settings import GroupSettings, Link

some_baskets = st.lists(
    st.sets(st.sampled_from("abcdefghijkl"), min_size=1, max_size=4), min_size=1, max_size=16
)


def members(result):
    return name_lists(result.groups.members, result.baskets.item_names).to_list()


def merged(itemsets):
    groups = []
    for itemset in map(set, itemsets):
        touching = [group for group in groups if group & itemset]
        groups = [group for group in groups if group not in touching] + [itemset.union(*touching)]
    return [sorted(group) for group in groups]


def counts_of(baskets):
    return Counter(
        items for each in baskets for n in range(1, 5) for items in combinations(sorted(each), n)
    )


def test_a_later_itemset_joins_two_earlier_groups(mine):
    result = mine(["ab", "cd", "bc"], min_count=1, groups=GroupSettings())
    assert members(result) == [["a", "b", "c", "d"]]


@given(some_baskets, st.integers(1, 3))
def test_groups_are_all_the_itemsets_merged_and_the_largest_comes_first(mine, baskets, min_count):
    def touched(group):
        return sum(not basket.isdisjoint(group) for basket in baskets)

    frequent = [s for s, count in counts_of(baskets).items() if count >= min_count and len(s) > 1]
    expected = sorted(merged(frequent), key=lambda group: (-len(group), -touched(group), group))
    result = mine(map(sorted, baskets), min_count=min_count, groups=GroupSettings())
    assert members(result) == expected
    assert result.groups.touched.tolist() == [touched(group) for group in expected]


@given(some_baskets, st.sampled_from(Link), st.sampled_from(["0.2", "0.4", "0.5", "1", "1.2", "2"]))
def test_only_pairs_that_are_strong_enough_link(mine, baskets, link, limit):
    counts = counts_of(baskets)

    def strength(pair):
        both, one, other = counts[pair], counts[pair[:1]], counts[pair[1:]]
        if link is Link.LIFT:
            return Fraction(both * len(baskets), one * other)
        return Fraction(both, one + other - both)

    links = [pair for pair in counts if len(pair) == 2 and strength(pair) >= Fraction(limit)]
    result = mine(map(sorted, baskets), min_count=1, groups=GroupSettings(link, float(limit)))
    assert sorted(members(result)) == sorted(merged(links))
    for number, group in enumerate(members(result)):
        expected = sorted(
            (float(strength(pair)) for pair in links if pair[0] in group), reverse=True
        )
        assert result.groups.links_of(number).strength(link).tolist() == expected


def test_the_suggested_strength_parts_what_a_popular_item_chains(mine):
    baskets = [[*series, "milk"] for series in ("abc", "def", "ghi") for _ in range(5)]
    chained = mine(baskets, min_count=2, groups=GroupSettings())
    assert len(chained.groups) == 1
    split = chained.groups.split
    assert split.groups == 3
    assert members(mine(baskets, min_count=2, groups=split.settings)) == [
        [*"abc"],
        [*"def"],
        [*"ghi"],
    ]


def test_a_long_shuffled_chain_is_one_component():
    path = np.array(random.Random(0).sample(range(50_000), 50_000), np.int32)
    assert not connect(np.arange(len(path)), path[:-1], path[1:]).any()


def test_a_cell_says_how_many_members_it_leaves_out(mine):
    result = mine([[n, n + 1] for n in range(120)], min_count=1, groups=GroupSettings())
    cell = group_table(result.groups, result.baskets).columns[3].take(np.array([0]))[0]
    assert cell.endswith("98, 99 and 21 more")
