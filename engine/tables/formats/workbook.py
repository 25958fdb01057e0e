"""xlsx, xlsm, xls, xlsb and ods.

fastexcel gives whole columns of one type. That is exact for a clean sheet, which therefore takes
one pass. Where a column mixes types it rounds numbers and drops words such as NA, so such a
sheet is read again as text and as numbers, and the two are laid over each other.
"""

import logging
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Literal
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile
from zlib import error as UnpackError

import fastexcel
import numpy as np
import polars as pl

from engine.control import Control
from engine.messages import Message, UserError, msg
from engine.tables.body import is_prose
from engine.tables.formats.limits import MAX_CELLS
from engine.tables.formats.package import Package
from engine.tables.grid import Grid, blanks_as_null
from engine.tables.table import Reading, as_text
from engine.threads import map_in_threads

ZIP_MAGIC, XLS_MAGIC = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

View = Literal["string", "float", "duration"]

_MARK = "\x1f"  # sets what fastexcel adds to a column's name apart from the cell's text
_PERHAPS_NOT_TEXT = r"^(?:-?0|-?\d+\.\d+|true|false|[\d-]{10}[ T][\d:.]{8,})$"
_DAMAGE = (
    fastexcel.FastExcelError,
    pl.exceptions.PanicException,
    BadZipFile,
    UnpackError,
    ParseError,
    ExpatError,
    EOFError,
    RuntimeError,
)


# It would print a warning for every empty column.
logging.getLogger("fastexcel").setLevel(logging.ERROR)


def read_workbook(data: bytes, path: Path, sheet: str | None, control: Control) -> Grid:
    """The sheet of that name, or else the first visible one with data."""
    try:
        workbook = _Workbook(data, control)
        if sheet is None:
            return workbook.first_with_data()
        if sheet not in workbook.names:
            raise UserError(
                msg(
                    "There is no sheet “{name}”. The sheets are: {names}.",
                    name=sheet,
                    names=workbook.names,
                )
            )
        grid, _ = workbook.read(sheet)
    except _DAMAGE as error:
        raise UserError(_why_unreadable(data, path)) from error
    if grid is None:
        raise UserError(msg("The sheet “{name}” has no data.", name=sheet))
    return grid


def _why_unreadable(data: bytes, path: Path) -> Message:
    # Only when given a file's name does the reader say why it failed.
    complaint = ""
    try:
        fastexcel.read_excel(path)
    except _DAMAGE as error:
        complaint = str(error).partition("Context")[0].lower()
    if "password" in complaint or "EncryptedPackage".encode("utf-16-le") in data:
        return msg(
            "“{name}” is password-protected. Open it in Excel and save a copy with no password.",
            name=path.name,
        )
    if "limit" in complaint:
        return msg(
            "A sheet of “{name}” spans more than the {cells} cells that Sheetmine reads. If a "
            "stray cell lies far from the table, delete it and save the file again.",
            name=path.name,
            cells=MAX_CELLS,
        )
    return msg("“{name}” is cut short or damaged, or is not a workbook.", name=path.name)


class _Workbook:
    def __init__(self, data: bytes, control: Control) -> None:
        self._data, self._control = data, control
        self._package = Package(data, control) if data.startswith(ZIP_MAGIC) else None
        self._reader = fastexcel.read_excel(data)
        self.names = tuple(self._reader.sheet_names)

    def first_with_data(self) -> Grid:
        """Failing a visible table, a cover sheet will do, and failing that a hidden sheet."""
        others = []
        for name in self.names:
            grid, visible = self.read(name)
            if grid and visible and not _is_cover(grid):
                return grid
            if grid:
                others.append((grid, visible))
        if not others:
            raise UserError(msg("The workbook is empty: none of its sheets has data."))
        return max(others, key=lambda other: other[1])[0]

    def read(self, name: str) -> tuple[Grid | None, bool]:
        """The sheet's cells if it has any, and whether it is visible."""
        self._control.check()
        if self._package:
            self._package.check_reach(name)
        reading = Reading(sheets=self.names, sheet=name)
        has_durations = False
        try:
            sheet = self._reader.load_sheet(
                name,
                skip_rows=0,
                schema_sample_rows=None,
                duplicate_column_separator=_MARK,
                unnamed_column_prefix=_MARK,
            )
            if not sheet.width:
                return None, False
            cells = sheet.to_polars()
            if self._is_exact(cells, name):
                first_row = tuple(title.partition(_MARK)[0] for title in cells.columns)
                cells.columns = [str(index) for index in range(cells.width)]
                return _placed(Grid(first_row, blanks_as_null(cells), reading), sheet)
            has_durations = any(dtype == pl.Duration for dtype in cells.dtypes)
            del sheet, cells
        except (
            fastexcel.UnsupportedColumnTypeCombinationError,
            fastexcel.CalamineCellError,
        ) as error:
            has_durations = "Duration" in str(error)
        return self._read_mixed(name, reading, has_durations)

    def _is_exact(self, cells: pl.DataFrame, sheet: str) -> bool:
        if not all(title.partition(_MARK)[0].strip() for title in cells.columns):
            return False  # a date in the first row comes back as no name at all
        typed = [column for column in cells if column.dtype != pl.String]
        if any(map(_lost_its_form, cells)):
            return False
        if any(column.has_nulls() for column in typed):
            return self._package is not None and not self._package.may_say_no_value(sheet)
        return True

    def _read_mixed(self, name: str, reading: Reading, has_durations: bool) -> tuple[Grid, bool]:
        def load(view: View) -> fastexcel.ExcelSheet:
            self._control.check()
            reader = self._reader if view == "string" else fastexcel.read_excel(self._data)
            return reader.load_sheet(name, header_row=None, skip_rows=0, dtypes=view)

        views: list[View] = ["string", "float", "duration"]
        sheets = map_in_threads(load, views[: 2 + has_durations])
        frames = map_in_threads(fastexcel.ExcelSheet.to_polars, sheets)
        columns = {}
        for index, column_views in enumerate(zip(*frames, strict=True)):
            self._control.check()
            columns[str(index)] = _exact_text(*column_views)
        return _placed(Grid.of_text(blanks_as_null(pl.DataFrame(columns)), reading), sheets[0])


def _is_cover(grid: Grid) -> bool:
    """Whether the sheet is a single row, or a few lines of prose."""
    rows = np.flatnonzero(grid.filled_counts())
    if len(rows) < 2:
        return True
    is_short = grid.rest.width == 1 and len(rows) < 15
    return is_short and all(map(is_prose, grid.cells(0, rows).cast(pl.String)))


def _placed(grid: Grid, sheet: fastexcel.ExcelSheet) -> tuple[Grid, bool]:
    first_column = sheet.selected_columns[0].absolute_index + 1
    return replace(grid, first_column_number=first_column), sheet.visible == "visible"


def _lost_its_form(column: pl.Series) -> bool:
    if column.dtype == pl.String:
        return column.str.contains(_PERHAPS_NOT_TEXT).any()
    if column.dtype == pl.Datetime:
        return (column < datetime(1900, 1, 1)).any()  # a time of day
    return column.dtype == pl.Duration


def _exact_text(text: pl.Series, numbers: pl.Series, spans: pl.Series | None = None) -> pl.Series:
    """The text view, with numbers at full precision and times as a spreadsheet shows them."""
    rounded = (numbers != text.cast(pl.Float64, strict=False)).arg_true()
    text.scatter(rounded, as_text(numbers.gather(rounded)))
    truths = (text.is_in(["true", "false"]) & numbers.is_not_null()).arg_true()
    text.scatter(truths, text.gather(truths).str.to_uppercase())
    text = text.str.strip_prefix("1899-12-31 ")
    if text.str.ends_with(" 00:00:00").any():
        text = text.str.replace(r"^([\d-]{10}) 00:00:00$", "$1")
    if spans is None:
        return text
    # Dates have a span too, from 1900; a real duration is far shorter than theirs.
    span = pl.lit(spans)
    clock = (pl.datetime(2000, 1, 1) + span).dt.strftime("%M:%S%.f")
    duration = pl.format("{}:{}", span.dt.total_hours(), clock)
    return pl.select(
        pl.when(span.dt.total_days() < 3650).then(duration).otherwise(text)
    ).to_series()
