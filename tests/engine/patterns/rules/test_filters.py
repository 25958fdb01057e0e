from fractions import Fraction

import pytest

from engine.patterns.rules.settings import Bound, Measure, RuleFilter


def kept(shop, confidence, **conditions):
    findings = shop.find(confidence, filter=RuleFilter(**conditions), recommend=None)
    return sorted(shop.sides(findings.rules, findings.shown()))


def test_redundant_rules_agree_with_brute_force(random_shop):
    shop, confidence = random_shop
    by_consequent = {}
    for (left, right), (both, baskets, _) in shop.brute_rules(confidence).items():
        by_consequent.setdefault(right, {})[left] = Fraction(both, baskets)
    assert kept(shop, confidence, hide_redundant=True) == sorted(
        (left, right)
        for right, rivals in by_consequent.items()
        for left, own in rivals.items()
        if not any(set(other) < set(left) and rivals[other] >= own for other in rivals)
    )


def test_a_rule_is_redundant_even_if_only_a_much_smaller_antecedent_beats_it(shop_of):
    shop = shop_of(["abcz", "abc", "ab", "ac", "bc"] + ["az"] * 9)
    assert ("abc", "z") in kept(shop, 0.5)
    assert ("abc", "z") not in kept(shop, 0.5, hide_redundant=True)


@pytest.mark.parametrize(
    ("conditions", "passes"),
    [
        ({"antecedent_items": ("A", "c")}, lambda left, right: {"a", "c"} <= set(left)),
        ({"consequent_items": ("b",)}, lambda left, right: "b" in right),
        ({"either_side_items": ("c",)}, lambda left, right: "c" in left + right),
        ({"either_side_items": ("nothing",)}, lambda left, right: False),
        ({"min_length": 3, "max_length": 4}, lambda left, right: len(left + right) in (3, 4)),
    ],
)
def test_item_and_length_filters_agree_with_brute_force(random_shop, conditions, passes):
    shop, confidence = random_shop
    expected = sorted(sides for sides in shop.brute_rules(confidence) if passes(*sides))
    assert kept(shop, confidence, **conditions) == expected


def test_a_measure_exactly_on_its_bound_passes(random_shop):
    shop, confidence = random_shop
    bounds = (Bound(Measure.LIFT, 1.2), Bound(Measure.COUNT, 2))
    assert kept(shop, confidence, bounds=bounds) == sorted(
        sides
        for sides, (both, left, right) in shop.brute_rules(confidence).items()
        if both >= 2 and 5 * both * len(shop.lists) >= 6 * left * right
    )


def test_the_bound_of_the_p_value_is_an_upper_one(shop_of):
    shop = shop_of(["ab"] * 9 + ["c", "d"] * 5 + ["cd"])
    assert kept(shop, 0, bounds=(Bound(Measure.P_VALUE, 0.01),)) == [("a", "b"), ("b", "a")]


def test_a_filtered_export_holds_both_tables_and_names_the_filter(shop_of):
    findings = shop_of(["abc"]).find(1, filter=RuleFilter(max_length=2), recommend=None)
    tables = {str(table.title): table.row_count for table in findings.tables()}
    assert tables == {"All rules": 12, "Filtered rules": 6}
    facts = {str(label): value for label, value in findings.facts()}
    assert [str(condition) for condition in facts["Rule filter"]] == ["at most 2 items"]
