"""The choices on how to read the file. Each shows what was guessed, and applies at once."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from engine.messages import Message, msg, tr
from engine.tables.summary import Summary
from engine.tables.table import Reading
from gui.fields import Choice
from gui.form import Form, auto_text
from gui.tabs.data_filters import FilterList
from gui.widgets import plain_label
from gui.workspace import READING, Changes, Workspace

ENCODINGS = {
    "utf-8": msg("UTF-8"),
    "utf-16": msg("UTF-16"),
    "gb18030": msg("Simplified Chinese (GBK)"),
    "cp950": msg("Traditional Chinese (Big5)"),
    "cp932": msg("Japanese (Shift-JIS)"),
    "cp949": msg("Korean (EUC-KR)"),
    "cp1252": msg("Western (Windows-1252)"),
    "cp1250": msg("Central European (Windows-1250)"),
    "cp1251": msg("Cyrillic (Windows-1251)"),
}
# The guesser's names for encodings that those above include.
_ALIASES = {
    "ascii": "utf-8",
    "utf-8-sig": "utf-8",
    "big5": "cp950",
    "shift_jis": "cp932",
    "windows-1252": "cp1252",
}
SEPARATORS = {
    ",": msg("Comma"),
    ";": msg("Semicolon"),
    "\t": msg("Tab"),
    "|": msg("Bar"),
    " ": msg("Spaces"),
    "，": msg("Chinese comma"),
    "": msg("None: one cell a line"),
}
HEADERS = {True: msg("Column names"), False: msg("Data")}
DECIMAL_MARKS = {".": msg("Point, as in 1,234.5"), ",": msg("Comma, as in 1.234,5")}
DAY_ORDERS = {True: msg("Day first, as in 31/12"), False: msg("Month first, as in 12/31")}

# These give other columns, so choices that name the old ones cannot stay.
_RESHAPING = {"sheet", "encoding", "separator", "has_header"}


class ReadingForm(Form):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, READING)
        self.sheet = self._sheet_choice()
        self.encoding = self._guess(
            "encoding",
            tr("Text encoding"),
            ENCODINGS,
            lambda: self._reading.encoding,
            tr("Change it if letters or Chinese characters look wrong."),
        )
        self.separator = self._guess(
            "separator",
            tr("Separator"),
            SEPARATORS,
            lambda: self._reading.separator,
            tr("What stands between the cells of a line."),
        )
        self.header = self._guess(
            "has_header",
            tr("The table's first row holds"),
            HEADERS,
            lambda: workspace.table and workspace.table.has_header,
        )
        self.decimal_mark = self._guess(
            "decimal_mark", tr("Decimal mark"), DECIMAL_MARKS, lambda: self._reading.decimal_mark
        )
        self.day_first = self._guess(
            "day_first", tr("Dates"), DAY_ORDERS, lambda: self._reading.day_first
        )
        self.keep_all_rows = self.check("keep_all_rows", tr("Keep titles, notes and totals"))
        self.show_when(
            self.keep_all_rows, lambda: self._reading.rows_left_out or self.value("keep_all_rows")
        )
        self.merge_spellings = self.check(
            "merge_spellings",
            tr("Merge spellings"),
            tr("Items and labels that differ only in letter case or surrounding spaces are one."),
        )
        self.merged = self.add(plain_label(look="muted"))
        self.merged.hide()
        self.filters = FilterList(self.section(tr("Keep only the rows where"), folded=False))

    @property
    def _reading(self) -> Reading:
        return self.workspace.table.reading if self.workspace.table else Reading()

    def change(self, changes: Changes, rerun: bool = False) -> None:
        if _RESHAPING & changes.keys():
            changes = {"kinds": (), "roles": (), "filters": (), **changes}
        if "sheet" in changes:
            changes = {"has_header": None, "keep_all_rows": False, **changes}
        super().change(changes)

    def show_merged(self, summaries: Sequence[Summary]) -> None:
        columns = self.workspace.table.columns if self.workspace.table else ()
        merges = [
            msg("{count} in “{name}”", count=summary.merged, name=column.name)
            for column, summary in zip(columns, summaries, strict=True)
            if summary.merged
        ]
        self.merged.setText(
            tr("Spellings merged: {merges}", merges=[*merges[:3], *["…"] * (len(merges) > 3)])
        )
        self.merged.setVisible(bool(merges))

    def _sheet_choice(self) -> Choice:
        box = self.add(Choice(), tr("Sheet"))

        def show() -> None:
            names = {name: name for name in self._reading.sheets}
            box.show_options(names, self.value("sheet") or self._reading.sheet)

        self.on_refresh(show)
        self.show_when(box, lambda: self._reading.sheets)
        box.picked.connect(lambda: self.change({"sheet": box.value()}))
        return box

    def _guess(
        self,
        field: str,
        label: str,
        options: Mapping[Any, Message],
        in_force: Callable[[], object],
        tip: str = "",
    ) -> Choice:
        """A choice that names its guess, and hides where the file leaves nothing to choose."""

        def with_guess() -> dict[Any, object]:
            chosen = in_force()
            key = (
                _ALIASES.get(chosen.lower(), chosen.lower()) if isinstance(chosen, str) else chosen
            )
            guess = options.get(key, chosen)
            is_guessed = self.value(field) is None and chosen is not None
            automatic = auto_text(guess if is_guessed else None)
            return {None: automatic, **options}

        box = self.choice(field, label, with_guess, tip)
        self.show_when(box, lambda: in_force() is not None or self.value(field) is not None)
        return box
