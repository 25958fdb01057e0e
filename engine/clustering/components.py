"""The principal components of the prepared points."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats
from engine.control import Control
from engine.threads import spans

MOST_COMPONENTS = 5
# The covariance of more columns than this is too costly to take apart.
MOST_EXACT_COLUMNS = 512


@dataclass(frozen=True, eq=False)
class Components:
    mean: Floats
    directions: Floats  # by [component, matrix column], of length 1
    shares: Floats  # of the total variance

    def scores(self, points: Floats, component: int) -> Floats:
        direction = self.directions[component]
        scores: Floats = points @ direction - self.mean @ direction
        return scores


def component_count(points: Floats) -> int:
    return min(MOST_COMPONENTS, points.shape[1])


def principal_components(points: Floats, control: Control) -> Components:
    rows, width = points.shape
    mean = points.mean(axis=0)

    def centred() -> Iterator[Floats]:
        for start, stop in spans(rows, max(1, 500_000 // width), rows):
            control.check()
            yield points[start:stop] - mean

    if width <= MOST_EXACT_COLUMNS:
        basis = np.eye(width)
        scatter = sum(piece.T @ piece for piece in centred())
    else:
        # Subspace iteration: each pass turns a few random directions towards the widest ones.
        basis = np.random.default_rng(0).normal(size=(width, 32))
        for _ in range(8):
            basis = np.linalg.qr(sum(piece.T @ (piece @ basis) for piece in centred())).Q
        scatter = sum(part.T @ part for part in (piece @ basis for piece in centred()))
    variances, vectors = np.linalg.eigh(scatter)
    widest = np.argsort(-variances)[: component_count(points)]
    directions = (basis @ vectors[:, widest]).T
    # A direction's sign is arbitrary. Fixing it keeps the picture from flipping between runs.
    directions *= np.sign(np.take_along_axis(directions, np.abs(directions).argmax(1)[:, None], 1))
    total = sum(float(np.vdot(piece, piece)) for piece in centred())
    return Components(mean, directions, variances[widest].clip(0) / (total or 1.0))
