"""A picture that is a pyqtgraph plot, in the window's colours."""

import html
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter

from engine.messages import Message
from gui.theme import colours
from gui.views.picture import Picture


class PlotPicture(Picture):
    def __init__(self, title: Message | str, view_box: Any = None) -> None:
        theme = colours()
        pg.setConfigOptions(foreground=theme.text, background=theme.surface, antialias=True)
        self.view = pg.PlotWidget(viewBox=view_box, enableMenu=False)
        super().__init__(title, self.view)
        self.plot = self.view.getPlotItem()
        self.plot.layout.setContentsMargins(2, 6, 10, 2)
        for side in ("left", "bottom"):
            axis = self.plot.getAxis(side)
            axis.setPen(theme.border)
            axis.setTextPen(theme.muted)
            axis.enableAutoSIPrefix(False)

    def set_axis_titles(self, x: Message | str, y: Message | str) -> None:
        for side, title in (("bottom", x), ("left", y)):
            self.plot.setLabel(side, html.escape(str(title)), color=colours().text)

    def paint(self, painter: QPainter, size: QSize) -> None:
        # In export mode, items draw their shapes rather than copies of screen pixels.
        scene = self.view.scene()
        items = [item for item in scene.items() if hasattr(item, "setExportMode")]
        for item in items:
            item.setExportMode(True, {"antialias": True, "painter": painter})
        try:
            for _ in range(2):  # Axes learn their width by being drawn, and ranges follow.
                self.plot.layout.activate()
                scene.prepareForPaint()
                self.view.grab()
            super().paint(painter, size)
        finally:
            for item in items:
                item.setExportMode(False)
