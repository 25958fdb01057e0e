"""What the analysis tabs share: settings and Run on the left, notices and pages on the right."""

from collections.abc import Callable, Iterator
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QStackedWidget,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from engine.analysis import Job
from engine.messages import Offer, msg, tr
from engine.results import ResultTable
from engine.tables.table import Table
from gui.form import Form
from gui.notices import Level, Notice, NoticeBar, offered
from gui.tabs.panels import results_panel, settings_panel
from gui.views.result_table import ResultTableView
from gui.widgets import Placeholder, button, finish_typing, plain_label
from gui.workspace import Workspace

CHEAP_CELLS = 2_000_000

Show = Callable[[Any], object]


class AnalysisTab(QWidget):
    """A page is given a result only once it is seen."""

    def __init__(self, workspace: Workspace, job: str, hint: str = "") -> None:
        super().__init__()
        self.workspace, self.job = workspace, Job(job)
        self._hint = hint or tr("Choose the settings on the left, then press Run.")
        self._shows: dict[QWidget, Show] = {}
        self._behind: set[QWidget] = set()  # pages that have not seen the current result
        self.form = Form(workspace, self.job)
        self.run_button = button(tr("Run"), self.run, tr("Run with these settings (Ctrl+R)"))
        self.run_button.setProperty("primary", True)
        self.notices = NoticeBar()
        self.headline_label = plain_label(look="strong")
        self.pages = QTabWidget()
        self._placeholder = Placeholder()
        self._stack = QStackedWidget()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self._settings_panel())
        layout.addWidget(self._results_panel(), 1)
        self.pages.currentChanged.connect(self._turn_page)
        workspace.result_changed.connect(self._take_result)
        workspace.state_changed.connect(self._show_state)
        workspace.table_changed.connect(self._run_if_new)

    @property
    def result(self) -> Any:
        return self.workspace.result(self.job)

    def build(self) -> Iterator[None]:
        """Fill `form` and add the pages. The window takes its turn at each `yield`."""
        raise NotImplementedError

    def headline(self, result: Any) -> str:
        """The line above the pages."""
        return ""

    def notes(self, result: Any) -> list[Notice]:
        notes = [Notice(note) for note in result.notes]
        if result.offers:
            text = result.notes[0] if result.notes else msg("You could try:")
            notes.append(Notice(text, actions=offered(result.offers, self.take_offer)))
        return notes

    def has_pages(self) -> bool:
        return self.result is not None

    def is_cheap(self, table: Table) -> bool:
        """Whether to run unasked when the tab is first shown."""
        return table.row_count * len(table.columns) <= CHEAP_CELLS

    def run(self) -> None:
        finish_typing()
        self.workspace.run(self.job)

    def add_page(self, title: str, page: QWidget, show: Show | None = None) -> None:
        self._shows[page] = show or page.show_result  # type: ignore[attr-defined]
        self._behind.add(page)
        self.pages.addTab(page, title)

    def add_table_page(
        self, title: str, table_of: Callable[[Any], ResultTable | None]
    ) -> ResultTableView:
        view = ResultTableView(self.workspace.runner)
        self.add_page(
            title,
            view,
            lambda result: view.show_table(None if result is None else table_of(result)),
        )
        return view

    def show_all_pages(self) -> None:
        """Have unseen pages draw themselves, for an export."""
        for page in self._shows:
            self.catch_up(page)

    def take_offer(self, offer: Offer) -> None:
        self.form.change(offer.changes, rerun=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in one of the form's boxes runs, as it would in a dialog."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self.form.isAncestorOf(self.focusWidget()):
            self.run()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.pages.setCurrentIndex(self.workspace.view_state.get(f"{self.job} page", 0))
        self._run_if_new()
        self._show_result()

    def _settings_panel(self) -> QWidget:
        foot = QHBoxLayout()
        foot.setContentsMargins(12, 0, 12, 10)
        foot.addWidget(self.run_button)
        panel = QWidget()
        layout = QVBoxLayout(panel)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(settings_panel(self.form), 1)
        layout.addLayout(foot)
        return panel

    def _results_panel(self) -> QWidget:
        self._stack.addWidget(self._placeholder)
        self._stack.addWidget(self.pages)
        self.headline_label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        return results_panel(self.headline_label, self.notices, self._stack)

    def _run_if_new(self) -> None:
        table = self.workspace.table
        is_new = self.job not in self.workspace.tried
        if self.isVisible() and is_new and table is not None and self.is_cheap(table):
            self.workspace.run(self.job)

    def _take_result(self, job: str) -> None:
        if job != self.job:
            return
        self._behind = set(self._shows)
        if self.result is None:
            self.show_all_pages()
        if self.isVisible():
            self._show_result()

    def _show_result(self) -> None:
        result = self.result
        self.headline_label.setText("" if result is None else self.headline(result))
        self.headline_label.setVisible(bool(self.headline_label.text()))
        self._stack.setCurrentWidget(self.pages if self.has_pages() else self._placeholder)
        self._show_state()
        self.catch_up(self.pages.currentWidget())

    def _turn_page(self, index: int) -> None:
        if self.isVisible():
            self.workspace.view_state[f"{self.job} page"] = index
            self.catch_up(self.pages.widget(index))

    def catch_up(self, page: QWidget | None) -> None:
        if page in self._behind:
            self._behind.remove(page)
            self._shows[page](self.result)

    def _show_state(self) -> None:
        running = self.workspace.is_running(self.job)
        self._placeholder.setText(tr("Working…") if running else self._hint)
        notices = self._notices(running)
        if _wording(notices) != _wording(self.notices.notices):
            self.notices.show_notices(notices)

    def _notices(self, running: bool) -> list[Notice]:
        notices = []
        if error := self.workspace.errors.get(self.job):
            notices.append(Notice.of_error(error, self.take_offer))
        if self.workspace.is_stale(self.job) and not running:
            text = msg("Out of date: the data or the settings have changed since this result.")
            notices.append(Notice(text, Level.WARNING, [] if error else [(tr("Run"), self.run)]))
        return notices if self.result is None else notices + self.notes(self.result)


def _wording(notices: list[Notice]) -> list[tuple[str, list[str]]]:
    return [(str(each.text), [str(title) for title, _ in each.actions]) for each in notices]
