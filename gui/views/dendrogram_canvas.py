"""The widget that shows a dendrogram: zoom along the leaves, drag the cut, pick a branch."""

import numpy as np
from PySide6.QtCore import QPointF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from engine.clustering.result import clusters_at
from engine.messages import tr
from gui.views.dendrogram_painting import Cut, Frame, Shown, View
from gui.views.zoom_canvas import ZoomCanvas

GRIP = 6  # pixels
FEWEST_SLOTS = 6


class DendrogramCanvas(ZoomCanvas):
    cut_moved = Signal(int)  # the number of clusters
    picked = Signal(object)  # Int64s: a leaf, a merge or nothing

    def __init__(self) -> None:
        super().__init__()
        self.shown: Shown | None = None
        self._view = View(-0.5, 0.5, 1)
        self._dragged: Cut | None = None

    def show_tree(self, shown: Shown | None) -> None:
        """Zoom and pan are kept while the tree is the same."""
        old, self.shown = self.shown, shown
        if not (old and shown and old.tree is shown.tree):
            self._dragged = None
            self.fit()
        self.update()

    def frame(self) -> Frame | None:
        if self.shown is None:
            return None
        return Frame(self.shown, self._view, QSizeF(self.size()), self.font(), self._dragged)

    def paint(self, painter: QPainter) -> None:
        if frame := self.frame():
            frame.paint(painter)

    def fit(self) -> None:
        self._look(0, np.inf)

    def _look(self, start: float, width: float) -> None:
        if self.shown:
            leaves = self.shown.tree.leaf_count
            width = min(width, leaves)
            start = float(np.clip(start, -0.5, leaves - 0.5 - width))
            top = 1.08 * self.shown.tree.height_between(start, start + width) or 1
            # The scale of heights holds still under the hand, and follows on release.
            self._view = View(start, start + width, self._view.top if self.is_held else top)
            self.update()

    def zoom(self, factor: float, around: QPointF) -> None:
        if frame := self.frame():
            (start, stop), slot = frame.span, frame.slot_at(around.x())
            width = max((stop - start) / factor, FEWEST_SLOTS)
            self._look(slot - (slot - start) * width / (stop - start), width)

    def pan(self, by: QPointF) -> None:
        if frame := self.frame():
            start, stop = frame.span
            self._look(start - by.x() / frame.slot_width, stop - start)

    def _on_cut(self, at: QPointF) -> bool:
        """The axis counts too, so that the cut can be fetched when it is out of view."""
        frame = self.frame()
        if frame is None or at.y() > frame.plot.bottom() + GRIP:
            return False
        return abs(at.y() - frame.y_of(frame.cut.height)) <= GRIP or at.x() < frame.plot.left()

    def _node_at(self, at: QPointF) -> int | None:
        if not (frame := self.frame()):
            return None
        tree, slot = frame.shown.tree, frame.slot_at(at.x())
        if at.y() > frame.plot.bottom():
            return int(tree.leaf[round(slot)]) if -0.5 < slot < tree.leaf_count - 0.5 else None
        reach = (GRIP / frame.slot_width, GRIP * frame.top / frame.plot.height())
        return tree.node_near(slot, frame.height_at(at.y()), reach)

    def click(self, at: QPointF) -> None:
        node = self._node_at(at)
        self.picked.emit(np.array([] if node is None else [node], np.int64))

    def hover(self, at: QPointF) -> None:
        if self._on_cut(at):
            self.setCursor(Qt.CursorShape.SizeVerCursor)
        elif self._node_at(at) is not None:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()

    def tip(self, at: QPointF) -> str:
        if self._on_cut(at):
            return tr("Drag the line up for fewer clusters, or down for more.")
        if self.shown is None or (node := self._node_at(at)) is None:
            return ""
        tree, result = self.shown.tree, self.shown.result
        if node < tree.leaf_count:
            name = result.features.row_names(result.leaves[[node]])[0]
            return tr("{row}: {cluster}", row=name, cluster=result.name(self.shown.labels[node]))
        return tr(
            "Step {step} makes a group of {n} rows, at height {height}.",
            step=node - tree.leaf_count + 1,
            n=int(tree.size[node]),
            height=float(tree.height[node]),
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._on_cut(event.position()):
            self._drag_cut(event.position().y())
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged:
            self._drag_cut(event.position().y())
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragged = None
        super().mouseReleaseEvent(event)
        self.pan(QPointF())

    def _drag_cut(self, y: float) -> None:
        if frame := self.frame():
            height = float(np.clip(frame.height_at(y), 0, frame.top))
            self._dragged = Cut(height, clusters_at(frame.shown.result.merges, height))
            self.update()
            if self._dragged.k != frame.cut.k:
                self.cut_moved.emit(self._dragged.k)
