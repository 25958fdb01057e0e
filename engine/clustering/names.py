"""Keeps the user's names on the right clusters when new data or settings renumber them."""

import numpy as np

from engine.arrays import Floats
from engine.clustering.axes import Axis, CategoryAxis
from engine.clustering.profiles import Profiles
from engine.clustering.settings import MethodSettings

MOST_FOLLOWED = 1000  # More clusters than this keep their names by number.


def names_in_force(settings: MethodSettings, profiles: Profiles) -> tuple[str, ...]:
    """Each name goes to the centre most like the one it was given to.

    With other columns or another number of clusters, the names no longer mean anything.
    """
    names, then = settings.names, settings.named_at
    if len(names) != len(profiles.centres) or not any(names):
        return ()
    if then is None or len(then.centres) != len(names):
        return names
    if sorted(then.columns) != sorted(axis.name for axis in profiles.axes):
        return ()
    from scipy.optimize import linear_sum_assignment

    gaps = np.zeros((len(names), len(names)))
    for axis, now in zip(profiles.axes, profiles.centres.T, strict=True):
        place = then.columns.index(axis.name)
        gaps += _gaps(axis, now, [centre[place] for centre in then.centres])
    return tuple(names[old] for old in linear_sum_assignment(gaps)[1])


def _gaps(axis: Axis, now: Floats, then: list[float | str]) -> Floats:
    """Squared differences by [new centre, old centre], in standard deviations."""
    if isinstance(axis, CategoryAxis):
        modes = axis.categories.gather(now.astype(np.int64)).to_numpy()
        return np.asarray(modes[:, None] != np.array(then, object), np.float64)
    before = np.array([np.nan if isinstance(value, str) else value for value in then])
    with np.errstate(all="ignore"):  # A constant column, or one that held text, has no say.
        gaps: Floats = ((now[:, None] - before) / axis.deviation) ** 2
    return np.where(np.isfinite(gaps), gaps, 0.0)
