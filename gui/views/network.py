"""Items on a ring, joined by their pairs or rules."""

import math
from collections.abc import Collection

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QWidget

from engine.messages import tr
from engine.patterns.rules.network import Link, Network
from gui.theme import colours
from gui.views.picture import Picture
from gui.widgets import plain_label, plain_tip

MARGIN = 14
LARGEST_DOT = 7
ARROW = 9
MOST_ROW_HEIGHT = 56
PULL_TO_CENTRE = 0.35


class NetworkView(Picture):
    item_clicked = Signal(int)
    link_clicked = Signal(int)  # its place in the network's links

    def __init__(self, title: str) -> None:
        self.ring = Ring()
        super().__init__(title, self.ring)
        self.caption = plain_label(look="muted", wrap=False)
        self.add_tool(self.caption)
        self.ring.item_clicked.connect(self.item_clicked)
        self.ring.link_clicked.connect(self.link_clicked)
        self.show_network(None)

    def show_network(self, network: Network | None, empty: str = "") -> None:
        self.ring.network = network
        self.highlight_links(())
        if network is None or not network.links:
            self.caption.clear()
            self.set_empty(empty or tr("There are no links to draw."))
            return
        drawn, given = len(network.links), network.links_given
        self.caption.setText(
            tr(
                "{drawn} of {given} {given:rule|rules}; thicker is higher lift",
                drawn=drawn,
                given=given,
            )
            if network.directed
            else tr(
                "{drawn} of {given} {given:pair|pairs}; thicker is stronger",
                drawn=drawn,
                given=given,
            )
        )
        self.set_empty(None)

    def highlight(self, items: Collection[int]) -> None:
        """Light the links that have all these items."""
        links = self.ring.network.links if self.ring.network and len(items) else ()
        self.highlight_links([at for at, link in enumerate(links) if set(items) <= set(link.items)])

    def highlight_links(self, places: Collection[int]) -> None:
        self.ring.lit = set(places)
        self.ring.update()


class Ring(QWidget):
    """The items run down the right side and up the left, evenly spaced in height."""

    item_clicked = Signal(int)
    link_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.network: Network | None = None
        self.lit: set[int] = set()
        self.setMouseTracking(True)

    def places(self) -> dict[int, QPointF]:
        names = self.network.names if self.network else {}
        rows = max(1, math.ceil(len(names) / 2))
        widest = max(map(self.fontMetrics().horizontalAdvance, names.values()), default=0)
        tall = min(self.height() - MARGIN, rows * MOST_ROW_HEIGHT) / 2
        wide = min(max(self.width() / 2 - widest - 2 * MARGIN, self.width() / 7), 1.2 * tall + 50)
        places = {}
        for number, item in enumerate(names):
            side, row = (1, number) if number < rows else (-1, 2 * rows - 1 - number)
            down = (2 * row + 1) / rows - 1
            across = side * math.sqrt(1 - 0.85 * down**2)
            places[item] = self._centre + QPointF(across * wide, down * tall)
        return places

    @property
    def _centre(self) -> QPointF:
        return QRectF(self.rect()).center()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().surface))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.network and self.network.links:
                self._paint_links(painter, self.network)
                self._paint_items(painter, self.network)

    def _paint_links(self, painter: QPainter, network: Network) -> None:
        places, strongest = self.places(), max(link.strength for link in network.links)
        for at, link in sorted(enumerate(network.links), key=lambda entry: entry[0] in self.lit):
            colour = QColor(colours().warning if at in self.lit else colours().accent)
            colour.setAlphaF(1 if at in self.lit else 0.3)
            width = 0.8 + 2 * link.strength / strongest
            lines, heads = self._shapes(link, places, network.directed)
            painter.strokePath(lines, QPen(colour, width))
            painter.fillPath(heads, colour)

    def _shapes(
        self, link: Link, places: dict[int, QPointF], directed: bool
    ) -> tuple[QPainterPath, QPainterPath]:
        """Curves that meet at one point, level with each other; and their dot and arrowheads."""
        start, end = (
            sum((places[item] for item in side), QPointF()) / len(side)
            for side in (link.sources, link.targets)
        )
        middle = start * 0.55 + end * 0.45 if directed else (start + end) / 2
        hub = middle + (self._centre - middle) * PULL_TO_CENTRE
        heading = (end - start) / 4
        lines, heads = QPainterPath(), QPainterPath()
        for item in link.items:
            bend = hub + heading if item in link.targets else hub - heading
            lines.moveTo(hub)
            lines.quadTo(bend, places[item])
            if directed and item in link.targets:
                heads.addPolygon(_arrowhead(QLineF(places[item], bend)))
        if len(link.items) > 2:
            heads.addEllipse(hub, 3, 3)
        return lines, heads

    def _paint_items(self, painter: QPainter, network: Network) -> None:
        lit = {item for at in self.lit for item in network.links[at].items}
        commonest = max(network.counts.values())
        font, room = self.font(), (self.height() - MARGIN) // math.ceil(len(network.names) / 2)
        if room < self.fontMetrics().height():
            font.setPixelSize(max(6, room - 2))
        painter.setFont(font)
        for item, place in self.places().items():
            radius = 3 + (LARGEST_DOT - 3) * math.sqrt(network.counts[item] / commonest)
            painter.setPen(QColor(colours().surface))
            painter.setBrush(QColor(colours().warning if item in lit else colours().accent))
            painter.drawEllipse(place, radius, radius)
            box = self._name_box(place)
            text = painter.fontMetrics().elidedText(
                " ".join(network.names[item].split()),
                Qt.TextElideMode.ElideMiddle,
                int(box.width()),
            )
            side = Qt.AlignmentFlag.AlignLeft if box.left() > 4 else Qt.AlignmentFlag.AlignRight
            painter.setPen(QColor(colours().warning if item in lit else colours().text))
            painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, text)

    def _name_box(self, place: QPointF) -> QRectF:
        gap, height = LARGEST_DOT + 4, self.fontMetrics().height()
        on_right = place.x() > self._centre.x()
        left, right = (place.x() + gap, self.width() - 2) if on_right else (2, place.x() - gap)
        return QRectF(left, place.y() - height / 2, right - left, height)

    def _item_at(self, point: QPointF) -> int | None:
        reach = 2 * LARGEST_DOT + 4
        for item, place in self.places().items():
            if self._name_box(place).adjusted(-reach, 0, reach, 0).contains(point):
                return item
        return None

    def _link_at(self, point: QPointF) -> int | None:
        if self.network is None:
            return None
        places, stroker = self.places(), QPainterPathStroker(QPen(Qt.GlobalColor.black, 7))
        for at, link in enumerate(self.network.links):
            lines, _ = self._shapes(link, places, self.network.directed)
            if stroker.createStroke(lines).contains(point):
                return at
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (item := self._item_at(event.position())) is not None:
            self.item_clicked.emit(item)
        elif (at := self._link_at(event.position())) is not None:
            self.link_clicked.emit(at)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        tip, network = "", self.network
        if network and (item := self._item_at(event.position())) is not None:
            name, count = network.names[item], network.counts[item]
            tip = tr("{item}: in {count} {count:basket|baskets}", item=name, count=count)
        self.setToolTip(plain_tip(tip))


def _arrowhead(backwards: QLineF) -> list[QPointF]:
    """At the start of a line that runs from an item back along its link."""
    backwards.setLength(1)
    along, across = backwards.p2() - backwards.p1(), QPointF(-backwards.dy(), backwards.dx())
    tip = backwards.p1() + along * (LARGEST_DOT - 2)
    return [tip, tip + along * ARROW + across * 4, tip + along * ARROW - across * 4, tip]
