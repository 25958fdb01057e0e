"""Where the lines of a dendrogram go, and which of them a view needs to draw.

Nodes are numbered as in SciPy's linkage matrix: the n leaves, then the n - 1 merges. Leaves
take the slots 0 to n - 1 from left to right.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Int32s, Int64s
from engine.tree_sums import sum_from_leaves, sum_from_root


class Lines(NamedTuple):
    ends: Floats  # a row for each line: slot, height, slot, height
    nodes: Int64s  # the node whose colour each line takes


@dataclass(frozen=True, eq=False)
class Dendrogram:
    children: Int64s  # by merge: its left and right node
    sides: Floats  # by merge: where those two stand, in slots
    # By node:
    height: Floats
    first_slot: Int64s
    size: Int64s
    # By slot:
    leaf: Int64s
    merge_after: Int64s  # the merge that joins this slot to the next

    @property
    def leaf_count(self) -> int:
        return len(self.leaf)

    def leaves_under(self, nodes: Int64s) -> Int64s:
        starts, slots = self.first_slot[nodes], self.leaf_count + 1
        opened = np.bincount(starts, minlength=slots)
        closed = np.bincount(starts + self.size[nodes], minlength=slots)
        return np.sort(self.leaf[np.flatnonzero(np.cumsum(opened - closed))])

    def clusters_of(self, nodes: Int64s, labels: Int32s) -> Int64s:
        """The cluster that holds all of each node's leaves, or -1 for a node above the cut."""
        first = labels[self.leaf[self.first_slot[nodes]]]
        last = labels[self.leaf[self.first_slot[nodes] + self.size[nodes] - 1]]
        return np.where(first == last, first, -1).astype(np.int64)

    def height_between(self, first_slot: float, last_slot: float) -> float:
        """How high a view of these slots should reach.

        Close up, the merges of the whole data would flatten the ones in view, so they are left out.
        """
        slots = last_slot - first_slot
        if 8 * slots >= self.leaf_count:
            return float(self.height.max())
        nodes = self.leaf_count + self.merge_after[max(0, int(first_slot)) : int(last_slot)]
        heights, local = self.height[nodes], self.size[nodes] <= 2 * slots
        return float(heights.max(where=local, initial=0) or heights.max(initial=0))

    def lines(self, first_slot: float, last_slot: float, grain: float) -> Lines:
        """The lines between two slots. A branch narrower than `grain` slots is one upright line."""
        left, right = self.sides.T
        drawn = right - left >= grain
        # A chain of narrow merges still has an outline: keep the last merge in every grain.
        width = max(1, math.floor(grain))
        drawn[np.maximum.reduceat(self.merge_after, np.arange(0, len(drawn), width))] = True
        merges = np.flatnonzero(drawn & (right >= first_slot) & (left <= last_slot))

        nodes, children = merges + self.leaf_count, self.children[merges]
        top, sides = self.height[nodes], self.sides[merges]
        goes_on = np.concatenate([np.zeros(self.leaf_count, np.bool_), drawn])[children]
        feet = np.where(goes_on, self.height[children], 0)
        bars = np.column_stack([sides[:, 0], top, sides[:, 1], top])
        legs = np.column_stack([sides.ravel(), top.repeat(2), sides.ravel(), feet.ravel()])
        return Lines(np.concatenate([bars, legs]), np.concatenate([nodes, children.ravel()]))

    def node_near(self, slot: float, height: float, reach: tuple[float, float]) -> int | None:
        """The merge whose bar passes within `reach` (slots, height) of a point."""
        left, right = self.sides.T
        near = np.flatnonzero((left <= slot + reach[0]) & (right >= slot - reach[0]))
        nodes = near + self.leaf_count
        distances = np.abs(self.height[nodes] - height)
        if not len(nodes) or distances.min() > reach[1]:
            return None
        return int(nodes[distances.argmin()])


def lay_out_dendrogram(merges: Floats) -> Dendrogram:
    leaf_count = len(merges) + 1
    children = merges[:, :2].astype(np.int64)
    size = np.concatenate([np.ones(leaf_count), merges[:, 3]]).astype(np.int64)
    parent = np.full(len(size), -1, np.int64)
    parent[children] = np.arange(leaf_count, len(size))[:, None]

    # A right child starts where its left sibling ends.
    offset = np.zeros_like(size)
    offset[children[:, 1]] = size[children[:, 0]]
    first_slot = sum_from_root(parent, offset)
    leaf = np.empty(leaf_count, np.int64)
    leaf[first_slot[:leaf_count]] = np.arange(leaf_count)
    merge_after = np.empty(len(merges), np.int64)
    merge_after[first_slot[children[:, 1]] - 1] = np.arange(len(merges))

    # A merge sits midway between its two children.
    position = sum_from_leaves(parent, np.where(size == 1, first_slot, 0), share=0.5)
    height = np.concatenate([np.zeros(leaf_count), merges[:, 2]])
    return Dendrogram(children, position[children], height, first_slot, size, leaf, merge_after)
