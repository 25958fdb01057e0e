"""Has the Tab key go through widgets as they are laid out, rather than as they were made."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QSplitter, QTabWidget, QWidget


def follow_layout(widget: QWidget) -> None:
    for tabs in widget.findChildren(QTabWidget):  # Each would be a stop that jumps to its bar.
        tabs.setFocusProxy(None)  # type: ignore[arg-type]
        tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    for first, second in pairwise(_stops(widget)):
        QWidget.setTabOrder(first, second)


def _stops(part: QWidget | QLayout) -> Iterator[QWidget]:
    if isinstance(part, QWidget) and part.isHidden():
        return
    if inner := [each for each in _parts(part) if each is not None]:
        for each in inner:
            yield from _stops(each)
    elif isinstance(part, QWidget) and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part


def _parts(part: QWidget | QLayout) -> list[QWidget | QLayout | None]:
    match part:
        case QLayout():
            # Not by `itemAt`: PySide's wrappers of layout items outlive the items.
            owner = part.parentWidget()
            children = [*part.children(), *(owner.children() if owner else ())]
            places = {part.indexOf(c): c for c in children if isinstance(c, QWidget | QLayout)}
            return [places[index] for index in sorted(places) if index >= 0]
        case QTabWidget():
            return [part.tabBar(), part.currentWidget(), part.cornerWidget()]
        case QSplitter():
            return [*map(part.widget, range(part.count()))]
        case QScrollArea():
            return [part.widget()]
    return [part.layout()]
