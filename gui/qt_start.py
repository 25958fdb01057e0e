"""Makes the QApplication, or says what the system lacks where Qt would abort."""

import ctypes
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

INSTALL_HINT = """\
Sheetmine cannot open its window, because a system library is missing:
  {cause}
On Debian or Ubuntu, run:
  sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 \
libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxcb-xkb1
On Fedora, run:
  sudo dnf install mesa-libEGL mesa-libGL glib2 fontconfig dbus-libs libxkbcommon-x11 \
xcb-util-cursor xcb-util-wm xcb-util-keysyms"""
NO_DISPLAY = """\
Sheetmine cannot open its window, because it found no screen to open it on:
  {cause}
Start it from a desktop session, or use sheetmine-cli, which needs no screen."""


def start_qt() -> "QApplication":
    try:
        from PySide6.QtCore import QLibraryInfo, QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        if sys.platform != "linux" or ".so" not in str(error):
            raise
        sys.exit(INSTALL_HINT.format(cause=error))
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    remarks: list[str] = []

    def explain_abort(kind: QtMsgType, _: object, text: str) -> None:
        remarks.append(text)
        if kind == QtMsgType.QtFatalMsg:
            print(_diagnosis(plugins, remarks[0]), file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(explain_abort)
    application = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    application.setApplicationName("Sheetmine")
    return application


def _diagnosis(plugins: Path, first_remark: str) -> str:
    """Qt blames libxcb-cursor whatever went wrong; the system's loader names the real cause."""
    if sys.platform == "linux":
        try:
            ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
        except OSError as error:
            return INSTALL_HINT.format(cause=error)
    return NO_DISPLAY.format(cause=first_remark)
