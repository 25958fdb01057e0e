"""Judges rows by comparing their cells with the cells below them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_uppercase

from engine.tables.grid import Row
from engine.tables.words import FULL_MARKS, HEADER_NAMES, NO_VALUE, REMARK, has_word, words_of

STRONG = 3.0  # the weight of a word at the top of a column of numbers

_VALUE = re.compile(
    r"(?i)[^\w#]*\d[\d\W]*(?:e[-+]?\d+|[ap]m|[^\W\d]{0,2}(?<=[^a-z]))?"
    r"|\d{4}[-/年][\d\W月日TZ]+|(?:\d+\W)?[a-z]{3,9}\W[\d\W]*\d{4}|\d+\W[a-z]{3}\W\d\d"
)
_SPAN = re.compile(r"\d[-–/~年]\d|\d[+年月]|[a-zA-Z]{3}\W\d")
_RULE = re.compile(r":?[-=]{3,}:?")  # the line under the header of a typed table
_UNIT = re.compile(r"[(\[（].*[)\]）]|\S{1,5}|[a-z]+s")


def is_value(cell: str) -> bool:
    """Whether it looks like a number, a date or a time."""
    return len(cell) < 40 and bool(_VALUE.fullmatch(cell))


def is_prose(cell: str) -> bool:
    return len(cell.split()) > 1 or len(re.findall(r"[\u3000-\u9fff：]", cell)) > 4


def _shape(cell: str) -> str:
    """R00017 and R00342 have the same shape."""
    return re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "9", cell[:40]))


def filled(row: Row) -> list[str]:
    return [cell for cell in row if cell is not None]


def _by_column(row: Row) -> dict[int, str]:
    return {column: cell for column, cell in enumerate(row) if cell is not None}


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
            # Over plain numbers, a month or a range such as 15-64 is a name.
            return not _SPAN.search(cell) or any(map(_SPAN.search, self.columns[column][:50]))
        shape = _shape(cell)
        alike = [other for other in self.columns[column][:20] if _shape(other) == shape]
        if has_word(cell, HEADER_NAMES):  # Item1 over I1 and I2 is a name
            alike = [other for other in alike if words_of(other) == words_of(cell)]
        return "9" in shape and bool(alike)

    def header_score(self, row: Row) -> float:
        """Above 0 if the row is more likely to name the columns than to be one of the rows."""
        if self._is_marked_by_names(row) or self._is_lettering(row):
            return STRONG
        cells = _by_column(row)
        numbered = self._is_numbering(row)
        score = sum(
            1.0 if numbered and is_value(cell) else self._name_score(column, cell)
            for column, cell in cells.items()
        )
        # With nothing else to go by, a full table has a header and a ragged one has none.
        return score + (0.5 if len(cells) > 1 and not self.is_ragged else 0.0)

    def _is_lettering(self, row: Row) -> bool:
        """Whether it is A, B, C over baskets whose items are not letters."""
        is_alphabet = len(row) > 2 and list(row) == list(ascii_uppercase[: len(row)])
        return is_alphabet and self.is_ragged and not any(map(self.uses, ascii_uppercase))

    def _is_marked_by_names(self, row: Row) -> bool:
        """Whether the rows below tick a column by repeating its name, after a column of owners."""
        (owner, *names), (owners, *ticks) = row, self.columns
        if not owner or self.is_ragged or self.uses(owner) or not has_word(owner, HEADER_NAMES):
            return False
        is_ticked = all({*cells} == {name} for name, cells in zip(names, ticks, strict=True))
        return is_ticked and sum(len(cells) < len(owners) for cells in ticks) > 1

    def _is_numbering(self, row: Row) -> bool:
        """Whether its numbers are names: 2019, 2020, or 0, 1, 2 over fractions or after "Name"."""
        values = [cell for cell in filled(row) if is_value(cell)]
        if len(values) < 2 or not all(re.fullmatch(r"[0-9]{1,4}[年%]?", value) for value in values):
            return False
        numbers = [int(value.rstrip("年%")) for value in values]
        steps = {later - earlier for earlier, later in pairwise(numbers)}
        if len(steps) > 1 or steps == {0}:
            return False
        first = row[0] or ""
        is_worded = first.replace(" ", "").isalpha()
        is_known_name = is_worded and has_word(first, HEADER_NAMES) and not self.uses(first)
        # Nothing below the numbers is one, unless it is a tick.
        below = (cells for cell, cells in zip(row, self.columns, strict=True) if cell in values)
        others = {cell for cells in below for cell in cells[:50] if is_value(cell)}
        is_ticked = others == {"0", "1"} and len(self.columns[0]) > 2
        if len(values) > 2 and (is_known_name or is_ticked or not others):
            return True
        if 1900 <= numbers[0] <= 2100 and abs(min(steps)) <= 10:
            return not any(self.uses(str(numbers[0] + offset)) for offset in range(-2, 3))
        fractions = 2 * sum("." in cell for cell in self._uses) > len(self._uses)
        signs = (numbers[0] == 0) + (row[0] not in values) + (len(values) > 2)
        return (fractions and signs > 1) or (
            values[0].endswith("%") and "%" not in "".join(self._uses)
        )

    def _name_score(self, column: int, cell: str) -> float:
        below = self.columns[column]
        if cell.lower() in NO_VALUE:
            return 0.0
        if cell.isdecimal() and len(cell) > 1 and len(below) > 3 and {*below} <= {"0", "1"}:
            return 1.0  # an item's number over its column of ticks
        if self.fits(column, cell):
            return -STRONG
        is_known_name = has_word(cell, HEADER_NAMES)
        if self.holds_values[column]:
            return STRONG + is_known_name
        if self.uses(cell) and (self.is_ragged or cell in below):
            return -1.0 if is_known_name else -STRONG
        if is_known_name:
            return 2.0
        if is_value(cell) or self.uses(cell):
            return -1.0
        if self.is_ragged:
            return -0.5 if below else 0.0
        # A new word at the top of a column that otherwise only repeats itself, or holds codes.
        seen_once = sum(uses == 1 for uses in Counter(below).values())
        coded = "9" not in _shape(cell) and all("9" in _shape(other) for other in below[:20])
        return 1.0 if below and (coded or 20 * (seen_once + 1) < len(below)) else 0.0

    def is_aside(self, row: Row) -> bool:
        """Whether the row is too sparse, and too unlike the others, to be surely data."""
        cells = _by_column(row)
        if any(self.fits(column, cell) for column, cell in cells.items()):
            return False
        if len(cells) == 1 or any(map(REMARK.match, filled(row)[:1])):
            return True
        return not self.is_ragged and 2 * len(cells) <= self.width

    def is_remark(self, row: Row) -> bool:
        """Whether a sparse row shows by its own words that it is no data."""
        cells = _by_column(row)
        if any(map(REMARK.match, cells.values())):
            return True
        # Where any text could be an item, so could this.
        holds_values = (all if self.is_ragged else any)(self.holds_values[: max(2, self.width)])
        if self.width == 1 or not holds_values:
            return False
        for column, cell in cells.items():
            if self.holds_values[column]:
                # After a name, "did not sit" is that pupil's mark.
                if column == min(cells) and (is_prose(cell) or not self.is_ragged):
                    return True
            elif len(cell.split()) > 2 + self._most_words(column, but=cell):
                return True
        return False

    def _most_words(self, column: int, but: str) -> int:
        return max((len(cell.split()) for cell in self.columns[column] if cell != but), default=1)

    def is_outside(self, row: Row) -> bool:
        """Whether all its cells lie in columns that the table does not use."""
        return not any(self.columns[column] for column in _by_column(row))

    def is_other_header(self, row: Row) -> bool:
        """Whether the row has different words over columns of numbers, and no numbers."""
        cells = [cell for column, cell in _by_column(row).items() if self.holds_values[column]]
        words = [cell for cell in cells if not is_value(cell) and cell.lower() not in NO_VALUE]
        return len(words) == len(cells) and len(set(words)) > 1

    def is_units(self, row: Row) -> bool:
        """Whether the row has only such things as "cm" or "(kg)", over columns of numbers."""
        cells = _by_column(row)
        if row[0] == FULL_MARKS or (cells and all(map(_RULE.fullmatch, cells.values()))):
            return True
        units = [cell for column, cell in cells.items() if self.holds_values[column]]
        others = [cell for column, cell in cells.items() if not self.holds_values[column]]
        return (
            any(unit.lower() not in NO_VALUE or unit == "-" for unit in units)
            and all(_UNIT.fullmatch(unit) and not is_value(unit) for unit in units)
            and all(cell.lower() in NO_VALUE or cell[0] in "([（" for cell in others)
            and len(row) > 1
        )
