"""Finds the row of any subset of a frequent itemset, without comparing items.

Each item draws a random 64-bit key, and an itemset's key is the sum of its items' keys, so a
subset's key is one subtraction away. A slot holds the upper half of a key and a row. The search
is exact: every subset asked for is in the table, and the keys are drawn again if two with the
same upper half ever meet while it is filled.
"""

from itertools import count
from typing import NamedTuple

import numpy as np

from engine.arrays import Bits, Int32s
from engine.control import Control
from engine.kernels import bare_kernel, inlined, is_set
from engine.patterns.mining.itemsets import Itemsets

ROW_BITS = np.uint64(0xFFFF_FFFF)
EMPTY = np.uint64(0xFFFF_FFFF_FFFF_FFFF)


class Lookup(NamedTuple):
    """All the frequent itemsets: their prefix tree, and an open-addressing table of their rows."""

    parent: Int32s
    item: Int32s
    counts: Int32s
    item_keys: Bits
    keys: Bits
    slots: Bits  # a power of two long, at most half full


def build_lookup(itemsets: Itemsets, control: Control) -> Lookup:
    assert itemsets.listed is None, "every node of the prefix tree must be an itemset"
    item_count = int(itemsets.item.max(initial=0)) + 1
    seeds = count()
    while True:
        lookup = Lookup(
            itemsets.parent,
            itemsets.item,
            itemsets.counts,
            draw_keys(item_count, next(seeds)),
            np.empty(len(itemsets), np.uint64),
            np.full(2 << len(itemsets).bit_length(), EMPTY),
        )
        distinct = _fill(lookup, control.cancel_flag)
        control.check()
        if distinct:
            return lookup


def empty_lookup() -> Lookup:
    """For warming up kernels."""
    rows, keys = np.empty(0, np.int32), np.empty(0, np.uint64)
    lookup = Lookup(rows, rows, rows, keys, keys, keys)
    _fill(lookup, Control().cancel_flag)
    return lookup


def draw_keys(item_count: int, seed: int) -> Bits:
    return np.random.PCG64(seed).random_raw(item_count)


@bare_kernel
def _fill(lookup: Lookup, cancel_flag: Int32s) -> bool:
    keys, slots = lookup.keys, lookup.slots
    for row in range(len(keys)):
        key = lookup.item_keys[lookup.item[row]]
        if lookup.parent[row] >= 0:
            key += keys[lookup.parent[row]]
        keys[row] = key
        place = _probe(slots, key)
        if slots[place] != EMPTY or is_set(cancel_flag):
            return False
        slots[place] = (key & ~ROW_BITS) | np.uint64(row)
    return True


@inlined
def _probe(slots: Bits, key: np.uint64) -> np.uint64:
    """The first slot on the key's way that is empty or has its upper half."""
    last = np.uint64(len(slots) - 1)
    place = key & last
    while (slots[place] ^ key) > ROW_BITS and slots[place] != EMPTY:
        place = (place + np.uint64(1)) & last
    return place


@inlined
def row_of(slots: Bits, key: np.uint64) -> np.uint64:
    row: np.uint64 = slots[_probe(slots, key)] & ROW_BITS
    return row


@inlined
def member_keys(lookup: Lookup, row: int, found: Bits) -> int:
    """Write the keys of an itemset's items into `found`, and return how many there are."""
    node, length = np.int64(row), 0
    while node >= 0:
        found[length] = lookup.item_keys[lookup.item[node]]
        node = lookup.parent[node]
        length += 1
    return length
