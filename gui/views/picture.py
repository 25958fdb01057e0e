"""The frame around anything drawn: its controls, and saving it as PNG or SVG."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import (
    QGraphicsView,
    QHBoxLayout,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from engine.messages import Message, tr
from gui import theme
from gui.widgets import Placeholder, button

UNSEEN_SIZE = QSize(900, 520)


class Picture(QWidget):
    def __init__(self, title: Message | str, canvas: QWidget) -> None:
        super().__init__()
        self.title, self.canvas = str(title), canvas
        canvas.setAccessibleName(self.title)
        self._placeholder = Placeholder()
        self._stack = QStackedWidget()
        self._stack.addWidget(canvas)
        self._stack.addWidget(self._placeholder)
        self.copy_button = button(tr("Copy"), self.copy, tr("Copy this picture"))
        self.save_button = button(tr("Save…"), self.save, tr("Save this picture as PNG or SVG"))
        self.toolbar = QHBoxLayout()
        self.toolbar.addStretch()
        self.toolbar.addWidget(self.copy_button)
        self.toolbar.addWidget(self.save_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addLayout(self.toolbar)
        layout.addWidget(self._stack, 1)

    def add_tool(self, widget: QWidget, stretch: int = 0) -> None:
        """Add a control on the left of the bar above the picture."""
        self.toolbar.insertWidget(self.toolbar.count() - 3, widget, stretch)

    @property
    def has_content(self) -> bool:
        return self._stack.currentWidget() is self.canvas

    def set_empty(self, text: str | None) -> None:
        """Show `text` in place of the picture; None brings the picture back."""
        self._placeholder.setText(text or "")
        self._stack.setCurrentWidget(self.canvas if text is None else self._placeholder)
        self.copy_button.setEnabled(text is None)
        self.save_button.setEnabled(text is None)

    def paint(self, painter: QPainter, size: QSize) -> None:
        """Draw the picture for an export. `size` is that given by `staged`."""
        if isinstance(self.canvas, QGraphicsView):
            self.canvas.render(painter, QRect(QPoint(), size), self.canvas.viewport().rect())
        else:
            self.canvas.render(painter, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)

    def recolour(self) -> None:
        """Take on the present theme. A canvas that asks for its colours as it paints needs none."""

    def image(self, scale: int = 2) -> QImage:
        with self.staged() as size:
            image = QImage(size * scale, QImage.Format.Format_RGB32)
            image.setDevicePixelRatio(scale)
            with QPainter(image) as painter:
                self._paint_on_paper(painter, size)
        return image

    def svg(self) -> bytes:
        # pyqtgraph's own SVG exporter fails on current Qt.
        buffer, generator = QBuffer(), QSvgGenerator()
        with self.staged() as size:
            generator.setOutputDevice(buffer)
            generator.setTitle(self.title)
            generator.setDescription("")
            generator.setResolution(self.logicalDpiX())
            generator.setSize(size)
            generator.setViewBox(QRect(QPoint(), size))
            with QPainter(generator) as painter:
                self._paint_on_paper(painter, size)
        return bytes(buffer.data().data())

    def copy(self) -> None:
        from gui.exporting.actions import copy_picture

        copy_picture(self, self.image())

    def save(self) -> None:
        from gui.exporting.actions import save_picture

        save_picture(self, self.title, self.image, self.svg)

    def _paint_on_paper(self, painter: QPainter, size: QSize) -> None:
        try:
            with theme.on_paper():
                self.recolour()
                painter.fillRect(QRect(QPoint(), size), QColor(theme.colours().surface))
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.paint(painter, size)
        finally:
            self.recolour()

    @contextmanager
    def staged(self) -> Iterator[QSize]:
        """Lay the picture out for an export, and give its size.

        Qt lays out only what it shows, so an unseen canvas is shown for now, off the screen.
        """
        if self.canvas.isVisible():
            yield self.canvas.size()
            return
        had_content, stage = self.has_content, QStackedWidget()
        stage.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        stage.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        stage.addWidget(self.canvas)
        stage.resize(UNSEEN_SIZE)
        stage.show()
        try:
            yield self.canvas.size()
        finally:
            self._stack.addWidget(self.canvas)
            self._stack.setCurrentWidget(self.canvas if had_content else self._placeholder)


def pictures_in(widget: QWidget) -> list[Picture]:
    return [picture for picture in widget.findChildren(Picture) if picture.has_content]
