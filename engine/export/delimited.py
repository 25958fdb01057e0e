"""A table as CSV, or as text for the clipboard."""

from collections.abc import Iterator
from typing import BinaryIO

import polars as pl

from engine.control import Control
from engine.export.cells import exact_text, row_chunks
from engine.messages import UserError, msg
from engine.results import ResultTable

MAX_CLIPBOARD_CHARACTERS = 30_000_000

_FORMULA_START = r"^\s*(?:[=＝]|[-+@－＋＠]\s*\S)"
_SIGNED_NUMBER = r"^\s*[-+][0-9.,]+(?:[eE][-+]?[0-9]+)?%?\s*$"


def write_csv(file: BinaryIO, table: ResultTable, control: Control) -> None:
    # Without the byte order mark Excel reads the system's code page, and garbles Chinese.
    file.write("\ufeff".encode())
    for lines in _lines(table, ",", control):
        file.write(lines.encode())


def clipboard_text(table: ResultTable, control: Control) -> str:
    """The header and the rows as Excel itself copies them."""
    pieces, size = [], 0
    for lines in _lines(table, "\t", control):
        pieces.append(lines)
        if (size := size + len(lines)) > MAX_CLIPBOARD_CHARACTERS:
            raise UserError(
                msg(
                    "{rows} rows are too much for the clipboard. Select fewer, or export them.",
                    rows=table.row_count,
                )
            )
    return "".join(pieces)


def _lines(table: ResultTable, separator: str, control: Control) -> Iterator[str]:
    def lines(columns: Iterator[pl.Series]) -> str:
        texts = {}
        for place, cells in enumerate(columns):
            control.check()
            texts[str(place)] = _harmless_text(cells)
        frame = pl.DataFrame(texts)
        return frame.write_csv(include_header=False, separator=separator, line_terminator="\r\n")

    yield lines(pl.Series([str(column.title)]) for column in table.columns)
    for rows in row_chunks(table, control):
        yield lines(column.take(rows) for column in table.columns)


def _harmless_text(cells: pl.Series) -> pl.Series:
    """An apostrophe goes before text that a spreadsheet would take for a formula."""
    text = exact_text(cells)
    if cells.dtype.is_integer():
        return text
    risky = text.str.contains(_FORMULA_START) & ~text.str.contains(_SIGNED_NUMBER)
    return ("'" + text).zip_with(risky, text) if risky.any() else text
