"""How a column becomes coordinates in the matrix that is clustered, and back."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

import numpy as np
import polars as pl

from engine.arrays import Bools, Floats
from engine.clustering.magnitude import safe_unit
from engine.clustering.settings import Scale
from engine.control import Control
from engine.messages import UserError, msg
from engine.tables.table import Categories, categorise

# "auto" takes z-scores when the widest column is over this many times the lower quartile.
AUTO_SCALE_RATIO = 10
MAX_CATEGORIES = 200


@dataclass(frozen=True, eq=False, kw_only=True)
class NumberAxis:
    """One coordinate: (value - offset) / divisor."""

    name: str
    low: float
    high: float
    mean: float
    deviation: float
    fill: float  # stands in for a missing value
    offset: float = 0.0
    divisor: float = 1.0
    categories = None
    width = 1

    @classmethod
    def of(cls, name: str, values: Floats, trimmed: Bools | None = None) -> "NumberAxis":
        """The axis of `values`, which it is free to overwrite. The `trimmed` do not stretch it."""
        known = np.isfinite(values)
        if not known.any():
            raise _no_values(name)
        fill = float(np.median(values[known], overwrite_input=True))
        values[~known] = fill
        if trimmed is not None and (kept := values[~trimmed]).min() < kept.max():
            values = kept
        low, high = float(values.min()), float(values.max())
        unit = safe_unit(np.array([low, high]))
        values /= unit  # exact, and keeps the squares from overflowing
        mean = float(values.mean()) * unit
        deviation = float(values.std()) * unit if low < high else 0.0
        return cls(name=name, low=low, high=high, mean=mean, deviation=deviation, fill=fill)

    @property
    def constant(self) -> bool:
        return self.low == self.high

    def scaled(self, scale: Scale, unit: float = 1.0) -> "NumberAxis":
        if self.constant:  # All zeros, so that rounding in a mean cannot give it a say.
            return replace(self, offset=self.low, divisor=1.0)
        if scale == Scale.ZSCORE:
            return replace(self, offset=self.mean, divisor=self.deviation * unit)
        if scale == Scale.MINMAX:
            return replace(self, offset=self.low, divisor=(self.high - self.low) * unit)
        return replace(self, offset=0.0, divisor=unit)

    def encode(self, values: Floats, block: Floats) -> None:
        np.divide(values - self.offset, self.divisor, out=block[:, 0])

    def decode(self, block: Floats) -> Floats:
        return block[:, 0] * self.divisor + self.offset


@dataclass(frozen=True, eq=False, kw_only=True)
class CategoryAxis:
    """One coordinate for each category: `height` for a row's own, 0 for the others.

    Its values are positions in `categories`; one past them is a category never seen.
    """

    name: str
    categories: pl.Series
    shares: Floats
    height: float = 1.0

    @classmethod
    def of(cls, name: str, values: Categories) -> "CategoryAxis":
        codes, names, _ = values
        if names.is_empty():
            raise _no_values(name)
        if len(names) > MAX_CATEGORIES:
            raise UserError(
                msg(
                    "“{name}” has {n} different values. A category column can have at most {most}.",
                    name=name,
                    n=len(names),
                    most=MAX_CATEGORIES,
                )
            )
        counts = np.bincount(codes[codes >= 0])
        counts[counts.argmax()] += len(codes) - counts.sum()  # The blanks are filled with it.
        return cls(name=name, categories=names, shares=counts / len(codes))

    @property
    def width(self) -> int:
        return len(self.categories)

    @property
    def constant(self) -> bool:
        return self.width == 1

    @property
    def fill(self) -> float:
        return float(self.shares.argmax())

    def codes(self, text: pl.Series, merge_spellings: bool) -> Floats:
        """The value of each cell of any text, NaN where it is blank."""
        codes = categorise(pl.concat([self.categories, text]), merge_spellings).codes[self.width :]
        return np.where(codes < 0, np.nan, np.minimum(codes, self.width))

    def encode(self, values: Floats, block: Floats) -> None:
        np.multiply(values[:, None] == np.arange(self.width), self.height, out=block)

    def decode(self, block: Floats) -> Floats:
        return np.asarray(block.argmax(axis=1), np.float64)


Axis = NumberAxis | CategoryAxis


def _no_values(name: str) -> UserError:
    return UserError(msg("The column “{name}” has no values.", name=name))


def axis_spans(axes: Sequence[Axis]) -> list[tuple[int, int]]:
    """The (start, stop) matrix columns of each axis."""
    return list(pairwise(accumulate((axis.width for axis in axes), initial=0)))


def varying_numbers(axes: Sequence[Axis]) -> list[NumberAxis]:
    return [axis for axis in axes if isinstance(axis, NumberAxis) and not axis.constant]


def automatic_scale(axes: Sequence[Axis]) -> Scale:
    deviations = [axis.deviation for axis in varying_numbers(axes)] or [0.0]
    uneven = max(deviations) > AUTO_SCALE_RATIO * np.quantile(deviations, 0.25, method="lower")
    return Scale.ZSCORE if uneven else Scale.NONE


def working_unit(axes: Sequence[Axis], scale: Scale) -> float:
    """What to divide by so that sums of squares neither overflow nor vanish. Nearly always 1."""
    size = max((max(-axis.low, axis.high) for axis in varying_numbers(axes)), default=1.0)
    return safe_unit(np.array([size])) if scale == Scale.NONE else 1.0


def scaled_axes(axes: Sequence[Axis], scale: Scale, unit: float) -> tuple[Axis, ...]:
    """As in k-prototypes, a differing category costs gamma: half the numbers' mean variance."""
    variances = [
        (axis.deviation / axis.scaled(scale, unit).divisor) ** 2 for axis in varying_numbers(axes)
    ]
    gamma = float(np.mean(variances)) / 2 if variances else 1.0
    return _rescaled(axes, scale, unit, math.sqrt(gamma / 2))


def gower_axes(axes: Sequence[Axis]) -> tuple[Axis, ...]:
    """Axes on which the Manhattan distance is Gower's."""
    return _rescaled(axes, Scale.MINMAX, len(axes), 0.5 / len(axes))


def _rescaled(axes: Sequence[Axis], scale: Scale, unit: float, height: float) -> tuple[Axis, ...]:
    return tuple(
        axis.scaled(scale, unit) if isinstance(axis, NumberAxis) else replace(axis, height=height)
        for axis in axes
    )


def build_matrix(
    axes: Sequence[Axis], values: Callable[[int], Floats], rows: int, control: Control
) -> Floats:
    """Fill the matrix an axis at a time, so that there is never a second copy of it."""
    spans = axis_spans(axes)
    matrix = np.empty((rows, spans[-1][1]))
    for index, (axis, (start, stop)) in enumerate(zip(axes, spans, strict=True)):
        control.progress(index, len(axes))
        axis.encode(values(index), matrix[:, start:stop])
    return matrix
