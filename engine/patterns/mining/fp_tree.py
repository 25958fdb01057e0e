"""The FP-tree: baskets, with their items in falling order of count, merged where they begin alike.

It is built an item at a time rather than a basket at a time: every basket that holds the item
steps down from where it stands. That gives the textbook's tree without sorting any basket, and
puts the nodes of one item side by side, so that its node links are a range of node numbers.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Int32s, Int64s
from engine.kernels import bare_kernel, index, inlined
from engine.patterns.mining.coded import ItemLists
from engine.threads import map_in_threads, spans

PARENT, RANK = 0, 1
_ITEMS_PER_PIECE = 100_000


class Nodes(NamedTuple):
    """Node 0 is the root. Those of the item of rank `r` are `header[r]` to `header[r + 1]`."""

    links: Int32s  # PARENT and RANK of each node
    weight: Int64s
    header: Int32s


@dataclass(frozen=True, eq=False)
class FPTree:
    """Frequent items are ranked by falling count; ties go to the smaller item number."""

    nodes: Nodes
    header_item: Int32s
    header_count: Int64s
    basket_leaf: Int32s  # the node at which each basket ends

    @property
    def header_node(self) -> Int32s:
        return self.nodes.header[:-1]

    @property
    def parent(self) -> Int32s:
        """-1 for the root. A parent's number is below its child's."""
        return self.nodes.links[:, PARENT]

    @property
    def count(self) -> Int64s:
        return self.nodes.weight

    @property
    def item(self) -> Int32s:
        """-1 for the root."""
        return np.append(self.header_item, np.int32(-1))[self.nodes.links[:, RANK]]

    @property
    def node_link(self) -> Int32s:
        """The next node of the same item, in the order that baskets made them, or -1."""
        following = np.arange(1, len(self.count) + 1, dtype=np.int32)
        following[self.nodes.header - 1] = -1
        return following


def build_tree(baskets: ItemLists, min_count: int, weights: Int64s | None = None) -> FPTree:
    """A weight is how often a basket occurs. Only its low 32 bits count; the rest are summed."""
    weights = np.ones(baskets.size, np.int64) if weights is None else weights.astype(np.int64)
    starts = np.require(baskets.starts, np.int64, ["C", "W"])
    items = np.require(baskets.items, np.int32, ["C", "W"])
    pieces = spans(baskets.size, _ITEMS_PER_PIECE * baskets.size // (len(items) + 1), 8)
    seen = np.zeros((len(pieces), int(items.max(initial=-1)) + 1, 2), np.int32)
    numbered = list(enumerate(pieces))
    map_in_threads(lambda p: _count_items(starts, items, weights, *p[1], seen[p[0]]), numbered)

    counts = seen[:, :, 1].sum(axis=0, dtype=np.int64)
    frequent = np.flatnonzero(counts >= min_count)
    ranked = frequent[np.argsort(-counts[frequent], kind="stable")].astype(np.int32)

    # The baskets of each frequent item in turn; each piece fills its own part of each list.
    shares = seen[:, ranked, 0].T
    ends = shares.cumsum(dtype=np.int32).reshape(shares.shape)
    cursors = np.full(seen.shape[:2], -1, np.int32)
    cursors[:, ranked] = (ends - shares).T
    holders = np.empty(shares.sum(), np.int32)
    map_in_threads(lambda p: _list_holders(starts, items, *p[1], cursors[p[0]], holders), numbered)

    most = len(holders) + 2
    links, weight = np.empty((most, 2), np.int32), np.empty(most, np.int64)
    header, leaves = np.empty(len(ranked) + 1, np.int32), np.empty(baskets.size, np.int32)
    nodes, scratch = Nodes(links, weight, header), np.empty(most, np.int32)
    size = grow_tree(holders, ends[:, -1].copy(), weights, leaves, scratch, nodes)
    weight[0] = weights.sum()
    return FPTree(Nodes(links[:size], weight[:size], header), ranked, counts[ranked], leaves)


@bare_kernel
def _count_items(
    starts: Int64s, items: Int32s, weights: Int64s, first: int, stop: int, seen: Int32s
) -> None:
    for basket in range(first, stop):
        weight = np.int32(weights[basket])
        for item in items[starts[basket] : starts[basket + 1]]:
            seen[index(item), 0] += 1
            seen[index(item), 1] += weight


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
    holders: Int32s, ends: Int32s, weights: Int64s, at: Int32s, last_child: Int32s, nodes: Nodes
) -> int:
    """Build from the baskets that hold each rank, which end at `ends`. Returns the node count."""
    links, weight, header = nodes
    for basket in range(len(weights)):
        at[basket] = 0
    links[0, PARENT], links[0, RANK], last_child[0] = -1, -1, 0
    size, start = 1, 0
    for rank in range(len(ends)):
        header[rank] = first = size
        for basket in holders[start : ends[rank]]:
            # A blank node stands ready, so that taking it or not needs no branch.
            weight[index(size)], last_child[index(size)] = 0, 0
            node = index(at[index(basket)])
            links[index(size), PARENT], links[index(size), RANK] = node, rank
            is_new = last_child[node] < first
            child = index(max(last_child[node], size * is_new))
            size += is_new
            weight[child] += weights[index(basket)]
            last_child[node] = at[index(basket)] = child
        start = ends[rank]
    header[len(ends)] = size
    return size


@bare_kernel
def climb(links: Int32s, first: int, stop: int, entries: Int32s) -> int:
    """List the prefix paths of nodes `first` to `stop`, as rows of (path, rank, next node).

    All paths climb a step before any takes its next, so no read waits for the one before.
    """
    size = 0
    for node in range(first, stop):
        size = _visit(links, node - first, links[node, PARENT], entries, size)
    done = 0
    while done < size:
        size = _visit(links, entries[index(done), 0], entries[index(done), 2], entries, size)
        done += 1
    return size


@inlined
def _visit(links: Int32s, path: int, node: int, entries: Int32s, size: int) -> int:
    entries[index(size), 0] = path
    entries[index(size), 1] = links[index(node), RANK]
    entries[index(size), 2] = links[index(node), PARENT]
    return size + (node != 0)


def prefix_paths(tree: FPTree, item: int) -> tuple[ItemLists, Int64s]:
    """The conditional pattern base: for each node of `item`, the items above it and its count."""
    rank = int(np.flatnonzero(tree.header_item == item)[0])
    first, stop = map(int, tree.nodes.header[rank : rank + 2])
    entries = np.empty((path_room(tree)[rank], 3), np.int32)
    paths, ranks, _ = entries[: climb(tree.nodes.links, first, stop, entries)].T
    starts = np.append(0, np.bincount(paths, minlength=stop - first).cumsum())
    items = tree.header_item[ranks[np.lexsort((ranks, paths))]]
    return ItemLists(starts, items), tree.count[first:stop].copy()


def path_room(tree: FPTree) -> Int64s:
    """For each rank, more rows than `climb` can need: its paths, or all that lies above them."""
    paths = np.diff(tree.nodes.header).astype(np.int64)
    above = np.minimum(paths * np.arange(len(paths)), tree.header_count.cumsum())
    return np.asarray(above + paths + 2)
