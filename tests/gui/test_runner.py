import threading

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from engine.messages import UserError, msg


@pytest.fixture
def runner(workspace):
    return workspace.runner


def test_work_runs_in_another_thread_and_its_outcome_arrives_in_this_one(runner, idle):
    seen = []
    runner.start(
        "job", lambda _: threading.get_ident(), lambda it: seen.append((it, threading.get_ident()))
    )
    idle()
    [(worker, receiver)] = seen
    assert worker != receiver == threading.get_ident()


def test_a_newer_task_wins_without_waiting_for_a_frozen_one(runner, idle, gate):
    seen = []
    runner.start("job", gate.hold, seen.append)
    gate.wait_until_reached()
    runner.start("job", lambda _: "new", seen.append)
    idle()
    gate.open()
    assert runner.shut_down()
    idle()
    assert seen == ["new"]


def test_replacing_a_task_200_times_starts_only_a_few_threads(runner, idle, gate):
    seen, threads = [], threading.active_count()
    for number in range(200):
        runner.start("job", lambda control, n=number: gate.hold(control) and n, seen.append)
    assert threading.active_count() <= threads + 2
    gate.open()
    idle()
    assert seen == [199]


def test_an_outcome_already_on_its_way_is_dropped_by_a_cancel(runner, idle):
    seen, workers = [], []
    started = threading.Event()
    runner.start(
        "job", lambda _: (workers.append(threading.current_thread()), started.set()), seen.append
    )
    started.wait()
    workers[0].join()
    runner.cancel("job")
    idle()
    assert seen == []


def test_a_deleted_widget_gets_no_outcome(runner, idle, gate):
    seen, owner = [], QObject()
    runner.start((owner, "draw"), gate.hold, seen.append)
    delete(owner)
    gate.open()
    idle()
    assert seen == []


class Panic(BaseException):
    pass


@pytest.mark.parametrize(
    ("raised", "reported", "is_logged"),
    [
        (UserError(msg("No.")), UserError, False),
        (MemoryError(), UserError, False),
        (KeyError("bug"), KeyError, True),
        (Panic(), RuntimeError, True),
    ],
)
def test_every_failure_is_reported(runner, idle, caplog, raised, reported, is_logged):
    def work(_):
        raise raised

    errors = []
    runner.failed.connect(errors.append)
    runner.start("job", work, pytest.fail)
    idle()
    assert [type(error) for error in errors] == [reported]
    assert bool(caplog.records) == is_logged
    caplog.clear()
