"""The status bar: what is going on, how far it has come, and the way to stop it."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStatusBar

from engine.messages import tr
from gui.widgets import button, plain_label
from gui.workspace import Workspace

STEPS = 1000


class Status(QStatusBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._announcement = ""
        self._preparing = False
        self.label = plain_label(look="muted", wrap=False)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.label.setIndent(8)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedWidth(220)
        self.cancel_button = button("", lambda: workspace.runner.cancel_all(quiet=False))
        self.addWidget(self.label, 1)
        self.addPermanentWidget(self.progress)
        self.addPermanentWidget(self.cancel_button)
        self.setSizeGripEnabled(False)
        self.setMinimumHeight(self.fontMetrics().height() + 14)
        # Workers only write to their Control, which is read from here.
        self._poll = QTimer(self, interval=80)
        self._poll.timeout.connect(self._show)
        workspace.runner.changed.connect(self._show)
        workspace.announced.connect(self._announce)
        workspace.table_changed.connect(self._drop_announcement)
        self.reword()

    def reword(self) -> None:
        self.cancel_button.setText(tr("Cancel"))
        self.cancel_button.setShortcut(QKeySequence.StandardKey.Cancel)
        self.progress.setAccessibleName(tr("Progress"))
        self._drop_announcement()

    def show_preparing(self, preparing: bool) -> None:
        self._preparing = preparing
        self._show()

    def _announce(self, text: str) -> None:
        self._announcement = text
        self._show()

    def _drop_announcement(self) -> None:
        self._announce("")

    def _show(self) -> None:
        controls = self._workspace.runner.controls()
        self.progress.setVisible(bool(controls))
        self.cancel_button.setVisible(bool(controls))
        if not controls:
            self._poll.stop()
            self.label.setText(self._announcement or self._resting_text())
            return
        activity, fraction = controls[-1].activity, controls[-1].fraction
        self.label.setText(f"{activity}…" if activity else tr("Working…"))
        self.progress.setMaximum(0 if fraction is None else STEPS)
        self.progress.setValue(int(STEPS * (fraction or 0)))
        if not self._poll.isActive():
            self._poll.start()

    def _resting_text(self) -> str:
        if self._preparing:
            return tr("Preparing the algorithms in the background…")
        if (table := self._workspace.table) is None:
            return ""
        return tr(
            "{name}: {rows} {rows:row|rows}, {columns} {columns:column|columns}",
            name=table.name or tr("Pasted cells"),
            rows=table.row_count,
            columns=len(table.columns),
        )
