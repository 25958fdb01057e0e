"""The order in which itemsets are listed.

Sets of two or more items come before single items. Within each, the most frequent comes first,
then the shorter, then the one whose items come first.
"""

import numpy as np
import polars as pl

from engine.arrays import Int64s
from engine.patterns.mining.itemsets import Itemsets


def listing_order(itemsets: Itemsets, limit: int | None = None) -> Int64s:
    """The rows of `itemsets` as they are listed. With a limit, only the first are worked out."""
    place = (itemsets.lengths == 1).astype(np.int64) << 32
    place -= itemsets.counts
    rows = np.arange(len(itemsets))
    if limit is not None and limit < len(rows):
        rows = np.flatnonzero(place <= np.partition(place, limit)[limit])
    rows = _by_length_and_items(itemsets, rows)
    return rows[np.argsort(place[rows], kind="stable")][:limit]


def _by_length_and_items(itemsets: Itemsets, rows: Int64s) -> Int64s:
    lengths = itemsets.lengths[rows]
    ordered = [rows[:0]]
    for length in np.flatnonzero(np.bincount(lengths)):
        alike = rows[lengths == length]
        items = np.sort(itemsets.members(alike).items.reshape(-1, length), axis=1)
        frame = pl.DataFrame(items, orient="row")
        ordered.append(alike[frame.select(pl.arg_sort_by(frame.columns)).to_series().to_numpy()])
    return np.concatenate(ordered)
