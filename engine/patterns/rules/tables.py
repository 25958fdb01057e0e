"""Rules and recommendations as result tables and sentences."""

from collections.abc import Callable
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from engine.arrays import Int32s, Int64s
from engine.messages import Message, msg, tr
from engine.patterns.baskets import Baskets, take_lists
from engine.patterns.rules.measures import TIPS, TITLES
from engine.patterns.rules.recommend import Recommendations
from engine.patterns.rules.rules import Rules
from engine.patterns.rules.settings import Measure
from engine.results import ResultColumn, ResultTable, Style

# The rule in each row of a table. A function, so that nothing is ranked until a cell is read.
Order = Callable[[], Int64s]


def rule_table(
    title: Message, rules: Rules, baskets: Baskets, order: Order, row_count: int
) -> ResultTable:
    columns = [
        _side_column(msg("Antecedent (if)"), rules, rules.antecedent, baskets, order),
        _side_column(msg("Consequent (then)"), rules, rules.consequent, baskets, order),
        *(_measure_column(measure, rules, order) for measure in Measure),
    ]
    return ResultTable(title, columns, row_count)


def recommendation_table(
    found: Recommendations, rules: Rules, baskets: Baskets, keys: pl.Series | None = None
) -> ResultTable:
    """`keys` names the baskets, unless there is only the one that the user typed."""

    def looked_up(title: Message, texts: pl.Series, places: NDArray[Any]) -> ResultColumn:
        return ResultColumn(title, lambda rows: texts.gather(places[rows]), Style.EXACT)

    def order() -> Int64s:
        return found.rule

    columns = [] if keys is None else [looked_up(msg("For"), keys, found.basket)]
    columns += [
        ResultColumn(msg("Rank"), found.place),
        looked_up(msg("Recommended item"), baskets.item_names, found.item),
        *(
            _measure_column(measure, rules, order)
            for measure in (Measure.CONFIDENCE, Measure.LIFT, Measure.COUNT)
        ),
        _side_column(msg("Because of"), rules, rules.antecedent, baskets, order),
    ]
    if not baskets.item_names.equals(baskets.item_ids):
        columns.append(looked_up(msg("Item id"), baskets.item_ids, found.item))
    if baskets.item_categories is not None:
        columns.append(looked_up(msg("Category"), baskets.item_categories, found.item))
    return ResultTable(msg("Recommendations"), columns, len(found.rule))


def _side_column(
    title: Message, rules: Rules, side: Int32s, baskets: Baskets, order: Order
) -> ResultColumn:
    def spell(itemsets: NDArray[Any]) -> pl.Series:
        return baskets.spell(rules.itemsets.members(itemsets))

    def sort_key() -> NDArray[Any]:
        """Many rules share a side, so each itemset is spelled once."""
        itemsets = side[order()]
        ranks = np.bincount(itemsets)
        used = np.flatnonzero(ranks)
        ranks[used] = spell(used).str.to_lowercase().rank("dense").to_numpy()
        return ranks[itemsets]

    return ResultColumn(title, lambda rows: spell(side[order()[rows]]), sort_key=sort_key)


def _measure_column(measure: Measure, rules: Rules, order: Order) -> ResultColumn:
    def cells(rows: Int64s) -> pl.Series:
        values = rules.measure(measure, order()[rows])
        return pl.Series(values.astype(np.int64) if measure is Measure.COUNT else values)

    return ResultColumn(
        TITLES[measure],
        cells,
        Style.PERCENT if measure in (Measure.SUPPORT, Measure.CONFIDENCE) else Style.MEASURE,
        TIPS[measure],
        (lambda: rules.log_p_values(order())) if measure is Measure.P_VALUE else None,
    )


def sentence(rules: Rules, rule: int, baskets: Baskets) -> Message:
    """One rule in words, with its counts."""
    row = np.array([rule])
    both, antecedent, consequent = (int(counts[0]) for counts in rules.counts(row))
    return msg(
        "{both} of the {baskets} {baskets:basket|baskets} with {antecedent} also "
        "{both:holds|hold} {consequent}: {confidence:.1%}, against {usual:.3g}% of all baskets.",
        both=both,
        baskets=antecedent,
        antecedent=_listed(rules.antecedents(row).items, baskets),
        consequent=_listed(rules.consequents(row).items, baskets),
        confidence=both / antecedent,
        usual=100 * consequent / rules.basket_count,
    )


def _listed(items: Int32s, baskets: Baskets) -> Message | str:
    *others, last = baskets.item_names.gather(np.sort(items))
    return msg("{others} and {last}", others=others, last=last) if others else str(last)


def basket_table(rules: Rules, rule: int, baskets: Baskets) -> ResultTable:
    """The baskets with a rule's antecedent: first those that bear it out, then the exceptions."""
    row = np.array([rule])
    candidates = baskets.holding(rules.antecedents(row).items)
    holds = np.isin(candidates, baskets.holding(rules.consequents(row).items))
    listed = np.concatenate([candidates[holds], candidates[~holds]])
    confirming = int(holds.sum())

    def verdicts(rows: Int64s) -> pl.Series:
        return pl.Series([tr("No"), tr("Yes")]).gather((rows < confirming).astype(int))

    columns = [
        ResultColumn(msg("Basket"), baskets.keys.gather(listed), Style.EXACT),
        ResultColumn(msg("Holds the consequent"), verdicts),
        ResultColumn(
            msg("Items"), lambda rows: baskets.spell(take_lists(baskets.lists, listed[rows]))
        ),
    ]
    return ResultTable(msg("Baskets of the rule"), columns, len(listed))
