"""Work done in another thread, so that the wait for it can be given up."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Timer
from typing import TypeVar

from engine.control import Cancelled, Control

Outcome = TypeVar("Outcome")

_pool = ThreadPoolExecutor(thread_name_prefix="awaited")


def unless_cancelled(work: Callable[[], Outcome], control: Control) -> Outcome:
    """For work that cannot be stopped, such as a sort. After a cancel it ends unheeded."""
    control.check()
    future = _pool.submit(work)
    try:
        while not wait([future], timeout=0.05).done:
            control.check()
    finally:
        future.cancel()
    return future.result()


def within(seconds: float, work: Callable[[Control], Outcome], control: Control) -> Outcome | None:
    """None where the work had to be stopped for taking longer."""
    trial = Control()
    timer = Timer(seconds, trial.cancel)
    timer.start()
    try:
        return unless_cancelled(lambda: work(trial), control)
    except Cancelled:
        control.check()
        return None
    finally:
        timer.cancel()
        trial.cancel()
