"""How many clusters? The elbow of the sum of squares and the silhouette, over a range of k."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Floats, Int64s
from engine.clustering.distinct import distinct_points, usual_k
from engine.clustering.features import Features, prepare_features
from engine.clustering.k_means import fit_kmeans, kmeans_of
from engine.clustering.result import feature_facts
from engine.clustering.scores import load_scipy
from engine.clustering.settings import KMeansSettings, Start
from engine.clustering.silhouette import silhouette_of
from engine.control import Control
from engine.messages import Message, msg
from engine.results import Facts, Result, ResultColumn, ResultTable, Style
from engine.tables.table import Table

MOST_ROWS = 20_000
SILHOUETTE_ROWS = 2000
USUAL_LARGEST_K = 10
MOST_VALUES_OF_K = 40
SHARP_BEND = 2.5


@dataclass(frozen=True, eq=False, kw_only=True)
class Suggestion(Result):
    settings: KMeansSettings
    features: Features
    ks: Int64s
    sse: Floats  # in the coordinates of the points
    silhouettes: Floats  # NaN where there is none, as at k = 1

    @property
    def sums_of_squares(self) -> Floats:
        unit = self.features.unit
        return np.array([value * unit * unit for value in self.sse.tolist()])

    @property
    def elbow(self) -> int:
        return sharp_bend(self.ks, self.sse) or deepest_sag(self.ks, self.sse)

    @property
    def best_silhouette(self) -> int:
        known = not np.isnan(self.silhouettes).all()
        return int(self.ks[np.nanargmax(self.silhouettes)]) if known else self.elbow

    @property
    def recommended(self) -> int:
        """A sharp bend, else the silhouette's peak, else the elbow.

        The ends are no peaks: the silhouette says 2 whenever one group lies far off, and on many
        equal rows it rises for ever.
        """
        has_peak = 2 < self.best_silhouette < self.ks[-1]
        return sharp_bend(self.ks, self.sse) or (self.best_silhouette if has_peak else self.elbow)

    @property
    def is_still_rising(self) -> bool:
        return bool(self.best_silhouette == self.ks[-1] >= USUAL_LARGEST_K)

    @property
    def title(self) -> Message:
        return msg("Suggested k")

    def facts(self) -> Facts:
        return [
            *feature_facts(self.features, self.settings),
            (msg("Seed"), self.settings.seed),
            (msg("Elbow"), self.elbow),
            (msg("Best silhouette"), self.best_silhouette),
            (msg("Recommended"), self.recommended),
        ]

    def tables(self) -> Sequence[ResultTable]:
        columns = [
            ResultColumn(msg("Clusters"), self.ks, Style.EXACT),
            ResultColumn(msg("Sum of squares"), self.sums_of_squares),
            ResultColumn(msg("Silhouette"), self.silhouettes),
        ]
        return [ResultTable(self.title, columns, len(self.ks))]


def suggest_k(
    table: Table, settings: KMeansSettings, control: Control, largest: int | None = None
) -> Suggestion:
    """Try k from 1 to `largest`.

    By default that is 10, or half as much again as the k in force; and three times as far if the
    silhouette is still rising there.
    """
    features = prepare_features(table, settings.features, control)
    if settings.trim_outliers:
        features = kmeans_of(features, replace(settings, start=Start.BEST), control).features
    found = _try_up_to(largest, features, settings, control)
    if largest is None and found.is_still_rising:
        return _try_up_to(3 * found.best_silhouette, features, settings, control)
    return found


def _try_up_to(
    largest: int | None, features: Features, settings: KMeansSettings, control: Control
) -> Suggestion:
    search = replace(settings, start=Start.BEST)
    points = features.counted(features.points)
    rows = len(points)
    if rows > MOST_ROWS:
        points = points[
            np.sort(np.random.default_rng(settings.seed).choice(rows, MOST_ROWS, False))
        ]
    ks = _values_of_k(points, settings.k or usual_k(features), largest, control)
    sse, silhouettes = np.empty(len(ks)), np.full(len(ks), np.nan)
    sampled = len(points) < rows
    load_scipy(control)
    for index, k in enumerate(ks.tolist()):
        fit = fit_kmeans(points, k, features, search, control)
        sse[index] = fit.sse * rows / len(points)
        with control.stage("score"):
            control.progress(index, len(ks))
            if silhouette := silhouette_of(points, fit.labels, control, SILHOUETTE_ROWS):
                silhouettes[index] = silhouette.mean
                sampled |= silhouette.sampled
    notes = [msg("The curves are estimated from a sample of the rows.")] if sampled else []
    return Suggestion(
        table=features.table,
        settings=settings,
        features=features,
        ks=ks,
        sse=sse,
        silhouettes=silhouettes,
        notes=(*features.notes, *notes),
        seconds=dict(control.seconds),
    )


def sharp_bend(ks: Int64s, sse: Floats) -> int | None:
    """The k whose step cuts the sum of squares far more than any later step, as real groups do."""
    left = _before_zero(sse)
    falls = -np.diff(np.log(sse[left])) / np.diff(ks[left])
    steepest_from = np.maximum.accumulate(falls[::-1])[::-1]
    bends = falls[:-2] / steepest_from[1:-1].clip(1e-9)  # One later step alone may be chance.
    return int(ks[1 + bends.argmax()]) if bends.max(initial=0) > SHARP_BEND else None


def deepest_sag(ks: Int64s, sse: Floats) -> int:
    """Where the logarithm of the sum of squares sags furthest below the line between its ends.

    Without the logarithm, the fall from one cluster to two would dwarf all the others. Over
    a wide range k is taken by its logarithm too, or the gentle early curve would pass for a bend.
    """
    left = _before_zero(sse)
    if len(left) < 3:
        return int(ks[min(len(left), len(ks) - 1)])
    ks, curve = ks[left], np.log(sse[left])
    along = np.log(ks) if ks[-1] > USUAL_LARGEST_K else ks
    return int(ks[np.argmax(np.interp(along, along[[0, -1]], curve[[0, -1]]) - curve)])


def _before_zero(sse: Floats) -> Int64s:
    return np.flatnonzero(sse > sse[0] * 1e-20)


def _values_of_k(points: Floats, present: int, largest: int | None, control: Control) -> Int64s:
    wanted = largest or max(USUAL_LARGEST_K, present * 3 // 2)
    largest = len(distinct_points(points, max(1, wanted), control))
    if largest <= MOST_VALUES_OF_K:
        return np.arange(1, largest + 1)
    spread = np.geomspace(1, largest, MOST_VALUES_OF_K).round().astype(np.int64)
    return np.union1d(spread, [min(present, largest)])
