"""A panel of widgets, each bound to a field of one section of the workspace's settings."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from engine.messages import tr
from engine.tables.table import Column
from gui.fields import Checklist, Choice, NumberBox
from gui.widgets import flat_button, icon, plain_label, plain_tip
from gui.workspace import READING, Changes, Workspace

Field = TypeVar("Field", bound=QWidget)
Options = Mapping[Any, object]
Accept = Callable[[Column], bool]


def auto_text(meant: object, word: str = "") -> str:
    """The word for automatic, with what it has turned out to mean, unless that is None."""
    word = word or tr("Auto")
    return word if meant is None else tr("{auto} ({value})", auto=word, value=meant)


class Form(QWidget):
    """Field names are dotted where settings nest. With `rerun`, a change runs the job at once."""

    def __init__(self, workspace: Workspace, section: str) -> None:
        super().__init__()
        self.workspace, self._section = workspace, section
        self._refreshers: list[Callable[[], object]] = []
        self._rows: dict[QWidget, QWidget] = {}
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(7)
        self._column.addStretch(1)
        workspace.settings_changed.connect(self.refresh)
        workspace.result_changed.connect(self.refresh)

    def value(self, field: str) -> Any:
        """None also where the field lies in a part that is switched off."""
        value = self.workspace.settings(self._section)
        for name in field.split("."):
            value = None if value is None else getattr(value, name)
        return value

    def change(self, changes: Changes, rerun: bool = False) -> None:
        if self.workspace.change(self._section, changes) and rerun and self._section != READING:
            self.workspace.run(self._section)

    def on_refresh(self, callback: Callable[[], object]) -> None:
        """Call it now, and whenever the table, the settings or a result has changed."""
        self._refreshers.append(callback)
        callback()

    def refresh(self) -> None:
        for callback in self._refreshers:
            callback()

    def add(self, widget: Field, label: str = "", tip: str = "", beside: bool = False) -> Field:
        """Add any widget, with its label above or beside it."""
        row: QWidget = widget
        if label:
            row = QWidget()
            layout = QHBoxLayout(row) if beside else QVBoxLayout(row)
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(6 if beside else 2)
            layout.addWidget(plain_label(label), int(beside))
            layout.addWidget(widget)
            widget.setAccessibleName(label)
        if tip:
            row.setToolTip(plain_tip(tip))
            widget.setAccessibleDescription(tip)
        self._rows[widget] = row
        self._column.insertWidget(len(self._rows) - 1, row)
        return widget

    def show_when(self, widget: QWidget, wanted: Callable[[], object]) -> None:
        self.on_refresh(lambda: self._rows[widget].setVisible(bool(wanted())))

    def hint(self, text: Callable[[], str]) -> QLabel:
        label = self.add(plain_label(look="muted"))
        self.on_refresh(lambda: label.setText(text()))
        self.show_when(label, label.text)
        return label

    def section(self, title: str, folded: bool = True) -> "Form":
        """A form within this one, under a heading that folds it away."""
        inner, state = Form(self.workspace, self._section), self.workspace.view_state
        key = f"{self._section} section {len(self._rows)}"
        heading = flat_button(title, "section")
        heading.setCheckable(True)

        def unfold(unfolded: bool) -> None:
            state[key] = unfolded
            heading.setIcon(icon("down" if unfolded else "right"))
            inner.setVisible(unfolded)

        row = QWidget()
        layout = QVBoxLayout(row)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(heading)
        layout.addWidget(inner)
        self._rows[inner] = row
        self._column.insertWidget(len(self._rows) - 1, row)
        heading.setChecked(state.get(key, not folded))
        unfold(heading.isChecked())
        heading.toggled.connect(unfold)
        return inner

    def choice(
        self,
        field: str,
        label: str,
        options: Options | Callable[[], Options],
        tip: str = "",
        rerun: bool = False,
    ) -> Choice:
        box = self.add(Choice(), label, tip)
        self.on_refresh(
            lambda: box.show_options(options() if callable(options) else options, self.value(field))
        )
        box.picked.connect(lambda: self.change({field: box.value()}, rerun))
        return box

    def number(
        self,
        field: str,
        label: str,
        low: float,
        high: float,
        decimals: int = 0,
        step: float = 1,
        percent: bool = False,
        auto: str | None = None,
        chosen: Callable[[], float | None] | None = None,
        live: bool = False,
        tip: str = "",
        rerun: bool = False,
    ) -> NumberBox:
        """`auto` is the text for None, and `chosen` gives what None has turned out to mean.

        With `percent` all values are fractions. With `live` every key stroke counts.
        """
        scale = 100 if percent else 1
        step = 0.01 if percent and step == 1 else step
        box = NumberBox(low * scale, high * scale, decimals, step * scale, auto is not None)
        box.setSuffix(" %" if percent else "")
        box.setKeyboardTracking(live)

        def show() -> None:
            value, meant = self.value(field), chosen() if chosen else None
            box.chosen = None if meant is None else meant * scale
            text = auto or ""
            if auto and box.chosen is not None:
                text = auto_text(box.textFromValue(box.chosen) + box.suffix(), auto)
            if value is None and text != box.specialValueText():
                box.setSpecialValueText(text)
            box.show_number(None if value is None else round(value * scale, 12))

        def take() -> None:
            number = box.number()
            if number is not None:
                number = round(number / scale, decimals + 2) if decimals or percent else int(number)
            if number != self.value(field):
                self.change({field: number}, rerun)

        box.setSpecialValueText(auto or "")
        self.on_refresh(show)
        box.valueChanged.connect(take)
        return self.add(box, label, tip, beside=True)

    def check(self, field: str, label: str, tip: str = "", rerun: bool = False) -> QCheckBox:
        box = self.add(QCheckBox(label), tip=tip)

        def take(ticked: bool) -> None:
            if ticked != bool(self.value(field)):
                self.change({field: ticked}, rerun)

        self.on_refresh(lambda: box.setChecked(bool(self.value(field))))
        box.toggled.connect(take)
        return box

    def text(
        self,
        field: str,
        label: str,
        placeholder: str = "",
        empty: str | None = "",
        tip: str = "",
        rerun: bool = False,
    ) -> QLineEdit:
        box = self.add(QLineEdit(placeholderText=placeholder), label, tip)

        def show() -> None:
            if not box.isModified():
                box.setText(self.value(field) or "")

        def take() -> None:
            box.setModified(False)
            if box.text() != (self.value(field) or ""):
                self.change({field: box.text() or empty}, rerun)

        self.on_refresh(show)
        box.editingFinished.connect(take)
        return box

    def column(
        self,
        field: str,
        label: str,
        accept: Accept | None = None,
        extra: Options | Callable[[], Options] | None = None,
        tip: str = "",
        rerun: bool = False,
    ) -> Choice:
        """`extra` holds the choices that come before the columns, such as {None: "Auto"}."""

        def options() -> Options:
            first = extra() if callable(extra) else extra or {}
            return {**first, **{name: name for name in self._column_names(accept)}}

        return self.choice(field, label, options, tip, rerun)

    def columns(
        self,
        field: str,
        label: str,
        accept: Accept | None = None,
        chosen: Callable[[], Collection[str]] = tuple,
        tip: str = "",
        rerun: bool = False,
    ) -> Checklist:
        """`chosen` gives the columns to tick while the setting is None."""
        checklist = self.add(Checklist(), label, tip)

        def show() -> None:
            value = self.value(field)
            checklist.show_names(self._column_names(accept), chosen() if value is None else value)

        self.on_refresh(show)
        checklist.ticked.connect(lambda: self.change({field: checklist.names()}, rerun))
        return checklist

    def _column_names(self, accept: Accept | None) -> list[str]:
        columns = self.workspace.table.columns if self.workspace.table else ()
        return [column.name for column in columns if accept is None or accept(column)]
