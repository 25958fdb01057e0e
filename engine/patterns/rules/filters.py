"""Picks the rules that meet a filter, by array operations."""

from collections.abc import Iterator

import numpy as np

from engine.arrays import Bools, Int32s, Int64s
from engine.control import Control
from engine.messages import Message, msg
from engine.patterns.mining.itemsets import Itemsets
from engine.patterns.rules.item_search import ItemSearch
from engine.patterns.rules.measures import TITLES
from engine.patterns.rules.redundancy import find_redundant
from engine.patterns.rules.rules import Rules
from engine.patterns.rules.settings import Measure, RuleFilter
from engine.patterns.waiting import unless_cancelled

ROWS_BETWEEN_CHECKS = 100_000


def filter_rules(rules: Rules, search: ItemSearch, wanted: RuleFilter, control: Control) -> Int64s:
    """The rules that pass, strongest first."""
    lengths = rules.itemsets.lengths[rules.union]
    passes = lengths >= wanted.min_length
    if wanted.max_length is not None:
        passes &= lengths <= wanted.max_length
    for side, texts in (
        (rules.antecedent, wanted.antecedent_items),
        (rules.consequent, wanted.consequent_items),
        (rules.union, wanted.either_side_items),
    ):
        for text in texts:
            passes &= _holds_any(rules.itemsets, search.called(text), control)[side]
    for start in range(0, len(rules), ROWS_BETWEEN_CHECKS):
        control.progress(start, len(rules))
        for bound in wanted.bounds:
            rows = start + np.flatnonzero(passes[start : start + ROWS_BETWEEN_CHECKS])
            values = rules.measure(bound.measure, rows)
            at_most = bound.measure is Measure.P_VALUE
            passes[rows] = values <= bound.value if at_most else values >= bound.value
    if wanted.hide_redundant:
        rows = np.flatnonzero(passes)
        passes[rows] = ~find_redundant(rules, rows, control)
    return unless_cancelled(lambda: rules.ranking[passes[rules.ranking]], control)


def _holds_any(itemsets: Itemsets, items: Int32s, control: Control) -> Bools:
    """Which itemsets hold one of the items. Each round looks twice as far up the prefix tree."""
    holds = np.append(np.isin(itemsets.item, items), False)
    ancestor = np.append(itemsets.parent, np.int32(-1))
    for _ in range(int(itemsets.lengths.max(initial=1) - 1).bit_length()):
        control.check()
        holds |= holds[ancestor]
        ancestor = ancestor[ancestor]
    return holds[:-1]


def describe(wanted: RuleFilter) -> Iterator[Message]:
    """Each condition in words."""
    for bound in wanted.bounds:
        measure = TITLES[bound.measure]
        if bound.measure is Measure.P_VALUE:
            yield msg("{measure} at most {value}", measure=measure, value=bound.value)
        else:
            yield msg("{measure} at least {value}", measure=measure, value=bound.value)
    for text in wanted.antecedent_items:
        yield msg("“{item}” in the antecedent", item=text)
    for text in wanted.consequent_items:
        yield msg("“{item}” in the consequent", item=text)
    for text in wanted.either_side_items:
        yield msg("“{item}” on either side", item=text)
    if wanted.min_length > 2:
        yield msg("at least {length} items", length=wanted.min_length)
    if wanted.max_length is not None:
        yield msg("at most {length} items", length=wanted.max_length)
    if wanted.hide_redundant:
        yield msg("not redundant")
