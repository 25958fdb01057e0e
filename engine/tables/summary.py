"""A few figures on each column, for the eye."""

from typing import NamedTuple

import numpy as np
import polars as pl

from engine.arrays import Int64s
from engine.control import Control
from engine.tables.table import Column, Kind, Table, as_text, categorise

_BARS = 16
_COMMONEST = 3


class Summary(NamedTuple):
    missing: int
    distinct: int
    examples: list[str]  # the least and the greatest value or, of text, the commonest ones
    bars: Int64s  # a histogram or, of text, the counts of the commonest values
    merged: int = 0  # spellings that count as another


def summarise(table: Table, control: Control) -> list[Summary]:
    summaries = []
    for done, column in enumerate(table.columns):
        control.progress(done, len(table.columns))
        if column.kind is Kind.TEXT or not column.values.count():
            summaries.append(_of_text(column, table.merge_spellings))
        else:
            summaries.append(_of_values(column))
    return summaries


def _of_text(column: Column, merge_spellings: bool) -> Summary:
    codes, names, merged = categorise(column.values.cast(pl.String), merge_spellings)
    counts = np.bincount(codes + 1, minlength=1)[1:]
    commonest = np.argsort(-counts, kind="stable")[:_BARS]
    examples = names.gather(commonest[:_COMMONEST]).to_list()
    return Summary(column.values.null_count(), len(names), examples, counts[commonest], merged)


def _of_values(column: Column) -> Summary:
    values = column.values.drop_nulls()
    numbers = values.to_physical().cast(pl.Float64).to_numpy()
    least, greatest, distinct = int(numbers.argmin()), int(numbers.argmax()), values.n_unique()
    # Halved, so that the span of the most extreme numbers is still finite.
    offsets = numbers / 2 - numbers[least] / 2
    span, bars = offsets[greatest], _BARS
    if values.dtype == pl.Int64:
        bars = min(_BARS, int(2 * span) + 1)
    places = np.minimum(offsets / (span or 1) * bars, bars - 1).astype(np.int64)
    ends = values.gather([least, greatest])
    examples = as_text(ends.round_sig_figs(6) if ends.dtype.is_float() else ends).to_list()
    return Summary(
        column.values.null_count(), distinct, examples, np.bincount(places, minlength=bars)
    )
