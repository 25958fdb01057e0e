"""A seeded driver works every control it can see. SHEETMINE_ACTIONS sets how many times."""

import os
import random

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QSlider,
    QTabBar,
    QWidget,
)

from gui.samples import SAMPLES
from gui.tab_area import NAMES
from gui.views.picture import Picture

ACTIONS = int(os.environ.get("SHEETMINE_ACTIONS", "150"))
CONTROLS = (QAbstractButton, QComboBox, QAbstractSpinBox, QLineEdit, QSlider, QTabBar)
TYPED = ("", "1", "2, 9", "I", "<b>x</b>", "=1+1", "书")


def work(widget, chance):
    match widget:
        case QAbstractButton():
            widget.click()
        case QComboBox() if widget.count():
            widget.setCurrentIndex(chance.randrange(widget.count()))
        case QAbstractSpinBox():
            widget.stepBy(chance.choice((-3, -1, 1, 2)))
        case QLineEdit():
            widget.setText(chance.choice(TYPED))
            QTest.keyClick(widget, Qt.Key.Key_Return)
        case QSlider():
            widget.setValue(chance.randint(widget.minimum(), widget.maximum()))
        case QTabBar():
            widget.setCurrentIndex(chance.randrange(widget.count()))
        case QAbstractItemView() | Picture():
            surface = widget.canvas if isinstance(widget, Picture) else widget
            surface = surface.viewport() if hasattr(surface, "viewport") else surface
            place = QPoint(chance.randint(1, surface.width()), chance.randint(1, surface.height()))
            QTest.mouseClick(surface, Qt.MouseButton.LeftButton, pos=place)


def act(window, chance):
    roll = chance.random()
    if roll < 0.02 or window.workspace.table is None:
        window.files.open_sample(chance.choice(SAMPLES))
    elif roll < 0.025:
        window.set_preference("theme", chance.choice(("light", "dark")))
    elif roll < 0.035:
        window.set_preference("language", chance.choice(("en", "zh_CN")))
    elif roll < 0.04:
        window.run_current()
        window.close()
        window.show()
    elif roll < 0.1:
        window.turn_to(chance.choice(NAMES))
    elif roll < 0.15:
        window.run_current()
    else:
        kinds = (*CONTROLS, QAbstractItemView, Picture)
        widgets = [each for each in window.findChildren(QWidget) if isinstance(each, kinds)]
        work(chance.choice([w for w in widgets if w.isVisible() and w.isEnabled()]), chance)


def dismiss_popups():
    if popup := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        popup.close()


def test_random_use_raises_nothing_and_never_shows_another_files_result(
    window, workspace, idle, monkeypatch, tmp_path
):
    chance = random.Random(int(os.environ.get("SHEETMINE_SEED", "0")))

    def save_name(_, __, ___, kinds):
        return chance.choice(("", "", str(tmp_path / "out"))), chance.choice(kinds.split(";;"))

    def open_name(*_):
        return chance.choice(SAMPLES).analysis.source.path, ""

    monkeypatch.setattr(QFileDialog, "getSaveFileName", save_name)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", open_name)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)
    janitor = QTimer(window, interval=20)
    janitor.timeout.connect(dismiss_popups)
    janitor.start()
    for _ in range(ACTIONS):
        act(window, chance)
        if chance.random() < 0.5:
            idle()
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        dismiss_popups()
        assert all(each.table.path == workspace.table.path for each in workspace.results.values())
    janitor.stop()
    idle()
    assert workspace.history
