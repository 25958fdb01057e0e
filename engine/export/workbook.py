"""Writes sections as one workbook: a summary, a sheet for each table, and the charts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import polars as pl
from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from engine.control import Control
from engine.export.cells import display_width, exact_text, row_chunks
from engine.export.document import Section
from engine.export.sheet_rows import MAX_CELL_CHARACTERS, Format, RowWriter, rows_xml
from engine.export.summary import fill_charts, fill_summary, put
from engine.messages import Message, msg, tr
from engine.results import ResultColumn, ResultTable, Style

MAX_SHEET_ROWS = 1_048_575  # below the header
MAX_SHEET_COLUMNS = 16_384
MAX_NAME_LENGTH = 31


@dataclass(frozen=True)
class _DataSheet:
    sheet: Worksheet
    table: ResultTable
    bytes_per_row: int  # a guess from a sample

    @property
    def cell_range(self) -> str:
        return f"A1:{get_column_letter(len(self.table.columns))}{self.table.row_count + 1}"


def write_workbook(
    file: BinaryIO, sections: Sequence[Section], control: Control, summary_first: bool = True
) -> list[Message]:
    """Returns what the user should know about the file."""
    book = Workbook()
    book.properties.creator = "Sheetmine"
    summary = book.worksheets[0]
    summary.title = sheet_name(tr("Summary"), [])
    uses = Counter(str(table.title) for section in sections for table in section.tables)
    sheets = [_add_sheets(book, section, uses, control) for section in sections]
    contents = [[(data.sheet.title, data.table.row_count) for data in own] for own in sheets]
    fill_summary(summary, sections, contents)
    if any(section.charts for section in sections):
        fill_charts(book.create_sheet(sheet_name(tr("Charts"), book.sheetnames)), sections)
    if not summary_first:
        book.move_sheet(summary.title, len(book.worksheets) - 1)
        summary.sheet_view.tabSelected = False
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=2) as archive:
        writer = _BookWriter(book, archive, [data for own in sheets for data in own], control)
        writer.save()
    return _notes(sections, writer.rows.shortened_cells)


def _notes(sections: Sequence[Section], shortened: int) -> list[Message]:
    notes = [
        msg("“{table}” is larger than a sheet, and continues on further ones.", table=table.title)
        for section in sections
        for table in section.tables
        if table.row_count > MAX_SHEET_ROWS or len(table.columns) > MAX_SHEET_COLUMNS
    ]
    if shortened:
        notes.append(
            msg(
                "{n} {n:cell was|cells were} cut to Excel’s limit of {most} characters. "
                "A CSV file keeps them whole.",
                n=shortened,
                most=MAX_CELL_CHARACTERS,
            )
        )
    return notes


def sheet_name(wanted: str, taken: Sequence[str]) -> str:
    """A name that Excel accepts, and that differs from those taken in more than letter case."""
    clean = " ".join(re.sub(r"[\\/*?:\[\]\x00-\x1f\ufffe\uffff]|_(?=x\w{4}_)", " ", wanted).split())
    if len(clean) > MAX_NAME_LENGTH:
        clean = clean[: MAX_NAME_LENGTH - 1].rstrip() + "…"
    used = {name.casefold() for name in [*taken, "History"]}  # Excel keeps that one for itself.
    ending, number = "", 1
    while True:
        units = clean.encode("utf-16-le", "replace")[: 2 * (MAX_NAME_LENGTH - len(ending))]
        name = (units.decode("utf-16-le", "ignore").strip("' ") or "Sheet") + ending
        if name.casefold() not in used:
            return name
        number += 1
        ending = f" ({number})"


def _add_sheets(
    book: Workbook, section: Section, uses: Counter[str], control: Control
) -> list[_DataSheet]:
    sheets = []
    for table in section.tables:
        title = str(table.title)
        if uses[title] > 1:
            title = f"{str(section.title).split()[0]} - {title}"
        for part in _sheet_sized(table):
            sheet = book.create_sheet(sheet_name(title, book.sheetnames))
            sheets.append(_lay_out(sheet, part, control))
    return sheets


def _sheet_sized(table: ResultTable) -> Iterator[ResultTable]:
    for left in range(0, len(table.columns), MAX_SHEET_COLUMNS):
        columns = table.columns[left : left + MAX_SHEET_COLUMNS]
        for top in range(0, max(1, table.row_count), MAX_SHEET_ROWS):
            rows = np.arange(top, min(top + MAX_SHEET_ROWS, table.row_count), dtype=np.int64)
            yield ResultTable(table.title, columns, table.row_count).select(rows)


def _lay_out(sheet: Worksheet, table: ResultTable, control: Control) -> _DataSheet:
    """Everything of a table's sheet but its data rows."""
    sample = np.linspace(0, table.row_count - 1, min(table.row_count, 300), dtype=np.int64)
    font, fill = Font(name="Calibri", size=11, bold=True), PatternFill("solid", fgColor="DDE6F0")
    bytes_per_row = 0
    for place, column in enumerate(table.columns, 1):
        control.check()
        cell = put(sheet.cell(1, place), str(column.title))
        values = column.take(sample) if len(sample) else pl.Series(dtype=pl.String)
        cell.font, cell.fill = font, fill
        if values.dtype.is_numeric():
            cell.alignment = Alignment(horizontal="right", indent=2)  # clear of the filter button
        sheet.column_dimensions[cell.column_letter].width = _width(column, values)
        bytes_per_row += 80 + int(values.estimated_size()) // max(1, len(sample))
    data = _DataSheet(sheet, table, bytes_per_row)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = data.cell_range
    sheet.print_title_rows = "1:1"
    if len(table.columns) <= 16:
        sheet.page_setup.fitToPage, sheet.page_setup.fitToHeight = True, 0
    return data


def _width(column: ResultColumn, sample: pl.Series) -> int:
    if sample.dtype.is_float() and column.style is not Style.EXACT:
        widest = 15 if (sample.abs() >= 1e4).any() else 10
    else:
        widest = max(map(display_width, exact_text(sample).drop_nulls().str.head(80)), default=0)
    room_for_filter_button = 5
    return min(60, max(8, widest + 2, display_width(str(column.title)) + room_for_filter_button))


class _BookWriter(ExcelWriter):
    """openpyxl's writer, with the data rows streamed into each sheet that it has made.

    No sheet passes through the temporary folder, so only the target's own disk can be full.
    """

    def __init__(
        self, book: Workbook, archive: ZipFile, sheets: Sequence[_DataSheet], control: Control
    ) -> None:
        super().__init__(book, archive)
        self._zip, self._control = archive, control
        self._data = {data.sheet.title: data for data in sheets}
        self.rows = RowWriter({form: _style_number(book, form) for form in Format})

    def write_worksheet(self, sheet: Any) -> None:
        sheet._drawing = SpreadsheetDrawing()
        sheet._drawing.images = sheet._images
        frame: Any = WorksheetWriter(sheet, BytesIO())
        frame.write()
        sheet._rels = frame._rels
        self.manifest.append(sheet)
        name, xml = sheet.path.lstrip("/"), frame.read()
        if (data := self._data.get(sheet.title)) is None:
            self._zip.writestr(name, xml)
            return
        top, end_of_rows, bottom = xml.partition(b"</sheetData>")
        dimension = f'<dimension ref="{data.cell_range}"'.encode()
        # Zip64 must be asked for in advance, and not every program reads it.
        huge = data.bytes_per_row * data.table.row_count > 1 << 30
        with self._zip.open(name, "w", force_zip64=huge) as part:
            part.write(re.sub(rb'<dimension ref="[^"]*"', dimension, top, count=1))
            part.writelines(_data_rows(data.table, self.rows, self._control))
            part.write(end_of_rows + bottom)


def _style_number(book: Workbook, form: Format) -> int:
    cell = Cell(book.worksheets[0], 1, 1)
    cell.number_format = form.value
    return cell.style_id  # Asking for it enters the style in the workbook.


def _data_rows(table: ResultTable, writer: RowWriter, control: Control) -> Iterator[bytes]:
    for rows in row_chunks(table, control):
        numbers, columns = pl.Series(rows + 2).cast(pl.String), []
        for place, column in enumerate(table.columns, 1):
            control.check()
            letter = get_column_letter(place)
            columns.append(writer.cells(letter, numbers, column.take(rows), column.style))
        yield rows_xml(numbers, columns)
