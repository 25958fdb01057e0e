"""The comparison as bars: a small chart for each measure, with the best method in colour."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.clustering.comparison_result import ComparisonResult, Measure
from engine.export.cells import shown_number
from engine.messages import tr
from engine.results import Style
from gui.theme import colours
from gui.views.picture import Picture
from gui.widgets import plain_label

MARGIN, GAP, TALLEST_LINE = 8, 6, 30
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class MeasureBars(Picture):
    def __init__(self, hint: str) -> None:
        self._hint, self.chart = hint, BarChart()
        super().__init__(tr("Measures by method"), self.chart)
        self.key = plain_label(tr("The best is in colour. With ↓, less is better."), "muted")
        self.add_tool(self.key, 100)
        self.show_result(None)

    def show_result(self, result: ComparisonResult | None) -> None:
        self.set_empty(None if result else self._hint)
        self.key.setVisible(result is not None)
        methods = [str(method.title) for method in result.methods] if result else []
        self.chart.show_measures(methods, result.measures() if result else [])


class BarChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.show_measures((), ())

    def show_measures(self, methods: Sequence[str], measures: Sequence[Measure]) -> None:
        self.methods, self.measures = methods, measures
        self._across = 4 if len(measures) > 6 else 3
        self._lines = len(methods) + 1.5  # of one chart, with its title and a gap below
        self._all_lines = math.ceil(len(measures) / self._across) * self._lines
        self.setMinimumHeight(math.ceil(self._all_lines * self.fontMetrics().height()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.measures:
            return
        across, lines = self._across, self._lines
        line = min(TALLEST_LINE, self.height() / self._all_lines)
        with QPainter(self) as painter:
            names = MARGIN + max(map(painter.fontMetrics().horizontalAdvance, self.methods))
            width = (self.width() - names - 2 * GAP) / across
            for place, measure in enumerate(self.measures):
                row, column = divmod(place, across)
                title = QRectF(names + 2 * GAP + column * width, row * lines * line, width, line)
                _paint_measure(painter, title, measure)
                if column == 0:
                    for index, name in enumerate(self.methods, 1):
                        top = title.top() + index * line
                        painter.drawText(QRectF(0, top, names + GAP, line), RIGHT, name)


def _paint_measure(painter: QPainter, title: QRectF, measure: Measure) -> None:
    """Bars start at zero, and go left for a negative figure."""
    theme, line, values = colours(), title.height(), measure.values
    painter.setPen(theme.muted)
    heading = (
        measure.title if measure.higher_is_better else tr("{measure} ↓", measure=measure.title)
    )
    painter.drawText(title, LEFT, str(heading))
    painter.setPen(theme.text)
    texts = [shown_number(value, measure.style) for value in values.tolist()]
    room = title.width() - max(map(painter.fontMetrics().horizontalAdvance, texts)) - 4 * GAP
    lengths = np.where(np.isfinite(values), values, 0.0)
    low = min(0.0, lengths.min())
    high = 1.0 if measure.style is Style.PERCENT else max(0.0, lengths.max())
    ends = title.left() + (np.append(lengths, 0) - low) / (high - low or 1.0) * max(room, 1)
    for index, (text, is_best) in enumerate(zip(texts, measure.best, strict=True)):
        start, stop = sorted((ends[index], ends[-1]))
        top = title.top() + (index + 1) * line
        bar = QRectF(start, top + 0.15 * line, max(stop - start, 1), 0.7 * line)
        painter.fillRect(bar, QColor(theme.accent if is_best else theme.border))
        painter.drawText(QRectF(stop + GAP, top, title.width(), line), LEFT, text)
