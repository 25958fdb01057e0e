"""K-Means on a table: choose the start, fit, trim outliers if asked, and assess."""

from dataclasses import replace

import numpy as np

from engine.arrays import Bools, Floats
from engine.clustering.assessment import assess, numbered_clusters
from engine.clustering.clusters import centres_of, distances_to
from engine.clustering.distinct import distinct_points, possible_k
from engine.clustering.features import Features, prepare_features
from engine.clustering.kmeans import lloyd, search
from engine.clustering.nearest import nearest_of
from engine.clustering.outliers import find_outliers
from engine.clustering.result import KMeansResult
from engine.clustering.settings import KMeansSettings, Start
from engine.clustering.starts import given_centres, random_centres
from engine.control import Control
from engine.kernel_cache import load_kernels
from engine.messages import Message, Offer, msg
from engine.tables.table import Table

# A wild row can hide milder ones, which show only when it has gone.
TRIMMING_ROUNDS = 4


def run_kmeans(table: Table, settings: KMeansSettings, control: Control) -> KMeansResult:
    return kmeans_of(prepare_features(table, settings.features, control), settings, control)


def kmeans_of(features: Features, settings: KMeansSettings, control: Control) -> KMeansResult:
    with control.stage("prepare"):
        given = given_centres(features, settings)
        wanted = settings.k if given is None else len(given)
        k = possible_k(wanted, features.points, features, control)
    fit = fit_kmeans(features.points, k, features, settings, control)
    with control.stage("score"):
        if settings.trim_outliers:
            fit, features = _without_outliers(fit, features, settings, control)
        centres = fit.centres
        if fit.converged and features.trimmed is None:
            centres = centres_of(features.points, fit.labels, k, features, control)
        clusters, places = numbered_clusters(
            features, fit.labels, centres, settings.outlier_fence, control
        )
    notes, offers = _remarks(fit, clusters.outliers, features.trimmed is not None, settings)
    return KMeansResult(
        settings=settings,
        iterations=fit.iterations,
        converged=fit.converged,
        trail=fit.trail[:, np.argsort(places)],
        **assess(features, clusters, control, notes, offers),
    )


def fit_kmeans(
    points: Floats, k: int, features: Features, settings: KMeansSettings, control: Control
) -> lloyd.Fit:
    """From the matrix to labels: all that the stage "cluster" times."""
    limit, spans = settings.max_iterations, features.category_spans
    load_kernels(lloyd.warm_up, control)
    given = given_centres(features, settings)
    with control.stage("cluster"):
        if settings.start == Start.BEST:
            return search.best_fit(points, k, settings.seed, control, limit, spans)
        centres = random_centres(points, k, settings.seed, control) if given is None else given
        return lloyd.iterate(points, centres, control, limit, spans)


def _without_outliers(
    fit: lloyd.Fit, features: Features, settings: KMeansSettings, control: Control
) -> tuple[lloyd.Fit, Features]:
    """Scale and fit again without the outliers, which then join their nearest centres.

    The scaling is redone because one wild value would otherwise flatten its whole column.
    """
    k, trimmed = len(fit.centres), np.zeros(len(features.rows), np.bool_)
    for _ in range(TRIMMING_ROUNDS):
        distances = distances_to(features.points, fit.centres, fit.labels, control)
        outliers = find_outliers(
            features.points, fit.centres, fit.labels, distances, settings.outlier_fence, control
        )
        is_settled = np.array_equal(outliers, trimmed)
        if is_settled or len(distinct_points(features.points[~outliers], k, control)) < k:
            break
        trimmed = outliers
        features = prepare_features(
            features.table, settings.features, control, trimmed if trimmed.any() else None
        )
        fit = fit_kmeans(features.counted(features.points), k, features, settings, control)
        fit = replace(fit, labels=nearest_of(features.points, fit.centres, control)[0])
    return fit, features


def _remarks(
    fit: lloyd.Fit, outliers: Bools, trimmed: bool, settings: KMeansSettings
) -> tuple[list[Message], list[Offer]]:
    notes, offers = [], []
    if not fit.converged:
        limit = settings.max_iterations
        notes.append(
            msg(
                "The centres were still moving at the limit of {n} {n:iteration|iterations}.",
                n=limit,
            )
        )
        more = min(max(300, 10 * limit), 100_000)
        offers.append(Offer(msg("Allow {n} iterations", n=more), {"max_iterations": more}))
    count = int(outliers.sum())
    if trimmed:
        notes.append(
            msg(
                "{n} {n:outlier was|outliers were} trimmed: assigned to the nearest centre, but "
                "left out of the scaling, the centres, the silhouette and the sum of squares.",
                n=count,
            )
        )
    elif count and settings.trim_outliers:
        notes.append(msg("No outlier was trimmed, as too few distinct rows would be left."))
    elif count:
        notes.append(msg("{n} {n:row is an outlier|rows are outliers}.", n=count))
        offers.append(Offer(msg("Trim the outliers"), {"trim_outliers": True}))
    return notes, offers
