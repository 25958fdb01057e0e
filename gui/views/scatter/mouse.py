"""What the mouse does on a scatter plot."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem


class PointerViewBox(pg.ViewBox):  # type: ignore[misc]
    """A drag pans, or turns while `turning`; with Shift or while `lassoing` it draws a lasso.

    The wheel zooms, and a double click fits the view. Places are in the plot's own units.
    """

    lassoed = Signal(object)  # the corners, as an array of (x, y)
    clicked = Signal(object)  # a QPointF
    hovered = Signal(object)  # a QPointF, or None on leaving
    turned = Signal(float, float)  # pixels to the right and down

    def __init__(self) -> None:
        super().__init__(enableMenu=False)
        self.lassoing = False
        self.turning = False
        self._corners: list[QPointF] = []
        self._lasso = QGraphicsPathItem(self)
        self._lasso.setPen(pg.mkPen("#808080", width=1.5, style=Qt.PenStyle.DashLine))
        self._lasso.setBrush(pg.mkBrush("#80808030"))
        self._lasso.setZValue(1e9)
        self._lasso.hide()

    def mouseDragEvent(self, event: Any, axis: int | None = None) -> None:
        on_plot = event.button() == Qt.MouseButton.LeftButton and axis is None
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if on_plot and (self._corners or (event.isStart() and (self.lassoing or shifted))):
            event.accept()
            self._draw_lasso(event)
        elif on_plot and self.turning:
            event.accept()
            step = event.pos() - event.lastPos()
            self.turned.emit(step.x(), step.y())
        else:
            super().mouseDragEvent(event, axis)

    def _draw_lasso(self, event: Any) -> None:
        if event.isStart():
            self._corners = [QPointF(event.buttonDownPos())]
        self._corners.append(QPointF(event.pos()))
        path = QPainterPath()
        path.addPolygon(self._corners)
        path.closeSubpath()
        self._lasso.setPath(path)
        self._lasso.setVisible(not event.isFinish())
        if event.isFinish():
            corners, self._corners = self._corners, []
            self.lassoed.emit(np.array([self.mapToView(corner).toTuple() for corner in corners]))

    def mouseClickEvent(self, event: Any) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        event.accept()
        if event.double():
            self.enableAutoRange()
        else:
            self.clicked.emit(self.mapToView(event.pos()))

    def hoverEvent(self, event: Any) -> None:
        resting = not event.isExit() and event.buttons() == Qt.MouseButton.NoButton
        self.hovered.emit(self.mapToView(event.pos()) if resting else None)
