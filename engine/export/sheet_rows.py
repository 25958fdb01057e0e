"""The XML of a sheet's data rows, made a whole column at a time.

openpyxl builds everything else in the workbook. Its own rows cost a Python object per cell,
and keep only 16 of a number's 17 digits.
"""

import re
from collections.abc import Mapping
from enum import StrEnum

import polars as pl

from engine.export.cells import exact_text
from engine.results import Style

MAX_CELL_CHARACTERS = 32_767
# Excel rounds a number to 15 digits, so longer whole numbers are written as text.
MAX_WHOLE_NUMBER = 10**15 - 1

_DAY = 86_400_000_000  # microseconds
_UNIX_EPOCH = 25_569  # as Excel counts days
# 1 March 1900 to 31 December 9999. Excel has no earlier dates but two months it gets wrong.
_FIRST_DAY, _LAST_DAY = 61, 2_958_466

_NOT_IN_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"
# Excel reads _x000D_ as a character's code, so such text needs its first underscore coded.
_NEEDS_CODE = re.compile(f"{_NOT_IN_XML}|_(?=x[0-9A-Fa-f]{{4}}(?:_|{_NOT_IN_XML}))")
_MAY_NEED_CODE = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}]|_x[0-9A-Fa-f]{4}"
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"}
_END = pl.lit("</v></c>")


class Format(StrEnum):
    """Excel's number formats. They change what is shown, never the value."""

    GENERAL = "General"
    ALL_DIGITS = "0"
    MEASURE = "0.0000"
    SCIENTIFIC = "0.00E+00"
    PERCENT = "0.00%"
    SMALL_PERCENT = "0.0000%"
    DATE = "yyyy-mm-dd"
    DATE_TIME = "yyyy-mm-dd hh:mm:ss"


def storable(text: str) -> str:
    """Text as a workbook holds it: no longer than a cell, with control characters coded."""
    if len(units := text.encode("utf-16-le", "replace")) > 2 * MAX_CELL_CHARACTERS:
        text = units[: 2 * MAX_CELL_CHARACTERS - 2].decode("utf-16-le", "ignore") + "…"
    return _NEEDS_CODE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


class RowWriter:
    def __init__(self, style_numbers: Mapping[Format, int]) -> None:
        self._styles = {form: pl.lit(f'" s="{n}"><v>') for form, n in style_numbers.items()}
        self.shortened_cells = 0

    def cells(self, letter: str, rows: pl.Series, values: pl.Series, style: Style) -> pl.Series:
        """The <c> element of each value, or null. `rows` holds the row numbers as text."""
        if values.dtype == pl.Struct:
            typed, stray = (
                self.cells(letter, rows, part, style) for part in values.struct.unnest()
            )
            return typed.fill_null(stray)
        frame = pl.DataFrame({"row": rows, "value": values})
        if values.dtype == pl.Boolean:
            body = pl.concat_str(pl.lit('" t="b"><v>'), pl.col("value").cast(pl.Int8), _END)
        elif values.dtype.is_numeric() or values.dtype in (pl.Date, pl.Datetime):
            number, fits, opening = self._as_number(values.dtype, style)
            body = pl.concat_str(opening, number, _END)
            if not frame.select(fits.all()).item():
                body = pl.when(fits).then(body).otherwise(self._as_text(values))
        else:
            body = self._as_text(values)
        return frame.select(pl.concat_str(pl.lit(f'<c r="{letter}'), "row", body)).to_series()

    def _as_number(self, dtype: pl.DataType, style: Style) -> tuple[pl.Expr, pl.Expr, pl.Expr]:
        """The number to store, whether Excel can hold it, and the tag with its format."""
        value, styles = pl.col("value"), self._styles
        if dtype.is_temporal():
            micros = value.dt.epoch("us")
            days = micros // _DAY + _UNIX_EPOCH + micros % _DAY / _DAY
            opening = pl.when(micros % _DAY == 0).then(styles[Format.DATE])
            fits = days.is_between(_FIRST_DAY, _LAST_DAY, closed="left")
            return days, fits, opening.otherwise(styles[Format.DATE_TIME])
        size = value.cast(pl.Float64).abs()
        fits = size.is_finite() if dtype.is_float() else size <= MAX_WHOLE_NUMBER
        if style is Style.PERCENT:
            opening = pl.when((size > 0) & (size < 0.001)).then(styles[Format.SMALL_PERCENT])
            return value, fits, opening.otherwise(styles[Format.PERCENT])
        if style is not Style.EXACT and dtype.is_float():
            opening = pl.when((size == 0) | size.is_between(1e-4, 1e9)).then(styles[Format.MEASURE])
            return value, fits, opening.otherwise(styles[Format.SCIENTIFIC])
        # The general format would show an id of 12 digits as 1.23457E+11.
        long_whole = size.is_between(1e10, MAX_WHOLE_NUMBER) & (size == size.floor())
        opening = pl.when(long_whole).then(styles[Format.ALL_DIGITS])
        digits = value.cast(pl.String).str.strip_suffix(".0")
        return digits, fits, opening.otherwise(styles[Format.GENERAL])

    def _as_text(self, values: pl.Series) -> pl.Expr:
        """An inline string is never read as a formula, a number or an error code."""
        text = exact_text(values)
        rare = text.str.contains(_MAY_NEED_CODE) | (text.str.len_bytes() > MAX_CELL_CHARACTERS)
        if rare.any():
            cells = text.filter(rare).to_list()
            self.shortened_cells += sum(
                len(cell.encode("utf-16-le")) > 2 * MAX_CELL_CHARACTERS for cell in cells
            )
            text = text.clone().scatter(rare.arg_true(), [storable(cell) for cell in cells])
        return pl.concat_str(
            pl.lit('" t="inlineStr"><is><t xml:space="preserve">'),
            pl.lit(text).str.replace_many(_ENTITIES),
            pl.lit("</t></is></c>"),
        )


def rows_xml(rows: pl.Series, columns: list[pl.Series]) -> bytes:
    """Join the columns that `RowWriter.cells` made."""
    frame = pl.DataFrame({str(place): cells for place, cells in enumerate([rows, *columns])})
    row = pl.concat_str(
        pl.lit('<row r="'), "0", pl.lit('">'), pl.exclude("0"), pl.lit("</row>"), ignore_nulls=True
    )
    xml: str = frame.select(row.str.join()).item()
    return xml.encode()
