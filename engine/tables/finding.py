"""Finds the table in a grid: its columns and their names, and which rows are its data."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import polars as pl

from engine.arrays import Bools, Int64s
from engine.messages import Offer, UserError, msg
from engine.tables.edges import Edges
from engine.tables.grid import Grid, Row
from engine.tables.totals import subtotals


class Found(NamedTuple):
    """Rows and columns are positions in the grid."""

    names: list[str]
    columns: list[int]
    header_rows: Int64s
    rows: Int64s
    left_out: Int64s


def find_table(grid: Grid, has_header: bool | None, keep_all_rows: bool) -> Found:
    if grid.is_table:
        header, rows, left_out = np.arange(1), np.arange(1, grid.height), np.arange(0)
    else:
        header, rows, left_out = _sort_rows(grid, has_header)
    if keep_all_rows:
        rows, left_out = np.union1d(rows, left_out), left_out[:0]
    everything = range(grid.rest.width)
    columns = [
        column
        for column in everything
        if grid.cells(column, header).count() or grid.cells(column, rows).count()
    ] or list(everything)
    names = _column_names(grid.text_rows(header, columns), len(columns))
    if not len(rows):
        raise UserError(
            msg("There is only a header, with no data rows under it: {names}.", names=names[:30]),
            *([] if grid.is_table else [Offer(msg("Read it as data"), {"has_header": False})]),
        )
    return Found(names, columns, header, rows, left_out)


def _sort_rows(grid: Grid, has_header: bool | None) -> tuple[Int64s, Int64s, Int64s]:
    """The header's rows, the rows of data, and the others that are not blank."""
    is_filled = grid.filled_counts() > 0
    # A sheet of nothing but error cells still has its rows.
    used = np.flatnonzero(is_filled) if is_filled.any() else np.arange(grid.height)
    edges = Edges(grid, used)
    header_places, start = edges.top(has_header)
    stop, has_total = edges.bottom(start)
    header, rows = used[header_places], used[start:stop]
    is_no_data = _repeats_header(grid, header, rows) | subtotals(grid, rows, has_total)
    if not is_no_data.all():
        rows = rows[~is_no_data]
    is_filled[header] = is_filled[rows] = False
    return header, rows, np.flatnonzero(is_filled)


def _repeats_header(grid: Grid, header: Int64s, rows: Int64s) -> Bools:
    """Which rows are the header once more, as where exports were joined end to end."""
    same: Bools = np.full(len(rows), len(header) == 1 and grid.rest.width > 1)
    for column in range(grid.rest.width):
        if not same.any():
            break
        cells = grid.cells(column, rows)
        name = grid.cells(column, header).cast(pl.String)
        same &= cells.dtype == pl.String and cells.eq_missing(name).to_numpy()
    return same


def _column_names(header_rows: Sequence[Row], width: int) -> list[str]:
    """Distinct names. An upper cell spans the blanks to its right, while names stand below."""
    names: dict[str, None] = {}
    parts: list[str] = []
    for column in range(width):
        own = [row[column] or "" for row in header_rows]
        spanned = next((level for level, part in enumerate(own) if part), 0)
        parts = parts[:spanned] + own[spanned:] if parts else own
        name = first_choice = " ".join(" ".join(parts).split()) or f"Column {column + 1}"
        copies = 1
        while name in names:
            copies += 1
            name = f"{first_choice} ({copies})"
        names[name] = None
    return list(names)
