"""The report as one HTML page with its pictures inside.

The markup keeps to what Qt's text engine also understands, since the PDF is printed from it.
"""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape

import numpy as np
import polars as pl

from engine.control import Control
from engine.export.cells import display_width, shown_number, shown_text
from engine.export.document import Chart, Section, byline, worded
from engine.messages import tr
from engine.results import Facts, ResultTable, Style

# A report is for reading, and says so where a table is longer. The workbook holds everything.
WHOLE_TABLE_ROWS = 50
LONG_TABLE_ROWS = 25
MOST_COLUMNS = 30
MOST_CHARACTERS = 600
PAGE_WIDTH = 630  # pixels
_PAGE_LETTERS = 108

STYLE_SHEET = """
h1 { font-size: 20pt; margin-bottom: 2px; }
h2 { font-size: 15pt; color: #1f4e79; margin-top: 26px; margin-bottom: 8px; }
table { border-collapse: collapse; font-size: 7.5pt; margin-bottom: 14px; }
th, td { border: 1px solid #c5ccd6; padding: 2px 6px; }
th { background-color: #dde6f0; }
th.title { font-size: 11pt; background-color: white; border: none; padding: 12px 0 4px 0; }
.next { page-break-before: always; }
.number { white-space: nowrap; }
.figure { margin-top: 18px; margin-bottom: 10px; }
.muted { color: #5b6572; }
"""
_BROWSER_STYLE = """
body { font: 10.5pt/1.45 system-ui, sans-serif; color: #1b1f24; background: white; }
body { max-width: 760px; margin: 2em auto; padding: 0 1em; }
table { font-size: 10pt; font-variant-numeric: tabular-nums; }
td { white-space: pre-wrap; }
img { max-width: 100%; height: auto; }
"""


def report_html(sections: Sequence[Section], control: Control) -> str:
    body = "\n".join(report_blocks(sections, control))
    return (
        f'<!DOCTYPE html>\n<html>\n<head>\n<meta charset="utf-8">\n'
        f'<meta name="viewport" content="width=device-width">\n{_tag("title", report_title())}\n'
        f"<style>{STYLE_SHEET}{_BROWSER_STYLE}</style>\n</head>\n<body>\n{body}\n</body>\n</html>\n"
    )


def report_title() -> str:
    return tr("Analysis report")


def report_blocks(sections: Sequence[Section], control: Control) -> Iterator[str]:
    """The page's body, in pieces of a table or a picture each."""
    yield _tag("h1", report_title()) + _tag("p", byline(), 'class="muted"')
    for done, section in enumerate(sections):
        control.progress(done, len(sections))
        notes = "".join(_tag("li", note) for note in section.notes)
        heading = _tag("h2", section.title, 'class="next"' if done else "")
        yield heading + _facts(section.facts) + (notes and f"<ul>{notes}</ul>")
        if section.seconds:
            times = [(stage, shown_number(time, Style.SECONDS)) for stage, time in section.seconds]
            yield _facts(times, _title_row(tr("Time"), 2))
        yield from map(_figure, section.charts)
        for table in section.tables:
            control.check()
            yield from _table(table)


def _tag(name: str, text: object, attributes: str = "") -> str:
    """The only way that text gets into the page, so none of it becomes markup."""
    content = escape(str(text)).replace("\n", "<br>")
    return f"<{name}{attributes and ' '}{attributes}>{content}</{name}>"


def _title_row(title: object, columns: int) -> str:
    """As a row of its table, a title is never left behind at the foot of a page."""
    cell = _tag("th", title, f'colspan="{columns}" align="left" class="title"')
    return f"<tr>{cell}</tr>"


def _facts(facts: Facts, title_row: str = "") -> str:
    rows = (
        _tag("th", label, 'align="left"') + _tag("td", _shortened(worded(value)))
        for label, value in facts
    )
    return f"<table>{title_row}" + "".join(f"<tr>{row}</tr>\n" for row in rows) + "</table>"


def _figure(chart: Chart) -> str:
    width, height = chart.size(PAGE_WIDTH, 420)
    return (
        f'<p class="figure"><img alt="{escape(chart.title)}" width="{width}" height="{height}" '
        f'src="data:image/png;base64,{b64encode(chart.png).decode()}"><br>'
        f"{_tag('strong', chart.title)}</p>"
    )


def _table(table: ResultTable) -> Iterator[str]:
    if not table.row_count:
        yield _tag("p", tr("{table}: no rows.", table=table.title), 'class="muted"')
        return
    count = table.row_count if table.row_count <= WHOLE_TABLE_ROWS else LONG_TABLE_ROWS
    columns = list(table.columns)
    if len(columns) > MOST_COLUMNS:  # What an analysis adds to the user's columns comes last.
        del columns[MOST_COLUMNS - 5 : -5]
    rows = np.arange(count, dtype=np.int64)
    drawn = [_column(str(column.title), column.take(rows), column.style) for column in columns]
    for band in _page_wide(drawn):
        header, *body = (f"<tr>{''.join(cells)}</tr>\n" for cells in zip(*band, strict=True))
        head = _title_row(table.title, len(band)) + header
        yield f"<table><thead>{head}</thead>{''.join(body)}</table>"
    if count < table.row_count or len(columns) < len(table.columns):
        extent = tr(
            "Shown above: {rows} of {all_rows} rows and {columns} of {all_columns} columns. "
            "The exported workbook holds them all.",
            rows=count,
            all_rows=table.row_count,
            columns=len(columns),
            all_columns=len(table.columns),
        )
        yield _tag("p", extent, 'class="muted"')


def _column(title: str, cells: pl.Series, style: Style) -> tuple[list[str], int]:
    """A column's header and cells, and the least width in letters at which they read well."""
    texts = [_shortened(text) for text in shown_text(cells, style)]
    numeric = cells.dtype.is_numeric() or cells.dtype == pl.Struct
    layout = 'align="right" class="number"' if numeric else ""
    tags = [_tag("th", title), *(_tag("td", text, layout) for text in texts)]
    width = max(map(display_width, [*title.split(), *texts]))
    return tags, min(width, 20) + 3


def _page_wide(columns: Sequence[tuple[list[str], int]]) -> Iterator[list[list[str]]]:
    """Bands of columns that fit a page. Each has the rows' numbers and the first column."""
    (first, first_width), *others = columns
    repeated = [first]
    if sum(width for _, width in columns) > _PAGE_LETTERS:
        numbers, width = _column("#", pl.Series(range(1, len(first))), Style.EXACT)
        repeated, first_width = [numbers, first], first_width + width
    band, used = [*repeated], first_width
    for cells, width in others:
        if used + width > _PAGE_LETTERS:
            yield band
            band, used = [*repeated], first_width
        band.append(cells)
        used += width
    yield band


def _shortened(text: str) -> str:
    return text if len(text) <= MOST_CHARACTERS else text[:MOST_CHARACTERS] + "…"
