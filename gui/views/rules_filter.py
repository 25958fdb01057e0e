"""The controls that filter the rules."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from engine.messages import tr
from engine.patterns.rules.item_search import ItemSearch
from engine.patterns.rules.measures import TIPS, TITLES
from engine.patterns.rules.settings import Bound, Measure, RuleFilter
from gui.fields import Choice, NumberBox
from gui.views.item_box import ItemBox
from gui.views.rules_revising import typing_pause
from gui.widgets import button, plain_label, plain_tip

LONGEST_RULE = 99
# The least, greatest, decimals and step of each measure's limit, as it is typed.
RANGES = {
    Measure.LIFT: (0, 1e9, 4, 0.5),
    Measure.CONFIDENCE: (0, 100, 4, 5),
    Measure.SUPPORT: (0, 100, 6, 0.1),
    Measure.COUNT: (1, 1e9, 0, 1),
    Measure.LEVERAGE: (-0.25, 0.25, 8, 0.001),
    Measure.CONVICTION: (0, 1e9, 4, 0.5),
    Measure.KULCZYNSKI: (0, 1, 4, 0.05),
    Measure.P_VALUE: (0, 1, 12, 0.01),
}
IN_PERCENT = (Measure.CONFIDENCE, Measure.SUPPORT)


class FilterBar(QWidget):
    """Each measure keeps its own limit, though only one is on show."""

    changed = Signal(object)  # a RuleFilter, once typing pauses

    def __init__(self) -> None:
        super().__init__()
        self._pause = typing_pause(self, lambda: self.changed.emit(self.value()))
        self.antecedent, self.consequent, self.either_side = self._item_boxes = [
            ItemBox(name, tr("any items")) for name in (tr("If"), tr("Then"), tr("Either side"))
        ]
        self.measure = Choice()
        self.limits = {measure: self._limit_box(measure) for measure in RANGES}
        self.min_length = self._number_box(tr("Fewest items"), 2, LONGEST_RULE, 0, 1, auto=False)
        self.max_length = self._number_box(tr("Most items"), 2, LONGEST_RULE, 0, 1)
        self.hide_redundant = QCheckBox(tr("Hide redundant"))
        self.clear_button = button(tr("Clear"), self.clear, tr("Show all the rules again"))
        self._lay_out()
        self._connect()

    def value(self) -> RuleFilter:
        least, most = int(self.min_length.value()), self.max_length.number()
        return RuleFilter(
            tuple(
                Bound(measure, round(limit / 100, 12) if measure in IN_PERCENT else limit)
                for measure, box in self.limits.items()
                if (limit := box.number()) is not None
            ),
            self.antecedent.entries(),
            self.consequent.entries(),
            self.either_side.entries(),
            least,
            None if most is None else max(least, int(most)),
            self.hide_redundant.isChecked(),
        )

    def show_filter(self, wanted: RuleFilter, search: ItemSearch | None) -> None:
        for box in self._item_boxes:
            box.search = search
        if not self._pause.isActive() and wanted != self.value():
            self._fill(wanted)
            self._pause.stop()
        self.clear_button.setEnabled(wanted.is_active)

    def clear(self) -> None:
        self._fill(RuleFilter())
        self._pause.stop()
        self.changed.emit(RuleFilter())

    def _fill(self, wanted: RuleFilter) -> None:
        self.antecedent.show_entries(wanted.antecedent_items)
        self.consequent.show_entries(wanted.consequent_items)
        self.either_side.show_entries(wanted.either_side_items)
        limits = {
            bound.measure: bound.value * (100 if bound.measure in IN_PERCENT else 1)
            for bound in wanted.bounds
        }
        for measure, box in self.limits.items():
            box.show_number(limits.get(measure))
        if limits and self.measure.value() not in limits:
            self.measure.pick(next(iter(limits)))
        self.min_length.show_number(wanted.min_length)
        self.max_length.show_number(wanted.max_length)
        self.hide_redundant.setChecked(wanted.hide_redundant)

    def _number_box(
        self, name: str, low: float, high: float, decimals: int, step: float, auto: bool = True
    ) -> NumberBox:
        box = NumberBox(low, high, decimals, step, auto)
        box.setSpecialValueText(tr("any") if auto else "")
        box.setAccessibleName(name)
        box.setFixedWidth(112 if decimals or high > LONGEST_RULE else 64)
        box.valueChanged.connect(self._wait_for_pause)
        return box

    def _limit_box(self, measure: Measure) -> NumberBox:
        box = self._number_box(str(TITLES[measure]), *RANGES[measure])
        box.setSuffix(" %" if measure in IN_PERCENT else "")
        box.setToolTip(plain_tip(str(TIPS[measure])))
        box.chosen = 0 if measure is Measure.LEVERAGE else None
        return box

    def _lay_out(self) -> None:
        items, self.second_row = QHBoxLayout(), QHBoxLayout()
        for box in self._item_boxes:
            items.addWidget(plain_label(box.accessibleName(), wrap=False))
            items.addWidget(box, 1)
        for widget in (
            self.measure,
            *self.limits.values(),
            plain_label(tr("Length"), wrap=False),
            self.min_length,
            plain_label("–", wrap=False),
            self.max_length,
            self.hide_redundant,
            self.clear_button,
        ):
            self.second_row.addWidget(widget)
        self.second_row.addStretch()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(items)
        layout.addLayout(self.second_row)

    def _connect(self) -> None:
        for box in self._item_boxes:
            box.edited.connect(self._wait_for_pause)
        self.hide_redundant.toggled.connect(self._wait_for_pause)
        self.hide_redundant.setToolTip(
            plain_tip(tr("Hide a rule if one with part of its antecedent is at least as confident"))
        )
        signs = {m: f"{TITLES[m]} {'≤' if m is Measure.P_VALUE else '≥'}" for m in RANGES}
        self.measure.show_options(signs, Measure.LIFT)
        self.measure.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.measure.setAccessibleName(tr("Measure to limit"))
        self.measure.picked.connect(self._show_limit)
        self._show_limit()

    def _show_limit(self) -> None:
        for measure, box in self.limits.items():
            box.setVisible(measure is self.measure.value())

    def _wait_for_pause(self) -> None:
        self._pause.start()
