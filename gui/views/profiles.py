"""What each cluster is like: a heat map, its centre and a sentence. Here it gets its name."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter

from engine.arrays import Int64s
from engine.clustering.result import ClusterResult
from engine.messages import tr
from engine.results import ResultTable
from gui.runner import Runner
from gui.views.cluster_names import NamesDialog
from gui.views.heat_map import HeatMapPicture
from gui.views.result_table import CELL_MARGINS, MEASURED_ROWS, SCROLL_BAR, ResultTableView
from gui.widgets import button, plain_label

NARROWEST_SHARE = 0.6  # of a sentence's length: over half, since lines break between words


class ProfilesPage(QSplitter):
    selected = Signal(object)  # the points of the clusters whose centres are selected

    def __init__(self, runner: Runner, rename: Callable[[Sequence[str]], object]) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._result: ClusterResult | None = None
        self._rename = rename
        self.picture, self.table = HeatMapPicture(), ResultTableView(runner)
        self.name_button = button(tr("Name the clusters…"), self._ask_for_names)
        self._remark = plain_label(look="muted")
        self.picture.add_tool(self.name_button)
        self.picture.add_tool(self._remark, 1)
        self.addWidget(self.picture)
        self.addWidget(self.table)
        self.setSizes([5500, 4500])
        self.table.selected.connect(self._select)
        self.table.reordered.connect(self._fit_sentences)
        self.table.activated.connect(self._ask_for_names)
        self.show_result(None)

    def show_result(self, result: ClusterResult | None) -> None:
        self._result, heat_map = result, self.picture.heat_map
        heat_map.show_result(result)
        self.picture.set_empty(tr("There is nothing to show yet.") if result is None else None)
        self.table.show_table(None if result is None else _sentences_first(result))
        if result is None:
            return
        self._fit_sentences()
        self.table.set_caption(tr("Centres, in the original units"))
        whole = (len(heat_map.clusters), len(heat_map.columns)) == result.profiles.centres.shape
        part = tr("The map shows the largest clusters and the most telling columns.")
        self._remark.setText("" if whole else part)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_sentences()

    def _fit_sentences(self) -> None:
        """They take a second line sooner than push a centre out of sight."""
        if self._result is None:
            return
        view, model, metrics = self.table.view, self.table.model, self.fontMetrics()
        column = model.columnCount() - len(self._result.features.axes) - 1
        texts = (model.text(row, column) for row in range(min(MEASURED_ROWS, model.rowCount())))
        whole = max(map(metrics.horizontalAdvance, [tr("Description"), *texts])) + CELL_MARGINS
        others = view.horizontalHeader().length() - view.columnWidth(column)
        room = self.width() - others - SCROLL_BAR
        view.setColumnWidth(column, min(whole, max(room, int(whole * NARROWEST_SHARE))))
        wraps = room < whole
        view.setWordWrap(wraps)
        view.verticalHeader().setDefaultSectionSize(metrics.height() * (1 + wraps) + 8)

    def _select(self, clusters: Int64s) -> None:
        if self._result is not None:
            self.selected.emit(np.flatnonzero(np.isin(self._result.clusters.labels, clusters)))

    def _ask_for_names(self, first: int = 0) -> None:
        if self._result is not None:
            NamesDialog(self, self._result, self._rename, first).open()


def _sentences_first(result: ClusterResult) -> ResultTable:
    """Ahead of the centres, behind which they would be out of sight."""
    table, width = result.centres_table(), len(result.features.axes)
    *columns, sentences = table.columns
    return replace(table, columns=[*columns[:-width], sentences, *columns[-width:]])
