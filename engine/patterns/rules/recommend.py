"""Recommends items: each once, never one already held, ranked by its best rule.

Only rules with one consequent are needed: any other implies one, at least as confident, for each
item of its consequent.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import polars as pl

from engine.arrays import Int32s, Int64s
from engine.control import Control
from engine.kernel_cache import load_kernels
from engine.messages import Offer, UserError, msg
from engine.patterns.baskets import Baskets, starts_of
from engine.patterns.mining.coded import ItemLists
from engine.patterns.rules import matching
from engine.patterns.rules.rules import Rules
from engine.patterns.rules.settings import RecommendSettings
from engine.patterns.waiting import unless_cancelled
from engine.tables.table import categorise
from engine.threads import map_in_threads, spans


class Recommendations(NamedTuple):
    """One entry for each recommended item, by basket and then best first."""

    basket: Int64s
    place: Int64s  # in its basket's list, from 1
    item: Int32s
    rule: Int64s


@dataclass(frozen=True, eq=False)
class Recommender:
    tree: matching.RuleTree
    ranked: Int64s  # the row in Rules of each of the tree's rules

    def leading_items(self) -> Int32s:
        """The items that are in some antecedent, and so can lead to a recommendation."""
        tree = self.tree
        return np.unique(tree.item[np.minimum(tree.first_rule, tree.first_child) != matching.NONE])

    def for_items(self, items: Int32s, control: Control) -> Recommendations:
        """All that there is to recommend to someone who has these items."""
        basket = ItemLists(np.array([0, len(items)]), items)
        return self.for_baskets(basket, len(self.tree.top_node), control)

    def for_baskets(self, baskets: ItemLists, top: int, control: Control) -> Recommendations:
        def match(span: tuple[int, int]) -> tuple[Int64s, Int64s, Int32s]:
            start, stop = span
            best = np.full((stop - start, top), matching.NONE, np.int32)
            matching.match_baskets(
                self.tree, baskets.starts[start:], baskets.items, best, control.cancel_flag
            )
            control.check()
            basket, place = np.nonzero(best != matching.NONE)
            return basket + start, place + 1, best[basket, place]

        pieces = map_in_threads(match, spans(baskets.size, least=1000))
        basket, place, rank = (np.concatenate(parts) for parts in zip(*pieces, strict=True))
        return Recommendations(basket, place, self.tree.suggested[rank], self.ranked[rank])


def make_recommender(
    rules: Rules, baskets: Baskets, category: str | None, control: Control
) -> Recommender:
    """With a category, only items whose own category starts with it are recommended."""
    load_kernels(matching.warm_up, control)
    sets = rules.itemsets
    wanted = sets.lengths == 1
    if category:
        if baskets.item_categories is None:
            raise UserError(
                msg("Choose a category column to recommend from one category."),
                Offer(msg("Recommend from any category"), {"rules.recommend.category": None}),
            )
        categories = baskets.item_categories.str.to_lowercase()
        within = categories.str.starts_with(category.lower()).fill_null(False)
        wanted &= within.to_numpy()[sets.item]

    def make() -> Recommender:
        ranked = rules.rank(np.flatnonzero(wanted[rules.consequent]))
        antecedents, suggested = rules.antecedent[ranked], sets.item[rules.consequent[ranked]]
        items = baskets.item_count
        tree = matching.build_rule_tree(sets.parent, sets.item, antecedents, suggested, items)
        return Recommender(tree, ranked)

    return unless_cancelled(make, control)


def audience(baskets: Baskets, settings: RecommendSettings) -> tuple[pl.Series, ItemLists]:
    """Whom to recommend to, and what each of them already has."""
    if not settings.pool_by_key or not has_shared_keys(baskets):
        return baskets.keys, baskets.lists
    visitors, visits = baskets.visits
    people, names, _ = categorise(visitors, merge_spellings=False)
    holders = np.repeat(people.astype(np.int64), np.diff(visits.starts))
    entries = pl.Series(holders * baskets.item_count + visits.items).unique().sort()
    holders, items = np.divmod(entries.to_numpy(), baskets.item_count)
    return names, ItemLists(starts_of(np.bincount(holders)), items.astype(np.int32))


def has_shared_keys(baskets: Baskets) -> bool:
    return bool(baskets.visits.visitors.is_duplicated().any())
