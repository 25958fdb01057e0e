"""Conditional pattern bases, and the conditional FP-trees made from them.

A tree of at most 64 items is packed: each distinct path is one word, with a bit for each item,
and its weight. Its conditional bases then take one pass, with no links to follow.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Int32s, Int64s
from engine.kernels import index, inlined, long_index, signed
from engine.lanes import LANES, add_to_bits, empty_tally, load, spread_code, store
from engine.patterns.mining.fp_tree import START, STOP, Nodes, grow_tree

WORD = 64
BITS, WEIGHT = 0, 1
_SCATTER = np.uint64(0x9E3779B97F4A7C15)


class Base(NamedTuple):
    """The prefix paths of one item, end to end: path `paths[i]` holds the item `codes[i]`."""

    paths: Int32s
    codes: Int32s
    weight: Int64s  # by path


class Scratch(NamedTuple):
    """Room for one pattern base. An item goes by its code: its rank, or its bit."""

    entries: Int32s  # room for the `paths` and `codes` of a Base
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
    entries, bit_counts = np.empty((2, room), np.int32), np.empty(WORD, np.int32)
    return Scratch(
        entries, counts, bit_counts, codes, recoded, ends, holders, places, last_child, slots
    )


@inlined
def gather_base(nodes: Nodes, rank: int, entries: Int32s) -> Base:
    """Copy each path LANES steps at a time. What is copied past its end is written over."""
    first, stop = nodes.header[rank], nodes.header[rank + 1]
    above, paths, codes, size = nodes.above[first:stop], entries[0], entries[1], 0
    for path in range(len(above)):
        start, copied = above[path, START], 0
        length = above[path, STOP] - start
        while copied == 0 or copied < length:
            store(paths, size + copied, spread_code(path))
            store(codes, size + copied, load(nodes.steps, start + copied))
            copied += LANES
        size += length
    return Base(paths[:size], codes[:size], nodes.weight[first:stop])


@inlined
def count_base(base: Base, counts: Int32s, codes: Int32s) -> int:
    """Count the items on the paths, list those that occur, and return how many do."""
    size = 0
    for entry in range(len(base.codes)):
        code = index(base.codes[entry])
        codes[index(size)] = code
        size += counts[code] == 0
        counts[code] += np.int32(base.weight[index(base.paths[entry])])
    return size


@inlined
def conditional_tree(base: Base, items: int, scratch: Scratch, nodes: Nodes) -> int:
    """Build the tree of the recoded items on the paths. Returns the rows of `nodes` it takes."""
    recoded, ends, holders = scratch.recoded, scratch.ends, scratch.holders
    for rank in range(items + 1):
        ends[rank] = 0
    for path in range(len(base.weight)):
        scratch.places[path, START] = 0
    for entry in range(len(base.codes) - 1, -1, -1):  # backwards, to end on each path's start
        rank = index(recoded[index(base.codes[index(entry)])])
        ends[rank] += 1
        scratch.places[index(base.paths[index(entry)]), START] = entry
    start = 0
    for rank in range(1, items + 1):
        start, ends[rank] = start + ends[rank], start
    ends[0] = start  # dropped items go last, where nothing reads them
    for entry in range(len(base.codes)):
        rank = index(recoded[index(base.codes[entry])])
        holders[index(ends[rank])] = base.paths[entry]
        ends[rank] += 1
    grow_tree(holders, ends[1 : items + 1], base.weight, scratch.places, scratch.last_child, nodes)
    return len(base.codes) + LANES


@inlined
def pack_base(base: Base, recoded: Int32s, paths: Int64s) -> None:
    for path in range(len(base.weight)):
        paths[path, BITS], paths[path, WEIGHT] = 0, base.weight[path]
    for entry in range(len(base.codes)):
        code = signed(recoded[index(base.codes[entry])])
        paths[index(base.paths[entry]), BITS] |= signed(code > 0) << ((code - 1) & 63)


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
