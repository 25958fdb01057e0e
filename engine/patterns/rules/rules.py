"""Rules as columns. A rule is three rows of its itemsets; its measures come from their counts."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from engine.arrays import Floats, Int32s, Int64s
from engine.patterns.mining.coded import ItemLists
from engine.patterns.mining.itemsets import Itemsets
from engine.patterns.rules.measures import compute, log_p_values
from engine.patterns.rules.settings import Measure

Rows = Int64s | slice


@dataclass(frozen=True, eq=False)
class Rules:
    itemsets: Itemsets
    antecedent: Int32s
    consequent: Int32s
    union: Int32s
    basket_count: int
    min_confidence: float

    def __len__(self) -> int:
        return len(self.union)

    def antecedents(self, rows: Int64s) -> ItemLists:
        return self.itemsets.members(self.antecedent[rows])

    def consequents(self, rows: Int64s) -> ItemLists:
        return self.itemsets.members(self.consequent[rows])

    def counts(self, rows: Rows) -> tuple[Floats, Floats, Floats]:
        """The baskets that hold both sides, the antecedent, and the consequent."""
        both, antecedent, consequent = (
            self.itemsets.counts.take(side[rows]).astype(np.float64)
            for side in (self.union, self.antecedent, self.consequent)
        )
        return both, antecedent, consequent

    def measure(self, measure: Measure, rows: Rows = slice(None)) -> Floats:
        return compute(measure, *self.counts(rows), self.basket_count)

    def log_p_values(self, rows: Rows) -> Floats:
        return log_p_values(*self.counts(rows), self.basket_count)

    def rank(self, rows: Int64s) -> Int64s:
        """These rules, strongest first: by confidence, lift, count and then brevity."""
        both, antecedent, consequent = self.counts(rows)
        sets = self.itemsets
        keys = {
            "confidence": -both / antecedent,
            # At one confidence the rarer consequent has the higher lift. Counts fit in 31 bits.
            "lift and count": (consequent.astype(np.int64) << 32) - both.astype(np.int64),
            "length and item": (sets.lengths[self.union[rows]].astype(np.int64) << 32)
            + sets.item[self.consequent[rows]],
        }
        order = pl.DataFrame(keys).select(pl.arg_sort_by(list(keys), maintain_order=True))
        return rows.take(order.to_series().to_numpy())

    @cached_property
    def ranking(self) -> Int64s:
        return self.rank(np.arange(len(self)))
