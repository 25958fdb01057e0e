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
SHORT_TABLE_ROWS = 50
PAPER_ROWS = 25  # of a table that is not short
BROWSER_ROWS = 1000
MOST_COLUMNS = 30
MOST_CHARACTERS = 600
PAGE_WIDTH = 660  # pixels
_PAGE_LETTERS = 108

STYLE_SHEET = """
h1 { font-size: 20pt; margin-bottom: 2px; }
h2 { font-size: 15pt; color: #1f4e79; margin-top: 26px; margin-bottom: 8px; }
table { border-collapse: collapse; font-size: 7.5pt; }
th, td { border: 1px solid #c5ccd6; padding: 2px 6px; }
th { background-color: #dde6f0; }
.caption { font-size: 11pt; font-weight: bold; margin-bottom: 4px; }
.number { white-space: nowrap; }
.muted { color: #5b6572; margin-top: 4px; }
"""
_BROWSER_STYLE = """
body { font: 10.5pt/1.45 system-ui, sans-serif; color: #1b1f24; background: white; }
body { max-width: 900px; margin: 2em auto; padding: 0 1em; }
nav a { margin-right: 1.5em; }
table { font-size: 10pt; font-variant-numeric: tabular-nums; }
thead { position: sticky; top: 0; }
th { word-break: keep-all; }
td { white-space: pre-wrap; }
img { max-width: 100%; height: auto; }
.caption { margin-top: 22px; break-after: avoid; }
@media screen { .rows { max-height: 32em; max-width: fit-content; overflow: auto; } }
"""


def report_html(sections: Sequence[Section], control: Control) -> str:
    heading, *blocks = report_blocks(sections, control, on_paper=False)
    links = [_tag("a", section.title, f'href="#part{n}"') for n, section in enumerate(sections)]
    body = "\n".join([heading, f"<nav>{''.join(links)}</nav>" if links[1:] else "", *blocks])
    return (
        f'<!DOCTYPE html>\n<html>\n<head>\n<meta charset="utf-8">\n'
        f'<meta name="viewport" content="width=device-width">\n{_tag("title", report_title())}\n'
        f"<style>{STYLE_SHEET}{_BROWSER_STYLE}</style>\n</head>\n<body>\n{body}\n</body>\n</html>\n"
    )


def report_title() -> str:
    return tr("Analysis report")


def report_blocks(sections: Sequence[Section], control: Control, on_paper: bool) -> Iterator[str]:
    """The page's body, in pieces that are best kept together: a table or a picture each."""
    yield _tag("h1", report_title()) + _tag("p", byline(), 'class="muted"')
    for done, section in enumerate(sections):
        control.progress(done, len(sections))
        notes = "".join(_tag("li", note) for note in section.notes)
        heading = _tag("h2", section.title, f'id="part{done}"')
        yield heading + _facts(section.facts) + (notes and f"<ul>{notes}</ul>")
        # The main table leads, unless it is so long that it would bury the charts.
        leading = [table for table in section.tables[:1] if table.row_count <= SHORT_TABLE_ROWS]
        for table in leading:
            yield from _table(table, on_paper)
        yield from (_figure(chart, on_paper) for chart in section.charts)
        for table in section.tables[len(leading) :]:
            control.check()
            yield from _table(table, on_paper)
        if section.seconds:
            times = [(stage, shown_number(time, Style.SECONDS)) for stage, time in section.seconds]
            yield _caption(tr("Time")) + _facts(times)


def _tag(name: str, text: object, attributes: str = "") -> str:
    """The only way that text gets into the page, so none of it becomes markup."""
    content = escape(str(text)).replace("\n", "<br>")
    return f"<{name}{attributes and ' '}{attributes}>{content}</{name}>"


def _caption(title: object) -> str:
    return _tag("p", title, 'class="caption"')


def _facts(facts: Facts) -> str:
    rows = (
        _tag("th", label, 'align="left"') + _tag("td", _shortened(worded(value)))
        for label, value in facts
    )
    return "<table>" + "".join(f"<tr>{row}</tr>\n" for row in rows) + "</table>"


def _figure(chart: Chart, on_paper: bool) -> str:
    width, height = chart.size(PAGE_WIDTH, 420) if on_paper else chart.size(900, 560)
    return (
        f'{_caption(chart.title)}<div><img alt="{escape(chart.title)}" width="{width}" '
        f'height="{height}" src="data:image/png;base64,{b64encode(chart.png).decode()}"></div>'
    )


def _table(table: ResultTable, on_paper: bool) -> Iterator[str]:
    """A browser scrolls a long or wide table. On paper it is cut short, and set in bands."""
    if not table.row_count:
        yield _tag("p", tr("{table}: no rows.", table=table.title), 'class="muted"')
        return
    count = min(table.row_count, BROWSER_ROWS)
    if on_paper and count > SHORT_TABLE_ROWS:
        count = PAPER_ROWS
    columns = list(table.columns)
    if len(columns) > MOST_COLUMNS:  # What an analysis adds to the user's columns comes last.
        del columns[MOST_COLUMNS - 5 : -5]
    rows = np.arange(count, dtype=np.int64)
    drawn = [_column(str(column.title), column.take(rows), column.style) for column in columns]
    extent = _extent(table, count, len(columns))
    for band in _page_wide(drawn) if on_paper else [[cells for cells, _ in drawn]]:
        header, *body = (f"<tr>{''.join(cells)}</tr>\n" for cells in zip(*band, strict=True))
        grid = f"<table><thead>{header}</thead>{''.join(body)}</table>"
        yield f'{_caption(table.title)}<div class="rows">{grid}</div>{extent}'


def _extent(table: ResultTable, rows: int, columns: int) -> str:
    parts = []
    if rows < table.row_count:
        parts.append(tr("the first {n} of {all} rows", n=rows, all=table.row_count))
    if columns < len(table.columns):
        parts.append(tr("{n} of {all} columns", n=columns, all=len(table.columns)))
    text = tr("Shown here: {parts}. The exported workbook holds them all.", parts=parts)
    return _tag("p", text, 'class="muted"') if parts else ""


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
