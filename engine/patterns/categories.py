"""The categories that an analysis can be restricted to, with how often each occurs."""

from typing import NamedTuple

import polars as pl

from engine.control import Control
from engine.patterns.preparation import describe_entries
from engine.patterns.settings import BasketSettings
from engine.tables.table import Table

MOST_WHOLE_CODES = 40
MOST_CHOICES = 500


class CategoryChoice(NamedTuple):
    text: str
    is_exact: bool  # a whole value; else a prefix
    entries: int


def list_categories(
    table: Table, settings: BasketSettings, control: Control
) -> list[CategoryChoice]:
    """Whole values, or prefixes where the values are many codes, as class numbers are.

    The prefix in force is followed by those that are one character longer.
    """
    describer = describe_entries(table, settings, control)[1]
    if not (column := describer.settings.category_column):
        return []
    values = describer.of_entries(column).drop_nulls()
    length, chosen = settings.category_length, settings.category_prefix
    are_codes = values.head(1000).str.contains(r"\d").sum() * 2 > min(1000, len(values))
    if length is None and are_codes and values.n_unique() > MOST_WHOLE_CODES:
        length = 1
    if length is None:
        return _tally(values, True, table.merge_spellings)
    prefixes = [values.str.slice(0, length)]
    if not settings.category_exact:
        for known in range(length, len(chosen) + 1):
            within = values.str.to_lowercase().str.starts_with(chosen[:known].lower())
            longer = values.filter(within & (values.str.len_chars() > known))
            prefixes.append(longer.str.slice(0, known + 1))
    return _tally(pl.concat(prefixes), False, table.merge_spellings)


def _tally(values: pl.Series, is_exact: bool, merge_spellings: bool) -> list[CategoryChoice]:
    text = pl.col("text")
    tally = (
        values.to_frame("text")
        .group_by(key=text.str.to_lowercase() if merge_spellings else text)
        .agg(text.mode().min(), pl.len())
        .sort("len", "key", descending=[True, False])
        .head(MOST_CHOICES)
        .sort("key")
    )
    return [CategoryChoice(name, is_exact, count) for _, name, count in tally.iter_rows()]
