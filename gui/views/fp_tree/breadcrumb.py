"""The way back from a conditional tree to those above it."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QWidget

from engine.messages import tr
from gui.views.zoom_canvas import tool_button
from gui.widgets import plain_label

NAMES_WIDTH = 250
MOST_NAMES = 4


class Breadcrumb(QWidget):
    chosen = Signal(int)  # how many items of the suffix to keep

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.buttons: list[QToolButton] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(1)
        self._row.setAlignment(Qt.AlignmentFlag.AlignLeft)

    def show_suffix(self, names: list[str]) -> None:
        while item := self._row.takeAt(0):
            if widget := item.widget():
                widget.hide()
                widget.deleteLater()
        self.buttons = []
        self._add(tr("Whole tree"), tr("The FP-tree of all baskets"), 0)
        skipped = max(0, len(names) - MOST_NAMES)
        width = NAMES_WIDTH // max(1, len(names) - skipped)
        for depth in range(max(1, skipped), len(names) + 1):
            name = "…" if depth == skipped else names[depth - 1]
            self._row.addWidget(plain_label("›", "muted", wrap=False))
            self._add(
                self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, width),
                tr("The conditional FP-tree of {items}", items=names[:depth]),
                depth,
            )
        self.buttons[-1].setCheckable(True)
        self.buttons[-1].setChecked(True)

    def _add(self, text: str, tip: str, depth: int) -> None:
        self.buttons.append(tool_button(text, tip, partial(self.chosen.emit, depth)))
        self._row.addWidget(self.buttons[-1])
