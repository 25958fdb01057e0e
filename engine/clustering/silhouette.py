"""How much nearer each point is to its own cluster than to the next, from -1 to 1."""

import math
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Int32s
from engine.control import Control
from engine.threads import map_in_threads, spans

# The work grows with the square of the rows, so larger data is sampled.
EXACT_ROWS = 5000
ROWS_OF_EACH_CLUSTER = 20
MAX_SAMPLED_CLUSTERS = 500


@dataclass(frozen=True, eq=False)
class Silhouette:
    mean: float
    labels: Int32s  # of the points that were measured, rising
    values: Floats
    sampled: bool


def silhouette_of(
    points: Floats, labels: Int32s, control: Control, exact_rows: int = EXACT_ROWS
) -> Silhouette | None:
    """None for one cluster, one point a cluster, or more clusters than a sample can speak for."""
    sizes = np.bincount(labels)
    rows, width = points.shape
    exact_rows = min(exact_rows, max(2000, exact_rows * 4 // math.isqrt(width)))
    if not 1 < len(sizes) < rows or (rows > exact_rows and len(sizes) > MAX_SAMPLED_CLUSTERS):
        return None
    # Small clusters are drawn more densely, lest they be missed, and weigh less in the mean.
    chance = np.clip(ROWS_OF_EACH_CLUSTER / np.maximum(sizes, 1), min(1, exact_rows / rows), 1)
    drawn = np.flatnonzero(np.random.default_rng(0).random(rows) < chance[labels])
    drawn = drawn[np.argsort(labels[drawn], kind="stable")]
    values = _widths(points[drawn], labels[drawn], control)
    mean = float(np.average(values, weights=1 / chance[labels[drawn]]))
    return Silhouette(mean, labels[drawn], values, len(drawn) < rows)


def _widths(points: Floats, sorted_labels: Int32s, control: Control) -> Floats:
    from scipy.spatial.distance import cdist

    _, starts, clusters, sizes = np.unique(
        sorted_labels, return_index=True, return_inverse=True, return_counts=True
    )

    def measure(span: tuple[int, int]) -> Floats:
        control.check()
        own = clusters[slice(*span)]
        each = np.arange(len(own))
        totals = np.add.reduceat(cdist(points[slice(*span)], points), starts, axis=1)
        within = totals[each, own] / np.maximum(sizes[own] - 1, 1)
        totals[each, own] = np.inf
        between = (totals / sizes).min(axis=1)
        larger = np.maximum(within, between)
        defined = (sizes[own] > 1) & (larger > 0) & (larger < np.inf)
        widths: Floats = np.divide(between - within, larger, np.zeros(len(own)), where=defined)
        return widths

    rows_at_once = max(8, 200_000 // len(points))
    return np.concatenate(map_in_threads(measure, spans(len(points), rows_at_once, len(points))))
