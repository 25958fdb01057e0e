"""Rules of baskets written as strings of letters, and the same by brute force."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations
from string import ascii_lowercase

import numpy as np
import polars as pl
import pytest

from engine.control import Control
from engine.patterns.baskets import Baskets, Visits, starts_of
from engine.patterns.mining.coded import ItemLists
from engine.patterns.mining.fp_growth import mine_itemsets
from engine.patterns.rules.findings import find_rules
from engine.patterns.rules.settings import RuleSettings
from engine.patterns.settings import BasketSettings


def parts(items):
    """Every subset but the empty one and the whole."""
    sizes = range(1, len(items))
    return ["".join(part) for size in sizes for part in combinations(items, size)]


class Shop:
    def __init__(self, lists, min_count=1, keys=None, categories=None):
        self.lists = [sorted(set(items)) for items in lists]
        self.min_count = min_count
        names = sorted({item for items in lists for item in items})
        coded = ItemLists(
            starts_of(np.array([len(items) for items in self.lists])),
            np.array([names.index(item) for items in self.lists for item in items], np.int32),
        )
        keys = pl.Series(keys or [str(row + 1) for row in range(len(lists))])
        self.baskets = Baskets(
            lists=coded,
            item_ids=pl.Series(names),
            item_names=pl.Series(names),
            item_categories=categories and pl.Series([categories.get(name) for name in names]),
            keys=keys,
            rows=np.arange(len(lists)),
            settings=BasketSettings(),
            rows_in=len(lists),
            rows_kept=len(lists),
            visits=Visits(keys, coded),
        )
        self.itemsets = mine_itemsets(coded, min_count, Control())

    def find(self, confidence=None, **settings):
        settings = RuleSettings(confidence, **settings)
        return find_rules(self.itemsets, self.baskets, settings, Control())

    def sides(self, rules, rows=None):
        """Each rule as ("ab", "c")."""
        rows = np.arange(len(rules)) if rows is None else rows
        antecedents, consequents = (
            self.baskets.spell(lists).str.replace_all(", ", "")
            for lists in (rules.antecedents(rows), rules.consequents(rows))
        )
        return list(zip(antecedents, consequents, strict=True))

    def brute_rules(self, confidence):
        """{(antecedent, consequent): baskets with (both, antecedent, consequent)}"""
        counts = Counter(part for items in self.lists for part in [*parts(items), "".join(items)])
        return {
            (antecedent, consequent): (count, counts[antecedent], counts[consequent])
            for whole, count in counts.items()
            if count >= self.min_count
            for antecedent in parts(whole)
            if Fraction(count, counts[antecedent]) >= Fraction(str(confidence))
            for consequent in ["".join(item for item in whole if item not in antecedent)]
        }


@pytest.fixture
def shop_of():
    return Shop


@pytest.fixture(params=range(25))
def random_shop(request):
    """A shop, and a confidence that small counts often meet exactly."""
    draw = random.Random(request.param)
    shares = {
        item: draw.choice([0.2, 0.5, 0.8, 1]) for item in ascii_lowercase[: draw.randint(3, 8)]
    }
    lists = [
        [item for item, share in shares.items() if draw.random() < share] or ["a"]
        for _ in range(draw.choice([4, 10, 20, 40, 150]))
    ]
    return Shop(lists, draw.randint(1, 3)), draw.choice([0, 0.2, 0.3, 0.5, 0.6, 0.75, 0.8, 1])
