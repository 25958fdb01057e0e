"""Where one method of a comparison is right and wrong: its confusion matrix, classes and rows."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QStackedWidget, QVBoxLayout, QWidget

from engine.clustering.comparison_result import ComparisonResult
from engine.messages import msg, tr
from gui.fields import Choice
from gui.views.result_table import ResultTableView
from gui.widgets import Placeholder, plain_label
from gui.workspace import Workspace


class MethodPage(QStackedWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._result: ComparisonResult | None = None
        self._state = workspace.view_state
        self.method = Choice()
        self.method.setAccessibleName(tr("Method"))
        self.method.setMinimumContentsLength(20)
        self.method.picked.connect(self._show_method)
        self.summary = plain_label()
        self.views = [ResultTableView(workspace.runner) for _ in range(3)]
        self._placeholder = Placeholder(
            tr("Choose a label column and press Compare, to see which rows each method gets right.")
        )
        self._content = self._lay_out()
        self.addWidget(self._placeholder)
        self.addWidget(self._content)

    def show_result(self, result: ComparisonResult | None) -> None:
        self._result = result
        methods = result.methods if result and result.methods[0].result.agreement else ()
        self.setCurrentWidget(self._content if methods else self._placeholder)
        if not methods:
            for view in self.views:
                view.show_table(None)
            return
        titles = [method.title for method in methods]
        last = self._state.get("compared method")
        self.method.show_options(
            dict(enumerate(titles)), titles.index(last) if last in titles else 0
        )
        self._show_method()

    def _show_method(self) -> None:
        assert self._result is not None
        method = self._result.methods[self.method.value()]
        agreement = method.result.agreement
        assert agreement is not None
        self._state["compared method"] = method.title
        self.summary.setText(
            tr(
                "{right} of {rows} labelled rows are right ({share:.1%}).",
                right=agreement.right,
                rows=agreement.labelled,
                share=agreement.accuracy,
            )
        )
        for view, table in zip(self.views, method.result.score_tables(), strict=True):
            view.show_table(table, tr("No row is misassigned."))
            view.set_caption(str(table.title))
            view.export_note = msg("Method: {method}", method=method.title)

    def _lay_out(self) -> QWidget:
        bar = QHBoxLayout()
        bar.addWidget(self.method)
        bar.addWidget(self.summary, 1)
        confusion, classes, misassigned = self.views
        beside = QSplitter(childrenCollapsible=False, handleWidth=12)
        beside.addWidget(confusion)
        beside.addWidget(classes)
        beside.setSizes([4000, 5000])
        above = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        above.addWidget(beside)
        above.addWidget(misassigned)
        above.setSizes([2000, 3000])
        content = QWidget()
        layout = QVBoxLayout(content)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addLayout(bar)
        layout.addWidget(above, 1)
        return content
