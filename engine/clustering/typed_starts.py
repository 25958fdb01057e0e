"""Starting rows and centres, to and from the text that a user types or pastes."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import chain, repeat

import polars as pl

from engine.tables.numbers import parse_numbers
from engine.tables.table import Column, Kind

Centre = tuple[float | str, ...]

SEPARATORS = "\t;；，, "


def rows_in(text: str) -> tuple[int, ...]:
    return tuple(int(number) for number in re.findall(r"-?\d{1,18}", text))


def centres_in(text: str, columns: Sequence[Column], mark: str | None) -> tuple[Centre, ...]:
    """Numbers are read as in a file. Anything else stays text, for the run to refuse by name."""
    numeric = [column.kind is Kind.NUMBER for column in columns]
    lines = [cells for line in text.splitlines() if (cells := _cells_in(line, numeric))]
    words = pl.Series([cell for cells in lines for cell in cells], dtype=pl.String)
    # The file's decimal comma settles 1,234. A point stays a point, as `centres_text` writes it.
    mark = "." if words.str.contains(".", literal=True).any() else mark
    numbers = dict(zip(words, parse_numbers(words, mark).values, strict=True))

    def value(cell: str, is_numeric: bool) -> float | str:
        return numbers[cell] if is_numeric and numbers[cell] is not None else cell

    return tuple(tuple(map(value, cells, chain(numeric, repeat(False)))) for cells in lines)


def _cells_in(line: str, numeric: list[bool]) -> list[str]:
    """Split by the first separator that suits the columns, as a comma may be a decimal mark."""
    marks = [mark for mark in SEPARATORS if mark in line] if len(numeric) > 1 else []
    splits = [_split(line, mark) for mark in marks or "\t"]
    for cells in splits:
        pairs = zip(cells, numeric, strict=False)
        if len(cells) == len(numeric) and not any(" " in cell for cell, number in pairs if number):
            return cells
    return splits[0]


def _split(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [bare for cell in cells if (bare := cell.strip().rstrip(","))]


def centres_text(centres: Sequence[Centre]) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=";", lineterminator="\n").writerows(centres)
    return text.getvalue()
