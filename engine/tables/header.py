"""Judges rows by comparing their cells with the cells below them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from engine.tables.words import HEADER_NAMES, NO_VALUE, has_word

Row = Sequence[str | None]

STRONG = 3.0  # the weight of a word at the top of a column of numbers

_VALUE = re.compile(
    r"(?i)[^\w#]*\d[\d\W]*(?:e[-+]?\d+|[ap]m|[^\W\d]{0,2}(?<=[^a-z]))?"
    r"|\d{4}[-/年][\d\W月日TZ]+|(?:\d+\W)?[a-z]{3,9}\W[\d\W]*\d{4}|\d+\W[a-z]{3}\W\d\d"
)
_UNIT = re.compile(r"[(\[（].*[)\]）]|\S{1,5}|[a-z]+s")


def is_value(cell: str) -> bool:
    """Whether it looks like a number, a date or a time."""
    return len(cell) < 40 and bool(_VALUE.fullmatch(cell))


def _shape(cell: str) -> str:
    """R00017 and R00342 have the same shape."""
    return re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "9", cell[:40]))


def filled(row: Row) -> list[str]:
    return [cell for cell in row if cell is not None]


class Body:
    """Some rows of a table, and what is usual in each of their columns."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.columns = [
            [cell for cell in filled(column) if cell.lower() not in NO_VALUE]
            for column in zip(*rows, strict=True)
        ]
        self.holds_values = [
            2 * sum(map(is_value, cells[:50])) > len(cells[:50]) for cells in self.columns
        ]
        self._uses = Counter(cell.lower() for row in rows for cell in filled(row))
        widths = sorted(len(filled(row)) for row in rows)
        self.width = widths[len(widths) * 3 // 4]
        # Rows of many lengths with no gaps in them, as baskets are.
        gapless = sum(None not in row[: len(filled(row))] for row in rows) > 0.95 * len(rows)
        self.is_ragged = gapless and widths[0] < widths[-1]

    def uses(self, cell: str) -> int:
        return self._uses[cell.lower()]

    def fits(self, column: int, cell: str) -> bool:
        """Whether the cell is a number among numbers, or a code among codes of its shape."""
        if self.holds_values[column] and is_value(cell):
            return True
        shape = _shape(cell)
        return "9" in shape and any(_shape(other) == shape for other in self.columns[column][:20])

    def header_score(self, row: Row) -> float:
        """Above 0 if the row is more likely to name the columns than to be one of the rows."""
        cells = [(column, cell) for column, cell in enumerate(row) if cell is not None]
        numbered = _is_numbered([cell for _, cell in cells if is_value(cell)]) and not any(
            self.uses(cell) for _, cell in cells if len(cell) == 4
        )
        score = sum(
            1.0 if numbered and is_value(cell) else self._name_score(column, cell)
            for column, cell in cells
        )
        # With nothing else to go by, a full table has a header and a ragged one has none.
        return score + (0.5 if len(cells) > 1 and not self.is_ragged else 0.0)

    def _name_score(self, column: int, cell: str) -> float:
        below = self.columns[column]
        if cell.lower() in NO_VALUE:
            return 0.0
        if self.fits(column, cell):
            return -STRONG
        is_known_name = has_word(cell, HEADER_NAMES)
        if self.holds_values[column]:
            return STRONG + is_known_name
        if self.uses(cell) and (self.is_ragged or cell in below):
            return -1.0 if is_known_name else -STRONG
        if is_value(cell):
            return -1.0
        if is_known_name:
            return 2.0
        if self.is_ragged:
            return -0.5 if below else 0.0
        # A new word at the top of a column that otherwise only repeats itself, or holds codes.
        seen_once = sum(uses == 1 for uses in Counter(below).values())
        coded = "9" not in _shape(cell) and all("9" in _shape(other) for other in below[:20])
        return 1.0 if below and (coded or 20 * (seen_once + 1) < len(below)) else 0.0

    def is_units(self, row: Row) -> bool:
        """Whether the row has only such things as "cm" or "(kg)", over columns of numbers."""
        cells = {column: cell for column, cell in enumerate(row) if cell is not None}
        units = [cell for column, cell in cells.items() if self.holds_values[column]]
        others = [cell for column, cell in cells.items() if not self.holds_values[column]]
        return (
            any(unit.lower() not in NO_VALUE for unit in units)
            and all(_UNIT.fullmatch(unit) and not is_value(unit) for unit in units)
            and all(cell.lower() in NO_VALUE or cell[0] in "([（" for cell in others)
            and len(row) > 1
        )


def _is_numbered(values: list[str]) -> bool:
    """Column names such as the years 2019, 2020, 2021."""
    if len(values) < 2 or not all(re.fullmatch(r"(19|20)\d\d年?", value) for value in values):
        return False
    years = [int(value[:4]) for value in values]
    return len({later - earlier for earlier, later in pairwise(years)}) == 1 and (
        0 < abs(years[1] - years[0]) <= 10
    )


def column_names(header_rows: Sequence[Row], width: int) -> list[str]:
    """Distinct names. In a header of two rows, an upper cell spans the blanks to its right."""
    names: dict[str, None] = {}
    group = ""
    for column in range(width):
        parts = [row[column] or "" for row in header_rows]
        if len(parts) == 2:
            group = parts[0] or group
            parts = [group, parts[1]] if parts[1] else [parts[0]]
            group = group if len(parts) == 2 else ""
        name = first_choice = " ".join(" ".join(parts).split()) or f"Column {column + 1}"
        copies = 1
        while name in names:
            copies += 1
            name = f"{first_choice} ({copies})"
        names[name] = None
    return list(names)
