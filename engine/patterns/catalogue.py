"""Titles and categories of items, from the table's own columns or from a second table."""

from dataclasses import replace
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from engine.arrays import Int64s
from engine.control import Control
from engine.messages import Offer, UserError, msg
from engine.patterns.cues import Cue, cue_of, is_code, is_item_word, is_title
from engine.patterns.entries import Entries
from engine.patterns.settings import NO_COLUMN, BasketSettings, Layout
from engine.tables.load import load_table
from engine.tables.settings import Source, TableSettings
from engine.tables.table import Column, Kind, Table, spelling_key

NO_CATALOGUE = {
    "baskets.catalogue": None,
    "baskets.catalogue_sheet": None,
    "baskets.catalogue_key": None,
    "baskets.name_column": None,
    "baskets.category_column": None,
    "baskets.category_prefix": "",
    "baskets.by_category": False,
}


def load_catalogue(table: Table, settings: BasketSettings, control: Control) -> Table | None:
    source = settings.catalogue
    if source is None and settings.catalogue_sheet is not None and table.path is not None:
        source = Source(str(table.path))
    if source is None:
        return None
    try:
        return load_table(source, TableSettings(sheet=settings.catalogue_sheet), control)
    except UserError as error:
        raise UserError(
            msg("The table of titles cannot be used. {cause}", cause=error.message),
            Offer(msg("Go on without it"), NO_CATALOGUE),
        ) from error


class Describer:
    """Looks up what a column of the table, or else of the catalogue, says about each item.

    Its `settings` have the key, title and category columns filled in.
    """

    def __init__(
        self, table: Table, catalogue: Table | None, entries: Entries, settings: BasketSettings
    ) -> None:
        self._table, self._entries = table, entries
        used = {*(settings.basket_columns or ()), *(settings.item_columns or ())}
        own = [column for column in table.columns if column.name not in used]
        listed: list[Column] = []
        if catalogue is not None:
            key, self._catalogue_rows = self._match(catalogue, settings.catalogue_key)
            listed = [column for column in catalogue.columns if column is not key]
            settings = replace(settings, catalogue_key=key.name)
        self._listed = {column.name: column for column in listed}
        is_log = settings.layout is Layout.LOG
        category, name = settings.category_column, settings.name_column
        if category is None:
            category = _category_column([*own, *listed] if is_log else listed)
        if name is None:
            name = _listed_titles(listed, category)
            if is_log and not name and settings.item_columns:
                name = _own_titles(own, table.column(settings.item_columns[0]))
        self.settings = replace(settings, name_column=name, category_column=category)

    def of_items(self, name: str, commonest: bool = False) -> pl.Series:
        """Each item's value, or null. Of several, its first, or else its commonest."""
        column, is_listed = self._column(name)
        if is_listed:
            return _cells(column.text(), self._catalogue_rows)
        text, entries = column.text(), self._entries
        entries = entries.keep(text.is_not_null().to_numpy()[entries.rows])
        if commonest:
            pairs = pl.DataFrame({"item": entries.items, "text": text.gather(entries.rows)})
            uses = pairs.with_columns(uses=pl.len().over("item", "text"))
            is_commonest = uses.select(pl.col("uses") == pl.col("uses").max().over("item"))
            entries = entries.keep(is_commonest.to_series().to_numpy())
        return _cells(text, _first_rows(entries.items, entries.rows, len(entries.ids)))

    def of_entries(self, name: str) -> pl.Series:
        column, is_listed = self._column(name)
        rows = self._catalogue_rows[self._entries.items] if is_listed else self._entries.rows
        return _cells(column.text(), rows)

    def _column(self, name: str) -> tuple[Column, bool]:
        """The column, and whether it is the catalogue's."""
        if name in self._listed and all(column.name != name for column in self._table.columns):
            return self._listed[name], True
        # Tables without a header name their columns alike, and so may a log and its catalogue.
        used = (*(self.settings.basket_columns or ()), *(self.settings.item_columns or ()))
        if name in self._listed and (name in used or name == self.settings.name_column):
            return self._listed[name], True
        return self._table.column(name), False

    def _match(self, catalogue: Table, key_name: str | None) -> tuple[Column, Int64s]:
        """The catalogue's column of ids, and each item's row in it or -1."""
        ids = self._entries.ids
        key = catalogue.column(key_name) if key_name else _id_column(catalogue, ids)
        sides = [ids, key.text()]
        if self._table.merge_spellings:
            sides = [spelling_key(text) for text in sides]
        wanted, listed = (text.to_frame("id").with_row_index() for text in sides)
        found = wanted.join(listed, on="id")
        if len(ids) and found.is_empty():
            raise UserError(
                msg(
                    "No column of “{name}” holds any of the items, such as {items}.",
                    name=catalogue.name,
                    items=self._entries.ids.head(3).to_list(),
                ),
                Offer(msg("Go on without it"), NO_CATALOGUE),
            )
        return key, _first_rows(
            found["index"].to_numpy(), found["index_right"].to_numpy(), len(ids)
        )


def _id_column(catalogue: Table, ids: pl.Series) -> Column:
    """The column that holds the most of a sample of the ids."""
    some = ids.gather_every(len(ids) // 1000 + 1)
    spellings = pl.concat([some, some.str.to_lowercase(), some.str.to_uppercase()]).implode()

    def matches(column: Column) -> int:
        text = column.text()
        return text.filter(text.is_in(spellings)).n_unique()

    return max(catalogue.columns, key=matches)


def _first_rows(items: NDArray[Any], rows: NDArray[Any], item_count: int) -> Int64s:
    """The lowest row of each item, or -1."""
    never = np.iinfo(np.int64).max
    first = np.full(item_count, never)
    np.minimum.at(first, items, rows.astype(np.int64))
    return np.where(first == never, -1, first)


def _cells(text: pl.Series, rows: Int64s) -> pl.Series:
    """The trimmed cells of these rows; null for row -1."""
    return text.gather(pl.Series(rows).replace(-1, None)).str.strip_chars()


def _category_column(columns: list[Column]) -> str:
    return next((c.name for c in columns if cue_of(c.name) is Cue.CATEGORY), NO_COLUMN)


def _listed_titles(columns: list[Column], category: str) -> str:
    words = [c.name for c in columns if c.kind is Kind.TEXT and c.name != category]
    return next(filter(is_title, words), next(iter(words), NO_COLUMN))


def _own_titles(columns: list[Column], items: Column) -> str:
    """A log's column of titles, unless its items are titles already."""
    if is_title(items.name):
        return NO_COLUMN
    words = [column for column in columns if column.kind is Kind.TEXT]
    titles = [column for column in words if is_title(column.name)]
    if is_code(items.name):
        titles += [column for column in words if is_item_word(column.name)]

    def goes_with_items(column: Column) -> bool:
        """A bare "Name" may be the student's, and then changes with most repeats of an item."""
        rows = pl.DataFrame({"id": items.values, "title": column.values}).head(2000).drop_nulls()
        return rows.n_unique() <= (rows["id"].n_unique() + rows.height) / 2

    return next((column.name for column in titles if goes_with_items(column)), NO_COLUMN)


def distinct_names(ids: pl.Series, titles: pl.Series) -> pl.Series:
    """An item's title, with its id where two items would read alike; its id if it has none."""
    names = pl.DataFrame({"id": ids, "title": titles, "name": titles.fill_null(ids)})
    name, title = pl.col("name"), pl.col("title")
    is_ambiguous = name.is_duplicated() & title.is_not_null()
    with_id = pl.format("{} ({})", title, pl.col("id"))
    return names.select(pl.when(is_ambiguous).then(with_id).otherwise(name)).to_series()
