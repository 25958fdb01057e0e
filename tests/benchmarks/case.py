"""One piece of work, and the programs that race on it."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

OURS = "Sheetmine"


@dataclass(frozen=True)
class Case:
    """A contender takes `make_input()` and, untimed, puts it in the form that suits it best.

    It returns `(run, digest)`: `run()` is timed, and `digest(answer)` gives a few numbers, which
    must agree with ours to within `tolerance`.
    """

    name: str
    make_input: Callable
    contenders: dict[str, Callable]
    target: float
    tolerance: float = 1e-9
    loose: dict[str, float] = field(default_factory=dict)  # tolerances of inexact peers


def public_file(name):
    return Path(os.environ["SHEETMINE_DATA"]) / name


def scratch_file(name):
    return Path(os.environ["SHEETMINE_SCRATCH"]) / name
