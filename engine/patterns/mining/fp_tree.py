"""The FP-tree: baskets, with their items in falling order of count, merged where they begin alike.

It is built an item at a time rather than a basket at a time: every basket that holds the item
steps down from where it stands. That gives the textbook's tree without sorting any basket, and
puts the nodes of one item side by side, so that its node links are a range of node numbers.
Each basket writes down its steps, so a node's prefix path is read in one piece, with no climbing.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Int32s, Int64s
from engine.kernels import bare_kernel, index
from engine.lanes import LANES
from engine.patterns.mining.coded import ItemLists
from engine.patterns.mining.ranking import Ranking, rank_items
from engine.threads import map_in_threads

# A place in the tree: a node, and where in `Nodes.steps` the path down to it starts and stops.
NODE, START, STOP = 0, 1, 2


class Nodes(NamedTuple):
    """Node 0 is the root. Those of the item of rank `r` are `header[r]` to `header[r + 1]`."""

    above: Int32s  # the place of each node's parent
    weight: Int64s
    header: Int32s
    steps: Int32s  # the ranks in each basket, rising


@dataclass(frozen=True, eq=False)
class FPTree:
    nodes: Nodes
    header_item: Int32s
    header_count: Int64s
    basket_leaf: Int32s  # the node at which each basket ends

    @property
    def parent(self) -> Int32s:
        """-1 for the root. A parent's number is below its child's."""
        return self.nodes.above[:, NODE]

    @property
    def count(self) -> Int64s:
        return self.nodes.weight

    @property
    def item(self) -> Int32s:
        """-1 for the root."""
        return np.append(np.int32(-1), np.repeat(self.header_item, np.diff(self.nodes.header)))


def build_tree(baskets: ItemLists, min_count: int, weights: Int64s | None = None) -> FPTree:
    return tree_of(rank_items(baskets, min_count, weights))


def tree_of(ranking: Ranking) -> FPTree:
    (starts, items), weights, ranked, counts, pieces, held = ranking
    # The baskets of each frequent item in turn; each piece fills its own part of each list.
    shares = held[:, ranked].T
    ends = shares.cumsum(dtype=np.int32).reshape(shares.shape)
    cursors = np.full(held.shape, -1, np.int32)
    cursors[:, ranked] = (ends - shares).T
    holders = np.empty(shares.sum(), np.int32)
    map_in_threads(
        lambda n: _list_holders(starts, items, *pieces[n], cursors[n], holders), range(len(pieces))
    )
    most = len(holders) + 2
    above, weight = np.empty((most, 3), np.int32), np.empty(most, np.int64)
    header, steps = np.empty(len(ranked) + 1, np.int32), np.empty(len(items) + LANES, np.int32)
    places, last_child = np.empty((len(weights), 3), np.int32), np.empty(most, np.int32)
    places[:, START] = starts[:-1]
    nodes = Nodes(above, weight, header, steps)
    size = grow_tree(holders, ends[:, -1].copy(), weights, places, last_child, nodes)
    weight[0] = weights.sum()
    nodes = Nodes(above[:size], weight[:size], header, steps)
    return FPTree(nodes, ranked, counts, places[:, NODE])


@bare_kernel
def _list_holders(
    starts: Int64s, items: Int32s, first: int, stop: int, cursors: Int32s, holders: Int32s
) -> None:
    for basket in range(first, stop):
        for item in items[starts[basket] : starts[basket + 1]]:
            cursor = cursors[index(item)]
            if cursor >= 0:
                holders[index(cursor)] = basket
                cursors[index(item)] = cursor + 1


@bare_kernel
def grow_tree(
    holders: Int32s, ends: Int32s, weights: Int64s, places: Int32s, last_child: Int32s, nodes: Nodes
) -> int:
    """Build from the baskets that hold each rank, which end at `ends`. Returns the node count.

    `places` says where each basket stands, and comes with its START filled in.
    """
    above, weight, header, steps = nodes
    for basket in range(len(weights)):
        places[basket, NODE], places[basket, STOP] = 0, places[basket, START]
    above[0, NODE], above[0, START], above[0, STOP], last_child[0] = -1, 0, 0, 0
    size, start = 1, 0
    for rank in range(len(ends)):
        header[rank] = first = size
        for holder in holders[start : ends[rank]]:
            basket, blank = index(holder), index(size)
            node, stop = index(places[basket, NODE]), index(places[basket, STOP])
            # A blank node stands ready, so that taking it or not needs no branch.
            above[blank, NODE], above[blank, STOP] = node, stop
            above[blank, START], weight[blank], last_child[blank] = places[basket, START], 0, 0
            is_new = last_child[node] < first
            child = index(max(last_child[node], size * is_new))
            size += is_new
            weight[child] += weights[basket]
            last_child[node] = places[basket, NODE] = child
            steps[stop], places[basket, STOP] = rank, stop + 1
        start = ends[rank]
    header[len(ends)] = size
    return size


def prefix_paths(tree: FPTree, item: int) -> tuple[ItemLists, Int64s]:
    """The conditional pattern base: for each node of `item`, the items above it and its count."""
    rank = int(np.flatnonzero(tree.header_item == item)[0])
    linked = slice(*tree.nodes.header[rank : rank + 2])
    _, firsts, stops = tree.nodes.above[linked].T
    starts = np.append(0, (stops - firsts).cumsum())
    steps = np.arange(starts[-1]) + np.repeat(firsts - starts[:-1], stops - firsts)
    return ItemLists(starts, tree.header_item[tree.nodes.steps[steps]]), tree.count[linked].copy()
