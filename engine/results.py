"""What every analysis returns. Its tables feed the screen, the clipboard and every export."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import polars as pl
from numpy.typing import NDArray

from engine.arrays import Int64s
from engine.messages import Message, Offer
from engine.tables.table import Table

Cells = Callable[[Int64s], pl.Series]
Facts = Sequence[tuple[Message, object]]


class Style(Enum):
    """How numbers are shown. Exports keep full precision whatever the style."""

    MEASURE = auto()  # a few significant digits
    PERCENT = auto()  # the value is a fraction of 1
    SECONDS = auto()
    EXACT = auto()  # the user's own numbers: every digit, no thousands separators


@dataclass(frozen=True, eq=False)
class ResultColumn:
    """`values` is a whole column, or a function that makes the cells of the rows asked for."""

    title: Message | str
    values: NDArray[Any] | pl.Series | Cells
    style: Style = Style.MEASURE
    tip: Message | None = None
    # Sorts a column whose cells are too costly to make for all rows.
    sort_key: Callable[[], NDArray[Any]] | None = None

    def take(self, rows: Int64s) -> pl.Series:
        """The cells of `rows`. A missing value is null."""
        if isinstance(self.values, pl.Series):
            return self.values.gather(rows)
        if callable(self.values):
            return self.values(rows)
        return pl.Series(self.values[rows], nan_to_null=True)


@dataclass(frozen=True, eq=False)
class ResultTable:
    title: Message
    columns: Sequence[ResultColumn]
    row_count: int

    def select(self, rows: Int64s) -> "ResultTable":
        """These rows, in this order. No cell is made until it is asked for."""

        def selected(column: ResultColumn) -> ResultColumn:
            key = column.sort_key
            return ResultColumn(
                column.title,
                lambda asked: column.take(rows[asked]),
                column.style,
                column.tip,
                (lambda: key()[rows]) if key else None,
            )

        return ResultTable(self.title, [selected(column) for column in self.columns], len(rows))


def translated(texts: Sequence[Message | str | None]) -> Cells:
    """Cells that are worded in the language of the moment they are read."""
    return lambda rows: pl.Series(
        [None if texts[row] is None else str(texts[row]) for row in rows], dtype=pl.String
    )


@dataclass(frozen=True, eq=False, kw_only=True)
class Result(ABC):
    """Each kind of result adds the `settings` that made it."""

    table: Table
    seconds: Mapping[str, float]
    notes: tuple[Message, ...] = ()
    offers: tuple[Offer, ...] = ()

    @property
    @abstractmethod
    def title(self) -> Message:
        """The name of the method."""

    @abstractmethod
    def facts(self) -> Facts:
        """The settings in force and the headline figures, as (label, value)."""

    @abstractmethod
    def tables(self) -> Sequence[ResultTable]:
        """All tables, the main one first. No cell is made until it is asked for."""
