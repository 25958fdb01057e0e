"""The page of itemsets."""

from PySide6.QtWidgets import QHeaderView

from engine.messages import tr
from engine.patterns.result import PatternResult
from engine.patterns.waiting import unless_cancelled
from gui.runner import Runner
from gui.views.result_table import ResultTableView


class ItemsetsPage(ResultTableView):
    def __init__(self, runner: Runner) -> None:
        super().__init__(runner)
        self.runner = runner

    def show_result(self, result: PatternResult | None) -> None:
        self.runner.cancel(self)
        if result is None or result.itemsets is None:
            self.show_table(None, tr("There are too many itemsets to list. See the note above."))
            return
        self.show_table(None, tr("Working…"))
        self.runner.start(
            self,
            lambda control: unless_cancelled(lambda: result.itemset_order, control),
            lambda _: self._list(result),
            quiet=True,
        )

    def _list(self, result: PatternResult) -> None:
        self.show_table(result.itemset_table(), tr("No itemset is frequent enough."))
        if self.model.rowCount():
            self.view.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
            self.set_caption(
                tr("The most frequent sets of two or more items come first, single items last.")
            )
