"""Good centres to iterate from."""

import math

import numpy as np

from engine.arrays import Floats, Int32s
from engine.control import Control
from engine.kernels import bare_kernel, inlined, is_set, signed
from engine.lanes import LANES, add_square, load, spread, store, where_less

_SAMPLE_ROWS, _SAMPLE_ROWS_PER_CENTRE = 4096, 64


def plus_plus(points: Floats, k: int, rng: np.random.Generator, control: Control) -> Floats:
    """Greedy k-means++. Large data is sampled: the search that follows sees every row."""
    most = max(_SAMPLE_ROWS, _SAMPLE_ROWS_PER_CENTRE * k)
    sample = points[rng.integers(len(points), size=most)] if len(points) > most else points
    padded = -(-len(sample) // LANES) * LANES
    columns, closest = np.zeros((points.shape[1], padded)), np.zeros((3, padded))
    columns[:, : len(sample)] = sample.T
    closest[0, : len(sample)] = np.inf
    draws = rng.random((k, 2 + int(math.log(k))))
    chosen = np.full(k, rng.integers(len(sample)), np.int32)
    _choose_centres(columns, draws, closest, np.empty(LANES), chosen, control.cancel_flag)
    control.check()
    return sample[chosen]


@bare_kernel
def _choose_centres(
    columns: Floats, draws: Floats, closest: Floats, sums: Floats, chosen: Int32s, cancel: Int32s
) -> None:
    """Draw rows in proportion to squared distance from the chosen ones; keep the best draw."""
    current, running, trial = closest[0], closest[1], closest[2]
    for centre in range(len(chosen)):
        if is_set(cancel):
            return
        if centre > 0:
            total, best = 0.0, np.inf
            for row in range(len(current)):
                total += current[row]
                running[row] = total
            for draw in draws[centre]:
                low, high = 0, len(running) - 1
                while low < high:
                    middle = (low + high) // 2
                    low, high = (
                        (middle + 1, high) if running[middle] < draw * total else (low, middle)
                    )
                error = _error_with(columns, low, current, trial, sums)
                if error < best:
                    best, chosen[centre] = error, low
        _error_with(columns, signed(chosen[centre]), current, current, sums)


@inlined
def _error_with(columns: Floats, row: int, before: Floats, after: Floats, sums: Floats) -> float:
    """The sum of squares if `row` were a centre too. Fills in each point's share."""
    width, size = columns.shape
    total = spread(0.0)
    for first in range(0, size, LANES):
        squared, known = spread(0.0), load(before, first)
        for column in range(width):
            gap = load(columns, column * size + first) - spread(columns[column, row])
            squared = add_square(squared, gap)
        squared = where_less(squared, known, squared, known)
        store(after, first, squared)
        total = total + squared
    store(sums, 0, total)
    error = 0.0
    for part in sums:
        error += part
    return error


def shift_single_points(points: Floats, labels: Int32s, centres: Floats) -> Floats:
    """Hartigan's moves: centres after shifting any point whose move lowers the sum of squares.

    Lloyd's iterations miss these, as they ignore that a centre follows the point it takes.
    """
    moved = centres.copy()
    sizes = np.bincount(labels, minlength=len(centres)).astype(np.float64)
    _shift(points, labels.copy(), moved, sizes)
    return moved


@bare_kernel
def _shift(points: Floats, labels: Int32s, centres: Floats, sizes: Floats) -> None:
    k, width = centres.shape
    for _ in range(20):
        settled = True
        for row in range(len(points)):
            home = best = signed(labels[row])
            if sizes[home] < 2:
                continue
            lowest = np.inf
            for cluster in range(k):
                cost = 0.0
                for column in range(width):
                    gap = points[row, column] - centres[cluster, column]
                    cost += gap * gap
                cost *= sizes[cluster] / (sizes[cluster] + (-1 if cluster == home else 1 + 1e-9))
                if cost < lowest:
                    lowest, best = cost, cluster
            if best != home:
                labels[row], settled = best, False
                sizes[home] -= 1
                sizes[best] += 1
                for column in range(width):
                    value = points[row, column]
                    centres[home, column] -= (value - centres[home, column]) / sizes[home]
                    centres[best, column] += (value - centres[best, column]) / sizes[best]
        if settled:
            return
