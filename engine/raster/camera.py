"""Looks at three directions from any side, by parallel projection."""

import math
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats

RADIANS_PER_PIXEL = 0.01


@dataclass(frozen=True)
class Camera:
    """The third direction points up. `yaw` goes round it, and `pitch` looks down from above."""

    yaw: float = -0.6
    pitch: float = 0.4

    def turned(self, right: float, down: float) -> "Camera":
        """After a drag of so many pixels."""
        pitch = self.pitch + down * RADIANS_PER_PIXEL
        return Camera(
            self.yaw + right * RADIANS_PER_PIXEL, min(max(pitch, -math.pi / 2), math.pi / 2)
        )

    def look(self, places: Floats) -> Floats:
        """Places by [direction, ...] as (across, up) on the screen."""
        sine, cosine = math.sin(self.yaw), math.cos(self.yaw)
        tilt, rise = math.sin(self.pitch), math.cos(self.pitch)
        matrix = np.array([[cosine, -sine, 0.0], [sine * tilt, cosine * tilt, rise]])
        return np.tensordot(matrix, places, 1)
