"""The page of the empty window: open something, or try a sample."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from engine.messages import tr
from gui import preferences
from gui.opening import Opener
from gui.samples import SAMPLES, Sample
from gui.widgets import button, flat_button, icon, plain_label, plain_tip

WIDTH = 720
RECENT_FILES = 4


class Welcome(QWidget):
    def __init__(self, opener: Opener) -> None:
        super().__init__()
        self._opener = opener
        self.open_button = button(tr("Open a spreadsheet…"), opener.choose_file)
        self.open_button.setProperty("primary", True)
        self.cards = {sample.icon: self._card(sample) for sample in SAMPLES}
        page = QWidget()
        page.setFixedWidth(WIDTH)
        column = QVBoxLayout(page)
        column.setSpacing(10)
        column.addLayout(self._heading())
        column.addSpacing(12)
        column.addLayout(self._ways_in())
        self._add_recent_files(column)
        column.addSpacing(12)
        column.addWidget(plain_label(tr("Or try a sample"), "strong"))
        grid = QGridLayout()
        for place, card in enumerate(self.cards.values()):
            grid.addWidget(card, *divmod(place, 2))
        column.addLayout(grid)
        layout = QVBoxLayout(self)
        layout.addStretch(2)
        layout.addWidget(page, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch(3)

    def _heading(self) -> QHBoxLayout:
        logo = QLabel()
        logo.setPixmap(icon("sheetmine").pixmap(72))
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(plain_label("Sheetmine", "title"))
        purpose = tr("Find what goes together, and what groups there are, in a spreadsheet.")
        words.addWidget(plain_label(purpose, "muted"))
        row = QHBoxLayout()
        row.setSpacing(16)
        row.addWidget(logo)
        row.addLayout(words, 1)
        return row

    def _ways_in(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addWidget(self.open_button)
        paste = button(tr("Paste cells"), self._opener.paste)
        paste.setMinimumHeight(self.open_button.sizeHint().height())
        row.addWidget(paste)
        row.addWidget(plain_label(tr("You can also drop an Excel or CSV file here."), "muted"), 1)
        return row

    def _add_recent_files(self, column: QVBoxLayout) -> None:
        if not (paths := preferences.recent_files()[:RECENT_FILES]):
            return
        row = QHBoxLayout()
        row.setSpacing(2)
        row.addWidget(plain_label(tr("Recent:"), "muted", wrap=False))
        for path in paths:
            name = self.fontMetrics().elidedText(path.name, Qt.TextElideMode.ElideMiddle, 135)
            link = flat_button(name, "link")
            link.setToolTip(plain_tip(str(path)))
            link.clicked.connect(lambda _=False, path=path: self._opener.open_path(path))
            row.addWidget(link)
        row.addStretch()
        column.addLayout(row)

    def _card(self, sample: Sample) -> QPushButton:
        card = button("", partial(self._opener.open_sample, sample))
        card.setObjectName("card")
        card.setAccessibleName(str(sample.title))
        card.setCursor(Qt.CursorShape.PointingHandCursor)
        card.setMinimumHeight(4 * self.fontMetrics().height() + 30)
        picture = QLabel()
        picture.setPixmap(icon(sample.icon).pixmap(52))
        words = QVBoxLayout()
        words.setSpacing(2)
        words.addStretch()
        words.addWidget(plain_label(str(sample.title), "strong"))
        words.addWidget(plain_label(str(sample.description), "muted"))
        words.addStretch()
        row = QHBoxLayout(card)
        row.setContentsMargins(14, 6, 12, 6)
        row.setSpacing(12)
        row.addWidget(picture)
        row.addLayout(words, 1)
        return card
