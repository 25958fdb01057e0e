"""Reads a result table a chunk at a time, and spells its cells."""

import math
from collections.abc import Iterator
from unicodedata import combining, east_asian_width

import numpy as np
import polars as pl

from engine.arrays import Int64s
from engine.control import Control
from engine.messages import tr
from engine.results import ResultTable, Style
from engine.tables.table import as_text


def row_chunks(table: ResultTable, control: Control) -> Iterator[Int64s]:
    """Row numbers in pieces small enough to keep memory low and a cancel quick."""
    size = min(8192, max(256, 200_000 // max(1, len(table.columns))))
    for start in range(0, table.row_count, size):
        control.progress(start, table.row_count)
        yield np.arange(start, min(start + size, table.row_count), dtype=np.int64)


def exact_text(cells: pl.Series) -> pl.Series:
    """Every digit and no more, dates in ISO order, and null where a value is missing."""
    if cells.dtype.is_float():
        return as_text(cells.fill_nan(None)).str.replace("inf", "∞", literal=True)
    if cells.dtype == pl.Struct:
        return exact_text(cells.struct["value"]).fill_null(cells.struct["stray"])
    if cells.dtype == pl.Boolean:
        return cells.cast(pl.String).str.to_uppercase()
    return as_text(cells)


def shown_text(cells: pl.Series, style: Style) -> list[str]:
    """Cells as people read them, on screen and in the report."""
    if style is Style.EXACT or not cells.dtype.is_numeric():
        return exact_text(cells).fill_null("").to_list()
    return ["" if value is None else shown_number(value, style) for value in cells]


def shown_number(value: float, style: Style) -> str:
    if not math.isfinite(value):
        return "" if math.isnan(value) else "∞" if value > 0 else "-∞"
    if style is Style.PERCENT:
        return f"{value * 100:.2g}%" if 0 < abs(value) < 0.001 else f"{value:.2%}"
    if style is Style.SECONDS:
        if value < 1:
            return tr("{time:.3g} ms", time=min(999, 1000 * value))
        return tr("{time:,.2f} s", time=value)
    if isinstance(value, int):
        return f"{value:,}"
    if value and not 0.001 <= abs(value) < 1e12:
        return f"{value:.2e}"
    decimals = 1 if abs(value) >= 1000 else 4 if 0 < round(abs(value), 4) < 0.1 else 3
    return f"{value:,.{decimals}f}"


def display_width(text: str) -> int:
    """The width in Latin letters, of which a Chinese character takes two."""
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(c) in "WF" else 0 if combining(c) else 1 for c in text)
