"""A heat map of how each cluster's centre differs from the whole."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from engine.arrays import Floats, Int64s
from engine.clustering.result import ClusterResult
from engine.messages import tr
from gui import theme
from gui.views.picture import Picture
from gui.views.result_table_model import LEFT, RIGHT
from gui.views.scatter.legend import one_line

FULL_CONTRAST = 2.0
NAME_WIDTH, CELL_HEIGHT, HEADER_HEIGHT, KEY_HEIGHT = 190, 26, 40, 34
MOST_CLUSTERS, MOST_COLUMNS = 100, 40
CENTRED = Qt.AlignmentFlag.AlignCenter


class HeatMap(QWidget):
    """A row for each cluster. A cell holds the centre, coloured by how unusual it is."""

    def __init__(self) -> None:
        super().__init__()
        self._result: ClusterResult | None = None
        self.clusters: list[int] = []
        self.columns: list[int] = []
        self._scale = pg.ColorMap(None, theme.DIVERGING)

    def show_result(self, result: ClusterResult | None) -> None:
        """Of very many, the largest clusters and the columns in which clusters differ most."""
        self._result = result
        if result is not None:
            sizes = result.clusters.sizes
            self.clusters = _strongest(sizes, MOST_CLUSTERS)
            self.columns = _strongest(sizes @ result.profiles.contrasts**2, MOST_COLUMNS)
            texts = (_centre(result, *cell) for cell in product(self.clusters[:20], self.columns))
            measure, names = self.fontMetrics().horizontalAdvance, result.features.names
            heading = max(measure(names[column]) for column in self.columns) * 2 // 3
            width = min(130, 10 + max(heading, *map(measure, texts)))
            self.setMinimumSize(
                NAME_WIDTH + max(500, max(54, width) * len(self.columns)),
                HEADER_HEIGHT + CELL_HEIGHT * len(self.clusters) + KEY_HEIGHT,
            )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (result := self._result) is None:
            return
        width = min(200, (self.width() - NAME_WIDTH) // len(self.columns))
        height = min(48, (self.height() - HEADER_HEIGHT - KEY_HEIGHT) // len(self.clusters))
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.colours().surface))
            painter.setPen(QColor(theme.colours().muted))
            for place, column in enumerate(self.columns):
                box = QRect(NAME_WIDTH + place * width, 0, width - 2, HEADER_HEIGHT)
                _write_heading(painter, box, result.features.names[column])
            for line, cluster in enumerate(self.clusters):
                box = QRect(0, HEADER_HEIGHT + line * height, self.width(), height - 2)
                if box.intersects(event.rect()):
                    self._paint_cluster(painter, result, cluster, box, width)
            self._paint_key(painter, HEADER_HEIGHT + len(self.clusters) * height + 8)

    def _paint_cluster(
        self, painter: QPainter, result: ClusterResult, cluster: int, line: QRect, width: int
    ) -> None:
        top, height, sizes = line.top(), line.height(), result.clusters.sizes
        bar = QRect(4, line.bottom() - 3, NAME_WIDTH - 14, 4)
        bar.setWidth(max(2, round(bar.width() * sizes[cluster] / sizes.max())))
        painter.fillRect(bar, theme.cluster_colour(cluster))
        size, box = tr("{n}", n=sizes[cluster]), QRect(4, top, NAME_WIDTH - 14, height - 3)
        painter.setPen(QColor(theme.colours().muted))
        painter.drawText(box, RIGHT, size)
        box.setRight(box.right() - painter.fontMetrics().horizontalAdvance(size) - 6)
        painter.setPen(QColor(theme.colours().text))
        _write(painter, box, result.name(cluster), LEFT)
        for place, column in enumerate(self.columns):
            box = QRect(NAME_WIDTH + place * width, top, width - 2, height)
            text = _centre(result, cluster, column)
            self._paint_cell(painter, box, result.profiles.contrasts[cluster, column], text)

    def _paint_cell(self, painter: QPainter, box: QRect, contrast: float, text: str) -> None:
        colour = self._scale.mapToQColor(float(0.5 + contrast / (2 * FULL_CONTRAST)))
        painter.fillRect(box, colour)
        painter.setPen(QColor("white" if colour.lightness() < 135 else theme.LIGHT.text))
        _write(painter, box, text, CENTRED)

    def _paint_key(self, painter: QPainter, top: int) -> None:
        for place, contrast in enumerate(range(-2, 3)):
            text = f"{contrast:+}" if contrast else "0"
            self._paint_cell(painter, QRect(4 + place * 35, top, 35, 20), contrast, text)
        painter.setPen(QColor(theme.colours().muted))
        text = tr("Colour: standard deviations from the mean of all rows. Number: the centre.")
        painter.drawText(QRect(NAME_WIDTH, top, self.width(), 20), LEFT, text)


class HeatMapPicture(Picture):
    """Exports the whole map, however much of it is scrolled out of sight."""

    def __init__(self) -> None:
        self.heat_map = HeatMap()
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(self.heat_map)
        super().__init__(tr("Cluster profiles"), scroller)

    @contextmanager
    def staged(self) -> Iterator[QSize]:
        before = self.heat_map.size()
        self.heat_map.resize(self.heat_map.minimumSize().expandedTo(QSize(900, 240)))
        yield self.heat_map.size()
        self.heat_map.resize(before)

    def paint(self, painter: QPainter, size: QSize) -> None:
        self.heat_map.render(painter, self.heat_map.rect().topLeft())


def _strongest(weights: Int64s | Floats, most: int) -> list[int]:
    return sorted(np.argsort(-weights, kind="stable")[:most].tolist())


def _centre(result: ClusterResult, cluster: int, column: int) -> str:
    value = result.profiles.centres[cluster, column]
    if (names := result.features.axes[column].categories) is not None:
        return str(names[int(value)])
    return f"{value:,.0f}" if 1000 <= abs(value) < 1e8 else f"{value:.4g}"


def _write(painter: QPainter, box: QRect, text: str, alignment: Qt.AlignmentFlag) -> None:
    elide = painter.fontMetrics().elidedText
    painter.drawText(
        box, alignment, elide(one_line(text), Qt.TextElideMode.ElideRight, box.width())
    )


def _write_heading(painter: QPainter, box: QRect, text: str) -> None:
    """On two lines where one is too short, broken at a space if there is one."""
    text, metrics = one_line(text), painter.fontMetrics()
    lines, fitting = [text], metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    if fitting != text:
        fits = max(1, len(fitting) - 1)
        cut = max(text.rfind(mark, 1, fits + 2) for mark in " _.") + 1 or fits
        lines = [text[:cut], text[cut:]]
    for above, line in enumerate(reversed(lines), 1):
        top = box.bottom() - 2 - above * metrics.height()
        _write(painter, QRect(box.left(), top, box.width(), metrics.height()), line, CENTRED)
