"""The table that every analysis starts from."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from string import ascii_lowercase, digits
from typing import NamedTuple

import numpy as np
import polars as pl

from engine.arrays import Floats, Int32s, Int64s
from engine.messages import Message, Offer, UserError, msg

# Chinese keyboards can type letters and digits at full width.
_LOOK_ALIKES = {"\xa0": " "} | {chr(ord(one) + 0xFEE0): one for one in ascii_lowercase + digits}


class Kind(StrEnum):
    NUMBER = "number"
    DATE = "date"
    TEXT = "text"


class Role(StrEnum):
    """What clustering does with a column. Baskets take no notice of roles."""

    FEATURE = "feature"
    LABEL = "label"
    ID = "id"
    IGNORED = "ignored"


class Categories(NamedTuple):
    """`names[codes[row]]` is a row's value, in order of first appearance; -1 is missing."""

    codes: Int32s
    names: pl.Series
    merged: int  # spellings that were folded into another


def categorise(text: pl.Series, merge_spellings: bool) -> Categories:
    """Number the distinct values, as one where only case or surrounding spaces differ."""
    codes, names = _numbered(text)
    if not merge_spellings:
        return Categories(codes, names, 0)
    trimmed = names.str.strip_chars()
    keys = spelling_key(trimmed)
    if keys.n_unique() == len(keys):
        return Categories(codes, trimmed, 0)
    merged_codes, _ = _numbered(keys)
    uses = np.bincount(codes + 1, minlength=len(names) + 1)[1:]
    commonest = (
        pl.DataFrame({"code": merged_codes, "name": trimmed, "uses": uses})
        .sort(
            "code", pl.col("uses").sum().over("name"), descending=[False, True], maintain_order=True
        )
        .unique("code", keep="first", maintain_order=True)["name"]
    )
    # The appended entry is the one that a missing value's -1 picks.
    codes = np.append(merged_codes, np.int32(-1))[codes]
    return Categories(codes, commonest, len(names) - len(commonest))


def spelling_key(text: pl.Series) -> pl.Series:
    """The same for spellings that differ in case, surrounding spaces or width, or invisibly."""
    keys = text.str.strip_chars().str.to_lowercase()
    if (keys.str.len_bytes() == keys.str.len_chars()).all():
        return keys
    return keys.str.normalize("NFC").str.replace_many(_LOOK_ALIKES)


def _numbered(text: pl.Series) -> tuple[Int32s, pl.Series]:
    """Each row's place among the distinct values, or -1, and those in order of first appearance."""
    own = pl.Categorical(pl.Categories.random())
    kinds = text.cast(own).to_physical().cast(pl.Int32).fill_null(-1).to_numpy()
    # The last entry is the one that a missing value's -1 picks.
    first_rows = np.full(kinds.max(initial=-1) + 2, len(kinds))
    np.minimum.at(first_rows, kinds, np.arange(len(kinds)))
    order = np.argsort(first_rows[:-1])
    places = np.full(len(first_rows), -1, np.int32)
    places[order] = np.arange(len(order))
    return places[kinds], text.gather(first_rows[order])


def as_text(values: pl.Series) -> pl.Series:
    """Numbers with every digit and no ".0", and dates as in ISO 8601."""
    text = values.cast(pl.String)
    if values.dtype.is_float():
        return text.str.strip_suffix(".0")
    if values.dtype == pl.Datetime:
        return text.str.replace(r"\.0+$", "").str.strip_suffix(" 00:00:00")
    return text


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: Kind
    role: Role
    values: pl.Series  # Int64 or Float64, Date or Datetime, or String; null where missing
    written: pl.Series | None = None  # the cells' own text, where the values were read from text

    def text(self) -> pl.Series:
        """Every cell as text, null where blank. Ids keep their zeros and gain no ".0"."""
        return as_text(self.values) if self.written is None else self.written

    def strays(self) -> pl.Series:
        """The text of cells that have no value, such as a word among numbers; else null.

        Between them, `values` and `strays()` give the user's own cells back.
        """
        if self.written is None:
            return pl.Series(dtype=pl.String).clear(len(self.values))
        return pl.select(pl.when(self.values.is_null()).then(self.written)).to_series()

    def take(self, rows: Int64s) -> "Column":
        written = None if self.written is None else self.written.gather(rows)
        return replace(self, values=self.values.gather(rows), written=written)

    def numbers(self) -> Floats:
        """A fresh array, NaN where missing."""
        return self.values.cast(pl.Float64).to_numpy(writable=True)


class Remark(NamedTuple):
    """A note on how the table was read. Its offers change fields of TableSettings."""

    note: Message
    offers: tuple[Offer, ...] = ()


class Reading(NamedTuple):
    """How the file was read, whether the user chose it or it was worked out."""

    fingerprint: str = ""  # the SHA-256 of the file as it was read
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    cell_range: str = ""  # such as A5:F15
    rows_left_out: tuple[int, ...] = ()  # titles, notes and totals, by their number in the sheet
    unfiltered_rows: int = 0
    decimal_mark: str | None = None  # None where no number depends on it
    day_first: bool | None = None  # None where no date depends on it


@dataclass(frozen=True, eq=False)
class Table:
    """The rows that passed the filters, under distinct column names."""

    columns: tuple[Column, ...]
    source_rows: Int64s  # each row's number in the sheet or file, from 1
    name: str = ""  # the file's name, for titles
    path: Path | None = None  # None for pasted cells
    has_header: bool = True
    merge_spellings: bool = True
    remarks: tuple[Remark, ...] = ()
    reading: Reading = field(default_factory=Reading)

    @property
    def notes(self) -> tuple[Message, ...]:
        return tuple(remark.note for remark in self.remarks)

    @property
    def offers(self) -> tuple[Offer, ...]:
        return tuple(offer for remark in self.remarks for offer in remark.offers)

    @property
    def row_count(self) -> int:
        return len(self.source_rows)

    def column(self, name: str) -> Column:
        """The column of that name or, where none has it, at that position from 1."""
        for column in self.columns:
            if column.name == name:
                return column
        if name.isdecimal() and 1 <= int(name) <= len(self.columns):
            return self.columns[int(name) - 1]
        raise UserError(
            msg(
                "There is no column “{name}”. The columns are: {names}.",
                name=name,
                names=[column.name for column in self.columns[:30]],
            )
        )

    def with_role(self, role: Role) -> tuple[Column, ...]:
        return tuple(column for column in self.columns if column.role is role)
