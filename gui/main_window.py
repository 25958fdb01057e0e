"""The window. It holds no state, so a new language simply builds its contents again."""

import logging
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QMainWindow,
    QMessageBox,
    QVBoxLayout,
    QWidget,
)

from engine.analysis import Analysis
from engine.messages import msg, tr
from gui import preferences, theme
from gui.language import apply_language
from gui.menus import Menus
from gui.notices import Level, Notice, NoticeBar
from gui.opening import Answer, Opener
from gui.status import Status
from gui.tab_area import DATA, TabArea
from gui.tab_order import follow_layout
from gui.views.picture import Picture
from gui.welcome import Welcome
from gui.widgets import button, icon
from gui.workspace import EXPORT, Workspace

FIRST_SIZE = QSize(1280, 800)

log = logging.getLogger(__name__)


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.files = Opener(self)
        self.status = Status(workspace)
        self.setStatusBar(self.status)
        self.setWindowIcon(icon("sheetmine"))
        self.setAcceptDrops(True)
        self._show_theme()
        self._build()
        workspace.opened.connect(self._welcome_table)
        workspace.open_failed.connect(self._show_refusal)
        workspace.source_changed.connect(self._show_source_changed)
        workspace.state_changed.connect(self._show_state)
        workspace.runner.failed.connect(self.show_error)
        QApplication.styleHints().colorSchemeChanged.connect(self._show_theme)

    def show_as_last_time(self) -> None:
        if self.restoreGeometry(QByteArray.fromHex(preferences.recall("geometry").encode())):
            self.show()
            return
        room = self.screen().availableSize() * 0.9
        self.resize(FIRST_SIZE.boundedTo(room))
        if self.size() == FIRST_SIZE:
            self.show()
        else:
            self.showMaximized()

    def turn_to(self, name: str) -> None:
        self.tabs.turn_to(name)

    def show_tab(self, name: str) -> Any:
        """Turn to the Data tab or that of a job, and have it built by the time this returns."""
        self.turn_to(name)
        return self.tabs.tab(name)

    def run_current(self) -> None:
        if (name := self.tabs.current_name()) != DATA:
            self.tabs.tab(name).run()

    def export_all(self) -> None:
        from gui.exporting.actions import export_all

        export_all(self)

    def export_report(self) -> None:
        from gui.exporting.actions import export_report

        export_report(self)

    def set_preference(self, key: str, value: str) -> None:
        """Choose the "language" or the "theme"; "" follows the system."""
        preferences.remember(key, value)
        if key == "theme":
            self._show_theme()
        else:
            self._build()

    def show_notice(self, notice: Notice) -> None:
        self.notices.show_notices([notice])

    def show_error(self, error: BaseException) -> None:
        self.show_notice(Notice.of_error(error))

    def show_crash(self, error: BaseException) -> None:
        """For an exception that nothing caught. Only Ctrl+C in the terminal ends the program."""
        if isinstance(error, KeyboardInterrupt):
            QApplication.exit(130)
            return
        log.error("Unexpected error", exc_info=error)
        # An error in painting would otherwise show, cause a repaint, and show again.
        if self.notices.notices != [Notice.of_error(error)]:
            self.show_error(error)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        if centre := self.centralWidget():
            follow_layout(centre)  # each time, since buttons come and go with results
        return super().focusNextPrevChild(forwards)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # After a "move" the source is deleted.
            event.accept()
            self.files.open_path(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._may_stop_export() and self.files.may_discard()):
            event.ignore()
            return
        preferences.remember("geometry", bytes(self.saveGeometry().data()).hex())
        self.workspace.runner.shut_down(patience=0)

    def _may_stop_export(self) -> bool:
        if not self.workspace.runner.is_doing(EXPORT):
            return True
        text = tr("An export is still being written. Discard it and quit?")
        choices = Answer.Discard | Answer.Cancel
        return (
            QMessageBox.question(self, "Sheetmine", text, choices, Answer.Cancel) == Answer.Discard
        )

    def _build(self) -> None:
        self._dismantle()
        apply_language(preferences.recall("language"))
        self.status.reword()
        self.menus = Menus(self)
        self.setMenuBar(self.menus)
        self.notices = NoticeBar(closable=True)
        self.notices.setContentsMargins(8, 4, 8, 0)
        self.welcome = Welcome(self.files)
        self.tabs = TabArea(self.workspace, self.welcome)
        self.tabs.setCornerWidget(self._corner())
        centre = QWidget()
        layout = QVBoxLayout(centre)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.notices)
        layout.addWidget(self.tabs, 1)
        self.setCentralWidget(centre)
        centre.setFocus()
        self._show_state()

    def _dismantle(self) -> None:
        if centre := self.takeCentralWidget():
            self.workspace.runner.cancel_all(quiet=True)
            self.workspace.opened.disconnect(self.tabs.land)
            centre.hide()
            centre.deleteLater()

    def _corner(self) -> QWidget:
        self.open_button = button(tr("Open…"), self.files.choose_file, tr("Open a file (Ctrl+O)"))
        self.report_button = button(
            tr("Save report…"),
            self.export_report,
            tr("Save all results and charts as one HTML or PDF document (Ctrl+P)"),
        )
        self.export_button = button(
            tr("Export all…"),
            self.export_all,
            tr("Save all results and charts as one Excel workbook (Ctrl+E)"),
        )
        corner = QWidget()
        row = QHBoxLayout(corner)
        row.setContentsMargins(0, 0, 10, 6)
        for each in (self.open_button, self.report_button, self.export_button):
            row.addWidget(each)
        return corner

    def _show_state(self) -> None:
        workspace = self.workspace
        self.export_button.setEnabled(bool(workspace.results))
        self.report_button.setEnabled(bool(workspace.results))
        opened = workspace.saved_path or workspace.table
        name = opened.name.replace("[*]", "[*][*]") if opened else ""
        self.setWindowTitle(f"{name}[*] – Sheetmine" if name else "Sheetmine[*]")
        self.setWindowModified(workspace.modified)

    def _welcome_table(self) -> None:
        self.notices.show_notices([])
        self.files.remember_open_file()

    def _show_refusal(self, error: Exception, tried: Analysis) -> None:
        self.show_notice(self.files.refusal(error, tried))

    def _show_source_changed(self) -> None:
        text = msg("The file has changed since it was opened. Its new contents are now in use.")
        self.show_notice(Notice(text, Level.WARNING))

    def _show_theme(self) -> None:
        theme.apply_theme(theme.wanted_colours(preferences.recall("theme")))
        for picture in self.findChildren(Picture):
            picture.recolour()


def _dropped_file(dropped: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()), None)
