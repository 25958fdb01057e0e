"""A partition of the points, with its centres, numbered in a way that no seed can change."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Bools, Floats, Int32s, Int64s
from engine.clustering.features import Features
from engine.control import Control
from engine.threads import map_in_threads, spans

CELLS_AT_ONCE = 1 << 17


@dataclass(frozen=True, eq=False)
class Clusters:
    labels: Int32s  # by point, from 0
    centres: Floats  # in the coordinates of the points
    sizes: Int64s
    distances: Floats  # from each point to its centre
    sse: float
    outliers: Bools


def pieces_of(points: Floats) -> list[tuple[int, int]]:
    """Runs of rows small enough for their temporaries to stay in the processor's cache."""
    return spans(len(points), CELLS_AT_ONCE // points.shape[1], len(points))


def means_of(points: Floats, labels: Int32s, k: int, control: Control) -> Floats:
    """Summed in row order, so that equal partitions have equal means to the last bit."""
    width = points.shape[1]
    sums = np.zeros(k * width)
    for start, stop in pieces_of(points):
        control.check()
        cells = labels[start:stop, None] * np.int64(width) + np.arange(width)
        np.add.at(sums, cells.ravel(), points[start:stop].ravel())
    return sums.reshape(k, width) / np.maximum(np.bincount(labels, minlength=k), 1)[:, None]


def centres_of(
    points: Floats, labels: Int32s, k: int, features: Features, control: Control
) -> Floats:
    """Each cluster's mean numbers and commonest categories."""
    centres = means_of(points, labels, k, control)
    modes = features.to_points(features.to_original(centres))
    for start, stop in features.category_spans:
        centres[:, start:stop] = modes[:, start:stop]
    return centres


def numbering(original_centres: Floats, labels: Int32s) -> Int32s:
    """Each cluster's new number: by rising centre in the first column, then the second, ...

    Clusters with one and the same centre go by their first rows.
    """
    first_rows = np.full(len(original_centres), len(labels))
    np.minimum.at(first_rows, labels, np.arange(len(labels)))
    keys: Sequence[Floats | Int64s] = [first_rows, *original_centres.T[::-1]]
    return np.argsort(np.lexsort(keys)).astype(np.int32)


def distances_to(points: Floats, centres: Floats, labels: Int32s, control: Control) -> Floats:
    distances = np.empty(len(points))

    def measure(span: tuple[int, int]) -> None:
        control.check()
        piece = slice(*span)
        offsets = points[piece] - centres.take(labels[piece], axis=0)
        np.sqrt(np.einsum("ij,ij->i", offsets, offsets), out=distances[piece])

    map_in_threads(measure, pieces_of(points))
    return distances
