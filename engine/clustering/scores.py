"""How well clusters agree with known classes. Rows whose label is blank are not counted."""

from dataclasses import dataclass
from importlib import import_module

import numpy as np

from engine.arrays import Bools, Int32s, Int64s
from engine.control import Control


@dataclass(frozen=True, eq=False)
class Agreement:
    confusion: Int64s  # rows by [class, cluster]
    class_of_cluster: Int32s  # the best one-to-one match; -1 for a cluster left over
    wrong: Bools  # by point: its cluster is not the one matched to its class
    labelled: int
    right: int
    ari: float
    nmi: float

    @property
    def accuracy(self) -> float:
        return self.right / self.labelled

    @property
    def cluster_of_class(self) -> Int64s:
        """-1 for a class left over."""
        clusters = np.full(len(self.confusion), -1)
        matched = np.flatnonzero(self.class_of_cluster >= 0)
        clusters[self.class_of_cluster[matched]] = matched
        return clusters


def load_scipy(control: Control) -> None:
    """Import what scoring needs, where it counts towards no runtime."""
    with control.stage("load"):
        import_module("scipy.optimize")
        import_module("scipy.spatial.distance")


def agreement_of(classes: Int32s, labels: Int32s, k: int) -> Agreement:
    from scipy.optimize import linear_sum_assignment

    cells = (int(classes.max()) + 2) * k  # with a first row for the blank labels
    confusion = np.bincount((classes + 1) * k + labels, minlength=cells).reshape(-1, k)[1:]
    matched_classes, matched_clusters = linear_sum_assignment(confusion, maximize=True)
    shared = confusion[matched_classes, matched_clusters]
    class_of_cluster = np.full(k, -1, np.int32)
    class_of_cluster[matched_clusters] = np.where(shared > 0, matched_classes, -1)
    return Agreement(
        confusion=confusion,
        class_of_cluster=class_of_cluster,
        wrong=(classes >= 0) & (class_of_cluster[labels] != classes),
        labelled=int(confusion.sum()),
        right=int(shared.sum()),
        ari=adjusted_rand_index(confusion),
        nmi=normalised_mutual_information(confusion),
    )


def adjusted_rand_index(confusion: Int64s) -> float:
    def pairs(counts: Int64s) -> int:  # Python's integers, as the products below pass 64 bits
        return int((counts * (counts - 1)).sum()) // 2

    both, total = pairs(confusion), pairs(confusion.sum(keepdims=True))
    by_class, by_cluster = pairs(confusion.sum(axis=1)), pairs(confusion.sum(axis=0))
    chance = 2 * by_class * by_cluster
    most = (by_class + by_cluster) * total
    return (2 * both * total - chance) / (most - chance) if most != chance else 1.0


def normalised_mutual_information(confusion: Int64s) -> float:
    """Mutual information over the arithmetic mean of the two entropies."""

    def entropy(counts: Int64s) -> float:
        shares = counts[counts > 0] / counts.sum()
        return float(-(shares * np.log(shares)).sum())

    apart = entropy(confusion.sum(axis=1)) + entropy(confusion.sum(axis=0))
    return min(1.0, max(0.0, 2 * (apart - entropy(confusion)) / apart)) if apart else 1.0
