"""The result pages that the K-Means and Hierarchical tabs share."""

from collections.abc import Iterator, Sequence

import numpy as np
from PySide6.QtCore import QObject, Signal

from engine.arrays import Int64s
from engine.clustering.result import ClusterResult
from engine.messages import tr
from gui.tabs.analysis_tab import AnalysisTab
from gui.views.members import MembersPage
from gui.views.new_rows import NewRowsPage
from gui.views.profiles import ProfilesPage
from gui.views.result_table import ResultTableView
from gui.views.silhouette import SilhouettePlot

HEADLINE_GAP = "   ·   "


class ClusterPages(QObject):
    """Adds its pages to `tab`. Points selected on one page show on the scatter plot."""

    selected = Signal(object)  # points, when the user has selected them

    def __init__(self, tab: AnalysisTab) -> None:
        super().__init__(tab)
        self._tab = tab

    def build(self) -> Iterator[None]:
        tab, workspace = self._tab, self._tab.workspace
        self.members = MembersPage(workspace, tab.job)
        tab.add_page(tr("Clusters"), self.members)
        yield
        self.profiles = ProfilesPage(workspace.runner, self._rename)
        self.silhouette = SilhouettePlot()
        self.outliers = ResultTableView(workspace.runner)
        self.new_rows = NewRowsPage(workspace, tab.job)
        tab.add_page(tr("Profiles"), self.profiles)
        tab.add_page(tr("Silhouette"), self.silhouette)
        tab.add_page(tr("Outliers"), self.outliers, self._show_outliers)
        tab.add_page(tr("New rows"), self.new_rows)
        self.members.selected.connect(self.selected)
        self.profiles.selected.connect(self._share)
        self.outliers.selected.connect(self._select_outliers)
        yield

    def select(self, points: Int64s) -> None:
        # An unseen page may still hold an earlier result, whose points are not these.
        if self.members.result is not self._tab.result:
            self.members.show_result(self._tab.result)
        self.members.select(points)

    def _share(self, points: Int64s) -> None:
        self.select(points)
        self.selected.emit(points)

    def _select_outliers(self, rows: Int64s) -> None:
        self._share(np.flatnonzero(self._tab.result.clusters.outliers)[rows])

    def _show_outliers(self, result: ClusterResult | None) -> None:
        none = tr("No row is an outlier. A lower outlier threshold, on the left, flags more.")
        self.outliers.show_table(None if result is None else result.outliers_table(), none)
        if result is not None:
            count, rule = self.outliers.model.rowCount(), result.outlier_rule
            self.outliers.set_caption(tr("{rule}: {n} {n:row|rows}", rule=rule, n=count))

    def _rename(self, names: Sequence[str]) -> None:
        if (result := self._tab.result) is not None:
            changes = result.naming(names)
            self._tab.workspace.revise(self._tab.job, changes, lambda old, *_: old.renamed(names))


def scores_line(result: ClusterResult) -> str:
    rows = len(result.features.rows)
    parts = [tr("{k} {k:cluster|clusters} of {rows} {rows:row|rows}", k=result.k, rows=rows)]
    if scores := result.agreement:
        parts.append(
            tr(
                "Accuracy {share:.1%} ({right} of {rows})",
                share=scores.accuracy,
                right=scores.right,
                rows=scores.labelled,
            )
        )
    if silhouette := result.silhouette:
        parts.append(
            tr("Silhouette {mean:.3f} (sampled)", mean=silhouette.mean)
            if silhouette.sampled
            else tr("Silhouette {mean:.3f}", mean=silhouette.mean)
        )
    parts.append(tr("Sum of squares {sse:,.8g}", sse=result.clusters.sse))
    return HEADLINE_GAP.join(parts)
