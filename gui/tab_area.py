"""The window's five tabs. Each is imported and built when it is first wanted."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any, NamedTuple

from PySide6.QtWidgets import QStackedWidget, QTabWidget, QWidget

from engine.analysis import Job
from engine.messages import Message, msg, tr
from gui.widgets import Placeholder
from gui.workspace import Workspace

DATA = "data"


class Tab(NamedTuple):
    name: str
    title: Message
    module: str
    widget: str


TABS = (
    Tab(DATA, msg("Data"), "gui.tabs.data", "DataTab"),
    Tab(Job.PATTERNS, msg("FP-Growth"), "gui.tabs.fp_growth", "FPGrowthTab"),
    Tab(Job.KMEANS, msg("K-Means"), "gui.tabs.kmeans", "KMeansTab"),
    Tab(Job.HIERARCHICAL, msg("Hierarchical"), "gui.tabs.hierarchical", "HierarchicalTab"),
    Tab(Job.COMPARISON, msg("Report"), "gui.tabs.report", "ReportTab"),
)
NAMES = [tab.name for tab in TABS]


class TabArea(QTabWidget):
    """While no table is open, `welcome` stands in for the Data tab and the others are off."""

    def __init__(self, workspace: Workspace, welcome: QWidget) -> None:
        super().__init__()
        self._workspace = workspace
        self._built: dict[str, QWidget] = {}
        self._steps: dict[str, Iterator[None]] = {}
        self._holders = {name: QStackedWidget() for name in NAMES}
        self.tabBar().setObjectName("main")
        for tab in TABS:
            self._holders[tab.name].addWidget(Placeholder(tr("Working…")))
            self.addTab(self._holders[tab.name], str(tab.title))
        self._holders[DATA].addWidget(welcome)
        if workspace.table is None:
            self._holders[DATA].setCurrentWidget(welcome)
        self.setCurrentIndex(workspace.view_state.get("tab", 0))
        self.currentChanged.connect(self._fill_current)
        workspace.opened.connect(self.land)
        self._fill_current()

    def tab(self, name: str) -> Any:
        for _ in self.building(name):
            pass
        return self._built[name]

    def building(self, name: str) -> Iterator[None]:
        """The steps that are left of building a tab. All at once, they would be a stall."""
        return self._steps.setdefault(name, self._build(TABS[NAMES.index(name)]))

    def _build(self, tab: Tab) -> Iterator[None]:
        widget = getattr(import_module(tab.module), tab.widget)(self._workspace)
        self._holders[tab.name].addWidget(widget)
        yield
        yield from widget.build()
        yield
        self._built[tab.name] = widget
        self._holders[tab.name].setCurrentWidget(widget)

    def _build_on(self, name: str) -> None:
        if next(self.building(name), "done") != "done":
            self._fill_current()

    def turn_to(self, name: str) -> None:
        self.setCurrentIndex(NAMES.index(name))

    def current_name(self) -> str:
        return NAMES[self.currentIndex()]

    def land(self) -> None:
        """On the tab of a job that came with the file, or else on its data."""
        self.turn_to(next((job for job in Job if self._workspace.is_running(job)), DATA))
        self._holders[self.current_name()].setFocus()
        if DATA not in self._built:
            self._holders[DATA].setCurrentIndex(0)
        self._fill_current()

    def _fill_current(self) -> None:
        is_open, tab = self._workspace.table is not None, TABS[self.currentIndex()]
        for index in range(1, self.count()):
            self.setTabEnabled(index, is_open)
        self._workspace.view_state["tab"] = self.currentIndex()
        if is_open and tab.name not in self._built:
            self._workspace.runner.start(
                (self, "build"),
                lambda _: import_module(tab.module),
                lambda _: self._build_on(tab.name),
                quiet=True,
            )
