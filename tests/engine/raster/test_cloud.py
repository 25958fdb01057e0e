import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPolygonF

from engine.control import Control
from engine.raster.cloud import MOST_SYMBOLS, Box, make_cloud


def random_cloud(size, scale=1.0):
    random = np.random.default_rng(0)
    x, y = random.random((2, size)) * scale
    return make_cloud(x, y, random.integers(3, size=size), Control())


@pytest.mark.parametrize("scale", [1, 1e-12, 1e150])
def test_a_lasso_that_crosses_itself_holds_what_qt_says_it_holds(scale):
    corners = np.random.default_rng(1).random((12, 2))
    polygon = QPolygonF([QPointF(*corner) for corner in corners])
    unit = random_cloud(2000)
    expected = [
        point
        for point, place in enumerate(zip(unit.x, unit.y, strict=True))
        if polygon.containsPoint(QPointF(*place), Qt.FillRule.OddEvenFill)
    ]
    assert len(expected) > 100
    assert random_cloud(2000, scale).inside(corners * scale).tolist() == expected


def test_nearest_is_measured_as_on_screen_and_only_within_reach():
    cloud = make_cloud([0.5, 0, 0, np.nan], [0, 20, np.nan, 0], [0] * 4, Control())
    assert cloud.nearest(0, 0, 1, 100) == 1
    assert cloud.nearest(0, 0, 1, 30) == 0
    assert cloud.nearest(0, 0, 0.1, 10) is None
    assert cloud.bounds == (0, 0.5, 0, 20)


@pytest.mark.parametrize("dot", [1, 3])
def test_a_dot_is_centred_on_its_point_and_points_out_of_view_are_not_drawn(dot):
    x, y = np.full((2, MOST_SYMBOLS + 1), -50.0)
    x[:4], y[:4] = [4.5, 4.5, np.nan, 1e300], [7.5, 7.5, 1, 1]
    cloud = make_cloud(x, y, np.arange(len(x)) % 2, Control())
    expected = np.zeros((10, 20))
    expected[2 - dot // 2 : 3 + dot // 2, 4 - dot // 2 : 5 + dot // 2] = 9
    image = cloud.pixels(Box(0, 20, 0, 10), 20, 10, np.array([7, 9], np.uint32), dot)
    assert np.array_equal(image & 0xFFFFFF, expected)


def test_a_crowd_is_more_opaque_than_a_lone_point():
    x = np.append(np.full(MOST_SYMBOLS, 0.5), 1.5)
    cloud = make_cloud(x, np.full(len(x), 0.5), np.zeros(len(x)), Control())
    crowd, lone, blank = cloud.pixels(Box(0, 3, 0, 1), 3, 1, np.uint32([0xFF0000FF]), 1)[0] >> 24
    assert 255 == crowd > lone > 50 > blank == 0


def test_a_small_cloud_needs_no_kernel():
    program = (
        "import sys; from engine.control import Control; from engine.raster.cloud import *; "
        "make_cloud([1], [2], [0], Control()); sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
