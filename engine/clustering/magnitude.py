"""Keeps squared distances within the range of a float."""

import math

import numpy as np

from engine.arrays import Floats


def safe_unit(points: Floats) -> float:
    """1 for everyday numbers; else a power of two, by which dividing loses no digit."""
    largest = float(np.abs(points[:: 1 + len(points) // 256]).max(initial=0.0))
    if largest == 0 or 1e-100 < largest < 1e100:
        return 1.0
    return math.ldexp(1.0, math.frexp(largest)[1] - 1)
