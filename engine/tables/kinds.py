"""Decides from all of a column's cells whether it holds numbers, dates or text."""

from dataclasses import replace
from typing import NamedTuple

import polars as pl

from engine.tables.dates import parse_dates
from engine.tables.numbers import Parsed, parse_numbers
from engine.tables.table import Column, Kind, Role, as_text
from engine.tables.words import NO_VALUE, names_a_measure

_STRAY_SHARE = 0.1  # with more words than this among its numbers, a column is text
_MOST_EXCUSES = 3
_SAMPLE_CELLS = 400
_STARTS_AS_A_VALUE = r"^(?:[^a-zA-Z\u4e00-\u9fff]*\d|[A-Z]{1,2}[$¥]|[A-Z]{3}\d|[A-Za-z.]{3,9} \d)"
_ONLY_AN_ID = r"^(?:0\d+|\d{16,})$"  # as a number it would lose zeros or digits
_LONG_ID = r"^(?:0\d{3,}|\d{16,})$"  # a mark of 08 is only padded
_CODE = r"^(?:[A-Za-z]+[-_]?\d{4,}\w*|\d{4,}[A-Za-z]{1,3})$"
_LIST_OF_NUMBERS = r"^\d+(?:[, ] ?\d+){2,}$"


class Typed(NamedTuple):
    """A column, and what there is to say about how its cells were read."""

    column: Column
    convention: str | bool | None = None  # the decimal mark, or whether the day comes first
    doubtful: int | None = None
    misfits: pl.Series | None = None  # the rows of words among numbers or dates


def type_column(
    name: str,
    cells: pl.Series,
    kind: Kind | None = None,
    decimal_mark: str | None = None,
    day_first: bool | None = None,
) -> Typed:
    """The column as that kind, or as the kind that its cells suggest. Its role is yet to come."""
    ready = _already_typed(name, cells)
    if ready and kind in (None, ready.kind):
        return Typed(ready)
    written = ready.text() if ready else _text_of(cells)
    as_words = Typed(Column(name, Kind.TEXT, Role.IGNORED, written))
    if kind is Kind.TEXT or (kind is None and cells.dtype == pl.Categorical):
        return as_words
    sample = _sample(written)
    if kind is None and 3 * sample.str.contains(_STARTS_AS_A_VALUE).sum() <= len(sample):
        return as_words
    text = written.str.strip_chars()
    if kind is Kind.NUMBER or (kind is None and _may_be(sample, parse_numbers(sample, None))):
        typed = _as_numbers(name, text, decimal_mark)
    elif kind is Kind.DATE or _may_be(sample, parse_dates(sample, None)):
        dates = parse_dates(text, day_first)
        typed = _typed(Column(name, Kind.DATE, Role.IGNORED, _narrowed(dates.values), text), dates)
    else:
        return as_words
    return typed if kind else _confirmed(typed, as_words)


def _already_typed(name: str, cells: pl.Series) -> Column | None:
    if cells.dtype in (pl.Date, pl.Datetime):
        return Column(name, Kind.DATE, Role.IGNORED, _narrowed(cells))
    if cells.dtype == pl.Float64 and cells.is_finite().all() and cells.count():
        return Column(name, Kind.NUMBER, Role.IGNORED, _narrowed(cells))
    if cells.dtype == pl.Int64 and cells.is_between(-(10**15), 10**15).all():
        return Column(name, Kind.NUMBER, Role.IGNORED, cells)
    return None


def _text_of(cells: pl.Series) -> pl.Series:
    if cells.dtype == pl.Boolean:
        return cells.cast(pl.String).str.to_uppercase()
    return as_text(cells.fill_nan(None) if cells.dtype.is_float() else cells)


def _narrowed(values: pl.Series) -> pl.Series:
    """Whole numbers as integers, and dates without a time as dates."""
    narrow = values.cast(pl.Int64 if values.dtype.is_float() else pl.Date, strict=False)
    return narrow if narrow.cast(values.dtype).eq_missing(values).all() else values


def _says_no_value(text: pl.Series) -> pl.Series:
    return text.str.to_lowercase().is_in(list(NO_VALUE))


def _sample(text: pl.Series) -> pl.Series:
    """Cells from all over the column: enough to rule a kind out, never to settle on one."""
    text = text.drop_nulls()
    sample = text.gather_every(len(text) // _SAMPLE_CELLS + 1).str.strip_chars()
    if _says_no_value(sample).all():
        sample = text.unique(maintain_order=True).head(_SAMPLE_CELLS).str.strip_chars()
    return sample.filter(~_says_no_value(sample))


def _may_be(sample: pl.Series, parsed: Parsed[str] | Parsed[bool]) -> bool:
    return 3 * parsed.values.count() > len(sample)


def _as_numbers(name: str, text: pl.Series, decimal_mark: str | None) -> Typed:
    numbers = parse_numbers(text, decimal_mark)
    values = _narrowed(numbers.values)
    if values.dtype == pl.Int64 and numbers.convention == ".":
        text = text.str.replace(r"^(\d+)\.0$", "$1")
    return _typed(Column(name, Kind.NUMBER, Role.IGNORED, values, text), numbers)


def _typed(column: Column, parsed: Parsed[str] | Parsed[bool]) -> Typed:
    unread = (column.values.is_null() & column.text().is_not_null()).arg_true()
    misfits = unread.filter(~_says_no_value(column.text().gather(unread)))
    return Typed(column, parsed.convention, parsed.doubtful, misfits if len(misfits) else None)


def _confirmed(typed: Typed, as_words: Typed) -> Typed:
    """The typed column if the whole of it bears the guess out, or else the text."""
    column, misfits = typed.column, typed.misfits
    words = column.text().clear() if misfits is None else column.text().gather(misfits)
    read, is_number = column.values.count(), column.kind is Kind.NUMBER
    if is_number and _holds_ids(typed, words):
        # A lone code may as well be a slip of the hand, so it is pointed out.
        ids = replace(as_words.column, values=column.text())
        return Typed(ids, misfits=misfits if len(words) == 1 else None)
    if read <= len(words):
        return as_words
    if len(words) <= max(1, _STRAY_SHARE * (read + len(words))) or _are_excuses(words, column):
        return typed
    return as_words._replace(misfits=misfits if is_number else None)


def _are_excuses(words: pl.Series, column: Column) -> bool:
    """A word or two such as "absent" stand in for marks, where "more" after 2 and 4 is a class."""
    if words.n_unique() > _MOST_EXCUSES or words.str.contains(r"\d").any():
        return False
    return column.values.drop_nulls().n_unique() > 2 * _MOST_EXCUSES


def _holds_ids(typed: Typed, words: pl.Series) -> bool:
    """Codes such as 00123 or C536379, or lists of codes: digits that measure nothing."""
    text = typed.column.text()
    if words.str.contains(_LIST_OF_NUMBERS).any():
        return True
    if len(words) and typed.column.values.dtype == pl.Int64 and words.str.contains(_CODE).all():
        return True
    if typed.column.values.dtype == pl.Float64 and typed.convention:
        return False
    if names_a_measure(typed.column.name):
        return text.str.contains(_LONG_ID).any()
    if text.str.contains(_ONLY_AN_ID).any():
        return True
    # 101,205 and 101,205,317,442 are more likely lists than amounts.
    head = text.head(_SAMPLE_CELLS).drop_nulls()
    return head.str.contains(r"^\d{3}(?:[, ]\d{3})*$").all() and head.str.len_bytes().n_unique() > 2
