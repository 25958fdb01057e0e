"""Nearest neighbours by measuring every distance, for data so wide that boxes prune nothing.

The lanes hold the points that ask, so each other point is read once for all of them.
"""

import numpy as np

from engine.arrays import Floats, Int32s, Int64s
from engine.clustering.linkage.boxes import add_gap
from engine.kernels import bare_kernel, inlined, is_set
from engine.lanes import LANES, Lanes, absolute, bits_less, load, spread, store, where_less


@bare_kernel
def scan(
    tiles: Floats,
    metric: int,
    askers: Int64s,
    neighbour: Int32s,
    cost: Floats,
    packet: Floats,
    cancel: Int32s,
) -> None:
    """`packet` is room for one tile."""
    for first in range(0, len(askers), LANES):
        if is_set(cancel):
            return
        for lane in range(LANES):
            point = askers[min(first + lane, len(askers) - 1)]
            for row in range(len(packet)):
                packet[row, lane] = tiles[point // LANES, row, point % LANES]
        nearest, best = _nearest_to(packet, tiles, metric)
        store(packet, 0, nearest)
        store(packet, LANES, best)
        for lane in range(min(LANES, len(askers) - first)):
            point = askers[first + lane]
            neighbour[point], cost[point] = packet[0, lane], packet[1, lane]


@inlined
def _nearest_to(packet: Floats, tiles: Floats, metric: int) -> tuple[Lanes, Lanes]:
    found = spread(-1.0), spread(np.inf)
    for tile in range(len(tiles)):
        for lane in range(0, LANES, 4):  # four at a time, so that no sum waits for another
            a = b = c = d = spread(0.0)
            for column in range(len(packet) - 2):
                values = load(packet, column * LANES)
                a = add_gap(a, values - spread(tiles[tile, column, lane]), metric)
                b = add_gap(b, values - spread(tiles[tile, column, lane + 1]), metric)
                c = add_gap(c, values - spread(tiles[tile, column, lane + 2]), metric)
                d = add_gap(d, values - spread(tiles[tile, column, lane + 3]), metric)
            found = _cheaper(found, a, packet, tiles, tile, lane)
            found = _cheaper(found, b, packet, tiles, tile, lane + 1)
            found = _cheaper(found, c, packet, tiles, tile, lane + 2)
            found = _cheaper(found, d, packet, tiles, tile, lane + 3)
    return found


@inlined
def _cheaper(
    found: tuple[Lanes, Lanes],
    distances: Lanes,
    packet: Floats,
    tiles: Floats,
    tile: int,
    lane: int,
) -> tuple[Lanes, Lanes]:
    """Take this point as the neighbour of each asker of another owner that it costs less."""
    nearest, best = found
    width = len(packet) - 2
    both = (load(packet, width * LANES) + spread(tiles[tile, width, lane])) * spread(0.5)
    if not bits_less(distances, both * best):
        return found
    owners = load(packet, (width + 1) * LANES) - spread(tiles[tile, width + 1, lane])
    costs = where_less(spread(0.0), absolute(owners), distances / both, best)
    nearest = where_less(costs, best, spread(tile * LANES + lane), nearest)
    return nearest, where_less(costs, best, costs, best)
