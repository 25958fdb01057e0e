"""Works the real window on large data, while a timer on its event loop watches for stalls."""

import os
import time
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

import psutil
from PySide6.QtCore import QEvent, QEventLoop, QPointF, QSettings, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QTabBar

from engine.analysis import Job
from gui.background import Preparation, share_the_interpreter
from gui.main_window import MainWindow
from gui.preferences import remember
from gui.views.picture import pictures_in
from gui.views.result_table import ResultTableView
from gui.workspace import Workspace
from tests.benchmarks.case import scratch_file
from tests.benchmarks.made_up import customers, file_of, shop_log

FRAMES = 30
LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
OTHER_VIEWS = ("3D", "Plot", "Network", "Unfold all", "Fit", "+")
SCENES = {
    "K-Means, a million points": (customers, 1_000_000, Job.KMEANS, {}),
    "Ward, 200,000 rows": (customers, 200_000, Job.HIERARCHICAL, {}),
    "Report, 200,000 rows": (customers, 200_000, Job.COMPARISON, {}),
    "FP-Growth, two million rows": (
        shop_log,
        2_000_000,
        Job.PATTERNS,
        {"min_count": 65, "rules.min_confidence": 0.2},
    ),
}


class Driver:
    def __init__(self):
        self.window = MainWindow(Workspace())
        self.workspace = self.window.workspace
        self.errors = []
        self.workspace.runner.failed.connect(self.errors.append)
        self.window.resize(1280, 720)
        self.window.show()
        self._ticked, self._longest = time.perf_counter(), 0.0
        self._timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._timer.start()

    def _tick(self):
        now = time.perf_counter()
        self._ticked, self._longest = now, max(self._longest, now - self._ticked)

    def wait(self, until):
        loop = QEventLoop()
        self._timer.timeout.connect(check := lambda: until() and loop.quit())
        loop.exec()
        self._timer.timeout.disconnect(check)

    def pause(self, seconds):
        end = time.perf_counter() + seconds
        self.wait(lambda: time.perf_counter() > end)

    def settle(self):
        self.pause(0.02)
        while not self.workspace.runner.idle:
            self.wait(lambda: self.workspace.runner.idle)
            self.pause(0.02)

    @contextmanager
    def step(self, name):
        """Prints the time until all is quiet, the longest stall, and what the step remarks."""
        remarks, started = [], time.perf_counter()
        self._ticked, self._longest = started, 0.0
        yield remarks
        self.settle()
        assert not self.errors, self.errors
        seconds, stall = time.perf_counter() - started, 1000 * self._longest
        megabytes = psutil.Process().memory_info().rss / 1e6
        print(
            f"| {name} | {seconds:.2f} | {stall:.0f} | {megabytes:.0f} |", *remarks, "|", flush=True
        )

    def play(self, make, rows, job, changes):
        path = file_of(make, rows)
        with self.step("Open"):
            self.workspace.open_file(path)
        self.use(self.window.show_tab("data"), "Data")
        self.workspace.change(job, changes)
        with self.step("Run") as remarks:
            self.window.turn_to(job)
            self.workspace.run(job)
            self.settle()
            result = self.workspace.result(job)
            remarks.append(f"longest table {max(t.row_count for t in result.tables()):,} rows")
        tab = self.window.show_tab(job)
        for page in range(tab.pages.count()):
            with self.step(title := tab.pages.tabText(page)):
                tab.pages.setCurrentIndex(page)
            self.use(tab, title)
        for suffix, export in [
            ("xlsx", self.window.export_all),
            ("pdf", self.window.export_report),
        ]:
            with self.step(f"Export to {suffix}"):
                self.export(export, scratch_file(f"{job}.{suffix}"))
        with self.step("Cancel") as remarks:
            delays = [self.cancel(job, sum(result.seconds.values()) * n / 8) for n in range(8)]
            remarks.append(f"stops within {1000 * max(delays):.0f} ms")

    def use(self, tab, title):
        for table in tab.findChildren(ResultTableView):
            if table.isVisible() and table.model.rowCount() > 1000:
                with self.step(f"{title}: scroll") as remarks:
                    remarks.append(self.frame_rate(table.view, partial(_scroll, table.view)))
                with self.step(f"{title}: sort"):
                    for column in {0, table.model.columnCount() - 1}:
                        table.sort_by(column, True)
                        self.settle()
        self.pan(tab, title)
        for name in OTHER_VIEWS:
            if switch := _switch(tab, name):
                with self.step(f"{title}: {name}"):
                    switch()
                self.pan(tab, f"{title}, {name}")

    def pan(self, tab, title):
        for picture in pictures_in(tab):
            if picture.isVisible():
                canvas = getattr(picture.canvas, "viewport", lambda p=picture: p.canvas)()
                with self.step(f"{title}: pan {picture.title}") as remarks:
                    _mouse(canvas, QEvent.Type.MouseButtonPress, 0)
                    move = partial(_mouse, canvas, QEvent.Type.MouseMove)
                    remarks.append(self.frame_rate(canvas, move))
                    _mouse(canvas, QEvent.Type.MouseButtonRelease, FRAMES)

    def frame_rate(self, widget, move):
        started = time.perf_counter()
        for frame in range(1, FRAMES + 1):
            move(frame)
            widget.update()
            self.pause(0.01)  # pyqtgraph drops mouse moves that come sooner.
        return f"{FRAMES / (time.perf_counter() - started):.0f} frames/s"

    def export(self, action, path):
        with patch.object(QFileDialog, "getSaveFileName", return_value=(str(path), "")):
            action()
        self.wait(path.exists)

    def cancel(self, job, after):
        """Seconds from cancelling a run until its thread has ended."""
        self.settle()
        self.workspace.run(job)
        self.pause(after)
        started = time.perf_counter()
        self.workspace.runner.cancel(job)
        self.wait(lambda: all(task.key != job for task in self.workspace.runner._threads))
        return time.perf_counter() - started


def _switch(tab, name):
    """What a click on the visible button or tab of that name does, if there is one."""
    for button in tab.findChildren(QAbstractButton):
        if button.isVisible() and button.text() == name:
            return button.click
    for bar in tab.findChildren(QTabBar):
        titles = [bar.tabText(place) for place in range(bar.count())]
        if bar.isVisible() and name in titles:
            return partial(bar.setCurrentIndex, titles.index(name))
    return None


def _scroll(view, frame):
    view.verticalScrollBar().setValue(view.verticalScrollBar().maximum() * frame // FRAMES)


def _mouse(widget, kind, frame):
    place = QPointF(widget.width() / 2 + 4 * frame, widget.height() * 0.7 + frame)
    button = NONE if kind == QEvent.Type.MouseMove else LEFT
    held = NONE if kind == QEvent.Type.MouseButtonRelease else LEFT
    event = QMouseEvent(
        kind, place, widget.mapToGlobal(place), button, held, Qt.KeyboardModifier(0)
    )
    QApplication.sendEvent(widget, event)


def main(wanted):
    application = QApplication([])
    share_the_interpreter(application)
    scratch = os.environ["SHEETMINE_SCRATCH"]
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, scratch)
    remember("language", "en")
    driver = Driver()
    print("| Step | Seconds | Longest stall, ms | MB held | |\n|---|---|---|---|---|")
    with driver.step("Prepare"):
        preparation = Preparation(lambda _: None)
        driver.wait(lambda: preparation.runner.idle)
    for name in filter(wanted, SCENES):
        print(f"| **{name}** | | | | |")
        driver.play(*SCENES[name])
