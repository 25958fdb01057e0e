"""A self-painted canvas that pans and zooms by mouse and keyboard, as both kinds of tree do."""

from abc import abstractmethod
from collections.abc import Callable

from pyqtgraph import arrayToQPath
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QToolButton, QToolTip, QWidget

from engine.arrays import Floats
from engine.messages import tr
from gui.theme import colours
from gui.widgets import plain_tip

CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip
ZOOM_STEP = 1.4
KEY_PANS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(60, 0),
    Qt.Key.Key_Right: QPointF(-60, 0),
    Qt.Key.Key_Up: QPointF(0, 60),
    Qt.Key.Key_Down: QPointF(0, -60),
}


class ZoomCanvas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(160, 120)
        self._held_at: QPointF | None = None
        self._dragging = False

    @abstractmethod
    def paint(self, painter: QPainter) -> None: ...

    @abstractmethod
    def fit(self) -> None: ...

    @abstractmethod
    def zoom(self, factor: float, around: QPointF) -> None: ...

    @abstractmethod
    def pan(self, by: QPointF) -> None: ...

    @abstractmethod
    def click(self, at: QPointF) -> None: ...

    @abstractmethod
    def hover(self, at: QPointF) -> None: ...

    @abstractmethod
    def tip(self, at: QPointF) -> str: ...

    @property
    def is_held(self) -> bool:
        return self._held_at is not None

    def zoom_buttons(self) -> list[QToolButton]:
        actions = [
            ("−", tr("Zoom out (mouse wheel)"), lambda: self._zoom_centre(1 / ZOOM_STEP)),
            ("+", tr("Zoom in (mouse wheel)"), lambda: self._zoom_centre(ZOOM_STEP)),
            (tr("Fit"), tr("Fit the whole picture in the view (Home)"), self.fit),
        ]
        return [tool_button(*action) for action in actions]

    def _zoom_centre(self, factor: float) -> None:
        self.zoom(factor, QRectF(self.rect()).center())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            text = self.tip(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), text and plain_tip(text), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours().surface)
            self.paint(painter)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at, self._dragging = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held_at is None:
            self.hover(event.position())
            return
        moved = event.position() - self._held_at
        if self._dragging or moved.manhattanLength() >= QApplication.startDragDistance():
            self._held_at, self._dragging = event.position(), True
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self.pan(moved)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        clicked, self._held_at = self._held_at is not None and not self._dragging, None
        if clicked and event.button() == Qt.MouseButton.LeftButton:
            self.click(event.position())
        self.hover(event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in KEY_PANS:
            self.pan(KEY_PANS[event.key()])
        elif event.text() in ("+", "=", "-"):
            self._zoom_centre(1 / ZOOM_STEP if event.text() == "-" else ZOOM_STEP)
        elif event.key() == Qt.Key.Key_Home:
            self.fit()
        else:
            super().keyPressEvent(event)


def tool_button(text: str, tip: str, action: Callable[[], object]) -> QToolButton:
    button = QToolButton()
    button.setText(text.replace("&", "&&"))
    button.setToolTip(plain_tip(tip))
    button.setAccessibleName(tip)
    button.clicked.connect(lambda: action())
    return button


def draw_lines(painter: QPainter, ends: Floats, colour: QColor, width: float = 1) -> None:
    """Many lines in one call. Each row of `ends` is x, y, x, y."""
    points = ends.reshape(-1, 2)
    path = arrayToQPath(points[:, 0], points[:, 1], connect="pairs", finiteCheck=False)
    painter.strokePath(path, QPen(colour, width))
