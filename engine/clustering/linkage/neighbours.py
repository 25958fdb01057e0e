"""Nearest neighbours of many points at once, on all cores."""

import numpy as np

from engine.arrays import Floats, Int32s, Int64s
from engine.clustering.linkage.boxes import BoxTree, nearest, search_stack
from engine.clustering.linkage.scan import scan
from engine.control import Control
from engine.kernels import bare_kernel, is_set
from engine.lanes import LANES
from engine.threads import map_in_threads, spans

_TRIALS = 32
_SCAN_FROM_SHARE = 0.2  # of the tiles; a search that visits more nodes is slower than a scan


def find_neighbours(
    tree: BoxTree, metric: int, neighbour: Int32s, cost: Floats, best: Floats, control: Control
) -> None:
    """Search for each point whose `neighbour` is -1, if it could beat its owner's `best` cost.

    Where a point is left without a neighbour, its `cost` is a lower bound.
    """
    cancel, owners = control.cancel_flag, tree.tiles[:, -1].ravel()[: len(cost)].astype(np.int64)

    def asking() -> Int64s:
        return np.flatnonzero((neighbour < 0) & (cost < best[owners]))

    def by_search(askers: Int64s, best: Floats) -> int:
        return _search(tree, metric, askers, neighbour, cost, best, search_stack(), cancel)

    def answer(piece: tuple[int, int]) -> None:
        if scanning:
            packet = np.empty(tree.tiles.shape[1:])
            scan(tree.tiles, metric, askers[slice(*piece)], neighbour, cost, packet, cancel)
        else:
            by_search(askers[slice(*piece)], best.copy())

    askers = asking()
    trials = askers[:: len(askers) // _TRIALS + 1].copy()
    scanning = by_search(trials, best) > _SCAN_FROM_SHARE * len(trials) * len(tree.tiles)
    askers = asking()
    least = max(4 * LANES, 20_000_000 // tree.tiles.size) if scanning else 1000
    map_in_threads(answer, spans(len(askers), least, 16))
    control.check()


@bare_kernel
def _search(
    tree: BoxTree,
    metric: int,
    askers: Int64s,
    neighbour: Int32s,
    cost: Floats,
    best: Floats,
    stack: Floats,
    cancel: Int32s,
) -> int:
    """Returns how many nodes were visited."""
    visited = 0
    for point in askers:
        owner = int(tree.tiles[point // LANES, -1, point % LANES])
        if cost[point] < best[owner] and not is_set(cancel):
            neighbour[point], cost[point], visits = nearest(tree, point, best[owner], metric, stack)
            best[owner] = cost[point]
            visited += visits
    return visited
