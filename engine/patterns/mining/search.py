"""FP-Growth's recursion, on an explicit stack so that it can pause for cancelling and for room.

A level is one conditional FP-tree and its candidates: the items frequent in it, by falling
count. A step takes the rarest candidate, records the longer set, counts the candidate's
conditional pattern base, and opens a level for the items that are frequent there. An item on
every path of the base is a perfect extension: it is recorded at once and needs no branch.

A base's signature is the sum of its weights, which is equal for sets in the same baskets.
"""

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Int64s
from engine.kernels import bare_kernel, index, inlined, signed
from engine.patterns.mining import bases
from engine.patterns.mining.bases import WORD, Base, Scratch
from engine.patterns.mining.found import Found, has_closed_superset, hash_closed
from engine.patterns.mining.fp_tree import Nodes
from engine.patterns.mining.itemsets import COUNT, ITEM, LENGTH, PARENT
from engine.patterns.mining.maximal import may_be_maximal
from engine.patterns.mining.stacks import (
    Record,
    Stacks,
    as_candidate,
    code_of,
    count_of,
    item_at,
    list_set,
)

ALL, CLOSED, MAXIMAL = 0, 1, 2
DONE, PAUSED, RECORDS, CANDIDATES, NODES, PATHS, SIGNATURES, MASKS, FOCUS, HOLDING = range(10)


@bare_kernel
def take_steps(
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
    count, code = count_of(candidate), code_of(candidate)
    below.record, below.required = level.record, level.required + 1
    below.first = below.stop = level.stop
    below.nodes = below.nodes_end = level.nodes_end
    below.paths = below.paths_end = level.paths_end
    item = stacks.names[level.names + code]
    _record(state, stacks, below, item, count)
    is_last = level.untried == level.first
    if state.kind == ALL and (is_last or below.required == state.max_length):
        return

    base = Base(scratch.codes, scratch.codes, root.weight)  # unread where the level is packed
    if level.packed:
        signature = _count_packed_base(state, stacks, scratch, code)
    else:
        nodes = _nodes_of(stacks, level) if state.depth > 0 else root
        base = bases.gather_base(nodes, code, scratch.entries)
        signature = _count_tree_base(state, stacks, scratch, base)
    if state.kind == CLOSED and has_closed_superset(found, stacks.records, below.record, signature):
        state.records -= 1
        return
    _take_perfect_extensions(state, stacks, count)

    if state.kind == CLOSED:
        found.signatures[state.sets, 0], found.signatures[state.sets, 1] = signature, below.record
        hash_closed(found.slots, found.signatures, state.sets)
        list_set(state, stacks, below.record)
    elif state.kind == MAXIMAL and not may_be_maximal(state, stacks, found, item):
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
def _take_perfect_extensions(state: Record, stacks: Stacks, count: int) -> None:
    """Sort the new candidates, and record those that are in all `count` baskets."""
    level: Record = stacks.levels[state.depth]
    below: Record = stacks.levels[state.depth + 1]
    _sort_falling(stacks.candidates, below.first, below.stop)
    while below.first < below.stop and count_of(stacks.candidates[below.first]) == count:
        _record(state, stacks, below, item_at(stacks, level, below.first), count)
        below.first += 1


@inlined
def _record(state: Record, stacks: Stacks, level: Record, item: int, count: int) -> None:
    """Extend the level's set by `item`. Each choice of perfect extensions is one more itemset."""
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
        code = code_of(stacks.candidates[index(position)])
        count = signed(scratch.bit_counts[index(code)])
        stacks.candidates[index(stop)] = as_candidate(count, code)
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
        stacks.candidates[index(below.stop)] = as_candidate(signed(count), signed(code))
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
            kept |= 1 << code_of(stacks.candidates[index(position)])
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
        scratch.recoded[code_of(candidate)] = rank + 1
        stacks.names[below.names + rank] = stacks.names[level.names + code_of(candidate)]
        stacks.candidates[below.first + rank] = as_candidate(count_of(candidate), rank)
    if below.packed:
        start, stop = below.paths, below.paths + len(base.weight)
        bases.pack_base(base, scratch.recoded, stacks.paths[start:])
        below.paths_end = bases.merge_paths(stacks.paths, start, stop, -1, scratch.slots)
    else:
        below.nodes_end += bases.conditional_tree(base, items, scratch, _nodes_of(stacks, below))
