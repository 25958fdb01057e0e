"""Paints a dendrogram: height axis, branches, cut line, cluster band and row names."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from engine.arrays import Floats, Int32s, Int64s
from engine.clustering.dendrogram import Dendrogram
from engine.clustering.result import HierarchicalResult
from engine.messages import tr
from gui.theme import CLUSTER_CYCLE, cluster_colour, colours
from gui.views.zoom_canvas import CENTRED, draw_lines

MARGIN = 12
LONGEST_NAME = 110
WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


class View(NamedTuple):
    """The slots at the left and right edges, and the height at the top."""

    left: float
    right: float
    top: float


class Cut(NamedTuple):
    height: float
    k: int


@dataclass(frozen=True, eq=False)
class Shown:
    result: HierarchicalResult
    tree: Dendrogram
    labels: Int32s  # by leaf
    selected_slots: Int64s = field(default_factory=lambda: np.arange(0))  # rising


class Frame:
    """A dendrogram in one view, at one size."""

    def __init__(
        self, shown: Shown, view: View, size: QSizeF, font: QFont, cut: Cut | None
    ) -> None:
        self.shown, self.size, self.font = shown, size, font
        self.span, self.top = (view.left, view.right), view.top
        self.cut = cut or Cut(shown.result.cut_height, shown.result.k)
        self.metrics = QFontMetricsF(font)
        self.line = self.metrics.height()
        slots = view.right - view.left
        self.ticks = round_numbers(self.top)
        left = max(self.metrics.horizontalAdvance(f"{tick:g}") for tick in self.ticks) + 8
        left += self.line + MARGIN / 2
        self.slot_width = max(1, size.width() - left - MARGIN) / slots
        self.names = self._names_in_view()
        self.upright, names_height = self._name_layout()
        height = max(1, size.height() - 2 * MARGIN - self.line - 12 - names_height)
        self.plot = QRectF(left, MARGIN, self.slot_width * slots, height)

    def _names_in_view(self) -> dict[int, str]:
        if self.slot_width < 0.7 * self.line:
            return {}
        tree, result = self.shown.tree, self.shown.result
        slots = np.arange(math.ceil(self.span[0]), math.floor(self.span[1]) + 1)
        names = result.features.row_names(result.leaves[tree.leaf[slots]])
        return dict(zip(slots.tolist(), names, strict=True))

    def _name_layout(self) -> tuple[bool, float]:
        """Whether the names fit their slots without being turned, and the height they take."""
        cell, names = QRectF(0, 0, self.slot_width - 4, 3.2 * self.line), self.names.values()
        needed = [self.metrics.boundingRect(cell, WRAPPED, name) for name in names]
        if all(rect.width() <= cell.width() and rect.height() <= cell.height() for rect in needed):
            return True, max((rect.height() for rect in needed), default=self.line)
        return False, min(LONGEST_NAME, max(map(self.metrics.horizontalAdvance, names)) + 2)

    def xs_of(self, slots: NDArray[Any]) -> Floats:
        return np.asarray(self.plot.left() + (slots - self.span[0]) * self.slot_width)

    def y_of(self, height: float) -> float:
        return self.plot.bottom() - height / self.top * self.plot.height()

    def slot_at(self, x: float) -> float:
        return self.span[0] + (x - self.plot.left()) / self.slot_width

    def height_at(self, y: float) -> float:
        return (self.plot.bottom() - y) / self.plot.height() * self.top

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.setFont(self.font)
        self._paint_axis(painter)
        painter.setClipRect(self.plot.adjusted(0, 0, 0, self.size.height()))
        self._paint_selection(painter)
        self._paint_branches(painter)
        self._paint_band(painter)
        painter.setClipping(False)
        self._paint_names(painter)
        self._paint_cut(painter)
        painter.restore()

    def _paint_axis(self, painter: QPainter) -> None:
        for tick in self.ticks:
            y = self.y_of(tick)
            painter.setPen(QColor(colours().grid))
            painter.drawLine(QLineF(self.plot.left(), y, self.plot.right(), y))
            painter.setPen(QColor(colours().muted))
            label = QRectF(0, y - self.line / 2, self.plot.left() - 6, self.line)
            painter.drawText(label, RIGHT, f"{tick:g}")
        painter.rotate(-90)
        title = QRectF(-self.plot.bottom(), 2, self.plot.height(), self.line)
        painter.drawText(title, CENTRED, tr("Height"))
        painter.rotate(90)

    def _paint_selection(self, painter: QPainter) -> None:
        """A stripe behind each run of selected leaves. Runs less than a pixel apart are one."""
        slots = self.shown.selected_slots
        slots = slots[slice(*np.searchsorted(slots, [self.span[0] - 1, self.span[1] + 1]))]
        gaps = np.diff(slots, prepend=-np.inf, append=np.inf) > max(1, 1 / self.slot_width)
        lefts, rights = self.xs_of(slots[gaps[:-1]] - 0.5), self.xs_of(slots[gaps[1:]] + 0.5)
        for left, right in zip(lefts, rights, strict=True):
            stripe = QRectF(left, MARGIN, max(1, right - left), self.size.height() - MARGIN - 2)
            painter.fillRect(stripe, QColor(colours().selection))

    def _paint_branches(self, painter: QPainter) -> None:
        tree, plot = self.shown.tree, self.plot
        ends, nodes = tree.lines(*self.span, grain=1 / self.slot_width)
        ends[:, ::2] = self.xs_of(ends[:, ::2]).clip(plot.left() - 4, plot.right() + 4)
        ends[:, 1::2] = plot.bottom() - (ends[:, 1::2] / self.top).clip(max=1.1) * plot.height()
        clusters = tree.clusters_of(nodes, self.shown.labels)
        # There may be thousands of clusters, but only a palette of colours.
        shades = np.where(clusters < 0, -1, clusters % CLUSTER_CYCLE)
        width = 2 if self.slot_width >= 5 else 1
        for shade in np.unique(shades):
            colour = cluster_colour(shade) if shade >= 0 else QColor(colours().muted)
            draw_lines(painter, ends[shades == shade].round(), colour, width)

    def _paint_band(self, painter: QPainter) -> None:
        """Each cluster's stretch of the leaves, with its name where that fits."""
        tree, result = self.shown.tree, self.shown.result
        xs = np.arange(self.plot.left(), self.plot.right())
        slots = (self.span[0] + (xs + 0.5 - xs[0]) / self.slot_width).round().astype(np.int64)
        clusters = self.shown.labels[tree.leaf[slots.clip(0, tree.leaf_count - 1)]]
        starts = np.flatnonzero(np.diff(clusters, prepend=-1))
        for start, width in zip(starts, np.diff(starts, append=len(xs)), strict=True):
            cluster = int(clusters[start])
            colour = cluster_colour(cluster)
            rect = QRectF(xs[start], self.plot.bottom() + 3, width - (width > 4), self.line + 4)
            painter.fillRect(rect, colour)
            if width < 10:
                continue
            name, size = result.name(cluster), int(result.clusters.sizes[cluster])
            texts = [tr("{cluster} ({n})", cluster=name, n=size), name, str(cluster + 1)]
            fitting = [text for text in texts if self.metrics.horizontalAdvance(text) + 4 < width]
            painter.setPen(QColor("black" if colour.lightnessF() > 0.42 else "white"))
            painter.drawText(rect, CENTRED, fitting[0] if fitting else "")

    def _paint_names(self, painter: QPainter) -> None:
        top, pitch = self.plot.bottom() + self.line + 11, self.slot_width - 4
        if not self.names:
            painter.setPen(QColor(colours().muted))
            place = QRectF(self.plot.left(), top, self.plot.width(), self.line)
            rows = round(self.span[1] - self.span[0])
            painter.drawText(place, CENTRED, tr("{n} rows, too many to name at this zoom", n=rows))
            return
        painter.setPen(QColor(colours().text))
        xs = self.xs_of(np.array(list(self.names)))
        for x, name in zip(xs, self.names.values(), strict=True):
            if self.upright:
                painter.drawText(QRectF(x - pitch / 2, top, pitch, 4 * self.line), WRAPPED, name)
                continue
            name = self.metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, LONGEST_NAME)
            painter.rotate(-90)
            place = QRectF(-top - LONGEST_NAME, x - self.line / 2, LONGEST_NAME, self.line)
            painter.drawText(place, RIGHT, name)
            painter.rotate(90)

    def _paint_cut(self, painter: QPainter) -> None:
        y, accent = self.y_of(self.cut.height), QColor(colours().accent)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.cut.height <= self.top:
            painter.setPen(QPen(accent, 1.6, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(self.plot.left(), y, self.plot.right(), y))
        text = "↕ " + tr(
            "{k} {k:cluster|clusters} at height {height:.4g}", k=self.cut.k, height=self.cut.height
        )
        handle = QRectF(0, 0, self.metrics.horizontalAdvance(text) + 18, self.line + 4)
        handle.moveCenter(QPointF(self.plot.right() - handle.width() / 2, max(y, MARGIN)))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(accent)
        painter.drawRoundedRect(handle, handle.height() / 2, handle.height() / 2)
        painter.setPen(QColor(colours().on_accent))
        painter.drawText(handle, CENTRED, text)


def round_numbers(top: float) -> list[float]:
    """About five multiples of 1, 2 or 5 times a power of ten, from 0 to `top`."""
    power = 10.0 ** math.floor(math.log10(top / 5))
    step = next(times * power for times in (1, 2, 5, 10) if top / (times * power) < 7)
    return [index * step for index in range(int(top / step) + 1)]
