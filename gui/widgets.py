"""Small widgets that show text as text: Qt would otherwise take a cell's `<b>` for markup."""

import html
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QLabel,
    QLineEdit,
    QPushButton,
    QToolButton,
)

from resources import FOLDER


def plain_label(text: str = "", look: str = "", wrap: bool = True) -> QLabel:
    """`look` is "muted", "strong" or "title"."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    label.setWordWrap(wrap)
    label.setProperty("look", look)
    return label


def plain_tip(text: str) -> str:
    """A tooltip that wraps, and shows `text` as it is."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


def button(text: str, clicked: Callable[[], object], tip: str = "") -> QPushButton:
    made = QPushButton(text.replace("&", "&&"))
    made.setToolTip(plain_tip(tip))
    made.clicked.connect(lambda: clicked())
    return made


def flat_button(text: str, look: str) -> QToolButton:
    """`look` is "link" or "section"."""
    made = QToolButton()
    made.setObjectName(look)
    made.setText(text.replace("&", "&&"))
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return made


def finish_typing() -> None:
    """A shortcut leaves the focus in a box, whose half-typed value counts once it is left."""
    if isinstance(editor := QApplication.focusWidget(), QLineEdit | QAbstractSpinBox):
        editor.clearFocus()
        editor.setFocus()


def icon(name: str) -> QIcon:
    return QIcon(str(FOLDER / "icons" / f"{name}.svg"))


class Placeholder(QLabel):
    """Fills an empty pane with what to do next."""

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(True)
        self.setMargin(24)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setProperty("look", "muted")
