"""What to recommend to someone who has typed some items, and what to say with it."""

from math import floor
from typing import NamedTuple

import numpy as np

from engine.arrays import Int32s
from engine.control import Control
from engine.messages import Message, Offer, msg
from engine.patterns.baskets import Baskets
from engine.patterns.groups import frequent_pairs
from engine.patterns.offers import lower_confidence
from engine.patterns.rules.item_search import ItemSearch
from engine.patterns.rules.recommend import Recommendations, Recommender
from engine.patterns.rules.rules import Rules

ENOUGH_RECOMMENDATIONS = 3


class Advice(NamedTuple):
    found: Recommendations
    caption: list[Message]
    offer: Offer | None = None  # where nothing is found and a lower confidence would help


class Adviser(NamedTuple):
    rules: Rules
    recommender: Recommender
    search: ItemSearch

    def advise(self, entries: tuple[str, ...], control: Control) -> Advice:
        """Part of a name stands for the first item that has it. No entries get an example."""
        baskets = self.search.baskets
        matches = {entry: self.search.called(entry)[:1] for entry in entries}
        items = np.unique(np.concatenate(list(matches.values()))) if entries else self._example()
        caption = []
        if names := baskets.item_names.gather(items).to_list():
            caption.append(
                msg("For someone with {items}.", items=names)
                if entries
                else msg("An example, for someone with {item}.", item=names)
            )
        if unknown := [entry for entry, found in matches.items() if not len(found)]:
            caption.append(msg("No item is called {names}.", names=unknown))
        found = self.recommender.for_items(items, control)
        offer = None if len(found.rule) else _helpful_confidence(items, self.rules, baskets)
        return Advice(found, caption, offer)

    def _example(self) -> Int32s:
        """Of the shortest antecedents, the commonest."""
        sets = self.rules.itemsets
        antecedents = self.rules.antecedent[self.recommender.ranked]
        if len(antecedents):
            lengths = sets.lengths[antecedents]
            antecedents = antecedents[lengths == lengths.min()]
            antecedents = antecedents[[sets.counts[antecedents].argmax()]]
        return sets.members(antecedents).items


def _helpful_confidence(items: Int32s, rules: Rules, baskets: Baskets) -> Offer | None:
    """A whole percentage at which a few of the frequent pairs with these items become rules."""
    pairs = frequent_pairs(rules.itemsets, baskets)
    has_first, has_second = np.isin(pairs.first, items), np.isin(pairs.second, items)
    held = np.where(has_first, pairs.first, pairs.second)
    confidences = (pairs.baskets / baskets.item_counts[held])[has_first != has_second]
    confidences = np.sort(confidences[confidences < rules.min_confidence])
    if not len(confidences):
        return None
    return lower_confidence(floor(100 * confidences[-ENOUGH_RECOMMENDATIONS:][0]) / 100)
