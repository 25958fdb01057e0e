"""The size and wording of the nodes' boxes."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF

from engine.patterns.tree_levels import Level
from gui.views.fp_tree.camera import ROOT_WIDTH, NodeShape

PADDING = 7
WIDEST_NODE, WIDEST_UPRIGHT_NODE = 200, 84


@dataclass(frozen=True)
class Box:
    """A node's box and its two buttons, in pixels divided by the zoom."""

    lines: list[str]  # of its name
    count: str  # follows the last line
    rect: QRectF
    tip: QPointF  # the middle of the side that faces its children
    more: str  # the label of the button that unfolds, if it has hidden children
    more_rect: QRectF

    @property
    def fold_rect(self) -> QRectF:
        return QRectF(self.tip.x() - 7, self.tip.y() - 7, 14, 14)


def shape_for(level: Level, font: QFont) -> NodeShape:
    """Wide enough for nearly all of the commonest items. Short names get a textbook's tree."""
    metrics = QFontMetricsF(font)
    items, counts = level.tree.header_item[:200], level.tree.header_count[:200]
    labels = [f"{name}:{count}" for name, count in zip(level.names(items), counts, strict=True)]
    widths = [metrics.horizontalAdvance(label) for label in labels] or [0.0]
    width = np.clip(np.quantile(widths, 0.95) + 2 * PADDING + 6, ROOT_WIDTH, WIDEST_NODE)
    return NodeShape(float(width), metrics.height(), bool(width > WIDEST_UPRIGHT_NODE))


class Lettering:
    """The fonts of names, counts and buttons, and boxes that fit around them."""

    def __init__(self, font: QFont) -> None:
        self.plain, self.bold, self.small = QFont(font), QFont(font), QFont(font)
        self.bold.setBold(True)
        self.small.setPointSizeF(font.pointSizeF() * 0.8)
        self._metrics = QFontMetricsF(font)
        self.name_width = self._metrics.horizontalAdvance
        self.count_width = QFontMetricsF(self.bold).horizontalAdvance
        self._button_width = QFontMetricsF(self.small).horizontalAdvance

    def box(self, shape: NodeShape, at: list[float], name: str, count: str, hidden: int) -> Box:
        """`at` is where the branch meets it, as (along, across)."""
        room, after = shape.width - 2 * PADDING + 6, self.count_width(count)
        lines = self._wrap(name, room, after) if shape.lines > 1 else [name]
        # The volumes of a series differ at the end, so it is the middle that gives way.
        lines[-1] = self._metrics.elidedText(lines[-1], Qt.TextElideMode.ElideMiddle, room - after)
        width = max(self.name_width(lines[0]), self.name_width(lines[-1]) + after) + 2 * PADDING
        rect = QRectF(0, 0, width, len(lines) * shape.line + 8)
        more = f"+{hidden}" if hidden else ""
        button = QRectF(0, 0, self._button_width(more) + 10, shape.line - 1)
        length, extra = (r.width() if shape.sideways else r.height() for r in (rect, button))
        rect.moveCenter(shape.point(at[0] + length / 2, at[1]))
        button.moveCenter(shape.point(at[0] + length + 8 + extra / 2, at[1]))
        return Box(lines, count, rect, shape.point(at[0] + length, at[1]), more, button)

    def _wrap(self, name: str, room: float, after: float) -> list[str]:
        """Break at a space if one comes late enough; Chinese breaks anywhere."""
        if self.name_width(name) + after <= room:
            return [name]
        fitting = len(self._metrics.elidedText(name, Qt.TextElideMode.ElideRight, room)) - 1
        space = name.rfind(" ", fitting // 4, fitting + 1)
        cut = space if space > 0 else fitting
        return [name[:cut], name[cut:].lstrip()]
