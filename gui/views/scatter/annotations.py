"""What is drawn over the points at a fixed size: centres, trails, row names and the cube."""

from collections.abc import Iterator
from itertools import product

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.arrays import Floats
from engine.clustering.scene import Scene
from engine.raster.camera import Camera
from engine.raster.cloud import Cloud
from gui import theme
from gui.views.scatter.legend import one_line

MOST_NAMES = 150
MOST_CENTRES = 300
MOST_TRAIL_LINES = 3000
CROWDED_FONT = 10  # pixels
CENTRED = Qt.AlignmentFlag.AlignCenter


class Annotations(pg.GraphicsObject):  # type: ignore[misc]
    """Covers the view box, and so paints in pixels."""

    def __init__(self, view_box: pg.ViewBox) -> None:
        super().__init__(view_box)
        self.setZValue(1e6)
        self._box = view_box
        self._shown: tuple[Scene, Cloud, Camera] | None = None
        self.with_centres = True
        self.with_names = False
        self.starts: Floats = np.zeros((2, 0))  # the user's own starting centres, as (x, y)
        self.name_boxes: dict[int, QRectF] = {}  # by point, as last painted
        view_box.sigResized.connect(self._resize)

    def show_scene(self, shown: tuple[Scene, Cloud, Camera] | None) -> None:
        self._shown = shown
        self.update()

    def _resize(self) -> None:
        self.prepareGeometryChange()

    def boundingRect(self) -> QRectF:
        return QRectF(self._box.rect())

    def _pixels(self, places: Floats) -> Floats:
        """Places by [x or y, ...] as pixels by [..., x or y]."""
        to = self._box.childTransform()
        return np.stack([places[0] * to.m11() + to.dx(), places[1] * to.m22() + to.dy()], -1)

    def paint(self, painter: QPainter, *_: object) -> None:
        self.name_boxes = {}
        if self._shown is None:
            return
        scene, cloud, camera = self._shown
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._box.font())
        if scene.is_solid:
            self._paint_cube(painter, scene, camera)
        taken = []
        if self.with_centres:
            trail = self._pixels(scene.seen(scene.trail, camera))
            _paint_trails(painter, trail)
            taken = self._paint_centres(painter, trail[-1])
        for number, place in enumerate(self._pixels(self.starts), 1):
            _paint_badge(painter, place, str(number), QColor(theme.colours().text), rounding=0)
        if self.with_names:
            self._paint_names(painter, scene, cloud, taken)

    def _paint_centres(self, painter: QPainter, centres: Floats) -> list[QRectF]:
        x, y = centres.T
        seen = np.flatnonzero((x >= 0) & (x <= self._box.width()) & (y >= 0))
        seen = seen[y[seen] <= self._box.height()][:MOST_CENTRES]
        if len(seen) > 30:
            font = painter.font()
            font.setPixelSize(CROWDED_FONT)
            painter.setFont(font)
        boxes = [
            _paint_badge(painter, centres[cluster], str(cluster + 1), theme.cluster_colour(cluster))
            for cluster in seen.tolist()
        ]
        painter.setFont(self._box.font())
        return boxes

    def _paint_names(
        self, painter: QPainter, scene: Scene, cloud: Cloud, taken: list[QRectF]
    ) -> None:
        """Each name takes the first free spot round its point, or waits for a closer zoom."""
        (left, right), (bottom, top) = self._box.viewRange()
        x, y = cloud.x, cloud.y
        points = np.flatnonzero((x >= left) & (x <= right) & (y >= bottom) & (y <= top))
        if len(points) > MOST_NAMES:
            points = points[:: -(-len(points) // MOST_NAMES)]
        places = self._pixels(np.stack([x[points], y[points]])).tolist()
        taken = taken + [QRectF(across - 4, down - 4, 8, 8) for across, down in places]
        names, metrics = scene.result.features.row_names(points), painter.fontMetrics()
        painter.setPen(QColor(theme.colours().text))
        for point, name, place in zip(points.tolist(), names, places, strict=True):
            text = metrics.elidedText(one_line(name), Qt.TextElideMode.ElideRight, 120)
            width, height = metrics.horizontalAdvance(text) + 2, metrics.height() - 2
            for spot in _spots_around(QPointF(*place), width, height):
                if self.boundingRect().contains(spot) and not any(map(spot.intersects, taken)):
                    painter.drawText(spot, CENTRED | Qt.TextFlag.TextDontClip, text)
                    taken.append(spot)
                    self.name_boxes[point] = spot
                    break

    def _paint_cube(self, painter: QPainter, scene: Scene, camera: Camera) -> None:
        """Each direction is named along its lowest edge, with its values at the two ends."""
        middle = QPointF(*self._pixels(np.zeros(2)))
        for index, ruler in enumerate(scene.rulers):
            edges = []
            for others in product((-1.0, 1.0), repeat=2):
                ends = np.array([np.insert(others, index, end) for end in (-1, 1)]).T
                edges.append(QLineF(*self._pixels(camera.look(ends)).ravel()))
            painter.setPen(pg.mkPen(theme.colours().border))
            painter.drawLines(edges)
            edge = max(edges, key=lambda e: -e.center().x() if index == 2 else e.center().y())
            painter.setPen(QColor(theme.colours().muted))
            _paint_along(painter, edge, middle, one_line(str(ruler.title)), 0.5, 24)
            for share, place in ((0.13, ruler.low), (0.87, ruler.high)):
                names = ruler.categories
                text = (
                    f"{place:.4g}" if names is None else names[round(place)] if len(names) else ""
                )
                _paint_along(painter, edge, middle, one_line(text), share, 10)


def _paint_along(
    painter: QPainter, edge: QLineF, middle: QPointF, text: str, share: float, gap: float
) -> None:
    """Text that runs with an edge, on its side away from `middle`."""
    if edge.length() < 40:
        return
    painter.save()
    painter.translate(edge.pointAt(share))
    turn = (90 - edge.angle()) % 180 - 90
    painter.rotate(turn)
    outward = QPointF.dotProduct(edge.center() - middle, QLineF.fromPolar(1, -turn - 90).p2())
    painter.drawText(QRectF(-200, np.copysign(gap, outward) - 10, 400, 20), CENTRED, text)
    painter.restore()


def _spots_around(place: QPointF, width: float, height: float) -> Iterator[QRectF]:
    """Beside, above, below and at the corners; then farther off, to clear a centre's plate."""
    for gap in (5, 12):
        right, left, above, below = gap + 1, -gap - 1 - width, -gap - height, gap
        for x, y in (
            *product((right, left), (-height / 2,)),
            *product((-width / 2,), (above, below)),
            *product((right - 2, left + 2), (above + 2, below - 2)),
        ):
            yield QRectF(place.x() + x, place.y() + y, width, height)


def _paint_trails(painter: QPainter, trail: Floats) -> None:
    """`trail` is by [step, cluster, x or y]. A long one is thinned, keeping both its ends."""
    steps, k, _ = trail.shape
    if steps == 1 or k > MOST_CENTRES:
        return
    kept = np.linspace(0, steps - 1, min(steps, MOST_TRAIL_LINES // k)).round().astype(int)
    painter.setPen(pg.mkPen(theme.colours().text, width=1.5 if k <= 20 else 1))
    for cluster, path in enumerate(trail[kept].swapaxes(0, 1)):
        if np.isfinite(path).all():
            corners = [QPointF(x, y) for x, y in path.tolist()]
            painter.drawPolyline(corners)
            painter.setBrush(theme.cluster_colour(cluster))
            for corner in corners[: -1 if k <= 20 else 1]:
                painter.drawRect(QRectF(corner.x() - 3, corner.y() - 3, 6, 6))


def _paint_badge(
    painter: QPainter, place: Floats, text: str, colour: QColor, rounding: float = 10
) -> QRectF:
    """A number on a plate."""
    height = painter.fontMetrics().height() + 2
    box = QRectF(0, 0, max(height, painter.fontMetrics().horizontalAdvance(text) + 5), height)
    box.moveCenter(QPointF(*place))
    plate = QColor(theme.colours().surface)
    plate.setAlpha(230)
    painter.setPen(pg.mkPen(colour, width=height / 7))
    painter.setBrush(plate)
    painter.drawRoundedRect(box.adjusted(-0.5, -0.5, 0.5, 0.5), rounding, rounding)
    painter.setPen(QColor(theme.colours().text))
    if painter.font().pixelSize() != CROWDED_FONT:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box.adjusted(-2, -2, 2, 2), rounding * 1.2, rounding * 1.2)
    painter.drawText(box, CENTRED, text)
    return box
