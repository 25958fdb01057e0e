"""The one bundle of all settings, and the one place that runs a job on it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, TypeVar, get_args, get_type_hints

from engine.clustering.settings import (
    ComparisonSettings,
    HierarchicalSettings,
    KMeansSettings,
    Start,
)
from engine.control import Control
from engine.patterns.settings import PatternSettings
from engine.results import Result
from engine.tables.settings import Source, TableSettings
from engine.tables.table import Table

Settings = TypeVar("Settings")


class Job(StrEnum):
    """What can be run. Each value names the field of `Analysis` that holds its settings."""

    PATTERNS = "patterns"
    KMEANS = "kmeans"
    HIERARCHICAL = "hierarchical"
    COMPARISON = "comparison"


CLUSTERING_JOBS = (Job.KMEANS, Job.HIERARCHICAL, Job.COMPARISON)


@dataclass(frozen=True)
class Analysis:
    source: Source = field(default_factory=lambda: Source(pasted=""))
    reading: TableSettings = field(default_factory=TableSettings)
    patterns: PatternSettings = field(default_factory=PatternSettings)
    kmeans: KMeansSettings = field(default_factory=KMeansSettings)
    hierarchical: HierarchicalSettings = field(default_factory=HierarchicalSettings)
    comparison: ComparisonSettings = field(default_factory=ComparisonSettings)


def run_job(job: Job, table: Table, analysis: Analysis, control: Control) -> Result:
    """The algorithms are imported here, as late as can be, because numba is slow to import."""
    match job:
        case Job.PATTERNS:
            from engine.patterns.analysis import find_patterns

            return find_patterns(table, analysis.patterns, control)
        case Job.KMEANS:
            from engine.clustering.k_means import run_kmeans

            return run_kmeans(table, analysis.kmeans, control)
        case Job.HIERARCHICAL:
            from engine.clustering.hierarchical import run_hierarchical

            return run_hierarchical(table, analysis.hierarchical, control)
        case Job.COMPARISON:
            from engine.clustering.comparison import compare_methods

            return compare_methods(table, analysis.comparison, control)


def for_columns(analysis: Analysis, names: Collection[str]) -> Analysis:
    """For a table whose columns have changed: what rested on the old ones is automatic again."""

    def remain(*columns: str | None) -> bool:
        return all(column in names for column in columns if column)

    baskets, features = analysis.patterns.baskets, analysis.kmeans.features
    changes: dict[str, object] = {}
    for name in ("basket_columns", "item_columns"):
        if not remain(*getattr(baskets, name) or ()):
            changes[f"patterns.baskets.{name}"] = None
    # With a catalogue, these may be columns of that table.
    if not (baskets.catalogue or baskets.catalogue_sheet):
        if not remain(baskets.name_column):
            changes["patterns.baskets.name_column"] = None
        if not remain(baskets.category_column):
            changes["patterns.baskets.category_column"] = None
            changes["patterns.baskets.category_prefix"] = ""
            changes["patterns.baskets.by_category"] = False
    features = replace(
        features,
        columns=features.columns if remain(*features.columns or ()) else None,
        label=features.label if remain(features.label) else None,
    )
    changes |= {f"{job}.features": features for job in CLUSTERING_JOBS}
    if features.columns is None:
        changes |= {"kmeans.start_centres": (), "hierarchical.height": None}
        if analysis.kmeans.start is Start.CENTRES:
            changes["kmeans.start"] = Start.BEST
        for job in (Job.KMEANS, Job.HIERARCHICAL):
            changes |= {f"{job}.names": (), f"{job}.named_at": None}
    return changed(analysis, changes)


def changed(settings: Settings, changes: Mapping[str, object]) -> Settings:
    """A copy with new values, under names that are dotted where settings nest.

    Settings that depend on each other are checked together, after all are set. A change inside
    an optional part that is off ("rules.min_confidence") switches it on with its defaults.
    """
    current: Any = settings
    own = {name: value for name, value in changes.items() if "." not in name}
    nested: dict[str, dict[str, object]] = {}
    for name in changes.keys() - own.keys():
        part, rest = name.split(".", 1)
        nested.setdefault(part, {})[rest] = changes[name]
    for part, part_changes in nested.items():
        inner = own.get(part, getattr(current, part))
        if inner is None:
            inner = get_args(get_type_hints(type(current))[part])[0]()
        own[part] = changed(inner, part_changes)
    copy: Settings = replace(current, **own)
    return copy
