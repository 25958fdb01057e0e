"""Writes the pictures in docs/images: `python -m tests.tools.make_screenshots`."""

import gc
import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine.analysis import Job
from gui.main_window import MainWindow
from gui.preferences import remember
from gui.samples import IRIS, LOANS
from gui.workspace import Workspace

FOLDER = Path(__file__).parents[2] / "docs" / "images"
# The file's name, the sample, the tab, and the title of the page if it is not the first.
SHOTS = (
    ("iris", IRIS, Job.KMEANS, None),
    ("groups", LOANS, Job.PATTERNS, "Groups"),
)


def settle(window):
    QTest.qWait(300)
    while not window.workspace.runner.idle:
        QApplication.processEvents()
    QTest.qWait(300)


def take_all(window):
    for name, sample, tab_name, page in SHOTS:
        window.workspace.open(sample.analysis)
        settle(window)
        tab = window.show_tab(tab_name)
        settle(window)
        if page:
            titles = [tab.pages.tabText(index) for index in range(tab.pages.count())]
            tab.pages.setCurrentIndex(titles.index(page))
            settle(window)
        window.grab().save(str(FOLDER / f"{name}.png"))


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    gc.disable()  # A collection in a worker could free a widget there.
    application = QApplication([])
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        remember("language", "en")
        remember("theme", "light")
        window = MainWindow(Workspace())
        window.resize(1280, 720)
        window.show()
        take_all(window)
    application.quit()


if __name__ == "__main__":
    main()
