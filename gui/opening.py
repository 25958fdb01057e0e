"""Every way of bringing data into the window, each of which first guards unsaved work."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from engine.analysis import Analysis, changed
from engine.messages import Offer, msg, tr
from engine.tables.settings import Source
from gui import preferences
from gui.notices import Level, Notice
from gui.samples import SAMPLE_FOLDER, Sample

if TYPE_CHECKING:
    from gui.main_window import MainWindow

Answer = QMessageBox.StandardButton


class Opener:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._workspace = window, window.workspace

    def choose_file(self) -> None:
        from engine.saved import SUFFIX
        from engine.tables.load import SUFFIXES

        patterns = " ".join(f"*{suffix}" for suffix in (*SUFFIXES, SUFFIX))
        kinds = f"{tr('Tables and saved analyses')} ({patterns});;{tr('All files')} (*)"
        path, _ = QFileDialog.getOpenFileName(
            self._window, tr("Open a file"), str(preferences.last_folder()), kinds
        )
        if path:
            self.open_path(Path(path))

    def open_path(self, path: Path) -> None:
        from engine.saved import SUFFIX

        if not self.may_discard():
            return
        if path.suffix.lower() == SUFFIX:
            from gui.saving import open_analysis

            open_analysis(self._window, path)
        else:
            self._workspace.open_file(path)

    def open_sample(self, sample: Sample) -> None:
        if self.may_discard():
            self._workspace.open(sample.analysis, run=[sample.job])

    def paste(self) -> None:
        clipboard = QApplication.clipboard()
        files = [url for url in clipboard.mimeData().urls() if url.isLocalFile()]
        if files:
            self.open_path(Path(files[0].toLocalFile()))
        elif not clipboard.text().strip():
            text = msg("There is nothing to paste. Copy some cells in your spreadsheet first.")
            self._window.show_notice(Notice(text, Level.WARNING))
        elif self.may_discard():
            self._workspace.open(Analysis(Source(pasted=clipboard.text())))

    def save(self, choose_path: bool = False) -> bool:
        from gui.saving import save_analysis

        return save_analysis(self._window, choose_path)

    def may_discard(self) -> bool:
        """Whether what is open may go: it is saved, or the user has just been asked."""
        if not self._workspace.modified:
            return True
        answer = QMessageBox.question(
            self._window,
            "Sheetmine",
            tr("This analysis has changes that are not saved. Save them first?"),
            Answer.Save | Answer.Discard | Answer.Cancel,
            Answer.Save,
        )
        return self.save() if answer == Answer.Save else answer == Answer.Discard

    def remember_open_file(self) -> None:
        path = self._workspace.saved_path or self._workspace.analysis.source.path
        if path and Path(path).parent != SAMPLE_FOLDER:
            preferences.remember_file(Path(path))

    def refusal(self, error: Exception, tried: Analysis) -> Notice:
        """Its offers try the same source again, read another way."""

        def retry(offer: Offer) -> None:
            changes = {f"reading.{name}": value for name, value in offer.changes.items()}
            self._workspace.open(changed(tried, changes))

        return Notice.of_error(error, retry)
