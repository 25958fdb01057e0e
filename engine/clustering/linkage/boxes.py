"""A tree of bounding boxes for nearest-neighbour searches, with LANES children to a node.

Points lie in k-d order, LANES to a tile, so one pass measures a whole tile or all of a node's
boxes. The cost of joining a and b is `2 * distance / (lightness[a] + lightness[b])`: Ward's
criterion if lightness is 1 / size, and the plain distance if it is 1. Euclidean distances are
squared. Points with the same owner are never neighbours, and an empty place has NaN lightness.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Int32s, Int64s
from engine.kernels import bare_kernel, index, inlined, long_index, lowest_bit
from engine.lanes import (
    LANES,
    Lanes,
    absolute,
    add_square,
    bits_less,
    load,
    spread,
    store,
    where_less,
)

EUCLIDEAN, MANHATTAN, CHEBYSHEV = 0, 1, 2
MIXED = -1.0  # the owner of a box whose points have several


class BoxTree(NamedTuple):
    """Nodes are numbered by level: first the tiles, last the root."""

    tiles: Floats  # [tile, the columns then lightness and owner, lane]
    boxes: Floats  # [node - tiles, the lows and the highs then lightness and owner, child]
    place: Int64s  # of each node's box: (its parent - tiles) * LANES + its lane
    first_child: Int64s


def kd_order(points: Floats) -> Int32s:
    order = np.arange(len(points), dtype=np.int32)
    _sort_into_tiles(points, order, np.empty(len(points)), np.empty((128, 2), np.int64))
    return order


def make_tiles(points: Floats, lightness: Floats) -> Floats:
    """Each point starts as its own owner."""
    size, width = points.shape
    rows = np.full((-(-size // LANES) * LANES, width + 2), np.nan)
    rows[:size, :width], rows[:size, width], rows[:size, -1] = points, lightness, np.arange(size)
    return np.ascontiguousarray(rows.reshape(-1, LANES, width + 2).transpose(0, 2, 1))


def box_tree(tiles: Floats) -> BoxTree:
    counts = [len(tiles)]
    while counts[-1] > 1 or len(counts) == 1:
        counts.append(-(-counts[-1] // LANES))
    starts = np.cumsum([0, *counts])
    levels = range(len(counts) - 1)
    place = [np.arange(counts[n]) + (starts[n + 1] - len(tiles)) * LANES for n in levels]
    first_child = [np.arange(counts[n + 1]) * LANES + starts[n] for n in levels]
    boxes = np.full((sum(counts[1:]), 2 * tiles.shape[1] - 2, LANES), np.nan)
    tree = BoxTree(tiles, boxes, np.concatenate(place), np.concatenate(first_child))
    fit_boxes(tree, 0)
    return tree


@bare_kernel
def fit_boxes(tree: BoxTree, first_row: int) -> None:
    """Work out the boxes' rows from `first_row` on, children before parents."""
    tiles, boxes, place, _ = tree
    width = tiles.shape[1] - 2
    for node in range(len(place)):
        for row in range(first_row, 2 * width + 2):
            if node < len(tiles):
                values = tiles[node, row if row < width else row - width]
            else:
                values = boxes[node - len(tiles), row]
            low = high = values[0]
            for value in values:
                low, high = value if value < low else low, value if value > high else high
            if row == 2 * width + 1 and low != high:
                high = MIXED
            boxes[place[node] // LANES, row, place[node] % LANES] = low if row < width else high


@bare_kernel
def _sort_into_tiles(points: Floats, order: Int32s, keys: Floats, waiting: Int64s) -> None:
    """Halve each range along its widest column, at a whole number of subtrees."""
    waiting[0, 0], waiting[0, 1], depth = 0, len(order), 1
    while depth > 0:
        depth -= 1
        start, stop = waiting[depth, 0], waiting[depth, 1]
        if stop - start <= LANES:
            continue
        widest, extent = 0, -1.0
        for column in range(points.shape[1]):
            low, high = np.inf, -np.inf
            for position in range(start, stop, 1 + (stop - start) // 64):
                value = points[order[position], column]
                low, high = value if value < low else low, value if value > high else high
            if high - low > extent:
                widest, extent = column, high - low
        for position in range(start, stop):
            keys[position] = points[order[position], widest]
        unit = LANES
        while unit * LANES < stop - start:
            unit *= LANES
        middle = start + (stop - start + unit - 1) // unit // 2 * unit
        _select(keys, order, start, stop, middle)
        waiting[depth, 1], waiting[depth + 1, 0], waiting[depth + 1, 1] = middle, middle, stop
        depth += 2


@inlined
def _select(keys: Floats, order: Int32s, start: int, stop: int, middle: int) -> None:
    """Quickselect: no key before `middle` ends up above one from there on."""
    while start < middle < stop:
        pivot, ties_go_left, cut = keys[start + (stop - start) * 5 // 11], False, start
        while cut == start:
            for position in range(long_index(start), long_index(stop)):
                key, left = keys[position], long_index(cut)
                keys[position], keys[left] = keys[left], key
                order[position], order[left] = order[left], order[position]
                cut += (key < pivot) | (ties_go_left & (key == pivot))
            ties_go_left = not ties_go_left
        if cut <= middle:
            start = cut
        elif ties_go_left:
            stop = cut
        else:
            return  # all keys up to the cut are equal


@inlined
def add_gap(total: Lanes, gap: Lanes, metric: int) -> Lanes:
    if metric == EUCLIDEAN:
        return add_square(total, gap)
    gap = absolute(gap)
    return total + gap if metric == MANHATTAN else where_less(gap, total, total, gap)


@inlined
def tile_distances(tiles: Floats, tile: int, point: int, metric: int) -> Lanes:
    rows = tiles.shape[1]
    total = spread(0.0)
    for column in range(rows - 2):
        own = spread(tiles[index(point) // LANES, column, index(point) % LANES])
        total = add_gap(total, load(tiles, (tile * rows + column) * LANES) - own, metric)
    return total


@inlined
def _box_distances(tree: BoxTree, box: int, point: int, metric: int) -> Lanes:
    width = tree.tiles.shape[1] - 2
    total, lows = spread(0.0), box * (2 * width + 2) * LANES
    for column in range(width):
        own = spread(tree.tiles[index(point) // LANES, column, index(point) % LANES])
        low = load(tree.boxes, lows + column * LANES)
        high = load(tree.boxes, lows + (width + column) * LANES)
        inside = where_less(own, low, low, own)
        total = add_gap(total, where_less(high, inside, high, inside) - own, metric)
    return total


@inlined
def _cheaper_lanes(
    distances: Lanes, rows: Floats, node: int, own: tuple[float, float], best: float, costs: Floats
) -> int:
    """A bit for each lane of another owner that costs under `best`, with the costs stored."""
    lightness, owner = own
    last = ((node + 1) * rows.shape[1] - 1) * LANES
    both = (load(rows, last - LANES) + spread(lightness)) * spread(0.5)
    lanes = bits_less(distances, both * spread(best))
    if lanes:
        store(costs, 0, distances / both)
        lanes &= bits_less(spread(0.0), absolute(load(rows, last) - spread(owner)))
    return lanes


def search_stack() -> Floats:
    """Working memory for `nearest`: a row of costs, then waiting nodes and their costs."""
    return np.empty((3, 10 * LANES))


@bare_kernel
def nearest(
    tree: BoxTree, point: int, best: float, metric: int, stack: Floats
) -> tuple[int, float, int]:
    """The cheapest neighbour under `best` or -1, its cost, and the number of nodes visited.

    The search goes outwards from the point.
    """
    tiles, boxes, place, first_child = tree
    costs, waiting, bounds = stack[0], stack[1], stack[2]
    tile, lane = point // LANES, point % LANES
    own = tiles[tile, -2, lane], tiles[tile, -1, lane]
    neighbour, summit, node, searched, size, visits = -1, tile, tile, 0, 0, 0
    while True:
        visits += 1
        if node < len(tiles):
            distances = tile_distances(tiles, node, point, metric)
            lanes = _cheaper_lanes(distances, tiles, node, own, best, costs)
            while lanes:
                lane, lanes = lowest_bit(lanes), lanes & (lanes - 1)
                if costs[lane] < best:
                    neighbour, best = node * LANES + lane, costs[lane]
        else:
            box = node - len(tiles)
            distances = _box_distances(tree, box, point, metric)
            lanes = _cheaper_lanes(distances, boxes, box, own, best, costs) & ~searched
            bottom = size
            while lanes:
                lane, lanes = lowest_bit(lanes), lanes & (lanes - 1)
                waiting[size], bounds[size] = first_child[box] + lane, costs[lane]
                if size > bottom and bounds[size - 1] < bounds[size]:  # the nearest stays on top
                    waiting[size], waiting[size - 1] = waiting[size - 1], waiting[size]
                    bounds[size], bounds[size - 1] = bounds[size - 1], bounds[size]
                size += 1
        while size > 0 and bounds[size - 1] >= best:
            size -= 1
        if size > 0:
            size -= 1
            node, searched = int(waiting[size]), 0
        elif summit == len(place):
            return neighbour, best, visits
        else:
            searched = 1 << (place[summit] % LANES)
            node = summit = len(tiles) + place[summit] // LANES
