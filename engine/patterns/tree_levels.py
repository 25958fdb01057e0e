"""The trees that FP-Growth goes through: the whole one, and conditional ones below it."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from engine.arrays import Int32s, Int64s
from engine.control import Control
from engine.kernel_cache import load_kernels
from engine.messages import Message, msg
from engine.patterns.baskets import Baskets, take_lists
from engine.patterns.mining.coded import ItemLists
from engine.patterns.mining.fp_growth import TooManyItemsets, mine_itemsets, warm_up
from engine.patterns.mining.fp_tree import FPTree, build_tree, prefix_paths
from engine.patterns.tree_outline import Outline, outline_of
from engine.results import ResultColumn, ResultTable

# Past this many itemsets below one suffix, only those with one more item are listed.
MOST_LISTED = 100_000


@dataclass(frozen=True, eq=False)
class Level:
    """The tree conditional on `suffix`. With no suffix, it is the tree of all baskets."""

    baskets: Baskets
    min_count: int
    suffix: tuple[int, ...]  # in the order chosen
    paths: ItemLists  # what the tree was built from: baskets, or a conditional pattern base
    weights: Int64s
    tree: FPTree
    outline: Outline

    def names(self, items: Int32s | list[int]) -> list[str]:
        return self.baskets.item_names.gather(items).to_list()

    def matching(self, text: str) -> Int64s:
        """The rows of the header table whose name holds the text, in any letter case.

        One whose whole name it is comes first.
        """
        names = self.baskets.item_names.gather(self.tree.header_item).str.to_lowercase()
        text = text.strip().lower()
        rows = np.flatnonzero(names.str.contains(text, literal=True).to_numpy())
        return rows[np.argsort((names != text).to_numpy()[rows], kind="stable")]

    @property
    def order_rule(self) -> Message:
        if self.suffix:
            return msg("Largest count first; ties keep the order of the tree above.")
        return msg("Largest count first; ties go by name, or by value for numbers.")

    def header_table(self) -> ResultTable:
        items = self.tree.header_item
        columns = [
            ResultColumn(msg("Item"), lambda rows: self.baskets.item_names.gather(items[rows])),
            ResultColumn(msg("Count"), self.tree.header_count),
        ]
        return ResultTable(msg("Header table"), columns, len(items))

    def base_table(self) -> ResultTable:
        """The prefix paths, each read from the root down."""

        def spelled(rows: Int64s) -> pl.Series:
            starts, items = take_lists(self.paths, rows)
            paths = np.split(items, starts[1:-1])[: len(rows)]
            join = self.baskets.separator.join
            return pl.Series([join(self.names(path)) or "∅" for path in paths], dtype=pl.String)

        columns = [
            ResultColumn(msg("Prefix path"), spelled, sort_key=lambda: np.diff(self.paths.starts)),
            ResultColumn(msg("Count"), self.weights),
        ]
        return ResultTable(msg("Conditional pattern base"), columns, self.paths.size)


def top_level(baskets: Baskets, min_count: int, control: Control) -> Level:
    load_kernels(warm_up, control)
    tree = build_tree(baskets.lists, min_count)
    weights = np.ones(baskets.count, np.int64)
    return Level(baskets, min_count, (), baskets.lists, weights, tree, outline_of(tree, control))


def conditional_level(level: Level, item: int, control: Control) -> Level:
    """Items go in by their rank above, so that ties keep that order, as in the textbooks."""
    paths, weights = prefix_paths(level.tree, item)
    largest_first = np.argsort(-weights, kind="stable")
    paths, weights = take_lists(paths, largest_first), weights[largest_first]
    control.check()
    ranked = level.tree.header_item
    rank = np.zeros(level.baskets.item_count, np.int32)
    rank[ranked] = np.arange(len(ranked))
    tree = build_tree(ItemLists(paths.starts, rank[paths.items]), level.min_count, weights)
    tree = replace(tree, header_item=ranked[tree.header_item])
    suffix, outline = (*level.suffix, item), outline_of(tree, control)
    return Level(level.baskets, level.min_count, suffix, paths, weights, tree, outline)


def itemsets_found(level: Level, control: Control) -> tuple[ResultTable, bool]:
    """The suffix and the itemsets that its tree adds to it, and whether they are all listed."""
    paths = take_lists(level.paths, np.repeat(np.arange(level.paths.size), level.weights))
    try:
        found, complete = mine_itemsets(paths, level.min_count, control, limit=MOST_LISTED), True
    except TooManyItemsets:
        found, complete = mine_itemsets(paths, level.min_count, control, max_length=1), False
    # Row 0 is the suffix alone.
    counts, lengths = np.append(paths.size, found.counts), np.append(0, found.lengths)
    separator = level.baskets.separator
    suffix = separator.join(level.names(list(level.suffix[::-1])))

    def spelled(rows: Int64s) -> pl.Series:
        cells = pl.repeat(suffix, len(rows), eager=True)
        longer = np.flatnonzero(rows)
        if len(longer):
            added = level.baskets.spell(found.members(rows[longer] - 1))
            cells = cells.scatter(longer, added + (separator + suffix))
        return cells

    columns = [ResultColumn(msg("Itemset"), spelled), ResultColumn(msg("Count"), counts)]
    table = ResultTable(msg("Itemsets found"), columns, len(counts))
    return table.select(np.lexsort((-counts, lengths))), complete
