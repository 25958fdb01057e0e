"""From a table to baskets: keys and visits, categories, titles, and numbering the items."""

from functools import partial

import numpy as np
import polars as pl

from engine.arrays import Bools, Int64s
from engine.control import Control
from engine.messages import Message, Offer, UserError, msg
from engine.patterns.baskets import Baskets, Visits, starts_of
from engine.patterns.catalogue import Describer, distinct_names, load_catalogue
from engine.patterns.clues import fill_down
from engine.patterns.cues import Cue, cue_of
from engine.patterns.entries import Entries, entries_of, read_entries
from engine.patterns.layouts import recognise
from engine.patterns.mining.coded import ItemLists
from engine.patterns.settings import BasketSettings, Layout
from engine.patterns.waiting import unless_cancelled
from engine.tables.table import Kind, Table, categorise
from engine.threads import at_once


def make_baskets(table: Table, settings: BasketSettings, control: Control) -> Baskets:
    entries, describer = describe_entries(table, settings, control)
    settings = describer.settings
    notes = _reading_notes(table, entries, settings)
    control.check()
    # Visits are formed from all rows, so that leaving rows out never joins two of them.
    basket_of_row, keys = _number_baskets(table, settings, notes)
    control.check()
    entries, titles, categories = _restrict(entries, describer, table.merge_spellings, notes)
    entries = undropped = entries.keep(basket_of_row[entries.rows] >= 0)
    if settings.drop_single:
        entries = entries.keep(_in_company(basket_of_row[entries.rows], entries))
    if not len(entries.rows):
        raise _no_baskets(settings)
    control.check()
    used, names = _items_by_name(entries, titles)
    ids = entries.ids.gather(used)
    notes += _gap_notes(used, ids, titles, categories if settings.catalogue_key else None)
    control.check()
    lists, rows = visited, visit_rows = _collect(entries, basket_of_row, used)
    if settings.drop_single:
        known = undropped.keep(np.isin(undropped.items, used))
        visited, visit_rows = _collect(known, basket_of_row, used)
    return Baskets(
        lists=lists,
        item_ids=ids,
        item_names=names,
        item_categories=None if categories is None else categories.gather(used),
        keys=keys.gather(rows).cast(pl.String),
        rows=rows,
        settings=settings,
        rows_in=table.reading.unfiltered_rows or table.row_count,
        rows_kept=int(np.count_nonzero(np.bincount(entries.rows))),
        notes=tuple(notes),
        visits=Visits(_visitors(table, settings, keys, visit_rows), visited),
    )


def describe_entries(
    table: Table, settings: BasketSettings, control: Control
) -> tuple[Entries, Describer]:
    """Every item of every row, before any is left out."""
    if not table.row_count:
        raise UserError(msg("The table has no rows to make baskets from."))

    def read_items() -> tuple[Entries, BasketSettings]:
        recognised = unless_cancelled(partial(recognise, table, settings), control)
        return read_entries(table, recognised, control), recognised

    items, catalogue = at_once(read_items, partial(load_catalogue, table, settings, control))
    control.check()
    return items[0], Describer(table, catalogue, *items)


def _number_baskets(
    table: Table, settings: BasketSettings, notes: list[Message]
) -> tuple[Int64s, pl.Series]:
    """Each row's basket, in order of first appearance or -1 for none, and each row's key."""
    if not settings.basket_columns:
        return np.arange(table.row_count), pl.Series(table.source_rows)
    parts = []
    for name in settings.basket_columns:
        written = table.column(name).text()
        parts.append(fill_down(written))
        if parts[-1] is not written:
            notes.append(msg("A blank in “{column}” continues the basket above it.", column=name))
    text = pl.select(pl.concat_str(parts, separator=" · ")).to_series()
    codes, keys, merged = categorise(text, table.merge_spellings)
    if merged:
        notes.append(
            msg(
                "{n} basket {n:key|keys} that differed from another only in letter case or "
                "spaces {n:was|were} merged with it.",
                n=merged,
            )
        )
    if blank := text.null_count():
        notes.append(msg("{n} {n:row has|rows have} no basket and {n:was|were} left out.", n=blank))
    baskets = np.cumsum(np.diff(codes, prepend=-1) != 0) if settings.consecutive else codes
    keys = keys.append(pl.Series([None], dtype=pl.String)).gather(codes)
    return np.where(codes < 0, -1, baskets).astype(np.int64), keys


def _visitors(table: Table, settings: BasketSettings, keys: pl.Series, rows: Int64s) -> pl.Series:
    """The keys of these rows, without the date where a key is a person and a date."""
    parts = [table.column(name) for name in settings.basket_columns or ()]
    people = [c for c in parts if c.kind is not Kind.DATE and cue_of(c.name) is not Cue.TIME]
    # A receipt or table number that is used again on another day is not the same person's.
    if len(parts) < 2 or len(people) != 1 or cue_of(people[0].name) is Cue.ORDER:
        return keys.gather(rows).cast(pl.String)
    codes, names, _ = categorise(fill_down(people[0].text()).gather(rows), table.merge_spellings)
    return names.gather(codes)


def _restrict(
    entries: Entries, describer: Describer, merge_spellings: bool, notes: list[Message]
) -> tuple[Entries, pl.Series | None, pl.Series | None]:
    """The entries of the chosen category at the chosen level, and their titles and categories."""
    settings = describer.settings
    column, name_column = settings.category_column, settings.name_column
    wanted: Bools | slice = slice(None)
    if settings.category_prefix or settings.by_category:
        if not column:
            raise UserError(
                msg("Choose the column that holds the categories."),
                Offer(
                    msg("Use all items"),
                    {"baskets.category_prefix": "", "baskets.by_category": False},
                ),
            )
        text = describer.of_entries(column)
        wanted = _in_category(text, settings, merge_spellings)
        if settings.by_category:
            if blank := text.null_count():
                notes.append(
                    msg("{n} {n:entry|entries} with no category {n:was|were} left out.", n=blank)
                )
            text = text.str.slice(0, settings.category_length).filter(wanted)
            found = entries_of(categorise(text, merge_spellings))
            return found._replace(rows=entries.rows[wanted][found.rows]), None, None
    titles = describer.of_items(name_column, commonest=True) if name_column else None
    return entries.keep(wanted), titles, describer.of_items(column) if column else None


def _in_category(text: pl.Series, settings: BasketSettings, merge_spellings: bool) -> Bools:
    prefix = settings.category_prefix
    if merge_spellings:
        text, prefix = text.str.to_lowercase(), prefix.lower()
    is_exact = settings.category_exact and prefix
    matches = text == prefix if is_exact else text.str.starts_with(prefix)
    return matches.fill_null(False).to_numpy()


def _in_company(baskets: Int64s, entries: Entries) -> Bools:
    """Which entries are in a basket with two or more different items."""
    one_item = np.zeros(baskets.max(initial=0) + 1, np.int32)
    one_item[baskets] = entries.items
    has_another = np.zeros(len(one_item), np.bool_)
    has_another[baskets[entries.items != one_item[baskets]]] = True
    return has_another[baskets]


def _items_by_name(entries: Entries, titles: pl.Series | None) -> tuple[Int64s, pl.Series]:
    """The items that have an entry, and their names, in the order of those names."""
    used = np.flatnonzero(np.bincount(entries.items))
    ids = entries.ids.gather(used)
    names = ids if titles is None else distinct_names(ids, titles.gather(used))
    numbers = names.cast(pl.Int64, strict=False)
    order = (names.str.to_lowercase() if numbers.has_nulls() else numbers).arg_sort()
    return used[order.to_numpy()], names.gather(order)


def _collect(entries: Entries, basket_of_row: Int64s, used: Int64s) -> tuple[ItemLists, Int64s]:
    """The baskets that hold something, with item `used[i]` as number i, and their first rows."""
    numbers = np.zeros(len(entries.ids), np.int64)
    numbers[used] = np.arange(len(used))
    baskets = basket_of_row[entries.rows]
    pairs = np.sort(baskets << 32 | numbers[entries.items])
    pairs = pairs[np.diff(pairs, prepend=-1) != 0]
    lengths = np.bincount(pairs >> 32)
    first_rows = np.full(len(lengths), len(basket_of_row))
    np.minimum.at(first_rows, baskets, entries.rows)
    lists = ItemLists(starts_of(lengths[lengths > 0]), (pairs & 0xFFFFFFFF).astype(np.int32))
    return lists, first_rows[lengths > 0]


def _reading_notes(table: Table, entries: Entries, settings: BasketSettings) -> list[Message]:
    notes = []
    if entries.merged:
        notes.append(
            msg(
                "{n} {n:spelling|spellings} of items that differed only in letter case or "
                "surrounding spaces {n:was|were} merged into the commonest.",
                n=entries.merged,
            )
        )
    empty = table.row_count - int(np.count_nonzero(np.bincount(entries.rows)))
    if empty and settings.layout is not Layout.LOG:
        notes.append(msg("{n} {n:row has|rows have} no item and {n:was|were} left out.", n=empty))
    used = {*(settings.basket_columns or ()), *(settings.item_columns or ())}
    unused = [column.name for column in table.columns if column.name not in used]
    if unused and settings.layout not in (Layout.LOG, Layout.LIST):
        notes.append(msg("These columns give no items: {columns}.", columns=unused[:20]))
    return notes


def _gap_notes(
    used: Int64s, ids: pl.Series, titles: pl.Series | None, categories: pl.Series | None
) -> list[Message]:
    def lacking(values: pl.Series | None) -> pl.Series:
        return ids.clear() if values is None else ids.filter(values.gather(used).is_null())

    notes = []
    if len(untitled := lacking(titles)):
        notes.append(
            msg(
                "{n} {n:item has|items have} no title and {n:shows its id|show their ids}, "
                "such as {ids}.",
                n=len(untitled),
                ids=untitled.head(3).to_list(),
            )
        )
    if len(unclassed := lacking(categories)):
        notes.append(
            msg(
                "{n} {n:item has|items have} no category, such as {ids}.",
                n=len(unclassed),
                ids=unclassed.head(3).to_list(),
            )
        )
    return notes


def _no_baskets(settings: BasketSettings) -> UserError:
    offers = []
    if settings.drop_single:
        offers.append(Offer(msg("Keep baskets of one item"), {"baskets.drop_single": False}))
    if settings.category_prefix:
        return UserError(
            msg("No basket is left in the category “{name}”.", name=settings.category_prefix),
            Offer(msg("Use all categories"), {"baskets.category_prefix": ""}),
            *offers,
        )
    if settings.drop_single:
        return UserError(msg("No basket holds two or more items."), *offers)
    return UserError(msg("No basket holds an item. Check the layout and the item columns."))
