"""Every run so far, newest first, with its stage times and the settings that made it."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter

from engine.arrays import Int64s
from engine.control import STAGE_TITLES
from engine.export.document import worded
from engine.messages import msg, tr
from engine.results import ResultColumn, ResultTable, Style, translated
from gui.views.result_table import ResultTableView
from gui.workspace import Run, Workspace


class HistoryPage(QSplitter):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False)
        self._workspace = workspace
        self._runs: list[Run] = []
        self.list = ResultTableView(workspace.runner)
        self.details = ResultTableView(workspace.runner)
        self.addWidget(self.list)
        self.addWidget(self.details)
        self.setSizes([1000, 1000])
        self.list.selected.connect(self._show_details)
        workspace.result_changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        self._runs = self._workspace.history[::-1]
        self.list.show_table(history_table(self._runs), tr("Runs from every tab are listed here."))
        self.list.set_caption(tr("{n} {n:run|runs}, with each stage's time", n=len(self._runs)))
        newest = np.arange(min(1, len(self._runs)))
        self.list.select_rows(newest)
        self._show_details(newest)

    def _show_details(self, rows: Int64s) -> None:
        runs = [self._runs[row] for row in np.sort(rows)]
        table = details_table(runs) if runs else None
        self.details.show_table(table, tr("Select a run to see its settings."))
        self.details.set_caption(tr("Settings and figures. Select several runs to compare them."))


def history_table(runs: Sequence[Run]) -> ResultTable:
    stages = [stage for stage in STAGE_TITLES if any(stage in run.seconds for run in runs)]
    stages.sort(key=lambda stage: stage in ("read", "load"))  # They are no part of a runtime.
    times = [
        ResultColumn(
            STAGE_TITLES[stage],
            np.array([run.seconds.get(stage, np.nan) for run in runs]),
            Style.SECONDS,
        )
        for stage in stages
    ]
    settings = [
        msg(
            "{facts}", facts=[msg("{name}: {value}", name=n, value=worded(v)) for n, v in run.facts]
        )
        for run in runs
    ]
    columns = [
        ResultColumn(msg("Time"), translated([_clock(run) for run in runs])),
        ResultColumn(msg("Analysis"), translated([run.title for run in runs])),
        ResultColumn(msg("Data"), pl.Series([run.table_name for run in runs], dtype=pl.String)),
        *times,
        ResultColumn(msg("Settings and figures"), translated(settings)),
    ]
    return ResultTable(msg("History"), columns, len(runs))


def details_table(runs: Sequence[Run]) -> ResultTable:
    """A column for each run, and a row for each fact that any of them has."""
    facts = [{str(name): worded(value) for name, value in run.facts} for run in runs]
    names = list(dict.fromkeys(name for own in facts for name in own))
    columns = [
        ResultColumn(
            msg("{analysis}, {time}", analysis=run.title, time=_clock(run)),
            translated([own.get(name) for name in names]),
        )
        for run, own in zip(runs, facts, strict=True)
    ]
    first = ResultColumn(msg("Setting or figure"), translated(names))
    return ResultTable(msg("Settings and figures"), [first, *columns], len(names))


def _clock(run: Run) -> str:
    return f"{run.finished:%H:%M:%S}"
