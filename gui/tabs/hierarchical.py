"""The Hierarchical tab: link the rows bottom-up once, then cut the tree anywhere."""

import math
from collections.abc import Iterator

from engine.analysis import Job
from engine.arrays import Int64s
from engine.clustering.result import HierarchicalResult
from engine.clustering.settings import (
    LINKAGE_TITLES,
    METRIC_TITLES,
    HierarchicalSettings,
    Linkage,
)
from engine.control import Control
from engine.messages import tr
from engine.tables.table import Table
from gui.form import Form, Options, auto_text
from gui.tabs.analysis_tab import AnalysisTab
from gui.tabs.cluster_pages import ClusterPages, scores_line
from gui.tabs.feature_form import (
    add_feature_fields,
    add_fence_field,
    add_k_field,
    add_preparation_section,
)
from gui.views.dendrogram import DendrogramView
from gui.views.result_table import ResultTableView
from gui.workspace import Changes, Workspace

MOST_ROWS_UNASKED = 20_000


class TreeForm(Form):
    """The linkage, its distance and the cut: settings whose changes show at once."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, Job.HIERARCHICAL)
        self.linkage = self.choice(
            "linkage",
            tr("Linkage"),
            LINKAGE_TITLES,
            tr("How the distance between two groups follows from those between their rows."),
        )
        self.distance = self.choice(
            "metric",
            tr("Distance"),
            self._distances,
            tr("Auto is Euclidean, or Gower where there are category columns."),
        )
        self.show_when(self.distance, lambda: not self.value("linkage").euclidean_only)
        self._add_cut()

    def change(self, changes: Changes, rerun: bool = False) -> None:
        linkage = changes.get("linkage")
        if "k" in changes or "height" in changes:
            self.workspace.revise(Job.HIERARCHICAL, {"k": None, "height": None, **changes}, _recut)
        elif isinstance(linkage, Linkage) and linkage.euclidean_only:
            super().change({**changes, "metric": None}, rerun=True)
        else:
            super().change(changes, rerun=True)

    def _distances(self) -> Options:
        result = self.workspace.result(Job.HIERARCHICAL)
        was_auto = result is not None and result.settings.metric is None
        return {
            None: auto_text(METRIC_TITLES[result.metric] if was_auto else None),
            **METRIC_TITLES,
        }

    def _add_cut(self) -> None:
        def height_found() -> float | None:
            result = self.workspace.result(Job.HIERARCHICAL)
            return None if result is None else float(f"{result.cut_height:.4g}")

        self.k = add_k_field(self, Job.HIERARCHICAL)
        self.cut_height = self.number(
            "height",
            tr("Or cut at height"),
            0,
            1e15,
            decimals=6,
            auto=tr("Auto"),
            chosen=height_found,
            tip=tr("Make every merge up to this height, and no higher one."),
        )
        self.on_refresh(lambda: self.cut_height.setSingleStep(_step_for(height_found() or 1)))


class HierarchicalTab(AnalysisTab):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, Job.HIERARCHICAL, tr("Press Run to link the rows into a tree."))

    def build(self) -> Iterator[None]:
        workspace = self.workspace
        add_feature_fields(self.form)
        self.tree_form = self.form.add(TreeForm(workspace))
        add_preparation_section(self.form, self.job)
        self._add_sample_fields(self.form.section(tr("Sample")))
        add_fence_field(self.form.section(tr("Outliers")))
        self.dendrogram = DendrogramView(workspace.runner)
        self.add_page(tr("Dendrogram"), self.dendrogram)
        yield
        self.clusters = ClusterPages(self)
        yield from self.clusters.build()
        self.merges = ResultTableView(workspace.runner)
        self.add_page(tr("Merges"), self.merges, self._show_merges)
        self.dendrogram.canvas.cut_moved.connect(lambda k: self.tree_form.change({"k": k}))
        self.dendrogram.selected.connect(self.clusters.select)
        self.clusters.selected.connect(self._mark_leaves)
        self.merges.selected.connect(self._pick_merges)

    def headline(self, result: HierarchicalResult) -> str:
        return scores_line(result)

    def is_cheap(self, table: Table) -> bool:
        return table.row_count <= MOST_ROWS_UNASKED and super().is_cheap(table)

    def _add_sample_fields(self, form: Form) -> None:
        form.number(
            "sample",
            tr("Rows to link"),
            2,
            10**8,
            step=1000,
            auto=tr("All"),
            tip=tr("Link only a random sample. The other rows join the nearest cluster centre."),
        )
        seed = form.number(
            "seed", tr("Seed"), 0, 2**32 - 1, tip=tr("Decides which rows are drawn.")
        )
        form.show_when(seed, lambda: form.value("sample"))

    def _show_merges(self, result: HierarchicalResult | None) -> None:
        self.merges.show_table(
            None if result is None else result.merges_table(), tr("One row needs no merging.")
        )
        self.dendrogram.show_result(result)  # It knows which rows lie under each merge.

    def _mark_leaves(self, points: Int64s) -> None:
        self.dendrogram.show_result(self.result)  # Unseen, it may still hold an earlier one.
        self.dendrogram.select(points)

    def _pick_merges(self, steps: Int64s) -> None:
        self.dendrogram.pick(len(self.result.leaves) + steps)


def _step_for(height: float) -> float:
    """One in the second digit."""
    return float(10.0 ** math.floor(math.log10(height) - 1))


def _recut(
    result: HierarchicalResult, settings: HierarchicalSettings, control: Control
) -> HierarchicalResult:
    from engine.clustering.hierarchical import recut  # Late: it brings in numba.

    return recut(result, settings, control)
