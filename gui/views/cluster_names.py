"""The dialog in which clusters are named."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QLineEdit,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from engine.clustering.result import ClusterResult
from engine.messages import tr
from gui.widgets import plain_label

MOST_AT_ONCE = 100


class NamesDialog(QDialog):
    """Starts at the cluster `first`. Of very many, it shows the hundred that hold that one."""

    def __init__(
        self,
        parent: QWidget,
        result: ClusterResult,
        rename: Callable[[Sequence[str]], object],
        first: int,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Name the clusters"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._names, self._rename = result.names or ("",) * result.k, rename
        self.editors: dict[int, QLineEdit] = {}
        sheet, start = QWidget(), first - first % MOST_AT_ONCE
        grid = QGridLayout(sheet)
        grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        grid.setColumnStretch(2, 1)
        for line, cluster in enumerate(range(start, min(start + MOST_AT_ONCE, result.k))):
            title = tr("Cluster {number}", number=cluster + 1)
            editor = self.editors[cluster] = QLineEdit(self._names[cluster])
            editor.setAccessibleName(title)
            editor.setMinimumWidth(180)
            sized = tr("{cluster} ({n})", cluster=title, n=result.clusters.sizes[cluster])
            grid.addWidget(plain_label(sized, wrap=False), line, 0)
            grid.addWidget(editor, line, 1)
            grid.addWidget(plain_label(str(result.profiles.sentence(cluster)), "muted"), line, 2)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setWidget(sheet)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(scroller)
        layout.addWidget(buttons)
        self.resize(760, min(560, 80 + sheet.heightForWidth(700)))
        self.editors[first].setFocus()

    def accept(self) -> None:
        names = list(self._names)
        for cluster, editor in self.editors.items():
            names[cluster] = editor.text()
        self._rename(names)
        super().accept()
