"""Distinct rows, which bound the number of clusters."""

import numpy as np
import polars as pl

from engine.arrays import Floats, Int64s
from engine.clustering.features import Features
from engine.control import Control
from engine.messages import Offer, UserError, msg

DEFAULT_K = 3
MOST_CELLS_AT_ONCE = 1 << 19


def distinct_points(
    points: Floats, wanted: int, control: Control, order: Int64s | None = None
) -> Int64s:
    """The first `wanted` different points in `order`, or all there are.

    It looks no further than it must, which is nearly always a few rows.
    """
    most_rows = 1 + MOST_CELLS_AT_ONCE // points.shape[1]
    found = np.empty(0, np.int64)
    start, size = 0, 2 * wanted
    while start < len(points) and len(found) < wanted:
        control.check()
        stop = min(start + size, len(points))
        fresh = np.arange(start, stop) if order is None else order[start:stop]
        candidates = np.concatenate([found, fresh])
        found = candidates[pl.Series(points[candidates]).arg_unique().sort().to_numpy()]
        start, size = stop, max(size, min(8 * size, most_rows))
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
