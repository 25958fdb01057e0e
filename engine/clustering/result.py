"""What K-Means and hierarchical clustering return."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import polars as pl

from engine.arrays import Floats, Int64s
from engine.clustering import result_tables
from engine.clustering.clusters import Clusters
from engine.clustering.features import Features
from engine.clustering.names import MOST_FOLLOWED, names_in_force
from engine.clustering.profiles import Profiles
from engine.clustering.scores import Agreement
from engine.clustering.settings import (
    LINKAGE_TITLES,
    METRIC_TITLES,
    MISSING_TITLES,
    SCALE_TITLES,
    START_TITLES,
    ClusterSettings,
    HierarchicalSettings,
    KMeansSettings,
    MethodSettings,
    Metric,
    NamedCentres,
    Start,
)
from engine.clustering.silhouette import Silhouette
from engine.messages import Message, msg, tr
from engine.results import Facts, Result, ResultTable


@dataclass(frozen=True, eq=False, kw_only=True)
class ClusterResult(Result):
    settings: MethodSettings
    features: Features
    clusters: Clusters
    agreement: Agreement | None  # None without a label
    silhouette: Silhouette | None
    profiles: Profiles

    @property
    def k(self) -> int:
        return len(self.clusters.centres)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """The user's name of each cluster, blank where it has none; empty if none has one."""
        return names_in_force(self.settings, self.profiles)

    def name(self, cluster: int) -> str:
        names = self.names
        return (names and names[cluster]) or tr("Cluster {number}", number=cluster + 1)

    def naming(self, names: Sequence[str]) -> dict[str, Any]:
        """The changes to the settings that give these clusters `names`."""
        padded = (*(name.strip() for name in names), *[""] * self.k)[: self.k]
        if not any(padded):
            return {"names": (), "named_at": None}
        followed = self.clusters.centres if self.k <= MOST_FOLLOWED else ()
        centres = tuple(map(self.features.spelled, followed))
        where = NamedCentres(columns=self.features.names, centres=centres)
        return {"names": padded, "named_at": where}

    def renamed(self, names: Sequence[str]) -> Self:
        return replace(self, settings=replace(self.settings, **self.naming(names)))

    def row_labels(self) -> pl.Series:
        """The cluster of every row of the table, from 1; null where the row was left out."""
        blank = pl.repeat(None, self.table.row_count, dtype=pl.Int32, eager=True)
        return blank.scatter(self.features.rows, self.clusters.labels + 1)

    def facts(self) -> Facts:
        facts = [*feature_facts(self.features, self.settings), (msg("Clusters"), self.k)]
        if agreement := self.agreement:
            accuracy = msg(
                "{share:.1%} ({right} of {rows})",
                share=agreement.accuracy,
                right=agreement.right,
                rows=agreement.labelled,
            )
            facts += [
                (msg("Accuracy"), accuracy),
                (msg("Adjusted Rand index"), agreement.ari),
                (msg("NMI"), agreement.nmi),
            ]
        if silhouette := self.silhouette:
            title = msg("Silhouette (sampled)") if silhouette.sampled else msg("Silhouette")
            facts.append((title, silhouette.mean))
        return [
            *facts,
            (msg("Sum of squares"), self.clusters.sse),
            (msg("Outliers"), int(self.clusters.outliers.sum())),
            (msg("Outlier rule"), self.outlier_rule),
            (msg("Numbering"), numbering_rule(self.features)),
        ]

    @property
    def outlier_rule(self) -> Message:
        return msg(
            "Farther from the centre than the cluster's upper quartile plus {fence} "
            "interquartile ranges",
            fence=self.settings.outlier_fence,
        )

    def tables(self) -> Sequence[ResultTable]:
        outliers = [self.outliers_table()] if self.clusters.outliers.any() else []
        return [self.members_table(), self.centres_table(), *self.score_tables(), *outliers]

    def members_table(self) -> ResultTable:
        return result_tables.members(self)

    def centres_table(self) -> ResultTable:
        return result_tables.centres(self)

    def outliers_table(self) -> ResultTable:
        return result_tables.outliers(self)

    def score_tables(self) -> Sequence[ResultTable]:
        """The confusion matrix, the classes and the misassigned rows; none without a label."""
        return result_tables.scores(self)


@dataclass(frozen=True, eq=False, kw_only=True)
class KMeansResult(ClusterResult):
    settings: KMeansSettings
    iterations: int
    converged: bool
    trail: Floats  # the centres by [step, cluster]

    @property
    def title(self) -> Message:
        return msg("K-Prototypes") if self.features.category_spans else msg("K-Means")

    def facts(self) -> Facts:
        settings = self.settings
        start: tuple[Message, object] = (msg("Seed"), settings.seed)
        if settings.start == Start.ROWS:
            start = (msg("Starting rows"), [str(row) for row in settings.start_rows])
        elif settings.start == Start.CENTRES:
            centres = [msg("({values})", values=centre) for centre in settings.start_centres]
            start = (msg("Starting centres"), centres)
        return [
            *super().facts(),
            (msg("Trim outliers"), settings.trim_outliers),
            (msg("Start"), START_TITLES[settings.start]),
            start,
            (msg("Iterations"), self.iterations),
            (msg("Iteration limit"), settings.max_iterations),
        ]


@dataclass(frozen=True, eq=False, kw_only=True)
class HierarchicalResult(ClusterResult):
    settings: HierarchicalSettings
    merges: Floats  # SciPy's form: the two groups, the height, the rows in the new group
    leaves: Int64s  # the point at each leaf: all of them, unless a sample was linked
    metric: Metric

    @property
    def title(self) -> Message:
        return LINKAGE_TITLES[self.settings.linkage]

    @property
    def cut_height(self) -> float:
        """The height asked for, or else midway between the last merge made and the next."""
        if self.settings.height is not None:
            return self.settings.height
        made = len(self.leaves) - self.k
        below = float(self.merges[:made, 2].max(initial=0.0))
        above = float(self.merges[made, 2]) if self.k > 1 else below * 1.05
        return (below + max(below, above)) / 2

    def same_tree(self, settings: HierarchicalSettings) -> bool:
        """Whether `settings` differ from this result's only in what follows the linking."""
        mine = self.settings
        return mine == replace(
            settings,
            k=mine.k,
            height=mine.height,
            names=mine.names,
            named_at=mine.named_at,
            outlier_fence=mine.outlier_fence,
        )

    def facts(self) -> Facts:
        facts = [
            *super().facts(),
            (msg("Distance"), METRIC_TITLES[self.metric]),
            (msg("Height of the cut"), self.cut_height),
        ]
        if len(self.leaves) < len(self.features.rows):
            facts += [(msg("Rows linked"), len(self.leaves)), (msg("Seed"), self.settings.seed)]
        return facts

    def tables(self) -> Sequence[ResultTable]:
        return [*super().tables(), self.merges_table()]

    def merges_table(self) -> ResultTable:
        return result_tables.merges(self)


def clusters_at(merges: Floats, height: float) -> int:
    """How many clusters a cut leaves. A merge lower than an earlier one waits for that one."""
    made = np.searchsorted(np.maximum.accumulate(merges[:, 2]), height, side="right")
    return len(merges) + 1 - int(made)


def feature_facts(features: Features, settings: ClusterSettings) -> list[tuple[Message, object]]:
    facts: list[tuple[Message, object]] = [
        (msg("Columns"), msg("{names}", names=features.names)),
        (msg("Scaling"), SCALE_TITLES[features.scale]),
        (msg("Missing values"), MISSING_TITLES[settings.features.missing]),
        (msg("Rows"), len(features.rows)),
    ]
    return [*facts, (msg("Label"), features.classes.column)] if features.classes else facts


def numbering_rule(features: Features) -> Message:
    return msg("By rising centre in “{name}”, then in the next columns", name=features.names[0])
