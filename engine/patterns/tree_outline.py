"""An FP-tree renumbered in reading order, and which of its nodes to show."""

import heapq
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Bools, Int32s, Int64s
from engine.control import Control
from engine.patterns.mining.fp_tree import FPTree
from engine.tree_sums import sum_from_leaves, sum_from_root

# A tree of homework size is never folded.
SMALL_TREE = 48
# A wide root's children would fill the first view, so past a share of it they count for less.
ROOT_SHARE, ROOT_DISCOUNT = 0.6, 0.25


class Room(NamedTuple):
    """How many leaves side by side, and how many levels below the root, can be read at once."""

    leaves: int
    levels: int


@dataclass(frozen=True, eq=False)
class Outline:
    """Nodes in preorder, larger branches first: the subtree of `node` is `node:end[node]`."""

    item: Int32s
    count: Int64s
    parent: Int64s
    depth: Int64s
    end: Int64s
    basket_leaf: Int64s

    def __len__(self) -> int:
        return len(self.item)

    def subtree_sums(self, values: NDArray[Any]) -> Int64s:
        running = np.concatenate([[0], np.cumsum(values, dtype=np.int64)])
        return np.asarray(running[self.end] - running[:-1])

    def paths_to(self, nodes: Int64s | list[int]) -> Bools:
        """Marks these nodes and their ancestors."""
        marked = np.zeros(len(self), np.bool_)
        marked[nodes] = True
        return self.subtree_sums(marked) > 0

    def path(self, node: int) -> Int64s:
        """The nodes from just below the root down to `node`."""
        nodes = []
        while node > 0:
            nodes.append(node)
            node = int(self.parent[node])
        return np.array(nodes[::-1], np.int64)

    def children(self, node: int, counts: Int64s) -> Int64s:
        """Those with a count, largest first."""
        below = slice(node, self.end[node])
        children = node + np.flatnonzero((self.parent[below] == node) & (counts[below] > 0))
        return children[np.argsort(-counts[children], kind="stable")]


def outline_of(tree: FPTree, control: Control) -> Outline:
    parent = tree.parent.astype(np.int64)
    count = tree.count.astype(np.int64)
    size = sum_from_leaves(parent, np.ones(len(parent))).astype(np.int64)
    control.check()

    # A node comes after its parent and after the subtrees of its larger siblings.
    by_family = np.argsort(((parent + 1) << 32) - count, kind="stable")
    before = np.cumsum(size[by_family]) - size[by_family]
    family = parent[by_family]
    offset = np.empty_like(size)
    offset[by_family] = 1 + before - before[np.searchsorted(family, family)]
    offset[0] = 0
    control.check()
    number = sum_from_root(parent, offset)
    control.check()
    depth = sum_from_root(parent, np.ones_like(parent)) - 1

    old = np.empty_like(number)
    old[number] = np.arange(len(number))
    item, new_parent = tree.item[old], np.append(-1, number[parent[old[1:]]])
    end = (number + size)[old]
    return Outline(item, count[old], new_parent, depth[old], end, number[tree.basket_leaf])


def fold_by_count(outline: Outline, counts: Int64s, room: Room) -> Bools:
    """Marks the largest branches that fit the room."""
    if np.count_nonzero(counts) <= SMALL_TREE:
        return outline.paths_to([0]) | (counts > 0)
    visible = np.zeros(len(outline), np.bool_)
    # (-count, node, rank among siblings). Only a first child adds no leaf.
    queue = [(0.0, 0, 0)]
    leaves = 1
    while queue:
        _, node, rank = heapq.heappop(queue)
        if rank and leaves >= room.leaves:
            continue
        leaves += rank > 0
        visible[node] = True
        if outline.depth[node] < room.levels:
            for rank, child in enumerate(outline.children(node, counts)[: room.leaves].tolist()):
                worth = ROOT_DISCOUNT if node == 0 and rank >= ROOT_SHARE * room.leaves else 1
                heapq.heappush(queue, (-worth * float(counts[child]), child, rank))
    return visible


def unfold(outline: Outline, counts: Int64s, visible: Bools, node: int, least: int) -> Bools:
    """Also show the node's largest hidden children: `least`, or as many as it shows already."""
    children = outline.children(node, counts)
    hidden = children[~visible[children]]
    more = visible.copy()
    more[hidden[: max(least, len(children) - len(hidden))]] = True
    return more


def fold(outline: Outline, visible: Bools, node: int) -> Bools:
    fewer = visible.copy()
    fewer[node + 1 : outline.end[node]] = False
    return fewer
