"""Results as aligned lines for a terminal."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from engine.cli.records import table_record
from engine.export.cells import display_width, shown_number, shown_text
from engine.export.document import Section, source_facts, worded
from engine.messages import msg, tr
from engine.results import ResultColumn, ResultTable, Style
from engine.tables.table import Table

_WIDEST_COLUMN = 80  # A longer cell is printed whole, out of line.
_CONTROL_CHARACTERS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " ")


def table_section(table: Table) -> Section:
    """What `inspect` shows."""
    record = table_record(table)
    columns = pl.DataFrame(record["columns"])
    titles = [msg("Column"), msg("Kind"), msg("Role"), msg("Missing")]
    overview = [ResultColumn(*pair) for pair in zip(titles, columns, strict=True)]
    rows = np.arange(len(record["preview"]))
    preview = [ResultColumn(c.name, c.take(rows).text()) for c in table.columns]
    facts = [
        (msg("Encoding"), table.reading.encoding),
        (msg("Separator"), table.reading.separator and repr(table.reading.separator)),
        (msg("Cells"), table.reading.cell_range),
        (msg("Rows"), table.row_count),
    ]
    return Section(
        msg("Data"),
        [
            ResultTable(msg("Columns"), overview, len(columns)),
            ResultTable(msg("First rows"), preview, len(rows)),
        ],
        [*source_facts(table), *(fact for fact in facts if fact[1] not in (None, ""))],
    )


def section_lines(section: Section, limit: int) -> Iterator[str]:
    """The figures come last, where a long listing cannot scroll them away."""
    for table in section.tables if limit else ():
        yield from _table_lines(table, limit)
        yield ""
    yield str(section.title)
    times = [f"{stage} {shown_number(time, Style.SECONDS)}" for stage, time in section.seconds]
    facts = [*section.facts, *([(msg("Time"), times)] if times else [])]
    width = max(display_width(str(label)) for label, _ in facts)
    for label, value in facts:
        yield f"  {_padded(str(label), width, False)}  {printable(worded(value))}"
    yield ""


def _table_lines(table: ResultTable, limit: int) -> Iterator[str]:
    rows = np.arange(min(limit, table.row_count), dtype=np.int64)
    if len(rows) < table.row_count:
        yield tr(
            "{table} (the first {rows} of {all_rows})",
            table=table.title,
            rows=len(rows),
            all_rows=table.row_count,
        )
    else:
        yield f"{table.title} ({table.row_count:,})"
    columns = []
    for column in table.columns:
        cells = column.take(rows)
        texts = [printable(text) for text in [str(column.title), *shown_text(cells, column.style)]]
        width = min(_WIDEST_COLUMN, max(map(display_width, texts)))
        columns.append([_padded(text, width, cells.dtype.is_numeric()) for text in texts])
    for line in zip(*columns, strict=True):
        yield ("  " + "  ".join(line)).rstrip()


def _padded(text: str, width: int, to_the_right: bool) -> str:
    padding = " " * (width - display_width(text))
    return padding + text if to_the_right else text + padding


def printable(text: str) -> str:
    """One line, without the control characters that a terminal would obey."""
    return text.translate(_CONTROL_CHARACTERS)
