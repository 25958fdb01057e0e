"""Rules as points: support across, confidence up, and lift as the shade."""

from typing import NamedTuple

import numpy as np

from engine.arrays import Int64s
from engine.control import Control
from engine.patterns.rules.rules import Rules
from engine.patterns.rules.settings import Measure
from engine.raster.cloud import Cloud, extent, make_cloud

SHADES = 32


class RulePoints(NamedTuple):
    cloud: Cloud  # in percent, by rising lift, so that the strongest are drawn on top
    rows: Int64s  # each point's place among the rules given
    least_lift: float
    most_lift: float

    def rows_at(self, point: int) -> Int64s:
        """Rules with the same counts share one spot. All of them, strongest first."""
        x, y = self.cloud.x, self.cloud.y
        return np.sort(self.rows[(x == x[point]) & (y == y[point])])


def rule_points(rules: Rules, shown: Int64s, control: Control) -> RulePoints:
    """Lift is a ratio, so the shades are evenly spaced in its logarithm."""
    lifts = rules.measure(Measure.LIFT, shown)
    least, most = extent(lifts) if len(lifts) else (1.0, 1.0)
    steps = np.log(lifts / least) / (np.log(most / least) or 1) * (SHADES - 1)
    shades = steps.round().astype(np.uint8)
    control.check()
    rows = np.argsort(shades, kind="stable")
    support, confidence = rules.measures([Measure.SUPPORT, Measure.CONFIDENCE], shown[rows])
    cloud = make_cloud(100 * support, 100 * confidence, shades[rows], control)
    return RulePoints(cloud, rows, least, most)
