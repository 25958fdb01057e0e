"""Baskets as lists of item numbers, with the names that go with the numbers."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import polars as pl

from engine.arrays import Int32s, Int64s
from engine.messages import Message, msg
from engine.patterns.mining.coded import ItemLists
from engine.patterns.settings import BasketSettings


class Visits(NamedTuple):
    """Who took what. Baskets dropped for holding one item are here too: its taker still has it."""

    visitors: pl.Series
    lists: ItemLists


@dataclass(frozen=True, eq=False)
class Baskets:
    """Items are numbered in alphabetical order of their names, or by value if all are numbers.

    Baskets are in the table's order, none is empty, and each lists its items by rising number.
    """

    lists: ItemLists
    item_ids: pl.Series  # as the table spells them
    item_names: pl.Series  # to show: the title if there is one, else the id; all distinct
    item_categories: pl.Series | None  # null where an item has none
    keys: pl.Series  # what each basket is called: its key, or else its row number
    rows: Int64s  # each basket's first row in the table, from 0
    settings: BasketSettings  # with what was chosen from the data filled in
    rows_in: int  # before the table's filters
    rows_kept: int
    visits: Visits
    notes: tuple[Message, ...] = ()

    @property
    def count(self) -> int:
        return self.lists.size

    @property
    def item_count(self) -> int:
        return len(self.item_ids)

    @cached_property
    def item_counts(self) -> Int64s:
        """How many baskets hold each item."""
        return np.bincount(self.lists.items, minlength=self.item_count).astype(np.int64)

    @cached_property
    def items_by_count(self) -> Int32s:
        """The most frequent item first; ties by item number."""
        return np.argsort(-self.item_counts, kind="stable").astype(np.int32)

    @cached_property
    def owners(self) -> Int32s:
        """The basket of each entry in `lists.items`."""
        return np.repeat(np.arange(self.count, dtype=np.int32), np.diff(self.lists.starts))

    @cached_property
    def separator(self) -> str:
        """What stands between the items of a cell: no mark that could be part of a name."""
        marks = (mark for mark in (", ", "; ") if not self.item_names.str.contains(mark[0]).any())
        return next(marks, " | ")

    def summary(self) -> Message:
        return msg(
            "{rows_in} {rows_in:row|rows} in, {rows_kept} kept: "
            "{baskets} {baskets:basket|baskets}, {items} {items:item|items}",
            rows_in=self.rows_in,
            rows_kept=self.rows_kept,
            baskets=self.count,
            items=self.item_count,
        )

    def holding(self, items: Int32s) -> Int64s:
        """The baskets that hold all of these items."""
        hits = np.bincount(self.owners[np.isin(self.lists.items, items)], minlength=self.count)
        return np.flatnonzero(hits == len(items))

    def spell(self, lists: ItemLists) -> pl.Series:
        """Each list as one cell: its items' names by item number, between separators."""
        return name_lists(lists, self.item_names).list.join(self.separator)


def name_lists(lists: ItemLists, names: pl.Series) -> pl.Series:
    """Each list as a polars list of its items' names, by item number."""
    if not lists.size:
        return pl.Series(dtype=pl.List(pl.String))
    owners = np.repeat(np.arange(lists.size), np.diff(lists.starts))
    items = np.sort(owners * len(names) + lists.items) - owners * len(names)
    cells = pl.DataFrame({"start": lists.starts[:-1], "length": np.diff(lists.starts)})
    everything = pl.lit(names.gather(items)).implode()
    return cells.select(everything.list.slice("start", "length")).to_series()


def take_lists(lists: ItemLists, rows: Int64s, most: int | None = None) -> ItemLists:
    """These lists, in this order, each cut to its first `most` items."""
    starts, places = list_places(lists.starts, rows, most)
    return ItemLists(starts, lists.items[places])


def list_places(starts: Int64s, rows: Int64s, most: int | None) -> tuple[Int64s, Int64s]:
    """For `take_lists`: where the taken lists start, and where their entries come from."""
    lengths = (starts[rows + 1] - starts[rows]).clip(0, most)
    taken = starts_of(lengths)
    return taken, np.arange(taken[-1]) + np.repeat(starts[rows] - taken[:-1], lengths)


def starts_of(lengths: Int64s) -> Int64s:
    """Where lists of these lengths start when laid end to end, and where the last one ends."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])
