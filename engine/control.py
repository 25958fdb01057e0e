"""Cancellation, progress and stage times of one run."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

import numpy as np

from engine.messages import Message, msg

STAGE_TITLES = {
    "read": msg("Reading"),
    "load": msg("Loading the algorithms"),
    "prepare": msg("Preparing the data"),
    "mine": msg("Mining itemsets"),
    "rules": msg("Making rules"),
    "groups": msg("Finding groups"),
    "recommend": msg("Recommending"),
    "cluster": msg("Clustering"),
    "score": msg("Scoring"),
    "export": msg("Exporting"),
}


class Cancelled(Exception):
    """The user stopped the run."""


class Control:
    """The worker writes `activity` and `fraction`; any thread may read them or cancel."""

    def __init__(self) -> None:
        # An array, so that kernels can watch it with `engine.kernels.is_set`.
        self.cancel_flag = np.zeros(1, np.int32)
        self.activity: Message | None = None
        self.fraction: float | None = None
        self.seconds: dict[str, float] = {}
        self._inner_seconds = 0.0

    def cancel(self) -> None:
        self.cancel_flag[0] = 1

    def check(self) -> None:
        if self.cancel_flag[0]:
            raise Cancelled

    def progress(self, done: float, total: float) -> None:
        self.fraction = done / total if total else None
        self.check()

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        """Add the time spent inside to `seconds[name]`, less that of stages nested in it."""
        self.check()
        outer_activity, siblings = self.activity, self._inner_seconds
        self.activity, self.fraction, self._inner_seconds = STAGE_TITLES[name], None, 0.0
        started = perf_counter()
        try:
            yield
        finally:
            elapsed = perf_counter() - started
            self.seconds[name] = self.seconds.get(name, 0.0) + elapsed - self._inner_seconds
            self.activity, self._inner_seconds = outer_activity, siblings + elapsed
        self.check()
