"""Starts the program. Qt is imported late, so that a system which cannot load it is told why."""

import argparse
import atexit
import logging
import os
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from platformdirs import user_log_path

from gui.qt_start import start_qt


def main() -> int:
    # A windowed program on Windows has neither stream, and libraries write to them all the same.
    nowhere = Path(os.devnull).open("w", errors="replace")  # noqa: SIM115
    sys.stdout, sys.stderr = sys.stdout or nowhere, sys.stderr or nowhere
    parser = argparse.ArgumentParser("sheetmine", description="Opens the Sheetmine window.")
    parser.add_argument("file", nargs="?", type=Path, help="a table or a saved analysis to open")
    file = parser.parse_args().file
    _start_log()
    application = start_qt()

    from gui.background import Preparation, share_the_interpreter
    from gui.main_window import MainWindow
    from gui.workspace import Workspace

    share_the_interpreter(application)
    window = MainWindow(Workspace())
    sys.excepthook = lambda _, error, __: window.show_crash(error)
    window.show_as_last_time()
    if file:
        window.files.open_path(file)
    preparation = Preparation(window.status.show_preparing)
    status = application.exec()
    runners = (window.workspace.runner, preparation.runner)
    if not all([runner.shut_down(patience=2) for runner in runners]):  # noqa: C419
        # Python's own shutdown can crash under a thread that is still deep inside a library.
        atexit._run_exitfuncs()
        os._exit(status)
    return status


def _start_log() -> None:
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    with suppress(OSError):
        path = user_log_path("sheetmine", False, ensure_exists=True) / "sheetmine.log"
        handlers.append(RotatingFileHandler(path, "a", 1_000_000, 1, "utf-8"))
    logging.basicConfig(format="%(asctime)s %(name)s: %(message)s", handlers=handlers)
