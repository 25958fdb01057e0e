"""A picture that is a pyqtgraph plot, in the window's colours."""

import html
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QPainter, QPen

from engine.messages import Message
from gui.theme import colours, in_theme
from gui.views.picture import Picture


class _Axis(pg.AxisItem):  # type: ignore[misc]
    title = ""

    def resizeEvent(self, ev: object = None) -> None:
        """Fit the title to the axis. pyqtgraph centres it here, and only here."""
        if self.title and self.label is not None:
            length = self.width() if self.orientation == "bottom" else self.height()
            metrics = QFontMetricsF(self.label.font())
            self.labelText = html.escape(
                metrics.elidedText(self.title, Qt.TextElideMode.ElideRight, length)
            )
            self.label.setHtml(self.labelString())
        super().resizeEvent(ev)

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        """1,000,000 as a spreadsheet writes it, where pyqtgraph would write 1e+06."""
        if self.logMode or spacing < 1 or any(abs(value) >= 1e10 for value in values):
            return list(super().tickStrings(values, scale, spacing))
        return [f"{value:z,.12g}" for value in values]


class PlotPicture(Picture):
    def __init__(self, title: Message | str, view_box: Any = None) -> None:
        self._theme = theme = colours()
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
            axis = self.plot.getAxis(side)
            axis.title = str(title)
            axis.resizeEvent()

    def recolour(self) -> None:
        if self._theme is not colours():
            self._theme = colours()
            self.view.setBackground(colours().surface)
            for item in self.view.scene().items():
                _recolour(item)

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


def _recolour(item: Any) -> None:
    """pyqtgraph's items keep the pens that they were given. Our own may have a `recolour`."""
    match item:
        case pg.AxisItem():
            item.setTextPen(_retinted(item.textPen()))
            item.setPen(_retinted(item.pen()))
            if item.label.isVisible():
                item.setLabel(item.labelText, color=colours().text)
        case pg.PlotDataItem():
            for tool in ("pen", "symbolPen", "symbolBrush"):
                item.opts[tool] = _retinted(item.opts[tool])
            item.updateItems()
        case pg.InfiniteLine():
            item.setPen(_retinted(item.pen))
        case pg.TextItem():
            item.fill = _retinted(item.fill)
            item.setColor(in_theme(item.color))
        case _ if hasattr(item, "recolour"):
            item.recolour()


def _retinted(tool: Any) -> Any:
    """A pen, a brush or a colour."""
    if isinstance(tool, str | QColor):
        return in_theme(pg.mkColor(tool))
    if isinstance(tool, QPen | QBrush):
        tool = type(tool)(tool)
        tool.setColor(in_theme(tool.color()))
    return tool
