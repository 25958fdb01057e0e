"""K-Means on a table: choose the start, fit, trim outliers if asked, and assess."""

from dataclasses import replace

import numpy as np

from engine.arrays import Bools, Floats
from engine.clustering.assessment import assess, numbered_clusters
from engine.clustering.clusters import centres_of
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
    points = features.points
    with control.stage("prepare"):
        given = given_centres(features, settings)
        k = possible_k(settings.k if given is None else len(given), points, features, control)
    fit = fit_kmeans(points, k, features, settings, control)
    trimmed = None
    if settings.trim_outliers:
        fit, trimmed = _without_outliers(fit, features, settings, control)
    with control.stage("score"):
        centres = fit.centres
        if fit.converged and trimmed is None:
            centres = centres_of(points, fit.labels, k, features, control)
        clusters, places = numbered_clusters(
            features, fit.labels, centres, settings.outlier_fence, control, trimmed
        )
    notes, offers = _remarks(fit, clusters.outliers, trimmed is not None, settings)
    return KMeansResult(
        settings=settings,
        iterations=fit.iterations,
        converged=fit.converged,
        trail=fit.trail[:, np.argsort(places)],
        trimmed=trimmed,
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
) -> tuple[lloyd.Fit, Bools | None]:
    """Fit again on the rows that are not outliers. These then join their nearest centres."""
    points, k = features.points, len(fit.centres)
    trimmed = np.zeros(len(points), np.bool_)
    with control.stage("score"):
        for fits in range(TRIMMING_ROUNDS + 1):
            labels, squares = nearest_of(points, fit.centres, control)
            distances = np.sqrt(squares, out=squares)
            outliers = find_outliers(
                points, fit.centres, labels, distances, settings.outlier_fence, control
            )
            if fits == TRIMMING_ROUNDS or np.array_equal(outliers, trimmed):
                break
            kept = points[~outliers]
            if len(distinct_points(kept, k, control)) < k:
                break
            fit, trimmed = fit_kmeans(kept, k, features, settings, control), outliers
            del kept  # or two copies of the matrix would be alive in the next round
    return (replace(fit, labels=labels), trimmed) if trimmed.any() else (fit, None)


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
                "not counted in the centres or the sum of squares.",
                n=count,
            )
        )
    elif count and settings.trim_outliers:
        notes.append(msg("No outlier was trimmed, as too few distinct rows would be left."))
    elif count:
        notes.append(msg("{n} {n:row is an outlier|rows are outliers}.", n=count))
        offers.append(Offer(msg("Trim the outliers"), {"trim_outliers": True}))
    return notes, offers
