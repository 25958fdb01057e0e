"""Complete, average and weighted linkage, by the nearest-neighbour chain.

Follow nearest neighbours until two clusters are each other's, and merge them. The distance
matrix is kept as a row for each merged cluster. Walking down a column would miss the cache at
every step, so instead a row catches up on the merges it missed when it is next needed. The row
of a single point is measured on demand.
"""

from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Int32s
from engine.clustering.linkage.boxes import EUCLIDEAN, make_tiles, tile_distances
from engine.control import Control
from engine.kernels import bare_kernel, index, inlined, long_index, lowest_bit, signed
from engine.lanes import LANES, bits_less, load, root, spread, store

COMPLETE, AVERAGE, WEIGHTED = 0, 1, 2
_REMEMBERED = 16  # single points at the end of the chain that keep their rows
_DISTANCES_BETWEEN_PAUSES = 40_000_000
_DONE, _LENGTH, _FREE = 0, 1, 2


class _Chain(NamedTuple):
    """A cluster goes by the number of one of its points."""

    counters: Int32s  # _DONE merges, the _LENGTH of the chain, _FREE rows
    chain: Int32s
    reach: Floats  # by cluster, the distance from the one before it in the chain; else NaN
    size: Floats
    height: Floats  # by cluster; negative until it has merged
    row_of: Int32s  # by cluster, or -1
    free_rows: Int32s
    caught_up: Int32s  # by row, the merges that it reflects
    merged: Int32s  # (gone, kept) of each merge
    shares: Floats  # of `gone` in each merge


def chain_bytes(size: int) -> int:
    """The most memory that the rows can take. Only those in use are ever touched."""
    return 8 * _most_rows(size) * (size + LANES)


def _most_rows(size: int) -> int:
    return size // 2 + _REMEMBERED + 2


def chain_joins(
    points: Floats, sizes: Floats, method: int, metric: int, rooted: bool, control: Control
) -> Floats:
    """Rows of (point, point, distance), in no order. `rooted` undoes Euclidean squaring."""
    size, most = len(points), _most_rows(len(points))
    tiles = make_tiles(points, np.ones(size))
    rows, joins = np.empty((most, len(tiles) * LANES)), np.empty((size - 1, 3))
    state = _Chain(
        counters=np.array([0, 0, most], np.int32),
        chain=np.empty(size, np.int32),
        reach=np.full(size, np.nan),
        size=sizes.copy(),
        height=np.full(size, -1.0),
        row_of=np.full(size, -1, np.int32),
        free_rows=np.arange(most, dtype=np.int32)[::-1].copy(),
        caught_up=np.zeros(most, np.int32),
        merged=np.empty((size, 2), np.int32),
        shares=np.empty(size),
    )
    steps = 1 + _DISTANCES_BETWEEN_PAUSES // tiles.size
    while state.counters[_DONE] < size - 1:
        control.progress(state.counters[_DONE], size)
        _follow(tiles, rows, state, method, metric, rooted and metric == EUCLIDEAN, steps, joins)
    return joins


@bare_kernel
def _follow(
    tiles: Floats,
    rows: Floats,
    state: _Chain,
    method: int,
    metric: int,
    rooted: bool,
    steps: int,
    joins: Floats,
) -> None:
    counters, chain, reach = state.counters, state.chain, state.reach
    for _ in range(steps):
        if counters[_DONE] == len(joins):
            return
        if counters[_LENGTH] == 0:
            first = 0
            while state.size[first] == 0:
                first += 1
            chain[0], reach[first], counters[_LENGTH] = first, np.inf, 1
        length = counters[_LENGTH]
        for cluster in chain[max(0, length - 2) : length]:
            _catch_up(tiles, rows, state, cluster, method, metric, rooted)
        last = chain[length - 1]
        neighbour, distance = _nearest_in(rows[state.row_of[last]], reach[last])
        # Two rows may round one distance differently, which must not lead the chain in a circle.
        if neighbour >= 0 and np.isnan(reach[neighbour]):
            chain[length], reach[neighbour], counters[_LENGTH] = neighbour, distance, length + 1
            if length >= _REMEMBERED and state.height[chain[length - _REMEMBERED]] < 0:
                _release_row(state, chain[length - _REMEMBERED])
        else:
            _merge_last_two(rows, state, method, joins)


@inlined
def _joint(gone: float, kept: float, share: float, method: int) -> float:
    """Lance and Williams' distance to a merged cluster. NaN marks a cluster that is no more."""
    if method == COMPLETE:
        return (gone if gone > kept else kept) + 0 * gone
    return kept + (gone - kept) * share


@inlined
def _catch_up(
    tiles: Floats, rows: Floats, state: _Chain, cluster: int, method: int, metric: int, rooted: bool
) -> None:
    counters = state.counters
    if state.row_of[cluster] < 0:
        counters[_FREE] -= 1
        state.row_of[cluster] = fresh = state.free_rows[counters[_FREE]]
        for tile in range(len(tiles)):
            distances = tile_distances(tiles, tile, signed(cluster), metric)
            store(rows[fresh], tile * LANES, root(distances) if rooted else distances)
        rows[fresh, cluster], state.caught_up[fresh] = np.nan, 0
    row = rows[state.row_of[cluster]]
    missed = long_index(state.caught_up[state.row_of[cluster]])
    for merge in range(missed, long_index(counters[_DONE])):
        gone, kept = index(state.merged[merge, 0]), index(state.merged[merge, 1])
        row[kept], row[gone] = _joint(row[gone], row[kept], state.shares[merge], method), np.nan
    state.caught_up[state.row_of[cluster]] = counters[_DONE]


@inlined
def _nearest_in(row: Floats, best: float) -> tuple[int, float]:
    neighbour = -1
    for first in range(0, len(row), LANES):
        lanes = bits_less(load(row, first), spread(best))
        while lanes:
            cluster, lanes = first + lowest_bit(lanes), lanes & (lanes - 1)
            if row[cluster] < best:
                neighbour, best = cluster, row[cluster]
    return neighbour, best


@inlined
def _release_row(state: _Chain, cluster: int) -> None:
    if state.row_of[cluster] >= 0:
        state.free_rows[state.counters[_FREE]], state.row_of[cluster] = state.row_of[cluster], -1
        state.counters[_FREE] += 1


@inlined
def _merge_last_two(rows: Floats, state: _Chain, method: int, joins: Floats) -> None:
    counters, size, height = state.counters, state.size, state.height
    done, last = counters[_DONE], state.chain[counters[_LENGTH] - 1]
    before = state.chain[counters[_LENGTH] - 2]
    gone, kept = (last, before) if last < before else (before, last)
    height[kept] = max(state.reach[last], max(height[gone], height[kept]))
    joins[done, 0], joins[done, 1], joins[done, 2] = gone, kept, height[kept]
    share = size[gone] / (size[gone] + size[kept]) if method == AVERAGE else 0.5
    state.merged[done, 0], state.merged[done, 1], state.shares[done] = gone, kept, share
    gone_row, kept_row = rows[state.row_of[gone]], rows[state.row_of[kept]]
    for cluster in range(len(kept_row)):
        kept_row[cluster] = _joint(gone_row[cluster], kept_row[cluster], share, method)
    size[kept], size[gone] = size[kept] + size[gone], 0
    state.reach[gone] = state.reach[kept] = np.nan
    counters[_DONE], counters[_LENGTH] = done + 1, counters[_LENGTH] - 2
    _release_row(state, gone)
