"""Rules as columns. A rule is three rows of its itemsets; its measures come from their counts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import polars as pl

from engine.arrays import Floats, Int32s, Int64s
from engine.patterns.mining.coded import ItemLists
from engine.patterns.mining.itemsets import Itemsets
from engine.patterns.rules.measures import compute, log_p_values
from engine.patterns.rules.settings import Measure
from engine.threads import map_in_threads, spans

Formula = Callable[[Floats, Floats, Floats, int], Floats]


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

    def counts(self, rows: Int64s | slice) -> tuple[Floats, Floats, Floats]:
        """The baskets that hold both sides, the antecedent, and the consequent."""
        both, antecedent, consequent = (
            self.itemsets.counts.take(side[rows]).astype(np.float64)
            for side in (self.union, self.antecedent, self.consequent)
        )
        return both, antecedent, consequent

    def measure(self, measure: Measure, rows: Int64s | None = None) -> Floats:
        return self.measures([measure], rows)[0]

    def measures(self, wanted: Sequence[Measure], rows: Int64s | None = None) -> list[Floats]:
        """A column for each measure, of these rules or else of all."""
        return self._columns([partial(compute, measure) for measure in wanted], rows)

    def log_p_values(self, rows: Int64s) -> Floats:
        return self._columns([log_p_values], rows)[0]

    def _columns(self, formulas: Sequence[Formula], rows: Int64s | None) -> list[Floats]:
        """In pieces small enough for their counts to stay in the processor's cache."""
        size = len(self if rows is None else rows)
        columns = np.empty((len(formulas), size))

        def fill(span: tuple[int, int]) -> None:
            piece = slice(*span)
            counts = self.counts(piece if rows is None else rows[piece])
            for column, formula in zip(columns, formulas, strict=True):
                column[piece] = formula(*counts, self.basket_count)

        map_in_threads(fill, spans(size, least=15_000, most_pieces=size))
        return list(columns)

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
