"""FP-Growth's recursion, on an explicit stack so that it can pause for cancelling and for room.

A level is one conditional FP-tree and its candidates: the items frequent in it, by falling
count. A step takes the rarest candidate, records the longer set, counts the candidate's
conditional pattern base, and opens a level for the items that are frequent there. An item on
every path of the base is a perfect extension: it is recorded at once and needs no branch.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Int32s, Int64s
from engine.kernels import bare_kernel, index, inlined, signed
from engine.patterns.mining import bases
from engine.patterns.mining.bases import WORD, Base, Scratch
from engine.patterns.mining.found import (
    Found,
    add_to_masks,
    focus_on,
    has_closed_superset,
    hash_closed,
    index_maximal,
)
from engine.patterns.mining.fp_tree import Nodes
from engine.patterns.mining.itemsets import COUNT, ITEM, LENGTH, PARENT

ALL, CLOSED, MAXIMAL = 0, 1, 2
DONE, PAUSED, RECORDS, CANDIDATES, NODES, PATHS, SIGNATURES, MASKS, FOCUS, HOLDING = range(10)
_LOW = 0xFFFFFFFF


def _fields(*names: str) -> np.dtype[np.void]:
    return np.dtype([(name, np.int64) for name in names], align=True)


LEVEL = _fields(
    "first",  # its candidates are `first` to `stop`; those from `untried` on have been taken
    "untried",
    "stop",
    "names",  # where its items start in `Stacks.names`, and its header in `Stacks.headers`
    "packed",
    "nodes",  # its tree is `nodes` to `nodes_end`, or its packed paths `paths` to `paths_end`
    "nodes_end",
    "paths",
    "paths_end",
    "record",  # the set that it is conditional on
    "required",  # the items of that set that are not perfect extensions
    "focus",  # the maximal sets that hold that set: rows `focus` to `focus_end` of `Found.focus`,
    "focus_end",
    "later",  # and all from this number on, which were found under it
)
STATE = _fields(
    *("kind", "min_count", "max_length", "limit", "room", "ranks", "stint"),  # given
    *("depth", "last_rank", "work", "records", "sets", "holding", "masks", "columns"),
)
Record = Any  # one row of LEVEL or STATE


class Stacks(NamedTuple):
    """What the levels hold. Each level's part lies after that of the level above."""

    levels: NDArray[np.void]
    candidates: Int64s  # a count in the high half, a code in the low
    names: Int32s  # the item of each code
    headers: Int32s
    above: Int32s
    weight: Int64s
    steps: Int32s
    paths: Int64s
    records: Int32s  # PARENT, ITEM, COUNT, LENGTH
    listed: Int32s  # the records that are closed or maximal


@bare_kernel
def search(
    root: Nodes, states: NDArray[np.void], stacks: Stacks, scratch: Scratch, found: Found
) -> int:
    """Take steps for a stint. Returns DONE, PAUSED or the store that must grow."""
    state: Record = states[0]
    state.work = 0
    while state.work < state.stint and state.sets <= state.limit:
        level: Record = stacks.levels[state.depth]
        if state.depth == 0 and level.untried == state.last_rank:
            return DONE
        if level.untried == level.first:
            state.depth -= 1
            _forget_unused_records(state, stacks, stacks.levels[state.depth].record)
            continue
        store = _short_of(state, level, stacks, found)
        if store != PAUSED:
            return store
        _step(root, state, stacks, scratch, found)
    return PAUSED


@inlined
def _short_of(state: Record, level: Record, stacks: Stacks, found: Found) -> int:
    """The store that the largest possible step would overrun, or PAUSED if there is none."""
    items = state.ranks + 2
    if state.records + items > len(stacks.records):
        return RECORDS
    if level.stop + 2 * items > len(stacks.candidates):
        return CANDIDATES
    if level.nodes_end + state.room > len(stacks.weight):
        return NODES
    if level.paths_end + state.room > len(stacks.paths):
        return PATHS
    if state.kind == CLOSED and state.sets == len(found.signatures):
        return SIGNATURES
    if state.kind == MAXIMAL:
        sets, columns = state.masks, state.columns
        if state.depth == 0:
            sets, columns = found.held[stacks.names[level.untried - 1]], level.untried + 1
        if (sets // WORD + 1) * columns > len(found.masks):
            return MASKS
        if 2 * level.focus_end + sets // WORD + 2 > len(found.focus):
            return FOCUS
        if state.holding + items > len(found.holding):
            return HOLDING
    return PAUSED


@inlined
def _step(root: Nodes, state: Record, stacks: Stacks, scratch: Scratch, found: Found) -> None:
    level: Record = stacks.levels[state.depth]
    below: Record = stacks.levels[state.depth + 1]
    level.untried -= 1
    candidate = stacks.candidates[level.untried]
    count, code = candidate >> 32, candidate & _LOW
    below.record, below.required = level.record, level.required + 1
    below.first = below.stop = level.stop
    below.nodes = below.nodes_end = level.nodes_end
    below.paths = below.paths_end = level.paths_end
    item = stacks.names[level.names + code]
    _record(state, stacks, below, item, count)
    is_last = level.untried == level.first
    if state.kind == ALL and (is_last or below.required == state.max_length):
        return

    base = Base(scratch.codes, scratch.codes, root.weight)  # a packed level has none
    if level.packed:
        signature = _count_packed_base(state, stacks, scratch, code)
    else:
        nodes = _nodes_of(stacks, level) if state.depth > 0 else root
        base = bases.gather_base(nodes, code, scratch.entries)
        signature = _count_tree_base(state, stacks, scratch, base)
    if state.kind == CLOSED and has_closed_superset(found, stacks.records, below.record, signature):
        state.records -= 1
        return
    _sort_falling(stacks.candidates, below.first, below.stop)
    while below.first < below.stop and stacks.candidates[below.first] >> 32 == count:
        perfect = stacks.names[level.names + (stacks.candidates[below.first] & _LOW)]
        _record(state, stacks, below, perfect, count)
        below.first += 1

    if state.kind == CLOSED:
        found.signatures[state.sets, 0], found.signatures[state.sets, 1] = signature, below.record
        hash_closed(found.slots, found.signatures, state.sets)
        _list(state, stacks, below.record)
    elif state.kind == MAXIMAL and not _may_be_maximal(state, stacks, found, item):
        _forget_unused_records(state, stacks, level.record)
        return
    if below.first < below.stop:
        if level.packed:
            _open_packed_level(state, stacks, scratch)
        else:
            _open_level(state, stacks, scratch, base)
        below.untried = below.stop
        state.depth += 1


@inlined
def _record(state: Record, stacks: Stacks, level: Record, item: int, count: int) -> None:
    """Extend the level's set by `item`."""
    records, row = stacks.records, state.records
    length = 1 if level.record < 0 else records[level.record, LENGTH] + 1
    records[row, PARENT], records[row, ITEM] = level.record, item
    records[row, COUNT], records[row, LENGTH] = count, length
    level.record, state.records = row, row + 1
    state.work += 20
    if state.kind == ALL:
        is_perfect = length > 1 and count == records[records[row, PARENT], COUNT]
        optional, spare = length - level.required, state.max_length - level.required
        state.sets += _choices(optional - is_perfect, spare - is_perfect)


@inlined
def _choices(items: int, most: int) -> int:
    """The ways to choose at most `most` of `items`, or a number past any limit."""
    if most >= items:
        return 1 << min(items, 40)
    ways = total = 1
    for chosen in range(most):
        ways = min(ways * (items - chosen) // (chosen + 1), 1 << 40)
        total += ways
    return total


@inlined
def _list(state: Record, stacks: Stacks, record: int) -> None:
    stacks.listed[state.sets] = record
    state.sets += 1


@inlined
def _forget_unused_records(state: Record, stacks: Stacks, needed: int) -> None:
    """Most branches of a search for maximal sets end in none."""
    if state.kind == MAXIMAL:
        state.records = max(needed, stacks.listed[state.sets - 1] if state.sets else -1) + 1


@inlined
def _count_packed_base(state: Record, stacks: Stacks, scratch: Scratch, bit: int) -> int:
    level: Record = stacks.levels[state.depth]
    below: Record = stacks.levels[state.depth + 1]
    below.paths_end = bases.select_paths(stacks.paths, level.paths, level.paths_end, bit)
    state.work += level.paths_end - level.paths
    signature = bases.count_paths(stacks.paths, below.paths, below.paths_end, scratch.bit_counts)
    stop, min_count = below.stop, state.min_count
    for position in range(level.first, level.untried):
        code = stacks.candidates[index(position)] & _LOW
        count = signed(scratch.bit_counts[index(code)])
        stacks.candidates[index(stop)] = count << 32 | code
        stop += count >= min_count
    below.stop = stop
    return signature


@inlined
def _nodes_of(stacks: Stacks, level: Record) -> Nodes:
    at, header = level.nodes, stacks.headers[level.names :]
    return Nodes(stacks.above[at:], stacks.weight[at:], header, stacks.steps[at:])


@inlined
def _count_tree_base(state: Record, stacks: Stacks, scratch: Scratch, base: Base) -> int:
    below: Record = stacks.levels[state.depth + 1]
    state.work += 4 * len(base.codes)
    for position in range(bases.count_base(base, scratch.counts, scratch.codes)):
        code = index(scratch.codes[position])
        count, scratch.counts[code], scratch.recoded[code] = scratch.counts[code], 0, 0
        stacks.candidates[index(below.stop)] = signed(count) << 32 | code
        below.stop += count >= state.min_count
    signature = 0
    for path_weight in base.weight:
        signature += path_weight
    return signature


@inlined
def _sort_falling(keys: Int64s, start: int, stop: int) -> None:
    """Shell's sort, which for the usual handful of keys is one insertion sort."""
    gap = stop - start
    while gap > 1:
        gap = 1 if gap < 24 else (gap * 2 // 5) | 1
        for taken in range(start + gap, stop):
            key, hole = keys[index(taken)], taken
            while hole - gap >= start and keys[index(hole - gap)] < key:
                keys[index(hole)] = keys[index(hole - gap)]
                hole -= gap
            keys[index(hole)] = key


@inlined
def _open_packed_level(state: Record, stacks: Stacks, scratch: Scratch) -> None:
    level: Record = stacks.levels[state.depth]
    below: Record = stacks.levels[state.depth + 1]
    below.names, below.packed = level.names, True
    if state.kind != ALL or below.stop - below.first > 1:
        kept = 0
        for position in range(below.first, below.stop):
            kept |= 1 << (stacks.candidates[index(position)] & _LOW)
        start, stop = below.paths, below.paths_end
        below.paths_end = bases.merge_paths(stacks.paths, start, stop, kept, scratch.slots)


@inlined
def _open_level(state: Record, stacks: Stacks, scratch: Scratch, base: Base) -> None:
    """Give the candidates new codes by rank, and build their tree from the pattern base."""
    level: Record = stacks.levels[state.depth]
    below: Record = stacks.levels[state.depth + 1]
    items = below.stop - below.first
    below.names, below.packed = below.first + state.depth + 1, items <= WORD
    for rank in range(items):
        candidate = stacks.candidates[below.first + rank]
        scratch.recoded[candidate & _LOW] = rank + 1
        stacks.names[below.names + rank] = stacks.names[level.names + (candidate & _LOW)]
        stacks.candidates[below.first + rank] = candidate & ~_LOW | rank
    if below.packed:
        start, stop = below.paths, below.paths + len(base.weight)
        bases.pack_base(base, scratch.recoded, stacks.paths[start:])
        below.paths_end = bases.merge_paths(stacks.paths, start, stop, -1, scratch.slots)
    else:
        below.nodes_end += bases.conditional_tree(base, items, scratch, _nodes_of(stacks, below))


@inlined
def _may_be_maximal(state: Record, stacks: Stacks, found: Found, item: int) -> bool:
    """False if a maximal set holds the new set and all its candidates. With none, it is one."""
    level: Record = stacks.levels[state.depth]
    below: Record = stacks.levels[state.depth + 1]
    if state.depth == 0:
        _start_masks(state, stacks, found, item)
    listed, later = (level.focus, level.focus_end), (level.later, state.masks)
    below.focus, below.later = level.focus_end, state.masks
    below.focus_end = focus_on(found, listed, later, state.columns, item)
    state.work += level.focus_end - level.focus
    for row in range(below.focus, below.focus_end):
        first, sets = found.focus[row, 0] * state.columns, found.focus[row, 1]
        position = below.stop
        while sets and position > below.first:
            position -= 1
            candidate = stacks.names[level.names + (stacks.candidates[position] & _LOW)]
            sets &= found.masks[first + found.column_of[candidate]]
        if sets:
            return False
    if below.first == below.stop:
        add_to_masks(found, stacks.records, below.record, state.masks, state.columns)
        state.masks += 1
        state.holding = index_maximal(found, stacks.records, below.record, state.holding)
        _list(state, stacks, below.record)
    return True


@inlined
def _start_masks(state: Record, stacks: Stacks, found: Found, top_item: int) -> None:
    """Give a new top item and its candidates a column each, and number the sets that hold it."""
    below: Record = stacks.levels[1]
    for item in found.with_column[1 : state.columns]:
        found.column_of[item] = 0
    found.with_column[1], found.column_of[top_item], state.columns = top_item, 1, 2
    for position in range(below.first, below.stop):
        item = stacks.names[stacks.candidates[position] & _LOW]
        found.with_column[state.columns], found.column_of[item] = item, state.columns
        state.columns += 1
    state.masks, row = 0, found.newest[top_item]
    while row > 0:
        add_to_masks(found, stacks.records, found.holding[row - 1, 0], state.masks, state.columns)
        row = found.holding[row - 1, 1]
        state.masks += 1
