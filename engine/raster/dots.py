"""Draws points as pixels, which is quick enough to do again for every frame."""

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Int32s
from engine.kernels import kernel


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
    """Draw into a blank image, later points over earlier ones, each `dot` pixels square."""
    height, width = image.shape
    # A point sets only its dot's first pixel, so that a million cost a million writes.
    inset = (dot - 1) / 2
    for point in range(len(x)):
        column = (x[point] - origin[0]) * pixels_per_unit[0] - inset
        row = (y[point] - origin[1]) * pixels_per_unit[1] - inset
        if (column >= 0) & (column < width) & (row >= 0) & (row < height):
            image[np.uint32(row), np.uint32(column)] = colours[np.uint32(shades[point])]
    # Going backwards, every pixel that is read has not yet been grown into.
    for _ in range(dot - 1):
        for line in range(height - 1, 0, -1):
            for place in range(width - 1, 0, -1):
                own, left = image[line, place], image[line, place - 1]
                above, corner = image[line - 1, place], image[line - 1, place - 1]
                image[line, place] = (own if own else left) or (above if above else corner)


def warm_up() -> None:
    one, pair = np.zeros(1), (0.0, 1.0)
    image = np.zeros((2, 2), np.uint32)
    draw_dots(one, one, np.zeros(1, np.int32), np.ones(1, np.uint32), pair, pair, 1, image)
