"""Points in a plane, each with the number of its colour."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.arrays import Floats, Int32s, Int64s
from engine.control import Control

# Up to here a plot draws a symbol for each point, and no kernel is needed.
MOST_SYMBOLS = 5_000


class Box(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float


@dataclass(frozen=True, eq=False)
class Cloud:
    """Made by `make_cloud`. A point with a NaN coordinate is neither drawn nor found."""

    x: Floats
    y: Floats
    shades: Int32s
    bounds: Box

    def __len__(self) -> int:
        return len(self.x)

    @property
    def is_large(self) -> bool:
        return len(self) > MOST_SYMBOLS

    def select(self, points: Int64s) -> "Cloud":
        return Cloud(self.x[points], self.y[points], self.shades[points], self.bounds)

    def nearest(self, x: float, y: float, reach_x: float, reach_y: float) -> int | None:
        """The closest point within the ellipse of those radii, which is a circle on screen."""
        near = np.flatnonzero((self.x >= x - reach_x) & (self.x <= x + reach_x))
        distances = ((self.x[near] - x) / reach_x) ** 2 + ((self.y[near] - y) / reach_y) ** 2
        within = np.flatnonzero(distances <= 1)
        return int(near[within[distances[within].argmin()]]) if len(within) else None

    def inside(self, corners: Floats) -> Int64s:
        """The points within a polygon of (x, y) corners, by the even-odd rule, in rising order."""
        (left, bottom), (right, top) = corners.min(axis=0), corners.max(axis=0)
        boxed = (self.x >= left) & (self.x <= right) & (self.y >= bottom) & (self.y <= top)
        points = np.flatnonzero(boxed)
        # Sorted by height, the points level with one edge are a slice.
        points = points[np.argsort(self.y[points])]
        x, y = self.x[points], self.y[points]
        odd = np.zeros(len(points), bool)
        for (x0, y0), (x1, y1) in zip(corners, np.roll(corners, 1, axis=0), strict=True):
            if y0 != y1:
                level = slice(*np.searchsorted(y, sorted((y0, y1))))
                odd[level] ^= x[level] < x0 + (y[level] - y0) / (y1 - y0) * (x1 - x0)
        return np.sort(points[odd])

    def pixels(
        self, view: Box, width: int, height: int, colours: NDArray[np.uint32], dot: int
    ) -> NDArray[np.uint32]:
        """A picture of the view, top row first: `colours[shade]` at the points, 0 elsewhere.

        Where points are sparse, they are fainter.
        """
        from engine.raster.dots import draw_dots

        image = np.zeros((height, width), np.uint32)
        scale = (width / float(view.right - view.left), height / float(view.bottom - view.top))
        origin = (float(view.left), float(view.top))
        draw_dots(self.x, self.y, self.shades, colours, origin, scale, dot, image)
        return image


def make_cloud(x: ArrayLike, y: ArrayLike, shades: ArrayLike, control: Control) -> Cloud:
    """Call this in a worker: a large cloud loads the kernel that will draw it."""
    across, up = (np.require(values, np.float64, ["C", "W"]) for values in (x, y))
    bounds = Box(*extent(across), *extent(up))
    cloud = Cloud(across, up, np.require(shades, np.int32, ["C", "W"]), bounds)
    if cloud.is_large:
        load_raster(control)
    return cloud


def load_raster(control: Control) -> None:
    from engine.kernel_cache import load_kernels
    from engine.raster.dots import warm_up

    load_kernels(warm_up, control)


def extent(values: Floats) -> tuple[float, float]:
    """The least and greatest finite value; (0, 1) if there is none."""
    finite = values[np.isfinite(values)]
    return (float(finite.min()), float(finite.max())) if len(finite) else (0.0, 1.0)
