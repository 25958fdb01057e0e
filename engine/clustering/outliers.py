"""Rows far from their centre, by Tukey's fence, as in a box plot of each cluster's distances."""

import numpy as np
import polars as pl

from engine.arrays import Bools, Floats, Int32s
from engine.clustering.nearest import nearest_of
from engine.control import Control

# Wild rows win a cluster to themselves, where they look central. So the rows of a cluster this
# many times smaller than the average are judged as members of the nearest larger one.
STRAY_RATIO = 10
ROUNDING = 1 + 1e-9


def find_outliers(
    points: Floats,
    centres: Floats,
    labels: Int32s,
    distances: Floats,
    fence: float,
    control: Control,
) -> Bools:
    k = len(centres)
    limits = _limits(labels, distances, k, fence)
    outliers = distances > limits[labels]
    stray = np.bincount(labels, minlength=k) * STRAY_RATIO * k <= len(points)
    if len(strays := np.flatnonzero(stray[labels])):
        hosts, squares = nearest_of(points[strays], centres[~stray], control)
        outliers[strays] = np.sqrt(squares) > limits[~stray][hosts]
    return outliers


def _limits(labels: Int32s, distances: Floats, k: int, fence: float) -> Floats:
    distance = pl.col("distance")
    lower, upper = (distance.quantile(share, "linear") for share in (0.25, 0.75))
    # Among many equal rows the quartiles meet, and any row that differs at all would be flagged.
    spread = pl.when(upper > lower * ROUNDING).then(upper - lower).otherwise(distance.std(ddof=0))
    found = (
        pl.DataFrame({"label": labels, "distance": distances})
        .group_by("label")
        .agg(limit=upper + fence * spread)
    )
    limits = np.zeros(k)
    limits[found["label"].to_numpy()] = found["limit"].to_numpy() * ROUNDING
    return limits
