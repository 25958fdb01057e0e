"""What a column's first rows say about the part it plays in baskets."""

from functools import cached_property

import numpy as np
import polars as pl

from engine.patterns.cues import Cue, cue_of
from engine.tables.table import Column, Kind, Table

SAMPLE_CELLS = 100_000
LEAST_SAMPLE_ROWS = 500

YES_WORDS = (
    *("1", "1.0", "true", "t", "yes", "y", "x", "checked", "selected"),
    *("是", "有", "选中", "购买", "已购买", "√", "✓", "✔", "✅", "●", "*"),
)
NO_WORDS = (
    *("0", "0.0", "false", "f", "no", "n", "unchecked", "not selected", "?", "-", "na", "n/a", ""),
    *("否", "无", "無", "没有", "未选中", "未购买", "×", "✗", "✘", "❌"),
)


def fill_down(keys: pl.Series) -> pl.Series:
    """Repeat a key that is written only on the first row of its basket, as merged cells are."""
    blanks = keys.null_count()
    if blanks * 5 > len(keys) and keys[0] is not None and keys.n_unique() > len(keys) - blanks:
        return keys.forward_fill()
    return keys


class Clue:
    """A column, and measures of its first rows."""

    def __init__(self, column: Column, rows: int, has_header: bool) -> None:
        self.column = column
        self.name = column.name
        self.cue = cue_of(column.name) if has_header else None
        self.text = column.take(np.arange(rows)).text()
        self.cells = self.text.drop_nulls()
        self.is_text = column.kind is Kind.TEXT

    @cached_property
    def distinct(self) -> int:
        return self.cells.n_unique()

    @cached_property
    def keys(self) -> pl.Series:
        return fill_down(self.text)

    @cached_property
    def repeats(self) -> bool:
        """The first rows tell, unless they are all different, as in a log sorted by item."""
        if self.distinct <= 0.98 * self.keys.count():
            return self.distinct > 0
        return self.column.values.drop_nulls().n_unique() <= 0.98 * self.column.values.count()

    @cached_property
    def comes_in_runs(self) -> bool:
        """Equal values follow each other far more often than chance would have them do."""
        followed = (self.keys == self.keys.shift()).sum() / len(self.keys)
        shares = self.keys.drop_nulls().unique_counts() / len(self.keys)
        by_chance = float((shares * shares).sum()) - 1 / len(self.keys)
        return followed >= by_chance + 0.15

    @cached_property
    def is_unique(self) -> bool:
        """Every row of the whole column has a value of its own."""
        if self.distinct < len(self.text):
            return False
        text = self.column.text()
        return not text.has_nulls() and text.n_unique() == len(text)

    @cached_property
    def is_serial(self) -> bool:
        """It counts the rows, as 1, 2, 3 or T100, T200, T300 do."""
        numbers = self.text.str.extract(r"^\D*(\d+)$").cast(pl.Int64, strict=False)
        if len(numbers) < 3 or numbers.has_nulls() or not self.is_unique:
            return False
        steps = numbers.diff().drop_nulls()
        return bool((steps > 0).all()) and (steps.n_unique() == 1 or len(numbers) >= 20)

    @cached_property
    def is_time(self) -> bool:
        clock = self.cells.head(50).str.contains(r"^\d\d?:\d\d(:\d\d)?$|^\d+[-/]\d\d?[-/]\d+")
        return self.column.kind is Kind.DATE or (len(clock) > 0 and bool(clock.all()))

    @cached_property
    def is_fractional(self) -> bool:
        values = self.column.values
        return values.dtype.is_float() and bool((values != values.round()).any())

    @cached_property
    def has_digits(self) -> bool:
        """Every cell has one, as codes do."""
        return bool(self.cells.str.contains(r"\d").all())

    @property
    def could_be_key(self) -> bool:
        """A few words over many rows, such as Gold and Silver, describe rows and key no baskets."""
        describes = self.distinct <= 4 and len(self.cells) > 8 * self.distinct
        return self.could_be_id and self.repeats and not (describes and not self.has_digits)

    @property
    def could_be_id(self) -> bool:
        """It holds words, codes or whole numbers, as keys and items do."""
        is_measure = self.is_fractional or self.cue in (Cue.TIME, Cue.MEASURE)
        return self.distinct > 0 and not self.is_time and not is_measure

    @cached_property
    def is_flag(self) -> bool:
        """It says yes or no: by a word, a mark, or its own name."""
        words = {word.strip().lower() for word in self.cells.unique().head(20)}
        return words <= {*YES_WORDS, *NO_WORDS, self.name.lower()}


def gather_clues(table: Table) -> list[Clue]:
    rows = min(table.row_count, max(LEAST_SAMPLE_ROWS, SAMPLE_CELLS // len(table.columns)))
    return [Clue(column, rows, table.has_header) for column in table.columns]


def combinations(*clues: Clue) -> int:
    """How many different rows these columns have between them."""
    return pl.DataFrame({str(place): clue.keys for place, clue in enumerate(clues)}).n_unique()
