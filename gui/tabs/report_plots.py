"""Every method's clusters in the same view of the data, as a grid of small scatter plots."""

import math
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg

from engine.clustering.comparison_result import ComparisonResult, Method
from engine.clustering.projection import Projector
from engine.control import Control
from engine.messages import Message, tr
from engine.raster.cloud import Cloud, make_cloud
from gui.runner import Runner
from gui.theme import CLUSTER_CYCLE, cluster_colour, colours
from gui.views.picture_plot import PlotPicture
from gui.views.scatter.point_cloud import PointCloud
from gui.widgets import plain_label

MOST_POINTS = 50_000  # in each plot
# Each plot fills a square of side 1. Its neighbours start this far to the right and below.
ACROSS, DOWN = 1.15, 1.3


class Grid(NamedTuple):
    cloud: Cloud
    corners: list[tuple[float, float]]
    axis_titles: list[Message | str]
    rows: int  # in each plot


class SideBySide(PlotPicture):
    def __init__(self, runner: Runner, hint: str) -> None:
        super().__init__(tr("Clusters side by side"))
        self._runner, self._hint = runner, hint
        self.caption = plain_label(look="muted")
        self.add_tool(self.caption, 100)
        self.points = PointCloud(size=5)
        for side in ("left", "bottom"):  # Their titles stay, and hold for every plot.
            self.plot.getAxis(side).setTicks([])
            self.plot.getAxis(side).setPen(None)
        self.plot.hideButtons()
        self.plot.setMouseEnabled(False, False)
        self.show_result(None)

    def show_result(self, result: ComparisonResult | None) -> None:
        self._runner.cancel(self)
        self.points.show_cloud(None)
        self.caption.clear()
        self.set_empty(tr("Working…") if result else self._hint)
        if result:
            self._runner.start(
                self,
                lambda control: lay_out(result, control),
                lambda grid: self._draw(result, grid),
                quiet=True,
            )

    def _draw(self, result: ComparisonResult, grid: Grid) -> None:
        self.plot.clear()
        self.plot.addItem(self.points)
        self.points.show_cloud(grid.cloud, [*map(cluster_colour, range(CLUSTER_CYCLE))])
        frame = np.array([[0, 1, 1, 0, 0], [0, 0, 1, 1, 0]]) * 1.08 - 0.04
        for method, (left, bottom) in zip(result.methods, grid.corners, strict=True):
            self.plot.plot(frame[0] + left, frame[1] + bottom, pen=colours().border)
            title = pg.TextItem(_title(method), colours().text, anchor=(0.5, 1))
            title.setPos(left + 0.5, bottom + 1.04)
            self.plot.addItem(title)
        right, bottom = max(grid.corners)[0] + 1, grid.corners[-1][1]
        self.plot.setRange(
            xRange=(-0.05, right + 0.05), yRange=(bottom - 0.05, DOWN - 0.1), padding=0
        )
        self.set_axis_titles(*grid.axis_titles)
        if grid.rows < len(result.features.rows):
            self.caption.setText(tr("A sample of {n} rows is drawn.", n=grid.rows))
        self.set_empty(None)


def lay_out(result: ComparisonResult, control: Control) -> Grid:
    projector = Projector(result.features)
    directions = projector.telling_pair(result.methods[0].result, control)
    rulers = [projector.ruler(direction, control) for direction in directions]
    rows = len(result.features.rows)
    shown = np.random.default_rng(0).choice(rows, min(rows, MOST_POINTS), replace=False)
    x, y = ((ruler.places[shown] - ruler.low) / (ruler.high - ruler.low or 1) for ruler in rulers)
    count = len(result.methods)
    columns = min(count, max(3, math.ceil(count / 3)))
    corners = [(place % columns * ACROSS, -(place // columns) * DOWN) for place in range(count)]
    cloud = make_cloud(
        np.concatenate([x + left for left, _ in corners]),
        np.concatenate([y + bottom for _, bottom in corners]),
        np.concatenate([m.result.clusters.labels[shown] for m in result.methods]) % CLUSTER_CYCLE,
        control,
    )
    return Grid(cloud, corners, [ruler.title for ruler in rulers], len(shown))


def _title(method: Method) -> str:
    if agreement := method.result.agreement:
        return tr("{method}: {share:.1%} right", method=method.title, share=agreement.accuracy)
    return str(method.title)
