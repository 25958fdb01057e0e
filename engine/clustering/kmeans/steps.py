"""The two steps of K-Means: assign each point to its nearest centre, then move the centres.

A point is looked at again only when it could have changed sides. Its margin is how much
farther its second nearest centre is than its own. A cluster's drift adds up how far its centre
and the fastest other centre have moved. Until the drift has used up the margin, the point stays.
"""

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Int32s, Int64s
from engine.kernels import bare_kernel, index, inlined, kernel, long_index
from engine.lanes import LANES, Lanes, add_square, gather, load, root, spread, store, where_less

# A tally has a row for each cluster: the summed offsets of its points from its mean, then these.
SIZE, ERROR, UTILITY = -3, -2, -1
_BLOCK = 2048
_ROUNDING = 1 - 1e-12


@inlined
def _rank(
    distance: Lanes, centre: int, nearest: Lanes, first: Lanes, second: Lanes
) -> tuple[Lanes, Lanes, Lanes]:
    beaten = where_less(distance, first, first, distance)
    return (
        where_less(distance, first, spread(centre), nearest),
        where_less(distance, first, distance, first),
        where_less(beaten, second, beaten, second),
    )


@inlined
def _two_nearest(tile: Floats, centres: Floats, found: Floats) -> None:
    """For LANES points, a column each: the nearest centre, both squared distances, the margin."""
    k, width = centres.shape
    nearest, first, second = spread(0.0), spread(np.inf), spread(np.inf)
    for centre in range(0, k - 3, 4):  # four at a time, so that no sum waits for another
        a = b = c = d = spread(0.0)
        for column in range(width):
            values = load(tile, column * LANES)
            a = add_square(a, values - spread(centres[centre, column]))
            b = add_square(b, values - spread(centres[centre + 1, column]))
            c = add_square(c, values - spread(centres[centre + 2, column]))
            d = add_square(d, values - spread(centres[centre + 3, column]))
        nearest, first, second = _rank(a, centre, nearest, first, second)
        nearest, first, second = _rank(b, centre + 1, nearest, first, second)
        nearest, first, second = _rank(c, centre + 2, nearest, first, second)
        nearest, first, second = _rank(d, centre + 3, nearest, first, second)
    for centre in range(k - k % 4, k):
        a = spread(0.0)
        for column in range(width):
            a = add_square(a, load(tile, column * LANES) - spread(centres[centre, column]))
        nearest, first, second = _rank(a, centre, nearest, first, second)
    store(found, 0, nearest)
    store(found, LANES, first)
    store(found, 2 * LANES, second)
    store(found, 3 * LANES, root(second) * spread(_ROUNDING) - root(first))


@inlined
def _count_in(
    tally: Floats, cluster: int, points: Floats, row: int, means: Floats, sign: int
) -> None:
    width = points.shape[1]
    for column in range(width):
        tally[cluster, column] += sign * (points[row, column] - means[cluster, column])
    tally[cluster, width] += sign


@inlined
def _fill_tile(tile: Floats, points: Floats, rows: NDArray[np.uint32]) -> None:
    for column in range(points.shape[1]):
        store(tile, column * LANES, gather(points, rows, column))


@kernel
def assign(
    points: Floats,
    centres: Floats,
    means: Floats,
    drift: Floats,
    labels: Int32s,
    expiry: Floats,
    distances: Floats,
    afresh: bool,
    tally: Floats,
) -> int:
    """Relabel the points whose margin has run out, tally the changes and return their number.

    `afresh` looks at every point, tallies whole clusters and fills in any squared `distances`.
    """
    width = points.shape[1]
    due = np.empty(_BLOCK + LANES, np.uint32)
    tile, found = np.empty((width, LANES)), np.empty((4, LANES))
    changed = 0
    for block in range(0, len(points), _BLOCK):
        due_count = 0
        for row in range(long_index(block), long_index(min(block + _BLOCK, len(points)))):
            due[long_index(due_count)] = row
            due_count += afresh or not expiry[row] > drift[index(labels[row])]
        due[due_count : due_count + LANES] = block  # any row, to fill the last tile
        for first in range(0, due_count, LANES):
            _fill_tile(tile, points, due[first : first + LANES])
            _two_nearest(tile, centres, found)
            for lane in range(min(LANES, due_count - first)):
                row, cluster = due[first + lane], index(found[0, lane])
                expiry[row] = found[3, lane] + drift[cluster]
                if afresh:
                    if len(distances):
                        distances[row] = found[1, lane]
                    tally[cluster, width + 1] += found[1, lane]
                    tally[cluster, width + 2] += found[2, lane] - found[1, lane]
                elif cluster == labels[row]:
                    continue
                else:
                    _count_in(tally, index(labels[row]), points, row, means, -1)
                _count_in(tally, cluster, points, row, means, 1)
                changed += cluster != labels[row]
                labels[row] = cluster
    return changed


@bare_kernel
def move_centres(
    tally: Floats,
    sizes: Floats,
    means: Floats,
    centres: Floats,
    category_spans: Int64s,
    drift: Floats,
    moves: Floats,
) -> float:
    """Put each centre on its cluster's mean or, for categories, its mode. Returns the gain."""
    k, width = centres.shape
    gain = fastest = runner_up = 0.0
    for cluster in range(k):
        squared, span, mode, height = 0.0, 0, 0, 0.0
        for column in range(width):
            if sizes[cluster] > 0:
                means[cluster, column] += tally[cluster, column] / sizes[cluster]
        for column in range(width):
            target = means[cluster, column]
            if span < len(category_spans) and column >= category_spans[span, 0]:
                if column == category_spans[span, 0]:
                    mode, height = _mode(means, centres, cluster, column, category_spans[span, 1])
                target = height if column == mode else 0.0
                span += column + 1 == category_spans[span, 1]
            squared += (target - centres[cluster, column]) * (target - centres[cluster, column])
            centres[cluster, column] = target
        gain += sizes[cluster] * squared
        moves[cluster] = np.sqrt(squared)
        runner_up = max(runner_up, min(fastest, moves[cluster]))
        fastest = max(fastest, moves[cluster])
    for cluster in range(k):
        drift[cluster] += moves[cluster] + (runner_up if moves[cluster] == fastest else fastest)
    return gain


@inlined
def _mode(means: Floats, centres: Floats, cluster: int, start: int, stop: int) -> tuple[int, float]:
    """The commonest of the one-hot columns from `start`, and the height of a one."""
    mode, height = start, 0.0
    for column in range(start, stop):
        height += centres[cluster, column]
        if means[cluster, column] > means[cluster, mode] * (1 + 1e-9):
            mode = column
    return mode, height
