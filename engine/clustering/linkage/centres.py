"""Ward, centroid and median linkage, where a cluster is its centre and needs no matrix.

Every cluster remembers its nearest neighbour. If that neighbour has changed since, the cost is
still a lower bound, as each new cluster looks for its own. So a cluster searches again only when
it has the lowest cost of all.

Under Ward's criterion a merge brings no cluster nearer to another. So all pairs that are each
other's nearest can merge at once, and the searches that follow can share the cores.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Int32s, Int64s
from engine.clustering.linkage.boxes import (
    EUCLIDEAN,
    BoxTree,
    box_tree,
    kd_order,
    make_tiles,
    nearest,
    search_stack,
)
from engine.clustering.linkage.neighbours import find_neighbours
from engine.control import Control
from engine.kernels import bare_kernel, index, inlined, is_set, signed
from engine.lanes import LANES

WARD, CENTROID, MEDIAN = 0, 1, 2
_SHARE_BETWEEN_REBUILDS = 0.3
_FEWEST_PAIRS, _FEWEST_PAIRS_SHARE = 16, 0.005  # that are worth a rebuild


class _Clusters(NamedTuple):
    member: Int32s  # any one point
    size: Floats  # 0 once merged away
    neighbour: Int32s
    neighbour_size: Floats  # when it was found
    cost: Floats


def centre_joins(points: Floats, sizes: Floats, method: int, control: Control) -> Floats:
    """Rows of (point, point, cost). Only Ward's are not in the order of merging."""
    size, joins, done = len(points), np.empty((len(points) - 1, 3)), 0
    members, unknown = np.arange(size, dtype=np.int32), np.full(size, -1, np.int32)
    clusters = _Clusters(members, sizes, unknown, np.zeros(size), np.zeros(size))
    while done < size - 1:
        control.progress(done, size)
        tree, clusters = _rebuild(points, clusters, method)
        left, known = size - done, clusters.neighbour >= 0
        unbeaten = np.full(left, np.inf)
        find_neighbours(tree, EUCLIDEAN, clusters.neighbour, clusters.cost, unbeaten, control)
        clusters.neighbour_size[~known] = clusters.size[clusters.neighbour[~known]]
        places, nearest_places = np.arange(left), clusters.neighbour
        pairs = places[(nearest_places[nearest_places] == places) & (places < nearest_places)]
        if method == WARD and len(pairs) >= max(_FEWEST_PAIRS, _FEWEST_PAIRS_SHARE * left):
            stop = done + len(pairs)
            _merge_pairs(tree, clusters, pairs, joins[done:stop])
        else:
            stop = min(size - 1, done + max(256, int(left * _SHARE_BETWEEN_REBUILDS)))
            working = np.empty(2 * left, np.int32), search_stack(), control.cancel_flag
            _merge_nearest(tree, clusters, method, joins[done:stop], *working)
        points, done = tree.tiles[:, :-2].transpose(0, 2, 1).reshape(-1, points.shape[1]), stop
    control.check()
    return joins


def _rebuild(centres: Floats, clusters: _Clusters, method: int) -> tuple[BoxTree, _Clusters]:
    """Drop the clusters that were merged away, and forget the neighbours that have changed."""
    alive = np.flatnonzero(clusters.size)
    order = alive[kd_order(centres[alive])]
    position = np.full(len(clusters.size), -1, np.int32)
    position[order] = np.arange(len(order))
    kept = _Clusters._make(np.take(column, order) for column in clusters)
    unchanged = clusters.size[kept.neighbour] == kept.neighbour_size
    kept.neighbour[:] = np.where(unchanged, position[kept.neighbour], -1)
    lightness = 1 / kept.size if method == WARD else np.ones(len(order))
    return box_tree(make_tiles(centres[order], lightness)), kept


@bare_kernel
def _merge_pairs(tree: BoxTree, clusters: _Clusters, firsts: Int64s, joins: Floats) -> None:
    member, size, neighbour, _, cost = clusters
    for done, a in enumerate(firsts):
        b = signed(neighbour[a])
        joins[done, 0], joins[done, 1], joins[done, 2] = member[a], member[b], cost[a]
        _merge(tree, size, a, b, signed(WARD))


@bare_kernel
def _merge_nearest(
    tree: BoxTree,
    clusters: _Clusters,
    method: int,
    joins: Floats,
    winners: Int32s,
    stack: Floats,
    cancel: Int32s,
) -> None:
    """Fill `joins`. `winners` is a knock-out tournament, with the lowest cost at place 1."""
    member, size, neighbour, neighbour_size, cost = clusters
    for place in range(len(winners) - 1, 0, -1):
        winners[place] = place - len(cost) if place >= len(cost) else _play(winners, cost, place)
    done = 0
    while done < len(joins) and not is_set(cancel):
        a = signed(winners[1])
        b = signed(neighbour[a])
        if size[b] == neighbour_size[a]:
            joins[done, 0], joins[done, 1], joins[done, 2] = member[a], member[b], cost[a]
            done += 1
            if size[b] > size[a]:  # the larger moves less, and so stretches its boxes less
                a, b = b, a
            _merge(tree, size, a, b, method)
            cost[b] = np.inf
            _replay(winners, cost, b)
        neighbour[a], cost[a], _ = nearest(tree, a, np.inf, signed(EUCLIDEAN), stack)
        neighbour_size[a] = size[neighbour[a]]
        _replay(winners, cost, a)


@inlined
def _play(winners: Int32s, cost: Floats, place: int) -> int:
    left, right = index(winners[2 * place]), index(winners[2 * place + 1])
    return right if cost[right] < cost[left] else left


@inlined
def _replay(winners: Int32s, cost: Floats, cluster: int) -> None:
    place = (cluster + len(cost)) >> 1
    while place > 0:
        winners[place] = _play(winners, cost, place)
        place >>= 1


@inlined
def _merge(tree: BoxTree, size: Floats, a: int, b: int, method: int) -> None:
    """Move `a` to the joint centre, stretch the boxes above it, and empty the place of `b`."""
    tiles, boxes, place, _ = tree
    width = tiles.shape[1] - 2
    share = 0.5 if method == MEDIAN else size[b] / (size[a] + size[b])
    size[a], size[b] = size[a] + size[b], 0
    tiles[b // LANES, width, b % LANES] = np.nan
    if method == WARD:
        tiles[a // LANES, width, a % LANES] = 1 / size[a]
    for column in range(width):
        value = tiles[a // LANES, column, a % LANES]
        value += (tiles[b // LANES, column, b % LANES] - value) * share
        tiles[a // LANES, column, a % LANES] = value
        node = a // LANES
        while node < len(place):
            box, lane = place[node] // LANES, place[node] % LANES
            if value < boxes[box, column, lane]:
                boxes[box, column, lane] = value
            elif value > boxes[box, width + column, lane]:
                boxes[box, width + column, lane] = value
            else:
                break
            node = len(tiles) + box
