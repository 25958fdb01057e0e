"""The actions that save an analysis and open it again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QFileDialog

from engine import saved
from engine.analysis import Job, changed
from engine.control import Control
from engine.messages import msg, tr
from engine.saved import FileProblem, Saved, Trouble
from engine.tables.settings import Source
from gui.exporting.dialogs import ask_where
from gui.notices import Action, Level, Notice
from gui.preferences import remember_file
from gui.widgets import finish_typing
from gui.workspace import READING, Changes

if TYPE_CHECKING:
    from gui.main_window import MainWindow


def save_analysis(window: "MainWindow", choose_path: bool = False) -> bool:
    """Returns only when it is known whether the file was written, since closing may follow."""
    workspace = window.workspace
    if workspace.table is None:
        return False
    finish_typing()
    path = None if choose_path else workspace.saved_path
    path = path or ask_where(window, tr("Save the analysis"), "", saved.SUFFIX)
    if path is None:
        return False
    jobs = tuple(job for job in Job if job in workspace.results or workspace.is_running(job))
    # That of the data as it was read: the file may have been edited since.
    snapshot = Saved(workspace.analysis, jobs, {"source": workspace.table.reading.fingerprint})
    written: list[None] = []
    loop, runner = QEventLoop(), workspace.runner
    runner.changed.connect(loop.quit)
    runner.start("save", partial(saved.save, path, snapshot), written.append)
    while runner.is_running("save"):
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    if written:
        workspace.mark_saved(path)
        remember_file(path)
        window.notices.show_notices([])  # such as the refusal of an earlier try
        workspace.announced.emit(tr("Saved “{name}”.", name=path.name))
    return bool(written)


def open_analysis(window: "MainWindow", path: Path) -> None:
    _Opening(window, path.absolute()).check(partial(saved.load, path))


class _Opening:
    """Settles each moved or changed file with the user. Until then what is open stays open."""

    def __init__(self, window: "MainWindow", path: Path) -> None:
        self._window, self._path = window, path
        self._amended = False

    def check(self, get: Callable[[], Saved]) -> None:
        def work(control: Control) -> tuple[Saved, list[FileProblem]]:
            with control.stage("read"):
                stored = get()
                return stored, saved.file_problems(stored, control)

        # Under the key of any other opening, so that the last one asked for wins.
        self._window.workspace.runner.start(READING, work, lambda found: self._settle(*found))

    def _settle(self, stored: Saved, problems: Sequence[FileProblem]) -> None:
        if not problems:
            self._window.workspace.open(stored.analysis, stored.jobs, self._path, self._amended)
            return
        problem, *others = problems
        self._amended = True
        actions: list[Action] = [(msg("Locate the file…"), partial(self._locate, stored, problem))]
        if problem.trouble is Trouble.CHANGED:
            actions.append((msg("Go on with it"), partial(self._go_on, stored, others, {})))
        elif problem.setting != "source":
            without = {problem.setting: None}
            actions.append((msg("Go on without it"), partial(self._go_on, stored, others, without)))
        elif (table := self._window.workspace.table) and table.path != problem.path:
            data = {"source": self._window.workspace.analysis.source}
            go_on = partial(self._go_on, stored, others, data)
            actions.append((msg("Go on with the data that is open"), go_on))
        self._window.show_notice(Notice(problem.message, Level.WARNING, actions))

    def _go_on(self, stored: Saved, left: Sequence[FileProblem], changes: Changes) -> None:
        self._settle(replace(stored, analysis=changed(stored.analysis, changes)), left)

    def _locate(self, stored: Saved, problem: FileProblem) -> None:
        caption = tr("Locate “{name}”", name=problem.path.name)
        chosen, _ = QFileDialog.getOpenFileName(self._window, caption, str(self._path.parent))
        if chosen:
            analysis = changed(stored.analysis, {problem.setting: Source(chosen)})
            self.check(lambda: replace(stored, analysis=analysis))
