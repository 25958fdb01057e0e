"""Works out, in the background, what the basket settings of the moment make of the table."""

from contextlib import suppress
from dataclasses import dataclass, field

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from engine.analysis import Job
from engine.control import Control
from engine.messages import UserError
from engine.patterns.baskets import Baskets
from engine.patterns.catalogue import load_catalogue
from engine.patterns.categories import CategoryChoice, list_categories
from engine.patterns.layouts import recognise
from engine.patterns.preparation import make_baskets
from engine.patterns.settings import BasketSettings
from engine.tables.table import Table
from gui.workspace import Workspace


@dataclass
class Survey:
    """As much as could be found out, so that a form can help to put an error right."""

    chosen: BasketSettings = field(default_factory=BasketSettings)
    catalogue: Table | None = None
    categories: list[CategoryChoice] = field(default_factory=list)
    baskets: Baskets | None = None
    error: UserError | None = None


def take_survey(
    table: Table, settings: BasketSettings, baskets: Baskets | None, control: Control
) -> Survey:
    """`baskets` are those of these settings, where a run has made them already."""
    survey = Survey(settings)
    try:
        survey.baskets = baskets or make_baskets(table, settings, control)
        survey.chosen = survey.baskets.settings
    except UserError as error:
        survey.error = error.with_traceback(None)
    with suppress(UserError):  # Making the baskets has met the same error.
        if survey.baskets is None:
            survey.chosen = recognise(table, settings)
        survey.catalogue = load_catalogue(table, settings, control)
        if survey.chosen.category_column != "":
            survey.categories = list_categories(table, survey.chosen, control)
    return survey


class Surveyor(QObject):
    """Keeps `survey` up to date while its widget is visible."""

    changed = Signal()

    def __init__(self, workspace: Workspace, widget: QWidget) -> None:
        super().__init__(widget)
        self.survey = Survey()
        self._workspace, self._widget = workspace, widget
        self._table: Table | None = None
        self._settings: BasketSettings | None = None  # those last surveyed
        widget.installEventFilter(self)
        workspace.state_changed.connect(self._update)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._update()
        return False

    def _update(self) -> None:
        workspace = self._workspace
        table, settings = workspace.table, workspace.analysis.patterns.baskets
        if table is not self._table:
            self._table, self._settings = table, None
            self._keep(Survey())
            workspace.runner.cancel(self)
        if table is None or settings == self._settings or not self._widget.isVisible():
            return
        if workspace.is_running(Job.PATTERNS):  # That run is making the same baskets.
            return
        self._settings, result = settings, workspace.result(Job.PATTERNS)
        is_current = result and result.table is table and result.settings.baskets == settings
        baskets = result.baskets if is_current else None
        workspace.runner.start(
            self,
            lambda control: take_survey(table, settings, baskets, control),
            self._keep,
            quiet=True,
        )

    def _keep(self, survey: Survey) -> None:
        self.survey = survey
        self.changed.emit()
