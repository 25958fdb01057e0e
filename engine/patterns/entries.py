"""Reads the items out of a table, in each of the five layouts."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import polars as pl

from engine.arrays import Bools, Int32s, Int64s
from engine.control import Control
from engine.patterns.cell_lists import SEPARATORS, split_cells
from engine.patterns.clues import NO_WORDS, YES_WORDS
from engine.patterns.settings import BasketSettings, Layout
from engine.tables.table import Categories, Column, Kind, Table, as_text, categorise

# Whole numbers with no more values than this are codes or ratings, and are not cut into ranges.
MOST_CODES = 11


class Entries(NamedTuple):
    """Row `rows[i]` of the table holds the item `ids[items[i]]`."""

    rows: Int64s
    items: Int32s
    ids: pl.Series
    merged: int = 0  # spellings that were folded into another

    def keep(self, wanted: Bools | Int64s | slice) -> "Entries":
        return self._replace(rows=self.rows[wanted], items=self.items[wanted])


def read_entries(table: Table, settings: BasketSettings, control: Control) -> Entries:
    """`settings` has its layout and columns filled in."""
    columns = [table.column(name) for name in settings.item_columns or ()]
    merge = table.merge_spellings
    parts: list[Entries] = []
    if settings.layout in (Layout.ONEHOT, Layout.ATTRIBUTES):
        for column in columns:
            control.check()
            is_flag = settings.layout is Layout.ONEHOT and not _has_several_words(column)
            parts.append(_flag(column) if is_flag else _attribute(column, settings.ranges, merge))
        return _side_by_side(parts)
    cells = []
    for column in columns:
        control.check()
        if settings.layout is Layout.LIST:
            cells.append(split_cells(column.text(), settings.separator or SEPARATORS))
        else:
            cells.append(column.text().to_frame("item").with_row_index("row").drop_nulls())
    found = pl.concat(cells)
    return Entries(found["row"].to_numpy().astype(np.int64), *categorise(found["item"], merge))


def entries_of(values: Categories) -> Entries:
    """One entry for each row that has a value."""
    rows = np.flatnonzero(values.codes >= 0)
    return Entries(rows, values.codes[rows], values.names, values.merged)


def _has_several_words(column: Column) -> bool:
    """Whether it holds such things as "male" and "female", which are no way to say yes."""
    if column.kind is not Kind.TEXT:
        return False
    words = column.text().drop_nulls().unique().str.strip_chars().str.to_lowercase()
    others = set(words.head(100)) - {*YES_WORDS, *NO_WORDS, column.name.lower()}
    # The F beside M is not "false".
    return len(others) > 1 or (bool(others) and "f" in words)


def _flag(column: Column) -> Entries:
    if column.kind is Kind.NUMBER:
        present = column.values > 0
    else:
        present = ~column.text().str.strip_chars().str.to_lowercase().is_in(NO_WORDS)
    rows = np.flatnonzero(present.fill_null(False).to_numpy())
    return Entries(rows, np.zeros(len(rows), np.int32), pl.Series([column.name]))


def _attribute(column: Column, ranges: int, merge_spellings: bool) -> Entries:
    if column.kind is not Kind.NUMBER:
        values = categorise(column.text(), merge_spellings)
    elif column.values.drop_nulls().n_unique() <= (
        ranges if column.values.dtype.is_float() else max(ranges, MOST_CODES)
    ):
        values = categorise(as_text(column.values), False)
    else:
        values = _cut_into_ranges(column, ranges)
    return entries_of(values._replace(names=f"{column.name}=" + values.names))


def _cut_into_ranges(column: Column, ranges: int) -> Categories:
    """Ranges of about equally many rows, each named by its least and greatest value."""
    numbers = column.numbers()
    present = ~np.isnan(numbers)
    ordered = np.sort(numbers[present])
    highs = np.unique(ordered[-(-np.arange(1, ranges + 1) * len(ordered) // ranges) - 1])
    lows = ordered[np.append(0, np.searchsorted(ordered, highs[:-1], side="right"))]
    names = [
        low if low == high else f"{low}–{high}"
        for low, high in zip(as_text(pl.Series(lows)), as_text(pl.Series(highs)), strict=True)
    ]
    codes = np.where(present, np.searchsorted(highs, numbers), -1).astype(np.int32)
    return Categories(codes, pl.Series(names), 0)


def _side_by_side(parts: Sequence[Entries]) -> Entries:
    """The entries of columns that each have items of their own."""
    firsts = np.cumsum([0, *(len(part.ids) for part in parts[:-1])], dtype=np.int32)
    return Entries(
        np.concatenate([part.rows for part in parts]),
        np.concatenate([part.items + first for part, first in zip(parts, firsts, strict=True)]),
        pl.concat(part.ids for part in parts),
        sum(part.merged for part in parts),
    )
