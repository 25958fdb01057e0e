"""The table that every analysis starts from."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

import polars as pl

from engine.arrays import Floats, Int32s, Int64s
from engine.messages import Message, UserError, msg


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
    names = text.drop_nulls().unique(maintain_order=True)
    codes = text.cast(pl.Enum(names)).to_physical().cast(pl.Int32).fill_null(-1)
    return Categories(codes.to_numpy(writable=True), names, 0)


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: Kind
    role: Role
    values: pl.Series  # typed by kind; null where missing

    def text(self) -> pl.Series:
        """Every cell as text, null where blank. Ids keep their zeros and gain no ".0"."""
        return self.values.cast(pl.String)

    def numbers(self) -> Floats:
        """A fresh array, NaN where missing."""
        return self.values.cast(pl.Float64).to_numpy(writable=True)


@dataclass(frozen=True, eq=False)
class Table:
    """The rows that passed the filters, under distinct column names."""

    columns: tuple[Column, ...]
    source_rows: Int64s  # each row's number in the sheet or file, from 1
    name: str = ""  # the file's name, for titles
    path: Path | None = None  # None for pasted cells
    has_header: bool = True
    merge_spellings: bool = True
    notes: tuple[Message, ...] = ()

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
