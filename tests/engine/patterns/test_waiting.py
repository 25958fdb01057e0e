import threading

import pytest

from engine.control import Cancelled, Control
from engine.patterns.waiting import unless_cancelled, within


def test_a_cancel_does_not_wait_for_the_work_to_end():
    control, may_end, ended = Control(), threading.Event(), threading.Event()

    def work():
        control.cancel()
        may_end.wait(60)
        ended.set()

    with pytest.raises(Cancelled):
        unless_cancelled(work, control)
    assert not ended.is_set()
    may_end.set()


def test_the_outcome_or_the_error_of_the_work_comes_back():
    assert unless_cancelled(lambda: 7, Control()) == 7
    with pytest.raises(ZeroDivisionError):
        unless_cancelled(lambda: 7 / 0, Control())


def test_a_trial_that_would_never_end_is_given_up():
    def endless(control):
        while True:
            control.check()

    assert within(0, endless, Control()) is None
    assert within(60, lambda _: 7, Control()) == 7
