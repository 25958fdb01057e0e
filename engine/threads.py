"""Spreads serial kernels over the cores.

numba's own `parallel=True` aborts the process when two threads use it on the workqueue layer,
so the engine cuts work into pieces that do not depend on the number of cores, and combines
their results in a fixed order.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count, pairwise
from typing import Any, TypeVar

Piece = TypeVar("Piece")
Outcome = TypeVar("Outcome")
Other = TypeVar("Other")

_pool = ThreadPoolExecutor(64, thread_name_prefix="kernel")


def thread_count() -> int:
    """The cores that this process may use, or SHEETMINE_THREADS."""
    if chosen := os.environ.get("SHEETMINE_THREADS"):
        return max(1, int(chosen))
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def spans(size: int, least: int, most_pieces: int = 64) -> list[tuple[int, int]]:
    """Cut range(size) into (start, stop) pieces of at least `least`; a small input is one piece."""
    pieces = max(1, min(most_pieces, size // max(1, least)))
    return list(pairwise(size * piece // pieces for piece in range(pieces + 1)))


def map_in_threads(work: Callable[[Piece], Outcome], pieces: Sequence[Piece]) -> list[Outcome]:
    """`work` of each piece, in order. The caller works too, so one piece needs no thread."""
    if len(pieces) == 1:
        return [work(pieces[0])]
    outcomes: dict[int, Outcome] = {}
    tickets = count()

    def drain() -> None:
        while (ticket := next(tickets)) < len(pieces):
            outcomes[ticket] = work(pieces[ticket])

    others = [_pool.submit(drain) for _ in range(min(thread_count(), len(pieces)) - 1)]
    try:
        drain()
    finally:
        tickets = count(len(pieces))
        for other in others:
            if not other.cancel():
                other.result()
    return [outcomes[ticket] for ticket in range(len(pieces))]


def at_once(first: Callable[[], Outcome], second: Callable[[], Other]) -> tuple[Outcome, Other]:
    """Two unrelated jobs, on two cores if there are two."""
    jobs: list[Callable[[], Any]] = [first, second]
    one, other = map_in_threads(lambda job: job(), jobs)
    return one, other
