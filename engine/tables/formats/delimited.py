"""CSV, TSV, space-separated text and pasted cells."""

import csv
import io
import re
from dataclasses import replace

import clevercsv
import numpy as np
import polars as pl

from engine.arrays import Int64s
from engine.control import Control
from engine.messages import Offer, UserError, msg
from engine.tables.formats.limits import check_shape
from engine.tables.grid import Grid, blanks_as_null
from engine.tables.table import Reading
from engine.tables.words import LIST_NAMES, has_word

_SAMPLE_LINES = 50
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?.{0,50}\n', re.IGNORECASE)
_SPACED_NUMBERS = re.compile(r"[-0-9. ]+")
_SPACED_THOUSANDS = re.compile(r"-?\d{1,3} \d{3}(\.\d+)?")
_ENDS_IN_TWO_NUMBERS = re.compile(r"(^| )-?[\d.]+ +-?[\d.]+$")
_ONE_NUMBER = re.compile(r"-?\d+(,\d+)?")


def read_delimited(text: str, separator: str | None, spaced: bool, control: Control) -> Grid:
    """`spaced` says that this kind of file may have only spaces between its cells."""
    text = text.replace("\0", "").removesuffix("\x1a")  # padding, and the end mark of DOS
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if declared := _SEPARATOR_LINE.match(text):
        text = text[declared.end() :]
        separator = declared[1] if separator is None else separator
    if not text or text.isspace():
        raise UserError(msg("There is no data: the file or the pasted text is empty."))
    lines = [line[:400] for line in text[:50_000].split("\n") if line.strip()][:_SAMPLE_LINES]
    if separator is None:
        separator = _guess_separator(lines, spaced)
    control.check()
    cells = _split(text, separator, control) if separator else _whole_lines(text)
    if separator.strip() and all(
        line.count(separator) == line.count(separator + " ") for line in lines
    ):
        cells = cells.with_columns(pl.all().str.strip_prefix(" "))
    grid = Grid.of_text(blanks_as_null(cells), Reading(separator=separator))
    return replace(grid, first_row_number=2 if declared else 1)


def _guess_separator(lines: list[str], spaced: bool) -> str:
    if 2 * sum("\t" in line.strip() for line in lines) > len(lines):
        return "\t"  # nobody types tabs into most of their cells
    dialect = clevercsv.Sniffer().sniff("\n".join(lines), delimiters=[",", ";", "\t", "|"])
    separator = (dialect.delimiter if dialect else None) or ""
    if separator and _is_one_column(lines, separator):
        return ""
    if not separator and len({line.count("，") for line in lines}) == 1 and "，" in lines[0]:
        return "，"  # typed on a Chinese keyboard
    if (spaced or _are_spaced_numbers(lines)) and _is_spaced(lines, separator):
        return " "
    return separator or ","


def _are_spaced_numbers(lines: list[str]) -> bool:
    """Baskets of item numbers, or a typed table whose rows all end in two numbers."""
    widths = {len(line.split()) for line in lines}
    if max(widths, default=0) > 2 and all(map(_SPACED_NUMBERS.fullmatch, lines)):
        return True
    below = [line.strip() for line in lines[1:]]
    if len(widths) > 1 or all(map(_SPACED_THOUSANDS.fullmatch, below)):
        return False
    return all(map(_ENDS_IN_TWO_NUMBERS.search, below))


def _is_one_column(lines: list[str], separator: str) -> bool:
    """One name over lists of items, or over numbers with decimal commas."""
    name, *below = lines
    if separator in name or not below or '"' in below[0][:1]:
        return False
    if separator == "," and all(map(_ONE_NUMBER.fullmatch, below)):
        return not _ONE_NUMBER.fullmatch(name.strip())
    is_title = len({line.count(separator) for line in below}) == 1 or len(name.split()) > 2
    is_item = any(name in line for line in below)
    return has_word(name, LIST_NAMES) and not is_title and not is_item


def _is_spaced(lines: list[str], other_separator: str) -> bool:
    spaced = sum(" " in line.strip() for line in lines)
    if not other_separator:
        return spaced > 0
    return 5 * sum(other_separator in line for line in lines) < spaced


def _lines(text: str) -> pl.Series:
    return pl.read_lines(text.encode()).to_series()


def _whole_lines(text: str) -> pl.DataFrame:
    check_shape(text.count("\n"), 1)
    return _lines(text).str.replace(r'^"([^"]*)"$', "$1").to_frame()


def _split(text: str, separator: str, control: Control) -> pl.DataFrame:
    check_shape(text.count("\n"), 1)
    if separator == " ":
        tidy = _lines(text).str.strip_chars().str.replace_all(r"[ \t]{2,}|\t", " ")
        text = tidy.str.join("\n").item()
    unquoted = text
    if '"' in text or not separator.isascii():
        if not separator.isascii() or not _is_well_quoted(text, separator):
            text, separator = _requoted(text, separator, control), ","
        unquoted = pl.Series([text]).str.replace_all('"[^"]*"', "x").item()
    widths = _line_widths(unquoted, separator)
    width = int(widths.max())
    check_shape(len(widths), width, Offer(msg("Keep each line in one cell"), {"separator": ""}))
    control.check()
    # A made-up header as wide as the widest row, so that no row is too long.
    header = separator.join(f'"{index}"' for index in range(width))
    return pl.read_csv(f"{header}\n{text}".encode(), separator=separator, infer_schema=False)


def _line_widths(unquoted: str, separator: str) -> Int64s:
    """With all else deleted, a line is as long as it has cells."""
    all_else = bytes(set(range(256)) - {ord(separator), ord("\n")})
    marks = unquoted.encode().removesuffix(b"\n").translate(None, all_else) + b"\n"
    return np.diff(np.flatnonzero(np.frombuffer(marks, np.uint8) == ord("\n")), prepend=-1)


def _is_well_quoted(text: str, separator: str) -> bool:
    ends = rf"\x{ord(separator):02x}\n"
    cell = rf'(?:(?:"[^"]*")+|[^"{ends}]*)'
    return bool(pl.Series([text]).str.contains(rf"^{cell}(?:[{ends}]{cell})*$").item())


def _requoted(text: str, separator: str, control: Control) -> str:
    """Standard CSV from text with loose quotes, such as 12" pizza, read as Excel reads it."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    # An unclosed quote swallows this last line, which gives it away.
    reader = csv.reader(io.StringIO(f"{text}\n\n"), delimiter=separator, skipinitialspace=True)
    row: list[str] = []
    line = next_line = 1
    try:
        for row in reader:
            control.check()
            writer.writerow(row)
            line, next_line = next_line, reader.line_num + 1
    except csv.Error:
        row, line = [""], next_line
    if row:
        raise UserError(
            msg("A quote on line {line} is never closed. The file may be cut short.", line=line),
            Offer(msg("Keep each line in one cell"), {"separator": ""}),
        )
    return out.getvalue()
