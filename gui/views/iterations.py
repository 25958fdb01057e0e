"""Plays K-Means' iterations: the centres' trails beside the falling sum of squares."""

from typing import TYPE_CHECKING

import pyqtgraph as pg
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QSlider, QSplitter, QVBoxLayout, QWidget

from engine.clustering.result import KMeansResult
from engine.clustering.settings import Start
from engine.control import Control
from engine.messages import tr
from gui import theme
from gui.notices import Notice, NoticeBar
from gui.views.picture_plot import PlotPicture
from gui.views.scatter.plot import ScatterPlot
from gui.widgets import button, plain_label
from gui.workspace import Workspace

if TYPE_CHECKING:
    from engine.clustering.playback import Steps

SLOWEST_STEP_MS, FASTEST_STEP_MS, WHOLE_PLAY_MS = 700, 60, 10_000


class IterationsPage(QWidget):
    """It opens at the last step, where the whole trails show."""

    textbook_wanted = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._runner = workspace.runner
        self._shown: tuple[KMeansResult, Steps] | None = None
        self.plot = ScatterPlot(workspace, "iterations", tr("Trails of the centres"))
        self.plot.controls.lasso.hide()
        self.curve = PlotPicture(tr("Sum of squares by iteration"))
        self.curve.set_axis_titles(tr("Iteration"), tr("Sum of squares"))
        self.curve.plot.setMouseEnabled(x=False, y=False)
        self._whole = self.curve.plot.plot(pen=pg.mkPen(theme.colours().border, width=2))
        self._so_far = self.curve.plot.plot(pen=pg.mkPen(theme.colours().accent, width=2))
        self._now = self.curve.plot.plot(symbolBrush=theme.colours().accent, symbolPen=None)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Iteration"))
        self.slider.valueChanged.connect(self._show_step)
        self.play_button = button(tr("Play"), self._toggle)
        self.back_button = button(tr("Back"), lambda: self._step(-1))
        self.next_button = button(tr("Next"), lambda: self._step(1))
        self.caption, self.notices = plain_label(wrap=False), NoticeBar()
        self._lay_out()
        self.show_result(None)

    def _lay_out(self) -> None:
        pictures = QSplitter()
        pictures.addWidget(self.plot)
        pictures.addWidget(self.curve)
        pictures.setSizes([6400, 3600])
        bar = QHBoxLayout()
        for widget in (self.play_button, self.back_button, self.next_button):
            bar.addWidget(widget)
        bar.addWidget(self.slider, 1)
        bar.addWidget(self.caption)
        self.caption.setMinimumWidth(340)  # or the slider would move under the mouse
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(pictures, 1)
        layout.addLayout(bar)
        layout.addWidget(self.notices)

    def show_result(self, result: KMeansResult | None) -> None:
        self._play(False)
        self._runner.cancel(self)
        self._shown = None
        self.plot.show_result(None)
        for picture in (self.plot, self.curve):
            picture.set_empty("" if result is None else tr("Drawing…"))
        if result is None:
            return

        def work(control: Control) -> "Steps":
            from engine.clustering.playback import kmeans_steps

            return kmeans_steps(result, control)

        self._runner.start(self, work, lambda steps: self._take_steps(result, steps), quiet=True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._play(False)

    def _take_steps(self, result: KMeansResult, steps: "Steps") -> None:
        last = len(steps.sse) - 1
        self.slider.setMaximum(last)
        self.slider.setValue(last)
        self._shown = result, steps
        pace = WHOLE_PLAY_MS // (last + 1)
        self._timer.setInterval(min(max(pace, FASTEST_STEP_MS), SLOWEST_STEP_MS))
        self._whole.setData(steps.sse)
        self.curve.plot.getAxis("bottom").setTickSpacing(levels=[(1 + last // 8, 0)])
        self.curve.set_empty(None)
        remark = Notice(
            tr("The search for the best begins close to the answer."),
            actions=[(tr("Start from random rows"), self.textbook_wanted.emit)],
        )
        self.notices.show_notices([remark] if result.settings.start == Start.BEST else [])
        self._show_step(last)

    def _show_step(self, step: int) -> None:
        if self._shown is None:
            return
        result, steps = self._shown
        self.plot.show_result(
            result, lambda control: (steps.centres[: step + 1], steps.labels(step, control))
        )
        self._so_far.setData(steps.sse[: step + 1])
        self._now.setData([step], [steps.sse[step]])
        last, sse = self.slider.maximum(), steps.sse[step]
        self.caption.setText(
            tr("Iteration {n} of {last}: sum of squares {sse:,.8g}", n=step, last=last, sse=sse)
            if step
            else tr("Start: sum of squares {sse:,.8g}", sse=sse)
        )

    def _step(self, by: int) -> None:
        """Next at the end goes round to the start."""
        self._play(False)
        self.slider.setValue(max(0, self.slider.value() + by) % (self.slider.maximum() + 1))

    def _toggle(self) -> None:
        playing = self._shown is not None and not self._timer.isActive()
        if playing and self.slider.value() == self.slider.maximum():
            self.slider.setValue(0)
        self._play(playing)

    def _play(self, playing: bool) -> None:
        self.play_button.setText(tr("Pause") if playing else tr("Play"))
        if playing:
            self._timer.start()
        else:
            self._timer.stop()

    def _advance(self) -> None:
        if not self.plot.is_drawing:  # Large data plays more slowly rather than skipping steps.
            self.slider.setValue(self.slider.value() + 1)
            self._play(self.slider.value() < self.slider.maximum())
