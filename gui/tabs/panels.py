"""The two halves of every tab."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

PANEL_WIDTH = 300


def settings_panel(form: QWidget) -> QWidget:
    form.setContentsMargins(12, 10, 12, 6)
    scroller = QScrollArea(widgetResizable=True)
    scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroller.setFixedWidth(PANEL_WIDTH)
    scroller.setWidget(form)
    return scroller


def results_panel(headline: QWidget, notices: QWidget, pages: QWidget) -> QWidget:
    panel = QWidget()
    panel.setObjectName("results")
    layout = QVBoxLayout(panel)
    layout.setContentsMargins(12, 8, 10, 6)
    layout.setSpacing(5)
    layout.addWidget(headline)
    layout.addWidget(notices)
    layout.addWidget(pages, 1)
    return panel
