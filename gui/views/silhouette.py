"""The silhouette plot: a bar for each row, cluster by cluster, the best placed first."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsPathItem

from engine.arrays import Floats, Int64s
from engine.clustering.result import ClusterResult
from engine.messages import tr
from gui import theme
from gui.views.picture_plot import PlotPicture
from gui.views.scatter.legend import one_line
from gui.widgets import plain_label

MOST_BARS = 1500  # more than a screen has lines of pixels
MOST_NAMES = 25


class SilhouettePlot(PlotPicture):
    def __init__(self) -> None:
        super().__init__(tr("Silhouette"))
        self.plot.invertY()
        self.plot.setMouseEnabled(x=False)
        hint = tr("Near 1, a row sits well in its cluster. Below 0, it is closer to another.")
        self.add_tool(plain_label(hint, "muted"), 1)
        self.show_result(None)

    def show_result(self, result: ClusterResult | None) -> None:
        self.plot.clear()
        if result is None or (silhouette := result.silhouette) is None:
            self.set_empty(
                tr("A silhouette needs at least 2 clusters, and far fewer clusters than rows.")
            )
            return
        labels = silhouette.labels
        order = np.lexsort((-silhouette.values, labels))
        self._draw(result, silhouette.values[order], np.bincount(labels, minlength=result.k))
        pen = pg.mkPen(theme.colours().text, style=Qt.PenStyle.DashLine)
        self.plot.addLine(x=silhouette.mean, pen=pen)
        title = tr("Silhouette (dashed: the mean, {mean:.3f})", mean=silhouette.mean)
        if silhouette.sampled:
            title = tr(
                "Silhouette of a sample of {n} rows (dashed: the mean, {mean:.3f})",
                n=len(labels),
                mean=silhouette.mean,
            )
        self.set_axis_titles(title, "")
        self.plot.setXRange(min(-0.05, silhouette.values.min()), 1)
        self.plot.enableAutoRange(y=True)
        self.set_empty(None)

    def _draw(self, result: ClusterResult, values: Floats, counts: Int64s) -> None:
        """A cluster's band is as tall as its share of all rows, also where they were sampled."""
        gap = 0.1 / result.k
        bands = result.clusters.sizes / result.clusters.sizes.sum()
        tops = np.cumsum(bands + gap) - bands
        # One outline for each colour, however many clusters share it.
        outlines: dict[str, list[Floats]] = {}
        for cluster, own in enumerate(np.split(values, np.cumsum(counts)[:-1])):
            bars = min(len(own), 2 + int(MOST_BARS * bands[cluster]))
            widths = own[np.linspace(0, len(own) - 1, bars).round().astype(int)]
            edges = tops[cluster] + np.linspace(0, bands[cluster], bars + 1)
            outline = np.stack([np.r_[0, widths.repeat(2), 0], edges.repeat(2)])
            outlines.setdefault(theme.cluster_colour(cluster).name(), []).append(outline)
        for colour, parts in outlines.items():
            shape = QGraphicsPathItem(pg.arrayToQPath(*np.hstack(parts)))
            shape.setPen(pg.mkPen(None))
            shape.setBrush(pg.mkBrush(colour))
            self.plot.addItem(shape)
        named = range(0, result.k, 1 + (result.k - 1) // MOST_NAMES)
        ticks = [(tops[at] + bands[at] / 2, one_line(result.name(at))[:24]) for at in named]
        self.plot.getAxis("left").setTicks([ticks])
