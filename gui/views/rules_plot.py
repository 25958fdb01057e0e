"""Support against confidence, coloured by lift."""

from collections.abc import Callable

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QColor

from engine.arrays import Floats, Int64s
from engine.messages import tr
from engine.patterns.rules.plot import SHADES, RulePoints
from gui.runner import Runner
from gui.theme import SEQUENTIAL, colours
from gui.views.picture_plot import PlotPicture
from gui.views.scatter.mouse import PointerViewBox
from gui.views.scatter.point_cloud import PointCloud
from gui.widgets import plain_label, plain_tip


class RulePlot(PlotPicture):
    selected = Signal(object)  # Int64s: rows of the table

    def __init__(self, runner: Runner, describe: Callable[[int], str]) -> None:
        self.mouse = PointerViewBox()
        super().__init__(tr("Support, confidence and lift of the rules"), self.mouse)
        self._runner, self._describe = runner, describe
        self._points: RulePoints | None = None
        self.dots, self.rings = PointCloud(), PointCloud(size=15, filled=False)
        self.plot.addItem(self.dots)
        self.plot.addItem(self.rings, ignoreBounds=True)
        self.set_axis_titles(tr("Support (%)"), tr("Confidence (%)"))
        scale = pg.ColorMap(None, SEQUENTIAL)
        self._shades = scale.getLookupTable(nPts=SHADES, mode=pg.ColorMap.QCOLOR)
        self._legend = pg.ColorBarItem((0, 1), 12, scale, interactive=False, colorMapMenu=False)
        self._legend.getAxis("left").setLabel(tr("Lift"))
        self.plot.layout.addItem(self._legend, 2, 3)
        self.add_tool(plain_label(tr("Click a point, or Shift and drag"), "muted", wrap=False))
        self.mouse.clicked.connect(self._click)
        self.mouse.hovered.connect(self._hover)
        self.mouse.lassoed.connect(self._lasso)

    def show_points(self, points: RulePoints | None, empty: str) -> None:
        self._points = points
        self._runner.cancel(self)
        self.rings.show_cloud(None)
        self.dots.show_cloud(points.cloud if points else None, self._shades)
        self.set_empty(None if points and len(points.rows) else empty)
        if points:
            lifts = np.geomspace(points.least_lift, points.most_lift, 5)
            texts = [f"{lift:,.{2 if lift < 100 else 0}f}" for lift in lifts]
            self._legend.axis.setTicks([list(zip(np.linspace(0, 1, 5), texts, strict=True))])
            self.mouse.enableAutoRange()

    def mark(self, rows: Int64s) -> None:
        if self._points:
            marked = np.zeros(len(self._points.rows), bool)
            marked[rows] = True
            cloud = self._points.cloud.select(np.flatnonzero(marked[self._points.rows]))
            self.rings.show_cloud(cloud, [QColor(colours().text)] * SHADES)

    def _rows_at(self, place: QPointF | None) -> Int64s:
        point = None if place is None else self.dots.point_at(place)
        if point is None or self._points is None:
            return np.zeros(0, np.int64)
        return self._points.rows_at(point)

    def _click(self, place: QPointF) -> None:
        self.selected.emit(self._rows_at(place))

    def _hover(self, place: QPointF | None) -> None:
        rows = self._rows_at(place)
        lines = [self._describe(int(row)) for row in rows[:1]]
        if len(rows) > 1:
            lines.append(tr("{count} more {count:rule is|rules are} here.", count=len(rows) - 1))
        self.view.setToolTip(plain_tip("\n".join(lines)))

    def _lasso(self, corners: Floats) -> None:
        if points := self._points:
            self._runner.start(
                self,
                lambda _: np.sort(points.rows[points.cloud.inside(corners)]),
                self.selected.emit,
                quiet=True,
            )
