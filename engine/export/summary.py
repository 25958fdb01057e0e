"""The two sheets of a workbook that are not tables: the summary and the charts."""

import math
from collections.abc import Sequence
from numbers import Integral, Real
from typing import Any

from openpyxl.drawing.image import Image
from openpyxl.styles import Alignment, Font
from openpyxl.utils import quote_sheetname
from openpyxl.worksheet.hyperlink import Hyperlink
from openpyxl.worksheet.pagebreak import Break
from openpyxl.worksheet.worksheet import Worksheet

from engine.export.document import Chart, Section, byline, worded
from engine.export.sheet_rows import MAX_WHOLE_NUMBER, storable
from engine.messages import tr

_LABEL_WIDTH, _VALUE_WIDTH = 36, 70
_ROW_POINTS, _ROW_PIXELS = 15, 20
_TITLE = Font(name="Calibri", bold=True, size=14, color="1F4E79")
_HEADING = Font(name="Calibri", bold=True, size=11)
_LINK = Font(name="Calibri", size=11, color="0563C1", underline="single")
_WRAPPED = Alignment(horizontal="left", vertical="top", wrap_text=True)


def put(cell: Any, value: object) -> Any:
    """Set the type by hand: openpyxl takes "=1" for a formula, and drops a number's last digit."""
    if isinstance(value, Real) and not isinstance(value, bool):
        whole = isinstance(value, Integral)
        if abs(float(value)) <= MAX_WHOLE_NUMBER if whole else math.isfinite(value):
            cell.value, cell.data_type = str(value), "n"
            return cell
    cell.value, cell.data_type = storable(worded(value)), "s"
    return cell


def fill_summary(
    sheet: Worksheet, sections: Sequence[Section], contents: Sequence[Sequence[tuple[str, int]]]
) -> None:
    """`contents` has the name and the row count of each section's sheets."""
    _as_page(sheet)
    sheet.column_dimensions["A"].width = _LABEL_WIDTH
    sheet.column_dimensions["B"].width = _VALUE_WIDTH
    put(sheet["A1"], byline())
    for section, sheets in zip(sections, contents, strict=True):
        _add_heading(sheet, section.title, _TITLE)
        for label, value in section.facts:
            _add_row(sheet, label, value)
        for note in section.notes:
            _add_row(sheet, tr("Note"), note)
        if section.seconds:
            _add_heading(sheet, tr("Time in seconds"), _HEADING)
        for stage, seconds in section.seconds:
            _add_row(sheet, stage, seconds)[1].number_format = "0.0000"
        _add_heading(sheet, tr("Sheets"), _HEADING)
        for name, rows in sheets:
            link = _add_row(sheet, name, tr("{n} {n:row|rows}", n=rows))[0]
            link.hyperlink = Hyperlink(link.coordinate, location=f"{quote_sheetname(name)}!A1")
            link.font = _LINK


def _add_heading(sheet: Worksheet, text: object, font: Font) -> None:
    put(sheet.cell(sheet.max_row + 2, 1), text).font = font


def _add_row(sheet: Worksheet, label: object, value: object) -> list[Any]:
    row = sheet.max_row + 1
    cells = [put(sheet.cell(row, 1), label), put(sheet.cell(row, 2), value)]
    for cell in cells:
        cell.alignment = _WRAPPED
    return cells


def fill_charts(sheet: Worksheet, sections: Sequence[Section]) -> None:
    _as_page(sheet)
    sheet.sheet_format.defaultRowHeight, sheet.sheet_format.customHeight = _ROW_POINTS, True
    row = 1
    charts = [(section, chart) for section in sections for chart in section.charts]
    for number, (section, chart) in enumerate(charts, 1):
        title = tr("{method}: {chart}", method=section.title, chart=chart.title)
        put(sheet.cell(row, 1), title).font = _HEADING
        image = _PngImage(chart)
        sheet.add_image(image, f"A{row + 1}")
        row += image.height // _ROW_PIXELS + 4
        if number % 2 == 0 and number < len(charts):
            sheet.row_breaks.append(Break(row - 1))


def _as_page(sheet: Worksheet) -> None:
    sheet.sheet_view.showGridLines = False
    sheet.page_setup.fitToPage, sheet.page_setup.fitToHeight = True, 0


class _PngImage(Image):
    """openpyxl's own class needs Pillow, only to learn what a chart already knows."""

    def __init__(self, chart: Chart) -> None:
        self.format, self._png = "png", chart.png
        self.width, self.height = chart.size(820, 480)

    def _data(self) -> bytes:
        return self._png
