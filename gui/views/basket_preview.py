"""The basket layout of the open table, with the baskets that come of it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QWidget

from engine.messages import tr
from engine.patterns.result_tables import basket_table
from gui.views.basket_form import LayoutForm
from gui.views.basket_survey import Surveyor
from gui.views.result_table import ResultTableView
from gui.workspace import Workspace

FORM_WIDTH = 270


class BasketPreview(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._surveyor = Surveyor(workspace, self)
        self.form = LayoutForm(workspace, self._surveyor)
        self.form.setContentsMargins(6, 8, 8, 0)
        self.table = ResultTableView(workspace.runner)
        self.table.view.horizontalHeader().setStretchLastSection(True)
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setFixedWidth(FORM_WIDTH)
        scroller.setWidget(self.form)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(scroller)
        layout.addWidget(self.table, 1)
        self._surveyor.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        survey = self._surveyor.survey
        if survey.baskets is None:
            self.table.show_table(
                None, str(survey.error.message) if survey.error else tr("Working…")
            )
        else:
            self.table.show_table(basket_table(survey.baskets))
            self.table.set_caption(str(survey.baskets.summary()))
