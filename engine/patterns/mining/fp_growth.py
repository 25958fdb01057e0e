"""FP-Growth: all, closed or maximal frequent itemsets of integer-coded baskets."""

import threading
from functools import partial
from itertools import accumulate

import numpy as np

from engine.arrays import Int32s, Int64s
from engine.control import Control
from engine.patterns.mining import search
from engine.patterns.mining.coded import ItemLists
from engine.patterns.mining.fp_tree import build_tree
from engine.patterns.mining.itemsets import Itemsets, expand_records
from engine.patterns.mining.miner import Miner, rehash
from engine.patterns.mining.ranking import rank_items
from engine.patterns.mining.root import Root, root_of
from engine.threads import map_in_threads, spans

MAX_ITEMSETS = 20_000_000
_KINDS = {"all": search.ALL, "closed": search.CLOSED, "maximal": search.MAXIMAL}


class TooManyItemsets(Exception):
    """The search passed its limit. Nothing is ever cut short silently."""


def mine_itemsets(
    baskets: ItemLists,
    min_count: int,
    control: Control,
    kind: str = "all",
    max_length: int | None = None,
    limit: int = MAX_ITEMSETS,
) -> Itemsets:
    """With `max_length`, closed and maximal sets are those of the whole data that are no longer."""
    weights = _signed_weights(baskets.size) if kind == "closed" else None
    root = root_of(rank_items(baskets, min_count, weights))
    run = _Run(root, _KINDS[kind], min_count, max_length or len(root.items), limit, control)
    return run.all_sets() if kind == "all" else run.listed_sets()


def _signed_weights(baskets: int) -> Int64s:
    """A count of 1 under a random number: equal sums then point to equal sets of baskets."""
    return np.random.default_rng(0).integers(1 << 31, size=baskets) << 32 | 1


class _Run:
    def __init__(
        self, root: Root, kind: int, min_count: int, max_length: int, limit: int, control: Control
    ) -> None:
        self.root, self.max_length, self.limit, self.control = root, max_length, limit, control
        self._make_miner = partial(Miner, root, kind, min_count, max_length, limit)
        self._idle: list[Miner] = []
        self._lock = threading.Lock()
        self._ranks_done = self._sets = 0

    def all_sets(self) -> Itemsets:
        """The top items are independent, so threads share those that a brief start leaves."""
        ranks = len(self.root.items)
        mined = [self._mine_piece(range(ranks), briefly=True)]
        if left := ranks - self._ranks_done:
            pieces = [range(*piece) for piece in reversed(spans(left, 1, 32))]
            mined += map_in_threads(self._mine_piece, pieces)
        self._idle.clear()
        starts = list(accumulate((sets for _, sets in mined), initial=0))
        columns = np.empty((4, starts[-1]), np.int32)

        def expand(pieces: tuple[int, int]) -> None:
            for piece in range(*pieces):
                self.control.check()
                records = mined[piece][0]
                variants = np.empty((len(records), 2), np.int32)
                expand_records(records, self.max_length, starts[piece], variants, columns)

        map_in_threads(expand, spans(len(mined), 1, 1 + starts[-1] // 30_000))
        return Itemsets(*columns)

    def listed_sets(self) -> Itemsets:
        """Each branch is checked against the sets found before it, so one thread does them all."""
        miner = self._make_miner()
        records = miner.mine(range(len(self.root.items)), self._pause)
        parent, item, count, length = records.T.copy()
        listed = miner.stacks.listed[: miner.set_count]
        return Itemsets(parent, item, count, length, listed[length[listed] <= self.max_length])

    def _mine_piece(self, ranks: range, briefly: bool = False) -> tuple[Int32s, int]:
        with self._lock:
            miner = self._idle.pop() if self._idle else self._make_miner()
        mined = miner.mine(ranks, self._pause, briefly).copy(), miner.set_count
        self._idle.append(miner)
        return mined

    def _pause(self, ranks: int, sets: int) -> None:
        with self._lock:
            self._ranks_done += ranks
            self._sets += sets
        if self._sets > self.limit:
            raise TooManyItemsets
        self.control.progress(self._ranks_done, len(self.root.items))


def warm_up() -> None:
    baskets = ItemLists(np.array([0, 2, 3]), np.array([0, 1, 0], np.int32))
    mine_itemsets(baskets, 1, Control()).members(np.arange(1))
    build_tree(baskets, 1)
    rehash(np.zeros(2, np.int32), np.zeros((1, 2), np.int64), 0)
