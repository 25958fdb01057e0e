"""The elbow and the silhouette over a range of k. A click on either curve takes that k."""

from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from engine.arrays import Floats, Int64s
from engine.clustering.result import KMeansResult
from engine.control import Control
from engine.messages import tr
from gui import theme
from gui.notices import Action, Notice, NoticeBar
from gui.views.picture_plot import PlotPicture
from gui.widgets import plain_label
from gui.workspace import Workspace

if TYPE_CHECKING:
    from engine.clustering.suggest import Suggestion

KEY = "suggested k"


class Curve(PlotPicture):
    picked = Signal(int)

    def __init__(self, title: str, measure: str) -> None:
        super().__init__(title)
        colours = theme.colours()
        self._ks: Int64s = np.zeros(0, np.int64)
        self.heading = plain_label(look="strong")
        self.add_tool(self.heading, 1)
        self.set_axis_titles(tr("Clusters (k)"), measure)
        self.plot.setMouseEnabled(x=False, y=False)
        self.plot.hideButtons()
        self.plot.vb.setCursor(Qt.CursorShape.PointingHandCursor)
        self.present = pg.InfiniteLine(pen=pg.mkPen(colours.selection, width=14))
        self.plot.addItem(self.present, ignoreBounds=True)
        self._line = self.plot.plot(
            pen=pg.mkPen(colours.accent, width=2), symbolBrush=colours.accent, symbolSize=7
        )
        self._line.setSymbolPen(None)
        self._pick = self.plot.plot(symbolPen=pg.mkPen(colours.warning, width=2), symbolSize=18)
        self._pick.setSymbolBrush(None)
        self._pick_label = pg.TextItem(color=colours.warning)
        self.plot.addItem(self._pick_label, ignoreBounds=True)
        self.plot.vb.setDefaultPadding(0.09)
        self.view.scene().sigMouseClicked.connect(self._click)

    def show_curve(self, ks: Int64s, values: Floats, pick: int) -> None:
        self._ks, known = ks, np.isfinite(values)
        self._line.setData(ks[known], values[known])
        at = (ks == pick) & known
        self._pick.setData(ks[at], values[at])
        self._pick_label.setText(f"k = {pick}" if at.any() else "")
        self._pick_label.setAnchor((1.3, 1.1) if pick > 0.8 * ks[-1] else (-0.15, 1.1))
        self._pick_label.setPos(pick, values[at].sum())
        self.plot.setXRange(ks[0], ks[-1], padding=0.06)
        self.plot.getAxis("bottom").setTickSpacing(levels=[(1 + int(ks[-1]) // 16, 0)])
        self.set_empty(None)

    def _click(self, event: Any) -> None:
        if event.button() == Qt.MouseButton.LeftButton and len(self._ks):
            k = round(self.plot.vb.mapSceneToView(event.scenePos()).x())
            self.picked.emit(int(np.clip(k, self._ks[0], self._ks[-1])))


class SuggestPage(QWidget):
    """Works when asked to. Its curves last until the data that they describe changes."""

    picked = Signal(int)
    settled = Signal()  # after `picked`, when a button took a suggestion

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.elbow = Curve(tr("Elbow"), tr("Sum of squares"))
        self.silhouette = Curve(tr("Silhouette by k"), tr("Mean silhouette"))
        self.notices = NoticeBar()
        self.largest = QSpinBox(minimum=1, maximum=1000)
        self.largest.setKeyboardTracking(False)
        self.largest.setSpecialValueText(tr("Auto"))
        self.largest.setAccessibleName(tr("Try k up to"))
        self.largest.valueChanged.connect(self.suggest)
        curves, foot = QHBoxLayout(), QHBoxLayout()
        curves.setSpacing(20)
        for curve in (self.elbow, self.silhouette):
            curves.addWidget(curve, 1)
            curve.picked.connect(self.picked)
        foot.addWidget(plain_label(tr("Click a curve to take any k."), "muted"), 1)
        foot.addWidget(plain_label(tr("Try k up to"), wrap=False))
        foot.addWidget(self.largest)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addWidget(self.notices)
        layout.addLayout(curves, 1)
        layout.addLayout(foot)
        workspace.settings_changed.connect(self._show)
        workspace.state_changed.connect(self._show_waiting)
        workspace.table_changed.connect(self._stop)
        self._show()

    @property
    def suggestion(self) -> "Suggestion | None":
        found: Suggestion | None = self._workspace.view_state.get(KEY)
        if found is None or found.table is not self._workspace.table:
            return None
        before, now = found.settings, self._workspace.settings("kmeans")
        fields = ("features", "trim_outliers", "outlier_fence")
        return found if all(getattr(before, f) == getattr(now, f) for f in fields) else None

    def show_result(self, result: KMeansResult | None) -> None:
        for curve in (self.elbow, self.silhouette):
            curve.present.setValue(0 if result is None else result.k)
        if result is not None and self.isVisible():
            self.suggest_if_needed()

    def suggest_if_needed(self) -> None:
        if self.suggestion is None and not self._workspace.runner.is_running(self):
            self.suggest()

    def suggest(self) -> None:
        table, settings = self._workspace.table, self._workspace.settings("kmeans")
        largest = self.largest.value() if self.largest.value() > 1 else None
        if table is None:
            return

        def work(control: Control) -> "Suggestion":
            from engine.clustering.suggest import suggest_k

            return suggest_k(table, settings, control, largest)

        self._workspace.runner.start(self, work, self._keep, self._refuse)

    def _settle_on(self, k: int) -> None:
        self.picked.emit(k)
        self.settled.emit()

    def _stop(self) -> None:
        self._workspace.runner.cancel(self)

    def _keep(self, suggestion: "Suggestion") -> None:
        self._workspace.view_state[KEY] = suggestion
        self._show()

    def _show_waiting(self) -> None:
        if self.suggestion is None:
            for curve in (self.elbow, self.silhouette):
                curve.set_empty(tr("Working…") if self._workspace.runner.is_running(self) else "")
                curve.heading.clear()

    def _refuse(self, error: Exception) -> None:
        self.notices.show_notices([Notice.of_error(error)])

    def _show(self) -> None:
        if (found := self.suggestion) is None:
            text = tr("K-Means is run for each k in turn, to see which suits the data.")
            self.notices.show_notices([Notice(text, actions=[(tr("Suggest k"), self.suggest)])])
            self._show_waiting()
            return
        elbow, best = found.elbow, found.best_silhouette
        self.elbow.show_curve(found.ks, found.sums_of_squares, elbow)
        self.elbow.heading.setText(tr("The elbow is at k = {k}", k=elbow))
        self.silhouette.show_curve(found.ks, found.silhouettes, best)
        self.silhouette.heading.setText(tr("The silhouette is highest at k = {k}", k=best))
        verdict = (
            tr("Both curves point to k = {k}.", k=elbow)
            if elbow == best
            else tr("The two curves disagree. Recommended: k = {k}.", k=found.recommended)
        )
        actions: list[Action] = [
            (tr("Use k = {k}", k=k), partial(self._settle_on, k))
            for k in dict.fromkeys((found.recommended, elbow, best))
        ]
        if found.is_still_rising:
            further = partial(self.largest.setValue, 3 * best)
            actions.append((tr("Try up to k = {k}", k=3 * best), further))
        own_notes = [note for note in found.notes if note not in found.features.notes]
        self.notices.show_notices([Notice(verdict, actions=actions), *map(Notice, own_notes)])
