"""The row filters in force, and the boxes that add another."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSizePolicy, QVBoxLayout, QWidget

from engine.messages import tr
from engine.tables.filters import COMPARISONS, CONDITION_TITLES, WITHOUT_VALUE, describe
from engine.tables.settings import RowFilter
from engine.tables.table import Kind
from gui.fields import Choice
from gui.form import Form
from gui.widgets import button, icon, plain_label


class FilterList(QWidget):
    def __init__(self, form: Form) -> None:
        super().__init__()
        self._form = form
        self._listed: tuple[RowFilter, ...] = ()
        self._lines = QVBoxLayout(self)
        self._lines.setContentsMargins(0, 0, 0, 0)
        self.column, self.condition = Choice(), Choice()
        self.value = QLineEdit(placeholderText=tr("Value"))
        self.add_button = button(tr("Add filter"), self._add_typed)
        self.column.setAccessibleName(tr("Column to filter on"))
        self.condition.setAccessibleName(tr("Condition"))
        self.value.setAccessibleName(tr("Value"))
        for widget in (
            self,
            self.column,
            self.condition,
            _side_by_side(self.value, self.add_button),
        ):
            form.add(widget)
        self.column.picked.connect(self._show_conditions)
        self.condition.picked.connect(self._enable)
        self.value.textChanged.connect(self._enable)
        self.value.returnPressed.connect(self.add_button.click)
        form.on_refresh(self._refresh)
        form.workspace.opened.connect(self._start_afresh)

    def add(self, row_filter: RowFilter) -> None:
        self._form.change({"filters": tuple(dict.fromkeys((*self._listed, row_filter)))})

    def remove(self, row_filter: RowFilter) -> None:
        self._form.change({"filters": tuple(one for one in self._listed if one != row_filter)})

    def _add_typed(self) -> None:
        value = self.value.text() if self.value.isEnabled() else ""
        self.add(RowFilter(self.column.value(), self.condition.value(), value))
        self.value.selectAll()

    def _start_afresh(self) -> None:
        self.condition.setCurrentIndex(0)
        self.value.clear()

    def _refresh(self) -> None:
        if (table := self._form.workspace.table) is None:
            return
        names = [column.name for column in table.columns]
        chosen = self.column.currentText()
        self.column.show_options(
            dict(zip(names, names, strict=True)), chosen if chosen in names else names[0]
        )
        self._show_conditions()
        if self._listed != self._form.value("filters"):
            self._list(self._form.value("filters"))
        self.setVisible(bool(self._listed))

    def _show_conditions(self) -> None:
        assert self._form.workspace.table is not None
        is_text = self._form.workspace.table.column(self.column.value()).kind is Kind.TEXT
        options = {
            condition: title
            for condition, title in CONDITION_TITLES.items()
            if not (is_text and condition in COMPARISONS)
        }
        chosen = self.condition.value() if self.condition.count() else None
        self.condition.show_options(options, chosen if chosen in options else next(iter(options)))
        self._enable()

    def _enable(self) -> None:
        needs_value = self.condition.count() == 0 or self.condition.value() not in WITHOUT_VALUE
        self.value.setEnabled(needs_value)
        self.add_button.setEnabled(bool(self.value.text().strip()) or not needs_value)

    def _list(self, filters: tuple[RowFilter, ...]) -> None:
        self._listed = filters
        while item := self._lines.takeAt(0):
            if line := item.widget():
                line.hide()
                line.deleteLater()
        for row_filter in filters:
            label = plain_label(str(describe(row_filter)))
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            remove = button("", partial(self.remove, row_filter), tr("Remove the filter"))
            remove.setIcon(icon("close"))
            remove.setAccessibleName(tr("Remove the filter"))
            self._lines.addWidget(_side_by_side(label, remove))


def _side_by_side(wide: QWidget, narrow: QWidget) -> QWidget:
    line = QWidget()
    layout = QHBoxLayout(line)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.addWidget(wide, 1)
    layout.addWidget(narrow)
    return line
