"""Nearest neighbours of many points at once, on all cores."""

from engine.arrays import Floats, Int32s
from engine.clustering.linkage.boxes import BoxTree, nearest, search_stack
from engine.control import Control
from engine.kernels import bare_kernel, is_set
from engine.lanes import LANES
from engine.threads import map_in_threads, spans


def find_neighbours(
    tree: BoxTree, metric: int, neighbour: Int32s, cost: Floats, best: Floats, control: Control
) -> None:
    """Search for each point whose `neighbour` is -1, if it could beat its owner's `best` cost.

    Where a point is left without a neighbour, its `cost` is a lower bound.
    """

    def search(piece: tuple[int, int]) -> None:
        (start, stop), cancel = piece, control.cancel_flag
        _search(tree, metric, start, stop, neighbour, cost, best.copy(), search_stack(), cancel)

    map_in_threads(search, spans(len(cost), 1000, 16))
    control.check()


@bare_kernel
def _search(
    tree: BoxTree,
    metric: int,
    start: int,
    stop: int,
    neighbour: Int32s,
    cost: Floats,
    best: Floats,
    stack: Floats,
    cancel: Int32s,
) -> None:
    for point in range(start, stop):
        owner = int(tree.tiles[point // LANES, -1, point % LANES])
        if neighbour[point] < 0 and cost[point] < best[owner] and not is_set(cancel):
            neighbour[point], cost[point] = nearest(tree, point, best[owner], metric, stack)
            best[owner] = cost[point]
