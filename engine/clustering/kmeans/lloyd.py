"""Plain K-Means (Lloyd's iterations) from given centres."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Floats, Int32s
from engine.clustering.kmeans.starts import plus_plus, shift_single_points
from engine.clustering.kmeans.steps import ERROR, SIZE, UTILITY, assign, move_centres
from engine.clustering.magnitude import safe_unit
from engine.control import Control
from engine.threads import map_in_threads, spans

CategorySpans = Sequence[tuple[int, int]]

_WORK_PER_PIECE = 4_000_000


@dataclass(frozen=True, eq=False)
class Fit:
    """Each label is the point's nearest centre."""

    labels: Int32s
    centres: Floats
    errors: Floats  # each cluster's sum of squares
    utilities: Floats  # what the sum of squares would gain without each centre
    iterations: int
    converged: bool
    trail: Floats  # the centres at each step, from the start

    @property
    def sse(self) -> float:
        return float(self.errors.sum())

    def times(self, unit: float) -> "Fit":
        with np.errstate(over="ignore"):
            return replace(
                self,
                centres=self.centres * unit,
                errors=self.errors * unit * unit,
                utilities=self.utilities * unit * unit,
                trail=self.trail * unit,
            )


class _Run:
    """The state between iterations. Means differ from centres only in category columns."""

    def __init__(self, points: Floats, centres: Floats, control: Control) -> None:
        self.points, self.control = points, control
        self.centres = np.array(centres, dtype=np.float64, order="C")
        self.means = self.centres.copy()
        k, width = self.centres.shape
        self.sizes, self.drift = np.zeros(k), np.zeros(k)
        self.labels = np.full(len(points), -1, np.int32)
        self.expiry, self.distances = np.empty(len(points)), np.empty(0)
        work_per_point = (k + 16) * (width + 2)
        pieces = spans(len(points), _WORK_PER_PIECE // work_per_point, 1024)
        self.pieces = [slice(*piece) for piece in pieces]
        self.tally = np.zeros((k, width + 3))

    def assign(self, afresh: bool) -> int:
        def assign_piece(rows: slice) -> tuple[int, Floats]:
            self.control.check()
            tally = np.zeros(self.tally.shape)
            per_point = self.labels[rows], self.expiry[rows], self.distances[rows]
            centres = self.centres, self.means, self.drift
            return assign(self.points[rows], *centres, *per_point, afresh, tally), tally

        (changed, self.tally), *others = map_in_threads(assign_piece, self.pieces)
        for more, tally in others:
            changed += more
            self.tally += tally
        self.sizes = self.tally[:, SIZE] + (0 if afresh else self.sizes)
        return changed

    def measure_distances(self) -> None:
        """They are kept only where needed, as they take as much room as a column."""
        self.distances = np.empty(len(self.points))
        self.assign(afresh=True)

    def refill_empty_clusters(self) -> bool:
        """Give each the point farthest from its centre that leaves no other cluster empty."""
        if self.sizes.all():
            return False
        self.measure_distances()
        refilled = False
        for empty in np.flatnonzero(self.sizes == 0):
            self.distances[(self.sizes < 2)[self.labels]] = 0
            row = self.distances.argmax()
            if self.distances[row] > 0:
                donor, point = self.labels[row], self.points[row]
                self.tally[donor, :SIZE] -= point - self.means[donor]
                self.sizes[donor] -= 1
                self.means[empty], self.sizes[empty] = point, 1
                self.labels[row], self.expiry[row] = empty, -np.inf
                refilled = True
        return refilled


def iterate(
    points: Floats,
    centres: Floats,
    control: Control,
    max_iterations: int = 300,
    category_spans: CategorySpans = (),
    least_gain: float = 0.0,
) -> Fit:
    """Iterate until no centre moves, or a move lowers the sum of squares by under `least_gain`.

    `category_spans` are the (start, stop) ranges of one-hot columns, which makes it k-prototypes.
    """
    if (unit := safe_unit(points)) != 1:
        fit = iterate(points / unit, centres / unit, control, max_iterations, category_spans)
        return fit.times(unit)
    run = _Run(points, centres, control)
    categories = np.array(sorted(category_spans), np.int64).reshape(-1, 2)
    trail, moves = [run.centres.copy()], np.empty(len(centres))
    last, converged = False, False
    run.assign(afresh=True)
    while run.refill_empty_clusters() or not last:
        gain = move_centres(
            run.tally, run.sizes, run.means, run.centres, categories, run.drift, moves
        )
        trail.append(run.centres.copy())
        last = len(trail) > max_iterations or gain < least_gain
        converged = run.assign(afresh=last) == 0
        if converged and not last:
            # Means that were only ever adjusted carry rounding errors: sum them anew.
            run.assign(afresh=True)
            slips = (run.tally[:, :SIZE] ** 2).sum(axis=1) / np.maximum(run.sizes, 1)
            last = len(categories) > 0 or slips.sum() <= 1e-16 * run.tally[:, ERROR].sum()
    errors, utilities = run.tally[:, ERROR], run.tally[:, UTILITY]
    steps = np.array(trail)
    return Fit(run.labels, run.centres, errors, utilities, len(trail) - 1, converged, steps)


def nearest_centres(points: Floats, centres: Floats) -> tuple[Int32s, Floats]:
    """Each point's nearest centre, and its squared distance. A tie goes to the first centre."""
    unit = safe_unit(centres)
    run = _Run(points if unit == 1 else points / unit, centres / unit, Control())
    run.measure_distances()
    with np.errstate(over="ignore"):
        return run.labels, run.distances if unit == 1 else run.distances * unit * unit


def warm_up() -> None:
    points = np.arange(8.0).reshape(4, 2)
    fit = iterate(points, plus_plus(points, 2, np.random.default_rng(0), Control()), Control())
    shift_single_points(points, fit.labels, fit.centres)
