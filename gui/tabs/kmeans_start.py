"""Where K-Means starts from: its own search, random rows, or the user's rows or centres."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from engine.clustering.axes import NumberAxis
from engine.clustering.result import ClusterResult
from engine.clustering.settings import START_TITLES, Start
from engine.clustering.typed_starts import Centre, centres_in, centres_text, rows_in
from engine.messages import tr
from gui.form import Form
from gui.tabs.feature_form import chosen_columns
from gui.views.members import MembersPage
from gui.widgets import button

MOST_STARTS = 1000


class StartFields(QObject):
    """Rows or centres set k to their number, so that the two never disagree by accident."""

    def __init__(self, form: Form, members: MembersPage, show_plot: Callable[[], object]) -> None:
        super().__init__(form)
        self._form, self._members, self._show_plot = form, members, show_plot
        self._placed: list[Centre] = []
        tip = tr("The search finds the best clusters. The others run the textbook iterations.")
        self.choice = form.choice("start", tr("Start from"), START_TITLES, tip)
        self._add_rows()
        self._add_centres()
        seed_tip = tr("The same seed always gives the same result.")
        seed = form.number("seed", tr("Seed"), 0, 2**32 - 1, tip=seed_tip)
        self._show_for(seed, Start.BEST, Start.RANDOM)
        form.number("max_iterations", tr("Iteration limit"), 1, 100_000)
        form.on_refresh(self._show_values)
        members.plot.placed.connect(self._place)

    def _add_rows(self) -> None:
        tip = tr("Counted from 1, as in the column “No.” beside the plot.")
        self.rows = self._form.add(QLineEdit(placeholderText="1, 51, 101"), tr("Row numbers"), tip)
        self.rows.textEdited.connect(self._type_rows)
        self.take_button = self._form.add(
            button(
                tr("Use the selected rows"),
                self._take_selection,
                tr("Hold Ctrl and click the rows, in the table or on the plot"),
            )
        )
        self._show_for(self.rows, Start.ROWS)
        self._show_for(self.take_button, Start.ROWS)

    def _add_centres(self) -> None:
        self.centres = self._form.add(QPlainTextEdit(tabChangesFocus=True))
        self.centres.setAccessibleName(tr("Starting centres"))
        self.centres.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.centres.setFixedHeight(84)
        self.centres.textChanged.connect(self._type_centres)
        self._show_for(self.centres, Start.CENTRES)
        self._form.hint(self._centres_hint)
        self.place_button = self._form.add(button(tr("Click them on the plot"), self._begin))
        self.place_button.setCheckable(True)
        self._show_for(self.place_button, Start.CENTRES)

    def _show_for(self, widget: QWidget, *starts: Start) -> None:
        self._form.show_when(widget, lambda: self._form.value("start") in starts)

    def _centres_hint(self) -> str:
        if self._form.value("start") != Start.CENTRES:
            return ""
        names = [column.name for column in chosen_columns(self._form)]
        return tr("One centre a line, with values for: {names}", names=names[:12])

    def _show_values(self) -> None:
        """Text that already means the settings is left as it was typed."""
        rows, centres = self._form.value("start_rows"), self._form.value("start_centres")
        if rows != rows_in(self.rows.text()):
            self.rows.setText(", ".join(map(str, rows)))
        if centres != self._typed_centres():
            self.centres.blockSignals(True)
            self.centres.setPlainText(centres_text(centres))
            self.centres.blockSignals(False)
        if self._form.value("start") != Start.CENTRES:
            self.place_button.setChecked(False)
        self._show_placing()

    def _give(self, field: str, starts: Sequence[object], rerun: bool = False) -> None:
        self._form.change({field: tuple(starts), "k": len(starts) or None}, rerun)

    def _type_rows(self, text: str) -> None:
        self._give("start_rows", rows_in(text))

    def _take_selection(self) -> None:
        rows = self._members.table.selected_rows()
        if 0 < len(rows) <= MOST_STARTS:
            self._give("start_rows", (rows + 1).tolist(), rerun=True)
        else:
            self._show_plot()
            advice = tr("First select one row for each cluster, in the table or on the plot.")
            self._form.workspace.announced.emit(advice)

    def _typed_centres(self) -> tuple[Centre, ...]:
        table = self._form.workspace.table
        mark = table.reading.decimal_mark if table else None
        return centres_in(self.centres.toPlainText(), chosen_columns(self._form), mark)

    def _type_centres(self) -> None:
        self._give("start_centres", self._typed_centres())

    def _begin(self) -> None:
        self._placed = []
        if self.place_button.isChecked() and not self._plot_has_the_columns():
            # The plot to click on comes from a run, which cannot wait for these centres.
            self._form.change({"start": Start.BEST}, rerun=True)
            self._form.change({"start": Start.CENTRES})
            self.place_button.setChecked(True)
        self._show_plot()
        self._show_placing()

    def _plot_has_the_columns(self) -> bool:
        result, columns = self._members.result, chosen_columns(self._form)
        return result is not None and result.features.names == tuple(c.name for c in columns)

    def _clicks_wanted(self) -> int:
        result = self._members.result
        return int(self._form.value("k") or (result.k if result else 1))

    def _show_placing(self) -> None:
        placing, k = self.place_button.isChecked(), self._clicks_wanted()
        self._members.plot.set_placing(placing)
        self.place_button.setText(
            tr("Click centre {n} of {k} on the plot", n=len(self._placed) + 1, k=k)
            if placing
            else tr("Click them on the plot")
        )

    def _place(self, centre: Centre) -> None:
        if (result := self._members.result) is None or not self._plot_has_the_columns():
            self._begin()
            return
        self._placed.append(_tidied(centre, result))
        if len(self._placed) >= self._clicks_wanted():
            self.place_button.setChecked(False)
            self._give("start_centres", self._placed, rerun=True)
        self._show_placing()


def _tidied(centre: Centre, result: ClusterResult) -> Centre:
    """Without the digits that are finer than a click can aim."""
    return tuple(
        round(float(value), 3 - math.floor(math.log10(axis.high - axis.low)))
        if isinstance(axis, NumberAxis) and not axis.constant
        else value
        for value, axis in zip(centre, result.features.axes, strict=True)
    )
