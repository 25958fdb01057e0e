"""How levels and slots become pixels.

Pairs here are (along, across): along the branches, and across the leaves. Which of the two
runs left to right depends on the node shape's `sideways`.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QSizeF

from engine.arrays import Floats, Int64s
from engine.patterns.tree_layout import Layout, Window
from engine.patterns.tree_outline import Room

MARGIN = 10
ROOT_WIDTH = 46
WRAPS_ABOVE = 130
# Zooms: below the first, nodes have no boxes; a first view is folded to be seen at the second.
LEGIBLE, COMFORTABLE, LARGEST_FIT, LARGEST = 0.5, 0.9, 1.2, 3.0


@dataclass(frozen=True)
class NodeShape:
    """The largest box of a node, at zoom 1."""

    width: float
    line: float  # the height of a line of text
    sideways: bool  # the root is on the left, which suits long names
    lines: int = 1

    @property
    def height(self) -> float:
        return self.lines * self.line + 8

    def variants(self, may_turn: bool) -> list["NodeShape"]:
        """Other ways to show the same names, for a tree that does not fit this way."""
        shapes = [self]
        if self.width > WRAPS_ABOVE:
            shapes.append(replace(self, width=self.width / 2 + 22, lines=2))
        turned = [replace(shape, sideways=not self.sideways) for shape in shapes]
        return shapes + turned if may_turn else shapes

    @property
    def pitch(self) -> Floats:
        """From level to level, and from slot to slot."""
        if self.sideways:
            return np.array([self.width + 66, self.height + 7])
        return np.array([self.height + 44, self.width + 10])

    @property
    def root_level(self) -> float:
        """The root's box is short, so it can stand closer to its children."""
        return max(0, self.width - ROOT_WIDTH) / float(self.pitch[0]) if self.sideways else 0

    def pair(self, x: float, y: float) -> Floats:
        return np.array([x, y] if self.sideways else [y, x], np.float64)

    def point(self, along: float, across: float) -> QPointF:
        return QPointF(along, across) if self.sideways else QPointF(across, along)

    def room(self, size: QSizeF) -> Room:
        levels, leaves = (self.pair(size.width(), size.height()) - 2 * MARGIN) / self.pitch
        levels = levels / COMFORTABLE + self.root_level - 0.8
        return Room(max(2, int(leaves / COMFORTABLE)), max(1, int(levels)))


@dataclass(frozen=True)
class Camera:
    layout: Layout
    shape: NodeShape
    size: QSizeF
    chosen_zoom: float = 0  # 0 fits the whole tree
    chosen_centre: tuple[float, float] | None = None  # level and slot

    @cached_property
    def extent(self) -> Floats:
        return self.shape.pair(self.size.width(), self.size.height())

    @cached_property
    def _bounds(self) -> tuple[Floats, Floats]:
        low = np.array([self.shape.root_level, -0.5])
        last_box = 0.9 if self.shape.sideways else 0.7  # of a level, with its button
        return low, np.array([self.layout.levels + last_box, self.layout.slots - 0.5])

    @cached_property
    def _fits(self) -> Floats:
        low, high = self._bounds
        fits = (self.extent - 2 * MARGIN).clip(1) / ((high - low) * self.shape.pitch)
        return np.asarray(np.minimum(fits, LARGEST_FIT))

    @cached_property
    def zoom(self) -> float:
        return float(np.clip(self.chosen_zoom, self._fits.min(), LARGEST))

    @cached_property
    def scale(self) -> Floats:
        """Pixels a level and a slot. Neither shrinks once it fits, or a wide tree is a sliver."""
        return np.asarray(np.maximum(self.zoom, self._fits.clip(max=1)) * self.shape.pitch)

    @cached_property
    def centre(self) -> Floats:
        """A tree that fits is shown whole; a larger one cannot be dragged out of sight."""
        low, high = self._bounds
        if self.chosen_centre is None:
            return (low + high) / 2
        half = (self.extent / 2 - MARGIN) / self.scale
        limits = np.sort([low + half, high - half], axis=0)
        return np.asarray(np.clip(self.chosen_centre, *limits))

    @cached_property
    def window(self) -> Window:
        low, high = self.spot(QPointF()), self.spot(QPointF(self.size.width(), self.size.height()))
        return Window(low[1], high[1], low[0], high[0], grain=2 / self.scale[1])

    def spot(self, point: QPointF) -> Floats:
        """The level and slot under a pixel."""
        return self.centre + (self.shape.pair(point.x(), point.y()) - self.extent / 2) / self.scale

    def pixels(self, places: Int64s) -> Floats:
        """Where the branch meets each node, as (along, across), kept close to the view."""
        inset = 0.5 + MARGIN / self.scale[1]
        low, high = self.window.first_slot + inset, self.window.last_slot - inset
        levels = np.maximum(self.layout.level[places], self.shape.root_level)
        spots = np.column_stack([levels, self.layout.position(places, low, high)])
        pixels = (spots - self.centre) * self.scale + self.extent / 2
        reach = 2 * self.shape.pitch * LARGEST
        return np.asarray(pixels.clip(-reach, self.extent + reach))

    def looking(self, spot: Floats, at: QPointF, zoom: float) -> "Camera":
        """The camera that shows `spot` at that pixel."""
        zoomed = replace(self, chosen_zoom=zoom)
        centre = spot - (self.shape.pair(at.x(), at.y()) - self.extent / 2) / zoomed.scale
        return replace(zoomed, chosen_centre=(centre[0], centre[1]))

    def focusing(self, place: int, zoom: float) -> "Camera":
        """The camera that has a node in the middle or, where it fits, the whole tree."""
        zoomed = replace(self, chosen_zoom=zoom, chosen_centre=None)
        centre = np.where(zoomed.zoom > self._fits, self.spot_of(place), zoomed.centre)
        return replace(zoomed, chosen_centre=(centre[0], centre[1]))

    def spot_of(self, place: int) -> Floats:
        level = max(float(self.layout.level[place]), self.shape.root_level)
        return np.array([level, self.layout.position(np.array([place]))[0]])
