"""CSV, TSV, space-separated text and pasted cells."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

import clevercsv
import numpy as np
import polars as pl

from engine.arrays import Int64s
from engine.control import Control
from engine.messages import Offer, UserError, msg
from engine.tables.formats.limits import check_shape
from engine.tables.grid import Grid, blanks_as_null
from engine.tables.table import Reading
from engine.tables.words import ID_NAMES, LIST_NAMES, OWNER_NAMES, WEAK_ID_NAMES, has_word

_SAMPLE_LINES = 50
_PIECE = 4_000_000  # bytes that are worked on without freeing the GIL
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?.{0,50}\n', re.IGNORECASE)
_SPACED_NUMBERS = re.compile(r"[-0-9. ]+")
_SPACED_THOUSANDS = re.compile(r"-?\d{1,3} \d{3}(\.\d+)?")
_ENDS_IN_TWO_NUMBERS = re.compile(r"(^| )-?[\d.]+ +-?[\d.]+$")
_ONE_NUMBER = re.compile(r"-?\d+(,\d+)?")
_ID_AND_LIST = re.compile(r"(\w*\d)(?:(?:：|: |:(?=\D)).+| +[^\s,，、]+(?:[,，、] ?[^\s,，、]+)*)")
_LONE_COMMA = re.compile(r"\D,|,\D")
_BRACKETED = re.compile(r"\{[^{}]*\}|\[[^][]*\]")


def read_delimited(text: bytes, separator: str | None, spaced: bool, control: Control) -> Grid:
    """`text` is UTF-8. `spaced` says that such a file may have only spaces between its cells."""
    head = text[:100_000].decode(errors="ignore")
    if declared := _SEPARATOR_LINE.match(head):
        text, head = text[len(declared[0].encode()) :], head[declared.end() :]
        separator = declared[1] if separator is None else separator
    lines = [line[:400] for line in head.split("\n") if line.strip()][:_SAMPLE_LINES]
    if not lines and not text.decode().strip():
        raise UserError(msg("There is no data: the file or the pasted text is empty."))
    check_shape(sum(piece.count(b"\n") for piece in _pieces(text)), 1)
    if separator is None:
        separator = _guess_separator(lines, spaced)
    control.check()
    cells = _split(text, separator, control) if separator else _whole_lines(text)
    if separator.strip() and all(
        line.count(separator) == line.count(separator + " ") for line in lines
    ):
        cells = cells.with_columns(pl.all().str.strip_prefix(" "))
    grid = Grid.of_text(blanks_as_null(cells), Reading(separator=separator))
    if _has_row_names(grid) and not lines[0].endswith(separator):
        grid = replace(grid, first_row=(None, *grid.first_row[:-1]))
    return replace(grid, first_row_number=2 if declared else 1)


def _has_row_names(grid: Grid) -> bool:
    """R writes a name or a number before each row, and nothing above them in the header."""
    *names, last = grid.first_row
    rows = grid.rest.head(_SAMPLE_LINES)
    if last or len(names) < 2 or len(rows) < 2 or not all(names) or rows[:, -1].has_nulls():
        return False
    if pl.Series(names).cast(pl.Float64, strict=False).count():
        return False
    if has_word(str(names[0]), ID_NAMES | WEAK_ID_NAMES | OWNER_NAMES | {"name"}):
        return False
    first, second = (rows.to_series(at).cast(pl.Float64, strict=False) for at in (0, 1))
    are_names = not first.count() and rows.to_series().is_unique().all()
    return bool(second.count()) and (are_names or first.to_list() == [*range(1, len(rows) + 1)])


def _guess_separator(lines: list[str], spaced: bool) -> str:
    if 2 * sum("\t" in line.strip() for line in lines) > len(lines):
        # Nobody types tabs into most of their cells.
        return " " if _is_lined_up(lines) else "\t"
    if _are_ids_and_lists(lines):
        return " "
    if _are_lists(lines):
        return ""
    if _has_decimal_commas(lines):
        return ";"
    dialect = clevercsv.Sniffer().sniff("\n".join(lines), delimiters=[",", ";", "\t", "|"])
    separator = (dialect.delimiter if dialect else None) or ""
    if separator and _is_one_column(lines, separator):
        return ""
    if not separator and len({line.count("，") for line in lines}) == 1 and "，" in lines[0]:
        return "，"  # typed on a Chinese keyboard
    if (spaced or _are_spaced_numbers(lines)) and _is_spaced(lines, separator):
        return " "
    return separator or ","


def _has_decimal_commas(lines: list[str]) -> bool:
    """Semicolons split every line alike, and each comma stands between digits."""
    counts = {line.count(";") for line in lines}
    return len(counts) == 1 and min(counts) > 1 and not any(map(_LONE_COMMA.search, lines))


def _is_lined_up(lines: list[str]) -> bool:
    """Some tabs are doubled to line up the cells, of which every row has equally many."""
    cells = [line.strip().split("\t") for line in lines]
    is_even = len({len(row) - row.count("") for row in cells}) == 1
    # Blank cells would leave the rows no wider than the first.
    is_padded = len({line.count("\t") for line in lines}) > 1 and any("" in row for row in cells)
    return is_even and is_padded and not any(" " in line.strip() for line in lines)


def _are_ids_and_lists(lines: list[str]) -> bool:
    """Lines such as "T100 I1, I2" or "T1: tea, jam", perhaps under two names."""
    if not lines:
        return False
    has_names = len(lines[0].split()) == 2 and not re.search(r"[,\d]", lines[0])
    found = [_ID_AND_LIST.fullmatch(line.strip()) for line in lines[has_names:]]
    ids = {match[1] for match in found if match}
    is_ragged = len({len(re.findall("[,，、]", line)) for line in lines}) > 1
    has_colons = all(match and match[0][match.end(1)] != " " for match in found)
    return len(ids) == len(found) > 2 and (is_ragged or has_colons)


def _are_lists(lines: list[str]) -> bool:
    """Each line is a list in brackets, or one typed with Chinese and English commas alike."""
    if all(_BRACKETED.fullmatch(line.strip()) for line in lines):
        return True
    mixed = sum(bool(re.match(r'[^,;|"]*[，、]', line)) for line in lines)
    return 2 * mixed > len(lines) and len({line.count(",") for line in lines}) > 1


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
    if spaced == len(lines) > 1 and all(map(_ONE_NUMBER.fullmatch, " ".join(lines[1:]).split())):
        return True  # the commas are decimal marks
    return 5 * sum(other_separator in line for line in lines) < spaced


def _pieces(text: bytes) -> Iterator[bytes]:
    return (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))


def _lines(text: bytes) -> pl.Series:
    return pl.read_lines(text).to_series()


def _as_bytes(one_cell: pl.Series) -> bytes:
    return bytes(one_cell.cast(pl.Binary).item())


def _whole_lines(text: bytes) -> pl.DataFrame:
    return _lines(text).str.replace(r'^"([^"]*)"$', "$1").to_frame()


def _split(text: bytes, separator: str, control: Control) -> pl.DataFrame:
    if separator == " ":
        tidy = _lines(text).str.strip_chars().str.replace_all(r"[ \t]{2,}|\t", " ")
        if _are_ids_and_lists(tidy.filter(tidy != "").head(_SAMPLE_LINES).to_list()):
            return tidy.str.extract_groups(r"^([^ :：]*)[ :：]*(.*)$").struct.unnest()
        text = _as_bytes(tidy.str.join("\n"))
    unquoted = text
    if b'"' in text or not separator.isascii():
        whole = pl.Series([text]).cast(pl.String)
        if not separator.isascii() or not _is_well_quoted(whole, separator):
            text, separator = _requoted(text, separator, control), ","
            whole = pl.Series([text]).cast(pl.String)
        control.check()
        unquoted = _as_bytes(whole.str.replace_all('"[^"]*"', "x"))
    widths = _line_widths(unquoted, separator)
    width = int(widths.max())
    check_shape(len(widths), width, Offer(msg("Keep each line in one cell"), {"separator": ""}))
    control.check()
    # A made-up header as wide as the widest row, so that no row is too long.
    header = separator.join(f'"{index}"' for index in range(width)).encode()
    return pl.read_csv(b"\n".join([header, text]), separator=separator, infer_schema=False)


def _line_widths(unquoted: bytes, separator: str) -> Int64s:
    """With all else deleted, a line is as long as it has cells."""
    all_else = bytes(set(range(256)) - {ord(separator), ord("\n")})
    marks = [piece.translate(None, all_else) for piece in _pieces(unquoted)]
    marks.append(b"" if unquoted.endswith(b"\n") else b"\n")
    return np.diff(
        np.flatnonzero(np.frombuffer(b"".join(marks), np.uint8) == ord("\n")), prepend=-1
    )


def _is_well_quoted(whole: pl.Series, separator: str) -> bool:
    ends = rf"\x{ord(separator):02x}\n"
    cell = rf'(?:(?:"[^"]*")+|[^"{ends}]*)'
    return bool(whole.str.contains(rf"^{cell}(?:[{ends}]{cell})*$").item())


def _requoted(text: bytes, separator: str, control: Control) -> bytes:
    """Standard CSV from text with loose quotes, such as 12" pizza, read as Excel reads it."""
    out = io.TextIOWrapper(buffer := io.BytesIO(), "utf-8", newline="")
    writer = csv.writer(out, lineterminator="\n")
    # An unclosed quote swallows the added last line, which gives it away.
    lines = chain(map(bytes.decode, io.BytesIO(text)), ["\n"])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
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
    out.flush()
    return buffer.getvalue()
