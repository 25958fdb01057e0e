"""A legend that flows over a few lines, and counts the entries that do not fit."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import pyqtgraph as pg
from pyqtgraph.graphicsItems.ScatterPlotItem import drawSymbol
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from engine.messages import tr
from gui import theme

MOST_LINES = 3
SWATCH_WIDTH = 16
GAP = 12
WIDEST_TEXT = 170


class Entry(NamedTuple):
    text: str
    colour: QColor
    symbol: str = "o"
    filled: bool = True


class Legend(pg.GraphicsWidget):  # type: ignore[misc]
    """The colours come first, then the marks on a line of their own. Texts are never markup."""

    clicked = Signal(int)  # a position among the colours followed by the marks

    def __init__(self) -> None:
        super().__init__()
        self.colours: Sequence[Entry] = ()
        self.marks: Sequence[Entry] = ()
        self._colour_count = 0
        self.placed: list[tuple[QRectF, Entry, int | None]] = []
        self.geometryChanged.connect(self._arrange)

    def show_entries(self, colours: Sequence[Entry], count: int, marks: Sequence[Entry]) -> None:
        """`colours` need only be the first few of the `count` that there are."""
        self.colours, self._colour_count, self.marks = colours, count, marks
        self._arrange()

    def _arrange(self) -> None:
        self.placed = []
        self._flow(self.colours, 0, self._colour_count)
        self._flow(self.marks, self._colour_count, len(self.marks))
        self.setFixedHeight(self.placed[-1][0].bottom() + 2 if self.placed else 0)
        self.update()

    def _flow(self, entries: Sequence[Entry], first_position: int, count: int) -> None:
        metrics = QFontMetricsF(self.font())
        top = self.placed[-1][0].bottom() if self.placed else 5.0
        height, left, line = metrics.height() + 3, 0.0, 0
        room_for_rest = metrics.horizontalAdvance(tr("and {n} more", n=count)) + 2 * GAP
        for index, entry in enumerate(entries):
            text = metrics.elidedText(
                one_line(entry.text), Qt.TextElideMode.ElideRight, WIDEST_TEXT
            )
            width = SWATCH_WIDTH + metrics.horizontalAdvance(text) + GAP
            if left and left + width > self.width() and line < MOST_LINES - 1:
                left, line = 0.0, line + 1
            box = QRectF(left, top + line * height, width, height)
            if line == MOST_LINES - 1 and left and box.right() + room_for_rest > self.width():
                rest = Entry(tr("and {n} more", n=count - index), QColor(), "")
                self.placed.append((box, rest, None))
                return
            self.placed.append((box, entry._replace(text=text), first_position + index))
            left += width

    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self.font())
        for box, entry, _position in self.placed:
            if entry.symbol:
                painter.save()
                painter.translate(QPointF(box.left() + 6, box.center().y()))
                pen = pg.mkPen(None if entry.filled else theme.in_theme(entry.colour), width=1.3)
                brush = pg.mkBrush(entry.colour if entry.filled else None)
                drawSymbol(painter, entry.symbol, 10, pen, brush)
                painter.restore()
            painter.setPen(QColor(theme.colours().text))
            place = box.adjusted(SWATCH_WIDTH if entry.symbol else 0, 0, WIDEST_TEXT, 0)
            painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, entry.text)

    def mouseClickEvent(self, event: Any) -> None:
        for box, _, position in self.placed:
            if position is not None and box.contains(event.pos()):
                event.accept()
                self.clicked.emit(position)


def one_line(text: str) -> str:
    return " ".join(text.split())
