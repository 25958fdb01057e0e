"""A plot item for any number of points."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from engine.raster.cloud import Box, Cloud
from gui.theme import in_theme

REACH_PIXELS = 9


def dot_size(cloud: Cloud) -> int:
    """In pixels: the more points, the smaller."""
    if cloud.is_large:
        return 3 if len(cloud) <= 100_000 else 2
    return 9 if len(cloud) <= 500 else 5


class _Symbols(pg.ScatterPlotItem):  # type: ignore[misc]
    def mouseClickEvent(self, event: Any) -> None:
        event.ignore()  # Clicks are the view box's, as they are for a large cloud.


class PointCloud(pg.GraphicsObject):  # type: ignore[misc]
    """Symbols for a small cloud; for a large one, an image of the view drawn for each frame."""

    def __init__(self, symbol: str = "o", size: int | None = None, filled: bool = True) -> None:
        super().__init__()
        self.cloud: Cloud | None = None
        self._symbol, self.size, self._filled = symbol, size, filled
        self._colours = np.zeros(0, np.uint32)
        self._picture: tuple[object, QImage] | None = None
        self._symbols = _Symbols(antialias=True)
        self._symbols.setParentItem(self)

    def show_cloud(self, cloud: Cloud | None, colours: Sequence[QColor] = ()) -> None:
        """Draw each point in `colours[shade]`, later points over earlier ones."""
        if cloud and cloud.shades.view(np.uint32).max() >= len(colours):
            raise IndexError("a shade has no colour")
        self.prepareGeometryChange()
        self.cloud, self._picture = cloud, None
        self._colours = np.array([colour.rgba() for colour in colours], np.uint32)
        self._symbols.clear()
        if cloud and not cloud.is_large:
            self._set_symbols(cloud, colours)
        self.informViewBoundsChanged()
        self.update()

    def recolour(self) -> None:
        colours = [in_theme(QColor.fromRgba(colour)) for colour in self._colours.tolist()]
        if [colour.rgba() for colour in colours] != self._colours.tolist():
            self.show_cloud(self.cloud, colours)

    def _set_symbols(self, cloud: Cloud, colours: Sequence[QColor]) -> None:
        cloud = cloud.select(np.flatnonzero(np.isfinite(cloud.x) & np.isfinite(cloud.y)))
        # Points that share a pen and a brush share a cached pixmap.
        tools = np.empty(len(colours), object)
        tools[:] = [pg.mkBrush(c) if self._filled else pg.mkPen(c, width=1.3) for c in colours]
        self._symbols.setData(
            x=cloud.x,
            y=cloud.y,
            symbol=self._symbol,
            size=self.size or dot_size(cloud),
            brush=tools[cloud.shades] if self._filled else None,
            pen=None if self._filled else tools[cloud.shades],
        )

    def point_at(self, place: QPointF) -> int | None:
        """The point under the mouse, whose place is in the plot's own units."""
        if not self.cloud or self.getViewBox() is None:
            return None
        across, up = self.getViewBox().viewPixelSize()
        return self.cloud.nearest(place.x(), place.y(), REACH_PIXELS * across, REACH_PIXELS * up)

    def dataBounds(self, axis: int, *_: object, **__: object) -> Sequence[float] | None:
        return self.cloud.bounds[2 * axis : 2 * axis + 2] if self.cloud else None

    def boundingRect(self) -> QRectF:
        view: QRectF | None = self.viewRect()
        return view if view is not None and self.cloud and self.cloud.is_large else QRectF()

    def viewTransformChanged(self) -> None:
        self.prepareGeometryChange()
        super().viewTransformChanged()

    def paint(self, painter: QPainter, *_: object) -> None:
        if not self.cloud or not self.cloud.is_large:
            return
        (left, right), (bottom, top) = self.getViewBox().viewRange()
        transform = painter.transform()
        target = QRectF(transform.map(QPointF(left, top)), transform.map(QPointF(right, bottom)))
        sharpness = painter.device().devicePixelRatioF()
        width, height = (max(1, round(side * sharpness)) for side in target.size().toTuple())
        frame = (Box(left, right, bottom, top), width, height)
        if self._picture is None or self._picture[0] != frame:
            dot = round(dot_size(self.cloud) * sharpness)
            pixels = self.cloud.pixels(*frame, self._colours, dot)
            image = QImage(pixels.data, width, height, QImage.Format.Format_ARGB32)
            self._picture = frame, image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
        painter.resetTransform()
        painter.drawImage(target, self._picture[1])
