"""What a pattern analysis found."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from engine.arrays import Int64s
from engine.messages import Message, msg
from engine.patterns import result_tables
from engine.patterns.baskets import Baskets
from engine.patterns.groups import Groups
from engine.patterns.mining.itemsets import Itemsets
from engine.patterns.ordering import listing_order
from engine.patterns.rules.findings import RuleFindings
from engine.patterns.settings import (
    KIND_TITLES,
    LAYOUT_TITLES,
    LINK_TITLES,
    Layout,
    PatternSettings,
)
from engine.results import Facts, Result, ResultTable


@dataclass(frozen=True, eq=False, kw_only=True)
class PatternResult(Result):
    """Itemsets, rules or groups are None where they were not asked for or, as a note then says,
    were too many."""

    settings: PatternSettings
    baskets: Baskets
    min_count: int
    itemsets: Itemsets | None
    rules: RuleFindings | None
    groups: Groups | None

    @property
    def title(self) -> Message:
        return msg("FP-Growth")

    @cached_property
    def itemset_order(self) -> Int64s:
        """The rows of `itemsets` as they are listed. Millions take a while to sort."""
        return self.top_itemsets(None)

    def top_itemsets(self, limit: int | None) -> Int64s:
        if self.itemsets is None:
            return np.zeros(0, np.int64)
        return listing_order(self.itemsets, limit)

    def itemset_table(self) -> ResultTable | None:
        if self.itemsets is None:
            return None
        return result_tables.itemset_table(
            msg("Itemsets"), self.itemsets, self.baskets, lambda: self.itemset_order
        )

    def tables(self) -> list[ResultTable]:
        tables = [table] if (table := self.itemset_table()) else []
        if self.rules is not None:
            tables += self.rules.tables()
        if self.groups is not None:
            tables += [
                result_tables.group_table(self.groups, self.baskets),
                result_tables.member_table(self.groups, self.baskets),
                result_tables.link_table(self.groups, self.baskets),
            ]
        return [*tables, result_tables.item_table(self.baskets)]

    def facts(self) -> Facts:
        settings = self.settings
        facts: list[tuple[Message, object]] = [
            *_basket_facts(self.baskets, len(self.table.columns)),
            (msg("Minimum count"), self.min_count),
            (msg("Minimum support"), settings.min_support or self.min_count / self.baskets.count),
            (msg("Kind of itemset"), KIND_TITLES[settings.kind]),
            (msg("Minimum length"), settings.min_length),
            (msg("Maximum length"), settings.max_length or msg("No limit")),
            (msg("Itemsets"), msg("Too many") if self.itemsets is None else len(self.itemsets)),
        ]
        if self.rules is not None:
            facts += self.rules.facts()
        if self.groups is not None:
            facts += [
                (msg("Link strength"), LINK_TITLES[self.groups.settings.link]),
                (msg("Minimum link strength"), self.groups.settings.min_strength),
                (msg("Groups"), len(self.groups)),
            ]
        return facts


def _basket_facts(baskets: Baskets, column_count: int) -> Facts:
    """The settings that had a bearing on the baskets, and what came of them."""
    chosen = baskets.settings
    items = list(chosen.item_columns or ())
    uses_category = chosen.category_prefix or chosen.by_category
    match_label = msg("Category") if chosen.category_exact else msg("Category starts with")
    facts: list[tuple[Message, object]] = [
        (msg("Layout"), chosen.layout and LAYOUT_TITLES[chosen.layout]),
        (msg("Basket columns"), list(chosen.basket_columns or ())),
        (msg("Item columns"), msg("All") if len(items) == column_count > 1 else items),
        (msg("Consecutive rows only"), chosen.consecutive and msg("Yes")),
        (msg("List separators"), chosen.layout is Layout.LIST and repr(chosen.separator)),
        (msg("Ranges for numbers"), chosen.layout is Layout.ATTRIBUTES and chosen.ranges),
        (msg("Drop baskets of one item"), chosen.drop_single and msg("Yes")),
        (msg("Table of titles"), chosen.catalogue and Path(chosen.catalogue.path or "").name),
        (msg("Sheet of titles"), chosen.catalogue_sheet),
        (msg("Title column"), chosen.name_column),
        (msg("Category column"), uses_category and chosen.category_column),
        (match_label, chosen.category_prefix),
        (msg("Mine categories, not items"), chosen.by_category and msg("Yes")),
        (msg("Category length"), chosen.by_category and chosen.category_length),
        (msg("Rows"), baskets.rows_in),
        (msg("Rows kept"), baskets.rows_kept),
        (msg("Baskets"), baskets.count),
        (msg("Items"), baskets.item_count),
    ]
    return [(label, value) for label, value in facts if value]
