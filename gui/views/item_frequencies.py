"""The page of items: a bar chart of their frequencies against the support threshold."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QSplitter

from engine.arrays import Floats, Int64s
from engine.messages import tr
from engine.patterns.result import PatternResult
from engine.patterns.result_tables import item_table
from gui.runner import Runner
from gui.theme import cluster_colour, colours
from gui.views.picture_plot import PlotPicture
from gui.views.result_table import ResultTableView

NAMED_BARS = 20
NAME_WIDTH = 190
MOST_UNIT_TICKS = 15


class FrequencyChart(PlotPicture):
    def __init__(self) -> None:
        super().__init__(tr("Item frequencies"))
        self._result: PatternResult | None = None
        self.all_items = QCheckBox(tr("All items"))
        self.all_items.toggled.connect(self._draw)
        self.add_tool(self.all_items)
        self.plot.invertY()
        self.plot.setMouseEnabled(x=False, y=False)
        self.plot.hideButtons()
        self._draw()

    def show_result(self, result: PatternResult | None) -> None:
        self._result = result
        self._draw()

    def _draw(self) -> None:
        self.plot.clear()
        self.set_empty("" if self._result is None else None)
        if self._result is None:
            return
        baskets, min_count = self._result.baskets, self._result.min_count
        items = baskets.items_by_count[: None if self.all_items.isChecked() else NAMED_BARS]
        counts, axis = baskets.item_counts[items], self.plot.getAxis("left")
        if len(items) <= NAMED_BARS:
            ranks = np.arange(1, len(items) + 1, dtype=np.float64)
            self._add_bars(ranks - 0.4, ranks + 0.4, counts, min_count)
            names = map(self._shortened, baskets.item_names.gather(items))
            axis.setTicks([list(enumerate(names, 1))])
            self.set_axis_titles(tr("Baskets"), "")
        else:  # Items of equal count share one bar, so there are few bars however many items.
            edges = np.flatnonzero(np.diff(counts, prepend=0, append=0))
            places = edges.astype(np.float64) + 0.5
            self._add_bars(places[:-1], places[1:], counts[edges[:-1]], min_count)
            axis.setTicks(None)
            self.set_axis_titles(tr("Baskets"), tr("Items, the most frequent first"))
        self._add_threshold(min_count, is_on_the_right=min_count * 2 > counts[0])
        longest = max(counts[0], min_count)
        self.plot.setXRange(0, 1.04 * longest, padding=0)
        whole_baskets = [(1, 0)] if longest <= MOST_UNIT_TICKS else None
        self.plot.getAxis("bottom").setTickSpacing(levels=whole_baskets)
        # The threshold's label has the room above the first bar.
        self.plot.setYRange(0.5 - 0.06 * len(items), len(items) + 0.6, padding=0)

    def _add_bars(self, tops: Floats, bottoms: Floats, counts: Int64s, min_count: int) -> None:
        for wanted, index in ((counts >= min_count, 0), (counts < min_count, -1)):
            if wanted.any():
                colour = cluster_colour(index)
                shape = {"y0": tops[wanted], "y1": bottoms[wanted], "x1": counts[wanted]}
                self.plot.addItem(pg.BarGraphItem(x0=0, **shape, brush=colour, pen=colour))

    def _add_threshold(self, min_count: int, is_on_the_right: bool) -> None:
        theme = colours()
        line = pg.InfiniteLine(
            min_count,
            pen=pg.mkPen(theme.text, width=1.5, style=Qt.PenStyle.DashLine),
            label=tr("Minimum count: {n}", n=min_count),
            labelOpts={
                "position": 0.025,
                "color": theme.text,
                "fill": theme.surface,
                "anchors": [(int(is_on_the_right), 0.5)] * 2,
            },
        )
        self.plot.addItem(line)

    def _shortened(self, name: str) -> str:
        line = " ".join(name.split())
        return self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideMiddle, NAME_WIDTH)


class ItemsPage(QSplitter):
    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self.chart, self.table = FrequencyChart(), ResultTableView(runner)
        self.addWidget(self.chart)
        self.addWidget(self.table)
        self.setHandleWidth(12)
        self.setSizes([550, 450])

    def show_result(self, result: PatternResult | None) -> None:
        self.chart.show_result(result)
        self.table.show_table(None if result is None else item_table(result.baskets))
        if result is not None:
            frequent = np.count_nonzero(result.baskets.item_counts >= result.min_count)
            self.table.set_caption(
                tr("Frequent items: {n} of {all}", n=frequent, all=result.baskets.item_count)
            )
