"""What --json prints. Programs rely on these keys: add to them, but change none."""

import math
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl

from engine.analysis import Job
from engine.tables.table import Table

if TYPE_CHECKING:
    from engine.clustering.comparison_result import ComparisonResult
    from engine.clustering.result import ClusterResult
    from engine.patterns.result import PatternResult

Record = dict[str, Any]

PREVIEW_ROWS = 20


def table_record(table: Table) -> Record:
    rows = np.arange(min(table.row_count, PREVIEW_ROWS))
    preview = (column.take(rows).text().to_list() for column in table.columns)
    return {
        "rows": table.row_count,
        "columns": [
            {"name": c.name, "kind": c.kind, "role": c.role, "missing": c.values.null_count()}
            for c in table.columns
        ],
        "preview": list(zip(*preview, strict=True)),
        "header": table.has_header,
        **table.reading._asdict(),
    }


def result_record(job: Job, result: Any, limit: int) -> Record:
    if job is Job.PATTERNS:
        return _pattern_record(result, limit)
    return _comparison_record(result) if job is Job.COMPARISON else _cluster_record(result)


def _pattern_record(result: "PatternResult", limit: int) -> Record:
    from engine.patterns.baskets import name_lists

    baskets, asked = result.baskets, result.settings.baskets
    itemsets, rules, groups = result.itemsets, result.rules, result.groups
    # Programs get the ids of the table, unless names were asked for.
    named = asked.catalogue or asked.catalogue_sheet or asked.name_column
    names = baskets.item_names if named else baskets.item_ids
    listed = []
    if itemsets is not None:
        rows = result.top_itemsets(limit)
        columns = {
            "items": name_lists(itemsets.members(rows), names),
            "count": itemsets.counts[rows],
        }
        listed = pl.DataFrame(columns).to_dicts()
    return {
        "baskets": baskets.count,
        "items": baskets.item_count,
        "layout": baskets.settings.layout,
        "min_count": result.min_count,
        "itemset_count": 0 if itemsets is None else len(itemsets),
        "rule_count": 0 if rules is None else len(rules),
        "group_count": 0 if groups is None else len(groups),
        "itemsets": listed,
        "rules": [] if rules is None else rules.records(limit, names),
        "groups": [] if groups is None else name_lists(groups.members, names)[:limit].to_list(),
    }


def _cluster_record(result: "ClusterResult") -> Record:
    return {
        "rows": result.table.row_count,
        "rows_clustered": len(result.features.rows),
        "columns": list(result.features.names),
        "scale": result.features.scale,
        "labels": result.row_labels().to_list(),
        **_scores(result),
    }


def _comparison_record(comparison: "ComparisonResult") -> Record:
    return {
        "methods": [
            {"method": str(method.title), **_scores(method.result), "runtime": method.runtime}
            for method in comparison.methods
        ]
    }


def _scores(result: "ClusterResult") -> Record:
    agreement, silhouette = result.agreement, result.silhouette
    scores = {
        "sse": result.clusters.sse,
        "accuracy": agreement and agreement.accuracy,
        "ari": agreement and agreement.ari,
        "nmi": agreement and agreement.nmi,
        "silhouette": silhouette and silhouette.mean,
    }
    return {"k": result.k, "sizes": result.clusters.sizes.tolist()} | {
        # JSON has no infinity.
        name: float(score) if isinstance(score, float) and math.isfinite(score) else None
        for name, score in scores.items()
    }
