"""The iterations of a K-Means run, to step through."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Int32s
from engine.clustering.nearest import nearest_of
from engine.clustering.result import KMeansResult
from engine.control import Control


@dataclass(frozen=True, eq=False)
class Steps:
    """Only the centres are kept. A step's labels are found again when it is shown."""

    points: Floats
    centres: Floats  # by [step, cluster]; step 0 is the start
    sse: Floats  # by step, with every point at its nearest centre

    def labels(self, step: int, control: Control) -> Int32s:
        return nearest_of(self.points, self.centres[step], control)[0]


def kmeans_steps(result: KMeansResult, control: Control) -> Steps:
    features, trail = result.features, result.trail
    counted = features.counted(features.points)
    sse = np.empty(len(trail))
    for step, centres in enumerate(trail):
        control.progress(step, len(trail))
        squares = nearest_of(counted, centres, control)[1]
        sse[step] = float(squares.sum()) * features.unit * features.unit
    return Steps(features.points, trail, sse)
