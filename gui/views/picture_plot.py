"""A picture that is a pyqtgraph plot, in the window's colours."""

import html
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter

from engine.messages import Message
from gui.theme import colours
from gui.views.picture import Picture


class _Axis(pg.AxisItem):  # type: ignore[misc]
    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        """1,000,000 as a spreadsheet writes it, where pyqtgraph would write 1e+06."""
        if self.logMode or spacing < 1 or any(abs(value) >= 1e10 for value in values):
            return list(super().tickStrings(values, scale, spacing))
        return [f"{value:z,.12g}" for value in values]


class PlotPicture(Picture):
    def __init__(self, title: Message | str, view_box: Any = None) -> None:
        theme = colours()
        pg.setConfigOptions(foreground=theme.text, background=theme.surface, antialias=True)
        axes = {side: _Axis(side) for side in ("left", "bottom")}
        self.view = pg.PlotWidget(viewBox=view_box, axisItems=axes, enableMenu=False)
        super().__init__(title, self.view)
        self.plot = self.view.getPlotItem()
        self.plot.layout.setContentsMargins(2, 6, 10, 2)
        for axis in axes.values():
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
