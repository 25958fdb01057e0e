"""Conditional pattern bases, and the conditional FP-trees made from them.

A tree of at most 64 items is packed: each distinct path is one word, with a bit for each item,
and its weight. Its conditional bases then take one pass, with no links to follow.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Int32s, Int64s
from engine.kernels import index, inlined, long_index, signed
from engine.lanes import add_to_bits, empty_tally, store
from engine.patterns.mining.fp_tree import START, STOP, Nodes, grow_tree

WORD = 64
BITS, WEIGHT = 0, 1
_SCATTER = np.uint64(0x9E3779B97F4A7C15)


class Base(NamedTuple):
    """The prefix paths of one item: its part of a tree's `above` and `weight`."""

    above: Int32s
    weight: Int64s
    steps: Int32s


class Scratch(NamedTuple):
    """Room for one pattern base. An item goes by its code: its rank, or its bit."""

    counts: Int32s  # by code; zero between uses
    bit_counts: Int32s
    codes: Int32s  # the codes that occur
    recoded: Int32s  # by code, one more than its code in the conditional tree; else zero
    ends: Int32s
    holders: Int32s
    places: Int32s
    last_child: Int32s
    slots: Int32s


def make_scratch(room: int, ranks: int) -> Scratch:
    counts, codes, recoded, ends = np.zeros((4, ranks + WORD), np.int32)
    holders, last_child = np.empty((2, room), np.int32)
    places, slots = np.empty((room, 3), np.int32), np.empty(8 * room, np.int32)
    bit_counts = np.empty(WORD, np.int32)
    return Scratch(counts, bit_counts, codes, recoded, ends, holders, places, last_child, slots)


@inlined
def _steps_of(base: Base, path: int) -> range:
    return range(long_index(base.above[path, START]), long_index(base.above[path, STOP]))


@inlined
def count_base(base: Base, counts: Int32s, codes: Int32s) -> tuple[int, int]:
    """Count the items on the paths, and list those that occur. Returns how many, and the work."""
    size = work = 0
    for path in range(len(base.weight)):
        weight = np.int32(base.weight[path])
        work += base.above[path, STOP] - base.above[path, START]
        for step in _steps_of(base, path):
            code = index(base.steps[step])
            codes[index(size)] = code
            size += counts[code] == 0
            counts[code] += weight
    return size, work


@inlined
def conditional_tree(base: Base, items: int, scratch: Scratch, nodes: Nodes) -> int:
    """Build the tree of the recoded items on the paths. Returns the rows of `nodes` it takes."""
    recoded, ends, holders = scratch.recoded, scratch.ends, scratch.holders
    for rank in range(items + 1):
        ends[rank] = 0
    kept = 0
    for path in range(len(base.weight)):
        scratch.places[path, START] = kept
        for step in _steps_of(base, path):
            rank = index(recoded[index(base.steps[step])])
            ends[rank] += 1
            kept += rank > 0
    start = 0
    for rank in range(1, items + 1):
        start, ends[rank] = start + ends[rank], start
    ends[0] = start  # dropped items go last, where nothing reads them
    for path in range(len(base.weight)):
        for step in _steps_of(base, path):
            rank = index(recoded[index(base.steps[step])])
            holders[index(ends[rank])] = path
            ends[rank] += 1
    grow_tree(holders, ends[1 : items + 1], base.weight, scratch.places, scratch.last_child, nodes)
    return kept + 1


@inlined
def pack_base(base: Base, recoded: Int32s, paths: Int64s) -> None:
    for path in range(len(base.weight)):
        bits = 0
        for step in _steps_of(base, path):
            code = signed(recoded[index(base.steps[step])])
            bits |= signed(code > 0) << ((code - 1) & 63)
        paths[path, BITS], paths[path, WEIGHT] = bits, base.weight[path]


@inlined
def select_paths(paths: Int64s, start: int, stop: int, bit: int) -> int:
    """Copy those of the packed paths that hold `bit` to just after them. Returns their end."""
    end = long_index(stop)
    for path in range(long_index(start), long_index(stop)):
        bits = paths[path, BITS]
        paths[end, BITS], paths[end, WEIGHT] = bits, paths[path, WEIGHT]
        end += long_index((bits >> bit) & 1)
    return signed(end)


@inlined
def count_paths(paths: Int64s, start: int, stop: int, counts: Int32s) -> int:
    """Count all 64 items of the packed paths at once. Returns the paths' total weight."""
    tally, total = empty_tally(), 0
    for path in range(long_index(start), long_index(stop)):
        tally = add_to_bits(tally, paths[path, BITS], paths[path, WEIGHT])
        total += paths[path, WEIGHT]
    store(counts, 0, tally)
    return total


@inlined
def merge_paths(paths: Int64s, start: int, stop: int, kept: int, slots: Int32s) -> int:
    """Keep the bits in `kept`, and merge the paths that are then equal. Returns their end."""
    shift, size = 61, 8
    while size < 4 * (stop - start):
        shift, size = shift - 1, size * 2
    for slot in range(size):
        slots[slot] = 0
    end = index(start)
    for path in range(long_index(start), long_index(stop)):
        bits, weight = paths[path, BITS] & kept, paths[path, WEIGHT]
        paths[end, BITS], paths[end, WEIGHT] = bits, 0
        # A collision only leaves two equal paths apart. Row 0 is a dummy that equals none.
        hashed = (long_index(bits) * _SCATTER) >> long_index(shift)
        twin = index(slots[hashed])
        is_new = (paths[twin, BITS] != bits) | (twin == 0)
        twin = index(max(twin, end * is_new))
        paths[twin, WEIGHT] += weight
        slots[hashed] = twin
        end = index(end + is_new)
    return signed(end)
