"""The tables of a clustering. Cells are made only for the rows asked for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from engine.arrays import Floats, Int32s, Int64s
from engine.messages import Message, msg, tr
from engine.own_columns import own_column
from engine.results import Cells, ResultColumn, ResultTable, Style
from engine.tables.table import Table

if TYPE_CHECKING:
    from engine.clustering.result import ClusterResult, HierarchicalResult

MOST_CONFUSION_COLUMNS = 1000


def membership(
    table: Table, rows: Int64s, labels: Int32s, distances: Floats, names: Sequence[str]
) -> list[ResultColumn]:
    """The user's own columns, then the cluster of each of `rows` and the distance to its centre."""
    added = _cluster_columns(_by_row(rows, labels), names)
    added.append(_distance_column(_by_row(rows, distances)))
    return [*map(own_column, table.columns), *(titled_apart(column, table) for column in added)]


def _cluster_columns(clusters: Cells, names: Sequence[str]) -> list[ResultColumn]:
    columns = [ResultColumn(msg("Cluster"), lambda asked: clusters(asked) + 1, Style.EXACT)]
    if names:
        named = pl.Series([name or None for name in names], dtype=pl.String)
        columns.append(ResultColumn(msg("Cluster name"), lambda at: named.gather(clusters(at))))
    return columns


def _distance_column(distances: Floats | Cells) -> ResultColumn:
    tip = msg("The straight-line distance from the row to its cluster's centre, after scaling.")
    return ResultColumn(msg("Distance to centre"), distances, tip=tip)


def titled_apart(column: ResultColumn, table: Table) -> ResultColumn:
    """A table that was exported and opened again already has a column called "Cluster"."""
    taken = {own.name for own in table.columns}
    while str(column.title) in taken:
        column = replace(column, title=msg("{title} (new)", title=column.title))
    return column


def _by_row(rows: Int64s, values: NDArray[Any]) -> Cells:
    """Cells by table row, from values by point. A row that was left out is blank."""

    def cells(asked: Int64s) -> pl.Series:
        points = np.minimum(np.searchsorted(rows, asked), len(rows) - 1)
        return pl.Series(values[points]).set(pl.Series(rows[points] != asked), None)

    return cells


def members(result: "ClusterResult") -> ResultTable:
    rows, clusters = result.features.rows, result.clusters
    columns = membership(result.table, rows, clusters.labels, clusters.distances, result.names)
    if clusters.outliers.any():
        flags = ResultColumn(
            msg("Outlier"), _by_row(rows, clusters.outliers), tip=result.outlier_rule
        )
        columns.append(titled_apart(flags, result.table))
    return ResultTable(msg("Members"), columns, result.table.row_count)


def _some_rows(
    result: "ClusterResult", title: Message, points: Int64s, *findings: ResultColumn
) -> ResultTable:
    """Where each is in the file and what was found, then the user's own columns."""
    table, rows = result.table, result.features.rows[points]
    added = [ResultColumn(msg("Row in the file"), table.source_rows[rows], Style.EXACT), *findings]
    own = ResultTable(title, list(map(own_column, table.columns)), table.row_count).select(rows)
    return replace(own, columns=[*(titled_apart(each, table) for each in added), *own.columns])


def outliers(result: "ClusterResult") -> ResultTable:
    points = np.flatnonzero(result.clusters.outliers)
    distances = _distance_column(result.clusters.distances[points])
    clusters = _cluster_columns(pl.Series(result.clusters.labels[points]).gather, result.names)
    return _some_rows(result, msg("Outliers"), points, *clusters, distances)


def centres(result: "ClusterResult") -> ResultTable:
    profiles, sizes = result.profiles, result.clusters.sizes
    columns = [
        *_cluster_columns(pl.Series, result.names),
        ResultColumn(msg("Rows"), sizes),
        ResultColumn(msg("Share"), sizes / sizes.sum(), Style.PERCENT),
    ]
    for axis, values in zip(profiles.axes, profiles.centres.T, strict=True):
        names = axis.categories
        cells = values if names is None else names.gather(values.astype(np.int64))
        columns.append(ResultColumn(axis.name, cells))
    sentences = ResultColumn(
        msg("Description"),
        lambda rows: pl.Series([str(profiles.sentence(row)) for row in rows], dtype=pl.String),
        tip=msg("Where the centre is at least half a standard deviation from the overall mean."),
    )
    return ResultTable(msg("Centres"), [*columns, sentences], result.k)


def scores(result: "ClusterResult") -> Sequence[ResultTable]:
    agreement, classes = result.agreement, result.features.classes
    if agreement is None or classes is None:
        return ()
    names = ResultColumn(classes.column, classes.names)
    wrong = np.flatnonzero(agreement.wrong)

    def class_or_cluster(asked: Int64s) -> pl.Series:
        clusters = result.clusters.labels[wrong[asked]]
        matches = pl.Series(agreement.class_of_cluster[clusters]).replace(-1, None)
        own_names = {cluster: result.name(cluster) for cluster in np.unique(clusters).tolist()}
        spare = pl.Series(clusters).replace_strict(own_names, return_dtype=pl.String)
        return classes.names.gather(matches).fill_null(spare.cast(pl.String))

    tip = msg("The class matched to the row's cluster, or the cluster itself if it has none.")
    assigned = ResultColumn(msg("Assigned to"), class_or_cluster, tip=tip)
    return (
        _confusion(result, agreement.confusion, agreement.cluster_of_class, names),
        _per_class(agreement.confusion, agreement.cluster_of_class, names),
        _some_rows(result, msg("Misassigned rows"), wrong, assigned),
    )


def _confusion(
    result: "ClusterResult", confusion: Int64s, matches: Int64s, names: ResultColumn
) -> ResultTable:
    """Clusters come in the order of their classes, which puts the right rows on the diagonal."""
    matched = matches[matches >= 0]
    order = np.concatenate([matched, np.setdiff1d(np.arange(result.k), matched)])
    given, columns = result.names, [names]
    for cluster in order[:MOST_CONFUSION_COLUMNS].tolist():
        title = (given and given[cluster]) or msg("Cluster {number}", number=cluster + 1)
        columns.append(ResultColumn(title, confusion[:, cluster]))
    if len(rest := order[MOST_CONFUSION_COLUMNS:]):
        columns.append(ResultColumn(msg("Other clusters"), confusion[:, rest].sum(axis=1)))
    return ResultTable(msg("Confusion matrix"), columns, len(confusion))


def confusion_by_class(result: "ClusterResult", with_rest: bool) -> ResultTable:
    """With each cluster under the name of its class, so that every method has the same columns."""
    agreement, classes = result.agreement, result.features.classes
    assert agreement is not None and classes is not None
    confusion, matches = agreement.confusion, agreement.cluster_of_class
    columns = [ResultColumn(classes.column, classes.names)]
    for name, cluster in zip(classes.names, matches, strict=True):
        title = msg("Assigned to {name}", name=name)
        columns.append(ResultColumn(title, confusion[:, cluster] * (cluster >= 0)))
    if with_rest:
        rest = confusion[:, agreement.class_of_cluster < 0].sum(axis=1)
        columns.append(ResultColumn(msg("Other clusters"), rest))
    return ResultTable(msg("Confusion matrix"), columns, len(confusion))


def _per_class(confusion: Int64s, matches: Int64s, names: ResultColumn) -> ResultTable:
    found = matches >= 0
    rows = confusion.sum(axis=1)
    right = confusion[np.arange(len(matches)), matches] * found
    in_cluster = np.where(found, confusion.sum(axis=0)[matches], np.nan)
    columns = [
        names,
        ResultColumn(msg("Cluster"), pl.Series(matches + 1).replace(0, None), Style.EXACT),
        ResultColumn(msg("Rows"), rows),
        ResultColumn(msg("Rows right"), right),
        ResultColumn(
            msg("Precision"),
            right / in_cluster,
            Style.PERCENT,
            msg("The share of the cluster's labelled rows that belong to this class."),
        ),
        ResultColumn(
            msg("Recall"),
            right / rows,
            Style.PERCENT,
            msg("The share of the class's rows that are in its cluster."),
        ),
    ]
    return ResultTable(msg("Precision and recall"), columns, len(confusion))


def merges(result: "HierarchicalResult") -> ResultTable:
    first, second, heights, sizes = result.merges.T
    steps = len(heights)
    columns = [
        ResultColumn(msg("Step"), lambda rows: pl.Series(rows + 1), Style.EXACT),
        ResultColumn(msg("First group"), lambda rows: _group_names(result, first[rows])),
        ResultColumn(msg("Second group"), lambda rows: _group_names(result, second[rows])),
        ResultColumn(
            msg("Height"),
            heights,
            tip=msg("The distance between the two groups when they were joined."),
        ),
        ResultColumn(msg("Rows"), lambda rows: pl.Series(sizes[rows]).cast(pl.Int64)),
        ResultColumn(msg("Clusters left"), lambda rows: pl.Series(steps - rows)),
    ]
    return ResultTable(msg("Merges"), columns, steps)


def _group_names(result: "HierarchicalResult", nodes: Floats) -> pl.Series:
    """A leaf by its row's name, a group by the step that made it."""
    numbers, leaves = nodes.astype(np.int64), len(result.leaves)
    rows = result.features.row_names(result.leaves[np.minimum(numbers, leaves - 1)])
    before, after = tr("group of step {step}", step="\n").split("\n")
    groups = before + pl.Series(numbers - leaves + 1).cast(pl.String) + after
    return rows.zip_with(pl.Series(numbers < leaves), groups)
