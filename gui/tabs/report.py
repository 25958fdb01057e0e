"""The Report tab: clustering methods side by side, the history of runs, and the exports."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from engine.analysis import Job
from engine.clustering.comparison_result import ComparisonResult
from engine.clustering.settings import LINKAGE_TITLES, USUAL_LINKAGES, Linkage
from engine.export.cells import shown_number
from engine.messages import tr
from engine.tables.table import Table
from gui.exporting.actions import export_all, export_report
from gui.tabs.analysis_tab import AnalysisTab
from gui.tabs.cluster_pages import HEADLINE_GAP
from gui.tabs.feature_form import (
    add_feature_fields,
    add_k_field,
    add_preparation_section,
    chosen_columns,
)
from gui.tabs.report_bars import MeasureBars
from gui.tabs.report_history import HistoryPage
from gui.tabs.report_method import MethodPage
from gui.tabs.report_plots import SideBySide
from gui.views.members import clusters_first
from gui.views.result_table import ResultTableView
from gui.widgets import button
from gui.workspace import Workspace

MOST_ROWS_UNASKED = 5000


class ReportTab(AnalysisTab):
    def __init__(self, workspace: Workspace) -> None:
        hint = tr("Press Compare to run K-Means and hierarchical clustering on the same columns.")
        super().__init__(workspace, Job.COMPARISON, hint)
        self.run_button.setText(tr("Compare"))

    def build(self) -> Iterator[None]:
        workspace, hint = self.workspace, self._hint
        self.linkage_boxes = {name: QCheckBox(str(title)) for name, title in LINKAGE_TITLES.items()}
        self._fill_form()
        yield
        self.overview = Overview(workspace, hint)
        self.plots = SideBySide(workspace.runner, hint)
        yield
        self.method_page = MethodPage(workspace)
        self.history = HistoryPage(workspace)
        yield
        self.add_page(tr("Comparison"), self.overview)
        self.add_page(tr("Side by side"), self.plots)
        self.add_page(tr("Right and wrong"), self.method_page)
        self.add_table_page(
            tr("Members"), lambda result: clusters_first(result.members_table(), result.table)
        )
        self.add_page(tr("History"), self.history, lambda _: None)
        self._add_export_buttons()

    def headline(self, result: ComparisonResult) -> str:
        fastest = min(result.methods, key=lambda method: method.runtime).title
        parts = [
            tr("k = {k}", k=result.k),
            *_verdict(result),
            tr("Fastest: {method}", method=fastest),
        ]
        return HEADLINE_GAP.join(parts)

    def is_cheap(self, table: Table) -> bool:
        is_small = super().is_cheap(table) and table.row_count <= MOST_ROWS_UNASKED
        return is_small and bool(chosen_columns(self.form))

    def has_pages(self) -> bool:
        return self.result is not None or bool(self.workspace.history)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.result is None and not self.workspace.is_running(self.job):
            self.pages.setCurrentWidget(self.history)

    def run(self) -> None:
        if self.result is None:
            self.pages.setCurrentWidget(self.overview)
        super().run()

    def _fill_form(self) -> None:
        form = self.form
        add_feature_fields(form)
        add_k_field(form, self.job)
        boxes = QWidget()
        grid = QGridLayout(boxes)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        for place, box in enumerate(self.linkage_boxes.values()):
            grid.addWidget(box, *divmod(place, 2))
            box.clicked.connect(self._take_linkages)
        form.add(boxes, tr("Compare K-Means with"))
        form.on_refresh(self._show_linkages)
        form.number(
            "repeats",
            tr("Repeats"),
            1,
            1000,
            tip=tr("Run each method this often, and K-Means from random starts too."),
        )
        add_preparation_section(form, self.job)
        form.section(tr("More settings")).number(
            "seed", tr("Seed"), 0, 2**32 - 1, tip=tr("The same seed gives the same random choices.")
        )

    def _show_linkages(self) -> None:
        chosen: tuple[Linkage, ...] | None = self.form.value("linkages")
        for linkage, box in self.linkage_boxes.items():
            box.setChecked(linkage in (USUAL_LINKAGES if chosen is None else chosen))

    def _take_linkages(self) -> None:
        ticked = tuple(linkage for linkage, box in self.linkage_boxes.items() if box.isChecked())
        self.form.change({"linkages": ticked})

    def _add_export_buttons(self) -> None:
        self.workbook_button = button(
            tr("Workbook…"),
            lambda: export_all(self.window()),
            tr("Save the settings, tables and pictures of all results as one Excel workbook"),
        )
        self.report_button = button(
            tr("Web page or PDF…"),
            lambda: export_report(self.window()),
            tr("Save all results as one web page or PDF"),
        )
        buttons = QWidget()
        layout = QHBoxLayout(buttons)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.workbook_button)
        layout.addWidget(self.report_button)
        self.form.add(buttons, tr("Export all results as"))


def _verdict(result: ComparisonResult) -> list[str]:
    """Which methods win by accuracy or, without a label, by the silhouette."""
    if (measure := result.main_measure()) is None:
        return []
    best = [method.title for method, wins in zip(result.methods, measure.best, strict=True) if wins]
    figure = shown_number(float(np.nanmax(measure.values)), measure.style)
    if len(best) == len(result.methods):
        return [tr("{measure} {figure} for every method", measure=measure.title, figure=figure)]
    return [
        tr(
            "{measure} is highest for {best} ({figure})",
            measure=measure.title,
            best=best,
            figure=figure,
        )
    ]


class Overview(QScrollArea):
    """The comparison as a table above the same figures as bars."""

    def __init__(self, workspace: Workspace, hint: str) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table, self.bars = ResultTableView(workspace.runner), MeasureBars(hint)
        content = QWidget()
        layout = QVBoxLayout(content)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.table)
        layout.addWidget(self.bars, 1)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def show_result(self, result: ComparisonResult | None) -> None:
        self.table.show_table(result.comparison_table() if result else None)
        self.table.setVisible(result is not None)
        self.bars.show_result(result)
        if result:
            rows = len(result.features.rows)
            self.table.set_caption(tr("{n} {n:row|rows}, prepared alike for every method", n=rows))
            grid = self.table.view
            parts = (grid.horizontalHeader(), grid.horizontalScrollBar(), self.table.toolbar)
            frame = sum(part.sizeHint().height() for part in parts) + 14
            self.table.setFixedHeight(frame + grid.verticalHeader().length())
