"""Runs K-Means and several linkages on the same prepared data, timing each."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from engine.arrays import Int32s
from engine.clustering.assessment import agreement_with_label
from engine.clustering.comparison_result import ComparisonResult, Method
from engine.clustering.distinct import possible_k
from engine.clustering.features import Features, prepare_features
from engine.clustering.hierarchical import cut_labels, hierarchy_of, link_features
from engine.clustering.k_means import fit_kmeans, kmeans_of
from engine.clustering.linkage.link import matrix_bytes
from engine.clustering.result import ClusterResult
from engine.clustering.settings import (
    LINKAGE_TITLES,
    USUAL_LINKAGES,
    ComparisonSettings,
    HierarchicalSettings,
    KMeansSettings,
    Linkage,
    Start,
)
from engine.control import Control
from engine.messages import Message, Offer, UserError, msg
from engine.tables.table import Table

# A linkage that the user did not ask for runs up to these sizes: of its table of distances, and
# of rows x rows x columns, which its time follows at worst.
AFFORDABLE_ROWS_WITH_MATRIX = 20_000
AFFORDABLE_WORK = 200_000 * 200_000 * 4


def compare_methods(
    table: Table, settings: ComparisonSettings, control: Control
) -> ComparisonResult:
    features = prepare_features(table, settings.features, control)
    k = possible_k(settings.k, features.points, features, control)
    starts = (Start.BEST, Start.RANDOM) if settings.repeats > 1 else (Start.BEST,)
    methods = [_kmeans(features, k, start, settings, control) for start in starts]
    linkages, notes, offers = _linkages(features, settings)
    for linkage in linkages:
        try:
            methods.append(_hierarchical(features, k, linkage, settings, control))
        except UserError as refusal:
            notes.append(msg("Left out: {reason}", reason=refusal.message))
    if features.classes is None:
        notes.append(msg("Without a label column there is no accuracy, only the clusters' shape."))
    if features.category_spans and any(not linkage.euclidean_only for linkage in linkages):
        notes.append(msg("The linkages that allow it use Gower distance."))
    if settings.repeats > 1:
        notes.append(msg("Accuracy and runtime cover all repeats; other figures, the first."))
    return ComparisonResult(
        table=table,
        settings=settings,
        features=features,
        methods=tuple(methods),
        notes=(*features.notes, *notes),
        offers=(*features.offers, *offers),
        seconds=dict(control.seconds),
    )


def _linkages(
    features: Features, settings: ComparisonSettings
) -> tuple[list[Linkage], list[Message], list[Offer]]:
    if settings.linkages is not None:
        return list(dict.fromkeys(settings.linkages)), [], []
    rows, width = features.points.shape
    affordable = [
        linkage
        for linkage in USUAL_LINKAGES
        if rows * rows * width <= AFFORDABLE_WORK
        and (rows <= AFFORDABLE_ROWS_WITH_MATRIX or not matrix_bytes(rows, linkage.value))
    ]
    slow = [LINKAGE_TITLES[linkage] for linkage in USUAL_LINKAGES if linkage not in affordable]
    if not slow:
        return affordable, [], []
    note = msg("Left out as slow on {rows} rows: {methods}.", rows=rows, methods=slow)
    return (
        affordable,
        [note],
        [Offer(msg("Run the slow linkages too"), {"linkages": USUAL_LINKAGES})],
    )


def _kmeans(
    features: Features, k: int, start: Start, settings: ComparisonSettings, control: Control
) -> Method:
    own = KMeansSettings(features=settings.features, k=k, seed=settings.seed, start=start)

    def again(repeat: int) -> Int32s:
        reseeded = replace(own, seed=(own.seed + repeat) % 2**32)
        return fit_kmeans(features.points, k, features, reseeded, control).labels

    method = _timed(lambda: kmeans_of(features, own, control), again, settings.repeats, control)
    if start == Start.BEST:
        return method
    return replace(method, title=msg("{method}, random start", method=method.title))


def _hierarchical(
    features: Features, k: int, linkage: Linkage, settings: ComparisonSettings, control: Control
) -> Method:
    own = HierarchicalSettings(features=settings.features, k=k, linkage=linkage)

    def again(_: int) -> Int32s:
        return cut_labels(link_features(features, own, control).merges, k, control)

    return _timed(lambda: hierarchy_of(features, own, control), again, settings.repeats, control)


def _timed(
    first: Callable[[], ClusterResult],
    again: Callable[[int], Int32s],
    repeats: int,
    control: Control,
) -> Method:
    """Run a method in full once, then for its labels alone, reading the stage clock in between."""
    clock = [control.seconds.get("cluster", 0.0)]
    result = first()
    clock.append(control.seconds["cluster"])
    accuracies = [result.agreement.accuracy] if result.agreement else []
    for repeat in range(1, repeats):
        labels = again(repeat)
        clock.append(control.seconds["cluster"])
        with control.stage("score"):
            if agreement := agreement_with_label(result.features, labels, result.k):
                accuracies.append(agreement.accuracy)
    runtimes = np.diff(clock)
    result = replace(result, seconds={"cluster": float(runtimes[0])})
    return Method(result.title, result, runtimes, np.array(accuracies))
