import gzip
from collections import Counter
from itertools import combinations, pairwise

import numpy as np
import pytest

from engine.control import Cancelled, Control
from engine.patterns.mining.coded import ItemLists
from engine.patterns.mining.fp_growth import TooManyItemsets, mine_itemsets
from engine.patterns.mining.fp_tree import build_tree, prefix_paths

KINDS = ["all", "closed", "maximal"]


def coded(baskets):
    starts = np.cumsum([0, *map(len, baskets)])
    return ItemLists(starts, np.array([item for basket in baskets for item in basket], np.int32))


def as_lists(lists):
    return [lists.items[start:stop].tolist() for start, stop in pairwise(lists.starts)]


def mined(baskets, min_count, kind="all", **options):
    found = mine_itemsets(coded(baskets), min_count, Control(), kind, **options)
    members = as_lists(found.members(np.arange(len(found))))
    result = dict(zip(map(frozenset, members), found.counts.tolist(), strict=True))
    assert len(result) == len(found)
    return result


def by_brute_force(baskets, min_count, kind):
    """Grows each frequent set by every item, and counts by intersecting lists of baskets."""
    holders = Counter()
    for number, basket in enumerate(baskets):
        for item in basket:
            holders[item] |= 1 << number
    result, waiting = {}, [((), (1 << len(baskets)) - 1)]
    while waiting:
        items, shared = waiting.pop()
        longer = {item: shared & held for item, held in holders.items() if item not in items}
        longer = {item: held for item, held in longer.items() if held.bit_count() >= min_count}
        covered = {"all": False, "closed": shared in longer.values(), "maximal": bool(longer)}
        if items and not covered[kind]:
            result[frozenset(items)] = shared.bit_count()
        waiting += [((*items, i), held) for i, held in longer.items() if not items or i > items[-1]]
    return result


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("loners", [0, 70], ids=["packed", "linked"])
def test_small_random_baskets_agree_with_brute_force(kind, loners):
    for seed in range(150):
        rng = np.random.default_rng(seed)
        shares = rng.random(rng.integers(1, 11)) * rng.choice([0.4, 1, 1.3])
        count = rng.integers(1, 40)
        baskets = [rng.permutation(np.flatnonzero(rng.random(len(shares)) < shares)).tolist()
                   for _ in range(count)]  # fmt: skip
        min_count, longest = int(rng.integers(1, 6)), int(rng.integers(1, 5))
        baskets += [[20 + item] for item in range(loners)] * min_count
        expected = by_brute_force(baskets, min_count, kind)
        assert mined(baskets, min_count, kind) == expected
        short = {items: count for items, count in expected.items() if len(items) <= longest}
        assert mined(baskets, min_count, kind, max_length=longest) == short


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("items", "share", "min_count"), [(150, 0.15, 5), (110, 0.3, 12)])
def test_trees_too_wide_to_pack_agree_with_brute_force(kind, items, share, min_count):
    rng = np.random.default_rng(items)
    held = rng.random((260, items)) < share
    held[:, 1] = held[:, 0]
    baskets = [np.flatnonzero(row).tolist() for row in held]
    assert mined(baskets, min_count, kind) == by_brute_force(baskets, min_count, kind)


def test_two_long_equal_baskets_are_refused_as_all_sets_but_not_as_closed_or_short_ones():
    baskets = [list(range(90))] * 2 + [[item] for item in range(100, 200)]
    with pytest.raises(TooManyItemsets):
        mined(baskets, 2)
    assert mined(baskets, 2, "closed") == {frozenset(range(90)): 2}
    assert mined(baskets, 2, "maximal") == {frozenset(range(90)): 2}
    pairs = {frozenset(pair) for pair in combinations(range(90), 2)}
    assert set(mined(baskets, 2, max_length=2)) == pairs | {frozenset([i]) for i in range(90)}


def test_the_limit_is_exact():
    assert len(mined([[0, 1, 2]] * 2, 1, limit=7)) == 7
    with pytest.raises(TooManyItemsets):
        mined([[0, 1, 2]] * 2, 1, limit=6)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("baskets", [[], [[]], [[0], [1]]])
def test_nothing_frequent_is_an_empty_result(baskets, kind):
    assert mined(baskets, 2, kind) == {}


def test_the_tree_is_the_textbook_one():
    f, c, a, b, m, p = range(6)
    baskets = [[f, a, c, 6, m, p], [a, b, c, f, 7, m], [b, f, 8], [b, c, 9, p], [a, f, c, p, m]]
    tree = build_tree(coded(baskets), 3)
    assert tree.header_item.tolist() == [f, c, a, b, m, p]
    assert tree.header_count.tolist() == [4, 4, 3, 3, 3, 3]
    assert len(tree.parent) == 12
    paths, weights = prefix_paths(tree, p)
    assert (as_lists(paths), weights.tolist()) == ([[f, c, a, m], [c, b]], [2, 1])
    assert tree.item[tree.basket_leaf].tolist() == [p, m, b, p, p]


def test_the_order_of_results_does_not_depend_on_the_number_of_threads(monkeypatch):
    rng = np.random.default_rng(0)
    baskets = [np.flatnonzero(rng.random(80) < 0.2).tolist() for _ in range(2000)]
    results = []
    for threads in ("1", "4"):
        monkeypatch.setenv("SHEETMINE_THREADS", threads)
        results.append(list(mined(baskets, 20).items()))
    assert results[0] == results[1]


def test_a_cancelled_search_stops():
    control = Control()
    control.cancel()
    with pytest.raises(Cancelled):
        mine_itemsets(coded([[0, 1]]), 1, control)


@pytest.mark.parametrize(
    ("name", "min_count", "expected"),
    [
        ("chess", 1598, 1_272_932),
        ("mushroom", 407, 3_755_511),
        ("retail", 18, 67_186),
        ("T10I4D100K", 50, 53_385),
        ("connect", 54046, 533_975),
    ],
)
def test_public_benchmarks_give_their_known_counts(public_data, name, min_count, expected):
    with gzip.open(public_data / "fimi" / f"{name}.dat.gz", "rt") as lines:
        baskets = coded([list(set(map(int, line.split()))) for line in lines])
    assert len(mine_itemsets(baskets, min_count, Control())) == expected
