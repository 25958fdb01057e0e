"""Work that cannot be stopped halfway, such as a sort, run so that a cancel need not wait."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from engine.control import Control

Outcome = TypeVar("Outcome")

_pool = ThreadPoolExecutor(thread_name_prefix="unstoppable")


def unless_cancelled(work: Callable[[], Outcome], control: Control) -> Outcome:
    """After a cancel, work that has begun runs to its end unheeded."""
    control.check()
    future = _pool.submit(work)
    try:
        while not wait([future], timeout=0.05).done:
            control.check()
    finally:
        future.cancel()
    return future.result()
