"""The input widgets of a form. They know nothing of settings."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPaintEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
)

from engine.messages import tr

CHECKLIST_ROWS = 7


class Choice(QComboBox):
    """Holds its values in Python, as Qt would turn enums and tuples into strings and lists."""

    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._options: list[tuple[Any, str]] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.setMaxVisibleItems(16)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.currentIndexChanged.connect(self.picked)

    def value(self) -> Any:
        return self._options[self.currentIndex()][0]

    def pick(self, value: object) -> None:
        self.setCurrentIndex([option for option, _ in self._options].index(value))

    def show_options(self, options: Mapping[Any, object], value: object) -> None:
        """Sends no signal. A value that is not on offer is shown all the same."""
        texts = {option: str(text) for option, text in options.items()}
        if value is not None:
            texts.setdefault(value, str(value))
        self.blockSignals(True)
        if list(texts.items()) != self._options:
            self._options = list(texts.items())
            self.clear()
            self.addItems(list(texts.values()))
        self.setCurrentIndex(list(texts).index(value) if value in texts else -1)
        self.blockSignals(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long text off without a sign."""
        option, painter = QStyleOptionComboBox(), QStylePainter(self)
        self.initStyleOption(option)
        box, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(box, option, field, self).width()
        option.currentText = self.fontMetrics().elidedText(
            option.currentText, Qt.TextElideMode.ElideRight, room
        )
        painter.drawComplexControl(box, option)
        painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
        painter.end()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(600, self.view().sizeHintForColumn(0) + 24))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the form must not change a setting.


class NumberBox(QDoubleSpinBox):
    """With `auto`, one step below the range, or an emptied box, stands for None."""

    def __init__(self, low: float, high: float, decimals: int, step: float, auto: bool) -> None:
        super().__init__()
        self._low, self._auto = low, auto
        self.chosen: float | None = None  # Where the arrows start from while the value is None.
        self.setDecimals(decimals)
        self.setRange(low - step if auto else low, high)
        self.setSingleStep(step)
        self.setFixedWidth(132)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def number(self) -> float | None:
        if self._auto and self.value() == self.minimum():
            return None
        return max(self._low, self.value())

    def show_number(self, number: float | None) -> None:
        if number != self.number():
            self.blockSignals(True)
            self.setValue(self.minimum() if number is None else number)
            self.blockSignals(False)

    def textFromValue(self, value: float) -> str:
        locale = self.locale()
        text = locale.toString(float(value), "f", self.decimals()).replace(
            locale.groupSeparator(), ""
        )
        return text.rstrip("0").rstrip(locale.decimalPoint()) if self.decimals() else text

    def valueFromText(self, text: str) -> float:
        if not self._auto:
            return super().valueFromText(text)
        # A typed 0 is a number to refuse or raise, even where it is the stand-in for None.
        return (
            self.minimum() if self._is_blank(text) else max(self._low, super().valueFromText(text))
        )

    def validate(self, text: str, position: int) -> Any:
        if self._auto and self._is_blank(text):
            return QValidator.State.Acceptable, text, position
        return super().validate(text, position)

    def _is_blank(self, text: str) -> bool:
        return text == self.specialValueText() or not text.removesuffix(self.suffix()).strip()

    def stepBy(self, steps: int) -> None:
        if self.number() is None and self.chosen is not None:
            self.setValue(self.chosen + steps * self.singleStep())
        else:
            super().stepBy(steps)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # Typing then replaces "Auto". It waits, as the click that gave the focus would undo it.
        QTimer.singleShot(0, self, lambda: self.selectAll() if self.hasFocus() else None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Checklist(QListWidget):
    ticked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._names: list[str] = []
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)
        self.itemChanged.connect(self.ticked)

    def names(self) -> tuple[str, ...]:
        return tuple(
            name
            for row, name in enumerate(self._names)
            if self.item(row).checkState() == Qt.CheckState.Checked
        )

    def tick(self, names: Collection[str]) -> None:
        self.show_names(self._names, names)
        self.ticked.emit()

    def show_names(self, names: Sequence[str], ticked: Collection[str]) -> None:
        self.blockSignals(True)
        if list(names) != self._names:
            self._names = list(names)
            self.clear()
            self.addItems(self._names)
        wanted = set(ticked)
        for row, name in enumerate(names):
            _set_ticked(self.item(row), name in wanted)
        self.blockSignals(False)
        self.ensurePolished()
        rows = max(1, min(CHECKLIST_ROWS, len(names)))
        self.setFixedHeight(rows * max(18, self.sizeHintForRow(0)) + 6)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A click anywhere on a line ticks it, not only one on its small box."""
        item = self.itemAt(event.position().toPoint())
        if item and event.button() == Qt.MouseButton.LeftButton:
            _set_ticked(item, item.checkState() != Qt.CheckState.Checked)

    def _show_menu(self, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Tick all"), lambda: self.tick(self._names))
        if item := self.itemAt(place):
            name = item.text()
            menu.addAction(tr("Tick only this"), lambda: self.tick([name]))
        menu.popup(self.mapToGlobal(place))


def _set_ticked(item: QListWidgetItem, ticked: bool) -> None:
    item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
