"""Notes, warnings and errors, in a bar that interrupts nobody."""

import traceback
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QMessageBox, QVBoxLayout, QWidget

from engine.messages import Message, Offer, UserError, msg, tr
from gui.widgets import button, icon, plain_label

FOLDED_NOTES = 3
LONGEST_TEXT = 600
SHORT_TEXT_WIDTH = 480  # Up to here the buttons follow the text directly.

Action = tuple[Message | str, Callable[[], object]]


class Level(StrEnum):
    NOTE = "note"
    WARNING = "warning"
    ERROR = "error"


@dataclass(frozen=True)
class Notice:
    text: Message | str
    level: Level = Level.NOTE
    actions: Sequence[Action] = field(default=(), compare=False)
    details: str = ""

    @staticmethod
    def of_error(error: BaseException, take: Callable[[Offer], object] | None = None) -> "Notice":
        if isinstance(error, UserError):
            return Notice(error.message, Level.ERROR, offered(error.offers, take) if take else ())
        text = msg("Something unexpected went wrong: {error}", error=repr(error)[:200])
        return Notice(text, Level.ERROR, details="".join(traceback.format_exception(error)))


def offered(offers: Iterable[Offer], take: Callable[[Offer], object]) -> list[Action]:
    return [(offer.label, partial(take, offer)) for offer in offers]


class NoticeBar(QWidget):
    """Plain notes share one strip, and only the first few show. Other notices get one each."""

    def __init__(self, closable: bool = False) -> None:
        super().__init__()
        self.notices: list[Notice] = []
        self._closable = closable
        self._strips = QVBoxLayout(self)
        self._strips.setContentsMargins(0, 0, 0, 0)
        self._strips.setSpacing(4)
        self.hide()

    def text(self) -> str:
        return "\n".join(str(notice.text) for notice in self.notices)

    def show_notices(self, notices: Iterable[Notice]) -> None:
        self.notices = list(notices)
        while item := self._strips.takeAt(0):
            if strip := item.widget():
                strip.hide()
                strip.deleteLater()
        notes = [each for each in self.notices if each.level == Level.NOTE]
        for notice in self.notices:
            if notice.level != Level.NOTE:
                self._add_strip(notice)
            elif notice is notes[0]:
                self._add_strip(self._merged(notes))
        self.setVisible(bool(self.notices))

    def _merged(self, notes: list[Notice]) -> Notice:
        texts = list(dict.fromkeys(str(note.text) for note in notes))
        actions = [action for note in notes for action in note.actions]
        # A button would make no sense without its note.
        with_buttons = {str(note.text) for note in notes if note.actions}
        spare = [text for text in texts if text not in with_buttons]
        hidden = set(spare[max(0, FOLDED_NOTES - len(with_buttons)) :])
        if hidden:
            show_all = partial(self._show_in_full, tr("Notes"), "\n\n".join(texts))
            actions.append((tr("All {count} notes", count=len(texts)), show_all))
        return Notice("\n".join(text for text in texts if text not in hidden), actions=actions)

    def _add_strip(self, notice: Notice) -> None:
        strip = QFrame()
        strip.setObjectName("notice")
        strip.setProperty("level", str(notice.level))
        text = str(notice.text)
        label = plain_label(text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…")
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        buttons = [button(str(title), action) for title, action in self._actions(notice)]
        lines, first_line = QVBoxLayout(strip), QHBoxLayout()
        lines.setContentsMargins(10, 4, 6, 4)
        lines.setSpacing(4)
        lines.addLayout(first_line)
        is_short = label.fontMetrics().horizontalAdvance(text) < SHORT_TEXT_WIDTH
        label.setWordWrap(not is_short)
        first_line.addWidget(label, int(not is_short))
        self._place(buttons, lines, first_line)
        first_line.addStretch(int(is_short))
        if self._closable:
            close = button("", lambda: self.show_notices([]))
            close.setIcon(icon("close"))
            close.setAccessibleName(tr("Dismiss"))
            first_line.addWidget(close)
        self._strips.addWidget(strip)

    def _actions(self, notice: Notice) -> list[Action]:
        actions, text = list(notice.actions), str(notice.text)
        if len(text) > LONGEST_TEXT:
            actions.append((tr("Read all"), partial(self._show_in_full, tr("Notes"), text)))
        if notice.details:
            copy = partial(QApplication.clipboard().setText, notice.details)
            actions.append((tr("Copy details"), copy))
        return actions

    @staticmethod
    def _place(buttons: Sequence[QWidget], lines: QVBoxLayout, line: QHBoxLayout) -> None:
        """Beside the text where they fit, else on lines below, so that the window never widens."""
        widths = [each.sizeHint().width() for each in buttons]
        room = 420 if sum(widths) <= 420 else 0
        for each, width in zip(buttons, widths, strict=True):
            if width > room:
                line, room = QHBoxLayout(), 700
                line.setAlignment(Qt.AlignmentFlag.AlignLeft)
                lines.addLayout(line)
            line.addWidget(each)
            room -= width

    def _show_in_full(self, title: str, text: str) -> None:
        box = QMessageBox(QMessageBox.Icon.NoIcon, title, text, parent=self)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()
