"""Asks where a file is to be written."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from engine.messages import msg, tr
from engine.saved import SUFFIX
from gui.preferences import last_folder, remember_folder

if TYPE_CHECKING:
    from gui.main_window import MainWindow

_FORMATS = {
    ".xlsx": msg("Excel workbook"),
    ".csv": msg("CSV file"),
    ".png": msg("PNG picture"),
    ".svg": msg("SVG drawing"),
    ".html": msg("Web page"),
    ".pdf": msg("PDF document"),
    SUFFIX: msg("Sheetmine analysis"),
}


def main_window(widget: QWidget) -> "MainWindow":
    """The main window, also from inside one of its dialogs."""
    while parent := widget.parentWidget():
        widget = parent
    return cast("MainWindow", widget)


def ask_where(widget: QWidget, caption: str, subject: str, *suffixes: str) -> Path | None:
    """The name offered is the data's and the subject's, as in "iris - Members.xlsx"."""
    source = main_window(widget).workspace.analysis.source.path
    stem = Path(source.removesuffix(".gz")).stem if source else tr("Pasted cells")
    name = re.sub(
        r'[\\/:*?"<>|\x00-\x1f]', " ", " - ".join(filter(None, [stem[:40], subject[:35]]))
    )
    filters = {f"{_FORMATS[suffix]} (*{suffix})": suffix for suffix in suffixes}
    typed, chosen = QFileDialog.getSaveFileName(
        widget, caption, str(last_folder() / f"{name}{suffixes[0]}"), ";;".join(filters)
    )
    if not typed:
        return None
    path = Path(typed)
    if path.suffix.lower() not in suffixes:
        # The dialog has asked only about replacing the name as it was typed.
        path = Path(typed + filters.get(chosen, suffixes[0]))
        if path.exists() and not _may_replace(widget, caption, path):
            return None
    remember_folder(path)
    return path


def _may_replace(widget: QWidget, caption: str, path: Path) -> bool:
    buttons = QMessageBox.StandardButton
    text = tr("“{name}” already exists. Replace it?", name=path.name)
    box = QMessageBox(QMessageBox.Icon.Question, caption, text, buttons.Yes | buttons.No, widget)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(buttons.No)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box.exec() == buttons.Yes
