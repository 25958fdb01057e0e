"""Tells whether a set is already covered by a closed or maximal set found earlier.

The search takes the rarest item first, so every superset of a set that lies outside the set's
own branch is found before it. A covered set is dropped with its whole branch.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Int32s, Int64s
from engine.kernels import inlined, long_index, signed
from engine.patterns.mining.itemsets import COUNT, ITEM, PARENT

_SCATTER = np.uint64(0x9E3779B97F4A7C15)


class Found(NamedTuple):
    """Records are the search's; `mark` is by item, and zero between uses."""

    mark: Int32s
    # Closed sets, hashed by signature: the sum of random numbers given to their baskets.
    slots: Int32s  # one more than a row of `signatures`
    signatures: Int64s  # (signature, record)
    # Maximal sets. Those that hold the current top item are numbered, and have bits in `masks`.
    newest: Int32s  # by item, one more than its last row of `holding`
    held: Int32s  # by item, how many rows of `holding` it has
    holding: Int32s  # (record, one more than the item's row before)
    column_of: Int32s  # by item; 0, which nothing reads, unless it is the top item or under it
    with_column: Int32s  # the item of each column
    masks: Int64s  # by word and column, which of the word's 64 sets hold that item
    focus: Int64s  # (word, bits): for each level, the earlier sets that hold the level's set


@inlined
def slot_for(slots: Int32s, signature: int) -> int:
    return signed((long_index(signature) * _SCATTER) >> long_index(33)) & (len(slots) - 1)


@inlined
def _set_marks(mark: Int32s, records: Int32s, record: int, value: int) -> int:
    size = 0
    while record >= 0:
        mark[records[record, ITEM]], record = value, records[record, PARENT]
        size += 1
    return size


@inlined
def has_closed_superset(found: Found, records: Int32s, record: int, signature: int) -> bool:
    """An equal signature is only a hint: the items are compared too, so the answer is exact."""
    slot = slot_for(found.slots, signature)
    while found.slots[slot] > 0:
        row = found.slots[slot] - 1
        other = found.signatures[row, 1]
        if (
            found.signatures[row, 0] == signature
            and records[other, COUNT] == records[record, COUNT]
        ):
            missing = _set_marks(found.mark, records, record, 1)
            while other >= 0:
                missing -= found.mark[records[other, ITEM]]
                other = records[other, PARENT]
            _set_marks(found.mark, records, record, 0)
            if missing == 0:
                return True
        slot = (slot + 1) & (len(found.slots) - 1)
    return False


@inlined
def hash_closed(slots: Int32s, signatures: Int64s, row: int) -> None:
    slot = slot_for(slots, signatures[row, 0])
    while slots[slot] > 0:
        slot = (slot + 1) & (len(slots) - 1)
    slots[slot] = row + 1
