"""The user's own columns, as result tables give them back."""

import polars as pl

from engine.results import ResultColumn, Style
from engine.tables.table import Column


def own_column(column: Column) -> ResultColumn:
    """Where words stand among numbers or dates, a cell is a struct of `value` and `stray`."""
    if column.values.has_nulls() and (strays := column.strays()).is_not_null().any():
        cells = pl.DataFrame({"value": column.values, "stray": strays}).to_struct()
        return ResultColumn(column.name, cells, Style.EXACT, sort_key=column.numbers)
    return ResultColumn(column.name, column.values, Style.EXACT)
