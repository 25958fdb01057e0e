"""Any result table on screen: it scrolls, sorts, selects, copies and exports at any size."""

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QStackedWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionHeader,
    QStyleOptionViewItem,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from engine.arrays import Bools, Int64s
from engine.messages import Message, tr
from engine.results import ResultTable
from gui.runner import Runner
from gui.views.result_table_model import LEFT, RIGHT, Index, ResultModel, sorted_rows
from gui.widgets import Placeholder, button, plain_label

WIDEST_COLUMN, CELL_MARGINS, SCROLL_BAR = 340, 18, 20  # pixels
MEASURED_ROWS = 40
MEASURED_COLUMNS = 40
MOST_RANGES = 200  # Qt's selection slows down with the square of its separate ranges.


class _Header(QHeaderView):
    """Qt's own asks the model about every selected row, to learn if a whole column is selected."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setSectionsClickable(True)
        self.setSortIndicatorShown(True)
        self.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        model = self.model()
        assert isinstance(model, ResultModel)
        option = QStyleOptionHeader()
        self.initStyleOption(option)
        title = model.headerData(section, self.orientation()) or ""
        option.rect, option.section = rect, section
        option.textAlignment = RIGHT if model.is_numeric(section) else LEFT
        room = rect.width() - 12
        if section == self.sortIndicatorSection():
            falling = self.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            title = ("▾ " if falling else "▴ ") + title
        option.text = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, room)
        self.style().drawControl(QStyle.ControlElement.CE_Header, option, painter, self)


class _Marker(QStyledItemDelegate):
    """Draws as selected the rows of a selection that is too scattered for Qt to hold."""

    marked: Bools | None = None

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if self.marked is not None and self.marked[index.row()]:
            option.state |= QStyle.StateFlag.State_Selected


class ResultTableView(QWidget):
    """Rows are always those of the table as it was given, however it is sorted on screen."""

    selected = Signal(object)  # Int64s; sent for the user's own selections only
    activated = Signal(int)
    reordered = Signal()

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self._runner = runner
        self.export_note: Message | None = None  # such as "120 of 413 rules, filtered"
        self.model = ResultModel()
        self._sorted_by: tuple[int, bool] | None = None
        self._selecting = False
        self._header, self._marker = _Header(), _Marker(self)
        self.view = self._table_view()
        self._placeholder = Placeholder()
        self._stack = QStackedWidget()
        self._stack.addWidget(self._placeholder)
        self._stack.addWidget(self.view)
        self.caption = plain_label(look="muted")
        self.copy_button = button(
            tr("Copy"), self.copy, tr("Copy the selected rows, or else all, with the header")
        )
        self.export_button = button(
            tr("Export…"), self.export, tr("Save all rows of this table as a workbook or CSV")
        )
        self.toolbar = QHBoxLayout()
        self.toolbar.addWidget(self.caption, 1)
        self.toolbar.addWidget(self.copy_button)
        self.toolbar.addWidget(self.export_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addLayout(self.toolbar)
        layout.addWidget(self._stack, 1)
        self.show_table(None)

    def show_table(self, table: ResultTable | None, empty: str = "") -> None:
        """A table with the same columns as the last keeps their widths and its sort order."""
        same_columns = _titles(table) == _titles(self.model.table) and self.model.rowCount() > 0
        self._runner.cancel((self, "sort"))
        self._marker.marked = None
        self.model.show(table)
        rows = self.model.rowCount()
        self._placeholder.setText(empty or tr("There are no rows to show."))
        self._stack.setCurrentWidget(self.view if rows else self._placeholder)
        self.set_caption(tr("{count} {count:row|rows}", count=rows) if table else "")
        self.copy_button.setEnabled(rows > 0)
        self.export_button.setEnabled(rows > 0)
        self.view.setAccessibleName(str(table.title) if table else "")
        self._fit_columns(grow_only=same_columns)
        self._sort(self._sorted_by if same_columns and rows else None)

    def set_caption(self, text: str) -> None:
        self.caption.setText(text)

    def shown_table(self) -> ResultTable | None:
        table, order = self.model.table, self.model.order
        return table if table is None or order is None else table.select(order)

    def sort_by(self, column: int, descending: bool) -> None:
        self._sort((column, descending))

    def selected_rows(self) -> Int64s:
        """In the order in which they are shown."""
        marked = self._marker.marked
        if marked is None:
            marked = np.zeros(self.model.rowCount(), bool)
            for span in self.view.selectionModel().selection().toList():
                marked[span.top() : span.bottom() + 1] = True
        return self.model.rows_at(np.flatnonzero(marked))

    def select_rows(self, rows: Int64s) -> None:
        marked = np.zeros(self.model.rowCount(), bool)
        marked[np.asarray(rows, np.int64)] = True
        if self.model.order is not None:
            marked = marked[self.model.order]
        runs = np.flatnonzero(np.diff(marked, prepend=False, append=False)).reshape(-1, 2)
        selection, last_column = QItemSelection(), self.model.columnCount() - 1
        for start, stop in runs[:MOST_RANGES].tolist():
            selection.select(self.model.index(start, 0), self.model.index(stop - 1, last_column))
        self._selecting = True
        self.view.selectionModel().select(
            selection, QItemSelectionModel.SelectionFlag.ClearAndSelect
        )
        self._selecting = False
        self._marker.marked = marked if len(runs) > MOST_RANGES else None
        if len(runs):
            first = self.model.index(int(runs[0, 0]), max(0, self.view.columnAt(0)))
            if not self.view.viewport().rect().contains(self.view.visualRect(first).center()):
                self.view.scrollTo(first, QTableView.ScrollHint.PositionAtTop)
        self.view.viewport().update()

    def copy(self) -> None:
        from gui.exporting.actions import copy_table

        rows, table = self.selected_rows(), self.model.table
        if table is not None:
            copy_table(self, table.select(rows) if len(rows) else self.shown_table() or table)

    def export(self) -> None:
        from gui.exporting.actions import export_table

        if table := self.shown_table():
            export_table(self, table, note=self.export_note)

    def _table_view(self) -> QTableView:
        view = _Grid()
        view.setHorizontalHeader(self._header)
        view.setModel(self.model)
        view.setItemDelegate(self._marker)
        self._header.sectionClicked.connect(self._cycle_sort)
        self._header.sectionPressed.disconnect()  # Pressing a title would select its column.
        view.selectionModel().selectionChanged.connect(self._announce_selection)
        view.activated.connect(self._announce_activation)
        view.copy_wanted.connect(self.copy)
        return view

    def _cycle_sort(self, column: int) -> None:
        """Numbers start with the largest and text with A; a third click puts the rows back."""
        first = (column, self.model.is_numeric(column))
        second = (column, not first[1])
        self._sort({first: second, second: None}.get(self._sorted_by or (-1, False), first))

    def _sort(self, by: tuple[int, bool] | None) -> None:
        self._sorted_by, table = by, self.model.table
        column, descending = by or (-1, False)
        self._header.setSortIndicator(column, Qt.SortOrder(int(descending)))
        if by and table:
            self._runner.start(
                (self, "sort"),
                lambda control: sorted_rows(table, column, descending, control),
                self._reorder,
                quiet=table.row_count < 100_000,
            )
        else:
            self._runner.cancel((self, "sort"))
            if self.model.order is not None:
                self._reorder(None)

    def _reorder(self, order: Int64s | None) -> None:
        rows = self.selected_rows()
        self._marker.marked = None
        self.model.show(self.model.table, order)
        self._fit_columns(grow_only=True)
        self.select_rows(rows)
        self.view.scrollToTop()
        self.reordered.emit()

    def _fit_columns(self, grow_only: bool) -> None:
        measure = self.view.fontMetrics().horizontalAdvance
        every_row = range(self.model.rowCount())
        rows = [*every_row[:MEASURED_ROWS], *every_row[-1:]]  # Row numbers are longest at the end.
        for column, title in enumerate(_titles(self.model.table)[:MEASURED_COLUMNS]):
            widths = [measure(self.model.text(row, column)) + CELL_MARGINS for row in rows]
            width = min(WIDEST_COLUMN, max([measure("▾ " + title) + 14, *widths]))
            self.view.setColumnWidth(column, max(width, grow_only * self.view.columnWidth(column)))

    def _announce_selection(self) -> None:
        if not self._selecting:
            self._marker.marked = None
            self.view.viewport().update()
            self.selected.emit(self.selected_rows())

    def _announce_activation(self, index: QModelIndex) -> None:
        self.activated.emit(int(self.model.rows_at(np.array([index.row()]))[0]))


class _Grid(QTableView):
    copy_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setAlternatingRowColors(True)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy_wanted.emit()
        else:
            super().keyPressEvent(event)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        """For a screen reader's sake, Qt would list every cell of even a huge selection."""
        if sum(span.height() for span in selected.toList() + deselected.toList()) <= MOST_RANGES:
            super().selectionChanged(selected, deselected)
        self.viewport().update()

    def keyboardSearch(self, search: str) -> None:
        """Qt's would make every cell of the column."""


def _titles(table: ResultTable | None) -> list[str]:
    return [str(column.title) for column in table.columns] if table else []
