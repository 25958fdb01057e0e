"""The menu bar and its shortcuts."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QMessageBox

from engine.export.document import program_name
from engine.messages import tr
from gui import preferences
from gui.language import LANGUAGES
from gui.samples import SAMPLES
from gui.tab_area import TABS

if TYPE_CHECKING:
    from gui.main_window import MainWindow

Key = QKeySequence.StandardKey


class Menus(QMenuBar):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__()
        self._window = window
        self._need_table: list[QAction] = []
        self._need_result: list[QAction] = []
        self._add_file_menu(self.addMenu(tr("&File")))
        self._add_analysis_menu(self.addMenu(tr("&Analysis")))
        self._add_view_menu(self.addMenu(tr("&View")))
        _add(self.addMenu(tr("&Help")), tr("About Sheetmine"), self._show_about)
        window.workspace.state_changed.connect(self._enable)
        self._enable()

    def _add_file_menu(self, menu: QMenu) -> None:
        window, files = self._window, self._window.files
        _add(menu, tr("Open…"), files.choose_file, Key.Open)
        self.recent = menu.addMenu(tr("Open recent"))
        menu.aboutToShow.connect(self.list_recent_files)
        samples = menu.addMenu(tr("Open a sample"))
        for sample in SAMPLES:
            _add(samples, str(sample.title), partial(files.open_sample, sample))
        _add(menu, tr("Paste cells"), files.paste, Key.Paste)
        menu.addSeparator()
        self._need_table += [
            _add(menu, tr("Save analysis"), files.save, Key.Save),
            _add(menu, tr("Save analysis as…"), partial(files.save, True), "Ctrl+Shift+S"),
        ]
        menu.addSeparator()
        self._need_result += [
            _add(menu, tr("Export all to a workbook…"), window.export_all, "Ctrl+E"),
            _add(menu, tr("Save the report as HTML or PDF…"), window.export_report, "Ctrl+P"),
        ]
        menu.addSeparator()
        _add(menu, tr("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def list_recent_files(self) -> None:
        self.recent.clear()
        for path in preferences.recent_files():
            title = str(path).replace("&", "&&")
            _add(self.recent, title, partial(self._window.files.open_path, path))
        self.recent.setEnabled(not self.recent.isEmpty())

    def _add_analysis_menu(self, menu: QMenu) -> None:
        run = _add(menu, tr("Run"), self._window.run_current)
        run.setShortcuts([QKeySequence(keys) for keys in ("Ctrl+R", "F5", "Ctrl+Return")])
        self._need_table.append(run)
        menu.addSeparator()
        for number, tab in enumerate(TABS, 1):
            turn = partial(self._window.turn_to, tab.name)
            self._need_table.append(_add(menu, str(tab.title), turn, f"Ctrl+{number}"))

    def _add_view_menu(self, menu: QMenu) -> None:
        system = {"": tr("Follow the system")}
        themes = system | {"light": tr("Light"), "dark": tr("Dark")}
        self._add_preference(menu.addMenu(tr("Theme")), "theme", themes)
        # In both languages always, for whoever cannot read the present one.
        self._add_preference(menu.addMenu("Language / 语言"), "language", system | LANGUAGES)

    def _add_preference(self, menu: QMenu, key: str, titles: Mapping[str, str]) -> None:
        group, chosen = QActionGroup(menu), preferences.recall(key)
        for value, title in titles.items():
            action = _add(menu, title, partial(self._window.set_preference, key, value))
            action.setCheckable(True)
            action.setChecked(value == (chosen if chosen in titles else ""))
            group.addAction(action)

    def _enable(self) -> None:
        for action in self._need_table:
            action.setEnabled(self._window.workspace.table is not None)
        for action in self._need_result:
            action.setEnabled(bool(self._window.workspace.results))

    def _show_about(self) -> None:
        purpose = tr("Find what goes together, and what groups there are, in a spreadsheet.")
        QMessageBox.about(self._window, tr("About Sheetmine"), f"{program_name()}\n\n{purpose}")


def _add(menu: QMenu, title: str, act: Callable[[], object], keys: Key | str = "") -> QAction:
    action = menu.addAction(title)
    action.setShortcut(QKeySequence(keys))
    action.triggered.connect(lambda: act())
    return action
