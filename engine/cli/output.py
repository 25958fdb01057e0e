"""What sheetmine-cli prints: a record for --json, or else lines to be read."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl

from engine.analysis import Job
from engine.export.cells import display_width, shown_number, shown_text
from engine.export.document import Section, source_facts, worded
from engine.messages import msg, tr
from engine.results import ResultColumn, ResultTable, Style
from engine.tables.table import Table

if TYPE_CHECKING:
    from engine.clustering.comparison_result import ComparisonResult
    from engine.clustering.result import ClusterResult
    from engine.patterns.result import PatternResult

Record = dict[str, Any]

PREVIEW_ROWS = 20
_WIDEST_COLUMN = 80  # A longer cell is printed whole, out of line.
_CONTROL_CHARACTERS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " ")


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


def table_section(table: Table) -> Section:
    """What `inspect` shows."""
    record = table_record(table)
    columns = pl.DataFrame(record["columns"])
    titles = [msg("Column"), msg("Kind"), msg("Role"), msg("Missing")]
    overview = [ResultColumn(*pair) for pair in zip(titles, columns, strict=True)]
    rows = np.arange(len(record["preview"]))
    preview = [ResultColumn(c.name, c.take(rows).text()) for c in table.columns]
    facts = [
        (msg("Encoding"), table.reading.encoding),
        (msg("Separator"), table.reading.separator and repr(table.reading.separator)),
        (msg("Cells"), table.reading.cell_range),
        (msg("Rows"), table.row_count),
    ]
    return Section(
        msg("Data"),
        [
            ResultTable(msg("Columns"), overview, len(columns)),
            ResultTable(msg("First rows"), preview, len(rows)),
        ],
        [*source_facts(table), *(fact for fact in facts if fact[1] not in (None, ""))],
    )


def section_lines(section: Section, limit: int) -> Iterator[str]:
    """The figures come last, where a long listing cannot scroll them away."""
    for table in section.tables if limit else ():
        yield from _table_lines(table, limit)
        yield ""
    yield str(section.title)
    times = [f"{stage} {shown_number(time, Style.SECONDS)}" for stage, time in section.seconds]
    facts = [*section.facts, *([(msg("Time"), times)] if times else [])]
    width = max(display_width(str(label)) for label, _ in facts)
    for label, value in facts:
        yield f"  {_padded(str(label), width, False)}  {printable(worded(value))}"
    yield ""


def _table_lines(table: ResultTable, limit: int) -> Iterator[str]:
    rows = np.arange(min(limit, table.row_count), dtype=np.int64)
    if len(rows) < table.row_count:
        yield tr(
            "{table} (the first {rows} of {all_rows})",
            table=table.title,
            rows=len(rows),
            all_rows=table.row_count,
        )
    else:
        yield f"{table.title} ({table.row_count:,})"
    columns = []
    for column in table.columns:
        cells = column.take(rows)
        texts = [printable(text) for text in [str(column.title), *shown_text(cells, column.style)]]
        width = min(_WIDEST_COLUMN, max(map(display_width, texts)))
        columns.append([_padded(text, width, cells.dtype.is_numeric()) for text in texts])
    for line in zip(*columns, strict=True):
        yield ("  " + "  ".join(line)).rstrip()


def _padded(text: str, width: int, to_the_right: bool) -> str:
    padding = " " * (width - display_width(text))
    return padding + text if to_the_right else text + padding


def printable(text: str) -> str:
    """One line, without the control characters that a terminal would obey."""
    return text.translate(_CONTROL_CHARACTERS)
