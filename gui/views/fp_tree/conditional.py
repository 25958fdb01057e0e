"""What an item leads to: its conditional pattern base, conditional FP-tree and itemsets."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QTabWidget, QVBoxLayout, QWidget

from engine.messages import tr
from engine.patterns.tree_levels import Level, conditional_level, itemsets_found
from engine.patterns.tree_scene import first_scene
from engine.results import ResultTable
from gui.runner import Runner
from gui.views.fp_tree.boxes import shape_for
from gui.views.fp_tree.canvas import TreeCanvas
from gui.views.fp_tree.tables import CountTable
from gui.widgets import button, plain_label


class ConditionalPanel(QSplitter):
    entered = Signal(object, object)  # the conditional level, and an item to light in it or None

    def __init__(self, runner: Runner) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._runner = runner
        self.level: Level | None = None
        self.canvas = TreeCanvas(runner, least_zoom=0.55)
        self.canvas.setAccessibleName(tr("Conditional FP-tree"))
        self.enter_button = button(
            tr("Go deeper"), self._enter, tr("Explore this conditional tree in the large view")
        )
        self._preview = QWidget()
        heading = QHBoxLayout()
        heading.addWidget(plain_label(tr("Conditional FP-tree"), "strong"), 1)
        self.empty_note = plain_label(tr("It is empty: no item in the paths is frequent."), "muted")
        heading.addWidget(self.enter_button)
        layout = QVBoxLayout(self._preview)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(heading)
        layout.addWidget(self.canvas, 1)
        layout.addWidget(self.empty_note)
        self.base, self.itemsets = CountTable(runner), CountTable(runner)
        self._tabs = QTabWidget()
        self._tabs.addTab(self.base, "")
        self._tabs.addTab(self.itemsets, "")
        self._tabs.setTabToolTip(0, tr("The conditional pattern base: the paths above its nodes"))
        self._tabs.setTabToolTip(1, tr("The frequent itemsets that the conditional tree yields"))
        self.addWidget(self._preview)
        self.addWidget(self._tabs)
        self.setSizes([1000, 1000])
        self.canvas.picked.connect(self._enter)

    def show_item(self, level: Level | None, item: int | None) -> None:
        """With no item, a conditional level shows its own pattern base and itemsets."""
        self._runner.cancel(self)
        self.level = None
        self.canvas.show_drawing(None)
        self.enter_button.setEnabled(False)
        self.empty_note.hide()
        for index, title in enumerate([tr("Pattern base"), tr("Itemsets")]):
            self._tabs.setTabText(index, title)
        for table in (self.base, self.itemsets):
            table.show_table(None, tr("Working…"))
        self._preview.setVisible(item is not None)
        self.setVisible(level is not None and (item is not None or bool(level.suffix)))
        if level is not None and item is not None:
            self._runner.start(
                self,
                lambda control: conditional_level(level, item, control),
                self._show,
                quiet=True,
            )
        elif level is not None and level.suffix:
            self._show(level)

    def _show(self, level: Level) -> None:
        self.level = level
        self.enter_button.setEnabled(len(level.tree.header_item) > 0)
        self.empty_note.setVisible(not self.enter_button.isEnabled())
        self.canvas.usual_shape = shape_for(level, self.font())
        self.canvas.show_scene(lambda room: first_scene(level, room))
        self.base.show_table(level.base_table())
        self._tabs.setTabText(0, tr("Pattern base ({n})", n=level.paths.size))
        self._runner.start(
            self, lambda control: itemsets_found(level, control), self._list, quiet=True
        )

    def _list(self, found: tuple[ResultTable, bool]) -> None:
        table, complete = found
        self.itemsets.show_table(table)
        self.itemsets.caption.setVisible(not complete)
        self.itemsets.set_caption(
            tr("Too many to list: only those with one more item are here. Go deeper for the rest.")
        )
        if complete:
            self._tabs.setTabText(1, tr("Itemsets ({n})", n=table.row_count))

    def _enter(self, node: int = 0) -> None:
        if self.level is not None:
            self.entered.emit(self.level, int(self.level.outline.item[node]) if node else None)
