"""Collects every result's pictures for an export, those of pages never looked at too."""

from collections.abc import Iterator
from concurrent.futures import Future, wait
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QBuffer, QObject, QTimer
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtWidgets import QWidget

from engine.analysis import Job
from engine.control import Control
from engine.messages import UserError, msg
from engine.results import Result
from gui.tabs.analysis_tab import AnalysisTab
from gui.views.picture import Picture, pictures_in
from gui.workspace import EXPORT

if TYPE_CHECKING:
    from gui.main_window import MainWindow

# The comparison sums up the two clusterings, so it comes before them.
ORDER = (Job.PATTERNS, Job.COMPARISON, Job.KMEANS, Job.HIERARCHICAL)


class Pictured(NamedTuple):
    result: Result
    is_stale: bool
    images: list[tuple[str, QImage]]  # with their titles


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
    """Builds one tab, page or picture a tick, so that nothing stalls, while an export waits.

    The user can go on meanwhile. If that changes a result, the collecting starts again, so that
    no picture is of another result than its tables.
    """

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._workspace = window, window.workspace
        self._outcome: Future[list[Pictured]] = Future()
        self._state: object = None
        self._steps: Iterator[None] = iter(())
        timer = QTimer(self, interval=5)
        timer.timeout.connect(self._step)
        timer.start()
        self._workspace.opened.connect(self._give_up)

    def wait(self, control: Control) -> list[Pictured]:
        """For the export's worker, which gives the collecting its progress bar and Cancel."""
        control.activity = msg("Drawing the pictures")
        while not wait([self._outcome], timeout=0.05).done:
            control.check()
        return self._outcome.result()

    def _step(self) -> None:
        runner = self._workspace.runner
        if self._outcome.done() or not runner.is_doing(EXPORT):
            self.deleteLater()
        elif runner.is_only_doing(EXPORT):
            if (state := (dict(self._workspace.results), self._window.tabs)) != self._state:
                self._state, self._steps = state, self._collect()
            try:
                next(self._steps)
            except Exception as error:  # The worker reports it, rather than wait for ever.
                self._outcome.set_exception(error)

    def _collect(self) -> Iterator[None]:
        found = []
        for job in [job for job in ORDER if job in self._workspace.results]:
            # Not `yield from`, which would end the building if this collection is dropped.
            for _ in self._window.tabs.building(job):
                yield
            tab, images = self._window.tabs.tab(job), []
            for page in _pages(tab):
                tab.catch_up(page)
                yield
            for picture in _in_page_order(tab):
                images.append((picture.title, picture.image()))
                yield
            found.append(Pictured(tab.result, self._workspace.is_stale(job), images))
        self._outcome.set_result(found)
        yield

    def _give_up(self) -> None:
        if not self._outcome.done():
            text = msg("The export was stopped, because another file was opened.")
            self._outcome.set_exception(UserError(text))
