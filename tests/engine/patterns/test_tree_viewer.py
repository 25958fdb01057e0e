from collections import Counter
from itertools import combinations

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.control import Control
from engine.patterns import tree_levels
from engine.patterns.baskets import Baskets, Visits, starts_of
from engine.patterns.mining.coded import ItemLists
from engine.patterns.settings import BasketSettings
from engine.patterns.tree_layout import MOST_MARKS, Window
from engine.patterns.tree_levels import conditional_level, itemsets_found, top_level
from engine.patterns.tree_outline import Room
from engine.patterns.tree_scene import (
    describe,
    draw,
    first_scene,
    folding,
    lighting,
    unfolding,
    unfolding_all,
)

# The example in Han, Kamber and Pei's textbook, with I1 as item 0.
TEXTBOOK = [[0, 1, 4], [1, 3], [1, 2], [0, 1, 3], [0, 2], [1, 2], [0, 2], [0, 1, 2, 4], [0, 1, 2]]
ROOM = Room(leaves=12, levels=4)

small_baskets = st.lists(
    st.sets(st.integers(0, 6), min_size=1).map(sorted), min_size=1, max_size=25
)


def level_of(lists, min_count):
    items = np.concatenate(lists).astype(np.int32)
    names = pl.Series([f"I{item + 1}" for item in range(items.max() + 1)])
    keys = pl.Series([f"T{row + 1}" for row in range(len(lists))])
    coded = ItemLists(starts_of(np.array([len(basket) for basket in lists])), items)
    rows = np.arange(len(lists))
    baskets = Baskets(
        coded,
        names,
        names,
        None,
        keys,
        rows,
        BasketSettings(),
        len(rows),
        len(rows),
        Visits(keys, coded),
    )
    return top_level(baskets, min_count, Control())


def paths_of(scene):
    outline = scene.level.outline
    return {
        tuple(outline.item[outline.path(node)]): scene.counts[node]
        for node in np.flatnonzero(scene.visible)[1:]
    }


def rows_of(table):
    rows = np.arange(table.row_count)
    return list(zip(*(column.take(rows) for column in table.columns), strict=True))


@pytest.fixture(scope="module")
def large():
    chance = np.random.default_rng(0)
    return level_of([np.unique(chance.zipf(1.2, 8) % 3000) for _ in range(20_000)], 2)


def test_the_textbook_example_gives_the_textbook_tree_base_and_itemsets():
    level = level_of(TEXTBOOK, 2)
    on_i5 = conditional_level(level, 4, Control())

    assert rows_of(level.header_table()) == [("I2", 7), ("I1", 6), ("I3", 6), ("I4", 2), ("I5", 2)]
    assert rows_of(on_i5.base_table()) == [("I2, I1", 1), ("I2, I1, I3", 1)]
    assert paths_of(first_scene(on_i5, ROOM)) == {(1,): 2, (1, 0): 2}
    found, complete = itemsets_found(on_i5, Control())
    assert complete
    assert set(rows_of(found)) == {("I5", 2), ("I1, I5", 2), ("I2, I5", 2), ("I1, I2, I5", 2)}


@given(small_baskets, st.integers(1, 3))
def test_every_step_shows_the_tree_of_the_baskets_so_far(lists, min_count):
    counts = Counter(item for basket in lists for item in basket)
    order = sorted((i for i in counts if counts[i] >= min_count), key=lambda i: (-counts[i], i))
    level, expected = level_of(lists, min_count), Counter()

    assert paths_of(first_scene(level, ROOM, 0)) == {}
    for step, basket in enumerate(lists, 1):
        path = tuple(item for item in order if item in basket)
        expected.update(path[: length + 1] for length in range(len(path)))
        scene = first_scene(level, ROOM, step)
        drawing = draw(scene)
        assert paths_of(unfolding_all(scene)) == expected
        assert tuple(level.outline.item[drawing.layout.node[drawing.lit]][1:]) == path
    assert paths_of(unfolding_all(first_scene(level, ROOM))) == expected


@given(small_baskets, st.integers(1, 3))
def test_going_deeper_meets_each_frequent_itemset_once(lists, min_count):
    counts = Counter(
        frozenset(f"I{item + 1}" for item in subset)
        for basket in lists
        for length in range(1, len(basket) + 1)
        for subset in combinations(basket, length)
    )

    def explore(level):
        found = []
        for item in level.tree.header_item.tolist():
            deeper = conditional_level(level, item, Control())
            listed = rows_of(itemsets_found(deeper, Control())[0])
            listed = [(frozenset(text.split(", ")), count) for text, count in listed]
            assert Counter(listed[1:]) == Counter(explore(deeper))
            found += listed
        return found

    frequent = [(items, count) for items, count in counts.items() if count >= min_count]
    assert Counter(explore(level_of(lists, min_count))) == Counter(frequent)


def test_too_many_itemsets_are_listed_one_level_deep_and_flagged(monkeypatch):
    monkeypatch.setattr(tree_levels, "MOST_LISTED", 1000)
    level = conditional_level(level_of([list(range(60))] * 2, 2), 59, Control())

    found, complete = itemsets_found(level, Control())

    assert (found.row_count, complete) == (60, False)


def test_a_step_says_what_went_in_and_what_was_left_out():
    sentences = describe(draw(first_scene(level_of(TEXTBOOK, 3), ROOM, 1)))

    assert [str(sentence) for sentence in sentences] == [
        "Basket “T1”.",
        "Inserted in header order: I2, I1.",
        "Left out as too rare: I5.",
    ]


def test_search_ignores_case_and_puts_a_whole_name_first():
    level = level_of([[9, 10], [9], [0], [1]], 1)

    assert level.names(level.tree.header_item[level.matching(" i1")]) == ["I1", "I10", "I11"]


def test_a_large_tree_opens_with_its_largest_branches_filling_the_room(large):
    scene = first_scene(large, ROOM)
    layout = draw(scene).layout

    assert layout.slots == ROOM.leaves
    assert 1 < layout.levels <= ROOM.levels
    for node, hidden in zip(layout.node, layout.hidden, strict=True):
        children = np.flatnonzero(large.outline.parent == node)
        shown, counts = scene.visible[children], scene.counts[children]
        assert hidden == (~shown).sum()
        assert counts[shown].min(initial=10**9) >= counts[~shown].max(initial=0)


def test_a_root_with_thousands_of_children_unfolds_in_doubling_steps():
    scene = first_scene(level_of([[item] for item in range(3000)], 1), ROOM)
    sizes = []
    for _ in range(3):
        scene = unfolding(scene, 0, ROOM)
        sizes.append(draw(scene).layout.slots)

    assert sizes == [24, 48, 96]
    assert draw(folding(scene, 0)).layout.hidden.tolist() == [3000]


def test_lighting_a_folded_item_shows_its_largest_nodes_with_their_paths(large):
    item = int(large.tree.header_item[40])
    drawing = draw(lighting(first_scene(large, ROOM), item, ROOM, keep_others=False))

    counts = np.sort(large.outline.count[large.outline.item == item])
    assert drawing.target_count == len(counts) > ROOM.leaves
    shown = large.outline.count[drawing.layout.node[drawing.chain]]
    assert sorted(shown) == counts[-ROOM.leaves :].tolist()
    assert drawing.lit.all()


def test_no_nodes_overlap_and_no_branches_cross(large):
    layout = draw(unfolding_all(first_scene(large, ROOM))).layout

    for low, high in [(-np.inf, np.inf), (500, 520)]:
        for depth in range(1, layout.levels + 1):
            places = np.flatnonzero(layout.level == depth)
            assert (np.diff(layout.position(places, low, high)) >= 1).all()
            assert (np.diff(layout.position(layout.parent[places], low, high)) >= 0).all()


def test_a_close_view_gets_all_of_its_nodes_and_a_far_view_a_bounded_sample(large):
    drawing = draw(unfolding_all(first_scene(large, ROOM)))
    layout = drawing.layout
    inside = np.flatnonzero((layout.last_slot >= 7000) & (layout.first_slot <= 7020))

    close = drawing.all_places.in_view(Window(7000, 7020, 0, layout.levels))
    far = drawing.all_places.in_view(Window(0, layout.slots, 0, layout.levels))

    assert set(inside) <= set(close)
    assert len(close) <= len(inside) + 3 * (layout.levels + 1)
    assert len(layout.node) > 10 * MOST_MARKS > 10 * len(far)
    assert set(np.flatnonzero(layout.last_slot - layout.first_slot > layout.slots / 100)) <= set(
        far
    )
