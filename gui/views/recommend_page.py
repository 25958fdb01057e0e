"""Recommendations: for the items typed, and for every basket or reader."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QSplitter, QVBoxLayout, QWidget

from engine.analysis import Job
from engine.arrays import Int64s
from engine.control import Control
from engine.messages import tr
from engine.patterns.result import PatternResult
from engine.patterns.rules.advice import Advice, Adviser
from engine.patterns.rules.findings import RuleFindings
from engine.patterns.rules.item_search import ItemSearch
from engine.patterns.rules.recommend import has_shared_keys, make_recommender
from engine.patterns.rules.settings import MOST_RECOMMENDATIONS, RecommendSettings
from engine.patterns.rules.tables import recommendation_table, sentence
from gui.fields import NumberBox
from gui.views.item_box import ItemBox
from gui.views.result_table import ResultTableView
from gui.views.rules_revising import revise_rules, typing_pause
from gui.widgets import button, plain_label, plain_tip
from gui.workspace import Workspace

TYPED_KEY = "items to recommend from"


class RecommendPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._runner = workspace, workspace.runner
        self._findings: RuleFindings | None = None
        self._adviser: Adviser | None = None
        self._advice: Advice | None = None
        self._pause = typing_pause(self, self._change_settings)
        self.items = ItemBox(tr("Someone has"), tr("Type or pick items, between commas"))
        self.category = QLineEdit(placeholderText=tr("Any category"), clearButtonEnabled=True)
        self.ranked = ResultTableView(self._runner)
        self.offer_button = button("", self._take_offer)
        self.offer_button.hide()
        self.sentence = plain_label(look="strong")
        self.everyone = ResultTableView(self._runner)
        self.top = NumberBox(1, MOST_RECOMMENDATIONS, 0, 1, auto=False)
        self.pool = QCheckBox(tr("Pool each person's visits"))
        self._label()
        self._lay_out()
        self.items.edited.connect(self._recommend)
        self.ranked.selected.connect(self._explain)
        for edited in (self.category.textEdited, self.top.valueChanged, self.pool.clicked):
            edited.connect(lambda: self._pause.start())

    def show_result(self, result: PatternResult | None) -> None:
        if result is None or (findings := result.rules) is None:
            self._runner.cancel(self)
            self._show(None, None, False)
            return
        category = (findings.settings.recommend or RecommendSettings()).category

        def prepare(control: Control) -> tuple[Adviser, bool]:
            recommender = make_recommender(findings.rules, findings.baskets, category, control)
            search = ItemSearch(findings.baskets, recommender.leading_items())
            return Adviser(findings.rules, recommender, search), has_shared_keys(findings.baskets)

        self._runner.start(self, prepare, lambda made: self._show(findings, *made), quiet=True)

    def _label(self) -> None:
        self.category.setAccessibleName(tr("Category"))
        self.category.setToolTip(
            plain_tip(tr("Recommend only items whose category starts with this"))
        )
        self.top.setAccessibleName(tr("Recommendations for each"))
        self.pool.setToolTip(plain_tip(tr("Baskets with the same key, dates aside, count as one")))

    def _lay_out(self) -> None:
        asking = QHBoxLayout()
        asking.addWidget(plain_label(self.items.accessibleName(), wrap=False))
        asking.addWidget(self.items, 4)
        asking.addWidget(self.category, 1)
        self.ranked.layout().addWidget(self.sentence)  # type: ignore[union-attr]
        self.ranked.toolbar.insertWidget(1, self.offer_button)
        title = plain_label(self.top.accessibleName(), wrap=False)
        for place, widget in enumerate((title, self.top, self.pool)):
            self.everyone.toolbar.insertWidget(place, widget)
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(self.ranked)
        splitter.addWidget(self.everyone)
        splitter.setSizes([5000, 5000])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addLayout(asking)
        layout.addWidget(splitter, 1)

    def _show(
        self, findings: RuleFindings | None, adviser: Adviser | None, keys_are_shared: bool
    ) -> None:
        self._findings, self._adviser = findings, adviser
        self.items.search = adviser.search if adviser else None
        self.setEnabled(findings is not None)
        self.pool.setVisible(keys_are_shared)
        self.category.setVisible(
            findings is not None and findings.baskets.item_categories is not None
        )
        if (typed := self._workspace.view_state.get(TYPED_KEY, "")) != self.items.text():
            self.items.setText(typed)
        self._show_settings()
        if findings is None:
            self.everyone.show_table(None, tr("Recommendations need rules, and none were made."))
        elif findings.recommendations is None:
            self._change_settings()
        else:
            empty = tr("No rule adds anything to any basket. Lower the support or confidence.")
            self.everyone.show_table(findings.recommendations, empty)
        self._recommend()

    def _show_settings(self) -> None:
        rules = self._workspace.settings(Job.PATTERNS).rules
        wanted = (rules and rules.recommend) or RecommendSettings()
        if not self._pause.isActive():
            if (wanted.category or "") != self.category.text().strip():
                self.category.setText(wanted.category or "")
            self.top.show_number(wanted.top)
            self.pool.setChecked(wanted.pool_by_key)

    def _change_settings(self) -> None:
        if self._findings is not None:
            category = self.category.text().strip() or None
            wanted = RecommendSettings(int(self.top.value()), self.pool.isChecked(), category)
            revise_rules(self._workspace, {"rules.recommend": wanted})

    def _recommend(self) -> None:
        self._workspace.view_state[TYPED_KEY] = self.items.text()
        if self._adviser is None:
            self._runner.cancel((self, "typed"))
            self._show_advice(None)
        else:
            work = partial(self._adviser.advise, self.items.entries())
            self._runner.start((self, "typed"), work, self._show_advice, quiet=True)

    def _show_advice(self, advice: Advice | None) -> None:
        self._advice, findings = advice, self._findings
        offer = advice.offer if advice else None
        if advice is None or findings is None:
            self.ranked.show_table(None, tr("Recommendations need rules, and none were made."))
        else:
            self.ranked.show_table(
                recommendation_table(advice.found, findings.rules, findings.baskets),
                tr("No rule that starts from these items is confident enough.")
                if offer
                else tr("Nothing goes with these often enough. Lower the minimum count."),
            )
            self.ranked.set_caption(" ".join(map(str, advice.caption)))
        self.offer_button.setVisible(offer is not None)
        self.offer_button.setText(str(offer.label) if offer else "")
        self._explain(np.arange(min(1, self.ranked.model.rowCount())))

    def _take_offer(self) -> None:
        if self._advice and self._advice.offer:
            self._workspace.change(Job.PATTERNS, self._advice.offer.changes)
            self._workspace.run(Job.PATTERNS)

    def _explain(self, rows: Int64s) -> None:
        self.sentence.clear()
        if len(rows) and self._advice and (findings := self._findings) is not None:
            rule = int(self._advice.found.rule[rows[0]])
            self.sentence.setText(str(sentence(findings.rules, rule, findings.baskets)))
