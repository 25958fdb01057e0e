"""A line in which items are typed or picked, between commas."""

from PySide6.QtCore import QRect, QStringListModel, Signal
from PySide6.QtWidgets import QCompleter, QLineEdit

from engine.messages import tr
from engine.patterns.rules.item_search import ItemSearch
from gui.widgets import icon

MOST_SUGGESTIONS = 200
LIST_WIDTH = 340


class ItemBox(QLineEdit):
    edited = Signal()

    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__(placeholderText=placeholder, clearButtonEnabled=True)
        self.setAccessibleName(name)
        self.search: ItemSearch | None = None
        self._kept: tuple[str, ...] = ()  # the entries that a picked item is added to
        self._suggestions = QStringListModel(self)
        self.picker = QCompleter(self._suggestions, self)
        self.picker.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.picker.setMaxVisibleItems(8)
        self.picker.setWidget(self)
        self.picker.activated[str].connect(self._take)  # type: ignore[index]
        pick = self.addAction(icon("down"), QLineEdit.ActionPosition.TrailingPosition)
        pick.setText(tr("Pick an item"))
        pick.triggered.connect(self.offer_all)
        self.textEdited.connect(self._complete)

    def entries(self) -> tuple[str, ...]:
        return self.search.split(self.text()) if self.search else ()

    def show_entries(self, entries: tuple[str, ...]) -> None:
        if entries != self.entries():
            self.setText(", ".join(entries))

    def offer_all(self) -> None:
        self._suggest(self.entries(), "")

    def _complete(self, text: str) -> None:
        entries = self.entries()
        if entries and text.rstrip().endswith(entries[-1]):
            self._suggest(entries[:-1], entries[-1])
        elif popup := self.picker.popup():
            popup.hide()
        self.edited.emit()

    def _suggest(self, kept: tuple[str, ...], begun: str) -> None:
        if self.search is None:
            return
        items = self.search.containing(begun)[:MOST_SUGGESTIONS]
        names = self.search.baskets.item_names.gather(items)
        self._kept = kept
        self._suggestions.setStringList([name for name in names if name not in (*kept, begun)])
        # At the right end of a long box, the list leaves the results below in view.
        width = min(self.width(), LIST_WIDTH)
        self.picker.complete(QRect(self.width() - width, 0, width, self.height()))

    def _take(self, name: str) -> None:
        self.setText(", ".join([*self._kept, name, ""]))
        self.edited.emit()
