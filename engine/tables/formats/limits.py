"""How large a file may be. Each limit is checked before the memory is asked for."""

from engine.messages import Offer, UserError, msg
from engine.tables.grid import cell_address

MAX_CELLS = 50_000_000
MAX_CELLS_IF_NEARLY_BLANK = 10_000_000
MAX_COLUMNS = 16_384
MAX_UNPACKED_BYTES = 1_000_000_000


def check_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise UserError(
            msg(
                "The file holds more than {limit} MB once unpacked, which is the most that "
                "Sheetmine reads. Save the rows and columns that you need as a smaller file.",
                limit=MAX_UNPACKED_BYTES // 1_000_000,
            )
        )


def check_shape(rows: int, columns: int, *offers: Offer) -> None:
    if rows * columns > MAX_CELLS or columns > MAX_COLUMNS:
        raise UserError(
            msg(
                "The table has {rows} {rows:row|rows} and {columns} {columns:column|columns}. "
                "Sheetmine reads up to {cells} cells, in up to {widest} columns.",
                rows=rows,
                columns=columns,
                cells=MAX_CELLS,
                widest=MAX_COLUMNS,
            ),
            *offers,
        )


def most_cells(sheet_bytes: int) -> int:
    """A filled cell takes many bytes, so a sheet with more cells than bytes is nearly blank."""
    return min(MAX_CELLS, max(MAX_CELLS_IF_NEARLY_BLANK, sheet_bytes))


def check_corner(row: int, column: int, sheet_bytes: int) -> None:
    """A sheet is read as one rectangle, so a single far cell makes it huge."""
    if row * column > most_cells(sheet_bytes):
        raise UserError(
            msg(
                "The sheet reaches as far as {cell}, which is too large an area to read. If a "
                "stray cell lies far from the table (Ctrl+End finds it), delete it and save the "
                "file again.",
                cell=cell_address(row, column),
            )
        )
