"""From the labels that a method found to everything that a result shows."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

import numpy as np

from engine.arrays import Floats, Int32s
from engine.clustering.clusters import Clusters, distances_to, numbering
from engine.clustering.features import Features
from engine.clustering.outliers import find_outliers
from engine.clustering.profiles import Profiles, profiles_of
from engine.clustering.scores import Agreement, agreement_of, load_scipy
from engine.clustering.silhouette import Silhouette, silhouette_of
from engine.control import Control
from engine.messages import Message, Offer, msg
from engine.tables.table import Table

MAX_CONFUSION_CELLS = 10_000_000


class Assessment(TypedDict):
    """The fields that all clustering results have, but for their settings."""

    table: Table
    features: Features
    clusters: Clusters
    agreement: Agreement | None
    silhouette: Silhouette | None
    profiles: Profiles
    notes: tuple[Message, ...]
    offers: tuple[Offer, ...]
    seconds: Mapping[str, float]


def numbered_clusters(
    features: Features, labels: Int32s, centres: Floats, fence: float, control: Control
) -> tuple[Clusters, Int32s]:
    """The clusters in their stated order, and the place in it of each of `centres`."""
    places = numbering(features.to_original(centres), labels)
    labels, centres = places[labels], centres[np.argsort(places)]
    points = features.points
    distances = distances_to(points, centres, labels, control)
    outliers = features.trimmed
    if outliers is None:
        outliers = find_outliers(points, centres, labels, distances, fence, control)
    counted = features.counted(distances)
    sse = float(np.einsum("i,i", counted, counted)) * features.unit * features.unit
    distances *= features.unit
    sizes = np.bincount(labels, minlength=len(centres))
    return Clusters(labels, centres, sizes, distances, sse, outliers), places


def agreement_with_label(features: Features, labels: Int32s, k: int) -> Agreement | None:
    classes = features.classes
    if classes is None or len(classes.names) * k > MAX_CONFUSION_CELLS:
        return None
    return agreement_of(classes.codes, labels, k)


def assess(
    features: Features,
    clusters: Clusters,
    control: Control,
    notes: Sequence[Message] = (),
    offers: Sequence[Offer] = (),
) -> Assessment:
    load_scipy(control)
    with control.stage("score"):
        agreement = agreement_with_label(features, clusters.labels, len(clusters.centres))
        silhouette = silhouette_of(
            features.counted(features.points), features.counted(clusters.labels), control
        )
        profiles = profiles_of(features, clusters, control)
    notes = [*features.notes, *notes]
    if features.classes and not agreement:
        notes.append(msg("There is no accuracy: there are too many clusters and classes to match."))
    if silhouette and silhouette.sampled:
        notes.append(msg("The silhouette is estimated from a sample of the rows."))
    return Assessment(
        table=features.table,
        features=features,
        clusters=clusters,
        agreement=agreement,
        silhouette=silhouette,
        profiles=profiles,
        notes=tuple(notes),
        offers=(*features.offers, *offers),
        seconds=dict(control.seconds),
    )
