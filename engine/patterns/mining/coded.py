"""Baskets and itemsets as rows of item numbers."""

from typing import NamedTuple

from engine.arrays import Int32s, Int64s


class ItemLists(NamedTuple):
    """List `i` is `items[starts[i]:starts[i + 1]]`. No item is in one list twice."""

    starts: Int64s
    items: Int32s

    @property
    def size(self) -> int:
        return len(self.starts) - 1
