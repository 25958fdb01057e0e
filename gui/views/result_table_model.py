"""Shows a `ResultTable` to Qt, making only the cells that are looked at."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
import polars as pl
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from engine.arrays import Int64s
from engine.control import Control
from engine.export.cells import row_chunks, shown_text
from engine.results import ResultTable
from gui.widgets import plain_tip

BLOCK_ROWS = 64
LONGEST_CELL = 1000
TOP = QModelIndex()
# As plain numbers, because Qt asks for every role of every cell and its enums are slow.
DISPLAY = Qt.ItemDataRole.DisplayRole.value
TIP = Qt.ItemDataRole.ToolTipRole.value
ALIGNMENT = Qt.ItemDataRole.TextAlignmentRole.value
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

Index = QModelIndex | QPersistentModelIndex


def sorted_rows(table: ResultTable, by: int, descending: bool, control: Control) -> Int64s:
    """Equal cells keep their order, and blanks come last either way."""
    column = table.columns[by]
    if column.sort_key:
        keys = pl.Series(column.sort_key())
    else:
        chunks = [column.take(rows).to_frame("key") for rows in row_chunks(table, control)]
        keys = pl.concat(chunks, how="vertical_relaxed")["key"]
    if keys.dtype.is_float():
        keys = keys.fill_nan(None)
    frame = keys.to_frame("key").with_row_index("row")
    rows = frame.sort("key", descending=descending, nulls_last=True, maintain_order=True)["row"]
    return rows.cast(pl.Int64).to_numpy()


class ResultModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.table: ResultTable | None = None
        self.order: Int64s | None = None  # the table's row at each place; None is unsorted
        self._block: Callable[[int, int], tuple[list[str], bool]] = self._make_block

    def show(self, table: ResultTable | None, order: Int64s | None = None) -> None:
        self.beginResetModel()
        self.table, self.order = table, order
        self._block = lru_cache(512)(self._make_block)
        self.endResetModel()

    def rows_at(self, places: Int64s) -> Int64s:
        return places if self.order is None else self.order[places]

    def text(self, place: int, column: int) -> str:
        return self._block(place // BLOCK_ROWS, column)[0][place % BLOCK_ROWS]

    def rowCount(self, parent: Index = TOP) -> int:
        return self.table.row_count if self.table else 0

    def columnCount(self, parent: Index = TOP) -> int:
        return len(self.table.columns) if self.table else 0

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role == DISPLAY:
            return self.text(index.row(), index.column())
        if role == ALIGNMENT:
            return RIGHT if self._block(index.row() // BLOCK_ROWS, index.column())[1] else LEFT
        if role == TIP and len(text := self.text(index.row(), index.column())) > 20:
            return plain_tip(text)
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        if orientation == Qt.Orientation.Vertical or section >= self.columnCount():
            return None
        assert self.table is not None
        column = self.table.columns[section]
        if role == DISPLAY:
            return str(column.title)
        if role == TIP:
            return plain_tip(str(column.tip or column.title))
        if role == ALIGNMENT:
            return RIGHT if self.is_numeric(section) else LEFT
        return None

    def is_numeric(self, column: int) -> bool:
        return self.rowCount() > 0 and self._block(0, column)[1]

    def _make_block(self, block: int, column: int) -> tuple[list[str], bool]:
        assert self.table is not None
        places = np.arange(block * BLOCK_ROWS, min(self.rowCount(), (block + 1) * BLOCK_ROWS))
        source = self.table.columns[column]
        cells = source.take(self.rows_at(places))
        kind = cells.struct["value"].dtype if cells.dtype == pl.Struct else cells.dtype
        return [text[:LONGEST_CELL] for text in shown_text(cells, source.style)], kind.is_numeric()
