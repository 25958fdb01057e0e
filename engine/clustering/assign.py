"""Puts the rows of another table into clusters that are already made."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Int32s, Int64s
from engine.clustering.axes import Axis, CategoryAxis
from engine.clustering.features import encode_rows, filled_values, usable_rows
from engine.clustering.memory import room_for_features
from engine.clustering.nearest import nearest_of
from engine.clustering.result import ClusterResult
from engine.clustering.result_tables import membership
from engine.clustering.settings import MethodSettings
from engine.control import Control
from engine.messages import Message, UserError, msg
from engine.results import Facts, Result, ResultTable
from engine.tables.table import Column, Kind, Table


@dataclass(frozen=True, eq=False, kw_only=True)
class Assignment(Result):
    """`table` is the other table. Each of its `rows` has a label and a distance."""

    settings: MethodSettings
    made_by: ClusterResult
    rows: Int64s
    labels: Int32s
    distances: Floats

    @property
    def title(self) -> Message:
        return msg("Assigned rows")

    def facts(self) -> Facts:
        return [
            (msg("Rows assigned to their nearest centre"), len(self.rows)),
            (msg("Clusters made from"), self.made_by.table.name),
            (msg("Method"), self.made_by.title),
            *self.made_by.facts(),
        ]

    def tables(self) -> Sequence[ResultTable]:
        columns = membership(self.table, self.rows, self.labels, self.distances, self.made_by.names)
        return [ResultTable(self.title, columns, self.table.row_count)]


def assign_rows(result: ClusterResult, table: Table, control: Control) -> Assignment:
    """Columns are found by name, and scaled and filled as those that made the clusters were."""
    features = result.features
    with control.stage("prepare"):
        columns = [_matching_column(axis, table) for axis in features.axes]
        try:
            rows, notes = usable_rows(columns, result.settings.features.missing, control)
        except UserError as error:  # Its offers are about the table that made the clusters.
            raise UserError(error.message) from None
        with room_for_features(len(rows), features.points.shape[1]):
            points = encode_rows(features.axes, table, rows, control)
        if unseen := [axis.name for axis in features.axes if _has_unseen(axis, table, rows)]:
            notes.append(
                msg("New categories, which match no centre, were found in: {names}.", names=unseen)
            )
    with control.stage("cluster"):
        labels, squares = nearest_of(points, result.clusters.centres, control)
    return Assignment(
        table=table,
        settings=result.settings,
        made_by=result,
        rows=rows,
        labels=labels,
        distances=np.sqrt(squares) * features.unit,
        notes=tuple(notes),
        seconds=dict(control.seconds),
    )


def _matching_column(axis: Axis, table: Table) -> Column:
    if not table.row_count:
        raise UserError(msg("“{file}” has no rows to assign.", file=table.name))
    column = next((column for column in table.columns if column.name == axis.name), None)
    if column is None:
        raise UserError(
            msg(
                "The clusters were made with the column “{name}”, which “{file}” does not have.",
                name=axis.name,
                file=table.name,
            )
        )
    if axis.categories is None and column.kind is not Kind.NUMBER:
        raise UserError(
            msg(
                "The column “{name}” of “{file}” does not hold numbers.",
                name=axis.name,
                file=table.name,
            )
        )
    return column


def _has_unseen(axis: Axis, table: Table, rows: Int64s) -> bool:
    return isinstance(axis, CategoryAxis) and filled_values(axis, table, rows).max() == axis.width
