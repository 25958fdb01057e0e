"""Assigns the rows of another file to the clusters."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QVBoxLayout, QWidget

from engine.clustering.result import ClusterResult
from engine.control import Control
from engine.messages import tr
from engine.results import Result
from engine.tables.settings import Source, TableSettings
from gui.notices import Notice, NoticeBar
from gui.preferences import last_folder
from gui.views.members import clusters_first
from gui.views.result_table import ResultTableView
from gui.widgets import button
from gui.workspace import Workspace


class NewRowsPage(QWidget):
    """The file is remembered, and assigned again whenever the clusters change."""

    def __init__(self, workspace: Workspace, key: str) -> None:
        super().__init__()
        self._workspace, self._key = workspace, f"{key} new rows"
        self._result: ClusterResult | None = None
        self.notices, self.table = NoticeBar(), ResultTableView(workspace.runner)
        self.choose_button = button(tr("Choose a file…"), self._choose)
        self.table.toolbar.insertWidget(0, self.choose_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.table, 1)
        layout.addWidget(self.notices)

    def show_result(self, result: ClusterResult | None) -> None:
        self._result = result
        self._workspace.runner.cancel(self)
        self.notices.show_notices([])
        hint = tr("Choose a file with the same columns, and each row gets its nearest cluster.")
        self.table.show_table(None, hint)
        path = self._workspace.view_state.get(self._key)
        if result is None or path is None:
            return

        def work(control: Control) -> Result:
            from engine.clustering.assign import assign_rows
            from engine.tables.load import load_table

            reading = TableSettings(merge_spellings=result.table.merge_spellings)
            return assign_rows(result, load_table(Source(path), reading, control), control)

        self._workspace.runner.start(self, work, self._show, self._refuse)

    def assign(self, path: Path) -> None:
        self._workspace.view_state[self._key] = str(path)
        self.show_result(self._result)

    def _choose(self) -> None:
        title = tr("Assign the rows of a file")
        path, _ = QFileDialog.getOpenFileName(self, title, str(last_folder()))
        if path:
            self.assign(Path(path))

    def _show(self, assignment: Result) -> None:
        source = assignment.table
        self.table.show_table(clusters_first(assignment.tables()[0], source))
        self.table.set_caption(
            tr("{n} {n:row|rows} of “{file}”", n=source.row_count, file=source.name)
        )
        self.notices.show_notices(Notice(note) for note in (*assignment.notes, *source.notes))

    def _refuse(self, error: Exception) -> None:
        self.notices.show_notices([Notice.of_error(error)])
