"""Parquet."""

import polars as pl

from engine.messages import UserError, msg
from engine.tables.formats.limits import check_shape
from engine.tables.grid import Grid, blanks_as_null

PARQUET_MAGIC = b"PAR1"


def read_parquet(data: bytes, name: str) -> Grid:
    try:
        scan = pl.scan_parquet(data)
        check_shape(scan.select(pl.len()).collect().item(), scan.collect_schema().len())
        frame = scan.collect()
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
        raise UserError(
            msg("The Parquet file “{name}” is cut short or damaged.", name=name)
        ) from error
    cells = pl.DataFrame({str(index): _plain(column) for index, column in enumerate(frame)})
    return Grid(tuple(frame.columns), blanks_as_null(cells), first_row_number=0, is_table=True)


def _plain(column: pl.Series) -> pl.Series:
    """What no spreadsheet cell can hold, as text. A list becomes a list in one cell."""
    dtype = column.dtype
    if isinstance(dtype, pl.List | pl.Array) and not dtype.inner.is_nested():
        return column.cast(pl.List(pl.String), strict=False).list.join(", ")
    if dtype.is_nested():
        return column.to_frame().to_struct().struct.json_encode()
    if dtype == pl.Binary:
        return column.bin.encode("hex")
    if dtype == pl.Duration:
        return column.dt.to_string("polars")
    if dtype == pl.Datetime:
        return column.dt.replace_time_zone(None)
    return column
