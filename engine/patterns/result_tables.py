"""The tables of itemsets, items, groups and baskets."""

from collections.abc import Callable

import numpy as np
import polars as pl

from engine.arrays import Int32s, Int64s
from engine.messages import Message, msg, tr
from engine.patterns.baskets import Baskets, list_places, name_lists, take_lists
from engine.patterns.groups import Groups
from engine.patterns.mining.coded import ItemLists
from engine.patterns.mining.itemsets import Itemsets
from engine.results import ResultColumn, ResultTable, Style

# A cell names at most this many members of a group; the table of members has them all.
MOST_MEMBERS_IN_CELL = 100
STRONGEST_PAIRS = 3

COUNT_TIP = msg("How many baskets hold it.")
SUPPORT_TIP = msg("The share of all baskets that hold it.")
LIFT_TIP = msg("How many times more often the two are together than chance would have them.")
JACCARD_TIP = msg("Of the baskets that hold either item, the share that hold both.")


def itemset_table(
    title: Message, itemsets: Itemsets, baskets: Baskets, order: Callable[[], Int64s]
) -> ResultTable:
    def counts(rows: Int64s) -> pl.Series:
        return pl.Series(itemsets.counts[order()[rows]])

    columns = [
        ResultColumn(msg("Itemset"), lambda rows: baskets.spell(itemsets.members(order()[rows]))),
        ResultColumn(
            msg("Length"),
            lambda rows: pl.Series(itemsets.lengths[order()[rows]]),
            tip=msg("How many items it has."),
        ),
        ResultColumn(msg("Count"), counts, tip=COUNT_TIP),
        ResultColumn(
            msg("Support"), lambda rows: counts(rows) / baskets.count, Style.PERCENT, SUPPORT_TIP
        ),
    ]
    return ResultTable(title, columns, len(itemsets))


def item_table(baskets: Baskets) -> ResultTable:
    """Every item, frequent or not, the most frequent first."""
    columns = _item_columns(baskets, baskets.items_by_count)
    return ResultTable(msg("Items"), columns, baskets.item_count)


def group_table(groups: Groups, baskets: Baskets) -> ResultTable:
    columns = [
        ResultColumn(msg("Group"), np.arange(1, len(groups) + 1)),
        ResultColumn(msg("Size"), groups.sizes, tip=msg("How many items it has.")),
        ResultColumn(
            msg("Baskets"), groups.touched, tip=msg("How many baskets hold any of its members.")
        ),
        ResultColumn(msg("Members"), lambda rows: _members(groups, baskets, rows)),
        ResultColumn(
            msg("Strongest pairs"),
            lambda rows: _strongest_pairs(groups, baskets, rows),
            tip=msg("Its strongest links, each with the number of baskets that hold both items."),
        ),
    ]
    return ResultTable(msg("Groups"), columns, len(groups))


def member_table(groups: Groups, baskets: Baskets) -> ResultTable:
    """Its rows are those of `groups.members.items`."""
    numbers = ResultColumn(msg("Group"), np.repeat(np.arange(1, len(groups) + 1), groups.sizes))
    columns = [numbers, *_item_columns(baskets, groups.members.items)]
    return ResultTable(msg("Group members"), columns, len(groups.members.items))


def link_table(groups: Groups, baskets: Baskets) -> ResultTable:
    """Its rows are those of `groups.links`."""
    links = groups.links
    numbers = np.repeat(np.arange(1, len(groups) + 1), np.diff(groups.link_starts))
    columns = [
        ResultColumn(msg("Group"), numbers),
        ResultColumn(msg("Item"), lambda rows: baskets.item_names.gather(links.first[rows])),
        ResultColumn(msg("Other item"), lambda rows: baskets.item_names.gather(links.second[rows])),
        ResultColumn(msg("Count"), links.baskets, tip=msg("How many baskets hold both items.")),
        ResultColumn(msg("Lift"), links.lift, tip=LIFT_TIP),
        ResultColumn(msg("Jaccard"), links.jaccard, tip=JACCARD_TIP),
    ]
    return ResultTable(msg("Group links"), columns, len(numbers))


def basket_table(baskets: Baskets) -> ResultTable:
    columns = [
        ResultColumn(msg("Basket"), baskets.keys, sort_key=lambda: baskets.rows),
        ResultColumn(msg("Size"), np.diff(baskets.lists.starts)),
        ResultColumn(msg("Items"), lambda rows: baskets.spell(take_lists(baskets.lists, rows))),
    ]
    return ResultTable(msg("Baskets"), columns, baskets.count)


def _item_columns(baskets: Baskets, items: Int32s) -> list[ResultColumn]:
    def cells(title: Message, values: pl.Series) -> ResultColumn:
        return ResultColumn(title, lambda rows: values.gather(items[rows]))

    columns = [cells(msg("Item"), baskets.item_names)]
    if baskets.settings.name_column and not baskets.settings.by_category:
        columns.append(cells(msg("Id"), baskets.item_ids))
    if baskets.item_categories is not None:
        columns.append(cells(msg("Category"), baskets.item_categories))
    counts = baskets.item_counts[items]
    return [
        *columns,
        ResultColumn(msg("Count"), counts, tip=COUNT_TIP),
        ResultColumn(msg("Support"), counts / baskets.count, Style.PERCENT, SUPPORT_TIP),
    ]


def _members(groups: Groups, baskets: Baskets, rows: Int64s) -> pl.Series:
    cells = baskets.spell(take_lists(groups.members, rows, MOST_MEMBERS_IN_CELL))
    beyond = groups.sizes[rows] - MOST_MEMBERS_IN_CELL
    for row in np.flatnonzero(beyond > 0).tolist():
        cells[row] = tr("{names} and {n} more", names=cells[row], n=beyond[row])
    return cells


def _strongest_pairs(groups: Groups, baskets: Baskets, rows: Int64s) -> pl.Series:
    starts, places = list_places(groups.link_starts, rows, STRONGEST_PAIRS)
    links, names = groups.links.take(places), baskets.item_names
    counts = pl.Series(links.baskets).cast(pl.String)
    pairs = names.gather(links.first) + " + " + names.gather(links.second) + " (" + counts + ")"
    each = ItemLists(starts, np.arange(len(places), dtype=np.int32))
    return name_lists(each, pairs).list.join("; ")
