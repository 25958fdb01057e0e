"""The real program, in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from gui.samples import IRIS

ROOT = Path(__file__).parents[2]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's libraries")


@pytest.fixture
def launch(tmp_path):
    def run(set_up, *arguments, **variables):
        program = f"{PRELUDE}\n{set_up}\nimport runpy; runpy.run_path('main.py', None, '__main__')"
        folders = {"XDG_CONFIG_HOME": str(tmp_path), "XDG_STATE_HOME": str(tmp_path)}
        return subprocess.run(
            [sys.executable, "-c", program, *arguments],
            cwd=ROOT,
            env=os.environ | folders | variables,
            capture_output=True,
            text=True,
        )

    return run


PRELUDE = """
import sys

def when_shown(act):
    from PySide6.QtCore import QSettings
    from gui.main_window import MainWindow
    import os
    folder = os.environ["XDG_CONFIG_HOME"]
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
    show = MainWindow.show_as_last_time
    MainWindow.show_as_last_time = lambda window: (show(window), act(window))
"""


def test_the_window_shows_before_any_heavy_library_is_imported(launch):
    ended = launch("when_shown(lambda _: sys.exit(' '.join(sys.modules)))")
    imported = set(ended.stderr.split())
    assert "gui.main_window" in imported
    assert not imported & {"numba", "pyqtgraph", "scipy", "openpyxl"}


def test_it_opens_its_argument_and_closes_cleanly_in_mid_run_without_any_console(launch):
    ended = launch(
        """
def act(window):
    def run_and_close():
        print(window.workspace.table.row_count, file=sys.__stdout__, flush=True)
        window.workspace.run("comparison")
        window.close()
    window.workspace.table_changed.connect(run_and_close)
when_shown(act)
sys.stdout = sys.stderr = None
""",
        IRIS.analysis.source.path,
    )
    assert (ended.returncode, ended.stdout.strip()) == (0, "150")
    assert "Traceback" not in ended.stderr


def test_an_uncaught_error_is_shown_even_where_no_log_can_be_written(launch, tmp_path):
    (tmp_path / "file").touch()
    nowhere = str(tmp_path / "file" / "folder")
    ended = launch(
        """
from PySide6.QtCore import QTimer
def act(window):
    QTimer.singleShot(0, lambda: 1 / 0)
    QTimer.singleShot(0, lambda: print(window.notices.text(), flush=True))
    window.workspace.opened.connect(window.close)
when_shown(act)
""",
        IRIS.analysis.source.path,
        XDG_STATE_HOME=nowhere,
        XDG_CONFIG_HOME=nowhere,
    )
    assert ended.returncode == 0
    assert "ZeroDivisionError" in ended.stdout


@on_linux
@pytest.mark.parametrize("library", ["libEGL.so.1", "libxcb-cursor.so.0"])
def test_a_system_library_that_will_not_load_gives_an_install_hint(launch, tmp_path, library):
    (tmp_path / library).touch()
    ended = launch("", LD_LIBRARY_PATH=str(tmp_path), QT_QPA_PLATFORM="xcb", DISPLAY="")
    assert ended.returncode == 1
    assert "sudo apt install" in ended.stderr
    assert "Traceback" not in ended.stderr


@on_linux
def test_having_no_screen_gives_a_message_rather_than_an_abort(launch):
    ended = launch("", QT_QPA_PLATFORM="xcb", DISPLAY="")
    assert ended.returncode == 1
    assert ended.stderr.startswith("Sheetmine cannot open its window")
