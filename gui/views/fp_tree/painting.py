"""Paints a tree: labelled boxes from close by, and its branches alone from afar."""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from engine.arrays import Floats, Int32s, Int64s
from engine.messages import tr
from engine.patterns.tree_scene import Drawing
from gui.theme import CLUSTERS, cluster_colour, colours
from gui.views.fp_tree.boxes import Box, Lettering
from gui.views.fp_tree.camera import LEGIBLE, Camera
from gui.views.zoom_canvas import CENTRED, draw_lines

MOST_LINKS = 60


def blend(colour: QColor | str, strength: float) -> QColor:
    """Opaque, so that overlapping branches do not darken each other."""
    front, back = QColor(colour).rgb(), QColor(colours().surface).rgb()
    red, green, blue = (
        round(strength * (front >> shift & 255) + (1 - strength) * (back >> shift & 255))
        for shift in (16, 8, 0)
    )
    return QColor(red, green, blue)


class Frame:
    """One drawing as one camera sees it."""

    def __init__(self, drawing: Drawing, camera: Camera, font: QFont) -> None:
        self.drawing, self.camera, self.layout = drawing, camera, drawing.layout
        self._lettering = Lettering(font)
        self.places = drawing.all_places.in_view(camera.window)
        self._chain = self.layout.chain_in_view(drawing.chain, camera.window, MOST_LINKS)
        self.boxes = self._boxes(self.places) if camera.zoom >= LEGIBLE else {}

    def paint(self, painter: QPainter, hovered: int | None = None) -> None:
        painter.save()
        if self.boxes:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.camera.zoom, self.camera.zoom)
            self._paint_branches(painter)
            self._paint_links(painter)
            for place, hue in zip(self.boxes, self._hues(self.places).tolist(), strict=True):
                self._paint_box(painter, place, cluster_colour(hue), place == hovered)
                self._paint_buttons(painter, place, place == hovered)
        else:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            self._paint_from_afar(painter)
        painter.restore()

    def _items(self, places: Int64s) -> Int32s:
        return self.drawing.scene.level.outline.item[self.layout.node[places]]

    def _hues(self, places: Int64s) -> Int32s:
        """An item has one colour in every tree. The root's is grey."""
        return np.where(places > 0, self._items(places) % len(CLUSTERS), -1)

    def _boxes(self, places: Int64s) -> dict[int, Box]:
        scene, boxes = self.drawing.scene, {}
        for place, at, name, count, hidden in zip(
            places.tolist(),
            (self.camera.pixels(places) / self.camera.zoom).tolist(),
            scene.level.names(self._items(places).clip(0)),
            scene.counts[self.layout.node[places]].tolist(),
            self.layout.hidden[places].tolist(),
            strict=True,
        ):
            label = (" ".join(name.split()), f":{count}") if place else (tr("root"), "")
            boxes[place] = self._lettering.box(self.camera.shape, at, *label, hidden)
        return boxes

    def _paint_branches(self, painter: QPainter) -> None:
        """Elbows as thick as their counts. Slanted lines would blur under a very wide root."""
        point, lit, counts = self.camera.shape.point, self.drawing.lit, self.drawing.scene.counts
        places = self.places[self.places > 0]
        places = places[np.argsort(lit[places], kind="stable")]
        starts = (self.camera.pixels(self.layout.parent[places]) / self.camera.zoom).tolist()
        ends = (self.camera.pixels(places) / self.camera.zoom).tolist()
        largest = self.drawing.scene.level.tree.header_count[:1].max(initial=1)
        shares = counts[self.layout.node[places]] / largest
        plain, accent = blend(colours().muted, 0.4), QColor(colours().accent)
        for place, start, end, share in zip(places, starts, ends, shares.tolist(), strict=True):
            trunk, bend = end[0] - 15, max(-7, min(7, (end[1] - start[1]) / 2))
            path = QPainterPath(point(start[0] + 6, start[1]))
            path.lineTo(point(trunk - 7, start[1]))
            path.quadTo(point(trunk, start[1]), point(trunk, start[1] + bend))
            path.lineTo(point(trunk, end[1] - bend))
            path.quadTo(point(trunk, end[1]), point(trunk + 7, end[1]))
            path.lineTo(point(*end))
            painter.strokePath(path, QPen(accent if lit[place] else plain, 1 + 2.2 * share**0.5))
        painter.setPen(plain)
        for box in self.boxes.values():
            if box.more:
                painter.drawLine(box.tip, box.more_rect.center())

    def _paint_links(self, painter: QPainter) -> None:
        shape, path = self.camera.shape, QPainterPath()
        for start, end in pairwise(box.tip for box in self._boxes(self._chain).values()):
            bulge = shape.point(min(46, 10 + (end - start).manhattanLength() / 3), 0)
            path.moveTo(start)
            path.cubicTo(start + bulge, end + bulge, end)
        painter.strokePath(path, QPen(QColor(colours().warning), 1.6, Qt.PenStyle.DashLine))

    def _paint_box(self, painter: QPainter, place: int, hue: QColor, hovered: bool) -> None:
        theme, box, lit = colours(), self.boxes[place], self.drawing.lit[place]
        if place and self.drawing.is_target(place):
            fill, ink = QColor(theme.accent), QColor(theme.on_accent)
        elif lit or self.drawing.scene.item is None:
            fill, ink = blend(hue, 0.2), QColor(theme.text)
        else:
            hue, fill, ink = blend(hue, 0.35), blend(hue, 0.06), blend(theme.text, 0.55)
        outline = QPen(QColor(theme.text if hovered else theme.accent), 1.6)
        painter.setPen(outline if lit or hovered else QPen(blend(hue, 0.7), 1))
        painter.setBrush(fill)
        painter.drawRoundedRect(box.rect, 6, 6)
        painter.setPen(ink)
        self._paint_label(painter, box)

    def _paint_label(self, painter: QPainter, box: Box) -> None:
        lettering, line = self._lettering, self.camera.shape.line
        name, count = lettering.name_width(box.lines[-1]), lettering.count_width(box.count)
        left, top = box.rect.center().x() - (name + count) / 2, box.rect.bottom() - 4 - line
        painter.setFont(lettering.plain)
        for text in box.lines[:-1]:
            painter.drawText(box.rect.adjusted(0, 0, 0, -line), CENTRED, text)
        painter.drawText(QRectF(left, top, name, line), CENTRED, box.lines[-1])
        painter.setFont(lettering.bold)
        painter.drawText(QRectF(left + name, top, count, line), CENTRED, box.count)

    def _paint_buttons(self, painter: QPainter, place: int, hovered: bool) -> None:
        box = self.boxes[place]
        buttons = [(box.more_rect, box.more)] if box.more else []
        if hovered and self.layout.is_open(place):
            buttons.append((box.fold_rect, "−"))
        for rect, label in buttons:
            painter.setFont(self._lettering.small)
            painter.setPen(QColor(colours().accent if hovered else colours().border))
            painter.setBrush(QColor(colours().surface))
            painter.drawRoundedRect(rect, 7, 7)
            painter.setPen(QColor(colours().accent if hovered else colours().muted))
            painter.drawText(rect, CENTRED, label)

    def _paint_from_afar(self, painter: QPainter) -> None:
        """Each branch is a line in the colour of the item that it leads to."""
        theme, hues = colours(), self._hues(self.places)
        strength = 0.8 if self.drawing.scene.item is None else 0.25
        twigs, trunks = self._lines_to(self.places)
        for hue in np.unique(hues):
            draw_lines(painter, twigs[hues == hue], blend(cluster_colour(hue), strength))
        draw_lines(painter, trunks, blend(theme.muted, strength))
        lit = self.drawing.lit_places.in_view(self.camera.window)
        draw_lines(painter, np.concatenate(self._lines_to(lit)), QColor(theme.accent))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.warning))
        for along, across in self.camera.pixels(self._chain).tolist():
            painter.drawEllipse(self.camera.shape.point(along, across), 3.5, 3.5)

    def _lines_to(self, places: Int64s) -> tuple[Floats, Floats]:
        """The line that leads to each place, and those that join siblings, as (x, y) pairs."""
        parents, ends = self.layout.parent[places], self.camera.pixels(places)
        starts = self.camera.pixels(parents)
        corners = np.column_stack([starts[:, 0], ends[:, 1]])
        # A family's trunk runs from the parent out to its first and to its last child.
        outer = (np.diff(parents, prepend=-1) != 0) | (np.diff(parents, append=-1) != 0)
        axes = [0, 1] if self.camera.shape.sideways else [1, 0]
        twigs, trunks = np.stack([corners, ends], 1), np.stack([starts, corners], 1)[outer]
        return twigs[..., axes], trunks[..., axes]
