"""The textbook starts of K-Means: random rows, chosen rows and typed centres."""

import math

import numpy as np
import polars as pl

from engine.arrays import Floats
from engine.clustering.axes import Axis, CategoryAxis
from engine.clustering.distinct import distinct_points
from engine.clustering.features import Features
from engine.clustering.settings import KMeansSettings, Start
from engine.control import Control
from engine.messages import Message, Offer, UserError, msg

SEARCH_INSTEAD = Offer(msg("Search for the best start"), {"start": Start.BEST})


def random_centres(points: Floats, k: int, seed: int, control: Control) -> Floats:
    """k rows that differ from each other."""
    order = np.random.default_rng(seed).permutation(len(points))
    return points[distinct_points(points, k, control, order)]


def given_centres(features: Features, settings: KMeansSettings) -> Floats | None:
    """The centres that the user chose, or None where the start is left to the program."""
    if settings.start == Start.ROWS:
        centres = _from_rows(features, settings.start_rows)
    elif settings.start == Start.CENTRES:
        centres = _from_typing(features, settings.start_centres)
    else:
        return None
    if settings.k not in (None, len(centres)):
        raise UserError(
            msg(
                "k is {k}, but {n} starting {n:centre is|centres are} given.",
                k=settings.k,
                n=len(centres),
            ),
            Offer(msg("Use k = {k}", k=len(centres)), {"k": len(centres)}),
        )
    return centres


def _refusal(problem: Message) -> UserError:
    return UserError(problem, SEARCH_INSTEAD)


def _from_rows(features: Features, numbers: tuple[int, ...]) -> Floats:
    if not numbers:
        raise _refusal(msg("Give the rows to start from, one for each cluster."))
    last = features.table.row_count
    if outside := [number for number in numbers if not 1 <= number <= last]:
        raise _refusal(
            msg("There is no row {row}. The rows are 1 to {last}.", row=outside[0], last=last)
        )
    rows = np.array(numbers) - 1
    if len(left_out := np.setdiff1d(rows, features.rows)):
        raise _refusal(
            msg("Row {row} has a missing value, so it cannot be a centre.", row=left_out[0] + 1)
        )
    centres: Floats = features.points[np.searchsorted(features.rows, rows)]
    return centres


def _from_typing(features: Features, centres: tuple[tuple[float | str, ...], ...]) -> Floats:
    if not centres:
        raise _refusal(msg("Give the centres to start from, one for each cluster."))
    if any(len(centre) != len(features.axes) for centre in centres):
        raise _refusal(
            msg("Each starting centre needs one value for each of: {names}.", names=features.names)
        )
    merge = features.table.merge_spellings
    original = [
        [
            _typed_value(axis, value, merge)
            for axis, value in zip(features.axes, centre, strict=True)
        ]
        for centre in centres
    ]
    return features.to_points(np.array(original))


def _typed_value(axis: Axis, value: float | str, merge_spellings: bool) -> float:
    if isinstance(axis, CategoryAxis):
        text = value if isinstance(value, str) else f"{value:.15g}"
        code = float(axis.codes(pl.Series([text]), merge_spellings)[0])
        if code < axis.width:
            return code
        raise _refusal(
            msg("“{value}” is not a value of the column “{name}”.", value=text, name=axis.name)
        )
    if isinstance(value, str) or not math.isfinite(value):
        raise _refusal(
            msg("A centre needs a number for “{name}”, not “{value}”.", name=axis.name, value=value)
        )
    return value
