"""The first pass over the baskets: which items are frequent, and in what order."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Int32s, Int64s
from engine.kernels import bare_kernel, index
from engine.patterns.mining.coded import ItemLists
from engine.threads import map_in_threads, spans

_ITEMS_PER_PIECE = 100_000


class Ranking(NamedTuple):
    """Frequent items are ranked by falling count; ties go to the smaller item number."""

    baskets: ItemLists
    weights: Int64s
    items: Int32s  # by rank
    counts: Int64s
    pieces: list[tuple[int, int]]  # ranges of baskets, for threads to share
    held: Int32s  # by piece and item, how many baskets hold it


def rank_items(baskets: ItemLists, min_count: int, weights: Int64s | None = None) -> Ranking:
    """A weight is how often a basket occurs. Only its low 32 bits count; the rest are summed."""
    weights = np.ones(baskets.size, np.int64) if weights is None else weights.astype(np.int64)
    starts = np.require(baskets.starts, np.int64, ["C", "W"])
    items = np.require(baskets.items, np.int32, ["C", "W"])
    pieces = spans(baskets.size, _ITEMS_PER_PIECE * baskets.size // (len(items) + 1), 8)
    # The baskets that hold an item are counted in the high half, their weight in the low.
    seen = np.zeros((len(pieces), int(items.max(initial=-1)) + 1), np.int64)
    map_in_threads(
        lambda n: _count_items(starts, items, weights, *pieces[n], seen[n]), range(len(pieces))
    )
    counts = seen.sum(axis=0) & 0xFFFFFFFF
    frequent = np.flatnonzero(counts >= min_count)
    ranked = frequent[np.argsort(-counts[frequent], kind="stable")].astype(np.int32)
    held = (seen >> 32).astype(np.int32)
    return Ranking(ItemLists(starts, items), weights, ranked, counts[ranked], pieces, held)


@bare_kernel
def _count_items(
    starts: Int64s, items: Int32s, weights: Int64s, first: int, stop: int, seen: Int64s
) -> None:
    for basket in range(first, stop):
        both = 1 << 32 | weights[basket] & 0xFFFFFFFF
        for item in items[starts[basket] : starts[basket + 1]]:
            seen[index(item)] += both
