"""The K-Means tab."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from engine.analysis import Job
from engine.clustering.result import KMeansResult
from engine.clustering.settings import Start
from engine.messages import msg, tr
from gui.notices import Notice
from gui.tabs.analysis_tab import AnalysisTab
from gui.tabs.cluster_pages import ClusterPages, scores_line
from gui.tabs.feature_form import (
    add_feature_fields,
    add_fence_field,
    add_k_field,
    add_preparation_section,
)
from gui.tabs.kmeans_start import StartFields
from gui.views.iterations import IterationsPage
from gui.views.suggest_k import SuggestPage
from gui.widgets import button
from gui.workspace import Workspace


class KMeansTab(AnalysisTab):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, Job.KMEANS, tr("Choose the columns and k, then press Run."))

    def build(self) -> Iterator[None]:
        self.clusters = ClusterPages(self)
        yield from self.clusters.build()
        self.iterations = IterationsPage(self.workspace)
        self.add_page(tr("Iterations"), self.iterations)
        yield
        self.suggestions = SuggestPage(self.workspace)
        self.add_page(tr("Suggest k"), self.suggestions)
        self.suggestions.picked.connect(self._take_k)
        self.suggestions.settled.connect(lambda: self._turn_to(self.clusters.members))
        self.iterations.textbook_wanted.connect(self._start_at_random)
        yield
        self._fill_form()

    def headline(self, result: KMeansResult) -> str:
        return scores_line(result)

    def notes(self, result: KMeansResult) -> list[Notice]:
        notes, settings = super().notes(result), result.settings
        given = settings.k is not None or settings.start in (Start.ROWS, Start.CENTRES)
        if not given and result.features.classes is None:
            text = msg("k = {k} is only a first try, not found from your data.", k=result.k)
            notes.insert(0, Notice(text, actions=[(msg("Suggest k"), self._suggest)]))
        return notes

    def _fill_form(self) -> None:
        form = self.form
        add_feature_fields(form)
        add_k_field(form, self.job)
        tip = tr("Try a range of k, and show the elbow and the silhouette")
        form.add(button(tr("Suggest k"), self._suggest, tip))
        add_preparation_section(form, self.job)
        members = self.clusters.members
        self.start = StartFields(form.section(tr("Start")), members, lambda: self._turn_to(members))
        outliers = form.section(tr("Outliers"))
        add_fence_field(outliers)
        outliers.check(
            "trim_outliers",
            tr("Trim outliers from the fit"),
            tr("They still get a cluster, but no longer pull its centre."),
        )

    def _turn_to(self, page: QWidget) -> None:
        self.pages.setCurrentWidget(page)

    def _suggest(self) -> None:
        if self.result is None:  # The pages show only once there is a result.
            self.run()
        self._turn_to(self.suggestions)
        self.suggestions.suggest_if_needed()

    def _start_at_random(self) -> None:
        self.form.change({"start": Start.RANDOM}, rerun=True)

    def _take_k(self, k: int) -> None:
        """Rows or centres given for another k make way for the search."""
        start = self.form.value("start")
        given = {Start.ROWS: "start_rows", Start.CENTRES: "start_centres"}.get(start)
        unfit = given is not None and len(self.form.value(given)) != k
        self.form.change({"k": k, "start": Start.BEST if unfit else start}, rerun=True)
