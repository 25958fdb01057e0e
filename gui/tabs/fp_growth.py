"""The FP-Growth tab: from baskets to itemsets, rules, groups and recommendations."""

from collections.abc import Iterator

from PySide6.QtWidgets import QCheckBox

from engine.analysis import Job
from engine.messages import tr
from engine.patterns.result import PatternResult
from engine.patterns.rules.settings import RuleSettings
from engine.patterns.settings import KIND_TITLES, LAYOUT_TITLES, GroupSettings, Layout
from engine.tables.table import Table
from gui.form import Form
from gui.tabs.analysis_tab import AnalysisTab
from gui.tabs.fp_growth_support import SupportForm
from gui.views.basket_form import CategoryForm, LayoutForm, TitleForm
from gui.views.basket_survey import Surveyor
from gui.views.fp_tree.page import FPTreePage
from gui.views.groups import GroupsPage
from gui.views.item_frequencies import ItemsPage
from gui.views.itemsets import ItemsetsPage
from gui.views.recommend_page import RecommendPage
from gui.views.rules_page import RulesPage
from gui.workspace import Workspace


class FPGrowthTab(AnalysisTab):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, Job.PATTERNS, tr("Press Run to find what goes together."))

    def build(self) -> Iterator[None]:
        workspace, form = self.workspace, self.form
        self._surveyor = surveyor = Surveyor(workspace, self)
        surveyor.changed.connect(form.refresh)
        form.hint(self._how_baskets_are_made)
        self.category = form.add(CategoryForm(workspace, surveyor))
        form.show_when(self.category, lambda: self.category.is_useful)
        self.support = form.add(SupportForm(workspace, surveyor))
        self._add_confidence()
        form.section(tr("Baskets")).add(LayoutForm(workspace, surveyor))
        self.titles = form.section(tr("Titles and categories")).add(TitleForm(workspace, surveyor))
        self._add_outputs(form.section(tr("Itemsets, rules and groups")))
        yield from self._add_pages()

    def headline(self, result: PatternResult) -> str:
        found = []
        if result.itemsets is not None:
            found.append(tr("{n} {n:itemset|itemsets}", n=len(result.itemsets)))
        if result.rules is not None:
            found.append(tr("{n} {n:rule|rules}", n=len(result.rules)))
        if result.groups is not None:
            found.append(tr("{n} {n:group|groups}", n=len(result.groups)))
        return tr(
            "{preparation}. At a minimum count of {count}: {found}.",
            preparation=result.baskets.summary(),
            count=result.min_count,
            found=found,
        )

    def is_cheap(self, table: Table) -> bool:
        """Always: the form makes the baskets anyway, and the default support keeps mining short."""
        return True

    def _add_pages(self) -> Iterator[None]:
        workspace, runner = self.workspace, self.workspace.runner
        yield
        self.itemsets_page, self.groups_page = ItemsetsPage(runner), GroupsPage(workspace)
        self.add_page(tr("Itemsets"), self.itemsets_page)
        yield
        rules_page = RulesPage(workspace)
        yield
        self.add_page(tr("Rules"), rules_page)
        yield
        self.add_page(tr("Groups"), self.groups_page)
        self.add_page(tr("Recommend"), RecommendPage(workspace))
        yield
        self.items_page = ItemsPage(runner)
        self.add_page(tr("Items"), self.items_page)
        yield
        self.add_page(tr("FP-tree"), FPTreePage(runner))

    def _how_baskets_are_made(self) -> str:
        chosen = self._surveyor.survey.chosen
        if chosen.layout is not Layout.LOG:
            return str(LAYOUT_TITLES[chosen.layout]) if chosen.layout else ""
        columns = {"keys": " + ".join(chosen.basket_columns or ()), "item": chosen.item_columns}
        if chosen.consecutive:
            return tr(
                "A basket is a run of rows with the same {keys}. Its items are in {item}.",
                **columns,
            )
        return tr("A basket is all rows with the same {keys}. Its items are in {item}.", **columns)

    def _add_confidence(self) -> None:
        def chosen() -> float | None:
            findings = self.result.rules if self.result else None
            return None if findings is None else findings.rules.min_confidence

        box = self.form.number(
            "rules.min_confidence",
            tr("Minimum confidence"),
            0,
            1,
            decimals=2,
            step=0.05,
            percent=True,
            auto=tr("Auto"),
            chosen=chosen,
            tip=tr("Of the baskets with a rule's left side, the share that must hold its right."),
        )
        self.form.show_when(box, lambda: self.form.value("rules"))

    def _add_outputs(self, form: Form) -> None:
        form.choice(
            "kind",
            tr("Kind of itemset"),
            KIND_TITLES,
            tr(
                "A closed itemset is in more baskets than any larger set around it. A maximal "
                "one is in no larger frequent set. Rules and groups do not depend on this."
            ),
        )
        form.number("min_length", tr("Minimum length"), 1, 999)
        form.number("max_length", tr("Maximum length"), 1, 999, auto=tr("No limit"))
        _add_switch(form, "rules", tr("Make rules"), RuleSettings())
        single = form.check("rules.single_consequent", tr("One item on the right of a rule"))
        form.show_when(single, lambda: form.value("rules"))
        _add_switch(form, "groups", tr("Find groups"), GroupSettings())


def _add_switch(form: Form, field: str, label: str, defaults: object) -> None:
    """A tick for a part of the settings that is None while it is off."""
    box = form.add(QCheckBox(label))
    form.on_refresh(lambda: box.setChecked(form.value(field) is not None))
    box.clicked.connect(lambda ticked: form.change({field: defaults if ticked else None}))
