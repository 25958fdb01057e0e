"""What the search keeps for each level of its recursion, and for the whole of it."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Int32s, Int64s
from engine.kernels import inlined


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
    candidates: Int64s  # made by `as_candidate`
    names: Int32s  # the item of each code
    headers: Int32s
    above: Int32s
    weight: Int64s
    steps: Int32s
    paths: Int64s
    records: Int32s  # PARENT, ITEM, COUNT, LENGTH
    listed: Int32s  # the records that are closed or maximal


@inlined
def as_candidate(count: int, code: int) -> int:
    """An item's count and code in one number, which sorts by count."""
    return count << 32 | code


@inlined
def count_of(candidate: int) -> int:
    return candidate >> 32


@inlined
def code_of(candidate: int) -> int:
    return candidate & 0xFFFFFFFF


@inlined
def item_at(stacks: Stacks, coded_by: Record, position: int) -> int:
    """The item of a candidate, whose code is one of that level's."""
    item: int = stacks.names[coded_by.names + code_of(stacks.candidates[position])]
    return item


@inlined
def list_set(state: Record, stacks: Stacks, record: int) -> None:
    stacks.listed[state.sets] = record
    state.sets += 1
