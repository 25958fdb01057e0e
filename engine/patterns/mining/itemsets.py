"""Frequent itemsets, stored as a prefix tree: a set is a smaller set and one more item."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.arrays import Int32s, Int64s
from engine.kernels import bare_kernel, long_index
from engine.patterns.mining.coded import ItemLists

# The columns of the records that the search writes.
PARENT, ITEM, COUNT, LENGTH = 0, 1, 2, 3


@dataclass(frozen=True, eq=False)
class Itemsets:
    """A parent comes before its children, and is -1 at the top."""

    parent: Int32s
    item: Int32s
    node_count: Int32s
    node_length: Int32s
    listed: Int32s | None = None  # the nodes that are results, where not all are

    def __len__(self) -> int:
        return len(self.parent if self.listed is None else self.listed)

    @property
    def nodes(self) -> Int32s:
        return np.arange(len(self), dtype=np.int32) if self.listed is None else self.listed

    @cached_property
    def counts(self) -> Int32s:
        return self.node_count if self.listed is None else self.node_count[self.listed]

    @cached_property
    def lengths(self) -> Int32s:
        return self.node_length if self.listed is None else self.node_length[self.listed]

    def select(self, rows: Int64s | Int32s) -> "Itemsets":
        return replace(self, listed=self._nodes_of(rows))

    def members(self, rows: Int64s | Int32s) -> ItemLists:
        nodes = self._nodes_of(rows)
        starts = np.zeros(len(nodes) + 1, np.int64)
        np.cumsum(self.node_length[nodes], out=starts[1:])
        items = np.empty(starts[-1], np.int32)
        _gather_members(self.parent, self.item, nodes, items)
        return ItemLists(starts, items)

    def _nodes_of(self, rows: Int64s | Int32s) -> Int32s:
        return np.array(rows, np.int32) if self.listed is None else self.listed[rows]


@bare_kernel
def _gather_members(parent: Int32s, item: Int32s, nodes: Int32s, items: Int32s) -> None:
    size = 0
    for node in nodes:
        while node >= 0:
            items[size], node = item[node], parent[node]
            size += 1


@bare_kernel
def expand_records(
    records: Int32s, max_length: int, start: int, variants: Int32s, tree: Int32s
) -> None:
    """Write out all the sets that the search's records stand for, from column `start` of `tree`.

    A record with its parent's count is a perfect extension, which a set may hold or not. So a
    record stands for a range of sets, its variants, and adds its item to each of its parent's.
    """
    parent, item, count, length = tree[PARENT], tree[ITEM], tree[COUNT], tree[LENGTH]
    size = long_index(start)
    for record in range(len(records)):
        above, first = records[record, PARENT], np.int32(size)
        its_item, its_count = records[record, ITEM], records[record, COUNT]
        if above < 0:
            parent[size], item[size], count[size], length[size] = -1, its_item, its_count, 1
            size += long_index(1)
        else:
            for variant in range(long_index(variants[above, 0]), long_index(variants[above, 1])):
                if length[variant] < max_length:
                    parent[size], item[size], count[size] = variant, its_item, its_count
                    length[size] = length[variant] + 1
                    size += long_index(1)
            if its_count == records[above, COUNT]:
                first = variants[above, 0]
        variants[record, 0], variants[record, 1] = first, size
