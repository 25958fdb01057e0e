"""The tree as a picture to hand in, with its header table beside it as in a textbook."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter

from engine.messages import tr
from engine.patterns.tree_levels import Level
from gui.theme import colours
from gui.views.fp_tree.canvas import TreeCanvas
from gui.views.picture import Picture

HEADER_WIDTH, COUNT_WIDTH, MARGIN = 190, 56, 10
MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


class TreePicture(Picture):
    canvas: TreeCanvas

    def paint(self, painter: QPainter, size: QSize) -> None:
        if frame := self.canvas.frame():
            self._paint_header(painter, frame.drawing.scene.level, size.height())
            painter.translate(HEADER_WIDTH + MARGIN, 0)
            painter.setClipRect(self.canvas.rect())
            frame.paint(painter)

    @contextmanager
    def staged(self) -> Iterator[QSize]:
        with super().staged() as size:
            yield size + QSize(HEADER_WIDTH + MARGIN, 0)

    def _paint_header(self, painter: QPainter, level: Level, height: int) -> None:
        metrics, items = self.fontMetrics(), level.tree.header_item
        pitch = metrics.height() + 6
        shown = min(len(items), max(1, (height - 2 * MARGIN) // pitch - 2))
        counts = [f"{count:,}" for count in level.tree.header_count[:shown]]
        rows = [(tr("Item"), tr("Count")), *zip(level.names(items[:shown]), counts, strict=True)]
        if shown < len(items):
            rows.append((tr("and {n} more", n=len(items) - shown), ""))
        top = (height - pitch * len(rows)) / 2
        painter.setFont(self.font())
        for index, (name, count) in enumerate(rows):
            row = QRectF(MARGIN, top + index * pitch, HEADER_WIDTH - MARGIN, pitch)
            painter.setPen(QColor(colours().border))
            painter.drawLine(row.bottomLeft(), row.bottomRight())
            painter.setPen(QColor(colours().text if 0 < index <= shown else colours().muted))
            room = HEADER_WIDTH - COUNT_WIDTH
            painter.drawText(
                row, MIDDLE, metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, room)
            )
            painter.drawText(row, MIDDLE | Qt.AlignmentFlag.AlignRight, count)
