"""Bottom-up clustering of a table: link once, then cut as often as wanted."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats, Int32s, Int64s
from engine.clustering.assessment import assess, numbered_clusters
from engine.clustering.axes import gower_axes
from engine.clustering.clusters import centres_of
from engine.clustering.distinct import possible_k
from engine.clustering.features import Features, encode_rows, prepare_features
from engine.clustering.linkage import tree
from engine.clustering.linkage.link import link, matrix_bytes
from engine.clustering.memory import GB, room_for, spare_bytes
from engine.clustering.nearest import nearest_of
from engine.clustering.result import HierarchicalResult, clusters_at
from engine.clustering.settings import (
    LINKAGE_TITLES,
    METRIC_TITLES,
    HierarchicalSettings,
    Linkage,
    Metric,
)
from engine.control import Control
from engine.messages import Message, Offer, UserError, msg
from engine.tables.table import Table

OFFERED_SAMPLE = 10_000


class Hierarchy(NamedTuple):
    merges: Floats
    leaves: Int64s
    metric: Metric


def run_hierarchical(
    table: Table, settings: HierarchicalSettings, control: Control
) -> HierarchicalResult:
    return hierarchy_of(prepare_features(table, settings.features, control), settings, control)


def hierarchy_of(
    features: Features, settings: HierarchicalSettings, control: Control
) -> HierarchicalResult:
    if settings.height is None:  # Refuse an impossible k before the long work, not after it.
        possible_k(settings.k, features.points, features, control)
    return _cut(features, link_features(features, settings, control), settings, control)


def recut(
    result: HierarchicalResult, settings: HierarchicalSettings, control: Control
) -> HierarchicalResult:
    """The result of new settings, without linking again where they allow it."""
    if not result.same_tree(settings):
        return run_hierarchical(result.table, settings, control)
    hierarchy = Hierarchy(result.merges, result.leaves, result.metric)
    again = _cut(result.features, hierarchy, settings, control)
    return replace(again, seconds={**result.seconds, "score": again.seconds["score"]})


def link_features(
    features: Features, settings: HierarchicalSettings, control: Control
) -> Hierarchy:
    metric = _metric(features, settings)
    with control.stage("prepare"):
        leaves = np.arange(len(features.rows))
        if settings.sample is not None and settings.sample < len(leaves):
            chance = np.random.default_rng(settings.seed)
            leaves = np.sort(chance.choice(len(leaves), settings.sample, replace=False))
        if metric == Metric.GOWER:
            axes = gower_axes(features.axes)
            points = encode_rows(axes, features.table, features.rows[leaves], control)
        else:
            points = _at_leaves(features, leaves)
    size = matrix_bytes(len(leaves), settings.linkage.value)
    need = msg(
        "{method} of {rows} rows needs a table of distances that takes {size:,.2f} GB.",
        method=LINKAGE_TITLES[settings.linkage],
        rows=len(leaves),
        size=size / GB,
    )
    distance = Metric.MANHATTAN if metric == Metric.GOWER else metric
    with room_for(size, need, *_smaller_jobs(len(leaves))), control.stage("cluster"):
        merges = link(points, settings.linkage.value, distance.value, control)
    if metric not in (Metric.GOWER, Metric.COSINE):
        merges[:, 2] *= features.unit
    return Hierarchy(merges, leaves, metric)


def _at_leaves(features: Features, leaves: Int64s) -> Floats:
    return features.points if len(leaves) == len(features.rows) else features.points[leaves]


def _metric(features: Features, settings: HierarchicalSettings) -> Metric:
    metric, linkage = settings.metric, settings.linkage
    if not linkage.euclidean_only:
        return metric or (Metric.GOWER if features.category_spans else Metric.EUCLIDEAN)
    if metric is None or metric == Metric.EUCLIDEAN:
        return Metric.EUCLIDEAN
    raise UserError(
        msg(
            "{method} works with Euclidean distance only, not with {metric} distance.",
            method=LINKAGE_TITLES[linkage],
            metric=METRIC_TITLES[metric],
        ),
        Offer(msg("Use Euclidean distance"), {"metric": None}),
        Offer(msg("Use average linkage"), {"linkage": Linkage.AVERAGE}),
    )


def _smaller_jobs(rows: int) -> list[Offer]:
    sample = max(2, min(OFFERED_SAMPLE, rows // 2, math.isqrt(spare_bytes() // 16)))
    return [
        Offer(msg("Use Ward linkage"), {"linkage": Linkage.WARD, "metric": None}),
        Offer(msg("Link a sample of {n} rows", n=sample), {"sample": sample}),
    ]


def cut_labels(merges: Floats, k: int, control: Control) -> Int32s:
    with control.stage("cluster"):
        return np.asarray(tree.cut(merges, k), np.int32)


def _cut(
    features: Features, hierarchy: Hierarchy, settings: HierarchicalSettings, control: Control
) -> HierarchicalResult:
    merges, leaves, metric = hierarchy
    linked = _at_leaves(features, leaves)
    if settings.height is None:
        k = possible_k(settings.k, linked, features, control)
    else:
        k = clusters_at(merges, settings.height)
    labels = cut_labels(merges, k, control)
    with control.stage("score"):
        centres = centres_of(linked, labels, k, features, control)
        if linked is not features.points:
            everyone = nearest_of(features.points, centres, control)[0]
            everyone[leaves] = labels
            labels, centres = everyone, centres_of(features.points, everyone, k, features, control)
        clusters, _ = numbered_clusters(features, labels, centres, settings.outlier_fence, control)
    notes, offers = _remarks(features, hierarchy)
    return HierarchicalResult(
        settings=settings,
        merges=merges,
        leaves=leaves,
        metric=metric,
        **assess(features, clusters, control, notes, offers),
    )


def _remarks(features: Features, hierarchy: Hierarchy) -> tuple[list[Message], list[Offer]]:
    notes, offers = [], []
    if len(hierarchy.leaves) < len(features.rows):
        notes.append(
            msg(
                "A random sample of {n} rows was linked. The others joined the nearest centre.",
                n=len(hierarchy.leaves),
            )
        )
        offers.append(Offer(msg("Link all rows"), {"sample": None}))
    if features.category_spans and hierarchy.metric != Metric.GOWER:
        notes.append(msg("Without Gower distance, each category counts as a yes/no column."))
        changes = {"linkage": Linkage.AVERAGE, "metric": Metric.GOWER}
        offers.append(Offer(msg("Use average linkage with Gower distance"), changes))
    return notes, offers
