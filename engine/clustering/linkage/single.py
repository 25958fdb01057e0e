"""Single linkage: the edges of the minimum spanning tree, by Borůvka's rounds.

In a round every cluster finds its shortest edge to another, and all those edges are taken.
"""

import numpy as np

from engine.arrays import Floats, Int32s
from engine.clustering.linkage.boxes import box_tree, fit_boxes, kd_order, make_tiles
from engine.clustering.linkage.neighbours import find_neighbours
from engine.clustering.linkage.tree import find_root
from engine.control import Control
from engine.kernels import bare_kernel
from engine.lanes import LANES


def single_joins(points: Floats, metric: int, control: Control) -> Floats:
    """Rows of (point, point, cost), in no order."""
    size, order = len(points), kd_order(points)
    tree = box_tree(make_tiles(points[order], np.ones(size)))
    neighbour, cost, best = np.full(size, -1, np.int32), np.zeros(size), np.full(size, np.inf)
    leader, joins, done = np.arange(size, dtype=np.int32), np.empty((size - 1, 3)), 0
    while done < size - 1:
        control.progress(done, size)
        find_neighbours(tree, metric, neighbour, cost, best, control)
        shortest = np.full(size, -1, np.int32)
        done += _join_clusters(tree.tiles, neighbour, cost, best, leader, shortest, joins[done:])
        fit_boxes(tree, tree.boxes.shape[1] - 1)
    joins[:, :2] = order[joins[:, :2].astype(np.int64)]
    return joins


@bare_kernel
def _join_clusters(
    tiles: Floats,
    neighbour: Int32s,
    cost: Floats,
    best: Floats,
    leader: Int32s,
    shortest: Int32s,
    joins: Floats,
) -> int:
    """Take each cluster's shortest edge. Neighbours that are still outside stay known."""
    for point in range(len(cost)):
        rival = shortest[leader[point]]
        if neighbour[point] >= 0 and (rival < 0 or cost[point] < cost[rival]):
            shortest[leader[point]] = point
    done = 0
    for point in shortest:
        if point >= 0:
            a, b = find_root(leader, point), find_root(leader, neighbour[point])
            if a != b:
                leader[a] = b
                joins[done, 0], joins[done, 1], joins[done, 2] = (
                    point,
                    neighbour[point],
                    cost[point],
                )
                done += 1
    for point in range(len(cost)):
        leader[point] = tiles[point // LANES, -1, point % LANES] = find_root(leader, point)
        best[point] = np.inf
    for point in range(len(cost)):
        if neighbour[point] >= 0 and leader[neighbour[point]] != leader[point]:
            best[leader[point]] = min(best[leader[point]], cost[point])
        else:
            neighbour[point] = -1
    return done
