"""All of the window's threading: work runs in a thread, and its outcome comes back here."""

import logging
import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from engine.control import Cancelled, Control
from engine.messages import UserError, msg

Outcome = TypeVar("Outcome")

# A replaced task may be slow to notice. One such straggler holds nothing up, and no more pile up.
THREADS_PER_KEY = 2

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Task:
    key: Hashable
    work: Callable[[Control], Any]
    done: Callable[[Any], object]
    failed: Callable[[Exception], object]
    quiet: bool
    control: Control = field(default_factory=Control)
    outcome: Any = None
    error: Exception | None = None

    @property
    def is_orphan(self) -> bool:
        """Whether a widget named in the key has been deleted."""
        parts = self.key if isinstance(self.key, tuple) else (self.key,)
        return any(isinstance(part, QObject) and not isValid(part) for part in parts)


def _is_named(key: Hashable, name: str) -> bool:
    return isinstance(key, tuple) and key[0] == name


class Runner(QObject):
    changed = Signal()
    failed = Signal(object)  # an error that its task had no handler for
    _ended = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._newest: dict[Hashable, Task] = {}
        self._threads: dict[Task, threading.Thread] = {}
        self._ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        key: Hashable,
        work: Callable[[Control], Outcome],
        done: Callable[[Outcome], object],
        failed: Callable[[Exception], object] | None = None,
        *,
        quiet: bool = False,
    ) -> None:
        """Replace the task under `key`. A quiet task serves a view and shows no progress."""
        if key in self._newest:
            self._newest[key].control.cancel()
        self._newest[key] = Task(key, work, done, failed or self.failed.emit, quiet)
        self._launch(key)
        self.changed.emit()

    def cancel(self, key: Hashable) -> None:
        """Neither `done` nor `failed` will be called, even if the work has just ended."""
        if task := self._newest.pop(key, None):
            task.control.cancel()
            self.changed.emit()

    def cancel_all(self, *, quiet: bool) -> None:
        for task in [task for task in self._newest.values() if task.quiet == quiet]:
            self.cancel(task.key)

    def is_running(self, key: Hashable) -> bool:
        return key in self._newest

    @property
    def idle(self) -> bool:
        return not self._newest

    def is_doing(self, name: str) -> bool:
        """Whether a task runs under any key of the form (name, ...)."""
        return any(_is_named(key, name) for key in self._newest)

    def is_only_doing(self, name: str) -> bool:
        return all(_is_named(key, name) for key in self._newest)

    def controls(self) -> list[Control]:
        """Those of the tasks that the user is waiting for."""
        return [task.control for task in self._newest.values() if not task.quiet]

    def shut_down(self, patience: float = 5.0) -> bool:
        """Cancel everything, and say whether all threads ended within `patience` seconds."""
        self.cancel_all(quiet=False)
        self.cancel_all(quiet=True)
        deadline = monotonic() + patience
        for thread in self._threads.values():
            thread.join(max(0.0, deadline - monotonic()))
        return not any(thread.is_alive() for thread in self._threads.values())

    def _launch(self, key: Hashable) -> None:
        task = self._newest.get(key)
        busy = sum(other.key == key for other in self._threads)
        if task and task not in self._threads and busy < THREADS_PER_KEY:
            self._threads[task] = threading.Thread(target=self._work, args=(task,), daemon=True)
            self._threads[task].start()

    def _work(self, task: Task) -> None:
        try:
            task.control.check()
            task.outcome = task.work(task.control)
        except (Cancelled, UserError) as error:
            task.error = error.with_traceback(None)  # Its frames would keep large arrays alive.
        except MemoryError:
            task.error = UserError(msg("There is not enough memory for this. Try fewer rows."))
        except BaseException as error:  # A panic in polars is no Exception.
            log.exception("Unexpected error in a worker")
            task.error = error if isinstance(error, Exception) else RuntimeError(error)
        self._ended.emit(task)

    def _finish(self, task: Task) -> None:
        # Once joined, the thread cannot be the last holder of a widget, and free it.
        self._threads.pop(task).join()
        if self._newest.get(task.key) is not task:
            self._launch(task.key)
            return
        del self._newest[task.key]
        try:
            if task.is_orphan or isinstance(task.error, Cancelled):
                return
            if task.error is None:
                task.done(task.outcome)
            else:
                task.failed(task.error)
        finally:
            self.changed.emit()
