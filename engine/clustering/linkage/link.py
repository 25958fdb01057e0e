"""Hierarchical clustering: the merges of a matrix, by any linkage and distance."""

import numpy as np

from engine.arrays import Floats, Int64s
from engine.clustering.linkage import boxes, centres, chain, tree
from engine.clustering.linkage.single import single_joins
from engine.clustering.magnitude import safe_unit
from engine.control import Control
from engine.kernel_cache import load_kernels

_BY_CENTRES = {"ward": centres.WARD, "centroid": centres.CENTROID, "median": centres.MEDIAN}
_BY_CHAIN = {"complete": chain.COMPLETE, "average": chain.AVERAGE, "weighted": chain.WEIGHTED}
# Between rows of length 1, cosine distance is half the squared Euclidean distance.
_METRICS = {
    "euclidean": boxes.EUCLIDEAN,
    "cosine": boxes.EUCLIDEAN,
    "manhattan": boxes.MANHATTAN,
    "chebyshev": boxes.CHEBYSHEV,
}


def matrix_bytes(rows: int, method: str) -> int:
    """The most memory that stored distances can take."""
    return chain.chain_bytes(rows) if method in _BY_CHAIN else 0


def link(points: Floats, method: str, metric: str, control: Control) -> Floats:
    """SciPy's linkage matrix. Ward, centroid and median take Euclidean distance only."""
    load_kernels(warm_up, control)
    return _link(points, method, metric, control)


def _link(points: Floats, method: str, metric: str, control: Control) -> Floats:
    unit = safe_unit(points)
    points = _directions(points / unit) if metric == "cosine" else points / unit
    # Equal rows would all tie, which no search can prune: they merge first, at height 0.
    twin = _first_equal_rows(points)
    is_first = twin == np.arange(len(points))
    firsts, repeats = np.flatnonzero(is_first), np.flatnonzero(~is_first)
    sizes = np.bincount(twin)[firsts].astype(np.float64)
    joins = _joins(np.ascontiguousarray(points[firsts]), sizes, method, metric, control)
    joins[:, :2] = firsts[joins[:, :2].astype(np.int64)]
    joins[:, 2] *= 0.5 if metric == "cosine" else unit
    zeros = np.column_stack([twin[repeats], repeats, np.zeros(len(repeats))])
    return tree.merges_of(np.vstack([zeros, joins]))


def _joins(points: Floats, sizes: Floats, method: str, metric: str, control: Control) -> Floats:
    rooted = metric == "euclidean"
    if method in _BY_CENTRES:
        joins = centres.centre_joins(points, sizes, _BY_CENTRES[method], control)
    elif method in _BY_CHAIN:
        joins = chain.chain_joins(
            points, sizes, _BY_CHAIN[method], _METRICS[metric], rooted, control
        )
    else:
        joins = single_joins(points, _METRICS[metric], control)
    if rooted and method not in _BY_CHAIN:
        np.sqrt(joins[:, 2], out=joins[:, 2])
    heights_may_fall = method in ("centroid", "median")
    return joins if heights_may_fall else joins[np.argsort(joins[:, 2], kind="stable")]


def _directions(points: Floats) -> Floats:
    """Rows of length 1. A row of zeros has no direction, and is put at right angles to all."""
    lengths = np.linalg.norm(points, axis=1, keepdims=True)
    return np.hstack([points / np.where(lengths > 0, lengths, 1), lengths == 0])


def _first_equal_rows(points: Floats) -> Int64s:
    """For each row, the first that equals it. Sorting by a random mix brings those together."""
    mix = np.einsum("ij,j->i", points, np.random.default_rng(0).random(points.shape[1]))
    if np.diff(np.sort(mix)).all():
        return np.arange(len(points))
    order = np.argsort(mix, kind="stable")
    starts_run = np.append(True, (points[order[1:]] != points[order[:-1]]).any(axis=1))
    twin = np.empty(len(points), np.int64)
    twin[order] = order[starts_run][starts_run.cumsum() - 1]
    return twin


def warm_up() -> None:
    points = np.random.default_rng(0).random((100, 2))  # enough for Ward to merge many pairs
    for method in ("ward", "single", "average"):
        tree.cut(_link(points, method, "euclidean", Control()), 2)
