"""Tells whether a set is already covered by a closed or maximal set found earlier.

The search takes the rarest item first, so every superset of a set that lies outside the set's
own branch is found before it. A covered set is dropped with its whole branch.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Int32s, Int64s
from engine.kernels import index, inlined, long_index, signed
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


@inlined
def add_to_masks(found: Found, records: Int32s, record: int, number: int, columns: int) -> None:
    first, bit = (number >> 6) * columns, 1 << (number & 63)
    if bit == 1:
        for column in range(columns):
            found.masks[first + column] = 0
    while record >= 0:
        column = found.column_of[index(records[index(record), ITEM])]
        found.masks[long_index(first + column)] |= bit
        record = records[index(record), PARENT]


@inlined
def focus_on(
    found: Found, listed: tuple[int, int], later: tuple[int, int], columns: int, item: int
) -> int:
    """After the `listed` rows of the focus, list those of their sets and of the sets numbered
    `later` that hold `item`. Returns the end of the new list."""
    focus, column, end = found.focus, found.column_of[item], listed[1]
    for row in range(listed[0], listed[1]):
        word = focus[index(row), 0]
        bits = focus[index(row), 1] & found.masks[long_index(word * columns + column)]
        focus[index(end), 0], focus[index(end), 1] = word, bits
        end += bits != 0
    wanted = -1 << (later[0] & 63)
    for word in range(later[0] >> 6, (later[1] + 63) >> 6):
        bits, wanted = wanted & found.masks[long_index(word * columns + column)], -1
        focus[index(end), 0], focus[index(end), 1] = word, bits
        end += bits != 0
    return end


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
