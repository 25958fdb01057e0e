"""The Data tab: how the file was read on the left, and what came of it on the right."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QMenu,
    QSplitter,
    QTabWidget,
    QWidget,
)

from engine.messages import Offer, msg, tr
from engine.own_columns import own_column
from engine.results import ResultColumn, ResultTable, Style
from engine.tables.filters import describe
from engine.tables.settings import Condition, RowFilter
from engine.tables.summary import Summary, summarise
from engine.tables.table import Table
from gui.notices import Notice, NoticeBar, offered
from gui.tabs.data_columns import ColumnsView
from gui.tabs.data_reading import ReadingForm
from gui.tabs.panels import results_panel, settings_panel
from gui.views.basket_preview import BasketPreview
from gui.views.result_table import ResultTableView
from gui.widgets import plain_label
from gui.workspace import READING, Workspace


class DataTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.form = ReadingForm(workspace)
        self.headline = plain_label(look="strong")
        self.notices = NoticeBar()
        self.columns = ColumnsView(workspace)
        self.rows = ResultTableView(workspace.runner)
        self.rows.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.rows.view.customContextMenuRequested.connect(self._offer_filters)
        self.pages = QTabWidget()
        self._splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._noticed: tuple[object, ...] = ()

    def build(self) -> Iterator[None]:
        """The window takes its turn at each `yield`."""
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(settings_panel(self.form))
        layout.addWidget(self._table_panel(), 1)
        yield
        self.pages.addTab(BasketPreview(self.workspace), tr("As baskets"))
        yield
        self.workspace.table_changed.connect(self._show_table)
        self.workspace.state_changed.connect(self._show_notices)
        self._show_table()

    def take_offer(self, offer: Offer) -> None:
        self.form.change(offer.changes)

    def _table_panel(self) -> QWidget:
        self._splitter.addWidget(self.columns)
        self._splitter.addWidget(self.rows)
        self._splitter.setStretchFactor(1, 1)
        self._splitter.setContentsMargins(0, 6, 0, 0)
        self.pages.addTab(self._splitter, tr("Columns and rows"))
        return results_panel(self.headline, self.notices, self.pages)

    def _show_table(self) -> None:
        table, runner = self.workspace.table, self.workspace.runner
        if table is None:
            return
        self.headline.setText(_headline(table))
        if self.columns.show_table(table):
            self.rows.show_table(None, tr("Working…"))
            self._splitter.setSizes([self.columns.sizeHint().height(), 1])
        self._show_notices()
        show = partial(self._show_rows, table)
        runner.start((self, "table"), lambda _: _own_rows(table), show, quiet=True)

    def _show_rows(self, table: Table, rows: ResultTable) -> None:
        self.rows.show_table(rows)
        self.rows.set_caption(tr("Right-click a cell to keep or drop the rows with its value."))
        # Only now, or making the first cells would wait for polars to finish the summaries.
        work = partial(summarise, table)
        self.workspace.runner.start((self, "table"), work, self._show_summaries, quiet=True)

    def _show_summaries(self, summaries: list[Summary]) -> None:
        self.columns.show_summaries(summaries)
        self.form.show_merged(summaries)

    def _show_notices(self) -> None:
        table, error = self.workspace.table, self.workspace.errors.get(READING)
        if table is None or self._noticed == (table.remarks, error):
            return
        self._noticed = (table.remarks, error)
        notices = [Notice.of_error(error, self.take_offer)] if error else []
        notices += [
            Notice(note, actions=offered(offers, self.take_offer)) for note, offers in table.remarks
        ]
        self.notices.show_notices(notices)

    def _offer_filters(self, point: QPoint) -> None:
        index, table = self.rows.view.indexAt(point), self.workspace.table
        if table is None or index.column() < 1:
            return
        name = table.columns[index.column() - 1].name
        text = self.rows.model.text(index.row(), index.column())
        keep = RowFilter(name, Condition.IS if text else Condition.IS_MISSING, text)
        drop = replace(keep, condition=Condition.IS_NOT if text else Condition.IS_NOT_MISSING)
        # The whole row is highlighted, so the menu says which cell was clicked.
        cell = describe(replace(keep, value=text[:40] + "…" * (len(text) > 40)))
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title, row_filter in (
            (tr("Keep only the rows where {filter}", filter=cell), keep),
            (tr("Drop the rows where {filter}", filter=cell), drop),
        ):
            menu.addAction(title.replace("&", "&&"), partial(self.form.filters.add, row_filter))
        menu.popup(self.rows.view.viewport().mapToGlobal(point))


def _headline(table: Table) -> str:
    rows, in_all = table.row_count, table.reading.unfiltered_rows
    parts = [
        table.name or tr("Pasted cells"),
        tr("{count} {count:row|rows}", count=rows)
        if rows == in_all
        else tr("{kept} of {count} rows", kept=rows, count=in_all),
        tr("{count} {count:column|columns}", count=len(table.columns)),
        table.reading.cell_range,
    ]
    return "  ·  ".join(filter(None, parts))


def _own_rows(table: Table) -> ResultTable:
    numbers = ResultColumn(
        msg("Row"), table.source_rows, Style.EXACT, msg("The row's number in the file")
    )
    return ResultTable(msg("Data"), [numbers, *map(own_column, table.columns)], table.row_count)
