"""Draws points as pixels, which is quick enough to do again for every frame."""

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Int32s
from engine.kernels import kernel, step

# The opacity of a lone point beside a dense crowd, out of 255.
FAINTEST = 70


@kernel
def draw_dots(
    x: Floats,
    y: Floats,
    shades: Int32s,
    colours: NDArray[np.uint32],
    origin: tuple[float, float],
    pixels_per_unit: tuple[float, float],
    dot: int,
    image: NDArray[np.uint32],
) -> None:
    """Draw into a blank ARGB image, later points over earlier ones, each `dot` pixels square.

    The more points a pixel holds, the more opaque it is.
    """
    height, width = image.shape
    crowd = np.zeros((height, width), np.float32)
    # A point sets only its dot's first pixel, so that a million cost a million writes.
    inset = (dot - 1) / 2
    for point in range(len(x)):
        column = (x[point] - origin[0]) * pixels_per_unit[0] - inset
        row = (y[point] - origin[1]) * pixels_per_unit[1] - inset
        if (column >= 0) & (column < width) & (row >= 0) & (row < height):
            image[np.uint32(row), np.uint32(column)] = colours[np.uint32(shades[point])]
            crowd[np.uint32(row), np.uint32(column)] += 1
    for _ in range(dot - 1):
        _grow(image, crowd)
    _fade(image, crowd)


@step
def _grow(image: NDArray[np.uint32], crowd: NDArray[np.float32]) -> None:
    """By a pixel to the right and down. Going backwards, no pixel read has been grown into."""
    height, width = image.shape
    for line in range(height - 1, 0, -1):
        for place in range(width - 1, 0, -1):
            own, left = image[line, place], image[line, place - 1]
            above, corner = image[line - 1, place], image[line - 1, place - 1]
            image[line, place] = (own if own else left) or (above if above else corner)
            crowd[line, place] += (
                crowd[line, place - 1] + crowd[line - 1, place] + crowd[line - 1, place - 1]
            )


@step
def _fade(image: NDArray[np.uint32], crowd: NDArray[np.float32]) -> None:
    densest = crowd.max()
    for line in range(image.shape[0]):
        for place in range(image.shape[1]):
            if image[line, place]:
                share = np.sqrt(crowd[line, place] / densest)
                opacity = np.uint32(min(255, FAINTEST + 255 * share))
                image[line, place] = image[line, place] & 0xFFFFFF | opacity << 24


def warm_up() -> None:
    one, pair = np.zeros(1), (0.0, 1.0)
    image = np.zeros((2, 2), np.uint32)
    draw_dots(one, one, np.zeros(1, np.int32), np.ones(1, np.uint32), pair, pair, 1, image)
