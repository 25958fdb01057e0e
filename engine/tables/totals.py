"""Tells rows that sum a table up, such as totals and averages, from its data."""

import math
from collections.abc import Iterable

import numpy as np
import polars as pl

from engine.arrays import Bools, Int64s
from engine.tables.body import Body, filled, is_value
from engine.tables.grid import Grid, Row
from engine.tables.words import NEVER_DATA, PERHAPS_TOTAL, SUBTOTAL, TOTAL

_NAMING_COLUMNS = 3  # how far to the right a subtotal's name may stand


def may_be_summary(row: Row, body: Body) -> bool:
    """Whether the row has numbers under a total's name, or under no name at all."""
    cells = filled(row)
    name = next((cell for cell in cells if not is_value(cell)), None)
    if name is None:
        if row[0] is None:
            return bool(cells)
        # After only a few points, such as 1 to 4, an outlier at 10 is their sum by chance.
        return len(cells) > 1 and not body.is_ragged and len(body.columns[0]) > 10
    # Where the only column of words is the last, as in Iris, the name follows the numbers.
    has_numbers = any(map(is_value, cells[cells.index(name) :])) or sum(map(is_value, cells)) > 1
    is_named = TOTAL.fullmatch(name) or PERHAPS_TOTAL.search(name)
    return bool(is_named) and has_numbers and body.uses(name) < 2


def is_summary(row: Row, columns_above: Iterable[pl.Series]) -> bool:
    """Whether such a row's name leaves no doubt, or else all its numbers bear it out."""
    if TOTAL.fullmatch(filled(row)[0]):
        return True
    name_at = next((at for at, cell in enumerate(row) if cell and not is_value(cell)), -1)
    first = name_at + 1 if any(map(is_value, filled(row[name_at + 1 :]))) else 0
    numbers = (
        (cell, above)
        for at, (cell, above) in enumerate(zip(row, columns_above, strict=True))
        if cell and at >= first and is_value(cell)
    )
    # Only a sum is too unlikely to be chance when it has no name, or is the only number.
    has_proof = name_at >= 0 and sum(map(is_value, filled(row[first:]))) > 1
    possible = ["sum", "mean", "min", "max"] if has_proof else ["sum"]
    for cell, above in numbers:
        possible = [statistic for statistic in possible if _equals(statistic, cell, above)]
        if not possible:
            break
    return bool(possible)


def _equals(statistic: str, cell: str, above: pl.Series) -> bool:
    values = above.cast(pl.Float64, strict=False).drop_nulls()
    number = pl.Series([cell]).cast(pl.Float64, strict=False)[0]
    if number is None or (values != 0).sum() < 3:
        return False
    if statistic != "sum" and values.n_unique() < 3:
        return False
    rounding = 0.5 * 10 ** -len(cell.partition(".")[2]) if statistic == "mean" else 0.0
    return math.isclose(getattr(values, statistic)(), number, rel_tol=1e-6, abs_tol=rounding)


def subtotals(grid: Grid, rows: Int64s, has_grand_total: bool) -> Bools:
    """Which of the rows, wherever they lie, sum up others."""
    sure, likely = np.zeros((2, len(rows)), bool)
    for column in range(min(_NAMING_COLUMNS, grid.rest.width)):
        cells = grid.cells(column, rows)
        if cells.dtype == pl.String:
            is_named = pl.any_horizontal(pl.lit(cells).eq_missing(name) for name in NEVER_DATA)
            sure |= pl.select(is_named).to_series().to_numpy()
            if has_grand_total:
                likely |= cells.str.contains(SUBTOTAL).fill_null(False).to_numpy()
    # Every group has one, and the last group's comes just before the grand total.
    found: Bools = sure | likely if likely[-1:].any() else sure
    return found
