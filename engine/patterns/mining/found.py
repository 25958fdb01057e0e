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
    # Maximal sets. Those that hold the current top item are also rows of bits.
    newest: Int32s  # by item, one more than its last row of `holding`
    held: Int32s  # by item, how many rows of `holding` it has
    holding: Int32s  # (record, one more than the item's row before)
    bit_of: Int32s  # by item, one more than its bit under the current top item
    with_bit: Int32s  # how many items have a bit, then those items
    masks: Int64s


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


@inlined
def clear_mask(masks: Int64s, row: int, words: int) -> None:
    for word in range(words):
        masks[row * words + word] = 0


@inlined
def add_to_mask(found: Found, row: int, words: int, item: int) -> None:
    bit = found.bit_of[item] - 1
    if bit >= 0:
        found.masks[row * words + (bit >> 6)] |= 1 << (bit & 63)


@inlined
def write_mask(found: Found, records: Int32s, record: int, row: int, words: int) -> None:
    clear_mask(found.masks, row, words)
    while record >= 0:
        add_to_mask(found, row, words, records[record, ITEM])
        record = records[record, PARENT]


@inlined
def focus_on(found: Found, start: int, stop: int, words: int, item: int) -> int:
    """Move the masks that hold `item` to the end of the range, and return where they begin.

    A set found deeper is added at the end, and so is in the range of every level above it.
    """
    bit, masks, width = found.bit_of[item] - 1, found.masks, long_index(words)
    at, wanted = long_index(stop * words + (bit >> 6)), 1 << (bit & 63)
    for row in range(stop - 1, start - 1, -1):
        at -= width
        if masks[at] & wanted:
            stop -= 1
            for word in range(words):
                here, there = long_index(row * words + word), long_index(stop * words + word)
                masks[here], masks[there] = masks[there], masks[here]
    return stop


@inlined
def any_mask_covers(masks: Int64s, start: int, stop: int, words: int) -> bool:
    """Whether one of the masks from `start` holds all of the mask in row `stop`."""
    for row in range(stop - 1, start - 1, -1):
        missing = 0
        for word in range(words):
            missing |= masks[stop * words + word] & ~masks[row * words + word]
        if missing == 0:
            return True
    return False


@inlined
def index_maximal(found: Found, records: Int32s, record: int, rows: int) -> int:
    """Note the set under each of its items. Returns the rows of `holding` now in use."""
    member = record
    while member >= 0:
        item, member = records[member, ITEM], records[member, PARENT]
        found.holding[rows, 0], found.holding[rows, 1] = record, found.newest[item]
        rows += 1
        found.newest[item] = rows
        found.held[item] += 1
    return rows
