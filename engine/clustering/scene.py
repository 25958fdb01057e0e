"""Everything that a scatter plot of clusters draws, as arrays."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.arrays import Floats, Int32s
from engine.clustering.projection import Direction, Projector, Ruler
from engine.clustering.result import ClusterResult
from engine.control import Control
from engine.raster.camera import Camera
from engine.raster.cloud import Box, Cloud, extent, make_cloud

# With a plot's own margin, this holds the cube from -1 to 1 while it turns.
ROOM_TO_TURN = Box(-1.5, 1.5, -1.55, 1.45)


@dataclass(frozen=True, eq=False)
class Scene:
    """Two directions, or three to be seen through a camera."""

    result: ClusterResult
    projector: Projector
    rulers: list[Ruler]
    flat: Cloud  # the first two directions, shaded by cluster
    trail: Floats  # the centres by [direction, step, cluster]; the last step is the present one

    @property
    def directions(self) -> list[Direction]:
        return [ruler.direction for ruler in self.rulers]

    @property
    def is_solid(self) -> bool:
        return len(self.rulers) == 3

    @cached_property
    def cube(self) -> Floats:
        return self._into_cube(np.stack([ruler.places for ruler in self.rulers]))

    def _into_cube(self, places: Floats) -> Floats:
        for ruler, row in zip(self.rulers, places, strict=True):
            row -= (ruler.low + ruler.high) / 2
            row /= (ruler.high - ruler.low) / 2 or 1.0
        return places

    def cloud(self, camera: Camera, shades: Int32s) -> Cloud:
        if self.is_solid:
            x, y = camera.look(self.cube)
            return Cloud(x, y, shades, ROOM_TO_TURN)
        return replace(self.flat, shades=shades)

    def seen(self, places: Floats, camera: Camera) -> Floats:
        """Places by [direction, ...] as (x, y) on the plot."""
        return camera.look(self._into_cube(places.copy())) if self.is_solid else places


def make_scene(
    result: ClusterResult,
    projector: Projector,
    directions: list[Direction] | None,
    control: Control,
    trail: Floats | None = None,
    labels: Int32s | None = None,
) -> Scene:
    """A `trail` of centres and its last `labels` show a step on the way instead of the result."""
    chosen = directions or projector.telling_pair(result, control)
    rulers = [projector.ruler(direction, control) for direction in chosen]
    trail = result.clusters.centres[None] if trail is None else trail
    labels = result.clusters.labels if labels is None else labels
    places = np.stack([projector.trail_along(ruler, trail, labels, control) for ruler in rulers])
    flat = make_cloud(rulers[0].places, rulers[1].places, labels, control)
    # A typed start may lie outside the data.
    across, up = (np.append(places[at], [rulers[at].low, rulers[at].high]) for at in (0, 1))
    flat = replace(flat, bounds=Box(*extent(across), *extent(up)))
    scene = Scene(result, projector, rulers, flat, places)
    if scene.is_solid:
        _ = scene.cube  # worked out here, in the worker
    return scene
