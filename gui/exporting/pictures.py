"""Collects every result's pictures for an export, those of pages never looked at too."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QObject, QTimer
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtWidgets import QWidget

from engine.analysis import Job
from engine.messages import msg
from engine.results import Result
from gui.notices import Level, Notice
from gui.tabs.analysis_tab import AnalysisTab
from gui.views.picture import Picture, pictures_in

if TYPE_CHECKING:
    from gui.main_window import MainWindow

Pictures = dict[Result, list[tuple[str, QImage]]]

# The comparison sums up the two clusterings, so it comes before them.
ORDER = (Job.PATTERNS, Job.COMPARISON, Job.KMEANS, Job.HIERARCHICAL)


def png_of(image: QImage) -> bytes:
    """Frees the GIL, so it is best called in a worker."""
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _pages(tab: AnalysisTab) -> list[QWidget]:
    return [page for index in range(tab.pages.count()) if (page := tab.pages.widget(index))]


def _in_page_order(tab: AnalysisTab) -> list[Picture]:
    pages = _pages(tab)
    return sorted(
        pictures_in(tab),
        key=lambda picture: [not (page is picture or page.isAncestorOf(picture)) for page in pages],
    )


class PictureCollector(QObject):
    """Builds one tab, page or picture a tick while no work is running, so nothing stalls.

    The user can go on meanwhile. If that changes a result, the collecting starts again, so that
    no picture is of another result than its tables.
    """

    def __init__(self, window: "MainWindow", done: Callable[[Pictures], None]) -> None:
        super().__init__(window)
        self._window, self._done = window, done
        self._state: object = None
        self._steps: Iterator[None] = iter(())
        self._timer = QTimer(self, interval=5)
        self._timer.timeout.connect(self._step)
        self._timer.start()
        window.workspace.opened.connect(self._give_up)

    def _step(self) -> None:
        workspace = self._window.workspace
        if not workspace.runner.idle:
            return
        if (state := (dict(workspace.results), self._window.tabs)) != self._state:
            self._state, self._steps = state, self._collect()
        ended = True
        try:
            ended = next(self._steps, True) is not None
        finally:
            if ended:
                self._stop()

    def _collect(self) -> Iterator[None]:
        found: Pictures = {}
        for job in [job for job in ORDER if job in self._window.workspace.results]:
            tab = self._window.tabs.tab(job)
            found[tab.result] = []
            yield
            for page in _pages(tab):
                tab.catch_up(page)
                yield
            for picture in _in_page_order(tab):
                found[tab.result].append((picture.title, picture.image()))
                yield
        self._done(found)

    def _give_up(self) -> None:
        if self._timer.isActive():
            self._stop()
            text = msg("The export was stopped, because another file was opened.")
            self._window.show_notice(Notice(text, Level.WARNING))

    def _stop(self) -> None:
        self._timer.stop()
        self.deleteLater()
