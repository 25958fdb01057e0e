"""Writes the pictures in docs/images: `python -m tests.tools.make_screenshots`."""

import gc
import os
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QSettings
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from engine.analysis import Job
from engine.messages import tr
from gui.main_window import MainWindow
from gui.preferences import remember
from gui.samples import IRIS, LOANS, Sample
from gui.tab_area import DATA
from gui.workspace import Workspace

FOLDER = Path(__file__).parents[2] / "docs" / "images"


class Shot(NamedTuple):
    name: str
    sample: Sample
    tab: str
    page: str = ""  # its English title, if it is not the first
    language: str = "en"


SHOTS = (
    Shot("data", IRIS, DATA),
    Shot("iris", IRIS, Job.KMEANS),
    Shot("dendrogram", IRIS, Job.HIERARCHICAL),
    Shot("report", IRIS, Job.COMPARISON),
    Shot("rules", LOANS, Job.PATTERNS, "Rules"),
    Shot("groups", LOANS, Job.PATTERNS, "Groups"),
    Shot("iris-zh", IRIS, Job.KMEANS, language="zh_CN"),
)


def settle(window):
    """Not by `QTest.qWait`, which holds the GIL and so inflates the runtimes on show."""
    idle_turns = 0
    while idle_turns < 20:
        QApplication.processEvents()
        time.sleep(0.03)
        idle_turns = idle_turns + 1 if window.workspace.runner.idle else 0


def take(shot):
    remember("language", shot.language)
    window = MainWindow(Workspace())
    window.resize(1280, 720)
    window.show()
    window.workspace.open(shot.sample.analysis)
    settle(window)
    tab = window.show_tab(shot.tab)
    settle(window)
    if shot.page:
        titles = [tab.pages.tabText(index) for index in range(tab.pages.count())]
        tab.pages.setCurrentIndex(titles.index(tr(shot.page)))
        settle(window)
    assert not window.notices.notices, window.notices.notices
    image = window.grab().toImage()
    window.hide()
    return image


def in_256_colours(image):
    """The commonest ones, which halves the file."""
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    colours, counts = np.unique(np.frombuffer(image.constBits(), np.uint32), return_counts=True)
    palette = colours[np.argsort(-counts)[:256]].tolist()
    return image.convertToFormat(QImage.Format.Format_Indexed8, palette)


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    gc.disable()  # A collection in a worker could free a widget there.
    application = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        remember("theme", "light")
        for shot in SHOTS:
            in_256_colours(take(shot)).save(str(FOLDER / f"{shot.name}.png"), quality=0)
    application.quit()


if __name__ == "__main__":
    main()
