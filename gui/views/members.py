"""The scatter plot beside the table of members. A selection in either shows in the other."""

from dataclasses import replace

import numpy as np
import polars as pl
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSplitter

from engine.arrays import Int64s
from engine.clustering.result import ClusterResult
from engine.messages import msg, tr
from engine.results import ResultColumn, ResultTable, Style
from engine.tables.table import Table
from gui.views.result_table import ResultTableView
from gui.views.scatter.plot import ScatterPlot
from gui.workspace import Workspace


class MembersPage(QSplitter):
    selected = Signal(object)  # points, when the user has selected them

    def __init__(self, workspace: Workspace, key: str) -> None:
        super().__init__()
        self.result: ClusterResult | None = None
        self.plot = ScatterPlot(workspace, key)
        self.table = ResultTableView(workspace.runner)
        self.addWidget(self.plot)
        self.addWidget(self.table)
        self.setHandleWidth(10)
        self.setSizes([6400, 3600])
        self.plot.selected.connect(self._take_points)
        self.table.selected.connect(self._take_rows)

    def show_result(self, result: ClusterResult | None) -> None:
        self.result = result
        self.plot.show_result(result)
        if result is None:
            self.table.show_table(None)
        else:  # Beside the plot there is room for only a few columns.
            ahead = 2 if result.names else 1
            self.table.show_table(clusters_first(result.members_table(), result.table, ahead))
        self._show_in_table(self.plot.selection)

    def select(self, points: Int64s) -> None:
        self.plot.select(points)
        self._show_in_table(points)

    def _take_points(self, points: Int64s) -> None:
        self._show_in_table(points)
        self.selected.emit(points)

    def _take_rows(self, rows: Int64s) -> None:
        if self.result is not None:
            chosen = np.zeros(self.result.table.row_count, bool)
            chosen[rows] = True
            self.plot.select(np.flatnonzero(chosen[self.result.features.rows]))
            self._count(len(rows))
            self.selected.emit(self.plot.selection)

    def _show_in_table(self, points: Int64s) -> None:
        if self.result is not None:
            self.table.select_rows(self.result.features.rows[points])
            self._count(len(points))

    def _count(self, selected: int) -> None:
        rows = self.table.model.rowCount()
        self.table.set_caption(
            tr("{selected} of {rows} selected", selected=selected, rows=rows)
            if selected
            else tr("{count} {count:row|rows}", count=rows)
        )


def clusters_first(members: ResultTable, source: Table, count: int | None = None) -> ResultTable:
    """Bring the first `count` added columns ahead of the user's own, where they are in sight."""
    own, added = members.columns[: len(source.columns)], members.columns[len(source.columns) :]
    ahead = added[:count]
    tip = msg("The row's place in the table, from 1, as in the dendrogram and for starting rows.")
    number = ResultColumn(msg("No."), lambda rows: pl.Series(rows + 1), Style.EXACT, tip)
    return replace(members, columns=[number, *ahead, *own, *added[len(ahead) :]])
