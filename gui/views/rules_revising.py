"""Changes of filter and of recommendations, which need no new mining."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer

from engine.analysis import Job
from engine.control import Control
from engine.patterns.result import PatternResult
from engine.patterns.settings import PatternSettings
from gui.workspace import Changes, Workspace

TYPING_PAUSE_MS = 250


def typing_pause(owner: QObject, paused: Callable[[], object]) -> QTimer:
    """Start it at every key stroke, so that only the finished value is worked on."""
    timer = QTimer(owner, singleShot=True, interval=TYPING_PAUSE_MS)
    timer.timeout.connect(paused)
    return timer


def revise_rules(workspace: Workspace, changes: Changes) -> None:
    def work(result: PatternResult, settings: PatternSettings, control: Control) -> PatternResult:
        if result.rules is None or settings.rules is None:
            return replace(result, settings=settings)
        return replace(
            result, settings=settings, rules=result.rules.revised(settings.rules, control)
        )

    workspace.revise(Job.PATTERNS, changes, work)
