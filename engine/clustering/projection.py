"""The directions along which clustered points can be plotted, and their places along each."""

import math
from dataclasses import dataclass, field
from itertools import combinations

import numpy as np
import polars as pl

from engine.arrays import Floats, Int32s
from engine.clustering.axes import NumberAxis, axis_spans
from engine.clustering.components import Components, component_count, principal_components
from engine.clustering.features import Features
from engine.clustering.result import ClusterResult
from engine.control import Control
from engine.messages import Message, msg
from engine.raster.cloud import extent
from engine.tables.table import Kind, Role, categorise

# A column by its name, a principal component by its number from 0, or None: points spread out at
# random, as the second direction of one-column data.
Direction = str | int | None

# Two columns are easier to read than components, and win if they do nearly as well.
NEARLY_AS_WELL = 0.85
JITTER = 0.25
# So many rows of whole numbers in so short a range, such as ratings, would hide each other.
FEWEST_PILED_ROWS, WIDEST_PILED_RANGE = 50, 10


@dataclass(frozen=True, eq=False)
class Ruler:
    """The points along one direction. A place times `unit` is a value in the original units."""

    direction: Direction
    title: Message | str
    places: Floats  # NaN where a column that was not clustered is blank
    low: float
    high: float
    unit: float
    categories: pl.Series | None  # at the places 0, 1, 2, ...


@dataclass(eq=False)
class Projector:
    """Its methods that take a `control` are for workers."""

    features: Features
    _components: Components | None = field(default=None, init=False)

    def directions(self) -> list[Direction]:
        """The clustered columns, their components, then the table's other columns."""
        features, clustered = self.features, set(self.features.names)
        others = [
            column.name
            for column in features.table.columns
            if column.name not in clustered
            and column.kind is not Kind.DATE
            and (column.kind is Kind.NUMBER or column.role is not Role.ID)
        ]
        if len(clustered) == 1:
            return [*features.names, None, *others]
        return [*features.names, *range(component_count(features.points)), *others]

    def components(self, control: Control) -> Components:
        if self._components is None:
            self._components = principal_components(
                self.features.counted(self.features.points), control
            )
        return self._components

    def ruler(self, direction: Direction, control: Control) -> Ruler:
        title: Message | str
        categories = None
        if direction is None:
            title, places = "", self._jitter(0)
        elif isinstance(direction, int):
            components = self.components(control)
            places = components.scores(self.features.points, direction)
            share = components.shares[direction]
            title = msg("Component {n} ({share:.0%} of the variance)", n=direction + 1, share=share)
        else:
            title, (places, categories) = direction, self._column(direction)
        if categories is not None:
            places += self._jitter(*str(direction).encode())
        elif _piles_up(places):
            places += self._jitter(*str(direction).encode())
            title = msg("{title} (equal values spread out)", title=title)
        low, high = self._range_in_view(places)
        size, unit = max(-low, high), 1.0
        if size and not 1e-6 < size < 1e12:  # Qt's transforms lose such numbers.
            unit = 10.0 ** math.floor(math.log10(max(size, 1e-300)))
            title = msg("{title} (× {unit:g})", title=title, unit=unit)
        return Ruler(direction, title, places / unit, low / unit, high / unit, unit, categories)

    def _range_in_view(self, places: Floats) -> tuple[float, float]:
        """Trimmed rows are in view only where they do not shrink the rest to a dot."""
        low, high = extent(self.features.counted(places))
        reach = high - low
        return extent(places[(places >= low - reach) & (places <= high + reach)])

    def _jitter(self, *seed: int) -> Floats:
        return np.random.default_rng(seed).uniform(-JITTER, JITTER, len(self.features.rows))

    def _column(self, name: str) -> tuple[Floats, pl.Series | None]:
        features = self.features
        if name in features.names:
            index = features.names.index(name)
            return features.values(index), features.axes[index].categories
        column = features.table.column(name)
        if column.kind is Kind.NUMBER:
            return column.numbers()[features.rows], None
        text = column.text().gather(features.rows)
        codes, names, _ = categorise(text, features.table.merge_spellings)
        return np.where(codes < 0, np.nan, codes), names

    def trail_along(self, ruler: Ruler, trail: Floats, labels: Int32s, control: Control) -> Floats:
        """The places, by [step, cluster], of centres given by [step, cluster, matrix column].

        A column that was not clustered has only the last step, from the points' `labels`.
        """
        direction, names = ruler.direction, self.features.names
        centres = trail.reshape(-1, trail.shape[2])
        if direction is None:
            values = np.zeros(len(centres))
        elif isinstance(direction, int):
            values = self.components(control).scores(centres, direction)
        elif direction in names:
            values = self.features.to_original(centres)[:, names.index(direction)]
        else:
            places = np.full(trail.shape[:2], np.nan)
            _fill_middles(places[-1], ruler, labels)
            return places
        return values.reshape(trail.shape[:2]) / ruler.unit

    def point_at(self, rulers: list[Ruler], places: Floats, control: Control) -> Floats:
        """The spot in the matrix that a click means. What is not in view is the nearest row's."""
        features = self.features
        gaps = sum(
            ((ruler.places - place) / (ruler.high - ruler.low or 1.0)) ** 2
            for ruler, place in zip(rulers, places, strict=True)
        )
        point: Floats = features.points[[np.nan_to_num(gaps, nan=np.inf).argmin()]]
        for ruler, place in zip(rulers, places, strict=True):
            direction, value = ruler.direction, place * ruler.unit
            if isinstance(direction, int):
                components = self.components(control)
                shift = value - components.scores(point, direction)
                point = point + shift * components.directions[direction]
            elif direction in features.names:
                if ruler.categories is not None:
                    value = np.clip(round(value), 0, len(ruler.categories) - 1)
                original = features.to_original(point)
                original[0, features.names.index(direction)] = value
                point = features.to_points(original)
        return point.ravel()

    def telling_pair(self, result: ClusterResult, control: Control) -> list[Direction]:
        """The two directions in which the clusters are best told apart."""
        axes = self.features.axes
        varying = [index for index, axis in enumerate(axes) if not axis.constant]
        if len(varying) <= 2:
            names: list[Direction] = [axes[index].name for index in varying]
            return list(dict.fromkeys(names + self.directions()))[:2]
        separation = result.clusters.sizes @ result.profiles.contrasts**2
        varying.sort(key=lambda index: -separation[index])
        likely = sorted([index for index in varying if isinstance(axes[index], NumberAxis)][:6])
        if len(likely) < 2:  # On components, rows with equal categories would hide each other.
            return [axes[index].name for index in sorted(varying[:2])]
        rows = len(self.features.rows)
        drawn = np.random.default_rng(0).choice(rows, min(rows, 1 + 20_000 // result.k), False)
        points, centres = self.features.points[drawn], result.clusters.centres
        labels, starts = result.clusters.labels[drawn], [span[0] for span in axis_spans(axes)]

        def merit(pair: tuple[int, int]) -> float:
            columns = [starts[index] for index in pair]
            return _nearest_own_centre(points[:, columns], centres[:, columns], labels)

        best, bar = max(combinations(likely, 2), key=merit), NEARLY_AS_WELL
        if merit(best) < bar:
            plane = self.components(control).directions[:2].T
            bar *= _nearest_own_centre(points @ plane, centres @ plane, labels)
        return [axes[index].name for index in best] if merit(best) >= bar else [0, 1]


def _piles_up(places: Floats) -> bool:
    low, high = extent(places)
    is_narrow = len(places) >= FEWEST_PILED_ROWS and 0 < high - low <= WIDEST_PILED_RANGE
    return is_narrow and np.array_equal(places, places.round(), equal_nan=True)


def _nearest_own_centre(points: Floats, centres: Floats, labels: Int32s) -> float:
    return float(np.mean(((points[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1) == labels))


def _fill_middles(middles: Floats, ruler: Ruler, labels: Int32s) -> None:
    """Each cluster's mean place, or its commonest category."""
    place = pl.col("place")
    middle = place.mean() if ruler.categories is None else place.round().mode().min()
    frame = pl.DataFrame({"cluster": labels, "place": ruler.places}).drop_nans()
    found = frame.group_by("cluster").agg(middle)
    middles[found["cluster"].to_numpy()] = found["place"].to_numpy()
