"""The widget that shows a tree, folds and unfolds it, and tells which node was clicked."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent

from engine.messages import tr
from engine.patterns.tree_outline import Room
from engine.patterns.tree_scene import Drawing, Scene, draw, folding, unfolding
from gui.runner import Runner
from gui.theme import colours
from gui.views.fp_tree.camera import Camera, NodeShape
from gui.views.fp_tree.painting import Frame
from gui.views.picture import UNSEEN_SIZE
from gui.views.zoom_canvas import ZoomCanvas

READABLE = 0.75


class TreeCanvas(ZoomCanvas):
    picked = Signal(int)  # a node
    cleared = Signal()
    drawn = Signal()

    def __init__(self, runner: Runner, least_zoom: float = READABLE) -> None:
        """A view that the user did not choose is never zoomed out beyond `least_zoom`."""
        super().__init__()
        self._runner, self._least_zoom = runner, least_zoom
        self.usual_shape = self.shape = NodeShape(60, 16, sideways=True)
        self._turned = False
        self.drawing: Drawing | None = None
        self._zoom = 0.0
        self._centre: tuple[float, float] | None = None
        self._hovered: int | None = None
        self._frame: Frame | None = None

    def room(self) -> Room:
        return self.usual_shape.room(self._expected_size())

    def _expected_size(self) -> QSizeF:
        return QSizeF(self.size() if self.isVisible() else UNSEEN_SIZE)

    def turn(self) -> None:
        self.usual_shape = replace(self.usual_shape, sideways=not self.shape.sideways)
        self._turned = True
        self.show_drawing(self.drawing)

    def show_scene(
        self, make: Callable[[Room], Scene], then: Callable[[Drawing], object] | None = None
    ) -> None:
        """Make and lay out a scene in a worker. `then` shows it, in place of `show_drawing`."""
        room = self.room()
        self._runner.start(self, lambda _: draw(make(room)), then or self.show_drawing, quiet=True)

    def change_scene(self, make: Callable[[Room], Scene], anchor: int) -> None:
        self.show_scene(make, lambda drawing: self.show_drawing(drawing, anchor))

    def show_drawing(self, drawing: Drawing | None, anchor: int | None = None) -> None:
        """`anchor` is a node that stays where it is. Without one, the view starts afresh."""
        self._runner.cancel(self)
        old, self.drawing, self._hovered = self.frame(), drawing, None
        self._zoom, self._centre = self._least_zoom, None
        self.update()
        self.drawn.emit()
        if drawing is None:
            return
        if anchor is None:
            self.shape = self._best_shape(drawing)
        camera = self._camera(drawing)
        before = None if anchor is None or old is None else old.layout.place_of(anchor)
        after = None if anchor is None else drawing.layout.place_of(anchor)
        if old and before is not None and after is not None:
            at = self.shape.point(*old.camera.pixels(np.array([before]))[0])
            self._take(camera.looking(camera.spot_of(after), at, old.camera.zoom))
        elif camera.zoom <= self._least_zoom and self.isVisible():
            self._take(camera.focusing(drawing.focus, self._least_zoom))

    def _best_shape(self, drawing: Drawing) -> NodeShape:
        """The usual one, unless wrapping or turning shows a folded tree much better."""
        if drawing.layout.slots > 4 * self.room().leaves:
            return self.usual_shape
        shapes = self.usual_shape.variants(not self._turned and drawing.scene.step is None)
        zooms = [Camera(drawing.layout, shape, self._expected_size()).zoom for shape in shapes]
        if zooms[0] >= READABLE or max(zooms) < 1.15 * zooms[0]:
            return self.usual_shape
        return shapes[int(np.argmax(zooms))]

    def show_node(self, node: int) -> None:
        """Bring a visible node into view, close enough to read, and outline it."""
        if (frame := self.frame()) and (place := frame.layout.place_of(node)) is not None:
            self._hovered = place
            self._take(frame.camera.focusing(place, max(frame.camera.zoom, READABLE)))

    def frame(self) -> Frame | None:
        if self.drawing is None:
            return None
        camera = self._camera(self.drawing)
        frame = self._frame
        if frame is None or frame.drawing is not self.drawing or frame.camera != camera:
            self._frame = frame = Frame(self.drawing, camera, self.font())
        return frame

    def _camera(self, drawing: Drawing) -> Camera:
        return Camera(drawing.layout, self.shape, QSizeF(self.size()), self._zoom, self._centre)

    def _take(self, camera: Camera) -> None:
        self._zoom, self._centre = camera.zoom, (camera.centre[0], camera.centre[1])
        self.update()

    def paint(self, painter: QPainter) -> None:
        if frame := self.frame():
            frame.paint(painter, self._hovered)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setPen(QColor(colours().accent if self.hasFocus() else colours().border))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def fit(self) -> None:
        self._zoom, self._centre = 0, None
        self.update()

    def zoom(self, factor: float, around: QPointF) -> None:
        if frame := self.frame():
            camera = frame.camera
            self._take(camera.looking(camera.spot(around), around, camera.zoom * factor))

    def pan(self, by: QPointF) -> None:
        if frame := self.frame():
            self._take(frame.camera.looking(frame.camera.spot(QPointF()), by, frame.camera.zoom))

    def _box_at(self, at: QPointF) -> tuple[Frame, int, QPointF] | None:
        if frame := self.frame():
            point = at / frame.camera.zoom
            for place, box in frame.boxes.items():
                area = box.rect | (box.more_rect if box.more else box.fold_rect)
                if area.contains(point):
                    return frame, place, point
        return None

    def click(self, at: QPointF) -> None:
        if not (found := self._box_at(at)):
            if (frame := self.frame()) and not frame.boxes:
                self.zoom(READABLE / frame.camera.zoom, at)
            else:
                self.cleared.emit()
            return
        frame, place, point = found
        scene, node, box = frame.drawing.scene, int(frame.layout.node[place]), frame.boxes[place]
        if frame.layout.is_open(place) and box.fold_rect.contains(point):
            self.change_scene(lambda _: folding(scene, node), node)
        elif box.more and not box.rect.contains(point):
            self.change_scene(lambda room: unfolding(scene, node, room), node)
        elif node:
            self.picked.emit(node)

    def hover(self, at: QPointF) -> None:
        found = self._box_at(at)
        self.setCursor(Qt.CursorShape.PointingHandCursor if found else Qt.CursorShape.ArrowCursor)
        if (place := found[1] if found else None) != self._hovered:
            self._hovered = place
            self.update()

    def tip(self, at: QPointF) -> str:
        if not (found := self._box_at(at)):
            is_far = (frame := self.frame()) and not frame.boxes
            return tr("Click to zoom in here.") if is_far else ""
        frame, place, point = found
        scene, node, box = frame.drawing.scene, int(frame.layout.node[place]), frame.boxes[place]
        if box.more and box.more_rect.contains(point):
            hidden = int(frame.layout.hidden[place])
            return tr("{n} more {n:branch|branches}. Click to show the largest.", n=hidden)
        if not node:
            return tr("Every path starts here.")
        outline = scene.level.outline
        return tr(
            "{n} {n:basket follows|baskets follow} this path: {items}",
            n=int(scene.counts[node]),
            items=scene.level.names(outline.item[outline.path(node)]),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cleared.emit()
        else:
            super().keyPressEvent(event)
