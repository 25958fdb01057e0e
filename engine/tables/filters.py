"""Which rows pass a filter."""

import operator
from typing import Any

import polars as pl

from engine.arrays import Bools
from engine.messages import Message, UserError, msg
from engine.tables.dates import parse_dates
from engine.tables.numbers import parse_numbers
from engine.tables.settings import Condition, RowFilter
from engine.tables.table import Column, Kind, Table, categorise, spelling_key

CONDITION_TITLES = {
    Condition.IS: msg("is"),
    Condition.IS_NOT: msg("is not"),
    Condition.STARTS_WITH: msg("starts with"),
    Condition.DOES_NOT_START_WITH: msg("does not start with"),
    Condition.CONTAINS: msg("contains"),
    Condition.DOES_NOT_CONTAIN: msg("does not contain"),
    Condition.AT_LEAST: msg("is at least"),
    Condition.AT_MOST: msg("is at most"),
    Condition.ABOVE: msg("is above"),
    Condition.BELOW: msg("is below"),
    Condition.IS_MISSING: msg("is missing"),
    Condition.IS_NOT_MISSING: msg("is not missing"),
}
WITHOUT_VALUE = (Condition.IS_MISSING, Condition.IS_NOT_MISSING)
COMPARISONS = {
    Condition.AT_LEAST: operator.ge,
    Condition.AT_MOST: operator.le,
    Condition.ABOVE: operator.gt,
    Condition.BELOW: operator.lt,
}
_OPPOSITES = {
    Condition.IS_NOT: Condition.IS,
    Condition.DOES_NOT_START_WITH: Condition.STARTS_WITH,
    Condition.DOES_NOT_CONTAIN: Condition.CONTAINS,
    Condition.IS_NOT_MISSING: Condition.IS_MISSING,
}


def describe(row_filter: RowFilter) -> Message:
    column, condition = row_filter.column, CONDITION_TITLES[row_filter.condition]
    if row_filter.condition in WITHOUT_VALUE:
        return msg("{column} {condition}", column=column, condition=condition)
    return msg(
        "{column} {condition} “{value}”", column=column, condition=condition, value=row_filter.value
    )


def passing_rows(table: Table, row_filter: RowFilter) -> Bools:
    """A blank cell passes only the conditions with a "not" in them, and "is missing"."""
    column = table.column(row_filter.column)
    condition = _OPPOSITES.get(row_filter.condition, row_filter.condition)
    if condition is Condition.IS_MISSING:
        passes = column.values.is_null()
    elif condition in COMPARISONS and column.kind is not Kind.TEXT:
        values, bound = _comparable(column, row_filter.value, table)
        if bound is None:
            raise UserError(
                msg(
                    "“{value}” cannot be compared with the numbers or dates in “{column}”.",
                    value=row_filter.value,
                    column=column.name,
                )
            )
        passes = COMPARISONS[condition](values, bound)
    else:
        passes = _text_passes(column, condition, row_filter.value, table.merge_spellings)
        if condition is Condition.IS and column.kind is not Kind.TEXT:
            values, bound = _comparable(column, row_filter.value, table)
            passes = passes if bound is None else values == bound
    kept: Bools = passes.fill_null(False).to_numpy()
    return ~kept if row_filter.condition in _OPPOSITES else kept


def _comparable(column: Column, value: str, table: Table) -> tuple[pl.Series, Any]:
    """The column's values and the typed one, alike in type. A date stands for its whole day."""
    text = pl.Series([value.strip()])
    if column.kind is Kind.NUMBER:
        # The window shows numbers with a point, whatever the file has.
        mark = table.reading.decimal_mark if "," in value else "."
        return column.values.cast(pl.Float64), parse_numbers(text, mark).values[0]
    moment = parse_dates(text, table.reading.day_first).values
    unit = pl.Datetime("us") if ":" in value else pl.Date()
    return column.values.cast(unit), moment.cast(unit)[0]


def _text_passes(column: Column, condition: Condition, value: str, ignore_case: bool) -> pl.Series:
    codes, names, _ = categorise(column.text(), merge_spellings=False)
    if ignore_case:
        names, value = spelling_key(names), spelling_key(pl.Series([value]))[0]
    if condition is Condition.STARTS_WITH:
        passes = names.str.starts_with(value)
    elif condition is Condition.CONTAINS:
        passes = names.str.contains(value, literal=True)
    else:
        passes = COMPARISONS.get(condition, operator.eq)(names, value)
    # The appended entry is the one that a blank cell's -1 picks.
    return passes.append(pl.Series([False])).gather(codes)
