"""One line for each column: its kind and role, which a click changes, and a summary."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from engine.messages import Message, msg, tr
from engine.tables.summary import Summary
from engine.tables.table import Column, Kind, Role, Table
from gui.theme import colours
from gui.views.result_table_model import ALIGNMENT, DISPLAY, LEFT, RIGHT, TIP, TOP, Index
from gui.widgets import plain_tip
from gui.workspace import READING, Workspace

KIND_TITLES = {Kind.NUMBER: msg("Number"), Kind.DATE: msg("Date"), Kind.TEXT: msg("Text")}
ROLE_TITLES = {
    Role.FEATURE: msg("Feature"),
    Role.LABEL: msg("Label"),
    Role.ID: msg("Row name or id"),
    Role.IGNORED: msg("Ignored"),
}
VISIBLE_LINES = 8


class _Heading(NamedTuple):
    title: Message
    width: int
    tip: Message | None = None


NAME, KIND, ROLE, MISSING, DISTINCT, RANGE, BARS = range(7)
HEADINGS = (
    _Heading(msg("Column"), 190),
    _Heading(msg("Kind"), 90, msg("How the cells are read. Click one to change it.")),
    _Heading(
        msg("Role in clustering"),
        135,
        msg(
            "Rows are clustered by the features, and the clusters are checked against the label. "
            "Baskets take no notice of roles. Click one to change it."
        ),
    ),
    _Heading(msg("Missing"), 75, msg("Cells that are blank, or cannot be read as this kind.")),
    _Heading(msg("Distinct"), 75, msg("How many different values there are.")),
    _Heading(msg("Range or commonest"), 0),
    _Heading(
        msg("Spread"), 110, msg("A histogram or, for text, the counts of the commonest values.")
    ),
)
# The setting that a click changes, and what it can be.
MENUS: dict[int, tuple[str, Mapping[Any, Message]]] = {
    KIND: ("kinds", KIND_TITLES),
    ROLE: ("roles", ROLE_TITLES),
}


class _Model(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.columns: tuple[Column, ...] = ()
        self.summaries: list[Summary] = []

    def rowCount(self, parent: Index = TOP) -> int:
        return len(self.columns)

    def columnCount(self, parent: Index = TOP) -> int:
        return len(HEADINGS)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role == DISPLAY:
            return self.text(index.row(), index.column())
        if role == TIP and index.column() in (NAME, RANGE):
            return plain_tip(self.text(index.row(), index.column()))
        if role == Qt.ItemDataRole.ForegroundRole.value and index.column() in MENUS:
            is_unused = index.column() == ROLE and self.columns[index.row()].role is Role.IGNORED
            return QColor(colours().muted if is_unused else colours().accent)
        return _alignment(index.column()) if role == ALIGNMENT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        title, _, tip = HEADINGS[section]
        shown = {
            DISPLAY: str(title),
            TIP: plain_tip(str(tip or "")),
            ALIGNMENT: _alignment(section),
        }
        return shown.get(role)

    def text(self, line: int, heading: int) -> str:
        column = self.columns[line]
        if heading == NAME:
            return column.name
        if heading in MENUS:
            return f"{KIND_TITLES[column.kind] if heading == KIND else ROLE_TITLES[column.role]} ▾"
        if not self.summaries or heading == BARS:
            return ""
        summary = self.summaries[line]
        if heading != RANGE:
            return f"{summary.missing if heading == MISSING else summary.distinct:,}"
        if column.kind is not Kind.TEXT and summary.examples:
            return tr(
                "{least} to {greatest}", least=summary.examples[0], greatest=summary.examples[1]
            )
        more = ["…"] * (summary.distinct > len(summary.examples))
        return tr(", ").join([example[:100] for example in summary.examples] + more)


def _alignment(heading: int) -> Qt.AlignmentFlag:
    return RIGHT if heading in (MISSING, DISTINCT) else LEFT


class _Bars(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        model = index.model()
        assert isinstance(model, _Model)
        if not model.summaries or not len(bars := model.summaries[index.row()].bars):
            return
        room = QRectF(option.rect).adjusted(6, 3, -6, -3)
        step = min(16, room.width() / len(bars))
        is_text = model.columns[index.row()].kind is Kind.TEXT
        colour = QColor(colours().muted if is_text else colours().accent)
        for place, share in enumerate(bars / bars.max()):
            height = max(1, share * room.height()) if share else 0
            bar = QRectF(room.left() + place * step, room.bottom() - height, step - 1, height)
            painter.fillRect(bar, colour)


class ColumnsView(QTableView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.lines = _Model()
        self.setModel(self.lines)
        self.setAccessibleName(tr("Columns"))
        self.setItemDelegateForColumn(BARS, _Bars(self))
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setAlternatingRowColors(True)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        for place, heading in enumerate(HEADINGS):
            needed = self.fontMetrics().horizontalAdvance(str(heading.title)) + 24
            self.setColumnWidth(place, max(heading.width, needed))
        self.horizontalHeader().setSectionResizeMode(RANGE, QHeaderView.ResizeMode.Stretch)
        self.clicked.connect(self._open_menu)

    def show_table(self, table: Table) -> bool:
        """Whether its columns are other ones than before. If not, the view stays where it is."""
        is_new = [one.name for one in table.columns] != [one.name for one in self.lines.columns]
        if is_new:
            self.lines.beginResetModel()
        self.lines.columns, self.lines.summaries = table.columns, []
        if is_new:
            self.lines.endResetModel()
        self.viewport().update()
        return is_new

    def show_summaries(self, summaries: list[Summary]) -> None:
        self.lines.summaries = summaries
        self.viewport().update()

    def choose(self, field: str, name: str, value: Kind | Role) -> None:
        others = (
            pair for pair in getattr(self._workspace.analysis.reading, field) if pair[0] != name
        )
        self._workspace.change(READING, {field: (*others, (name, value))})

    def sizeHint(self) -> QSize:
        lines = (
            min(VISIBLE_LINES, self.lines.rowCount()) * self.verticalHeader().defaultSectionSize()
        )
        return QSize(
            400, self.horizontalHeader().sizeHint().height() + lines + 2 * self.frameWidth()
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open_menu(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _open_menu(self, index: QModelIndex) -> None:
        if index.column() not in MENUS:
            return
        column, (field, titles) = self.lines.columns[index.row()], MENUS[index.column()]
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for value, title in titles.items():
            action = menu.addAction(str(title), partial(self.choose, field, column.name, value))
            action.setCheckable(True)
            action.setChecked(value in (column.kind, column.role))
        menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))
