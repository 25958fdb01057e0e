"""The scatter plot of a clustering."""

from collections.abc import Callable
from typing import cast

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QCursor, QShowEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QToolTip, QVBoxLayout

from engine.arrays import Floats, Int32s, Int64s
from engine.clustering.projection import Direction, Projector, Ruler
from engine.clustering.result import ClusterResult
from engine.clustering.scene import Scene, make_scene
from engine.control import Control
from engine.messages import tr
from gui import theme
from gui.views.picture_plot import PlotPicture
from gui.views.scatter import details
from gui.views.scatter.annotations import Annotations
from gui.views.scatter.controls import Controls, Look
from gui.views.scatter.legend import Entry, Legend, one_line
from gui.views.scatter.mouse import PointerViewBox
from gui.views.scatter.point_cloud import PointCloud, dot_size
from gui.widgets import plain_tip
from gui.workspace import Workspace

NO_POINTS = np.zeros(0, np.int64)
NO_GROUPS = np.zeros(0, np.int32)
MOST_TICKS = 40
SYMBOLS = {"wrong": "o", "outliers": "d"}

# Gives, in a worker, the centres up to one step of K-Means and the points' clusters at that step.
Step = Callable[[Control], tuple[Floats, Int32s]]


class ScatterPlot(PlotPicture):
    """Selections are points of the result's features. `key` tells this plot's choices apart."""

    selected = Signal(object)  # by the user
    placed = Signal(object)  # a centre, as it would be typed, for each click while placing

    def __init__(self, workspace: Workspace, key: str, title: str = "") -> None:
        self.pointer = PointerViewBox()
        super().__init__(title or tr("Scatter plot"), self.pointer)
        self._workspace, self._key = workspace, f"{key} scatter"
        self.scene: Scene | None = None
        self.selection: Int64s = NO_POINTS
        self._wanted: tuple[ClusterResult, Projector, Step | None] | None = None
        self._colouring = details.Colouring(NO_GROUPS, 0, NO_GROUPS, [], [])
        self._marked: dict[str, Int64s] = {}
        self._placing = False
        self.controls, self.legend = Controls(), Legend()
        self._second_bar = QHBoxLayout()
        cast(QVBoxLayout, self.layout()).insertLayout(1, self._second_bar)
        self.toolbar.insertWidget(1, self.controls)
        self.toolbar.insertWidget(0, self.controls.directions, 1)
        self.plot.layout.addItem(self.legend, 4, 1)
        self.points, self.lit = PointCloud(), PointCloud()
        self.marks = {mark: PointCloud(symbol, filled=False) for mark, symbol in SYMBOLS.items()}
        self.plot.addItem(self.points)
        for layer in (self.lit, *self.marks.values()):
            self.plot.addItem(layer, ignoreBounds=True)
        self.annotations = Annotations(self.pointer)
        self._connect()
        self.show_result(None)

    def _connect(self) -> None:
        self.controls.directions_changed.connect(self._redirect)
        self.controls.switched.connect(self._restyle)
        self.controls.lasso.toggled.connect(self._choose_tool)
        self.legend.clicked.connect(self._select_entry)
        self.pointer.lassoed.connect(self._select_inside)
        self.pointer.clicked.connect(self._click)
        self.pointer.hovered.connect(self._hover)
        self.pointer.turned.connect(self._turn)

    @property
    def is_drawing(self) -> bool:
        return self._workspace.runner.is_running((self, "scene"))

    def show_result(self, result: ClusterResult | None, step: Step | None = None) -> None:
        """While the rows stay the same, so do the directions, the zoom and the selection."""
        before = self._wanted
        if not (result and before and _same_points(result, before[0])):
            self._clear(tr("There is nothing to show yet.") if result is None else tr("Drawing…"))
        if result is None:
            return
        same_features = before is not None and before[1].features is result.features
        projector = before[1] if before and same_features else Projector(result.features)
        self._wanted = result, projector, step
        self.controls.look = self._workspace.view_state.setdefault(self._key, Look())
        self._request()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.scene and self.scene.directions != self._directions(self.scene.projector):
            self._request()

    def select(self, points: Int64s) -> None:
        self.selection = points
        self._draw()

    def set_placing(self, placing: bool) -> None:
        """While placing, the view is flat and a click gives a starting centre."""
        if placing == self._placing:
            return
        self._placing = placing
        self.annotations.starts = np.zeros((2, 0))
        if placing and self.controls.solid.isChecked():
            self.controls.solid.click()
        self._choose_tool()
        self.annotations.update()

    def _clear(self, text: str) -> None:
        for job in ("scene", "lasso"):
            self._workspace.runner.cancel((self, job))
        self.scene, self._wanted, self.selection = None, None, NO_POINTS
        for layer in (self.points, self.lit, *self.marks.values()):
            layer.show_cloud(None)
        self.annotations.show_scene(None)
        self._enable_controls(False)
        self.set_empty(text)

    def _enable_controls(self, enabled: bool) -> None:
        self.controls.setEnabled(enabled)
        self.controls.directions.setEnabled(enabled)

    def _directions(self, projector: Projector) -> list[Direction]:
        """Plots of the same columns share this list, so that their clusters can be compared."""
        shared = self._workspace.view_state.setdefault("scatter directions", {})
        directions: list[Direction] = shared.setdefault(projector.features.names, [])
        if not set(directions) <= set(projector.directions()):
            directions.clear()
        return directions

    def _redirect(self, directions: list[Direction]) -> None:
        if self._wanted is not None:
            self._directions(self._wanted[1])[:] = directions
            self._request()

    def _request(self) -> None:
        if self._wanted is None:
            return
        result, projector, step = self._wanted
        directions = list(self._directions(projector))

        def work(control: Control) -> Scene:
            trail, labels = step(control) if step else (None, None)
            return make_scene(result, projector, directions, control, trail, labels)

        self._workspace.runner.start((self, "scene"), work, self._show_scene, quiet=True)

    def _show_scene(self, scene: Scene) -> None:
        before, self.scene = self.scene, scene
        if not (shared := self._directions(scene.projector)):
            shared += scene.directions
        self.controls.show_scene(scene, with_marks=bool(self._wanted and not self._wanted[2]))
        self._enable_controls(True)
        bar = self._second_bar if self.controls.needs_own_line else self.toolbar
        if bar.indexOf(self.controls.directions) < 0:
            bar.insertWidget(0, self.controls.directions, 1)
        self.set_axis_titles(scene.rulers[0].title, scene.rulers[1].title)
        for side, ruler in zip(("bottom", "left"), scene.rulers, strict=False):
            self.plot.getAxis(side).setTicks(_ticks(ruler))
            self.plot.showAxis(side, not scene.is_solid)
        if before is None or _frame(before) != _frame(scene):
            self.annotations.starts = np.zeros((2, 0))
            self.pointer.setAspectLocked(scene.is_solid)
            self.pointer.enableAutoRange()
        self._choose_tool()
        self._restyle()
        self.set_empty(None)

    def _restyle(self) -> None:
        if (scene := self.scene) is None:
            return
        result, is_on, ink = scene.result, self.controls.is_on, QColor(theme.colours().text)
        self._colouring = (details.by_label if is_on("label") else details.by_cluster)(scene)
        self._marked, marks = {}, []
        if result.agreement and is_on("wrong"):
            wrong = self._marked["wrong"] = np.flatnonzero(result.agreement.wrong)
            marks.append(
                Entry(tr("Disagree with label: {n}", n=len(wrong)), ink, SYMBOLS["wrong"], False)
            )
        if is_on("outliers"):
            outliers = self._marked["outliers"] = np.flatnonzero(result.clusters.outliers)
            marks.append(
                Entry(tr("Outliers: {n}", n=len(outliers)), ink, SYMBOLS["outliers"], False)
            )
        if is_on("centres"):
            marks.append(Entry(tr("① Centre"), ink, ""))
        self.legend.show_entries(self._colouring.entries, self._colouring.group_count, marks)
        self.annotations.with_centres = is_on("centres")
        self.annotations.with_names = is_on("names")
        self._draw()

    def _draw(self) -> None:
        if (scene := self.scene) is None:
            return
        camera, colours = self.controls.look.camera, self._colouring.colours
        cloud = scene.cloud(camera, self._colouring.shades)
        self.points.show_cloud(cloud, colours)
        has_trails = scene.trail.shape[1] > 1
        self.points.setOpacity(0.22 if len(self.selection) else 0.6 if has_trails else 1.0)
        self.lit.show_cloud(cloud.select(self.selection), colours)
        for mark, layer in self.marks.items():
            marked = cloud.select(self._marked.get(mark, NO_POINTS))
            marked.shades[:] = 0
            layer.size = dot_size(cloud) + (5 if mark == "wrong" else 10)
            layer.show_cloud(marked, [QColor(theme.colours().text)])
            layer.setOpacity(0.3 if len(self.selection) else 0.8)
        self.annotations.show_scene((scene, cloud, camera))

    def _choose_tool(self) -> None:
        self.pointer.lassoing = self.controls.lasso.isChecked()
        self.pointer.turning = self.scene is not None and self.scene.is_solid
        if self._placing or self.pointer.lassoing:
            self.pointer.setCursor(Qt.CursorShape.CrossCursor)
        elif self.pointer.turning:
            self.pointer.setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            self.pointer.unsetCursor()

    def _turn(self, right: float, down: float) -> None:
        self.controls.look.camera = self.controls.look.camera.turned(right, down)
        self._draw()

    def _hover(self, place: QPointF | None) -> None:
        point = None if place is None else self.points.point_at(place)
        text = "" if point is None or self.scene is None else details.row_details(self.scene, point)
        QToolTip.showText(QCursor.pos(), plain_tip(text), self.view)

    def _click(self, place: QPointF) -> None:
        if (scene := self.scene) is None:
            return
        if self._placing and not scene.is_solid:
            places = np.array([place.x(), place.y()])
            self.annotations.starts = np.column_stack([self.annotations.starts, places])
            self.annotations.update()
            point = scene.projector.point_at(scene.rulers, places, Control())
            self.placed.emit(scene.result.features.spelled(point))
        else:
            nearest = self.points.point_at(place)
            hit = NO_POINTS if nearest is None else np.array([nearest])
            adding = QApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier
            self._pick(np.setxor1d(self.selection, hit, assume_unique=True) if adding else hit)

    def _select_inside(self, corners: Floats) -> None:
        if cloud := self.points.cloud:
            runner = self._workspace.runner
            runner.start((self, "lasso"), lambda _: cloud.inside(corners), self._pick, quiet=True)

    def _select_entry(self, position: int) -> None:
        mark = position - self._colouring.group_count
        if mark < 0:
            self._pick(np.flatnonzero(self._colouring.groups == position))
        elif mark < len(self._marked):
            self._pick(list(self._marked.values())[mark])

    def _pick(self, points: Int64s) -> None:
        self.select(points)
        self.selected.emit(points)


def _same_points(one: ClusterResult, other: ClusterResult) -> bool:
    return one.table is other.table and np.array_equal(one.features.rows, other.features.rows)


def _frame(scene: Scene) -> list[object]:
    return [(ruler.direction, ruler.low, ruler.high) for ruler in scene.rulers]


def _ticks(ruler: Ruler) -> list[list[tuple[int, str]]] | None:
    """None leaves the numbers to the axis."""
    if ruler.categories is None:
        return [] if ruler.direction is None else None
    stride = 1 + len(ruler.categories) // MOST_TICKS
    names = ruler.categories.gather_every(stride)
    return [[(place * stride, one_line(name)[:16]) for place, name in enumerate(names)]]
