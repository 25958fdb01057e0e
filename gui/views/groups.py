"""The page of groups: their table, and the members, links and network of the selected one."""

from dataclasses import replace
from typing import cast

import numpy as np
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QSplitter,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from engine.analysis import Job
from engine.arrays import Int64s
from engine.messages import msg, tr
from engine.patterns.result import PatternResult
from engine.patterns.result_tables import group_table, link_table, member_table
from engine.patterns.rules.network import pair_network
from engine.patterns.settings import LINK_TITLES
from engine.results import ResultTable
from gui.form import Form
from gui.views.network import NetworkView
from gui.views.result_table import ResultTableView
from gui.widgets import button
from gui.workspace import Workspace

MEMBERS_COLUMN = 3


class GroupsPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._result: PatternResult | None = None
        self._members = np.zeros(0, np.int32)  # of the selected group
        self.table = ResultTableView(workspace.runner)
        self.members = ResultTableView(workspace.runner)
        self.links = ResultTableView(workspace.runner)
        self.network = NetworkView(tr("Network of a group"))
        self.form = Form(workspace, Job.PATTERNS)
        self.split_button = button("", self._split)
        details = QTabWidget()
        details.addTab(self.members, tr("Members"))
        details.addTab(self.links, tr("Strongest pairs"))
        details.addTab(self.network, tr("Network"))
        splitter = QSplitter()
        splitter.addWidget(self.table)
        splitter.addWidget(details)
        splitter.setHandleWidth(12)
        splitter.setSizes([520, 480])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addLayout(self._strength_bar())
        layout.addWidget(splitter, 1)
        self.table.selected.connect(self._show_group)
        self.members.selected.connect(self._light_members)
        self.network.item_clicked.connect(self._select_member)

    def show_result(self, result: PatternResult | None) -> None:
        self._result = result
        groups = None if result is None else result.groups
        split = None if groups is None else groups.split
        self.split_button.setVisible(split is not None)
        if split is not None:
            self.split_button.setText(
                tr(
                    "Split the large group: {link} {strength}",
                    link=LINK_TITLES[split.settings.link],
                    strength=split.settings.min_strength,
                )
            )
        if result is None or groups is None:
            self.table.show_table(None, tr("No groups were made."))
        else:
            empty = tr("No two items are linked. Lower the support or the link strength.")
            self.table.show_table(group_table(groups, result.baskets), empty)
            self.table.set_caption(tr("{n} {n:group|groups}", n=len(groups)))
            # The pane beside the table shows the strongest pairs, so the members get the room.
            header = self.table.view.horizontalHeader()
            header.setSectionResizeMode(MEMBERS_COLUMN, QHeaderView.ResizeMode.Stretch)
            header.hideSection(MEMBERS_COLUMN + 1)
        first = np.arange(min(1, self.table.model.rowCount()))
        self.table.select_rows(first)
        self._show_group(first)

    def _strength_bar(self) -> QHBoxLayout:
        self.strength = self.form.number(
            "groups.min_strength",
            tr("Minimum link strength"),
            0,
            1e9,
            decimals=8,
            step=0.1,
            tip=tr(
                "A frequent pair joins two items in a group only if it is at least this strong."
            ),
            rerun=True,
        )
        self.form.choice(
            "groups.link",
            "",
            LINK_TITLES,
            tr("Lift is above 1 for items that attract each other. Jaccard runs from 0 to 1."),
            rerun=True,
        ).setAccessibleName(tr("Link strength"))
        cast(QBoxLayout, self.form.layout()).setDirection(QBoxLayout.Direction.LeftToRight)
        for label in self.form.findChildren(QLabel):
            label.setWordWrap(False)
        bar = QHBoxLayout()
        bar.addWidget(self.form)
        bar.addWidget(self.split_button)
        bar.addStretch()
        return bar

    def _split(self) -> None:
        if self._result and self._result.groups and (split := self._result.groups.split):
            self.form.change({"groups": split.settings}, rerun=True)

    def _show_group(self, rows: Int64s) -> None:
        if self._result is None or self._result.groups is None or not len(rows):
            for view in (self.members, self.links):
                view.show_table(None, tr("Select a group."))
            self.network.show_network(None)
            return
        groups, baskets, group = self._result.groups, self._result.baskets, int(rows[0])
        places = np.arange(*groups.members.starts[group : group + 2])
        self._members = groups.members.items[places]
        self.members.show_table(_rows_of_group(member_table(groups, baskets), places))
        places = np.arange(*groups.link_starts[group : group + 2])
        self.links.show_table(_rows_of_group(link_table(groups, baskets), places))
        for view in (self.members, self.links):
            view.export_note = msg("Only group {n}", n=group + 1)
            view.set_caption(tr("Group {n}", n=group + 1))
        self.network.title = tr("Network of group {n}", n=group + 1)
        links = groups.links_of(group)
        strengths = links.strength(groups.settings.link)
        self.network.show_network(pair_network(links.first, links.second, strengths, baskets))

    def _light_members(self, rows: Int64s) -> None:
        self.network.highlight(self._members[rows].tolist())

    def _select_member(self, item: int) -> None:
        rows = np.flatnonzero(self._members == item)
        self.members.select_rows(rows)
        self._light_members(rows)


def _rows_of_group(table: ResultTable, rows: Int64s) -> ResultTable:
    """Without the column of group numbers, which would all be the same."""
    return replace(table, columns=table.columns[1:]).select(rows)
