"""A sheet's cells as the file holds them, before any table has been found in them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import polars as pl

from engine.arrays import Int64s
from engine.tables.table import Reading, as_text

Row = Sequence[str | None]


@dataclass(frozen=True, eq=False)
class Grid:
    """Blank cells are null.

    The first row is kept apart, as text, so that the columns under a header can keep the types
    that the file gave them.
    """

    first_row: tuple[str | None, ...]
    rest: pl.DataFrame
    reading: Reading = field(default_factory=Reading)
    first_row_number: int = 1
    first_column_number: int = 1
    is_table: bool = False  # the format itself says that the first row names the columns

    @classmethod
    def of_text(cls, cells: pl.DataFrame, reading: Reading) -> "Grid":
        return cls(cells.row(0), cells[1:], reading)

    @property
    def height(self) -> int:
        return self.rest.height + 1

    def filled_counts(self) -> Int64s:
        """How many cells of each row hold something."""
        first = pl.Series([sum(cell is not None for cell in self.first_row)], dtype=pl.Int64)
        rest = self.rest.select(pl.sum_horizontal(pl.all().is_not_null()).cast(pl.Int64))
        return first.append(rest.to_series()).to_numpy()

    def cells(self, column: int, rows: Int64s) -> pl.Series:
        """One column's cells in these rising rows."""
        cells = self.rest.to_series(column)
        if not len(rows):
            return cells.clear()
        if rows[0] == 0:
            first = pl.Series([self.first_row[column]], dtype=pl.String)
            return first.append(as_text(self.cells(column, rows[1:]))).rechunk()
        if rows[-1] - rows[0] == len(rows) - 1:
            return cells.slice(int(rows[0]) - 1, len(rows))
        return cells.gather(rows - 1)

    def text_rows(self, rows: Int64s, columns: list[int]) -> list[Row]:
        """A few rows, as trimmed text."""
        cells = (self.cells(column, rows).cast(pl.String).str.strip_chars() for column in columns)
        return list(zip(*(column.to_list() for column in cells), strict=True))


def blanks_as_null(cells: pl.DataFrame) -> pl.DataFrame:
    text = pl.col(pl.String)
    return cells.with_columns(pl.when(text.str.strip_chars() != "").then(text)).rechunk()


def cell_address(row: int, column: int) -> str:
    """(5, 3) is C5."""
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"


def column_number(letters: str) -> int:
    """C is 3."""
    return sum((ord(letter) - ord("A") + 1) * 26**at for at, letter in enumerate(letters[::-1]))
