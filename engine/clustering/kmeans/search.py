"""The default K-Means: k-means++, then a search that moves centres out of local optima.

The search is Fritzke's breathing: add centres where the error is largest, iterate, take away
as many where they are least useful, and iterate again. A breath that gains nothing is undone,
and the next is smaller.
"""

from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Floats
from engine.clustering.kmeans.lloyd import CategorySpans, Fit, iterate
from engine.clustering.kmeans.starts import plus_plus, shift_single_points
from engine.clustering.magnitude import safe_unit
from engine.control import Control

_DEEPEST_BREATH = 5
_WORTHWHILE = 1e-4  # of the sum of squares, for a breath
_SETTLED = 1e-3  # of one cluster's share of it, for an iteration within the search
_SMALL = 100_000  # rows x columns x k, up to which extra care costs next to nothing
_SMALL_STARTS = 10


def best_fit(
    points: Floats,
    k: int,
    seed: int,
    control: Control,
    max_iterations: int = 300,
    category_spans: CategorySpans = (),
) -> Fit:
    """The trail holds the first iterations, each breath that gained, and the last iterations."""
    if (unit := safe_unit(points)) != 1:
        return best_fit(points / unit, k, seed, control, max_iterations, category_spans).times(unit)
    search = _Search(points, np.random.default_rng(seed), control, max_iterations, category_spans)
    small = points.size * k <= _SMALL
    starts = [search.start(k) for _ in range(_SMALL_STARTS if small and k > 1 else 1)]
    best = min(starts, key=lambda fit: fit.sse)
    del starts
    depth = deepest = min(_DEEPEST_BREATH, k, len(points) - k) if k > 1 else 0
    while depth > 0 and best.sse > 0:
        control.progress(deepest - depth, deepest)
        trial = search.breathe(best, depth)
        if trial.sse > best.sse * (1 - _WORTHWHILE):
            depth -= 1
        if trial.sse < best.sse * (1 - 1e-12):
            best = _followed_by(best, replace(trial, trail=trial.trail[[0, -1]]))
    return best if best.converged else _followed_by(best, search.settle(best.centres, 0.0))


def _followed_by(earlier: Fit, later: Fit) -> Fit:
    """`later`, with the history of both. Its start is where `earlier` ended, or no real step."""
    trail = np.concatenate([earlier.trail, later.trail[1:]])
    return replace(later, trail=trail, iterations=len(trail) - 1)


@dataclass(frozen=True)
class _Search:
    points: Floats
    rng: np.random.Generator
    control: Control
    max_iterations: int
    category_spans: CategorySpans

    def start(self, k: int) -> Fit:
        centres = plus_plus(self.points, k, self.rng, self.control)
        sample = np.ascontiguousarray(self.points[:: 1 + len(self.points) // 1000])
        rough = iterate(sample, centres, self.control, 1).sse * len(self.points) / len(sample)
        return self.polish(self.settle(centres, rough if len(sample) < len(self.points) else 0.0))

    def settle(self, centres: Floats, sse: float) -> Fit:
        """Iterate until the gains are small beside `sse`."""
        least_gain = _SETTLED * sse / len(centres)
        return iterate(
            self.points, centres, self.control, self.max_iterations, self.category_spans, least_gain
        )

    def polish(self, fit: Fit) -> Fit:
        if self.points.size * len(fit.centres) > _SMALL or self.category_spans:
            return fit
        if not fit.converged:
            fit = _followed_by(fit, self.settle(fit.centres, 0.0))
        shifted = shift_single_points(self.points, fit.labels, fit.centres)
        if np.array_equal(shifted, fit.centres):
            return fit
        return _followed_by(fit, self.settle(shifted, 0.0))

    def breathe(self, fit: Fit, depth: int) -> Fit:
        crowded = np.argsort(-fit.errors, kind="stable")[:depth]
        crowded = crowded[fit.errors[crowded] > 0]
        added = [self._far_member(fit, cluster) for cluster in crowded]
        full = self.settle(np.vstack([fit.centres, *added]), fit.sse * 10)
        return self.polish(self.settle(_without_least_useful(full, len(added)), fit.sse))

    def _far_member(self, fit: Fit, cluster: int) -> Floats:
        """A member drawn as k-means++ would, in proportion to its squared distance."""
        members = np.flatnonzero(fit.labels == cluster)
        if len(members) > 10_000:
            members = self.rng.choice(members, 10_000)
        running = ((self.points[members] - fit.centres[cluster]) ** 2).sum(axis=1).cumsum()
        drawn = members[np.searchsorted(running, self.rng.random() * running[-1])]
        return np.asarray(self.points[drawn])


def _without_least_useful(fit: Fit, count: int) -> Floats:
    """Neighbours each look useless beside the other, so the one left behind is spared."""
    utilities = fit.utilities.copy()
    kept = np.ones(len(utilities), bool)
    for _ in range(count):
        candidates = np.flatnonzero(kept)
        dropped = candidates[utilities[candidates].argmin()]
        kept[dropped] = False
        gaps = ((fit.centres - fit.centres[dropped]) ** 2).sum(axis=1)
        utilities[np.where(kept, gaps, np.inf).argmin()] = np.inf
    return fit.centres[kept]
