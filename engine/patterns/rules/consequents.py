"""Splits each itemset into antecedent and consequent in every way that is confident enough.

Moving an item from the antecedent to the consequent can only lower the confidence. So consequents
grow depth-first, each only by the items that its parent consequent could grow by.
"""

import numpy as np

from engine.arrays import Int32s
from engine.kernels import is_set, kernel
from engine.patterns.rules.lookup import Lookup, member_keys, row_of


@kernel
def split_itemsets(
    lookup: Lookup,
    start: int,
    stop: int,
    longest: int,
    min_confidence: float,
    most_consequents: int,
    rules: Int32s,
    cancel_flag: Int32s,
) -> tuple[int, int]:
    """Write the antecedent, consequent and union rows of each rule down a column of `rules`.

    Returns the first itemset not done, for lack of room, and the number of rules written.
    """
    slots, counts = lookup.slots, lookup.counts
    # For the consequent of each size: its key, the items that may join it, and those untried.
    consequent = np.zeros(longest + 1, np.uint64)
    candidates = np.empty((longest + 1, longest), np.uint64)
    untried = np.empty(longest + 1, np.int64)
    written = 0
    for union in range(start, stop):
        if is_set(cancel_flag):
            break
        whole, before = lookup.keys[union], written
        offered = length = member_keys(lookup, union, candidates[0])
        deepest = min(length - 1, most_consequents)
        size = 0
        while size < deepest:
            if written + offered > rules.shape[1]:
                return union, before
            passed = 0
            for place in range(offered):
                item_key = candidates[size, place]
                antecedent = row_of(slots, whole - consequent[size] - item_key)
                # Division rounds to the nearest float, as did reading the threshold, so a
                # confidence exactly on it passes. Multiplying out would round differently.
                if counts[union] / counts[antecedent] >= min_confidence:
                    rules[0, written] = antecedent
                    rules[1, written] = row_of(slots, consequent[size] + item_key)
                    rules[2, written] = union
                    written += 1
                    candidates[size + 1, passed] = item_key
                    passed += 1
            untried[size] = passed if size + 1 < deepest else 0
            while size >= 0 and untried[size] < 2:
                size -= 1
            if size < 0:
                break
            # The last item that passed joins the consequent, and those before it are offered.
            untried[size] -= 1
            offered = untried[size]
            consequent[size + 1] = consequent[size] + candidates[size + 1, offered]
            size += 1
    return stop, written
