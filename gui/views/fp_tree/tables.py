"""The viewer's narrow tables of names and counts, and the header table with its search box."""

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHeaderView, QLineEdit, QVBoxLayout, QWidget

from engine.arrays import Int64s
from engine.messages import tr
from engine.patterns.tree_levels import Level
from engine.results import ResultTable
from gui.runner import Runner
from gui.views.result_table import ResultTableView
from gui.widgets import plain_label


class CountTable(ResultTableView):
    """There is no room for buttons, so Copy and Export are in the context menu."""

    def __init__(self, runner: Runner) -> None:
        super().__init__(runner)
        self.caption.hide()
        for button in (self.copy_button, self.export_button):
            button.hide()
            action = QAction(button.text(), self)
            action.triggered.connect(button.click)
            self.view.addAction(action)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.view.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        if layout := self.layout():
            layout.setContentsMargins(0, 0, 0, 0)

    def show_table(self, table: ResultTable | None, empty: str = "") -> None:
        super().show_table(table, empty)
        if table:
            header = self.view.horizontalHeader()
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
            texts = [str(table.columns[1].title), self.model.text(0, 1) if table.row_count else ""]
            header.resizeSection(1, max(map(self.fontMetrics().horizontalAdvance, texts)) + 16)


class HeaderPanel(QWidget):
    picked = Signal(int)  # an item
    next_wanted = Signal()  # Enter was pressed on the item that is lit already

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self._level: Level | None = None
        self._items = np.arange(0)  # those in the table now
        self._lit: int | None = None
        self.search = QLineEdit(placeholderText=tr("Find an item"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Find an item"))
        self.search.setToolTip(tr("Press Enter to light the first match, and again for its nodes."))
        self.table = CountTable(runner)
        self.table.view.setSelectionMode(self.table.view.SelectionMode.SingleSelection)
        self.rule = plain_label(look="muted")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(plain_label(tr("Header table"), "strong"))
        layout.addWidget(self.search)
        layout.addWidget(self.table, 1)
        layout.addWidget(self.rule)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._enter)
        self.table.selected.connect(self._pick)

    def show_level(self, level: Level | None) -> None:
        self._level, self._lit = level, None
        self.rule.setText(str(level.order_rule) if level else "")
        self.search.clear()
        self._filter()

    def light(self, item: int | None) -> None:
        self._lit = item
        self.table.select_rows(np.flatnonzero(self._items == item))

    def _filter(self) -> None:
        if self._level is None:
            self._items = np.arange(0)
            self.table.show_table(None, tr("Working…"))
            return
        rows = self._level.matching(self.search.text())
        self._items = self._level.tree.header_item[rows].astype(np.int64)
        empty = tr("No frequent item matches.") if self.search.text() else tr("No frequent items.")
        self.table.show_table(self._level.header_table().select(rows), empty)
        self.light(self._lit)

    def _enter(self) -> None:
        if self._lit in self._items:
            self.next_wanted.emit()
        else:
            self._pick(np.arange(len(self._items)))

    def _pick(self, rows: Int64s) -> None:
        if len(rows):
            self.picked.emit(int(self._items[rows[0]]))
