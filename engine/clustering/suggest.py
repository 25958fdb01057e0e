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


@dataclass(frozen=True, eq=False, kw_only=True)
class Suggestion(Result):
    settings: KMeansSettings
    features: Features
    ks: Int64s
    sse: Floats
    silhouettes: Floats  # NaN where there is none, as at k = 1
    elbow: int
    best_silhouette: int

    @property
    def recommended(self) -> int:
        """The silhouette's pick, unless that is 2: it says so whenever one group lies far off."""
        return self.best_silhouette if self.best_silhouette > 2 else self.elbow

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
            ResultColumn(msg("Sum of squares"), self.sse),
            ResultColumn(msg("Silhouette"), self.silhouettes),
        ]
        return [ResultTable(self.title, columns, len(self.ks))]


def suggest_k(
    table: Table, settings: KMeansSettings, control: Control, largest: int | None = None
) -> Suggestion:
    """Try k from 1 to `largest`: by default 10, or half as much again as the k in force."""
    features = prepare_features(table, settings.features, control)
    search = replace(settings, start=Start.BEST)
    points, rows = _rows_to_try(features, search, control)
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
    elbow = elbow_of(ks, sse)
    notes = [msg("The curves are estimated from a sample of the rows.")] if sampled else []
    return Suggestion(
        table=table,
        settings=settings,
        features=features,
        ks=ks,
        sse=np.array([value * features.unit * features.unit for value in sse.tolist()]),
        silhouettes=silhouettes,
        elbow=elbow,
        best_silhouette=elbow
        if np.isnan(silhouettes).all()
        else int(ks[np.nanargmax(silhouettes)]),
        notes=(*features.notes, *notes),
        seconds=dict(control.seconds),
    )


def elbow_of(ks: Int64s, sse: Floats) -> int:
    """Where the logarithm of the sum of squares sags furthest below the line between its ends.

    Without the logarithm, the fall from one cluster to two would dwarf all the others. Over
    a wide range k is taken by its logarithm too, or the gentle early curve would pass for a bend.
    """
    left = np.flatnonzero(sse > sse[0] * 1e-20)
    if len(left) < 3:
        return int(ks[min(len(left), len(ks) - 1)])
    ks, curve = ks[left], np.log(sse[left])
    along = np.log(ks) if ks[-1] > USUAL_LARGEST_K else ks
    return int(ks[np.argmax(np.interp(along, along[[0, -1]], curve[[0, -1]]) - curve)])


def _rows_to_try(
    features: Features, settings: KMeansSettings, control: Control
) -> tuple[Floats, int]:
    """The points to fit, and how many they stand for."""
    rows = np.arange(len(features.points))
    if settings.trim_outliers:
        trimmed = kmeans_of(features, settings, control).trimmed
        rows = rows if trimmed is None else rows[~trimmed]
    chance = np.random.default_rng(settings.seed)
    drawn = rows if len(rows) <= MOST_ROWS else np.sort(chance.choice(rows, MOST_ROWS, False))
    return features.points[drawn], len(rows)


def _values_of_k(points: Floats, present: int, largest: int | None, control: Control) -> Int64s:
    wanted = largest or max(USUAL_LARGEST_K, present * 3 // 2)
    largest = len(distinct_points(points, max(1, wanted), control))
    if largest <= MOST_VALUES_OF_K:
        return np.arange(1, largest + 1)
    spread = np.geomspace(1, largest, MOST_VALUES_OF_K).round().astype(np.int64)
    return np.union1d(spread, [min(present, largest)])
