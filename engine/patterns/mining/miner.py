"""One thread's memory for the search, which grows as the search asks."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Int32s, Int64s
from engine.kernels import bare_kernel
from engine.patterns.mining import search
from engine.patterns.mining.bases import WORD, make_scratch
from engine.patterns.mining.found import Found, hash_closed
from engine.patterns.mining.root import Root
from engine.patterns.mining.stacks import LEVEL, STATE, Stacks

_FIRST_SIZE = 1 << 14
# The work between pauses, at about a nanosecond a unit.
_STINT, _BRIEF_STINT = 5_000_000, 1_000_000
_STACKS_TO_GROW = {
    search.RECORDS: ("records", "listed"),
    search.CANDIDATES: ("candidates", "names", "headers"),
    search.NODES: ("above", "weight", "steps"),
    search.PATHS: ("paths",),
}
_FOUND_TO_GROW = {
    search.SIGNATURES: ("signatures",),
    search.MASKS: ("masks",),
    search.FOCUS: ("focus",),
    search.HOLDING: ("holding",),
}


class Miner:
    def __init__(self, root: Root, kind: int, min_count: int, max_length: int, limit: int) -> None:
        self.root, room, ranks = root, root.room, len(root.items)
        self.states = np.zeros(1, STATE)
        self.state = self.states[0]
        given = "kind", "min_count", "max_length", "limit", "room", "ranks"
        self.states[list(given)] = kind, min_count, max_length, limit, room, ranks
        self.scratch = make_scratch(room, ranks)
        self.stacks = _make_stacks(root)
        self.found = _make_found(int(root.items.max(initial=0)) + 1)

    def mine(
        self, ranks: range, pause: Callable[[int, int], None], briefly: bool = False
    ) -> Int32s:
        """The records of the sets whose rarest item has one of these ranks, the rarest first.

        `pause` is told, every few milliseconds, how many more ranks and sets are done. `briefly`
        begins no rank after the first pause.
        """
        state, top = self.state, self.stacks.levels[0]
        state["last_rank"], state["records"], state["sets"] = ranks.start, 0, 0
        top["untried"], state["stint"] = ranks.stop, _BRIEF_STINT if briefly else _STINT
        outcome = search.PAUSED
        while outcome != search.DONE:
            untried, sets = top["untried"], state["sets"]
            outcome = search.take_steps(
                self.root.nodes, self.states, self.stacks, self.scratch, self.found
            )
            pause(int(untried - top["untried"]), int(state["sets"] - sets))
            self._grow(outcome)
            if briefly:
                state["last_rank"] = top["untried"]
        return self.stacks.records[: state["records"]]

    @property
    def set_count(self) -> int:
        return int(self.state["sets"])

    def _grow(self, store: int) -> None:
        if store in _STACKS_TO_GROW:
            self.stacks = self.stacks._replace(**_larger(self.stacks, _STACKS_TO_GROW[store]))
        elif store in _FOUND_TO_GROW:
            self.found = self.found._replace(**_larger(self.found, _FOUND_TO_GROW[store]))
        if store == search.SIGNATURES:
            slots = np.zeros(2 * len(self.found.signatures), np.int32)
            rehash(slots, self.found.signatures, self.set_count)
            self.found = self.found._replace(slots=slots)


def _larger(arrays: Stacks | Found, names: tuple[str, ...]) -> dict[str, Any]:
    def larger(array: NDArray[Any]) -> NDArray[Any]:
        factor = 4 if array.nbytes < 1 << 26 else 2
        grown = np.empty((factor * len(array), *array.shape[1:]), array.dtype)
        grown[: len(array)] = array
        return grown

    return {name: larger(getattr(arrays, name)) for name in names}


@bare_kernel
def rehash(slots: Int32s, signatures: Int64s, rows: int) -> None:
    for row in range(rows):
        hash_closed(slots, signatures, row)


def _make_stacks(root: Root) -> Stacks:
    """The top level is the whole tree."""
    ranks, room = len(root.items), root.room
    size = 4 * ranks + _FIRST_SIZE
    stacks = Stacks(
        levels=np.zeros(ranks + 2, LEVEL),
        candidates=np.empty(size, np.int64),
        names=np.empty(size, np.int32),
        headers=np.empty(size, np.int32),
        above=np.empty((2 * room, 3), np.int32),
        weight=np.empty(2 * room, np.int64),
        steps=np.empty(2 * room, np.int32),
        paths=np.empty((3 * room, 2), np.int64),
        records=np.empty((size, 4), np.int32),
        listed=np.empty(size, np.int32),
    )
    stacks.candidates[:ranks] = root.counts << 32 | np.arange(ranks)
    stacks.names[:ranks] = root.items
    stacks.paths[: len(root.paths)] = root.paths
    top = stacks.levels[0]
    top["stop"], top["record"], top["packed"] = ranks, -1, ranks <= WORD
    top["paths"], top["paths_end"] = 1, len(root.paths)
    return stacks


def _make_found(items: int) -> Found:
    mark, newest, held, column_of, with_column = np.zeros((5, items + 2), np.int32)
    return Found(
        mark=mark,
        slots=np.zeros(2 * _FIRST_SIZE, np.int32),
        signatures=np.empty((_FIRST_SIZE, 2), np.int64),
        newest=newest,
        held=held,
        holding=np.empty((_FIRST_SIZE, 2), np.int32),
        column_of=column_of,
        with_column=with_column,
        masks=np.empty(_FIRST_SIZE, np.int64),
        focus=np.empty((_FIRST_SIZE, 2), np.int64),
    )
