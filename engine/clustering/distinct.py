"""Distinct rows, which bound the number of clusters."""

import numpy as np

from engine.arrays import Floats, Int64s
from engine.clustering.features import Features
from engine.control import Control
from engine.messages import Offer, UserError, msg

DEFAULT_K = 3
MOST_BYTES_AT_ONCE = 1 << 20


def distinct_points(
    points: Floats, wanted: int, control: Control, order: Int64s | None = None
) -> Int64s:
    """The first `wanted` different points in `order`, or all there are.

    It looks no further than it must, which is nearly always a few rows.
    """
    row = np.dtype((np.void, points[0].nbytes))
    found = np.empty(0, np.int64)
    start, size = 0, 2 * wanted
    while start < len(points) and len(found) < wanted:
        control.check()
        stop = min(start + size, len(points))
        fresh = np.arange(start, stop) if order is None else order[start:stop]
        candidates = np.concatenate([found, fresh])
        rows = (points[candidates] + 0.0).view(row)  # Adding zero turns -0.0 into 0.0.
        found = candidates[np.sort(np.unique(rows.ravel(), return_index=True)[1])]
        start, size = stop, max(size, min(8 * size, MOST_BYTES_AT_ONCE // row.itemsize))
    return found[:wanted]


def usual_k(features: Features) -> int:
    return len(features.classes.names) if features.classes else DEFAULT_K


def possible_k(k: int | None, points: Floats, features: Features, control: Control) -> int:
    """`k` if `points` can make that many clusters. None gives the usual k, or the most there is."""
    most = len(distinct_points(points, k or usual_k(features), control))
    if k is not None and most < k:
        raise UserError(
            msg(
                "There {n:is|are} only {n} distinct {n:row|rows}, too few for {k} clusters.",
                n=most,
                k=k,
            ),
            Offer(msg("Use k = {k}", k=most), {"k": most}),
        )
    return most
