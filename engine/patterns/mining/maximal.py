"""Tells whether a branch of the search can still hold a maximal set.

Each maximal set found so far is a bit in the column of each of its items, so the sets that hold
several items are the AND of their columns, 64 sets at a time.
"""

from engine.arrays import Int32s
from engine.kernels import index, inlined, long_index
from engine.patterns.mining.found import Found
from engine.patterns.mining.itemsets import ITEM, PARENT
from engine.patterns.mining.stacks import Record, Stacks, item_at, list_set


@inlined
def may_be_maximal(state: Record, stacks: Stacks, found: Found, item: int) -> bool:
    """False if a maximal set holds the new set and all its candidates. With none, it is one."""
    level: Record = stacks.levels[state.depth]
    below: Record = stacks.levels[state.depth + 1]
    if state.depth == 0:
        _start_masks(state, stacks, found, item)
    listed, later = (level.focus, level.focus_end), (level.later, state.masks)
    below.focus, below.later = level.focus_end, state.masks
    below.focus_end = _focus_on(found, listed, later, state.columns, item)
    state.work += level.focus_end - level.focus
    for row in range(below.focus, below.focus_end):
        first, sets = found.focus[row, 0] * state.columns, found.focus[row, 1]
        position = below.stop
        while sets and position > below.first:
            position -= 1
            candidate = item_at(stacks, level, position)
            sets &= found.masks[first + found.column_of[candidate]]
        if sets:
            return False
    if below.first == below.stop:
        _add_to_masks(found, stacks.records, below.record, state.masks, state.columns)
        state.masks += 1
        state.holding = _index_maximal(found, stacks.records, below.record, state.holding)
        list_set(state, stacks, below.record)
    return True


@inlined
def _start_masks(state: Record, stacks: Stacks, found: Found, top_item: int) -> None:
    """Give a new top item and its candidates a column each, and number the sets that hold it."""
    below: Record = stacks.levels[1]
    for item in found.with_column[1 : state.columns]:
        found.column_of[item] = 0
    found.with_column[1], found.column_of[top_item], state.columns = top_item, 1, 2
    for position in range(below.first, below.stop):
        item = item_at(stacks, stacks.levels[0], position)
        found.with_column[state.columns], found.column_of[item] = item, state.columns
        state.columns += 1
    state.masks, row = 0, found.newest[top_item]
    while row > 0:
        _add_to_masks(found, stacks.records, found.holding[row - 1, 0], state.masks, state.columns)
        row = found.holding[row - 1, 1]
        state.masks += 1


@inlined
def _add_to_masks(found: Found, records: Int32s, record: int, number: int, columns: int) -> None:
    first, bit = (number >> 6) * columns, 1 << (number & 63)
    if bit == 1:
        for column in range(columns):
            found.masks[first + column] = 0
    while record >= 0:
        column = found.column_of[index(records[index(record), ITEM])]
        found.masks[long_index(first + column)] |= bit
        record = records[index(record), PARENT]


@inlined
def _focus_on(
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
def _index_maximal(found: Found, records: Int32s, record: int, rows: int) -> int:
    """Note the set under each of its items. Returns the rows of `holding` now in use."""
    member = record
    while member >= 0:
        item, member = records[member, ITEM], records[member, PARENT]
        found.holding[rows, 0], found.holding[rows, 1] = record, found.newest[item]
        rows += 1
        found.newest[item] = rows
        found.held[item] += 1
    return rows
