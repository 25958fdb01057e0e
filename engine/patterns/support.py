"""Choosing a minimum support, and counting what one would give."""

from collections.abc import Callable
from math import isqrt
from typing import NamedTuple

import numpy as np

from engine.arrays import Int64s
from engine.control import Control
from engine.kernel_cache import load_kernels
from engine.patterns.baskets import Baskets
from engine.patterns.mining.fp_growth import TooManyItemsets, mine_itemsets, warm_up
from engine.patterns.settings import ItemsetKind, PatternSettings

# The default support gives at most this many itemsets of two or more items. The search for it
# ends at the first that gives ENOUGH_BY_DEFAULT.
MOST_BY_DEFAULT = 2000
ENOUGH_BY_DEFAULT = 400
MOST_EXPECTED = 1_000_000


class Expectation(NamedTuple):
    min_count: int
    itemsets: int | None  # None: more than MOST_EXPECTED


def min_count_for(baskets: Baskets, settings: PatternSettings, control: Control) -> int:
    """The support in force, as a count."""
    load_kernels(warm_up, control)
    return settings.count_needed(baskets.count) or default_count(
        baskets, settings.max_length, control
    )


def expect(baskets: Baskets, settings: PatternSettings, control: Control) -> Expectation:
    min_count = min_count_for(baskets, settings, control)
    lengths = count_by_length(baskets, min_count, settings, MOST_EXPECTED, control)
    total = None if lengths is None else int(lengths[settings.min_length :].sum())
    return Expectation(min_count, total)


def count_by_length(
    baskets: Baskets, min_count: int, settings: PatternSettings, limit: int, control: Control
) -> Int64s | None:
    """How many itemsets there are of each length; None if over `limit` have two or more items."""
    limit += int(np.count_nonzero(baskets.item_counts >= min_count))
    kind = settings.kind.value
    try:
        found = mine_itemsets(baskets.lists, min_count, control, kind, settings.max_length, limit)
    except TooManyItemsets:
        return None
    return np.bincount(found.lengths, minlength=1)


def default_count(baskets: Baskets, max_length: int | None, control: Control) -> int:
    """A count of at least 2 that gives plenty of itemsets, but no more than can be read.

    It takes no notice of the kind of itemset shown, so that the rules do not depend on that.
    """
    everything = PatternSettings(kind=ItemsetKind.ALL, max_length=max_length and max(2, max_length))
    found: dict[int, int | None] = {}

    def verdict(count: int) -> int:
        lengths = count_by_length(baskets, count, everything, MOST_BY_DEFAULT, control)
        found[count] = sets = None if lengths is None else int(lengths[2:].sum())
        return 1 if sets is None else -(sets < ENOUGH_BY_DEFAULT)

    # No pair is more frequent than the second most frequent item.
    highest = int(np.sort(baskets.item_counts)[-2:][0])
    count = search_counts(2, highest, verdict)
    # Where one step leads from too many itemsets to none, too many is the more telling.
    return count if found.get(count) else max(2, count - 1)


def search_counts(low: int, high: int, verdict: Callable[[int], int]) -> int:
    """A count from `low` to `high` that is right (0), else the lowest that is too high (-1).

    One above `high` if all are too low (1). Itemsets multiply as the count falls, so the range
    is halved on a logarithmic scale.
    """
    while low <= high:
        middle = isqrt(low * high)
        if (direction := verdict(middle)) == 0:
            return middle
        low, high = (middle + 1, high) if direction > 0 else (low, middle - 1)
    return low
