import numpy as np

from engine.control import Control
from engine.patterns.rules.plot import SHADES, rule_points
from engine.patterns.rules.settings import Measure


def test_each_point_is_its_rule_and_the_highest_lift_is_drawn_last(shop_of):
    shop = shop_of(["abcdefghij"] * 2 + ["ab", "a", "cde", "z"])
    rules = shop.find(0).rules
    points = rule_points(rules, rules.ranking, Control())
    both, antecedent, _ = rules.counts(rules.ranking[points.rows])
    assert np.allclose(points.cloud.x, 100 * both / 6)
    assert np.allclose(points.cloud.y, 100 * both / antecedent)
    assert points.cloud.shades[[0, -1]].tolist() == [0, SHADES - 1]
    assert points.most_lift == rules.measure(Measure.LIFT).max()


def test_rules_with_equal_counts_share_a_spot(shop_of):
    rules = shop_of(["ab"]).find(1).rules
    assert rule_points(rules, rules.ranking, Control()).rows_at(1).tolist() == [0, 1]
