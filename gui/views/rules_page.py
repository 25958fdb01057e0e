"""The rules: a filter, their table, and with it their baskets, plot or network."""

from dataclasses import replace
from typing import NamedTuple, cast

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from engine.analysis import Job
from engine.arrays import Int64s
from engine.control import Control
from engine.messages import msg, tr
from engine.patterns.result import PatternResult
from engine.patterns.rules.filters import describe
from engine.patterns.rules.findings import RuleFindings
from engine.patterns.rules.item_search import ItemSearch
from engine.patterns.rules.network import MOST_LINKS, rule_network
from engine.patterns.rules.plot import RulePoints, rule_points
from engine.patterns.rules.settings import RuleFilter
from engine.patterns.rules.tables import basket_table, sentence
from engine.patterns.waiting import unless_cancelled
from engine.results import ResultTable
from gui.views.network import NetworkView
from gui.views.result_table import CELL_MARGINS, MEASURED_ROWS, SCROLL_BAR, ResultTableView
from gui.views.rules_filter import FilterBar
from gui.views.rules_plot import RulePlot
from gui.views.rules_revising import revise_rules
from gui.widgets import plain_label
from gui.workspace import Workspace

VIEW_KEY = "rules view"
NO_ROWS = np.zeros(0, np.int64)
TABLE_SHARE_BESIDE, TABLE_SHARE_ABOVE = 0.44, 0.69
MAIN_MEASURES = 4  # count, support, confidence and lift stay in view
MANY_RULES = 500_000  # From here on, preparing the page takes long enough to be seen.
LEAST_SIDE = 130  # pixels


class Prepared(NamedTuple):
    findings: RuleFindings
    search: ItemSearch
    points: RulePoints


class RulesPage(QWidget):
    """A row is a place in `findings.shown()`, in the table and in both pictures."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._runner = workspace, workspace.runner
        self._findings: RuleFindings | None = None
        self._network_rows = NO_ROWS
        self._side_widths = [LEAST_SIDE, LEAST_SIDE]  # that would show the first rules in full
        self.filter_bar = FilterBar()
        self.table = ResultTableView(self._runner)
        self.sentence = plain_label(look="strong")
        self.sentence.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.baskets = ResultTableView(self._runner)
        self.plot = RulePlot(self._runner, self._sentence_of)
        self.network = NetworkView(tr("Network of rules"))
        self.views = QTabBar(drawBase=False, usesScrollButtons=False)
        self._details, self._splitter = QStackedWidget(), QSplitter(childrenCollapsible=False)
        self._lay_out()
        self.filter_bar.changed.connect(self._filter)
        self.table.selected.connect(self._show_selection)
        self.table.reordered.connect(self._measure_sides)
        self.table.reordered.connect(self._select_top)
        self.plot.selected.connect(self.select)
        self.network.link_clicked.connect(self._select_link)
        self.network.item_clicked.connect(self._select_item)
        self.views.setCurrentIndex(workspace.view_state.get(VIEW_KEY, 0))
        self.views.currentChanged.connect(self._switch_view)
        self._switch_view(self.views.currentIndex())

    def show_result(self, result: PatternResult | None) -> None:
        if result is None or (findings := result.rules) is None:
            self._runner.cancel(self)
            self._show(None)
            return

        def prepare(control: Control) -> Prepared:
            points = rule_points(findings.rules, unless_cancelled(findings.shown, control), control)
            return Prepared(findings, ItemSearch(findings.baskets), points)

        is_new = self._findings is None or self._findings.rules is not findings.rules
        if is_new and len(findings) > MANY_RULES:
            self._show(None, tr("Working…"))  # or the old rules would stand under the new headline
        self._runner.start(self, prepare, self._show, quiet=True)

    def select(self, rows: Int64s) -> None:
        self.table.select_rows(rows)
        self._show_selection(rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_sides()

    def _lay_out(self) -> None:
        views = {tr("Baskets"): self.baskets, tr("Plot"): self.plot, tr("Network"): self.network}
        for title, view in views.items():
            self.views.addTab(title)
            self._details.addWidget(view)
        self.views.setAccessibleName(tr("What is shown with the rules"))
        self.filter_bar.second_row.addWidget(self.views)
        self.baskets.view.horizontalHeader().setStretchLastSection(True)
        self._splitter.setHandleWidth(8)
        self._splitter.addWidget(self.table)
        self._splitter.addWidget(self._details)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addWidget(self.filter_bar)
        layout.addWidget(self._splitter, 1)

    def _switch_view(self, index: int) -> None:
        """Baskets need width, and go under the table. Pictures need height, and go beside it."""
        self._workspace.view_state[VIEW_KEY] = index
        self._details.setCurrentIndex(index)
        beside = self._details.currentWidget() is not self.baskets
        self._splitter.setOrientation(
            Qt.Orientation.Horizontal if beside else Qt.Orientation.Vertical
        )
        # Either way, the sentence is right under the rules.
        cast(QVBoxLayout, (self if beside else self.table).layout()).addWidget(self.sentence)
        share = TABLE_SHARE_BESIDE if beside else TABLE_SHARE_ABOVE
        self._splitter.setSizes([int(10_000 * share), int(10_000 * (1 - share))])
        self._fit_sides()

    def _fit_sides(self) -> None:
        """The two sides share the room that the first measures leave, or take what they need."""
        view = self.table.view
        beside = self._splitter.orientation() == Qt.Orientation.Horizontal
        measures = sum(view.columnWidth(2 + n) for n in range(1 if beside else MAIN_MEASURES))
        room = int(self.width() * (TABLE_SHARE_BESIDE if beside else 1)) - measures - SCROLL_BAR
        antecedent, consequent = self._side_widths
        consequent = min(consequent, max(room - antecedent, room * 2 // 5))
        view.setColumnWidth(0, min(antecedent, room - consequent))
        view.setColumnWidth(1, consequent)

    def _measure_sides(self) -> None:
        model, measure = self.table.model, self.fontMetrics().horizontalAdvance
        rows = range(min(MEASURED_ROWS, model.rowCount()))
        self._side_widths = [
            max([LEAST_SIDE, *(measure(model.text(row, side)) + CELL_MARGINS for row in rows)])
            for side in (0, 1)
        ]
        self._fit_sides()

    def _filter(self, wanted: RuleFilter) -> None:
        if self._findings is not None:
            revise_rules(self._workspace, {"rules.filter": wanted})

    def _show(self, prepared: Prepared | None, empty: str = "") -> None:
        findings, search, points = prepared or (None, None, None)
        self._findings, self._network_rows = findings, NO_ROWS
        if findings is None:
            empty = empty or tr(
                "No rules were made. Switch them on at the left, or see the note above."
            )
        elif len(findings):
            empty = tr("No rule passes the filter. Press Clear to see them all.")
        else:
            empty = tr("There are no rules. Lower the minimum support or confidence.")
        settings = self._workspace.settings(Job.PATTERNS).rules
        self.filter_bar.show_filter(settings.filter if settings else RuleFilter(), search)
        self.filter_bar.setEnabled(findings is not None)
        self.table.show_table(None if findings is None else findings.shown_table(), empty)
        self._measure_sides()
        self._show_count()
        self.plot.show_points(points, empty)
        self.network.show_network(None, empty)
        self._select_top()

    def _select_top(self) -> None:
        """So that the sentence is of a rule in sight. A selection of several rules stays."""
        model = self.table.model
        if len(self.table.selected_rows()) <= 1:
            self.select(model.rows_at(np.arange(min(1, model.rowCount()))))

    def _show_count(self) -> None:
        findings, self.table.export_note = self._findings, None
        if findings is not None and findings.filtered is not None:
            self.table.export_note = msg(
                "{kept} of {total} {total:rule|rules}, filtered: {conditions}",
                kept=len(findings.filtered),
                total=len(findings),
                conditions=list(describe(findings.settings.filter)),
            )
            self.table.set_caption(str(self.table.export_note))
        elif findings is not None:
            self.table.set_caption(tr("{count} {count:rule|rules}", count=len(findings)))
        filtered = self.table.export_note is not None
        self.table.export_button.setText(tr("Export filtered…") if filtered else tr("Export…"))

    def _sentence_of(self, row: int) -> str:
        if (findings := self._findings) is None:
            return ""
        return str(sentence(findings.rules, int(findings.shown()[row]), findings.baskets))

    def _show_selection(self, rows: Int64s) -> None:
        self.sentence.setText(self._sentence_of(int(rows[0])) if len(rows) else "")
        self.plot.mark(rows)
        self._show_network(rows)
        if (findings := self._findings) is None or not len(rows):
            self._runner.cancel((self, "baskets"))
            self.baskets.show_table(None, tr("Select a rule to see its baskets."))
            return
        rule = int(findings.shown()[rows[0]])
        self._runner.start(
            (self, "baskets"),
            lambda _: basket_table(findings.rules, rule, findings.baskets),
            self._show_baskets,
            quiet=True,
        )

    def _show_baskets(self, table: ResultTable) -> None:
        self.baskets.show_table(table)
        self.baskets.set_caption(
            tr("{count} {count:basket|baskets} with the antecedent", count=table.row_count)
        )

    def _show_network(self, selected: Int64s) -> None:
        """The network stays while it holds the selection, and otherwise starts from it."""
        if (findings := self._findings) is None or not len(shown := findings.shown()):
            return
        drawn = self._network_rows
        if not len(drawn) or len(selected) > len(drawn) or not np.isin(selected, drawn).all():
            rows = selected if len(selected) > 1 else self._rows_from(selected)
            network = rule_network(findings.rules, shown[rows], findings.baskets)
            self.network.show_network(
                network if len(selected) > 1 else replace(network, links_given=len(shown))
            )
            self._network_rows = drawn = rows[: len(network.links)]
        lit = np.flatnonzero(np.isin(drawn, selected[: len(drawn)]))
        self.network.highlight_links(lit.tolist() if len(lit) < len(drawn) else ())

    def _rows_from(self, selected: Int64s) -> Int64s:
        """The selected row and those under it, however the table is sorted."""
        model = self.table.model
        current = self.table.view.selectionModel().selectedRows()
        start = current[0].row() if len(selected) and current else 0
        return model.rows_at(np.arange(start, min(model.rowCount(), start + MOST_LINKS)))

    def _select_link(self, place: int) -> None:
        self.select(self._network_rows[[place]])

    def _select_item(self, item: int) -> None:
        if network := self.network.ring.network:
            self.select(self._network_rows[[item in link.items for link in network.links]])
