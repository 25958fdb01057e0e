"""The dendrogram as a picture whose selection is shared with the other views."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Signal

from engine.arrays import Int64s
from engine.clustering.dendrogram import Dendrogram, lay_out_dendrogram
from engine.clustering.result import HierarchicalResult
from engine.messages import tr
from gui.runner import Runner
from gui.views.dendrogram_canvas import DendrogramCanvas
from gui.views.dendrogram_painting import Shown
from gui.views.picture import Picture
from gui.widgets import plain_label


class DendrogramView(Picture):
    canvas: DendrogramCanvas
    selected = Signal(object)  # points; sent for the user's own selections only

    def __init__(self, runner: Runner) -> None:
        super().__init__(tr("Dendrogram"), DendrogramCanvas())
        self._runner = runner
        self._result: HierarchicalResult | None = None
        self._points: Int64s = np.arange(0)
        hint = tr("Drag the dashed line to cut. Click a branch to select its rows.")
        self.add_tool(plain_label(hint, "muted"), 1)
        for tool in self.canvas.zoom_buttons():
            self.add_tool(tool)
        self.canvas.picked.connect(self.pick)

    def show_result(self, result: HierarchicalResult | None) -> None:
        """A new cut of the same tree keeps the layout, the zoom and the selection."""
        if result is self._result:
            return
        self._result, shown = result, self.canvas.shown
        self._runner.cancel(self)
        if result and shown and shown.result.merges is result.merges:
            self._show(result, shown.tree)
            return
        self._points = np.arange(0)
        self.canvas.show_tree(None)
        self.set_empty(tr("Working…"))
        if result is not None:
            self._runner.start(
                self,
                lambda _: lay_out_dendrogram(result.merges),
                lambda tree: self._show(result, tree),
                quiet=True,
            )

    def select(self, points: Int64s) -> None:
        self._points = points
        if shown := self.canvas.shown:
            chosen = np.isin(shown.result.leaves, points, kind="table")[shown.tree.leaf]
            self.canvas.show_tree(replace(shown, selected_slots=np.flatnonzero(chosen)))

    def _show(self, result: HierarchicalResult, tree: Dendrogram) -> None:
        self.set_empty(None)
        self.canvas.show_tree(Shown(result, tree, result.clusters.labels[result.leaves]))
        self.select(self._points)

    def pick(self, nodes: Int64s) -> None:
        """Select all rows under these leaves and merges, as a click does."""
        if shown := self.canvas.shown:
            self.select(shown.result.leaves[shown.tree.leaves_under(nodes)])
            self.selected.emit(self._points)
