"""All that the window shows: the open table, the settings and the results. No widget is here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.analysis import CLUSTERING_JOBS, Analysis, Job, changed, for_columns, run_job
from engine.control import Control
from engine.messages import Message, UserError
from engine.results import Facts, Result
from engine.tables.settings import Source
from engine.tables.table import Table
from gui.runner import Runner

READING = "reading"  # The section of the settings that makes the table, and the key of that task.
EXPORT = "export"  # With its file, the key of a task that exports.
HISTORY_LENGTH = 200

Changes = Mapping[str, object]


@dataclass(frozen=True)
class Run:
    """A line of the history. It keeps no result, so that old results are freed."""

    job: Job
    title: Message
    table_name: str
    settings: object
    facts: Facts
    seconds: Mapping[str, float]
    finished: datetime


class Workspace(QObject):
    opened = Signal()  # another source; `table_changed` follows
    open_failed = Signal(object, object)  # the error, and the Analysis that was tried
    source_changed = Signal()  # the file was found to have been edited since it was last read
    table_changed = Signal()
    settings_changed = Signal()
    result_changed = Signal(str)  # the job
    state_changed = Signal()  # what is running, refused, out of date or unsaved
    announced = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.runner = Runner(self)
        self.runner.changed.connect(self.state_changed)
        self.table: Table | None = None
        self.analysis = Analysis(Source(pasted=""))
        self.results: dict[Job, Result] = {}
        self.errors: dict[str, Exception] = {}
        self.history: list[Run] = []
        self.tried: set[Job] = set()
        self.view_state: dict[str, Any] = {}
        self.saved_path: Path | None = None
        self._saved: Analysis | None = self.analysis
        self._read_with = self.analysis.reading
        self._made_with: dict[Job, object] = {}
        self._waiting: set[Job] = set()  # to run once the table has been read
        self.runner.changed.connect(self._notice_cancelled_reading)

    def settings(self, section: str) -> Any:
        return getattr(self.analysis, section)

    def result(self, job: str) -> Any:
        return self.results.get(Job(job))

    def is_running(self, job: str) -> bool:
        return self.runner.is_running(job) or job in self._waiting

    def is_stale(self, job: str) -> bool:
        result = self.result(job)
        return result is not None and (
            result.table is not self.table or self._made_with[Job(job)] != self.settings(job)
        )

    @property
    def modified(self) -> bool:
        """Whether there is anything that opening the same file again would not bring back."""
        return self.analysis != self._saved

    def mark_saved(self, path: Path) -> None:
        self.saved_path, self._saved = path, self.analysis
        self.state_changed.emit()

    def open_file(self, path: Path | str) -> None:
        self.open(Analysis(Source(path=str(Path(path).absolute()))))

    def open(
        self,
        analysis: Analysis,
        run: Iterable[Job] = (),
        saved_path: Path | None = None,
        amended: bool = False,
    ) -> None:
        """Read the source and run those jobs. Until it has been read, nothing open is touched.

        `amended` says that the analysis is no longer quite the one in `saved_path`.
        """
        jobs = tuple(run)

        def adopt(table: Table) -> None:
            for job in Job:
                self.runner.cancel(job)
            self.runner.cancel_all(quiet=True)
            self.table, self.analysis, self._read_with = table, analysis, analysis.reading
            self.saved_path = saved_path
            is_on_disk = (saved_path or analysis.source.path) and not amended
            self._saved = analysis if is_on_disk else None
            self._forget_results()
            self._waiting = set(jobs)
            self._announce_table(Job, is_new=True)

        self._read(analysis, adopt, lambda error: self.open_failed.emit(error, analysis))

    def change(self, section: str, changes: Changes) -> bool:
        """Change settings, and say whether they were accepted."""
        before = self.analysis
        try:
            self.analysis = _with_changes(before, section, changes)
            self.errors.pop(section, None)
        except UserError as error:
            self.errors[section] = error
        if self.analysis.reading != before.reading:
            self._read(self.analysis, self._adopt_reread, self._refuse_reading)
        self.settings_changed.emit()
        self.state_changed.emit()
        return section not in self.errors

    def run(self, job: str) -> None:
        job, table, analysis = Job(job), self.table, self.analysis
        if table is None:
            return
        self.tried.add(job)
        if analysis.reading != self._read_with:
            self._waiting.add(job)
            self.state_changed.emit()
            return

        def work(control: Control) -> tuple[Result, Run]:
            result = run_job(job, table, analysis, control)
            settings, facts = getattr(analysis, job), tuple(result.facts())
            return result, Run(
                job, result.title, table.name, settings, facts, result.seconds, datetime.now()
            )

        def done(outcome: tuple[Result, Run]) -> None:
            result, run = outcome
            self.history[:] = [*self.history, run][-HISTORY_LENGTH:]
            self._keep(job, result, run.settings)

        self._start(job, work, done)

    def revise(
        self, job: str, changes: Changes, work: Callable[[Any, Any, Control], Result]
    ) -> None:
        """Make a change that `work(result, settings, control)` can apply without a whole run."""
        job = Job(job)
        if not self.change(job, changes):
            return
        result, settings = self.result(job), self.settings(job)
        if (
            result is None
            or result.table is not self.table
            or not _differ_only_by(self._made_with[job], settings, changes)
        ):
            self.run(job)
            return
        self._start(
            job,
            lambda control: work(result, settings, control),
            lambda revised: self._keep(job, revised, settings),
        )

    def _start(self, job: Job, work: Callable[[Control], Any], done: Callable[[Any], None]) -> None:
        self.errors.pop(job, None)
        self.runner.start(job, work, done, lambda error: self.errors.update({job: error}))

    def _keep(self, job: Job, result: Result, settings: object) -> None:
        self.results[job], self._made_with[job] = result, settings
        self.result_changed.emit(job)

    def _read(
        self,
        analysis: Analysis,
        done: Callable[[Table], None],
        failed: Callable[[Exception], object],
    ) -> None:
        def work(control: Control) -> Table:
            from engine.tables.load import load_table

            return load_table(analysis.source, analysis.reading, control)

        self.runner.start(READING, work, done, failed)

    def _adopt_reread(self, table: Table) -> None:
        assert self.table is not None
        names = [column.name for column in table.columns]
        same_columns = names == [column.name for column in self.table.columns]
        if table.reading.fingerprint != self.table.reading.fingerprint:
            self.source_changed.emit()
        self._waiting |= {job for job in Job if self.runner.is_running(job)}
        self.table, self._read_with = table, self.analysis.reading
        self.errors.clear()
        if not same_columns:
            self.analysis = for_columns(self.analysis, names)
            self._forget_results()
        self._announce_table(() if same_columns else Job)

    def _refuse_reading(self, error: Exception) -> None:
        self.errors[READING] = error

    def _notice_cancelled_reading(self) -> None:
        """After a failed or cancelled reading, the settings go back to those of the table."""
        if not self.runner.is_running(READING) and self.analysis.reading != self._read_with:
            self.analysis = replace(self.analysis, reading=self._read_with)
            self._waiting.clear()
            self.settings_changed.emit()
            self.state_changed.emit()

    def _forget_results(self) -> None:
        for held in (self.results, self.errors, self.tried, self.view_state, self._made_with):
            held.clear()

    def _announce_table(self, cleared: Iterable[Job], is_new: bool = False) -> None:
        waiting, self._waiting = self._waiting, set()
        for job in Job:
            if job in waiting:
                self.run(job)
        for job in cleared:
            self.result_changed.emit(job)
        if is_new:
            self.opened.emit()
        self.table_changed.emit()
        self.settings_changed.emit()
        self.state_changed.emit()


def _with_changes(analysis: Analysis, section: str, changes: Changes) -> Analysis:
    """The clustering jobs share their features, so that they compare like with like."""
    analysis = changed(analysis, {f"{section}.{name}": value for name, value in changes.items()})
    if section in CLUSTERING_JOBS:
        features = getattr(analysis, section).features
        analysis = changed(analysis, {f"{job}.features": features for job in CLUSTERING_JOBS})
    return analysis


def _differ_only_by(before: object, after: object, changes: Changes) -> bool:
    try:
        return changed(before, changes) == after
    except UserError:
        return False
