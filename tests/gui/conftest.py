"""pytest-qt fails a test on any exception in a slot; these fixtures add workers and leaked jobs."""

import gc
import logging
import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QSettings
from PySide6.QtWidgets import QMessageBox

from engine.analysis import run_job
from gui.language import apply_language
from gui.preferences import remember, store
from gui.theme import LIGHT, apply_theme
from gui.workspace import Workspace

PATIENCE_MS = 240_000  # The first run on a cold cache compiles its kernels.


@pytest.fixture(autouse=True)
def isolated(qapp, tmp_path):
    """Settings of its own, and garbage collected on this thread only, as in the program."""
    folder = tmp_path / "preferences"
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    store.cache_clear()
    remember("language", "en")
    remember("theme", "light")
    apply_theme(LIGHT)
    gc.disable()
    yield
    apply_language("en")
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(1)


@pytest.fixture
def workspace(qtbot, caplog):
    made = Workspace()
    yield made
    assert made.runner.shut_down(30), "a job ignored being cancelled"
    QCoreApplication.processEvents()
    records = caplog.get_records("setup") + caplog.get_records("call")
    errors = [caplog.handler.format(each) for each in records if each.levelno >= logging.ERROR]
    assert not errors, "\n".join(errors)


@pytest.fixture
def window(workspace, monkeypatch):
    """The real window. Asked about unsaved work, this user discards it."""
    from gui.main_window import MainWindow

    monkeypatch.setattr(QMessageBox, "question", lambda *_: QMessageBox.StandardButton.Discard)
    made = MainWindow(workspace)
    made.resize(1280, 720)
    made.show()
    yield made
    workspace.runner.shut_down(30)
    made.hide()
    made.deleteLater()


@pytest.fixture
def idle(qtbot, workspace):
    """Call it to wait until every job has ended, and those that they start."""

    def wait():
        QCoreApplication.processEvents()
        qtbot.waitUntil(lambda: workspace.runner.idle, timeout=PATIENCE_MS)
        QCoreApplication.processEvents()

    return wait


@pytest.fixture
def open_file(workspace, idle):
    def open_and_wait(path):
        workspace.open_file(path)
        idle()
        return workspace.table

    return open_and_wait


class Gate:
    """Freezes a worker until the test lets it go, so that a race needs no sleeping."""

    def __init__(self):
        self._reached, self._opened = threading.Event(), threading.Event()

    def hold(self, *_):
        self._reached.set()
        return self._opened.wait(PATIENCE_MS / 1000)

    def wait_until_reached(self):
        assert self._reached.wait(PATIENCE_MS / 1000)

    def open(self):
        self._opened.set()


@pytest.fixture
def gate(workspace):
    made = Gate()
    yield made
    made.open()


@pytest.fixture
def frozen_runs(gate, monkeypatch):
    """Each run does its work and then waits at the gate, deaf to any cancel."""

    def run_and_wait(*arguments):
        result = run_job(*arguments)
        gate.hold()
        return result

    monkeypatch.setattr("gui.workspace.run_job", run_and_wait)
    return gate
