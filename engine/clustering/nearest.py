"""The nearest of some given centres."""

import numpy as np

from engine.arrays import Floats, Int32s
from engine.clustering.kmeans import lloyd
from engine.control import Control
from engine.kernel_cache import load_kernels

STEPS_BETWEEN_CHECKS = 50_000_000


def nearest_of(points: Floats, centres: Floats, control: Control) -> tuple[Int32s, Floats]:
    """Each point's nearest centre and the squared distance to it, without delaying a cancel."""
    load_kernels(lloyd.warm_up, control)
    centres = np.ascontiguousarray(centres)
    labels, squares = np.empty(len(points), np.int32), np.empty(len(points))
    rows_at_once = 1 + STEPS_BETWEEN_CHECKS // centres.size
    for start in range(0, len(points), rows_at_once):
        control.check()
        piece = slice(start, start + rows_at_once)
        labels[piece], squares[piece] = lloyd.nearest_centres(points[piece], centres)
    return labels, squares
