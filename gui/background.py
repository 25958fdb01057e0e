"""What goes on behind the window, so that it opens at once and never has to wait."""

import gc
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from itertools import cycle

from PySide6.QtCore import QObject, QTimer

from engine.analysis import Job, run_job
from engine.control import Control
from engine.raster.cloud import load_raster
from gui.runner import Runner
from gui.samples import IRIS, LOANS, Sample
from gui.tab_area import TABS

Step = Callable[[Control], object]


def share_the_interpreter(application: QObject) -> None:
    """Keep workers from harming the window's thread.

    A garbage collection in a worker may free a widget there, which crashes Qt, so only this
    thread collects. And each call from Qt into Python waits for a worker's turn to end.
    """
    gc.disable()
    generations = cycle([0] * 9 + [2])
    timer = QTimer(application, interval=500)
    timer.timeout.connect(lambda: gc.collect(next(generations)))
    timer.start()
    sys.setswitchinterval(0.0001)


class Preparation:
    """Imports the tabs and rehearses each job on a sample, which loads all that it needs."""

    def __init__(self, show_busy: Callable[[bool], object]) -> None:
        self.runner = Runner()
        self.runner.changed.connect(lambda: show_busy(not self.runner.idle))
        # Imports hold the GIL, so they go in single file. Then come two lines of work, because
        # on first use each waits for a compiler in another process.
        clustering = [_rehearsal(Job.HIERARCHICAL, IRIS), _rehearsal(Job.COMPARISON, IRIS)]
        lines = [[_rehearsal(Job.PATTERNS, LOANS)], [*clustering, load_raster]]
        self._work_through([_rehearsal(Job.KMEANS, IRIS), _import_tabs], lines)

    def _work_through(self, steps: list[Step], then: list[list[Step]], _: object = None) -> None:
        gc.freeze()  # Modules are here to stay, and would make every collection a stall.
        if steps:
            go_on = partial(self._work_through, steps[1:], then)
            self.runner.start(steps[0], steps[0], go_on, go_on)
        else:
            for line in then:
                self._work_through(line, [])


def _rehearsal(job: Job, sample: Sample) -> Step:
    def rehearse(control: Control) -> None:
        from engine.tables.load import load_table

        analysis = sample.analysis
        run_job(job, load_table(analysis.source, analysis.reading, control), analysis, control)

    return rehearse


def _import_tabs(control: Control) -> None:
    for module in [*(tab.module for tab in TABS), "gui.exporting.actions", "gui.saving"]:
        control.check()
        import_module(module)
