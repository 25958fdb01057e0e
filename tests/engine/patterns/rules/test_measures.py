from math import inf

import numpy as np
import pytest
from scipy.stats import fisher_exact, hypergeom

from engine.patterns.rules.measures import compute, log_p_values
from engine.patterns.rules.settings import Measure
from engine.patterns.rules.tables import basket_table, sentence


def test_measures_follow_their_definitions(random_shop):
    shop, confidence = random_shop
    rules, total = shop.find(confidence).rules, len(shop.lists)
    counts = shop.brute_rules(confidence)
    found = np.column_stack([rules.measure(measure) for measure in Measure])
    for row, sides in list(enumerate(shop.sides(rules)))[:: len(rules) // 15 + 1]:
        both, left, right = counts[sides]
        table = [[both, left - both], [right - both, total - left - right + both]]
        assert found[row] == pytest.approx(
            [
                both,
                both / total,
                both / left,
                (both / left) / (right / total),
                both / total - (left / total) * (right / total),
                (1 - right / total) / (1 - both / left) if both < left else inf,
                (both / left + both / right) / 2,
                fisher_exact(table, alternative="greater").pvalue,
            ]
        )


@pytest.mark.parametrize("total", [50, 10_000, 2_000_000])
def test_the_p_value_is_the_upper_tail_on_both_sides_of_the_mean(total):
    draw = np.random.default_rng(total)
    left, right = draw.integers(1, total, (2, 200))
    spread = hypergeom.std(total, right, left) * draw.normal(0, 5, 200)
    both = (left * right / total + spread).round()
    both = both.clip(np.maximum(1, left + right - total), np.minimum(left, right))
    found = compute(Measure.P_VALUE, both, left * 1.0, right * 1.0, total)
    assert found == pytest.approx(hypergeom.sf(both - 1, total, right, left), rel=1e-6, abs=0)


def test_p_values_too_small_for_a_float_still_rank():
    sides = np.full(2, 5000.0)
    weaker, stronger = log_p_values(np.array([4000.0, 4001.0]), sides, sides, 100_000)
    assert -inf < stronger < weaker < -800


def test_a_rule_reads_as_a_sentence_and_shows_its_baskets(shop_of):
    shop = shop_of(["ab", "abc", "d", "abcd", "c"])
    rules = shop.find(0.5).rules
    rule = shop.sides(rules).index(("ab", "c"))
    assert str(sentence(rules, rule, shop.baskets)) == (
        "2 of the 3 baskets with a and b also hold c: 66.7%, against 60% of all baskets."
    )
    assert [
        column.take(np.arange(3)).to_list()
        for column in basket_table(rules, rule, shop.baskets).columns
    ] == [["2", "4", "1"], ["Yes", "Yes", "No"], ["a, b, c", "a, b, c, d", "a, b"]]


def test_the_table_starts_with_the_strongest_and_its_sort_keys_follow_its_cells(random_shop):
    shop, confidence = random_shop
    table = shop.find(confidence).shown_table()
    rows = np.arange(table.row_count)
    cells = {str(column.title): column.take(rows) for column in table.columns}
    strengths = list(zip(cells["Confidence"], cells["Lift"], cells["Count"], strict=True))
    assert strengths == sorted(strengths, reverse=True)
    for column in table.columns:
        if column.sort_key:
            assert column.take(np.argsort(column.sort_key())).is_sorted()
